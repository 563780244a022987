//! Turning the picture after the arm.

use glam::{Quat, Vec2, Vec3};

use super::step::Step;
use crate::math::{Decay, Lanes, atan2, max, quat};
use crate::pose::Pose;
use crate::spring::Residual;

/// How fast the picture follows the arm, in 1/s. It doubles where the head is half way to the screen's edge.
const RATE: f32 = 6.0;
/// The farthest that the head is let stray from the middle, in screens.
const ROOM: f32 = 0.46;

impl Step<'_, '_> {
    pub fn look(&mut self, position: Vec3, is_cut: bool) -> Quat {
        let (goal, before) = (self.arm.turn_to_look(&self.bend()), self.state.look.offset);
        if goal == Vec2::ZERO && before == Vec2::ZERO && self.arm.shoulder.abs() < self.walls.radius {
            self.state.look = Residual::NONE;
            return self.seen.wanted.pose.rotation;
        }
        let slopes = self.seen.wanted.lens.view_size(self.arm.length) / self.arm.length;
        let (lag, dt) = ((before - goal).map(crate::math::wrap), self.dt);
        let strain = lag / (0.25 * slopes);
        let left =
            (strain * strain + 1.0).map(|rate| if is_cut { 0.0 } else { Decay::over(RATE * rate * dt).left });
        let mut look = goal + Vec2::flush(lag * left, Vec2::ZERO).0;

        // The last resort, unless the rig itself looks elsewhere.
        let mut rotation = self.turned(look);
        if self.stray(&self.seen.wanted.pose, slopes * 0.5) == Vec2::ZERO {
            for _ in 0..3 {
                let stray = self.stray(&Pose { position, rotation }, slopes * ROOM);
                if stray == Vec2::ZERO {
                    break;
                }
                look -= stray;
                rotation = self.turned(look);
            }
        }
        let velocity =
            if is_cut || dt < 1e-5 { Vec2::ZERO } else { (look - before).map(crate::math::wrap) / dt };
        self.state.look = Residual { offset: look, velocity };
        rotation
    }

    fn turned(&self, look: Vec2) -> Quat {
        let pitched = quat::turned(self.seen.wanted.pose.rotation, self.arm.right * -look.y);
        quat::normalize(quat::turned(pitched, self.arm.up * look.x))
    }

    /// The angles, right and up, by which the head is beyond these slopes.
    fn stray(&self, pose: &Pose, slopes: Vec2) -> Vec2 {
        let local = pose.local(self.head);
        let beyond = |across: f32, slope: f32| {
            if across.abs() <= -local.z * slope {
                return 0.0;
            }
            max(atan2(across.abs(), -local.z) - atan2(slope, 1.0), 0.0).copysign(across)
        };
        Vec2::new(beyond(local.x, slopes.x), beyond(local.y, slopes.y))
    }
}
