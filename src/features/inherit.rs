//! Taking over the heading and pitch of the view that a camera replaces.

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::Error;
use crate::math::quat;
use crate::orbit::{Channel, angles_of};
use crate::pipeline::Context;
use crate::rigs::Nature;
use crate::state::fleeting_state;

pub(crate) struct Inherit;

impl From<bool> for Inherit {
    fn from(_: bool) -> Self {
        Self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct InheritState {
    /// The camera's last rotation is that of the view that it has replaced.
    pub is_due: bool,
}

persist! { InheritState { is_due } }
fleeting_state!(InheritState = Self { is_due: false });

impl Feature for Inherit {
    type State = InheritState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Steer];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("inherit");

    fn aim(&self, state: &mut InheritState, camera: &mut CameraStep<'_>, _: &Context<'_>) {
        camera.target.inherits = core::mem::take(&mut state.is_due);
    }

    /// A goal that the game has set since the change of camera stands.
    fn steer(
        &self,
        _: &mut InheritState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let Some((_, orbit)) = rig.orbit().filter(|_| target.inherits) else { return };
        let angles = angles_of(quat::within(context.upright(), target.last_rotation));
        for (channel, angle) in [Channel::Azimuth, Channel::Elevation].into_iter().zip(angles) {
            if orbit.overridden & channel.bit() == 0 {
                orbit.override_goal(channel, angle);
            }
        }
    }
}
