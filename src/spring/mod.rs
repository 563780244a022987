//! The damped spring: its weights, its exact step, and tweens that use it alone.

mod batch;
mod brake;
mod deadline;
mod residual;
mod response;
mod tween;
mod tweenable;

pub(crate) use brake::Brake;
pub(crate) use residual::Residual;
pub(crate) use response::{Follower, Response, ResponseCache};
pub use tween::Tween;
pub use tweenable::{Angle, Tweenable};

use core::f32::consts::TAU;

use crate::error::{Checked, Error, require, setters};
use crate::limits::{LENGTH, SECONDS, SHARE, is_length, is_seconds, is_share};
use crate::math::between;
use crate::settings::quantities::quantity;
use crate::settings::{Kind, Table, key};

/// The weights of `a = stiffness · (goal − position) + damping · (goal velocity − velocity)`.
///
/// Its step is the exact solution of that equation, so the path is the same at any frame rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    pub(crate) stiffness: f32,
    pub(crate) damping: f32,
    pub(crate) feed: f32,
    pub(crate) tolerance: f32,
}

static TABLE: Table = Table {
    name: "Spring",
    groups: &[&[
        key(
            "stiffness",
            Kind::Number(&quantity!(value 1e-6 to 1e10 "per second²")),
            "The pull towards the goal",
        )
        .or("32"),
        key(
            "damping",
            Kind::Number(&quantity!(value 0 to 1e6 "per second")),
            "The pull towards the goal's velocity",
        )
        .or("16"),
        key(
            "frequency",
            Kind::Number(&quantity!(value 0.001 to 10000 "hertz")),
            "In place of those two: the natural frequency",
        ),
        key(
            "damping_ratio",
            Kind::Number(&quantity!(value 0 to 1000)),
            "With `frequency`: below 1 it bounces",
        )
        .or("1"),
        key(
            "half_life",
            Kind::Number(&quantity!(value 0.0001 to 1000 "seconds")),
            "In place of all those: the time to get half way, with no bounce",
        ),
        key("feed", Kind::Number(&quantity!(value SHARE)), "The share of the goal's velocity that is fed in")
            .or("1"),
    ]],
};

impl Spring {
    /// Its table in a scene file.
    #[doc(hidden)]
    pub const TABLE: &'static Table = &TABLE;

    /// Stiffness 32 and damping 16: soft, and without overshoot from rest.
    pub const DEFAULT: Self = Self::new(32.0, 16.0);

    /// From the stiffness in 1/s² (1e-6 to 1e10) and the damping in 1/s (0 to 1e6).
    pub const fn new(stiffness: f32, damping: f32) -> Self {
        Self { stiffness, damping, feed: 1.0, tolerance: 1e-3 }
    }

    /// From the natural frequency in hertz and the damping ratio, where 1 is the quickest that
    /// does not overshoot and less bounces.
    pub const fn from_frequency(hertz: f32, damping_ratio: f32) -> Self {
        let omega = TAU * hertz;
        // The sign is kept, so that a negative frequency is refused.
        Self::new(omega * omega.abs(), 2.0 * damping_ratio * omega)
    }

    /// Critically damped, and half way to its goal `seconds` after starting from rest.
    pub const fn from_half_life(seconds: f32) -> Self {
        // The root of (1 + x) exp(−x) = 1/2.
        Self::critical(1.678_347 / seconds)
    }

    pub(crate) const fn critical(omega: f32) -> Self {
        Self::new(omega * omega, 2.0 * omega)
    }

    setters! {
        /// The share of the goal's velocity that is fed in, from 0 to 1. At 1, the default, a
        /// steady goal is followed with no lag, and overshot a little when it brakes.
        with_feed(feed: f32);
        /// How near a [`Tween`] must stay to its goal to have arrived, in the tween's own unit.
        /// The default is 0.001.
        with_tolerance(tolerance: f32);
    }

    const fn revised(self) -> Self {
        self
    }

    /// As other settings are checked and scaled when they are part of a camera's.
    pub(crate) const fn validate(&self) -> Checked {
        self.check()
    }

    /// A camera's spring has no length in it.
    pub(crate) const fn scaled(self, _: f32) -> Self {
        self
    }

    /// The stiffness, in 1/s².
    pub const fn stiffness(&self) -> f32 {
        self.stiffness
    }

    /// The damping, in 1/s.
    pub const fn damping(&self) -> f32 {
        self.damping
    }

    /// The share of the goal's velocity that is fed in.
    #[doc(hidden)]
    pub const fn feed(&self) -> f32 {
        self.feed
    }

    /// Whether a step would accept it.
    ///
    /// # Errors
    /// Names the first value that is out of range.
    #[inline]
    pub const fn check(&self) -> Result<(), Error> {
        require!(between(self.stiffness, 1e-6, 1e10), "stiffness", "must be from 1e-6 to 1e10");
        require!(between(self.damping, 0.0, 1e6), "damping", "must be from 0 to 1e6");
        require!(is_share(self.feed), "feed", SHARE);
        require!(is_length(self.tolerance), "tolerance", LENGTH);
        Ok(())
    }

    #[inline]
    fn check_step(&self, dt: f32) -> Checked {
        self.check()?;
        require!(Input: is_seconds(dt), "dt", SECONDS);
        Ok(())
    }
}

impl Default for Spring {
    fn default() -> Self {
        Self::DEFAULT
    }
}
