//! A difference between two views that fades.

use glam::Vec3;

use super::{View, ViewDelta};
use crate::codec::persist;
use crate::math::{Decay, Lanes, rarely};
use crate::state::{Edit, State};

/// How fast it fades, in 1/s.
const RATE: f32 = 8.0;

/// What is left of a jump that is being hidden.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Residual {
    pub left: ViewDelta,
}

persist! { Residual { left } }

impl Residual {
    /// Goes on showing what `before` did, although the view is now `after`.
    pub fn absorb(&mut self, mut before: View, after: &View) {
        before.apply(&self.left);
        before.lens = before.lens.as_kind(after.lens.orthographic, before.depth());
        self.left = after.delta_to(&before);
    }

    #[inline(always)]
    pub fn step(&mut self, view: &mut View, dt: f32) {
        if rarely(!self.left.is_none()) {
            self.fade(view, dt);
        }
    }

    #[inline(never)]
    fn fade(&mut self, view: &mut View, dt: f32) {
        let ViewDelta { position, turn, size } = self.left.times(Decay::over(RATE * dt).left);
        let (position, turn) = Vec3::flush(position, turn);
        self.left = ViewDelta { position, turn, size: f32::flush(size, 0.0).0 };
        view.apply(&self.left);
    }
}

impl State for Residual {
    const REST: Self = Self { left: ViewDelta::NONE };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}
