//! What every kind of rig can do.

use glam::{Vec2, Vec3};

use crate::axis::AxisState;
use crate::error::{Checked, Error};
use crate::orbit::{Orbit, OrbitSettings};
use crate::pipeline::{Context, Fit, Target, View};
use crate::playback::LinkedLevel;
use crate::state::State;

/// What sets a kind of rig apart, for the features that care.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Nature {
    /// It circles its focus, and the player can steer it.
    Circling,
    /// It films a plane from the side, judges jumps, stops at blocks and keeps its own soft zone.
    SideOn,
    /// It only turns.
    Standing,
    /// The player moves it over the ground.
    Roaming,
}

impl Nature {
    /// Gives the refusal that is listed for it, if there is one.
    pub const fn check(self, mut refusals: &[(Self, Error)]) -> Checked {
        while let [(nature, refusal), rest @ ..] = refusals {
            if *nature as u8 == self as u8 {
                return Err(*refusal);
            }
            refusals = rest;
        }
        Ok(())
    }
}

/// A camera as seen from its focus.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub focus: Vec3,
    pub distance: f32,
    /// Where the focus shows on screen.
    pub screen: Vec2,
}

/// A rig's settings, which `rig_settings!` declares. It turns a target into a view.
///
/// Only `step` is called in every frame. The rest is for features, and is linked with them.
pub(crate) trait Rig: Sized {
    type State: State;
    const NATURE: Nature;

    fn step(&self, state: &mut Self::State, target: &mut Target<'_>, context: &Context<'_>) -> Stepped;

    /// Where its settings alone would put the camera, were it tracking `tracked`.
    fn placement(
        &self,
        state: &Self::State,
        tracked: Vec3,
        target: &Target<'_>,
        context: &Context<'_>,
    ) -> Placement;

    /// Where it would start, and the point that it would look at, all in the level's coordinates.
    fn stand(&self, subject: Vec3, level: &LinkedLevel<'_>) -> [Vec3; 2];

    /// It has rules of its own for a subject in the air.
    fn judges_jumps(&self) -> bool {
        false
    }

    /// The seconds by which it trails a steady target that it has foreseen.
    fn lag(&self) -> f32 {
        0.0
    }

    /// How far from the middle of a view of this size its subject may be.
    fn room(&self, view_size: Vec2) -> Vec2 {
        view_size * 0.5
    }

    /// Before the step: the target has a fit.
    fn fit(&self, _state: &mut Self::State, _fit: Fit) {}

    /// Before the step: the fit of this kind that it had is over.
    fn unfit(&self, _state: &mut Self::State, _by_distance: bool) {}

    /// The velocity of its focus, in the axes of the view that it gave.
    fn velocity(&self, state: &Self::State) -> Vec3;

    /// After the step: adds to that velocity, where it is free to.
    fn hasten(&self, state: &mut Self::State, gain: Vec3);

    /// A bit for each axis along which it is free to ride a carrier.
    fn free_axes(&self, state: &Self::State) -> u8;

    /// Moves what it knows of the subject, and itself with that, by `offset`, and adds `gain` to their velocities.
    fn carry(&self, state: &mut Self::State, offset: Vec3, gain: Vec3);

    /// The game has taken the camera over, and nothing else is to move it.
    fn is_taken_over(&self, _state: &Self::State) -> bool {
        false
    }

    /// Before the step: the target has a heading.
    fn follow_track(&self, _state: &mut Self::State, _target: &mut Target<'_>) {}

    /// After the step: turns the view by the target's swing and heading.
    fn swing(&self, _state: &Self::State, view: &mut View, target: &Target<'_>, _context: &Context<'_>) {
        view.swing(view.focus, target.swing + Vec3::X * target.heading);
    }

    /// After the step: shows `watched` as if the camera had moved by `push`, and tracks on from there.
    fn push(
        &self,
        _state: &mut Self::State,
        view: &mut View,
        push: Vec3,
        _watched: Vec3,
        _context: &Context<'_>,
    ) {
        view.translate(push);
    }

    /// As much of a shake's `offset` as it allows.
    fn allow(_state: &Self::State, offset: Vec3, _context: &Context<'_>) -> Vec3 {
        offset
    }

    /// The orbit that the player and the game may steer.
    fn orbit<'s>(&'s self, _state: &'s mut Self::State) -> Option<(&'s OrbitSettings, &'s mut Orbit)> {
        None
    }
}

/// A rig's view, and a runner's axis states.
pub(crate) struct Stepped {
    pub view: View,
    pub states: Option<[AxisState; 3]>,
}

impl Stepped {
    pub(super) const NOTHING: Self = Self { view: View::BLANK, states: None };
}
