//! Trauma and kicks.

use core::f32::consts::E;

use glam::Vec3;

use super::{Feature, Phase, Tremor};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::fixed::Fixed;
use crate::limits::{COORDINATE, MAX_LENGTH, SIZE, is_size};
use crate::math::{Lanes, all_zero, length, max, quat, smoothstep};
use crate::noise;
use crate::pipeline::{Context, View};
use crate::settings::settings;
use crate::spring::Response;
use crate::state::{Edit, State};

settings! {
    /// How the camera answers [trauma](crate::Director::add_trauma) and [kicks](crate::Director::kick).
    /// The shake grows as the square of the trauma, so small hits stay small.
    pub struct Impacts as "Impacts" {}
    keys {
        /// The largest offset at full trauma.
        with_radius(radius: f32) = 0.3, Number(LENGTH);
        /// The largest turn at full trauma.
        with_rotation(rotation: f32) = 0, Number(TREMOR);
        /// Swings there and back in each second.
        with_frequency(frequency: f32) = 15, Number(FREQUENCY);
        /// The trauma that is lost in each second.
        with_decay(decay: f32) = 1, Number(RATE);
        /// How long a kick takes to reach its peak.
        with_kick_time(kick_time: f32) = 0.06, Number(0.001 to 100 "seconds");
        /// Picks another pattern of shake.
        with_seed(seed: u32) = 0, Unsigned;
        /// Lets shakes and kicks show what is past a block or outside the bounds.
        with_past_blocks(past_blocks: bool) = false, Bool;
        /// Keeps their size on screen at any zoom: the radius and each kick are as given in a view of this height.
        with_at_height(at_height: f32), Number(SIZE);
    }
    /// The defaults, for a world in metres.
    new();
}

impl Feature for Impacts {
    type State = ();
    type Shared = ImpactState;

    const PHASES: &'static [Phase] = &[Phase::Shake];

    fn shake(&self, state: &mut ImpactState, tremor: &mut Tremor, view: &View, context: &Context<'_>) {
        if Self::is_idle(state) {
            return;
        }
        let dt = context.dt.map_or(0.0, |_| context.frame.elapsed(false));
        state.trauma = max(state.trauma - self.decay * dt, 0.0);
        state.phase.cycle(self.frequency * dt);
        if state.trauma == 0.0 {
            state.phase = Fixed::ZERO;
        }
        (state.offset, state.impulse) =
            Response::critical(1.0, dt / self.kick_time).settle(state.offset, state.impulse);
        let (size, scale) = (state.trauma * state.trauma, Tremor::scale(self.at_height, view));
        let kick = state.offset * (E * scale);
        if self.past_blocks {
            tremor.free += quat::rotate(quat::inverse(view.pose.rotation), kick);
        } else {
            tremor.kick += kick;
        }
        let offset = noise::offset(self.seed, state.phase) * (size * self.radius * scale);
        tremor.add(offset.extend(0.0), self.past_blocks);
        tremor.turn += noise::turn(self.seed, state.phase) * (size * self.rotation);
    }

    #[inline(never)]
    fn is_idle(state: &ImpactState) -> bool {
        all_zero([state.trauma]) & all_zero(state.offset.to_array()) & all_zero(state.impulse.to_array())
    }
}

/// A shove in one direction, from which the camera springs back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kick {
    offset: Vec3,
    source: Option<(Vec3, f32)>,
}

impl Kick {
    pub(crate) const NONE: Self = Self { offset: Vec3::ZERO, source: None };

    /// Moves the camera by `offset` at its peak, in world units and axes.
    pub fn new(offset: impl Into<Vec3>) -> Self {
        Self { offset: offset.into(), source: None }
    }

    /// Fades it smoothly with the focus's distance from `position`, to nothing at `range`. Both
    /// are in world units.
    #[must_use]
    pub fn with_source(mut self, position: impl Into<Vec3>, range: f32) -> Self {
        self.source = Some((position.into(), range));
        self
    }

    /// Its offset, and any source with its range.
    #[doc(hidden)]
    pub const fn parts(&self) -> (Vec3, Option<(Vec3, f32)>) {
        (self.offset, self.source)
    }

    pub(crate) fn felt_at(&self, focus: Vec3) -> Result<Vec3, Error> {
        require!(Input: self.offset.within(MAX_LENGTH), "offset", COORDINATE);
        let Some((position, range)) = self.source else { return Ok(self.offset) };
        require!(Input: position.within(MAX_LENGTH), "position", COORDINATE);
        require!(Input: is_size(range), "range", SIZE);
        Ok(self.offset * smoothstep(max(1.0 - length(focus - position) / range, 0.0)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ImpactState {
    pub trauma: f32,
    pub phase: Fixed,
    /// The kicks' spring, with time counted in kick times and the peak of a unit impulse at 1/e.
    pub offset: Vec3,
    pub impulse: Vec3,
}

persist! { ImpactState { trauma, phase, offset, impulse } }

impl State for ImpactState {
    const REST: Self = Self { trauma: 0.0, phase: Fixed::ZERO, offset: Vec3::ZERO, impulse: Vec3::ZERO };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}
