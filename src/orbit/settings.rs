//! An orbit's settings, and its pose as a pure function of them.

use core::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use glam::{Vec3, Vec3A, Vec4};

use super::PoleMode;
use crate::error::{Checked, Error, attempt};
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::math::{max, quat, sin_cos_each, wrap};
use crate::pose::Pose;
use crate::settings::{Field, Kind, key, rig_settings};
use crate::spring::Spring;
use crate::subject::Subject;

/// One of an orbit's sprung values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Channel {
    /// The angle around the focus, in radians, from +X towards +Z.
    Azimuth,
    /// The angle above the focus, in radians. It may pass the poles.
    Elevation,
    /// The turn about the line of sight, in radians, clockwise as seen from behind the camera.
    Roll,
    /// The distance from the focus, in world units.
    Distance,
    /// The offset along the world's X, in world units.
    OffsetX,
    /// The offset along the world's Y, in world units.
    OffsetY,
    /// The offset along the world's Z, in world units.
    OffsetZ,
    /// The vertical field of view in radians, or an orthographic lens's height in world units.
    Lens,
}

impl Channel {
    pub(crate) const ALL: [Self; 8] = [
        Self::Azimuth,
        Self::Elevation,
        Self::Roll,
        Self::Distance,
        Self::OffsetX,
        Self::OffsetY,
        Self::OffsetZ,
        Self::Lens,
    ];

    #[inline]
    pub(crate) const fn is_angle(self) -> bool {
        matches!(self, Self::Azimuth | Self::Elevation | Self::Roll)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

rig_settings! {
    /// Where an [`Orbit`](crate::Orbit) rests and how it moves.
    ///
    /// The builder methods never fail. A value out of range is reported by [`check`](Self::check) and
    /// by every step.
    pub struct OrbitSettings as "Orbit" {
        pub(crate) channel_springs: [Option<Spring>; 8] = [None; 8],
        /// The goals in the order of the channels, with the angles wrapped.
        pub(crate) goals: [Vec4; 2] = [Vec4::ZERO; 2],
        /// The focus's own spring, or else the shared one.
        pub(crate) focus_weights: Spring = Spring::DEFAULT,
        pub(crate) has_own_springs: bool = false,
        validity: Checked = Ok(()),
    }
    keys {
        /// The angle around the focus, from +X towards +Z.
        with_azimuth(azimuth: f32) = 0, Number(ANGLE);
        /// The angle above the focus. It may pass the poles.
        with_elevation(elevation: f32) = 20, Number(ANGLE);
        /// The turn about the line of sight, clockwise as seen from behind the camera.
        with_roll(roll: f32) = 0, Number(ANGLE);
        /// The distance from the focus.
        with_distance(distance: f32) = 5, Number(LENGTH);
        /// Moves the camera and the point that it looks at, in the world's axes.
        with_offset(offset: [f32; 3]) = [0, 0, 0], Numbers(COORDINATE);
        /// How the picture turns over a pole.
        with_pole(pole: PoleMode) = Roll, Choice;
        /// Where that turn starts: 0 is the pole, where the picture then flips, and 1 the horizon.
        #[doc(alias = "interpThres")]
        with_pole_threshold(pole_threshold: f32) = 0.2, Number(SHARE);
        /// The spring of the focus and of every channel that has none of its own.
        with_spring(spring: Spring) = {}, Table;
        /// The focus's own spring.
        with_focus_spring(focus_spring: Spring), Table;
    }
    last &CHANNEL_SPRINGS;
    revised by revise;
    checked by check_channel_springs;
}

static CHANNEL_SPRINGS: [Field; 8] = [
    key("azimuth_spring", Kind::Table(Spring::TABLE), "The azimuth's own spring"),
    key("elevation_spring", Kind::Table(Spring::TABLE), "The elevation's own spring"),
    key("roll_spring", Kind::Table(Spring::TABLE), "The roll's own spring"),
    key("distance_spring", Kind::Table(Spring::TABLE), "The distance's own spring"),
    key("offset_x_spring", Kind::Table(Spring::TABLE), "The offset's own spring along X"),
    key("offset_y_spring", Kind::Table(Spring::TABLE), "The offset's own spring along Y"),
    key("offset_z_spring", Kind::Table(Spring::TABLE), "The offset's own spring along Z"),
    key("lens_spring", Kind::Table(Spring::TABLE), "The lens's own spring"),
];

impl OrbitSettings {
    /// Five metres from the subject along +X and 20° above it.
    pub const fn new() -> Self {
        Self::DEFAULT
    }

    /// One channel's own spring.
    #[must_use]
    pub const fn with_channel_spring(mut self, channel: Channel, spring: Spring) -> Self {
        self.channel_springs[channel as usize] = Some(spring);
        self.revised()
    }

    /// The spring of the focus and of every channel that has none of its own.
    #[doc(hidden)]
    pub const fn spring(&self) -> Spring {
        self.spring
    }

    /// Whether a step would accept these settings.
    ///
    /// # Errors
    /// Names the first setting that is out of range.
    #[inline]
    pub const fn check(&self) -> Result<(), Error> {
        self.validity
    }

    /// The pose in which an orbit with these settings rests around `focus`, in world units.
    ///
    /// # Errors
    /// A setting or the focus is out of range.
    pub fn pose(&self, focus: impl Into<Vec3>) -> Result<Pose, Error> {
        let focus = focus.into();
        self.check()?;
        Subject::at(focus).check()?;
        let mut polar = self.goals[0];
        polar.z += self.pole.roll(self.pole_threshold, polar.y);
        Ok(pose_around(Vec3A::from(focus) + Vec3A::from(self.offset), polar, false))
    }

    const fn revise(mut self) -> Self {
        let [x, y, z] = self.offset;
        self.goals = [
            Vec4::new(wrap(self.azimuth), wrap(self.elevation), wrap(self.roll), self.distance),
            Vec4::new(x, y, z, self.lens.size),
        ];
        self.focus_weights = if let Some(own) = self.focus_spring { own } else { self.spring };
        self.has_own_springs = self.focus_spring.is_some()
            || !matches!(self.channel_springs, [None, None, None, None, None, None, None, None]);
        self.validity = self.validate();
        self
    }

    const fn check_channel_springs(&self) -> Checked {
        let mut springs = self.channel_springs.as_slice();
        while let [first, rest @ ..] = springs {
            if let Some(spring) = first {
                attempt!(spring.check());
            }
            springs = rest;
        }
        Ok(())
    }
}

impl Default for OrbitSettings {
    fn default() -> Self {
        Self::new()
    }
}

/// `polar` holds the azimuth, elevation, whole roll and distance. Half angles need no cross
/// product, and so no case for the poles.
#[inline(always)]
pub(super) fn pose_around(centre: Vec3A, polar: Vec4, negated: bool) -> Pose {
    // Starting half a turn back spares most azimuths the sine's range reduction.
    let behind = polar.x < -FRAC_PI_2;
    let start = if behind { FRAC_PI_4 - PI } else { FRAC_PI_4 };
    let (sine, cosine) = sin_cos_each(Vec3A::new(start, 0.0, 0.0) - Vec3A::from_vec4(polar) * 0.5);
    let (whole_sine, whole_cosine) = (sine * (cosine + cosine), cosine * cosine - sine * sine);
    let level = whole_cosine.y;
    let back = Vec3A::new(whole_sine.x * level, -whole_sine.y, whole_cosine.x * level);
    let rotation = quat::from_half_angles(sine, cosine);
    Pose {
        position: (centre + back * max(polar.w, 0.0)).into(),
        rotation: if negated == behind { rotation } else { quat::negated(rotation) },
    }
}
