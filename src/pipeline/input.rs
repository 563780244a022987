//! What the game gives a director in each step.

use glam::{Vec2, Vec3};

use crate::error::{Checked, require, setters};
use crate::limits::{COORDINATE, LENGTH, MAX_LENGTH, SHARE, is_length, is_share};
use crate::math::{Lanes, between};
use crate::subject::Subject;

/// The subject of one step, with any further subjects and the player's input.
///
/// A [`Subject`] converts to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input<'a> {
    pub(crate) subject: Subject,
    pub(crate) members: &'a [Member],
    pub(crate) hand: PlayerInput,
    pub(crate) future: Option<Future<'a>>,
}

impl<'a> Input<'a> {
    /// The subject alone. It is the one that sets off zones and blocks.
    #[inline]
    pub const fn new(subject: Subject) -> Self {
        Self {
            subject,
            members: &[],
            hand: PlayerInput { drag: Vec2::ZERO, stick: Vec2::ZERO, zoom: 0.0 },
            future: None,
        }
    }

    /// What a camera with a [`Group`](crate::Group) keeps in view. List the subject too.
    #[must_use]
    pub const fn with_members(mut self, members: &'a [Member]) -> Self {
        self.members = members;
        self
    }

    /// For a camera with [`Foresight`](crate::Foresight): where the subject will be after `spacing` seconds of game
    /// time, after twice that, and so on. End it before the next cut. It may be empty, and any length in the next step.
    #[must_use]
    pub const fn with_future(mut self, positions: &'a [Vec3], spacing: f32) -> Self {
        self.future = Some(Future { positions, spacing });
        self
    }

    /// How far the pointer was dragged during the step, in pixels, right and up. The camera turns
    /// to look that way.
    #[must_use]
    pub fn with_drag(mut self, drag: impl Into<Vec2>) -> Self {
        self.hand.drag = drag.into();
        self
    }

    /// The stick's tilt, right and up, each from −1 to 1, with its dead zone already removed.
    #[must_use]
    pub fn with_stick(mut self, stick: impl Into<Vec2>) -> Self {
        self.hand.stick = stick.into();
        self
    }

    /// How far to zoom in during the step, in notches of a wheel. For a held button, pass a rate
    /// times `dt`.
    #[must_use]
    pub const fn with_zoom(mut self, zoom: f32) -> Self {
        self.hand.zoom = zoom;
        self
    }

    #[inline]
    pub(crate) fn check(&self) -> Checked {
        self.subject.check()?;
        require!(Input: self.hand.drag.within(MAX_LENGTH), "drag", COORDINATE);
        require!(Input: self.hand.stick.within(MAX_LENGTH), "stick", COORDINATE);
        require!(Input: self.hand.zoom.within(MAX_LENGTH), "zoom", COORDINATE);
        self.future.as_ref().map_or(Ok(()), Future::check)?;
        self.members.iter().try_for_each(Member::check)
    }
}

impl From<Subject> for Input<'_> {
    #[inline]
    fn from(subject: Subject) -> Self {
        Self::new(subject)
    }
}

impl From<&Subject> for Input<'_> {
    #[inline]
    fn from(subject: &Subject) -> Self {
        Self::new(*subject)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Future<'a> {
    pub positions: &'a [Vec3],
    pub spacing: f32,
}

impl Future<'_> {
    pub const NONE: Self = Self { positions: &[], spacing: 1.0 };

    pub fn seconds(&self) -> f32 {
        self.positions.len() as f32 * self.spacing
    }

    pub fn within(self, seconds: f32) -> Self {
        match self.positions.get(..(seconds / self.spacing + 0.01) as usize).unwrap_or(self.positions) {
            [] => Self::NONE,
            positions => Self { positions, ..self },
        }
    }

    fn check(&self) -> Checked {
        let is_spaced = self.positions.is_empty() || between(self.spacing, 1e-4, 10.0);
        require!(Input: is_spaced, "future spacing", "must be from 0.0001 to 10 seconds");
        // The bits of a number's size are in the order of that size, and those of NaN come last.
        let sizes = self
            .positions
            .iter()
            .flat_map(|place| place.to_array())
            .map(|number| number.abs().to_bits() as i32);
        let are_within = sizes.fold(0, i32::max) <= MAX_LENGTH.to_bits() as i32;
        require!(Input: are_within, "future position", COORDINATE);
        Ok(())
    }
}

/// The player's input over one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlayerInput {
    pub drag: Vec2,
    pub stick: Vec2,
    pub zoom: f32,
}

/// One of the things that a [`Group`](crate::Group) keeps in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    pub(crate) position: Vec3,
    pub(crate) radius: f32,
    pub(crate) weight: f32,
}

impl Member {
    /// A point of full weight at `position`, in world units.
    pub fn at(position: impl Into<Vec3>) -> Self {
        Self { position: position.into(), radius: 0.0, weight: 1.0 }
    }

    setters! {
        /// The radius of the ball around it that stays in view, in world units.
        with_radius(radius: f32);
        /// From 1, where it is kept in view, to 0, where it is left out. In between it counts as
        /// that share of the way from the group's mean.
        with_weight(weight: f32);
    }

    const fn revised(self) -> Self {
        self
    }

    pub(crate) fn check(&self) -> Checked {
        require!(Input: self.position.within(MAX_LENGTH), "member position", COORDINATE);
        require!(Input: is_length(self.radius), "member radius", LENGTH);
        require!(Input: is_share(self.weight), "member weight", SHARE);
        Ok(())
    }
}
