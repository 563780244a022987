//! The shapes that confine a view.

use glam::Vec2;

use super::area::Area;
use crate::codec::persist;
use crate::error::{Checked, Error, require};
use crate::limits::{COORDINATE, is_coordinate};
use crate::math::{clamp, max, min};
use crate::noise::scramble;
use crate::settings::{Kind, Table, key, quantities};

pub(super) static TABLE: Table = Table {
    name: "Room",
    groups: &[&[
        key("x", Kind::Span(&quantities::COORDINATE), "A rectangle's extent along X"),
        key("y", Kind::Span(&quantities::COORDINATE), "Its extent along Y, in the plane `xy`"),
        key("z", Kind::Span(&quantities::COORDINATE), "Its extent along Z, in the plane `xz`"),
        key("polygon", Kind::Points(2), "In place of those: 3 to 256 corners, whose sides do not cross"),
    ]],
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outline<'a> {
    Rectangle([[f32; 2]; 4]),
    Polygon(&'a [[f32; 2]]),
}

/// An area that the view stays inside, in the plane of its [`Bounds`](crate::Bounds).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room<'a>(Outline<'a>);

impl<'a> Room<'a> {
    /// From its lowest and highest corners, in world units.
    pub const fn rectangle(min: [f32; 2], max: [f32; 2]) -> Self {
        Self(Outline::Rectangle([min, [max[0], min[1]], max, [min[0], max[1]]]))
    }

    /// From 3 to 256 corners in world units, either way round. It may be concave, but must not
    /// cross or touch itself.
    pub const fn polygon(corners: &'a [[f32; 2]]) -> Self {
        Self(Outline::Polygon(corners))
    }

    const fn corners(&self) -> &[[f32; 2]] {
        match &self.0 {
            Outline::Rectangle(corners) => corners,
            Outline::Polygon(corners) => corners,
        }
    }

    /// Whether a scene would accept it.
    ///
    /// # Errors
    /// It is inverted, has too few or too many corners or no area, or crosses itself.
    pub const fn check(&self) -> Result<(), Error> {
        let corners = self.corners();
        require!(corners.len() >= 3 && corners.len() <= 256, "polygon", "must have from 3 to 256 corners");
        let mut rest = corners;
        while let [[x, y], later @ ..] = rest {
            require!(is_coordinate(*x) && is_coordinate(*y), "room", COORDINATE);
            rest = later;
        }
        if let Outline::Rectangle([low, _, high, _]) = self.0 {
            require!(low[0] < high[0] && low[1] < high[1], "room", "must run from low to high");
        }
        check_simple(corners)
    }

    /// Each side's two ends, relative to `origin`.
    pub(super) fn sides(&self, origin: Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
        let corners = self.corners();
        let ends = corners.last().into_iter().chain(corners).zip(corners);
        ends.map(move |(&from, &to)| (Vec2::from(from) - origin, Vec2::from(to) - origin))
    }

    pub(super) fn extent(&self) -> Area {
        self.corners().iter().fold(Area { low: Vec2::MAX, high: Vec2::MIN }, |Area { low, high }, &[x, y]| {
            Area {
                low: Vec2::new(min(low.x, x), min(low.y, y)),
                high: Vec2::new(max(high.x, x), max(high.y, y)),
            }
        })
    }

    pub(super) fn as_rectangle(&self) -> Option<Area> {
        let Outline::Rectangle([low, _, high, _]) = self.0 else { return None };
        Some(Area { low: low.into(), high: high.into() })
    }

    /// Its sides count as inside, as a zone's faces do.
    pub(super) fn contains(&self, point: Vec2) -> bool {
        if let Some(area) = self.as_rectangle() {
            return area.nearest(point) == point;
        }
        let mut is_inside = false;
        for (from, to) in self.sides(point) {
            let turn = from.perp_dot(to);
            if turn == 0.0 && from.dot(to) <= 0.0 {
                return true;
            }
            is_inside ^= (from.y > 0.0) != (to.y > 0.0) && (turn > 0.0) == (to.y > from.y);
        }
        is_inside
    }

    /// The nearest point in it.
    pub(super) fn nearest(&self, point: Vec2) -> Vec2 {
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

    /// Never zero.
    fn key(&self) -> u32 {
        self.corners()
            .iter()
            .flatten()
            .fold(1, |key, number| scramble(key ^ number.to_bits()).wrapping_add(1))
            | 1
    }
}

/// A room by its shape, which an edit of the others leaves alone, and by where to look first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoomId {
    /// Its place in the list, from 1.
    pub number: u16,
    /// Zero if only that is known.
    pub key: u32,
}

persist! { RoomId { number, key } }

type Found<'r> = (RoomId, &'r Room<'r>);

impl RoomId {
    pub const NONE: Self = Self { number: 0, key: 0 };

    fn all<'r>(rooms: &'r [Room<'r>]) -> impl Iterator<Item = (u16, &'r Room<'r>)> + Clone {
        (1..=u16::MAX).zip(rooms)
    }

    fn of<'r>((number, room): (u16, &'r Room<'r>)) -> Found<'r> {
        (Self { number, key: room.key() }, room)
    }

    pub(super) fn find<'r>(self, rooms: &'r [Room<'r>]) -> Option<Found<'r>> {
        let here =
            rooms.get(usize::from(self.number).wrapping_sub(1)).map(|room| Self::of((self.number, room)));
        match self.key {
            0 => here,
            key => here.into_iter().chain(Self::all(rooms).map(Self::of)).find(|(id, _)| id.key == key),
        }
    }

    /// A subject that is in no room keeps the `present` one, or else takes the nearest.
    pub(super) fn holding<'r>(
        rooms: &'r [Room<'r>],
        point: Vec2,
        present: Option<Found<'r>>,
    ) -> Option<Found<'r>> {
        let holding = || Self::all(rooms).find(|(_, room)| room.contains(point)).map(Self::of);
        let nearest = || {
            let distances =
                Self::all(rooms).map(|found| (found, (found.1.nearest(point) - point).length_squared()));
            distances
                .reduce(|best, next| if next.1 < best.1 { next } else { best })
                .map(|(found, _)| Self::of(found))
        };
        present.filter(|(_, room)| room.contains(point)).or_else(holding).or(present).or_else(nearest)
    }
}

/// Twice the signed area of a triangle. In `f64`, so that its sign can be trusted.
const fn side_of(a: [f32; 2], b: [f32; 2], c: [f32; 2]) -> f64 {
    let (ax, ay) = (a[0] as f64, a[1] as f64);
    (b[0] as f64 - ax) * (c[1] as f64 - ay) - (b[1] as f64 - ay) * (c[0] as f64 - ax)
}

const fn meet(a: [f32; 2], b: [f32; 2], c: [f32; 2], d: [f32; 2]) -> bool {
    const fn overlap(a: f32, b: f32, c: f32, d: f32) -> bool {
        max(a, b) >= min(c, d) && max(c, d) >= min(a, b)
    }
    overlap(a[0], b[0], c[0], d[0])
        && overlap(a[1], b[1], c[1], d[1])
        && side_of(a, b, c) * side_of(a, b, d) <= 0.0
        && side_of(c, d, a) * side_of(c, d, b) <= 0.0
}

const fn check_simple(corners: &[[f32; 2]]) -> Checked {
    let [first, .., last] = corners else { return Ok(()) };
    let (mut from, mut rest, mut area) = (*last, corners, 0.0);
    while let [to, later @ ..] = rest {
        require!(from[0] != to[0] || from[1] != to[1], "polygon", "must not repeat a corner");
        area += side_of(*first, from, *to);
        // Neighbouring sides share a corner, and the closing side neighbours the last.
        let mut others = later;
        while let [c, beyond @ ..] = others {
            if let [d, after @ ..] = beyond {
                let neighbours = after.is_empty() && rest.len() == corners.len();
                require!(neighbours || !meet(from, *to, *c, *d), "polygon", "must not cross or touch itself");
            }
            others = beyond;
        }
        (from, rest) = (*to, later);
    }
    require!(area != 0.0, "polygon", "must have an area");
    Ok(())
}
