//! Remembering which items are about a place, since a subject rarely leaves it from one step to the next.

use core::cell::Cell;

use glam::Vec3;

use super::lookup::Table;
use super::{Level, Region};
use crate::math::max;

const MOST_ITEMS: usize = 8;
/// The searches that are made in full, where there were too many items to keep.
const CROWDED_SEARCHES: u8 = 64;

/// The items of one table that may touch a box. It changes no result.
#[derive(Clone, Copy)]
pub(crate) struct Nearby {
    /// That of the level which was searched; 0 for none.
    layout: u32,
    region: Region,
    places: [u32; MOST_ITEMS],
    count: u8,
    crowded_for: u8,
}

/// Where a search may keep what it finds, and how far around to look for that, in lengths of its own box.
#[derive(Clone, Copy)]
pub(crate) struct Memory<'s> {
    pub nearby: &'s Cell<Nearby>,
    pub reach: f32,
}

impl Memory<'_> {
    /// For the subject's path in one step, and for a view.
    pub const PATHS: f32 = 32.0;
    pub const VIEWS: f32 = 0.2;
}

impl Nearby {
    pub const NONE: Self = Self {
        layout: 0,
        region: Region::new([0.0; 3], [0.0; 3]),
        places: [0; MOST_ITEMS],
        count: 0,
        crowded_for: 0,
    };

    pub fn places(&self) -> &[u32] {
        self.places.get(..usize::from(self.count)).unwrap_or(&[])
    }
}

impl Level<'_> {
    /// The items that may touch `region`, unless they are many or the level has chunks.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn recall(&self, table: Table, region: &Region, memory: Memory<'_>) -> Option<Nearby> {
        let (nearby, layout) = (memory.nearby.get(), self.needs().layout);
        if nearby.layout == layout && layout != 0 && nearby.region.encloses(region) {
            return Some(nearby);
        }
        self.look_around(table, region, memory)
    }

    #[inline(never)]
    fn look_around(&self, table: Table, region: &Region, memory: Memory<'_>) -> Option<Nearby> {
        let (layout, crowded_for) = (self.needs().layout, memory.nearby.get().crowded_for);
        let size = region.max - region.min;
        let around = region.grown(Vec3::splat(max(max(size.x, size.y), size.z) * memory.reach));
        if layout == 0 || crowded_for > 0 || !around.encloses(region) {
            memory.nearby.set(Nearby { crowded_for: crowded_for.saturating_sub(1), ..Nearby::NONE });
            return None;
        }
        let mut nearby = Nearby { layout, region: around, ..Nearby::NONE };
        self.search(table, &around, &mut |place: u32| {
            let touches = match table {
                Table::Zones => {
                    self.zones.get(place as usize).is_some_and(|zone| zone.region.touches(&around))
                }
                _ => self.blocks.get(place as usize).is_some_and(|block| block.may_affect(&around)),
            };
            if touches {
                match nearby.places.get_mut(usize::from(nearby.count)) {
                    Some(free) => (*free, nearby.count) = (place, nearby.count + 1),
                    None => (nearby.layout, nearby.crowded_for) = (0, CROWDED_SEARCHES),
                }
            }
        });
        memory.nearby.set(nearby);
        (nearby.layout != 0).then_some(nearby)
    }
}
