//! What a step returns.

use glam::{Quat, Vec2, Vec3};

use crate::axis::AxisState;
use crate::derived::Derived;
use crate::lens::Lens;
use crate::limits::{MAX_LENGTH, MIN_SIZE};
use crate::math::{Lanes, length, max};
use crate::pose::Pose;
use crate::reasons::{Account, Reasons};

/// A screen distortion patch for the engine to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlay {
    /// Which of the game's patches.
    pub patch: u32,
    /// Its centre on screen, from 0 to 1 from the bottom left.
    pub centre: Vec2,
    /// Its diameter, in screen heights.
    pub size: f32,
    /// How strongly to draw it, with the action's blend included.
    pub strength: f32,
}

/// The camera for one frame. Two that differ only in their reasons and closeness are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub(crate) pose: Pose,
    pub(crate) steady: Pose,
    pub(crate) focus: Vec3,
    pub(crate) lens: Lens,
    pub(crate) states: Option<[AxisState; 3]>,
    pub(crate) time_scale: f32,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) pixel_remainder: Vec2,
    pub(crate) account: Derived<Account>,
}

impl Shot {
    #[inline]
    pub(crate) const fn plain(focus: Vec3, pose: Pose, lens: Lens, states: Option<[AxisState; 3]>) -> Self {
        Self {
            pose,
            steady: pose,
            focus,
            lens,
            states,
            time_scale: 1.0,
            overlay: None,
            pixel_remainder: Vec2::ZERO,
            account: Derived(Account::NONE),
        }
    }

    #[inline(always)]
    pub(crate) const fn because(self, reasons: Reasons) -> Self {
        Self { account: Derived(Account { reasons, closeness: 0.0 }), ..self }
    }

    /// The final pose: the one to draw with.
    #[inline]
    pub const fn pose(&self) -> Pose {
        self.pose
    }

    /// The final position, in world units.
    #[inline]
    pub const fn position(&self) -> Vec3 {
        self.pose.position
    }

    /// The final rotation. The camera looks along its own −Z.
    #[inline]
    pub const fn rotation(&self) -> Quat {
        self.pose.rotation
    }

    /// The pose before shake, impacts and pixel snapping: the one to aim and cull with.
    pub const fn steady_pose(&self) -> Pose {
        self.steady
    }

    /// The point that the camera tracks, in world units.
    pub const fn focus(&self) -> Vec3 {
        self.focus
    }

    /// The lens, with this frame's size and aspect.
    #[inline]
    pub const fn lens(&self) -> Lens {
        self.lens
    }

    /// The vertical field of view in radians; 0 under an orthographic lens.
    #[inline]
    pub const fn fov(&self) -> f32 {
        if self.lens.orthographic { 0.0 } else { self.lens.size }
    }

    /// The state of a runner's X, Y and Z trackers. Other rigs have none.
    pub const fn axis_states(&self) -> Option<[AxisState; 3]> {
        self.states
    }

    /// The speed at which the game should run: 1 unless bullet time is on.
    pub const fn time_scale(&self) -> f32 {
        self.time_scale
    }

    /// The overlay patch of the highest priority, if one is live.
    pub const fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    /// What pixel snapping took off the position, in pixels, right and up. Move the upscaled
    /// picture the opposite way to scroll smoothly.
    pub const fn pixel_remainder(&self) -> Vec2 {
        self.pixel_remainder
    }

    /// What held or moved it.
    pub const fn reasons(&self) -> Reasons {
        self.account.0.reasons
    }

    /// How near a wall has forced the camera: 0 at its own distance, and 1 at the subject's head. Fade the
    /// subject out as it passes about 0.65.
    pub const fn closeness(&self) -> f32 {
        self.account.0.closeness
    }

    /// The lowest and highest corners of the box around what the final pose sees at the depth of the focus, in world
    /// units. For a camera that faces its plane squarely, that is the view itself.
    pub fn view_rectangle(&self) -> [Vec3; 2] {
        let depth = max(-self.pose.local(self.focus).z, 0.0);
        let (centre, half) =
            (self.pose.position + self.pose.outward(Vec3::NEG_Z) * depth, self.lens.view_size(depth) * 0.5);
        let reach = self.pose.outward(Vec3::X).abs() * half.x + self.pose.outward(Vec3::Y).abs() * half.y;
        [centre - reach, centre + reach]
    }

    /// The ray through a screen position, from 0 to 1 from the bottom left: its start and its unit direction, by the final
    /// pose. `None` if the position is not finite.
    pub fn screen_ray(&self, screen: impl Into<Vec2>) -> Option<(Vec3, Vec3)> {
        let (start, way) = self.lens.ray(Some(screen.into()).filter(|screen| screen.within(MAX_LENGTH))?);
        Some((self.pose.position + self.pose.outward(start), self.pose.outward(way / length(way))))
    }

    /// Where a world point shows through the final pose, from 0 to 1 from the bottom left.
    /// `None` if it is behind a perspective camera, or is not finite.
    pub fn world_to_screen(&self, point: impl Into<Vec3>) -> Option<Vec2> {
        let local = self.pose.local(point.into());
        let screen = local.truncate() / self.lens.view_size(-local.z) + 0.5;
        ((self.lens.orthographic || -local.z >= MIN_SIZE) && screen.is_finite()).then_some(screen)
    }
}
