//! Trauma and kicks.

use core::f32::consts::E;

use glam::Vec3;

use crate::error::{Checked, Error, require, setters};
use crate::fixed::Fixed;
use crate::level::effect::{FREQUENCY, MAX_FREQUENCY, MAX_TREMOR, TREMOR};
use crate::limits::{COORDINATE, LENGTH, MAX_LENGTH, RATE, SIZE, is_length, is_rate, is_size};
use crate::math::{Lanes, all_zero, between, length, max, smoothstep};
use crate::noise;
use crate::spring::Response;

/// How the camera answers [trauma](crate::Director::add_trauma) and [kicks](crate::Director::kick).
/// The shake grows as the square of the trauma, so small hits stay small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impacts {
    radius: f32,
    rotation: f32,
    frequency: f32,
    decay: f32,
    kick_time: f32,
    seed: u32,
}

impl Impacts {
    /// The defaults, for a world in metres.
    pub const fn new() -> Self {
        Self { radius: 0.3, rotation: 0.0, frequency: 15.0, decay: 1.0, kick_time: 0.06, seed: 0 }
    }

    setters! {
        /// The largest offset at full trauma, in world units. The default is 0.3.
        with_radius(radius: f32);
        /// The largest turn at full trauma, in radians. The default is none.
        with_rotation(rotation: f32);
        /// Swings there and back in each second. The default is 15.
        with_frequency(frequency: f32);
        /// The trauma lost in each second. The default is 1.
        with_decay(decay: f32);
        /// The seconds that a kick takes to reach its peak. The default is 0.06.
        with_kick_time(kick_time: f32);
        /// Picks another pattern of shake.
        with_seed(seed: u32);
    }

    const fn revised(self) -> Self {
        self
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    #[must_use]
    pub const fn scaled(self, units_per_metre: f32) -> Self {
        self.with_radius(self.radius * units_per_metre)
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_length(self.radius), "radius", LENGTH);
        require!(between(self.rotation, 0.0, MAX_TREMOR), "rotation", TREMOR);
        require!(between(self.frequency, 0.0, MAX_FREQUENCY), "frequency", FREQUENCY);
        require!(is_rate(self.decay), "decay", RATE);
        require!(between(self.kick_time, 1e-3, 100.0), "kick_time", "must be from 0.001 to 100 seconds");
        Ok(())
    }
}

impl Default for Impacts {
    fn default() -> Self {
        Self::new()
    }
}

/// A shove in one direction, from which the camera springs back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kick {
    offset: Vec3,
    source: Option<(Vec3, f32)>,
}

impl Kick {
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

impl ImpactState {
    pub const CALM: Self = Self { trauma: 0.0, phase: Fixed::ZERO, offset: Vec3::ZERO, impulse: Vec3::ZERO };

    #[inline]
    pub fn is_calm(&self) -> bool {
        all_zero([self.trauma]) & all_zero(self.offset.to_array()) & all_zero(self.impulse.to_array())
    }

    /// Returns the kicks' offset in the world's axes, and the shake's offset and turn in the
    /// camera's.
    pub fn step(&mut self, impacts: &Impacts, dt: f32) -> (Vec3, Vec3, Vec3) {
        self.trauma = max(self.trauma - impacts.decay * dt, 0.0);
        self.phase.cycle(impacts.frequency * dt);
        if self.trauma == 0.0 {
            self.phase = Fixed::ZERO;
        }
        (self.offset, self.impulse) =
            Response::critical(1.0, dt / impacts.kick_time).settle(self.offset, self.impulse);
        let size = self.trauma * self.trauma;
        let shake = noise::offset(impacts.seed, self.phase) * (size * impacts.radius);
        (
            self.offset * E,
            shake.extend(0.0),
            noise::turn(impacts.seed, self.phase) * (size * impacts.rotation),
        )
    }
}
