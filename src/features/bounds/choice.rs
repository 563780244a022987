//! Which room confines the view.

use glam::Vec2;

use super::Bounds;
use super::room::Shape;
use crate::codec::persist;
use crate::level::effect::Effect;
use crate::level::{CameraId, ChunkId, Room, RoomId, Uses};
use crate::pipeline::Context;

/// A room by its key, which an edit of the others leaves alone, and by where to look first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chosen {
    /// A camera's own room is given as the first camera's.
    pub id: RoomId,
    /// Zero if only that is known, or if there is none.
    pub key: u32,
}

persist! { Chosen { id, key } }

impl Chosen {
    pub const NONE: Self = Self { id: RoomId(0), key: 0 };

    /// One of a camera's own, by its place alone.
    pub const fn own(place: u16) -> Self {
        Self { id: RoomId::of_camera(CameraId(0), place), key: 0 }
    }

    pub(super) fn of(room: Option<Shape<'_>>) -> Self {
        room.map_or(Self::NONE, |room| Self { id: room.id, key: room.key() })
    }
}

/// Whether an action has switched a room on, and its priority.
type Rank = (bool, i32);

/// All the rooms that serve one camera.
pub(super) struct Rooms<'r> {
    pub bounds: &'r Bounds<'r>,
    pub context: &'r Context<'r>,
}

impl<'r> Rooms<'r> {
    pub fn find(&self, chosen: Chosen) -> Option<Shape<'r>> {
        if chosen == Chosen::NONE {
            return None;
        }
        let is_it = |room: &Shape<'_>| chosen.key == 0 || room.key() == chosen.key;
        let elsewhere = || {
            let of_level =
                (0..self.context.level.rooms.len() as u32).filter_map(|place| self.at(RoomId(place)));
            self.own().chain(of_level).find(is_it)
        };
        // A chunk's rooms keep their places, and go with it.
        let may_have_moved = chosen.key != 0 && ChunkId::split(chosen.id.0).is_none();
        self.at(chosen.id).filter(is_it).or_else(|| may_have_moved.then(elsewhere).flatten())
    }

    pub fn at(&self, id: RoomId) -> Option<Shape<'r>> {
        let (room, origin) = match id.own() {
            Some((_, place)) => (self.bounds.rooms.get(place)?, self.context.level.origin()),
            None => self.context.level.room(id)?,
        };
        Some(Shape { id, room, origin: self.bounds.plane.split(origin).0 })
    }

    /// A subject that is in no room keeps the `present` one. Without that it takes the nearest of the camera's own, or
    /// of the level's that are within `reach`.
    pub fn holding(&self, point: Vec2, present: Option<Shape<'r>>, reach: f32) -> Option<Shape<'r>> {
        let present = present.and_then(|room| Some((room, self.rank(room.room)?)));
        let kept = present.filter(|(room, _)| room.keeps(point, self.bounds.threshold));
        let top =
            (self.switched_on().next().is_some(), self.bounds.top.max(self.context.level.needs().top_room));
        if let Some((room, _)) = kept.filter(|(_, rank)| *rank >= top) {
            return Some(room);
        }
        let holding = self.best(point, 0.0, &|room, rank| {
            (kept.is_none_or(|(_, own)| rank > own) && room.contains(point)).then_some((0.0, Some(rank)))
        });
        let nearest = || {
            self.best(point, reach, &|room, _| {
                let distance = room.distance_squared(point);
                (room.id.own().is_some() || distance <= reach * reach).then_some((-distance, None))
            })
        };
        holding.or(present.map(|(room, _)| room)).or_else(nearest)
    }

    /// None for a room that is dormant.
    pub fn rank(&self, room: &Room<'_>) -> Option<Rank> {
        let is_on = !room.name.is_empty() && self.switched_on().any(|name| name == room.name);
        (is_on || !room.dormant).then_some((is_on, room.priority))
    }

    /// The room of the highest score. Of equals it is the first, and the camera's own come first.
    #[expect(clippy::type_complexity, reason = "a score is compared as a whole")]
    fn best(
        &self,
        point: Vec2,
        reach: f32,
        score: &dyn Fn(&Shape<'_>, Rank) -> Option<(f32, Option<Rank>)>,
    ) -> Option<Shape<'r>> {
        let mut best = None;
        let mut offer = |room: Shape<'r>| {
            let Some(score) = self.rank(room.room).and_then(|rank| score(&room, rank)) else { return };
            let score = (score, room.id.own().is_some(), !room.id.0);
            if best.is_none_or(|(_, highest)| score > highest) {
                best = Some((room, score));
            }
        };
        self.own().for_each(&mut offer);
        let level = self.context.level;
        level.rooms_near(self.bounds.plane, (point, reach), &mut |(id, room, origin)| {
            offer(Shape { id, room, origin })
        });
        best.map(|(room, _)| room)
    }

    fn own(&self) -> impl Iterator<Item = Shape<'r>> + use<'r> {
        let (origin, _) = self.bounds.plane.split(self.context.level.origin());
        let places = (0..u16::MAX).zip(self.bounds.rooms);
        places.map(move |(place, room)| Shape { id: Chosen::own(place).id, room, origin })
    }

    /// The names in the live actions.
    fn switched_on(&self) -> impl Iterator<Item = &'r str> + use<'r> {
        let now = self.context.level.uses().any_of(Uses::ROOMS).then(|| self.context.now());
        now.into_iter().flat_map(|now| now.playing()).filter_map(|(slot, action)| match action.effect {
            Effect::Room(name) if !slot.stopping && slot.strength > 0.0 => Some(name),
            _ => None,
        })
    }
}
