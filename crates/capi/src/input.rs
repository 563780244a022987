//! What the game gives a director in each step.

use gentlecam::{Convention, Frame, Subject};

use crate::pointer::{Growable, span};
use crate::status::{Fault, Outcome, Status, variant};
use crate::values::{Bool, Vec2, Vec3};

/// What the subject is doing. Only changes count.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion(pub u32);

impl Motion {
    /// Standing, walking or running.
    pub const GROUND: Motion = Motion(0);
    /// Holding on to a wall.
    pub const WALL: Motion = Motion(1);
    /// Sliding along a line.
    pub const ZIPLINE: Motion = Motion(2);
    /// On a rope or a ring; give its anchor too.
    pub const HANG: Motion = Motion(3);
    /// Flying or falling.
    pub const AIR: Motion = Motion(4);
    /// Jumping from the ground, in the air, or off an enemy. The camera holds its height.
    pub const JUMP: Motion = Motion(5);
    /// Jumping off a wall. The camera follows.
    pub const WALL_JUMP: Motion = Motion(6);
}

/// Bits that say which of an input's optional fields are given.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Has(pub u32);

impl Has {
    /// `velocity`.
    pub const VELOCITY: Has = Has(1);
    /// `anchor`.
    pub const ANCHOR: Has = Has(2);
    /// `facing`.
    pub const FACING: Has = Has(4);
    /// `tangent`.
    pub const TANGENT: Has = Has(8);
    /// `real_dt`.
    pub const REAL_DT: Has = Has(16);
    /// `up`.
    pub const UP: Has = Has(32);
    /// `carrier_velocity` and `carrier_spin`.
    pub const CARRIER: Has = Has(64);
    /// `goal_velocity`.
    pub const GOAL_VELOCITY: Has = Has(128);
    /// `cursor` and `is_grabbing`.
    pub const CURSOR: Has = Has(256);
}

const KNOWN_BITS: u32 = 511;

/// One of the things that a camera with a group keeps in view.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Member {
    /// In world units.
    pub position: Vec3,
    /// The radius of the ball around it that stays in view, in world units.
    pub radius: f32,
    /// From 1, where it is kept in view, to 0, where it is left out.
    pub weight: f32,
}

/// Something that a camera may follow, look at or lock on to.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NumberedTarget {
    /// What the scene calls it, from 1 up.
    pub number: u32,
    /// In world units. If it is not finite, the target counts as missing.
    pub position: Vec3,
}

/// One step: the subject as it is at the end, the time, and what the player did. Beyond `size`,
/// `position` and `dt`, any field may stay zero.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// `sizeof(GentlecamInput)`.
    pub size: u32,
    /// The `GENTLECAM_HAS_` bits of the optional fields that are given.
    pub has: Has,
    /// What a camera with a group keeps in view. List the subject too.
    pub members: *const Member,
    /// At most `GENTLECAM_INPUT_MAX_MEMBERS`.
    pub member_count: u32,
    /// `sizeof(GentlecamMember)`, which later versions may raise. 0 stands for today's.
    pub member_size: u32,
    /// What the subject is doing, by which a camera tells a hop from a climb.
    pub motion: Motion,
    /// Where the subject is, in world units.
    pub position: Vec3,
    /// Optional: in units per second of game time. Otherwise it is estimated, about 50 ms late.
    pub velocity: Vec3,
    /// Optional: where the rope's end would rest, for `GENTLECAM_MOTION_HANG`.
    pub anchor: Vec3,
    /// Optional: the way that the subject faces, of any length, for look-ahead and recentring.
    pub facing: Vec3,
    /// Optional: the direction of the track, of any length, for an action that follows it.
    pub tangent: Vec3,
    /// Seconds of game time, from 0, which is a pause, to 1e6.
    pub dt: f32,
    /// Optional: seconds on the wall clock, when the game is slowed or paused.
    pub real_dt: f32,
    /// The screen's width over its height, or 0 for the lens's own.
    pub aspect: f32,
    /// How far the pointer was dragged during the step, in pixels, right and up. That holds
    /// under `GENTLECAM_CONVENTION_Y_DOWN_2D` too, so negate a window's Y.
    pub drag: Vec2,
    /// The stick's tilt, right and up, each from -1 to 1, with its dead zone removed unless the camera
    /// has a `stick` table.
    pub stick: Vec2,
    /// How far to zoom in during the step, in notches of a wheel.
    pub zoom: f32,
    /// For a camera with foresight: where the subject will be after `future_spacing`, after twice
    /// that, and so on. End it before the next cut.
    pub future: *const Vec3,
    /// At most `GENTLECAM_INPUT_MAX_FUTURE`. It may differ in each step.
    pub future_count: u32,
    /// In seconds of game time, from 0.0001 to 10.
    pub future_spacing: f32,
    /// The targets that there are in this step.
    pub targets: *const NumberedTarget,
    /// At most `GENTLECAM_INPUT_MAX_TARGETS`.
    pub target_count: u32,
    /// Optional: the subject's own up, of any length. One of no length keeps the last.
    pub up: Vec3,
    /// Optional: the velocity of what the subject rides, at the subject's place, in game time.
    pub carrier_velocity: Vec3,
    /// With that: its angular velocity in radians a second, as the engine's own physics gives it.
    pub carrier_spin: Vec3,
    /// Optional: how fast the game is turning an orbit's goals for its azimuth, elevation and roll,
    /// in radians a second. A steady turn then has no lag.
    pub goal_velocity: Vec3,
    /// How far the player looks about, right and up, each from -1 to 1, for a camera with a `look_reach`.
    pub look: Vec2,
    /// For a map: the stick or the keys that pan it, right and up, each from -1 to 1.
    pub pan: Vec2,
    /// Optional, for a map: where the pointer is on screen, from 0 to 1 from the bottom left.
    pub cursor: Vec2,
    /// With that: whether it grabs the ground.
    pub is_grabbing: Bool,
    /// For a map: the distance between two fingers, over that in the step before; or 0.
    pub pinch: f32,
    /// 0.
    pub reserved: u32,
}

impl Input {
    /// The most members in one step.
    pub const MAX_MEMBERS: u32 = 64;
    /// The most future positions in one step.
    pub const MAX_FUTURE: u32 = 128;
    /// The most targets in one step.
    pub const MAX_TARGETS: u32 = 64;
}

impl Growable for Input {
    const EARLIER_SIZES: &'static [usize] = &[core::mem::offset_of!(Self, future)];
}

impl Input {
    /// Whether it holds no more than [`plain_subject`](Self::plain_subject) and the frame.
    #[inline(always)]
    pub(crate) fn is_plain(&self) -> bool {
        let hand = [
            self.drag.x,
            self.drag.y,
            self.stick.x,
            self.stick.y,
            self.zoom,
            self.look.x,
            self.look.y,
            self.pan.x,
            self.pan.y,
            self.pinch,
        ]
        .map(f32::to_bits);
        let other_bits = self.has.0 & !(Has::VELOCITY.0 | Has::REAL_DT.0);
        hand.iter().fold(
            other_bits | self.member_count | self.future_count | self.target_count | self.reserved,
            |any, bits| any | bits,
        ) == 0
    }

    #[inline(always)]
    fn gives(&self, field: Has) -> bool {
        self.has.0 & field.0 != 0
    }

    #[inline(always)]
    pub(crate) fn frame(&self) -> Frame {
        let frame =
            Frame::new(self.dt).with_real_dt(if self.gives(Has::REAL_DT) { self.real_dt } else { self.dt });
        if self.aspect == 0.0 { frame } else { frame.with_aspect(self.aspect) }
    }

    /// The position, the motion and the velocity.
    #[inline(always)]
    pub(crate) fn plain_subject(&self, convention: &Convention) -> Outcome<Subject> {
        use gentlecam::Motion::{Air, Ground, Hang, Jump, Wall, WallJump, Zipline};

        let motion = variant(&[Ground, Wall, Zipline, Hang, Air, Jump, WallJump], self.motion.0, "motion")?;
        let mut subject = Subject::at(convention.import_vector(self.position)).with_motion(motion);
        if self.gives(Has::VELOCITY) {
            subject = subject.with_velocity(convention.import_vector(self.velocity));
        }
        Ok(subject)
    }

    // A version that grows `Member` has to grow `Input` too. The input's own size then says what a
    // `member_size` of 0 stands for, also in a program that was only recompiled.
    pub(crate) unsafe fn members<'a>(&self) -> Outcome<&'a [Member]> {
        if self.member_count > Self::MAX_MEMBERS {
            return Err(Fault::new(Status::CAPACITY, "members", "must number at most 64"));
        }
        if self.member_count > 0 && ![0, size_of::<Member>()].contains(&(self.member_size as usize)) {
            let requirement = "must be 0 or a member's `sizeof`, from a header no newer than the library";
            return Err(Fault::new(Status::STRUCT_SIZE, "member_size", requirement));
        }
        span(self.members, self.member_count as usize, "members")
    }

    pub(crate) unsafe fn future<'a>(&self) -> Outcome<&'a [Vec3]> {
        if self.future_count > Self::MAX_FUTURE {
            return Err(Fault::new(Status::CAPACITY, "future", "must hold at most 128 positions"));
        }
        span(self.future, self.future_count as usize, "future")
    }

    pub(crate) unsafe fn targets<'a>(&self) -> Outcome<&'a [NumberedTarget]> {
        if self.target_count > Self::MAX_TARGETS {
            return Err(Fault::new(Status::CAPACITY, "targets", "must number at most 64"));
        }
        span(self.targets, self.target_count as usize, "targets")
    }

    /// All but the members, the future, the targets and the frame.
    #[inline(always)]
    pub(crate) fn import(&self, convention: &Convention) -> Outcome<gentlecam::Input<'static>> {
        if self.has.0 & !KNOWN_BITS != 0 {
            return Err(Fault::new(Status::INPUT, "has", "must hold only the bits in gentlecam.h"));
        }
        if self.reserved != 0 {
            return Err(Fault::new(Status::INPUT, "reserved", "must be 0"));
        }
        let mut subject = self.plain_subject(convention)?;
        if self.gives(Has::ANCHOR) {
            subject = subject.with_anchor(convention.import_vector(self.anchor));
        }
        if self.gives(Has::FACING) {
            subject = subject.with_facing(convention.import_vector(self.facing));
        }
        if self.gives(Has::TANGENT) {
            subject = subject.with_tangent(convention.import_vector(self.tangent));
        }
        let mut input = gentlecam::Input::new(subject)
            .with_drag(self.drag)
            .with_stick(self.stick)
            .with_zoom(self.zoom)
            .with_look(self.look)
            .with_pan(self.pan);
        if self.gives(Has::CURSOR) {
            input = input.with_cursor(self.cursor, self.is_grabbing != 0);
        }
        if self.pinch != 0.0 {
            input = input.with_pinch(self.pinch);
        }
        if self.gives(Has::UP) {
            input = input.with_up(convention.import_vector(self.up));
        }
        if self.gives(Has::CARRIER) {
            input = input.with_carrier(
                convention.import_vector(self.carrier_velocity),
                convention.import_spin(self.carrier_spin),
            );
        }
        if self.gives(Has::GOAL_VELOCITY) {
            input = input.with_goal_velocity(self.goal_velocity);
        }
        Ok(input)
    }
}

impl Member {
    pub(crate) fn import(&self, convention: &Convention) -> gentlecam::Member {
        let member = gentlecam::Member::at(convention.import_vector(self.position));
        member.with_radius(self.radius).with_weight(self.weight)
    }
}
