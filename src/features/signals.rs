//! Actions that the game carries out: its own effects, bullet time and overlays.

use glam::Vec2;

use super::{Feature, Notes, Phase};
use crate::level::CameraId;
use crate::level::effect::{Effect, MAX_TIME_SCALE};
use crate::limits::MAX_LENGTH;
use crate::math::mix;
use crate::pipeline::Context;
use crate::playback::{Host, LevelNow};
use crate::shot::Overlay;

pub(crate) struct Signals;

impl Feature for Signals {
    type State = ();
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Report, Phase::Annotate];

    fn report(&self, (): &mut (), _: (CameraId, &()), host: &mut dyn Host, context: &Context<'_>) {
        for (slot, action) in context.now().playing() {
            if let Effect::Custom(tag, weight) = &action.effect {
                host.custom(*tag, slot.sample(weight) * slot.weight());
            }
        }
    }

    fn annotate(&self, notes: &mut Notes, level: &LevelNow<'_>) {
        for (slot, action) in level.playing() {
            match &action.effect {
                Effect::TimeScale(scale) => {
                    notes.time_scale =
                        mix(notes.time_scale, slot.sample_within(scale, 0.0, MAX_TIME_SCALE), slot.weight());
                }
                Effect::Overlay(patch, [x, y, size, strength]) => {
                    notes.overlay = Some(Overlay {
                        patch: *patch,
                        centre: Vec2::new(slot.sample(x), slot.sample(y)),
                        size: slot.sample_within(size, 0.0, MAX_LENGTH),
                        strength: slot.sample(strength) * slot.weight(),
                    });
                }
                _ => {}
            }
        }
    }
}
