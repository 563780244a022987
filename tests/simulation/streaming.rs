//! Chunks that come and go at random, whose events have to balance.

use std::collections::HashSet;

use gentlecam::*;

use crate::dice::Dice;

#[derive(Clone)]
pub struct Stream<'a> {
    chunks: Chunks<Level<'a>, [ChunkSlot<Level<'a>>; 2]>,
    /// It has had a chunk.
    is_begun: bool,
    zones_on: HashSet<ZoneId>,
}

impl<'a> Stream<'a> {
    pub fn new() -> Self {
        Self { chunks: Chunks::new([ChunkSlot::EMPTY; 2]), is_begun: false, zones_on: HashSet::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.chunks.iter().next().is_none()
    }

    pub fn over<'s>(&'s self, scene: &Scene<'s>, director: &Director) -> Scene<'s> {
        if self.is_begun { director.scene_with(scene, &self.chunks) } else { *scene }
    }

    /// Adds `level` under one of three numbers, or drops what has that number. Returns the events.
    pub fn change(
        &mut self,
        dice: &mut Dice,
        director: &mut Director,
        scene: &Scene,
        level: Level<'a>,
    ) -> Vec<CameraEvent> {
        let (id, origin) = (ChunkId(dice.pick(&[0, 2, 65535])), dice.numbers(-30.0, 30.0).map(f64::from));
        let (before, mut events) = (*director, Vec::new());
        let hear = &mut |event| events.push(event);
        let is_dropped = director.drop_chunk(scene, &mut self.chunks, id, hear).is_ok();
        if !is_dropped && director.add_chunk(scene, &mut self.chunks, id, level, origin, hear).is_err() {
            assert!(*director == before && events.is_empty(), "a refused chunk changed the state");
            return events;
        }
        self.is_begun = true;
        self.follow(&events);
        let is_left_on = |zone: &ZoneId| Item::Zone(*zone).in_chunk().is_some_and(|(chunk, _)| chunk == id);
        assert!(
            !is_dropped || !self.zones_on.iter().any(is_left_on),
            "a zone outlived its chunk: {events:?}"
        );
        events
    }

    pub fn follow(&mut self, events: &[CameraEvent]) {
        for event in events.iter().filter(|event| event.item().in_chunk().is_some()) {
            match *event {
                CameraEvent::Enter(zone) => assert!(self.zones_on.insert(zone), "entered twice: {events:?}"),
                CameraEvent::Exit(zone) => assert!(self.zones_on.remove(&zone), "left twice: {events:?}"),
                _ => {}
            }
        }
    }
}
