//! Polynomial trigonometry. libm's works in `f64`, which costs a microcontroller 70 times more.

use core::f32::consts::{FRAC_1_PI, FRAC_PI_2, PI};

use super::{Lanes, ROUNDER, rarely, round};

/// The largest angle, in radians, that these functions are given.
pub(crate) const MAX_ANGLE: f32 = 1e5;

/// π in two parts, the first so short that its multiples are exact.
const PI_HEAD: f32 = 3.140_625;
const PI_TAIL: f32 = 9.676_536e-4;

/// The whole turns in an angle, to the nearest.
#[inline]
pub(crate) const fn turns(angle: f32) -> f32 {
    round(angle * (0.5 * FRAC_1_PI))
}

/// The same direction, within half a turn of zero.
#[inline]
pub(crate) const fn wrap(angle: f32) -> f32 {
    let halves = 2.0 * turns(angle);
    (angle - halves * PI_HEAD) - halves * PI_TAIL
}

#[inline(never)]
pub(crate) fn sin_cos(angle: f32) -> (f32, f32) {
    sin_cos_each(angle)
}

#[inline(always)]
pub(crate) fn sin_cos_each<L: Lanes>(angle: L) -> (L, L) {
    let (x, sign) = if rarely(!angle.within(FRAC_PI_2)) { reduce(angle) } else { (angle, None) };
    let (sine, cosine) = sin_cos_acute(x);
    sign.map_or((sine, cosine), |sign| (sine * sign, cosine * sign))
}

/// For angles within ±π/2: minimax fits, in pairs of terms that can be worked on at the same time.
#[inline(always)]
pub(crate) fn sin_cos_acute<L: Lanes>(x: L) -> (L, L) {
    let z = x * x;
    let zz = z * z;
    let pair = |constant: f32, slope: f32| L::splat(constant) + z * slope;
    let sine = pair(-0.166_666_6, 0.008_333_088) + zz * pair(-1.981_105_3e-4, 2.608_789_6e-6);
    let cosine = pair(-0.499_999_3, 0.041_663_982) + zz * pair(-1.385_586_2e-3, 2.319_282_8e-5);
    (x + x * z * sine, L::splat(1.0) + z * cosine)
}

/// Takes whole half turns off an angle. Each one changes the sign of its sine and cosine.
#[inline(always)]
fn reduce<L: Lanes>(angle: L) -> (L, Option<L>) {
    let rounder = L::splat(ROUNDER);
    let halves = (angle * FRAC_1_PI + rounder) - rounder;
    let odd = halves - ((halves * 0.5 + rounder) - rounder) * 2.0;
    ((angle - halves * PI_HEAD) - halves * PI_TAIL, Some(L::splat(1.0) - odd * odd * 2.0))
}

/// For angles within ±π/2, such as half of a field of view.
pub(crate) fn tan(angle: f32) -> f32 {
    let (sine, cosine) = sin_cos_acute(angle);
    sine / cosine
}

/// Zero at the origin.
pub(crate) fn atan2(y: f32, x: f32) -> f32 {
    const FIT: [f32; 8] = [
        0.002_974_589,
        -0.016_581_178,
        0.043_553_53,
        -0.075_805_776,
        0.106_789_4,
        -0.142_142_09,
        0.199_941_37,
        -0.333_331_67,
    ];
    let steep = y.abs() > x.abs();
    let (rise, run) = if steep { (x.abs(), y.abs()) } else { (y.abs(), x.abs()) };
    if run == 0.0 {
        return 0.0;
    }
    let slope = rise / run;
    let z = slope * slope;
    let shallow = slope + slope * z * FIT.iter().fold(0.0, |sum, term| sum * z + term);
    let quarter = if steep { FRAC_PI_2 - shallow } else { shallow };
    let half = if x < 0.0 { PI - quarter } else { quarter };
    if y < 0.0 { -half } else { half }
}
