//! One step's result, as the page draws it.

use gentlecam::{AxisState, Lens, Overlay, Pose, Reasons, Vec3};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Camera {
    position: [f32; 3],
    rotation: [f32; 4],
    height: f32,
    aspect: f32,
    orthographic: bool,
}

impl Camera {
    /// `shift` is what origin shifts have added to the level's coordinates.
    pub fn new(pose: Pose, lens: Lens, shift: Vec3) -> Self {
        Self {
            position: (pose.position() - shift).into(),
            rotation: pose.rotation().into(),
            height: lens.view_size(1.0).y,
            aspect: lens.aspect(),
            orthographic: lens.ortho_height().is_some(),
        }
    }
}

#[derive(Serialize)]
pub struct Moment {
    pub t: f64,
    pub subject: [f32; 3],
    pub focus: [f32; 3],
    pub states: Option<[&'static str; 3]>,
    #[serde(serialize_with = "by_name")]
    pub reasons: Reasons,
}

fn by_name<S: Serializer>(reasons: &Reasons, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(reasons.names())
}

#[derive(Clone, Serialize)]
pub struct Cast {
    pub from: [f32; 3],
    pub to: [f32; 3],
    pub radius: f32,
    pub hit: Option<f32>,
}

pub fn state_name(state: AxisState) -> &'static str {
    match state {
        AxisState::Stay => "stay",
        AxisState::Bind => "bind",
        AxisState::SpeedFollow => "speed_follow",
        _ => "follow",
    }
}

#[derive(Serialize)]
pub struct Guards {
    pub heights: [f32; 2],
    pub distances: [f32; 2],
}

#[derive(Serialize)]
pub struct Patch {
    patch: u32,
    centre: [f32; 2],
    size: f32,
    strength: f32,
}

impl From<Overlay> for Patch {
    fn from(Overlay { patch, centre, size, strength, .. }: Overlay) -> Self {
        Self { patch, centre: centre.into(), size, strength }
    }
}

#[derive(Serialize)]
pub struct LiveAction<'a> {
    pub kind: &'static str,
    pub source: &'a str,
    pub zone: Option<usize>,
    pub weight: f32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame<'a> {
    #[serde(flatten)]
    pub moment: Moment,
    pub facing: [f32; 3],
    pub targets: &'a [Option<[f32; 3]>],
    pub casts: &'a [Cast],
    pub live_camera: usize,
    pub closeness: f32,
    pub is_hanging: bool,
    pub camera: Camera,
    pub steady: Camera,
    pub rigid: Camera,
    pub guards: Option<Guards>,
    pub time_scale: f32,
    pub overlay: Option<Patch>,
    pub actions: Vec<LiveAction<'a>>,
    pub events: &'a [String],
    pub moved_blocks: Vec<(u32, [f32; 3])>,
}
