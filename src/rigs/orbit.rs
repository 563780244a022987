//! An orbit under a director.

use glam::{Vec2, Vec3, Vec3A};

use super::focus::{self, Locks};
use super::rig::{Nature, Placement, Rig, Stepped};
use crate::codec::persist;
use crate::math::{Decay, mix, quat, rarely};
use crate::orbit::{Orbit, OrbitSettings};
use crate::pipeline::{Context, Fit, Target, View};
use crate::playback::LinkedLevel;
use crate::state::{Edit, State, state_of_parts};

/// How fast the field of view that comfort holds to follows the settings, in 1/s.
const OWN_FOV_RATE: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OrbitState {
    pub orbit: Orbit,
    pub locks: Locks,
    pub own_fov: OwnFov,
}

state_of_parts! { OrbitState { 1 orbit, 2 locks, 3 own_fov } }

/// Trails the settings' field of view while comfort draws the lens to it, and is otherwise 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OwnFov(pub f32);

persist! { OwnFov { 0 } }

impl OwnFov {
    #[cold]
    fn calm(&mut self, fov: f32, own: f32, target: &Target<'_>, comfort: f32) -> f32 {
        let is_trailing = target.started && self.0 > 0.0;
        self.0 = mix(own, self.0, if is_trailing { Decay::over(OWN_FOV_RATE * target.dt).left } else { 0.0 });
        mix(self.0, fov, comfort)
    }
}

impl State for OwnFov {
    const REST: Self = Self(0.0);

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl Rig for OrbitSettings {
    type State = OrbitState;
    const NATURE: Nature = Nature::Circling;

    #[inline(always)]
    fn step(&self, state: &mut OrbitState, target: &mut Target<'_>, context: &Context<'_>) -> Stepped {
        let mut view = focus::track(&mut state.orbit, &mut state.locks, self, target, context);
        if rarely(context.comfort < 1.0) && !view.lens.orthographic {
            view.lens.size = state.own_fov.calm(view.lens.size, self.lens.size, target, context.comfort);
        } else {
            state.own_fov = OwnFov::REST;
        }
        focus::zoom(&mut view, target);
        Stepped { view, states: None }
    }

    fn placement(
        &self,
        _: &OrbitState,
        tracked: Vec3,
        target: &Target<'_>,
        context: &Context<'_>,
    ) -> Placement {
        let aside = context.outward(self.goals[1].truncate())
            + quat::rotate(target.last_rotation, target.shoulder.unwrap_or_default().extend(0.0));
        Placement { focus: tracked + aside, distance: self.distance, screen: Vec2::splat(0.5) }
    }

    fn stand(&self, subject: Vec3, _: &LinkedLevel<'_>) -> [Vec3; 2] {
        let focus = subject + self.goals[1].truncate();
        [focus + focus::outwards(self.goals[0].x, self.goals[0].y) * self.distance, focus]
    }

    fn lag(&self) -> f32 {
        focus::lag(&self.spring)
    }

    fn fit(&self, state: &mut OrbitState, fit: Fit) {
        focus::fit(&mut state.orbit, fit);
    }

    fn unfit(&self, state: &mut OrbitState, by_distance: bool) {
        focus::unfit(&mut state.orbit, by_distance);
    }

    fn velocity(&self, state: &OrbitState) -> Vec3 {
        state.orbit.velocity.into()
    }

    fn free_axes(&self, state: &OrbitState) -> u8 {
        !state.locks.axes
    }

    fn carry(&self, state: &mut OrbitState, offset: Vec3, gain: Vec3) {
        state.orbit.carry(offset, gain);
    }

    fn hasten(&self, state: &mut OrbitState, gain: Vec3) {
        state.orbit.velocity += Vec3A::from(gain);
    }

    fn push(&self, state: &mut OrbitState, view: &mut View, push: Vec3, _: Vec3, _: &Context<'_>) {
        view.translate(push);
        state.orbit.lag += Vec3A::from(push);
    }

    fn orbit<'s>(&'s self, state: &'s mut OrbitState) -> Option<(&'s Self, &'s mut Orbit)> {
        Some((self, &mut state.orbit))
    }
}
