//! The areas that confine a view.

use super::Region;
use crate::error::{Checked, Error, require};
use crate::limits::{COORDINATE, is_coordinate};
use crate::math::{max, min};
use crate::settings::{Field, Kind, Table, key, keys, quantities};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Outline<'a> {
    Rectangle([[f32; 2]; 4]),
    Polygon(&'a [[f32; 2]]),
}

keys! {
    /// An area that the view stays inside, in the plane of a camera's [`Bounds`](crate::Bounds).
    pub struct Room<'a> {
        pub(crate) outline: Outline<'a> = Outline::Polygon(&[]),
        pub(crate) name: &'a str = "",
    }
    keys {
        /// Of the rooms that hold the subject the highest confines the view, so an arena can lie inside a hall.
        with_priority(priority: i32) = 0, Signed;
        /// It counts only while an action switches it on.
        with_dormant(dormant: bool) = false, Bool;
    }
}

static TABLE: Table = Table { name: "Room", groups: &[Room::SHAPE_KEYS, Room::KEYS] };

impl<'a> Room<'a> {
    /// The keys of its shape and its name.
    #[doc(hidden)]
    pub const SHAPE_KEYS: &'static [Field] = &[
        key("x", Kind::Span(&quantities::COORDINATE), "A rectangle's extent along X"),
        key("y", Kind::Span(&quantities::COORDINATE), "Its extent along Y, in the plane `xy`"),
        key("z", Kind::Span(&quantities::COORDINATE), "Its extent along Z, in the plane `xz`"),
        key("polygon", Kind::Points(2), "In place of those: 3 to 256 corners, whose sides do not cross"),
        key("name", Kind::Name, "What events and actions call it. Without one it reports nothing"),
    ];

    /// Its table in a scene file.
    #[doc(hidden)]
    pub const TABLE: &'static Table = &TABLE;

    /// From its lowest and highest corners, in world units.
    pub const fn rectangle(min: [f32; 2], max: [f32; 2]) -> Self {
        Self { outline: Outline::Rectangle([min, [max[0], min[1]], max, [min[0], max[1]]]), ..Self::DEFAULT }
    }

    /// From 3 to 256 corners in world units, either way round. It may be concave, but must not
    /// cross or touch itself.
    pub const fn polygon(corners: &'a [[f32; 2]]) -> Self {
        Self { outline: Outline::Polygon(corners), ..Self::DEFAULT }
    }

    /// What events and [actions](crate::Action::room) call it. Without one it reports nothing.
    #[must_use]
    pub const fn with_name(self, name: &'a str) -> Self {
        Self { name, ..self }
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
        if let Outline::Rectangle([low, _, high, _]) = self.outline {
            require!(low[0] < high[0] && low[1] < high[1], "room", "must run from low to high");
        }
        crate::error::attempt!(self.validate());
        check_simple(corners)
    }

    pub(crate) const fn corners(&self) -> &[[f32; 2]] {
        match &self.outline {
            Outline::Rectangle(corners) => corners,
            Outline::Polygon(corners) => corners,
        }
    }

    /// The box around it, with its two coordinates as X and Y.
    pub(crate) const fn extent(&self) -> Region {
        let (mut corners, mut low, mut high) = (self.corners(), [f32::MAX; 2], [f32::MIN; 2]);
        while let [[x, y], rest @ ..] = corners {
            (low, high) = ([min(low[0], *x), min(low[1], *y)], [max(high[0], *x), max(high[1], *y)]);
            corners = rest;
        }
        Region::EVERYWHERE.with_x([low[0], high[0]]).with_y([low[1], high[1]])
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
