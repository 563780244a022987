//! Turning with a vehicle.

use glam::{Quat, Vec2, Vec3};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{MIN_SIZE, SECONDS, is_seconds};
use crate::math::{atan2, capped, direction, length, max, min, quat, ramp, sin_cos, sqrt, wrap};
use crate::orbit::angles_of;
use crate::pipeline::{Context, Steerer, View, chase_axes};
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::slew::Slew;
use crate::spring::Residual;
use crate::state::fleeting_state;
use crate::subject::Subject;

/// The time constant with which its turning speeds change, in seconds.
const EASING: f32 = 0.06;
/// The angular frequency with which the lens follows the speed, in 1/s.
const LENS_RATE: f32 = 4.0;
/// The weight of the way that the subject is going, where its facing has 1.
const TRAVEL_WEIGHT: f32 = 2.0;
/// The shares of `full_speed` between which it gains that weight.
const TRAVELLING: [f32; 2] = [0.05, 0.35];
/// The share of the subject's pitch that the camera takes. Its up, if that is given, is taken in full.
const PITCH_SHARE: f32 = 0.7;

settings! {
    /// Turns an orbit with the subject's facing, so that an azimuth of half a turn is behind it, and widens the lens
    /// with its speed.
    ///
    /// At speed the way that the subject is going outweighs its facing, so a drift shows its side and a spin does not
    /// whip the view round. Reversing, it is still seen from behind.
    pub struct Chase as "Chase" {}
    keys {
        /// How fast it closes on the subject's heading. In a steady turn it trails by the turning speed over this.
        with_rate(rate: f32) = 4, Number(0.1 to 10 "per second");
        /// The fastest that it turns.
        with_turn_speed(turn_speed: f32) = 140, Number(1 to 3600 "degrees/s");
        /// The subject's speed at which the lens is widest.
        with_full_speed(full_speed: f32) = 40, Number(SPEED);
        /// The lens's size at that speed, as a multiple. The comfort setting scales the change.
        with_lens_size(lens_size: f32) = 1.25, Number(0.01 to 100);
    }
    /// The defaults, for a car in a world of metres.
    new();
}

/// What [`Chase`] keeps between steps. Make a new one for a cut.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChaseState {
    /// The yaw about Y from +X, and the pitch.
    angles: Vec2,
    speeds: Slew,
    /// The subject's speed, as a share of the full one.
    pace: Residual,
    started: bool,
}

impl ChaseState {
    /// At rest.
    pub const fn new() -> Self {
        <Self as crate::state::State>::REST
    }
}

persist! { ChaseState { angles, speeds, pace, started } }
fleeting_state!(
    ChaseState = Self { angles: Vec2::ZERO, speeds: Slew::STILL, pace: Residual::NONE, started: false }
);

impl Chase {
    /// Give the subject's velocity and facing; it estimates neither. Returns the rotation by which to turn an orbit's
    /// pose about its focus, and the multiple of its lens's size.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step(&self, state: &mut ChaseState, subject: &Subject, dt: f32) -> Result<(Quat, f32), Error> {
        self.validate().and(subject.check())?;
        require!(Input: is_seconds(dt), "dt", SECONDS);
        self.follow(state, subject.facing, subject.velocity.unwrap_or_default(), dt);
        Ok((state.rotation(), 1.0 + self.widening(state)))
    }

    fn follow(&self, state: &mut ChaseState, facing: Option<Vec3>, velocity: Vec3, dt: f32) {
        let (facing, pace) = (facing.and_then(direction), length(velocity) / max(self.full_speed, MIN_SIZE));
        let travel = direction(velocity.with_y(0.0)).unwrap_or_default();
        let (sine, cosine) = sin_cos(state.angles.x);
        let ahead = if state.started { Vec3::new(cosine, 0.0, -sine) } else { facing.unwrap_or(travel) };
        let is_onward = if facing.is_some() { ramp(travel.dot(ahead), -0.3, 0.3) } else { 1.0 };
        let facing = facing.unwrap_or_default();
        let way = facing + travel * (TRAVEL_WEIGHT * is_onward * ramp(pace, TRAVELLING[0], TRAVELLING[1]));
        let [level, facing_level] = [way, facing].map(|way| sqrt(way.x * way.x + way.z * way.z));
        let goals = Vec2::new(atan2(-way.z, way.x), PITCH_SHARE * atan2(facing.y, facing_level));
        if !state.started {
            *state = ChaseState {
                angles: goals,
                speeds: Slew::STILL,
                pace: Residual { offset: min(pace, 1.0), velocity: 0.0 },
                started: true,
            };
            return;
        }
        // Straight up or down there is no heading to follow.
        let errors = state.speeds.halfway((goals - state.angles).map(wrap), dt);
        let wanted = (errors * Vec2::new(ramp(level, 0.05, 0.5), 1.0) * self.rate)
            .map(|speed| capped(speed, self.turn_speed));
        state.angles = (state.angles + state.speeds.turn(wanted, EASING, dt)).map(wrap);
        state.pace.approach(min(pace, 1.0), LENS_RATE, dt);
    }

    fn follow_subject(&self, state: &mut ChaseState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        let facing = context.subject().facing.map(|facing| context.local(facing));
        self.follow(state, facing, camera.own_velocity(context), context.frame.elapsed(false));
    }

    fn widening(&self, state: &ChaseState) -> f32 {
        (self.lens_size - 1.0) * ramp(state.pace.offset, 0.0, 1.0)
    }
}

impl ChaseState {
    pub(crate) fn rotation(&self) -> Quat {
        chase_axes(self.angles)
    }
}

impl Feature for Chase {
    type State = ChaseState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Begin, Phase::Aim, Phase::Frame];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("chase");

    fn begin(&self, state: &mut ChaseState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        if !state.started {
            self.follow_subject(state, camera, context);
        }
        camera.target.chased = Some(state.angles);
    }

    fn aim(&self, state: &mut ChaseState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        if context.frame.elapsed(false) > 0.0 && camera.target.started {
            self.follow_subject(state, camera, context);
        }
        let CameraStep { rig, target, .. } = camera;
        if let Some((settings, orbit)) = rig.orbit().filter(|_| target.inherits || target.is_seeded) {
            let rotation = quat::within(context.upright(), target.last_rotation);
            if core::mem::take(&mut target.inherits) {
                state.angles.x = wrap(settings.goals[0].x - angles_of(rotation)[0]);
            } else {
                orbit.turn_to(quat::within(Some(state.rotation()), rotation));
            }
        }
        context.note_steerer(Steerer::Feature);
    }

    fn frame(
        &self,
        state: &mut ChaseState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        view.turn_about_focus(state.rotation());
        view.pose.rotation =
            quat::nearer_to(view.pose.rotation, quat::within(context.upright(), camera.target.last_rotation));
        view.lens = view.lens.resized(view.lens.size * (1.0 + self.widening(state) * context.comfort));
    }

    fn forget(state: &mut ChaseState, _: &mut AnyRig<'_>) -> bool {
        core::mem::take(state).started
    }
}
