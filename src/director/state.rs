//! What a director keeps, apart from its level's playback.

use glam::{Vec2, Vec3};

use super::blend::Blend;
use super::blend_state::BlendState;
use super::camera::{Camera, MaybeCamera};
use super::camera_settings::CameraSettings;
use super::choice::Chooser;
use super::feature_set::FeatureSet;
use super::features::{Features, Passage};
use super::hooks::{CameraFeatures, LinkedFeatures, SharedFeatures, Woken};
use super::pairs::PairBlend;
use super::steered::Steered;
use crate::axis::AxisState;
use crate::codec::{Codec, Persist, persist};
use crate::derived::Derived;
use crate::error::Checked;
use crate::features::{Approach, Notes};
use crate::level::{CameraId, Datum, Level, Uses};
use crate::math::{clamp, max, rarely, same};
use crate::pipeline::{Context, Seam, View};
use crate::playback::{ActiveAction, Host, LevelNow, Playback};
use crate::pose::Pose;
use crate::reasons::Account;
use crate::rigs::Mend;
use crate::rigs::RigState;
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
    pub chooser: Chooser,
    /// The scene's features that are not idle.
    pub busy: Derived<FeatureSet>,
    /// The features that may have left something in the shared state.
    pub used: Derived<FeatureSet>,
    pub linked: Derived<Linked>,
}

state_of_parts! {
    Core { 1 live, 2 other, 3 activated, 4 blend, 5 seam, 6 comfort, 7 last, 8 shared, 9 steered, 10 busy, 11 used, 12 linked, 13 chooser }
}

impl Core {
    #[inline(always)]
    pub(super) fn upkeep(&self) -> &'static Upkeep {
        self.linked.upkeep.unwrap_or(&Upkeep::NONE)
    }
}

/// The code that this director's scenes and calls have brought with them. A scene that it has left may
/// still need winding down.
#[derive(Clone, Copy)]
pub(crate) struct Linked {
    pub(super) upkeep: Option<&'static Upkeep>,
    pub(super) woken: Woken,
}

impl Persist for Derived<Linked> {
    fn visit(&mut self, _: &mut Codec<'_>) {}
}

impl State for Derived<Linked> {
    const REST: Self = Self(Linked { upkeep: None, woken: Woken::NONE });

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

type ChangeCamera = fn(&mut Core, (&[CameraSettings<'_>], &[PairBlend]), CameraId, &CameraSettings<'_>);

/// What a step seldom has to do, and a lone runner never.
pub(super) struct Upkeep {
    pub check_datum: fn(&Level<'_>, &Datum) -> Checked,
    pub asked_camera: fn(&[ActiveAction], &Level<'_>, &[CameraSettings<'_>]) -> Option<CameraId>,
    pub drop_strays: fn(&mut Playback<'_>, &mut dyn Host),
    pub change_camera: ChangeCamera,
    pub forget_all_but: fn(&mut Core, FeatureSet),
    pub prepare: fn(&mut Camera, &CameraSettings<'_>, &Features<'_>, &Context<'_>),
    pub pass: fn(&mut Core, &mut View, &Features<'_>, &mut dyn Host, &Context<'_>) -> Passage,
    pub mend: Mend,
    pub review: fn(&mut Core),
    pub busy: fn(&SharedFeatures) -> FeatureSet,
    pub shake:
        fn(&Features<'_>, &mut SharedFeatures, (&RigState, &CameraFeatures, &View), &mut Pose, &Context<'_>),
    pub notes: fn(&LinkedFeatures, &LevelNow<'_>, Uses) -> Notes,
    /// What only a scene of several cameras needs.
    pub blending: Option<Blending>,
}

#[derive(Clone, Copy)]
pub(super) struct Blending {
    pub replace: fn(&mut Camera, &mut Steered, &[CameraSettings<'_>], CameraId),
    pub find_pair: fn(&[PairBlend], Option<CameraId>, CameraId) -> Option<Blend>,
    pub blend: fn(&mut Core, &mut View, &Features<'_>, &Context<'_>) -> Option<Approach>,
}

impl Upkeep {
    const NONE: Self = Self {
        check_datum: |_, _| Ok(()),
        asked_camera: |_, _, _| None,
        drop_strays: |_, _| {},
        change_camera: |core, _, id, settings| core.live.reset_for(id, settings),
        forget_all_but: |_, _| {},
        prepare: |_, _, _, _| {},
        pass: |_, _, _, _, _| Passage::default(),
        mend: |_, _, _, _, _| {},
        review: |_| {},
        busy: |_| FeatureSet::NONE,
        shake: |_, _, _, _, _| {},
        notes: |_, _, _| Notes::NONE,
        blending: None,
    };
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
    const REST: Self = Self { goal: 0.0, residual: Residual::NONE, left: 0.0 };

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// What the last step's shot had besides the seam's view, kept for a pause to repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastShot {
    pub pose: Pose,
    pub steady: Pose,
    pub pixel_remainder: Vec2,
    pub states: Option<[AxisState; 3]>,
    /// There has been a step since the last cut.
    pub started: bool,
    /// A pause drops some of its reasons, and still leaves the director equal to what it was.
    pub account: Derived<Account>,
}

persist! { LastShot { pose, steady, pixel_remainder, states = [AxisState::Stay; 3], started, account } }

impl State for LastShot {
    const REST: Self = Self {
        pose: Pose::BLANK,
        steady: Pose::BLANK,
        pixel_remainder: Vec2::ZERO,
        states: Some([AxisState::Stay; 3]),
        started: false,
        account: Derived(Account::NONE),
    };

    fn cut(&mut self) {
        self.started = false;
    }

    fn translate(&mut self, offset: Vec3) {
        self.steady.position += offset;
        self.pose.position += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
