//! An orbit that follows a hero: it ignores his hops, never loses him, and sets off with him after a cut.

use glam::{Vec2, Vec3};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::Error;
use crate::hop::Hop;
use crate::math::{max, min, saturated};
use crate::orbit::Channel;
use crate::pipeline::{Context, View};
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::spring::Residual;
use crate::state::{Edit, State};

/// The most of the view's height that a hop may take.
const MOST_HOP: f32 = 0.25;
/// The share of its room on screen in which the subject is left alone.
const FREE: f32 = 0.65;
/// The shares of the distance by which it may come nearer: freely, and at all.
const NEARER: [f32; 2] = [0.4, 0.75];
/// The angular frequency with which a lock excuses the camera from all that, in 1/s.
const EXCUSE_RATE: f32 = 6.0;

settings! {
    /// Makes an orbit fit to follow a hero. It ignores a hop that the subject [reports](crate::Subject::with_motion),
    /// and follows landings and falls. The point that it looks at never leaves the view, a dead zone does not
    /// stretch its distance, and after a cut it starts at the subject's given velocity.
    pub struct Tracking as "Tracking" {}
    keys {
        /// The height of a jump that is ignored, or a quarter of the view if that is less.
        with_hop_height(hop_height: f32) = 1.5, Number(LENGTH);
        /// The border at each edge that the point never enters.
        with_margin(margin: f32) = 0.06, Number(EDGE);
    }
    /// The defaults, for a world in metres.
    new();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TrackingState {
    subject: Vec3,
    hop: Hop,
    /// From 0 to 1, where a lock lets the subject out of view.
    excuse: Residual,
    /// It moved the view in the last step.
    has_shifted: bool,
}

persist! { TrackingState { subject, hop, excuse, has_shifted } }

impl State for TrackingState {
    const REST: Self =
        Self { subject: Vec3::ZERO, hop: Hop::new(), excuse: Residual::NONE, has_shifted: false };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.subject += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl Feature for Tracking {
    type State = TrackingState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Confine];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("tracking");

    fn aim(
        &self,
        state: &mut TrackingState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        target.keeps_distance = true;
        let (position, is_aloft) = (target.tracked().position, target.tracked().motion.is_hop());
        let moved = position - core::mem::replace(&mut state.subject, position);
        if !target.started || !(is_aloft || state.hop != Hop::new()) {
            return;
        }
        let (up, dt, before) = (context.outward(Vec3::Y), context.frame.elapsed(false), state.hop.height());
        let limit = || {
            let lens = rig.settings.lens(context);
            let distance = rig.orbit().map_or(0.0, |(_, orbit)| orbit.value(Channel::Distance));
            min(self.hop_height, MOST_HOP * lens.view_size(max(distance, 0.0)).y)
        };
        state.hop.advance((moved - context.carrier() * dt).dot(up), is_aloft, limit, dt);
        let tracked = target.tracked_mut();
        tracked.position -= up * state.hop.height();
        if let Some(velocity) = tracked.velocity.as_mut().filter(|_| dt > 1e-5) {
            *velocity -= up * ((state.hop.height() - before) / dt);
        }
    }

    fn confine(
        &self,
        state: &mut TrackingState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        if !camera.target.started {
            set_off(camera, view, context);
        }
        let CameraStep { rig, target, .. } = camera;
        let (excused, excuse) = (if target.steering.has_locks() { 1.0 } else { 0.0 }, &mut state.excuse);
        excuse.offset = if target.started { excuse.offset - excused } else { 0.0 };
        excuse.settle(EXCUSE_RATE, target.dt);
        excuse.offset += excused;
        let Some((_, orbit)) = rig.orbit() else { return };
        let point = target.watched + context.outward(orbit.banks[1].value().truncate());
        let shift = self.shift_to_show(view, point, max(orbit.channel(Channel::Distance).value(), 0.0));
        state.has_shifted = shift != Vec3::ZERO;
        if state.has_shifted {
            context.note_if(excuse.offset < 0.999, Reasons::PUSH);
            view.translate(view.pose.outward(shift) * (1.0 - excuse.offset));
        }
    }

    fn forget(state: &mut TrackingState, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, TrackingState::REST).has_shifted
    }
}

impl Tracking {
    /// In the camera's axes. It sets in smoothly, and keeps no state, so nothing winds up in a long fall.
    fn shift_to_show(&self, view: &View, point: Vec3, distance: f32) -> Vec3 {
        let local = view.pose.local(point);
        let nearer = max(distance + local.z, 0.0);
        let back = nearer - saturated(nearer, NEARER[0] * distance, NEARER[1] * distance);
        let room = view.lens.view_size(max(back - local.z, 0.0)) * (0.5 - self.margin);
        let shown =
            Vec2::new(saturated(local.x, FREE * room.x, room.x), saturated(local.y, FREE * room.y, room.y));
        (local.truncate() - shown).extend(back)
    }
}

/// Gives the orbit the velocity and the lag that it would have in a steady run, but not in a jump.
#[cold]
fn set_off(CameraStep { rig, target, .. }: &mut CameraStep<'_>, view: &mut View, context: &Context<'_>) {
    let Some(mut velocity) = target.tracked().velocity.filter(|_| !target.steering.has_locks()) else {
        return;
    };
    if target.tracked().motion.is_hop() {
        let up = context.outward(Vec3::Y);
        velocity -= up * max(velocity.dot(up), 0.0);
    }
    velocity *= if target.dt > 0.0 { context.frame.pace(rig.settings.real_time()) } else { 1.0 };
    rig.carry(Vec3::ZERO, velocity);
    rig.push(view, velocity * -min(rig.settings.lag(), 1.0), target.watched, context);
}
