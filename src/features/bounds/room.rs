//! A room's shape, where it stands in the level.

use glam::Vec2;

use super::area::Area;
use crate::axis::Plane;
use crate::level::{ChunkId, Outline, Region, Room, RoomId};
use crate::math::clamp;
use crate::noise::scramble;

#[derive(Clone, Copy)]
pub(super) struct Shape<'r> {
    pub id: RoomId,
    pub room: &'r Room<'r>,
    pub origin: Vec2,
}

impl Shape<'_> {
    /// Each side's two ends, relative to `origin`.
    pub fn sides(&self, origin: Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
        let (corners, origin) = (self.room.corners(), origin - self.origin);
        let ends = corners.last().into_iter().chain(corners).zip(corners);
        ends.map(move |(&from, &to)| (Vec2::from(from) - origin, Vec2::from(to) - origin))
    }

    pub fn extent(&self) -> Area {
        let own = self.room.extent();
        Area { low: own.min.truncate(), high: own.max.truncate() }.moved(self.origin)
    }

    /// The box around it, less a rim in which its neighbours may touch it.
    pub fn inside(&self, plane: Plane) -> Region {
        let extent = self.extent();
        let Area { low, high } = Area::around(extent.centre(), extent.half() * 0.999);
        let (strip, along) = (Region::EVERYWHERE.with_x([low.x, high.x]), [low.y, high.y]);
        if plane == Plane::Xy { strip.with_y(along) } else { strip.with_z(along) }
    }

    pub fn as_rectangle(&self) -> Option<Area> {
        let Outline::Rectangle([low, _, high, _]) = self.room.outline else { return None };
        Some(Area { low: low.into(), high: high.into() }.moved(self.origin))
    }

    /// Its sides count as inside, as a zone's faces do.
    pub fn contains(&self, point: Vec2) -> bool {
        if let Some(area) = self.as_rectangle() {
            return area.nearest(point) == point;
        }
        let mut is_inside = false;
        for (from, to) in self.sides(point) {
            if from.y * to.y > 0.0 {
                continue;
            }
            let turn = from.perp_dot(to);
            if turn == 0.0 && from.dot(to) <= 0.0 {
                return true;
            }
            is_inside ^= (from.y > 0.0) != (to.y > 0.0) && (turn > 0.0) == (to.y > from.y);
        }
        is_inside
    }

    /// The nearest point in it.
    pub fn nearest(&self, point: Vec2) -> Vec2 {
        if self.contains(point) {
            return point;
        }
        let on_side = |(from, to): (Vec2, Vec2)| {
            from + (to - from) * clamp(-from.dot(to - from) / (to - from).length_squared(), 0.0, 1.0)
        };
        let nearer =
            |best: Vec2, next: Vec2| if next.length_squared() < best.length_squared() { next } else { best };
        point + self.sides(point).map(on_side).reduce(nearer).unwrap_or(Vec2::ZERO)
    }

    /// The square of the distance to it.
    pub fn distance_squared(&self, point: Vec2) -> f32 {
        (self.nearest(point) - point).length_squared()
    }

    /// Whether a subject has yet to go `threshold` past its edge.
    pub fn keeps(&self, point: Vec2, threshold: f32) -> bool {
        if threshold > 0.0 {
            self.distance_squared(point) <= threshold * threshold
        } else {
            self.contains(point)
        }
    }

    /// Tells it from other rooms whatever its place in a list, and is never zero.
    pub fn key(&self) -> u32 {
        let numbers = self.room.corners().iter().flatten().map(|number| number.to_bits());
        let chunk = ChunkId::split(self.id.0).map(|(chunk, _)| chunk.bits());
        let parts = numbers.chain(self.room.name.bytes().map(u32::from)).chain(chunk);
        parts.fold(1, |key, part| scramble(key ^ part).wrapping_add(1)) | 1
    }
}
