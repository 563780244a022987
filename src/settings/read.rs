//! Making settings from keys and values that some other crate holds.

/// Stands at one value of a scene. It is told each call that is made, so that it can export them.
pub trait Reader: Sized {
    /// Why a value was refused.
    type Refusal;

    /// The value of `key` in this table, if it is there, as the argument of `method`.
    fn argument<T: Read<Self>>(
        &mut self,
        key: &'static str,
        method: &'static str,
    ) -> Outcome<Option<T>, Self>;

    /// Calls the constructor named `new`, and scales what it makes to the scene's unit.
    fn defaults<T>(&mut self, new: (&'static str, fn() -> T), scaled: fn(T, f32) -> T) -> T;

    /// The variant that this word stands for.
    fn choice<T: Choice>(&mut self) -> T;
}

/// A value, or the reader's refusal.
pub type Outcome<T, R> = Result<T, <R as Reader>::Refusal>;

/// What a reader can make from the value that it stands at.
pub trait Read<R: Reader>: Sized {
    /// Makes it.
    fn read(reader: &mut R) -> Outcome<Self, R>;
}

/// What has declared keys.
pub trait Keys<R: Reader>: Sized {
    /// Sets each key that the reader's table has.
    fn with_keys(self, reader: &mut R) -> Outcome<Self, R>;
}

/// An enum whose variants a scene file gives as words.
pub trait Choice: Copy + Default + 'static {
    /// Those words.
    const WORDS: &'static [&'static str];
    /// The variant for each, with its path in Rust.
    const VARIANTS: &'static [(Self, &'static str)];
}
