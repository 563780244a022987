//! How the picture turns as the camera passes over a pole.

use core::f32::consts::{FRAC_PI_2, PI};

use crate::codec::persist;
use crate::math::{smootherstep, sqrt, wrap};
use crate::settings::choices;

/// What an orbit does about the half turn that keeps the horizon upright beyond a pole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PoleMode {
    /// Rolls through it, fastest at the pole itself.
    #[default]
    Roll,
    /// Rolls through it with a continuous angular acceleration too.
    Smooth,
    /// Leaves it out: the camera goes over upside down, and a top-down view is not rolled.
    Tumble,
}

persist! { enum PoleMode { Roll, Smooth, Tumble } }
choices! { PoleMode { Roll = "roll", Smooth = "smooth", Tumble = "tumble" } }

impl PoleMode {
    /// Whether an elevation is short of the band around a pole, and so needs no roll.
    #[inline]
    pub(super) fn is_clear(threshold: f32, elevation: f32) -> bool {
        elevation.abs() <= FRAC_PI_2 - FRAC_PI_2 * threshold
    }

    /// The roll to add at an elevation.
    #[cold]
    pub(crate) fn roll(self, threshold: f32, elevation: f32) -> f32 {
        let band = FRAC_PI_2 * threshold;
        let past = wrap(elevation).abs() - FRAC_PI_2;
        match self {
            Self::Tumble => 0.0,
            _ if past <= -band || Self::is_clear(threshold, elevation) => 0.0,
            _ if past >= band => PI,
            Self::Smooth => PI * smootherstep(0.5 + 0.5 * past / band),
            Self::Roll => {
                let nearness = 1.0 - past.abs() / band;
                let eased = FRAC_PI_2 * nearness * nearness * sqrt(nearness);
                if past < 0.0 { eased } else { PI - eased }
            }
        }
    }
}
