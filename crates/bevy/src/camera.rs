//! A camera's state, and the player's part in it.

use bevy_camera::Projection;
use bevy_ecs::prelude::*;
use bevy_math::{Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use gentlecam::{Director, Recorder, Scene, Shot};

use crate::chunks::Stream;
use crate::message::Fault;
use crate::scene::camera_inserted;
use crate::script::Script;

/// All of a camera's state. It comes with the rigs or the scene; remove it to move the camera
/// yourself. A clone, put back later, is a rollback.
///
/// It takes a [`Director`]'s orders, with names for ids and Bevy's vectors, and has room for at
/// least 32 live actions.
#[derive(Component, Clone, Debug)]
#[component(on_insert = camera_inserted)]
#[require(Transform, CameraInput)]
pub struct GentleCamera {
    pub(crate) director: Director<32>,
    pub(crate) recorder: Option<Box<Recorder<Vec<u8>, 32>>>,
    pub(crate) script: Script,
    pub(crate) stream: Stream,
    pub(crate) has_new_level: bool,
    pub(crate) shot: Option<Shot>,
    /// Where the subject was last seen, to go on filming there if it is despawned.
    pub(crate) last_seen: Option<gentlecam::Vec3>,
    /// What this camera asks of the next frame.
    pub(crate) time_scale: f32,
    /// The projection of the other kind, so that its clipping planes survive a change of lens.
    pub(crate) spare_projection: Option<Projection>,
    pub(crate) scene_fault: Standing,
    pub(crate) step_fault: Standing,
}

impl GentleCamera {
    /// The latest shot, in world space. `None` before the first.
    pub fn shot(&self) -> Option<&Shot> {
        self.shot.as_ref()
    }

    /// The scene that it plays. Until one has been accepted, it has no cameras.
    pub fn scene(&self) -> &Scene<'_> {
        self.script.scene()
    }
}

impl Default for GentleCamera {
    fn default() -> Self {
        Self {
            director: Director::with_slots(),
            recorder: None,
            script: Script::BLANK,
            stream: Stream::default(),
            has_new_level: false,
            shot: None,
            last_seen: None,
            time_scale: 1.0,
            spare_projection: None,
            scene_fault: Standing::default(),
            step_fault: Standing::default(),
        }
    }
}

/// The fault that has already been reported.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing(Option<Fault>);

impl Standing {
    /// Notes the present fault, and returns it if it is a new one.
    pub fn news(&mut self, fault: Option<Fault>) -> Option<Fault> {
        let before = std::mem::replace(&mut self.0, fault);
        self.0.clone().filter(|_| self.0 != before)
    }
}

/// The player's input, mostly to an orbit that has a [`Control`](gentlecam::Control). Every camera has one.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Default, Clone, no_auto_register)]
#[non_exhaustive]
pub struct CameraInput {
    /// How far the pointer moved, in pixels, right and down as Bevy's mouse motion is. Each step
    /// uses it up.
    pub mouse_delta: Vec2,
    /// The stick's tilt, right and up, each from −1 to 1. It stays until it is set again.
    pub stick: Vec2,
    /// How far to zoom in, in notches of a wheel. Each step uses it up.
    pub zoom: f32,
    /// How fast the game is turning the orbit's goals for its azimuth, elevation and roll, in radians a second. It stays
    /// until it is set again.
    pub goal_velocity: Option<Vec3>,
    /// How far the player looks about, right and up, each from −1 to 1, for a camera with a `look_reach`. It stays until
    /// it is set again.
    pub look: Vec2,
    /// For a map: the stick or the keys that pan it, right and up, each from −1 to 1. It stays, as do the next two.
    pub pan: Vec2,
    /// For a map: where the pointer is in the camera's picture, from 0 to 1 from the bottom left.
    pub cursor: Option<Vec2>,
    /// With that: whether it grabs the ground.
    pub is_grabbing: bool,
    /// For a map: the distance between two fingers, over that in the step before. Each step uses it up.
    pub pinch: Option<f32>,
}

/// The player's comfort setting, from 1 down to 0: the share that is left of every shake, kick,
/// roll and change of field of view. While this resource exists it overrules each scene's own.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Resource, Clone, no_auto_register)]
pub struct ComfortScale(pub f32);
