//! Looking along a direction that may pass the vertical.

use glam::{Quat, Vec2, Vec3};

use crate::codec::persist;
use crate::math::{atan2, clamp, length, max, quat, smoothstep, sqrt};
use crate::spring::Residual;

/// The sines of the angles from the vertical at which the horizon starts to be let go, as an orbit's
/// is by default, and at which it is let go wholly.
const BAND: [f32; 2] = [0.31, 0.1];
/// The angular frequency with which the horizon comes level again, in 1/s.
const RATE: f32 = 5.0;

/// A level horizon has to spin ever faster near the vertical. There the picture is carried along
/// without spinning, and the roll that this leaves is spread over the next second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Horizon {
    /// The level part, X and Z, of the last unit direction. Zero before the first.
    flat: Vec2,
    roll: Residual,
}

persist! { Horizon { flat, roll } }

impl Horizon {
    pub const LEVEL: Self = Self { flat: Vec2::ZERO, roll: Residual::NONE };

    /// Without a direction `previous` is kept.
    pub fn look(&mut self, direction: Vec3, previous: Quat, dt: f32) -> Quat {
        if direction.length_squared() < 1e-12 {
            return previous;
        }
        let level = quat::look_along(direction, self.rolled(previous, -1.0));
        let unit = direction / length(direction);
        let mut flat = Vec2::new(unit.x, unit.z);
        if flat.length_squared() < 1e-10 {
            let right = quat::rotate(level, Vec3::X);
            flat = Vec2::new(right.z, -right.x) * 1e-6;
        }
        let (last, way) = (self.flat, flat - self.flat);
        let nearest = last + way * clamp(-last.dot(way) / max(way.length_squared(), 1e-20), 0.0, 1.0);
        if last != Vec2::ZERO && nearest.length_squared() < BAND[0] * BAND[0] {
            // In parts, because a long step may cross the whole band.
            for part in [0.0, 0.25, 0.5, 0.75] {
                self.roll.settle(RATE, 0.125 * dt);
                let let_go = spin_let_go(last + way * part, last + way * (part + 0.25));
                self.roll.offset += if unit.y < 0.0 { -let_go } else { let_go };
                self.roll.settle(RATE, 0.125 * dt);
            }
        } else {
            self.roll.settle(RATE, dt);
        }
        self.flat = flat;
        quat::nearer_to(self.rolled(level, 1.0), previous)
    }

    fn rolled(&self, rotation: Quat, way: f32) -> Quat {
        match self.roll.offset {
            0.0 => rotation,
            roll => quat::product(rotation, quat::from_vector(Vec3::Z * (way * roll))),
        }
    }
}

/// As much of the yaw between two level parts of a direction as the picture does not follow.
fn spin_let_go(from: Vec2, to: Vec2) -> f32 {
    let share = clamp((BAND[0] - sqrt(((from + to) * 0.5).length_squared())) / (BAND[0] - BAND[1]), 0.0, 1.0);
    smoothstep(share) * atan2(to.perp_dot(from), to.dot(from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_step_past_the_vertical_rolls_the_picture_as_four_short_ones_do() {
        let roll = |steps: u8| {
            let (mut horizon, mut rotation) = (Horizon::LEVEL, Quat::IDENTITY);
            for step in 0..=steps {
                let across = BAND[0] * (f32::from(step) / f32::from(steps) - 0.5);
                rotation = horizon.look(Vec3::new(across, -1.0, 0.2 * BAND[0]), rotation, 0.0);
            }
            horizon.roll.offset
        };
        assert!(roll(4).abs() > 1.0 && (roll(1) - roll(4)).abs() < 0.05, "{} {}", roll(1), roll(4));
    }
}
