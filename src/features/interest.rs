//! Points of interest, which a camera tracks in place of its subject.

use super::{CameraStep, Feature, Phase};
use crate::level::effect::Effect;
use crate::math::{max, mix};
use crate::pipeline::Context;

pub(crate) struct Interest;

impl Feature for Interest {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];

    fn aim(&self, (): &mut (), CameraStep { target, .. }: &mut CameraStep<'_>, context: &Context<'_>) {
        // All of them as one point, with its weight.
        let mut interest = None;
        for (slot, effect, weight) in context.now().weighted() {
            if let Effect::PointOfInterest(_) = effect {
                let own = slot.memory + context.shift;
                let (point, earlier) = interest.unwrap_or((own, 0.0));
                let together = 1.0 - (1.0 - earlier) * (1.0 - weight);
                interest = Some((mix(point, own, weight / max(together, weight)), together));
            }
        }
        if let Some((point, weight)) = interest {
            target.track_point(mix(target.tracked().position, point, weight));
            target.watched = mix(target.watched, point, weight);
            (target.steering.exempt, target.is_diverted) = (true, true);
        }
    }
}
