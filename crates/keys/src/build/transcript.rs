//! A record of the calls that build a scene, from which a tool writes them out as Rust.
//!
//! The macros here both make a call and report it, so the two cannot drift apart.

/// One piece of the Rust expression that makes a scene, in the order of its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'t> {
    /// Opens the arguments of a function.
    Call(&'static str),
    /// Opens the arguments of a method of the expression before.
    Method(&'static str),
    /// Opens an array.
    Array,
    /// Opens a borrowed array.
    Slice,
    /// Closes whatever was opened last.
    Close,
    /// A constant.
    Word(&'static str),
    /// An `f32`.
    Number(f32),
    /// An `f32` on which `to_radians` is called.
    Degrees(f32),
    /// An integer.
    Integer(i64),
    /// A string.
    Text(&'t str),
}

/// `call!(builder, Type::function(arguments))`, where each argument reports itself.
macro_rules! call {
    ($builder:ident, $first:ident $(:: $rest:ident)* ($($argument:expr),* $(,)?)) => {{
        $builder.say($crate::Token::Call(concat!(stringify!($first) $(, "::", stringify!($rest))*)));
        let made = $first $(:: $rest)* ($($argument),*);
        $builder.say($crate::Token::Close);
        made
    }};
}

/// `with!(builder, variable.method(arguments))` assigns the result to the variable.
macro_rules! with {
    ($builder:ident, $made:ident . $method:ident ($($argument:expr),*)) => {{
        $builder.say($crate::Token::Method(stringify!($method)));
        $made = $made.$method($($argument),*);
        $builder.say($crate::Token::Close);
    }};
}

/// `word!(builder, Type::CONSTANT)`.
macro_rules! word {
    ($builder:ident, $first:ident $(:: $rest:ident)*) => {{
        $builder.say($crate::Token::Word(concat!(stringify!($first) $(, "::", stringify!($rest))*)));
        $first $(:: $rest)*
    }};
}

/// `array!(builder, [items])`.
macro_rules! array {
    ($builder:ident, [$($item:expr),* $(,)?]) => {{
        $builder.say($crate::Token::Array);
        let made = [$($item),*];
        $builder.say($crate::Token::Close);
        made
    }};
}

/// Passes the value of each key that a table has to that key's builder method.
macro_rules! options {
    ($builder:ident, $table:expr, $made:ident: $($key:ident => $method:ident),* $(,)?) => {$(
        if let Some(node) = $table.get(stringify!($key)) {
            with!($builder, $made.$method($builder.read(node)?));
        }
    )*};
}

pub(super) use {array, call, options, with, word};
