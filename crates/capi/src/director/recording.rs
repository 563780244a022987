//! A recorder in the memory that follows a director.

use core::ffi::c_void;

use gentlecam::{DirectorCall, Frame, Host, Input, Shot};

use super::saving::write_out;
use super::{Director, Playing};
use crate::opaque::{self, get, get_mut};
use crate::pointer::{Out, check_span};
use crate::scene::{Scene, header_at};
use crate::status::{Error, Fault, Outcome, Status, call};

/// cbindgen:ignore
type Recorder = gentlecam::Recorder<Ring, 32>;
/// cbindgen:ignore
type Stepped = Result<Shot, gentlecam::Error>;

/// The bytes after the [`Tail`], which `gentlecam_director_start_recording` has checked and zeroed.
/// cbindgen:ignore
struct Ring(*mut [u8]);

impl AsRef<[u8]> for Ring {
    fn as_ref(&self) -> &[u8] {
        // SAFETY: see the type.
        unsafe { &*self.0 }
    }
}

impl AsMut<[u8]> for Ring {
    fn as_mut(&mut self) -> &mut [u8] {
        // SAFETY: see the type.
        unsafe { &mut *self.0 }
    }
}

/// The recorder is reached through pointers, so that firmware which never starts one links none of it.
/// cbindgen:ignore
pub(super) struct Tail {
    recorder: Recorder,
    step: fn(&mut Recorder, &mut Playing, &gentlecam::Scene<'_>, Input<'_>, Frame, &mut dyn Host) -> Stepped,
    note: fn(&mut Recorder, &gentlecam::Scene<'_>, DirectorCall),
}

impl Tail {
    /// `memory` is where the `director` is.
    #[inline(always)]
    pub(super) unsafe fn of<'t>(director: &Director, memory: *const Director) -> Option<&'t mut Self> {
        (director.records_at == memory.addr()).then(|| &mut *opaque::tail(memory.cast_mut()).cast())
    }

    pub(super) fn step(
        &mut self,
        playing: &mut Playing,
        scene: &gentlecam::Scene<'_>,
        (input, frame): (Input<'_>, Frame),
        host: &mut dyn Host,
    ) -> Stepped {
        (self.step)(&mut self.recorder, playing, scene, input, frame, host)
    }
}

/// Tells any recorder of a call that has been made. One that has no scene needs none.
pub(super) unsafe fn note(
    director: *mut Director,
    scene: Option<&gentlecam::Scene<'_>>,
    made: DirectorCall,
) -> Outcome {
    if let Some(Tail { recorder, note, .. }) = Tail::of(get(director)?, director) {
        note(recorder, scene.unwrap_or(&NO_SCENE), made);
    }
    Ok(())
}

/// cbindgen:ignore
static NO_SCENE: gentlecam::Scene<'static> = gentlecam::Scene::new(&[]);

/// The bytes for a director that records in a ring of `ring` bytes. 32768 hold ten seconds of ordinary play at 60 Hz.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_director_recording_size(ring: usize) -> usize {
    (opaque::size::<Director>() + size_of::<Tail>()).saturating_add(ring)
}

/// From now on it keeps its last steps, and the calls between them, in the rest of its own memory. `size` is that of
/// the whole, from `gentlecam_director_recording_size`; 0 stops it. A load, a rollback, a switch of scene or a change of
/// chunks starts the recording again.
///
/// Go on copying just `gentlecam_director_size` bytes for a rollback. Such a copy records only when it is back at this
/// address, and then needs this memory behind it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_start_recording(
    director: *mut Director,
    size: usize,
    error: *mut Error,
) -> Status {
    call(error, || {
        get(director)?;
        if size != 0 {
            let short = || {
                Fault::new(
                    Status::CAPACITY,
                    "size",
                    "must be at least `gentlecam_director_recording_size(1024)`",
                )
            };
            let length = size
                .checked_sub(gentlecam_director_recording_size(0))
                .filter(|ring| *ring >= 1024)
                .ok_or_else(short)?;
            check_span(director.cast::<u8>(), size, "director")?;
            let tail = opaque::tail(director).cast::<Tail>();
            let ring = tail.add(1).cast::<u8>();
            ring.write_bytes(0, length);
            tail.write(Tail {
                recorder: Recorder::new(Ring(core::ptr::slice_from_raw_parts_mut(ring, length))),
                step: |recorder, playing, scene, input, frame, host| {
                    recorder.step(playing, scene, input, frame, host)
                },
                // If it is refused there, the director has changed unseen, and the next step starts again.
                note: |recorder, scene, made| _ = recorder.note(scene, made),
            });
        }
        get_mut(director)?.records_at = if size == 0 { 0 } else { director.addr() };
        Ok(())
    })
}

/// Writes the recording to `buffer`, as a file that the `gentlecam` command replays. `scene` is that of the last step.
///
/// `length` receives the bytes needed, also when `size` is too small; pass NULL and 0 only to ask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_save_recording(
    director: *const Director,
    scene: *const Scene,
    buffer: *mut c_void,
    size: usize,
    length: *mut usize,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (own, length) = (get(director)?, Out::new(length, "length")?);
        let scene = &header_at(scene)?.played_by(&own.playing);
        if own.records_at != director.addr() {
            return Err(Fault::new(Status::INPUT, "director", "must have been told to start recording"));
        }
        let Tail { recorder, .. } = &*opaque::tail(director.cast_mut()).cast::<Tail>();
        write_out((buffer, size), length, recorder.saved_len(scene), |bytes| recorder.save(scene, bytes))
    })
}
