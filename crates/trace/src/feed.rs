//! Rows from a trace or from a recording, whichever a file turns out to be.

use std::cell::OnceCell;
use std::io::{Cursor, Read};
use std::sync::Arc;

use gentlecam::__tools::Recording;
use gentlecam::{Level, Scene};

use crate::error::{Error, Warning};
use crate::reader::{Reader, Units};
use crate::replay::{Replay, Start};
use crate::row::Row;
use crate::rows::Rows;

/// The most bytes in a recording.
pub const MAX_RECORDING_BYTES: u64 = 64 << 20;

/// What is needed to read a file of play.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// What it is to be played through.
    pub scene: &'a Scene<'a>,
    /// For a recording: the chunks that may have been there.
    pub chunks: &'a [Level<'a>],
    /// For a trace: how to read it, and how many slots to play it with.
    pub units: Units,
    /// See `units`.
    pub slots: usize,
}

enum Source<'a> {
    Trace(Box<Reader<Box<dyn Read + 'a>>>),
    Recording(Box<Replay<'a>>),
}

/// A trace or a recording that is being read.
pub struct Feed<'a> {
    file: Arc<str>,
    source: Source<'a>,
}

impl<'a> Feed<'a> {
    /// Reads as far as the first row. A recording is read whole, into `memory`.
    ///
    /// # Errors
    /// It cannot be read; a trace has no usable header; or a recording is damaged, or is of another scene.
    pub fn open(
        mut source: impl Read + 'a,
        file: &str,
        setting: Setting<'a>,
        memory: &'a OnceCell<Vec<u8>>,
    ) -> Result<(Self, Start<'a>), Error> {
        let (file, mut bytes): (Arc<str>, _) = (file.into(), Vec::new());
        let unreadable = |error: std::io::Error| Error::new(&file, None, error.to_string());
        source.by_ref().take(6).read_to_end(&mut bytes).map_err(unreadable)?;
        // The high byte of its version is 0, which no text has there.
        if !(bytes.starts_with(&Recording::MAGIC) && bytes.get(5).is_none_or(|byte| *byte == 0)) {
            let reader =
                Reader::with_units(Box::new(Cursor::new(bytes).chain(source)) as _, &file, setting.units)?;
            return Ok((
                Self { file, source: Source::Trace(Box::new(reader)) },
                Start::new(setting.scene, setting.slots),
            ));
        }
        source.take(MAX_RECORDING_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MAX_RECORDING_BYTES {
            let limit = MAX_RECORDING_BYTES >> 20;
            return Err(Error::new(
                &file,
                None,
                format!("it is over the limit of {limit} MiB for a recording"),
            ));
        }
        let (replay, start) =
            Replay::open(memory.get_or_init(|| bytes), &file, setting.scene, setting.chunks)?;
        Ok((Self { file, source: Source::Recording(Box::new(replay)) }, start))
    }

    /// Whether it is a recording.
    pub fn is_recording(&self) -> bool {
        matches!(self.source, Source::Recording(_))
    }
}

impl Rows for Feed<'_> {
    fn next_row(&mut self) -> Result<Option<&Row>, Error> {
        match &mut self.source {
            Source::Trace(reader) => reader.next_row(),
            Source::Recording(replay) => replay.next_row(),
        }
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        match &mut self.source {
            Source::Trace(reader) => reader.take_warnings(),
            Source::Recording(replay) => std::mem::take(&mut replay.warnings),
        }
    }

    fn about(&self, line: u64, text: &str) -> Error {
        match &self.source {
            Source::Trace(reader) => reader.about(line, text),
            Source::Recording(_) => Error::new(&self.file, None, format!("step {line}: {text}")),
        }
    }
}
