//! The short step of a camera that has nothing near it.

use glam::{Vec2, Vec3};

use super::arm::Arm;
use super::casts::{Casts, ball};
use super::foreseeing::AHEAD;
use super::state::{Mode, Wanted};
use super::step::{SURPRISE, Situation};
use super::{Walls, WallsState};
use crate::math::{Lanes, max, shortened};

/// The time constant of the estimated velocities, in seconds.
const SMOOTHING: f32 = 0.04;

impl Walls {
    /// Says whether the ground is still open, by one to four casts. If not, the step is yet to be made.
    #[inline]
    pub(super) fn cross_open_ground(
        &self,
        state: &mut WallsState,
        seen: &Situation,
        casts: &mut Casts<'_>,
    ) -> bool {
        let (head, eye, dt) = (seen.head.position, seen.wanted.pose.position, seen.dt);
        let (moved, way) = (head - state.head.position - seen.carrier, eye - head);
        let (step, share) = (way - state.way + moved, 1.0 / (SMOOTHING + dt));
        let follow = |velocity: Vec3, moved: Vec3| {
            velocity + shortened(moved - velocity * dt, SURPRISE * self.radius) * share
        };
        let (going, velocity) = Vec3::flush(follow(state.head.velocity, moved), follow(state.velocity, step));

        let level = |vector: Vec3| vector - seen.up * vector.dot(seen.up);
        let (swing, least) = (level(velocity - going), self.radius * self.radius);
        let is_moving = going.length_squared() + velocity.length_squared() > least;
        let is_open = casts.is_clear(head, way, ball::NOW)
            && (step.length_squared() < least || casts.is_clear(eye - step, step, ball::MOVE))
            && (!is_moving
                || (casts.is_clear(eye, velocity * AHEAD[0], ball::AHEAD)
                    && casts.is_clear(
                        head + seen.without_hop(going) * AHEAD[1],
                        way + swing * AHEAD[0],
                        ball::FAR,
                    )));
        if is_open {
            (state.head.position, state.head.velocity, state.way, state.velocity) =
                (head, going, way, velocity);
            state.wanted.idle = seen.idle_after(state.wanted.idle);
            return true;
        }
        let Arm { right, back, rise, run, length, .. } = Arm::of(&seen.wanted, head, seen.up);
        let turning = Vec2::X * (swing.dot(right) / max(length * run, self.radius));
        state.wanted = Wanted { back, rise, length, turning, growth: 0.0, idle: state.wanted.idle };
        (state.head.lag, state.last_line, state.mode) = (Vec3::ZERO, [Vec3::ZERO, state.way], Mode::InSight);
        false
    }
}
