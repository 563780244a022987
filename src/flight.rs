//! Zooming out, panning and zooming in at an even speed on screen.

use libm::{asinh, cosh, sinh};

use crate::error::{Error, require};
use crate::limits::{LENGTH, MAX_LENGTH, MIN_SIZE};
use crate::math::{between, clamp};

/// The shortest way between two views, as the eye measures it: van Wijk and Nuij's "Smooth and efficient zooming and
/// panning" (2003), with ρ = √2.
///
/// ```
/// let flight = gentlecam::Flight::new([10.0, 10.0], 1000.0)?;
/// let (along, width) = flight.at(0.5);
/// assert!((along - 0.5).abs() < 1e-6 && (width - 1000.05).abs() < 0.01);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    first_width: f64,
    /// The paper's r₀ and r₁.
    ends: [f64; 2],
}

impl Flight {
    /// Between views of these widths, whose middles are `distance` apart.
    ///
    /// # Errors
    /// A width is not from 1e-6 to 1e9, or the distance from 0 to 1e9.
    pub fn new(widths: [f32; 2], distance: f32) -> Result<Self, Error> {
        require!(Input: widths.iter().all(|width| between(*width, MIN_SIZE, MAX_LENGTH)), "widths", "must be from 1e-6 to 1e9");
        require!(Input: between(distance, 0.0, MAX_LENGTH), "distance", LENGTH);
        let [from, to] = widths.map(f64::from);
        // A pure zoom is the limit of a very short pan.
        let pan = 2.0 * f64::from(distance) + 1e-7 * from;
        let ends = [(from, 1.0), (to, -1.0)]
            .map(|(width, sign)| -asinh((to * to - from * from + sign * pan * pan) / (2.0 * width * pan)));
        Ok(Self { first_width: from, ends })
    }

    /// How far it seems. Take a time in proportion to it, and all flights are equally fast.
    pub fn length(&self) -> f32 {
        ((self.ends[1] - self.ends[0]).abs() * core::f64::consts::FRAC_1_SQRT_2) as f32
    }

    /// After a share of its length, from 0 to 1: the share of the distance that is done, and the view's width.
    pub fn at(&self, share: f32) -> (f32, f32) {
        let ([first, last], share) = (self.ends, f64::from(clamp(share, 0.0, 1.0)));
        let (whole, now) = (last - first, cosh(first + share * (last - first)));
        let along = if whole == 0.0 { share } else { sinh(share * whole) / sinh(whole) * cosh(last) / now };
        (along as f32, (self.first_width * cosh(first) / now) as f32)
    }
}
