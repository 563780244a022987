//! Reads a Tiled map, or a world of them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use tiled::{Layer, LayerType, Loader, ObjectShape, Orientation, Properties, PropertyValue, World, WorldMap};

use super::map::{Class, Level, Map, Object, Point, Property, Shape, read_text};
use super::tmx::Files;

pub fn read_map(path: &Path) -> Result<Map> {
    let mut map = Map { levels: Vec::new(), tile: 16.0, notes: Vec::new() };
    add_level(&mut map, path, None)?;
    Ok(map)
}

pub fn read_world(path: &Path) -> Result<Map> {
    let mut world: World =
        serde_json::from_str(&read_text(path)?).context("this is not the JSON that the editor saves")?;
    if !world.patterns.is_empty() {
        let entries = fs::read_dir(path.with_file_name(".")).context("its folder cannot be read")?;
        let mut names: Vec<_> =
            entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        names.sort();
        for (pattern, name) in
            world.patterns.iter().flat_map(|pattern| names.iter().map(move |name| (pattern, name)))
        {
            let Some(found) = pattern.regexp.captures(name) else { continue };
            let are_numbers =
                (1..3).all(|group| found.get(group).is_some_and(|part| part.as_str().parse::<i32>().is_ok()));
            ensure!(are_numbers, "the pattern {} must capture two whole numbers of {name}", pattern.regexp);
            world.maps.push(pattern.match_path(name)?);
        }
    }
    ensure!(!world.maps.is_empty(), "the world has no map");
    let mut map = Map { levels: Vec::new(), tile: 16.0, notes: Vec::new() };
    for placed in &world.maps {
        add_level(&mut map, &path.with_file_name(&placed.filename), Some(placed))
            .context(placed.filename.clone())?;
    }
    Ok(map)
}

fn add_level(map: &mut Map, path: &Path, placed: Option<&WorldMap>) -> Result<()> {
    let own = Loader::with_reader(Files::default()).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path: other, err } if other != path => {
            anyhow!("{}: {err}", other.display())
        }
        tiled::Error::ResourceLoadingError { err, .. } => anyhow!("{err}"),
        error => anyhow!("this is not a map as the editor saves it: {error}"),
    })?;
    ensure!(
        own.orientation == Orientation::Orthogonal,
        "the map is {}; only an orthogonal one can be imported",
        own.orientation
    );
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let tiles = [(own.width, own.tile_width), (own.height, own.tile_height)];
    let given = placed.and_then(|placed| Some([placed.width?, placed.height?].map(f64::from)));
    let size = if own.infinite() {
        given
    } else {
        Some(tiles.map(|(count, side)| f64::from(count) * f64::from(side)))
    };
    if size.is_none() {
        map.notes.push(format!("{name} is infinite, and so is not a room; draw a CameraRoom in it"));
    }
    let mut level = Level {
        id: placed.map_or("map".into(), |placed| placed.filename.clone()),
        name,
        origin: placed.map_or([0.0; 2], |placed| [placed.x, placed.y].map(f64::from)),
        size,
        objects: Vec::new(),
    };
    let prefix = placed.map(|placed| format!("{}/", placed.filename)).unwrap_or_default();
    own.layers().for_each(|layer| gather(&layer, [0.0; 2], &prefix, &mut level.objects));
    map.tile = own.tile_height.into();
    map.levels.push(level);
    Ok(())
}

/// `prefix` keeps the ids of one map apart from another's.
fn gather(layer: &Layer, [x, y]: Point, prefix: &str, found: &mut Vec<Object>) {
    let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
    match layer.layer_type() {
        LayerType::Group(group) => group.layers().for_each(|inner| gather(&inner, offset, prefix, found)),
        LayerType::Objects(layer) => found.extend(layer.objects().map(|object| Object {
            class: Class::named(&object.user_type),
            id: format!("{prefix}{}", object.id()),
            name: object.name.clone(),
            shape: shape(&object, offset),
            properties: members(&object.properties, prefix),
        })),
        _ => {}
    }
}

fn shape(object: &tiled::Object, offset: Point) -> Shape {
    // Clockwise on screen, about the object's position.
    let (sine, cosine) = f64::from(object.rotation).to_radians().sin_cos();
    let placed = |&(x, y): &(f32, f32)| {
        let [x, y] = [x, y].map(f64::from);
        let turned =
            [x * cosine - y * sine + f64::from(object.x), x * sine + y * cosine + f64::from(object.y)];
        [0, 1].map(|axis| offset[axis] + turned[axis])
    };
    match &object.shape {
        _ if object.tile_data().is_some() => Shape::Other("a tile"),
        ObjectShape::Rect { width, height } => {
            let corners @ [a, _, b, _] =
                [(0.0, 0.0), (*width, 0.0), (*width, *height), (0.0, *height)].each_ref().map(placed);
            match object.rotation % 90.0 {
                0.0 => Shape::Rectangle([f64::min, f64::max].map(|end| [end(a[0], b[0]), end(a[1], b[1])])),
                _ => Shape::Polygon(corners.into()),
            }
        }
        ObjectShape::Polygon { points } => Shape::Polygon(points.iter().map(placed).collect()),
        ObjectShape::Polyline { points } => Shape::Line(points.iter().map(placed).collect()),
        ObjectShape::Ellipse { .. } => Shape::Other("an ellipse"),
        ObjectShape::Capsule { .. } => Shape::Other("a capsule"),
        ObjectShape::Point(..) => Shape::Point(placed(&(0.0, 0.0))),
        ObjectShape::Text { .. } => Shape::Other("a text"),
    }
}

/// In the order of the alphabet, as the editor shows them.
fn members(properties: &Properties, prefix: &str) -> Vec<(String, Property)> {
    let mut members: Vec<_> =
        properties.iter().map(|(name, value)| (name.clone(), property(value, prefix))).collect();
    members.sort_by(|a, b| a.0.cmp(&b.0));
    members
}

fn property(value: &PropertyValue, prefix: &str) -> Property {
    match value {
        PropertyValue::BoolValue(value) => Property::Bool(*value),
        PropertyValue::FloatValue(number) => Property::Number((*number).into()),
        PropertyValue::IntValue(number) => Property::Number((*number).into()),
        PropertyValue::StringValue(text) => Property::Text(text.clone()),
        PropertyValue::ObjectValue(0) => Property::Unset,
        PropertyValue::ObjectValue(id) => Property::Object(format!("{prefix}{id}")),
        PropertyValue::ListValue(items) => {
            Property::List(items.iter().map(|item| property(item, prefix)).collect())
        }
        PropertyValue::ClassValue { properties, .. } => Property::Members(members(properties, prefix)),
        PropertyValue::ColorValue(_) => Property::Other("a colour"),
        PropertyValue::FileValue(_) => Property::Other("a file"),
    }
}
