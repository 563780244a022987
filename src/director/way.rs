//! The way back of a blend that has turned round.

use crate::codec::persist;
use crate::math::{max, min, sqrt};
use crate::spring::Residual;

/// The fewest seconds in which a longer blend turns back.
pub(super) const QUICKEST_RETURN: f32 = 0.25;

/// The share of the way between two cameras that is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Way {
    share: Residual,
    /// What is added while a speed in the wrong direction is shed, and the seconds left for that.
    swerve: Residual,
    swerve_left: f32,
}

persist! { Way { share, swerve, swerve_left } }

impl Way {
    pub const NONE: Self = Self { share: Residual::NONE, swerve: Residual::NONE, swerve_left: 0.0 };

    /// Also gives its seconds: those in which it has the acceleration of a `whole` blend. It passes
    /// neither camera.
    pub fn plan(start @ Residual { offset, velocity }: Residual, whole: f32) -> (Self, f32) {
        let (way, room) = (max(offset, 0.0), max(1.0 - offset, 0.0));
        let seconds = max(whole * sqrt(way), min(whole, QUICKEST_RETURN));
        if velocity <= 0.0 {
            let seconds = if -velocity * seconds > 3.0 * way { 3.0 * way / -velocity } else { seconds };
            return (Self { share: start, ..Self::NONE }, seconds);
        }
        // A cubic that sets off at speed v for T seconds strays by 4vT/27.
        let swerve_left = min(6.75 * room / velocity, seconds);
        let (share, swerve) = (Residual { offset, velocity: 0.0 }, Residual { offset: 0.0, velocity });
        (Self { share, swerve, swerve_left }, seconds)
    }

    pub fn finish(&mut self, left: f32, dt: f32) {
        self.share.finish(left, dt);
        self.swerve.finish(self.swerve_left, dt);
        self.swerve_left = max(self.swerve_left - dt, 0.0);
    }

    pub fn left(&self) -> Residual {
        let mut sum = self.share;
        sum.add(self.swerve);
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_round_anywhere_in_a_smoothstep_passes_neither_camera_and_is_never_rushed() {
        for (t, sign) in (1..100).flat_map(|percent| [1.0, -1.0].map(|sign| (percent as f32 / 100.0, sign))) {
            let start = Residual { offset: t * t * (3.0 - 2.0 * t), velocity: sign * 6.0 * t * (1.0 - t) };
            let (mut way, seconds) = Way::plan(start, 1.0);
            assert_eq!(way.left(), start);
            for step in 0..100 {
                let (before, dt) = (way.left(), seconds / 100.0);
                way.finish(seconds - dt * step as f32, dt);
                assert!((-1e-5..=1.0 + 1e-5).contains(&way.left().offset), "{t} {sign}: {way:?}");
                // The share reaches 6, as the blend does, and the swerve 24 / √3.
                assert!((way.left().velocity - before.velocity).abs() < 20.0 * dt, "{t} {sign}: {way:?}");
            }
        }
    }
}
