//! Keeping the camera out of walls.

use glam::Vec3;

use super::{Feature, FinalPose, Phase, SteadyPose};
use crate::codec::persist;
use crate::math::{Decay, Lanes, clamp, length, max, min, mix, smoothstep, sqrt};
use crate::pipeline::{Context, Seam};
use crate::reasons::Reasons;
use crate::settings::settings;
use crate::spring::{Residual, Response};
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

    const PHASES: &'static [Phase] = &[Phase::Steady, Phase::Finish];

    fn steady(&self, state: &mut OcclusionState, steady: &mut SteadyPose<'_>, context: &Context<'_>) {
        if steady.is_new_shot {
            state.cut();
        }
        let (dt, wanted) = (context.dt.unwrap_or(0.0), steady.pose.position);
        state.move_pivot(self, dt);
        let pivot = state.pivot_in(context);
        let mut blocked = |to| share_blocked(pivot, to, steady.host.sphere_cast(pivot, to, self.radius));
        let hit = blocked(wanted);
        // A blend that starts behind a wall has to pass through it. It heads for where it will be pulled to.
        let is_starting = state.arm == 0.0 && hit != Some(0.0);
        let passing = steady.blend.filter(|_| state.way_in.is_some() || is_starting);
        let end = passing.map_or(wanted, |blend| wanted + blend.way);
        if passing.is_some_and(|blend| blend.is_new) {
            *state = OcclusionState {
                pivot: state.pivot,
                way_in: state.way_in,
                moves: state.moves,
                ..OcclusionState::REST
            };
        }
        state.measure(length(end - pivot));
        let pull = state.step(self, if passing.is_some() { blocked(end) } else { hit }, dt);
        let pulled = (pivot - end) * pull;
        state.way_in = passing.map(|blend| {
            let WayIn { pulled: before, mut left } = state.way_in.unwrap_or(WayIn::NONE);
            // Towards the end it has to take up the speed of that pull too.
            let is_new = blend.is_new || state.way_in.is_none();
            left.offset += (before - pulled)
                * if is_new { 1.0 } else { smoothstep(min(blend.seconds_left / JOINING, 1.0)) };
            left.finish(blend.seconds_left + dt, dt);
            WayIn { pulled, left }
        });
        steady.pose.position =
            state.way_in.map_or(mix(wanted, pivot, pull), |way| wanted + pulled + way.left.offset);
        state.moves = [state.moves[1], steady.pose.position - wanted];
        steady.account.closeness = pull;
        steady.account.reasons = steady.account.reasons.with_if(pull > 0.0, Reasons::WALL);
    }

    /// Keeps a shake out of walls too.
    fn finish(&self, state: &mut OcclusionState, last: &mut FinalPose<'_>, context: &Context<'_>) {
        let (pivot, steady, shaken) = (state.pivot_in(context), last.steady.position, last.pose.position);
        if shaken != steady && state.way_in.is_none() {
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

    fn forget_shared(state: &mut OcclusionState, seam: &mut Seam) {
        let moves = core::mem::replace(state, OcclusionState::REST).moves;
        if moves[1] != Vec3::ZERO {
            seam.take_over(moves, LETTING_GO);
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

/// The seconds in which a camera that no longer has occlusion comes back out.
const LETTING_GO: f32 = 1.0;
/// The last seconds of a blend, in which it starts to move with the pull on the camera that it ends at.
const JOINING: f32 = 0.25;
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
    /// The length of that way in the last step; 0 before the first.
    pub arm: f32,
    way_in: Option<WayIn>,
    /// How far the camera was moved in the last step but one, and in the last.
    moves: [Vec3; 2],
}

persist! { OcclusionState { pull, velocity, floor, hold, next_floor, last_hit, pivot, arm, way_in = WayIn::NONE, moves } }

/// A blend's way through a wall, which takes both of a step's casts.
#[derive(Clone, Copy, Debug, PartialEq)]
struct WayIn {
    /// How far its end is pulled in, and what is left to take up of that.
    pulled: Vec3,
    left: Residual<Vec3>,
}

persist! { WayIn { pulled, left } }

impl WayIn {
    const NONE: Self = Self { pulled: Vec3::ZERO, left: Residual::NONE };
}

impl State for OcclusionState {
    const REST: Self = Self {
        pull: 0.0,
        velocity: 0.0,
        floor: 0.0,
        hold: 0.0,
        next_floor: 0.0,
        last_hit: 0.0,
        pivot: Vec3::ZERO,
        arm: 0.0,
        way_in: None,
        moves: [Vec3::ZERO; 2],
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl OcclusionState {
    /// For a saved state that has only shares: the camera had been `moved` by so much.
    pub fn resume(&mut self, moved: Vec3) {
        if self.pull > 0.0 {
            (self.arm, self.moves) = (length(moved) / self.pull, [moved; 2]);
        }
    }

    fn pivot_in(&self, context: &Context<'_>) -> Vec3 {
        context.subject_position() + self.pivot
    }

    /// A camera that is pulled in keeps its distance when the way grows or shrinks, and so its share changes.
    /// It is drawn along only as the two distances near each other, or they would collide.
    fn measure(&mut self, arm: f32) {
        let before = core::mem::replace(&mut self.arm, arm);
        if before == 0.0 || arm == 0.0 || before == arm || self.pull == 0.0 {
            return;
        }
        let kept = |share: f32| if share > 0.0 { max(1.0 - (1.0 - share) * before / arm, 0.0) } else { 0.0 };
        // It keeps the difference of the two distances to a power, which is a soft minimum: −16 while the
        // way shrinks, so as not to dive, and −4 while it grows.
        let squarings = if arm < before { 4 } else { 2 };
        let power = |value: f32| (0..squarings).fold(min(value, 100.0), |value, _| value * value);
        let root = |value: f32| (0..squarings).fold(value, |value, _| sqrt(value));
        let drawn = |share: f32| {
            if share == 0.0 {
                return 0.0;
            }
            let (near, shrunk) = (power(1.0 - share), power(arm / before));
            max(1.0 - root(near / max(near + shrunk * (1.0 - near), 1e-30)), 0.0)
        };
        [self.pull, self.floor, self.next_floor] = [self.pull, self.floor, self.next_floor].map(drawn);
        self.last_hit = kept(self.last_hit);
        self.velocity *= before / arm;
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
        let left = max(self.pull - self.floor, 0.0);
        // A way that shrinks leaves less to go, and no faster than this does it still come to rest.
        let velocity = max(self.velocity, -occlusion.rate * left);
        let (left, velocity) = Response::critical(occlusion.rate, dt).settle(left, velocity);
        (self.pull, self.velocity) =
            if left > 1e-6 { (self.floor + left, velocity) } else { (self.floor, 0.0) };
    }
}
