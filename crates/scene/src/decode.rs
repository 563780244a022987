//! From bytes, however they were saved, to text.

use crate::limits::check_size;
use crate::report::{Error, Source};

/// The text of a scene file in UTF-8, UTF-16 or Windows-1252, less any byte order mark.
///
/// # Errors
/// It is larger than [`MAX_BYTES`](crate::MAX_BYTES), or is broken UTF-16.
pub fn decode(bytes: &[u8], file_name: &str) -> Result<String, Error> {
    check_size(bytes.len(), file_name)?;
    let broken = || Source::new(file_name, "").error(None, "the file is not whole UTF-16; save it as UTF-8");
    let text = gentlecam_text::decode(bytes).ok_or_else(broken)?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    Ok(if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") })
}
