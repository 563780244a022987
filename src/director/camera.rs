//! One camera: its state, and its way from the subject to a view.

use glam::{Quat, Vec3};

use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use super::features::Features;
use super::hooks::{self, CameraFeatures};
use crate::codec::{Codec, Persist, persist};
use crate::derived::Derived;
use crate::features::CameraStep;
use crate::level::CameraId;
use crate::math::rarely;
use crate::orbit::Channel;
use crate::pipeline::{Context, SEAM_SECONDS, Target, View};
use crate::rigs::{AnyRig, RigState, Stepped};
use crate::state::{Edit, State, state_of_parts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    pub id: MaybeCamera,
    pub last: LastStep,
    pub rig: RigState,
    pub features: CameraFeatures,
    /// The features that may have left something in their state.
    pub(super) used: Derived<FeatureSet>,
}

state_of_parts! { Camera { 1 id, 2 last, 3 rig, 4 features, 5 used } }

impl Camera {
    /// Starts afresh as one of the scene's cameras.
    pub(super) fn reset_for(&mut self, id: CameraId, settings: &CameraSettings<'_>) {
        *self = Self::REST;
        (self.id, self.rig) = (MaybeCamera::of(Some(id)), settings.code.rest);
        self.last.rotation = Quat::IDENTITY.to_array();
    }

    /// Has its first step take this rotation over, in place of any angles that it was steered to before.
    pub(super) fn inherit(&mut self, rotation: Quat) {
        (self.last.rotation, self.last.inherits) = (rotation.to_array(), true);
        if let RigState::Orbit(state) = &mut self.rig {
            state.orbit.reset_goal(Channel::Azimuth);
            state.orbit.reset_goal(Channel::Elevation);
        }
    }

    #[inline(always)]
    pub(super) fn is(&self, id: CameraId, settings: &CameraSettings<'_>) -> bool {
        self.id.get() == Some(id) && self.rig.suits(&settings.rig)
    }

    /// Its settings, unless they are gone or are now of another kind of rig.
    pub(super) fn settings<'a>(&self, cameras: &'a [CameraSettings<'a>]) -> Option<&'a CameraSettings<'a>> {
        cameras.get(self.id.get()?.index()).filter(|settings| self.rig.suits(&settings.rig))
    }

    #[inline(always)]
    pub(super) fn is_unprepared(&self, settings: &CameraSettings<'_>) -> bool {
        rarely(self.used.0 != settings.features || !self.last.started)
    }

    /// Before its first step, and after a change of its features.
    pub(super) fn prepare(
        &mut self,
        settings: &CameraSettings<'_>,
        features: &Features<'_>,
        context: &Context<'_>,
    ) {
        if self.keep_only(settings.features, settings) && self.last.started {
            context.hide_break(SEAM_SECONDS);
        }
        if !self.last.started && settings.needs_rotation() && !self.last.inherits && !self.last.is_seeded {
            // A trial finds the rotation that a first step would end with.
            self.last.rotation = Quat::IDENTITY.to_array();
            self.last.rotation = { *self }.view(settings, features, context).pose.rotation.to_array();
        }
    }

    /// Forgets the other features, and says whether the view would jump.
    pub(super) fn keep_only(&mut self, kept: FeatureSet, settings: &CameraSettings<'_>) -> bool {
        let gone = core::mem::replace(&mut self.used.0, kept).without(kept);
        let rig = &mut AnyRig { settings: &settings.rig, state: &mut self.rig };
        hooks::forget(gone, &mut self.features, rig)
    }

    /// A step, for all but the live camera's.
    #[inline(never)]
    pub(super) fn view(
        &mut self,
        settings: &CameraSettings<'_>,
        features: &Features<'_>,
        context: &Context<'_>,
    ) -> View {
        self.step(settings, features, context).view
    }

    #[inline(always)]
    pub(super) fn step(
        &mut self,
        settings: &CameraSettings<'_>,
        features: &Features<'_>,
        context: &Context<'_>,
    ) -> Stepped {
        let dt = context.frame.elapsed(settings.real_time);
        let target =
            Target::of(&context.input.subject, dt, self.last.started, Quat::from_array(self.last.rotation));
        let camera = &mut CameraStep {
            rig: AnyRig { settings: &settings.rig, state: &mut self.rig },
            target,
            rig_view: None,
        };
        let states = &mut self.features;

        if features.any() {
            (camera.target.inherits, camera.target.is_seeded) = (self.last.inherits, self.last.is_seeded);
            features.before_rig(settings, states, camera, context);
        }
        let mut stepped = (settings.code.step)(&mut camera.rig, &mut camera.target, context);
        if features.any() {
            stepped.view = features.after_rig(settings, states, camera, stepped.view, context);
        }

        self.last = LastStep {
            rotation: stepped.view.pose.rotation.to_array(),
            started: true,
            inherits: false,
            is_seeded: false,
        };
        Stepped { view: stepped.view.copied(), states: stepped.states }
    }
}

/// One of the scene's cameras, or none, in a quarter of the room of an `Option`. Its bits are inverted, so
/// that none is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MaybeCamera(u16);

impl Persist for MaybeCamera {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let mut id = !self.0;
        id.visit(codec);
        self.0 = !id;
    }
}

impl MaybeCamera {
    pub fn of(id: Option<CameraId>) -> Self {
        id.and_then(|id| u16::try_from(id.0).ok()).map_or(Self::REST, |id| Self(!id))
    }

    #[inline(always)]
    pub fn get(self) -> Option<CameraId> {
        (self != Self::REST).then_some(CameraId((!self.0).into()))
    }
}

impl State for MaybeCamera {
    const REST: Self = Self(0);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, edit: &Edit<'_>) {
        *self = Self::of(self.get().and_then(edit.camera));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastStep {
    /// Before any rail or blend. Unlike a `Quat`, this needs no padding after it.
    pub rotation: [f32; 4],
    /// There has been one since the last cut.
    pub started: bool,
    /// The rotation is that of the view that it has replaced, for its first step to take over.
    pub inherits: bool,
    /// Or it is that of the pose which its orbit was seeded from.
    pub is_seeded: bool,
}

persist! { LastStep { rotation, started, inherits, is_seeded } }

impl State for LastStep {
    const REST: Self = Self { rotation: [0.0; 4], started: false, inherits: false, is_seeded: false };

    fn cut(&mut self) {
        (self.started, self.inherits) = (false, false);
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}
