//! The ranges within which no step can overflow, each with the words that state it.

pub(crate) use crate::math::MAX_ANGLE;
use crate::math::between;

pub(crate) const MAX_LENGTH: f32 = 1e9;
pub(crate) const MAX_SECONDS: f32 = 1e6;

pub(crate) const COORDINATE: &str = "must be finite and within 1e9 of 0";
pub(crate) const fn is_coordinate(value: f32) -> bool {
    value.abs() <= MAX_LENGTH
}

pub(crate) const fn is_point([x, y, z]: [f32; 3]) -> bool {
    is_coordinate(x) && is_coordinate(y) && is_coordinate(z)
}

pub(crate) const LENGTH: &str = "must be from 0 to 1e9";
pub(crate) const fn is_length(value: f32) -> bool {
    between(value, 0.0, MAX_LENGTH)
}

pub(crate) const MIN_SIZE: f32 = 1e-6;
pub(crate) const SIZE: &str = "must be from 1e-6 to 1e9";
pub(crate) const fn is_size(value: f32) -> bool {
    between(value, MIN_SIZE, MAX_LENGTH)
}

pub(crate) const SECONDS: &str = "must be from 0 to 1e6 seconds";
pub(crate) const fn is_seconds(value: f32) -> bool {
    between(value, 0.0, MAX_SECONDS)
}

pub(crate) const ANGLE: &str = "must be finite and within 1e5 radians of 0";
pub(crate) const fn is_angle(value: f32) -> bool {
    value.abs() <= MAX_ANGLE
}

pub(crate) const SHARE: &str = "must be from 0 to 1";
pub(crate) const fn is_share(value: f32) -> bool {
    between(value, 0.0, 1.0)
}

pub(crate) const MIN_RATE: f32 = 1e-3;
pub(crate) const MAX_RATE: f32 = 1e4;
pub(crate) const RATE: &str = "must be from 0.001 to 10000 per second";
pub(crate) const fn is_rate(value: f32) -> bool {
    between(value, MIN_RATE, MAX_RATE)
}
