//! What a level designer stages: plain tables that can live in flash.

mod action;
mod bezier;
mod block;
pub(crate) mod effect;
mod fault;
mod ids;
mod index;
mod rail;
mod region;
mod ride;
mod trigger;
mod uses;
mod validate;
mod visit;

pub use action::Action;
pub use block::{Block, Direction};
pub use effect::{Lock, Path, Shake};
pub(crate) use fault::Fault;
pub use fault::SceneError;
pub use ids::{BlockId, CameraId, CueId, Item, RailId, ZoneId};
pub use index::IndexEntry;
pub use rail::{Ending, Look, Pace, Rail};
pub use region::Region;
pub(crate) use ride::{Joint, Passage, Ride};
pub use trigger::{Cue, Marker, Source, Zone};
pub(crate) use uses::Uses;
pub(crate) use validate::{Needs, blame};
pub(crate) use visit::Visit;

use crate::error::{Error, require, setters};

/// The zones, blocks, rails and cues of a level, borrowed from wherever the game keeps them.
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
    index: &'a [IndexEntry],
    pub(crate) validity: Result<Needs, Fault<'a>>,
}

impl<'a> Level<'a> {
    /// A level with nothing in it.
    pub const fn new() -> Self {
        Self { zones: &[], blocks: &[], rails: &[], cues: &[], index: &[], validity: Ok(Needs::NONE) }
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
        /// An index from [`build_index`](Self::build_index). It changes no result. Without one a
        /// step looks at every zone and block, which is as quick for a few dozen.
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

    /// The entries in its index: one for each zone and each block.
    pub const fn index_len(&self) -> usize {
        self.zones.len() + self.blocks.len()
    }

    /// Fills `entries` with an index, with which a step's cost grows only as the logarithm of the
    /// level's size.
    ///
    /// # Errors
    /// `entries` is not [`index_len`](Self::index_len) long.
    pub fn build_index(&self, entries: &mut [IndexEntry]) -> Result<(), Error> {
        require!(Capacity: entries.len() == self.index_len(), "index", "must have one entry for each zone and each block");
        let zones = (0..u32::MAX).zip(self.zones).map(|(id, zone)| IndexEntry::new(id, zone.region));
        let blocks = (0..u32::MAX).zip(self.blocks).map(|(id, block)| IndexEntry::new(id, block.influence()));
        for (entry, own) in entries.iter_mut().zip(zones.chain(blocks)) {
            *entry = own;
        }
        if let Some((zones, blocks)) = entries.split_at_mut_checked(self.zones.len()) {
            index::build(zones);
            index::build(blocks);
        }
        Ok(())
    }

    /// Whether it can start no action and stop no view.
    pub(crate) const fn is_empty(&self) -> bool {
        self.zones.is_empty() && self.blocks.is_empty() && self.cues.is_empty()
    }

    pub(crate) const fn uses(&self) -> Uses {
        if let Ok(needs) = &self.validity { needs.uses } else { Uses::NONE }
    }

    pub(crate) fn actions(&self, source: Source) -> &'a [Action<'a>] {
        let actions = match source {
            Source::Zone(zone) => self.zones.get(zone.index()).map(|zone| zone.actions),
            Source::Cue(cue) => self.cues.get(cue.index()).map(|cue| cue.actions),
            Source::Marker(rail, marker) => self
                .rails
                .get(rail.index())
                .and_then(|rail| rail.markers.get(usize::from(marker)))
                .map(|marker| marker.actions),
        };
        actions.unwrap_or(&[])
    }

    /// Visits the zones that touch `region`, in no fixed order.
    pub(crate) fn zones_in(&self, region: &Region, mut visit: impl FnMut(ZoneId, &Zone<'a>)) {
        let tree = self.index.get(..self.zones.len());
        Self::search(tree, self.zones.len(), region, &mut |id: u32| {
            if let Some(zone) = self.zones.get(id as usize).filter(|zone| zone.region.touches(region)) {
                visit(ZoneId(id), zone);
            }
        });
    }

    /// Visits the blocks whose influence, where they rest, touches `region`, in no fixed order.
    pub(crate) fn blocks_in(&self, region: &Region, mut visit: impl FnMut(BlockId, &Block<'a>)) {
        let tree = self.index.get(self.zones.len()..);
        Self::search(tree, self.blocks.len(), region, &mut |id: u32| {
            if let Some(block) =
                self.blocks.get(id as usize).filter(|block| block.influence().touches(region))
            {
                visit(BlockId(id), block);
            }
        });
    }

    fn search(tree: Option<&[IndexEntry]>, count: usize, region: &Region, found: &mut dyn Visit<u32>) {
        match tree {
            Some(tree) if !tree.is_empty() => index::search(tree, region, found),
            _ => (0..count as u32).for_each(|id| found.visit(id)),
        }
    }
}

impl Default for Level<'_> {
    fn default() -> Self {
        Self::new()
    }
}
