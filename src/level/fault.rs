//! Errors that name an item of a level or a scene.

use core::fmt;

use super::{ChunkId, Item};
use crate::error::Error;

/// A verdict as a level or a scene keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault<'a> {
    pub error: Error,
    pub item: Option<Item>,
    pub name: &'a str,
}

impl Fault<'_> {
    pub const fn general(error: Error) -> Self {
        Self { error, item: None, name: "" }
    }

    pub const fn report(&self) -> SceneError {
        let mut name = [0; NAME_BYTES];
        let (mut from, mut to) = (self.name.as_bytes(), &mut name as &mut [u8]);
        while let ([byte, rest @ ..], [place, later @ ..]) = (from, to) {
            (*place, from, to) = (*byte, rest, later);
        }
        SceneError { error: self.error, item: self.item, name, name_len: self.name.len(), chunk: None }
    }

    pub const fn report_in(&self, chunk: ChunkId) -> SceneError {
        SceneError { chunk: Some(chunk), ..self.report() }
    }
}

impl From<Fault<'_>> for Error {
    fn from(fault: Fault<'_>) -> Self {
        fault.error
    }
}

const NAME_BYTES: usize = 48;

/// What is wrong with a level or a scene, and in which item. It borrows nothing, so `?` can take it
/// out of the function that built the scene.
///
/// It prints as `zone "canyon": fov must be from 0.1 to 179 degrees`, with a long name cut short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SceneError {
    error: Error,
    item: Option<Item>,
    name: [u8; NAME_BYTES],
    name_len: usize,
    chunk: Option<ChunkId>,
}

impl SceneError {
    /// The field at fault and what it has to satisfy.
    pub const fn error(&self) -> Error {
        self.error
    }

    /// The item at fault, unless the fault is in the whole.
    pub const fn item(&self) -> Option<Item> {
        self.item
    }

    /// The chunk that was refused, if one was. The item is then one of its own level's.
    pub const fn chunk(&self) -> Option<ChunkId> {
        self.chunk
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ChunkId(number)) = self.chunk {
            write!(f, "chunk {number}: ")?;
        }
        let kind = match self.item {
            None => return self.error.fmt(f),
            Some(Item::Zone(_)) => "zone",
            Some(Item::Block(_)) => "block",
            Some(Item::Rail(_)) => "rail",
            Some(Item::Cue(_)) => "cue",
            Some(Item::Camera(_)) => "camera",
            Some(Item::Room(_)) => "room",
        };
        let (bytes, more) = self.name.get(..self.name_len).map_or((&self.name[..], "..."), |name| (name, ""));
        let name = bytes.utf8_chunks().next().map_or("", |whole_letters| whole_letters.valid());
        write!(f, "{kind} \"{name}{more}\": {}", self.error)
    }
}

impl fmt::Debug for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SceneError({self})")
    }
}

impl core::error::Error for SceneError {}

impl From<SceneError> for Error {
    fn from(error: SceneError) -> Self {
        error.error
    }
}
