//! Looking through the subject's own eyes.

use core::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{COORDINATE, MAX_LENGTH, SECONDS, is_seconds};
use crate::math::{Lanes, capped, length, min, ramp, saturated, sin_cos, wrap};
use crate::pipeline::{Context, SEAM_SECONDS, View};
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::spring::{Residual, Response};
use crate::state::{Edit, State};
use crate::subject::Motion;

/// The angular frequency with which the bob comes and goes, in 1/s.
const BOB_RATE: f32 = 10.0;
/// The paces in a second at which the bob is whole, and the most that it keeps up with.
const FULL_CADENCE: f32 = 2.0;
const TOP_CADENCE: f32 = 5.0;
/// The most that a landing's step falls, as a multiple of the step before. The rest is a stair.
const LAST_FALL: f32 = 1.5;

settings! {
    /// Holds an orbit rigidly to the subject, whatever its spring. Only changes of height on the ground are
    /// smoothed, so stairs become a ramp and a landing a dip.
    pub struct Eyes as "Eyes" {}
    keys {
        /// The most by which the height ever trails.
        with_step_height(step_height: f32) = 0.38, Number(LENGTH);
        /// The angular frequency with which it catches up.
        with_step_rate(step_rate: f32) = 20, Number(RATE);
        /// How far the head sways to each side and dips with each pace. The comfort setting scales it.
        with_bob(bob: [f32; 2]) = [0, 0], Numbers(LENGTH);
        /// The length of a pace.
        with_stride(stride: f32) = 1.4, Number(SIZE);
    }
    /// No bob, and stairs in metres.
    new();
}

/// What [`Eyes`] keeps between steps. Make a new one for a cut.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EyesState {
    /// The height relative to the subject's, and the eyes' own vertical speed.
    lag: f32,
    speed: f32,
    /// The subject's, in the last step.
    subject_speed: f32,
    /// Half a turn for each pace, and the paces in a second.
    phase: f32,
    cadence: Residual,
    is_aloft: bool,
}

persist! { EyesState { lag, speed, subject_speed, phase, cadence, is_aloft } }

impl EyesState {
    /// At rest.
    pub const fn new() -> Self {
        Self {
            lag: 0.0,
            speed: 0.0,
            subject_speed: 0.0,
            phase: 0.0,
            cadence: Residual::NONE,
            is_aloft: false,
        }
    }

    /// Moves with the subject for `dt` seconds, in which only what it already trails by is made up.
    fn fly(&mut self, rate: f32, subject_speed: f32, dt: f32) {
        let (lag, relative) = Response::critical(rate, dt).settle(self.lag, self.speed - self.subject_speed);
        (self.lag, self.speed, self.subject_speed) = (lag, relative + subject_speed, subject_speed);
    }
}

/// Under a director it keeps the last position too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    eyes: EyesState,
    subject: Vec3,
    started: bool,
}

persist! { Placed { eyes, subject, started } }

impl State for Placed {
    const REST: Self = Self { eyes: EyesState::new(), subject: Vec3::ZERO, started: false };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.subject += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl Eyes {
    /// Takes how far the subject has `moved` in `dt` seconds. Returns how far to move its eyes to their right, and up.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step(
        &self,
        state: &mut EyesState,
        moved: impl Into<Vec3>,
        motion: Motion,
        dt: f32,
    ) -> Result<Vec2, Error> {
        let moved = moved.into();
        self.validate()?;
        require!(Input: moved.within(MAX_LENGTH), "moved", COORDINATE);
        require!(Input: is_seconds(dt), "dt", SECONDS);
        self.follow(state, moved, motion, dt);
        Ok(self.offset(state, 1.0))
    }

    fn follow(&self, state: &mut EyesState, moved: Vec3, motion: Motion, dt: f32) {
        if dt < 1e-5 {
            return;
        }
        let is_walking = motion == Motion::Ground;
        let was_aloft = core::mem::replace(&mut state.is_aloft, !is_walking);
        if is_walking {
            let (mut rise, mut left) = (moved.y, dt);
            if was_aloft && rise < 0.0 && state.subject_speed < 0.0 {
                // The step starts with the last of the fall, which is no stair.
                let falling = min(rise / state.subject_speed, dt);
                state.fly(self.step_rate, state.subject_speed, falling);
                (rise, left) = (min(rise - LAST_FALL * state.subject_speed * dt, 0.0), dt - falling);
            }
            // A teleport is no stair.
            let rise = capped(rise, 2.0 * self.step_height * (1.0 + self.step_rate * dt));
            (state.lag, state.speed) =
                Response::critical(self.step_rate, left).chase(state.lag, state.speed, rise, 0.0);
            state.subject_speed = state.speed;
        } else {
            state.fly(self.step_rate, capped(moved.y / dt, 8.0 * self.step_height * self.step_rate), dt);
        }
        if self.bob != [0.0; 2] {
            let cadence = if is_walking {
                min(length(moved.with_y(0.0)) / (self.stride * dt), TOP_CADENCE)
            } else {
                0.0
            };
            let before = state.cadence.offset;
            state.cadence.approach(cadence, BOB_RATE, dt);
            state.phase = wrap(state.phase + 0.5 * PI * (before + state.cadence.offset) * min(dt, 1.0));
        }
    }

    fn offset(&self, state: &EyesState, comfort: f32) -> Vec2 {
        let sway = if self.bob == [0.0; 2] { 0.0 } else { sin_cos(state.phase).0 };
        let bob = Vec2::new(sway, -sway * sway)
            * Vec2::from(self.bob)
            * (ramp(state.cadence.offset, 0.0, FULL_CADENCE) * comfort);
        bob + Vec2::Y * saturated(state.lag, 0.75 * self.step_height, self.step_height)
    }
}

impl Feature for Eyes {
    type State = Placed;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Frame];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("eyes");

    fn frame(
        &self,
        state: &mut Placed,
        CameraStep { target, .. }: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let (Placed { eyes, subject, started }, dt) = (state, context.frame.elapsed(false));
        let moved = target.watched - core::mem::replace(subject, target.watched) - context.carrier() * dt;
        if core::mem::replace(started, true) {
            let boarded = context.stance.as_ref().map_or(0.0, |stance| context.local(stance.sudden).y);
            (eyes.speed, eyes.subject_speed) = (eyes.speed - boarded, eyes.subject_speed - boarded);
            self.follow(eyes, context.local(moved), context.subject().motion, dt);
        } else if target.started {
            context.hide_break(SEAM_SECONDS);
        }
        let Vec2 { x, y } = self.offset(eyes, context.comfort);
        view.translate((target.watched - view.focus) + context.outward(Vec3::Y) * y);
        if x != 0.0 {
            view.pose.position += view.pose.outward(Vec3::X) * x;
        }
    }

    fn forget(state: &mut Placed, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, Placed::REST).started
    }
}
