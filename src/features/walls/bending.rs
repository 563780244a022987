//! Bending the arm smoothly towards what has been foreseen.

use glam::Vec2;

use super::foreseeing::HAND_OFF;
use super::step::Step;
use crate::math::{Lanes, atan2, capped, clamp, max, min, relaxed, sqrt};
use crate::spring::{Residual, Response};

/// How fast the arm grows back: in proportion to what it lacks, in 1/s, and at most, in its lengths a second.
const GROWTH: [f32; 2] = [2.5, 0.7];
/// The most by which that speed rises, in its lengths a second squared.
const GROWTH_GAIN: f32 = 1.2;
/// The angular frequencies with which a turn is undone and a lift is made, in 1/s.
const TURN_RATE: f32 = 6.0;
const LIFT_RATE: f32 = 9.0;
/// The fastest that it turns the arm, and that it slides round, in radians a second.
pub(super) const TOP_TURN: f32 = 3.0;
const SLIDE_SPEED: f32 = 0.6;
/// The time constant with which a shoulder offset is given up and taken back, in seconds.
const TUCK_SECONDS: [f32; 2] = [0.08, 0.3];

impl Step<'_, '_> {
    /// `floor` is the length below which the way in is blocked.
    pub fn bend_on(&mut self, floor: f32) {
        let leeway = &mut self.state.leeway;
        if self.state.wanted.idle > HAND_OFF {
            leeway.duck = max(leeway.duck - self.dt, 0.0);
        }
        leeway.slide -= capped(leeway.slide, self.dt);
        let is_quiet =
            self.state.limit.length == 0.0 && (leeway.duck, leeway.slide, leeway.tuck) == (0.0, 0.0, 0.0);
        if is_quiet && self.state.is_straight() {
            return;
        }
        self.pull_on(floor);
        self.turn_on();
        let (goal, dt, state) =
            (self.lift_goal() * (1.0 - self.state.leeway.ceiling), self.dt, &mut *self.state);
        state.lift.offset -= goal;
        state.lift.settle(LIFT_RATE, dt);
        state.lift.offset += goal;
        if self.arm.shoulder.abs() <= 0.1 * self.walls.radius {
            state.leeway.tuck = 0.0;
        }
        state.tuck = relaxed(
            state.tuck,
            state.leeway.tuck,
            TUCK_SECONDS[usize::from(state.leeway.tuck < state.tuck)],
            dt,
        );
    }

    fn pull_on(&mut self, floor: f32) {
        let (whole, own, limit) = (self.arm.length, self.bend().length, self.state.limit);
        let growth = if self.casts.has_failed { 0.0 } else { GROWTH[1] * whole };
        let (mut wanted, mut seconds) = (min(self.state.pull.offset * GROWTH[0], growth), 0.08);
        if limit.length > 0.0 && limit.pace(own) < wanted {
            (wanted, seconds) = (limit.pace(own), 0.03 + 0.2 * max(limit.due, 0.0));
        }
        // It brakes for whatever is in the way, and for the head.
        let slowest = -min(self.walls.speed, 8.0 * max(own - floor, 0.0));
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

    fn turn_on(&mut self) {
        let (slide, goal) = (self.state.leeway.slide, Vec2::Y * self.pitch_goal());
        let turn = &mut self.state.turn;
        if turn.is_none() && slide == 0.0 && goal == Vec2::ZERO {
            return;
        }
        let error = (turn.offset - goal).map(|error| capped(error, 2.0 * TOP_TURN / TURN_RATE));
        let feed = Vec2::X * if slide == 0.0 { 0.0 } else { SLIDE_SPEED.copysign(slide) };
        let (next, velocity) =
            Response::critical(TURN_RATE, self.dt).chase(error, turn.velocity, Vec2::ZERO, feed);
        (turn.offset, turn.velocity) = Vec2::flush(turn.offset + (next - error), velocity);
        self.state.owes_turn &= turn.offset.x.abs() > 0.01;
    }

    /// As far down as it ducks.
    pub fn lowest_pitch(&self) -> f32 {
        -clamp(atan2(self.arm.rise, self.arm.run), 0.0, self.walls.duck)
    }

    #[inline]
    pub fn pitch_goal(&self) -> f32 {
        if self.state.leeway.duck > 0.0 { self.lowest_pitch() } else { 0.0 }
    }

    /// What keeps the camera its nearest distance from the head, at the length that the arm is about to have.
    pub fn lift_goal(&self) -> f32 {
        let (nearest, limit, own) =
            (min(self.walls.nearest, self.arm.length), self.state.limit, self.bend().length);
        let short = if limit.length > 0.0 && own < 2.0 * nearest { min(limit.length, own) } else { own };
        if short >= nearest {
            return 0.0;
        }
        let rise = max(self.arm.pitched(self.state.turn.offset.y).0, 0.0) * short;
        sqrt(nearest * nearest - short * short + rise * rise) - rise
    }
}
