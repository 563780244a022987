//! What a camera among walls keeps between steps.

use glam::{Vec2, Vec3};

use super::arm::{Arm, Bend};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::limits::{COORDINATE, MAX_LENGTH, MIN_SIZE};
use crate::math::{Lanes, max, shortened};
use crate::spring::{Residual, Response};
use crate::state::{Edit, State};

/// The angular frequency with which the head is followed, in 1/s.
const HEAD_RATE: f32 = 20.0;

/// What [`Walls`](crate::Walls) keeps between steps. Make a new one for a cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallsState {
    pub(super) head: Head,
    /// From the head to the camera, and the camera's velocity, less any carrier's.
    pub(super) way: Vec3,
    pub(super) velocity: Vec3,
    pub(super) wanted: Wanted,
    /// How much shorter the arm is than the rig wants, and the rest of its bend.
    pub(super) pull: Residual,
    pub(super) turn: Residual<Vec2>,
    pub(super) lift: Residual,
    pub(super) tuck: Residual,
    /// What a wall has moved the camera by, where the arm could not turn fast enough to follow.
    pub(super) slip: Residual<Vec3>,
    /// The yaw and pitch of the picture, which trail the arm's.
    pub(super) look: Residual<Vec2>,
    pub(super) limit: Limit,
    pub(super) leeway: Leeway,
    /// The length at which the arm met something in the last step; 0 if it was clear.
    pub(super) grazed: f32,
    /// The seconds for which the head has been hidden, or the camera jammed.
    pub(super) lost: f32,
    /// From the head to both ends of the last line of sight that had room for the camera all along it. So the way
    /// back to its far end, and from there in, is known to be clear.
    pub(super) last_line: [Vec3; 2],
    /// From the head to a place from which it shows, or zero.
    pub(super) refuge: Vec3,
    pub(super) mode: Mode,
    /// Counts the searches, which take turns.
    pub(super) round: u8,
    /// A wall has held back part of the player's turn.
    pub(super) owes_turn: bool,
    /// A blend is taking it into the head, where nothing is left of any bend.
    pub(super) is_entering: bool,
    pub(super) casts_left: u8,
}

persist! {
    WallsState { head, way, velocity, wanted, pull, turn, lift, tuck, slip, look, limit, leeway, grazed, lost, last_line, refuge, mode,
        round, owes_turn, is_entering, casts_left }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Unstarted,
    /// Nothing is near, and the arm is straight.
    InTheOpen,
    InSight,
    /// Something thin is passing in front.
    Waiting,
    Escaping,
    /// A blend has started behind a wall, and has to come through it.
    Passing,
}

persist! { enum Mode { Unstarted, InTheOpen, InSight, Waiting, Escaping, Passing } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Head {
    pub position: Vec3,
    /// From there to the arm's pivot, which moves more smoothly.
    pub lag: Vec3,
    /// Less any carrier's.
    pub velocity: Vec3,
    /// Above the subject.
    pub height: f32,
}

persist! { Head { position, lag, velocity, height } }

impl Head {
    /// `moved` is the part of its move that was its own. Says whether that was a leap of over `most`.
    #[inline]
    pub fn follow(&mut self, moved: Vec3, most: f32, dt: f32) -> bool {
        let surprise = moved - self.velocity * dt;
        if dt > 1e-5 {
            let actual = self.velocity + shortened(surprise, most) * (1.0 / dt);
            let closing = self.velocity - actual - self.lag * (2.0 * HEAD_RATE);
            let (lag, closing) = Response::critical(HEAD_RATE, dt).settle(self.lag, closing);
            (self.lag, self.velocity) = Vec3::flush(lag, closing + actual + lag * (2.0 * HEAD_RATE));
        }
        surprise.length_squared() > 9.0 * most * most
    }
}

/// The arm that the rig wanted in the last step, and how fast that is turning and growing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wanted {
    pub back: Vec3,
    pub rise: f32,
    pub length: f32,
    pub turning: Vec2,
    pub growth: f32,
    /// The seconds since anyone steered it.
    pub idle: f32,
}

persist! { Wanted { back, rise, length, turning, growth, idle } }

/// A length that the arm has to be down to in so many seconds. There is none while the length is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limit {
    pub length: f32,
    pub due: f32,
}

persist! { Limit { length, due } }

/// What the searches for a better bend have found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Leeway {
    /// The seconds for which to go on ducking, and sliding round; the sign gives the side.
    pub duck: f32,
    pub slide: f32,
    /// How much of its nearest distance a ceiling takes, and the share of the shoulder offset that a wall does.
    pub ceiling: f32,
    pub tuck: f32,
}

persist! { Leeway { duck, slide, ceiling, tuck } }

impl WallsState {
    /// One whose first step puts the camera in front of any wall at once.
    pub const fn new() -> Self {
        Self {
            head: Head { position: Vec3::ZERO, lag: Vec3::ZERO, velocity: Vec3::ZERO, height: 0.0 },
            way: Vec3::ZERO,
            velocity: Vec3::ZERO,
            wanted: Wanted {
                back: Vec3::ZERO,
                rise: 0.0,
                length: 0.0,
                turning: Vec2::ZERO,
                growth: 0.0,
                idle: 0.0,
            },
            pull: Residual::NONE,
            turn: Residual::NONE,
            lift: Residual::NONE,
            tuck: Residual::NONE,
            slip: Residual::NONE,
            look: Residual::NONE,
            limit: Limit { length: 0.0, due: 0.0 },
            leeway: Leeway { duck: 0.0, slide: 0.0, ceiling: 0.0, tuck: 0.0 },
            grazed: 0.0,
            lost: 0.0,
            last_line: [Vec3::ZERO; 2],
            refuge: Vec3::ZERO,
            mode: Mode::Unstarted,
            round: 0,
            owes_turn: false,
            is_entering: false,
            casts_left: 0,
        }
    }

    /// Tells it that `offset`, in world units, was added to every position in the world.
    ///
    /// # Errors
    /// The offset is not finite, or takes the subject beyond 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let offset = offset.into();
        require!(Input: (self.head.position + offset).within(MAX_LENGTH), "offset", COORDINATE);
        self.translate(offset);
        Ok(())
    }

    #[inline]
    pub(super) fn bend(&self, arm: &Arm) -> Bend {
        let length = max(arm.length - self.pull.offset, MIN_SIZE);
        Bend { length, turn: self.turn.offset, lift: self.lift.offset, tuck: self.tuck.offset }
    }

    #[inline]
    pub(super) fn is_straight(&self) -> bool {
        self.pull.is_none()
            && self.turn.is_none()
            && self.lift.is_none()
            && self.tuck.is_none()
            && self.slip.is_none()
    }
}

impl Default for WallsState {
    fn default() -> Self {
        Self::new()
    }
}

impl State for WallsState {
    const REST: Self = Self::new();

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.head.position += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
