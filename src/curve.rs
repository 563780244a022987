//! Values that change over time.

use crate::digest::{Fingerprint, digests};
use crate::error::{Error, require};
use crate::limits::{COORDINATE, SECONDS, is_coordinate, is_seconds};
use crate::math::{between, clamp, max, min};

/// A value at a time, and the slope with which a [`Curve`] passes through it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    time: f32,
    value: f32,
    /// `None` aims straight at the neighbouring key.
    slope: Option<f32>,
}

impl Key {
    /// A corner at `time` seconds. Two of these are joined by a straight line.
    pub const fn linear(time: f32, value: f32) -> Self {
        Self { time, value, slope: None }
    }

    /// A point at `time` seconds where the curve comes to rest and sets off again.
    pub const fn eased(time: f32, value: f32) -> Self {
        Self::hermite(time, value, 0.0)
    }

    /// A point at `time` seconds that the curve passes with `slope`, in its unit per second.
    pub const fn hermite(time: f32, value: f32, slope: f32) -> Self {
        Self { time, value, slope: Some(slope) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape<'a> {
    Constant(f32),
    Keys(&'a [Key]),
}

/// A number that may change with the seconds since its action started. It holds its end values.
///
/// ```
/// use gentlecam::{Curve, Key};
///
/// const FADE: Curve = Curve::new(&[Key::linear(0.0, 0.3), Key::linear(0.5, 0.0)]);
/// assert_eq!(FADE.sample(0.25), 0.15);
/// assert_eq!(FADE.sample(9.0), 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve<'a>(Shape<'a>);

digests! {
    Key: |key| (key.time, key.value, key.slope);
    Curve<'_>: |curve| match curve.0 {
        Shape::Constant(value) => Fingerprint::of(&value).0,
        Shape::Keys(keys) => Fingerprint::of(keys).0,
    };
}

impl<'a> Curve<'a> {
    /// Through one or more keys, in rising order of time.
    pub const fn new(keys: &'a [Key]) -> Self {
        Self(Shape::Keys(keys))
    }

    /// Always `value`.
    pub const fn constant(value: f32) -> Self {
        Self(Shape::Constant(value))
    }

    /// Whether a level would accept it.
    ///
    /// # Errors
    /// It has no keys, they are out of order, or a number is not finite or is out of range.
    pub const fn check(&self) -> Result<(), Error> {
        let mut keys = match self.0 {
            Shape::Constant(value) => {
                require!(is_coordinate(value), "value", COORDINATE);
                return Ok(());
            }
            Shape::Keys(keys) => keys,
        };
        require!(!keys.is_empty(), "curve", "must have at least one key");
        let mut previous = -1.0;
        while let [key, rest @ ..] = keys {
            require!(is_seconds(key.time), "key time", SECONDS);
            require!(key.time > previous, "key time", "must be later than that of the key before");
            require!(is_coordinate(key.value), "key value", COORDINATE);
            if let Some(slope) = key.slope {
                require!(is_coordinate(slope), "key slope", COORDINATE);
            }
            (previous, keys) = (key.time, rest);
        }
        Ok(())
    }

    /// Its value at `seconds`. An empty curve gives 0.
    pub fn sample(&self, seconds: f32) -> f32 {
        let keys = match self.0 {
            Shape::Constant(value) => return value,
            Shape::Keys(keys) => keys,
        };
        match from_key_before(keys, seconds) {
            [from, to, ..] if seconds > from.time => Piece::between(from, to).at(seconds),
            [only, ..] => only.value,
            [] => 0.0,
        }
    }

    /// A Hermite key can overshoot the range that the keys themselves keep to.
    pub(crate) fn sample_within(&self, seconds: f32, low: f32, high: f32) -> f32 {
        clamp(self.sample(seconds), low, high)
    }

    /// The exact integral over `dt` seconds from `start`, so that a phase or a distance is the
    /// same at any frame rate.
    pub(crate) fn area(&self, start: f32, dt: f32) -> f32 {
        let keys = match self.0 {
            Shape::Constant(value) => return value * dt,
            Shape::Keys(keys) => from_key_before(keys, start),
        };
        let (mut area, mut covered, mut previous) = (0.0, 0.0, None);
        for key in keys {
            let until = min(max(key.time - start, 0.0), dt);
            let mean = match previous {
                Some(from) => Piece::between(from, key).mean(start + covered, until - covered),
                None => key.value,
            };
            area += mean * (until - covered);
            (covered, previous) = (until, Some(key));
            if covered >= dt {
                break;
            }
        }
        area + previous.map_or(0.0, |last| last.value) * (dt - covered)
    }

    /// Whether its slope steps after `start`, and no later than `end`.
    pub(crate) fn has_corner(&self, start: f32, end: f32) -> bool {
        let Shape::Keys(keys) = self.0 else { return false };
        let (mut rest, mut before) = (from_key_before(keys, start), None);
        while let [key, later @ ..] = rest {
            if key.time > end {
                break;
            }
            let slope_towards = |other: Option<&Key>| {
                other.map_or(0.0, |other| {
                    key.slope.unwrap_or((other.value - key.value) / (other.time - key.time))
                })
            };
            if key.time > start && slope_towards(before) != slope_towards(later.first()) {
                return true;
            }
            (rest, before) = (later, Some(key));
        }
        false
    }

    /// Whether every key's value is in a range.
    pub(crate) const fn keeps_within(&self, low: f32, high: f32) -> bool {
        let mut keys = match self.0 {
            Shape::Constant(value) => return between(value, low, high),
            Shape::Keys(keys) => keys,
        };
        while let [key, rest @ ..] = keys {
            if !between(key.value, low, high) {
                return false;
            }
            keys = rest;
        }
        true
    }
}

/// The keys from the last one at or before `seconds`, or all of them.
fn from_key_before(keys: &[Key], seconds: f32) -> &[Key] {
    let passed = keys.partition_point(|key| key.time <= seconds);
    keys.get(passed.saturating_sub(1)..).unwrap_or(keys)
}

/// The cubic between two keys.
struct Piece {
    start: f32,
    span: f32,
    value: f32,
    rise: f32,
    /// How far each end's slope departs from the straight line's.
    bends: [f32; 2],
}

impl Piece {
    fn between(from: &Key, to: &Key) -> Self {
        let (span, rise) = (to.time - from.time, to.value - from.value);
        let bend = |key: &Key| key.slope.map_or(0.0, |slope| slope * span - rise);
        Self { start: from.time, span, value: from.value, rise, bends: [bend(from), bend(to)] }
    }

    fn at(&self, seconds: f32) -> f32 {
        let t = clamp((seconds - self.start) / self.span, 0.0, 1.0);
        let left = 1.0 - t;
        self.value + t * (self.rise + left * (left * self.bends[0] - t * self.bends[1]))
    }

    /// Two Gauss points are exact for a cubic.
    fn mean(&self, from: f32, length: f32) -> f32 {
        0.5 * (self.at(from + 0.211_324_87 * length) + self.at(from + 0.788_675_1 * length))
    }
}
