//! Setting and reading an orbit's goals.

use core::f32::consts::{PI, TAU};

use glam::Vec4;

use super::{Channel, Orbit, OrbitSettings};
use crate::error::{Error, require};
use crate::limits::{
    ANGLE, COORDINATE, LENGTH, MAX_ANGLE, SIZE, is_angle, is_coordinate, is_length, is_size,
};
use crate::math::{Lanes, clamp, rarely, turns, wrap};
use crate::spring::Follower;

/// One lane of the two vectors that hold the channels.
#[inline]
pub(super) fn lane(vector: &mut Vec4, channel: Channel) -> &mut f32 {
    &mut vector.as_mut()[channel as usize % 4]
}

impl Orbit {
    /// Gives a channel a goal in place of the one in the settings, in the channel's unit. An angle
    /// is reached the short way from the previous goal, so a fast spin never reverses.
    ///
    /// # Errors
    /// The goal is not finite or is out of range.
    #[inline]
    pub fn set_goal(&mut self, channel: Channel, goal: f32) -> Result<(), Error> {
        // An angle within half a turn is valid, and `retarget` asks that anyway.
        if rarely(!(channel.is_angle() && goal.within(PI))) {
            check_goal(channel, goal)?;
        }
        self.override_goal(channel, goal);
        Ok(())
    }

    #[inline]
    pub(crate) fn override_goal(&mut self, channel: Channel, goal: f32) {
        self.overridden |= channel.bit();
        self.relative &= !channel.bit();
        self.retarget(channel, goal);
    }

    /// Moves a channel's goal by `amount`. An angle turns all the way, even by several turns.
    ///
    /// # Errors
    /// The amount is not finite, or the new goal would be out of range.
    #[inline]
    pub fn move_goal(&mut self, channel: Channel, amount: f32) -> Result<(), Error> {
        let goal = self.goal(channel) + amount;
        let is_relative = !self.has_goals && (self.relative | !self.overridden) & channel.bit() != 0;
        if is_relative && !channel.is_angle() {
            require!(Input: is_coordinate(goal), "amount", COORDINATE);
        } else {
            check_goal(channel, goal)?;
        }
        if is_relative {
            self.relative |= channel.bit();
        }
        self.shift_goal(channel, amount);
        Ok(())
    }

    /// Gives a channel back to the settings.
    pub fn reset_goal(&mut self, channel: Channel) {
        self.overridden &= !channel.bit();
        self.relative &= !channel.bit();
        if !self.has_goals {
            self.set_channel(channel, Follower::ZERO);
        }
    }

    /// A channel's goal; an angle is within half a turn of zero. The settings' goals count from
    /// the first step on.
    #[inline]
    pub fn goal(&self, channel: Channel) -> f32 {
        self.channel(channel).goal
    }

    /// Where a channel is now; an angle is within half a turn of zero.
    pub fn value(&self, channel: Channel) -> f32 {
        let value = self.channel(channel).value();
        if channel.is_angle() { wrap(value) } else { value }
    }

    #[inline]
    pub(crate) fn channel(&self, channel: Channel) -> Follower<f32> {
        let bank = &self.banks[channel as usize / 4];
        let read = |vector: &Vec4| vector.as_ref()[channel as usize % 4];
        Follower { goal: read(&bank.goal), error: read(&bank.error), velocity: read(&bank.velocity) }
    }

    #[inline]
    pub(crate) fn set_channel(&mut self, channel: Channel, value: Follower<f32>) {
        let bank = &mut self.banks[channel as usize / 4];
        *lane(&mut bank.goal, channel) = value.goal;
        *lane(&mut bank.error, channel) = value.error;
        *lane(&mut bank.velocity, channel) = value.velocity;
    }

    #[inline]
    pub(crate) fn shift_goal(&mut self, channel: Channel, amount: f32) {
        self.overridden |= channel.bit();
        let mut sprung = self.channel(channel);
        sprung.retarget(sprung.goal + amount);
        if channel.is_angle() {
            self.drop_turns(turns(sprung.goal));
            sprung.goal = wrap(sprung.goal);
            sprung.error = clamp(sprung.error, -MAX_ANGLE, MAX_ANGLE);
        }
        self.set_channel(channel, sprung);
    }

    /// Takes whole turns off the way that an angle has left to go.
    pub(crate) fn unwind(&mut self, channel: Channel, whole_turns: f32) {
        let mut sprung = self.channel(channel);
        sprung.error -= whole_turns * TAU;
        self.drop_turns(whole_turns);
        self.set_channel(channel, sprung);
    }

    #[inline]
    pub(super) fn retarget(&mut self, channel: Channel, goal: f32) {
        let mut sprung = self.channel(channel);
        if channel.is_angle() {
            let goal = if goal.within(PI) { goal } else { wrap(goal) };
            let mut change = goal - sprung.goal;
            if rarely(!change.within(PI)) {
                change = wrap(change);
                self.negated = !self.negated;
            }
            (sprung.goal, sprung.error) = (goal, sprung.error - change);
        } else {
            sprung.retarget(goal);
        }
        self.set_channel(channel, sprung);
    }

    /// A whole turn negates the quaternion; undoing that keeps it continuous.
    #[inline]
    fn drop_turns(&mut self, whole_turns: f32) {
        self.negated ^= whole_turns as i32 & 1 != 0;
    }

    /// Points every channel that the game has not taken at its goal in `goals`.
    #[cold]
    pub(super) fn adopt_goals(&mut self, goals: &[Vec4; 2]) {
        for channel in Channel::ALL {
            let goal = goals[channel as usize / 4].as_ref()[channel as usize % 4];
            if self.relative & channel.bit() != 0 {
                self.retarget(channel, goal + self.goal(channel));
            } else if self.overridden & channel.bit() == 0 {
                self.retarget(channel, goal);
            }
        }
        (self.relative, self.has_goals) = (0, true);
    }

    /// Makes the goals known before the first step, for code that limits them.
    pub(crate) fn load_goals(&mut self, settings: &OrbitSettings) {
        if !self.has_goals {
            self.orthographic = settings.lens.orthographic;
            self.adopt_goals(&settings.goals);
        }
    }
}

#[inline]
fn check_goal(channel: Channel, goal: f32) -> Result<(), Error> {
    match channel {
        Channel::Azimuth => {
            require!(Input: is_angle(goal), "azimuth", ANGLE);
        }
        Channel::Elevation => {
            require!(Input: is_angle(goal), "elevation", ANGLE);
        }
        Channel::Roll => {
            require!(Input: is_angle(goal), "roll", ANGLE);
        }
        Channel::Distance => {
            require!(Input: is_length(goal), "distance", LENGTH);
        }
        Channel::OffsetX | Channel::OffsetY | Channel::OffsetZ => {
            require!(Input: is_coordinate(goal), "offset", COORDINATE);
        }
        Channel::Lens => {
            require!(Input: is_size(goal), "lens", SIZE);
        }
    }
    Ok(())
}
