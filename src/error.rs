//! What a refused call reports.

use core::fmt;

/// The broad reason for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting, or an item of a level, is out of range or contradicts another.
    Setting,
    /// A value given for one step or one call is not finite, or is out of range.
    Input,
    /// A buffer, or the director's table of live actions, is too small.
    Capacity,
    /// The handle's actions have all ended.
    StaleHandle,
    /// The bytes are not a saved state that this version can read.
    SavedState,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub kind: ErrorKind,
    pub field: &'static str,
    pub requirement: &'static str,
}

/// Why a call was refused. The state that it was made on is untouched.
///
/// It prints as a sentence: `distance must be above 0 and at most 1e9`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error(pub(crate) &'static Cause);

impl Error {
    /// The broad reason.
    pub const fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The name of the setting or argument at fault, such as `distance`.
    pub const fn field(&self) -> &'static str {
        self.0.field
    }

    /// What that field has to satisfy, such as `must be from 0 to 1`.
    pub const fn requirement(&self) -> &'static str {
        self.0.requirement
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.field(), self.requirement())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Error({:?}: {self})", self.kind())
    }
}

impl core::error::Error for Error {}

pub(crate) type Checked = Result<(), Error>;

macro_rules! error {
    ($kind:ident, $field:expr, $requirement:expr) => {
        $crate::error::Error(
            const {
                &$crate::error::Cause {
                    kind: $crate::error::ErrorKind::$kind,
                    field: $field,
                    requirement: $requirement,
                }
            },
        )
    };
}

/// Returns an error unless the condition holds; a comparison with NaN does not.
macro_rules! require {
    ($kind:ident: $holds:expr, $field:expr, $requirement:expr) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::error::error!($kind, $field, $requirement));
        }
    };
    ($holds:expr, $field:expr, $requirement:expr) => {
        $crate::error::require!(Setting: $holds, $field, $requirement)
    };
}

/// The `?` operator, for `const fn`.
macro_rules! attempt {
    ($checked:expr) => {
        if let Err(error) = $checked {
            return Err(error);
        }
    };
}

/// Writes `const` builder methods. Each one ends in `Self::revised`, which validates the result.
macro_rules! setters {
    ($($(#[$doc:meta])* $method:ident($field:ident: $type:ty) $(=> $value:expr)?;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub const fn $method(mut self, $field: $type) -> Self {
            $(let $field = $value;)?
            self.$field = $field;
            self.revised()
        }
    )*};
}

pub(crate) use {attempt, error, require, setters};
