//! Saved state: `GCAM`, a `u16` version, a byte for the kind of camera, its state as one record, and a
//! CRC-32 of all that. Everything is little-endian.

mod format1;

use crate::codec::{Codec, Flaw, Persist};
use crate::director::Director;
use crate::error::{Error, error, require};
use crate::orbit::Orbit;
use crate::runner::Runner;

const MAGIC: [u8; 4] = *b"GCAM";
const VERSION: u16 = 2;
const CHECKSUM: usize = 4;

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| crc >> 1 ^ 0xedb8_8320 & (crc & 1).wrapping_neg();
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// Writes as much as fits of all but the checksum, and returns the length of the whole.
fn write(state: &mut dyn Persist, mut kind: u8, out: &mut [u8]) -> usize {
    let codec = &mut Codec::writing(out);
    { MAGIC }.visit(codec);
    { VERSION }.visit(codec);
    kind.visit(codec);
    codec.record(state);
    codec.length.saturating_add(CHECKSUM)
}

fn save(state: &mut dyn Persist, kind: u8, buffer: &mut [u8]) -> Result<usize, Error> {
    let length = write(state, kind, &mut []);
    let Some((body, checksum)) = buffer.get_mut(..length).and_then(|bytes| bytes.split_last_chunk_mut())
    else {
        return Err(error!(Capacity, "buffer", "must be at least `saved_len` bytes long"));
    };
    write(state, kind, body);
    *checksum = crc32(body).to_le_bytes();
    Ok(length)
}

fn load<S: Persist>(
    mut state: S,
    read_format1: fn(&mut Codec<'_>, &mut S),
    kind: u8,
    bytes: &[u8],
) -> Result<S, Error> {
    let (codec, mut magic, mut version, mut saved_kind) = (&mut Codec::reading(bytes), MAGIC, VERSION, kind);
    magic.visit(codec);
    version.visit(codec);
    saved_kind.visit(codec);
    require!(SavedState: magic == MAGIC, "saved state", "must come from Gentlecam's `save`");
    if version > VERSION {
        return Err(refusal(Flaw::Later));
    }
    require!(SavedState: saved_kind == kind, "saved state", "must be of the same kind of camera");
    if version == 1 {
        read_format1(codec, &mut state);
    } else {
        codec.record(&mut state);
    }
    // What looks like a later version's, or like too much, is damage unless the checksum holds.
    let flaw =
        match bytes.split_at_checked(codec.length).and_then(|(body, rest)| Some((body, rest.first_chunk()?)))
        {
            None => Some(Flaw::CutShort),
            Some((body, checksum)) if crc32(body).to_le_bytes() != *checksum => Some(Flaw::Damaged),
            Some(_) => codec.flaw.map(|flaw| if flaw == Flaw::CutShort { Flaw::Damaged } else { flaw }),
        };
    flaw.map_or(Ok(state), |flaw| Err(refusal(flaw)))
}

const fn refusal(flaw: Flaw) -> Error {
    match flaw {
        Flaw::CutShort => error!(SavedState, "saved state", "must be whole, and not cut short"),
        Flaw::Damaged => error!(SavedState, "saved state", "must be undamaged"),
        Flaw::Later => error!(SavedState, "saved state", "must not be from a later version of Gentlecam"),
        Flaw::TooMany => {
            error!(Capacity, "saved state", "must have no more live actions than the director has slots")
        }
    }
}

macro_rules! saving {
    ($kind:literal) => {
        /// The bytes that [`save`](Self::save) would write now.
        pub fn saved_len(&self) -> usize {
            write(&mut { *self }, $kind, &mut [])
        }

        /// Writes the whole state to the start of `buffer`, and returns its length. Loaded on any
        /// platform it goes on bit for bit, and every later version reads it. Settings are not saved.
        ///
        /// # Errors
        /// The buffer is too short; it is untouched.
        pub fn save(&self, buffer: &mut [u8]) -> Result<usize, Error> {
            save(&mut { *self }, $kind, buffer)
        }
    };
}

macro_rules! rigs {
    ($($rig:ident = $kind:literal, $format1:expr;)*) => {$(
        impl $rig {
            saving!($kind);

            /// Reads what [`save`](Self::save) wrote. Bytes after its end are ignored.
            ///
            /// # Errors
            /// The bytes are damaged, of another kind of camera, or from a later version.
            pub fn load(bytes: &[u8]) -> Result<Self, Error> {
                load(Self::new(), $format1, $kind, bytes)
            }
        }
    )*};
}

rigs! {
    Orbit = 1, format1::orbit;
    Runner = 2, format1::runner;
}

impl<const N: usize> Director<N> {
    saving!(3);

    /// Reads what [`save`](Self::save) wrote, for use with the same scene. Bytes after its end are
    /// ignored. The slots follow from the type: `let director: Director = Director::load(bytes)?`.
    ///
    /// # Errors
    /// The bytes are damaged, of another kind of camera or from a later version, or more actions
    /// were live than this director has slots.
    pub fn load(bytes: &[u8]) -> Result<Self, Error> {
        let mut director = load(Self::with_slots(), format1::director, 3, bytes)?;
        director.core.wake_all();
        director.playback.progress.has_zones.0 = true;
        Ok(director)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checksum_is_the_usual_crc_32() {
        assert_eq!(super::crc32(b"123456789"), 0xcbf4_3926);
    }
}
