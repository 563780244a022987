//! Making the move that the arm asks for, or finding another way, or cutting in.

use glam::{Vec2, Vec3};

use super::arm::Bend;
use super::casts::{MOST_CASTS, ball};
use super::state::{Limit, Mode};
use super::step::{Start, Step};
use crate::math::{clamp, direction, length, max, min, relaxed, shortened};
use crate::pipeline::Steerer;
use crate::spring::Residual;

/// The share of its patience for which it waits for a thin thing to pass.
const WAITING: f32 = 0.5;
/// The share of it after which it looks for a nearer way than the one that it knows.
const SEARCH_AFTER: f32 = 0.2;
/// The seconds ahead for which a refuge has to show the head.
const SOON: f32 = 0.08;
/// The time constant with which it sets off for one, and the seconds in which it means to be there.
const DASH_SECONDS: [f32; 2] = [0.04, 0.14];
/// Its top speed then, as a multiple of the usual.
pub(super) const HASTE: f32 = 1.3;
/// The yaws and pitches from the arm at which a refuge is sought, in turn.
const SOUGHT: [[f32; 2]; 10] = [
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
];

impl Step<'_, '_> {
    /// Returns the way from the head to the camera, and whether it has cut there.
    pub fn go(&mut self, from: Vec3, before: &Start, has_leapt: bool) -> (Vec3, bool) {
        if self.arm.length < self.walls.radius {
            self.state.limit.length = 0.0;
            self.bend_on();
            return (self.way(&self.bend()), false);
        }
        let is_thin = match self.state.mode {
            _ if has_leapt => false,
            Mode::Escaping => false,
            // What ends open ground has taken casts that foresight would need.
            _ => self.casts.left < MOST_CASTS || self.foresee(),
        };
        self.bend_on();
        if self.state.mode == Mode::Escaping && !has_leapt {
            if self.state.velocity == Vec3::ZERO
                && self.casts.hit(self.head + from, -from, ball::SIGHT) == Some(0.0)
            {
                // A wall has appeared round the camera.
                return (self.cut_in(), true);
            }
            let way = self.escape(from);
            self.adopt(way, before);
            return self.judge(way);
        }

        let wanted = self.way(&self.bend());
        let graze = self.casts.hit(self.head, wanted, ball::NOW);
        let hit = graze.and_then(|_| self.casts.hit(self.head, wanted, ball::MOVE));
        self.state.grazed = graze.map_or(0.0, |share| share * self.bend().length);
        let is_clear = hit.is_none_or(|share| share == 0.0);
        let may_wait = is_thin && self.state.lost < WAITING * self.walls.patience;
        if is_clear || may_wait {
            // A clear ball round the new place that holds the old one leaves no room for a wall between.
            let room = if graze.is_none() {
                ball::NOW
            } else if hit.is_none() {
                ball::MOVE
            } else {
                0.0
            };
            // With the head in a wall too, casts that get nowhere say nothing.
            let is_passable = |step: &mut Self| {
                step.casts.left > 0
                    && step
                        .casts
                        .hit(step.head + from, wanted - from, ball::MOVE)
                        .is_none_or(|share| share == 0.0 && hit == Some(0.0))
            };
            if length(wanted - from) < room * self.walls.radius || is_passable(self) {
                if is_clear && !self.casts.has_failed {
                    self.regain_sight(wanted);
                }
                return if is_clear { (wanted, false) } else { self.wait(wanted, hit, Mode::Waiting) };
            }
        }
        if has_leapt {
            return (self.cut_in(), true);
        }
        // It may be able to slide in along the wall, as fast as the player's hand would have swung it.
        let (slid, most) = (wanted * graze.or(hit).unwrap_or(1.0), HASTE * self.walls.speed * self.dt);
        let most =
            if self.seen.steerer == Steerer::Hand { max(most, 1.5 * length(before.1 - from)) } else { most };
        let way = if graze != Some(0.0) && length(slid - from) <= most && self.can_slide(from, slid) {
            self.regain_sight(slid);
            slid
        } else {
            let way = self.dash(
                from,
                self.state.last_line[usize::from(self.state.mode == Mode::Waiting)],
                1.0 - hit.unwrap_or(0.0),
            );
            // That line was clear a step ago, which will do if there is no cast left.
            let is_trusted = self.state.mode == Mode::InSight && self.casts.left == 0;
            (self.state.mode, self.state.round) = (Mode::Escaping, 0);
            self.state.lost += self.dt;
            if is_trusted || self.can_go(from, way, ball::SQUEEZE) { way } else { from }
        };
        self.adopt(way, before);
        (way, false)
    }

    /// With no cast left, it cannot.
    fn can_go(&mut self, from: Vec3, to: Vec3, ball: f32) -> bool {
        self.casts.left > 0 && self.casts.is_clear(self.head + from, to - from, ball)
    }

    /// A wall that moves may already be nearer than the radius.
    fn can_slide(&mut self, from: Vec3, to: Vec3) -> bool {
        self.casts.left > 0
            && self
                .casts
                .hit(self.head + from, to - from, ball::SQUEEZE)
                .is_none_or(|share| share == 0.0 && self.can_go(from, to, ball::FAR))
    }

    fn judge(&mut self, way: Vec3) -> (Vec3, bool) {
        let hit = self.casts.hit_from_head(self.head, way, ball::CLEAR);
        self.state.grazed = hit.map_or(0.0, |share| share * self.bend().length);
        if hit.is_none() {
            self.regain_sight(way);
            return (way, false);
        }
        self.wait(way, hit, Mode::Escaping)
    }

    /// Counts the time for which the head is hidden, and cuts in once that is too long.
    fn wait(&mut self, way: Vec3, hit: Option<f32>, mode: Mode) -> (Vec3, bool) {
        let is_hidden =
            self.casts.left == 0 || self.casts.hit_from_head(self.head, way, ball::SIGHT).is_some();
        let is_jammed = mode == Mode::Escaping && self.state.velocity == Vec3::ZERO;
        (self.state.mode, self.state.lost) =
            (mode, if is_hidden || is_jammed { min(self.state.lost + self.dt, 1e6) } else { 0.0 });
        match hit.filter(|_| self.state.lost > self.walls.patience - 1e-4) {
            Some(share) => (self.cut_to(way * (0.9 * share)), true),
            None => (way, false),
        }
    }

    /// Makes for a refuge; or for the head along the last clear line; or back to that line.
    fn escape(&mut self, from: Vec3) -> Vec3 {
        let [anchor, haven] = self.state.last_line;
        if self.state.lost > SEARCH_AFTER * self.walls.patience
            || self.state.refuge != Vec3::ZERO
            || self.state.round > 0
        {
            self.seek_refuge(from);
        }
        let refuge = core::mem::take(&mut self.state.refuge);
        if refuge != Vec3::ZERO && self.can_go(from, refuge, ball::SQUEEZE) {
            self.state.refuge = refuge;
            return self.dash(from, refuge, 1.0);
        }
        if self.casts.left > 2
            && length(anchor - from) > self.walls.radius
            && self.can_go(from, anchor, ball::SQUEEZE)
        {
            return self.dash(from, anchor, 1.0 - min(self.state.grazed / self.bend().length, 1.0));
        }
        self.state.round = self.state.round.max(1);
        let way = self.dash(from, haven, 1.0);
        if self.casts.left > 1 && self.can_go(from, way, ball::SQUEEZE) { way } else { from }
    }

    /// Looks for a near place from which the head is about to show, and to which the way is clear.
    fn seek_refuge(&mut self, from: Vec3) {
        let (bend, eye) = (self.bend(), shortened(self.state.head.velocity * SOON, self.walls.radius));
        let known = self.state.refuge;
        let mut best =
            Some(known).filter(|_| known != Vec3::ZERO && self.casts.is_clear(self.head, known, ball::CLEAR));
        while self.casts.left >= 5 {
            let round = usize::from(self.state.round) % (SOUGHT.len() + 2);
            self.state.round = round as u8 + 1;
            let way = match round.checked_sub(2).and_then(|round| SOUGHT.get(round)) {
                Some(&turn) => self.arm.way(&Bend { turn: bend.turn + Vec2::from(turn), ..bend }),
                None => self.state.last_line[round % 2] - eye,
            };
            let Some(line) = direction(way) else { break };
            let wanted = line * max(from.dot(line), self.walls.nearest);
            let free = self.casts.hit(self.head + eye, wanted, ball::NOW).unwrap_or(1.0);
            let place = eye + wanted * free;
            let is_nearer = best
                .is_none_or(|best: Vec3| (place - from).length_squared() < (best - from).length_squared());
            if free > 0.0 && is_nearer && self.can_go(from, place, ball::SQUEEZE) {
                best = Some(place);
            }
        }
        self.state.refuge = best.unwrap_or_default();
    }

    /// Straight towards `aim`, fast enough to get that `share` of the way in good time.
    fn dash(&self, from: Vec3, aim: Vec3, share: f32) -> Vec3 {
        let Some(line) = direction(aim - from) else { return from };
        let (whole, top) = (length(aim - from), HASTE * self.walls.speed);
        let seconds = clamp(0.5 * (self.walls.patience - self.state.lost), 0.02, DASH_SECONDS[1]);
        // The last clear line may show the head only from its very end.
        let is_known = self.state.refuge != Vec3::ZERO;
        let least = top
            * (0.15 + if is_known { 0.0 } else { 0.7 * self.state.lost / max(self.walls.patience, 1e-3) });
        let limit = self.state.limit;
        let least = if limit.length > 0.0 && share < 1.0 && self.seen.steerer == Steerer::Hand {
            max(least, -limit.pace(self.bend().length))
        } else {
            least
        };
        let wanted =
            min(max(whole * share / seconds + max(self.state.head.velocity.dot(line), 0.0), least), top);
        let speed = relaxed(clamp(self.state.velocity.dot(line), 0.0, top), wanted, DASH_SECONDS[0], self.dt);
        from + line * min(speed * self.dt, whole)
    }

    /// Starts afresh, in front of whatever is in the way.
    pub fn cut_in(&mut self) -> Vec3 {
        self.straighten();
        if self.has_shoulder() && self.casts.left > 2 {
            let tuck = self.tuck_at(self.head);
            (self.state.tuck.offset, self.state.leeway.tuck) = (tuck, tuck);
        }
        let way = self.way(&self.bend());
        self.regain_sight(way);
        let Some(share) = self.casts.hit_from_head(self.head, way, ball::AHEAD) else { return way };
        self.state.pull.offset = (1.0 - share) * self.arm.length;
        self.state.limit = Limit { length: self.bend().length, due: 0.0 };
        if self.lift_goal() > 0.0 && self.casts.left > 0 {
            let lifted = Bend { lift: self.lift_goal(), ..self.bend() };
            let is_clear = self.casts.is_clear(self.head, self.way(&lifted), ball::NOW);
            self.state.lift.offset = if is_clear { lifted.lift } else { 0.0 };
        }
        let way = self.way(&self.bend());
        self.regain_sight(way);
        way
    }

    fn cut_to(&mut self, way: Vec3) -> Vec3 {
        let (bend, state) = (
            self.arm.bend_for(way - self.state.head.lag, &Bend { lift: 0.0, ..self.bend() }),
            &mut *self.state,
        );
        (state.lift, state.slip, state.grazed) = (Residual::NONE, Residual::NONE, 0.0);
        state.pull = Residual { offset: self.arm.length - bend.length, velocity: 0.0 };
        state.turn = Residual { offset: bend.turn, velocity: Vec2::ZERO };
        state.tuck.offset = bend.tuck;
        self.state.slip.offset = way - self.way(&bend);
        self.regain_sight(way);
        way
    }

    fn straighten(&mut self) {
        let state = &mut *self.state;
        (state.pull, state.turn, state.lift, state.tuck) =
            (Residual::NONE, Residual::NONE, Residual::NONE, Residual::NONE);
        (state.slip, state.head.lag, state.grazed) = (Residual::NONE, Vec3::ZERO, 0.0);
        self.arm = super::arm::Arm::of(&self.seen.wanted, self.head, self.seen.up);
    }
}
