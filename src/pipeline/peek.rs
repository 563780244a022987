//! Looking about from a view that is held between two walls.

use crate::limits::MIN_SIZE;
use crate::math::{max, mix, ramp, saturated};

/// As much of a `look` along one axis as the gaps below and above the view leave room for. It is smooth in all three,
/// and is the look itself once that is a `softness` long and as far from the wall.
pub(crate) fn peek(look: f32, gaps: [f32; 2], softness: f32) -> f32 {
    let ([below, above], softness) = (gaps.map(|gap| max(gap, 0.0)), max(softness, MIN_SIZE));
    // A look that swings from one side to the other has to come to rest where a wall leaves it no room.
    let slope = ramp(below, 0.0, softness) * ramp(above, 0.0, softness);
    let gap = if look < 0.0 { below } else { above };
    saturated(look * mix(slope, 1.0, ramp(look.abs(), 0.0, softness)), gap * (gap / (gap + softness)), gap)
}
