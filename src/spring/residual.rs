//! The one way to hide a discontinuity: carry the difference, with its velocity, and fade it.

use super::Response;
use crate::codec::{Codec, Persist};
use crate::math::Lanes;

/// What is added to a value that has jumped, in position or in velocity, so that the sum does not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Residual<L = f32> {
    pub offset: L,
    pub velocity: L,
}

impl<L: Persist> Persist for Residual<L> {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let Self { offset, velocity } = self;
        offset.visit(codec);
        velocity.visit(codec);
    }
}

impl<L: Lanes> Residual<L> {
    pub const NONE: Self = Self { offset: L::ZERO, velocity: L::ZERO };

    pub fn is_none(&self) -> bool {
        L::are_zero(self.offset, self.velocity)
    }

    pub fn add(&mut self, other: Self) {
        (self.offset, self.velocity) = (self.offset + other.offset, self.velocity + other.velocity);
    }

    /// Fades on a critically damped spring, which suits one that is often added to.
    pub fn settle(&mut self, omega: f32, dt: f32) {
        if !self.is_none() {
            (self.offset, self.velocity) = Response::critical(omega, dt).settle(self.offset, self.velocity);
        }
    }

    /// Likewise, to `goal`.
    pub fn approach(&mut self, goal: L, omega: f32, dt: f32) {
        self.offset = self.offset - goal;
        self.settle(omega, dt);
        self.offset = self.offset + goal;
    }

    /// Fades along the cubic that ends at rest after `left` seconds. From rest that is a smoothstep.
    pub fn finish(&mut self, left: f32, dt: f32) {
        if dt >= left {
            *self = Self::NONE;
            return;
        }
        let (gone, to_go) = (dt / left, 1.0 - dt / left);
        let Self { offset, velocity } = *self;
        self.offset = (offset * (1.0 + 2.0 * gone) + velocity * dt) * (to_go * to_go);
        self.velocity = (velocity * (1.0 - 3.0 * gone) - offset * (6.0 * gone / left)) * to_go;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finishing_follows_the_hermite_cubic_however_it_is_stepped() {
        // 2 + 3t − 4.5t² + 1.25t³ starts at (2, 3) and is at rest on 0 at t = 2.
        for steps in [1, 3, 50] {
            let mut residual = Residual { offset: 2.0, velocity: 3.0 };
            (0..steps).for_each(|step| residual.finish(2.0 - step as f32 / steps as f32, 1.0 / steps as f32));
            assert!((residual.offset - 1.75).abs() < 1e-5 && (residual.velocity + 2.25).abs() < 1e-5);
            residual.finish(1.0, 1.0);
            assert!(residual.is_none());
        }
    }
}
