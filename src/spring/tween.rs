//! A spring used alone.

use super::{Response, Spring, Tweenable};
use crate::error::{Error, require};
use crate::frame::MIN_DT;
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::Lanes;

const VALID: &str = "must be finite and in range, and a rotation a unit";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Journey {
    Idle,
    Moving,
    JustArrived,
}

/// A value that a [`Spring`] moves to a goal. The goal may change at any moment, and the velocity
/// stays continuous.
///
/// ```
/// use gentlecam::{Spring, Tween};
///
/// let spring = Spring::from_half_life(0.1);
/// let mut health_bar = Tween::new(100.0)?;
/// health_bar.set_goal(40.0)?;
/// assert!((health_bar.step(&spring, 0.1)? - 70.0).abs() < 1e-3);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tween<T: Tweenable> {
    goal: T,
    error: T::Velocity,
    velocity: T::Velocity,
    journey: Journey,
}

impl<T: Tweenable> Tween<T> {
    /// At rest on `value`.
    ///
    /// # Errors
    /// The value is not finite, is beyond 1e9 (1e5 for an angle), or is not a unit rotation.
    pub fn new(value: T) -> Result<Self, Error> {
        require!(Input: value.is_valid(), "value", VALID);
        Ok(Self { goal: value, error: Lanes::ZERO, velocity: Lanes::ZERO, journey: Journey::Idle })
    }

    /// Where it is. An angle is within half a turn of zero.
    #[inline]
    pub fn value(&self) -> T {
        self.goal.displaced(self.error)
    }

    /// Where it is going.
    pub fn goal(&self) -> T {
        self.goal
    }

    /// Its change per second.
    pub fn velocity(&self) -> T::Velocity {
        self.velocity
    }

    /// Whether the last step brought it within the spring's tolerance for good. Each move reports
    /// this once, also a move to where it already is.
    pub fn just_arrived(&self) -> bool {
        self.journey == Journey::JustArrived
    }

    /// Starts a move to a new goal.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    #[inline]
    pub fn set_goal(&mut self, goal: T) -> Result<(), Error> {
        require!(Input: goal.is_valid(), "goal", VALID);
        self.retarget(goal);
        Ok(())
    }

    /// Adds to its velocity, in units per second.
    ///
    /// # Errors
    /// The new velocity would not be finite, or beyond 1e9.
    pub fn add_velocity(&mut self, velocity: T::Velocity) -> Result<(), Error> {
        let sum = self.velocity + velocity;
        require!(Input: sum.within(MAX_LENGTH), "velocity", COORDINATE);
        (self.velocity, self.journey) = (sum, Journey::Moving);
        Ok(())
    }

    /// Moves it for `dt` seconds towards its goal, and returns the new value.
    ///
    /// # Errors
    /// The spring or `dt` is out of range.
    #[inline]
    pub fn step(&mut self, spring: &Spring, dt: f32) -> Result<T, Error> {
        spring.check_step(dt)?;
        if dt >= MIN_DT {
            self.settle(spring, dt);
        } else {
            self.forget_arrival();
        }
        Ok(self.value())
    }

    /// Moves it for `dt` seconds after a goal that travels in a straight line to `goal`. The
    /// spring's share of `goal_velocity` (units per second) is fed in.
    ///
    /// # Errors
    /// The spring or an argument is out of range.
    #[inline]
    pub fn follow(
        &mut self,
        spring: &Spring,
        goal: T,
        goal_velocity: T::Velocity,
        dt: f32,
    ) -> Result<T, Error> {
        spring.check_step(dt)?;
        require!(Input: goal.is_valid(), "goal", VALID);
        require!(Input: goal_velocity.within(MAX_LENGTH), "goal_velocity", COORDINATE);
        if dt < MIN_DT {
            self.forget_arrival();
            return Ok(self.value());
        }
        let travel = self.goal.travel(goal, self.error);
        let feed = goal_velocity * spring.feed;
        (self.error, self.velocity) =
            Response::new(spring, dt).chase(self.error, self.velocity, travel, feed);
        if goal == self.goal {
            self.notice_arrival(spring);
        } else {
            (self.goal, self.journey) = (goal, Journey::Moving);
        }
        Ok(self.value())
    }

    #[inline]
    fn retarget(&mut self, goal: T) {
        self.error = self.error - self.goal.travel(goal, self.error);
        (self.goal, self.journey) = (goal, Journey::Moving);
    }

    #[inline]
    fn settle(&mut self, spring: &Spring, dt: f32) {
        if !Lanes::are_zero(self.error, self.velocity) {
            (self.error, self.velocity) = Response::new(spring, dt).settle(self.error, self.velocity);
        }
        self.notice_arrival(spring);
    }

    #[inline]
    fn notice_arrival(&mut self, spring: &Spring) {
        // The energy never grows, so it bounds every later bounce.
        let energy = self.error.square() * spring.stiffness + self.velocity.square();
        let within = energy <= spring.tolerance * spring.tolerance * spring.stiffness;
        self.forget_arrival();
        if within && self.journey == Journey::Moving {
            self.journey = Journey::JustArrived;
        }
    }

    #[inline]
    fn forget_arrival(&mut self) {
        if self.just_arrived() {
            self.journey = Journey::Idle;
        }
    }
}
