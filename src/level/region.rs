//! Boxes in the world's axes.

use glam::Vec3;

use crate::error::{Checked, require};
use crate::limits::MAX_LENGTH;
use crate::math::{lane, max, min};
use crate::noise::scramble;

/// A box in the world's axes, faces included. Any side may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub(crate) min: Vec3,
    pub(crate) max: Vec3,
}

impl Region {
    /// All of space, to narrow with [`with_x`](Self::with_x) and the like.
    pub const EVERYWHERE: Self = Self { min: Vec3::NEG_INFINITY, max: Vec3::INFINITY };

    /// From its lowest and highest corners, in world units.
    pub const fn new(min: [f32; 3], max: [f32; 3]) -> Self {
        Self { min: Vec3::from_array(min), max: Vec3::from_array(max) }
    }

    /// Its extent along X, low then high, in world units.
    #[must_use]
    pub const fn with_x(mut self, [low, high]: [f32; 2]) -> Self {
        (self.min.x, self.max.x) = (low, high);
        self
    }

    /// Its extent along Y, low then high, in world units.
    #[must_use]
    pub const fn with_y(mut self, [low, high]: [f32; 2]) -> Self {
        (self.min.y, self.max.y) = (low, high);
        self
    }

    /// Its extent along Z, low then high, in world units.
    #[must_use]
    pub const fn with_z(mut self, [low, high]: [f32; 2]) -> Self {
        (self.min.z, self.max.z) = (low, high);
        self
    }

    /// Its lowest corner, in world units.
    pub const fn min(&self) -> Vec3 {
        self.min
    }

    /// Its highest corner, in world units.
    pub const fn max(&self) -> Vec3 {
        self.max
    }

    pub(crate) const fn check(&self) -> Checked {
        const ORDERED: &str = "must run from low to high, each end infinite or within 1e9 of 0";
        const fn is_span(low: f32, high: f32) -> bool {
            low <= high
                && (low == f32::NEG_INFINITY || low.abs() <= MAX_LENGTH)
                && (high == f32::INFINITY || high.abs() <= MAX_LENGTH)
        }
        require!(is_span(self.min.x, self.max.x), "x", ORDERED);
        require!(is_span(self.min.y, self.max.y), "y", ORDERED);
        require!(is_span(self.min.z, self.max.z), "z", ORDERED);
        Ok(())
    }

    /// Stirs it into a hash.
    pub(crate) const fn hashed(&self, mut hash: u32) -> u32 {
        let mut sides: &[f32] = &[self.min.x, self.min.y, self.min.z, self.max.x, self.max.y, self.max.z];
        while let [side, rest @ ..] = sides {
            (hash, sides) = (scramble(hash ^ side.to_bits()), rest);
        }
        hash
    }

    pub(crate) fn around(centre: Vec3, half: Vec3) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub(crate) fn between(one: Vec3, other: Vec3) -> Self {
        Self { min: one, max: one }.union(&Self { min: other, max: other })
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) const fn union(&self, other: &Self) -> Self {
        let (a, b) = (self, other);
        Self {
            min: Vec3::new(min(a.min.x, b.min.x), min(a.min.y, b.min.y), min(a.min.z, b.min.z)),
            max: Vec3::new(max(a.max.x, b.max.x), max(a.max.y, b.max.y), max(a.max.z, b.max.z)),
        }
    }

    pub(crate) fn grown(&self, margin: Vec3) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn moved(&self, offset: Vec3) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Grown by more than it can have lost to rounding in being moved by `offset`.
    pub(crate) fn padded(&self, offset: Vec3) -> Self {
        let margin = |corner: Vec3| (corner.abs() + offset.abs()) * 3e-7;
        Self { min: self.min - margin(self.min), max: self.max + margin(self.max) }
    }

    /// Most boxes that miss each other do so along X, so the axes are tried in turn.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub(crate) const fn encloses(&self, inner: &Self) -> bool {
        self.min.x <= inner.min.x
            && self.max.x >= inner.max.x
            && self.min.y <= inner.min.y
            && self.max.y >= inner.max.y
            && self.min.z <= inner.min.z
            && self.max.z >= inner.max.z
    }

    #[inline(always)]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.encloses(&Self { min: other.max, max: other.min })
    }

    #[inline]
    pub(crate) fn contains(&self, point: Vec3) -> bool {
        self.touches(&Self { min: point, max: point })
    }

    /// The shares of a straight path at which it enters and leaves. Which of them happen is
    /// decided by the path's ends alone, so that rounding can never lose or repeat a crossing.
    pub(crate) fn crossings(&self, from: Vec3, to: Vec3) -> (Option<f32>, Option<f32>) {
        let (was_inside, is_inside) = (self.contains(from), self.contains(to));
        if was_inside && is_inside {
            return (None, None);
        }
        let (mut enter, mut leave) = (0.0, 1.0);
        for axis in 0..3 {
            let (start, end, low, high) =
                (lane(&from, axis), lane(&to, axis), lane(&self.min, axis), lane(&self.max, axis));
            if max(start, end) < low || min(start, end) > high {
                return (None, None);
            }
            if start != end {
                let (a, b) = ((low - start) / (end - start), (high - start) / (end - start));
                (enter, leave) = (max(min(a, b), enter), min(max(a, b), leave));
            }
        }
        if enter > leave && !was_inside && !is_inside {
            return (None, None);
        }
        ((!was_inside).then_some(min(enter, 1.0)), (!is_inside).then_some(max(leave, 0.0)))
    }
}
