//! Keeping the camera out of walls.

use glam::Vec3;

use crate::error::{Checked, require, setters};
use crate::limits::{COORDINATE, LENGTH, RATE, SECONDS, is_length, is_point, is_rate, is_seconds};
use crate::math::{Decay, Lanes, clamp, length, max, min, scale3};
use crate::spring::Response;

/// Pulls the camera in along the line from the subject, at once, when the engine's
/// [sphere cast](crate::Host::sphere_cast) finds something in between, and eases it back out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occlusion {
    pub(crate) radius: f32,
    pivot: [f32; 3],
    hold: f32,
    rate: f32,
}

impl Occlusion {
    /// The defaults, for a world in metres.
    pub const fn new() -> Self {
        Self { radius: 0.2, pivot: [0.0; 3], hold: 0.4, rate: 5.0 }
    }

    setters! {
        /// The radius of the ball around the camera that stays clear, in world units. Make it
        /// cover the near plane. The default is 0.2.
        with_radius(radius: f32);
        /// Where the cast starts, relative to the subject, in world units: its head, if its
        /// position is at its feet.
        with_pivot(pivot: [f32; 3]);
        /// The seconds that the way must stay clear before the camera eases out, so that it does
        /// not flutter along a fence. The default is 0.4.
        with_hold(hold: f32);
        /// The angular frequency of the spring that eases it out, in 1/s. The default is 5.
        with_rate(rate: f32);
    }

    const fn revised(self) -> Self {
        self
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    #[must_use]
    pub const fn scaled(self, units_per_metre: f32) -> Self {
        self.with_radius(self.radius * units_per_metre).with_pivot(scale3(self.pivot, units_per_metre))
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_length(self.radius), "radius", LENGTH);
        require!(is_point(self.pivot), "pivot", COORDINATE);
        require!(is_seconds(self.hold), "hold", SECONDS);
        require!(is_rate(self.rate), "rate", RATE);
        Ok(())
    }
}

impl Default for Occlusion {
    fn default() -> Self {
        Self::new()
    }
}

/// The share of the way from `from` to `to` that a cast's answer cuts off; `None` for NaN.
pub(crate) fn share_blocked(from: Vec3, to: Vec3, hit: Option<f32>) -> Option<f32> {
    let whole = length(to - from);
    match hit {
        Some(hit) if hit.is_nan() => None,
        Some(hit) if hit < whole && whole > 0.0 => Some(clamp(1.0 - hit / whole, 0.0, 1.0)),
        _ => Some(0.0),
    }
}

/// Hits that differ by less than this share of the way count as one: the posts of a fence are
/// never hit at quite the same distance.
const SAME_HIT: f32 = 0.02;

/// Every depth is a share of the way from where the camera wants to be to the pivot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OcclusionState {
    pub pull: f32,
    pub velocity: f32,
    /// The depth that the camera may ease out to, and the seconds for which that stands.
    pub floor: f32,
    pub hold: f32,
    /// The deepest hit that has begun since the floor was last touched, which is the next floor.
    pub next_floor: f32,
    pub last_hit: f32,
    /// Where the cast starts, relative to the subject.
    pub pivot: Vec3,
}

impl OcclusionState {
    pub const CLEAR: Self = Self {
        pull: 0.0,
        velocity: 0.0,
        floor: 0.0,
        hold: 0.0,
        next_floor: 0.0,
        last_hit: 0.0,
        pivot: Vec3::ZERO,
    };

    /// While the camera is pulled in, a new pivot would move it, and so is taken up gradually.
    pub fn move_pivot(&mut self, occlusion: &Occlusion, dt: f32) {
        let wanted = Vec3::from(occlusion.pivot);
        let left = if self.pull > 0.0 { Decay::over(occlusion.rate * dt).left } else { 0.0 };
        self.pivot = wanted + Vec3::flush((self.pivot - wanted) * left, Vec3::ZERO).0;
    }

    /// Without an answer the camera stays as far in as it is.
    pub fn step(&mut self, occlusion: &Occlusion, hit: Option<f32>, dt: f32) -> f32 {
        let Some(hit) = hit else {
            self.velocity = 0.0;
            return self.pull;
        };
        // A wall that only recedes is no fence, and is followed with no further hold.
        let is_receding = self.hold == 0.0 && hit < self.last_hit;
        if hit > 0.0 && hit >= self.floor - SAME_HIT && !is_receding {
            (self.floor, self.hold, self.next_floor) = (max(self.floor, hit), occlusion.hold, 0.0);
            self.ease_out(occlusion, dt);
        } else {
            if hit > self.last_hit {
                self.next_floor = max(self.next_floor, hit);
            }
            let held = min(self.hold, dt);
            self.ease_out(occlusion, held);
            self.hold -= held;
            if self.hold == 0.0 {
                self.hold = if self.next_floor > 0.0 { occlusion.hold } else { 0.0 };
                (self.floor, self.next_floor) = (max(self.next_floor, hit), 0.0);
                self.ease_out(occlusion, dt - held);
            }
        }
        self.last_hit = hit;
        self.pull
    }

    /// Below the floor, it goes there at once.
    fn ease_out(&mut self, occlusion: &Occlusion, dt: f32) {
        let (left, velocity) =
            Response::critical(occlusion.rate, dt).settle(max(self.pull - self.floor, 0.0), self.velocity);
        (self.pull, self.velocity) =
            if left > 1e-6 { (self.floor + left, velocity) } else { (self.floor, 0.0) };
    }
}
