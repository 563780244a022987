//! Running the features of one step, phase by phase. While none is active a phase costs one test.

use glam::{Vec2, Vec3};

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::hooks::{Call, CameraFeatures, Hook, LinkedFeatures, SharedFeatures, Sources};
use crate::features::{Approach, Blended, CameraPhase, CameraStep, FinalPose, Notes, SteadyPose, Tremor};
use crate::level::Uses;
use crate::math::{quat, rarely};
use crate::pipeline::{Context, View};
use crate::playback::{Host, LevelNow};
use crate::pose::Pose;
use crate::rigs::{RigSettings, RigState};

/// What a change of camera is doing in one step.
#[derive(Clone, Copy, Default)]
pub(super) struct Passage {
    pub blend: Option<Approach>,
    pub is_new_shot: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Features<'s> {
    pub scene: &'s LinkedFeatures,
    pub live: Option<&'s CameraSettings<'s>>,
    pub outgoing: Option<&'s CameraSettings<'s>>,
    pub active: FeatureSet,
    pub woken: Option<Hook>,
}

impl Features<'_> {
    #[inline(always)]
    pub fn any(&self) -> bool {
        rarely(!self.active.is_empty())
    }

    #[inline(never)]
    fn run(&self, call: &mut Call<'_, '_>) {
        let sources = Sources {
            scene: &self.scene.settings,
            woken: self.woken,
            camera: self.live,
            outgoing: self.outgoing,
        };
        for hook in self.active.places().filter_map(|place| self.scene.hooks.get(place)) {
            hook(&sources, call);
        }
    }

    #[inline(always)]
    pub fn sense(&self, shared: &mut SharedFeatures, live: &RigSettings, context: &mut Context<'_>) {
        if self.any() {
            self.run(&mut Call::Sense(shared, live, context));
        }
    }

    #[inline(always)]
    pub fn before_rig(
        &self,
        settings: &CameraSettings<'_>,
        states: &mut CameraFeatures,
        camera: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        if self.any() {
            for phase in [CameraPhase::Aim, CameraPhase::Steer] {
                self.on_camera(settings, &mut Call::Camera(states, phase, camera, context));
            }
        }
    }

    #[inline(never)]
    pub fn after_rig(
        &self,
        settings: &CameraSettings<'_>,
        states: &mut CameraFeatures,
        camera: &mut CameraStep<'_>,
        mut view: View,
        context: &Context<'_>,
    ) -> View {
        camera.rig_view = Some(view);
        self.on_camera(settings, &mut Call::Camera(states, CameraPhase::Frame(&mut view), camera, context));
        self.on_camera(settings, &mut Call::Camera(states, CameraPhase::Confine(&mut view), camera, context));
        self.on_camera(settings, &mut Call::Camera(states, CameraPhase::Review(&view), camera, context));
        view
    }

    #[inline(never)]
    fn on_camera(&self, settings: &CameraSettings<'_>, call: &mut Call<'_, '_>) {
        Features { live: Some(settings), outgoing: None, ..*self }.run(call);
    }

    pub fn confine_blend(
        &self,
        shared: &mut SharedFeatures,
        cameras: [(&CameraFeatures, &View); 2],
        blended: Blended<'_>,
        context: &Context<'_>,
    ) {
        self.run(&mut Call::ConfineBlend(shared, cameras, blended, context));
    }

    #[inline(always)]
    pub fn combine(
        &self,
        shared: &mut SharedFeatures,
        view: &mut View,
        last: &Pose,
        context: &mut Context<'_>,
    ) {
        if self.any() {
            let last = if context.dt.is_some() { *last } else { view.pose };
            self.run(&mut Call::Combine(shared, view, &last, context));
        }
    }

    #[inline(always)]
    pub fn report(&self, host: &mut dyn Host, context: &Context<'_>) {
        if self.any() {
            self.run(&mut Call::Report(host, context));
        }
    }

    #[inline(always)]
    pub fn steady(
        &self,
        shared: &mut SharedFeatures,
        pose: &mut Pose,
        passage: &Passage,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        if self.any() {
            let Passage { blend, is_new_shot } = *passage;
            self.run(&mut Call::Steady(shared, SteadyPose { pose, host, blend, is_new_shot }, context));
        }
    }

    pub fn shake(
        &self,
        shared: &mut SharedFeatures,
        (rig, states): (&RigState, &CameraFeatures),
        pose: &mut Pose,
        context: &Context<'_>,
    ) {
        let (mut tremor, comfort) = (Tremor::default(), context.comfort);
        self.run(&mut Call::Shake(shared, &mut tremor, context));
        let Tremor { kick, confined, free, turn } = tremor;
        if comfort > 0.0 && [kick, confined, free] != [Vec3::ZERO; 3] {
            let offset = rig.allow((kick + pose.outward(confined)) * comfort, context);
            pose.position += self.allow(states, offset, context) + pose.outward(free) * comfort;
        }
        if comfort > 0.0 && turn != Vec3::ZERO {
            pose.rotation = quat::product(pose.rotation, quat::from_vector(turn * comfort));
        }
    }

    fn allow(&self, states: &CameraFeatures, mut offset: Vec3, context: &Context<'_>) -> Vec3 {
        self.run(&mut Call::Limit(states, &mut offset, context));
        offset
    }

    /// Returns what rounding took off the position.
    #[inline(always)]
    pub fn finish(
        &self,
        shared: &mut SharedFeatures,
        states: &CameraFeatures,
        (steady, pose): (&Pose, &mut Pose),
        host: &mut dyn Host,
        context: &Context<'_>,
    ) -> Vec2 {
        let mut pixel_remainder = Vec2::ZERO;
        if self.any() {
            let (features, pixel_remainder) = (*self, &mut pixel_remainder);
            let allow = &|offset| features.allow(states, offset, context);
            self.run(&mut Call::Finish(
                shared,
                &mut FinalPose { pose, steady, pixel_remainder, host, allow },
                context,
            ));
        }
        pixel_remainder
    }

    /// What the live actions, which are of these kinds, add to a shot.
    pub fn notes(scene: &LinkedFeatures, level: &LevelNow<'_>, uses: Uses) -> Notes {
        let (active, mut notes) = (FeatureSet::playing(uses), Notes::NONE);
        Features { scene, live: None, outgoing: None, active, woken: None }
            .run(&mut Call::Annotate(&mut notes, level));
        notes
    }
}
