//! One step of the way from one camera to another.

use super::blend_state::Phase;
use super::camera::Camera;
use super::camera_settings::CameraSettings;
use super::features::{Features, Passage};
use super::state::Core;
use super::steered::Steered;
use crate::features::{Approach, Blended};
use crate::level::CameraId;
use crate::math::rarely;
use crate::pipeline::{Context, View};
use crate::playback::{CameraEvent, Host};

/// The code that only a scene of several cameras needs.
pub(super) struct Blending {
    pub replace: fn(&mut Camera, &mut Steered, &[CameraSettings<'_>], CameraId),
    blend: fn(&mut Core, &mut View, &Features<'_>, &Context<'_>) -> Option<Approach>,
}

impl Blending {
    pub const CODE: Self = Self { replace: Steered::replace, blend: Core::blend_in };
}

impl Core {
    /// Turns the live camera's `view` into the blended one, and reports the end of a blend.
    #[inline(always)]
    pub(super) fn pass(
        &mut self,
        code: Option<&Blending>,
        view: &mut View,
        features: &Features<'_>,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) -> Passage {
        if rarely(self.blend.phase != Phase::Idle) {
            self.go_on(code, view, features, host, context)
        } else {
            Passage::default()
        }
    }

    #[inline(never)]
    fn go_on(
        &mut self,
        code: Option<&Blending>,
        view: &mut View,
        features: &Features<'_>,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) -> Passage {
        let mut passage = Passage::default();
        match code.filter(|_| self.blend.is_leaving_camera()) {
            Some(code) => passage.blend = (code.blend)(self, view, features, context),
            None => {
                passage.is_new_shot =
                    self.blend.run_clock(context.dt.unwrap_or(0.0)) && self.blend.blend.seconds == 0.0
            }
        }
        if let Some(camera) = self.live.id.get().filter(|_| self.blend.phase == Phase::Idle) {
            host.event(CameraEvent::BlendFinished(camera));
        }
        passage
    }

    /// Returns nothing once the blend is over.
    fn blend_in(
        &mut self,
        view: &mut View,
        features: &Features<'_>,
        context: &Context<'_>,
    ) -> Option<Approach> {
        let (live, is_new, dt) = (*view, self.blend.has_order(), context.dt.unwrap_or(0.0));
        let mut ends = [self.other.step(features.outgoing?, features, context).view, live];
        let weight;
        (*view, weight) = self.blend.step(&mut ends, dt, context.delay)?;
        let cameras = [(&self.other.features, &ends[0]), (&self.live.features, &ends[1])];
        features.confine_blend(&mut self.shared, cameras, Blended { view, weight, is_new }, context);
        self.blend.measure(&live, view, is_new, dt);
        Some(Approach {
            way: live.pose.position - view.pose.position,
            seconds_left: self.blend.seconds_left(),
            is_new,
        })
    }
}
