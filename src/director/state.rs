//! What a director keeps, apart from its level's playback.

use glam::Vec3;

use super::blend_state::BlendState;
use super::camera::{Camera, MaybeCamera};
use super::feature_set::FeatureSet;
use super::hooks::{self, SharedFeatures};
use super::steered::Steered;
use crate::axis::AxisState;
use crate::codec::{Codec, Persist, persist};
use crate::derived::Derived;
use crate::lens::Lens;
use crate::math::{clamp, max, rarely, same};
use crate::pipeline::Seam;
use crate::pose::Pose;
use crate::shot::Shot;
use crate::spring::Residual;
use crate::state::{Edit, State, state_of_parts};

/// Its size is fixed, so that its code exists once however many slots a director has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Core {
    pub live: Camera,
    /// The camera that was live before.
    pub other: Camera,
    pub activated: MaybeCamera,
    pub blend: BlendState,
    pub seam: Seam,
    pub comfort: Comfort,
    pub last: LastShot,
    pub shared: SharedFeatures,
    pub steered: Steered,
    /// The scene's features that are not idle.
    pub busy: Derived<FeatureSet>,
    /// The features that may have left something in the shared state.
    pub used: Derived<FeatureSet>,
}

state_of_parts! {
    Core { 1 live, 2 other, 3 activated, 4 blend, 5 seam, 6 comfort, 7 last, 8 shared, 9 steered, 10 busy, 11 used }
}

impl Core {
    /// To be called when any feature's state may have changed, even that of one that is not in use.
    pub fn review_features(&mut self) {
        [self.used.0, self.live.used.0, self.other.used.0] = [FeatureSet::ALL; 3];
        self.recount_busy();
    }

    /// To be called when anything but a step has woken one of the scene's features.
    pub fn recount_busy(&mut self) {
        self.busy.0 = hooks::busy(&self.shared);
    }
}

/// The share of shakes, rolls and zooms that is in force. It follows the scene's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comfort {
    pub goal: f32,
    residual: Residual,
    /// The seconds until it is there.
    left: f32,
}

persist! { Comfort { goal, residual, left } }

impl Comfort {
    /// The seconds that the whole range takes, and the fewest that a change does.
    const SECONDS: [f32; 2] = [0.5, 0.1];

    /// `real_dt` is `None` on a cut.
    #[inline(always)]
    pub fn follow(&mut self, wanted: f32, real_dt: impl FnOnce() -> Option<f32>) -> f32 {
        if rarely(!(same(wanted, self.goal) && same(self.left, 0.0))) {
            self.fade(wanted, real_dt().unwrap_or(1.0))
        } else {
            wanted
        }
    }

    #[inline(never)]
    fn fade(&mut self, wanted: f32, dt: f32) -> f32 {
        if wanted != self.goal {
            self.residual.offset += self.goal - wanted;
            self.left = max(Self::SECONDS[0] * self.residual.offset.abs(), Self::SECONDS[1]);
        }
        self.residual.finish(self.left, dt);
        (self.goal, self.left) = (wanted, max(self.left - dt, 0.0));
        clamp(wanted + self.residual.offset, 0.0, 1.0)
    }
}

impl State for Comfort {
    const REST: Self = Self { goal: 1.0, residual: Residual::NONE, left: 0.0 };

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// The last step's result, before any annotation, kept for a pause to repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastShot {
    pub shot: Shot,
    /// There has been a step since the last cut.
    pub started: bool,
}

impl Persist for LastShot {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let Shot { pose, steady, focus, lens, states, pixel_remainder, time_scale: _, overlay: _ } =
            &mut self.shot;
        for part in [pose as &mut dyn Persist, steady, focus, lens, pixel_remainder, &mut self.started] {
            part.visit(codec);
        }
        codec.option(states, [AxisState::Stay; 3]);
    }
}

impl State for LastShot {
    const REST: Self =
        Self { shot: Shot::plain(Vec3::ZERO, Pose::IDENTITY, Lens::DEFAULT, None), started: false };

    fn cut(&mut self) {
        self.started = false;
    }

    fn translate(&mut self, offset: Vec3) {
        self.shot.focus += offset;
        self.shot.steady.position += offset;
        self.shot.pose.position += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
