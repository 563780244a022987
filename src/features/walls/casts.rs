//! A step's sphere casts, whose answers are not trusted.

use glam::Vec3;

use crate::math::{clamp, length};
use crate::playback::Host;

pub(super) const MOST_CASTS: u8 = 8;

/// The balls that are cast, as multiples of the radius that stays clear. Each leaves room for the next, since a
/// cast that starts touching a wall tells nothing.
pub(super) mod ball {
    pub const AHEAD: f32 = 1.75;
    pub const NOW: f32 = 1.4;
    pub const CLEAR: f32 = 1.25;
    pub const MOVE: f32 = 1.1;
    pub const SQUEEZE: f32 = 1.0;
    pub const FAR: f32 = 0.6;
    pub const SIGHT: f32 = 0.1;
}

pub(super) struct Casts<'h> {
    host: &'h mut dyn Host,
    radius: f32,
    pub left: u8,
    /// An answer was not a number.
    pub has_failed: bool,
}

impl<'h> Casts<'h> {
    pub fn new(host: &'h mut dyn Host, radius: f32, left: u8) -> Self {
        Self { host, radius, left, has_failed: false }
    }

    /// The share of `way` that a ball gets along, unless that is all of it.
    #[inline]
    pub fn hit(&mut self, from: Vec3, way: Vec3, ball: f32) -> Option<f32> {
        if self.left == 0 || way.length_squared() < 1e-12 {
            return None;
        }
        self.left -= 1;
        let distance = self.host.sphere_cast(from, from + way, self.radius * ball)?;
        self.has_failed |= distance.is_nan();
        let share = distance / length(way);
        (share < 1.0).then(|| clamp(share, 0.0, 1.0))
    }

    #[inline]
    pub fn is_clear(&mut self, from: Vec3, way: Vec3, ball: f32) -> bool {
        self.hit(from, way, ball).is_none()
    }

    /// As `hit`, from the head, which may be touching a wall or inside one. That is no reason to move.
    #[inline]
    pub fn hit_from_head(&mut self, head: Vec3, way: Vec3, ball: f32) -> Option<f32> {
        self.hit(head, way, ball).filter(|share| *share > 0.0)
    }
}
