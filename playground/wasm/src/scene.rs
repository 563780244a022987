//! Editing a scene file, and describing it to the page.

use gentlecam::{Curve, Key, Pace, Plane, Rail};
use gentlecam_keys::{Axes, Node};
use gentlecam_scene::SceneFile;
use serde::{Deserialize, Serialize, Serializer};

use crate::post::Fallible;

/// The straight pieces that each segment of a rail is drawn with.
const RAIL_PIECES: usize = 20;
const MOST_RAIL_PIECES: usize = 600;

/// A path, and the TOML to put there or nothing to remove it.
pub type Edit = (String, Option<String>);

/// A camera that is added to a scene of one makes a list of both.
pub fn edit(file: &SceneFile, edits: &[Edit]) -> Fallible<SceneFile> {
    let mut draft = file.draft();
    if edits.iter().any(|(path, _)| path.starts_with("camera.")) {
        draft.list_camera();
    }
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

/// A scene's cameras, with the keys that their presets stand for.
struct Expanded(SceneFile);

impl Expanded {
    fn of(file: &SceneFile) -> Option<Self> {
        file.keys().list("camera").chain([file.keys()]).find_map(|camera| camera.get("preset"))?;
        SceneFile::parse(file.expanded().as_bytes(), file.file_name()).ok().map(Self)
    }
}

impl Serialize for Expanded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_of_cameras = |key: &str| !["zone", "block", "rail", "room", "cue"].contains(&key);
        let entries = self.0.keys().entries().filter(|(key, _)| is_of_cameras(key));
        serializer.collect_map(entries.map(|(key, value)| (key, Keys(value))))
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
    /// The library's axis that, with X, makes the plane of the level's polygons; and then of each camera's.
    planes: Vec<usize>,
}

pub fn describe(file: &SceneFile) -> Description<'_> {
    let (root, axes) = (file.keys(), Axes(file.axes()));
    let cameras = root.list("camera").chain([root]).map(|camera| axes.plane_of_camera(camera));
    let planes = [axes.plane_of_level(root)].into_iter().chain(cameras);
    Description {
        name: file.file_name(),
        text: file.text(),
        keys: Keys(root),
        expanded: Expanded::of(file),
        axes: axes.all().map(|along| (along.index, along.turned(1.0))),
        planes: planes.map(|plane| if plane == Plane::Xz { 2 } else { 1 }).collect(),
    }
}

/// Points along a rail, and those at some distances.
pub fn follow_rail(points: &[[f32; 3]], markers: &[f32]) -> [Vec<[f32; 3]>; 2] {
    let rail = Rail::new("", points, Pace::Nearest(0.0));
    let pieces = (points.len() / 3 * RAIL_PIECES).min(MOST_RAIL_PIECES);
    let piece = rail.length() / pieces as f32;
    let at = |distance: f32| rail.point_at(distance).into();
    [(0..=pieces).map(|index| at(piece * index as f32)).collect(), markers.iter().copied().map(at).collect()]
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
