//! The six ways in which a view can move.

use glam::Vec3;

/// A direction in which a runner's camera moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along −X.
    Left,
    /// Along +X.
    Right,
    /// Along −Y.
    Down,
    /// Along +Y.
    Up,
    /// Along −Z, into the scene.
    In,
    /// Along +Z, away from the scene.
    Out,
}

impl Direction {
    pub(crate) const fn axis(self) -> usize {
        self as usize / 2
    }

    pub(crate) const fn is_positive(self) -> bool {
        self as usize % 2 == 1
    }

    pub(crate) const fn sign(self) -> f32 {
        if self.is_positive() { 1.0 } else { -1.0 }
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// A vector's component along it.
    pub(crate) const fn of(self, vector: Vec3) -> f32 {
        self.sign() * vector.to_array()[self.axis()]
    }
}

/// Some of the six directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// The word for each direction in a scene file, in the order of their declaration.
    #[doc(hidden)]
    pub const WORDS: &'static [&'static str] = &["left", "right", "down", "up", "in", "out"];

    /// Those in a list.
    pub const fn of(mut list: &[Direction]) -> Self {
        let mut bits = 0;
        while let [direction, rest @ ..] = list {
            (bits, list) = (bits | direction.bit(), rest);
        }
        Self(bits)
    }

    /// A bit for each axis along which `motion` is against the one direction that is listed for it.
    pub(crate) fn opposed_by(self, motion: Vec3) -> u8 {
        let opposes = |axis: u8, motion: f32| match self.0 >> (2 * axis) & 0b11 {
            0b01 => u8::from(motion > 0.0) << axis,
            0b10 => u8::from(motion < 0.0) << axis,
            _ => 0,
        };
        opposes(0, motion.x) | opposes(1, motion.y) | opposes(2, motion.z)
    }
}
