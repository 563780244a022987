//! Actions that shake the camera.

use super::{Feature, Phase, Tremor};
use crate::level::effect::{Effect, MAX_TREMOR};
use crate::limits::MAX_LENGTH;
use crate::noise;
use crate::pipeline::Context;

pub(crate) struct Shakes;

impl Feature for Shakes {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Shake];

    /// They add up, whatever their priorities.
    fn shake(&self, (): &mut (), tremor: &mut Tremor, context: &Context<'_>) {
        for (slot, effect, weight) in context.now().weighted() {
            let Effect::Shake(shake) = effect else { continue };
            let phase = slot.ride.distance;
            let offset = noise::offset(shake.seed, phase)
                * (slot.sample_within(&shake.radius, 0.0, MAX_LENGTH) * weight);
            *(if shake.past_blocks { &mut tremor.free } else { &mut tremor.confined }) += offset.extend(0.0);
            let angle = slot.sample_within(&shake.rotation, 0.0, MAX_TREMOR) * weight;
            if angle > 0.0 {
                tremor.turn += noise::turn(shake.seed, phase) * angle;
            }
        }
    }
}
