//! Short lists of zones.

use crate::codec::{Codec, Persist};
use crate::level::ZoneId;

/// A zone, or none, in half the room of an `Option`. Its bits are inverted, so that none is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MaybeZone(u32);

impl Persist for MaybeZone {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let mut id = !self.0;
        id.visit(codec);
        self.0 = !id;
    }
}

impl MaybeZone {
    pub const NONE: Self = Self(0);

    pub fn of(id: ZoneId) -> Self {
        Self(!id.0)
    }

    pub fn zone(&self) -> Option<ZoneId> {
        (*self != Self::NONE).then_some(ZoneId(!self.0))
    }
}

/// Marks a zone that an edit has switched on or off, so that it can share a list with those that wait for room.
const UNREPORTED: u32 = 1 << 31;

pub(super) fn unreported(id: ZoneId) -> ZoneId {
    ZoneId(id.0 | UNREPORTED)
}

/// A zone from that list, and whether it was so marked.
pub(super) fn unmarked(id: ZoneId) -> (ZoneId, bool) {
    (ZoneId(id.0 & !UNREPORTED), id.0 & UNREPORTED != 0)
}

/// They nearly always are, which this finds with no branch for each place.
pub(super) fn is_empty(list: &[MaybeZone]) -> bool {
    list.iter().fold(0, |any, place| any | place.0) == 0
}

/// Puts a zone in a list, unless it is there already, and says whether there was room.
pub(super) fn insert(list: &mut [MaybeZone], id: ZoneId) -> bool {
    list.contains(&MaybeZone::of(id)) || replace(list, MaybeZone::NONE, MaybeZone::of(id))
}

/// Says whether it was there.
pub(super) fn remove(list: &mut [MaybeZone], id: ZoneId) -> bool {
    replace(list, MaybeZone::of(id), MaybeZone::NONE)
}

fn replace(list: &mut [MaybeZone], old: MaybeZone, new: MaybeZone) -> bool {
    list.iter_mut().find(|place| **place == old).map(|place| *place = new).is_some()
}
