//! Turning an orbit with no lag: by goals that move, by a feature, or from a pose.

use glam::{Quat, Vec3, Vec3A};

use super::{Channel, Orbit, OrbitSettings};
use crate::error::{Checked, Error, require};
use crate::frame::Frame;
use crate::limits::MAX_ANGLE;
use crate::math::{Lanes, atan2, capped, quat, sqrt};
use crate::pose::Pose;
use crate::shot::Shot;
use crate::spring::Follower;
use crate::subject::Subject;

impl Orbit {
    /// As [`step`](Self::step), while the game is turning the goals of the azimuth, the elevation and the roll at
    /// `goal_velocity`, in radians a second. A steady turn is then followed with no lag.
    ///
    /// # Errors
    /// A setting or an input is out of range. The camera is unchanged.
    pub fn step_turning(
        &mut self,
        settings: &OrbitSettings,
        subject: &Subject,
        goal_velocity: impl Into<Vec3>,
        frame: impl Into<Frame>,
    ) -> Result<Shot, Error> {
        let (velocity, frame, mut turning) = (goal_velocity.into(), frame.into(), *self);
        check_goal_velocity(velocity)?;
        turning.carry_angles(velocity * frame.elapsed(settings.real_time), -velocity);
        let shot = turning.step(settings, subject, frame)?;
        turning.carry_angles(Vec3::ZERO, velocity);
        *self = turning;
        Ok(shot)
    }

    /// Takes the heading and the pitch of `pose` as its goals, and is there at once.
    ///
    /// # Errors
    /// The pose is not finite, or its rotation is not a unit.
    pub fn seed(&mut self, pose: Pose) -> Result<(), Error> {
        pose.check()?;
        self.turn_to(pose.rotation);
        Ok(())
    }

    pub(crate) fn turn_to(&mut self, rotation: Quat) {
        for (channel, angle) in [Channel::Azimuth, Channel::Elevation].into_iter().zip(angles_of(rotation)) {
            self.override_goal(channel, angle);
            self.set_channel(channel, Follower::at(self.goal(channel)));
        }
    }

    /// Moves the subject that it knows, and so itself, by `offset`, and adds `gain` to both their velocities.
    pub(crate) fn carry(&mut self, offset: Vec3, gain: Vec3) {
        self.subject.carry(offset.into(), gain.into());
        self.velocity += Vec3A::from(gain);
    }

    /// Likewise the three angles, but not their goals.
    pub(crate) fn carry_angles(&mut self, turn: Vec3, gain: Vec3) {
        self.banks[0].error += turn.map(|angle| capped(angle, MAX_ANGLE)).extend(0.0);
        self.banks[0].velocity += gain.extend(0.0);
    }

    /// Turns an angle together with its goal, so that no spring comes between.
    pub(crate) fn turn(&mut self, channel: Channel, amount: f32) {
        if amount != 0.0 {
            let error = self.channel(channel).error;
            self.shift_goal(channel, amount);
            self.set_channel(channel, Follower { error, ..self.channel(channel) });
        }
    }
}

/// The azimuth and the elevation from which an orbit looks the way that `rotation` does.
pub(crate) fn angles_of(rotation: Quat) -> [f32; 2] {
    let (back, right) = (quat::rotate(rotation, Vec3::Z), quat::rotate(rotation, Vec3::X));
    let level = sqrt(back.x * back.x + back.z * back.z);
    [if level > 1e-3 { atan2(back.z, back.x) } else { atan2(right.x, -right.z) }, atan2(back.y, level)]
}

pub(crate) fn check_goal_velocity(velocity: Vec3) -> Checked {
    require!(Input: velocity.within(1e3), "goal velocity", "must be finite and within 1000 radians a second of 0");
    Ok(())
}
