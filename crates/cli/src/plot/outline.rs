//! What the plots show of a scene.

use gentlecam::{Direction, Plane, Vec3};
use gentlecam_scene::keys::{Along, Axes};
use gentlecam_scene::{SceneFile, model};

use crate::chart::{Point, Span};

/// A box. An axis that the scene leaves out reaches to infinity.
pub type Region = [Span; 3];

pub struct Outline {
    /// All is drawn in the library's axes, and numbered in the scene's.
    pub axes: [Along; 3],
    /// Where a runner keeps its subject on screen.
    pub base: Option<Point>,
    /// The screen heights past which a runner chases its subject.
    pub guards: Vec<f64>,
    pub zones: Vec<Zone>,
    pub blocks: Vec<Block>,
    pub rails: Vec<Rail>,
    pub rooms: Vec<Room>,
    pub curves: Vec<Curve>,
    pub curves_left_out: usize,
}

pub struct Zone {
    pub name: String,
    pub region: Region,
    pub until: Option<Region>,
}

pub struct Block {
    pub name: String,
    pub region: Region,
    pub axis: usize,
    /// Whether the movement that it stops is up its axis.
    pub stops_increase: bool,
    pub lethal: bool,
}

pub struct Rail {
    pub name: String,
    /// Along the curve itself.
    pub points: Vec<[f64; 3]>,
    pub markers: Vec<[f64; 3]>,
}

/// A room of the level, or of a camera's bounds.
pub struct Room {
    pub name: Option<String>,
    /// The axis that its plane has besides X.
    pub axis: usize,
    pub corners: Vec<Point>,
}

pub struct Curve {
    pub name: String,
    pub keys: Vec<Point>,
    pub samples: Vec<Point>,
}

/// More would not fit a picture.
const MOST_CURVES: usize = 48;
const MOST_MARKERS: usize = 64;

/// From 0 to 1, in `count` even steps.
fn shares(count: u8) -> impl Iterator<Item = f32> {
    (0..=count).map(move |step| f32::from(step) / f32::from(count))
}

impl Outline {
    pub fn of(file: &SceneFile) -> Self {
        let model = file.model();
        let runner = model.cameras.iter().find_map(|camera| camera.runner.as_ref());
        Self {
            axes: Axes(file.axes()).all(),
            base: runner.map(|runner| runner.screen.map(f64::from)),
            guards: runner.iter().flat_map(|runner| runner.guard_y).map(f64::from).collect(),
            zones: model.zones.iter().map(zone).collect(),
            blocks: model.blocks.iter().map(block).collect(),
            rails: model.rails.iter().map(rail).collect(),
            rooms: model
                .cameras
                .iter()
                .flat_map(|camera| &camera.rooms)
                .chain(&model.rooms)
                .map(room)
                .collect(),
            curves: model.curves.iter().take(MOST_CURVES).map(curve).collect(),
            curves_left_out: model.curves.len().saturating_sub(MOST_CURVES),
        }
    }
}

fn region(region: &gentlecam::Region) -> Region {
    [0, 1, 2].map(|axis| Span::new(region.min()[axis].into(), region.max()[axis].into()))
}

fn zone(zone: &model::Zone) -> Zone {
    Zone { name: zone.name.clone(), region: region(&zone.region), until: zone.until.as_ref().map(region) }
}

fn block(block: &model::Block) -> Block {
    let (axis, stops_increase) = match block.stops {
        Direction::Left => (0, false),
        Direction::Right => (0, true),
        Direction::Down => (1, false),
        Direction::Up => (1, true),
        Direction::In => (2, false),
        Direction::Out => (2, true),
    };
    Block {
        name: block.name.clone(),
        region: region(&block.region),
        axis,
        stops_increase,
        lethal: block.lethal,
    }
}

fn rail(rail: &model::Rail) -> Rail {
    let wide = |point: Vec3| point.to_array().map(f64::from);
    let points = rail.points.windows(4).step_by(3).flat_map(|controls| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| Vec3::from(controls[index]));
        shares(24).map(move |t| {
            let middle = b.lerp(c, t);
            wide(a.lerp(b, t).lerp(middle, t).lerp(middle.lerp(c.lerp(d, t), t), t))
        })
    });
    let markers = rail.markers.iter().take(MOST_MARKERS).map(|&distance| wide(rail.point_at(distance)));
    Rail { name: rail.name.clone(), points: points.collect(), markers: markers.collect() }
}

fn room(room: &model::Room) -> Room {
    Room {
        name: room.name.clone(),
        axis: if room.plane == Plane::Xz { 2 } else { 1 },
        corners: room.corners.iter().map(|corner| corner.map(f64::from)).collect(),
    }
}

fn curve(curve: &model::Curve) -> Curve {
    let at = |seconds: f32| [seconds, curve.sample(seconds)].map(f64::from);
    let mut times: Vec<f32> = shares(240)
        .map(|share| share * curve.duration())
        .chain(curve.points.iter().map(|key| key[0]))
        .collect();
    times.sort_by(f32::total_cmp);
    Curve {
        name: if curve.unit.is_empty() {
            curve.label.clone()
        } else {
            format!("{} ({})", curve.label, curve.unit)
        },
        keys: curve.points.iter().map(|key| key.map(f64::from)).collect(),
        samples: times.into_iter().map(at).collect(),
    }
}
