//! The director's step, from the subject's path to the finished shot.

use glam::Vec3;

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::features::Features;
use super::hooks;
use super::scene::Scene;
use super::state::{Core, LastShot};
use crate::frame::Frame;
use crate::level::Uses;
use crate::math::{quat, rarely};
use crate::pipeline::{Context, Input};
use crate::playback::{ActiveAction, Host, LevelNow, Playback, Stage};
use crate::pose::Pose;
use crate::rigs::Stepped;
use crate::shot::Shot;

impl Core {
    /// Returns the kinds of action that are live.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        mut playback: Playback<'_>,
        scene: &Scene<'_>,
        input: &Input<'_>,
        frame: &Frame,
        host: &mut impl Host,
    ) -> Uses {
        // Advance the level, and select the live camera.
        let started = self.last.started;
        if self.is_paused(scene, playback.slots, frame) {
            // A pause shows the last shot again, on the screen as it is now.
            playback.advance_paused(&scene.level, &input.subject, frame, host);
            self.last.shot.lens.aspect = frame.aspect.unwrap_or(self.last.shot.lens.aspect);
            return playback.uses;
        }
        playback.advance(&scene.level, &input.subject, frame, !started, host);
        let uses = playback.uses;
        let Some(live) = self.select(scene, playback.slots) else { return uses };
        let features = self.features(scene, live, uses);

        let dt = started.then(|| frame.elapsed(live.real_time));
        let comfort = self.comfort.follow(scene.comfort_scale, || started.then(|| frame.elapsed(true)));
        let context = &mut Context::of(playback, &scene.level, input, frame, dt, comfort);
        features.sense(&mut self.shared, &live.rig, context);

        // Step each camera that films, combine their views, and hide any break.
        let Stepped { view, states } = &mut self.live.step(live, &features, context);
        let passage = self.pass(*scene.blending, view, &features, host, context);
        features.combine(view, &self.seam.last.pose, context);
        if rarely(context.seam_seconds.get().to_bits() != 0) {
            self.seam.open(context.seam_seconds.get());
        }
        self.seam.show(view, dt.filter(|_| !passage.is_new_shot));

        // Steady the pose, and add effects to it.
        let Self { last: LastShot { shot, started }, seam, shared, live: camera, .. } = self;
        (shot.focus, shot.lens, shot.states, *started) = (seam.last.focus, seam.last.lens, *states, true);
        features.report(host, context);
        shot.steady = adjusted(host, Stage::Steady, seam.last.pose);
        features.steady(shared, &mut shot.steady, &passage, host, context);
        shot.pose = shot.steady;
        features.shake(shared, (&camera.rig, &camera.features), &mut shot.pose, context);
        shot.pose = adjusted(host, Stage::Effects, shot.pose);
        shot.pixel_remainder =
            features.finish(shared, &camera.features, (&shot.steady, &mut shot.pose), host, context);

        if rarely(!self.busy.is_empty()) {
            self.recount_busy();
        }
        uses
    }

    /// The last step's shot, with what the live actions add to it.
    #[inline(always)]
    pub(super) fn shot(&self, scene: &Scene<'_>, slots: &[ActiveAction], shift: Vec3, uses: Uses) -> Shot {
        #[inline(never)]
        fn annotated(mut shot: Shot, scene: &Scene<'_>, level: &LevelNow<'_>, uses: Uses) -> Shot {
            Features {
                scene: &scene.features,
                live: None,
                outgoing: None,
                active: FeatureSet::playing(uses),
            }
            .annotate(&mut shot, level);
            shot
        }
        if rarely(uses != Uses::NONE) {
            annotated(self.last.shot, scene, &LevelNow::still(&scene.level, slots, shift), uses)
        } else {
            self.last.shot
        }
    }

    /// Those of the cameras that film, those of the live actions, and any with something left to do.
    #[inline(always)]
    fn features<'s>(
        &mut self,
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
        if rarely(active != self.used.0) {
            self.forget_all_but(active);
        }
        Features { scene: &scene.features, live: Some(live), outgoing, active }
    }

    #[inline(never)]
    fn forget_all_but(&mut self, active: FeatureSet) {
        let gone = core::mem::replace(&mut self.used.0, active).without(active);
        hooks::forget_shared(gone, &mut self.shared, &mut self.seam);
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
