//! One step among walls.

use glam::{Vec2, Vec3};

use super::Approach;
use super::arm::{Arm, Bend};
use super::bending::TOP_TURN;
use super::casts::{Casts, ball};
use super::moving::HASTE;
use super::state::{Head, Mode, Wanted};
use super::{Walls, WallsState};
use crate::limits::MIN_SIZE;
use crate::math::{capped, clamp, length, max, min, mix, quat, ramp, relaxed, shortened};
use crate::pipeline::{Steerer, View};
use crate::pose::Pose;
use crate::reasons::{Account, Reasons};
use crate::spring::Residual;
use crate::subject::Subject;

/// The most, in radii, by which a move of the head is believed to miss the last one's course.
pub(super) const SURPRISE: f32 = 4.0;
/// The time constant of the estimate of the arm's turning, in seconds.
const TURNING_SECONDS: f32 = 0.05;
/// It keeps its length as the rig's changes, if it is pulled in by more than this share and so many seconds of the
/// rig's own change.
const DETACHED: [f32; 2] = [0.1, 0.3];
/// The seconds over which a bend's velocity is taken.
const MOMENT: f32 = 0.01;
/// A bend of more than this share of the length is reported.
const NOTICEABLE: f32 = 0.002;

pub(super) struct Situation {
    pub wanted: View,
    pub head: Subject,
    pub up: Vec3,
    /// How far a carrier has moved the head in this step, and turned about up.
    pub carrier: Vec3,
    pub spun: f32,
    pub steerer: Steerer,
    pub dt: f32,
    /// A first step may put the camera anywhere.
    pub is_cut: bool,
    pub blend: Option<Approach>,
}

impl Situation {
    /// A hop is soon over, where a climb or a fall goes on.
    #[inline]
    pub fn without_hop(&self, velocity: Vec3) -> Vec3 {
        if self.head.motion.is_hop() {
            velocity - self.up * max(velocity.dot(self.up), 0.0)
        } else {
            velocity
        }
    }

    /// How far from the head a blend will leave the camera.
    pub fn ending(&self) -> f32 {
        self.blend
            .map_or(f32::MAX, |blend| length(self.wanted.pose.position + blend.way - self.head.position))
    }

    #[inline]
    pub fn idle_after(&self, idle: f32) -> f32 {
        if self.steerer == Steerer::Hand { 0.0 } else { min(idle + self.dt, 1.0) }
    }
}

/// The bend before a step, and where it would put the camera on the arm that the rig now wants.
pub(super) type Start = (Bend, Vec3);

/// All that the parts of a step work on.
pub(super) struct Step<'s, 'h> {
    pub walls: &'s Walls,
    pub state: &'s mut WallsState,
    pub seen: &'s Situation,
    pub casts: &'s mut Casts<'h>,
    pub arm: Arm,
    pub head: Vec3,
    pub dt: f32,
    /// No cast ahead has met anything.
    pub is_open: bool,
}

impl Walls {
    #[inline]
    pub(super) fn advance(
        &self,
        state: &mut WallsState,
        seen: &Situation,
        casts: &mut Casts<'_>,
    ) -> (Pose, Account) {
        if seen.spun != 0.0 {
            state.spin(seen.up * seen.spun);
        }
        if state.mode == Mode::InTheOpen && self.cross_open_ground(state, seen, casts) {
            return (seen.wanted.pose, Account::NONE);
        }
        self.advance_in_full(state, seen, casts)
    }

    #[inline(never)]
    fn advance_in_full(
        &self,
        state: &mut WallsState,
        seen: &Situation,
        casts: &mut Casts<'_>,
    ) -> (Pose, Account) {
        let (head, dt, is_first) = (seen.head.position, seen.dt, state.mode == Mode::Unstarted);
        if is_first {
            state.head =
                Head { position: head, velocity: seen.head.velocity.unwrap_or_default(), ..state.head };
        }
        let moved = head - core::mem::replace(&mut state.head.position, head) - seen.carrier;
        let has_leapt = !is_first && state.head.follow(moved, SURPRISE * self.radius, dt);
        let arm = Arm::of(&seen.wanted, head + state.head.lag, seen.up);
        state.is_entering = min(seen.ending(), length(seen.wanted.pose.position - head)) < self.radius;
        let step = &mut Step { walls: self, state, seen, casts, arm, head, dt, is_open: false };

        // From here on, ways lead from the head as it is now.
        let from = step.state.way - moved;
        step.state.last_line = step.state.last_line.map(|end| end - moved);
        if step.state.refuge != Vec3::ZERO {
            step.state.refuge -= moved;
        }
        let (way, is_cut) = if is_first {
            (step.start(), seen.is_cut)
        } else if dt == 0.0 {
            (from, false)
        } else {
            let before = step.note_wanted();
            if step.state.mode == Mode::Passing {
                (step.pass(&before), false)
            } else {
                step.go(from, &before, has_leapt)
            }
        };
        if dt > 1e-5 {
            step.state.velocity =
                if is_first || is_cut { step.state.head.velocity } else { (way - from) * (1.0 / dt) };
        }
        step.state.way = way;
        step.finish(way, is_cut)
    }
}

impl WallsState {
    /// How far it keeps its own length as the rig's changes.
    pub(super) fn detachment(&self, arm: &Arm) -> f32 {
        let band = DETACHED[0] * arm.length + DETACHED[1] * self.wanted.growth.abs();
        // At the least it keeps its share, or it would reach the head before the rig did.
        mix(clamp(self.pull.offset / arm.length, 0.0, 1.0), 1.0, ramp(self.pull.offset.abs(), 0.0, band))
    }

    fn spin(&mut self, turn: Vec3) {
        let turn = quat::from_vector(turn);
        let [near, far] = &mut self.last_line;
        for vector in [&mut self.way, &mut self.velocity, near, far, &mut self.refuge, &mut self.wanted.back]
        {
            *vector = quat::rotate(turn, *vector);
        }
    }

    /// Gives up the yaw that walls have caused, for the player's orbit to keep.
    pub(super) fn hand_over_yaw(&mut self, up: Vec3) -> f32 {
        if self.owes_turn || self.turn.offset.x == 0.0 {
            return 0.0;
        }
        let yaw = core::mem::take(&mut self.turn.offset.x);
        self.look.offset.x -= yaw;
        self.wanted.back = quat::rotate(quat::from_vector(up * yaw), self.wanted.back);
        yaw
    }
}

impl Step<'_, '_> {
    /// From the head to the camera.
    #[inline]
    pub fn way(&self, bend: &Bend) -> Vec3 {
        // Close up, the head's own place counts for more than a smooth path.
        let share = min(bend.length / max(min(self.arm.length, 2.0 * self.walls.nearest), MIN_SIZE), 1.0);
        self.state.head.lag * (share * (2.0 - share)) + self.state.slip.offset + self.arm.way(bend)
    }

    #[inline]
    pub fn bend(&self) -> Bend {
        self.state.bend(&self.arm)
    }

    fn start(&mut self) -> Vec3 {
        let Arm { back, rise, length, .. } = self.arm;
        self.state.wanted = Wanted { back, rise, length, turning: Vec2::ZERO, growth: 0.0, idle: 1.0 };
        let way = self.way(&self.bend());
        self.regain_sight(way);
        if self.seen.is_cut {
            return self.cut_in();
        }
        if self.casts.hit_from_head(self.head, way, ball::SQUEEZE).is_some() {
            self.state.mode = Mode::Passing;
            self.state.limit.due = self.seen.blend.map_or(super::LETTING_GO, |blend| blend.seconds_left);
        }
        way
    }

    fn note_wanted(&mut self) -> Start {
        let (dt, Self { walls, arm, state, seen, .. }) = (self.dt, &mut *self);
        let Wanted { back, rise, length, turning, growth, idle } = state.wanted;
        let turned = Vec2::new(back.cross(arm.back).dot(arm.up), (arm.rise - rise) / max(arm.run, 0.3));
        let turning = relaxed(turning, turned * (1.0 / max(dt, 1e-5)), TURNING_SECONDS, dt);
        let growth = relaxed(
            growth,
            capped((arm.length - length) / max(dt, 1e-5), 4.0 * walls.speed),
            TURNING_SECONDS,
            dt,
        );
        let idle = seen.idle_after(idle);
        state.wanted = Wanted { back: arm.back, rise: arm.rise, length: arm.length, turning, growth, idle };
        if state.pull.offset != 0.0 {
            state.pull.offset += (arm.length - length) * state.detachment(arm);
        }
        (self.bend(), self.way(&self.bend()))
    }

    /// Heads through the wall for where it will be pulled to. Meanwhile `limit` holds the seconds gone and left.
    fn pass(&mut self, before: &Start) -> Vec3 {
        let wanted = self.seen.wanted.pose.position - self.head;
        let end = wanted + self.seen.blend.map_or(Vec3::ZERO, |blend| blend.way);
        let pulled = end * (self.casts.hit_from_head(self.head, end, ball::AHEAD).unwrap_or(1.0) - 1.0);
        let limit = &mut self.state.limit;
        limit.length = min(limit.length + self.dt, 1e6);
        limit.due = self.seen.blend.map_or(max(limit.due - self.dt, 0.0), |blend| blend.seconds_left);
        let way = wanted + pulled * ramp(limit.length, 0.0, limit.length + limit.due);
        let is_over = limit.due == 0.0;
        self.adopt(way, before);
        if is_over || self.casts.hit_from_head(self.head, way, ball::NOW).is_none() {
            self.state.limit.length = 0.0;
            self.regain_sight(way);
        }
        way
    }

    pub fn regain_sight(&mut self, way: Vec3) {
        let state = &mut *self.state;
        (state.mode, state.lost, state.last_line, state.refuge) =
            (Mode::InSight, 0.0, [Vec3::ZERO, way], Vec3::ZERO);
    }

    /// Bends the arm to where the camera has really got, with the velocity that took it there.
    pub fn adopt(&mut self, way: Vec3, &(ref before, unmoved): &Start) {
        let (from_pivot, dt) = (way - self.state.head.lag, max(self.dt, 1e-5));
        let exact = self.arm.bend_for(from_pivot, &self.bend());
        // Over the head a small move is a large turn.
        let (turning, steadiness) = (self.state.wanted.turning, ramp(exact.length, 0.0, self.walls.nearest));
        // The hand may stop at any moment, so what a wall takes off its turn is no speed of the camera's own.
        let is_held = self.seen.steerer == Steerer::Hand;
        let steered = if is_held { turning } else { Vec2::ZERO };
        let own = ((exact.turn - before.turn) * (1.0 / dt) + steered)
            .map(|speed| capped(speed, TOP_TURN * steadiness));
        let mut bend = Bend { turn: before.turn + (own - steered) * dt, ..exact };
        bend.length =
            max(exact.length * ramp(-length((exact.turn - bend.turn).extend(0.0)), -3.0, 0.0), MIN_SIZE);
        let most = HASTE * self.walls.speed;
        let velocity =
            clamp((before.length - bend.length) / dt, -most, min(most, self.safe_speed(bend.length)));
        let (bent, steered_on) = (self.way(&bend), (own - steered) * MOMENT);
        let soon =
            self.way(&Bend { length: bend.length - velocity * MOMENT, turn: bend.turn + steered_on, ..bend });
        let unexplained = (way - unmoved) * (1.0 / dt) - (soon - bent) * (1.0 / MOMENT);
        let kept = shortened(unexplained, min(0.5 * most, 2.0 * self.safe_speed(length(way))));
        self.state.slip = Residual { offset: self.state.slip.offset + (way - bent), velocity: kept };
        let state = &mut *self.state;
        state.pull = Residual { offset: self.arm.length - bend.length, velocity };
        state.turn = Residual { offset: bend.turn, velocity: own };
        state.tuck.offset = bend.tuck;
        state.owes_turn |= is_held;
    }

    fn finish(&mut self, way: Vec3, is_cut: bool) -> (Pose, Account) {
        let (wanted, none) = (self.seen.wanted.pose, Reasons::NONE.with_if(is_cut, Reasons::CUT));
        if self.state.is_straight() && self.state.look.is_none() {
            if self.is_open && self.state.mode == Mode::InSight && self.state.grazed == 0.0 {
                self.state.mode = Mode::InTheOpen;
            }
            return (wanted, Account { reasons: none, closeness: 0.0 });
        }
        let (position, whole) =
            (self.head + way, max(length(wanted.position - self.head), self.walls.radius));
        let is_moved = length(position - wanted.position) > NOTICEABLE * whole;
        let closeness = if is_moved { clamp(1.0 - length(way) / whole, 0.0, 1.0) } else { 0.0 };
        let account = Account { reasons: none.with_if(is_moved, Reasons::WALL), closeness };
        (Pose { position, rotation: self.look(position, is_cut) }, account)
    }
}
