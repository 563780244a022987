//! Quaternion arithmetic in a fixed order. glam's own differs between its SIMD back ends.

use core::f32::consts::TAU;

use glam::{Quat, Vec3, Vec3A};

use super::{atan2, length, sin_cos, sqrt, turns};

fn parts(q: Quat) -> (Vec3, f32) {
    (Vec3::new(q.x, q.y, q.z), q.w)
}

fn join(vector: Vec3, w: f32) -> Quat {
    Quat::from_xyzw(vector.x, vector.y, vector.z, w)
}

/// `second`, then `first`.
pub(crate) fn product(first: Quat, second: Quat) -> Quat {
    let ((a, aw), (b, bw)) = (parts(first), parts(second));
    join(b * aw + a * bw + a.cross(b), aw * bw - a.dot(b))
}

pub(crate) fn inverse(q: Quat) -> Quat {
    Quat::from_xyzw(-q.x, -q.y, -q.z, q.w)
}

/// A rotation as seen from some other axes, if there are any.
#[inline]
pub(crate) fn within(axes: Option<Quat>, q: Quat) -> Quat {
    out_of(axes.map(inverse), q)
}

/// The reverse.
#[inline]
pub(crate) fn out_of(axes: Option<Quat>, q: Quat) -> Quat {
    axes.map_or(q, |axes| product(axes, q))
}

/// The same rotation, by the other of its two quaternions.
#[inline]
pub(crate) fn negated(q: Quat) -> Quat {
    Quat::from_xyzw(-q.x, -q.y, -q.z, -q.w)
}

pub(crate) fn rotate(q: Quat, vector: Vec3) -> Vec3 {
    let (axis, w) = parts(q);
    let twice = axis.cross(vector) * 2.0;
    vector + twice * w + axis.cross(twice)
}

fn square(q: Quat) -> f32 {
    let (axis, w) = parts(q);
    axis.length_squared() + w * w
}

pub(crate) const UNIT: &str = "must be a unit quaternion";

/// Loose enough for a rotation that has been through an engine's own arithmetic.
pub(crate) fn is_unit(q: Quat) -> bool {
    (square(q) - 1.0).abs() <= 0.01
}

pub(crate) fn normalize(q: Quat) -> Quat {
    let (axis, w) = parts(q);
    let factor = 1.0 / sqrt(square(q));
    join(axis * factor, w * factor)
}

/// `Ry · Rx · Rz`, from the sines and cosines of half of the yaw, pitch and roll.
#[inline(always)]
pub(crate) fn from_half_angles(sine: Vec3A, cosine: Vec3A) -> Quat {
    let (x, y) = (cosine.x * sine.y, sine.x * cosine.y);
    let (z, w) = (-(sine.x * sine.y), cosine.x * cosine.y);
    let (s, c) = (sine.z, cosine.z);
    Quat::from_xyzw(x * c + y * s, y * c - x * s, z * c + w * s, w * c - z * s)
}

pub(crate) fn from_yaw_pitch_roll(angles: Vec3) -> Quat {
    let (yaw, pitch, roll) = (sin_cos(0.5 * angles.x), sin_cos(0.5 * angles.y), sin_cos(0.5 * angles.z));
    from_half_angles(Vec3A::new(yaw.0, pitch.0, roll.0), Vec3A::new(yaw.1, pitch.1, roll.1))
}

/// The rotation about a vector by its length.
pub(crate) fn from_vector(turn: Vec3) -> Quat {
    let angle = length(turn);
    if angle < 1e-4 {
        return join(turn * 0.5, 1.0);
    }
    let (sine, cosine) = sin_cos(0.5 * super::min(angle, super::MAX_ANGLE));
    join(turn * (sine / angle), cosine)
}

/// The rotation vector that takes `from` to `to`. Of all that do, the one nearest to `hint`, so
/// that a turn which wobbles around 180° keeps its direction.
pub(crate) fn turn_between(from: Quat, to: Quat, hint: Vec3) -> Vec3 {
    let (axis, angle) = axis_angle(product(to, inverse(from)));
    if angle < 2e-6 {
        return axis * angle;
    }
    axis * (angle + TAU * turns(hint.dot(axis) - angle))
}

/// The short way round. Without a turn the axis is zero.
pub(crate) fn axis_angle(q: Quat) -> (Vec3, f32) {
    let (axis, w) = parts(if q.w < 0.0 { negated(q) } else { q });
    let sine = length(axis);
    if sine < 1e-18 { (Vec3::ZERO, 0.0) } else { (axis / sine, 2.0 * atan2(sine, w)) }
}

pub(crate) fn turned(q: Quat, turn: Vec3) -> Quat {
    product(from_vector(turn), q)
}

/// Looks along `direction` with a level horizon. Without a direction `previous` is kept, and
/// straight up or down its heading is.
pub(crate) fn look_along(direction: Vec3, previous: Quat) -> Quat {
    if direction.length_squared() < 1e-12 {
        return previous;
    }
    let level = sqrt(direction.x * direction.x + direction.z * direction.z);
    let yaw = if level > 1e-5 * direction.y.abs() {
        atan2(-direction.x, -direction.z)
    } else {
        let right = rotate(previous, Vec3::X);
        atan2(-right.z, right.x)
    };
    nearer_to(from_yaw_pitch_roll(Vec3::new(yaw, atan2(direction.y, level), 0.0)), previous)
}

/// Of a rotation's two quaternions, the one that follows on from `previous`.
pub(crate) fn nearer_to(look: Quat, previous: Quat) -> Quat {
    let ((axis, w), (before, before_w)) = (parts(look), parts(previous));
    if axis.dot(before) + w * before_w < 0.0 { negated(look) } else { look }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_taken_the_short_way_round() {
        let (axis, angle) = axis_angle(Quat::from_rotation_y(TAU - 1.0));
        assert!(axis.abs_diff_eq(Vec3::NEG_Y, 1e-6) && (angle - 1.0).abs() < 1e-5);
    }
}
