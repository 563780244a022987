//! The chunks of a streamed level, in the game's own memory.
//!
//! A chunk's slot follows from its number. The slots are also a tree of boxes, as an index is: the middle one of any
//! run is its root. So a chunk is found, added and dropped without moving another.

use core::marker::PhantomData;
use core::panic::RefUnwindSafe;

use glam::Vec3;

use super::effect::{Effect, WantedCamera};
use super::ids::MOST_IN_CHUNK;
use super::lookup::Part;
use super::{
    Action, ChunkId, Datum, Fault, Item, Level, Needs, RailId, Region, SceneError, Stream, Visit, ZoneId,
};
use crate::error::{Checked, error, require};

/// The farthest that a chunk may be from the origin.
const FARTHEST: f64 = 1e12;

/// Whatever holds the level of a chunk: a [`Level`] itself, a scene file, or a reference to one.
pub trait Chunk: Sync + RefUnwindSafe {
    /// Its zones, blocks, rails and rooms, measured from its own origin. They must not change while it is added.
    fn level(&self) -> &Level<'_>;
}

impl Chunk for Level<'_> {
    fn level(&self) -> &Level<'_> {
        self
    }
}

impl<T: Chunk + ?Sized> Chunk for &T {
    fn level(&self) -> &Level<'_> {
        T::level(self)
    }
}

/// Room for one chunk in [`Chunks`].
#[derive(Clone, Copy, Debug)]
pub struct ChunkSlot<T> {
    held: Option<Held<T>>,
    /// The box around its chunk and all those below it in the tree.
    bounds: Option<Region>,
}

impl<T> ChunkSlot<T> {
    /// To fill a buffer with.
    pub const EMPTY: Self = Self { held: None, bounds: None };
}

#[derive(Clone, Copy, Debug)]
struct Held<T> {
    id: ChunkId,
    chunk: T,
    origin: [f64; 3],
    bounds: Option<Region>,
}

/// The parts of a level that are loaded now, each with a number and an origin. `S` is an array, a slice or a `Vec` of slots.
///
/// A step is quickest if chunks that are near each other have numbers that are.
///
/// ```
/// use gentlecam::*;
///
/// static SCENE: Scene = Scene::new(&[CameraSettings::platformer("main").with_bounds(Bounds::of_level())]);
/// static CAVE: Level = Level::new().with_rooms(&[Room::rectangle([0.0, 0.0], [40.0, 20.0]).with_name("cave")]);
///
/// let (mut director, mut chunks) = (Director::new(), Chunks::new([ChunkSlot::EMPTY; 9]));
/// director.add_chunk(&SCENE, &mut chunks, ChunkId(7), &CAVE, [400.0, 0.0, 0.0], &mut ())?;
///
/// let scene = director.scene_with(&SCENE, &chunks);
/// let mut on_event = |event: CameraEvent| assert_eq!(scene.name(event.item()), Some("cave"));
/// let shot = director.step(&scene, Subject::at([401.0, 5.0, 0.0]), 0.016, &mut on_event)?;
/// assert!(shot.view_rectangle()[0].x > 399.99);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Chunks<T, S> {
    slots: S,
    /// The most slots by which a chunk has had to be past its own.
    overshoot: usize,
    revision: u32,
    /// Of every chunk that it has held.
    pub(crate) needs: Needs,
    holds: PhantomData<T>,
}

impl<T: Chunk, S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]>> Chunks<T, S> {
    /// With room for as many chunks as there are slots, which it empties.
    pub fn new(mut slots: S) -> Self {
        slots.as_mut().iter_mut().for_each(|slot| *slot = ChunkSlot::EMPTY);
        Self { slots, overshoot: 0, revision: 0, needs: Needs::NONE, holds: PhantomData }
    }

    /// The chunk with this number.
    pub fn get(&self, id: ChunkId) -> Option<&T> {
        self.held(id).map(|(_, held)| &held.chunk)
    }

    /// Each chunk with its number and its origin, in no fixed order.
    pub fn iter(&self) -> impl Iterator<Item = (ChunkId, &T, [f64; 3])> {
        self.slots.as_ref().iter().flat_map(|slot| &slot.held).map(|held| (held.id, &held.chunk, held.origin))
    }

    /// Adds a chunk and tells no director. That is for one that knows it already, having been loaded or rolled back;
    /// in play, use [`Director::add_chunk`](crate::Director::add_chunk).
    ///
    /// # Errors
    /// The chunk is at fault, has cues or more than 16,384 items of a kind; its origin is beyond 1e12; its number is
    /// taken; or no slot is free. Nothing has changed.
    pub fn insert(&mut self, id: ChunkId, chunk: T, origin: [f64; 3]) -> Result<(), SceneError> {
        let level = chunk.level();
        let needs = level.validity.map_err(|fault| fault.report_in(id))?;
        let refuse = |error| Fault::general(error).report_in(id);
        check_chunk(level, &origin).map_err(refuse)?;
        if self.held(id).is_some() {
            return Err(refuse(error!(Input, "number", "must not be that of a chunk that is there already")));
        }
        let slots = self.slots.as_ref();
        let is_free = |place: &usize| slots.get(*place).is_some_and(|slot| slot.held.is_none());
        let Some((overshoot, place)) = self.places(id).enumerate().find(|(_, place)| is_free(place)) else {
            return Err(refuse(error!(
                Capacity,
                "slots", "must have one free; drop a chunk, or give them more"
            )));
        };
        let offset = Vec3::from(origin.map(|along| along as f32));
        let bounds =
            level.boxes().reduce(|all, next| all.union(&next)).map(|all| all.moved(offset).padded(offset));
        (self.overshoot, self.needs) = (self.overshoot.max(overshoot), self.needs.and(needs));
        self.revision = self.revision.wrapping_add(1);
        swap(self.slots.as_mut(), place, &mut Some(Held { id, chunk, origin, bounds }));
        Ok(())
    }

    /// Takes a chunk out and, like [`insert`](Self::insert), tells no director.
    pub fn remove(&mut self, id: ChunkId) -> Option<T> {
        let ((place, _), mut taken) = (self.held(id)?, None);
        self.revision = self.revision.wrapping_add(1);
        swap(self.slots.as_mut(), place, &mut taken);
        taken.map(|held| held.chunk)
    }

    /// Every slot's place, from a chunk's own.
    fn places(&self, id: ChunkId) -> impl Iterator<Item = usize> + use<T, S> {
        let count = self.slots.as_ref().len();
        let own = usize::from(id.0).checked_rem(count).unwrap_or(0);
        (own..count).chain(0..own)
    }

    fn held(&self, id: ChunkId) -> Option<(usize, &Held<T>)> {
        let at = |place| Some((place, self.slots.as_ref().get::<usize>(place)?.held.as_ref()?));
        self.places(id).take(self.overshoot.saturating_add(1)).filter_map(at).find(|(_, held)| held.id == id)
    }
}

impl<T: Chunk, S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]> + Sync + RefUnwindSafe> Stream
    for Chunks<T, S>
{
    fn find(&self, chunk: Option<ChunkId>, datum: &Datum) -> (Option<&Level<'_>>, Vec3) {
        let held = chunk.and_then(|id| self.held(id)).map(|(_, held)| held);
        (held.map(|held| held.chunk.level()), datum.to(held.map_or(&[0.0; 3], |held| &held.origin)))
    }

    fn in_slot(&self, place: usize) -> Option<Option<(ChunkId, &Level<'_>, [f64; 3])>> {
        Some(
            self.slots
                .as_ref()
                .get(place)?
                .held
                .as_ref()
                .map(|held| (held.id, held.chunk.level(), held.origin)),
        )
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn near<'s>(&'s self, region: &Region, datum: &Datum, found: &mut dyn Visit<Part<'s, 's>>) {
        let offset = datum.rounded();
        search(self.slots.as_ref(), &region.moved(offset).padded(offset), &mut |held: &'s Held<T>| {
            found.visit(Part {
                level: held.chunk.level(),
                origin: datum.to(&held.origin),
                bits: held.id.bits(),
            });
        });
    }
}

fn check_chunk(level: &Level<'_>, origin: &[f64; 3]) -> Checked {
    let counts = [level.zones.len(), level.blocks.len(), level.rails.len(), level.rooms.len()];
    require!(
        counts.iter().all(|count| *count <= MOST_IN_CHUNK),
        "level",
        "must have at most 16384 items of a kind"
    );
    require!(level.cues.is_empty(), "cues", "must be in the scene, and not in a chunk");
    require!(Input: origin.iter().all(|along| along.abs() <= FARTHEST), "origin", "must be within 1e12 of 0");
    Ok(())
}

/// Swaps what one slot holds, and fits the boxes above it until one stays the same. Says whether the root's changed.
fn swap<T>(slots: &mut [ChunkSlot<T>], place: usize, held: &mut Option<Held<T>>) -> bool {
    let middle = slots.len() / 2;
    let Some((left, [root, right @ ..])) = slots.split_at_mut_checked(middle) else { return false };
    match place.checked_sub(middle) {
        Some(0) => core::mem::swap(&mut root.held, held),
        None if swap(left, place, held) => {}
        Some(past) if swap(right, past - 1, held) => {}
        _ => return false,
    }
    let [left, right] =
        [&*left, &*right].map(|child| child.get(child.len() / 2).and_then(|slot| slot.bounds));
    let own = root.held.as_ref().and_then(|held| held.bounds);
    let fitted = [left, own, right].into_iter().flatten().reduce(|all, next| all.union(&next));
    core::mem::replace(&mut root.bounds, fitted) != fitted
}

fn search<'s, T>(slots: &'s [ChunkSlot<T>], region: &Region, found: &mut dyn Visit<&'s Held<T>>) {
    let touches = |bounds: &Option<Region>| bounds.as_ref().is_some_and(|bounds| bounds.touches(region));
    let Some((left, [root, right @ ..])) = slots.split_at_checked(slots.len() / 2) else { return };
    if touches(&root.bounds) {
        search(left, region, found);
        if let Some(held) = root.held.as_ref().filter(|held| touches(&held.bounds)) {
            found.visit(held);
        }
        search(right, region, found);
    }
}

impl<'a> Level<'a> {
    /// Of all that is found by its place. A room's serves for either plane.
    fn boxes(&self) -> impl Iterator<Item = Region> {
        let rooms =
            self.rooms.iter().map(|room| room.extent()).map(|flat| flat.with_z([flat.min.y, flat.max.y]));
        let zones = self.zones.iter().map(|zone| zone.region);
        zones.chain(self.blocks.iter().map(|block| block.influence())).chain(rooms)
    }

    /// Refuses a chunk that asks for a camera which is not `known`.
    pub(crate) fn check_cameras(&self, known: &dyn Fn(WantedCamera<'_>) -> bool) -> Result<(), Fault<'a>> {
        let is_unknown =
            |action: &Action<'_>| matches!(action.effect, Effect::Camera(camera) if !known(camera));
        let zones =
            (0..u32::MAX).zip(self.zones).map(|(id, zone)| (Item::Zone(ZoneId(id)), zone.name, zone.actions));
        let markers = (0..u32::MAX).zip(self.rails).flat_map(|(id, rail)| {
            rail.markers.iter().map(move |marker| (Item::Rail(RailId(id)), rail.name, marker.actions))
        });
        let error = error!(Setting, "camera", "must be one of the scene's cameras");
        match zones.chain(markers).find(|(.., actions)| actions.iter().any(is_unknown)) {
            Some((item, name, _)) => Err(Fault { error, item: Some(item), name }),
            None => Ok(()),
        }
    }
}
