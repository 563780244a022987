//! Bending the arm smoothly towards what has been foreseen.

use glam::Vec2;

use super::foreseeing::HAND_OFF;
use super::state::Mode;
use super::step::Step;
use crate::math::{Lanes, atan2, capped, clamp, length, max, min, ramp, relaxed, sin_cos, sqrt, wrap};
use crate::pipeline::Steerer;
use crate::spring::{Residual, Response};

/// How fast the arm grows back: in proportion to what it lacks, in 1/s, and at most, in its lengths a second.
const GROWTH: [f32; 2] = [2.5, 0.7];
/// The most by which that speed rises, in its lengths a second squared.
const GROWTH_GAIN: f32 = 1.2;
/// The angular frequencies with which a turn is undone and a lift or a tuck is made, in 1/s.
const TURN_RATE: f32 = 6.0;
const LIFT_RATE: f32 = 10.0;
/// Likewise for a slip.
const SLIP_RATE: f32 = 12.0;
/// The fastest that it turns the arm, and that it slides round, in radians a second.
pub(super) const TOP_TURN: f32 = 3.0;
const SLIDE_SPEED: f32 = 0.6;
/// The shares of its top speed, as a limit asks for them, between which it starts to trail the head.
const TRAILING: [f32; 2] = [0.45, 0.8];
/// It overdoes that, since its turning takes time to build up.
const TRAIL_GAIN: f32 = 2.0;

impl Step<'_, '_> {
    pub fn bend_on(&mut self) {
        let leeway = &mut self.state.leeway;
        if self.state.wanted.idle > HAND_OFF {
            leeway.duck = max(leeway.duck - self.dt, 0.0);
        }
        leeway.slide -= capped(leeway.slide, self.dt);
        leeway.ceiling = max(leeway.ceiling - self.walls.nearest * self.dt, 0.0);
        leeway.tuck = max(leeway.tuck - self.dt, 0.0);
        let is_quiet =
            self.state.limit.length == 0.0 && (leeway.duck, leeway.slide, leeway.tuck) == (0.0, 0.0, 0.0);
        if is_quiet && self.state.is_straight() {
            return;
        }
        self.pull_on();
        self.turn_on();
        let (goal, dt, state) = (self.lift_goal(), self.dt, &mut *self.state);
        state.lift.approach(goal, LIFT_RATE, dt);
        state.tuck.approach(state.leeway.tuck, LIFT_RATE, dt);
        state.slip.settle(SLIP_RATE, dt);
    }

    fn pull_on(&mut self) {
        let (whole, own, limit) = (self.arm.length, self.bend().length, self.state.limit);
        let growth = if self.casts.has_failed { 0.0 } else { GROWTH[1] * whole };
        let (mut wanted, mut seconds) = (min(self.state.pull.offset * GROWTH[0], growth), 0.08);
        let pace =
            limit.pace(own) - max(self.state.wanted.growth, 0.0) * (1.0 - self.state.detachment(&self.arm));
        if limit.length > 0.0 && pace < wanted {
            (wanted, seconds) = (pace, 0.03 + 0.2 * max(limit.due, 0.0));
        }
        // It brakes for whatever is in the way, and for the head.
        let receding =
            -self.state.head.velocity.dot(self.state.way) / max(length(self.state.way), self.walls.radius);
        let top = max(self.walls.speed - 0.5 * max(receding, 0.0), 0.5 * self.walls.speed);
        let slowest = -min(top, if self.state.mode == Mode::Waiting { 0.0 } else { 12.0 * own });
        if slowest > wanted || slowest > -self.state.pull.velocity {
            (wanted, seconds) = (max(wanted, slowest), 0.03);
        }
        let Residual { offset, velocity } = self.state.pull;
        let speed = min(
            relaxed(-velocity, wanted, seconds, self.dt),
            max(-velocity, 0.0) + GROWTH_GAIN * whole * self.dt,
        );
        let pull = min(
            offset + (velocity - speed) * (0.5 * min(self.dt, 0.1)),
            whole - 0.1 * min(own, self.walls.radius),
        );
        let is_spent = pull.within(4e-6 * whole) && speed.within(1e-4 * whole);
        self.state.pull = if is_spent { Residual::NONE } else { Residual { offset: pull, velocity: -speed } };
    }

    /// As fast as an arm of this length can shrink and still stop well short of the head.
    pub fn safe_speed(&self, length: f32) -> f32 {
        6.0 * max(length - 0.5 * self.walls.nearest, 0.0)
    }

    fn turn_on(&mut self) {
        let slide_speed = SLIDE_SPEED * (2.0 - min(self.bend().length / self.arm.length, 1.0));
        let (slide, goal) = (self.state.leeway.slide, Vec2::Y * self.pitch_goal());
        let trail = self.trailing_speed();
        let turn = &mut self.state.turn;
        if turn.is_none() && slide == 0.0 && trail == 0.0 && goal == Vec2::ZERO {
            return;
        }
        let error = (turn.offset - goal).map(|error| capped(error, 2.0 * TOP_TURN / TURN_RATE));
        let feed = Vec2::X * (trail + if slide == 0.0 { 0.0 } else { slide_speed.copysign(slide) });
        let (next, velocity) =
            Response::critical(TURN_RATE, self.dt).chase(error, turn.velocity, Vec2::ZERO, feed);
        (turn.offset, turn.velocity) = Vec2::flush(turn.offset + (next - error), velocity);
        self.state.owes_turn &= turn.offset.x.abs() > 0.01;
    }

    /// Where it cannot get in front of a corner in time, it stops moving sideways with the head, and trails it instead.
    fn trailing_speed(&self) -> f32 {
        let (limit, own) = (self.state.limit, self.bend().length);
        if limit.length == 0.0 || limit.due > 0.35 || self.seen.steerer == Steerer::Hand {
            return 0.0;
        }
        let (sine, cosine) = sin_cos(wrap(self.state.turn.offset.x));
        let sideways = self.state.head.velocity.dot(self.arm.right * cosine - self.arm.back * sine);
        let urgency = ramp(-limit.pace(own), TRAILING[0] * self.walls.speed, TRAILING[1] * self.walls.speed);
        capped(-TRAIL_GAIN * sideways * urgency / max(own, self.walls.nearest), TOP_TURN)
    }

    /// As far down as it ducks.
    pub fn lowest_pitch(&self) -> f32 {
        -clamp(atan2(self.arm.rise, self.arm.run), 0.0, self.walls.duck_angle)
    }

    #[inline]
    pub fn pitch_goal(&self) -> f32 {
        if self.state.leeway.duck > 0.0 { self.lowest_pitch() } else { 0.0 }
    }

    /// What keeps the camera its nearest distance from the head, at the length that the arm is about to have.
    pub fn lift_goal(&self) -> f32 {
        let (nearest, limit, own) = (
            min(self.walls.nearest, min(self.arm.length, self.seen.ending())),
            self.state.limit,
            self.bend().length,
        );
        let short = if limit.length > 0.0 && own < 2.0 * nearest { min(limit.length, own) } else { own };
        if short >= nearest {
            return 0.0;
        }
        let sine = self.arm.pitched(self.state.turn.offset.y).0;
        let rise = max(sine, 0.0) * short;
        let height = sqrt(nearest * nearest - short * short + rise * rise);
        // From below, the way up would lead through the head.
        max(min(height, self.walls.nearest - self.state.leeway.ceiling) - rise, 0.0)
            * ramp(sine, -0.35, -0.05)
    }
}
