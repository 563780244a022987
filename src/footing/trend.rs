//! Telling a carrier's own acceleration from the leap in its velocity as the subject boards or leaves.

use crate::codec::{Codec, Persist};
use crate::math::{Lanes, clamp, min};

/// A change is smooth as far as it goes on from those before it, which needs no threshold in any unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trend<L> {
    pub value: L,
    rate: L,
    /// How far the last change went on from the one before, since boarding can take two steps.
    agreement: f32,
}

impl<L: Persist> Persist for Trend<L> {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let Self { value, rate, agreement } = self;
        value.visit(codec);
        rate.visit(codec);
        agreement.visit(codec);
    }
}

impl<L: Lanes> Trend<L> {
    pub const fn at(value: L) -> Self {
        Self { value, rate: L::ZERO, agreement: 0.0 }
    }

    /// Takes the next value, and returns the part of its change that is not smooth.
    pub fn sudden_change(&mut self, value: L, dt: f32) -> L {
        let change = value - self.value;
        let (size, miss) = (change.square(), (change - self.rate * min(dt, 1.0)).square());
        let agreement = if miss < size { clamp(2.0 - 2.0 * miss / size, 0.0, 1.0) } else { 0.0 };
        let smooth = min(agreement, self.agreement);
        *self = Self { value, rate: if dt > 1e-5 { change * (1.0 / dt) } else { L::ZERO }, agreement };
        change * (1.0 - smooth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sudden(values: [f32; 6]) -> [f32; 6] {
        let mut trend = Trend::at(0.0);
        values.map(|value| trend.sudden_change(value, 0.5))
    }

    #[test]
    fn a_ramp_is_smooth_from_its_third_step() {
        assert_eq!(sudden([1.0, 2.0, 3.0, 4.0, 5.0, 6.0]), [1.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    }

    #[test]
    fn boarding_is_sudden_in_one_step_in_two_and_when_the_contact_flickers() {
        assert_eq!(sudden([0.0, 4.0, 4.0, 4.0, 0.0, 0.0]), [0.0, 4.0, 0.0, 0.0, -4.0, 0.0]);
        assert_eq!(sudden([0.0, 2.0, 4.0, 4.0, 4.0, 4.0]), [0.0, 2.0, 2.0, 0.0, 0.0, 0.0]);
        assert_eq!(sudden([4.0, 0.0, 4.0, 0.0, 4.0, 0.0]), [4.0, -4.0, 4.0, -4.0, 4.0, -4.0]);
    }
}
