//! The guards that are in force, for a debugging display.

use super::Director;
use super::camera::Rig;
use super::orders::restage;
use super::set::Set;
use super::settings::{RigSettings, Scene};

/// A runner's guards, as the live actions leave them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guards {
    /// The lower height guard, in screen heights from the bottom.
    pub bottom: f32,
    /// The upper one, likewise.
    pub top: f32,
    /// The near depth guard, in world units from the camera.
    pub nearest: f32,
    /// The far one, likewise.
    pub farthest: f32,
}

impl<const N: usize> Director<N> {
    /// The live runner's guards. `None` for another rig, and before the first step.
    pub fn guards(&self, scene: &Scene<'_>) -> Option<Guards> {
        let core = &self.core;
        let camera = core.settings_of(&core.live, scene).filter(|_| core.live.started)?;
        let (Rig::Runner(runner, _), RigSettings::Runner(mut settings)) = (&core.live.rig, camera.rig) else {
            return None;
        };
        restage(&Set::still(&scene.level, &self.slots, core.shift), &mut settings);
        let [bottom, top] = settings.guard_y;
        let [nearest, farthest] = settings.depth_shares.map(|share| share * runner.base.value().z);
        Some(Guards { bottom, top, nearest, farthest })
    }
}
