//! The engine's axes.

use crate::status::{Outcome, variant};

/// An engine's axes and its way of stating the field of view. Lengths stay in the engine's unit.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention(pub u32);

impl Convention {
    /// Gentlecam's own, as in OpenGL, three.js, Bevy and Godot in 3D: right-handed, Y up, the
    /// camera along -Z.
    pub const Y_UP: Convention = Convention(0);
    /// Left-handed, Y up, the camera along +Z.
    pub const UNITY: Convention = Convention(1);
    /// Left-handed, Z up, the camera along +X; horizontal field of view. A runner runs along +Y.
    pub const UNREAL: Convention = Convention(2);
    /// Right-handed, Z up, the camera along its own -Z, as in Blender. A runner looks along +Y.
    pub const Z_UP: Convention = Convention(3);
    /// 2D with Y up.
    pub const Y_UP_2D: Convention = Convention(4);
    /// 2D with Y down, as in SDL and Godot in 2D.
    pub const Y_DOWN_2D: Convention = Convention(5);
}

/// One of the engine's axes.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis(pub u32);

impl Axis {
    /// The first.
    pub const X: Axis = Axis(0);
    /// The second.
    pub const Y: Axis = Axis(1);
    /// The third.
    pub const Z: Axis = Axis(2);
}

/// One of Gentlecam's axes, and 1 or -1 for the way that the engine's points along it.
pub(crate) type SignedAxis = (gentlecam::Axis, f32);

#[derive(Clone, Copy)]
pub(crate) struct Engine {
    id: Convention,
    pub convention: gentlecam::Convention,
    /// What the engine's X, Y and Z are.
    pub axes: [SignedAxis; 3],
}

/// cbindgen:ignore
const ENGINES: [Engine; 6] = {
    use gentlecam::Axis::{X, Y, Z};
    use gentlecam::Convention as Own;
    const fn engine(id: Convention, convention: Own, axes: [SignedAxis; 3]) -> Engine {
        Engine { id, convention, axes }
    }
    [
        engine(Convention::Y_UP, Own::Y_UP, [(X, 1.0), (Y, 1.0), (Z, 1.0)]),
        engine(Convention::UNITY, Own::UNITY, [(X, 1.0), (Y, 1.0), (Z, -1.0)]),
        engine(Convention::UNREAL, Own::UNREAL, [(Z, -1.0), (X, 1.0), (Y, 1.0)]),
        engine(Convention::Z_UP, Own::Z_UP, [(X, 1.0), (Z, -1.0), (Y, 1.0)]),
        engine(Convention::Y_UP_2D, Own::Y_UP_2D, [(X, 1.0), (Y, 1.0), (Z, 1.0)]),
        engine(Convention::Y_DOWN_2D, Own::Y_DOWN_2D, [(X, 1.0), (Y, -1.0), (Z, 1.0)]),
    ]
};

impl Engine {
    pub(crate) fn new(convention: Convention) -> Outcome<Self> {
        variant(&ENGINES, convention.0, "convention")
    }

    pub(crate) fn axis(&self, axis: Axis) -> Outcome<SignedAxis> {
        variant(&self.axes, axis.0, "axis")
    }

    /// Gives `work` the engine as a constant where it can, which turns conversions into sign flips.
    #[inline(always)]
    pub(crate) fn specialised<R>(&self, work: impl FnOnce(&Self) -> R) -> R {
        match self.id {
            Convention::Y_UP | Convention::Y_UP_2D => work(&ENGINES[Convention::Y_UP.0 as usize]),
            Convention::UNITY => work(&ENGINES[Convention::UNITY.0 as usize]),
            Convention::Y_DOWN_2D => work(&ENGINES[Convention::Y_DOWN_2D.0 as usize]),
            _ => work(self),
        }
    }
}

#[test]
fn each_engines_axes_are_those_of_its_convention() {
    for (id, engine) in (0..).zip(ENGINES) {
        let imported = gentlecam::Vec3::AXES.map(|axis| engine.convention.import_vector(axis));
        assert_eq!(engine.axes.map(|(axis, sign)| gentlecam::Vec3::AXES[axis as usize] * sign), imported);
        assert_eq!(engine.id, Convention(id));
    }
}
