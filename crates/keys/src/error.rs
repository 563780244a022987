//! Errors that hold their own text.

use core::fmt;

use crate::nearest::nearest;
use crate::schema::{Kind, SCENE, Table};
use crate::tree::{Node, Step};

/// The broad reason for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The table has no such key.
    UnknownKey,
    /// The text is not one of the key's choices, or names nothing in the scene.
    UnknownName,
    /// The value has the wrong type or length.
    Type,
    /// The value is out of range.
    Range,
    /// A key or an item that is needed is not there.
    Missing,
    /// Two keys exclude each other, or two items share a name.
    Conflict,
    /// The scene is of a format that this version does not read.
    Format,
    /// The caller's memory is too small.
    Capacity,
}

/// Text that is cut off when it is full.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Text<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> Text<N> {
    const EMPTY: Self = Self { bytes: [0; N], len: 0 };

    fn push(&mut self, text: &str) {
        for (slot, byte) in self.bytes.iter_mut().skip(self.len).zip(text.bytes()) {
            *slot = if byte.is_ascii_control() { b'?' } else { byte };
            self.len += 1;
        }
    }

    fn push_count(&mut self, count: usize) {
        if count >= 10 {
            self.push_count(count / 10);
        }
        self.push(core::str::from_utf8(&[b'0' + (count % 10) as u8]).unwrap_or(""));
    }

    fn as_str(&self) -> &str {
        let bytes = self.bytes.get(..self.len).unwrap_or(&[]);
        bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}

/// Why a key or a scene was refused.
///
/// It prints as a sentence: `zone.2.fov (in "canyon") must be from 0.1 to 179 degrees`.
#[derive(Clone, Copy, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    path: Text<80>,
    words: Text<240>,
    /// A table whose keys are listed after the words.
    known: Option<&'static Table>,
}

impl Error {
    /// The broad reason.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The key at fault, such as `zone.2.fov`. It is empty if the fault is in the whole scene.
    pub fn path(&self) -> &str {
        self.path.as_str()
    }

    pub(crate) const fn new(kind: ErrorKind) -> Self {
        Self { kind, path: Text::EMPTY, words: Text::EMPTY, known: None }
    }

    /// About `node`, which is somewhere in `root`.
    pub(crate) fn about(kind: ErrorKind, root: Node<'_>, node: Node<'_>) -> Self {
        let (mut error, mut parent) = (Self::new(kind), root);
        while let Some((step, child)) = parent.children().find(|(_, child)| child.holds(node)) {
            error.step(step);
            if let Some(name) = child.get("name").filter(|name| !name.holds(node)).and_then(Node::text) {
                error.say("(in ").quote(name).say(") ");
            }
            parent = child;
        }
        error
    }

    pub(crate) fn step(&mut self, step: Step<'_>) -> &mut Self {
        if self.path.len > 0 {
            self.path.push(".");
        }
        match step {
            Step::Key(key) => self.path.push(key),
            Step::Index(index) => self.path.push_count(index),
        }
        self
    }

    pub(crate) fn say(&mut self, words: &str) -> &mut Self {
        self.words.push(words);
        self
    }

    pub(crate) fn count(&mut self, count: usize) -> &mut Self {
        self.words.push_count(count);
        self
    }

    /// A long name is shortened, to leave room for the remedy.
    pub(crate) fn quote(&mut self, text: &str) -> &mut Self {
        let short = text.char_indices().find(|&(at, _)| at >= 48).and_then(|(at, _)| text.get(..at));
        self.say("\"").say(short.unwrap_or(text)).say(if short.is_some() { "...\"" } else { "\"" })
    }

    /// Lists `words` as `"a", "b" or "c"`.
    pub(crate) fn either(&mut self, words: &[&str]) -> &mut Self {
        for (index, word) in words.iter().enumerate() {
            if index > 0 {
                self.say(if index + 1 == words.len() { " or " } else { ", " });
            }
            self.quote(word);
        }
        self
    }

    pub(crate) fn suggest(&mut self, word: &str) -> &mut Self {
        self.say("; did you mean ").quote(word).say("?")
    }

    /// Says what to write in place of `key`, which `table` does not have.
    pub(crate) fn correct(&mut self, key: &str, table: &'static Table) -> &mut Self {
        self.say("is not a known key");
        let guess = nearest(key, table.fields().map(|field| field.name));
        let mut homes = SCENE.fields().filter(|field| match field.kind {
            Kind::Table(home) | Kind::Tables(home) => home.field(key).is_some(),
            _ => false,
        });
        if let Some(guess) = guess.filter(|guess| guess.is_close) {
            return self.suggest(guess.word);
        }
        if SCENE.field(key).is_some_and(|field| !matches!(field.kind, Kind::Table(_) | Kind::Tables(_))) {
            return self.say(" here; put it at the top of the scene, above the first table");
        }
        self.known = Some(table);
        match (homes.next(), guess) {
            (Some(home), _) => self.say(" here, though ").quote(home.name).say(" has it"),
            (None, Some(guess)) => self.say("; the nearest is ").quote(guess.word),
            (None, None) => self,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.path.len == 0 { "the scene" } else { self.path() })?;
        f.write_str(" ")?;
        f.write_str(self.words.as_str())?;
        let mut before = ". The keys here are: ";
        for field in self.known.iter().flat_map(|table| table.fields()) {
            f.write_str(before)?;
            f.write_str(field.name)?;
            before = ", ";
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({:?}: {self})", self.kind)
    }
}

impl core::error::Error for Error {}
