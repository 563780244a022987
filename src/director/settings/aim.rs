//! A camera that stays put and only turns.

use crate::error::Error;
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::level::RailId;
use crate::orbit::OrbitSettings;
use crate::spring::Spring;

/// A camera at a fixed place, or on a rail, that only turns to watch the subject.
///
/// While the point that it looks at is at the camera itself, it keeps its last rotation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimSettings {
    /// An orbit does the springing: its focus is the point looked at, and its offset the place.
    pub(crate) springs: OrbitSettings,
    pub(crate) rail: Option<RailId>,
}

impl AimSettings {
    /// At `position`, in world units.
    pub const fn at(position: [f32; 3]) -> Self {
        Self { springs: OrbitSettings::new().with_offset(position), rail: None }
    }

    /// On a rail, at the rail's pace. The rail's markers and `look` are not used.
    pub const fn on_rail(rail: RailId) -> Self {
        Self { springs: OrbitSettings::new(), rail: Some(rail) }
    }

    /// The lens.
    #[must_use]
    pub const fn with_lens(self, lens: Lens) -> Self {
        Self { springs: self.springs.with_lens(lens), ..self }
    }

    /// The spring with which the point that it looks at follows the subject.
    #[must_use]
    pub const fn with_spring(self, spring: Spring) -> Self {
        Self { springs: self.springs.with_spring(spring), ..self }
    }

    /// How the subject's positions are cleaned up.
    #[must_use]
    pub const fn with_filter(self, filter: SubjectFilter) -> Self {
        Self { springs: self.springs.with_filter(filter), ..self }
    }

    /// Moves on the real clock, and so also while the game is paused or slowed.
    #[must_use]
    pub const fn with_real_time(self, real_time: bool) -> Self {
        Self { springs: self.springs.with_real_time(real_time), ..self }
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    /// Its position stays as it is.
    #[must_use]
    pub const fn scaled(self, units_per_metre: f32) -> Self {
        let scaled = self.springs.scaled(units_per_metre);
        self.with_lens(scaled.lens).with_filter(scaled.filter)
    }

    /// Whether a scene would accept these settings.
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    pub const fn check(&self) -> Result<(), Error> {
        let [x, y, z, _] = self.springs.goals[1].to_array();
        crate::error::require!(crate::limits::is_point([x, y, z]), "position", crate::limits::COORDINATE);
        self.springs.check()
    }
}
