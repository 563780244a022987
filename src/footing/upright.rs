//! Axes that follow an up by the least rotation, and so have no pole of their own.

use core::f32::consts::PI;

use glam::{Quat, Vec3};

use crate::codec::persist;
use crate::math::{atan2, direction, length, max, min, quat, relaxed, shortened};
use crate::spring::Response;

/// The angular frequency with which up is followed, in 1/s.
const RATE: f32 = 10.0;
/// The fastest that a sudden change is made up for, in radians a second.
const TOP_SPEED: f32 = 3.5;
/// Up is turning, and has not leapt, if it is within this angle and this speed of standing still or of going on as it did.
const STEADY: [f32; 2] = [0.04, 5.0];
/// The time constant of its estimated turning, in seconds.
const SMOOTHING: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Upright {
    /// A quaternion, or zero before the first step.
    rotation: [f32; 4],
    velocity: Vec3,
    /// The last up that was given, and how fast that is turning.
    pub goal: Vec3,
    goal_velocity: Vec3,
    /// The same over the last step alone, even if that was a leap.
    last_velocity: Vec3,
}

persist! { Upright { rotation, velocity, goal, goal_velocity, last_velocity } }

/// However short or long it is.
pub(super) fn unit(up: Vec3) -> Option<Vec3> {
    let size = max(max(up.x.abs(), up.y.abs()), up.z.abs());
    if size > 1e-30 { direction(up * (1.0 / size)) } else { None }
}

/// The least turn between two unit vectors. Between opposite ones it is about `ahead`, as nearly as may be.
fn least_turn(from: Vec3, to: Vec3, ahead: Vec3) -> Vec3 {
    let (across, along) = (from.cross(to), from.dot(to));
    let sine = length(across);
    if along < 0.0 && sine < 0.02 {
        let axis = [ahead, Vec3::Z, Vec3::X]
            .into_iter()
            .find_map(|axis| direction((axis - from * axis.dot(from)) * 1e-3));
        return axis.unwrap_or(Vec3::X) * PI;
    }
    if sine < 1e-4 { across } else { across * (atan2(sine, along) / sine) }
}

impl Upright {
    pub const UNSET: Self = Self {
        rotation: [0.0; 4],
        velocity: Vec3::ZERO,
        goal: Vec3::ZERO,
        goal_velocity: Vec3::ZERO,
        last_velocity: Vec3::ZERO,
    };

    pub fn at(up: Vec3) -> Self {
        let rough = quat::from_vector(least_turn(Vec3::Y, up, Vec3::Z));
        let rotation = quat::turned(rough, least_turn(quat::rotate(rough, Vec3::Y), up, Vec3::Z));
        Self { rotation: quat::normalize(rotation).to_array(), goal: up, ..Self::UNSET }
    }

    pub fn is_set(&self) -> bool {
        self.rotation != [0.0; 4]
    }

    /// `None` while the axes are the world's.
    pub fn rotation(&self) -> Option<Quat> {
        let [x, y, z, _] = self.rotation;
        ([x, y, z] != [0.0; 3]).then(|| Quat::from_array(self.rotation))
    }

    pub fn is_level(&self) -> bool {
        !self.is_set() || (self.rotation().is_none() && self.goal == Vec3::Y && self.velocity == Vec3::ZERO)
    }

    /// Also turns by `spun` about up. Without a `goal` it keeps the last.
    pub fn follow(&mut self, goal: Option<Vec3>, spun: f32, ahead: Vec3, dt: f32) {
        let (goal, rotation) = (goal.unwrap_or(self.goal), Quat::from_array(self.rotation));
        if goal == Vec3::Y && spun == 0.0 && self.is_level() {
            return;
        }
        let (shown, moved) = (quat::rotate(rotation, Vec3::Y), least_turn(self.goal, goal, ahead));
        let surprise = min(length(moved), length(moved - self.last_velocity * dt));
        let is_steady = surprise < STEADY[0] + STEADY[1] * dt && dt > 1e-5;
        self.last_velocity = shortened(moved * (1.0 / dt), 1e3);
        let (travel, start) = if is_steady { (moved, self.goal) } else { (Vec3::ZERO, goal) };
        self.goal_velocity = relaxed(self.goal_velocity, travel * (1.0 / dt), SMOOTHING, dt);
        let error = -shortened(least_turn(shown, start, ahead), TOP_SPEED * (2.0 / RATE + 0.5 * dt));
        let (next, velocity) =
            Response::critical(RATE, dt).chase(error, self.velocity, travel, self.goal_velocity);
        let across = |turn: Vec3| turn - shown * turn.dot(shown);
        let turned = quat::turned(quat::turned(rotation, shown * spun), across(next - error + travel));
        (self.rotation, self.velocity, self.goal) =
            (quat::normalize(turned).to_array(), across(velocity), goal);
    }
}
