//! Finding a level's items by id or by place, its chunks' included. All are given in the level's coordinates.

use core::panic::RefUnwindSafe;

use glam::{Vec2, Vec3};

use super::{
    Action, Block, BlockId, ChunkId, Datum, IndexEntry, Item, Level, Needs, Rail, RailId, Region, Room,
    RoomId, Source, Visit, Zone, ZoneId, index,
};
use crate::axis::Plane;
use crate::derived::Derived;
use crate::error::{Checked, require};
use crate::math::SIMD;

/// The chunks that a game has added. A level reaches them through a pointer, so that one with none links no code for them.
pub(crate) trait Stream: Sync + RefUnwindSafe {
    /// A chunk's level, or for `None` just the place of the scene's own.
    fn find(&self, chunk: Option<ChunkId>, datum: &Datum) -> (Option<&Level<'_>>, Vec3);

    /// Offers every chunk that may have something in `region`.
    fn near<'s>(&'s self, region: &Region, datum: &Datum, found: &mut dyn Visit<Part<'s, 's>>);

    /// The chunk in a slot, with its origin. `None` is past the last slot.
    fn in_slot(&self, place: usize) -> Option<Option<(ChunkId, &Level<'_>, [f64; 3])>>;

    /// It changes whenever a chunk is added or dropped.
    fn revision(&self) -> u32;
}

#[derive(Clone, Copy)]
pub(crate) struct Streamed<'a> {
    pub chunks: &'a dyn Stream,
    pub datum: Datum,
}

/// The scene's own tables, or a chunk's.
#[derive(Clone, Copy)]
pub(crate) struct Part<'s, 'a> {
    pub level: &'s Level<'a>,
    pub origin: Vec3,
    /// What the ids of its items have in common.
    pub bits: u32,
}

/// The tables that are indexed, in the order of their trees.
#[derive(Clone, Copy)]
pub(crate) enum Table {
    Zones,
    Blocks,
    Rooms,
}

impl<'a> Level<'a> {
    /// With chunks that have these needs.
    pub(crate) fn streaming(self, streamed: Streamed<'a>, needs: Needs) -> Self {
        // A chunk's cameras are checked as it is added, and the scene may have lost one since.
        let validity = self.validity.map(|own| Needs { cameras: own.cameras, ..own.and(needs) });
        Self { streamed: Derived(Some(streamed)), validity, ..self }
    }

    /// Each of its chunks, with its origin.
    pub(crate) fn chunks(&self) -> impl Iterator<Item = (ChunkId, &Level<'_>, [f64; 3])> {
        (0..usize::MAX).map_while(|place| self.streamed.as_ref()?.chunks.in_slot(place)).flatten()
    }

    pub(crate) fn check_datum(&self, datum: &Datum) -> Checked {
        const STALE: &str = "must come from `scene_with`, since a chunk was last added or dropped";
        require!(Input: *datum == self.streamed.map_or(Datum::ZERO, |streamed| streamed.datum), "scene", STALE);
        Ok(())
    }

    /// Where the origin of the scene's own items is.
    pub(crate) fn origin(&self) -> Vec3 {
        self.origin_of(0)
    }

    /// Likewise for the item with this id.
    #[inline(never)]
    pub(crate) fn origin_of(&self, id: u32) -> Vec3 {
        let chunk = ChunkId::split(id).map(|(chunk, _)| chunk);
        self.streamed.as_ref().map_or(Vec3::ZERO, |streamed| streamed.chunks.find(chunk, &streamed.datum).1)
    }

    /// The tables that hold the item with this id, and its place in them.
    #[inline]
    fn holder(&self, id: u32) -> (&Self, usize) {
        match &*self.streamed {
            None => (self, id as usize),
            Some(streamed) => streamed.holder(id).unwrap_or((self, id as usize)),
        }
    }

    #[inline(never)]
    pub(crate) fn zone(&self, ZoneId(id): ZoneId) -> Option<Zone<'a>> {
        let (level, place) = self.holder(id);
        level.zones.get(place).map(|zone| zone.moved(self.origin_of(id)))
    }

    /// With its origin, as are the next two.
    pub(crate) fn block(&self, BlockId(id): BlockId) -> Option<(&'a Block<'a>, Vec3)> {
        let (level, place) = self.holder(id);
        Some((level.blocks.get(place)?, self.origin_of(id)))
    }

    #[inline(never)]
    pub(crate) fn rail(&self, RailId(id): RailId) -> Option<(&'a Rail<'a>, Vec3)> {
        let (level, place) = self.holder(id);
        Some((level.rails.get(place)?, self.origin_of(id)))
    }

    pub(crate) fn room(&self, RoomId(id): RoomId) -> Option<(&'a Room<'a>, Vec3)> {
        let (level, place) = self.holder(id);
        Some((level.rooms.get(place)?, self.origin_of(id)))
    }

    /// An item's name, if it has that item.
    pub fn name(&self, item: Item) -> Option<&'a str> {
        match item {
            Item::Zone(id) => self.zone(id).map(|zone| zone.name),
            Item::Block(id) => self.block(id).map(|(block, _)| block.name),
            Item::Rail(id) => self.rail(id).map(|(rail, _)| rail.name),
            Item::Room(id) => self.room(id).map(|(room, _)| room.name),
            Item::Cue(id) => self.cues.get(id.index()).map(|cue| cue.name),
            Item::Camera(_) => None,
        }
    }

    pub(crate) fn actions(&self, source: Source) -> &'a [Action<'a>] {
        let (level, place) = self.holder(source.id());
        let actions = match source {
            Source::Zone(_) => level.zones.get(place).map(|zone| zone.actions),
            Source::Cue(_) => level.cues.get(place).map(|cue| cue.actions),
            Source::Marker(_, marker) => level
                .rails
                .get(place)
                .and_then(|rail| rail.markers.get(usize::from(marker)))
                .map(|marker| marker.actions),
        };
        actions.unwrap_or(&[])
    }

    /// Visits the zones that touch `region`, in no fixed order.
    pub(crate) fn zones_in(&self, region: &Region, mut visit: impl FnMut(ZoneId, &Zone<'a>)) {
        self.parts_near(region, &mut |part: Part<'_, 'a>| {
            let near = part.own(region);
            part.level.search(Table::Zones, &near, &mut |place: u32| {
                if let Some(zone) =
                    part.level.zones.get(place as usize).filter(|zone| zone.region.touches(&near))
                {
                    visit(ZoneId(part.bits | place), &zone.moved(part.origin));
                }
            });
        });
    }

    /// Visits the blocks whose influence, where they rest, touches `region`, in no fixed order.
    pub(crate) fn blocks_in(&self, region: &Region, mut visit: impl FnMut(BlockId, &Block<'a>, Vec3)) {
        self.parts_near(region, &mut |part: Part<'_, 'a>| {
            let near = part.own(region);
            part.level.search(Table::Blocks, &near, &mut |place: u32| {
                let block = part.level.blocks.get(place as usize);
                if let Some(block) = block.filter(|block| block.may_affect(&near)) {
                    visit(BlockId(part.bits | place), block, part.origin);
                }
            });
        });
    }

    /// Offers every room that may be within `reach` of a point in a plane, with its origin in that plane.
    pub(crate) fn rooms_near(
        &self,
        plane: Plane,
        (point, reach): (Vec2, f32),
        found: &mut dyn Visit<(RoomId, &'a Room<'a>, Vec2)>,
    ) {
        let [across, along] = point.to_array().map(|at| [at - reach, at + reach]);
        let (flat, strip) =
            (Region::EVERYWHERE.with_x(across).with_y(along), Region::EVERYWHERE.with_x(across));
        let region = if plane == Plane::Xy { flat } else { strip.with_z(along) };
        self.parts_near(&region, &mut |part: Part<'_, 'a>| {
            let (origin, _) = plane.split(part.origin);
            let near = Part { origin: origin.extend(0.0), ..part }.own(&flat);
            part.level.search(Table::Rooms, &near, &mut |place: u32| {
                if let Some(room) = part.level.rooms.get(place as usize) {
                    found.visit((RoomId(part.bits | place), room, origin));
                }
            });
        });
    }

    #[inline(never)]
    fn parts_near(&self, region: &Region, found: &mut dyn for<'s> Visit<Part<'s, 'a>>) {
        found.visit(Part { level: self, origin: self.origin(), bits: 0 });
        if let Some(Streamed { chunks, datum }) = &*self.streamed {
            chunks.near(region, datum, &mut |part| found.visit(part));
        }
    }

    /// A table's part of the index, which may be empty, and the number of its items.
    pub(super) const fn tree(&self, table: Table) -> (&'a [IndexEntry], usize) {
        let (earlier, count) = match table {
            Table::Zones => (0, self.zones.len()),
            Table::Blocks => (self.zones.len(), self.blocks.len()),
            Table::Rooms => (self.zones.len() + self.blocks.len(), self.rooms.len()),
        };
        let Some((_, rest)) = self.index.split_at_checked(earlier) else { return (&[], count) };
        let Some((tree, _)) = rest.split_at_checked(count) else { return (&[], count) };
        (tree, count)
    }

    /// On a chip its code exists once, and elsewhere once for each caller.
    #[inline(always)]
    pub(super) fn search(&self, table: Table, region: &Region, found: &mut impl Visit<u32>) {
        fn search(tree: (&[IndexEntry], usize), region: &Region, found: &mut (impl Visit<u32> + ?Sized)) {
            match tree {
                ([], count) => (0..count as u32).for_each(|place| found.visit(place)),
                (tree, _) => index::search(tree, region, found),
            }
        }
        if SIMD {
            search(self.tree(table), region, found)
        } else {
            search(self.tree(table), region, found as &mut dyn Visit<u32>)
        }
    }
}

impl<'a> Streamed<'a> {
    #[inline(never)]
    fn holder(&self, id: u32) -> Option<(&'a Level<'a>, usize)> {
        let (chunk, place) = ChunkId::split(id)?;
        Some((self.chunks.find(Some(chunk), &self.datum).0?, place))
    }
}

impl Part<'_, '_> {
    /// A box in its own coordinates, with room for rounding.
    #[inline(never)]
    fn own(&self, region: &Region) -> Region {
        if self.origin == Vec3::ZERO {
            return *region;
        }
        region.moved(-self.origin).padded(self.origin)
    }
}
