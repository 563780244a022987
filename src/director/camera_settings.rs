//! One of a scene's cameras: a rig and the features around it, spelt out from their lists.

use super::blend::Blend;
use super::feature_set::{FeatureSet, Place};
use crate::derived::Derived;
use crate::error::{Checked, attempt, require, setters};
use crate::features::listed::*;
use crate::features::{Feature, each_feature};
use crate::lens::Lens;
use crate::level::CameraId;
use crate::level::effect::WantedCamera;
use crate::rigs::{RigCode, RigSettings, each_rig};
use crate::settings::{Field, Kind, Outcome, Read, Reader, key, keys, setting};

macro_rules! with_features {
    ($(
        $tag:literal $name:ident: $type:ty,
        $(camera { $(#[doc = $doc:literal])* $method:ident($setting:ty), $kind:ident $(($($q:tt)*))? })?
        $(level $uses:tt)? $(scene $field:tt)? $(input $none:tt)?;
    )*) => {
        keys! {
            /// One of a [`Scene`](crate::Scene)'s cameras: a rig, and whichever features it needs.
            pub struct CameraSettings<'a> {
                pub(crate) name: &'a str = "",
                pub(crate) rig: RigSettings = RigSettings::Orbit(crate::orbit::OrbitSettings::DEFAULT),
                pub(crate) priority: i32 = 0,
                pub(crate) blend: Blend = Blend::new(1.0),
                pub(super) code: Derived<&'static RigCode> = Derived(RigSettings::Orbit(crate::orbit::OrbitSettings::DEFAULT).take_code()),
                pub(super) real_time: bool = false,
                /// Its rig is on the real clock, or its slide to another room is.
                pub(super) films_in_a_pause: bool = false,
                pub(super) features: FeatureSet = FeatureSet::NONE,
            }
            keys {$($(
                $(#[doc = $doc])*
                $method($name: $setting), $kind $(($($q)*))?;
            )?)*}
            revised by list_features;
            checked by check_rig;
        }

        impl<'a> CameraSettings<'a> {
            /// Multiplies every length set so far, in its rig and its features, for a world with `units_per_metre`
            /// units to the metre. Places in the world stay as they are.
            #[must_use]
            pub const fn scaled(mut self, units_per_metre: f32) -> Self {
                self.rig.scale(units_per_metre);
                $($(if let Some($name) = &mut self.$name {
                    setting!(scale $name by units_per_metre, $kind $(($($q)*))?);
                })?)*
                self.revised()
            }

            const fn list_features(mut self) -> Self {
                if let Some(false) = self.inherit {
                    self.inherit = None;
                }
                self.films_in_a_pause = self.real_time || matches!(self.bounds, Some(Bounds { slide: Some(_), .. }));
                self.features = FeatureSet::NONE;
                $($(
                    let setting: &Option<$setting> = &self.$name;
                    self.features = self.features.with_if(setting.is_some(), Place::$name);
                )?)*
                self
            }

            const fn check_rig(&self) -> Checked {
                $(if self.features.has(Place::$name) {
                    attempt!(self.rig.nature().check(<$type>::REFUSES));
                })*
                require!(self.walls.is_none() || self.occlusion.is_none(), "occlusion", "must not be on a camera that has `walls`");
                require!(self.eyes.is_none() || self.framing.is_none(), "framing", "must not be on a camera that has `eyes`");
                if let RigSettings::Map(_) = self.rig {
                    const REFUSAL: &str = "must not be on a map, which goes where the player takes it";
                    require!(self.framing.is_none(), "framing", REFUSAL);
                    require!(self.group.is_none(), "group", REFUSAL);
                    require!(self.foresight.is_none(), "foresight", REFUSAL);
                }
                Ok(())
            }

            pub(super) fn needs_rotation(&self) -> bool {
                self.features.meets(const { FeatureSet::NONE $(.with_if(<$type>::NEEDS_ROTATION, Place::$name))* })
            }
        }
    };
}
each_feature!(with_features);

/// Reads one camera, for the crate that reads scenes.
#[doc(hidden)]
pub trait CameraReader<'a>: Reader {
    /// Makes the camera with this constructor, from this rig's table and the lens.
    fn camera<S: Read<Self>>(
        &mut self,
        new: (&'static str, fn(&'a str, S) -> CameraSettings<'a>),
        with_lens: fn(S, Lens) -> S,
    ) -> Outcome<CameraSettings<'a>, Self>;
}

macro_rules! with_rigs {
    ($($(#[doc = $doc:literal])* $tag:literal $name:ident: $kind:ident($settings:ty),)*) => {
        impl<'a> CameraSettings<'a> {
            $(
                $(#[doc = $doc])*
                pub const fn $name(name: &'a str, settings: $settings) -> Self {
                    Self::of(name, RigSettings::$kind(settings))
                }
            )*

            /// The key of each kind of rig.
            #[doc(hidden)]
            pub const RIG_KEYS: &'static [Field] = RIG_KEYS;

            /// The same, by name alone.
            #[doc(hidden)]
            pub const RIG_NAMES: &'static [&'static str] = &[$(stringify!($name)),*];

            /// The camera for the rig of this name, which is at the reader.
            #[doc(hidden)]
            pub fn read_rig<R: CameraReader<'a>>(rig: &str, reader: &mut R) -> Option<Outcome<Self, R>>
            where
                $($settings: Read<R>,)*
            {
                match rig {
                    $(stringify!($name) => {
                        let new = concat!("CameraSettings::", stringify!($name));
                        Some(reader.camera((new, Self::$name), <$settings>::with_lens))
                    })*
                    _ => None,
                }
            }
        }

        static RIG_KEYS: &[Field] = &[$(key(stringify!($name), Kind::Table(<$settings>::TABLE), concat!($($doc),*))),*];
    };
}
each_rig!(with_rigs);

impl<'a> CameraSettings<'a> {
    const fn of(name: &'a str, mut rig: RigSettings) -> Self {
        Self { name, code: Derived(rig.take_code()), rig, real_time: rig.real_time(), ..Self::DEFAULT }
            .revised()
    }

    pub(super) const fn with_rig_of(self, Self { rig, code, real_time, .. }: Self) -> Self {
        Self { rig, code, real_time, ..self }.revised()
    }

    pub(super) const fn inherits(&self) -> bool {
        self.inherit.is_some()
    }

    setters! {
        /// The camera of the highest priority is live; on a tie, the first. An action or
        /// [`Director::activate_camera`](crate::Director::activate_camera) overrules that.
        with_priority(priority: i32);
        /// How the view passes to this camera. The default is smooth and takes a second.
        with_blend(blend: Blend);
    }

    pub(super) const fn check(&self, rails: usize) -> Checked {
        attempt!(self.rig.check());
        if let RigSettings::Aim(crate::rigs::AimSettings { rail: Some(rail), .. }) = &self.rig {
            require!(rail.index() < rails, "rail", "must be one of the level's rails");
        }
        attempt!(self.validate());
        self.blend.check()
    }
}

impl WantedCamera<'_> {
    pub(super) fn among(self, cameras: &[CameraSettings<'_>]) -> Option<CameraId> {
        match self {
            Self::At(id) => Some(id).filter(|id| id.index() < cameras.len()),
            Self::Named(name) => {
                cameras.iter().position(|camera| camera.name == name).map(|place| CameraId(place as u32))
            }
        }
    }
}
