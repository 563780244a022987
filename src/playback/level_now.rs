//! Where a level's blocks are now, and which lethal ones the subject has touched.

use glam::Vec3;

use super::action::ActiveAction;
use super::actions::playing;
use super::sweep::{Edge, Sweep};
use super::{CameraEvent, Host};
use crate::level::effect::Effect;
use crate::level::{Action, Block, BlockId, ChunkId, Level, Memory, Region, Table, Uses, Visit};
use crate::math::{SIMD, max, mix};

/// A block in the world's coordinates.
pub(crate) struct Placed<'b> {
    pub id: BlockId,
    pub block: &'b Block<'b>,
    pub region: Region,
    /// How far it has moved in this step.
    pub motion: Vec3,
    /// It had given way, and every action that moved it has ended, so it is on its way back.
    pub is_returning: bool,
}

impl<'b> Placed<'b> {
    #[inline(always)]
    fn at_rest(id: BlockId, block: &'b Block<'b>, origin: Vec3) -> Self {
        Self { id, block, region: block.region.moved(origin), motion: Vec3::ZERO, is_returning: false }
    }
}

/// The level as it stands in one step.
#[derive(Clone, Copy)]
pub(crate) struct LevelNow<'s> {
    pub level: &'s Level<'s>,
    pub slots: &'s [ActiveAction],
    pub shift: Vec3,
    /// Each moving block's offset at the end of the last step.
    pub earlier: &'s [(BlockId, Vec3)],
    pub memory: Option<Memory<'s>>,
}

impl<'s> LevelNow<'s> {
    /// For when it does not matter how blocks have moved.
    pub fn still(level: &'s Level<'s>, slots: &'s [ActiveAction], shift: Vec3) -> Self {
        Self { level, slots, shift, earlier: &[], memory: None }
    }

    /// Each live action with its state, the one that wins last.
    pub fn playing(&self) -> impl Iterator<Item = (&'s ActiveAction, &'s Action<'s>)> + use<'s> {
        playing(self.slots, self.level)
    }

    /// Likewise those that have any weight, with what they do and that weight.
    pub fn weighted(&self) -> impl Iterator<Item = (&'s ActiveAction, &'s Effect<'s>, f32)> + use<'s> {
        self.playing()
            .map(|(slot, action)| (slot, &action.effect, slot.weight()))
            .filter(|(.., weight)| *weight > 0.0)
    }

    /// All the points of interest as one point in the world, with its weight.
    pub fn interest(&self) -> Option<(Vec3, f32)> {
        let mut interest = None;
        for (slot, effect, weight) in self.weighted() {
            if let Effect::PointOfInterest(_) = effect {
                let own = slot.memory + self.shift;
                let (point, earlier) = interest.unwrap_or((own, 0.0));
                let together = 1.0 - (1.0 - earlier) * (1.0 - weight);
                interest = Some((mix(point, own, weight / max(together, weight)), together));
            }
        }
        interest
    }

    pub fn movers(&self) -> impl Iterator<Item = (BlockId, &ActiveAction)> {
        let slots = if self.level.uses().any_of(Uses::MOVING_BLOCKS) { self.slots } else { &[] };
        playing(slots, self.level).filter_map(|(slot, action)| match action.effect {
            Effect::MoveBlock(id, _) => Some((BlockId(ChunkId::beside(slot.source.id(), id.0)), slot)),
            _ => None,
        })
    }

    /// The blocks that are away from where they rest, or were a step ago; some more than once.
    fn astir(&self) -> impl Iterator<Item = BlockId> {
        self.movers().map(|(id, _)| id).chain(self.earlier.iter().map(|&(id, _)| id))
    }

    #[inline(never)]
    fn place_among_astir(&self, id: BlockId) -> Option<usize> {
        self.astir().position(|moved| moved == id)
    }

    /// Visits the resting blocks that can affect `region`, and every moving one.
    #[inline(always)]
    pub fn blocks_near(&self, region: &Region, visitor: &mut impl for<'p> Visit<&'p Placed<'p>>) {
        // Off a chip, the usual case has its own copy of each visitor.
        let is_usual = SIMD && !self.level.uses().any_of(Uses::MOVING_BLOCKS);
        let mut visit = |id, block: &Block<'_>| visitor.visit(&Placed::at_rest(id, block, self.shift));
        if !(is_usual && self.recall(&region.moved(-self.shift), &mut visit)) {
            self.any_blocks_near(region, visitor);
        }
    }

    /// Visits the blocks that can affect a box in the level's coordinates, if they are known without a search.
    #[inline(always)]
    fn recall(&self, near: &Region, visit: &mut impl FnMut(BlockId, &Block<'_>)) -> bool {
        let Some(nearby) = self.memory.and_then(|memory| self.level.recall(Table::Blocks, near, memory))
        else {
            return false;
        };
        for &place in nearby.places() {
            if let Some(block) = self.level.blocks.get(place as usize).filter(|block| block.may_affect(near))
            {
                visit(BlockId(place), block);
            }
        }
        true
    }

    #[inline(never)]
    fn any_blocks_near(&self, region: &Region, visitor: &mut dyn for<'p> Visit<&'p Placed<'p>>) {
        let (near, are_still) = (region.moved(-self.shift), self.astir().next().is_none());
        let mut at_rest = |id, block: &Block<'_>, origin| {
            if are_still || self.place_among_astir(id).is_none() {
                visitor.visit(&Placed::at_rest(id, block, origin + self.shift));
            }
        };
        if !self.recall(&near, &mut |id, block| at_rest(id, block, Vec3::ZERO)) {
            self.level.blocks_in(&near, at_rest);
        }
        if are_still {
            return;
        }
        for (place, id) in self.astir().enumerate() {
            let is_first = self.place_among_astir(id) == Some(place);
            if let Some((block, origin)) = self.level.block(id).filter(|_| is_first) {
                let region = block.region.moved(origin + self.shift + self.offset(id));
                let motion = self.motion(id);
                let is_returning = block.stops.of(self.offset(id) - motion) > 0.0
                    && self.movers().all(|(moved, slot)| moved != id || slot.stopping);
                visitor.visit(&Placed { id, block, region, motion, is_returning });
            }
        }
    }

    /// How far a block has moved in this step.
    fn motion(&self, id: BlockId) -> Vec3 {
        let earlier = self.earlier.iter().filter(|(moved, _)| *moved == id);
        self.offset(id) - earlier.fold(Vec3::ZERO, |sum, (_, offset)| sum + offset)
    }

    /// At least as far as any block can have shoved the camera in this step.
    pub fn commotion(&self) -> Vec3 {
        self.astir().fold(Vec3::ZERO, |sum, id| sum + self.motion(id).abs())
    }

    /// How far a block is from where it rests.
    pub fn offset(&self, id: BlockId) -> Vec3 {
        self.movers().filter(|&(moved, _)| moved == id).fold(Vec3::ZERO, |sum, (_, slot)| sum + slot.memory)
    }

    /// After a cut there is no path, and being inside is a hit.
    pub fn report_hits(&self, from: Option<Vec3>, to: Vec3, host: &mut dyn Host) {
        let mut sweep = Sweep::new(from.unwrap_or(to), to);
        while let Some(region) = sweep.next_region() {
            self.blocks_near(&region, &mut |placed: &Placed<'_>| {
                let touch = match from {
                    _ if !placed.block.lethal => None,
                    Some(from) => placed.region.crossings(from + placed.motion, to).0,
                    None => placed.region.contains(to).then_some(0.0),
                };
                if let Some(at) = touch {
                    sweep.offer(at, Edge::Enter, placed.id.0);
                }
            });
            sweep.take().for_each(|crossing| host.event(CameraEvent::Hit(BlockId(crossing.item))));
        }
    }
}
