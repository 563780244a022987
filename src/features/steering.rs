//! Actions that lock a camera's axes or zoom its lens.

use super::{CameraStep, Feature, Phase};
use crate::level::Lock;
use crate::level::effect::Effect;
use crate::limits::MAX_LENGTH;
use crate::pipeline::Context;
use crate::reasons::Reasons;
use crate::runner::Hold;

pub(crate) struct Steering;

impl Feature for Steering {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];

    fn aim(&self, (): &mut (), camera: &mut CameraStep<'_>, context: &Context<'_>) {
        let (steering, is_flat) =
            (&mut camera.target.steering, camera.rig.settings.lens(context).orthographic);
        for (slot, effect, weight) in context.now().weighted() {
            match effect {
                Effect::Lock(locks) => {
                    let origin = slot.origin(context.level) + context.shift;
                    for ((hold, lock), shift) in steering.locks.iter_mut().zip(locks).zip(origin.to_array()) {
                        *hold = match lock {
                            Lock::Free => *hold,
                            Lock::InPlace => Hold::InPlace,
                            Lock::At(value) => {
                                Hold::At(slot.sample_within(value, -MAX_LENGTH, MAX_LENGTH) + shift)
                            }
                        };
                    }
                }
                Effect::Fov(fov) if !is_flat => {
                    context.note(Reasons::ACTION);
                    steering.zoom.blend_to(slot.sample(fov), weight * context.comfort)
                }
                Effect::OrthoHeight(height) if is_flat => {
                    context.note(Reasons::ACTION);
                    steering.zoom.blend_to(slot.sample(height), weight)
                }
                _ => {}
            }
        }
    }
}
