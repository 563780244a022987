//! Progress along a rail.

use glam::Vec3;

use super::{Ending, Marker, Pace, Rail};
use crate::codec::persist;
use crate::fixed::Fixed;
use crate::math::{clamp, max};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ride {
    pub distance: Fixed,
    /// The segment last visited and the distance at which it starts, to save measuring the rest.
    pub segment: u16,
    pub segment_start: f32,
}

persist! { Ride { distance, segment, segment_start } }

/// The stretch of rail covered by one step.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    from: f32,
    to: f32,
    forwards: bool,
    /// Times that it crossed a loop's join, up to two.
    laps: u8,
    pub finished: bool,
}

impl Passage {
    /// The markers that it reached, in order. Each is reached once in a step, however long.
    pub fn markers(&self, markers: &[Marker<'_>]) -> impl Iterator<Item = u16> + use<> {
        let (count, forwards) = (markers.len(), self.forwards);
        let behind = |distance: f32| {
            if forwards {
                markers.partition_point(|marker| marker.distance <= distance)
            } else {
                count.saturating_sub(markers.partition_point(|marker| marker.distance < distance))
            }
        };
        let (first, last) = (behind(self.from), behind(self.to));
        let (before_join, after_join) = match self.laps {
            0 => (first..last, 0..0),
            1 => (first..count, 0..last.min(first)),
            _ => (first..count, 0..first),
        };
        before_join
            .chain(after_join)
            .map(move |place| if forwards { place } else { count.wrapping_sub(place + 1) } as u16)
    }
}

impl Ride {
    pub const START: Self = Self { distance: Fixed::ZERO, segment: 0, segment_start: 0.0 };

    pub fn at(distance: f32) -> Self {
        Self { distance: Fixed::of(max(distance, 0.0)), ..Self::START }
    }

    /// Forgets what it has measured, for a rail that may have changed.
    pub fn remeasure(&mut self) {
        (self.segment, self.segment_start) = (0, 0.0);
    }

    /// Moves for `dt` seconds from `clock`. A `fresh` ride has yet to take its place.
    pub fn advance(&mut self, rail: &Rail<'_>, clock: f32, dt: f32, subject: Vec3, fresh: bool) -> Passage {
        let from = self.distance.value();
        let mut passage = Passage { from, to: from, forwards: true, laps: 0, finished: false };
        match rail.pace {
            Pace::Speed(speed) => {
                self.distance.add(max(speed.area(clock, dt), 0.0));
                passage.from = if fresh { -1.0 } else { from };
            }
            Pace::Nearest(limit) => {
                let (goal, length) = nearest_distance(rail, subject);
                let mut way = goal - from;
                if rail.ending == Ending::Loop && !fresh && way.abs() > 0.5 * length {
                    way -= length.copysign(way);
                }
                let step = if fresh { way } else { clamp(way, -limit * dt, limit * dt) };
                self.distance = Fixed::of(if step == goal - from { goal } else { from + step });
                passage.forwards = step >= 0.0;
                if self.distance.0 < 0 {
                    self.distance.add(length);
                    passage.laps = 1;
                }
                if fresh {
                    passage.from = goal;
                }
            }
        }
        let segment_length = self.find_segment(rail);
        let end = Fixed::of(self.segment_start + segment_length);
        if self.distance.0 >= end.0 && rail.segment(self.segment.saturating_add(1)).is_none() {
            let loops = rail.ending == Ending::Loop && self.distance.0 > end.0;
            if loops {
                passage.laps = if self.distance.0 / 2 >= end.0 { 2 } else { 1 };
            }
            self.distance = if loops { Fixed(self.distance.0.checked_rem(end.0).unwrap_or(0)) } else { end };
            passage.finished = rail.ending == Ending::End;
        }
        passage.to = self.distance.value();
        passage
    }

    /// The point reached, and the direction of the rail there.
    pub fn place(mut self, rail: &Rail<'_>) -> (Vec3, Vec3) {
        let length = self.find_segment(rail);
        rail.segment(self.segment).map_or((Vec3::ZERO, Vec3::ZERO), |segment| {
            let along = Fixed(self.distance.0.saturating_sub(Fixed::of(self.segment_start).0)).value();
            let t = segment.parameter_at(along, length);
            (segment.point(t), segment.direction(t))
        })
    }

    /// Moves the cursor to the segment that holds the distance, and returns that one's length.
    fn find_segment(&mut self, rail: &Rail<'_>) -> f32 {
        let distance = self.distance.value();
        if distance < self.segment_start || rail.segment(self.segment).is_none() {
            self.remeasure();
        }
        loop {
            let length = rail.segment(self.segment).map_or(0.0, |segment| segment.length_to(1.0));
            let next = self.segment.checked_add(1).filter(|&next| rail.segment(next).is_some());
            match next {
                Some(next) if distance >= self.segment_start + length => {
                    (self.segment, self.segment_start) = (next, self.segment_start + length);
                }
                _ => return length,
            }
        }
    }
}

/// The distance along a rail of its point nearest to `subject`, and its whole length.
fn nearest_distance(rail: &Rail<'_>, subject: Vec3) -> (f32, f32) {
    let (nearest, t) = rail.nearest(subject).map_or((0, 0.0), |(_, index, t)| (index, t));
    let (mut distance, mut length) = (0.0, 0.0);
    for (index, segment) in rail.segments().enumerate() {
        if index == nearest {
            distance = length + segment.length_to(t);
        }
        length += segment.length_to(1.0);
    }
    (distance, length)
}
