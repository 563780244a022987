//! Blends that belong to a pair of cameras.

use super::blend::Blend;
use crate::error::{Checked, attempt, require};
use crate::level::CameraId;

/// The blend from one camera to another, in place of the second's own.
///
/// Of those that fit, one that names both cameras wins, then one that names `to`, then one that names `from`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairBlend {
    pub(super) from: Option<CameraId>,
    pub(super) to: Option<CameraId>,
    pub(super) blend: Blend,
}

impl PairBlend {
    /// `None` stands for any camera.
    pub const fn new(from: Option<CameraId>, to: Option<CameraId>, blend: Blend) -> Self {
        Self { from, to, blend }
    }

    pub(super) fn find(pairs: &[Self], from: Option<CameraId>, to: CameraId) -> Option<Blend> {
        let fits =
            |pair: &&Self| (pair.from.is_none() || pair.from == from) && pair.to.is_none_or(|own| own == to);
        pairs
            .iter()
            .filter(fits)
            .max_by_key(|pair| (pair.to.is_some(), pair.from.is_some()))
            .map(|pair| pair.blend)
    }

    const fn numbers(&self) -> [i64; 2] {
        const fn number(id: Option<CameraId>) -> i64 {
            if let Some(id) = id { id.0 as i64 } else { -1 }
        }
        [number(self.from), number(self.to)]
    }

    pub(super) const fn check(mut pairs: &[Self], cameras: usize) -> Checked {
        require!(pairs.len() <= 1024, "blends", "must number at most 1024");
        while let [pair, later @ ..] = pairs {
            let ([from, to], mut others) = (pair.numbers(), later);
            require!(
                from < cameras as i64 && to < cameras as i64,
                "blends",
                "must be between the scene's cameras"
            );
            attempt!(pair.blend.check());
            while let [other, rest @ ..] = others {
                require!(
                    other.numbers()[0] != from || other.numbers()[1] != to,
                    "blends",
                    "must not repeat a pair"
                );
                others = rest;
            }
            pairs = later;
        }
        Ok(())
    }
}
