//! The units and ranges of settings.

#![allow(missing_docs, reason = "a quantity's unit and range say all that there is to say")]

use core::f32::consts::PI;

use crate::limits::{self, MAX_ANGLE};
use crate::math::between;

/// The unit and the range of a number, as a scene file gives it.
#[derive(Debug, PartialEq)]
pub struct Quantity {
    /// Such as `degrees`; empty for a plain number.
    pub unit: &'static str,
    /// The least finite value.
    pub low: f32,
    /// The greatest finite value.
    pub high: f32,
    /// Those two in words: `0.1 to 179`.
    pub range: &'static str,
    /// What the library says of a value outside its range.
    pub requirement: &'static str,
    /// The ends of a span may be infinite.
    pub may_be_unbounded: bool,
}

impl Quantity {
    /// Whether the library takes it in radians.
    pub const fn is_angle(&self) -> bool {
        matches!(self.unit.as_bytes(), [b'd', b'e', b'g', b'r', b'e', b'e', b's', ..])
    }

    /// Whether it grows with the world's units to the metre.
    pub const fn is_length(&self) -> bool {
        matches!(self.unit.as_bytes(), [b'w', b'o', b'r', b'l', b'd', ..])
    }

    pub(crate) const fn in_library_units(&self, number: f32) -> f32 {
        if self.is_angle() { number.to_radians() } else { number }
    }

    /// The range in the library's units. There an angle may be as large as the arithmetic allows,
    /// and a half turn has room for rounding.
    pub(crate) const fn library_range(&self) -> [f32; 2] {
        match (self.is_angle(), self.high) {
            (true, 1e6) => [-MAX_ANGLE, MAX_ANGLE],
            (true, 180.0) => [self.in_library_units(self.low), 1.001 * PI],
            _ => [self.in_library_units(self.low), self.in_library_units(self.high)],
        }
    }

    /// Words the requirement. It names no unit of length, since that is the game's own.
    pub(crate) const fn worded(mut self, plain: &'static str) -> Self {
        self.requirement = match (self.is_angle(), self.low) {
            (true, -1e6) => limits::ANGLE,
            (false, -1e9) => limits::COORDINATE,
            _ if self.is_length() => plain,
            _ => self.requirement,
        };
        self
    }
}

pub(crate) const fn are_within(mut numbers: &[f32], [low, high]: [f32; 2]) -> bool {
    while let [number, rest @ ..] = numbers {
        if !between(*number, low, high) {
            return false;
        }
        numbers = rest;
    }
    true
}

/// Names the quantities that several settings share.
macro_rules! quantities {
    ($($name:ident($($spec:tt)*);)*) => {
        $(pub const $name: Quantity = describe!(value $($spec)*);)*

        /// The `value` or the `doc` of a named quantity, or of one that is written out: `0 to 100 "seconds"`.
        macro_rules! quantity {
            $(
                (value $name) => { $crate::settings::quantities::$name };
                (doc $name) => { $crate::settings::quantities::describe!(doc $($spec)*) };
            )*
            ($part:ident $from:literal to $to:literal) => { $crate::settings::quantities::describe!($part $from to $to) };
            ($part:ident $from:literal to $to:literal $of:tt) => {
                $crate::settings::quantities::describe!($part $from to $to $of)
            };
        }
        pub(crate) use quantity;
    };
}

macro_rules! describe {
    (value $low:literal to $high:literal $($unit:literal)?) => {
        $crate::settings::quantities::Quantity {
            unit: concat!($($unit)?),
            low: $low as f32,
            high: $high as f32,
            range: concat!(stringify!($low), " to ", stringify!($high)),
            requirement: concat!("must be from ", stringify!($low), " to ", stringify!($high) $(, " ", $unit)?),
            may_be_unbounded: false,
        }
        .worded(concat!("must be from ", stringify!($low), " to ", stringify!($high)))
    };
    (doc $low:literal to $high:literal "degrees") => { "In radians; a scene file and the default here give degrees." };
    (doc $low:literal to $high:literal "degrees/s") => { $crate::settings::quantities::describe!(doc 0 to 0 "degrees") };
    (doc $low:literal to $high:literal "degrees/pixel") => { $crate::settings::quantities::describe!(doc 0 to 0 "degrees") };
    (doc $low:literal to $high:literal "world units") => { "In world units." };
    (doc $low:literal to $high:literal $($unit:literal)?) => {
        concat!("From ", stringify!($low), " to ", stringify!($high) $(, " ", $unit)?, ".")
    };
}
pub(crate) use describe;

quantities! {
    COORDINATE(-1e9 to 1e9 "world units");
    ANY_COORDINATE(-1e9 to 1e9);
    LENGTH(0 to 1e9 "world units");
    SIZE(1e-6 to 1e9 "world units");
    SPEED(0 to 1e9 "world units/s");
    SECONDS(0 to 1e6 "seconds");
    RATE(0.001 to 10000 "per second");
    SHARE(0 to 1);
    SCREEN(0 to 1 "screens");
    EDGE(0 to 0.45 "screens");
    OFF_SCREEN(-1e9 to 1e9 "screens");
    PATCH_SIZE(0 to 1e9 "screen heights");
    MULTIPLE(1e-6 to 1e9);
    SCALE(0.0001 to 1e6);
    ANGLE(-1e6 to 1e6 "degrees");
    TREMOR(0 to 180 "degrees");
    FOV(0.1 to 179 "degrees");
    FREQUENCY(0 to 1000 "hertz");
    TIME_SCALE(0 to 1000);
}

pub const EXTENT: Quantity = Quantity { may_be_unbounded: true, ..COORDINATE };
