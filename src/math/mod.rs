//! Arithmetic that gives the same bits on every target.
//!
//! Only `+ − × ÷`, comparisons and libm's correctly rounded square root are used. The standard
//! `min`, `max` and `clamp` are avoided: they differ on signed zeros, or can panic.

pub(crate) mod each;
mod lanes;
pub(crate) mod quat;
mod trig;

pub(crate) use lanes::{Lanes, SIMD, all_zero, axis_mask, lane, set_lane};
pub(crate) use libm::sqrtf as sqrt;
pub(crate) use trig::{MAX_ANGLE, atan2, sin_cos, sin_cos_acute, sin_cos_each, tan, turns, wrap};

use glam::{Vec3, Vec3A};

#[inline]
pub(crate) const fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline]
pub(crate) const fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// NaN gives `high`.
#[inline]
pub(crate) const fn clamp(value: f32, low: f32, high: f32) -> f32 {
    max(min(value, high), low)
}

#[inline]
pub(crate) const fn between(value: f32, low: f32, high: f32) -> bool {
    value >= low && value <= high
}

/// Whether the bits are equal, which is cheaper to ask than `==`, above all without an FPU.
#[inline]
pub(crate) const fn same(a: f32, b: f32) -> bool {
    a.to_bits() == b.to_bits()
}

/// Passes a condition through, and tells the compiler to favour its being false.
#[inline(always)]
pub(crate) fn rarely(condition: bool) -> bool {
    #[cold]
    #[inline]
    fn seldom_reached() {}

    if condition {
        seldom_reached();
    }
    condition
}

/// Exact at both ends.
#[inline]
pub(crate) fn mix<L: Lanes>(from: L, to: L, share: f32) -> L {
    if share >= 1.0 { to } else { from + (to - from) * share }
}

#[inline]
pub(crate) const fn smoothstep(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

#[inline]
pub(crate) const fn smootherstep(t: f32) -> f32 {
    t * t * t * (10.0 + t * (6.0 * t - 15.0))
}

/// Adding and subtracting this rounds a number below 2²² to a whole one.
const ROUNDER: f32 = 12_582_912.0;

/// The nearest whole number, for values below 2²².
#[inline]
pub(crate) const fn round(value: f32) -> f32 {
    (value + ROUNDER) - ROUNDER
}

pub(crate) fn length(vector: Vec3) -> f32 {
    sqrt(vector.length_squared())
}

/// The unit vector along one that is not too short to have a direction.
pub(crate) fn direction(vector: Vec3) -> Option<Vec3> {
    let square = vector.length_squared();
    (square > 1e-12).then(|| vector * (1.0 / sqrt(square)))
}

/// No longer than `limit`.
pub(crate) fn shortened(vector: Vec3, limit: f32) -> Vec3 {
    let square = vector.length_squared();
    if square > limit * limit { vector * (limit / sqrt(square)) } else { vector }
}

/// No farther from zero than `limit`.
#[inline]
pub(crate) const fn capped(value: f32, limit: f32) -> f32 {
    clamp(value, -limit, limit)
}

/// The value itself as far as `knee` from zero, and then ever less of it, so that it never reaches `limit`.
#[inline]
pub(crate) fn saturated(value: f32, knee: f32, limit: f32) -> f32 {
    let (over, room) = (value.abs() - knee, limit - knee);
    if over > 0.0 {
        (knee + over * room / sqrt(over * over + room * room + 1e-30)).copysign(value)
    } else {
        value
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
#[inline]
pub(crate) fn ramp(value: f32, from: f32, to: f32) -> f32 {
    smoothstep(clamp((value - from) / (to - from), 0.0, 1.0))
}

/// Follows `goal` for `dt` with the time constant `seconds`, and ends on it.
#[inline]
pub(crate) fn relaxed<L: Lanes>(value: L, goal: L, seconds: f32, dt: f32) -> L {
    if value == goal {
        return goal;
    }
    goal + L::flush((value - goal) * Decay::over(dt / seconds).left, L::ZERO).0
}

pub(crate) const fn scale_each<const N: usize>(mut numbers: [f32; N], factor: f32) -> [f32; N] {
    let mut rest: &mut [f32] = &mut numbers;
    while let [number, later @ ..] = rest {
        (*number, rest) = (*number * factor, later);
    }
    numbers
}

/// `exp(−x)` for `x ≥ 0`, with the two integrals of it that would cancel if taken by subtraction.
#[derive(Clone, Copy)]
pub(crate) struct Decay<L = f32> {
    /// `exp(−x)`
    pub left: L,
    /// `(1 − exp(−x)) / x`
    pub mean: L,
    /// `(1 − (1 + x) exp(−x)) / x²`
    pub moment: L,
}

impl<L: Lanes> Decay<L> {
    #[inline(always)]
    fn short(x: L) -> Self {
        // A minimax fit of (exp(−x) − 1 + x) / x² on [0, 1/2].
        let (square, one) = (x * x, L::splat(1.0));
        let pair = |constant: f32, slope: f32| L::splat(constant) + x * slope;
        let tail = pair(0.499_999_88, -0.166_663_1)
            + square * (pair(0.041_633_245, -0.008_196_126) + square * 0.001_128_232_1);
        let mean = one - x * tail;
        Self { left: one - x * mean, mean, moment: mean - tail }
    }
}

impl Decay<Vec3A> {
    #[inline(always)]
    pub fn over_each(x: Vec3A) -> Self {
        if rarely(!x.within(0.5)) {
            let (x, y, z) = (Decay::over(x.x), Decay::over(x.y), Decay::over(x.z));
            return Self {
                left: Vec3A::new(x.left, y.left, z.left),
                mean: Vec3A::new(x.mean, y.mean, z.mean),
                moment: Vec3A::new(x.moment, y.moment, z.moment),
            };
        }
        Self::short(x)
    }
}

impl Decay {
    #[inline(never)]
    pub fn over(x: f32) -> Self {
        let (mut part, mut halvings) = (x, 0);
        while part > 0.5 && halvings < 7 {
            part *= 0.5;
            halvings += 1;
        }
        let short = Self::short(part);
        if halvings == 0 {
            return short;
        }
        let left = if x < 40.0 { (0..halvings).fold(short.left, |left, _| left * left) } else { 0.0 };
        let mean = (1.0 - left) / x;
        Self { left, mean, moment: (mean - left) / x }
    }
}

/// `exp(x)`, held to `exp(±30)`.
pub(crate) fn exp(x: f32) -> f32 {
    let left = Decay::over(min(x.abs(), 30.0)).left;
    if x > 0.0 { 1.0 / left } else { left }
}
