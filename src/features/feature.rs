//! What a feature may do in each phase of a step.

use glam::{Vec2, Vec3};

use crate::error::Error;
use crate::level::CameraId;
use crate::math::min;
use crate::pipeline::{Context, Seam, Target, View};
use crate::playback::{Host, LevelNow};
use crate::pose::Pose;
use crate::reasons::Account;
use crate::rigs::{AnyRig, Nature, RigSettings, RigState};
use crate::shot::Overlay;
use crate::state::State;

/// A feature's settings. The phases are in the order of a step, and each does nothing by default.
/// Within a phase, features run in the order of their list.
#[allow(unused_variables, reason = "the names say what each phase is given")]
pub(crate) trait Feature: Sized {
    /// What it keeps for each camera.
    type State: State;
    /// What it keeps for the director as a whole.
    type Shared: State;

    /// Those that it has a method for. No other is called, so that a step pays only for these.
    const PHASES: &'static [Phase];
    /// A kind of rig that it cannot be on, with the refusal.
    const REFUSES: &'static [(Nature, Error)] = &[];
    /// It needs the camera's rotation in a first step too, which a trial step then finds.
    const NEEDS_ROTATION: bool = false;

    /// Once, before any camera steps: adds to what they are all told. `last` is the pose that was shown.
    fn sense(&self, shared: &mut Self::Shared, live: &RigSettings, last: &Pose, context: &mut Context<'_>) {}

    /// For each camera: settles the axes that the other features work in.
    fn begin(&self, state: &mut Self::State, camera: &mut CameraStep<'_>, context: &Context<'_>) {}

    /// For each camera: changes what its rig is to track.
    fn aim(&self, state: &mut Self::State, camera: &mut CameraStep<'_>, context: &Context<'_>) {}

    /// For each camera, once the target is settled: acts on the rig itself.
    fn steer(&self, state: &mut Self::State, camera: &mut CameraStep<'_>, context: &Context<'_>) {}

    /// For each camera, after its rig: moves the view about the subject.
    fn frame(
        &self,
        state: &mut Self::State,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
    }

    /// For each camera: holds the view to limits.
    fn confine(
        &self,
        state: &mut Self::State,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
    }

    /// For each camera: sees its finished view.
    fn review(&self, state: &mut Self::State, camera: &CameraStep<'_>, view: &View) {}

    /// During a blend: holds the blended view to limits that both cameras have.
    fn confine_blend(
        &self,
        shared: &mut Self::Shared,
        cameras: [(&Self::State, &View); 2],
        blended: &mut Blended<'_>,
        context: &Context<'_>,
    ) {
    }

    /// Overrules the blended view. `last` is the pose that was shown before; on a cut, this one.
    fn combine(&self, shared: &mut Self::Shared, view: &mut View, last: &Pose, context: &mut Context<'_>) {}

    /// Tells the game of the live camera, and what it needs for its own adjustment.
    fn report(
        &self,
        shared: &mut Self::Shared,
        live: (CameraId, &Self::State),
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
    }

    /// After that adjustment: changes the steady pose.
    fn steady(&self, shared: &mut Self::Shared, steady: &mut SteadyPose<'_>, context: &Context<'_>) {}

    /// Adds to what shakes the steady pose.
    fn shake(&self, shared: &mut Self::Shared, tremor: &mut Tremor, view: &View, context: &Context<'_>) {}

    /// As much of an offset of the live camera as its limits allow.
    fn limit(&self, state: &Self::State, offset: Vec3, context: &Context<'_>) -> Vec3 {
        offset
    }

    /// After the game's own effect: has the last word on the final pose.
    fn finish(&self, shared: &mut Self::Shared, last: &mut FinalPose<'_>, context: &Context<'_>) {}

    /// Adds to the shot, in a pause too.
    fn annotate(&self, notes: &mut Notes, level: &LevelNow<'_>) {}

    /// Whether the camera that a blend is leaving lends these settings to a live one that lacks them,
    /// for the phases that are not a camera's own.
    fn outlasts_camera(&self) -> bool {
        false
    }

    /// For a feature of the scene: whether it has nothing to do.
    fn is_idle(shared: &Self::Shared) -> bool {
        true
    }

    /// Its settings are gone from a camera. Says whether the view would jump, which a seam then hides.
    fn forget(state: &mut Self::State, rig: &mut AnyRig<'_>) -> bool {
        *state = Self::State::REST;
        false
    }

    /// They are gone from all that film. What it did to the pose, it hands over to the seam.
    fn forget_shared(shared: &mut Self::Shared, seam: &mut Seam) {
        *shared = Self::Shared::REST;
    }
}

/// The `REFUSES` of a feature with this key that needs an orbit.
macro_rules! only_on_an_orbit {
    ($key:literal) => {{
        const REFUSAL: Error = $crate::error::error!(Setting, $key, "must be on an orbit");
        &[(Nature::SideOn, REFUSAL), (Nature::Standing, REFUSAL), (Nature::Roaming, REFUSAL)]
    }};
}
pub(crate) use only_on_an_orbit;

/// The methods of a [`Feature`] that a step calls.
#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Sense,
    Begin,
    Aim,
    Steer,
    Frame,
    Confine,
    Review,
    ConfineBlend,
    Combine,
    Report,
    Steady,
    Shake,
    Limit,
    Finish,
    Annotate,
}

/// One camera, in the middle of its step.
pub(crate) struct CameraStep<'s> {
    pub rig: AnyRig<'s>,
    pub target: Target<'s>,
    /// The view as the rig gave it, once it has.
    pub rig_view: Option<View>,
}

impl CameraStep<'_> {
    /// Before an orbit steps: the subject's own velocity, in game time and in the axes in which up is Y.
    pub fn own_velocity(&mut self, context: &Context<'_>) -> Vec3 {
        let (dt, game_dt) = (self.target.dt, context.frame.elapsed(false));
        let estimated = self.rig.orbit().filter(|_| self.target.started && game_dt > 1e-3 * dt);
        let estimated =
            estimated.map_or(Vec3::ZERO, |(_, orbit)| Vec3::from(orbit.subject.velocity) * (dt / game_dt));
        context.local(self.target.tracked().velocity.unwrap_or(estimated))
    }
}

/// The phases that each camera goes through.
pub(crate) enum CameraPhase<'s> {
    Begin,
    Aim,
    Steer,
    Frame(&'s mut View),
    Confine(&'s mut View),
    Review(&'s View),
}

/// The view between two cameras.
pub(crate) struct Blended<'s> {
    pub view: &'s mut View,
    /// From 0 at the camera that is being left to 1 at the live one.
    pub weight: f32,
    /// That camera has become live in this step.
    pub is_new: bool,
}

/// A blend's way to the live camera.
#[derive(Clone, Copy)]
pub(crate) struct Approach {
    /// From the blended view to that camera.
    pub way: Vec3,
    pub seconds_left: f32,
    /// It has become live in this step.
    pub is_new: bool,
}

pub(crate) struct SteadyPose<'s> {
    pub pose: &'s mut Pose,
    pub account: &'s mut Account,
    /// The view that it came from, and the live camera's rig.
    pub view: &'s View,
    pub rig: &'s mut RigState,
    pub host: &'s mut dyn Host,
    pub blend: Option<Approach>,
    /// Another camera has become live with no blend.
    pub is_new_shot: bool,
}

/// What shakes a pose in one step. Everything adds up.
#[derive(Default)]
pub(crate) struct Tremor {
    /// In the world's axes.
    pub kick: Vec3,
    /// In the camera's axes, as are the rest.
    pub confined: Vec3,
    /// It may show what is past a limit.
    pub free: Vec3,
    pub turn: Vec3,
}

impl Tremor {
    /// What keeps the size on screen of a shake that is given for a view of some height.
    pub fn scale(at_height: Option<f32>, view: &View) -> f32 {
        at_height.map_or(1.0, |height| min(view.lens.view_size(view.depth()).y / height, 1e6))
    }

    pub fn add(&mut self, offset: Vec3, is_past_blocks: bool) {
        *(if is_past_blocks { &mut self.free } else { &mut self.confined }) += offset;
    }
}

pub(crate) struct FinalPose<'s> {
    pub pose: &'s mut Pose,
    pub steady: &'s Pose,
    pub pixel_remainder: &'s mut Vec2,
    pub host: &'s mut dyn Host,
    pub limits: &'s dyn Limits,
}

/// Unlike a `dyn Fn`, it links one copy of the closure.
pub(crate) trait Limits {
    /// As much of an offset of the steady position as the features allow.
    fn allow(&self, offset: Vec3) -> Vec3;
}

impl<F: Fn(Vec3) -> Vec3> Limits for F {
    fn allow(&self, offset: Vec3) -> Vec3 {
        self(offset)
    }
}

/// What a shot tells the game to do.
pub(crate) struct Notes {
    pub time_scale: f32,
    pub overlay: Option<Overlay>,
}

impl Notes {
    pub const NONE: Self = Self { time_scale: 1.0, overlay: None };
}
