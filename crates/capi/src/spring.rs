//! The spring alone.

use crate::pointer::{Growable, Out, check, growable, size_field, span_mut};
use crate::status::{Error, Fault, Outcome, Status, call};

/// The weights of a damped spring, whose step is exact at any frame rate. Set `size`, fill it in
/// with `gentlecam_spring_init` or a `gentlecam_spring_from_` function, and then change any field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spring {
    /// `sizeof(GentlecamSpring)`.
    pub size: u32,
    /// In 1/s^2, from 1e-6 to 1e10.
    pub stiffness: f32,
    /// In 1/s, from 0 to 1e6.
    pub damping: f32,
    /// The share of the goal's velocity that is fed in, from 0 to 1. The default is 1.
    pub feed: f32,
    /// How near a tween must stay to its goal to have arrived. The default is 0.001.
    pub tolerance: f32,
}

impl Growable for Spring {}

const DEFAULT_FEED: f32 = 1.0;
const DEFAULT_TOLERANCE: f32 = 1e-3;

pub(crate) unsafe fn spring_at(spring: *const Spring) -> Outcome<gentlecam::Spring> {
    let &Spring { stiffness, damping, feed, tolerance, .. } = growable(spring, "spring")?;
    Ok(gentlecam::Spring::new(stiffness, damping).with_feed(feed).with_tolerance(tolerance))
}

unsafe fn put(out: *mut Spring, spring: gentlecam::Spring, tolerance: f32) -> Outcome {
    let out = Out::growable(out, "spring")?;
    spring.check()?;
    let (stiffness, damping) = (spring.stiffness(), spring.damping());
    out.put(Spring { size: size_field::<Spring>(), stiffness, damping, feed: DEFAULT_FEED, tolerance })
}

/// From the stiffness and the damping. 32 and 16 are soft, and do not overshoot from rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_spring_init(
    spring: *mut Spring,
    stiffness: f32,
    damping: f32,
    error: *mut Error,
) -> Status {
    call(error, || put(spring, gentlecam::Spring::new(stiffness, damping), DEFAULT_TOLERANCE))
}

/// From the natural frequency and the damping ratio, where 1 is the quickest that does not
/// overshoot and less bounces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_spring_from_frequency(
    spring: *mut Spring,
    hertz: f32,
    damping_ratio: f32,
    error: *mut Error,
) -> Status {
    call(error, || put(spring, gentlecam::Spring::from_frequency(hertz, damping_ratio), DEFAULT_TOLERANCE))
}

/// Critically damped, and half way to its goal `seconds` after starting from rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_spring_from_half_life(
    spring: *mut Spring,
    seconds: f32,
    error: *mut Error,
) -> Status {
    call(error, || put(spring, gentlecam::Spring::from_half_life(seconds), DEFAULT_TOLERANCE))
}

/// The softest critically damped spring that, starting `error` away from its goal with `velocity`,
/// stays within `tolerance` of it from `seconds` on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_spring_from_deadline(
    spring: *mut Spring,
    seconds: f32,
    tolerance: f32,
    error: f32,
    velocity: f32,
    refusal: *mut Error,
) -> Status {
    call(refusal, || {
        put(spring, gentlecam::Spring::from_deadline(seconds, tolerance, error, velocity)?, tolerance)
    })
}

/// Moves `count` values for `dt` seconds, to the same bits as tweens would and several times faster.
/// An offset is a value minus its goal; a vector takes one place for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_spring_step_all(
    spring: *const Spring,
    offsets: *mut f32,
    velocities: *mut f32,
    count: usize,
    dt: f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let spring = spring_at(spring)?;
        if count > 0 {
            check(offsets, "offsets").and(check(velocities, "velocities"))?;
        }
        if offsets.addr().abs_diff(velocities.addr()) / size_of::<f32>() < count {
            return Err(Fault::new(Status::INPUT, "velocities", "must not overlap the offsets"));
        }
        let offsets = span_mut(offsets, count, "offsets")?;
        Ok(spring.step_all(offsets, span_mut(velocities, count, "velocities")?, dt)?)
    })
}
