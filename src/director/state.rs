//! What a director keeps, apart from its level's playback.

use glam::{Vec2, Vec3};

use super::blend::BlendState;
use super::camera::{Camera, MaybeCamera};
use super::feature_set::FeatureSet;
use super::hooks::{self, SharedFeatures};
use crate::axis::AxisState;
use crate::codec::{Codec, Persist, persist};
use crate::derived::Derived;
use crate::math::{clamp, same};
use crate::pipeline::{Residual, View};
use crate::pose::Pose;
use crate::shot::Shot;
use crate::state::{Edit, State, state_of_parts};

/// Its size is fixed, so that its code exists once however many slots a director has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Core {
    pub live: Camera,
    /// The camera that was live before.
    pub other: Camera,
    pub activated: MaybeCamera,
    pub blend: BlendState,
    /// What is left of the jump that an edit of the scene would have caused.
    pub residual: Residual,
    pub comfort: Comfort,
    pub last: LastShot,
    pub shared: SharedFeatures,
    /// Every feature that is not idle, and perhaps some that are.
    pub busy: Derived<FeatureSet>,
}

state_of_parts! {
    Core { 1 live, 2 other, 3 activated, 4 blend, 5 residual, 6 comfort, 7 last, 8 shared, 9 busy }
}

impl Core {
    /// To be called when anything but a step has changed a feature's state.
    pub fn recount_busy(&mut self) {
        self.busy.0 = hooks::busy(&self.live.features, &self.shared);
        if self.blend.is_leaving_camera() {
            self.busy.0 = self.busy.and(hooks::busy(&self.other.features, &self.shared));
        }
    }
}

impl Persist for Derived<FeatureSet> {
    fn visit(&mut self, _: &mut Codec<'_>) {}
}

impl State for Derived<FeatureSet> {
    const REST: Self = Self(FeatureSet::NONE);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// The share of shakes, rolls and zooms that is in force. It follows the scene's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Comfort(pub f32);

persist! { Comfort { 0 } }

impl Comfort {
    /// How fast a change is taken up, in 1/s.
    const RATE: f32 = 2.0;

    /// `real_dt` is `None` on a cut.
    #[inline(always)]
    pub fn follow(&mut self, wanted: f32, real_dt: impl FnOnce() -> Option<f32>) -> f32 {
        if !same(wanted, self.0) {
            let (change, most) = (wanted - self.0, real_dt().map_or(1.0, |dt| Self::RATE * dt));
            self.0 = if change.abs() <= most { wanted } else { self.0 + clamp(change, -most, most) };
        }
        self.0
    }
}

impl State for Comfort {
    const REST: Self = Self(1.0);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// The last step's result, kept for a pause to repeat and for a blend to start from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastShot {
    /// As the blend left it.
    pub view: View,
    pub steady: Pose,
    pub pose: Pose,
    pub pixel_remainder: Vec2,
    pub states: Option<[AxisState; 3]>,
    /// There has been a step since the last cut.
    pub started: bool,
}

persist! { LastShot { view, steady, pose, pixel_remainder, states = [AxisState::Stay; 3], started } }

impl LastShot {
    #[inline(always)]
    pub fn shot(&self) -> Shot {
        let Self { view, steady, pose, pixel_remainder, states, .. } = *self;
        Shot { steady, pixel_remainder, ..Shot::plain(view.focus, pose, view.lens, states) }
    }
}

impl State for LastShot {
    const REST: Self = Self {
        view: View::BLANK,
        steady: Pose::IDENTITY,
        pose: Pose::IDENTITY,
        pixel_remainder: Vec2::ZERO,
        states: None,
        started: false,
    };

    fn cut(&mut self) {
        self.started = false;
    }

    fn translate(&mut self, offset: Vec3) {
        self.view.translate(offset);
        self.steady.position += offset;
        self.pose.position += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
