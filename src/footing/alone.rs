//! Stepping a rig on a footing, without a director.

use glam::Vec3;

use super::{Carriage, Footing, Support};
use crate::direction::Directions;
use crate::error::{Error, require};
use crate::frame::Frame;
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::{Lanes, quat, sin_cos};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::runner::{Runner, RunnerSettings};
use crate::shot::Shot;
use crate::subject::Subject;

impl Footing {
    /// As [`Orbit::step`], with the orbit's angles, offset and horizon in the subject's axes.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step_orbit(
        &mut self,
        orbit: &mut Orbit,
        settings: &OrbitSettings,
        subject: &Subject,
        support: &Support,
        frame: impl Into<Frame>,
    ) -> Result<Shot, Error> {
        let (frame, mut footing, mut carried) = (frame.into(), *self, *orbit);
        support.check().and(subject.check()).and(frame.check())?;
        let (sine, cosine) = sin_cos(orbit.value(Channel::Azimuth));
        let ahead = quat::rotate(self.rotation(), Vec3::new(-cosine, 0.0, -sine));
        let stance = footing.advance(support, subject, (ahead, None), &frame);
        let Carriage { offset, before, after } = stance.carriage(!0, &frame, settings.real_time);
        carried.carry(offset, before);
        let mut shot = carried.step(settings, &stance.own(subject, !0, false), frame)?;
        carried.carry(Vec3::ZERO, after);
        shot.pose =
            stance.rotation.map_or(shot.pose, |rotation| shot.pose.turned_about(shot.focus, rotation));
        (shot.steady, *self, *orbit) = (shot.pose, footing, carried);
        Ok(shot)
    }

    /// As [`Runner::step`]. The picture stays upright, and up is the way that jumps go.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step_runner(
        &mut self,
        runner: &mut Runner,
        settings: &RunnerSettings,
        subject: &Subject,
        support: &Support,
        frame: impl Into<Frame>,
    ) -> Result<Shot, Error> {
        let (frame, mut footing, mut carried) = (frame.into(), *self, *runner);
        settings.check().and(support.check()).and(subject.check()).and(frame.check())?;
        let (stance, free) =
            (footing.advance(support, subject, (Vec3::NEG_Z, Some(settings)), &frame), runner.free_axes());
        let Carriage { offset, before, after } = stance.carriage(free, &frame, settings.real_time);
        carried.carry(offset, before);
        // One way is one way in the world, so it is kept once the runner has all of its velocity.
        let any_way = settings.one_way.map_or(*settings, |_| settings.with_one_way(Directions::default()));
        let mut shot = carried.step(&any_way, &stance.own(subject, free, true), frame)?;
        carried.carry(Vec3::ZERO, after);
        let back = carried.keep_one_way(settings, runner.own_focus(), Vec3::ZERO);
        if back != Vec3::ZERO {
            shot = Shot::plain(
                shot.focus + back,
                Pose { position: shot.pose.position + back, ..shot.pose },
                shot.lens,
                shot.states,
            )
            .because(shot.reasons() | Reasons::BLOCK);
        }
        (*self, *runner) = (footing, carried);
        Ok(shot)
    }

    /// Tells it that `offset`, in world units, was added to every position in the world.
    ///
    /// # Errors
    /// The offset is not finite, or takes the subject beyond 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let offset = offset.into();
        require!(Input: (self.subject + offset).within(MAX_LENGTH), "offset", COORDINATE);
        self.translate(offset);
        Ok(())
    }
}
