//! Editing a scene file, and describing it to the page.

use gentlecam::{Curve, Key, Region};
use gentlecam_keys::{Axes, Node};
use gentlecam_scene::SceneFile;
use serde::{Deserialize, Serialize, Serializer};

use crate::Fallible;

/// The straight pieces that each segment of a rail is drawn with.
const RAIL_PIECES: usize = 20;
const MOST_RAIL_PIECES: usize = 600;

pub fn edit(file: &SceneFile, edits: &[(String, Option<String>)]) -> Fallible<SceneFile> {
    let mut draft = file.draft();
    for (path, value) in edits {
        match value {
            Some(toml) => draft.set(path, toml)?,
            None => draft.remove(path)?,
        }
    }
    Ok(draft.finish()?)
}

/// JSON has no infinity.
fn finite(number: f32) -> f32 {
    number.clamp(f32::MIN, f32::MAX)
}

struct Keys<'a>(Node<'a>);

impl Serialize for Keys<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(node) = *self;
        match (node.integer(), node.number(), node.boolean(), node.text()) {
            (Some(integer), ..) => out.serialize_i64(integer),
            (_, Some(number), ..) => out.serialize_f32(finite(number)),
            (.., Some(boolean), _) => out.serialize_bool(boolean),
            (.., Some(text)) => out.serialize_str(text),
            _ if node.is_list() => out.collect_seq(node.items().map(Self)),
            _ => out.collect_map(node.entries().map(|(key, value)| (key, Self(value)))),
        }
    }
}

#[derive(Serialize)]
struct Corners {
    min: [f32; 3],
    max: [f32; 3],
}

impl From<Region> for Corners {
    fn from(region: Region) -> Self {
        Self { min: region.min().to_array().map(finite), max: region.max().to_array().map(finite) }
    }
}

#[derive(Serialize)]
struct Zone {
    name: String,
    #[serde(flatten)]
    corners: Corners,
    until: Option<Corners>,
}

#[derive(Serialize)]
struct Block<'a> {
    name: String,
    #[serde(flatten)]
    corners: Corners,
    stops: Option<&'a str>,
}

#[derive(Serialize)]
struct Rail {
    name: String,
    points: Vec<[f32; 3]>,
    path: Vec<[f32; 3]>,
    markers: Vec<[f32; 3]>,
}

/// A scene's keys, with those that its presets stand for.
struct Expanded(SceneFile);

impl Expanded {
    fn of(file: &SceneFile) -> Option<Self> {
        file.keys().list("camera").chain([file.keys()]).find_map(|camera| camera.get("preset"))?;
        SceneFile::parse(file.expanded().as_bytes(), file.file_name()).ok().map(Self)
    }
}

impl Serialize for Expanded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Keys(self.0.keys()).serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct Description<'a> {
    name: &'a str,
    text: &'a str,
    keys: Keys<'a>,
    expanded: Option<Expanded>,
    /// For the library's X, Y and Z, in which the rest is given: the file's axis, and 1 or −1.
    axes: [(usize, f32); 3],
    zones: Vec<Zone>,
    blocks: Vec<Block<'a>>,
    rails: Vec<Rail>,
}

pub fn describe(file: &SceneFile) -> Description<'_> {
    let model = file.model();
    let zones = model.zones.iter().map(|zone| Zone {
        name: zone.name.clone(),
        corners: zone.region.into(),
        until: zone.until.map(Into::into),
    });
    let blocks = model.blocks.iter().zip(file.keys().list("block")).map(|(block, keys)| Block {
        name: block.name.clone(),
        corners: block.region.into(),
        stops: keys.get("stops").and_then(Node::text),
    });
    let rails = model.rails.iter().map(|rail| {
        let pieces = (rail.points.len() / 3 * RAIL_PIECES).min(MOST_RAIL_PIECES);
        let piece = rail.length() / pieces as f32;
        Rail {
            name: rail.name.clone(),
            points: rail.points.clone(),
            path: (0..=pieces).map(|index| rail.point_at(piece * index as f32).into()).collect(),
            markers: rail.markers.iter().map(|&distance| rail.point_at(distance).into()).collect(),
        }
    });
    Description {
        name: file.file_name(),
        text: file.text(),
        keys: Keys(file.keys()),
        expanded: Expanded::of(file),
        axes: Axes(file.axes()).all().map(|along| (along.index, along.turned(1.0))),
        zones: zones.collect(),
        blocks: blocks.collect(),
        rails: rails.collect(),
    }
}

#[derive(Deserialize)]
pub struct CurveKey(f32, f32, #[serde(default)] serde_json::Value);

/// At `count` even steps over `seconds`, and at the start.
pub fn sample(keys: &[CurveKey], seconds: f32, count: u16) -> Vec<f32> {
    let keys = keys.iter().map(|CurveKey(time, value, shape)| match shape.as_f64() {
        Some(slope) => Key::hermite(*time, *value, slope as f32),
        None if shape.is_string() => Key::eased(*time, *value),
        None => Key::linear(*time, *value),
    });
    let keys: Vec<_> = keys.collect();
    (0..=count).map(|index| Curve::new(&keys).sample(seconds * f32::from(index) / f32::from(count))).collect()
}
