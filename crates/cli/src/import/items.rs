//! From a map's levels and objects to a scene's items.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use gentlecam_scene::keys::schema::SCENE;
use toml_edit::{InlineTable, Value};

use super::map::{Class, Level, Map, Object, Point, Property, Shape};
use super::places;
use super::properties::{Neighbour, Properties, extent, numbers};

pub struct Item {
    pub class: Class,
    /// What a designer knows it by, for messages.
    pub title: String,
    pub source: String,
    pub keys: InlineTable,
}

/// Each level's room, and then its objects of our classes.
pub fn of(map: &Map, file_name: &str) -> Result<Vec<Item>> {
    let neighbours = neighbours(map);
    let mut items = Vec::new();
    for level in &map.levels {
        if let Some(size) = level.size {
            let mut keys = InlineTable::from_iter([("name", &level.name)]);
            keys.extend(extent(level.origin, [[0.0; 2], size]));
            let (title, source) =
                (format!("the level {:?}", level.name), format!("{file_name}#{}", level.id));
            items.push(Item { class: Class::Room, title, source, keys });
        }
        for (object, class) in level.objects.iter().filter_map(|object| Some((object, object.class?))) {
            let known_by =
                if object.name.is_empty() { object.id.clone() } else { format!("{:?}", object.name) };
            let title = format!("the {} {known_by} in {}", class.list(), level.name);
            let properties = Properties { origin: level.origin, neighbours: &neighbours };
            let keys = keys(object, class, &properties).with_context(|| title.clone())?;
            items.push(Item { class, title, source: format!("{file_name}#{}", object.id), keys });
        }
    }
    items.iter_mut().for_each(|item| _ = item.keys.insert("source", (&item.source).into()));
    Ok(items)
}

/// Every object by its id, with the name that it will have. Only rooms may share one, or have none.
fn neighbours(map: &Map) -> HashMap<&str, Neighbour<'_>> {
    let all = || map.levels.iter().flat_map(|level| level.objects.iter().map(move |object| (level, object)));
    let mut uses: HashMap<_, usize> = HashMap::new();
    all().for_each(|(_, object)| *uses.entry((object.class, &object.name)).or_default() += 1);
    let name = |level: &Level, object: &Object| {
        let class = object.class?;
        let number = object.id.rsplit('/').next().unwrap_or_default();
        Some(match &*object.name {
            "" if class == Class::Room => return None,
            "" => format!("{} {} {number}", level.name, class.list()),
            name if class == Class::Room || uses[&(object.class, &object.name)] == 1 => name.into(),
            name => format!("{} {name} {number}", level.name),
        })
    };
    let neighbour = |level: &Level, object| Neighbour {
        name: name(level, object),
        origin: level.origin,
        shape: &object.shape,
    };
    all().map(|(level, object)| (&*object.id, neighbour(level, object))).collect()
}

fn keys(object: &Object, class: Class, properties: &Properties) -> Result<InlineTable> {
    let (mut keys, origin) = (InlineTable::new(), properties.origin);
    keys.extend(properties.neighbours[&*object.id].name.as_ref().map(|name| ("name", name)));
    let placed = |[x, y]: &Point| [origin[0] + x, origin[1] + y];
    let mut own: Vec<_> = object.properties.iter().collect();
    match (&object.shape, class) {
        (Shape::Rectangle(corners), Class::Room | Class::Zone | Class::Block) => {
            ensure!(corners[0] != corners[1], "it has no size; drag it out to a rectangle");
            keys.extend(extent(origin, *corners))
        }
        (Shape::Polygon(corners), Class::Room) => {
            keys.insert("polygon", corners.iter().map(|corner| numbers(placed(corner))).collect());
        }
        (Shape::Line(points) | Shape::Polygon(points), Class::Rail) => {
            let depth = own
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case("z"))
                .map(|place| own.remove(place));
            let depth = match depth {
                Some((_, Property::Number(depth))) => *depth,
                None | Some((_, Property::Unset)) => 0.0,
                Some(_) => bail!("its property z must be a number"),
            };
            let closing = points.first().filter(|_| matches!(object.shape, Shape::Polygon(_)));
            keys.insert(
                "points",
                straight(&points.iter().chain(closing).map(placed).collect::<Vec<_>>(), depth),
            );
        }
        (shape, _) => {
            let drawn = match shape {
                Shape::Rectangle(_) => "a rectangle",
                Shape::Polygon(_) => "a polygon, or is turned",
                Shape::Line(_) => "a polyline",
                Shape::Point(_) => "a point",
                Shape::Other(other) => other,
            };
            let wanted = match class {
                Class::Room => "a rectangle or a polygon",
                Class::Zone | Class::Block => "an upright rectangle",
                Class::Rail => "a polyline or a polygon; in LDtk, give it a list of points named `points`",
            };
            bail!("it is {drawn}, which is not supported; make it {wanted}");
        }
    }
    let table =
        SCENE.field(class.list()).and_then(|list| list.kind.item()?.table()).expect("each class has a list");
    for (name, property) in own {
        properties.set(&mut keys, table, name, property)?;
    }
    places::move_by(&mut keys, origin);
    if class == Class::Room {
        // Or its level, which holds it, would keep the view.
        keys.get_or_insert("priority", 1);
    }
    Ok(keys)
}

/// The control points of straight pieces between some places.
fn straight(places: &[Point], depth: f64) -> Value {
    let thirds = places.windows(2).filter(|ends| ends[0] != ends[1]).flat_map(|ends| {
        [1.0, 2.0, 3.0]
            .map(|third| [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * third / 3.0))
    });
    places.first().copied().into_iter().chain(thirds).map(|[x, y]| numbers([x, y, depth])).collect()
}
