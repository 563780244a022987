//! The cameras and the level, checked as a whole.

use glam::Vec3;

use super::camera_settings::CameraSettings;
use super::choice::CameraChoice;
use super::feature_set::FeatureSet;
use super::hooks::{LinkedFeatures, SceneFeatures, hooks};
use super::pairs::PairBlend;
use super::state::{Core, Upkeep};
use crate::derived::Derived;
use crate::error::{Checked, error};
use crate::features::impacts::Impacts;
use crate::frame::Frame;
use crate::level::{
    BlockId, CameraId, Chunk, CueId, Datum, Fault, Item, Level, RailId, Room, RoomId, SceneError, ZoneId,
    blame,
};
use crate::limits::{SHARE, is_share};
use crate::math::max;
use crate::pipeline::{StepInput, View};
use crate::playback::{Host, LinkedLevel};
use crate::rigs::RigSettings;
use crate::runner::RunnerSettings;

type Choose = fn(&mut Core, &Scene<'_>, &StepInput<'_>, &Vec3, &Frame, &mut dyn Host);

/// The cameras and the level that a [`Director`](crate::Director) works from. It can be a `static`.
///
/// The builder methods never fail. A fault is reported by [`check`](Self::check), which names the
/// item, and by every step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene<'a> {
    pub(crate) cameras: &'a [CameraSettings<'a>],
    pub(crate) level: LinkedLevel<'a>,
    pub(super) features: LinkedFeatures,
    pub(super) blends: &'a [PairBlend],
    pub(super) choice: Option<CameraChoice<'a>>,
    pub(super) choose: Derived<Option<Choose>>,
    pub(crate) comfort_scale: f32,
    /// The camera of the highest priority.
    pub(crate) validity: Result<CameraId, Fault<'a>>,
    pub(super) upkeep: Derived<Option<&'static Upkeep>>,
}

impl<'a> Scene<'a> {
    /// From 1 to 65,535 cameras, and an empty level.
    pub const fn new(cameras: &'a [CameraSettings<'a>]) -> Self {
        Self {
            cameras,
            level: LinkedLevel::of(Level::new()),
            features: LinkedFeatures {
                settings: SceneFeatures::DEFAULT,
                hooks: Derived(hooks(FeatureSet::NONE)),
                fly: Derived(None),
            },
            blends: &[],
            choice: None,
            choose: Derived(None),
            comfort_scale: 1.0,
            validity: Ok(CameraId(0)),
            upkeep: Derived(None),
        }
        .revised()
    }

    /// Its level.
    #[must_use]
    pub const fn with_level(mut self, level: Level<'a>) -> Self {
        self.level = LinkedLevel::of(level);
        self.revised()
    }

    /// Up to 1,024 blends, each for a pair of its cameras.
    #[must_use]
    pub const fn with_blends(mut self, blends: &'a [PairBlend]) -> Self {
        self.blends = blends;
        self.revised()
    }

    /// How the camera answers trauma and kicks.
    #[must_use]
    pub const fn with_impacts(mut self, impacts: Impacts) -> Self {
        self.features.settings.impacts = impacts;
        self.revised()
    }

    /// For players who get motion sick: the share, from 1 (the default) down to 0, that is left of
    /// every shake, kick, roll and change of field of view. A change fades in. It is cheap enough to
    /// call in every frame.
    #[must_use]
    pub const fn with_comfort_scale(mut self, comfort_scale: f32) -> Self {
        self.comfort_scale = comfort_scale;
        if self.validity.is_ok() && is_share(comfort_scale) { self } else { self.revised() }
    }

    /// Whether a step would accept it.
    ///
    /// # Errors
    /// Names the first item and field at fault.
    #[inline]
    pub const fn check(&self) -> Result<(), SceneError> {
        match self.validity {
            Ok(_) => Ok(()),
            Err(fault) => Err(fault.report()),
        }
    }

    /// The most seconds of the subject's [future](crate::Input::with_future) that any of its cameras looks at.
    pub fn foresight(&self) -> f32 {
        self.cameras
            .iter()
            .filter_map(|camera| camera.foresight)
            .fold(0.0, |most, own| max(most, own.seconds))
    }

    /// The first camera of this name.
    pub fn camera(&self, name: &str) -> Option<CameraId> {
        place(self.cameras, |camera| camera.name == name).map(CameraId)
    }

    /// The first zone of this name.
    pub fn zone(&self, name: &str) -> Option<ZoneId> {
        place(self.level.zones, |zone| zone.name == name).map(ZoneId)
    }

    /// The first block of this name.
    pub fn block(&self, name: &str) -> Option<BlockId> {
        place(self.level.blocks, |block| block.name == name).map(BlockId)
    }

    /// The first rail of this name.
    pub fn rail(&self, name: &str) -> Option<RailId> {
        place(self.level.rails, |rail| rail.name == name).map(RailId)
    }

    /// The first room of this name, among the level's and then each camera's own.
    pub fn room(&self, name: &str) -> Option<RoomId> {
        let named = |rooms: &[Room<'_>]| place(rooms, |room| room.name == name && !name.is_empty());
        let own = |(id, camera): (u32, &CameraSettings<'_>)| {
            Some(RoomId::of_camera(CameraId(id), named(camera.bounds.as_ref()?.rooms)? as u16))
        };
        named(self.level.rooms).map(RoomId).or_else(|| (0..u32::MAX).zip(self.cameras).find_map(own))
    }

    /// The first cue of this name.
    pub fn cue(&self, name: &str) -> Option<CueId> {
        place(self.level.cues, |cue| cue.name == name).map(CueId)
    }

    /// An item's name, if the scene has that item.
    pub fn name(&self, item: Item) -> Option<&'a str> {
        match item {
            Item::Camera(id) => self.cameras.get(id.index()).map(|camera| camera.name),
            Item::Room(id) if id.own().is_some() => {
                let (camera, place) = id.own()?;
                Some(self.cameras.get(camera.index())?.bounds.as_ref()?.rooms.get(place)?.name)
            }
            _ => self.level.name(item),
        }
    }

    /// A scene that has no level's coordinates to keep has no use for a datum.
    #[inline(always)]
    pub(super) fn check_datum(&self, datum: &Datum) -> Checked {
        self.upkeep.map_or(Ok(()), |upkeep| (upkeep.check_datum)(&self.level, datum))
    }

    pub(super) const fn revised(mut self) -> Self {
        self.validity = self.validate();
        let (mut used, mut cameras) = (FeatureSet::playing(self.level.tables().uses()), self.cameras);
        let (mut flies, mut pairs) = (false, self.blends);
        while let [camera, rest @ ..] = cameras {
            (used, flies, cameras) = (used.and(camera.features), flies || camera.blend.flight, rest);
        }
        while let [pair, rest @ ..] = pairs {
            (flies, pairs) = (flies || pair.blend.flight, rest);
        }
        self.features.fly = Derived(if flies { Some(View::fly) } else { None });
        self.features.hooks = Derived(hooks(used));
        self.upkeep = Derived(match self.cameras {
            // A change to or from any other rig involves a scene that brings the code for it.
            [CameraSettings { rig: RigSettings::Runner(RunnerSettings { overhead: None, .. }), .. }]
                if used.is_empty() && self.level.tables().is_empty() =>
            {
                None
            }
            [_] => Some(&Upkeep::ONE_CAMERA),
            _ => Some(&Upkeep::SEVERAL_CAMERAS),
        });
        self
    }

    const fn validate(&self) -> Result<CameraId, Fault<'a>> {
        if self.cameras.is_empty() || self.cameras.len() > u16::MAX as usize {
            return Err(Fault::general(error!(Setting, "cameras", "must number from 1 to 65535")));
        }
        let (mut cameras, mut id, mut first, mut highest) = (self.cameras, 0, 0, i64::MIN);
        while let [camera, rest @ ..] = cameras {
            blame!(camera.check(self.level.tables().rails.len()), Item::Camera(CameraId(id)), camera.name);
            if camera.priority as i64 > highest {
                (first, highest) = (id, camera.priority as i64);
            }
            (cameras, id) = (rest, id + 1);
        }
        // The level is gone through again only to name the action that wants a missing camera.
        let level = match self.level.tables().validity {
            Ok(needed) if needed.cameras > id => self.level.tables().validate(id),
            known => known,
        };
        if let Err(error) = level {
            return Err(error);
        }
        if let Err(error) = self.features.settings.check() {
            return Err(Fault::general(error));
        }
        if let Err(error) = PairBlend::check(self.blends, self.cameras.len()) {
            return Err(Fault::general(error));
        }
        let chosen = if let Some(choice) = &self.choice { choice.check(self.cameras.len()) } else { Ok(()) };
        if let Err(error) = chosen {
            return Err(Fault::general(error));
        }
        if !is_share(self.comfort_scale) {
            return Err(Fault::general(error!(Setting, "comfort_scale", SHARE)));
        }
        Ok(CameraId(first))
    }
}

impl Chunk for Scene<'_> {
    fn level(&self) -> &Level<'_> {
        &self.level
    }
}

fn place<T>(items: &[T], is_wanted: impl FnMut(&T) -> bool) -> Option<u32> {
    items.iter().position(is_wanted).map(|index| index as u32)
}
