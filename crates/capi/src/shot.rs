//! What a step returns.

use crate::axis::AxisState;
use crate::convention::Engine;
use crate::pointer::{Growable, size_field};
use crate::values::{Bool, Pose, Vec2, Vec3};

/// A screen distortion patch for the engine to draw.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlay {
    /// `sizeof(GentlecamOverlay)`.
    pub size: u32,
    /// Which of the game's patches.
    pub patch: u32,
    /// Its centre on screen, from 0 to 1 from the bottom left.
    pub centre: Vec2,
    /// The scene's `size`, in screen heights.
    pub diameter: f32,
    /// How strongly to draw it, with the action's blend included.
    pub strength: f32,
}

impl Growable for Overlay {}

impl Overlay {
    pub(crate) fn export(overlay: Option<gentlecam::Overlay>) -> Self {
        let size = size_field::<Self>();
        match overlay {
            Some(gentlecam::Overlay { patch, centre, size: diameter, strength, .. }) => {
                Self { size, patch, centre: centre.into(), diameter, strength }
            }
            None => Self { size, ..Self::default() },
        }
    }
}

/// Bits for what held or moved a shot beyond plain tracking. Later versions may add more.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reasons(pub u32);

impl Reasons {
    /// The picture does not follow from the last one, so drop whatever a renderer has kept of that.
    pub const CUT: Reasons = Reasons(1);
    /// A wall has moved the camera.
    pub const WALL: Reasons = Reasons(2);
    /// The subject has leapt, with no cut, and the camera glides after it.
    pub const POP: Reasons = Reasons(4);
    /// The last resort has moved the camera, to keep the subject in view or in its soft zone.
    pub const PUSH: Reasons = Reasons(8);
    /// A block or a one-way axis holds it.
    pub const BLOCK: Reasons = Reasons(16);
    /// An axis is locked.
    pub const LOCK: Reasons = Reasons(32);
    /// The game has taken the camera over, or has adjusted the pose.
    pub const GAME: Reasons = Reasons(64);
    /// The scene asks outright for a sudden change: a blend of 0, a corner in a curve or an easing, the direct or the
    /// rigid law, or another kind of lens.
    pub const ABRUPT: Reasons = Reasons(128);
    /// A room holds the view, or it is passing to another room.
    pub const BOUNDS: Reasons = Reasons(256);
    /// The player is turning, zooming, panning or looking about.
    pub const HAND: Reasons = Reasons(512);
    /// The view is passing to another camera, or is gliding over a change.
    pub const BLEND: Reasons = Reasons(1024);
    /// An action reframes, zooms or swings it.
    pub const ACTION: Reasons = Reasons(2048);
    /// An action has put it on a rail.
    pub const RAIL: Reasons = Reasons(4096);
    /// It is drawn to a target or a point of interest.
    pub const TARGET: Reasons = Reasons(8192);
    /// A shake or a kick moves the final pose.
    pub const SHAKE: Reasons = Reasons(16384);
}

/// The camera for one frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shot {
    /// `sizeof(GentlecamShot)`.
    pub size: u32,
    /// The final pose: the one to draw with.
    pub pose: Pose,
    /// The pose before shake, impacts and pixel snapping: the one to aim and cull with.
    pub steady_pose: Pose,
    /// The point that the camera tracks, in world units.
    pub focus: Vec3,
    /// The field of view in radians: horizontal for Unreal, else vertical. 0 if orthographic.
    pub fov: f32,
    /// The height of the view in world units. 0 unless orthographic.
    pub ortho_height: f32,
    /// The screen's width over its height.
    pub aspect: f32,
    /// The speed at which the game should run: 1 unless bullet time is on.
    pub time_scale: f32,
    /// What pixel snapping took off the position, in pixels, right and up, also under
    /// `GENTLECAM_CONVENTION_Y_DOWN_2D`. Move the picture the opposite way.
    pub pixel_remainder: Vec2,
    /// The id of the camera that is live, or being blended to.
    pub camera: u32,
    /// Whether the live camera is a runner, and so has `axis_states`.
    pub has_axis_states: Bool,
    /// The states of a runner's trackers along the engine's X, Y and Z.
    pub axis_states: [AxisState; 3],
    /// Whether an overlay is live; see `gentlecam_director_overlay`.
    pub has_overlay: Bool,
    /// The `GENTLECAM_REASONS_` bits of what held or moved it.
    pub reasons: Reasons,
    /// How near a wall has forced the camera: 0 at its own distance, and 1 at the subject's head.
    pub closeness: f32,
}

impl Growable for Shot {
    const EARLIER_SIZES: &'static [usize] = &[core::mem::offset_of!(Self, reasons)];
}

impl Shot {
    #[inline(always)]
    pub(crate) fn export(shot: &gentlecam::Shot, camera: u32, engine: &Engine) -> Self {
        let (convention, lens) = (&engine.convention, shot.lens());
        let states =
            shot.axis_states().map(|states| engine.axes.map(|(axis, _)| states[axis as usize].into()));
        Self {
            size: size_field::<Self>(),
            pose: convention.export_pose(shot.pose()).into(),
            steady_pose: convention.export_pose(shot.steady_pose()).into(),
            focus: convention.export_vector(shot.focus()).into(),
            fov: convention.export_fov(lens).unwrap_or(0.0),
            ortho_height: lens.ortho_height().unwrap_or(0.0),
            aspect: lens.aspect(),
            time_scale: shot.time_scale(),
            pixel_remainder: shot.pixel_remainder().into(),
            camera,
            has_axis_states: states.is_some().into(),
            axis_states: states.unwrap_or_default(),
            has_overlay: shot.overlay().is_some().into(),
            reasons: Reasons(shot.reasons().to_bits()),
            closeness: shot.closeness(),
        }
    }
}
