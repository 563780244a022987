//! What held or moved a shot.

/// A set of flags for what held or moved a shot beyond plain tracking. Later versions may add more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reasons(pub(crate) u32);

macro_rules! reasons {
    ($($(#[$doc:meta])* $flag:ident = $bit:literal, $name:literal;)*) => {
        impl Reasons {
            $($(#[$doc])* pub const $flag: Self = Self(1 << $bit);)*

            const NAMES: &'static [(Self, &'static str)] = &[$((Self::$flag, $name)),*];
        }
    };
}

reasons! {
    /// The picture does not follow from the last one, so drop whatever a renderer has kept of that.
    CUT = 0, "cut";
    /// A wall has moved the camera.
    WALL = 1, "wall";
    /// The subject has leapt, with no cut, and the camera glides after it.
    POP = 2, "pop";
    /// The last resort has moved the camera, to keep the subject in view or in its soft zone.
    PUSH = 3, "push";
    /// A block or a one-way axis holds it.
    BLOCK = 4, "block";
    /// An axis is locked.
    LOCK = 5, "lock";
    /// The game has taken the camera over, or has adjusted the pose.
    GAME = 6, "game";
    /// The scene asks outright for a sudden change: a blend of 0, a corner in a curve or an easing, the direct or the
    /// rigid law, or another kind of lens.
    ABRUPT = 7, "abrupt";
    /// A room holds the view, or it is passing to another room.
    BOUNDS = 8, "bounds";
    /// The player is turning, zooming, panning or looking about.
    HAND = 9, "hand";
    /// The view is passing to another camera, or is gliding over a change.
    BLEND = 10, "blend";
    /// An action reframes, zooms or swings it.
    ACTION = 11, "action";
    /// An action has put it on a rail.
    RAIL = 12, "rail";
    /// It is drawn to a target or a point of interest.
    TARGET = 13, "target";
    /// A shake or a kick moves the final pose.
    SHAKE = 14, "shake";
}

impl core::ops::BitOr for Reasons {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Reasons {
    /// Plain tracking.
    pub const NONE: Self = Self(0);
    /// Those that a pause does not repeat.
    pub(crate) const FLEETING: Self = Self(Self::CUT.0 | Self::POP.0 | Self::PUSH.0 | Self::ABRUPT.0);

    /// Whether it has any of `other`.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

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
crate::codec::persist! { crate::derived::Derived<Account> { 0 } }

impl Account {
    pub const NONE: Self = Self { reasons: Reasons::NONE, closeness: 0.0 };
}
