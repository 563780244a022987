//! Values that follow from those around them.

use core::fmt;
use core::ops::Deref;

/// A pointer to code, or a hint, that is no part of its owner's value: it always compares equal.
#[derive(Clone, Copy)]
pub(crate) struct Derived<T>(pub T);

impl<T> Deref for Derived<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for Derived<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
