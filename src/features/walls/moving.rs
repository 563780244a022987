//! Making the move that the arm asks for, or finding another way, or cutting in.

use glam::{Vec2, Vec3};

use super::arm::Bend;
use super::casts::ball;
use super::state::{Limit, Mode};
use super::step::Step;
use crate::math::{clamp, direction, length, max, min, relaxed, shortened};
use crate::spring::Residual;

/// The share of its patience for which it waits, if the head is about to show by itself.
const WAITING: f32 = 0.4;
/// The seconds ahead at which that is judged.
const SOON: f32 = 0.12;
/// The time constant with which it sets off for a refuge, in seconds.
const DASH_SECONDS: f32 = 0.04;
/// Its top speed then, as a multiple of the usual.
const HASTE: f32 = 1.3;
/// The yaws and pitches from the arm at which a refuge is sought, in turn with the way that the head came.
const SOUGHT: [[f32; 2]; 11] = [
    [0.3, 0.0],
    [-0.3, 0.0],
    [0.0, -0.35],
    [0.0, 0.5],
    [0.7, 0.0],
    [-0.7, 0.0],
    [0.0, 1.0],
    [1.3, 0.0],
    [-1.3, 0.0],
    [0.0, -0.8],
    [0.0, 0.0],
];

impl Step<'_, '_> {
    /// Returns the way from the head to the camera, and whether it has cut there.
    pub fn go(&mut self, from: Vec3, before: &Bend, has_leapt: bool) -> (Vec3, bool) {
        if self.arm.length < self.walls.radius {
            self.state.limit.length = 0.0;
            self.bend_on(0.0);
            return (self.way(&self.bend()), false);
        }
        let floor = if self.state.mode == Mode::InSight { self.foresee() } else { self.seek_refuge(from) };
        self.bend_on(floor);
        let is_escaping = self.state.mode == Mode::Escaping;
        let wanted = if is_escaping { self.dash(from) } else { self.way(&self.bend()) };

        let hit = self.casts.hit(self.head, wanted, ball::NOW);
        // A clear ball round the new place that holds the old one leaves no room for a wall between.
        let is_sure = hit.is_none() && length(wanted - from) < ball::NOW * self.walls.radius;
        let is_blocked = !is_sure && self.casts.hit(self.head + from, wanted - from, ball::MOVE).is_some();
        if is_blocked && has_leapt {
            return (self.cut_in(), true);
        }
        let way = if is_blocked { self.go_round(from, wanted, hit) } else { wanted };
        if is_blocked || is_escaping {
            self.adopt(way, before);
        }
        self.state.grazed = hit.map_or(0.0, |share| share * self.bend().length);

        let is_doubtful = is_blocked || hit.is_some();
        let is_hidden = is_doubtful
            && (self.casts.left == 0 || self.casts.hit_from_head(self.head, way, ball::SIGHT).is_some());
        if !is_hidden && (way != from || !is_blocked) {
            (self.state.mode, self.state.lost, self.state.refuge) = (Mode::InSight, 0.0, Vec3::ZERO);
            return (way, false);
        }
        if self.state.mode == Mode::InSight {
            (self.state.mode, self.state.round) = (Mode::Searching, 0);
        }
        self.state.lost = min(self.state.lost + self.dt, 1e6);
        match hit.filter(|share| *share > 0.0 && self.state.lost > self.walls.patience - 1e-4) {
            Some(share) => (self.cut_to(wanted * (0.95 * share)), true),
            None => (way, false),
        }
    }

    /// Slides in along the wall that is in the way, or else makes for the head.
    fn go_round(&mut self, from: Vec3, wanted: Vec3, hit: Option<f32>) -> Vec3 {
        let most = max(
            HASTE * self.walls.speed * self.dt,
            min(1.5 * length(wanted - from), self.hand_speed() * self.dt),
        );
        let aims = match (self.state.mode, hit.filter(|share| *share > 0.0)) {
            (Mode::Escaping, _) => [self.state.refuge, Vec3::ZERO],
            (_, Some(share)) => [wanted * share, self.state.refuge],
            (_, None) => [wanted, self.state.refuge],
        };
        let mut best = Vec3::ZERO;
        for (aim, most) in
            aims.into_iter().zip([most, min(0.6 * self.walls.speed * self.dt, 0.5 * length(from))])
        {
            if self.casts.left == 0 {
                break;
            }
            let way = shortened(aim - from, most);
            match self.casts.hit(self.head + from, way, ball::SQUEEZE) {
                None => return from + way,
                Some(share) => best = way * max(share - 0.2 * self.walls.radius / length(way), 0.0),
            }
        }
        from + best
    }

    /// As fast as the player could be swinging it.
    fn hand_speed(&self) -> f32 {
        if self.state.wanted.idle == 0.0 { f32::MAX / 1e7 } else { 0.0 }
    }

    /// Looks for a near place from which the head shows, and to which the way is clear. Returns the arm's length.
    fn seek_refuge(&mut self, from: Vec3) -> f32 {
        let (course, bend) = (self.course(true), self.bend());
        if self.state.mode == Mode::Searching && self.state.lost < WAITING * self.walls.patience {
            let is_passing = self.free_length(&course, SOON, Vec2::ZERO, ball::SIGHT).is_none();
            if is_passing
                && course.travel(SOON).length_squared() > 0.1 * self.walls.radius * self.walls.radius
            {
                return bend.length;
            }
        }
        let ahead = course.travel(0.5 * SOON);
        let mut best = None;
        if self.state.mode == Mode::Escaping {
            let refuge = self.state.refuge;
            best = Some(refuge).filter(|_| self.casts.hit_from_head(self.head, refuge, ball::FAR).is_none());
        }
        while self.casts.left >= 5 {
            let round = usize::from(self.state.round) % (SOUGHT.len() + 1);
            self.state.round = round as u8 + 1;
            let way = match round.checked_sub(1).and_then(|round| SOUGHT.get(round)) {
                Some(&turn) => self.arm.way(&Bend { turn: bend.turn + Vec2::from(turn), lift: 0.0, ..bend }),
                None => -ahead,
            };
            let Some(line) = direction(way) else { continue };
            let wanted = max(from.dot(line), self.walls.nearest);
            let free = self.casts.hit(self.head, line * wanted, ball::NOW).unwrap_or(1.0);
            let place = line * (wanted * free);
            let is_nearer = best
                .is_none_or(|best: Vec3| (place - from).length_squared() < (best - from).length_squared());
            if free > 0.0
                && is_nearer
                && self.casts.hit(self.head + from, place - from, ball::SQUEEZE).is_none()
            {
                best = Some(place);
            }
        }
        if let Some(best) = best {
            (self.state.mode, self.state.refuge) = (Mode::Escaping, best);
        } else if self.state.mode == Mode::Searching {
            // With nothing better it makes for where the head was last seen.
            self.state.mode = Mode::Escaping;
        }
        bend.length
    }

    fn dash(&mut self, from: Vec3) -> Vec3 {
        let seconds = clamp(0.5 * (self.walls.patience - self.state.lost), max(self.dt, 0.05), 10.0);
        let wanted = shortened((self.state.refuge - from) * (1.0 / seconds), HASTE * self.walls.speed);
        from + relaxed(self.state.velocity, wanted, DASH_SECONDS, self.dt) * min(self.dt, 0.1)
    }

    /// Starts afresh, in front of whatever is in the way.
    pub fn cut_in(&mut self) -> Vec3 {
        self.straighten();
        let way = self.way(&self.bend());
        if self.casts.left == 0 {
            return way;
        }
        let Some(share) = self.casts.hit_from_head(self.head, way, ball::AHEAD) else { return way };
        self.state.pull.offset = (1.0 - share) * self.arm.length;
        self.state.limit = Limit { length: self.bend().length, due: 0.0 };
        if self.lift_goal() > 0.0 && self.casts.left > 0 {
            let lifted = Bend { lift: self.lift_goal(), ..self.bend() };
            let is_clear = self.casts.hit(self.head, self.way(&lifted), ball::NOW).is_none();
            self.state.lift.offset = if is_clear { lifted.lift } else { 0.0 };
        }
        self.way(&self.bend())
    }

    fn cut_to(&mut self, way: Vec3) -> Vec3 {
        let before = self.bend();
        self.adopt(way, &before);
        let state = &mut *self.state;
        (state.pull.velocity, state.turn.velocity, state.lift.velocity) = (0.0, Vec2::ZERO, 0.0);
        (state.mode, state.lost, state.refuge, state.grazed) = (Mode::InSight, 0.0, Vec3::ZERO, 0.0);
        way
    }

    fn straighten(&mut self) {
        let state = &mut *self.state;
        (state.pull, state.turn, state.lift, state.tuck) =
            (Residual::NONE, Residual::NONE, Residual::NONE, 0.0);
        (state.mode, state.lost, state.refuge, state.grazed) = (Mode::InSight, 0.0, Vec3::ZERO, 0.0);
        state.head.lag = Vec3::ZERO;
        self.arm = super::arm::Arm::of(&self.seen.wanted, self.head, self.seen.up);
    }
}
