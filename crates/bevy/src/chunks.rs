//! The chunks of level that a camera has been given.

use std::sync::Arc;

use bevy_math::DVec3;
use gentlecam::{CameraEvent, Chunk, ChunkId, ChunkSlot, Director, Level, Scene};

use crate::camera::GentleCamera;
use crate::message::Fault;

/// The chunks that a camera first has room for.
const FIRST_SLOTS: usize = 16;

#[derive(Clone)]
pub(crate) struct Shared(Arc<dyn Chunk + Send>);

impl Chunk for Shared {
    fn level(&self) -> &Level<'_> {
        self.0.level()
    }
}

type Chunks = gentlecam::Chunks<Shared, Vec<ChunkSlot<Shared>>>;

/// A camera is cloned in every frame, so its clones share this until one changes it.
#[derive(Clone, Default)]
pub(crate) struct Stream {
    chunks: Option<Arc<Chunks>>,
    /// How many chunks and slots that has.
    counts: [usize; 2],
    /// What has happened to them since the last step, with each item's name.
    pub events: Vec<(CameraEvent, String)>,
}

impl std::fmt::Debug for Stream {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} chunks", self.counts[0])
    }
}

impl Stream {
    pub fn over<'a>(&'a self, scene: &Scene<'a>, director: &Director<32>) -> Scene<'a> {
        self.chunks.as_deref().map_or(*scene, |chunks| director.scene_with(scene, chunks))
    }

    fn with_room(&mut self, more: usize) -> &mut Chunks {
        let [count, slots] = &mut self.counts;
        if *count + more > *slots {
            *slots = FIRST_SLOTS.max(2 * *slots);
            let mut larger = Chunks::new(vec![ChunkSlot::EMPTY; *slots]);
            for (id, chunk, origin) in self.chunks.iter().flat_map(|chunks| chunks.iter()) {
                larger.insert(id, chunk.clone(), origin).expect("it was accepted before");
            }
            self.chunks = Some(Arc::new(larger));
        }
        Arc::make_mut(self.chunks.get_or_insert_with(|| Arc::new(Chunks::new(Vec::new()))))
    }
}

impl GentleCamera {
    /// Adds a [`Level`]'s or a [`SceneFile`](crate::SceneFile)'s zones, blocks, rails and rooms to the level, under a
    /// number. `origin` is in the scene's coordinates, which no origin shift changes. The next step sends a message for
    /// each zone that the subject is thereby in.
    ///
    /// # Errors
    /// No scene has been accepted yet, or as for [`Director::add_chunk`]. There is always a slot.
    pub fn add_chunk(
        &mut self,
        number: u16,
        chunk: impl Chunk + Send + 'static,
        origin: DVec3,
    ) -> Result<(), Fault> {
        let (chunk, mut events) = (Shared(Arc::new(chunk)), Vec::new());
        let (scene, chunks) = (self.script.scene(), self.stream.with_room(1));
        self.director.add_chunk(scene, chunks, ChunkId(number), chunk, origin.to_array(), &mut |event| {
            events.push(event)
        })?;
        self.stream.counts[0] += 1;
        self.note(events, None);
        Ok(())
    }

    /// Takes a chunk out of the level. Its zones are left, its actions end, and the camera glides.
    ///
    /// # Errors
    /// There is no such chunk.
    pub fn drop_chunk(&mut self, number: u16) -> Result<(), Fault> {
        let (scene, chunks, mut events) = (self.script.scene(), self.stream.with_room(0), Vec::new());
        let chunk =
            self.director.drop_chunk(scene, chunks, ChunkId(number), &mut |event| events.push(event))?;
        self.stream.counts[0] -= 1;
        self.note(events, Some(chunk.level()));
        Ok(())
    }

    /// The scene, with its chunks.
    pub(crate) fn played(&self) -> Scene<'_> {
        self.stream.over(self.scene(), &self.director)
    }

    fn note(&mut self, events: Vec<CameraEvent>, dropped: Option<&Level<'_>>) {
        for event in events {
            let name = self.played().name(event.item()).or_else(|| dropped?.name(event.item().in_chunk()?.1));
            let name = name.unwrap_or_default().to_owned();
            self.stream.events.push((event, name));
        }
    }
}
