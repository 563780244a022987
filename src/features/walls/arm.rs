//! The arm from the head to the camera, and the ways in which it can bend.

use glam::{Vec2, Vec3};

use crate::limits::MIN_SIZE;
use crate::math::{atan2, direction, max, min, sin_cos, sqrt, wrap};
use crate::pipeline::View;

/// A shoulder offset is kept whole down to an arm of this many times its size.
const SHOULDER_KNEE: f32 = 3.5;

/// The arm as the rig wants it, in level axes that turn with the camera.
pub(super) struct Arm {
    pub pivot: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    pub back: Vec3,
    pub length: f32,
    /// The sine and cosine of its elevation.
    pub rise: f32,
    pub run: f32,
    /// To the right: what shrinks with the arm, for each unit of its length, and what is to survive a pull.
    slant: f32,
    pub shoulder: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Bend {
    pub length: f32,
    /// The yaw about up, and the change of elevation.
    pub turn: Vec2,
    pub lift: f32,
    /// The share of the shoulder offset that is given up.
    pub tuck: f32,
}

#[inline]
fn sine_and_cosine(angle: f32) -> (f32, f32) {
    if angle == 0.0 { (0.0, 1.0) } else { sin_cos(wrap(angle)) }
}

impl Arm {
    #[inline]
    pub fn of(view: &View, pivot: Vec3, up: Vec3) -> Self {
        let level = |axis: Vec3| direction(axis - up * axis.dot(up));
        let right = level(view.pose.outward(Vec3::X))
            .or_else(|| level(view.pose.outward(Vec3::Y)))
            .unwrap_or(Vec3::X);
        let (back, way) = (right.cross(up), view.pose.position - pivot);
        let (y, z, shoulder) = (way.dot(up), way.dot(back), (view.pose.position - view.focus).dot(right));
        let length = max(sqrt(y * y + z * z), MIN_SIZE);
        let [rise, run, slant] = [y, z, way.dot(right) - shoulder].map(|part| part * (1.0 / length));
        Self { pivot, right, up, back, length, rise, run, slant, shoulder }
    }

    /// The sine and cosine of its elevation after a change.
    #[inline]
    pub fn pitched(&self, pitch: f32) -> (f32, f32) {
        let (sine, cosine) = sine_and_cosine(pitch);
        (self.rise * cosine + self.run * sine, self.run * cosine - self.rise * sine)
    }

    #[inline]
    pub fn aside(&self, bend: &Bend) -> f32 {
        let knee = max(min(self.length, SHOULDER_KNEE * self.shoulder.abs()), MIN_SIZE);
        let share = if bend.length < knee { bend.length / knee } else { 1.0 };
        self.slant * bend.length + self.shoulder * share * (2.0 - share) * (1.0 - bend.tuck)
    }

    /// From the pivot to the camera.
    #[inline]
    pub fn way(&self, bend: &Bend) -> Vec3 {
        let ((rise, run), (sine, cosine)) = (self.pitched(bend.turn.y), sine_and_cosine(bend.turn.x));
        let (x, y, z) = (self.aside(bend), rise * bend.length + bend.lift, run * bend.length);
        self.right * (x * cosine + z * sine) + self.up * y + self.back * (z * cosine - x * sine)
    }

    /// The bend nearest to `like` that takes the camera along `way`. It gives up the shoulder offset sooner than turn,
    /// which would spoil the player's aim.
    pub fn bend_for(&self, way: Vec3, like: &Bend) -> Bend {
        let (x, y, z) = (way.dot(self.right), way.dot(self.up) - like.lift, way.dot(self.back));
        let (mut bend, mut aside, mut out) = (*like, 0.0, 0.0);
        if self.shoulder.abs() > 0.01 * self.length {
            let (sine, cosine) = sine_and_cosine(like.turn.x);
            let (beside, behind) = (x * cosine - z * sine, z * cosine + x * sine);
            let unturned = Bend { length: max(sqrt(y * y + behind * behind), MIN_SIZE), ..*like };
            let [whole, none] = [0.0, 1.0].map(|tuck| self.aside(&Bend { tuck, ..unturned }));
            if whole != none {
                bend.tuck = max(min((whole - beside) / (whole - none), 1.0), like.tuck);
            }
        }
        // The offset to the side depends on the length, but little.
        for _ in 0..3 {
            aside = self.aside(&bend);
            out = sqrt(max(x * x + z * z - aside * aside, 0.0));
            bend.length = max(sqrt(y * y + out * out), MIN_SIZE);
        }
        let yaw = atan2(x, z) - atan2(aside, out);
        let pitch = atan2(y, out) - atan2(self.rise, self.run);
        Bend { turn: like.turn + (Vec2::new(yaw, pitch) - like.turn).map(wrap), ..bend }
    }

    /// The yaw and pitch by which the camera has to turn, to keep the head in its place.
    #[inline]
    pub fn turn_to_look(&self, bend: &Bend) -> Vec2 {
        if bend.lift == 0.0 {
            return bend.turn;
        }
        let (rise, run) = self.pitched(bend.turn.y);
        bend.turn + Vec2::Y * atan2(bend.lift * run, bend.length + bend.lift * rise)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lifted_camera_pitches_to_go_on_facing_the_pivot() {
        let (pivot, right, up, back) = (Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z);
        let arm = Arm { pivot, right, up, back, length: 5.0, rise: 0.6, run: 0.8, slant: 0.0, shoulder: 0.0 };
        let bend = Bend { length: 2.0, turn: Vec2::new(0.0, -0.3), lift: 0.7, tuck: 0.0 };
        let way = arm.way(&bend);
        let pitch = libm::atan2f(way.y, way.z) - libm::atan2f(0.6, 0.8);
        assert!((arm.turn_to_look(&bend).y - pitch).abs() < 1e-4);
    }
}
