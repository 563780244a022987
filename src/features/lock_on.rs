//! Standing behind the subject, and framing a target too.

use glam::{Vec2, Vec3};

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Checked, Error, require};
use crate::lens::Lens;
use crate::limits::{MAX_LENGTH, MIN_SIZE, SECONDS, is_seconds};
use crate::math::{Lanes, atan2, capped, clamp, max, quat, ramp, sin_cos, sqrt, wrap};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::pipeline::{Context, PlayerInput, Steerer, View};
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature};
use crate::settings::settings;
use crate::slew::Slew;
use crate::spring::Residual;
use crate::state::fleeting_state;

/// The time constant with which its turning speeds change, in seconds.
const EASING: f32 = 0.06;
/// The angular frequency with which the subject moves to its place on screen and back, in 1/s.
const SHIFT_RATE: f32 = 5.0;
/// The sine of the most that the camera swings aside to part a near target from the subject.
const MOST_ASIDE: f32 = 0.2;
/// A bearing that changes faster than this many times the turning speed is another target's.
const ANOTHER: f32 = 4.0;

settings! {
    /// While its [target](crate::Input::with_targets) is given, turns an orbit to stand behind the subject, with both
    /// as near to their places on screen as their range allows. The subject outranks the target.
    ///
    /// The player's turning is ignored meanwhile, so the stick is free to choose targets. On release the camera keeps
    /// its heading.
    pub struct LockOn as "LockOn" {}
    keys {
        /// The target's number.
        with_target(target: u32) = 1, Unsigned;
        /// Where the point that the orbit looks at is to show, from the bottom left.
        with_subject_screen(subject_screen: [f32; 2]) = [0.46, 0.42], Numbers(0.2 to 0.8 "screens");
        /// Likewise the target.
        with_target_screen(target_screen: [f32; 2]) = [0.53, 0.58], Numbers(SCREEN);
        /// How fast it closes on those places.
        with_rate(rate: f32) = 4, Number(0.1 to 10 "per second");
        /// The fastest that it turns.
        with_turn_speed(turn_speed: f32) = 200, Number(1 to 3600 "degrees/s");
        /// The lowest and highest elevation that it takes.
        with_elevation_range(elevation_range: [f32; 2]) = [-10, 60], Span(-89 to 89 "degrees");
    }
    checked by check_target;
    /// On target 1.
    new();
}

/// What [`LockOn`] keeps between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LockOnState {
    /// Of the azimuth and the elevation.
    speeds: Slew,
    /// The azimuth opposite the target, while there is one.
    bearing: f32,
    is_locked: bool,
    /// How far the subject has moved to its place, from 0 to 1.
    shift: Residual,
}

impl LockOnState {
    /// At rest.
    pub const fn new() -> Self {
        <Self as crate::state::State>::REST
    }
}

persist! { LockOnState { speeds, bearing, is_locked, shift } }
fleeting_state!(
    LockOnState = Self { speeds: Slew::STILL, bearing: 0.0, is_locked: false, shift: Residual::NONE }
);

impl LockOn {
    /// Turns `orbit` for a step of `dt` seconds, before its own step. `to_target` is the way from the point that it
    /// looks at. Returns how far to move the camera to its own right and up afterwards.
    ///
    /// # Errors
    /// A setting or `dt` is out of range. Nothing changes. A target that is not finite counts as missing.
    pub fn step(
        &self,
        state: &mut LockOnState,
        orbit: &mut Orbit,
        settings: &OrbitSettings,
        to_target: Option<Vec3>,
        dt: f32,
    ) -> Result<Vec2, Error> {
        self.validate().and(settings.check())?;
        require!(Input: is_seconds(dt), "dt", SECONDS);
        self.turn(
            state,
            (orbit, settings),
            to_target.filter(|way| way.within(MAX_LENGTH)),
            settings.lens,
            dt,
        );
        let distance =
            if orbit.started { orbit.value(Channel::Distance) } else { orbit.goal(Channel::Distance) };
        Ok(self.shift(state, settings.lens, distance))
    }

    const fn check_target(&self) -> Checked {
        require!(self.target > 0, "target", "must be from 1 up");
        Ok(())
    }

    fn turn(
        &self,
        state: &mut LockOnState,
        (orbit, settings): (&mut Orbit, &OrbitSettings),
        to_target: Option<Vec3>,
        lens: Lens,
        dt: f32,
    ) {
        orbit.load_goals(settings);
        let aim = to_target.map(|way| self.aim_at(way, orbit, settings.goals[0].y, lens));
        let (was_locked, goal) =
            (core::mem::replace(&mut state.is_locked, aim.is_some()), f32::from(u8::from(aim.is_some())));
        let mut wanted = Vec2::ZERO;
        if let Some(Aim { bearing, errors, certainty }) = aim {
            let turned = wrap(bearing - core::mem::replace(&mut state.bearing, bearing));
            let is_moving = was_locked && turned.abs() < ANOTHER * self.turn_speed * dt;
            let travel = Vec2::X * if is_moving { turned } else { 0.0 };
            let speeds = state.speeds.halfway(errors - 0.5 * travel, dt) * self.rate + travel / max(dt, 1e-9);
            wanted = (speeds * Vec2::new(certainty, 1.0)).map(|speed| capped(speed, self.turn_speed));
            if !orbit.started {
                orbit.turn(Channel::Azimuth, errors.x * certainty);
                orbit.turn(Channel::Elevation, errors.y);
                (state.speeds, state.shift) = (Slew::STILL, Residual { offset: 1.0, velocity: 0.0 });
            }
        }
        if orbit.started {
            let turn = state.speeds.turn(wanted, EASING, dt);
            orbit.turn(Channel::Azimuth, turn.x);
            orbit.turn(Channel::Elevation, turn.y);
            state.shift.approach(goal, SHIFT_RATE, dt);
        }
    }

    /// Solves the triangle of camera, subject and target, seen from above and from the side.
    fn aim_at(&self, way: Vec3, orbit: &Orbit, own_elevation: f32, lens: Lens) -> Aim {
        let arm = max(orbit.goal(Channel::Distance), MIN_SIZE);
        let slopes = lens.view_size(arm) / arm;
        let [subject, target] = [self.subject_screen, self.target_screen]
            .map(|place| ((Vec2::from(place) - 0.5) * slopes).map(|slope| atan2(slope, 1.0)));
        let (apart, range) = (target - subject, sqrt(way.x * way.x + way.z * way.z));

        let (bearing, sine) =
            (atan2(-way.z, -way.x), capped(arm * sin_cos(apart.x).0 / max(range, MIN_SIZE), MOST_ASIDE));
        let azimuth = bearing - target.x - (sine + sine * sine * sine / 6.0);

        // Pitching parts a near target from the subject very little, and is then given up.
        let (line, leverage) = (own_elevation - subject.y, range / (range + arm));
        let (rise, run) = sin_cos(line);
        let parted = line + atan2(way.y - arm * rise, range + arm * run.abs());
        let leverage = max(leverage, 0.2);
        let elevation = own_elevation + (apart.y - parted) * leverage * 1.1 / (leverage * leverage + 0.1);
        let elevation = clamp(elevation, self.elevation_range[0], self.elevation_range[1]);

        let errors =
            Vec2::new(azimuth - orbit.goal(Channel::Azimuth), elevation - orbit.goal(Channel::Elevation));
        Aim {
            bearing,
            errors: errors.map(wrap),
            certainty: ramp(range - 0.3 * way.y.abs(), 0.06 * arm, 0.2 * arm),
        }
    }

    fn shift(&self, state: &LockOnState, lens: Lens, distance: f32) -> Vec2 {
        (0.5 - Vec2::from(self.subject_screen)) * lens.view_size(max(distance, 0.0)) * state.shift.offset
    }
}

struct Aim {
    bearing: f32,
    /// The way to the azimuth and the elevation that it wants.
    errors: Vec2,
    /// Falls to 0 as the target passes overhead, where its bearing spins.
    certainty: f32,
}

impl Feature for LockOn {
    type State = LockOnState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Frame];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("lock_on");

    fn aim(
        &self,
        state: &mut LockOnState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let (given, lens) = (context.input.target(self.target), rig.settings.lens(context));
        let Some((settings, orbit)) = rig.orbit() else { return };
        if given.is_some() {
            let zoom = context.input.hand.zoom;
            target.hand = Some(PlayerInput { drag: Vec2::ZERO, stick: Vec2::ZERO, zoom });
            target.is_aimed = true;
            context.note(Reasons::TARGET);
            context.note_steerer(Steerer::Feature);
        } else if *state == LockOnState::default() {
            return;
        }
        let way =
            given.map(|given| context.local(given - target.tracked().position) - Vec3::from(settings.offset));
        let way =
            way.map(|way| target.chase_axes().map_or(way, |axes| quat::rotate(quat::inverse(axes), way)));
        self.turn(state, (orbit, settings), way, lens, target.dt);
        if given.is_none() {
            state.bearing = 0.0;
        }
    }

    fn frame(&self, state: &mut LockOnState, camera: &mut CameraStep<'_>, view: &mut View, _: &Context<'_>) {
        if let Some((_, orbit)) = camera.rig.orbit().filter(|_| state.shift.offset != 0.0) {
            let distance = -view.pose.local(view.focus + orbit.banks[1].value().truncate()).z;
            view.pose.position += view.pose.outward(self.shift(state, view.lens, distance).extend(0.0));
        }
    }

    fn forget(state: &mut LockOnState, _: &mut AnyRig<'_>) -> bool {
        core::mem::take(state) != LockOnState::default()
    }
}
