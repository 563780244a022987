//! Which kinds of thing a level has, so that only their code is linked and run.

/// A set of those kinds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Uses(u16);

impl Uses {
    pub const NONE: Self = Self(0);
    /// A runner's base position, rates or guards.
    pub const RESTAGING: Self = Self(1);
    pub const LOCKS: Self = Self(1 << 1);
    pub const INTEREST: Self = Self(1 << 2);
    pub const ZOOMS: Self = Self(1 << 3);
    pub const SWINGS: Self = Self(1 << 4);
    pub const TRACKS: Self = Self(1 << 5);
    pub const SHAKES: Self = Self(1 << 6);
    /// What the game carries out: bullet time, overlays and its own effects.
    pub const SIGNALS: Self = Self(1 << 7);
    pub const RIDES: Self = Self(1 << 8);
    pub const MOVING_BLOCKS: Self = Self(1 << 9);
    pub const LETHAL_BLOCKS: Self = Self(1 << 10);
    /// Actions that switch a room on.
    pub const ROOMS: Self = Self(1 << 11);
    pub const DELAYS: Self = Self(1 << 12);
    pub const ALL: Self = Self(u16::MAX);

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn any_of(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
