//! Actions that change a runner's base position, rates and guards.

use super::{CameraStep, Feature, Phase};
use crate::level::effect::Effect;
use crate::limits::{MAX_LENGTH, MAX_RATE, MIN_RATE, MIN_SIZE};
use crate::math::{clamp, max, min, mix};
use crate::pipeline::Context;
use crate::playback::LevelNow;
use crate::reasons::Reasons;
use crate::rigs::Nature;
use crate::runner::RunnerSettings;

pub(crate) struct Restaging;

impl Feature for Restaging {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];

    fn aim(&self, (): &mut (), camera: &mut CameraStep<'_>, context: &Context<'_>) {
        context.note_if(camera.rig.settings.nature() == Nature::SideOn, Reasons::ACTION);
        camera.target.restage = Some(restage);
    }
}

pub(crate) fn restage(level: &LevelNow<'_>, settings: &mut RunnerSettings) {
    for (slot, effect, weight) in level.weighted() {
        let blend = |value: &mut f32, curve: Option<&_>, low: f32, high: f32| {
            if let Some(curve) = curve {
                *value = mix(*value, slot.sample_within(curve, low, high), weight);
            }
        };
        match effect {
            Effect::BasePosition([x, y, distance]) => {
                blend(&mut settings.screen[0], x.as_ref(), 0.0, 1.0);
                blend(&mut settings.screen[1], y.as_ref(), 0.0, 1.0);
                blend(&mut settings.distance, distance.as_ref(), MIN_SIZE, MAX_LENGTH);
            }
            Effect::Rates(rates) => {
                for (rate, curve) in settings.rate.iter_mut().zip(rates) {
                    blend(rate, curve.as_ref(), MIN_RATE, MAX_RATE);
                }
            }
            Effect::GuardY(guards) => {
                for (guard, curve) in settings.guard_y.iter_mut().zip(guards) {
                    blend(guard, Some(curve), 0.0, 1.0);
                }
            }
            _ => {}
        }
    }
    // The depth guards are kept as shares of the distance, so that has to be settled first.
    for (slot, effect, weight) in level.weighted() {
        if let Effect::GuardZ([near, far]) = effect {
            let [near, far] =
                [near, far].map(|guard| clamp(slot.sample(guard), MIN_SIZE, MAX_LENGTH) / settings.distance);
            let [own_near, own_far] = settings.depth_shares;
            settings.depth_shares =
                [mix(own_near, min(near, 1.0), weight), mix(own_far, max(far, 1.0), weight)];
        }
    }
}
