//! Passing from one camera to another.

use glam::Vec3;

use crate::codec::persist;
use crate::error::{Checked, require, setters};
use crate::fixed::Fixed;
use crate::limits::{SECONDS, is_seconds};
use crate::math::{Decay, max, rarely, smootherstep, smoothstep};
use crate::pipeline::{View, ViewDelta};
use crate::settings::choices;
use crate::state::{Edit, State};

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
    fn weight(self, t: f32) -> f32 {
        match self {
            Self::Smooth => smoothstep(t),
            Self::Smoother => smootherstep(t),
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
        }
    }

    /// The nearest easing that sets off at rest.
    fn with_gentle_start(self) -> Self {
        if matches!(self, Self::Linear | Self::Out) { Self::Smooth } else { self }
    }
}

/// How the view passes to a camera when it becomes the live one.
///
/// Both cameras go on tracking during the blend, and the view swings round the subject with a level
/// horizon. If it is redirected midway, position and velocity
/// stay continuous, and so an easing that would set off at speed becomes [`Easing::Smooth`].
/// Between two kinds of lens the kind changes at once, showing the same height at the focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    pub(crate) seconds: f32,
    pub(crate) easing: Easing,
}

persist! { Blend { seconds, easing } }

impl Blend {
    /// A smooth blend that takes `seconds`; 0 switches at once.
    pub const fn new(seconds: f32) -> Self {
        Self { seconds, easing: Easing::Smooth }
    }

    setters! {
        /// How its weight rises.
        with_easing(easing: Easing);
    }

    const fn revised(self) -> Self {
        self
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_seconds(self.seconds), "blend", SECONDS);
        Ok(())
    }
}

/// What a blend leads away from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Nothing,
    Camera,
    /// The view as it was when a blend was redirected, coasting to rest.
    Coasting,
}

persist! { enum Origin { Nothing, Camera, Coasting } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BlendState {
    pub origin: Origin,
    pub blend: Blend,
    pub elapsed: Fixed,
    pub turn: Vec3,
    /// The view that is coasting, and its velocity.
    pub coasting: View,
    pub coasting_velocity: ViewDelta,
    /// That of the blended view.
    pub velocity: ViewDelta,
}

persist! { BlendState { origin, blend, elapsed, turn, coasting, coasting_velocity, velocity } }

impl State for BlendState {
    const REST: Self = Self {
        origin: Origin::Nothing,
        blend: Blend::new(0.0),
        elapsed: Fixed::ZERO,
        turn: Vec3::ZERO,
        coasting: View::BLANK,
        coasting_velocity: ViewDelta::NONE,
        velocity: ViewDelta::NONE,
    };

    fn cut(&mut self) {
        self.origin = Origin::Nothing;
    }

    fn translate(&mut self, offset: Vec3) {
        self.coasting.translate(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl BlendState {
    #[inline(always)]
    pub fn is_leaving_camera(&self) -> bool {
        self.origin == Origin::Camera
    }

    /// `from_camera` says that the camera being left can go on filming.
    pub fn begin(&mut self, mut blend: Blend, from_camera: bool, last: &View) {
        if self.origin == Origin::Nothing && from_camera {
            (self.origin, self.velocity) = (Origin::Camera, ViewDelta::NONE);
        } else {
            self.coasting_velocity =
                if self.origin == Origin::Nothing { ViewDelta::NONE } else { self.velocity };
            (self.origin, self.coasting) = (Origin::Coasting, *last);
            blend.easing = blend.easing.with_gentle_start();
        }
        (self.blend, self.elapsed, self.turn) = (blend, Fixed::ZERO, Vec3::ZERO);
    }

    /// Replaces `last` with the blended view, and says whether a blend has just finished. `dt` is
    /// `None` on a cut.
    #[inline(always)]
    pub fn step(&mut self, outgoing: Option<&View>, live: &View, dt: Option<f32>, last: &mut View) -> bool {
        if rarely(dt == Some(0.0)) {
            return false;
        }
        if rarely(self.origin != Origin::Nothing) {
            return self.advance(outgoing, live, dt.unwrap_or(0.0), last);
        }
        *last = *live;
        false
    }

    #[inline(never)]
    fn advance(&mut self, outgoing: Option<&View>, live: &View, dt: f32, last: &mut View) -> bool {
        self.elapsed.add(dt);
        let elapsed = self.elapsed.value();
        if elapsed >= self.blend.seconds {
            (self.origin, *last) = (Origin::Nothing, *live);
            return true;
        }
        if self.origin == Origin::Coasting {
            let decay = Decay::over(2.0 * dt / max(self.blend.seconds, 1e-6));
            self.coasting.apply(&self.coasting_velocity.times(dt * decay.mean));
            self.coasting_velocity = self.coasting_velocity.times(decay.left);
        }
        let weight = self.blend.easing.weight(elapsed / self.blend.seconds);
        let view = outgoing.unwrap_or(&self.coasting).blended(live, weight, &mut self.turn);
        self.velocity = last.delta_to(&view).times(1.0 / dt);
        *last = view;
        false
    }
}
