//! Drifting round behind a subject that is moving.

use glam::{Vec2, Vec3};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{SECONDS, is_seconds};
use crate::math::{capped, direction, length, min, ramp, sin_cos, wrap};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::pipeline::{Context, Steerer};
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::slew::Slew;
use crate::state::fleeting_state;
use crate::subject::Subject;

/// The time constant with which its turning starts and stops, in seconds.
const EASING: f32 = 0.2;
/// The cosines between the subject's way and the camera's heading at which it has wholly let go, and starts to.
const TOWARDS_CAMERA: [f32; 2] = [-0.7, -0.1];

settings! {
    /// Turns an orbit behind the subject's facing, and back to its own elevation, as if the subject towed it. So it
    /// does nothing while the subject stands, or runs towards the camera, or has no facing.
    pub struct Recentring as "Recentring" {}
    keys {
        /// How long it waits after the player has turned the camera.
        with_after(after: f32) = 1.5, Number(SECONDS);
        /// How fast it turns while the subject runs across the view.
        with_turn_speed(turn_speed: f32) = 50, Number(0 to 360 "degrees/s");
        /// The subject's speed at which it has that strength. At less it has less.
        with_full_speed(full_speed: f32) = 5, Number(SPEED);
    }
    /// The defaults, for a world in metres.
    new();
}

/// What [`Recentring`] keeps between steps. Make a new one whenever the player turns the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RecentringState {
    /// The seconds since then.
    idle: f32,
    /// Of the azimuth and the elevation.
    speeds: Slew,
}

impl RecentringState {
    /// At rest.
    pub const fn new() -> Self {
        <Self as crate::state::State>::REST
    }
}

persist! { RecentringState { idle, speeds } }
fleeting_state!(RecentringState = Self { idle: 0.0, speeds: Slew::STILL });

impl Recentring {
    /// Turns `orbit` for a step of `dt` seconds, before its own step. Give the subject's velocity and facing.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step(
        &self,
        state: &mut RecentringState,
        orbit: &mut Orbit,
        settings: &OrbitSettings,
        subject: &Subject,
        dt: f32,
    ) -> Result<(), Error> {
        self.validate().and(settings.check()).and(subject.check())?;
        require!(Input: is_seconds(dt), "dt", SECONDS);
        let velocity = subject.velocity.unwrap_or(orbit.subject.velocity.into());
        self.turn(state, (orbit, settings), subject.facing.map(|facing| [facing, velocity]), dt);
        Ok(())
    }

    fn turn(
        &self,
        state: &mut RecentringState,
        (orbit, settings): (&mut Orbit, &OrbitSettings),
        way: Option<[Vec3; 2]>,
        dt: f32,
    ) {
        let active = min(state.idle + dt - self.after, dt);
        state.idle = min(state.idle + dt, self.after);
        if active <= 0.0 || !orbit.started {
            return;
        }
        let wanted = way.and_then(|way| self.speeds(orbit, settings, way)).unwrap_or_default();
        let turn = state.speeds.turn(wanted, EASING, active);
        orbit.turn(Channel::Azimuth, turn.x);
        orbit.turn(Channel::Elevation, turn.y);
    }

    fn speeds(&self, orbit: &Orbit, settings: &OrbitSettings, [facing, velocity]: [Vec3; 2]) -> Option<Vec2> {
        let (facing, velocity) = (direction(facing.with_y(0.0))?, velocity.with_y(0.0));
        let (speed, (sine, cosine)) = (length(velocity), sin_cos(orbit.goal(Channel::Azimuth)));
        let (ahead, right) = (Vec3::new(-cosine, 0.0, -sine), Vec3::new(sine, 0.0, -cosine));
        let away = min(facing.dot(ahead), direction(velocity)?.dot(ahead));
        let strength = min(speed / self.full_speed, 1.0) * ramp(away, TOWARDS_CAMERA[0], TOWARDS_CAMERA[1]);
        let pitch = capped(wrap(settings.goals[0].y - orbit.goal(Channel::Elevation)), 0.5);
        Some(Vec2::new(facing.dot(right), pitch) * (self.turn_speed * strength))
    }
}

impl Feature for Recentring {
    type State = RecentringState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("recentring");

    fn aim(&self, state: &mut RecentringState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        if camera.target.hand.unwrap_or(context.input.hand).is_turning() {
            *state = RecentringState::default();
            return;
        }
        let is_free = context.steerer.get() != Steerer::Feature && context.frame.elapsed(false) > 0.0;
        let facing = context.subject().facing.filter(|_| is_free);
        let way = facing.map(|facing| [context.local(facing), camera.own_velocity(context)]);
        if let Some((settings, orbit)) = camera.rig.orbit() {
            self.turn(state, (orbit, settings), way, camera.target.dt);
        }
    }

    fn forget(state: &mut RecentringState, _: &mut AnyRig<'_>) -> bool {
        core::mem::take(state).speeds != Slew::STILL
    }
}
