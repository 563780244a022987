//! Keeping the camera out of walls.

use glam::Vec3;

use super::{Feature, FinalPose};
use crate::codec::persist;
use crate::math::{Decay, Lanes, clamp, length, max, min, mix};
use crate::pipeline::Context;
use crate::playback::Host;
use crate::pose::Pose;
use crate::settings::settings;
use crate::spring::Response;
use crate::state::{Edit, State};

settings! {
    /// Pulls the camera in along the line from the subject, at once, when the engine's
    /// [sphere cast](crate::Host::sphere_cast) finds something in between, and eases it back out.
    pub struct Occlusion as "Occlusion" {}
    keys {
        /// The radius of the ball around the camera that stays clear. Make it cover the corners of the
        /// near plane.
        with_radius(radius: f32) = 0.2, Number(LENGTH);
        /// Where the cast starts, relative to the subject: its head, if its position is at its feet. It
        /// must itself be clear.
        with_pivot(pivot: [f32; 3]) = [0, 0, 0], Numbers(COORDINATE);
        /// How long the way must stay clear before the camera eases out. Make it longer than the time
        /// between two posts of a fence.
        with_hold(hold: f32) = 0.4, Number(SECONDS);
        /// The angular frequency of the spring that eases it out.
        with_rate(rate: f32) = 5, Number(RATE);
    }
    /// The defaults, for a world in metres.
    new();
}

impl Feature for Occlusion {
    type State = ();
    type Shared = OcclusionState;

    fn steady(
        &self,
        state: &mut OcclusionState,
        steady: &mut Pose,
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        state.move_pivot(self, context.dt.unwrap_or(0.0));
        let hit = host.sphere_cast(state.pivot_in(context), steady.position, self.radius);
        state.pull_in(self, hit, steady, context);
    }

    /// Keeps a shake out of walls too.
    fn finish(&self, state: &mut OcclusionState, last: &mut FinalPose<'_>, context: &Context<'_>) {
        let (pivot, steady, shaken) = (state.pivot_in(context), last.steady.position, last.pose.position);
        if shaken != steady {
            // Some engines ignore a wall that the ball already touches, so start a little clear.
            let from = mix(steady, pivot, min(0.1 * self.radius / length(pivot - steady), 1.0));
            let hit = last.host.sphere_cast(from, shaken, self.radius);
            last.pose.position =
                share_blocked(from, shaken, hit).map_or(steady, |blocked| mix(shaken, from, blocked));
        }
    }

    fn outlasts_camera(&self) -> bool {
        true
    }

    fn is_idle((): &(), state: &OcclusionState) -> bool {
        state.pull <= 0.0
    }

    fn let_go_shared(state: &mut OcclusionState, steady: &mut Pose, context: &Context<'_>) {
        if state.pull > 0.0 {
            state.pull_in(&Self::DEFAULT, None, steady, context);
        }
    }
}

/// The share of the way from `from` to `to` that a cast's answer cuts off; `None` for NaN.
fn share_blocked(from: Vec3, to: Vec3, hit: Option<f32>) -> Option<f32> {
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

persist! { OcclusionState { pull, velocity, floor, hold, next_floor, last_hit, pivot } }

impl State for OcclusionState {
    const REST: Self = Self {
        pull: 0.0,
        velocity: 0.0,
        floor: 0.0,
        hold: 0.0,
        next_floor: 0.0,
        last_hit: 0.0,
        pivot: Vec3::ZERO,
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl OcclusionState {
    fn pivot_in(&self, context: &Context<'_>) -> Vec3 {
        context.input.subject.position + self.pivot
    }

    fn pull_in(&mut self, occlusion: &Occlusion, hit: Option<f32>, steady: &mut Pose, context: &Context<'_>) {
        let pivot = self.pivot_in(context);
        let pull =
            self.step(occlusion, share_blocked(pivot, steady.position, hit), context.dt.unwrap_or(0.0));
        steady.position = mix(steady.position, pivot, pull);
    }

    /// While the camera is pulled in, a new pivot would move it, and so is taken up gradually.
    fn move_pivot(&mut self, occlusion: &Occlusion, dt: f32) {
        let wanted = Vec3::from(occlusion.pivot);
        let left = if self.pull > 0.0 { Decay::over(occlusion.rate * dt).left } else { 0.0 };
        self.pivot = wanted + Vec3::flush((self.pivot - wanted) * left, Vec3::ZERO).0;
    }

    /// Without an answer the camera stays as far in as it is.
    fn step(&mut self, occlusion: &Occlusion, hit: Option<f32>, dt: f32) -> f32 {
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
