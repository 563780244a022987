//! Moving a rig along with what the game says is moving: the subject's up, its carrier, and an orbit's goals.

use glam::Vec3;

use super::{CameraStep, Feature, Phase};
use crate::footing::{Carriage, Footing};
use crate::math::quat;
use crate::pipeline::{Context, View};
use crate::pose::Pose;
use crate::rigs::{Nature, RigSettings};
use crate::state::{Edit, State};

/// For the length of its step a rig has only its own share of its velocity. Between steps it has all of it, so
/// a carrier can come and go with no jolt.
pub(crate) struct Carrying;

impl Feature for Carrying {
    type State = ();
    type Shared = Footing;

    const PHASES: &'static [Phase] = &[Phase::Sense, Phase::Begin, Phase::Frame];

    fn sense(&self, footing: &mut Footing, live: &RigSettings, last: &Pose, context: &mut Context<'_>) {
        let (subject, support) = (&context.input.subject, context.input.support.unwrap_or_default());
        if context.dt.is_some() {
            footing.resume(subject.position);
        }
        let runner = if let RigSettings::Runner(runner) = live { Some(runner) } else { None };
        context.stance =
            Some(footing.advance(&support, subject, (last.outward(Vec3::NEG_Z), runner), context.frame));
        if context.input.support.is_none() && footing.is_at_rest() {
            footing.cut();
        }
    }

    fn begin(&self, (): &mut (), CameraStep { rig, target, .. }: &mut CameraStep<'_>, context: &Context<'_>) {
        let Some(stance) = &context.stance else { return };
        let free = if target.started { rig.free_axes() } else { !0 };
        let Carriage { offset, before, after } =
            stance.carriage(free, context.frame, rig.settings.real_time());
        *target.tracked_mut() = stance.own(target.tracked(), free, rig.settings.nature() == Nature::SideOn);
        target.carried = Some(after);
        if target.started {
            rig.carry(offset, before);
            if let Some(((_, orbit), velocity)) = rig.orbit().zip(context.input.goal_velocity) {
                orbit.carry_angles(velocity * target.dt, -velocity);
            }
        } else if let Some((_, orbit)) = rig.orbit().filter(|_| target.is_seeded) {
            orbit.turn_to(quat::within(stance.rotation, target.last_rotation));
        }
    }

    fn frame(
        &self,
        (): &mut (),
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        rig.carry(Vec3::ZERO, target.carried.unwrap_or_default());
        if let Some((_, orbit)) = rig.orbit() {
            orbit.carry_angles(Vec3::ZERO, context.input.goal_velocity.unwrap_or_default());
            if let Some(upright) = context.upright() {
                view.turn_about_focus(upright);
            }
        }
    }

    fn is_idle(footing: &Footing) -> bool {
        !footing.has_started()
    }
}

impl State for Footing {
    const REST: Self = Self::new();

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.translate(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
