//! The director's step, from the subject's path to the finished shot.

use glam::Vec3;

use super::blend_state::Phase;
use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::features::{Features, Passage};
use super::scene::Scene;
use super::state::{Core, LastShot};
use crate::features::Notes;
use crate::frame::Frame;
use crate::level::Uses;
use crate::math::{quat, rarely};
use crate::pipeline::{Context, StepInput};
use crate::playback::{ActiveAction, Host, LevelNow, Playback, Stage};
use crate::pose::Pose;
use crate::reasons::{Account, Reasons};
use crate::rigs::Stepped;
use crate::shot::Shot;

impl Core {
    /// Returns the kinds of action that are live.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        mut playback: Playback<'_>,
        scene: &Scene<'_>,
        input: &StepInput<'_>,
        frame: &Frame,
        host: &mut impl Host,
    ) -> Uses {
        // Advance the level, and select the live camera.
        let (started, upkeep) = (self.last.started, self.link(scene));
        if self.is_paused(scene, playback.slots, frame) {
            // A pause shows the last shot again, on the screen as it is now.
            playback.advance_paused(&scene.level, &input.subject, frame, host);
            self.seam.last.lens.aspect = frame.aspect.unwrap_or(self.seam.last.lens.aspect);
            self.last.account.0.reasons.0 &= !Reasons::FLEETING.0;
            return playback.uses;
        }
        if rarely(playback.has_strays(&scene.level)) {
            (upkeep.drop_strays)(&mut playback, host);
        }
        playback.advance(&scene.level, &input.subject, frame, !started, host);
        let uses = playback.uses;
        if let Some(choose) = *scene.choose {
            choose(self, scene, input, &playback.progress.shift, frame, host);
        }
        let Some(live) = self.select(scene, playback.slots) else { return uses };
        let features = self.features(scene, live, uses);

        let dt = started.then(|| frame.elapsed(live.real_time));
        let comfort = self.comfort.follow(scene.comfort_scale, || started.then(|| frame.elapsed(true)));
        let context = &mut Context::of(playback, &scene.level, input, frame, dt, comfort);
        features.sense(&mut self.shared, &live.rig, &self.seam.last.pose, context);

        // Step each camera that films, combine their views, and hide any break.
        if self.live.is_unprepared(live) {
            (upkeep.prepare)(&mut self.live, live, &features, context);
        }
        let (Stepped { view, states }, mut passage) =
            (&mut self.live.step(live, &features, context), Passage::default());
        if rarely(self.blend.phase != Phase::Idle) {
            passage = (upkeep.pass)(self, view, &features, host, context);
        }
        let Self { last, seam, shared, live: camera, .. } = self;
        features.combine(shared, view, &seam.last.pose, context);
        if rarely(context.seam_seconds.get().to_bits() != 0) {
            seam.open(context.seam_seconds.get());
        }
        let shown_for = (started && !passage.is_new_shot).then(|| frame.elapsed(live.films_in_a_pause));
        seam.show(view, shown_for, |seam, view| {
            (upkeep.mend)(seam, view, shown_for, &mut camera.rig, context)
        });

        // Steady the pose, and add effects to it.
        (last.states, last.started) = (*states, true);
        features.report(shared, (camera.id.get(), &camera.features), host, context);
        let is_cut = !started || passage.is_new_shot;
        last.account.0 = Account { reasons: Reasons::NONE.with_if(is_cut, Reasons::CUT), closeness: 0.0 };
        last.steady = adjusted(host, Stage::Steady, seam.last.pose, context);
        features.steady(
            shared,
            (&seam.last, &mut camera.rig),
            (&mut last.steady, &mut last.account.0),
            &passage,
            host,
            context,
        );
        last.pose = last.steady;
        if features.any_shakes() {
            (upkeep.shake)(
                &features,
                shared,
                (&camera.rig, &camera.features, &seam.last),
                &mut last.pose,
                context,
            );
        }
        last.pose = adjusted(host, Stage::Effects, last.pose, context);
        last.pixel_remainder =
            features.finish(shared, &camera.features, (&last.steady, &mut last.pose), host, context);
        last.account.0.reasons.0 |= context.reasons.get().0 & !Reasons::CUT.0;

        if features.any() {
            (upkeep.review)(self);
        }
        uses
    }

    /// The last step's shot, with what the live actions add to it.
    #[inline(always)]
    pub(super) fn shot(&self, scene: &Scene<'_>, slots: &[ActiveAction], shift: Vec3, uses: Uses) -> Shot {
        let LastShot { pose, steady, pixel_remainder, states, account, .. } = self.last;
        let (focus, lens) = (self.seam.last.focus, self.seam.last.lens);
        let Notes { time_scale, overlay } = if rarely(uses.any_of(Uses::SIGNALS)) {
            (self.upkeep().notes)(&scene.features, &LevelNow::still(&scene.level, slots, shift), uses)
        } else {
            Notes::NONE
        };
        Shot { pose, steady, focus, lens, states, time_scale, overlay, pixel_remainder, account }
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
            (self.upkeep().forget_all_but)(self, active);
        }
        Features { scene: &scene.features, live: Some(live), outgoing, active, woken: self.linked.woken }
    }
}

/// The pose as the game would have it, unless that is unsound.
#[inline(always)]
fn adjusted(host: &mut impl Host, stage: Stage, pose: Pose, context: &Context<'_>) -> Pose {
    #[inline(never)]
    fn vetted(pose: Pose) -> Option<Pose> {
        pose.check().ok().map(|()| Pose { rotation: quat::normalize(pose.rotation), ..pose })
    }
    let changed = host.adjust(stage, pose);
    let changed = if changed.has_bits_of(&pose) { None } else { vetted(changed) };
    changed.inspect(|_| context.note(Reasons::GAME)).unwrap_or(pose)
}
