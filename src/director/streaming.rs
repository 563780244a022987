//! Adding chunks to a level, and dropping them, in play.

use core::panic::RefUnwindSafe;

use super::scene::Scene;
use super::state::Upkeep;
use super::whole::Director;
use crate::error::error;
use crate::level::effect::WantedCamera;
use crate::level::{
    Chunk, ChunkId, ChunkSlot, Chunks, Datum, Fault, Level, Needs, SceneError, Stream, Streamed,
};
use crate::math::quat;
use crate::pipeline::SEAM_SECONDS;
use crate::playback::{Host, Lent, LinkedLevel, Playback};

fn streamed<'a>(
    scene: &Scene<'a>,
    (chunks, needs): (&'a dyn Stream, Needs),
    datum: Datum,
) -> LinkedLevel<'a> {
    LinkedLevel::of(Level::streaming(*scene.level, Streamed { chunks, datum }, needs))
}

impl<'a> Scene<'a> {
    /// For finding names where there is no director to give [`Director::scene_with`].
    #[doc(hidden)]
    pub fn naming<T: Chunk, S>(&self, chunks: &'a Chunks<T, S>) -> Self
    where
        S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]> + Sync + RefUnwindSafe,
    {
        self.streaming((chunks, chunks.needs), Datum::ZERO)
    }

    fn streaming(&self, stream: (&'a dyn Stream, Needs), datum: Datum) -> Self {
        let mut scene = Self { level: streamed(self, stream, datum), ..*self };
        scene.upkeep.0.get_or_insert(&Upkeep::ONE_CAMERA);
        scene.features.link_every_action();
        scene
    }
}

impl<const N: usize> Director<N> {
    /// The scene to step with in a streamed level: `scene`, and the chunks that there are now. It is cheap enough to
    /// make in every frame. It links the code of every kind of action.
    pub fn scene_with<'a, T: Chunk, S>(&self, scene: &Scene<'a>, chunks: &'a Chunks<T, S>) -> Scene<'a>
    where
        S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]> + Sync + RefUnwindSafe,
    {
        scene.streaming((chunks, chunks.needs), self.playback.progress.datum)
    }

    /// Adds a chunk to the level. `origin` is where its own origin is in the scene's coordinates, which no origin shift
    /// changes. `host` hears at once of the zones that the subject is thereby in.
    ///
    /// # Errors
    /// The chunk asks for a camera that the scene lacks, or as for [`Chunks::insert`]. Nothing has changed.
    pub fn add_chunk<T: Chunk, S>(
        &mut self,
        scene: &Scene<'_>,
        chunks: &mut Chunks<T, S>,
        id: ChunkId,
        chunk: T,
        origin: [f64; 3],
        host: &mut (impl Host + ?Sized),
    ) -> Result<(), SceneError>
    where
        S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]> + Sync + RefUnwindSafe,
    {
        scene.check()?;
        let is_known = &|camera: WantedCamera<'_>| camera.among(scene.cameras).is_some();
        chunk.level().check_cameras(is_known).map_err(|fault| fault.report_in(id))?;
        chunks.insert(id, chunk, origin)?;
        let (stream, host) = ((&*chunks as _, chunks.needs), &mut Lent(host));
        self.rebase(scene, stream, Some(id), host);
        let (level, is_cut) =
            (streamed(scene, stream, self.playback.progress.datum), !self.core.last.started);
        Playback::of(&mut self.playback, &mut []).enter_chunk(&level, id, is_cut, host);
        Ok(())
    }

    /// Takes a chunk out of the level, and gives it back. `host` hears at once of the zones that the subject thereby
    /// leaves; [`Item::in_chunk`](crate::Item::in_chunk) finds them in it. Its actions end, and the camera glides.
    ///
    /// # Errors
    /// There is no such chunk, or the scene is at fault.
    pub fn drop_chunk<T: Chunk, S>(
        &mut self,
        scene: &Scene<'_>,
        chunks: &mut Chunks<T, S>,
        id: ChunkId,
        host: &mut (impl Host + ?Sized),
    ) -> Result<T, SceneError>
    where
        S: AsRef<[ChunkSlot<T>]> + AsMut<[ChunkSlot<T>]> + Sync + RefUnwindSafe,
    {
        scene.check()?;
        let missing =
            || Fault::general(error!(Input, "number", "must be that of a chunk that is there")).report_in(id);
        chunks.get(id).ok_or_else(missing)?;
        let (level, host) =
            (streamed(scene, (chunks, chunks.needs), self.playback.progress.datum), &mut Lent(host));
        if Playback::of(&mut self.playback, &mut []).leave_chunk(&level, id, host) && self.core.last.started {
            self.core.seam.open(SEAM_SECONDS);
        }
        let chunk = chunks.remove(id).ok_or_else(missing)?;
        self.rebase(scene, (chunks, chunks.needs), None, host);
        Ok(chunk)
    }

    /// Moves the datum to the world's origin. The subject has yet to enter the zones of a chunk that is `new`.
    fn rebase(
        &mut self,
        scene: &Scene<'_>,
        stream: (&dyn Stream, Needs),
        new: Option<ChunkId>,
        host: &mut dyn Host,
    ) {
        let mut playback = Playback::of(&mut self.playback, &mut []);
        let Some(datum) = playback.next_datum() else { return };
        let [before, after] = [playback.progress.datum, datum].map(|datum| streamed(scene, stream, datum));
        let offset = playback.rebase([&before, &after], datum, new, host);
        let core = &mut self.core;
        core.live.features.bounds.rebase(offset);
        core.other.features.bounds.rebase(offset);
        if let Some(size) = core.live.settings(scene.cameras).and_then(|camera| camera.pixel_size) {
            core.shared
                .pixel_size
                .rebase(quat::rotate(quat::inverse(core.last.steady.rotation), offset) / size);
        }
    }
}
