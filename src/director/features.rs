//! Running the features of one step, phase by phase. While none is active a phase costs one test.

use glam::{Vec2, Vec3};

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::hooks::{Call, CameraFeatures, SharedFeatures, Sources};
use super::scene::Scene;
use crate::features::{CameraPhase, CameraStep, FinalPose, Tremor, Views};
use crate::math::{quat, rarely};
use crate::pipeline::{Context, View};
use crate::playback::{Host, LevelNow};
use crate::pose::Pose;
use crate::rigs::{RigSettings, RigState};
use crate::shot::Shot;

#[derive(Clone, Copy)]
pub(super) struct Features<'s> {
    pub scene: &'s Scene<'s>,
    pub live: Option<&'s CameraSettings<'s>>,
    pub outgoing: Option<&'s CameraSettings<'s>>,
    pub active: FeatureSet,
}

impl Features<'_> {
    #[inline(always)]
    fn any(&self) -> bool {
        rarely(!self.active.is_empty())
    }

    #[inline(never)]
    fn run(self, call: &mut Call<'_, '_>) {
        let sources = Sources { scene: &self.scene.features, camera: self.live, outgoing: self.outgoing };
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
    pub fn on_camera<'p>(
        &self,
        settings: &CameraSettings<'_>,
        states: &mut CameraFeatures,
        camera: &mut CameraStep<'_>,
        context: &Context<'_>,
        phase: impl FnOnce() -> CameraPhase<'p>,
    ) {
        if self.any() {
            Features { live: Some(settings), outgoing: None, ..*self }.run(&mut Call::Camera(
                states,
                phase(),
                camera,
                context,
            ));
        }
    }

    #[inline(always)]
    pub fn combine(
        &self,
        live: &mut View,
        outgoing: Option<&mut View>,
        last: &Pose,
        context: &mut Context<'_>,
    ) {
        if self.any() {
            let last = if context.dt.is_some() { *last } else { live.pose };
            self.run(&mut Call::Combine(Views { live, outgoing, last }, context));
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
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        if self.any() {
            self.run(&mut Call::Steady(shared, pose, host, context));
        }
    }

    #[inline(always)]
    pub fn shake(
        &self,
        shared: &mut SharedFeatures,
        live: (&RigState, &CameraFeatures),
        pose: &mut Pose,
        context: &Context<'_>,
    ) {
        if self.any() {
            self.apply_tremor(shared, live, pose, context);
        }
    }

    #[inline(never)]
    fn apply_tremor(
        self,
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

    #[inline(always)]
    pub fn annotate(&self, mut shot: Shot, level: &LevelNow<'_>) -> Shot {
        if self.any() {
            let mut annotated = shot;
            self.run(&mut Call::Annotate(&mut annotated, &{ *level }));
            shot = annotated;
        }
        shot
    }
}
