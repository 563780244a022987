//! Engines' axes, converted at the boundary.

use core::f32::consts::FRAC_1_SQRT_2;

use glam::{Quat, Vec3};

use crate::lens::Lens;
use crate::math::{atan2, quat, tan};
use crate::pose::Pose;
use crate::subject::Subject;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Axes {
    Same,
    MirroredZ,
    MirroredY,
    ZUp,
    Unreal,
}

/// An engine's axes, and its way of stating the field of view.
///
/// Gentlecam is right-handed with Y up, and its camera looks along −Z. Pass what goes in through
/// the `import_*` methods, and what comes out through `export_*`. Lengths are left in the engine's
/// unit; if that is not the metre, call `scaled` on the settings.
///
/// ```
/// use gentlecam::{Convention, Orbit, OrbitSettings, Subject};
///
/// let unreal = Convention::UNREAL;
/// let settings = OrbitSettings::new().scaled(100.0);
/// let subject = unreal.import_subject(&Subject::at([0.0, 0.0, 90.0]));
/// let shot = Orbit::new().step(&settings, &subject, 0.016)?;
/// let pose = unreal.export_pose(shot.pose());
/// assert!(pose.position().z > 90.0);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Convention {
    axes: Axes,
    horizontal_fov: bool,
}

impl Convention {
    /// Gentlecam's own, as in OpenGL, Bevy, three.js and Godot in 3D: right-handed, Y up, the camera
    /// along −Z; vertical FOV.
    pub const Y_UP: Self = Self::of(Axes::Same);
    /// Unity: left-handed, Y up, the camera along +Z; vertical FOV.
    pub const UNITY: Self = Self::of(Axes::MirroredZ);
    /// Unreal: left-handed, Z up, the camera along +X with +Y to its right; horizontal FOV. A
    /// runner's subject runs along +Y.
    pub const UNREAL: Self = Self { horizontal_fov: true, ..Self::of(Axes::Unreal) };
    /// Right-handed with Z up, as in Blender: the camera along its own −Z with its own +Y up;
    /// vertical FOV, for which Blender needs its `sensor_fit` set. A runner looks along +Y.
    pub const Z_UP: Self = Self::of(Axes::ZUp);
    /// 2D with Y up.
    pub const Y_UP_2D: Self = Self::Y_UP;
    /// 2D with Y down, as in Godot's 2D and SDL. The camera's own Y points down the screen too, so
    /// an unrolled camera has no rotation.
    pub const Y_DOWN_2D: Self = Self::of(Axes::MirroredY);

    const fn of(axes: Axes) -> Self {
        Self { axes, horizontal_fov: false }
    }

    /// An engine's point or vector in Gentlecam's axes.
    pub fn import_vector(&self, vector: impl Into<Vec3>) -> Vec3 {
        let Vec3 { x, y, z } = vector.into();
        match self.axes {
            Axes::Same => Vec3::new(x, y, z),
            Axes::MirroredZ => Vec3::new(x, y, -z),
            Axes::MirroredY => Vec3::new(x, -y, z),
            Axes::ZUp => Vec3::new(x, z, -y),
            Axes::Unreal => Vec3::new(y, z, -x),
        }
    }

    /// A point or vector of Gentlecam's in the engine's axes.
    pub fn export_vector(&self, vector: impl Into<Vec3>) -> Vec3 {
        let vector @ Vec3 { x, y, z } = vector.into();
        match self.axes {
            Axes::ZUp => Vec3::new(x, -z, y),
            Axes::Unreal => Vec3::new(-z, x, y),
            Axes::Same | Axes::MirroredZ | Axes::MirroredY => self.import_vector(vector),
        }
    }

    /// The lowest and highest corners of a box, such as [`Shot::view_rectangle`](crate::Shot::view_rectangle), in the
    /// engine's axes.
    pub fn export_box(&self, corners: [Vec3; 2]) -> [Vec3; 2] {
        let [a, b] = corners.map(|corner| self.export_vector(corner));
        let is_lower = a.cmple(b);
        [Vec3::select(is_lower, a, b), Vec3::select(is_lower, b, a)]
    }

    /// An engine's angular velocity in Gentlecam's axes. Unlike a vector, it changes its sign with the handedness.
    pub fn import_spin(&self, spin: impl Into<Vec3>) -> Vec3 {
        let spin = self.import_vector(spin);
        if matches!(self.axes, Axes::Same | Axes::ZUp) { spin } else { -spin }
    }

    /// A subject described in the engine's axes, in Gentlecam's.
    pub fn import_subject(&self, subject: &Subject) -> Subject {
        let import = |vector: Vec3| self.import_vector(vector);
        Subject {
            position: import(subject.position),
            velocity: subject.velocity.map(import),
            motion: subject.motion,
            anchor: subject.anchor.map(import),
            facing: subject.facing.map(import),
            tangent: subject.tangent.map(import),
        }
    }

    /// The pose of an engine's camera, in Gentlecam's axes.
    pub fn import_pose(&self, pose: Pose) -> Pose {
        let rotation = match self.axes {
            Axes::Same => pose.rotation,
            Axes::ZUp => quat::product(quat::inverse(UPRIGHT), pose.rotation),
            _ => mirrored(pose.rotation, |axis| self.import_vector(axis)),
        };
        Pose { position: self.import_vector(pose.position), rotation }
    }

    /// A pose to give to the engine's camera.
    pub fn export_pose(&self, pose: Pose) -> Pose {
        let rotation = match self.axes {
            Axes::Same => pose.rotation,
            Axes::ZUp => quat::product(UPRIGHT, pose.rotation),
            _ => mirrored(pose.rotation, |axis| self.export_vector(axis)),
        };
        Pose { position: self.export_vector(pose.position), rotation }
    }

    /// The field of view in radians, along the axis that the engine states it on. `None` under an
    /// orthographic lens.
    pub fn export_fov(&self, lens: Lens) -> Option<f32> {
        let widened = |fov: f32| 2.0 * atan2(tan(0.5 * fov) * lens.aspect, 1.0);
        lens.fov().map(|fov| if self.horizontal_fov { widened(fov) } else { fov })
    }
}

impl Default for Convention {
    fn default() -> Self {
        Self::Y_UP
    }
}

/// A quarter turn about X, which takes Y up to Z up.
const UPRIGHT: Quat = Quat::from_xyzw(FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);

/// A mirror carries a rotation's axis along and reverses its sense.
fn mirrored(rotation: Quat, mirror: impl Fn(Vec3) -> Vec3) -> Quat {
    let axis = -mirror(Vec3::new(rotation.x, rotation.y, rotation.z));
    Quat::from_xyzw(axis.x, axis.y, axis.z, rotation.w)
}
