//! Dead zones, soft zones and look-ahead.

use glam::{Quat, Vec2, Vec3};

use crate::error::{Checked, require, setters};
use crate::limits::{COORDINATE, LENGTH, RATE, SHARE, is_length, is_point, is_rate, is_share};
use crate::math::{between, clamp, length, min, quat, scale3};
use crate::spring::Follower;

/// How far the subject may stray from its place on screen, and how far ahead of it to look.
///
/// Zones are measured from that place, in screens: `[left, right, down, up]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    dead_zone: [f32; 4],
    soft_zone: Option<[f32; 4]>,
    look_ahead: [f32; 3],
    look_facing: [f32; 3],
    look_limit: f32,
    look_rate: f32,
}

impl Framing {
    /// No zones and no look-ahead.
    pub const fn new() -> Self {
        Self {
            dead_zone: [0.0; 4],
            soft_zone: None,
            look_ahead: [0.0; 3],
            look_facing: [0.0; 3],
            look_limit: 5.0,
            look_rate: 3.0,
        }
    }

    setters! {
        /// Within this the subject does not move the camera. Straight towards or away from the
        /// camera it is always followed.
        with_dead_zone(dead_zone: [f32; 4]);
        /// The subject never leaves this. Between the two zones the rig's own damping brings it
        /// back. It must hold the dead zone.
        with_soft_zone(soft_zone: [f32; 4]) => Some(soft_zone);
        /// Looks to where the subject will be in this many seconds, along the world's X, Y and Z.
        with_look_ahead(look_ahead: [f32; 3]);
        /// Looks this many world units along X, Y and Z in the way that the subject
        /// [faces](crate::Subject::with_facing).
        with_look_facing(look_facing: [f32; 3]);
        /// The farthest that it looks ahead, in world units. The default is 5.
        with_look_limit(look_limit: f32);
        /// The angular frequency of the look-ahead's spring, in 1/s. The default is 3.
        with_look_rate(look_rate: f32);
    }

    const fn revised(self) -> Self {
        self
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    #[must_use]
    pub const fn scaled(self, units_per_metre: f32) -> Self {
        self.with_look_facing(scale3(self.look_facing, units_per_metre))
            .with_look_limit(self.look_limit * units_per_metre)
    }

    pub(crate) const fn check(&self) -> Checked {
        let mut side = 0;
        while side < 4 {
            require!(is_share(self.dead_zone[side]), "dead_zone", SHARE);
            if let Some(soft) = self.soft_zone {
                require!(
                    between(soft[side], self.dead_zone[side], 1.0),
                    "soft_zone",
                    "must be from the dead zone's size to 1"
                );
            }
            side += 1;
        }
        let [x, y, z] = self.look_ahead;
        require!(
            between(x, 0.0, 100.0) && between(y, 0.0, 100.0) && between(z, 0.0, 100.0),
            "look_ahead",
            "must be from 0 to 100 seconds"
        );
        require!(is_point(self.look_facing), "look_facing", COORDINATE);
        require!(is_length(self.look_limit), "look_limit", LENGTH);
        require!(is_rate(self.look_rate), "look_rate", RATE);
        Ok(())
    }

    pub(crate) fn needs_velocity(&self) -> bool {
        self.look_ahead != [0.0; 3]
    }

    /// How far the subject may stray below and above its place, along the screen's X and Y.
    pub(crate) fn leash(&self) -> Option<[Vec2; 2]> {
        self.soft_zone.map(|[left, right, down, up]| [Vec2::new(left, down), Vec2::new(right, up)])
    }
}

impl Default for Framing {
    fn default() -> Self {
        Self::new()
    }
}

/// What framing knows of one step.
pub(crate) struct Sighting {
    pub point: Vec3,
    pub velocity: Vec3,
    pub facing: Option<Vec3>,
    /// It is a runner's subject, and in the air.
    pub airborne: bool,
    /// The dead zone reaches into the picture, as it must on ground that is seen from above.
    pub has_depth: bool,
    pub rotation: Quat,
    pub view_size: Vec2,
}

/// How the point to track differs from the subject.
pub(crate) struct Reframing {
    pub offset: Vec3,
    /// The share of the subject's movement that the dead zone took up, in the camera's axes.
    absorbed: Vec3,
    look_velocity: Vec3,
}

impl Reframing {
    /// The velocity of the point to track, given the subject's.
    pub fn velocity(&self, subject: Vec3, rotation: Quat) -> Vec3 {
        let absorbed = quat::rotate(quat::inverse(rotation), subject) * self.absorbed;
        subject - quat::rotate(rotation, absorbed) + self.look_velocity
    }
}

/// The dead zone's depth for each unit of its height: enough for ground seen from 30° above.
const DEPTH_PER_HEIGHT: f32 = 1.75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FramingState {
    pub last_point: Vec3,
    /// The point's place in the dead zone, in the camera's axes.
    pub slack: Vec3,
    pub look: Follower<Vec3>,
}

impl FramingState {
    pub const NEW: Self = Self { last_point: Vec3::ZERO, slack: Vec3::ZERO, look: Follower::ZERO };

    /// `dt` is `None` on a cut.
    pub fn step(&mut self, framing: &Framing, seen: &Sighting, dt: Option<f32>) -> Reframing {
        let mut ahead = seen.velocity * Vec3::from(framing.look_ahead);
        if let Some(facing) = seen.facing.filter(|facing| facing.length_squared() > 1e-12) {
            ahead += facing / length(facing) * Vec3::from(framing.look_facing);
        }
        let reach = length(ahead);
        if reach > framing.look_limit {
            ahead *= framing.look_limit / reach;
        }
        let Some(dt) = dt else {
            *self = Self { last_point: seen.point, slack: Vec3::ZERO, look: Follower::at(ahead) };
            return Reframing { offset: ahead, absorbed: Vec3::ZERO, look_velocity: Vec3::ZERO };
        };
        let absorbed = self.absorb(framing.dead_zone, seen);
        let before = self.look.value();
        let look = self.look.approach(ahead, framing.look_rate, dt);
        Reframing {
            offset: look - quat::rotate(seen.rotation, self.slack),
            absorbed,
            look_velocity: if dt > 0.0 { (look - before) / dt } else { Vec3::ZERO },
        }
    }

    /// Takes up what it can of the point's movement, and returns that share for each axis.
    fn absorb(&mut self, [left, right, down, up]: [f32; 4], seen: &Sighting) -> Vec3 {
        // A jump is for the runner's own rules to judge; only the height that it lands at counts.
        let is_aloft = seen.airborne && seen.point.y > self.last_point.y;
        let point = if is_aloft { seen.point.with_y(self.last_point.y) } else { seen.point };
        let moved = quat::rotate(quat::inverse(seen.rotation), point - self.last_point);
        self.last_point = point;

        let (slack, size) = (&mut self.slack, seen.view_size);
        let x = take_up(&mut slack.x, moved.x, left * size.x, right * size.x);
        let y = take_up(&mut slack.y, moved.y, down * size.y, up * size.y);
        let depth = if seen.has_depth { DEPTH_PER_HEIGHT * slack.y.abs() } else { 0.0 };
        let z = y * take_up(&mut slack.z, moved.z * y, depth, depth);
        Vec3::new(x, if is_aloft { 0.0 } else { y }, z)
    }
}

/// Adds as much of `moved` to `slack` as there is room for, and returns that share.
fn take_up(slack: &mut f32, moved: f32, below: f32, above: f32) -> f32 {
    let (before, wanted) = (*slack, *slack + moved);
    *slack = clamp(wanted, -below, above);
    if below + above == 0.0 {
        0.0
    } else if *slack == wanted {
        1.0
    } else if (*slack - before) * moved > 0.0 {
        min((*slack - before) / moved, 1.0)
    } else {
        0.0
    }
}
