//! From an object's custom properties to keys.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use gentlecam_scene::keys::schema::{Field, Kind, Table};
use toml_edit::{InlineTable, Value};

use super::map::{Point, Property, Shape};

/// An object that a property can point at.
pub struct Neighbour<'m> {
    pub name: Option<String>,
    /// That of its level.
    pub origin: Point,
    pub shape: &'m Shape,
}

/// What the properties of one level's objects are read with. The places that they give are that level's own.
pub struct Properties<'m> {
    pub origin: Point,
    pub neighbours: &'m HashMap<&'m str, Neighbour<'m>>,
}

/// With no more digits than a scene keeps, and none that come of rounding.
pub fn number(number: f64) -> Value {
    if (number - number.round()).abs() < 1e-9 && number.abs() < 1e15 {
        return (number.round() as i64).into();
    }
    (number as f32).to_string().parse().unwrap_or(number).into()
}

pub fn numbers<const N: usize>(all: [f64; N]) -> Value {
    all.map(number).into_iter().collect()
}

/// The keys `x` and `y` of a rectangle.
pub fn extent(origin: Point, [low, high]: [Point; 2]) -> [(&'static str, Value); 2] {
    [("x", 0), ("y", 1)]
        .map(|(key, axis)| (key, numbers([low[axis], high[axis]].map(|end| origin[axis] + end))))
}

/// The keys that a name such as `shake.radius` leads through. LDtk allows no dot, so it may be `shake_radius`.
fn route(table: &'static Table, name: &str) -> Option<Vec<&'static Field>> {
    let through = |field: &'static Field| {
        let rest = name.strip_prefix(field.name)?.strip_prefix(['.', '_'])?;
        Some([vec![field], route(field.kind.table()?, rest)?].concat())
    };
    table.field(name).map(|field| vec![field]).or_else(|| table.fields().find_map(through))
}

impl Properties<'_> {
    pub fn set(
        &self,
        keys: &mut InlineTable,
        table: &'static Table,
        name: &str,
        property: &Property,
    ) -> Result<()> {
        let route = route(table, &name.to_lowercase()).filter(|route| route[0].name != "source");
        let Some((field, way)) = route.as_ref().and_then(|route| route.split_last()) else {
            let known = table
                .fields()
                .map(|field| field.name)
                .filter(|key| *key != "source" && !keys.contains_key(key));
            bail!(
                "its property {name:?} is not a known key; the keys are {}",
                known.collect::<Vec<_>>().join(", ")
            );
        };
        let Some(value) =
            self.value(property, field.kind).with_context(|| format!("its property {name:?}"))?
        else {
            return Ok(());
        };
        let inner = way.iter().try_fold(keys, |keys, field| {
            keys.get_or_insert(field.name, InlineTable::new()).as_inline_table_mut()
        });
        let inner = inner.filter(|keys| !keys.contains_key(field.name));
        let inner = inner.with_context(|| {
            format!("its property {name:?} is given already, by the object or another property")
        })?;
        inner.insert(field.name, value);
        Ok(())
    }

    fn value(&self, property: &Property, kind: Kind) -> Result<Option<Value>> {
        Ok(Some(match (property, kind) {
            (Property::Unset, _) => return Ok(None),
            (Property::Text(text), _) if text.trim().is_empty() => return Ok(None),
            (Property::List(items), _) if items.is_empty() => return Ok(None),
            (Property::Bool(value), _) => (*value).into(),
            (Property::Number(value), _) => number(*value),
            (Property::Text(text), Kind::Name | Kind::Reference(_)) => text.into(),
            (Property::Text(text), Kind::Choice(_)) => text.trim().to_lowercase().into(),
            (Property::Text(text), Kind::Choices(_)) if !text.contains('[') => {
                text.split(',').map(|word| word.trim().to_lowercase()).collect()
            }
            (Property::Text(text), _) => {
                let parsed = text.trim().parse().ok();
                parsed.with_context(|| {
                    format!("{text:?} is not a value as a scene has it, such as 3 or [0.5, 0.4]")
                })?
            }
            (Property::Place(place), _) => as_place(*place, kind)?,
            (Property::Object(id), _) => self.pointed_at(id, kind)?,
            (Property::List(items), _) => {
                let kind = kind.item().context("it must not be a list")?;
                items.iter().filter_map(|item| self.value(item, kind).transpose()).collect::<Result<_>>()?
            }
            (Property::Members(members), _) => {
                let (mut keys, table) = (InlineTable::new(), kind.table().context("it must not be a class")?);
                members.iter().try_for_each(|(name, member)| self.set(&mut keys, table, name, member))?;
                if keys.is_empty() {
                    return Ok(None);
                }
                keys.into()
            }
            (Property::Other(other), _) => bail!("it is {other}, which no key takes"),
        }))
    }

    /// An object's name; or its place, or for `until` its box.
    fn pointed_at(&self, id: &str, kind: Kind) -> Result<Value> {
        let Neighbour { name, origin, shape } =
            self.neighbours.get(id).context("it points at an object that is not there")?;
        let origin = [0, 1].map(|axis| origin[axis] - self.origin[axis]);
        match (kind, shape) {
            (Kind::Table(table), _) if table.name == "Region" => {
                let Shape::Rectangle(corners) = shape else { bail!("it must point at an upright rectangle") };
                Ok(InlineTable::from_iter(extent(origin, *corners)).into())
            }
            (Kind::Axes(_) | Kind::Numbers(..), Shape::Point(point)) => {
                as_place([0, 1].map(|axis| origin[axis] + point[axis]), kind)
            }
            (Kind::Axes(_) | Kind::Numbers(..), Shape::Rectangle([low, high])) => {
                as_place([0, 1].map(|axis| origin[axis] + 0.5 * (low[axis] + high[axis])), kind)
            }
            (Kind::Axes(_) | Kind::Numbers(..), _) => bail!("it must point at a point or a rectangle"),
            (Kind::Table(table), _) => bail!("it cannot point at an object; {}", inner_keys(table)),
            _ => Ok(name.as_ref().context("it must point at a named room, a block or a rail")?.into()),
        }
    }
}

fn as_place([x, y]: Point, kind: Kind) -> Result<Value> {
    match kind {
        Kind::Table(table) => bail!("it cannot be a point; {}", inner_keys(table)),
        _ => Ok(numbers([x, y, 0.0])),
    }
}

fn inner_keys(table: &'static Table) -> String {
    let keys: Vec<_> = table.fields().map(|field| format!("_{}", field.name)).collect();
    format!("end its name in one of its own keys: {}", keys.join(", "))
}
