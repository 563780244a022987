//! From TOML to keys, and from a key's path back to its place in the text.

use std::borrow::Cow;
use std::ops::Range;

use gentlecam_keys::{ErrorKind, Keys, Step, Value, steps};
use toml_edit::{Document, DocumentMut, Item};

use crate::limits::check_text;
use crate::pieces::{self, Piece};
use crate::report::{Error, Source, Warning};

/// A file whose first piece is known to be TOML. The others are parsed when they are needed, one at a time.
pub(crate) struct Parsed<'s> {
    source: &'s Source<'s>,
    pieces: Vec<Piece<'s>>,
    first: Document<String>,
}

/// The whole of a file at once, to be edited.
pub(crate) fn document(source: &Source<'_>) -> Result<DocumentMut, Error> {
    check_text(source)?;
    Ok(parse(source, &pieces::whole(source.text)[0])?.into_mut())
}

fn parse(source: &Source<'_>, piece: &Piece<'_>) -> Result<Document<String>, Error> {
    Document::parse(piece.text(source.text))
        .map_err(|error| syntax_error(source, error.span().map(|span| piece.in_file(span)), error.message()))
}

impl<'s> Parsed<'s> {
    pub fn new(source: &'s Source<'s>) -> Result<Self, Error> {
        check_text(source)?;
        let pieces = pieces::cut(source.text);
        Ok(Self { source, first: parse(source, &pieces[0])?, pieces })
    }

    /// The bytes of its keys.
    pub fn keys(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; 1024];
        Keys::new(&mut bytes).map_err(|error| self.explain(&error, &[]))?;
        let mut feed = |path: &[Step<'_>], item: &Item| {
            let mut feed = Feed { bytes: &mut bytes, path: path.into() };
            feed.item(item).map_err(|error| self.explain(&error, &feed.path))
        };
        // A newer format is to be named as that, and not by its first unknown key.
        for (key, item) in
            self.first.get("format").map(|format| ("format", format)).into_iter().chain(self.first.iter())
        {
            feed(&[Step::Key(key)], item)?;
            for piece in self.pieces[1..].iter().filter(|piece| piece.list == key) {
                let document = parse(self.source, piece)?;
                for (index, item) in document.get(key).into_iter().flat_map(items) {
                    feed(&[Step::Key(key), Step::Index(piece.first + index)], item)?;
                }
            }
        }
        let used = Keys::resume(&mut bytes).map_or(0, |keys| keys.as_bytes().len());
        bytes.truncate(used);
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    pub fn explain(&self, error: &gentlecam_keys::Error, path: &[Step<'_>]) -> Error {
        let piece = &self.pieces[self.piece_of(path)];
        let document = self.parsed(piece);
        let (span, item) = locate(piece, &document, path, error.kind() == ErrorKind::UnknownKey);
        let is_of_value = matches!(error.kind(), ErrorKind::Type | ErrorKind::Range | ErrorKind::Format);
        let found = item.filter(|item| is_of_value && item.is_value()).and_then(Item::span);
        let message = match found.and_then(|span| document.raw().get(span)) {
            Some(value) if value.len() <= 60 && !value.contains('\n') => format!("{error}; found {value}"),
            _ => error.to_string(),
        };
        self.source.error(span, &message).with_key(error.path())
    }

    /// For the path of each key, and what to say about it. They are in the order of their lines.
    pub fn warnings(&self, mut found: Vec<(String, String)>) -> Vec<Warning> {
        let piece_of = |(path, _): &(String, String)| self.piece_of(&steps(path).collect::<Vec<_>>());
        found.sort_by_cached_key(piece_of);
        let mut warnings = Vec::new();
        for together in found.chunk_by(|one, other| piece_of(one) == piece_of(other)) {
            let piece = &self.pieces[piece_of(&together[0])];
            let document = self.parsed(piece);
            warnings.extend(together.iter().map(|(path, message)| {
                let (span, _) = locate(piece, &document, &steps(path).collect::<Vec<_>>(), false);
                self.source.error(span, message).with_key(path).into_warning()
            }));
        }
        warnings.sort_by_key(Warning::line);
        warnings
    }

    fn piece_of(&self, path: &[Step<'_>]) -> usize {
        let [Step::Key(key), Step::Index(index), ..] = *path else { return 0 };
        self.pieces.iter().rposition(|piece| piece.list == key && piece.first <= index).unwrap_or(0)
    }

    fn parsed(&self, piece: &Piece<'_>) -> Cow<'_, Document<String>> {
        let later = (piece.first > 0).then(|| parse(self.source, piece).ok()).flatten();
        later.map_or(Cow::Borrowed(&self.first), Cow::Owned)
    }
}

/// The span in the file of the last thing on the path that a piece has, and the item if it has them all.
fn locate<'d>(
    piece: &Piece<'_>,
    document: &'d Document<String>,
    path: &[Step<'_>],
    wants_key: bool,
) -> (Option<Range<usize>>, Option<&'d Item>) {
    let (mut item, mut span) = (Some(document.as_item()), None);
    for (depth, step) in path.iter().enumerate() {
        let (key, child) = match *step {
            Step::Key(key) => item.and_then(|item| item.as_table_like()?.get_key_value(key)).unzip(),
            Step::Index(index) => {
                (None, item.and_then(|item| item.get(index - if depth == 1 { piece.first } else { 0 })))
            }
        };
        let (key, value) = (key.and_then(|key| key.span()), child.and_then(Item::span));
        (item, span) = (child, if wants_key { key.or(value) } else { value.or(key) }.or(span));
    }
    (span.map(|span| piece.in_file(span)), item)
}

fn items(list: &Item) -> impl Iterator<Item = (usize, &Item)> {
    (0..).map_while(|index| Some((index, list.get(index)?)))
}

fn syntax_error(source: &Source<'_>, span: Option<Range<usize>>, message: &str) -> Error {
    let at = span.as_ref().map_or(0, |span| span.start);
    let line_start = source.text.get(..at).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
    let line = source.text.get(line_start..).and_then(|rest| rest.lines().next()).unwrap_or("");
    let code = line.split('#').next().unwrap_or("");
    let has_decimal_comma = !code.contains(['[', '{', '"'])
        && code.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    let remedy = if code.contains(['“', '”', '‘', '’']) {
        "; write plain quotes, \"like this\""
    } else if code.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}']) {
        "; retype the line, which has an invisible character or a no-break space"
    } else if code.contains(['−', '–']) {
        "; write a minus as -"
    } else if has_decimal_comma {
        "; write decimals with a point, and lists in [brackets]"
    } else {
        ""
    };
    source.error(span, &format!("this is not valid TOML: {}{remedy}", message.trim_end()))
}

/// On an error, `path` is left at the value that caused it.
struct Feed<'d> {
    bytes: &'d mut Vec<u8>,
    path: Vec<Step<'d>>,
}

type Fed = Result<(), Box<gentlecam_keys::Error>>;

impl<'d> Feed<'d> {
    fn child(&mut self, step: Step<'d>, item: &'d Item) -> Fed {
        self.path.push(step);
        self.item(item)?;
        self.path.pop();
        Ok(())
    }

    fn item(&mut self, item: &'d Item) -> Fed {
        if let Some(table) = item.as_table_like() {
            self.set(Value::Table)?;
            table.iter().try_for_each(|(key, item)| self.child(Step::Key(key), item))?;
        } else if let Some(scalar) = scalar(item) {
            self.set(scalar)?;
        } else {
            self.set(Value::List(&[]))?;
            items(item).try_for_each(|(index, item)| self.child(Step::Index(index), item))?;
        }
        Ok(())
    }

    fn set(&mut self, value: Value<'_>) -> Fed {
        loop {
            match Keys::resume(self.bytes)?.set_at(&self.path, value) {
                Err(error) if error.kind() == ErrorKind::Capacity => {
                    self.bytes.resize(2 * self.bytes.len(), 0)
                }
                done => return Ok(done?),
            }
        }
    }
}

fn scalar(item: &Item) -> Option<Value<'_>> {
    use toml_edit::Value as Toml;
    Some(match item.as_value()? {
        Toml::String(text) => Value::Text(text.value()),
        Toml::Integer(integer) => Value::Integer(*integer.value()),
        Toml::Boolean(boolean) => Value::Bool(*boolean.value()),
        Toml::Float(float) => match *float.value() {
            // Too large a number must not pass for `inf`, nor a large seed be rounded.
            whole if whole.abs() > 1e7 && whole.is_finite() && whole.fract() == 0.0 => {
                Value::Integer(whole as i64)
            }
            float => Value::Number(float as f32),
        },
        // No key takes a date, and NaN is refused with what the key does take.
        Toml::Datetime(_) => Value::Number(f32::NAN),
        Toml::Array(_) | Toml::InlineTable(_) => return None,
    })
}
