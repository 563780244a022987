//! Turning the picture after the arm.

use glam::{Quat, Vec2, Vec3};

use super::step::Step;
use crate::math::{Decay, Lanes, atan2, direction, length, max, quat, saturated, shortened, sin_cos, wrap};
use crate::pose::Pose;
use crate::spring::Residual;

/// How fast the picture follows the arm, in 1/s. It doubles where the head is half way to the screen's edge.
const RATE: f32 = 6.0;
/// The fastest that it does, in radians a second.
const TOP_SPEED: f32 = 2.8;
/// How far the head may stray from the middle freely, and at all, as the arctangent of so many screens.
const FREE: f32 = 0.33;
const ROOM: f32 = 0.45;

impl Step<'_, '_> {
    pub fn look(&mut self, position: Vec3, is_cut: bool) -> Quat {
        let (goal, before) = (self.arm.turn_to_look(&self.bend()), self.state.look.offset);
        if goal == Vec2::ZERO
            && before == Vec2::ZERO
            && self.arm.shoulder.abs() < self.walls.radius
            && self.state.slip.is_none()
        {
            self.state.look = Residual::NONE;
            return self.seen.wanted.pose.rotation;
        }
        let slopes = self.seen.wanted.lens.view_size(self.arm.length) / self.arm.length;
        let (lag, dt) = ((before - goal).map(wrap), self.dt);
        let strain = lag / (0.25 * slopes);
        let left =
            (strain * strain + 1.0).map(|rate| if is_cut { 0.0 } else { Decay::over(RATE * rate * dt).left });
        let caught_up =
            shortened((lag - lag * left).extend(0.0), if is_cut { f32::MAX } else { TOP_SPEED * dt });
        let look = goal + Vec2::flush(lag - caught_up.truncate(), Vec2::ZERO).0;
        let velocity = if is_cut || dt < 1e-5 { Vec2::ZERO } else { (look - before).map(wrap) / dt };
        self.state.look = Residual { offset: look, velocity };

        // The last resort, as far as the rig itself shows the head. It is about the camera's own axes, which still
        // work straight above the head.
        let (pose, wanted) = (Pose { position, rotation: self.turned(look) }, self.seen.wanted.pose);
        let (local, own) = (pose.local(self.head), wanted.local(self.head));
        let [edge, own_edge] = [local, own].map(|local| {
            let beyond = local.truncate().abs() / slopes;
            atan2(max(beyond.x, beyond.y), -local.z)
        });
        let allowed = saturated(edge, max(FREE, own_edge), max(ROOM, own_edge + 0.02));
        if allowed == edge {
            return pose.rotation;
        }
        let (sine, cosine) = sin_cos(allowed);
        let beyond = local.truncate().abs() / slopes;
        let shown = (local.truncate() * (sine / max(max(beyond.x, beyond.y), 1e-12))).extend(-cosine);
        let across = shown.cross(local);
        let turn = direction(across * 1e3).unwrap_or(Vec3::X) * atan2(length(across), shown.dot(local));
        quat::normalize(quat::product(pose.rotation, quat::from_vector(turn)))
    }

    fn turned(&self, look: Vec2) -> Quat {
        let pitched = quat::turned(self.seen.wanted.pose.rotation, self.arm.right * -look.y);
        quat::normalize(quat::turned(pitched, self.arm.up * look.x))
    }
}
