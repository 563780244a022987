//! Points of interest, which a camera tracks in place of its subject.

use super::{CameraStep, Feature, Phase};
use crate::math::mix;
use crate::pipeline::Context;
use crate::reasons::Reasons;

pub(crate) struct Interest;

impl Feature for Interest {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];

    fn aim(&self, (): &mut (), CameraStep { target, .. }: &mut CameraStep<'_>, context: &Context<'_>) {
        if let Some((point, weight)) = context.now().interest() {
            context.note(Reasons::TARGET);
            target.track_point(mix(target.tracked().position, point, weight));
            target.watched = mix(target.watched, point, weight);
            (target.steering.exempt, target.steering.is_diverted) = (true, true);
        }
    }
}
