//! What is filmed.

use glam::{Vec3, Vec3A};

use crate::codec::persist;
use crate::error::{Checked, require};
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::Lanes;

/// What the subject is doing. Only changes count, so a game may report a jump for one step
/// or for the whole flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Standing, walking or running.
    #[default]
    Ground,
    /// Holding on to a wall.
    Wall,
    /// Sliding along a line.
    Zipline,
    /// On a rope or a ring; see [`Subject::with_anchor`].
    Hang,
    /// Flying or falling.
    Air,
    /// Jumping from the ground, in the air, or off an enemy. The camera holds its height.
    Jump,
    /// Jumping off a wall. The camera follows.
    WallJump,
}

persist! { enum Motion { Ground, Wall, Zipline, Hang, Air, Jump, WallJump } }

impl Motion {
    #[inline]
    pub(crate) fn is_hop(self) -> bool {
        matches!(self, Self::Air | Self::Jump)
    }

    #[inline]
    pub(crate) fn is_contact(self) -> bool {
        matches!(self, Self::Ground | Self::Wall | Self::Zipline | Self::Hang)
    }
}

/// What is filmed, as it is at the end of a step. It is taken to have moved in a straight line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub(crate) position: Vec3,
    pub(crate) velocity: Option<Vec3>,
    pub(crate) motion: Motion,
    pub(crate) anchor: Option<Vec3>,
    pub(crate) facing: Option<Vec3>,
    pub(crate) tangent: Option<Vec3>,
}

impl Subject {
    /// On the ground at `position`, in world units, each coordinate within 1e9 of zero.
    #[inline]
    pub fn at(position: impl Into<Vec3>) -> Self {
        Self {
            position: position.into(),
            velocity: None,
            motion: Motion::Ground,
            anchor: None,
            facing: None,
            tangent: None,
        }
    }

    /// Its velocity over the step, in units per second of game time. Without it the velocity is
    /// estimated, which trails the truth by about 50 ms.
    #[inline]
    #[must_use]
    pub fn with_velocity(mut self, velocity: impl Into<Vec3>) -> Self {
        self.velocity = Some(velocity.into());
        self
    }

    /// What it is doing, by which a camera tells a hop from a climb.
    #[inline]
    #[must_use]
    pub fn with_motion(mut self, motion: Motion) -> Self {
        self.motion = motion;
        self
    }

    /// Where the rope's end would rest, in world units. During [`Motion::Hang`] a runner frames
    /// its X and Y, and so does not swing along.
    #[inline]
    #[must_use]
    pub fn with_anchor(mut self, anchor: impl Into<Vec3>) -> Self {
        self.anchor = Some(anchor.into());
        self
    }

    /// The direction that it faces, of any length, for look-ahead and for recentring behind it.
    #[inline]
    #[must_use]
    pub fn with_facing(mut self, facing: impl Into<Vec3>) -> Self {
        self.facing = Some(facing.into());
        self
    }

    /// The direction of the track that it runs on, of any length, for
    /// [`Action::follow_track`](crate::Action::follow_track).
    #[inline]
    #[must_use]
    pub fn with_tangent(mut self, tangent: impl Into<Vec3>) -> Self {
        self.tangent = Some(tangent.into());
        self
    }

    /// Where it is, in world units.
    pub fn position(&self) -> Vec3 {
        self.position
    }

    #[inline]
    pub(crate) fn check(&self) -> Checked {
        let valid = |vector: Vec3| Vec3A::from(vector).within(MAX_LENGTH);
        require!(Input: valid(self.position), "position", COORDINATE);
        require!(Input: self.velocity.is_none_or(valid), "velocity", COORDINATE);
        require!(Input: self.anchor.is_none_or(valid), "anchor", COORDINATE);
        require!(Input: self.facing.is_none_or(valid), "facing", COORDINATE);
        require!(Input: self.tangent.is_none_or(valid), "tangent", COORDINATE);
        Ok(())
    }
}
