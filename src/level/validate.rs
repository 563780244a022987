//! Checking a level as a whole.

use super::effect::{Effect, WantedCamera};
use super::lookup::Table;
use super::{Action, BlockId, CueId, Fault, Item, Level, RailId, RoomId, Uses, ZoneId, index};
use crate::error::{Checked, attempt, error, require};

pub(super) const MAX_ITEMS: usize = 1 << 24;

/// Returns a failed check with the item that it concerns.
macro_rules! blame {
    ($checked:expr, $item:expr, $name:expr) => {
        if let Err(error) = $checked {
            return Err(Fault { error, item: Some($item), name: $name });
        }
    };
}
pub(crate) use blame;

/// What a sound level needs of its scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Needs {
    pub cameras: u32,
    pub uses: Uses,
    /// The highest priority among its rooms.
    pub top_room: i32,
    /// A hash of where its zones and blocks are, by which a [`Nearby`](super::Nearby) knows it. 0 if it has chunks.
    pub layout: u32,
}

impl Needs {
    pub const NONE: Self = Self { cameras: 0, uses: Uses::NONE, top_room: i32::MIN, layout: 0 };

    pub fn and(self, other: Self) -> Self {
        Self {
            cameras: self.cameras.max(other.cameras),
            uses: self.uses.and(other.uses),
            top_room: self.top_room.max(other.top_room),
            layout: 0,
        }
    }
}

impl<'a> Level<'a> {
    /// An action that needs more than so many `cameras` is an error.
    pub(crate) const fn validate(&self, cameras: u32) -> Result<Needs, Fault<'a>> {
        if self.zones.len() > MAX_ITEMS
            || self.blocks.len() > MAX_ITEMS
            || self.rails.len() > MAX_ITEMS
            || self.cues.len() > MAX_ITEMS
            || self.rooms.len() > MAX_ITEMS
        {
            return Err(Fault::general(error!(
                Setting,
                "level", "must have at most 16777216 items of a kind"
            )));
        }
        let (mut needed, mut layout) = (Needs::NONE, self.zones.len() as u32);
        let (mut zones, mut id) = (self.zones, 0);
        while let [zone, rest @ ..] = zones {
            let item = Item::Zone(ZoneId(id));
            blame!(zone.region.check(), item, zone.name);
            if let Some(until) = &zone.until {
                blame!(until.check(), item, zone.name);
            }
            blame!(self.check_actions(zone.actions, cameras, &mut needed), item, zone.name);
            (zones, id, layout) = (rest, id + 1, zone.region.hashed(layout));
        }
        let (mut blocks, mut id) = (self.blocks, 0);
        while let [block, rest @ ..] = blocks {
            blame!(block.validate(), Item::Block(BlockId(id)), block.name);
            needed.uses = needed.uses.and(if block.lethal { Uses::LETHAL_BLOCKS } else { Uses::NONE });
            (blocks, id, layout) = (rest, id + 1, block.influence().hashed(layout));
        }
        needed.layout = layout | 1;
        let (mut rails, mut id) = (self.rails, 0);
        while let [rail, rest @ ..] = rails {
            let (item, mut markers) = (Item::Rail(RailId(id)), rail.markers);
            blame!(rail.check(), item, rail.name);
            while let [marker, later @ ..] = markers {
                blame!(self.check_actions(marker.actions, cameras, &mut needed), item, rail.name);
                markers = later;
            }
            (rails, id) = (rest, id + 1);
        }
        let (mut cues, mut id) = (self.cues, 0);
        while let [cue, rest @ ..] = cues {
            let checked = match cue.actions {
                [] => Err(error!(Setting, "actions", "must number at least one")),
                actions => self.check_actions(actions, cameras, &mut needed),
            };
            blame!(checked, Item::Cue(CueId(id)), cue.name);
            (cues, id) = (rest, id + 1);
        }
        let (mut rooms, mut id) = (self.rooms, 0);
        while let [room, rest @ ..] = rooms {
            blame!(room.check(), Item::Room(RoomId(id)), room.name);
            if room.priority > needed.top_room {
                needed.top_room = room.priority;
            }
            (rooms, id) = (rest, id + 1);
        }
        if !self.index.is_empty() && !self.index_matches() {
            return Err(Fault::general(error!(
                Setting,
                "index", "must be built from these zones, blocks and rooms"
            )));
        }
        Ok(needed)
    }

    const fn check_actions(&self, mut actions: &[Action<'_>], cameras: u32, needed: &mut Needs) -> Checked {
        require!(actions.len() <= u8::MAX as usize, "actions", "must number at most 255");
        while let [action, rest @ ..] = actions {
            attempt!(action.check());
            needed.uses = needed.uses.and(action.effect.uses()).and(if action.is_delayed() {
                Uses::DELAYS
            } else {
                Uses::NONE
            });
            let rail = match action.effect {
                Effect::FollowTrack(rail) => rail,
                _ => action.effect.ridden_rail(),
            };
            if let Some(rail) = rail {
                require!(rail.index() < self.rails.len(), "rail", "must be one of the level's rails");
            }
            if let Effect::MoveBlock(block, _) = action.effect {
                require!(block.index() < self.blocks.len(), "block", "must be one of the level's blocks");
            }
            if let Effect::Camera(WantedCamera::At(camera)) = action.effect {
                require!(camera.0 < cameras, "camera", "must be one of the scene's cameras");
                if camera.0 >= needed.cameras {
                    needed.cameras = camera.0 + 1;
                }
            }
            actions = rest;
        }
        Ok(())
    }

    const fn index_matches(&self) -> bool {
        self.index.len() == self.index_len()
            && self.is_indexed(Table::Zones)
            && self.is_indexed(Table::Blocks)
            && self.is_indexed(Table::Rooms)
    }

    const fn is_indexed(&self, table: Table) -> bool {
        let (tree, _) = self.tree(table);
        let mut entries = tree;
        while let [entry, rest @ ..] = entries {
            let item = entry.item() as usize;
            let region = match table {
                Table::Zones if item < self.zones.len() => self.zones[item].region,
                Table::Blocks if item < self.blocks.len() => self.blocks[item].influence(),
                Table::Rooms if item < self.rooms.len() => self.rooms[item].extent(),
                _ => return false,
            };
            if !entry.bounds().encloses(&region) {
                return false;
            }
            entries = rest;
        }
        index::is_sound(tree)
    }
}
