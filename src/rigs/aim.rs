//! A camera that stays put and only turns.

use glam::{Quat, Vec2, Vec3, Vec3A};

use super::focus::{self, Locks};
use super::rig::{Nature, Placement, Rig, Stepped};
use crate::codec::persist;
use crate::error::{Checked, Error, require};
use crate::estimator::SubjectFilter;
use crate::fixed::Fixed;
use crate::lens::Lens;
use crate::level::{Joint, RailId, Ride};
use crate::limits::{COORDINATE, MIN_SIZE, is_point};
use crate::math::{length, max, quat};
use crate::orbit::{Orbit, OrbitSettings};
use crate::pipeline::{Context, Fit, SEAM_SECONDS, Target, View};
use crate::playback::{Horizon, LinkedLevel};
use crate::settings::{Kind, key, quantities, rig_settings};
use crate::spring::Spring;
use crate::state::{Edit, State, state_of_parts};

rig_settings! {
    /// A camera at a fixed place, or on a rail, that only turns to watch the subject.
    ///
    /// While the point that it looks at is at the camera itself, it keeps its last rotation.
    pub struct AimSettings as "Aim" {
        pub(crate) position: [f32; 3] = [0.0; 3],
        pub(crate) rail: Option<RailId> = None,
        /// An orbit does the springing: its focus is the point looked at, and its offset the place.
        springs: OrbitSettings = OrbitSettings::DEFAULT,
    }
    keys {
        /// The spring with which the point that it looks at follows the subject.
        with_spring(spring: Spring) = {}, Table;
        /// From the subject to the point that it looks at.
        with_offset(offset: [f32; 3]) = [0, 0, 0], Numbers(COORDINATE);
    }
    first &[
        key("position", Kind::Numbers(3, &quantities::COORDINATE), "Where the camera stands"),
        key("rail", Kind::Reference("rail"), "In place of `position`: the rail that it rides"),
    ];
    revised by revise;
    checked by check_position;
}

impl AimSettings {
    /// At `position`, in world units.
    pub const fn at(position: [f32; 3]) -> Self {
        Self { position, ..Self::DEFAULT }.revise()
    }

    /// On a rail, at the rail's pace. The rail's markers and `look` are not used.
    pub const fn on_rail(rail: RailId) -> Self {
        Self { rail: Some(rail), ..Self::DEFAULT }
    }

    /// Whether a scene would accept these settings.
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub const fn check(&self) -> Result<(), Error> {
        self.validate()
    }

    const fn revise(mut self) -> Self {
        let Self { position, lens, spring, filter, real_time, .. } = self;
        let springs = OrbitSettings::DEFAULT.with_offset(position).with_lens(lens).with_spring(spring);
        self.springs = springs.with_filter(filter).with_real_time(real_time);
        self
    }

    const fn check_position(&self) -> Checked {
        require!(is_point(self.position), "position", COORDINATE);
        Ok(())
    }

    /// Where the camera stands.
    fn eye(&self, state: &AimState, context: &Context<'_>) -> Vec3 {
        let place = match self.rail.and_then(|rail| context.level.rail(rail)) {
            Some(rail) => rail.place(state.dolly.ride).0,
            None if state.orbit.started => state.orbit.banks[1].value().truncate(),
            None => self.position.into(),
        };
        place + (context.level.origin() + context.shift)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AimState {
    pub orbit: Orbit,
    pub locks: Locks,
    pub dolly: Dolly,
}

state_of_parts! { AimState { 1 orbit, 2 locks, 3 dolly } }

/// The camera's way along its rail, and past the vertical.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dolly {
    pub ride: Ride,
    pub clock: Fixed,
    pub horizon: Horizon,
}

persist! { Dolly { ride, clock, horizon } }

impl Dolly {
    /// With a horizon that is level to the subject.
    fn look(&mut self, direction: Vec3, previous: Quat, dt: f32, context: &Context<'_>) -> Quat {
        let upright = context.upright();
        quat::out_of(
            upright,
            self.horizon.look(context.local(direction), quat::within(upright, previous), dt),
        )
    }
}

impl State for Dolly {
    const REST: Self = Self { ride: Ride::START, clock: Fixed::ZERO, horizon: Horizon::LEVEL };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {
        self.ride.remeasure();
    }
}

impl Rig for AimSettings {
    type State = AimState;
    const NATURE: Nature = Nature::Standing;

    fn step(&self, state: &mut AimState, target: &mut Target<'_>, context: &Context<'_>) -> Stepped {
        if let Some(rail) = self.rail.and_then(|rail| context.level.rail(rail)) {
            let (Dolly { ride, clock, .. }, dt) = (&mut state.dolly, target.since_last().unwrap_or(0.0));
            let passage = rail.advance(
                ride,
                [clock.value(), dt],
                target.escorted.unwrap_or(target.watched) - context.shift,
                !target.started,
            );
            clock.add(dt);
            if passage.joint == Joint::Corner {
                context.hide_break(SEAM_SECONDS);
            }
        }
        if self.offset != [0.0; 3] {
            let offset = context.outward(self.offset.into());
            target.tracked_mut().position += offset;
            target.watched += offset;
        }
        let mut view = focus::track(&mut state.orbit, &mut state.locks, &self.springs, target, context);
        // The lag is added last, so that the direction stays true as the focus nears the eye.
        let (subject, lag) = (Vec3::from(state.orbit.subject.position), Vec3::from(state.orbit.lag));
        view.pose.position = self.eye(state, context);
        view.pose.rotation =
            state.dolly.look((subject - view.pose.position) + lag, target.last_rotation, target.dt, context);
        focus::zoom(&mut view, target);
        Stepped { view, states: None }
    }

    fn placement(&self, state: &AimState, tracked: Vec3, _: &Target<'_>, context: &Context<'_>) -> Placement {
        let focus = tracked + context.outward(self.offset.into());
        Placement { focus, distance: length(self.eye(state, context) - focus), screen: Vec2::splat(0.5) }
    }

    fn stand(&self, subject: Vec3, level: &LinkedLevel<'_>) -> [Vec3; 2] {
        let on_rail = self.rail.and_then(|rail| level.rail(rail)).map(|rail| {
            let mut ride = Ride::START;
            rail.advance(&mut ride, [0.0; 2], subject, true);
            rail.place(ride).0
        });
        [on_rail.unwrap_or(self.position.into()) + level.origin(), subject + Vec3::from(self.offset)]
    }

    fn lag(&self) -> f32 {
        focus::lag(&self.spring)
    }

    fn fit(&self, state: &mut AimState, fit: Fit) {
        focus::fit(&mut state.orbit, fit);
    }

    fn unfit(&self, state: &mut AimState, by_distance: bool) {
        focus::unfit(&mut state.orbit, by_distance);
    }

    fn velocity(&self, state: &AimState) -> Vec3 {
        state.orbit.velocity.into()
    }

    fn free_axes(&self, state: &AimState) -> u8 {
        !state.locks.axes
    }

    fn carry(&self, state: &mut AimState, offset: Vec3, gain: Vec3) {
        state.orbit.carry(offset, gain);
    }

    fn hasten(&self, state: &mut AimState, gain: Vec3) {
        state.orbit.velocity += Vec3A::from(gain);
    }

    /// It turns instead of moving, and its focus keeps its distance.
    fn push(&self, state: &mut AimState, view: &mut View, push: Vec3, watched: Vec3, context: &Context<'_>) {
        let (arm, local) = (view.focus - view.pose.position, view.pose.local(watched));
        let depth = max(max(-local.z, 0.1 * length(local)), MIN_SIZE);
        let direction = view.pose.outward(Vec3::NEG_Z) * depth + push;
        let moved = direction * (length(arm) / max(length(direction), MIN_SIZE)) - arm;
        // As a difference, so that an action's roll is kept.
        let before = state.dolly.look(view.pose.outward(Vec3::NEG_Z), view.pose.rotation, 0.0, context);
        let turn = quat::product(state.dolly.look(direction, before, 0.0, context), quat::inverse(before));
        view.pose.rotation = quat::normalize(quat::product(turn, view.pose.rotation));
        view.focus += moved;
        state.orbit.lag += Vec3A::from(moved);
        state.orbit.velocity = quat::rotate(turn, state.orbit.velocity.into()).into();
    }
}
