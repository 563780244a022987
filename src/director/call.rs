//! The game's calls on a director, as values.

use glam::Vec3;

use super::scene::Scene;
use super::whole::Director;
use crate::axis::Axis;
use crate::error::{Error, error};
use crate::features::impacts::Kick;
use crate::level::{CameraId, CueId};
use crate::orbit::{Channel, Orbit};
use crate::playback::CueHandle;
use crate::pose::Pose;
use crate::runner::Runner;

/// Something that a game does to a [`Director`] between two steps, for a [`Recorder`](crate::Recorder) to make and keep.
///
/// Each stands for the method of its name: on the director, or else on its live [`Orbit`] or [`Runner`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DirectorCall {
    /// [`Director::cut`].
    Cut,
    /// [`Director::shift_origin`].
    ShiftOrigin(Vec3),
    /// [`Director::activate_camera`].
    ActivateCamera(CameraId),
    /// [`Director::deactivate_camera`].
    DeactivateCamera,
    /// [`Director::start_cue`].
    StartCue(CueId),
    /// [`Director::stop_cue`].
    StopCue(CueHandle),
    /// [`Director::set_strength`].
    SetStrength(CueHandle, f32),
    /// [`Director::set_point`].
    SetPoint(CueHandle, Vec3),
    /// [`Director::add_trauma`].
    AddTrauma(f32),
    /// [`Director::kick`].
    Kick(Kick),
    /// [`Director::seed_orbit`].
    SeedOrbit(Pose),
    /// [`Orbit::set_goal`].
    SetGoal(Channel, f32),
    /// [`Orbit::move_goal`].
    MoveGoal(Channel, f32),
    /// [`Orbit::reset_goal`].
    ResetGoal(Channel),
    /// [`Runner::lock`].
    Lock(Axis),
    /// [`Runner::lock_at`].
    LockAt(Axis, f32),
    /// [`Runner::unlock`].
    Unlock(Axis),
    /// [`Runner::take_over`].
    TakeOver(Pose),
    /// [`Runner::hand_back`].
    HandBack(Vec3),
}

const NO_ORBIT: Error = error!(Input, "camera", "must be an orbit");

impl<const N: usize> Director<N> {
    /// Makes a call as a director with only so many `slots` would. Even if it is refused, a camera that was
    /// activated may have become live.
    #[doc(hidden)]
    pub fn apply(
        &mut self,
        scene: &Scene<'_>,
        call: DirectorCall,
        slots: usize,
    ) -> Result<Option<CueHandle>, Error> {
        match call {
            DirectorCall::Cut => self.cut(),
            DirectorCall::ShiftOrigin(offset) => self.shift_origin(offset)?,
            DirectorCall::ActivateCamera(camera) => self.activate_camera(scene, camera)?,
            DirectorCall::DeactivateCamera => self.deactivate_camera(),
            DirectorCall::StartCue(cue) => return self.start_cue_within(scene, cue, slots).map(Some),
            DirectorCall::StopCue(handle) => self.stop_cue(handle)?,
            DirectorCall::SetStrength(handle, strength) => self.set_strength(handle, strength)?,
            DirectorCall::SetPoint(handle, point) => self.set_point(handle, point)?,
            DirectorCall::AddTrauma(amount) => self.add_trauma(amount)?,
            DirectorCall::Kick(kick) => self.kick(kick)?,
            DirectorCall::SeedOrbit(pose) => self.seed_orbit(scene, pose)?.then_some(()).ok_or(NO_ORBIT)?,
            DirectorCall::SetGoal(channel, goal) => self.live_orbit(scene)?.set_goal(channel, goal)?,
            DirectorCall::MoveGoal(channel, amount) => self.live_orbit(scene)?.move_goal(channel, amount)?,
            DirectorCall::ResetGoal(channel) => self.live_orbit(scene)?.reset_goal(channel),
            DirectorCall::Lock(axis) => self.live_runner(scene)?.lock(axis),
            DirectorCall::LockAt(axis, value) => self.live_runner(scene)?.lock_at(axis, value)?,
            DirectorCall::Unlock(axis) => self.live_runner(scene)?.unlock(axis),
            DirectorCall::TakeOver(pose) => self.live_runner(scene)?.take_over(pose)?,
            DirectorCall::HandBack(velocity) => self.live_runner(scene)?.hand_back(velocity)?,
        }
        Ok(None)
    }

    fn live_orbit(&mut self, scene: &Scene<'_>) -> Result<&mut Orbit, Error> {
        self.orbit_mut(scene).ok_or(NO_ORBIT)
    }

    fn live_runner(&mut self, scene: &Scene<'_>) -> Result<&mut Runner, Error> {
        self.runner_mut(scene).ok_or(error!(Input, "camera", "must be a runner"))
    }
}
