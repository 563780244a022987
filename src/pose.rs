//! Where a camera is and which way it looks.

use glam::{Quat, Vec3};

use crate::codec::persist;
use crate::error::{Checked, require};
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::{Lanes, quat, same};

/// Where a camera is and which way it looks: along its own −Z, with its own +Y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub(crate) position: Vec3,
    pub(crate) rotation: Quat,
}

persist! { Pose { position, rotation } }

impl Pose {
    pub(crate) const BLANK: Self = Self { position: Vec3::ZERO, rotation: Quat::from_array([0.0; 4]) };

    /// From a position in world units and a unit quaternion.
    pub fn new(position: impl Into<Vec3>, rotation: impl Into<Quat>) -> Self {
        Self { position: position.into(), rotation: rotation.into() }
    }

    /// The same from plain numbers, with the quaternion as `[x, y, z, w]`.
    pub const fn from_arrays(position: [f32; 3], rotation: [f32; 4]) -> Self {
        Self { position: Vec3::from_array(position), rotation: Quat::from_array(rotation) }
    }

    /// The position, in world units.
    #[inline]
    pub const fn position(&self) -> Vec3 {
        self.position
    }

    /// The rotation from the camera's axes to the world's.
    #[inline]
    pub const fn rotation(&self) -> Quat {
        self.rotation
    }

    pub(crate) fn check(&self) -> Checked {
        require!(Input: self.position.within(MAX_LENGTH), "position", COORDINATE);
        require!(Input: quat::is_unit(self.rotation), "rotation", quat::UNIT);
        Ok(())
    }

    /// Unlike `==`, which NaN fails, the compiler knows this to hold for a pose and its copy.
    #[inline(always)]
    pub(crate) fn has_bits_of(&self, other: &Self) -> bool {
        let (a, b, p, q) = (self.position, other.position, self.rotation, other.rotation);
        same(a.x, b.x)
            && same(a.y, b.y)
            && same(a.z, b.z)
            && same(p.x, q.x)
            && same(p.y, q.y)
            && same(p.z, q.z)
            && same(p.w, q.w)
    }

    /// A world point in the camera's axes.
    pub(crate) fn local(&self, point: Vec3) -> Vec3 {
        quat::rotate(quat::inverse(self.rotation), point - self.position)
    }

    /// A vector in the camera's axes, in the world's.
    pub(crate) fn outward(&self, vector: Vec3) -> Vec3 {
        quat::rotate(self.rotation, vector)
    }

    pub(crate) fn turned_about(&self, pivot: Vec3, turn: Quat) -> Self {
        Self {
            position: pivot + quat::rotate(turn, self.position - pivot),
            rotation: quat::normalize(quat::product(turn, self.rotation)),
        }
    }
}
