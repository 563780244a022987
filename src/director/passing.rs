//! The way from one camera to another.

use super::blend_state::Phase;
use super::camera_settings::CameraSettings;
use super::features::{Features, Passage};
use super::pairs::PairBlend;
use super::state::Core;
use crate::features::{Approach, Blended};
use crate::level::CameraId;
use crate::math::mix;
use crate::pipeline::{Context, Filmed, View};
use crate::playback::{CameraEvent, Host};
use crate::reasons::Reasons;
use crate::state::State;

impl Core {
    /// Makes a camera live, and starts the blend to it.
    pub(super) fn change_camera(
        &mut self,
        (cameras, pairs): (&[CameraSettings<'_>], &[PairBlend]),
        id: CameraId,
        settings: &CameraSettings<'_>,
    ) {
        if self.blend.is_leaving_camera() && self.other.settings(cameras).is_none() {
            self.glide(self.blend.seconds_left());
        }
        if self.live.is(id, settings) {
            return;
        }
        let (can_go_on, is_back) = (self.live.settings(cameras).is_some(), self.other.is(id, settings));
        core::mem::swap(&mut self.live, &mut self.other);
        if !is_back {
            match self.upkeep().blending {
                Some(blending) => (blending.replace)(&mut self.live, &mut self.steered, cameras, id),
                None => self.live.reset_for(id, settings),
            }
        } else if !self.blend.is_leaving_camera() {
            self.live.cut();
        }
        if !self.last.started {
            return;
        }
        if settings.inherits() && !self.live.last.started {
            self.live.inherit(self.seam.last.pose.rotation);
        }
        let paired = self.upkeep().blending.and_then(|code| (code.find_pair)(pairs, self.other.id.get(), id));
        let blend = paired.unwrap_or(settings.blend);
        if !(can_go_on && blend.seconds > 0.0 && self.blend.begin(blend, is_back)) {
            self.glide(blend.seconds);
        }
    }

    /// Leaves the way to the live camera to the seam, for want of another camera to blend from.
    fn glide(&mut self, seconds: f32) {
        self.blend.wait(seconds);
        self.seam.open(seconds);
    }

    /// Turns the live camera's `view` into the blended one, and reports the end of a blend.
    pub(super) fn pass(
        &mut self,
        view: &mut View,
        features: &Features<'_>,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) -> Passage {
        let (mut passage, was_easing) = (Passage::default(), self.blend.phase == Phase::Easing);
        match self.upkeep().blending.filter(|_| features.outgoing.is_some()) {
            Some(code) => passage.blend = (code.blend)(self, view, features, context),
            None => {
                passage.is_new_shot =
                    self.blend.run_clock(context.dt.unwrap_or(0.0)) && self.blend.blend.seconds == 0.0
            }
        }
        context.note_if(!passage.is_new_shot, Reasons::BLEND);
        context.note_if(view.lens.orthographic != self.seam.last.lens.orthographic, Reasons::ABRUPT);
        if let Some(camera) = self.live.id.get().filter(|_| self.blend.phase == Phase::Idle) {
            context.note_if(was_easing && self.blend.blend.easing.slope(1.0) > 0.0, Reasons::ABRUPT);
            host.event(CameraEvent::BlendFinished(camera));
        }
        passage
    }

    /// Returns nothing once the blend is over.
    pub(super) fn blend_in(
        &mut self,
        view: &mut View,
        features: &Features<'_>,
        context: &Context<'_>,
    ) -> Option<Approach> {
        let (live, is_new, dt) = (*view, self.blend.has_order(), context.dt.unwrap_or(0.0));
        let outgoing = features.outgoing?;
        let filmed = context.filmed.take();
        if self.other.is_unprepared(outgoing) {
            self.other.prepare(outgoing, features, context);
        }
        let mut ends = [self.other.view(outgoing, features, context), live];
        let left = context.filmed.replace(filmed);
        let weight;
        (*view, weight) = self.blend.step(&mut ends, *features.scene.fly, context)?;
        let sets_off_at_speed = self.blend.phase == Phase::Easing && self.blend.blend.easing.slope(0.0) > 0.0;
        context.note_if(is_new && sets_off_at_speed, Reasons::ABRUPT);
        // Walls are judged from between what the two cameras film.
        if let Some(either) = filmed.or(left) {
            let from = left.map_or(context.input.subject.position, |left| left.position);
            let position = mix(from, context.subject_position(), weight);
            context.filmed.set(Some(Filmed { position, ..either }));
        }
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
