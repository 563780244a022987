//! Reads an LDtk project. The crates for the format each follow one version of it, and ask for every field that
//! version has; these few are the same from 1.0 on.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::map::{self, Class, Map, Object, Point, Property, Shape, read_text};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    default_grid_size: Option<f64>,
    world_layout: Option<String>,
    levels: Vec<Level>,
    #[serde(default)]
    worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct World {
    identifier: String,
    world_layout: Option<String>,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Level {
    identifier: String,
    iid: String,
    world_x: f64,
    world_y: f64,
    #[serde(default)]
    world_depth: i64,
    px_wid: f64,
    px_hei: f64,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(rename = "__gridSize")]
    grid: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f64,
    #[serde(rename = "entityInstances")]
    entities: Vec<Entity>,
}

#[derive(Deserialize)]
struct Entity {
    #[serde(rename = "__identifier")]
    class: String,
    iid: String,
    /// Where its pivot is.
    px: Point,
    #[serde(rename = "__pivot")]
    pivot: Point,
    width: f64,
    height: f64,
    #[serde(rename = "fieldInstances")]
    fields: Vec<Field>,
}

#[derive(Deserialize)]
struct Field {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__value")]
    value: Value,
}

fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_str(&read_text(path)?).context("this is not the JSON that the editor saves")
}

/// Either editor can save a `.json`.
pub fn is_project(path: &Path) -> Result<bool> {
    #[derive(Deserialize)]
    struct Any {
        levels: Option<IgnoredAny>,
    }
    Ok(parse::<Any>(path)?.levels.is_some())
}

pub fn read(path: &Path, world: Option<&str>) -> Result<Map> {
    let Project { default_grid_size, world_layout, levels, mut worlds } = parse(path)?;
    let names = worlds.iter().map(|world| &*world.identifier).collect::<Vec<_>>().join(", ");
    worlds.retain(|own| world.is_none_or(|name| own.identifier == name));
    let (layout, levels) = match (worlds.pop(), world) {
        (Some(_), None) if !worlds.is_empty() => {
            bail!("there are several worlds; give --ldtk-world one of {names}")
        }
        (Some(world), _) => (world.world_layout, world.levels),
        (None, Some(name)) => {
            bail!("there is no world {name:?}; leave --ldtk-world out, or give it one of: {names}")
        }
        (None, None) => (world_layout, levels),
    };
    let mut map = Map { levels: Vec::new(), tile: default_grid_size.unwrap_or(16.0), notes: Vec::new() };
    if levels.iter().any(|level| level.world_depth != levels[0].world_depth) {
        map.notes
            .push("the levels have several depths, whose rooms may overlap; import each with --level".into());
    }
    // A linear layout gives no places.
    let mut next = [0.0; 2];
    for mut level in levels {
        if let Some(file) = &level.external_rel_path {
            level.layer_instances =
                parse::<Level>(&path.with_file_name(file)).context(file.clone())?.layer_instances;
        }
        let origin = match layout.as_deref() {
            Some("LinearHorizontal") => [next[0], 0.0],
            Some("LinearVertical") => [0.0, next[1]],
            _ => [level.world_x, level.world_y],
        };
        next = [next[0] + level.px_wid, next[1] + level.px_hei];
        let layers = level.layer_instances.iter().flatten();
        map.levels.push(map::Level {
            objects: layers
                .flat_map(|layer| layer.entities.iter().map(|entity| layer.object(entity)))
                .collect(),
            name: level.identifier,
            id: level.iid,
            origin,
            size: Some([level.px_wid, level.px_hei]),
        });
    }
    Ok(map)
}

impl Layer {
    fn object(&self, entity: &Entity) -> Object {
        let class = Class::named(&entity.class);
        let (offset, size) = ([self.offset_x, self.offset_y], [entity.width, entity.height]);
        let at = |share: f64| {
            [0, 1].map(|axis| offset[axis] + entity.px[axis] + (share - entity.pivot[axis]) * size[axis])
        };
        let mut object = Object {
            class,
            id: entity.iid.clone(),
            name: String::new(),
            shape: Shape::Rectangle([at(0.0), at(1.0)]),
            properties: Vec::new(),
        };
        for Field { name, value } in entity.fields.iter().filter(|_| class.is_some()) {
            let property = self.property(value);
            match (&*name.to_lowercase(), class, places(&property), property) {
                ("name", .., Property::Text(name)) => object.name = name,
                ("points", Some(Class::Rail), Some(places), _) => {
                    object.shape = Shape::Line([at(0.5)].into_iter().chain(places).collect());
                }
                ("polygon", Some(Class::Room), Some(places), _) => object.shape = Shape::Polygon(places),
                (.., property) => object.properties.push((name.clone(), property)),
            }
        }
        object
    }

    fn property(&self, value: &Value) -> Property {
        let middle = |key: &str, offset: f64| Some(offset + (value.get(key)?.as_f64()? + 0.5) * self.grid);
        match value {
            Value::Null => Property::Unset,
            Value::Bool(value) => Property::Bool(*value),
            Value::Number(number) => number.as_f64().map_or(Property::Unset, Property::Number),
            Value::String(text) => Property::Text(text.clone()),
            Value::Array(items) => Property::List(items.iter().map(|item| self.property(item)).collect()),
            Value::Object(_) => {
                match (middle("cx", self.offset_x), middle("cy", self.offset_y), &value["entityIid"]) {
                    (Some(x), Some(y), _) => Property::Place([x, y]),
                    (.., Value::String(id)) => Property::Object(id.clone()),
                    _ => Property::Other("a tile"),
                }
            }
        }
    }
}

/// Those of a list of one or more points.
fn places(property: &Property) -> Option<Vec<Point>> {
    let Property::List(items) = property else { return None };
    let place = |item: &Property| if let Property::Place(place) = item { Some(*place) } else { None };
    items.iter().map(place).collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}
