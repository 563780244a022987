//! What a level designer stages: plain tables that can live in flash.

mod action;
mod bezier;
mod block;
mod chunks;
mod datum;
pub(crate) mod effect;
mod fault;
mod ids;
mod index;
mod lookup;
mod nearby;
mod print;
mod rail;
mod region;
mod ride;
mod room;
mod trigger;
mod uses;
mod validate;
mod visit;

pub use action::Action;
pub use block::Block;
pub use chunks::{Chunk, ChunkSlot, Chunks};
pub(crate) use datum::Datum;
pub use effect::{Lock, Path, Shake};
pub(crate) use fault::Fault;
pub use fault::SceneError;
pub use ids::{BlockId, CameraId, ChunkId, CueId, Item, RailId, RoomId, ZoneId};
pub use index::IndexEntry;
pub(crate) use lookup::{Stream, Streamed, Table};
pub(crate) use nearby::{Memory, Nearby};
pub use rail::{Ending, Look, Pace, Rail};
pub use region::Region;
pub(crate) use ride::{Joint, Passage, Ride};
pub(crate) use room::Outline;
pub use room::Room;
pub use trigger::{Cue, Marker, Source, Zone};
pub(crate) use uses::Uses;
pub(crate) use validate::{Needs, blame};
pub(crate) use visit::Visit;

use crate::derived::Derived;
use crate::error::{Error, require, setters};

/// The zones, blocks, rails, rooms and cues of a level, borrowed from wherever the game keeps them.
///
/// Each builder method checks the whole level, so build it once, or in a `static`.
///
/// ```
/// use gentlecam::{Action, Curve, Level, Region, Zone};
///
/// static LEVEL: Level = Level::new().with_zones(&[Zone::new(
///     "canyon",
///     Region::EVERYWHERE.with_x([120.0, 180.0]),
///     &[Action::fov(Curve::constant(0.7))],
/// )]);
/// assert!(LEVEL.check().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level<'a> {
    pub(crate) zones: &'a [Zone<'a>],
    pub(crate) blocks: &'a [Block<'a>],
    pub(crate) rails: &'a [Rail<'a>],
    pub(crate) cues: &'a [Cue<'a>],
    pub(crate) rooms: &'a [Room<'a>],
    index: &'a [IndexEntry],
    pub(crate) validity: Result<Needs, Fault<'a>>,
    pub(crate) streamed: Derived<Option<Streamed<'a>>>,
}

impl<'a> Level<'a> {
    /// A level with nothing in it.
    pub const fn new() -> Self {
        Self {
            zones: &[],
            blocks: &[],
            rails: &[],
            cues: &[],
            rooms: &[],
            index: &[],
            validity: Ok(Needs::NONE),
            streamed: Derived(None),
        }
    }

    setters! {
        /// Its zones and trigger pairs.
        with_zones(zones: &'a [Zone<'a>]);
        /// Its blocks.
        with_blocks(blocks: &'a [Block<'a>]);
        /// Its rails.
        with_rails(rails: &'a [Rail<'a>]);
        /// The actions that the game can start.
        with_cues(cues: &'a [Cue<'a>]);
        /// The rooms that serve every camera that has [`Bounds`](crate::Bounds).
        with_rooms(rooms: &'a [Room<'a>]);
        /// An index from [`build_index`](Self::build_index). It changes no result. Without one a
        /// step looks at every zone, block and room, which is as quick for a few dozen.
        with_index(index: &'a [IndexEntry]);
    }

    const fn revised(mut self) -> Self {
        self.validity = self.validate(u32::MAX);
        self
    }

    /// Whether a scene would accept it.
    ///
    /// # Errors
    /// Names the first item and field at fault.
    pub const fn check(&self) -> Result<(), SceneError> {
        match self.validity {
            Ok(_) => Ok(()),
            Err(fault) => Err(fault.report()),
        }
    }

    /// The entries in its index: one for each zone, block and room.
    pub const fn index_len(&self) -> usize {
        self.zones.len() + self.blocks.len() + self.rooms.len()
    }

    /// Fills `entries` with an index, with which a step's cost grows only as the logarithm of the
    /// level's size.
    ///
    /// # Errors
    /// `entries` is not [`index_len`](Self::index_len) long.
    pub fn build_index(&self, entries: &mut [IndexEntry]) -> Result<(), Error> {
        require!(Capacity: entries.len() == self.index_len(), "index", "must have one entry for each zone, block and room");
        let zones = (0..u32::MAX).zip(self.zones).map(|(id, zone)| IndexEntry::new(id, zone.region));
        let blocks = (0..u32::MAX).zip(self.blocks).map(|(id, block)| IndexEntry::new(id, block.influence()));
        let rooms = (0..u32::MAX).zip(self.rooms).map(|(id, room)| IndexEntry::new(id, room.extent()));
        for (entry, own) in entries.iter_mut().zip(zones.chain(blocks).chain(rooms)) {
            *entry = own;
        }
        let mut rest = entries;
        for count in [self.zones.len(), self.blocks.len(), self.rooms.len()] {
            let Some((tree, later)) = rest.split_at_mut_checked(count) else { break };
            index::build(tree);
            rest = later;
        }
        Ok(())
    }

    /// Whether it can start no action and stop no view.
    pub(crate) const fn is_empty(&self) -> bool {
        self.zones.is_empty() && self.blocks.is_empty() && self.cues.is_empty() && self.streamed.0.is_none()
    }

    pub(crate) const fn needs(&self) -> Needs {
        if let Ok(needs) = self.validity { needs } else { Needs::NONE }
    }

    pub(crate) const fn uses(&self) -> Uses {
        self.needs().uses
    }
}

impl Default for Level<'_> {
    fn default() -> Self {
        Self::new()
    }
}
