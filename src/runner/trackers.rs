//! Three axis trackers side by side, so that one vector operation moves them all.

use glam::{Vec3, Vec3A};

use super::RunnerSettings;
use crate::axis::{AxisState, AxisTracker, Law};
use crate::codec::persist;
use crate::math::{Decay, Lanes, all_zero, axis_mask, lane, rarely, set_lane};
use crate::spring::Response;

/// The fields of an [`AxisTracker`], with a lane for each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trackers {
    pub goal: Vec3A,
    pub error: Vec3A,
    pub velocity: Vec3A,
    /// Seldom used, and so narrow: the states and the law fill its fourth lane.
    pub ease: Vec3,
    pub states: [AxisState; 3],
    pub law: Law,
}

persist! { Trackers { goal, error, velocity, ease, states, law } }

impl Trackers {
    pub const fn at(goal: Vec3A, states: [AxisState; 3], law: Law) -> Self {
        Self { goal, error: Vec3A::ZERO, velocity: Vec3A::ZERO, ease: Vec3::ZERO, states, law }
    }

    #[inline]
    pub fn position(&self) -> Vec3A {
        self.goal + self.error
    }

    #[inline(always)]
    pub fn get(&self, axis: usize) -> AxisTracker {
        AxisTracker {
            goal: lane(&self.goal, axis),
            error: lane(&self.error, axis),
            velocity: lane(&self.velocity, axis),
            ease: lane(&self.ease, axis),
            state: self.states[axis % 3],
            law: self.law,
        }
    }

    /// Changes one axis. The law is shared, and stays as it is.
    #[inline(always)]
    pub fn change(&mut self, axis: usize, change: impl FnOnce(&mut AxisTracker)) {
        let mut tracker = self.get(axis);
        change(&mut tracker);
        set_lane(&mut self.goal, axis, tracker.goal);
        set_lane(&mut self.error, axis, tracker.error);
        set_lane(&mut self.velocity, axis, tracker.velocity);
        set_lane(&mut self.ease, axis, tracker.ease);
        self.states[axis % 3] = tracker.state;
    }

    /// [`AxisTracker::advance`] on each axis, for goals that jump and then `travel` to `goal`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        settings: &RunnerSettings,
        states: [AxisState; 3],
        [goal, travel, velocity]: [Vec3A; 3],
        dt: f32,
    ) {
        let [staying, bound, _, speeding] = axes_by_state(states);
        // Leaving Stay, the goal is where the subject is, not its path through the air.
        let [stayed, ..] = axes_by_state(self.states);
        let travel = Vec3A::select(axis_mask(stayed | staying), Vec3A::ZERO, travel);
        let feed = Vec3A::select(axis_mask(bound | speeding), velocity, Vec3A::ZERO);
        let error = self.error - ((goal - self.goal) - travel);
        (self.goal, self.states) = (goal, states);

        if rarely(settings.law != Law::Spring || self.law != Law::Spring || self.is_easing()) {
            self.error = error;
            return self.advance_each(settings, travel, feed, dt);
        }
        if rarely(Vec3A::are_zero(error, self.velocity) && Vec3A::are_zero(travel, feed)) {
            self.error = error;
            return;
        }
        let rate = Vec3A::from(settings.rate);
        let omega = Vec3A::select(axis_mask(bound), Vec3A::splat(settings.bind_rate), rate + rate);
        let response = Response::critical_from(omega, dt, Decay::over_each(omega * dt));
        (self.error, self.velocity) = response.chase(error, self.velocity, travel, feed);
    }

    #[inline]
    fn is_easing(&self) -> bool {
        !all_zero(self.ease.to_array())
    }

    #[inline(never)]
    fn advance_each(&mut self, settings: &RunnerSettings, travel: Vec3A, feed: Vec3A, dt: f32) {
        for axis in 0..3 {
            self.change(axis, |tracker| {
                tracker.advance_generally(&settings.axis(axis), lane(&travel, axis), lane(&feed, axis), dt);
            });
        }
        self.law = settings.law;
    }
}

/// For each state in the order of its declaration, a bit for each axis that is in it.
#[inline(always)]
fn axes_by_state([x, y, z]: [AxisState; 3]) -> [u8; 4] {
    let byte = |state: AxisState| 1_u32 << (8 * state as u32);
    (byte(x) + 2 * byte(y) + 4 * byte(z)).to_le_bytes()
}
