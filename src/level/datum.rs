//! Where a streamed level is measured from.

use glam::Vec3;

use crate::codec::{Codec, Persist};
use crate::limits::MAX_LENGTH;
use crate::math::capped;

/// The place, as the game's chunks are placed, from which a director measures the level. It is moved up to the world's
/// origin whenever a chunk comes or goes, so that nothing nearby is ever a large `f32`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Datum([f64; 3]);

impl Datum {
    pub const ZERO: Self = Self([0.0; 3]);

    /// From it to a place.
    pub fn to(&self, place: &[f64; 3]) -> Vec3 {
        let along = |place: f64, own: f64| capped((place - own) as f32, MAX_LENGTH);
        Vec3::new(along(place[0], self.0[0]), along(place[1], self.0[1]), along(place[2], self.0[2]))
    }

    /// The place at this offset from it.
    pub fn plus(&self, offset: Vec3) -> Self {
        let [x, y, z] = self.0;
        Self([x + f64::from(offset.x), y + f64::from(offset.y), z + f64::from(offset.z)])
    }

    pub fn rounded(&self) -> Vec3 {
        Vec3::from(self.0.map(|along| along as f32))
    }
}

/// By its bits, which spares a chip the routine that compares an `f64`.
impl PartialEq for Datum {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own.to_bits() == other.to_bits())
    }
}

impl Persist for Datum {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        for along in &mut self.0 {
            let mut halves = [along.to_bits() as u32, (along.to_bits() >> 32) as u32];
            halves.visit(codec);
            *along = f64::from_bits(u64::from(halves[0]) | u64::from(halves[1]) << 32);
            codec.require(along.is_finite(), crate::codec::Flaw::Damaged);
        }
    }
}
