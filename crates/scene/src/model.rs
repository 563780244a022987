//! A scene as plain data, for plots and editors. Each list is in the order of the library's ids, and
//! every place is in the library's axes.

use gentlecam::{Direction, Key, Pace, Plane, Region, Vec3};
use gentlecam_keys::schema::{Kind, Preset};
use gentlecam_keys::{Axes, Node, Step, actions, curve_key};

/// What there is to draw of a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Its cameras.
    pub cameras: Vec<Camera>,
    /// Its zones and trigger pairs.
    pub zones: Vec<Zone>,
    /// Its blocks.
    pub blocks: Vec<Block>,
    /// Its rails.
    pub rails: Vec<Rail>,
    /// The level's rooms.
    pub rooms: Vec<Room>,
    /// The names of its cues.
    pub cues: Vec<String>,
    /// Every value that is given as a list of keys.
    pub curves: Vec<Curve>,
}

/// A camera.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// Its name.
    pub name: String,
    /// Whether its lens is orthographic.
    pub is_orthographic: bool,
    /// Its base position and guards, if it is a runner.
    pub runner: Option<Guards>,
    /// The rooms of its own bounds.
    pub rooms: Vec<Room>,
}

/// A room.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// The plane that it is drawn in.
    pub plane: Plane,
    /// Its corners, in that plane.
    pub corners: Vec<[f32; 2]>,
}

/// A runner's base position and guards, with the defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guards {
    /// The base position on screen, from 0 to 1.
    pub screen: [f32; 2],
    /// The base distance, in world units.
    pub distance: f32,
    /// In screen heights.
    pub guard_y: [f32; 2],
    /// In world units from the camera.
    pub guard_z: [f32; 2],
}

/// A zone or a trigger pair.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    /// Its name.
    pub name: String,
    /// Its box.
    pub region: Region,
    /// The box that ends a trigger pair.
    pub until: Option<Region>,
    /// The key of each of its actions, such as `fov`.
    pub actions: Vec<&'static str>,
}

/// A block, where it rests.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Its name.
    pub name: String,
    /// Its box.
    pub region: Region,
    /// The movement that it stops.
    pub stops: Direction,
    /// Whether it reports a hit.
    pub lethal: bool,
    /// Whether it draws a view back.
    pub pull_back: bool,
}

/// A rail.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rail {
    /// Its name.
    pub name: String,
    /// Its Bézier control points, in world units.
    pub points: Vec<[f32; 3]>,
    /// How far along it each marker is, in world units.
    pub markers: Vec<f32>,
}

impl Rail {
    /// Its arc length, in world units.
    pub fn length(&self) -> f32 {
        self.shape().length()
    }

    /// The point `distance` world units along it.
    pub fn point_at(&self, distance: f32) -> Vec3 {
        self.shape().point_at(distance)
    }

    fn shape(&self) -> gentlecam::Rail<'_> {
        gentlecam::Rail::new(&self.name, &self.points, Pace::Nearest(0.0))
    }
}

/// A curve, in the scene file's units.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Curve {
    /// Such as `canyon: shake.radius`.
    pub label: String,
    /// Such as `zone.2.shake.radius`.
    pub key: String,
    /// Such as `degrees`; empty for a plain number.
    pub unit: &'static str,
    /// The time and the value of each of its keys.
    pub points: Vec<[f32; 2]>,
    keys: Vec<Key>,
}

impl Curve {
    /// Its value `seconds` after its action started.
    pub fn sample(&self, seconds: f32) -> f32 {
        gentlecam::Curve::new(&self.keys).sample(seconds)
    }

    /// The time of its last key, in seconds.
    pub fn duration(&self) -> f32 {
        self.points.last().map_or(0.0, |[time, _]| *time)
    }

    /// A constant becomes a curve of one key.
    pub(crate) fn of(node: Node<'_>) -> Self {
        let constant = node.number().map(|value| [0.0, value]);
        Self {
            label: String::new(),
            key: String::new(),
            unit: node.kind().quantity().map_or("", |quantity| quantity.unit),
            points: node.items().filter_map(Node::numbers).chain(constant).collect(),
            keys: node
                .items()
                .map(curve_key)
                .chain(constant.map(|[_, value]| Key::linear(0.0, value)))
                .collect(),
        }
    }
}

impl Model {
    pub(crate) fn of(root: Node<'_>) -> Self {
        let mut curves = Vec::new();
        for list in ["zone", "cue", "rail"] {
            for (index, item) in root.list(list).enumerate() {
                gather_curves(item, &mut Vec::new(), &mut |path, node| {
                    let (label, key) = (format!("{}: {path}", name(item)), format!("{list}.{index}.{path}"));
                    curves.push(Curve { label, key, ..Curve::of(node) });
                });
            }
        }
        let axes = Axes::of(root);
        let plane = axes.plane_of_level(root);
        Self {
            cameras: camera_tables(root).map(|table| camera(root, table)).collect(),
            zones: root.list("zone").map(|table| zone(table, axes)).collect(),
            blocks: root.list("block").map(|table| block(table, axes)).collect(),
            rails: root.list("rail").map(|table| rail(table, axes)).collect(),
            rooms: root
                .list("room")
                .map(|table| room(table, axes, axes.plane_of_room(table, plane)))
                .collect(),
            cues: root.list("cue").map(name).collect(),
            curves,
        }
    }
}

pub(crate) fn camera_tables(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    root.list("camera").chain(root.list("camera").next().is_none().then_some(root))
}

pub(crate) fn name(item: Node<'_>) -> String {
    item.get("name").and_then(Node::text).unwrap_or("main").to_owned()
}

fn gather_curves(node: Node<'_>, path: &mut Vec<Step<'static>>, found: &mut dyn FnMut(&str, Node<'_>)) {
    if matches!(node.kind(), Kind::Curve(_)) && node.is_list() {
        let word = |step: &Step<'_>| match *step {
            Step::Key(key) => key.to_owned(),
            Step::Index(index) => index.to_string(),
        };
        return found(&path.iter().map(word).collect::<Vec<_>>().join("."), node);
    }
    for (step, child) in node.children() {
        path.push(step);
        gather_curves(child, path, found);
        path.pop();
    }
}

pub(crate) fn flag(table: Node<'_>, key: &str) -> bool {
    table.get(key).and_then(Node::boolean) == Some(true)
}

fn camera(root: Node<'_>, table: Node<'_>) -> Camera {
    let is_orthographic = |table: Node<'_>| {
        table.find("lens.ortho_height").map(|_| true).or(table.find("lens.fov").map(|_| false))
    };
    let units_per_metre = root.get("units_per_metre").and_then(Node::number).unwrap_or(1.0);
    let axes = Axes::of(root);
    let (plane, rooms) = (axes.plane_of_camera(table), table.find("bounds.room"));
    let preset = Preset::of(table, axes).map(crate::presets::keys_of);
    let runners = [table.get("runner"), preset.as_ref().and_then(|preset| preset.keys().get("runner"))];
    Camera {
        name: name(table),
        is_orthographic: is_orthographic(table).or(is_orthographic(root)).unwrap_or(false),
        runner: runners.iter().any(Option::is_some).then(|| guards(runners, units_per_metre)),
        rooms: rooms.into_iter().flat_map(Node::items).map(|table| room(table, axes, plane)).collect(),
    }
}

/// From a runner's own table, then its preset's, and then the defaults, which the format fixes.
fn guards(tables @ [own, preset]: [Option<Node<'_>>; 2], units_per_metre: f32) -> Guards {
    let distance = |table: Option<Node<'_>>| table?.get("distance")?.number();
    let distance = distance(own).unwrap_or(distance(preset).unwrap_or(10.0) * units_per_metre);
    let pair = |key| tables.into_iter().find_map(|table| table?.get(key)?.numbers());
    Guards {
        screen: pair("screen").unwrap_or([0.3, 0.35]),
        distance,
        guard_y: pair("guard_y").unwrap_or([0.15, 0.85]),
        guard_z: pair("guard_z").unwrap_or([0.7 * distance, 1.4 * distance]),
    }
}

fn room(table: Node<'_>, axes: Axes, plane: Plane) -> Room {
    let corners = match axes.within(plane).map(|along| along.span(table)) {
        [Some([left, right]), Some([low, high])] => {
            vec![[left, low], [right, low], [right, high], [left, high]]
        }
        _ => table.list("polygon").map(|corner| axes.corner(plane, corner)).collect(),
    };
    Room { name: table.get("name").and_then(Node::text).map(str::to_owned), plane, corners }
}

fn region(table: Node<'_>, axes: Axes) -> Region {
    let [x, y, z] = axes.all().map(|along| along.span(table).unwrap_or([f32::NEG_INFINITY, f32::INFINITY]));
    Region::EVERYWHERE.with_x(x).with_y(y).with_z(z)
}

fn zone(table: Node<'_>, axes: Axes) -> Zone {
    Zone {
        name: name(table),
        region: region(table, axes),
        until: table.get("until").map(|until| region(until, axes)),
        actions: actions(table).map(|(key, _)| key).collect(),
    }
}

fn block(table: Node<'_>, axes: Axes) -> Block {
    let stops = match table.get("stops").and_then(Node::text) {
        Some("right") => Direction::Right,
        Some("down") => Direction::Down,
        Some("up") => Direction::Up,
        Some("in") => Direction::In,
        Some("out") => Direction::Out,
        _ => Direction::Left,
    };
    let (lethal, pull_back) = (flag(table, "lethal"), flag(table, "pull_back"));
    Block { name: name(table), region: region(table, axes), stops, lethal, pull_back }
}

fn rail(table: Node<'_>, axes: Axes) -> Rail {
    Rail {
        name: name(table),
        points: table.list("points").map(|point| axes.point(point)).collect(),
        markers: table.list("marker").filter_map(|marker| marker.get("at")?.number()).collect(),
    }
}
