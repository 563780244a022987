//! Perspective and orthographic lenses.

use core::f32::consts::{FRAC_PI_3, PI};

use glam::{Vec2, Vec3};

use crate::codec::persist;
use crate::error::{Checked, require};
use crate::limits::{MAX_LENGTH, MIN_SIZE, SIZE, is_size};
use crate::math::{atan2, between, clamp, max, tan};
use crate::settings::quantities::{self, quantity};
use crate::settings::{Kind, Table, key};

pub(crate) const ASPECT: &str = "must be from 0.01 to 100";
pub(crate) const fn is_aspect(value: f32) -> bool {
    between(value, 0.01, 100.0)
}

pub(crate) const MIN_FOV: f32 = 0.0999 * PI / 180.0;
pub(crate) const MAX_FOV: f32 = 179.001 * PI / 180.0;
pub(crate) const FOV: &str = "must be from 0.1 to 179 degrees";
pub(crate) const fn is_fov(value: f32) -> bool {
    between(value, MIN_FOV, MAX_FOV)
}

/// How much of the world the camera sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The vertical angle, or the height if orthographic.
    pub(crate) size: f32,
    pub(crate) aspect: f32,
    pub(crate) orthographic: bool,
}

persist! { Lens { size, aspect, orthographic } }

static TABLE: Table = Table {
    name: "Lens",
    groups: &[&[
        key("fov", Kind::Number(&quantities::FOV), "The vertical field of view").or("60"),
        key(
            "ortho_height",
            Kind::Number(&quantities::SIZE),
            "In place of `fov`: the height of an orthographic view",
        ),
        key("aspect", Kind::Number(&quantity!(value 0.01 to 100)), "The screen's width over its height")
            .or("1.7777778"),
    ]],
};

impl Lens {
    /// Its table in a scene file.
    #[doc(hidden)]
    pub const TABLE: &'static Table = &TABLE;

    /// 60° high and 16:9.
    pub const DEFAULT: Self = Self::perspective(FRAC_PI_3);

    /// A 16:9 perspective lens with a vertical field of view in radians (0.1° to 179°).
    pub const fn perspective(fov: f32) -> Self {
        Self { size: fov, aspect: 16.0 / 9.0, orthographic: false }
    }

    /// A 16:9 orthographic lens that shows `height` world units from bottom to top.
    pub const fn orthographic(height: f32) -> Self {
        Self { size: height, aspect: 16.0 / 9.0, orthographic: true }
    }

    /// The screen's width over its height, from 0.01 to 100.
    #[must_use]
    pub const fn with_aspect(mut self, aspect: f32) -> Self {
        self.aspect = aspect;
        self
    }

    /// The vertical field of view in radians, unless it is orthographic.
    pub const fn fov(&self) -> Option<f32> {
        if self.orthographic { None } else { Some(self.size) }
    }

    /// The height of the view in world units, if it is orthographic.
    pub const fn ortho_height(&self) -> Option<f32> {
        if self.orthographic { Some(self.size) } else { None }
    }

    /// The screen's width over its height.
    pub const fn aspect(&self) -> f32 {
        self.aspect
    }

    /// The width and height of the view, in world units, `depth` units in front of the camera.
    pub fn view_size(&self, depth: f32) -> Vec2 {
        let height = if self.orthographic { self.size } else { 2.0 * depth * tan(0.5 * self.size) };
        Vec2::new(height * self.aspect, height)
    }

    /// A point and a direction, in the camera's axes, of the line that shows at a screen position.
    pub(crate) fn ray(&self, screen: Vec2) -> (Vec3, Vec3) {
        let aside = (screen - 0.5) * self.view_size(1.0);
        if self.orthographic { (aside.extend(0.0), Vec3::NEG_Z) } else { (Vec3::ZERO, aside.extend(-1.0)) }
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(self.orthographic || is_fov(self.size), "fov", FOV);
        require!(!self.orthographic || is_size(self.size), "ortho_height", SIZE);
        require!(is_aspect(self.aspect), "aspect", ASPECT);
        Ok(())
    }

    pub(crate) const fn scaled(mut self, factor: f32) -> Self {
        if self.orthographic {
            self.size *= factor;
        }
        self
    }

    /// With another size, held in range because a spring or a curve may overshoot.
    #[inline]
    pub(crate) fn resized(self, size: f32) -> Self {
        let (low, high) =
            const { &[(MIN_FOV, MAX_FOV), (MIN_SIZE, MAX_LENGTH)] }[usize::from(self.orthographic)];
        Self { size: clamp(size, low, high), ..self }
    }

    /// The lens of the wanted kind that shows the same height at `depth`.
    pub(crate) fn as_kind(self, orthographic: bool, depth: f32) -> Self {
        if orthographic == self.orthographic {
            return self;
        }
        let depth = max(depth, MIN_SIZE);
        let height = self.view_size(depth).y;
        let size = if orthographic { height } else { 2.0 * atan2(0.5 * height, depth) };
        Self { orthographic, ..self }.resized(size)
    }
}

impl Default for Lens {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What any number of blended zoom actions do to a lens's size: `size · kept + added`.
#[derive(Clone, Copy)]
pub(crate) struct Zoom {
    kept: f32,
    added: f32,
}

impl Zoom {
    pub const NONE: Self = Self { kept: 1.0, added: 0.0 };

    pub fn blend_to(&mut self, size: f32, weight: f32) {
        self.kept *= 1.0 - weight;
        self.added = self.added * (1.0 - weight) + size * weight;
    }

    #[inline]
    pub fn apply(self, size: f32) -> f32 {
        if self.kept == 1.0 { size } else { size * self.kept + self.added }
    }
}

/// What is added to a camera's distance and to its lens's size, to show more.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Widening {
    pub distance: f32,
    pub lens: f32,
}
