//! Cutting a long file into pieces that are each TOML, since the parser needs 80 times the memory of its text.
//!
//! Top-level keys are independent of each other, and so are a list's items. So the first piece has all but the later
//! items of long lists, and each other piece has a run of those.

use std::collections::HashMap;
use std::ops::Range;

use toml_parser::lexer::{Token, TokenKind};

/// A list goes on in another piece after so many bytes.
const PIECE_BYTES: usize = 128 << 10;

#[derive(Debug, Default)]
pub(crate) struct Piece<'t> {
    /// Its list's key, and the index there of its first item. The first piece has neither.
    pub list: &'t str,
    pub first: usize,
    parts: Vec<Range<usize>>,
}

impl Piece<'_> {
    pub fn text(&self, whole: &str) -> String {
        self.parts.iter().map(|part| &whole[part.clone()]).collect()
    }

    /// Where a span of its text is in the file.
    pub fn in_file(&self, span: Range<usize>) -> Range<usize> {
        let mut at = span.start;
        for (index, part) in self.parts.iter().enumerate() {
            if at < part.len() || index + 1 == self.parts.len() {
                return part.start + at..part.start + at + span.len();
            }
            at -= part.len();
        }
        span
    }
}

#[derive(Default)]
struct List {
    piece: usize,
    bytes: usize,
    items: usize,
}

struct Cutter<'t> {
    pieces: Vec<Piece<'t>>,
    lists: HashMap<&'t str, List>,
    /// The key that the text from `start` on belongs to.
    key: &'t str,
    start: usize,
}

impl<'t> Cutter<'t> {
    /// Ends the text of one key, and goes on with that of another, at a new item or not. Says whether a piece starts.
    fn turn_to(&mut self, key: &'t str, at: usize, is_item: bool) -> bool {
        let (part, list) =
            (std::mem::replace(&mut self.start, at)..at, self.lists.entry(self.key).or_default());
        list.bytes += part.len();
        let parts = &mut self.pieces[list.piece].parts;
        match parts.last_mut() {
            Some(last) if last.end == part.start => last.end = part.end,
            _ => parts.push(part),
        }
        self.key = key;
        let list = self.lists.entry(key).or_default();
        let starts_piece = is_item && list.items > 0 && list.bytes > PIECE_BYTES;
        if starts_piece {
            (list.piece, list.bytes) = (self.pieces.len(), 0);
            self.pieces.push(Piece { list: key, first: list.items, parts: Vec::new() });
        }
        list.items += usize::from(is_item);
        starts_piece
    }
}

pub(crate) fn whole(text: &str) -> Vec<Piece<'_>> {
    vec![Piece { parts: std::iter::once(0..text.len()).collect(), ..Piece::default() }]
}

/// A text that is short, or is too odd to be cut safely, is one piece.
pub(crate) fn cut(text: &str) -> Vec<Piece<'_>> {
    (text.len() > PIECE_BYTES).then(|| try_to_cut(text)).flatten().unwrap_or_else(|| whole(text))
}

fn try_to_cut(text: &str) -> Option<Vec<Piece<'_>>> {
    use TokenKind::*;
    let mut cutter = Cutter { pieces: vec![Piece::default()], lists: HashMap::new(), key: "", start: 0 };
    let key_of = |token: &Token| {
        let key = text[token.span().start()..token.span().end()].trim_matches(['"', '\'']);
        Some(key).filter(|key| !key.is_empty() && !key.contains('\\'))
    };
    // The first tokens of the statement that is being read; and in `key = [`, those words and the first piece since.
    let (mut head, mut depth, mut has_header) = (Vec::<Token>::new(), 0_usize, false);
    let mut inline: Option<(Range<usize>, usize)> = None;
    for token in
        toml_parser::Source::new(text).lex().filter(|token| !matches!(token.kind(), Whitespace | Comment))
    {
        let (kind, span) = (token.kind(), token.span().start()..token.span().end());
        match kind {
            Newline if depth == 0 => head.clear(),
            LeftSquareBracket | LeftCurlyBracket => depth += 1,
            RightSquareBracket | RightCurlyBracket => depth = depth.checked_sub(1)?,
            _ => {}
        }
        if head.len() < 4 && kind != Newline {
            head.push(token);
            let (kinds, start) = (head.iter().map(Token::kind).collect::<Vec<_>>(), head[0].span().start());
            match kinds[..] {
                [LeftSquareBracket, LeftSquareBracket] | [LeftSquareBracket, LeftSquareBracket, _] => {}
                [LeftSquareBracket, _] => _ = cutter.turn_to(key_of(&head[1])?, start, false),
                [LeftSquareBracket, LeftSquareBracket, _, next] => {
                    _ = cutter.turn_to(key_of(&head[2])?, start, next != Dot)
                }
                [_, Equals, LeftSquareBracket] if !has_header => {
                    cutter.turn_to(key_of(&head[0])?, span.end, true);
                    inline = Some((start..span.end, cutter.pieces.len()));
                }
                _ => {}
            }
            has_header |= kinds[0] == LeftSquareBracket;
        }
        match (&inline, kind, depth) {
            (Some((opening, _)), Comma, 1) if cutter.turn_to(cutter.key, span.end, true) => {
                cutter.pieces.last_mut()?.parts.push(opening.clone());
            }
            (Some((_, first)), _, 0) => {
                // Whatever else has this key has to meet the list in the first piece, and be refused there.
                let key = cutter.key;
                cutter.turn_to("", span.start, false);
                cutter.lists.remove(key);
                cutter.pieces[*first..].iter_mut().for_each(|piece| piece.parts.push(span.clone()));
                inline = None;
            }
            _ => {}
        }
    }
    cutter.turn_to("", text.len(), false);
    (depth == 0).then_some(cutter.pieces)
}
