//! Where the camera stands relative to its focus, and what it sees from there.

use core::f32::consts::FRAC_1_SQRT_2;

use glam::{Quat, Vec2, Vec3A, Vec4};

use super::{Runner, RunnerSettings};
use crate::lens::{Lens, Widening, Zoom};
use crate::limits::MIN_SIZE;
use crate::math::{max, same, tan};
use crate::spring::Follower;

/// Looking straight down, with −Z up the screen.
pub(super) const OVERHEAD: Quat = Quat::from_xyzw(-FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);

/// The base position and lens of one step, as lengths in the camera's axes. Only under the glide law can
/// those differ from the world's.
#[derive(Clone, Copy)]
pub(super) struct Layout<const GLIDES: bool> {
    pub lens: Lens,
    pub screen: Vec2,
    /// From the focus to the camera. Its Z is the base distance.
    pub arm: Vec3A,
    /// The view's size at the focus.
    pub size: Vec2,
    /// How much the view's size grows with each unit of depth.
    spread: Vec2,
    looks_down: bool,
}

/// A widening, with the code that applies it, which a scene with no group does not link.
#[derive(Clone, Copy)]
pub(crate) struct Widen(pub Widening, fn(&mut Layout<true>, Widening));

impl From<Widening> for Widen {
    /// The camera backs straight away, so the base position moves towards the screen's centre.
    fn from(widening: Widening) -> Self {
        Self(widening, |layout, widening| {
            let (lens, arm) = (
                layout.lens.resized(layout.lens.size + widening.lens),
                layout.arm + Vec3A::Z * widening.distance,
            );
            let size = lens.view_size(arm.z);
            let spread = if lens.orthographic { Vec2::ZERO } else { size / arm.z };
            *layout = Layout { lens, screen: 0.5 - arm.truncate() / size, arm, size, spread, ..*layout };
        })
    }
}

impl<const GLIDES: bool> Layout<GLIDES> {
    #[inline(always)]
    pub fn widened(self, Widen(widening, widen): Widen) -> Self {
        let mut wider = self.recast();
        widen(&mut wider, widening);
        wider.recast()
    }

    #[inline(always)]
    fn recast<const OTHER: bool>(self) -> Layout<OTHER> {
        let Self { lens, screen, arm, size, spread, looks_down } = self;
        Layout { lens, screen, arm, size, spread, looks_down }
    }

    /// The view's size at a point that is `beyond` units behind the focus.
    #[inline]
    pub fn size_at(&self, beyond: f32) -> Vec2 {
        self.size + self.spread * max(beyond, -self.arm.z)
    }

    #[inline(always)]
    pub fn is_overhead(&self) -> bool {
        GLIDES && self.looks_down
    }

    /// From the world's axes to the camera's.
    #[inline(always)]
    pub fn local(&self, vector: Vec3A) -> Vec3A {
        if self.is_overhead() { Vec3A::new(vector.x, -vector.z, vector.y) } else { vector }
    }

    #[inline(always)]
    pub fn outward(&self, vector: Vec3A) -> Vec3A {
        if self.is_overhead() { Vec3A::new(vector.x, vector.z, -vector.y) } else { vector }
    }

    /// The world's axis that one of the camera's lies along.
    #[inline(always)]
    pub fn axis(&self, own: usize) -> usize {
        if self.is_overhead() && own != 0 { 3 - own } else { own }
    }

    #[inline(always)]
    pub fn bit(&self, own: usize) -> u8 {
        1 << self.axis(own)
    }

    /// From the focus to what blocks stop, in the world's axes: the camera, or from above the middle of its view.
    #[inline(always)]
    pub fn reach(&self) -> Vec3A {
        if self.is_overhead() { self.outward(self.arm.with_z(0.0)) } else { self.arm }
    }

    /// The view's size along the world's axes. Its depth is the distance.
    #[inline(always)]
    pub fn extent(&self) -> Vec3A {
        self.outward(self.size.extend(self.arm.z).into()).abs()
    }

    /// Along the world's axes: how far a point may be from the middle of its room, and how far it is.
    #[inline(always)]
    pub fn room(&self, settings: &RunnerSettings, from_focus: Vec3A) -> (Vec3A, Vec3A) {
        let (from_focus, [near, far]) = (self.local(from_focus), settings.depth_shares);
        let across = settings.room_in(self.size_at(-from_focus.z));
        let room = Vec3A::new(max(across.x, 0.0), max(across.y, 0.0), 0.5 * (far - near) * self.arm.z);
        let middle = self.arm.with_z((1.0 - 0.5 * (far + near)) * self.arm.z);
        (self.outward(room).abs(), self.outward(from_focus - middle))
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
    pub(super) fn layout<const GLIDES: bool>(
        &mut self,
        looks_down: bool,
        aspect: f32,
        zoom: Zoom,
    ) -> Layout<GLIDES> {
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
        Layout {
            lens,
            screen,
            arm: ((0.5 - screen) * size).extend(distance).into(),
            size,
            spread,
            looks_down,
        }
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
