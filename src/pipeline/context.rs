//! What every rig and feature is told in a step.

use core::cell::Cell;

use glam::Vec3;

use super::{Input, SEAM_SECONDS};
use crate::frame::Frame;
use crate::level::BlockId;
use crate::math::max;
use crate::playback::{ActiveAction, LevelNow, LinkedLevel, Playback};

pub(crate) struct Context<'s> {
    pub input: &'s Input<'s>,
    pub frame: &'s Frame,
    /// The seconds on the live camera's clock; `None` on a cut.
    pub dt: Option<f32>,
    /// The subject's velocity, given or estimated, if a feature has asked for it.
    pub velocity: Vec3,
    pub comfort: f32,
    pub level: &'s LinkedLevel<'s>,
    pub slots: &'s mut [ActiveAction],
    /// What origin shifts have added to the level's coordinates.
    pub shift: Vec3,
    /// Each moving block's offset at the end of the last step.
    pub earlier: &'s [(BlockId, Vec3)],
    /// The seconds of this step that had gone when a camera or a lock was last switched.
    pub delay: f32,
    /// The seconds over which a seam is to hide a jump or a kink in this step; 0 if there is none.
    pub seam_seconds: Cell<f32>,
}

impl<'s> Context<'s> {
    #[inline(always)]
    pub fn of(
        playback: Playback<'s>,
        level: &'s LinkedLevel<'s>,
        input: &'s Input<'s>,
        frame: &'s Frame,
        dt: Option<f32>,
        comfort: f32,
    ) -> Self {
        let Playback { progress, slots, earlier, delay, is_broken, .. } = playback;
        Self {
            input,
            frame,
            dt,
            velocity: Vec3::ZERO,
            comfort,
            level,
            slots,
            shift: progress.shift,
            earlier,
            delay,
            seam_seconds: Cell::new(if is_broken { SEAM_SECONDS } else { 0.0 }),
        }
    }

    pub fn hide_break(&self, seconds: f32) {
        self.seam_seconds.set(max(self.seam_seconds.get(), seconds));
    }

    /// The level as it stands.
    pub fn now(&self) -> LevelNow<'_> {
        LevelNow { level: self.level, slots: self.slots, shift: self.shift, earlier: self.earlier }
    }
}
