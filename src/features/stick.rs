//! Shaping the player's stick.

use glam::Vec2;

use super::{CameraStep, Feature, Phase, only_on_an_orbit};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{COORDINATE, MAX_LENGTH, SECONDS, is_seconds};
use crate::math::{Decay, Lanes, max, min, mix, sqrt};
use crate::pipeline::{Context, PlayerInput};
use crate::rigs::Nature;
use crate::settings::settings;
use crate::state::fleeting_state;

settings! {
    /// Turns a stick's raw tilt into the share of a [`Control`](crate::Control)'s speed that it asks for.
    pub struct Stick as "Stick" {}
    keys {
        /// The tilt, in any direction, that does nothing. The rest is stretched, so that the speed starts from zero.
        with_dead_zone(dead_zone: f32) = 0.15, Number(0 to 0.95);
        /// From 0, where the speed is in proportion to the tilt, to 1, where it is to its cube, for fine aim.
        with_curve(curve: f32) = 0.5, Number(SHARE);
        /// The time constant with which the speed builds up. It drops at once, so the view stops with the thumb.
        with_acceleration(acceleration: f32) = 0.1, Number(0 to 10 "seconds");
        /// The angle before a limit of the elevation over which the stick slows down.
        with_limit_ease(limit_ease: f32) = 12, Number(TREMOR);
    }
    /// The defaults, for a gamepad.
    new();
}

impl Stick {
    /// The tilt to use for a step of `dt` seconds.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes.
    pub fn step(&self, state: &mut StickState, tilt: impl Into<Vec2>, dt: f32) -> Result<Vec2, Error> {
        let tilt = tilt.into();
        self.validate()?;
        require!(Input: tilt.within(MAX_LENGTH), "stick", COORDINATE);
        require!(Input: is_seconds(dt), "dt", SECONDS);
        Ok(self.shape(&mut state.0, tilt, dt))
    }

    fn shape(&self, held: &mut Vec2, tilt: Vec2, dt: f32) -> Vec2 {
        if tilt.square() <= max(self.dead_zone * self.dead_zone, 1e-12) {
            *held = Vec2::ZERO;
            return Vec2::ZERO;
        }
        let size = sqrt(tilt.square());
        let (way, live) = (tilt / size, (min(size, 1.0) - self.dead_zone) / (1.0 - self.dead_zone));
        let wanted = mix(live, live * live * live, self.curve);
        let lacking = if self.acceleration > 1e-6 { max(wanted - max(held.dot(way), 0.0), 0.0) } else { 0.0 };
        let decay = Decay::over(dt / max(self.acceleration, 1e-6));
        *held = way * (wanted - lacking * decay.left);
        way * (wanted - lacking * decay.mean)
    }
}

/// What a [`Stick`] that is used alone keeps between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StickState(Vec2);

impl StickState {
    /// At rest.
    pub const fn new() -> Self {
        <Self as crate::state::State>::REST
    }
}

persist! { StickState { 0 } }
fleeting_state!(StickState = Self(Vec2::ZERO));

impl Feature for Stick {
    type State = StickState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("stick");

    fn aim(
        &self,
        StickState(held): &mut StickState,
        CameraStep { target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let hand = context.input.hand;
        target.hand = Some(PlayerInput { stick: self.shape(held, hand.stick, target.dt), ..hand });
        target.pitch_ease = Some(self.limit_ease);
    }
}
