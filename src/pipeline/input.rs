//! What the game gives a director in each step.

use glam::{Vec2, Vec3};

use crate::error::{Checked, require, setters};
use crate::footing::Support;
use crate::limits::{COORDINATE, LENGTH, MAX_LENGTH, SHARE, is_length, is_share};
use crate::math::{Lanes, between};
use crate::orbit::check_goal_velocity;
use crate::subject::Subject;

/// What an [`Input`](crate::Input) holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StepInput<'a> {
    pub subject: Subject,
    pub members: &'a [Member],
    pub targets: &'a [(u32, Vec3)],
    pub hand: PlayerInput,
    pub look: Option<Vec2>,
    pub map: Option<MapInput>,
    pub future: Option<Future<'a>>,
    pub support: Option<Support>,
    /// Of an orbit's goals for its azimuth, elevation and roll.
    pub goal_velocity: Option<Vec3>,
}

impl StepInput<'_> {
    /// Number 0 is the subject. One that is out of range counts as missing.
    pub fn target(&self, number: u32) -> Option<Vec3> {
        let given = self.targets.iter().find(|target| target.0 == number).map(|target| target.1);
        if number == 0 { Some(self.subject.position) } else { given.filter(|place| place.within(MAX_LENGTH)) }
    }

    #[inline]
    pub fn check(&self) -> Checked {
        self.subject.check()?;
        require!(Input: self.hand.drag.within(MAX_LENGTH), "drag", COORDINATE);
        require!(Input: self.hand.stick.within(MAX_LENGTH), "stick", COORDINATE);
        require!(Input: self.hand.zoom.within(MAX_LENGTH), "zoom", COORDINATE);
        require!(Input: self.look.is_none_or(|look| look.within(MAX_LENGTH)), "look", COORDINATE);
        self.map.as_ref().map_or(Ok(()), MapInput::check)?;
        self.support.as_ref().map_or(Ok(()), Support::check)?;
        self.goal_velocity.map_or(Ok(()), check_goal_velocity)?;
        self.future.as_ref().map_or(Ok(()), Future::check)?;
        self.members.iter().try_for_each(Member::check)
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

impl PlayerInput {
    pub fn is_turning(&self) -> bool {
        self.drag != Vec2::ZERO || self.stick != Vec2::ZERO
    }
}

/// The rest of it, for a map rig.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MapInput {
    pub pan: Vec2,
    pub cursor: Option<Vec2>,
    pub is_grabbing: bool,
    pub pinch: f32,
}

impl MapInput {
    pub const NONE: Self = Self { pan: Vec2::ZERO, cursor: None, is_grabbing: false, pinch: 1.0 };

    fn check(&self) -> Checked {
        require!(Input: self.pan.within(MAX_LENGTH), "pan", COORDINATE);
        require!(Input: self.cursor.is_none_or(|cursor| cursor.within(MAX_LENGTH)), "cursor", COORDINATE);
        require!(Input: between(self.pinch, 1e-6, 1e6), "pinch", "must be from 1e-6 to 1e6");
        Ok(())
    }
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

    /// Its position, radius and weight.
    #[doc(hidden)]
    pub const fn parts(&self) -> (Vec3, f32, f32) {
        (self.position, self.radius, self.weight)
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
