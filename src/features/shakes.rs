//! Actions that shake the camera.

use super::{Feature, Phase, Tremor};
use crate::level::effect::{Effect, MAX_TREMOR};
use crate::limits::MAX_LENGTH;
use crate::noise;
use crate::pipeline::{Context, View};

pub(crate) struct Shakes;

impl Feature for Shakes {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Shake];

    /// They add up, whatever their priorities.
    fn shake(&self, (): &mut (), tremor: &mut Tremor, view: &View, context: &Context<'_>) {
        for (slot, effect, weight) in context.now().weighted() {
            let Effect::Shake(shake) = effect else { continue };
            let phase = slot.ride.distance;
            let offset = noise::offset(shake.seed, phase)
                * (slot.sample_within(&shake.radius, 0.0, MAX_LENGTH)
                    * weight
                    * Tremor::scale(shake.at_height, view));
            tremor.add(offset.extend(0.0), shake.past_blocks);
            let angle = slot.sample_within(&shake.rotation, 0.0, MAX_TREMOR) * weight;
            if angle > 0.0 {
                tremor.turn += noise::turn(shake.seed, phase) * angle;
            }
        }
    }
}
