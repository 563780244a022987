//! Short lists of zones.

use crate::codec::persist;
use crate::level::ZoneId;

/// A zone, or none, in half the room of an `Option`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MaybeZone(pub u32);

persist! { MaybeZone { 0 } }

impl MaybeZone {
    pub const NONE: Self = Self(u32::MAX);

    pub fn zone(&self) -> Option<ZoneId> {
        (*self != Self::NONE).then_some(ZoneId(self.0))
    }
}

/// Puts a zone in a list, unless it is there already, and says whether there was room.
pub(super) fn insert(list: &mut [MaybeZone], id: ZoneId) -> bool {
    list.contains(&MaybeZone(id.0)) || replace(list, MaybeZone::NONE, MaybeZone(id.0))
}

/// Says whether it was there.
pub(super) fn remove(list: &mut [MaybeZone], id: ZoneId) -> bool {
    replace(list, MaybeZone(id.0), MaybeZone::NONE)
}

fn replace(list: &mut [MaybeZone], old: MaybeZone, new: MaybeZone) -> bool {
    list.iter_mut().find(|place| **place == old).map(|place| *place = new).is_some()
}
