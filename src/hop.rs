//! Ignoring a subject's hops.

use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{COORDINATE, LENGTH, SECONDS, is_coordinate, is_length, is_seconds};
use crate::math::{clamp, max};
use crate::spring::Residual;
use crate::subject::Motion;

/// The angular frequency with which a landing on higher ground is followed, in 1/s.
const LANDING_RATE: f32 = 8.0;

/// How much of a subject's height a camera ignores: all of a hop, and none of a fall or a climb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    /// How far it is above where it took off.
    held: f32,
    /// What is left of that from its last landings.
    landed: Residual,
}

persist! { Hop { held, landed } }

impl Hop {
    /// On the ground.
    pub const fn new() -> Self {
        Self { held: 0.0, landed: Residual::NONE }
    }

    /// Takes how far the subject has risen in `dt` seconds. Returns the height to take off its position, which is
    /// at most `limit`.
    ///
    /// # Errors
    /// A value is not finite or is out of range. Nothing changes.
    pub fn step(&mut self, rise: f32, motion: Motion, limit: f32, dt: f32) -> Result<f32, Error> {
        require!(Input: is_coordinate(rise), "rise", COORDINATE);
        require!(Input: is_length(limit), "limit", LENGTH);
        require!(Input: is_seconds(dt), "dt", SECONDS);
        self.advance(rise, motion.is_hop(), || limit, dt);
        Ok(self.height())
    }

    #[inline]
    pub(crate) fn advance(&mut self, rise: f32, is_aloft: bool, limit: impl FnOnce() -> f32, dt: f32) {
        self.landed.settle(LANDING_RATE, dt);
        if is_aloft {
            self.held = clamp(self.held + rise, 0.0, max(limit() - self.landed.offset, self.held));
        } else if self.held > 0.0 {
            self.landed.offset += clamp(self.held + rise, 0.0, self.held);
            self.held = 0.0;
        }
    }

    #[inline]
    pub(crate) fn height(&self) -> f32 {
        self.held + self.landed.offset
    }
}

impl Default for Hop {
    fn default() -> Self {
        Self::new()
    }
}
