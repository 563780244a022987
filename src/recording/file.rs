//! A recording as a file; the manual's page on compatibility has its layout.

use core::fmt;

use super::coder::{History, Medium};
use super::entry::Entry;
use crate::codec::{Codec, Persist, persist};
use crate::digest::Fingerprint;
use crate::director::{Director, Scene};
use crate::error::{Error, error, require};
use crate::level::{ChunkId, Level};
use crate::save::crc32;

const MAGIC: [u8; 4] = *b"GCAR";
const VERSION: u16 = 1;
const HEADER: usize = 26;
const CHUNK: usize = 30;
const CHECKSUM: usize = 4;

#[derive(Default)]
struct Header {
    magic: [u8; 4],
    version: u16,
    /// Of the whole file.
    length: u32,
    scene: u32,
    slots: u32,
    chunks: u32,
    state_length: u32,
}

persist! { Header { magic, version, length, scene, slots, chunks, state_length } }

/// A chunk that was there during a recording.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecordedChunk {
    id: u16,
    origin: [i64; 3],
    level: u32,
}

persist! { RecordedChunk { id, origin, level } }

impl RecordedChunk {
    /// Its number.
    pub const fn id(&self) -> ChunkId {
        ChunkId(self.id)
    }

    /// Its origin.
    pub fn origin(&self) -> [f64; 3] {
        self.origin.map(|bits| f64::from_bits(bits as u64))
    }

    /// Whether it was this level.
    pub fn is_of(&self, level: &Level<'_>) -> bool {
        Fingerprint::of(level).0 == self.level
    }
}

/// So many bytes of entries, which may wrap round.
#[derive(Clone)]
pub(super) struct Entries<'e> {
    pub bytes: &'e [u8],
    pub start: usize,
    pub length: usize,
    pub history: History,
}

impl Entries<'_> {
    /// Says whether there was another.
    fn read(&mut self, entry: &mut Entry) -> Result<bool, Error> {
        if self.length == 0 {
            return Ok(false);
        }
        let length = entry.pass(Medium::Read(self.bytes), self.start, &mut self.history).ok_or(DAMAGED)?;
        (self.start, self.length) =
            (self.start.wrapping_add(length), self.length.checked_sub(length).ok_or(DAMAGED)?);
        Ok(true)
    }
}

fn from(bytes: &mut [u8], start: usize) -> &mut [u8] {
    bytes.get_mut(start..).unwrap_or(&mut [])
}

/// Returns the file's length. `out` has room for that, or is empty.
pub(super) fn write<const N: usize>(
    state: &Director<N>,
    scene: &Scene<'_>,
    mut entries: Entries<'_>,
    out: &mut [u8],
) -> usize {
    let (mut length, mut chunks) = (HEADER, 0_u32);
    for (id, level, origin) in scene.level.chunks() {
        let (origin, level) = (origin.map(|along| along.to_bits() as i64), Fingerprint::of(level).0);
        RecordedChunk { id: id.0, origin, level }.visit(&mut Codec::writing(from(out, length)));
        (length, chunks) = (length.saturating_add(CHUNK), chunks.wrapping_add(1));
    }
    let state_length = state.save(from(out, length)).unwrap_or_else(|_| state.saved_len());
    length = length.saturating_add(state_length);

    // They are packed anew, so that the first needs none before it.
    let (entry, history) = (&mut { Entry::BLANK }, &mut { History::EMPTY });
    while entries.read(entry) == Ok(true) {
        length = length.saturating_add(entry.pass(Medium::Write(from(out, length)), 0, history).unwrap_or(0));
    }
    let (body, length) = (length, length.saturating_add(CHECKSUM));
    let (scene, slots, state_length) = (Fingerprint::of(scene).0, N as u32, state_length as u32);
    Header { magic: MAGIC, version: VERSION, length: length as u32, scene, slots, chunks, state_length }
        .visit(&mut Codec::writing(out));
    crc32(out.get(..body).unwrap_or(&[])).visit(&mut Codec::writing(from(out, body)));
    length
}

const DAMAGED: Error = error!(SavedState, "recording", "must be undamaged");

/// A recording that is being read. It yields its entries.
#[derive(Clone)]
pub struct Recording<'r> {
    scene: u32,
    slots: u32,
    chunks: &'r [u8],
    state: &'r [u8],
    entries: Entries<'r>,
}

impl<'r> Recording<'r> {
    /// What every recording starts with.
    pub const MAGIC: [u8; 4] = MAGIC;

    /// Bytes after its end are ignored.
    ///
    /// # Errors
    /// It is no recording, is cut short or damaged, or is from a later version.
    pub fn open(bytes: &'r [u8]) -> Result<Self, Error> {
        let (mut header, codec) = (Header::default(), &mut Codec::reading(bytes));
        header.visit(codec);
        require!(SavedState: header.magic == MAGIC, "recording", "must come from a recorder's `save`");
        require!(SavedState: header.version <= VERSION, "recording", "must not be from a later version of Gentlecam");
        let cut_short = error!(SavedState, "recording", "must be whole, and not cut short");
        let whole = bytes.get(..header.length as usize).filter(|_| codec.flaw.is_none()).ok_or(cut_short)?;
        let parts = || {
            let (body, checksum) = whole.split_last_chunk()?;
            let rest = body.get(HEADER..).filter(|_| crc32(body).to_le_bytes() == *checksum)?;
            let (chunks, rest) = rest.split_at_checked((header.chunks as usize).checked_mul(CHUNK)?)?;
            let (state, bytes) = rest.split_at_checked(header.state_length as usize)?;
            let entries = Entries { bytes, start: 0, length: bytes.len(), history: History::EMPTY };
            Some(Self { scene: header.scene, slots: header.slots, chunks, state, entries })
        };
        parts().ok_or(DAMAGED)
    }

    /// Whether it was made with this scene, chunks aside.
    pub fn is_of(&self, scene: &Scene<'_>) -> bool {
        Fingerprint::of(scene).0 == self.scene
    }

    /// How many slots its director had.
    pub const fn slots(&self) -> usize {
        self.slots as usize
    }

    /// The chunks that were there.
    pub fn chunks(&self) -> impl Iterator<Item = RecordedChunk> + use<'r> {
        self.chunks.chunks_exact(CHUNK).map(|bytes| {
            let mut chunk = RecordedChunk::default();
            chunk.visit(&mut Codec::reading(bytes));
            chunk
        })
    }

    /// The director before the first entry.
    ///
    /// # Errors
    /// As for [`Director::load`].
    pub fn start<const N: usize>(&self) -> Result<Director<N>, Error> {
        Director::load(self.state)
    }
}

impl Iterator for Recording<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut entry = Entry::BLANK;
        let read = self.entries.read(&mut entry).inspect_err(|_| self.entries.length = 0);
        read.map(|is_there| is_there.then_some(entry)).transpose()
    }
}

impl fmt::Debug for Recording<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording").field("slots", &self.slots).finish_non_exhaustive()
    }
}
