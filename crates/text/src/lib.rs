//! From bytes, however they were saved, to text.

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
        }
        assert_eq!(super::decode(b"\xff\xfea"), None);
    }
}
