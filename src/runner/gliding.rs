//! One step of a runner under the glide law.

use glam::{Vec3, Vec3A};

use super::layout::Layout;
use super::steering::{Confine, Steering};
use super::tables::Observed;
use super::{Runner, RunnerSettings};
use crate::axis::{AxisState, Law, Plane};
use crate::glide::{Edges, Firmness, Gains, Glide};
use crate::math::{Lanes, axis_mask, clamp, each, max, min, rarely};
use crate::reasons::Reasons;
use crate::subject::{Motion, Subject};

/// The gravity by which the top of a jump is foretold, in views a second squared.
const GRAVITY: f32 = 2.8;
/// The seconds by which a fall is led, and the most views.
const FALL_LEAD: [f32; 2] = [0.08, 0.06];
/// The spring on the way to a point of interest and back: its angular frequency as a multiple of the rate, and its
/// feed. Half would be the most that does not overshoot, if the goal's velocity were not known late.
const ERRAND_STIFFNESS: f32 = 1.5;
const ERRAND_FEED: f32 = 0.4;
/// It is back once it is within so many views of its goal, and slower than so many a second.
const HOME: [f32; 2] = [0.1, 0.75];

impl RunnerSettings {
    pub(crate) fn has_jumps(&self) -> bool {
        self.overhead != Some(Plane::Xy)
    }
}

impl Runner {
    /// After a cut: sets off at the subject's own velocity, unless that is a jump's.
    pub(super) fn set_off(&mut self, settings: &RunnerSettings, subject: &Subject, pace: f32) {
        let given = subject
            .velocity
            .filter(|_| !self.anchored)
            .map_or(Vec3A::ZERO, |given| Vec3A::from(given) * pace);
        let is_aloft = settings.has_jumps() && subject.motion.is_hop();
        (self.subject.rough, self.subject.velocity, self.subject.last_displacement) = (given, given, given);
        let still = self.restrained | u8::from(is_aloft && given.y > 0.0) << 1;
        self.axes.velocity = Vec3A::select(axis_mask(still), Vec3A::ZERO, given);
        (self.held_height, self.is_on_errand) = (self.subject.position.y, false);
        self.show_states(is_aloft, is_aloft);
    }

    /// `earlier` is the subject's mean velocity in the step before this one.
    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "the stages of one step share these")]
    pub(super) fn glide<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        (seen, earlier): (&Observed, Vec3A),
        watched: Vec3A,
        steering: &Steering,
        confine: &mut impl Confine,
        dt: f32,
    ) -> Reasons {
        if rarely(self.locked | self.asked != 0 || steering.has_locks()) {
            // A lock holds on a spring at the rate, which is the spring law's at half of it.
            let mut sprung = *settings;
            (sprung.law, sprung.rate) = (Law::Spring, settings.rate.map(|rate| 0.5 * rate));
            self.update_locks(&sprung, steering);
        }
        let (mut goals, is_aloft) = (seen.position, settings.has_jumps() && self.is_aloft(seen.motion));
        if is_aloft {
            goals.y = self.height_in_the_air(settings, layout, seen);
        }
        (self.held_height, self.motion, self.restrained) = (goals.y, seen.motion, self.locked);
        let is_holding = goals.y != seen.position.y;
        if is_aloft && !is_holding {
            goals.y += clamp(seen.velocity.y * FALL_LEAD[0], -FALL_LEAD[1] * layout.extent().y, 0.0);
        }
        if rarely(self.locked != 0) {
            goals = self.with_locks(goals);
        }
        let reach = layout.reach();
        if let Some(range) = confine.goals(&self.view(layout), (goals + reach).into()) {
            let (allowed, outside) = range.limit(goals + reach);
            goals = Vec3A::select(axis_mask(outside), allowed - reach, goals);
            self.restrained |= outside;
        }

        let still = axis_mask(self.restrained | u8::from(is_holding) << 1);
        let sudden = each::lesser(self.subject.last_displacement * (1.0 / dt), earlier);
        let (room, place) = layout.room(settings, watched - seen.travel - self.axes.position());
        let mut glide = Glide {
            gains: if settings.has_jumps() { &Gains::UPRIGHT } else { &Gains::FLAT },
            view: layout.extent(),
            rate: settings.rate.into(),
            travel: Vec3A::select(still, Vec3A::ZERO, seen.travel),
            goal_velocity: Vec3A::select(still, Vec3A::ZERO, seen.velocity),
            edges: Edges {
                room,
                place,
                travel: seen.travel,
                velocity: seen.velocity,
                // Steps of slower physics show as no movement at all.
                sudden: Vec3A::select(sudden.cmpeq(Vec3A::ZERO), seen.velocity, sudden),
                leave: Vec3A::select(
                    axis_mask(self.promised & !layout.bit(2)),
                    Vec3A::splat(Edges::UNCAPPED),
                    Vec3A::ONE,
                ),
            },
            firmness: None,
        };
        let excused = self.excused(steering.exempt);
        if rarely(excused != 0 || self.is_on_errand || steering.foreseen.is_some()) {
            let is_away = !(self.axes.error / glide.view).within(HOME[0])
                || !(self.axes.velocity / glide.view).within(HOME[1]);
            self.is_on_errand = steering.is_diverted || (self.is_on_errand && is_away);
            self.firm_up(&mut glide, steering, excused);
        }
        let error = self.axes.error - ((goals - self.axes.goal) - glide.travel);
        (self.axes.error, self.axes.velocity) = glide.step(error, self.axes.velocity, dt);
        (self.axes.goal, self.axes.ease, self.axes.law, self.unlocked) = (goals, Vec3::ZERO, Law::Glide, 0);
        self.show_states(is_aloft, is_holding);
        self.keep_limits(settings, layout, steering, (watched, seen.velocity), confine, dt)
    }

    /// From a jump or a lost contact, until a contact or a wall jump.
    #[inline(always)]
    fn is_aloft(&self, motion: Motion) -> bool {
        let was_aloft = self.states[1] == AxisState::Stay;
        motion == Motion::Jump || (motion == Motion::Air && (was_aloft || self.motion.is_contact()))
    }

    /// The goal keeps its height, but sets off at once for a jump that is going to pass the guard.
    #[inline(always)]
    fn height_in_the_air<const GLIDES: bool>(
        &self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        seen: &Observed,
    ) -> f32 {
        let (view, height, rise) = (layout.extent().y, seen.position.y, max(seen.velocity.y, 0.0));
        let headroom = if layout.is_overhead() {
            1.0 - settings.depth_shares[0]
        } else {
            settings.guard_y[1] - layout.screen.y
        };
        let top = height + min(rise * rise / (2.0 * GRAVITY * view), 2.0 * view);
        max(
            if rise > 0.0 { self.held_height } else { min(self.held_height, height) },
            top - max(headroom, 0.0) * view,
        )
    }

    /// The goal of a lock, a block or a point of interest has to be met, and a foreseen one is smooth already.
    #[inline(always)]
    fn firm_up(&self, glide: &mut Glide, steering: &Steering, excused: u8) {
        let (trust, velocity) = steering.foreseen.unwrap_or_default();
        let (held, goal) = (axis_mask(self.restrained), glide.goal_velocity);
        let goal = goal + (Vec3A::from(velocity) - goal) * trust;
        // On an errand the designer's blend sets the pace.
        let (feed, share, stiffness, leave) = if self.is_on_errand {
            (ERRAND_FEED, 1.0, ERRAND_STIFFNESS, Edges::UNCAPPED)
        } else {
            (1.0, trust, 2.0, 1.0)
        };
        glide.goal_velocity = Vec3A::select(held, Vec3A::ZERO, goal * feed);
        glide.edges.leave =
            Vec3A::select(axis_mask(excused), Vec3A::ZERO, Vec3A::splat(1.0 - trust) * glide.edges.leave);
        glide.firmness = Some(Firmness {
            share: Vec3A::select(held, Vec3A::ONE, Vec3A::splat(share)),
            stiffness: Vec3A::select(held, Vec3A::ONE, Vec3A::splat(stiffness)),
            leave,
        });
    }

    /// Keeps the states from which another law would take over most gently, and shows what each axis does.
    #[inline(always)]
    fn show_states(&mut self, is_aloft: bool, is_holding: bool) {
        let state = |stays| if stays { AxisState::Stay } else { AxisState::Follow };
        self.states = [AxisState::SpeedFollow, state(is_aloft), AxisState::Follow];
        let still = self.restrained | u8::from(is_holding) << 1;
        self.axes.states = [1, 2, 4].map(|bit| state(still & bit != 0));
    }
}
