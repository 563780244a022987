//! Adding chunks to a streamed scene, and dropping them.

use gentlecam::{ChunkId, SceneError};

use super::{Director, Playing};
use crate::chunks::{Chunks, chunks_at};
use crate::host::{Host, tell};
use crate::opaque::{get, get_mut, while_busy};
use crate::scene::{Scene, header_at, whole_at};
use crate::settings::{Refusal, call_on_keys};
use crate::status::{Error, Fault, Outcome, Status};

fn chunk_id(number: u32) -> Outcome<ChunkId> {
    u16::try_from(number)
        .map(ChunkId)
        .map_err(|_| Fault::new(Status::INPUT, "number", "must be from 0 to 65535"))
}

unsafe fn change_chunks(
    director: *mut Director,
    scene: *const Scene,
    host: *const Host,
    work: impl FnOnce(
        &mut Playing,
        &gentlecam::Scene<'_>,
        &mut Chunks,
        &mut dyn gentlecam::Host,
    ) -> Result<(), SceneError>,
) -> Result<(), Refusal> {
    let (playing, Host { event: listener, user, .. }) = (&mut get_mut(director)?.playing, *Host::at(host)?);
    let (base, mut chunks) = (header_at(scene)?.built, chunks_at(scene, "scene")?);
    let host = &mut |event| tell(listener, user, event);
    Ok(while_busy(director, || playing.change(|playing| work(playing, &base, &mut chunks, host)))?)
}

/// Adds the level of the scene `chunk` to the streamed `scene`, under a `number` from 0 to 65535. `chunk` has to stay
/// until it is dropped, and may be added any number of times. `x`, `y` and `z` are where its origin is before any
/// origin shift, in the axes of the director's convention. `host` may be NULL; it hears at once of the zones that the subject is
/// thereby in.
///
/// A saved state holds no chunks: add those that there were, and then load it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_add_chunk(
    director: *mut Director,
    scene: *mut Scene,
    number: u32,
    chunk: *const Scene,
    x: f64,
    y: f64,
    z: f64,
    host: *const Host,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        let (id, chunk, mut origin) = (chunk_id(number)?, whole_at(chunk, "chunk")?, [0.0; 3]);
        for (along, (axis, sign)) in [x, y, z].into_iter().zip(get(director)?.engine.axes) {
            origin[axis as usize] = along * f64::from(sign);
        }
        // A trial brings the scene's own record of its chunks up to date, for a callback to find this one's names.
        let mut record = chunks_at(scene, "scene")?;
        record.insert(id, chunk, origin)?;
        record.remove(id);
        get_mut(scene)?.chunks = Some(record);
        change_chunks(director, scene, host, |playing, base, chunks, host| {
            playing.add_chunk(base, chunks, id, chunk, origin, host)
        })
    })
}

/// Takes a chunk out of the streamed `scene`. Its actions end, and the camera glides. `host` may be NULL; it hears at
/// once of the zones that the subject thereby leaves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_drop_chunk(
    director: *mut Director,
    scene: *mut Scene,
    number: u32,
    host: *const Host,
    error: *mut Error,
) -> Status {
    call_on_keys(error, || {
        let id = chunk_id(number)?;
        change_chunks(director, scene, host, |playing, base, chunks, host| {
            playing.drop_chunk(base, chunks, id, host).map(drop)
        })
    })
}
