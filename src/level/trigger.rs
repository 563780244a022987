//! What starts actions: zones, cues and markers.

use glam::Vec3;

use super::{Action, ChunkId, CueId, Item, RailId, Region, ZoneId};
use crate::codec::{Codec, Persist};

/// A box that runs actions while the subject is inside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone<'a> {
    pub(crate) name: &'a str,
    pub(crate) region: Region,
    pub(crate) until: Option<Region>,
    pub(crate) actions: &'a [Action<'a>],
}

impl<'a> Zone<'a> {
    /// With no actions it still reports being entered and left.
    pub const fn new(name: &'a str, region: Region, actions: &'a [Action<'a>]) -> Self {
        Self { name, region, until: None, actions }
    }

    /// Makes it a trigger pair: on from entering its own box until entering this one.
    #[must_use]
    pub const fn with_until(mut self, until: Region) -> Self {
        self.until = Some(until);
        self
    }

    pub(crate) fn moved(&self, offset: Vec3) -> Self {
        Self {
            region: self.region.moved(offset),
            until: self.until.map(|until| until.moved(offset)),
            ..*self
        }
    }
}

/// Actions that the game starts together, with [`Director::start_cue`](crate::Director::start_cue).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue<'a> {
    pub(crate) name: &'a str,
    pub(crate) actions: &'a [Action<'a>],
}

impl<'a> Cue<'a> {
    /// It needs at least one action.
    pub const fn new(name: &'a str, actions: &'a [Action<'a>]) -> Self {
        Self { name, actions }
    }
}

/// A place on a rail that starts actions when it is passed. They end with the ride at the latest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker<'a> {
    pub(crate) distance: f32,
    pub(crate) actions: &'a [Action<'a>],
}

impl<'a> Marker<'a> {
    /// At `distance` world units along the rail.
    pub const fn new(distance: f32, actions: &'a [Action<'a>]) -> Self {
        Self { distance, actions }
    }
}

/// What started an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// A zone or a trigger pair.
    Zone(ZoneId),
    /// The game.
    Cue(CueId),
    /// A rail's marker, by its place among that rail's.
    Marker(RailId, u16),
}

impl Source {
    /// The zone, cue or rail, for [`Scene::name`](crate::Scene::name).
    pub const fn item(&self) -> Item {
        match *self {
            Self::Zone(zone) => Item::Zone(zone),
            Self::Cue(cue) => Item::Cue(cue),
            Self::Marker(rail, _) => Item::Rail(rail),
        }
    }

    pub(crate) const fn id(self) -> u32 {
        let (Self::Zone(ZoneId(id)) | Self::Cue(CueId(id)) | Self::Marker(RailId(id), _)) = self;
        id
    }

    /// The id of the rail that its actions know by this one, which in a chunk counts among the chunk's own.
    pub(crate) const fn rail(self, rail: RailId) -> RailId {
        RailId(ChunkId::beside(self.id(), rail.0))
    }
}

impl Persist for Source {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        codec.variant(self, &[Self::Zone(ZoneId(0)), Self::Cue(CueId(0)), Self::Marker(RailId(0), 0)]);
        match self {
            Self::Zone(zone) => zone.visit(codec),
            Self::Cue(cue) => cue.visit(codec),
            Self::Marker(rail, marker) => {
                rail.visit(codec);
                marker.visit(codec);
            }
        }
    }
}
