//! Paths for the camera, for points of interest and for blocks.

use glam::Vec3;

use super::Marker;
use super::bezier::Bezier;
use super::effect::require_curve;
use crate::curve::Curve;
use crate::error::{Checked, attempt, require, setters};
use crate::limits::{COORDINATE, LENGTH, MAX_LENGTH, MIN_SIZE, is_length, is_point};
use crate::math::min;

/// How a rail is travelled.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Pace<'a> {
    /// From its start, at this speed in world units per second.
    Speed(Curve<'a>),
    /// To the point nearest the subject, at no more than this many world units per second.
    Nearest(f32),
}

/// What a camera on a rail looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Look {
    /// The subject, as steadied by the camera's own tracking.
    #[default]
    Subject,
    /// A point, in world units.
    At([f32; 3]),
    /// The way that the rail leads.
    Ahead,
}

/// What happens at the end of a rail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The ride stays there.
    #[default]
    Hold,
    /// The ride starts again. Give the rail the same first and last point.
    Loop,
    /// The action blends out.
    End,
}

/// A chain of cubic Bézier segments, travelled by arc length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rail<'a> {
    pub(crate) name: &'a str,
    pub(super) points: &'a [[f32; 3]],
    pub(crate) pace: Pace<'a>,
    pub(crate) look: Look,
    pub(crate) ending: Ending,
    pub(crate) markers: &'a [Marker<'a>],
}

impl<'a> Rail<'a> {
    /// From 3n + 1 control points in world units, for n from 1 to 1,000 segments. It passes
    /// through the first point and every third one after it.
    pub const fn new(name: &'a str, points: &'a [[f32; 3]], pace: Pace<'a>) -> Self {
        Self { name, points, pace, look: Look::Subject, ending: Ending::Hold, markers: &[] }
    }

    setters! {
        /// What a camera on it looks at.
        with_look(look: Look);
        /// What happens at its end.
        with_ending(ending: Ending);
        /// Up to 65,535 places that start actions, in rising order of distance.
        with_markers(markers: &'a [Marker<'a>]);
    }

    const fn revised(self) -> Self {
        self
    }

    /// Its arc length, in world units.
    pub fn length(&self) -> f32 {
        self.segments().fold(0.0, |sum, segment| sum + segment.length_to(1.0))
    }

    /// The point at `distance` world units along it, held to its ends.
    pub fn point_at(&self, distance: f32) -> Vec3 {
        super::Ride::at(distance).place(self).0
    }

    pub(crate) fn first_point(&self) -> Vec3 {
        self.points.first().map_or(Vec3::ZERO, |&point| point.into())
    }

    fn points_of(&self, segment: u16) -> Option<&[[f32; 3]; 4]> {
        self.points.get(3 * usize::from(segment)..)?.first_chunk()
    }

    pub(super) fn segment(&self, index: u16) -> Option<Bezier> {
        self.points_of(index).map(Bezier::new)
    }

    pub(super) fn last_segment(&self) -> u16 {
        (self.points.len() / 3).saturating_sub(1) as u16
    }

    pub(super) fn segments(&self) -> impl Iterator<Item = Bezier> {
        (0..u16::MAX).map_while(|index| self.segment(index))
    }

    /// The segment nearest to a point, its index, and the parameter there.
    pub(super) fn nearest(&self, point: Vec3) -> Option<(Bezier, u16, f32)> {
        /// From a place such as the centre of a circle, very many are equally near.
        const MOST_SEARCHED: u16 = 32;
        let (mut closest, mut reach) = (0, f32::INFINITY);
        for (index, joint) in (0..u16::MAX).zip(self.points.iter().step_by(3)) {
            let miss = (Vec3::from(*joint) - point).length_squared();
            (closest, reach) = if miss < reach { (index, miss) } else { (closest, reach) };
        }
        let (mut best, mut least, mut searched) = (None, f32::INFINITY, 0);
        for (index, points) in (0..u16::MAX).map_while(|index| Some((index, self.points_of(index)?))) {
            let is_at_closest = index == closest || index + 1 == closest;
            if is_at_closest
                || (searched < MOST_SEARCHED
                    && Bezier::least_miss(points, point) <= 1.0001 * min(reach, least))
            {
                let segment = Bezier::new(points);
                let (t, miss) = segment.nearest(point);
                (best, least) = if miss < least { (Some((segment, index, t)), miss) } else { (best, least) };
                searched += 1;
            }
        }
        best
    }

    pub(crate) fn direction_nearest(&self, point: Vec3) -> Vec3 {
        self.nearest(point).map_or(Vec3::ZERO, |(segment, _, t)| segment.direction(t))
    }

    pub(crate) const fn check(&self) -> Checked {
        let count = self.points.len();
        require!(count >= 4 && count % 3 == 1, "points", "must number 3n + 1: 4, 7, 10 and so on");
        require!(count <= 3001, "points", "must number at most 3001");
        let (mut points, mut extent) = (self.points, 0.0);
        while let [point, rest @ ..] = points {
            require!(is_point(*point), "points", COORDINATE);
            if let [next, ..] = rest {
                extent +=
                    (next[0] - point[0]).abs() + (next[1] - point[1]).abs() + (next[2] - point[2]).abs();
            }
            points = rest;
        }
        require!(extent >= MIN_SIZE, "points", "must not all be the same: the rail has no length");
        require!(extent <= MAX_LENGTH, "points", "must make a rail no longer than 1e9");
        match self.pace {
            Pace::Speed(speed) => {
                require_curve!(speed, 0.0, MAX_LENGTH, "speed", LENGTH);
            }
            Pace::Nearest(limit) => {
                require!(is_length(limit), "speed_limit", LENGTH);
            }
        }
        if let Look::At(point) = self.look {
            require!(is_point(point), "look", COORDINATE);
        }
        require!(self.markers.len() <= u16::MAX as usize, "markers", "must number at most 65535");
        let (mut markers, mut previous) = (self.markers, 0.0);
        while let [marker, rest @ ..] = markers {
            require!(is_length(marker.distance), "marker distance", LENGTH);
            require!(
                marker.distance >= previous,
                "marker distance",
                "must not be less than that of the marker before"
            );
            (previous, markers) = (marker.distance, rest);
        }
        Ok(())
    }
}
