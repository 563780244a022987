//! The state as bytes.

use core::ffi::c_void;

use super::{Director, Playing};
use crate::opaque::{get, get_mut};
use crate::pointer::{Out, span, span_mut};
use crate::status::{Error, Fault, Outcome, Status, call};

/// Tells the caller the bytes `needed`, and has `save` fill them unless it was only asking.
pub(super) unsafe fn write_out(
    (buffer, size): (*mut c_void, usize),
    length: Out<usize>,
    needed: usize,
    save: impl FnOnce(&mut [u8]) -> Result<usize, gentlecam::Error>,
) -> Outcome {
    length.put(needed)?;
    if buffer.is_null() && size == 0 {
        return Ok(());
    }
    if size < needed {
        return Err(Fault::new(Status::CAPACITY, "buffer", "must be at least `length` bytes long"));
    }
    save(span_mut(buffer.cast(), needed, "buffer")?)?;
    Ok(())
}

/// Writes the whole state, but not the scene, the convention or the comfort scale, to `buffer`. Any
/// later version loads it. The same version goes on bit for bit, on any platform and in any language.
///
/// `length` receives the bytes needed, also when `size` is too small; pass NULL and 0 only to ask.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_save(
    director: *const Director,
    buffer: *mut c_void,
    size: usize,
    length: *mut usize,
    error: *mut Error,
) -> Status {
    call(error, || {
        let playing = &get(director)?.playing;
        write_out((buffer, size), Out::new(length, "length")?, playing.saved_len(), |bytes| {
            playing.save(bytes)
        })
    })
}

/// Replaces a director's state with a saved one, for use with the same scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_load(
    director: *mut Director,
    bytes: *const c_void,
    length: usize,
    error: *mut Error,
) -> Status {
    call(error, || {
        let director = get_mut(director)?;
        let loaded = Playing::load(span(bytes.cast(), length, "bytes")?)?;
        director.playing.change(|playing| *playing = loaded);
        director.shot = None;
        Ok(())
    })
}
