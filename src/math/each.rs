//! Comparisons lane by lane, with the same bits on every back end.

use glam::Vec3A;

#[inline(always)]
pub(crate) fn min(a: Vec3A, b: Vec3A) -> Vec3A {
    Vec3A::select(a.cmplt(b), a, b)
}

#[inline(always)]
pub(crate) fn max(a: Vec3A, b: Vec3A) -> Vec3A {
    Vec3A::select(a.cmpgt(b), a, b)
}

/// No farther from zero than `limit`.
#[inline(always)]
pub(crate) fn within(value: Vec3A, limit: Vec3A) -> Vec3A {
    max(min(value, limit), Vec3A::ZERO - limit)
}

/// 1, or else −1.
#[inline(always)]
pub(crate) fn sign(value: Vec3A) -> Vec3A {
    Vec3A::select(value.cmpgt(Vec3A::ZERO), Vec3A::ONE, Vec3A::NEG_ONE)
}

/// Whichever is nearer to zero, or zero if their signs differ.
#[inline(always)]
pub(crate) fn lesser(a: Vec3A, b: Vec3A) -> Vec3A {
    min(max(min(a, b), Vec3A::ZERO), max(a, b))
}
