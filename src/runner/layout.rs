//! Where the camera stands relative to its focus, and what it sees from there.

use glam::{Vec2, Vec3A, Vec4};

use super::{Runner, RunnerSettings};
use crate::lens::{Lens, Widening, Zoom};
use crate::limits::MIN_SIZE;
use crate::math::{max, same, tan};
use crate::spring::Follower;

/// The base position and lens of one step, as lengths.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub lens: Lens,
    pub screen: Vec2,
    /// From the focus to the camera. Its Z is the base distance.
    pub arm: Vec3A,
    /// The view's size at the focus.
    pub size: Vec2,
    /// How much the view's size grows with each unit of depth.
    spread: Vec2,
}

impl Layout {
    /// The camera backs straight away, so the base position moves towards the screen's centre.
    #[cold]
    pub fn widened(self, widening: Widening) -> Self {
        let (lens, arm) =
            (self.lens.resized(self.lens.size + widening.lens), self.arm + Vec3A::Z * widening.distance);
        let size = lens.view_size(arm.z);
        let spread = if lens.orthographic { Vec2::ZERO } else { size / arm.z };
        Self { lens, screen: 0.5 - arm.truncate() / size, arm, size, spread }
    }

    /// The view's size at a point that is `beyond` units behind the focus.
    #[inline]
    pub fn size_at(&self, beyond: f32) -> Vec2 {
        self.size + self.spread * max(beyond, -self.arm.z)
    }
}

#[inline]
fn wanted_base(settings: &RunnerSettings) -> Vec4 {
    Vec4::new(settings.screen[0], settings.screen[1], settings.distance, settings.lens.size)
}

impl Runner {
    pub(super) fn snap_base(&mut self, settings: &RunnerSettings) {
        self.base = Follower::at(wanted_base(settings));
        self.orthographic = settings.lens.orthographic;
    }

    #[inline(always)]
    pub(super) fn move_base(&mut self, settings: &RunnerSettings, dt: f32) {
        if self.orthographic != settings.lens.orthographic {
            self.change_lens_kind(settings.lens);
        }
        self.base.approach(wanted_base(settings), settings.reframe_rate, dt);
    }

    #[cold]
    fn change_lens_kind(&mut self, wanted: Lens) {
        let base = self.base.value();
        let lens = Lens { orthographic: self.orthographic, ..wanted }.resized(base.w);
        self.orthographic = wanted.orthographic;
        self.base.goal.w = lens.as_kind(self.orthographic, base.z).size;
        (self.base.error.w, self.base.velocity.w) = (0.0, 0.0);
    }

    #[inline(always)]
    pub(super) fn layout(&mut self, aspect: f32, zoom: Zoom) -> Layout {
        let base = self.base.value();
        let lens = Lens { size: 0.0, aspect, orthographic: self.orthographic }.resized(zoom.apply(base.w));
        let (screen, distance, shape) =
            (Vec2::new(base.x, base.y), max(base.z, MIN_SIZE), Vec2::new(aspect, 1.0));
        let (size, spread) = if lens.orthographic {
            (shape * lens.size, Vec2::ZERO)
        } else {
            let spread = shape * self.spread.of(lens.size);
            (spread * distance, spread)
        };
        Layout { lens, screen, arm: ((0.5 - screen) * size).extend(distance).into(), size, spread }
    }
}

/// The view's height at unit depth for the last field of view. It never changes a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpreadCache {
    fov: f32,
    height: f32,
}

impl SpreadCache {
    pub const EMPTY: Self = Self { fov: 0.0, height: 0.0 };

    #[inline]
    fn of(&mut self, fov: f32) -> f32 {
        if !same(fov, self.fov) {
            self.renew(fov);
        }
        self.height
    }

    #[cold]
    fn renew(&mut self, fov: f32) {
        *self = Self { fov, height: 2.0 * tan(0.5 * fov) };
    }
}

impl PartialEq for SpreadCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
