//! Finding what is about to come between the head and the camera, and the room that there is round it.

use glam::{Vec2, Vec3};

use super::arm::Bend;
use super::casts::ball;
use super::state::Limit;
use super::step::Step;
use crate::math::{capped, length, max, min};
use crate::pipeline::Steerer;

/// The seconds ahead at which the arm is tried. A thing that blocks only one of them is thin enough to pass.
const AHEAD: [f32; 3] = [0.3, 0.62, 0.95];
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
    /// The seconds until a wall stops the head.
    stop: f32,
    bend: Bend,
    /// The pitch that the arm is bending to, and how fast the rig is turning it.
    pitch: f32,
    turning: Vec2,
}

impl Course {
    #[inline]
    pub fn travel(&self, seconds: f32) -> Vec3 {
        self.velocity * min(seconds, self.stop)
    }

    /// A hand turns in bursts, so its turning is believed for ever less time.
    #[inline]
    fn bend(&self, seconds: f32) -> Bend {
        let (believed, left) = (seconds / (1.0 + seconds), 1.0 / (1.0 + 20.0 * seconds * seconds));
        let turn = Vec2::new(self.bend.turn.x * left, self.pitch + (self.bend.turn.y - self.pitch) * left);
        let steered = Vec2::new(
            capped(self.turning.x * believed, 0.6 + seconds),
            capped(self.turning.y * believed, 0.4),
        );
        Bend { turn: turn + steered, lift: 0.0, ..self.bend }
    }
}

impl Limit {
    /// The speed that it asks of an arm, outwards.
    #[inline]
    pub fn pace(&self, length: f32) -> f32 {
        (self.length - length) / (0.12 + 0.45 * max(self.due, 0.0))
    }
}

impl Step<'_, '_> {
    /// `is_brief` spares the cast that finds where the head has to stop.
    pub fn course(&mut self, is_brief: bool) -> Course {
        let (up, radius, mut velocity) = (self.arm.up, self.walls.radius, self.state.head.velocity);
        // A hop is soon over, where a climb or a fall goes on.
        let rise = velocity.dot(up);
        if rise > 0.0 && self.seen.head.motion.is_hop() {
            velocity -= up * rise;
        }
        let stop = match self.casts_if(
            !is_brief && velocity.length_squared() > radius * radius,
            self.head,
            velocity,
            ball::SQUEEZE,
        ) {
            Some(share) => max(share - radius / length(velocity), 0.0),
            None => 1.0,
        };
        Course {
            velocity,
            stop,
            bend: self.bend(),
            pitch: self.pitch_goal(),
            turning: self.state.wanted.turning,
        }
    }

    fn casts_if(&mut self, is_wanted: bool, from: Vec3, way: Vec3, ball: f32) -> Option<f32> {
        if is_wanted { self.casts.hit_from_head(from, way, ball) } else { None }
    }

    /// The length at which the arm would meet something in so many seconds, if it were turned further by `turn`.
    #[inline]
    pub fn free_length(&mut self, course: &Course, seconds: f32, turn: Vec2, ball: f32) -> Option<f32> {
        let mut bend = course.bend(seconds);
        bend.turn += turn;
        let reach = max(self.arm.length, bend.length) + self.walls.radius;
        let way = self.arm.way(&bend) * (reach / bend.length);
        Some(self.casts.hit_from_head(self.head + course.travel(seconds), way, ball)? * reach)
    }

    /// Updates the limit on the arm's length. Returns the length below which something is in the camera's own way.
    pub fn foresee(&mut self) -> f32 {
        let course = &self.course(false);
        let (own, touching) = (course.bend.length, TOUCHING * self.walls.radius);
        let now = Some(self.state.grazed).filter(|length| *length > 0.0);
        let is_behind = now.is_some_and(|now| own - now > touching);
        let near = self.free_length(course, AHEAD[0], Vec2::ZERO, ball::AHEAD);
        let middle = self.free_length(course, AHEAD[1], Vec2::ZERO, ball::FAR);
        let far = if is_behind { None } else { self.free_length(course, AHEAD[2], Vec2::ZERO, ball::SIGHT) };

        let mut firmest: Option<Limit> = None;
        let mut ask = |length: Option<f32>, due: f32| {
            let limit = length.map(|length| Limit { length, due });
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
        ask(both(now, near), 0.0);
        ask(both(near, middle), AHEAD[0]);
        ask(both(middle, far), AHEAD[1]);
        ask(now.filter(|_| !is_behind), 0.0);
        ask(near.filter(|near| own - near < touching), AHEAD[0]);

        let start = self.arm.pivot + self.arm.way(&Bend { lift: 0.0, ..course.bend });
        let path = self.arm.pivot + course.travel(AHEAD[0]) + self.arm.way(&course.bend(AHEAD[0])) - start;
        let is_moving =
            path.length_squared() > self.walls.radius * self.walls.radius && course.bend.lift == 0.0;
        if let Some(share) = self.casts_if(is_moving, start, path, ball::MOVE) {
            ask(Some(min(near.unwrap_or(own), max(own - touching, 0.5 * own))), share * AHEAD[0]);
        }
        self.hold(firmest, own, near.or(middle).or(far).is_some());

        let inwards = -self.way(&course.bend);
        let blocked = if is_behind { self.casts.hit(self.head - inwards, inwards, ball::MOVE) } else { None };
        if self.casts.left > 2 {
            self.search_leeway(course, [near, middle, far]);
        }
        blocked.map_or(0.0, |share| min(own * (1.0 - share) + self.walls.radius, own))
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
        let is_hemmed_in = lines.iter().flatten().any(|line| *line < 0.9 * whole);
        let is_free = self.state.wanted.idle > HAND_OFF;
        let may_duck = is_free && self.arm.rise > 0.05 && self.walls.duck > 0.0;
        let is_walking = course.velocity.length_squared() > whole * whole * 0.01;
        let may_slide =
            is_free && self.seen.steerer == Steerer::Nobody && is_walking && self.walls.slide > 0.0;
        let wanted = [
            may_duck && (is_hemmed_in || self.state.leeway.duck > 0.0),
            may_slide && lines[0].is_some_and(|near| near < 0.9 * whole),
            self.lift_goal() > 0.0,
            self.arm.shoulder.abs() > 0.1 * self.walls.radius,
        ];
        if wanted == [false; 4] {
            return;
        }
        for _ in 0..4 {
            self.state.round = (self.state.round + 1) % 24;
            let turn = usize::from(self.state.round / 4);
            match (self.state.round % 4, wanted) {
                (0, [true, ..]) => return self.search_below(course, lines, turn % 3),
                (1, [_, true, ..]) => {
                    return self.search_beside(course, lines[0].unwrap_or(whole), turn % 2 == 0);
                }
                (2, [.., true, _]) => return self.search_above(),
                (3, [.., true]) => return self.search_shoulder(course),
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

    fn search_beside(&mut self, course: &Course, near: f32, is_left: bool) {
        let (whole, sliding) = (self.arm.length, self.state.leeway.slide);
        let side = if sliding != 0.0 {
            sliding.signum()
        } else if is_left {
            -1.0
        } else {
            1.0
        };
        let free = self
            .free_length(course, AHEAD[0], Vec2::X * (side * self.walls.slide), ball::AHEAD)
            .unwrap_or(whole);
        if free > 0.9 * whole && (sliding != 0.0 || free - near > WORTHWHILE * whole) {
            self.state.leeway.slide = side * 0.5 * PERSISTENCE;
        }
    }

    fn search_above(&mut self) {
        let way = self.way(&Bend { lift: self.walls.nearest, ..self.bend() });
        self.state.leeway.ceiling =
            self.casts.hit_from_head(self.head, way, ball::AHEAD).map_or(0.0, |share| 1.0 - share);
    }

    fn search_shoulder(&mut self, course: &Course) {
        let (from, way) = (self.head + course.travel(0.5 * AHEAD[0]), self.arm.right * self.arm.shoulder);
        self.state.leeway.tuck = self.casts.hit(from, way, ball::AHEAD).map_or(0.0, |share| 1.0 - share);
    }
}
