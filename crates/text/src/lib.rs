//! From bytes, however they were saved, to text, and back.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a file, or of a part of one, less any byte order mark. `None` for broken UTF-16.
///
/// What is neither UTF-16 nor UTF-8 is Windows-1252. A detector would read some names, such as
/// `forêt`, in another code page, and so change what a stored scene means.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let body = &bytes[Encoding::for_bom(bytes).map_or(0, |(_, mark)| mark)..];
    let read =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(body);
    utf16(bytes).map_or_else(|| read(UTF_8).or_else(|| read(WINDOWS_1252)), read)
}

/// The kind of UTF-16 that a file which starts like this is in, if any. No library tells it
/// without its mark.
pub fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match (Encoding::for_bom(start), start) {
        (Some((encoding, _)), _) => (encoding != UTF_8).then_some(encoding),
        (None, [1..=255, 0, ..]) => Some(UTF_16LE),
        (None, [0, 1..=255, ..]) => Some(UTF_16BE),
        _ => None,
    }
}

/// How a file was saved, so that it can be saved so again. The default is plain UTF-8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form(pub u8);

impl Form {
    const MARK: u8 = 1;
    /// Lines end in a carriage return alone, which the reader has made a line feed.
    const RETURNS: u8 = 2;
    const WINDOWS: u8 = 4;
    const LITTLE: u8 = 8;
    const BIG: u8 = 16;

    /// That of a whole file.
    pub fn of(bytes: &[u8]) -> Self {
        let bits = [
            (Self::MARK, Encoding::for_bom(bytes).is_some()),
            (Self::RETURNS, bytes.contains(&b'\r') && !bytes.contains(&b'\n')),
            (Self::WINDOWS, std::str::from_utf8(bytes).is_err()),
            (Self::LITTLE, utf16(bytes) == Some(UTF_16LE)),
            (Self::BIG, utf16(bytes) == Some(UTF_16BE)),
        ];
        Self(bits.iter().map(|&(bit, is_set)| bit * u8::from(is_set)).sum())
    }

    /// A text that would not read back from Windows-1252 is written as UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let has = |bit: u8| self.0 & bit != 0;
        let text = if has(Self::RETURNS) { text.replace('\n', "\r") } else { text.to_owned() };
        let marked = if has(Self::MARK) { format!("\u{feff}{text}") } else { text };
        if has(Self::LITTLE | Self::BIG) {
            let bytes = if has(Self::BIG) { u16::to_be_bytes } else { u16::to_le_bytes };
            return marked.encode_utf16().flat_map(bytes).collect();
        }
        let narrow = has(Self::WINDOWS).then(|| WINDOWS_1252.encode(&marked).0.into_owned());
        narrow.filter(|bytes| decode(bytes).as_deref() == Some(&marked)).unwrap_or(marked.into_bytes())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let saved: [&[u8]; 8] = [
            b"a\xe2\x82\xac",
            b"\xef\xbb\xbfa\xe2\x82\xac",
            b"a\x80",
            b"\xef\xbb\xbfa\x80",
            b"a\0\xac\x20",
            b"\0a\x20\xac",
            b"\xff\xfea\0\xac\x20",
            b"\xfe\xff\0a\x20\xac",
        ];
        for bytes in saved {
            assert_eq!(super::decode(bytes).as_deref(), Some("a€"), "{bytes:?}");
            let is_mixed = bytes == b"\xef\xbb\xbfa\x80";
            assert_eq!(super::Form::of(bytes).encode("a€"), if is_mixed { saved[1] } else { bytes });
        }
        assert_eq!(super::Form::of(b"\x80\r").encode("猫\n"), "猫\r".as_bytes());
        assert_eq!(super::decode(b"\xff\xfea"), None);
    }
}
