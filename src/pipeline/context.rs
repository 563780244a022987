//! What every rig and feature is told in a step.

use core::cell::Cell;

use glam::{Quat, Vec3};

use super::{SEAM_SECONDS, StepInput};
use crate::footing::Stance;
use crate::frame::Frame;
use crate::level::{BlockId, Memory, Nearby};
use crate::math::{max, quat};
use crate::playback::{ActiveAction, LevelNow, LinkedLevel, Playback};
use crate::reasons::Reasons;
use crate::subject::Subject;

/// Who has the say over an orbit's angles, in rising order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Steerer {
    /// The designer: the player cannot turn it.
    Settings,
    /// The player can, and has let go.
    Nobody,
    /// A lock-on or a chase.
    Feature,
    Hand,
}

/// The point that a camera films in place of the subject.
#[derive(Clone, Copy)]
pub(crate) struct Filmed {
    pub position: Vec3,
    pub velocity: Vec3,
    /// It is on its way back to the subject.
    pub is_subject: bool,
}

pub(crate) struct Context<'s> {
    pub input: &'s StepInput<'s>,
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
    near_blocks: &'s Cell<Nearby>,
    /// The seconds of this step that had gone when a camera or a lock was last switched.
    pub delay: f32,
    /// The seconds over which a seam is to hide a jump or a kink in this step; 0 if there is none.
    pub seam_seconds: Cell<f32>,
    pub steerer: Cell<Steerer>,
    /// Those of every camera that films. A rig's first step is no cut of the view, so that flag is not taken from here.
    pub reasons: Cell<Reasons>,
    /// That of the camera which is stepping, and afterwards of the view as a whole.
    pub filmed: Cell<Option<Filmed>>,
    /// The subject's up and carrier, once a step has given either.
    pub stance: Option<Stance>,
}

impl<'s> Context<'s> {
    #[inline(always)]
    pub fn of(
        playback: Playback<'s>,
        level: &'s LinkedLevel<'s>,
        input: &'s StepInput<'s>,
        frame: &'s Frame,
        dt: Option<f32>,
        comfort: f32,
    ) -> Self {
        let Playback { progress, slots, earlier, delay, is_broken, reasons, .. } = playback;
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
            near_blocks: Cell::from_mut(&mut progress.near_blocks.0),
            delay,
            seam_seconds: Cell::new(if is_broken { SEAM_SECONDS } else { 0.0 }),
            steerer: Cell::new(Steerer::Settings),
            reasons: Cell::new(reasons),
            filmed: Cell::new(None),
            stance: None,
        }
    }

    /// What is filmed: the subject, or a target.
    pub fn subject(&self) -> Subject {
        match self.filmed.get() {
            None => self.input.subject,
            Some(Filmed { position, is_subject: false, .. }) => Subject::at(position),
            Some(Filmed { position, .. }) => Subject { position, velocity: None, ..self.input.subject },
        }
    }

    /// Where that is.
    #[inline(always)]
    pub fn subject_position(&self) -> Vec3 {
        self.filmed.get().map_or(self.input.subject.position, |filmed| filmed.position)
    }

    pub fn hide_break(&self, seconds: f32) {
        self.seam_seconds.set(max(self.seam_seconds.get(), seconds));
    }

    #[inline(always)]
    pub fn note(&self, reasons: Reasons) {
        self.reasons.set(self.reasons.get() | reasons);
    }

    #[inline(always)]
    pub fn note_if(&self, holds: bool, reasons: Reasons) {
        self.reasons.set(self.reasons.get().with_if(holds, reasons));
    }

    pub fn note_steerer(&self, steerer: Steerer) {
        if steerer > self.steerer.get() {
            self.steerer.set(steerer);
        }
    }

    /// From the axes in which up is Y to the world's, unless they are the same.
    #[inline]
    pub fn upright(&self) -> Option<Quat> {
        self.stance.as_ref()?.rotation
    }

    /// A vector of the world's, in the axes in which up is Y.
    #[inline]
    pub fn local(&self, vector: Vec3) -> Vec3 {
        self.upright().map_or(vector, |upright| quat::rotate(quat::inverse(upright), vector))
    }

    /// The reverse.
    #[inline]
    pub fn outward(&self, vector: Vec3) -> Vec3 {
        self.upright().map_or(vector, |upright| quat::rotate(upright, vector))
    }

    /// The carrier's velocity, in game time.
    #[inline]
    pub fn carrier(&self) -> Vec3 {
        self.stance.as_ref().map_or(Vec3::ZERO, |stance| stance.velocity)
    }

    /// The level as it stands.
    pub fn now(&self) -> LevelNow<'_> {
        let memory = Some(Memory { nearby: self.near_blocks, reach: Memory::VIEWS });
        LevelNow { level: self.level, slots: self.slots, shift: self.shift, earlier: self.earlier, memory }
    }
}
