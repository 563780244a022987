//! The code that comes with a scene or a call, so that a game which has neither does not link it.

use super::camera::Camera;
use super::feature_set::{FeatureSet, Place};
use super::features::Features;
use super::hooks::{self, Hook, SCENE_HOOK, Woken};
use super::pairs::PairBlend;
use super::state::{Blending, Core, Upkeep};
use super::steered::Steered;
use crate::math::Lanes;
use crate::playback::wanted_cameras;
use crate::rigs::mend;
use crate::state::State;

/// A million times the largest coordinate, and its square is still finite.
const ASTRAY: f32 = 1e15;

impl Upkeep {
    pub const ONE_CAMERA: Self = Self {
        check_datum: |level, datum| level.check_datum(datum),
        asked_camera: |_, _, _| None,
        drop_strays: |playback, host| playback.drop_strays(host),
        change_camera: Core::change_camera,
        forget_all_but: Core::forget_all_but,
        prepare: Camera::prepare,
        pass: Core::pass,
        mend,
        review: Core::review,
        busy: hooks::busy,
        shake: |features, shared, live, pose, context| features.shake(shared, live, pose, context),
        notes: Features::notes,
        blending: None,
    };

    pub const SEVERAL_CAMERAS: Self = Self {
        asked_camera: |slots, level, cameras| {
            wanted_cameras(slots, level).filter_map(|camera| camera.among(cameras)).last()
        },
        blending: Some(Blending {
            replace: Steered::replace,
            find_pair: PairBlend::find,
            blend: Core::blend_in,
        }),
        ..Self::ONE_CAMERA
    };
}

impl Core {
    /// To be called when anything but a step may have woken one of the scene's features.
    pub fn wake(&mut self) {
        self.link_upkeep();
        self.linked.0.woken.scene = Some(SCENE_HOOK);
        self.recount_busy();
    }

    /// A loaded state may be in the middle of anything.
    pub fn wake_all(&mut self) {
        self.linked.0.woken = Woken::ALL;
        self.review_features();
    }

    /// To be called before a step whose input has brought this hook.
    pub(super) fn wake_carrying(&mut self, hook: Hook) {
        self.link_upkeep();
        self.linked.0.woken.input = Some(hook);
        self.busy.0 = self.busy.with_if(true, Place::carrying);
    }

    /// To be called when any feature's state may have changed, even that of one that is not in use.
    pub fn review_features(&mut self) {
        self.link_upkeep();
        [self.used.0, self.live.used.0, self.other.used.0] = [FeatureSet::ALL; 3];
        self.recount_busy();
    }

    pub(super) fn link_upkeep(&mut self) {
        self.linked.0.upkeep.get_or_insert(&Upkeep::ONE_CAMERA);
    }

    pub(super) fn recount_busy(&mut self) {
        self.busy.0 = (self.upkeep().busy)(&self.shared);
    }

    /// After a step in which any feature took part.
    fn review(&mut self) {
        // Limits that fight each other can fling a view ever farther. A cut brings it back before its numbers overflow.
        if !(self.seam.last.pose.position.within(ASTRAY) && self.seam.last.focus.within(ASTRAY)) {
            self.cut();
        }
        if !self.busy.is_empty() {
            self.recount_busy();
        }
    }

    fn forget_all_but(&mut self, active: FeatureSet) {
        let gone = core::mem::replace(&mut self.used.0, active).without(active);
        hooks::forget_shared(gone, &mut self.shared, &mut self.seam);
    }
}
