//! An orbit's settings, and its pose as a pure function of them.

use core::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use glam::{Vec3, Vec3A, Vec4};

use super::PoleMode;
use crate::error::{Checked, Error, attempt, require, setters};
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::limits::{ANGLE, COORDINATE, LENGTH, SHARE, is_angle, is_length, is_point, is_share};
use crate::math::{max, quat, scale3, sin_cos_each, wrap};
use crate::pose::Pose;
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

/// Where an [`Orbit`](crate::Orbit) rests and how it moves.
///
/// The builder methods never fail. A value out of range is reported by [`check`](Self::check) and
/// by every step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OrbitSettings {
    azimuth: f32,
    elevation: f32,
    roll: f32,
    distance: f32,
    offset: [f32; 3],
    pub(crate) lens: Lens,
    pub(crate) pole_mode: PoleMode,
    pub(crate) pole_threshold: f32,
    pub(crate) spring: Spring,
    pub(crate) focus_spring: Option<Spring>,
    pub(crate) channel_springs: [Option<Spring>; 8],
    pub(crate) filter: SubjectFilter,
    pub(crate) real_time: bool,
    /// The goals in the order of the channels, with the angles wrapped.
    pub(crate) goals: [Vec4; 2],
    /// The focus's own spring, or else the shared one.
    pub(crate) focus_weights: Spring,
    pub(crate) has_own_springs: bool,
    validity: Checked,
}

impl OrbitSettings {
    /// Five metres from the subject along +X and 20° above it.
    pub const fn new() -> Self {
        Self {
            azimuth: 0.0,
            elevation: 20_f32.to_radians(),
            roll: 0.0,
            distance: 5.0,
            offset: [0.0; 3],
            lens: Lens::DEFAULT,
            pole_mode: PoleMode::Roll,
            pole_threshold: 0.2,
            spring: Spring::DEFAULT,
            focus_spring: None,
            channel_springs: [None; 8],
            filter: SubjectFilter::new(),
            real_time: false,
            goals: [Vec4::ZERO; 2],
            focus_weights: Spring::DEFAULT,
            has_own_springs: false,
            validity: Ok(()),
        }
        .revised()
    }

    setters! {
        /// The angle around the focus, in radians, from +X towards +Z.
        with_azimuth(azimuth: f32);
        /// The angle above the focus, in radians. It may pass the poles.
        with_elevation(elevation: f32);
        /// The turn about the line of sight, in radians, clockwise as seen from behind the camera.
        with_roll(roll: f32);
        /// The distance from the focus, in world units.
        with_distance(distance: f32);
        /// Moves the camera and the point that it looks at, in world units and axes.
        with_offset(offset: [f32; 3]);
        /// The lens.
        with_lens(lens: Lens);
        /// How the picture turns over a pole.
        with_pole(pole_mode: PoleMode);
        /// How far from a pole the roll starts, as a share of the way to the horizon: from 0,
        /// where the picture flips at the pole, to 1. The default is 0.2. Also known as
        /// `interpThres`.
        #[doc(alias = "interpThres")]
        with_pole_threshold(pole_threshold: f32);
        /// The spring of the focus and of every channel that has none of its own.
        with_spring(spring: Spring);
        /// The focus's own spring.
        with_focus_spring(focus_spring: Spring) => Some(focus_spring);
        /// How the subject's positions are cleaned up.
        with_filter(filter: SubjectFilter);
        /// Moves on the real clock, and so also while the game is paused or slowed.
        with_real_time(real_time: bool);
    }

    /// One channel's own spring.
    #[must_use]
    pub const fn with_channel_spring(mut self, channel: Channel, spring: Spring) -> Self {
        self.channel_springs[channel as usize] = Some(spring);
        self.revised()
    }

    /// Multiplies every length set so far, for a world with `units_per_metre` units to the metre.
    #[must_use]
    pub const fn scaled(mut self, units_per_metre: f32) -> Self {
        self.distance *= units_per_metre;
        self.offset = scale3(self.offset, units_per_metre);
        self.lens = self.lens.scaled(units_per_metre);
        self.filter = self.filter.scaled(units_per_metre);
        self.revised()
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
        polar.z += self.pole_mode.roll(self.pole_threshold, polar.y);
        Ok(pose_around(Vec3A::from(focus) + Vec3A::from(self.offset), polar, false))
    }

    const fn revised(mut self) -> Self {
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

    const fn validate(&self) -> Checked {
        require!(is_angle(self.azimuth), "azimuth", ANGLE);
        require!(is_angle(self.elevation), "elevation", ANGLE);
        require!(is_angle(self.roll), "roll", ANGLE);
        require!(is_length(self.distance), "distance", LENGTH);
        require!(is_point(self.offset), "offset", COORDINATE);
        require!(is_share(self.pole_threshold), "pole_threshold", SHARE);
        attempt!(self.lens.check());
        attempt!(self.spring.check());
        if let Some(spring) = &self.focus_spring {
            attempt!(spring.check());
        }
        let mut springs = self.channel_springs.as_slice();
        while let [first, rest @ ..] = springs {
            if let Some(spring) = first {
                attempt!(spring.check());
            }
            springs = rest;
        }
        self.filter.check()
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
