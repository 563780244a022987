//! Progress along a rail.

use glam::Vec3;

use super::{Ending, Marker, Pace, Rail};
use crate::codec::persist;
use crate::derived::Derived;
use crate::fixed::Fixed;
use crate::math::{Decay, clamp, length, max, min, sqrt};
use crate::spring::Brake;

/// The seconds in which a ride stops, from its full speed, at the end of its rail.
const STOPPING_TIME: f32 = 0.3;
/// The angular frequency, in 1/s, of the spring with which a ride follows the nearest point.
const CHASE_RATE: f32 = 12.0;
/// The time constant of each of the two stages that estimate that point's speed.
const SMOOTHING: f32 = 0.025;
/// A rail's length is known only to this share of itself.
const LENGTH_ERROR: f32 = 1e-5;
/// So many segments are measured afresh each time, and on a longer rail what was measured is kept.
const FEW_SEGMENTS: u16 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ride {
    pub distance: Fixed,
    /// The segment last visited and the distance at which it starts, to save measuring the rest.
    pub segment: u16,
    pub segment_start: f32,
    /// That of a long rail, once it has been needed.
    length: Derived<f32>,
    pub chase: Chase,
}

/// How a ride follows the point that is nearest to the subject.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chase {
    /// That point's distance along the rail, and the two stages of its speed's estimate.
    pub goal: f32,
    goal_speed: [f32; 2],
    speed: f32,
}

persist! { Ride { distance, segment, segment_start, chase; length } }
persist! { Chase { goal, goal_speed, speed } }

/// What a ride passed between two segments, from the mildest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Joint {
    None,
    /// Only the curvature may have jumped.
    Smooth,
    Corner,
}

/// The stretch of rail covered by one step.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    from: f32,
    to: f32,
    forwards: bool,
    /// Times that it crossed a loop's join, up to two.
    laps: u8,
    pub joint: Joint,
    /// The seconds into the step at which it reached an end that finishes it.
    pub finished: Option<f32>,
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

    /// The share of the step that was left when it reached a distance.
    pub fn share_after(&self, distance: f32) -> f32 {
        let from = max(self.from, 0.0);
        if self.laps > 0 || self.to == from {
            0.0
        } else {
            clamp((self.to - distance) / (self.to - from), 0.0, 1.0)
        }
    }
}

impl Ride {
    pub const START: Self = Self {
        distance: Fixed::ZERO,
        segment: 0,
        segment_start: 0.0,
        length: Derived(0.0),
        chase: Chase { goal: 0.0, goal_speed: [0.0; 2], speed: 0.0 },
    };

    pub fn at(distance: f32) -> Self {
        Self { distance: Fixed::of(max(distance, 0.0)), ..Self::START }
    }

    /// Forgets what it has measured, for a rail that may have changed.
    pub fn remeasure(&mut self) {
        (self.segment, self.segment_start, self.length.0) = (0, 0.0, 0.0);
    }

    /// Moves for `dt` seconds from `clock`. A `fresh` ride has yet to take its place.
    pub fn advance(&mut self, rail: &Rail<'_>, clock: f32, dt: f32, subject: Vec3, fresh: bool) -> Passage {
        let (before, from) = (*self, self.distance.value());
        let mut passage =
            Passage { from, to: from, forwards: true, laps: 0, joint: Joint::None, finished: None };
        let mut arrival = dt;
        match rail.pace {
            Pace::Speed(speed) => {
                arrival = self.travel(rail, max(speed.area(clock, dt), 0.0), dt);
                passage.from = if fresh { -1.0 } else { from };
            }
            Pace::Nearest(limit) => {
                let (goal, length) = self.nearest_distance(rail, subject, fresh);
                if fresh {
                    (self.distance, self.chase.goal, passage.from) = (Fixed::of(goal), goal, goal);
                } else {
                    self.follow(goal, limit, (length, rail.ending == Ending::Loop), dt);
                    passage.forwards = self.distance.0 >= before.distance.0;
                }
                if self.distance.0 < 0 {
                    self.distance.add(length);
                    passage.laps = 1;
                }
            }
        }
        let segment_length = self.find_segment(rail);
        let end = Fixed::of(self.segment_start + segment_length);
        passage.to = self.distance.value();
        if self.distance.0 >= end.0 && rail.segment(self.segment.saturating_add(1)).is_none() {
            if rail.ending == Ending::Loop && self.distance.0 > end.0 {
                passage.laps = if self.distance.0 / 2 >= end.0 { 2 } else { 1 };
                self.distance = self.distance.wrapped(end);
                self.find_segment(rail);
                passage.to = self.distance.value();
            } else if rail.ending != Ending::Loop {
                // A marker at the very end is reached, once, however the length was rounded.
                (self.distance, passage.to) = (end, end.value() * (1.0 + LENGTH_ERROR));
                passage.from = if passage.from >= end.value() { passage.to } else { passage.from };
            }
            passage.finished = (rail.ending == Ending::End).then_some(arrival);
        }
        if !fresh && (self.segment != before.segment || passage.laps > 0) {
            let [first, second] = [before.segment, self.segment];
            passage.joint =
                if passage.forwards { joint(rail, first, second) } else { joint(rail, second, first) };
        }
        passage
    }

    /// Goes `way` along the rail, but brakes for its end. Returns when in the step it stopped.
    fn travel(&mut self, rail: &Rail<'_>, way: f32, dt: f32) -> f32 {
        let speed = if dt > 0.0 { way / dt } else { 0.0 };
        let (from, reach) = (self.distance, way + 0.5 * speed * STOPPING_TIME);
        self.distance.add(way);
        let mut ahead = Self { distance: from, ..*self };
        ahead.distance.add(reach);
        let length = ahead.find_segment(rail);
        let end = Fixed::of(ahead.segment_start + length);
        if rail.ending == Ending::Loop || ahead.distance.0 < end.0 || speed <= 0.0 {
            return dt;
        }
        let (gap, deceleration) = (Fixed(end.0.saturating_sub(from.0)).value(), speed / STOPPING_TIME);
        // It cruises until it has to brake. One that starts too near the end starts slower.
        let cruising = max(gap / speed - 0.5 * STOPPING_TIME, 0.0);
        let braked = max(gap - speed * cruising, 0.0);
        self.distance = end;
        self.distance.add(-Brake::stopping(braked, deceleration, dt - cruising).gap);
        cruising + sqrt(2.0 * braked / deceleration)
    }

    /// Chases `goal` on a spring that is fed its speed, at no more than `limit`.
    fn follow(&mut self, goal: f32, limit: f32, (length, loops): (f32, bool), dt: f32) {
        let shortest =
            |way: f32| if loops && way.abs() > 0.5 * length { way - length.copysign(way) } else { way };
        let Chase { goal: last_goal, goal_speed: [rough, smooth], speed } = &mut self.chase;
        let moved = shortest(goal - core::mem::replace(last_goal, goal));
        // The nearest point can leap to another part of the rail, which is no speed.
        let moved = if moved.abs() > limit * (dt + 0.1) { 0.0 } else { moved };
        let parts = clamp(120.0 * dt + 0.999, 1.0, 16.0) as u8;
        let (part, moved) = (dt / f32::from(parts), moved / f32::from(parts));
        let (lag, filter) = (Decay::over(2.0 * CHASE_RATE * part), Decay::over(part / SMOOTHING));
        let (start, mut gone) = (self.distance.value(), 0.0);
        let way = shortest(goal - start);
        for left in (1..=parts).rev().filter(|_| dt > 0.0) {
            let before = *rough;
            *rough = *rough * filter.left + moved * filter.mean / SMOOTHING;
            *smooth += (0.5 * (before + *rough) - *smooth) * (1.0 - filter.left);
            let error = way - moved * (f32::from(left) - 0.5) - (gone + *speed * min(0.5 * part, 0.02));
            let wanted = clamp(*smooth + error * min(0.5 * CHASE_RATE, 0.5 / part), -limit, limit);
            let mut step = (wanted + (*speed - wanted) * lag.mean) * part;
            *speed = wanted + (*speed - wanted) * lag.left;
            let (gap, sign) = if step > 0.0 { (length - (start + gone), 1.0) } else { (start + gone, -1.0) };
            let brake = Brake::stopping(gap, limit / STOPPING_TIME, part);
            if !loops && sign * step > gap - brake.gap {
                (step, *speed) = (sign * max(gap - brake.gap, 0.0), sign * min(sign * *speed, brake.closing));
            }
            gone += step;
        }
        // A spring alone would never arrive.
        if (way - gone).abs() + speed.abs() / CHASE_RATE < LENGTH_ERROR * length
            && moved == 0.0
            && way == goal - start
        {
            (self.distance, *speed, *rough, *smooth) = (Fixed::of(goal), 0.0, 0.0, 0.0);
        } else {
            self.distance.add(gone);
            self.distance.0 = if loops { self.distance.0 } else { { self.distance.0 }.max(0) };
        }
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

    /// Moves the cursor back one segment, or to the start if that is near or it `is_far` to go.
    fn step_back(&mut self, rail: &Rail<'_>, is_far: bool) {
        let earlier =
            rail.segment(self.segment.saturating_sub(1)).filter(|_| self.segment > FEW_SEGMENTS && !is_far);
        (self.segment, self.segment_start) = earlier
            .map_or((0, 0.0), |earlier| (self.segment - 1, self.segment_start - earlier.length_to(1.0)));
    }

    /// Moves the cursor to the last segment, if the rail has been measured and that is many segments on.
    #[inline(never)]
    fn skip_to_end(&mut self, rail: &Rail<'_>) {
        let last = rail.last_segment();
        let is_far = self.length.0 > 0.0 && last.saturating_sub(self.segment) > FEW_SEGMENTS;
        if let Some(segment) = rail.segment(last).filter(|_| is_far) {
            (self.segment, self.segment_start) = (last, self.length.0 - segment.length_to(1.0));
        }
    }

    /// The distance along a rail of its point nearest to `subject`, and its whole length. A `fresh` ride goes there.
    fn nearest_distance(&mut self, rail: &Rail<'_>, subject: Vec3, fresh: bool) -> (f32, f32) {
        let Some((segment, nearest, t)) = rail.nearest(subject) else { return (0.0, 0.0) };
        let mut cursor = *self;
        let is_short = rail.last_segment() < FEW_SEGMENTS;
        if is_short || self.length.0 == 0.0 {
            // From the start, so that it is the same whenever it is measured.
            let mut sum = 0.0;
            for (index, segment) in (0..u16::MAX).zip(rail.segments()) {
                if (fresh || is_short) && index == nearest {
                    (cursor.segment, cursor.segment_start) = (nearest, sum);
                }
                sum += segment.length_to(1.0);
            }
            (self.length.0, cursor.length.0) = (sum, sum);
        }
        if nearest.saturating_sub(cursor.segment) > rail.last_segment().saturating_sub(nearest) {
            cursor.skip_to_end(rail);
        }
        while cursor.segment > nearest {
            cursor.step_back(rail, nearest < cursor.segment / 2);
        }
        for passed in (cursor.segment..nearest).filter_map(|index| rail.segment(index)) {
            cursor.segment_start += passed.length_to(1.0);
        }
        if fresh {
            (self.segment, self.segment_start) = (nearest, cursor.segment_start);
        }
        (cursor.segment_start + segment.length_to(t), self.length.0)
    }

    /// Moves the cursor to the segment that holds the distance, and returns that one's length.
    fn find_segment(&mut self, rail: &Rail<'_>) -> f32 {
        let distance = self.distance.value();
        if rail.segment(self.segment).is_none() {
            self.remeasure();
        }
        let (beyond, half) = (distance - self.segment_start, 0.5 * self.length.0);
        if half > 0.0
            && beyond > half
            && rail.segment(self.segment).is_some_and(|own| beyond > own.length_to(1.0))
        {
            self.skip_to_end(rail);
        }
        while distance < self.segment_start && self.segment > 0 {
            self.step_back(rail, distance < 0.5 * self.segment_start);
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

/// How the end of one segment meets the start of another.
fn joint(rail: &Rail<'_>, first: u16, second: u16) -> Joint {
    let Some((first, second)) = rail.segment(first).zip(rail.segment(second)) else { return Joint::None };
    let (arriving, leaving) = (first.direction(1.0), second.direction(0.0));
    let is_straight = arriving.dot(leaving) > 0.9999 * length(arriving) * length(leaving);
    let meets = length(first.point(1.0) - second.point(0.0)) <= 1e-3 * length(leaving);
    if is_straight && meets { Joint::Smooth } else { Joint::Corner }
}
