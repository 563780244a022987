//! What actions do, and the values that they take.

use super::{BlockId, CameraId, RailId, Uses};
use crate::curve::Curve;
use crate::error::{Checked, attempt, require};
use crate::lens::{FOV, MAX_FOV, MIN_FOV};
use crate::limits::{ANGLE, LENGTH, MAX_ANGLE, MAX_LENGTH, MAX_RATE, MIN_RATE, MIN_SIZE, RATE, SHARE, SIZE};
use crate::settings::keys;
use crate::settings::quantities::{FREQUENCY, TREMOR};

pub(crate) const MAX_TIME_SCALE: f32 = 1e3;
pub(crate) const MAX_FREQUENCY: f32 = FREQUENCY.high;
pub(crate) const MAX_TREMOR: f32 = TREMOR.library_range()[1];

/// What a lock does to one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Lock<'a> {
    /// Nothing.
    Free,
    /// Freezes it where its glide would end.
    InPlace,
    /// Sends the focus to this coordinate, in world units.
    At(Curve<'a>),
}

/// A point that may move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Path<'a> {
    /// Its X, Y and Z, in world units.
    Curves([Curve<'a>; 3]),
    /// It rides a rail, at that rail's pace.
    Rail(RailId),
}

impl Path<'_> {
    /// A point that stands still, in world units.
    pub const fn fixed([x, y, z]: [f32; 3]) -> Self {
        Self::Curves([Curve::constant(x), Curve::constant(y), Curve::constant(z)])
    }
}

keys! {
    /// Smooth noise added to the final pose. It is the same at any frame rate and never reaches the
    /// tracking.
    pub struct Shake<'a> {
        pub(crate) radius: Curve<'a> = Curve::constant(0.0),
    }
    keys {
        /// Swings there and back in each second.
        with_frequency(frequency: Curve<'a>) = 15, Curve(FREQUENCY);
        /// The largest turn. Blocks do not limit it.
        with_rotation(rotation: Curve<'a>) = 0, Curve(TREMOR);
        /// Picks another pattern.
        with_seed(seed: u32) = 0, Unsigned;
        /// Lets it show what is past a block or outside the bounds.
        with_past_blocks(past_blocks: bool) = false, Bool;
        /// Keeps its size on screen at any zoom: the radius is as given in a view of this height.
        with_at_height(at_height: f32), Number(SIZE);
    }
}

impl<'a> Shake<'a> {
    /// Moves the camera across its line of sight by at most `radius` world units.
    pub const fn new(radius: Curve<'a>) -> Self {
        Self { radius, ..Self::DEFAULT }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect<'a> {
    BasePosition([Option<Curve<'a>>; 3]),
    Rates([Option<Curve<'a>>; 3]),
    GuardY([Curve<'a>; 2]),
    GuardZ([Curve<'a>; 2]),
    Lock([Lock<'a>; 3]),
    PointOfInterest(Path<'a>),
    Fov(Curve<'a>),
    OrthoHeight(Curve<'a>),
    Rotate([Curve<'a>; 3]),
    FollowTrack(Option<RailId>),
    Shake(Shake<'a>),
    TimeScale(Curve<'a>),
    Overlay(u32, [Curve<'a>; 4]),
    Rail(RailId),
    MoveBlock(BlockId, Path<'a>),
    Custom(u32, Curve<'a>),
    Camera(WantedCamera<'a>),
    Room(&'a str),
    /// It keeps the time for actions that have a delay.
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WantedCamera<'a> {
    At(CameraId),
    Named(&'a str),
}

/// Checks a curve, and that its keys are within a range.
macro_rules! require_curve {
    ($curve:expr, $low:expr, $high:expr, $field:literal, $requirement:expr) => {
        attempt!($curve.check());
        require!($curve.keeps_within($low, $high), $field, $requirement);
    };
}
pub(super) use require_curve;

const fn check_all(mut curves: &[Curve<'_>]) -> Checked {
    while let [curve, rest @ ..] = curves {
        attempt!(curve.check());
        curves = rest;
    }
    Ok(())
}

impl Effect<'_> {
    pub const fn uses(&self) -> Uses {
        match self {
            Self::BasePosition(_) | Self::Rates(_) | Self::GuardY(_) | Self::GuardZ(_) => Uses::RESTAGING,
            Self::Lock(_) => Uses::LOCKS,
            Self::PointOfInterest(_) => Uses::INTEREST,
            Self::Fov(_) | Self::OrthoHeight(_) => Uses::ZOOMS,
            Self::Rotate(_) => Uses::SWINGS,
            Self::FollowTrack(_) => Uses::TRACKS,
            Self::Shake(_) => Uses::SHAKES,
            Self::TimeScale(_) | Self::Overlay(..) | Self::Custom(..) => Uses::SIGNALS,
            Self::Rail(_) => Uses::RIDES,
            Self::MoveBlock(..) => Uses::MOVING_BLOCKS,
            Self::Camera(_) | Self::Wait => Uses::NONE,
            Self::Room(_) => Uses::ROOMS,
        }
    }

    /// If it moves the view with no spring between: the curves by which it does.
    pub fn unsprung_curves(&self) -> Option<&[Curve<'_>]> {
        match self {
            Self::Fov(curve) | Self::OrthoHeight(curve) => Some(core::slice::from_ref(curve)),
            Self::Rotate(curves) => Some(curves),
            Self::FollowTrack(_) | Self::Rail(_) => Some(&[]),
            _ => None,
        }
    }

    /// The rail that it travels along, whose markers it sets off.
    pub const fn ridden_rail(&self) -> Option<RailId> {
        match *self {
            Self::Rail(rail)
            | Self::PointOfInterest(Path::Rail(rail))
            | Self::MoveBlock(_, Path::Rail(rail)) => Some(rail),
            _ => None,
        }
    }

    pub const fn check(&self) -> Checked {
        match self {
            Self::BasePosition([x, y, distance]) => {
                if let Some(x) = x {
                    require_curve!(x, 0.0, 1.0, "screen", SHARE);
                }
                if let Some(y) = y {
                    require_curve!(y, 0.0, 1.0, "screen", SHARE);
                }
                if let Some(distance) = distance {
                    require_curve!(distance, MIN_SIZE, MAX_LENGTH, "distance", SIZE);
                }
            }
            Self::Rates(rates) => {
                let mut rates = rates.as_slice();
                while let [rate, rest @ ..] = rates {
                    if let Some(rate) = rate {
                        require_curve!(rate, MIN_RATE, MAX_RATE, "rate", RATE);
                    }
                    rates = rest;
                }
            }
            Self::GuardY([bottom, top]) => {
                require_curve!(bottom, 0.0, 1.0, "guard_y", SHARE);
                require_curve!(top, 0.0, 1.0, "guard_y", SHARE);
            }
            Self::GuardZ([near, far]) => {
                require_curve!(near, MIN_SIZE, MAX_LENGTH, "guard_z", SIZE);
                require_curve!(far, MIN_SIZE, MAX_LENGTH, "guard_z", SIZE);
            }
            Self::Lock(locks) => {
                let mut locks = locks.as_slice();
                while let [lock, rest @ ..] = locks {
                    if let Lock::At(value) = lock {
                        attempt!(value.check());
                    }
                    locks = rest;
                }
            }
            Self::PointOfInterest(Path::Curves(curves)) | Self::MoveBlock(_, Path::Curves(curves)) => {
                attempt!(check_all(curves));
            }
            Self::Fov(fov) => {
                require_curve!(fov, MIN_FOV, MAX_FOV, "fov", FOV);
            }
            Self::OrthoHeight(height) => {
                require_curve!(height, MIN_SIZE, MAX_LENGTH, "ortho_height", SIZE);
            }
            Self::Rotate([yaw, pitch, roll]) => {
                require_curve!(yaw, -MAX_ANGLE, MAX_ANGLE, "yaw", ANGLE);
                require_curve!(pitch, -MAX_ANGLE, MAX_ANGLE, "pitch", ANGLE);
                require_curve!(roll, -MAX_ANGLE, MAX_ANGLE, "roll", ANGLE);
            }
            Self::Shake(shake) => {
                require_curve!(shake.radius, 0.0, MAX_LENGTH, "radius", LENGTH);
                attempt!(shake.validate());
            }
            Self::TimeScale(scale) => {
                require_curve!(scale, 0.0, MAX_TIME_SCALE, "time_scale", "must be from 0 to 1000");
            }
            Self::Overlay(_, curves) => {
                attempt!(check_all(curves));
                require!(curves[2].keeps_within(0.0, MAX_LENGTH), "size", LENGTH);
            }
            Self::Custom(_, weight) => attempt!(weight.check()),
            Self::PointOfInterest(_)
            | Self::MoveBlock(..)
            | Self::FollowTrack(_)
            | Self::Rail(_)
            | Self::Camera(_)
            | Self::Room(_)
            | Self::Wait => {}
        }
        Ok(())
    }
}
