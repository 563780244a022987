//! A value that a spring moves.

use gentlecam::{Angle, Quat, Vec2, Vec3};

use crate::opaque::{self, Opaque, get, get_mut};
use crate::pointer::{Growable, Out, read, size_field};
use crate::spring::{Spring, spring_at};
use crate::status::{Error, Outcome, Status, call, variant};
use crate::values::{Bool, Vec4};

/// What a tween moves, and so which fields of a value count. The others are ignored, and read as 0.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TweenKind(pub u32);

impl TweenKind {
    /// A number: `x`.
    pub const SCALAR: TweenKind = TweenKind(0);
    /// A vector: `x` and `y`.
    pub const VEC2: TweenKind = TweenKind(1);
    /// A vector: `x`, `y` and `z`.
    pub const VEC3: TweenKind = TweenKind(2);
    /// Radians in `x`, turned the short way.
    pub const ANGLE: TweenKind = TweenKind(3);
    /// A unit quaternion. Its velocity is a vector along the axis, in radians per second.
    pub const ROTATION: TweenKind = TweenKind(4);
}

/// A value that a spring moves to a goal. Its velocity stays continuous when the goal changes.
pub struct Tween {
    moving: Moving,
}

enum Moving {
    Scalar(gentlecam::Tween<f32>),
    Vec2(gentlecam::Tween<Vec2>),
    Vec3(gentlecam::Tween<Vec3>),
    Angle(gentlecam::Tween<Angle>),
    Rotation(gentlecam::Tween<Quat>),
}

impl Opaque for Tween {
    const LETTER: u8 = b'T';
    const NAME: &'static str = "tween";
    const UNINITIALISED: &'static str = "must be set up by gentlecam_tween_init";
}

/// Where a tween is.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TweenReading {
    /// `sizeof(GentlecamTweenReading)`.
    pub size: u32,
    /// Whether the last step brought it within the spring's tolerance for good. Once for each move.
    pub just_arrived: Bool,
    /// Where it is. An angle is within half a turn of zero.
    pub value: Vec4,
    /// Where it is going.
    pub goal: Vec4,
    /// Its change per second.
    pub velocity: Vec4,
}

impl Growable for TweenReading {}

/// A value that travels in the first fields of a [`Vec4`].
trait Packed {
    fn unpack(value: Vec4) -> Self;
    fn pack(self) -> Vec4;
}

macro_rules! packed {
    ($($type:ty: $($field:ident),* => $make:expr, $parts:expr;)*) => {$(
        impl Packed for $type {
            fn unpack(value: Vec4) -> Self {
                $make($(value.$field),*)
            }

            fn pack(self) -> Vec4 {
                let ([$($field),*], mut value) = ($parts(self), Vec4::default());
                $(value.$field = $field;)*
                value
            }
        }
    )*};
}

packed! {
    f32: x => f32::from, |x| [x];
    Angle: x => Angle, |Angle(x)| [x];
    Vec2: x, y => Vec2::new, <[f32; 2]>::from;
    Vec3: x, y, z => Vec3::new, <[f32; 3]>::from;
    Quat: x, y, z, w => Quat::from_xyzw, <[f32; 4]>::from;
}

unsafe fn value_at<T: Packed>(value: *const Vec4, name: &'static str) -> Outcome<T> {
    read(value, name).map(T::unpack)
}

/// Evaluates an expression on the tween inside, whatever its type.
macro_rules! on_any {
    ($moving:expr, $tween:ident => $body:expr) => {
        match $moving {
            Moving::Scalar($tween) => $body,
            Moving::Vec2($tween) => $body,
            Moving::Vec3($tween) => $body,
            Moving::Angle($tween) => $body,
            Moving::Rotation($tween) => $body,
        }
    };
}

/// The bytes that a tween needs. A later version may need more.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_tween_size() -> usize {
    opaque::size::<Tween>()
}

/// Sets up a tween in `size` bytes of memory, at rest on `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_init(
    tween: *mut Tween,
    size: usize,
    kind: TweenKind,
    value: *const Vec4,
    error: *mut Error,
) -> Status {
    fn rest<T: gentlecam::Tweenable + Packed>(value: Vec4) -> Outcome<gentlecam::Tween<T>> {
        Ok(gentlecam::Tween::new(T::unpack(value))?)
    }
    let makers: [fn(Vec4) -> Outcome<Moving>; 5] = [
        |value| rest(value).map(Moving::Scalar),
        |value| rest(value).map(Moving::Vec2),
        |value| rest(value).map(Moving::Vec3),
        |value| rest(value).map(Moving::Angle),
        |value| rest(value).map(Moving::Rotation),
    ];
    call(error, || {
        let moving = variant(&makers, kind.0, "kind")?(read(value, "value")?)?;
        opaque::init(tween, size, Tween { moving })
    })
}

/// Starts a move to a new goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_set_goal(
    tween: *mut Tween,
    goal: *const Vec4,
    error: *mut Error,
) -> Status {
    call(error, || {
        Ok(on_any!(&mut get_mut(tween)?.moving, tween => tween.set_goal(value_at(goal, "goal")?))?)
    })
}

/// Adds to its velocity, in units per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_add_velocity(
    tween: *mut Tween,
    velocity: *const Vec4,
    error: *mut Error,
) -> Status {
    call(error, || {
        Ok(
            on_any!(&mut get_mut(tween)?.moving, tween => tween.add_velocity(value_at(velocity, "velocity")?))?,
        )
    })
}

/// Moves it for `dt` seconds towards its goal, and gives the new value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_step(
    tween: *mut Tween,
    spring: *const Spring,
    dt: f32,
    value: *mut Vec4,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (spring, value) = (spring_at(spring)?, Out::new(value, "value")?);
        value.put(on_any!(&mut get_mut(tween)?.moving, tween => tween.step(&spring, dt)?.pack()))
    })
}

/// Moves it for `dt` seconds after a goal that travels in a straight line to `goal`, and gives the
/// new value. The spring's share of `goal_velocity` is fed in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_follow(
    tween: *mut Tween,
    spring: *const Spring,
    goal: *const Vec4,
    goal_velocity: *const Vec4,
    dt: f32,
    value: *mut Vec4,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (spring, value) = (spring_at(spring)?, Out::new(value, "value")?);
        value.put(on_any!(&mut get_mut(tween)?.moving, tween => {
            tween.follow(&spring, value_at(goal, "goal")?, value_at(goal_velocity, "goal_velocity")?, dt)?.pack()
        }))
    })
}

/// Reads where it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_tween_read(
    tween: *const Tween,
    reading: *mut TweenReading,
    error: *mut Error,
) -> Status {
    call(error, || {
        Out::growable(reading, "reading")?.put(on_any!(&get(tween)?.moving, tween => TweenReading {
            size: size_field::<TweenReading>(),
            just_arrived: tween.just_arrived().into(),
            value: tween.value().pack(),
            goal: tween.goal().pack(),
            velocity: tween.velocity().pack(),
        }))
    })
}
