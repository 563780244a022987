//! The game's part in a step.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use gentlecam::{CameraEvent, Host, Pose, Stage};

use crate::convert::{ToBevy, ToGentlecam};

/// Answers sphere casts and adds the game's own effects.
///
/// Implement it for any `SystemParam`, and name that in
/// [`GentlecamPlugin::with_hooks`](crate::GentlecamPlugin::with_hooks). Each method is given the
/// camera's entity, and does nothing by default. All is in world space. Give orders from a system of
/// your own: the step overwrites what a hook does to that entity's [`GentleCamera`](crate::GentleCamera).
pub trait CameraHooks: SystemParam {
    /// How far a ball of `radius` can move from `from` towards `to`; `None` if all the way. Only a
    /// rig with [`Walls`](gentlecam::Walls) or [`Occlusion`](gentlecam::Occlusion) asks.
    /// Leave the subject's own collider out.
    fn sphere_cast(&mut self, entity: Entity, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let _ = (entity, from, to, radius);
        None
    }

    /// Receives the tag and weight of each live [custom action](gentlecam::Action::custom), before
    /// [`adjust`](Self::adjust) is called.
    fn custom(&mut self, entity: Entity, tag: u32, weight: f32) {
        let _ = (entity, tag, weight);
    }

    /// Moves or turns the camera at a stage of the step. It never reaches the tracking. The scale
    /// is ignored, and so is a pose that is not finite.
    fn adjust(&mut self, entity: Entity, stage: Stage, pose: &mut Transform) {
        let _ = (entity, stage, pose);
    }
}

impl CameraHooks for () {}

/// The library's view of the hooks, for one camera.
pub(crate) struct HookHost<'a, H> {
    pub entity: Entity,
    pub hooks: &'a mut H,
    pub events: &'a mut Vec<CameraEvent>,
}

impl<H: CameraHooks> Host for HookHost<'_, H> {
    fn event(&mut self, event: CameraEvent) {
        self.events.push(event);
    }

    fn sphere_cast(&mut self, from: gentlecam::Vec3, to: gentlecam::Vec3, radius: f32) -> Option<f32> {
        self.hooks.sphere_cast(self.entity, from.to_bevy(), to.to_bevy(), radius)
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.hooks.custom(self.entity, tag, weight);
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        let mut transform = pose.to_bevy();
        self.hooks.adjust(self.entity, stage, &mut transform);
        transform.to_gentlecam()
    }
}
