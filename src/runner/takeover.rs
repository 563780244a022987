//! Lending the camera to the game, and resuming from where the game left it.

use glam::{Quat, Vec3, Vec3A};

use super::layout::OVERHEAD;
use super::trackers::Trackers;
use super::{Runner, RunnerSettings};
use crate::axis::{AxisState, Law};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::{Lanes, max, quat, rarely, sin_cos_acute, smoothstep};
use crate::pose::Pose;

/// Who moves the camera. Unless the runner does, its trackers hold the camera's own position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Driver {
    Runner,
    Game,
    HandedBack,
}

persist! { enum Driver { Runner, Game, HandedBack } }

impl Runner {
    /// Puts the camera at `pose` and leaves it to the game. Call it again whenever the pose
    /// changes; steps return that pose until [`hand_back`](Self::hand_back).
    ///
    /// # Errors
    /// The position is out of range, or the rotation is not a unit.
    pub fn take_over(&mut self, pose: Pose) -> Result<(), Error> {
        pose.check()?;
        self.axes = Trackers::at(pose.position.into(), [AxisState::Stay; 3], Law::Spring);
        self.tilt = quat::normalize(pose.rotation).into();
        // A tilt suspends the promise while it fades, so a level camera must not have one.
        self.tilt_left = if self.tilt.truncate() == Vec3::ZERO { 0.0 } else { 1.0 };
        self.driver = Driver::Game;
        Ok(())
    }

    /// Resumes tracking from the last pose given and from `velocity`, in units per second. It
    /// does nothing unless the camera was taken over.
    ///
    /// # Errors
    /// The velocity is not finite, or is beyond 1e9.
    pub fn hand_back(&mut self, velocity: impl Into<Vec3>) -> Result<(), Error> {
        let velocity = velocity.into();
        require!(Input: velocity.within(MAX_LENGTH), "velocity", COORDINATE);
        if self.driver == Driver::Game {
            // Done here, this costs no flash in a game that never takes over.
            let (axis, angle) = quat::axis_angle(Quat::from_vec4(self.tilt));
            self.tilt = axis.extend(angle);
        }
        if self.driver != Driver::Runner {
            self.axes.velocity = velocity.into();
            self.driver = Driver::HandedBack;
        }
        Ok(())
    }

    /// Turns the camera's position back into a focus, which eases towards `tracked`.
    #[cold]
    pub(super) fn resume(&mut self, arm: Vec3A, tracked: Vec3A) {
        let error = self.axes.position() - arm - tracked;
        (self.axes.goal, self.axes.error, self.axes.ease) = (tracked, error, error.into());
        self.states = [AxisState::SpeedFollow; 3];
        self.axes.states = self.states;
        (self.driver, self.promised, self.came_through_top) = (Driver::Runner, 0, false);
    }

    /// Before that: has the game's rotation fade to one that looks down.
    #[cold]
    pub(super) fn tilt_from_overhead(&mut self) {
        let (axis, angle) = quat::axis_angle(quat::product(quat::inverse(OVERHEAD), self.rotation()));
        (self.tilt, self.tilt_left) = (axis.extend(angle), if angle.abs() > 1e-6 { 1.0 } else { 0.0 });
    }

    #[inline]
    pub(super) fn fade_tilt(&mut self, settings: &RunnerSettings, dt: f32) {
        if rarely(self.tilt_left > 0.0) {
            // As long as a reframing takes to come within 5%.
            self.tilt_left = max(self.tilt_left - dt * settings.reframe_rate / 4.75, 0.0);
        }
    }

    #[inline]
    pub(super) fn rotation(&self) -> Quat {
        if self.tilt_left > 0.0 { self.faded_tilt() } else { Quat::IDENTITY }
    }

    #[cold]
    fn faded_tilt(&self) -> Quat {
        if self.driver == Driver::Game {
            return Quat::from_vec4(self.tilt);
        }
        let (sine, cosine) = sin_cos_acute(0.5 * self.tilt.w * smoothstep(self.tilt_left));
        Quat::from_vec4((self.tilt.truncate() * sine).extend(cosine))
    }
}
