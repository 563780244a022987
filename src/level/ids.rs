//! Typed indices into a scene's tables.

use crate::codec::persist;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        persist!($name { 0 });

        impl $name {
            /// Its place in the table.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A zone, by its place in the level's table.
    ZoneId;
    /// A block, by its place in the level's table.
    BlockId;
    /// A rail, by its place in the level's table.
    RailId;
    /// A room: one of the level's by its place in the table, or one of a camera's own.
    RoomId;
    /// A cue, by its place in the level's table.
    CueId;
    /// A camera, by its place in the scene's table.
    CameraId;
}

/// A chunk of a streamed level, by the number that the game gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkId(pub u16);

/// The id of a chunk's item is this bit, the chunk's number and the item's place. That of a camera's own room is
/// the next bit, the camera's place and the room's.
const IN_CHUNK: u32 = 1 << 30;
const OF_CAMERA: u32 = 1 << 31;
pub(crate) const MOST_IN_CHUNK: usize = 1 << 14;

impl ChunkId {
    /// What the ids of its items have in common.
    pub(crate) const fn bits(self) -> u32 {
        IN_CHUNK | (self.0 as u32 * MOST_IN_CHUNK as u32)
    }

    /// The chunk of the item with this id, and the item's place in it.
    pub(crate) const fn split(id: u32) -> Option<(Self, usize)> {
        if id >> 30 != 1 {
            return None;
        }
        Some((Self((id / MOST_IN_CHUNK as u32) as u16), id as usize % MOST_IN_CHUNK))
    }

    /// The id of the item at `place` in the same chunk as `sibling`, or like it in none.
    pub(crate) const fn beside(sibling: u32, place: u32) -> u32 {
        if sibling & IN_CHUNK == 0 { place } else { sibling & !(MOST_IN_CHUNK as u32 - 1) | place }
    }
}

impl RoomId {
    pub(crate) const fn of_camera(camera: CameraId, place: u16) -> Self {
        Self(OF_CAMERA | camera.0 << 16 | place as u32)
    }

    /// The camera whose own room it is, and its place among them.
    pub(crate) const fn own(self) -> Option<(CameraId, usize)> {
        if self.0 & OF_CAMERA == 0 {
            return None;
        }
        Some((CameraId((self.0 & !OF_CAMERA) >> 16), self.0 as u16 as usize))
    }
}

/// One named part of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Item {
    /// A zone.
    Zone(ZoneId),
    /// A block.
    Block(BlockId),
    /// A rail.
    Rail(RailId),
    /// A cue.
    Cue(CueId),
    /// A camera.
    Camera(CameraId),
    /// A room.
    Room(RoomId),
}

impl Item {
    /// If it belongs to a chunk: that chunk, and the same item as the chunk's own level numbers it.
    pub const fn in_chunk(self) -> Option<(ChunkId, Self)> {
        let (Self::Zone(ZoneId(id))
        | Self::Block(BlockId(id))
        | Self::Rail(RailId(id))
        | Self::Room(RoomId(id))) = self
        else {
            return None;
        };
        let Some((chunk, place)) = ChunkId::split(id) else { return None };
        let own = match self {
            Self::Zone(_) => Self::Zone(ZoneId(place as u32)),
            Self::Block(_) => Self::Block(BlockId(place as u32)),
            Self::Rail(_) => Self::Rail(RailId(place as u32)),
            _ => Self::Room(RoomId(place as u32)),
        };
        Some((chunk, own))
    }
}
