//! One thing that a level does to the camera.

use super::effect::{Effect, Lock, Path, Shake, WantedCamera};
use super::{BlockId, CameraId, RailId};
use crate::curve::Curve;
use crate::error::{Checked, require, setters};
use crate::limits::{SECONDS, is_seconds};

/// One thing that a zone, a cue or a rail's marker does to the camera.
///
/// Every step starts again from the camera's settings, so an action never has to be undone. Each
/// blends in and out over half a second, except that a shake and bullet time start at full weight.
/// Its curves are timed from its start. Each live action takes one of the director's slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action<'a> {
    pub(crate) effect: Effect<'a>,
    pub(crate) priority: i32,
    pub(super) blend_in: f32,
    pub(super) blend_out: f32,
    pub(crate) duration: Option<f32>,
    pub(crate) delay: f32,
}

impl<'a> Action<'a> {
    /// What is live in place of all that wait. Its duration lets it outlast its zone.
    pub(crate) const WAIT: Self = Self::of(Effect::Wait).with_blend(0.0).with_duration(f32::MAX);
    /// An action starts up to this many seconds early, so that rounding leaves no gap after the one before it.
    pub(crate) const HEAD_START: f32 = 1e-4;

    const fn of(effect: Effect<'a>) -> Self {
        Self { effect, priority: 0, blend_in: 0.5, blend_out: 0.5, duration: None, delay: 0.0 }
    }

    /// Moves a runner's base position: on screen, from 0 to 1, and its distance in world units.
    /// `None` leaves that part alone.
    pub const fn base_position(
        screen_x: Option<Curve<'a>>,
        screen_y: Option<Curve<'a>>,
        distance: Option<Curve<'a>>,
    ) -> Self {
        Self::of(Effect::BasePosition([screen_x, screen_y, distance]))
    }

    /// Changes a runner's rates for X, Y and Z, in 1/s. `None` leaves that axis alone.
    pub const fn rate(rates: [Option<Curve<'a>>; 3]) -> Self {
        Self::of(Effect::Rates(rates))
    }

    /// Changes a runner's height guards, in screen heights.
    pub const fn guard_y(bottom: Curve<'a>, top: Curve<'a>) -> Self {
        Self::of(Effect::GuardY([bottom, top]))
    }

    /// Changes a runner's depth guards, in world units from the camera.
    pub const fn guard_z(near: Curve<'a>, far: Curve<'a>) -> Self {
        Self::of(Effect::GuardZ([near, far]))
    }

    /// Freezes the goal of any of X, Y and Z. It has no blend: the tracking itself is gentle.
    pub const fn lock(axes: [Lock<'a>; 3]) -> Self {
        Self::of(Effect::Lock(axes))
    }

    /// Follows a point in place of the subject.
    pub const fn point_of_interest(point: Path<'a>) -> Self {
        Self::of(Effect::PointOfInterest(point))
    }

    /// Sets a perspective lens's vertical field of view, in radians. The subject keeps its place
    /// on screen.
    pub const fn fov(fov: Curve<'a>) -> Self {
        Self::of(Effect::Fov(fov))
    }

    /// Sets an orthographic lens's height, in world units. The subject keeps its place on screen.
    pub const fn ortho_height(height: Curve<'a>) -> Self {
        Self::of(Effect::OrthoHeight(height))
    }

    /// Swings the camera about its focus, in radians. A positive yaw takes it to the right of the
    /// subject, a positive pitch above it, and a positive roll turns it clockwise.
    pub const fn rotate(yaw: Curve<'a>, pitch: Curve<'a>, roll: Curve<'a>) -> Self {
        Self::of(Effect::Rotate([yaw, pitch, roll]))
    }

    /// Turns the camera about Y with the track that the subject runs on, taking +X to the track's
    /// direction. That is the nearest part of `rail`, or else the subject's own
    /// [tangent](crate::Subject::with_tangent). A runner's axes turn too; blocks do not.
    pub const fn follow_track(rail: Option<RailId>) -> Self {
        Self::of(Effect::FollowTrack(rail))
    }

    /// Shakes the camera.
    pub const fn shake(shake: Shake<'a>) -> Self {
        Self::of(Effect::Shake(shake)).with_blend_in(0.0)
    }

    /// Bullet time: the speed at which the game should run, from 0 to 1000. Its curve, blend and
    /// duration run on the real clock, so a full stop ends.
    #[doc(alias = "bullet_time")]
    pub const fn time_scale(scale: Curve<'a>) -> Self {
        Self::of(Effect::TimeScale(scale)).with_blend_in(0.0)
    }

    /// Asks the game to draw its distortion `patch`, centred on a screen position (0 to 1), `size`
    /// screen heights across.
    pub const fn overlay(patch: u32, [x, y]: [Curve<'a>; 2], size: Curve<'a>, strength: Curve<'a>) -> Self {
        Self::of(Effect::Overlay(patch, [x, y, size, strength]))
    }

    /// Puts the camera on a rail.
    pub const fn rail(rail: RailId) -> Self {
        Self::of(Effect::Rail(rail))
    }

    /// Moves a block by an offset: the path's curves, or how far its rail has led from the rail's
    /// first point. The block returns as the action blends out.
    pub const fn move_block(block: BlockId, path: Path<'a>) -> Self {
        Self::of(Effect::MoveBlock(block, path))
    }

    /// Reports `tag` and `weight`, times the blend, to [`Host::custom`](crate::Host::custom).
    pub const fn custom(tag: u32, weight: Curve<'a>) -> Self {
        Self::of(Effect::Custom(tag, weight))
    }

    /// Makes another camera the live one. The blend is that camera's own.
    pub const fn camera(camera: CameraId) -> Self {
        Self::of(Effect::Camera(WantedCamera::At(camera)))
    }

    /// The same by name, for a [chunk](crate::Chunks), which does not know the order of the scene's cameras. It does
    /// nothing while the scene has no such camera.
    pub const fn camera_named(name: &'a str) -> Self {
        Self::of(Effect::Camera(WantedCamera::Named(name)))
    }

    /// Switches the rooms of this name on. One that holds the subject then outranks any other, and may be
    /// [dormant](crate::Room::with_dormant). The view passes to it as to any room.
    pub const fn room(name: &'a str) -> Self {
        Self::of(Effect::Room(name))
    }

    setters! {
        /// Among actions of one kind the higher wins; on a tie, the one started later.
        with_priority(priority: i32);
        /// The seconds that it takes to come to full weight.
        with_blend_in(blend_in: f32);
        /// The seconds that it takes to fade.
        with_blend_out(blend_out: f32);
        /// Plays for this many seconds, even if its zone is left, and then fades.
        with_duration(duration: f32) => Some(duration);
        /// Starts this many seconds of game time late, and takes no slot until then. It does not start at all once its
        /// cue has been stopped or, unless it has a duration, its zone left.
        with_delay(delay: f32);
    }

    pub(crate) const fn is_delayed(&self) -> bool {
        self.delay > Self::HEAD_START
    }

    /// The seconds that it takes to blend, both in and out.
    #[must_use]
    pub const fn with_blend(self, seconds: f32) -> Self {
        self.with_blend_in(seconds).with_blend_out(seconds)
    }

    const fn revised(self) -> Self {
        self
    }

    /// The seconds to blend in and out.
    pub(crate) const fn blends(&self) -> (f32, f32) {
        match self.effect {
            Effect::Lock(_) | Effect::Camera(_) | Effect::Room(_) => (0.0, 0.0),
            _ => (self.blend_in, self.blend_out),
        }
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_seconds(self.blend_in) && is_seconds(self.blend_out), "blend", SECONDS);
        if let Some(duration) = self.duration {
            require!(is_seconds(duration), "duration", SECONDS);
        }
        require!(is_seconds(self.delay), "delay", SECONDS);
        self.effect.check()
    }

    /// What kind of action it is, for a debugging display: the name of its constructor. `delay` stands for all that have yet to start.
    pub const fn kind(&self) -> &'static str {
        match self.effect {
            Effect::BasePosition(_) => "base_position",
            Effect::Rates(_) => "rate",
            Effect::GuardY(_) => "guard_y",
            Effect::GuardZ(_) => "guard_z",
            Effect::Lock(_) => "lock",
            Effect::PointOfInterest(_) => "point_of_interest",
            Effect::Fov(_) => "fov",
            Effect::OrthoHeight(_) => "ortho_height",
            Effect::Rotate(_) => "rotate",
            Effect::FollowTrack(_) => "follow_track",
            Effect::Shake(_) => "shake",
            Effect::TimeScale(_) => "time_scale",
            Effect::Overlay(..) => "overlay",
            Effect::Rail(_) => "rail",
            Effect::MoveBlock(..) => "move_block",
            Effect::Custom(..) => "custom",
            Effect::Camera(_) => "camera",
            Effect::Room(_) => "room",
            Effect::Wait => "delay",
        }
    }
}
