//! Taking over the heading and pitch of the view that a camera replaces.

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::error::Error;
use crate::math::quat;
use crate::orbit::{Channel, angles_of};
use crate::pipeline::Context;
use crate::rigs::Nature;

pub(crate) struct Inherit;

impl From<bool> for Inherit {
    fn from(_: bool) -> Self {
        Self
    }
}

impl Feature for Inherit {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Steer];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("inherit");

    /// A goal that the game has set since the change of camera stands.
    fn steer(&self, (): &mut (), CameraStep { rig, target, .. }: &mut CameraStep<'_>, context: &Context<'_>) {
        let Some((_, orbit)) = rig.orbit().filter(|_| target.inherits) else { return };
        let angles = angles_of(quat::within(context.upright(), target.last_rotation));
        for (channel, angle) in [Channel::Azimuth, Channel::Elevation].into_iter().zip(angles) {
            if orbit.overridden & channel.bit() == 0 {
                orbit.override_goal(channel, angle);
            }
        }
    }
}
