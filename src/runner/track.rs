//! One step of the three trackers: locks, states, goals, blocks.

use glam::{Vec3, Vec3A};

use super::layout::Layout;
use super::steering::{Confine, Hold, SideView, Steering};
use super::tables::{Observed, Vertical};
use super::trackers::Trackers;
use super::{Runner, RunnerSettings};
use crate::axis::{AxisState, AxisTracker, Law};
use crate::estimator::{Estimator, Gate};
use crate::frame::Frame;
use crate::math::{axis_mask, lane, rarely};
use crate::reasons::Reasons;
use crate::subject::{Motion, Subject};

/// The subject, or its anchor's X and Y while it hangs.
#[inline]
fn tracked_point(subject: &Subject) -> (Vec3A, bool) {
    match (subject.motion, subject.anchor) {
        (Motion::Hang, Some(anchor)) => (anchor.with_z(subject.position.z).into(), true),
        _ => (subject.position.into(), false),
    }
}

impl Runner {
    /// Forgets the subject's past.
    #[inline(always)]
    pub(super) fn meet(&mut self, subject: &Subject) {
        let tracked;
        (tracked, self.anchored) = tracked_point(subject);
        (self.subject, self.motion) = (Estimator::at(tracked), subject.motion);
    }

    /// Frames the subject at once.
    #[cold]
    pub(super) fn snap<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        watched: Vec3A,
        steering: &Steering,
        confine: &mut impl Confine,
    ) {
        self.states = [AxisState::Bind, AxisState::Follow, AxisState::Follow];
        self.axes = Trackers::at(self.subject.position, self.states, settings.law);
        (self.locked, self.restrained, self.promised) = (self.pinned, 0, 0b111);
        (self.came_through_top, self.tilt_left) = (false, 0.0);
        self.update_locks(settings, steering);
        self.axes.goal = self.with_locks(self.axes.goal);
        self.axes.states = self.shown_states(settings.law, self.locked);
        self.keep_in_view(settings, layout, steering, watched, Vec3A::ZERO);
        // Being pulled along one axis can bring the view level with a block on another.
        for _ in 0..2 {
            let view = self.view(layout);
            let Some(range) = confine.goals(&view, view.camera) else { break };
            let (allowed, outside) = range.limit(view.camera.into());
            for axis in (0..3).filter(|axis| outside & 1 << axis != 0) {
                let at = lane(&(allowed - layout.reach()), axis);
                self.axes
                    .change(axis, |tracker| *tracker = AxisTracker::at(at, AxisState::Stay, settings.law));
            }
            self.restrained |= outside;
        }
        self.promised &= if steering.exempt { 0 } else { !self.restrained };
        self.restrained |= self.locked;
        confine.finish(&self.view(layout));
    }

    #[inline(always)]
    pub(super) fn observe<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        subject: &Subject,
        frame: &Frame,
        dt: f32,
    ) -> Observed {
        let (position, anchored) = tracked_point(subject);
        // The subject's velocity is not its anchor's, and the glide law needs a smoothed one.
        let given = match subject.velocity {
            Some(given) if !(anchored || GLIDES) => Some(Vec3A::from(given) * frame.pace(settings.real_time)),
            _ => None,
        };
        let last_height = self.subject.position.y;
        let swapped = anchored != self.anchored;
        if rarely(swapped) {
            let expected = given.unwrap_or(self.subject.velocity) * dt;
            self.subject.position = (position - expected).with_z(self.subject.position.z);
            self.anchored = anchored;
        }
        let moved = self.subject.observe(&settings.filter, Gate::PerAxis, position, given, dt);
        Observed {
            position,
            travel: moved.travel,
            last_height,
            velocity: moved.velocity,
            heading: given.unwrap_or(moved.displacement),
            popped_x: swapped || moved.popped & 1 != 0,
            has_popped: moved.popped != 0,
            motion: subject.motion,
        }
    }

    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "the stages of one step share these")]
    pub(super) fn track<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        seen: &Observed,
        watched: Vec3A,
        steering: &Steering,
        confine: &mut impl Confine,
        dt: f32,
    ) -> Reasons {
        if rarely(self.locked | self.asked != 0 || steering.has_locks()) {
            self.update_locks(settings, steering);
        }
        let vertical = self.choose_states(settings, layout, seen, dt);
        let rigid = settings.law == Law::Rigid;
        if rarely(steering.foreseen.is_some_and(|(trust, _)| trust > 0.5)) {
            // There is no need to trail a path that is smooth already.
            (self.states[1], self.states[2]) = (AxisState::SpeedFollow, AxisState::SpeedFollow);
        }

        let mut goals = seen.position;
        if self.states[1] == AxisState::Stay && !rigid {
            goals.y = self.hold_height(vertical, seen.last_height, settings);
        }
        if rarely(self.locked != 0) {
            goals = self.with_locks(goals);
        }
        let was_restrained = core::mem::replace(&mut self.restrained, self.locked);
        if let Some(range) = confine.goals(&self.view(layout), (goals + layout.arm).into()) {
            let (allowed, outside) = range.limit(goals + layout.arm);
            goals = Vec3A::select(axis_mask(outside), allowed - layout.arm, goals);
            self.restrained |= outside;
        }

        let mut states = self.states;
        if rarely(was_restrained | self.restrained != 0 || vertical == Vertical::Chase || rigid) {
            self.release(was_restrained, vertical == Vertical::Chase, rigid, goals);
            states = self.shown_states(settings.law, self.restrained);
        }
        self.axes.advance(settings, states, [goals, seen.travel, seen.velocity], dt);
        self.unlocked = 0;

        self.keep_limits(settings, layout, steering, (watched, seen.velocity), confine, dt)
    }

    #[inline(always)]
    pub(super) fn keep_limits<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        steering: &Steering,
        (watched, velocity): (Vec3A, Vec3A),
        confine: &mut impl Confine,
        dt: f32,
    ) -> Reasons {
        let has_pushed = self.keep_in_view(settings, layout, steering, watched, velocity);
        // The point that was watched may be far from the next one.
        if steering.exempt {
            self.promised = 0;
        }
        let stopped =
            confine.stop(&self.view(layout), &mut self.axes, settings.rate, dt, !self.base.is_settled());
        self.promised &= !stopped;
        confine.finish(&self.view(layout));
        Reasons::NONE.with_if(has_pushed, Reasons::PUSH).with_if(stopped != 0, Reasons::BLOCK)
    }

    /// Eases each goal that leaps because a lock or a block has let go, or a guard has ended Stay.
    #[inline(never)]
    fn release(&mut self, was_restrained: u8, chasing: bool, rigid: bool, goals: Vec3A) {
        let holding = self.states[1] == AxisState::Stay && !rigid;
        let free = !(self.restrained | u8::from(holding) << 1);
        let released = was_restrained & free;
        let leaping = released | u8::from(chasing && !rigid) << 1 & free;
        for (axis, state) in self.states.iter_mut().enumerate() {
            if released & (self.unlocked | 0b001) & 1 << axis != 0 {
                *state = AxisState::SpeedFollow;
            }
        }
        if self.axes.law != Law::Direct {
            self.axes.ease +=
                Vec3::from(Vec3A::select(axis_mask(leaping), self.axes.goal - goals, Vec3A::ZERO));
        }
    }

    /// The states that the trackers take, which the law and `frozen` axes put before the rules'.
    #[inline(always)]
    fn shown_states(&self, law: Law, frozen: u8) -> [AxisState; 3] {
        let state = |bit: u8, chosen: AxisState| match law {
            _ if frozen & bit != 0 => AxisState::Stay,
            Law::Rigid => AxisState::Bind,
            _ => chosen,
        };
        [state(1, self.states[0]), state(2, self.states[1]), state(4, self.states[2])]
    }

    #[inline(always)]
    pub(super) fn with_locks(&self, goals: Vec3A) -> Vec3A {
        Vec3A::select(axis_mask(self.locked), self.lock_points.into(), goals)
    }

    /// The Y goal while a jump is being ignored.
    #[inline(always)]
    fn hold_height(&mut self, vertical: Vertical, take_off: f32, settings: &RunnerSettings) -> f32 {
        match vertical {
            Vertical::HoldRestPoint => {
                self.axes.ease.y = 0.0;
                self.axes.get(1).rest_point(&settings.axis(1))
            }
            Vertical::HoldTakeOff if self.restrained & 0b010 == 0 => take_off,
            _ => self.axes.goal.y,
        }
    }

    #[inline(never)]
    pub(super) fn update_locks(&mut self, settings: &RunnerSettings, steering: &Steering) {
        let mut locked = self.asked;
        for (axis, (point, hold)) in self.lock_points.iter_mut().zip(&steering.locks).enumerate() {
            let bit = 1 << axis;
            if *hold != Hold::Free {
                locked |= bit;
            }
            if let (Hold::At(value), 0) = (*hold, self.pinned & bit) {
                *point = value;
            } else if locked & !self.locked & bit != 0 {
                *point = self.axes.get(axis).rest_point(&settings.axis(axis));
                self.axes.change(axis, |tracker| tracker.ease = 0.0);
            }
        }
        (self.unlocked, self.locked) = (self.locked & !locked, locked);
    }

    #[inline]
    pub(super) fn view<const GLIDES: bool>(&self, layout: &Layout<GLIDES>) -> SideView {
        let focus = self.axes.position();
        let camera = Vec3::from(focus + layout.reach());
        if layout.is_overhead() {
            return SideView {
                camera,
                half: Vec3::new(layout.size.x, 0.0, layout.size.y) * 0.5,
                focus_z: camera.z,
            };
        }
        SideView { camera, half: (layout.size * 0.5).extend(0.0), focus_z: focus.z }
    }
}
