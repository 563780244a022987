//! Turning at speeds that ease towards those asked for.

use glam::Vec2;

use crate::codec::persist;
use crate::math::{Decay, min, relaxed};

/// A hitch is turned through for no more than these seconds.
const LONGEST: f32 = 0.1;

/// The speeds of a yaw and a pitch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Slew(Vec2);

persist! { Slew { 0 } }

impl Slew {
    pub const STILL: Self = Self(Vec2::ZERO);

    /// About what is left of `errors` half way through a step. Acting on that keeps the frame rate out of the path.
    pub fn halfway(&self, errors: Vec2, dt: f32) -> Vec2 {
        errors - self.0 * (0.5 * min(dt, LONGEST))
    }

    /// Takes up `wanted` with the time constant `seconds`, and returns the angles turned.
    pub fn turn(&mut self, wanted: Vec2, seconds: f32, dt: f32) -> Vec2 {
        let mean = wanted + (self.0 - wanted) * Decay::over(dt / seconds).mean;
        self.0 = relaxed(self.0, wanted, seconds, dt);
        mean * min(dt, LONGEST)
    }
}
