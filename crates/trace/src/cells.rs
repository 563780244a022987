//! Splits lines into cells.

use std::borrow::Cow;
use std::io;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::lines::{MAX_ROW_BYTES, invalid};

/// The most columns that a trace may have.
pub const MAX_COLUMNS: usize = 16_384;

/// A space stands for any run of blanks.
pub(crate) const SEPARATORS: [u8; 5] = *b",;\t| ";

/// The cells of one row, in buffers whose size is the limit on a row.
pub(crate) struct Cells {
    parser: csv_core::Reader,
    pub separator: u8,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    length: usize,
    count: usize,
}

impl Cells {
    pub fn new() -> Self {
        Self {
            parser: csv_core::Reader::new(),
            separator: b',',
            bytes: vec![0; MAX_ROW_BYTES + 1],
            ends: vec![0; MAX_COLUMNS],
            length: 0,
            count: 0,
        }
    }

    /// Also forgets a row that is half read.
    pub fn set_separator(&mut self, separator: u8) {
        // Building a parser takes much longer than reading a row.
        if separator == self.separator {
            self.parser.reset();
        } else {
            self.parser = ReaderBuilder::new().delimiter(separator).build();
        }
        self.separator = separator;
        self.clear();
    }

    pub fn clear(&mut self) {
        (self.length, self.count) = (0, 0);
    }

    /// Adds a line that is not blank, unless it is inside quotes. False if it ends inside quotes.
    pub fn add(&mut self, line: &[u8]) -> io::Result<bool> {
        let mut result = ReadRecordResult::InputEmpty;
        // The parser takes empty input for the end of the file.
        for part in [&*self.tidied(line), b"\n"].into_iter().filter(|part| !part.is_empty()) {
            let (bytes, ends) = (&mut self.bytes[self.length..], &mut self.ends[self.count..]);
            let (outcome, _, written, ended) = self.parser.read_record(part, bytes, ends);
            (result, self.length, self.count) = (outcome, self.length + written, self.count + ended);
            match result {
                ReadRecordResult::OutputFull => {
                    return Err(invalid("the row is over the limit of 1 MiB; look for an unclosed quote"));
                }
                ReadRecordResult::OutputEndsFull => {
                    return Err(invalid("the row is over the limit of 16,384 columns; remove some"));
                }
                _ => {}
            }
        }
        Ok(result == ReadRecordResult::Record)
    }

    /// Drops the blanks that pad columns, behind which the parser would not see a quote.
    fn tidied<'a>(&self, line: &'a [u8]) -> Cow<'a, [u8]> {
        if self.separator == b' ' {
            let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            return Cow::Owned(words.collect::<Vec<_>>().join(&b' '));
        }
        if !line.contains(&b'"') {
            return Cow::Borrowed(line);
        }
        let (mut kept, mut is_quoted) = (Vec::with_capacity(line.len()), false);
        for &byte in line {
            is_quoted ^= byte == b'"';
            if is_quoted || byte != b' ' || kept.last().is_some_and(|&last| last != self.separator) {
                kept.push(byte);
            }
        }
        Cow::Owned(kept)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A cell without the blanks around it. One past the end of the row is empty.
    pub fn get(&self, index: usize) -> Cow<'_, str> {
        if index >= self.count {
            return Cow::Borrowed("");
        }
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        let bytes = &self.bytes[start..self.ends[index]];
        match gentlecam_text::decode(bytes) {
            Some(Cow::Borrowed(text)) => Cow::Borrowed(trimmed(text)),
            text => Cow::Owned(trimmed(text.as_deref().unwrap_or("\u{fffd}")).into()),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.count).map(|index| self.get(index))
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}
