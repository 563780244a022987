//! The guards that are in force, for a debugging display.

use super::scene::Scene;
use super::whole::Director;
use crate::features::restaging::restage;
use crate::playback::LevelNow;
use crate::rigs::{RigSettings, RigState};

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
        let camera = core.live.settings(scene.cameras).filter(|_| core.live.last.started)?;
        let (RigState::Runner(state), RigSettings::Runner(mut settings)) = (&core.live.rig, camera.rig)
        else {
            return None;
        };
        restage(
            &LevelNow::still(&scene.level, &self.playback.slots, self.playback.progress.shift),
            &mut settings,
        );
        let [bottom, top] = settings.guard_y;
        let [nearest, farthest] = settings.depth_shares.map(|share| share * state.runner.base.value().z);
        Some(Guards { bottom, top, nearest, farthest })
    }
}
