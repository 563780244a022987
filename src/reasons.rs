//! What held or moved a shot.

/// A set of flags for what held or moved a director's shot beyond plain tracking. Later versions may add more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reasons(pub(crate) u32);

impl Reasons {
    /// Plain tracking.
    pub const NONE: Self = Self(0);
    /// The picture does not follow from the last one, so drop whatever a renderer has kept of that.
    pub const CUT: Self = Self(1);
    /// A wall has moved the camera.
    pub const WALL: Self = Self(2);

    const NAMES: [(Self, &'static str); 2] = [(Self::CUT, "cut"), (Self::WALL, "wall")];

    /// Whether it has all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// A bit for each flag, which never changes its meaning.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The word for each of its flags, such as `cut`.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES.iter().filter(move |(flag, _)| self.contains(*flag)).map(|(_, name)| *name)
    }

    #[inline(always)]
    pub(crate) const fn with_if(self, holds: bool, other: Self) -> Self {
        if holds { Self(self.0 | other.0) } else { self }
    }
}

/// What a shot says of how it came about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Account {
    pub reasons: Reasons,
    pub closeness: f32,
}

crate::codec::persist! { Reasons { 0 } }
crate::codec::persist! { Account { reasons, closeness } }

impl Account {
    pub const NONE: Self = Self { reasons: Reasons::NONE, closeness: 0.0 };
}
