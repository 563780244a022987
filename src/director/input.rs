//! What the game gives a director in each step.

use glam::{Vec2, Vec3};

use super::hooks::{CARRYING_HOOK, Hook};
use crate::derived::Derived;
use crate::pipeline::{Future, MapInput, Member, PlayerInput, StepInput};
use crate::subject::Subject;

/// The subject of one step, with any further subjects and the player's input.
///
/// A [`Subject`] converts to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input<'a> {
    pub(crate) given: StepInput<'a>,
    /// The code for an up, a carrier and moving goals, which is linked with the methods that give them.
    pub(super) carrying: Derived<Option<Hook>>,
}

impl<'a> Input<'a> {
    /// The subject alone. It is the one that sets off zones and blocks.
    #[inline]
    pub const fn new(subject: Subject) -> Self {
        let hand = PlayerInput { drag: Vec2::ZERO, stick: Vec2::ZERO, zoom: 0.0 };
        Self {
            given: StepInput {
                subject,
                members: &[],
                targets: &[],
                hand,
                look: None,
                map: None,
                future: None,
                support: None,
                goal_velocity: None,
            },
            carrying: Derived(None),
        }
    }

    /// What a camera with a [`Group`](crate::Group) keeps in view. List the subject too.
    #[must_use]
    pub const fn with_members(mut self, members: &'a [Member]) -> Self {
        self.given.members = members;
        self
    }

    /// For a camera with [`Foresight`](crate::Foresight): where the subject will be after `spacing` seconds of game
    /// time, after twice that, and so on. End it before the next cut. It may be empty, and any length in the next step.
    #[must_use]
    pub const fn with_future(mut self, positions: &'a [Vec3], spacing: f32) -> Self {
        self.given.future = Some(Future { positions, spacing });
        self
    }

    /// How far the pointer was dragged during the step, in pixels, right and up. The camera turns
    /// to look that way.
    #[must_use]
    pub fn with_drag(mut self, drag: impl Into<Vec2>) -> Self {
        self.given.hand.drag = drag.into();
        self
    }

    /// The stick's tilt, right and up, each from −1 to 1, with its dead zone already removed, unless the
    /// camera has a [`Stick`](crate::Stick) to do that.
    #[must_use]
    pub fn with_stick(mut self, stick: impl Into<Vec2>) -> Self {
        self.given.hand.stick = stick.into();
        self
    }

    /// How far to zoom in during the step, in notches of a wheel. For a held button, pass a rate
    /// times `dt`.
    #[must_use]
    pub const fn with_zoom(mut self, zoom: f32) -> Self {
        self.given.hand.zoom = zoom;
        self
    }

    /// How far the player looks about, right and up, each from −1 to 1, for a camera whose [`Framing`](crate::Framing)
    /// has a `look_reach`. More counts as 1.
    #[must_use]
    pub fn with_look(mut self, look: impl Into<Vec2>) -> Self {
        self.given.look = Some(look.into());
        self
    }

    /// For a [map](crate::MapSettings): the stick or the keys that pan it, right and up, each from −1 to 1.
    #[must_use]
    pub fn with_pan(mut self, pan: impl Into<Vec2>) -> Self {
        self.given.map.get_or_insert(MapInput::NONE).pan = pan.into();
        self
    }

    /// For a map: where the pointer is on screen, from 0 to 1 from the bottom left, and whether it grabs the ground. On a
    /// touch screen it is the middle of the fingers: let go for a step when their number changes.
    #[must_use]
    pub fn with_cursor(mut self, cursor: impl Into<Vec2>, is_grabbing: bool) -> Self {
        let map = self.given.map.get_or_insert(MapInput::NONE);
        (map.cursor, map.is_grabbing) = (Some(cursor.into()), is_grabbing);
        self
    }

    /// For a map: the distance between two fingers, over that in the step before.
    #[must_use]
    pub fn with_pinch(mut self, pinch: f32) -> Self {
        self.given.map.get_or_insert(MapInput::NONE).pinch = pinch;
        self
    }

    /// The targets that there are in this step, each with its number, from 1 up, and its position. One that is not
    /// finite counts as missing.
    #[must_use]
    pub const fn with_targets(mut self, targets: &'a [(u32, Vec3)]) -> Self {
        self.given.targets = targets;
        self
    }

    /// The subject's own up; see [`Support::with_up`](crate::Support::with_up).
    #[must_use]
    pub fn with_up(mut self, up: impl Into<Vec3>) -> Self {
        self.given.support = Some(self.given.support.unwrap_or_default().with_up(up));
        self.carried()
    }

    /// What the subject rides; see [`Support::with_carrier`](crate::Support::with_carrier).
    #[must_use]
    pub fn with_carrier(mut self, velocity: impl Into<Vec3>, spin: impl Into<Vec3>) -> Self {
        self.given.support = Some(self.given.support.unwrap_or_default().with_carrier(velocity, spin));
        self.carried()
    }

    /// How fast the game is turning an orbit's goals; see [`Orbit::step_turning`](crate::Orbit::step_turning).
    #[must_use]
    pub fn with_goal_velocity(mut self, goal_velocity: impl Into<Vec3>) -> Self {
        self.given.goal_velocity = Some(goal_velocity.into());
        self.carried()
    }

    const fn carried(self) -> Self {
        Self { carrying: Derived(Some(CARRYING_HOOK)), ..self }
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
