//! What is refused before it is parsed.

use toml_parser::lexer::TokenKind;

use crate::report::{Error, Source};

/// The most bytes in a scene file.
pub const MAX_BYTES: usize = 32 << 20;
/// The most bytes in one line.
const MAX_LINE_BYTES: usize = 1 << 20;
/// The most brackets open at once, and the most parts in a dotted key.
const MAX_DEPTH: usize = 16;
/// The most values, lists and tables in a file. It bounds the memory that parsing takes.
const MAX_VALUES: usize = 4_000_000;

pub(crate) fn check_size(bytes: usize, file_name: &str) -> Result<(), Error> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message =
        format!("the file is over the limit of {} MiB for a scene; split the level", MAX_BYTES >> 20);
    Err(Source::new(file_name, "").error(None, &message))
}

pub(crate) fn check_text(source: &Source<'_>) -> Result<(), Error> {
    let refuse = |at: usize, message: String| Err(source.error(Some(at..at + 1), &message));
    let mut start = 0;
    for line in source.text.split('\n') {
        if line.len() > MAX_LINE_BYTES {
            let limit = MAX_LINE_BYTES >> 20;
            return refuse(
                start,
                format!("the line is over the limit of {limit} MiB; break it after a comma"),
            );
        }
        start += line.len() + 1;
    }
    let (mut brackets, mut dots, mut values) = (0_usize, 0, 0);
    for token in toml_parser::Source::new(source.text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                (brackets, values) = (brackets + 1, values + 1);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Comma | TokenKind::Equals => (dots, values) = (0, values + 1),
            TokenKind::Newline => dots = 0,
            _ => {}
        }
        let at = token.span().start();
        if brackets > MAX_DEPTH || dots >= MAX_DEPTH {
            return refuse(
                at,
                format!("the nesting is over the limit of {MAX_DEPTH}; is a bracket left open?"),
            );
        }
        if values > MAX_VALUES {
            return refuse(at, format!("the file is over the limit of {MAX_VALUES} values; split the level"));
        }
    }
    Ok(())
}
