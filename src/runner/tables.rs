//! The rules that choose each axis's state.

use glam::Vec3A;

use super::layout::Layout;
use super::{Runner, RunnerSettings};
use crate::axis::{AxisState, AxisTracker, Law};
use crate::math::{Lanes, max, rarely};
use crate::subject::Motion;

/// What the rules know of the tracked point in one step.
pub(super) struct Observed {
    pub position: Vec3A,
    /// Its straight movement, without any pop.
    pub travel: Vec3A,
    pub last_height: f32,
    pub velocity: Vec3A,
    /// Positive where it moves along the axis: the given velocity, or else the displacement.
    pub heading: Vec3A,
    pub popped_x: bool,
    /// It has popped along any axis.
    pub has_popped: bool,
    pub motion: Motion,
}

/// What the rules ask of the Y tracker besides a state.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Vertical {
    Carry,
    HoldTakeOff,
    HoldRestPoint,
    /// Stay ended past a guard, so the goal leaps.
    Chase,
}

/// Where the focus will be at the end of the step, to compare with the subject's position then.
#[inline]
fn coasted(tracker: &AxisTracker, rate: f32, subject_velocity: f32, dt: f32) -> f32 {
    if rarely(!(rate * dt).within(0.5)) {
        // In a long step its own velocity is soon spent, and it takes up the subject's.
        let glide = 0.5 / rate;
        let pace = if tracker.state == AxisState::Stay { 0.0 } else { subject_velocity };
        return tracker.position() + tracker.velocity * glide + pace * (dt - glide);
    }
    tracker.position() + tracker.velocity * dt
}

/// Follow's lag would be under half the way to the guard ahead.
#[inline]
fn is_slow(velocity: f32, rate: f32, room_below: f32, room_above: f32) -> bool {
    2.0 * velocity.abs() < rate * if velocity > 0.0 { room_above } else { room_below }
}

impl Runner {
    #[inline(always)]
    pub(super) fn choose_states<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        seen: &Observed,
        dt: f32,
    ) -> Vertical {
        let beyond = coasted(&self.axes.get(2), settings.rate[2], seen.velocity.z, dt) - seen.position.z;
        self.choose_x(settings, seen);
        self.choose_z(settings, layout, seen, beyond);
        let vertical = self.choose_y(settings, layout, seen, beyond, dt);
        self.motion = seen.motion;
        vertical
    }

    #[inline(always)]
    fn choose_x(&mut self, settings: &RunnerSettings, seen: &Observed) {
        let tracker = self.axes.get(0);
        if rarely(seen.popped_x) {
            self.states[0] = AxisState::SpeedFollow;
        } else if rarely(tracker.state == AxisState::SpeedFollow) && tracker.has_arrived(settings.arrival) {
            self.states[0] = AxisState::Bind;
        }
    }

    #[inline(always)]
    fn choose_z<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        seen: &Observed,
        beyond: f32,
    ) {
        let [near, far] = settings.depth_shares;
        let (room_near, room_far) = (layout.arm.z * (1.0 - near), layout.arm.z * (far - 1.0));
        if rarely(beyond > room_far || -beyond > room_near) {
            self.states[2] = AxisState::SpeedFollow;
        } else if rarely(self.axes.get(2).state != AxisState::Follow)
            && self.axes.get(2).has_arrived(settings.arrival)
            && is_slow(seen.velocity.z, settings.rate[2], room_far, room_near)
        {
            self.states[2] = AxisState::Follow;
        }
    }

    #[inline(always)]
    fn choose_y<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        seen: &Observed,
        beyond: f32,
        dt: f32,
    ) -> Vertical {
        let (tracker, rate) = (self.axes.get(1), settings.rate[1]);
        let rest_point = || tracker.rest_point(&settings.axis(1));
        let (before, mut state, mut vertical) = (self.states[1], self.states[1], Vertical::Carry);
        let in_contact = seen.motion.is_contact();

        if rarely(seen.motion != self.motion) {
            let took_off = self.motion.is_contact();
            if in_contact || seen.motion == Motion::WallJump {
                state = AxisState::Follow;
            } else if state != AxisState::Stay && (seen.motion == Motion::Jump || took_off) {
                state = AxisState::Stay;
                self.held_height =
                    if took_off { seen.last_height } else { max(seen.last_height, rest_point()) };
                let higher = self.held_height > seen.last_height;
                vertical = if higher { Vertical::HoldRestPoint } else { Vertical::HoldTakeOff };
            }
        }

        let [bottom, top] = settings.guard_y;
        let height = layout.size_at(beyond).y;
        let above_centre = seen.position.y - (coasted(&tracker, rate, seen.velocity.y, dt) + layout.arm.y);
        let (rising, falling) = (seen.heading.y > 0.0, seen.heading.y < 0.0);
        let too_high = rarely(above_centre > (top - 0.5) * height);
        let too_low = rarely(above_centre < (bottom - 0.5) * height);
        let through_top = too_high && rising;
        if through_top || (too_low && falling) {
            (self.states[1], self.came_through_top) = (AxisState::SpeedFollow, through_top);
            return if before == AxisState::Stay { Vertical::Chase } else { Vertical::Carry };
        }

        if rarely(state == AxisState::SpeedFollow) && self.came_through_top && !in_contact && !rising {
            (state, vertical, self.held_height) = (AxisState::Stay, Vertical::HoldRestPoint, rest_point());
        }
        if state == AxisState::Stay && falling && seen.position.y <= self.held_height {
            (state, vertical) = (AxisState::Follow, Vertical::Carry);
        }
        if rarely(state == AxisState::SpeedFollow) && in_contact && tracker.has_arrived(settings.arrival) {
            let (below, above) = (layout.screen.y - bottom, top - layout.screen.y);
            if is_slow(seen.velocity.y, rate, below * layout.size.y, above * layout.size.y) {
                state = AxisState::Follow;
            }
        }
        // A lock that ended in mid-jump can leave the subject to land far beyond a guard.
        if (too_high || too_low) && before == AxisState::Stay && state != before {
            vertical = Vertical::Chase;
        }
        self.states[1] = state;
        self.came_through_top &= state == AxisState::SpeedFollow;
        // Under the direct law Stay is no movement at all.
        if vertical == Vertical::HoldTakeOff && settings.law != Law::Spring {
            Vertical::HoldRestPoint
        } else {
            vertical
        }
    }
}
