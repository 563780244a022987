//! Finding what is about to come between the head and the camera, and the room that there is round it.

use glam::{Vec2, Vec3};

use super::arm::Bend;
use super::casts::ball;
use super::state::{Leeway, Limit, Mode};
use super::step::Step;
use crate::limits::MIN_SIZE;
use crate::math::{capped, clamp, length, max, min};
use crate::pipeline::Steerer;

/// The seconds ahead at which the arm is tried. A thing that blocks only one of them is thin enough to pass.
pub(super) const AHEAD: [f32; 3] = [0.3, 0.62, 0.95];
/// The least distance between those lines, in radii.
const SPACING: f32 = 4.5;
/// The seconds for which a limit stands once it is due.
const OVERDUE: f32 = 0.3;
/// A hit within this many radii of the camera is one that it would touch.
const TOUCHING: f32 = 4.0;
/// The seconds for which a duck or a slide goes on after it was last found to help.
const PERSISTENCE: f32 = 0.45;
/// The share of the arm's length that either has to free.
const WORTHWHILE: f32 = 0.2;
/// The seconds after the player's hand lets go before either begins.
pub(super) const HAND_OFF: f32 = 0.25;

/// Where the head and the arm are going.
pub(super) struct Course {
    velocity: Vec3,
    /// At a slow walk the later lines are spread out, or the thinnest post would block two of them.
    spread: f32,
    /// The seconds until a wall stops the head.
    stop: f32,
    bend: Bend,
    /// The pitch and the tuck that the arm is bending to, and how fast the rig is turning it.
    pitch: f32,
    tuck: f32,
    turning: Vec2,
}

impl Course {
    #[inline]
    pub fn travel(&self, seconds: f32) -> Vec3 {
        self.velocity * min(seconds + self.spread * max(seconds - AHEAD[0], 0.0), self.stop)
    }

    /// A hand turns in bursts, so its turning is believed for ever less time.
    #[inline]
    fn bend(&self, seconds: f32) -> Bend {
        let (believed, left) = (seconds / (1.0 + seconds), 1.0 / (1.0 + 20.0 * seconds * seconds));
        let turn = Vec2::new(self.bend.turn.x * left, self.pitch + (self.bend.turn.y - self.pitch) * left);
        let steered = Vec2::new(
            capped(self.turning.x * believed, 0.6 + seconds),
            capped(self.turning.y * believed, 0.25),
        );
        Bend { turn: turn + steered, lift: 0.0, tuck: max(self.bend.tuck, self.tuck), ..self.bend }
    }
}

impl Limit {
    /// The speed that it asks of an arm, outwards.
    #[inline]
    pub fn pace(&self, length: f32) -> f32 {
        (self.length - length) / (0.07 + 0.48 * max(self.due, 0.0))
    }
}

impl Step<'_, '_> {
    fn course(&mut self) -> Course {
        let (up, radius, velocity) =
            (self.arm.up, self.walls.radius, self.seen.without_hop(self.state.head.velocity));
        // It is the legs that meet stairs, and end a fall.
        let from = self.head - up * max(self.state.head.height - 3.5 * radius, 0.0);
        let speed = length(velocity);
        let spread = clamp(SPACING * radius / max(speed * (AHEAD[1] - AHEAD[0]), MIN_SIZE) - 1.0, 0.0, 1.5);
        let seconds = 1.0 + spread * (1.0 - AHEAD[0]);
        let hit = self.casts_if(speed > radius, from, velocity * seconds, ball::SQUEEZE);
        self.is_open = hit.is_none();
        let stop = hit.map_or(seconds, |share| max(share * seconds - radius / speed, 0.0));
        Course {
            velocity,
            spread,
            stop,
            bend: self.bend(),
            pitch: self.pitch_goal(),
            tuck: self.state.leeway.tuck,
            turning: self.state.wanted.turning,
        }
    }

    fn casts_if(&mut self, is_wanted: bool, from: Vec3, way: Vec3, ball: f32) -> Option<f32> {
        if is_wanted { self.casts.hit_from_head(from, way, ball) } else { None }
    }

    /// The length at which the arm would meet something in so many seconds, if it were turned further by `turn`.
    #[inline]
    pub fn free_length(&mut self, course: &Course, seconds: f32, turn: Vec2, ball: f32) -> Option<f32> {
        let (bend, reach) = (
            course.bend(seconds),
            max(
                self.arm.length + clamp(self.state.wanted.growth, 0.0, self.walls.speed) * 0.5,
                course.bend.length,
            ) + self.walls.radius,
        );
        let way = self.arm.way(&Bend { length: reach, turn: bend.turn + turn, ..bend });
        Some(self.casts.hit_from_head(self.head + course.travel(seconds), way, ball)? * reach)
    }

    /// Updates the limit on the arm's length. Says whether anything that is in the way now will have passed soon.
    pub fn foresee(&mut self) -> bool {
        let course = &self.course();
        let (own, radius) = (course.bend.length, self.walls.radius);
        let touching = TOUCHING * radius;
        let now = Some(self.state.grazed).filter(|length| *length > 0.0);
        let is_behind = now.is_some_and(|now| own - now > touching);
        let near = self.free_length(course, AHEAD[0], Vec2::ZERO, ball::AHEAD);
        let middle = self.free_length(course, AHEAD[1], Vec2::ZERO, ball::FAR);
        // One cast goes to the farthest line if that can tell anything, and else to the camera's own path.
        let looks_far = middle.is_some() && now.is_none() && course.bend.lift < radius;
        let far = if looks_far { self.free_length(course, AHEAD[2], Vec2::ZERO, ball::SIGHT) } else { None };

        let mut firmest: Option<Limit> = None;
        // From below it cannot rise out of the head, so only what it is touching takes it so far in.
        let least = if self.arm.rise < 0.0 { 0.5 * self.walls.nearest } else { 0.3 * radius };
        let mut ask = |length: Option<f32>, due: f32| {
            let limit = length
                .map(|length| Limit { length: if due > 0.0 { max(length, least) } else { length }, due });
            if limit.is_some_and(|limit| firmest.is_none_or(|firmest| limit.pace(own) < firmest.pace(own))) {
                firmest = limit;
            }
        };
        // Two hits far apart are two things, and only what is behind both stays hidden.
        let both = |earlier: Option<f32>, later: Option<f32>| {
            let (earlier, later) = earlier.zip(later)?;
            let is_one = later - earlier < touching + 1.3 * length(course.travel(AHEAD[0]));
            Some(if is_one { earlier } else { later })
        };
        ask(both(now, near).filter(|_| middle.is_some()), 0.0);
        ask(both(near, middle), AHEAD[0]);
        ask(both(middle, far).map(|length| max(length, self.walls.nearest)), AHEAD[1]);
        ask(now.filter(|_| !is_behind), 0.0);
        ask(near.filter(|near| own - near < touching), AHEAD[0]);

        let (start, lift) = (self.head + self.way(&course.bend), course.bend.lift);
        let path =
            self.arm.pivot + course.travel(AHEAD[0]) + self.arm.way(&Bend { lift, ..course.bend(AHEAD[0]) })
                - start;
        let is_moving =
            path.length_squared() > self.walls.radius * self.walls.radius && self.state.mode == Mode::InSight;
        if let Some(share) = self.casts_if(is_moving && !looks_far, start, path, ball::CLEAR) {
            if lift > self.walls.radius && near.is_none_or(|near| near > own + 0.5 * radius) {
                self.state.leeway.ceiling = max(self.state.leeway.ceiling, self.walls.nearest - 0.4 * lift);
            } else {
                let backed = max(own - touching, 0.7 * own);
                ask(
                    Some(
                        near.filter(|near| *near < own)
                            .map_or(backed, |near| max(near, min(own + (near - own) * share, backed))),
                    ),
                    share * AHEAD[0],
                );
            }
        }
        let is_any_ahead = near.or(middle).or(far).is_some();
        self.hold(firmest, own, is_any_ahead);
        let Leeway { duck, slide, tuck, .. } = self.state.leeway;
        self.is_open &= !is_any_ahead && [self.state.limit.length, duck, slide, tuck] == [0.0; 4];
        if self.casts.left > 3 {
            self.search_leeway(course, [near, middle, far]);
        }
        near.is_none() || middle.is_none()
    }

    /// The firmest limit stands until it is overdue, since the lines pass over a thing one after another.
    fn hold(&mut self, found: Option<Limit>, own: f32, is_any_ahead: bool) {
        let held = &mut self.state.limit;
        held.due -= self.dt;
        if held.due < -OVERDUE || (held.due > AHEAD[0] && !is_any_ahead) {
            *held = Limit { length: 0.0, due: 0.0 };
        }
        if let Some(found) = found.filter(|found| held.length == 0.0 || found.pace(own) <= held.pace(own)) {
            *held = found;
        }
    }

    /// Spends a cast on whichever is next of the searches that could help.
    fn search_leeway(&mut self, course: &Course, lines: [Option<f32>; 3]) {
        let whole = self.arm.length;
        let is_hemmed_in = self.state.limit.length > 0.0 && self.state.limit.length < 0.9 * whole;
        let is_free = self.state.wanted.idle > HAND_OFF;
        let may_duck = is_free && self.arm.rise > 0.05 && self.walls.duck_angle > 0.0;
        let is_walking = course.velocity.length_squared() > whole * whole * 0.01;
        let is_beside = course.bend.length - self.state.limit.length < TOUCHING * self.walls.radius;
        let may_slide = is_free
            && (is_beside || self.state.leeway.slide != 0.0)
            && self.seen.steerer == Steerer::Nobody
            && is_walking
            && self.walls.slide_angle > 0.0;
        let wanted = [
            may_duck && (is_hemmed_in || self.state.leeway.duck > 0.0),
            may_slide && lines[..2].iter().all(|line| line.is_some_and(|line| line < 0.95 * whole)),
            self.lift_goal() > 0.0,
            self.has_shoulder(),
        ];
        if wanted == [false; 4] {
            return;
        }
        for _ in 0..4 {
            self.state.round = self.state.round.wrapping_add(1) % 24;
            let turn = usize::from(self.state.round / 4);
            match (self.state.round % 4, wanted) {
                (0, [true, ..]) => return self.search_below(course, lines, turn % 3),
                (1, [_, true, ..]) => {
                    return self.search_beside(course, lines[1].unwrap_or(whole), turn % 2 == 0);
                }
                (2, [.., true, _]) => return self.search_above(),
                (3, [.., true]) => return self.search_shoulder(course, turn % 3),
                _ => {}
            }
        }
    }

    /// Compares the arm held low with the arm as the rig wants it.
    fn search_below(&mut self, course: &Course, lines: [Option<f32>; 3], turn: usize) {
        let (whole, low) = (self.arm.length, self.lowest_pitch());
        let lines = lines.map(|line| line.unwrap_or(whole));
        let gain = if self.state.leeway.duck > 0.0 {
            let (seconds, line) = [(0.0, lines[0]), (AHEAD[0], lines[0]), (AHEAD[1], lines[1])][turn % 3];
            2.0 * (line - self.free_length(course, seconds, Vec2::Y * -low, ball::AHEAD).unwrap_or(whole))
        } else {
            let shortest = |a: (f32, f32), b: (f32, f32)| if b.1 < a.1 { b } else { a };
            let (seconds, line) = AHEAD.into_iter().zip(lines).fold((0.0, f32::MAX), shortest);
            self.free_length(course, seconds, Vec2::Y * low, ball::AHEAD).unwrap_or(whole) - line
        };
        if gain > WORTHWHILE * whole {
            self.state.leeway.duck = PERSISTENCE;
        }
    }

    fn search_beside(&mut self, course: &Course, line: f32, is_left: bool) {
        let (whole, sliding) = (self.arm.length, self.state.leeway.slide);
        let side = if sliding != 0.0 {
            sliding.signum()
        } else if is_left {
            -1.0
        } else {
            1.0
        };
        let free = self
            .free_length(course, AHEAD[1], Vec2::X * (side * self.walls.slide_angle), ball::FAR)
            .unwrap_or(whole);
        if (free > 0.95 * whole && (sliding != 0.0 || line < 0.8 * whole))
            || free > line * if sliding == 0.0 { 1.6 } else { 1.3 }
        {
            self.state.leeway.slide = side * 0.5 * PERSISTENCE;
        }
    }

    fn search_above(&mut self) {
        let hit = self.casts.hit_from_head(self.head, self.arm.up * self.walls.nearest, ball::AHEAD);
        let ceiling = &mut self.state.leeway.ceiling;
        *ceiling = max(*ceiling, hit.map_or(0.0, |share| (1.0 - share) * self.walls.nearest));
    }

    #[inline]
    pub fn has_shoulder(&self) -> bool {
        self.arm.shoulder.abs() > 0.1 * self.walls.radius
    }

    /// The share of the shoulder offset for which there is no room beside that place.
    pub fn tuck_at(&mut self, head: Vec3) -> f32 {
        let (size, spare) = (self.arm.shoulder.abs(), 0.5 * self.walls.radius);
        let hit =
            self.casts.hit(head, self.arm.right * (size + spare).copysign(self.arm.shoulder), ball::AHEAD);
        hit.map_or(0.0, |share| min((1.0 - share) * (size + spare) / size, 1.0))
    }

    fn search_shoulder(&mut self, course: &Course, turn: usize) {
        let tuck = self.tuck_at(self.head + course.travel([AHEAD[2], 1.5 * AHEAD[0], 0.0][turn % 3]));
        // What the lines have met may be no more than this.
        if tuck > self.state.leeway.tuck + 0.2 && self.state.limit.due > 0.0 {
            self.state.limit.length = 0.0;
        }
        self.state.leeway.tuck = max(self.state.leeway.tuck, tuck);
    }
}
