//! The settings of a blend between cameras.

use crate::codec::persist;
use crate::error::{Checked, require, setters};
use crate::limits::{SECONDS, is_seconds};
use crate::math::{smootherstep, smoothstep};
use crate::settings::choices;

/// How a blend's weight rises with time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Easing {
    /// Sets off and arrives at rest.
    #[default]
    Smooth,
    /// Sets off and arrives with no acceleration either.
    Smoother,
    /// At one speed throughout.
    Linear,
    /// Sets off at rest and arrives at speed.
    In,
    /// Sets off at speed and arrives at rest.
    Out,
}

persist! { enum Easing { Smooth, Smoother, Linear, In, Out } }
choices! { Easing { Smooth = "smooth", Smoother = "smoother", Linear = "linear", In = "in", Out = "out" } }

impl Easing {
    pub(super) fn weight(self, t: f32) -> f32 {
        match self {
            Self::Smooth => smoothstep(t),
            Self::Smoother => smootherstep(t),
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
        }
    }

    pub(super) fn slope(self, t: f32) -> f32 {
        let hump = t * (1.0 - t);
        match self {
            Self::Smooth => 6.0 * hump,
            Self::Smoother => 30.0 * hump * hump,
            Self::Linear => 1.0,
            Self::In => 2.0 * t,
            Self::Out => 2.0 - 2.0 * t,
        }
    }

    /// The nearest easing that sets off at rest.
    pub(super) fn with_gentle_start(self) -> Self {
        if matches!(self, Self::Linear | Self::Out) { Self::Smooth } else { self }
    }
}

/// How the view passes to a camera when it becomes the live one.
///
/// Both cameras go on tracking during the blend, and the view swings round the subject with a level
/// horizon. If it is redirected midway, position and velocity stay continuous: to a third camera, an
/// easing that would set off at speed becomes [`Easing::Smooth`], and the way back takes less time the
/// shorter it is.
/// Between two kinds of lens the kind changes at once, showing the same height at the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    pub(crate) seconds: f32,
    pub(crate) easing: Easing,
    pub(crate) flight: bool,
}

persist! { Blend { seconds, easing, flight } }

impl Blend {
    /// A smooth blend that takes `seconds`; 0 switches at once.
    pub const fn new(seconds: f32) -> Self {
        Self { seconds, easing: Easing::Smooth, flight: false }
    }

    setters! {
        /// How its weight rises.
        with_easing(easing: Easing);
        /// Makes it a [`Flight`](crate::Flight), which zooms out, pans and zooms in. With [`Easing::Linear`] its speed on
        /// screen is even.
        with_flight(flight: bool);
    }

    const fn revised(self) -> Self {
        self
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_seconds(self.seconds), "blend", SECONDS);
        Ok(())
    }
}
