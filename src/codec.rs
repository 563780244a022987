//! Reading and writing state as little-endian bytes.
//!
//! A *record* is a `u32` length and that many bytes, and a *section* is a tag byte and a record. A
//! record holds either fields or sections. It grows by fields at its end, or by sections with new
//! tags: what a record lacks keeps its first value, and what a reader does not know is refused.

use glam::{Quat, Vec2, Vec3, Vec3A, Vec4};

use crate::fixed::Fixed;

/// Why bytes could not be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    CutShort,
    Damaged,
    /// A field or a section that this version does not know.
    Later,
    /// A list is longer than the room for it.
    TooMany,
}

enum Bytes<'b> {
    /// What does not fit is only counted.
    Out(&'b mut [u8]),
    /// Every field has to be there.
    Fields(&'b [u8]),
    Record(&'b [u8]),
}

/// One pass over a state, which writes or reads it. Each type lists its fields once, so the two
/// cannot drift apart.
pub(crate) struct Codec<'b> {
    bytes: Bytes<'b>,
    /// How many have been written or read.
    pub length: usize,
    /// The sum of those that were written.
    pub sum: u32,
    pub flaw: Option<Flaw>,
}

impl<'b> Codec<'b> {
    const fn of(bytes: Bytes<'b>) -> Self {
        Self { bytes, length: 0, sum: 0, flaw: None }
    }

    pub const fn writing(out: &'b mut [u8]) -> Self {
        Self::of(Bytes::Out(out))
    }

    pub const fn reading(input: &'b [u8]) -> Self {
        Self::of(Bytes::Fields(input))
    }

    pub const fn is_writing(&self) -> bool {
        matches!(self.bytes, Bytes::Out(_))
    }

    pub fn require(&mut self, holds: bool, flaw: Flaw) {
        if !holds && !self.is_writing() {
            self.flaw = self.flaw.or(Some(flaw));
        }
    }

    fn pass(&mut self, value: &mut [u8]) {
        let (start, end) = (self.length, self.length.saturating_add(value.len()));
        match &mut self.bytes {
            Bytes::Record(input) if start == input.len() => return,
            Bytes::Out(out) => {
                copy(value, out.get_mut(start..end).unwrap_or(&mut []));
                self.sum = value.iter().fold(self.sum, |sum, &byte| sum.wrapping_add(byte.into()));
            }
            Bytes::Fields(input) | Bytes::Record(input) => match input.get(start..end) {
                Some(here) => copy(here, value),
                None => self.require(false, Flaw::CutShort),
            },
        }
        self.length = end;
    }

    pub fn record(&mut self, value: &mut dyn Persist) {
        let (head, mut size) = (self.length, 0_u32);
        size.visit(self);
        let start = self.length;
        match &mut self.bytes {
            Bytes::Out(_) => {
                value.visit(self);
                if let Bytes::Out(out) = &mut self.bytes {
                    let size = self.length.wrapping_sub(start) as u32;
                    copy(&size.to_le_bytes(), out.get_mut(head..start).unwrap_or(&mut []));
                }
            }
            &mut (Bytes::Fields(input) | Bytes::Record(input)) => {
                self.length = start.saturating_add(size as usize);
                match input.get(start..self.length) {
                    Some(body) => self.read_record(body, value),
                    None => self.require(false, Flaw::CutShort),
                }
            }
        }
    }

    fn read_record(&mut self, body: &[u8], value: &mut dyn Persist) {
        let mut inner = Codec::of(Bytes::Record(body));
        value.visit(&mut inner);
        inner.require(inner.length == body.len(), Flaw::Later);
        self.flaw = self.flaw.or(inner.flaw);
    }

    /// Sections are read in any order, so a list of them may be rearranged.
    pub fn section(&mut self, mut tag: u8, value: &mut dyn Persist) {
        if self.is_writing() {
            tag.visit(self);
            self.record(value);
        } else if let Some(body) = self.find_section(tag) {
            self.length = self.length.saturating_add(body.len()).saturating_add(5);
            self.read_record(body, value);
        }
    }

    pub fn find_section(&self, wanted: u8) -> Option<&'b [u8]> {
        let Bytes::Record(mut rest) = self.bytes else { return None };
        loop {
            let (&[tag, size @ ..], later) = rest.split_first_chunk::<5>()?;
            let body;
            (body, rest) = later.split_at_checked(u32::from_le_bytes(size) as usize)?;
            if tag == wanted {
                return Some(body);
            }
        }
    }

    /// Passes over a count, and then over the first so many of `items`.
    pub fn list<T>(&mut self, items: &mut [T], count: usize, mut visit: impl FnMut(&mut Self, &mut T)) {
        let mut count = count as u32;
        count.visit(self);
        self.require(count as usize <= items.len(), Flaw::TooMany);
        items.iter_mut().take(count as usize).for_each(|item| visit(self, item));
    }

    /// Passes over which of `blanks` a value is, and on reading another makes it that one.
    pub fn variant<T: Copy>(&mut self, value: &mut T, blanks: &[T]) {
        let kind = core::mem::discriminant(value);
        let present =
            blanks.iter().position(|blank| core::mem::discriminant(blank) == kind).unwrap_or(0) as u8;
        let mut tag = present;
        tag.visit(self);
        match blanks.get(usize::from(tag)) {
            Some(blank) if tag != present => *value = *blank,
            found => self.require(found.is_some(), Flaw::Later),
        }
    }

    pub fn option<T: Persist + Copy>(&mut self, value: &mut Option<T>, blank: T) {
        self.variant(value, &[None, Some(blank)]);
        if let Some(inner) = value {
            inner.visit(self);
        }
    }
}

/// Unlike `copy_from_slice`, it cannot panic.
fn copy(from: &[u8], to: &mut [u8]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

pub(crate) trait Persist {
    fn visit(&mut self, codec: &mut Codec<'_>);
}

impl Persist for () {
    fn visit(&mut self, _: &mut Codec<'_>) {}
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Persist for $type {
            fn visit(&mut self, codec: &mut Codec<'_>) {
                let mut bytes = self.to_le_bytes();
                codec.pass(&mut bytes);
                *self = Self::from_le_bytes(bytes);
            }
        }
    )*};
}

integers!(u8, u16, u32, i64);

impl Persist for f32 {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let mut bits = self.to_bits();
        bits.visit(codec);
        *self = Self::from_bits(bits);
        codec.require(self.is_finite(), Flaw::Damaged);
    }
}

impl Persist for bool {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let mut byte = u8::from(*self);
        byte.visit(codec);
        codec.require(byte <= 1, Flaw::Damaged);
        *self = byte == 1;
    }
}

impl Persist for Fixed {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let mut bits = self.0;
        bits.visit(codec);
        self.0 = bits;
    }
}

impl<T: Persist, const N: usize> Persist for [T; N] {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        self.iter_mut().for_each(|item| item.visit(codec));
    }
}

macro_rules! vectors {
    ($($type:ty),*) => {$(
        impl Persist for $type {
            fn visit(&mut self, codec: &mut Codec<'_>) {
                let mut lanes = self.to_array();
                lanes.visit(codec);
                *self = Self::from_array(lanes);
            }
        }
    )*};
}

vectors!(Vec2, Vec3, Vec3A, Vec4, Quat);

/// Lists a struct's fields in the order in which they are saved, or an enum's variants in the order
/// of their tags. Naming them all in a pattern makes a new one a compile error here: add it at the
/// end. A field after the `;` is left out, and `= blank` marks an option.
macro_rules! persist {
    (enum $type:ident { $($variant:ident),* }) => {
        impl $crate::codec::Persist for $type {
            fn visit(&mut self, codec: &mut $crate::codec::Codec<'_>) {
                let ($(Self::$variant)|*) = self;
                codec.variant(self, &[$(Self::$variant),*]);
            }
        }
    };
    ($type:ty { $($field:tt $(= $blank:expr)?),* $(; $($unsaved:ident),*)? }) => {
        impl $crate::codec::Persist for $type {
            fn visit(&mut self, codec: &mut $crate::codec::Codec<'_>) {
                let Self { $($field: _,)* $($($unsaved: _,)*)? } = self;
                $($crate::codec::persist!(@field codec, &mut self.$field $(, $blank)?);)*
            }
        }
    };
    (@field $codec:ident, $field:expr) => { $crate::codec::Persist::visit($field, $codec) };
    (@field $codec:ident, $field:expr, $blank:expr) => { $codec.option($field, $blank) };
}

pub(crate) use persist;

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq)]
    struct Old {
        count: u16,
    }
    persist!(Old { count });

    /// `Old`, once it has grown.
    #[derive(Debug, Default, PartialEq)]
    struct New {
        count: u16,
        share: Option<f32>,
    }
    persist!(New { count, share = 0.0 });

    struct Sections<'s>(&'s mut [(u8, u16)]);

    impl Persist for Sections<'_> {
        fn visit(&mut self, codec: &mut Codec<'_>) {
            self.0.iter_mut().for_each(|(tag, value)| codec.section(*tag, value));
        }
    }

    fn read(bytes: &[u8], value: &mut dyn Persist) -> Option<Flaw> {
        let mut codec = Codec::reading(bytes);
        codec.record(value);
        codec.flaw
    }

    const NEW: [u8; 11] = [7, 0, 0, 0, 2, 1, 1, 0, 0, 0x80, 0x3f];
    const TWO_SECTIONS: [u8; 18] = [14, 0, 0, 0, 9, 2, 0, 0, 0, 1, 0, 4, 2, 0, 0, 0, 2, 0];

    #[test]
    fn records_and_sections_are_written_as_described() {
        let (mut record, mut sections) = ([0; 11], [0; 18]);
        Codec::writing(&mut record).record(&mut New { count: 0x102, share: Some(1.0) });
        Codec::writing(&mut sections).record(&mut Sections(&mut [(9, 1), (4, 2)]));
        assert_eq!((record, sections), (NEW, TWO_SECTIONS));
    }

    #[test]
    fn what_does_not_fit_is_counted() {
        let mut codec = Codec::writing(&mut []);
        codec.record(&mut New { count: 0x102, share: Some(1.0) });
        assert_eq!(codec.length, NEW.len());
    }

    #[test]
    fn a_field_that_an_older_record_lacks_keeps_its_value() {
        let mut grown = New { count: 0, share: Some(0.5) };
        assert_eq!(read(&[2, 0, 0, 0, 7, 0], &mut grown), None);
        assert_eq!(grown, New { count: 7, share: Some(0.5) });
    }

    #[test]
    fn sections_are_found_in_any_order_and_may_be_absent() {
        let mut sections = [(4, 0), (5, 77), (9, 0)];
        assert_eq!(read(&TWO_SECTIONS, &mut Sections(&mut sections)), None);
        assert_eq!(sections, [(4, 2), (5, 77), (9, 1)]);
    }

    #[test]
    fn an_unknown_field_section_or_variant_is_from_a_later_version() {
        assert_eq!(read(&NEW, &mut Old::default()), Some(Flaw::Later));
        assert_eq!(read(&TWO_SECTIONS, &mut Sections(&mut [(4, 0)])), Some(Flaw::Later));
        assert_eq!(read(&[3, 0, 0, 0, 2, 1, 2], &mut New::default()), Some(Flaw::Later));
    }

    #[test]
    fn a_short_or_impossible_value_is_a_flaw() {
        for length in 0..NEW.len() {
            assert_eq!(read(&NEW[..length], &mut New::default()), Some(Flaw::CutShort));
        }
        assert_eq!(read(&[1, 0, 0, 0, 7], &mut Old::default()), Some(Flaw::CutShort));
        assert_eq!(read(&[4, 0, 0, 0, 0, 0, 0x80, 0x7f], &mut 0.0), Some(Flaw::Damaged));
        assert_eq!(read(&[1, 0, 0, 0, 2], &mut false), Some(Flaw::Damaged));
    }

    #[test]
    fn a_list_needs_room() {
        for (room, flaw) in [(2, None), (1, Some(Flaw::TooMany))] {
            let (mut codec, mut items) = (Codec::reading(&[2, 0, 0, 0, 5, 6]), [0_u8; 2]);
            codec.list(&mut items[..room], 0, |codec, item| item.visit(codec));
            assert_eq!((codec.flaw, &items[..room]), (flaw, &[5, 6][..room]));
        }
    }
}
