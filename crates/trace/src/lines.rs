//! Turns a stream of bytes into lines, whatever their ends. UTF-16 becomes UTF-8 on the way.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest row of a trace, in bytes of UTF-8.
pub const MAX_ROW_BYTES: usize = 1 << 20;

/// A stream whose first bytes have been looked at.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

pub(crate) struct Lines<R> {
    text: BufReader<DecodeReaderBytes<Peeked<R>, Vec<u8>>>,
    after_return: bool,
    /// The number of the line last read, counted from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(mut source: R) -> io::Result<Self> {
        let mut start = Vec::new();
        (&mut source).take(16).read_to_end(&mut start)?;
        refuse_other_formats(&start)?;
        let text = DecodeReaderBytesBuilder::new()
            .encoding(gentlecam_text::utf16(&start))
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(source));
        Ok(Self { text: BufReader::with_capacity(1 << 16, text), after_return: false, number: 0 })
    }

    /// Reads the next line, without its end. False once the text is over.
    pub fn read(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        self.number += 1;
        loop {
            let rest = self.text.fill_buf()?;
            let Some(&first) = rest.first() else { return Ok(!line.is_empty()) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &rest[..end.unwrap_or(rest.len())];
            if line.len() + part.len() > MAX_ROW_BYTES {
                return Err(invalid("the line is over the limit of 1 MiB; a trace has one sample to a line"));
            }
            line.extend_from_slice(part);
            self.after_return = end.is_some_and(|end| rest[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.text.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

fn refuse_other_formats(start: &[u8]) -> io::Result<()> {
    Err(invalid(match start {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            "this is a workbook or an archive, not text; save the sheet as CSV"
        }
        [0x1F, 0x8B, ..] => "this file is compressed with gzip; unpack it first",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "this file is in UTF-32; save it as UTF-8",
        _ if gentlecam_text::decode(start).is_some_and(|text| text.contains('\0')) => {
            "this file is not text; a trace is CSV in UTF-8 or UTF-16"
        }
        _ => return Ok(()),
    }))
}

pub(crate) fn invalid(text: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, text)
}
