//! Each feature's state and its hook, spelt out from the list.
//!
//! A step reaches a feature through its hook alone. For a scene in a `static` the hooks are chosen at
//! compile time, and the linker drops whatever none of them leads to.

use super::blend_state::Fly;
use super::camera_settings::CameraSettings;
use super::feature_set::{COUNT, FeatureSet, Place};
use crate::derived::Derived;
use crate::features::listed::*;
use crate::features::{
    Blended, CameraPhase, CameraStep, Feature, FinalPose, Notes, Phase, SteadyPose, Tremor, each_feature,
};
use crate::level::{CameraId, Uses};
use crate::pipeline::{Context, Seam, View};
use crate::playback::{Host, LevelNow};
use crate::pose::Pose;
use crate::rigs::{AnyRig, RigSettings};
use crate::state::state_of_parts;
use glam::Vec3;

/// What a scene holds of the features.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LinkedFeatures {
    pub settings: SceneFeatures,
    pub hooks: Derived<[Hook; COUNT]>,
    pub fly: Derived<Option<Fly>>,
}

/// The hooks that no scene brings, once a call or an input has.
#[derive(Clone, Copy)]
pub(super) struct Woken {
    pub scene: Option<Hook>,
    pub input: Option<Hook>,
}

impl Woken {
    pub const NONE: Self = Self { scene: None, input: None };
    pub const ALL: Self = Self { scene: Some(SCENE_HOOK), input: Some(CARRYING_HOOK) };
}

impl LinkedFeatures {
    /// Adds the hooks of all that a level can use. No other code is linked by it.
    pub fn link_every_action(&mut self) {
        const ACTIONS: FeatureSet = FeatureSet::playing(Uses::ALL);
        static HOOKS: [Hook; COUNT] = hooks(ACTIONS);
        for place in ACTIONS.places() {
            if let Some((own, hook)) = self.hooks.0.get_mut(place).zip(HOOKS.get(place)) {
                *own = *hook;
            }
        }
    }
}

/// Where features find their settings.
#[derive(Clone, Copy)]
pub(super) struct Sources<'s> {
    pub scene: &'s SceneFeatures,
    pub woken: &'s Woken,
    pub camera: Option<&'s CameraSettings<'s>>,
    /// The camera that a blend is leaving, which may lend some.
    pub outgoing: Option<&'s CameraSettings<'s>>,
}

/// One phase of a step, with what it works on.
pub(super) enum Call<'c, 's> {
    Sense(&'c mut SharedFeatures, &'c RigSettings, &'c Pose, &'c mut Context<'s>),
    Camera(&'c mut CameraFeatures, CameraPhase<'c>, &'c mut CameraStep<'s>, &'c Context<'c>),
    ConfineBlend(&'c mut SharedFeatures, [(&'c CameraFeatures, &'c View); 2], Blended<'c>, &'c Context<'c>),
    Combine(&'c mut SharedFeatures, &'c mut View, &'c Pose, &'c mut Context<'s>),
    Report(&'c mut SharedFeatures, (CameraId, &'c CameraFeatures), &'c mut dyn Host, &'c Context<'c>),
    Steady(&'c mut SharedFeatures, SteadyPose<'c>, &'c Context<'c>),
    Shake(&'c mut SharedFeatures, &'c mut Tremor, &'c View, &'c Context<'c>),
    Limit(&'c CameraFeatures, &'c mut Vec3, &'c Context<'c>),
    Finish(&'c mut SharedFeatures, &'c mut FinalPose<'s>, &'c Context<'c>),
    Annotate(&'c mut Notes, &'c LevelNow<'c>),
}

pub(super) type Hook = fn(&Sources<'_>, &mut Call<'_, '_>);

/// Where a feature's state is among all the others'.
trait Listed: Feature {
    fn state(all: &CameraFeatures) -> &Self::State;
    fn state_mut(all: &mut CameraFeatures) -> &mut Self::State;
    fn shared(all: &mut SharedFeatures) -> &mut Self::Shared;
}

#[inline(always)]
fn run<F: Listed>(feature: &F, call: &mut Call<'_, '_>) {
    match call {
        Call::Sense(all, rig, last, context) => feature.sense(F::shared(all), rig, last, context),
        Call::Camera(all, phase, camera, context) => match phase {
            CameraPhase::Begin => feature.begin(F::state_mut(all), camera, context),
            CameraPhase::Aim => feature.aim(F::state_mut(all), camera, context),
            CameraPhase::Steer => feature.steer(F::state_mut(all), camera, context),
            CameraPhase::Frame(view) => feature.frame(F::state_mut(all), camera, view, context),
            CameraPhase::Confine(view) => feature.confine(F::state_mut(all), camera, view, context),
            CameraPhase::Review(view) => feature.review(F::state_mut(all), camera, view),
        },
        Call::ConfineBlend(all, cameras, blended, context) => {
            feature.confine_blend(
                F::shared(all),
                cameras.map(|(all, view)| (F::state(all), view)),
                blended,
                context,
            );
        }
        Call::Combine(all, view, last, context) => feature.combine(F::shared(all), view, last, context),
        Call::Report(all, (id, live), host, context) => {
            feature.report(F::shared(all), (*id, F::state(live)), *host, context)
        }
        Call::Steady(all, steady, context) => feature.steady(F::shared(all), steady, context),
        Call::Shake(all, tremor, view, context) => feature.shake(F::shared(all), tremor, view, context),
        Call::Limit(all, offset, context) => **offset = feature.limit(F::state(all), **offset, context),
        Call::Finish(all, last, context) => feature.finish(F::shared(all), last, context),
        Call::Annotate(notes, level) => feature.annotate(notes, level),
    }
}

#[inline(always)]
fn run_on_camera<'s, F: Listed>(
    settings: impl Fn(&'s CameraSettings<'s>) -> Option<F>,
    sources: &Sources<'s>,
    call: &mut Call<'_, '_>,
) {
    let mut feature = sources.camera.and_then(&settings);
    if !feature.as_ref().is_some_and(F::outlasts_camera) {
        feature = sources.outgoing.and_then(&settings).filter(F::outlasts_camera).or(feature);
    }
    if let Some(feature) = &feature {
        run(feature, call);
    }
}

const fn is_among(phase: Phase, phases: &[Phase]) -> bool {
    match phases {
        [first, rest @ ..] => *first as u8 == phase as u8 || is_among(phase, rest),
        [] => false,
    }
}

/// What switches a feature on decides where its settings are, and whether a scene links it.
macro_rules! hook {
    ($name:ident: $type:ident, camera $setting:tt, $is_used:expr) => {
        match $is_used {
            true => |sources, call| run_on_camera(|camera| camera.$name.map($type::from), sources, call),
            false => |_, _| {},
        }
    };
    ($name:ident: $type:ident, level $uses:tt, $is_used:expr) => {
        match $is_used {
            true => |_, call| run(&$type, call),
            false => |_, _| {},
        }
    };
    ($name:ident: $type:ident, scene { $field:ident }, $is_used:expr) => {
        |sources, call| sources.woken.scene.map_or((), |hook| hook(sources, call))
    };
    ($name:ident: $type:ident, input {}, $is_used:expr) => {
        |sources, call| sources.woken.input.map_or((), |hook| hook(sources, call))
    };
}

macro_rules! spell_out {
    ($($tag:literal $name:ident: $type:ident $(<$life:lifetime>)?, $switch:ident $details:tt;)*) => {
        /// Each type, whatever it borrows.
        #[expect(non_camel_case_types, reason = "each is named as its module is")]
        mod types {
            $(pub type $name<'a> = super::$type $(<$life>)?;)*
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct CameraFeatures {
            $(pub $name: <types::$name<'static> as Feature>::State,)*
        }
        state_of_parts!(CameraFeatures { $($tag $name),* });

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct SharedFeatures {
            $(pub $name: <types::$name<'static> as Feature>::Shared,)*
        }
        state_of_parts!(SharedFeatures { $($tag $name),* });

        $(impl $(<$life>)? Listed for $type $(<$life>)? {
            fn state(all: &CameraFeatures) -> &Self::State {
                &all.$name
            }

            fn state_mut(all: &mut CameraFeatures) -> &mut Self::State {
                &mut all.$name
            }

            fn shared(all: &mut SharedFeatures) -> &mut Self::Shared {
                &mut all.$name
            }
        })*

        /// The hooks of a scene that uses these features.
        pub(super) const fn hooks(used: FeatureSet) -> [Hook; COUNT] {
            [$(hook!($name: $type, $switch $details, used.has(Place::$name))),*]
        }

        /// The features that have a method for this phase.
        pub(super) const fn taking_part(phase: Phase) -> FeatureSet {
            FeatureSet::NONE $(.with_if(is_among(phase, <types::$name<'static>>::PHASES), Place::$name))*
        }

        /// The features of the scene that have something to do.
        #[inline(never)]
        pub(super) fn busy(shared: &SharedFeatures) -> FeatureSet {
            FeatureSet::NONE $(.with_if(!$type::is_idle(&shared.$name), Place::$name))*
        }

        /// Says whether the view would jump.
        pub(super) fn forget(gone: FeatureSet, states: &mut CameraFeatures, rig: &mut AnyRig<'_>) -> bool {
            false $(| (gone.has(Place::$name) && $type::forget(&mut states.$name, rig)))*
        }

        pub(super) fn forget_shared(gone: FeatureSet, shared: &mut SharedFeatures, seam: &mut Seam) {
            $(if gone.has(Place::$name) {
                $type::forget_shared(&mut shared.$name, seam);
            })*
        }
    };
}
each_feature!(spell_out);

macro_rules! scene_features {
    ($($tag:literal $name:ident: $type:ty, $(camera $setting:tt)? $(level $uses:tt)? $(scene { $field:ident })? $(input $none:tt)?;)*) => {
        /// The settings of the features that belong to a scene as a whole.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) struct SceneFeatures {
            $($(pub $field: $type,)?)*
        }

        impl SceneFeatures {
            pub const DEFAULT: Self = Self { $($($field: <$type>::DEFAULT,)?)* };

            fn run(&self, call: &mut Call<'_, '_>) {
                $($(run(&self.$field, call);)?)*
            }

            pub const fn check(&self) -> crate::error::Checked {
                $($(crate::error::attempt!(self.$field.validate());)?)*
                Ok(())
            }
        }
    };
}
each_feature!(scene_features);

/// The scene's features are linked with the calls that wake them.
pub(super) const SCENE_HOOK: Hook = |sources, call| sources.scene.run(call);

/// Likewise, with the inputs that need it.
pub(super) const CARRYING_HOOK: Hook = |_, call| run(&Carrying, call);
