//! The director's step, from the subject's path to the finished shot.

use glam::Vec3;

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::features::Features;
use super::scene::Scene;
use super::state::Core;
use crate::frame::Frame;
use crate::level::Uses;
use crate::math::{quat, rarely};
use crate::pipeline::{Context, Input};
use crate::playback::{CameraEvent, Host, LevelNow, Playback, Stage};
use crate::pose::Pose;
use crate::shot::Shot;

impl Core {
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        mut playback: Playback<'_>,
        scene: &Scene<'_>,
        input: &Input<'_>,
        frame: &Frame,
        host: &mut impl Host,
    ) -> Shot {
        // Advance the level, and select the live camera.
        if self.is_paused(scene, playback.slots, frame) {
            playback.advance_paused(&scene.level, &input.subject, frame, host);
            return self.repeat(scene, &playback, frame);
        }
        let started = self.last.started;
        playback.advance(&scene.level, &input.subject, frame, !started, host);
        let Some(live) = self.select(scene, playback.slots) else { return self.last.shot() };
        let mut features = self.features(scene, live, playback.uses);

        let dt = started.then(|| frame.elapsed(live.real_time));
        let comfort = self.comfort.follow(scene.comfort_scale, || started.then(|| frame.elapsed(true)));
        let context = &mut Context::of(playback, &scene.level, input, frame, dt, comfort);
        features.sense(&mut self.shared, &live.rig, context);

        // Step each camera that films, and combine their views.
        let mut outgoing =
            features.outgoing.map(|settings| self.other.step(settings, &features, context).view);
        let mut stepped = self.live.step(live, &features, context);
        features.combine(&mut stepped.view, outgoing.as_mut(), &self.last.view.pose, context);
        self.residual.step(&mut stepped.view, dt.unwrap_or(0.0));
        let has_arrived = self.blend.step(outgoing.as_ref(), &stepped.view, dt, &mut self.last.view);
        if let Some(camera) = self.live.id.get().filter(|_| has_arrived) {
            host.event(CameraEvent::BlendFinished(camera));
            features.outgoing = None;
        }

        // Steady the pose, and add effects to it.
        let Self { last, shared, live: camera, .. } = self;
        features.report(host, context);
        last.steady = adjusted(host, Stage::Steady, last.view.pose);
        features.steady(shared, &mut last.steady, host, context);
        last.pose = last.steady;
        features.shake(shared, (&camera.rig, &camera.features), &mut last.pose, context);
        last.pose = adjusted(host, Stage::Effects, last.pose);
        last.pixel_remainder =
            features.finish(shared, &camera.features, (&last.steady, &mut last.pose), host, context);
        (last.states, last.started) = (stepped.states, true);

        if rarely(!features.active.is_empty()) {
            self.recount_busy();
        }
        features.annotate(self.last.shot(), &context.now())
    }

    /// Those of the cameras that film, those of the live actions, and any with something left to do.
    #[inline(always)]
    pub(super) fn features<'s>(
        &self,
        scene: &'s Scene<'s>,
        live: &'s CameraSettings<'s>,
        uses: Uses,
    ) -> Features<'s> {
        let outgoing = self.outgoing(scene);
        let mut active =
            self.busy.and(live.features).and(outgoing.map_or(FeatureSet::NONE, |camera| camera.features));
        if uses != Uses::NONE {
            active = active.and(FeatureSet::playing(uses));
        }
        Features { scene, live: Some(live), outgoing, active }
    }

    /// A pause shows the last shot again, on the screen as it is now.
    #[cold]
    fn repeat(&mut self, scene: &Scene<'_>, playback: &Playback<'_>, frame: &Frame) -> Shot {
        let lens = &mut self.last.view.lens;
        lens.aspect = frame.aspect.unwrap_or(lens.aspect);
        let features =
            Features { scene, live: None, outgoing: None, active: FeatureSet::playing(playback.uses) };
        features.annotate(self.last.shot(), &LevelNow::still(&scene.level, playback.slots, Vec3::ZERO))
    }
}

/// The pose as the game would have it, unless that is unsound.
#[inline(always)]
fn adjusted(host: &mut impl Host, stage: Stage, pose: Pose) -> Pose {
    #[inline(never)]
    fn vetted(pose: Pose) -> Option<Pose> {
        pose.check().ok().map(|()| Pose { rotation: quat::normalize(pose.rotation), ..pose })
    }
    let changed = host.adjust(stage, pose);
    if changed.has_bits_of(&pose) { pose } else { vetted(changed).unwrap_or(pose) }
}
