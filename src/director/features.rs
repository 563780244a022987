//! Running the features of one step, phase by phase. A phase that no active feature has costs one test.

use glam::{Vec2, Vec3};

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::hooks::{Call, CameraFeatures, LinkedFeatures, SharedFeatures, Sources, Woken, taking_part};
use crate::features::{
    Approach, Blended, CameraPhase, CameraStep, FinalPose, Notes, Phase, SteadyPose, Tremor,
};
use crate::level::{CameraId, Uses};
use crate::math::{quat, rarely};
use crate::pipeline::{Context, View};
use crate::playback::{Host, LevelNow};
use crate::pose::Pose;
use crate::reasons::{Account, Reasons};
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
    pub woken: Woken,
}

/// Runs one phase, unless no active feature has it.
macro_rules! run {
    ($features:expr, $phase:ident, $call:expr) => {{
        let taking_part = $features.active.among(const { taking_part(Phase::$phase) });
        if rarely(!taking_part.is_empty()) {
            $features.run(taking_part, &mut $call);
        }
    }};
}

impl<'s> Features<'s> {
    #[inline(always)]
    pub fn any(&self) -> bool {
        rarely(!self.active.is_empty())
    }

    #[inline(always)]
    pub fn any_shakes(&self) -> bool {
        rarely(self.active.meets(const { taking_part(Phase::Shake) }))
    }

    #[inline(never)]
    fn run(&self, taking_part: FeatureSet, call: &mut Call<'_, '_>) {
        let sources = Sources {
            scene: &self.scene.settings,
            woken: &self.woken,
            camera: self.live,
            outgoing: self.outgoing,
        };
        for hook in taking_part.places().filter_map(|place| self.scene.hooks.get(place)) {
            hook(&sources, call);
        }
    }

    fn of_camera(&self, settings: &'s CameraSettings<'s>) -> Self {
        Self { live: Some(settings), outgoing: None, ..*self }
    }

    #[inline(always)]
    pub fn sense(
        &self,
        shared: &mut SharedFeatures,
        live: &RigSettings,
        last: &Pose,
        context: &mut Context<'_>,
    ) {
        run!(self, Sense, Call::Sense(shared, live, last, context));
    }

    #[inline(never)]
    pub fn before_rig(
        &self,
        settings: &'s CameraSettings<'s>,
        states: &mut CameraFeatures,
        camera: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let own = self.of_camera(settings);
        run!(own, Begin, Call::Camera(states, CameraPhase::Begin, camera, context));
        run!(own, Aim, Call::Camera(states, CameraPhase::Aim, camera, context));
        run!(own, Steer, Call::Camera(states, CameraPhase::Steer, camera, context));
    }

    #[inline(never)]
    pub fn after_rig(
        &self,
        settings: &'s CameraSettings<'s>,
        states: &mut CameraFeatures,
        camera: &mut CameraStep<'_>,
        mut view: View,
        context: &Context<'_>,
    ) -> View {
        let own = self.of_camera(settings);
        camera.rig_view = Some(view.copied());
        run!(own, Frame, Call::Camera(states, CameraPhase::Frame(&mut view), camera, context));
        run!(own, Confine, Call::Camera(states, CameraPhase::Confine(&mut view), camera, context));
        run!(own, Review, Call::Camera(states, CameraPhase::Review(&view), camera, context));
        view.copied()
    }

    pub fn confine_blend(
        &self,
        shared: &mut SharedFeatures,
        cameras: [(&CameraFeatures, &View); 2],
        blended: Blended<'_>,
        context: &Context<'_>,
    ) {
        run!(self, ConfineBlend, Call::ConfineBlend(shared, cameras, blended, context));
    }

    #[inline(always)]
    pub fn combine(
        &self,
        shared: &mut SharedFeatures,
        view: &mut View,
        last: &Pose,
        context: &mut Context<'_>,
    ) {
        let own;
        run!(self, Combine, {
            own = view.pose;
            Call::Combine(shared, view, if context.dt.is_some() { last } else { &own }, context)
        });
    }

    #[inline(always)]
    pub fn report(
        &self,
        shared: &mut SharedFeatures,
        (id, states): (Option<CameraId>, &CameraFeatures),
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        run!(self, Report, Call::Report(shared, (id.unwrap_or(CameraId(0)), states), host, context));
    }

    #[inline(always)]
    pub fn steady(
        &self,
        shared: &mut SharedFeatures,
        (view, rig): (&View, &mut RigState),
        (pose, account): (&mut Pose, &mut Account),
        &Passage { blend, is_new_shot }: &Passage,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        run!(
            self,
            Steady,
            Call::Steady(shared, SteadyPose { pose, account, view, rig, host, blend, is_new_shot }, context)
        );
    }

    pub fn shake(
        &self,
        shared: &mut SharedFeatures,
        (rig, states, view): (&RigState, &CameraFeatures, &View),
        pose: &mut Pose,
        context: &Context<'_>,
    ) {
        let (mut tremor, comfort) = (Tremor::default(), context.comfort);
        run!(self, Shake, Call::Shake(shared, &mut tremor, view, context));
        let Tremor { kick, confined, free, turn } = tremor;
        context.note_if(comfort > 0.0 && [kick, confined, free, turn] != [Vec3::ZERO; 4], Reasons::SHAKE);
        if comfort > 0.0 && [kick, confined, free] != [Vec3::ZERO; 3] {
            let offset = rig.allow((kick + pose.outward(confined)) * comfort, context);
            pose.position += self.allow(states, offset, context) + pose.outward(free) * comfort;
        }
        if comfort > 0.0 && turn != Vec3::ZERO {
            pose.rotation = quat::product(pose.rotation, quat::from_vector(turn * comfort));
        }
    }

    fn allow(&self, states: &CameraFeatures, mut offset: Vec3, context: &Context<'_>) -> Vec3 {
        run!(self, Limit, Call::Limit(states, &mut offset, context));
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
            let (limits, pixel_remainder) =
                (&|offset| self.allow(states, offset, context), &mut pixel_remainder);
            run!(
                self,
                Finish,
                Call::Finish(shared, &mut FinalPose { pose, steady, pixel_remainder, host, limits }, context)
            );
        }
        pixel_remainder
    }

    /// What the live actions, which are of these kinds, add to a shot.
    pub fn notes(scene: &LinkedFeatures, level: &LevelNow<'_>, uses: Uses) -> Notes {
        let features = Features {
            scene,
            live: None,
            outgoing: None,
            active: FeatureSet::playing(uses),
            woken: Woken::NONE,
        };
        let mut notes = Notes::NONE;
        run!(features, Annotate, Call::Annotate(&mut notes, level));
        notes
    }
}
