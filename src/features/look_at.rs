//! Looking at one thing while following another.

use glam::Vec3;

use super::{CameraStep, Feature, Phase};
use crate::codec::persist;
use crate::math::{Lanes, length, quat};
use crate::pipeline::{Context, SEAM_SECONDS, View};
use crate::playback::Horizon;
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature};
use crate::spring::Residual;
use crate::state::{Edit, State};

/// The angular frequency with which the gaze closes on its target, in 1/s.
const RATE: f32 = 5.0;

pub(crate) struct LookAt(u32);

impl From<u32> for LookAt {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gaze {
    goal: Vec3,
    /// From that to the point that is looked at, with the velocity of that point.
    lag: Residual<Vec3>,
    horizon: Horizon,
    is_given: bool,
    has_started: bool,
}

persist! { Gaze { goal, lag, horizon, is_given, has_started } }

impl Gaze {
    pub fn point(&self) -> Option<Vec3> {
        self.has_started.then(|| self.goal + self.lag.offset)
    }
}

impl LookAt {
    /// The point to look at. It does not trail a steady target, and glides after one that leaps, comes or goes.
    fn pursue(
        &self,
        gaze: &mut Gaze,
        CameraStep { rig, target, .. }: &CameraStep<'_>,
        context: &Context<'_>,
    ) -> Vec3 {
        let given = context.input.target(self.0);
        let goal = given.unwrap_or(context.input.subject.position);
        context.note_if(given.is_some() && self.0 != 0, Reasons::TARGET);
        if !gaze.has_started {
            *gaze = Gaze { goal, is_given: given.is_some(), has_started: true, ..Gaze::REST };
            if target.started {
                context.hide_break(2.0 * SEAM_SECONDS);
            }
        }
        let (moved, dt) = (goal - core::mem::replace(&mut gaze.goal, goal), target.dt);
        let has_leapt = core::mem::replace(&mut gaze.is_given, given.is_some()) != given.is_some()
            || length(moved - gaze.lag.velocity * dt) > rig.settings.filter().pop_distance;
        let velocity =
            Some(moved / dt).filter(|velocity| !has_leapt && velocity.within(1e9)).unwrap_or_default();
        gaze.lag.add(Residual { offset: velocity * dt - moved, velocity: -velocity });
        gaze.lag.settle(RATE, dt);
        gaze.lag.velocity += velocity;
        goal + gaze.lag.offset
    }
}

impl Feature for LookAt {
    type State = Gaze;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Begin, Phase::Confine];

    /// A rig that only turns tracks the point itself.
    fn begin(&self, gaze: &mut Gaze, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        if camera.rig.settings.nature() == Nature::Standing {
            let (point, target) = (self.pursue(gaze, camera, context), &mut camera.target);
            target.escorted = Some(core::mem::replace(&mut target.watched, point));
            target.track_point(point);
        }
    }

    /// Bounds have held the view as it was before the turn.
    fn confine(&self, gaze: &mut Gaze, camera: &mut CameraStep<'_>, view: &mut View, context: &Context<'_>) {
        if camera.rig.settings.nature() == Nature::Standing || camera.rig.is_taken_over() {
            return;
        }
        let offset = camera.rig.orbit().map_or(Vec3::ZERO, |(_, orbit)| orbit.banks[1].value().truncate());
        let way = context.local(self.pursue(gaze, camera, context) - view.pose.position) + offset;
        let previous = if camera.target.started { camera.target.last_rotation } else { view.pose.rotation };
        let upright = context.upright();
        view.pose.rotation =
            quat::out_of(upright, gaze.horizon.look(way, quat::within(upright, previous), camera.target.dt));
    }

    fn forget(gaze: &mut Gaze, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(gaze, Gaze::REST).has_started
    }
}

impl State for Gaze {
    const REST: Self = Self {
        goal: Vec3::ZERO,
        lag: Residual::NONE,
        horizon: Horizon::LEVEL,
        is_given: false,
        has_started: false,
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.goal += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
