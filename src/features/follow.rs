//! Filming a numbered target in place of the subject.

use glam::Vec3;

use super::{CameraStep, Feature, Phase};
use crate::codec::persist;
use crate::math::max;
use crate::pipeline::{Context, Filmed};
use crate::reasons::Reasons;
use crate::rigs::AnyRig;
use crate::spring::Residual;
use crate::state::{Edit, State};

/// The seconds of the glide between a target and the subject.
const GLIDE: f32 = 1.0;

pub(crate) struct Follow(u32);

impl From<u32> for Follow {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FollowState {
    /// The point that was filmed, and the number of what it was on its way to.
    last: Vec3,
    number: u32,
    glide: Residual<Vec3>,
    left: f32,
    has_started: bool,
}

persist! { FollowState { last, number, glide, left, has_started } }

impl FollowState {
    /// The point that is filmed, unless that is the subject.
    pub fn point(&self) -> Option<Vec3> {
        (self.number != 0 || self.left > 0.0).then_some(self.last)
    }
}

impl Feature for Follow {
    type State = FollowState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Begin];

    fn begin(
        &self,
        state: &mut FollowState,
        CameraStep { target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let subject = context.input.subject.position;
        let (number, goal) = context.input.target(self.0).map_or((0, subject), |place| (self.0, place));
        if !target.started {
            *state = FollowState { last: goal, number, ..FollowState::REST };
        } else if !state.has_started {
            *state = FollowState { last: subject, ..FollowState::REST };
        }
        if core::mem::replace(&mut state.number, number) != number {
            (state.glide.offset, state.left) = (state.last - goal, GLIDE);
        }
        state.glide.finish(state.left, target.dt);
        (state.left, state.has_started) = (max(state.left - target.dt, 0.0), true);
        let position = goal + state.glide.offset;
        let moved = position - core::mem::replace(&mut state.last, position);
        if state.point().is_some() {
            context.note(Reasons::TARGET);
            let velocity = if target.dt > 1e-5 { moved / target.dt } else { Vec3::ZERO };
            context.filmed.set(Some(Filmed { position, velocity, is_subject: number == 0 }));
            (*target.tracked_mut(), target.watched) = (context.subject(), position);
        }
    }

    fn forget(state: &mut FollowState, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, FollowState::REST).point().is_some()
    }
}

impl State for FollowState {
    const REST: Self =
        Self { last: Vec3::ZERO, number: 0, glide: Residual::NONE, left: 0.0, has_started: false };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.last += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
