//! What a scene file's keys are: their types, defaults and descriptions.

use super::quantities::{COORDINATE, Quantity};

/// The type of a key's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The number of the scene format.
    Format,
    /// A number.
    Number(&'static Quantity),
    /// A whole number that fits an `i32`.
    Signed,
    /// A whole number that fits a `u32`.
    Unsigned,
    /// True or false.
    Bool,
    /// Text that names its item.
    Name,
    /// The name of an item in the scene's list of this key, such as `rail`.
    Reference(&'static str),
    /// A list of such names.
    References(&'static str),
    /// One of these texts.
    Choice(&'static [&'static str]),
    /// A list of some of these texts.
    Choices(&'static [&'static str]),
    /// A list of so many numbers.
    Numbers(usize, &'static Quantity),
    /// `[low, high]`.
    Span(&'static Quantity),
    /// A list of points, each of so many coordinates.
    Points(usize),
    /// A number, or a list of curve keys.
    Curve(&'static Quantity),
    /// `[seconds, value]`, `[seconds, value, slope]` or `[seconds, value, "eased"]`.
    CurveKey(&'static Quantity),
    /// A list of two curves.
    Curves(&'static Quantity),
    /// A list with a curve for each of the table's keys, or a table of only some of them.
    Axes(&'static Table),
    /// A table.
    Table(&'static Table),
    /// A list of tables.
    Tables(&'static Table),
}

impl Kind {
    /// The table that it may be.
    pub const fn table(self) -> Option<&'static Table> {
        match self {
            Self::Table(table) | Self::Axes(table) => Some(table),
            _ => None,
        }
    }

    /// The type of its items, if it may be a list.
    pub fn item(self) -> Option<Self> {
        Some(match self {
            Self::Choices(words) => Self::Choice(words),
            Self::References(list) => Self::Reference(list),
            Self::Numbers(_, quantity) | Self::Span(quantity) | Self::CurveKey(quantity) => {
                Self::Number(quantity)
            }
            Self::Points(size) => Self::Numbers(size, &COORDINATE),
            Self::Curve(quantity) => Self::CurveKey(quantity),
            Self::Curves(quantity) => Self::Curve(quantity),
            Self::Axes(table) => table.fields().next()?.kind,
            Self::Tables(table) => Self::Table(table),
            _ => return None,
        })
    }

    /// The unit and the range of the numbers in it.
    pub fn quantity(self) -> Option<&'static Quantity> {
        match self {
            Self::Number(quantity) => Some(quantity),
            _ => self.item()?.quantity(),
        }
    }
}

/// One key.
#[derive(Debug, PartialEq)]
pub struct Field {
    /// The key itself.
    pub name: &'static str,
    /// The type of its value.
    pub kind: Kind,
    /// Its table is refused without it.
    pub is_required: bool,
    /// Its default as TOML, or nothing if it has no fixed one. Empty without the `__descriptions` feature.
    pub default: &'static str,
    /// What it does, as Markdown. Empty without the `__descriptions` feature.
    pub about: &'static str,
}

impl Field {
    /// Makes it required.
    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// Gives it a default, as TOML.
    pub const fn or(self, default: &'static str) -> Self {
        Self { default: if cfg!(feature = "__descriptions") { default } else { "" }, ..self }
    }
}

/// An optional key. `about` may be a doc comment: its last full stop is dropped.
pub const fn key(name: &'static str, kind: Kind, about: &'static str) -> Field {
    let ([sentences @ .., b'.'] | sentences) = about.trim_ascii().as_bytes();
    let about = match core::str::from_utf8(sentences) {
        Ok(about) if cfg!(feature = "__descriptions") => about,
        _ => "",
    };
    Field { name, kind, is_required: false, default: "", about }
}

/// The keys of one kind of table.
#[derive(Debug, PartialEq)]
pub struct Table {
    /// A name for its type, such as `Orbit`. No two tables share one.
    pub name: &'static str,
    /// Its keys, in groups that tables may share.
    pub groups: &'static [&'static [Field]],
}

impl Table {
    /// All of its keys.
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + Clone + use<> {
        self.groups.iter().copied().flatten()
    }

    /// The key of this name.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.name == name)
    }

    /// A key and the byte that stands for it.
    pub fn code(&self, name: &str) -> Option<(u8, &'static Field)> {
        (0..u8::MAX).zip(self.fields()).find(|(_, field)| field.name == name)
    }

    /// The key that a byte stands for.
    pub fn decode(&self, code: u8) -> Option<&'static Field> {
        self.fields().nth(usize::from(code))
    }
}
