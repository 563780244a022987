//! Plain values whose layout never changes.

/// 0 for false. The library writes 1 for true.
pub type Bool = u32;

/// A point or a vector on screen, the same in every convention.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// To the right.
    pub x: f32,
    /// Up.
    pub y: f32,
}

/// A point or a vector in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A rotation, as a unit quaternion.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs)]
pub struct Quat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// The value of a tween, whose kind says which fields count.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs)]
pub struct Vec4 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// Where a camera is and which way it looks.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// In world units.
    pub position: Vec3,
    /// The unit quaternion from the camera's axes to the world's.
    pub rotation: Quat,
}

macro_rules! same_fields {
    ($ours:ident, $theirs:ident::$new:ident: $($field:ident),*) => {
        impl From<gentlecam::$theirs> for $ours {
            #[inline]
            fn from(value: gentlecam::$theirs) -> Self {
                Self { $($field: value.$field),* }
            }
        }

        impl From<$ours> for gentlecam::$theirs {
            #[inline]
            fn from(value: $ours) -> Self {
                Self::$new($(value.$field),*)
            }
        }
    };
}

same_fields!(Vec2, Vec2::new: x, y);
same_fields!(Vec3, Vec3::new: x, y, z);
same_fields!(Quat, Quat::from_xyzw: x, y, z, w);

impl From<gentlecam::Pose> for Pose {
    #[inline]
    fn from(pose: gentlecam::Pose) -> Self {
        Self { position: pose.position().into(), rotation: pose.rotation().into() }
    }
}

impl From<Pose> for gentlecam::Pose {
    #[inline]
    fn from(pose: Pose) -> Self {
        Self::new(pose.position, pose.rotation)
    }
}
