//! Braking for a limit, so that it is never hit.

use crate::math::{Decay, clamp, max, sqrt};

/// How fast, in 1/s, speed is shed by something that comes upon a limit too fast: at the least, and
/// when hardly any gap is left.
const URGENCY: [f32; 2] = [40.0, 400.0];

/// What a limit allows at the end of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Brake {
    /// The least gap.
    pub gap: f32,
    /// The most speed at which it may be closing.
    pub closing: f32,
}

impl Brake {
    /// From the gap and its closing speed at the step's start. It may close no faster than `rate`
    /// times itself. Whatever is within that law is left alone, so holding to it changes the velocity
    /// smoothly; and a speed that is already beyond it is shed over a moment, not at once.
    pub fn easing(gap: f32, closing: f32, rate: f32, dt: f32) -> Self {
        Self::shedding(gap, closing, rate, URGENCY[1], dt)
    }

    fn shedding(gap: f32, closing: f32, rate: f32, most_urgency: f32, dt: f32) -> Self {
        let gap = max(gap, 0.0);
        let (lawful, excess) = (gap * Decay::over(rate * dt).left, closing - rate * gap);
        if excess <= 0.0 {
            return Self { gap: lawful, closing: rate * lawful };
        }
        let shed = Decay::over(clamp(2.0 * excess / max(gap, 1e-12), URGENCY[0], most_urgency) * dt);
        let gap = max(lawful - excess * dt * shed.mean, 0.0);
        Self { gap, closing: rate * gap + excess * shed.left }
    }

    /// For what has to arrive in a finite time: it must be able to stop at this deceleration.
    pub fn stopping(gap: f32, deceleration: f32, dt: f32) -> Self {
        let closing = max(sqrt(2.0 * deceleration * max(gap, 0.0)) - deceleration * dt, 0.0);
        Self { gap: closing * closing / max(2.0 * deceleration, 1e-30), closing }
    }

    /// The speed to take off something that has closed a gap from `before` to `now` in a step, and
    /// has itself gained `gained` towards the limit meanwhile. Unless the limit `is_firm`, it may be passed.
    pub fn excess([before, now]: [f32; 2], gained: f32, (rate, is_firm): (f32, bool), dt: f32) -> f32 {
        let mean = (before - now) / dt;
        let urgency = URGENCY[usize::from(is_firm)];
        max(mean + 0.5 * gained - Self::shedding(before, mean - 0.5 * gained, rate, urgency, dt).closing, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lawful_gap_shrinks_exponentially() {
        let Brake { gap, closing } = Brake::easing(2.0, 20.0, 10.0, 0.1);
        assert!((gap - 2.0 / core::f32::consts::E).abs() < 1e-5 && (closing - 10.0 * gap).abs() < 1e-5);
    }

    #[test]
    fn too_much_speed_is_shed_gradually_and_in_time() {
        let mut state = Brake { gap: 0.5, closing: 20.0 };
        for _ in 0..1000 {
            let next = Brake::easing(state.gap, state.closing, 10.0, 1e-3);
            assert!(next.gap > 0.0 && state.closing - next.closing < 1.5, "{state:?} {next:?}");
            state = next;
        }
    }

    #[test]
    fn an_excess_of_speed_fades_at_the_rate_that_spends_half_the_gap() {
        // 50 m/s too much, fading at 100/s, covers 0.5 m.
        let Brake { gap, closing } = Brake::easing(1.0, 60.0, 10.0, 0.01);
        assert!((closing - 10.0 * gap - 50.0 / core::f32::consts::E).abs() < 1e-3);
    }

    #[test]
    fn stopping_is_a_constant_deceleration() {
        assert_eq!(Brake::stopping(8.0, 4.0, 1.0), Brake { gap: 2.0, closing: 4.0 });
        assert_eq!(Brake::stopping(8.0, 4.0, 2.5), Brake { gap: 0.0, closing: 0.0 });
    }
}
