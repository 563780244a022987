//! The life of a director's state.

use glam::Vec3;

use crate::codec::{Codec, Persist};
use crate::level::{CameraId, Level};

/// Any part of what a director keeps between steps. Nothing has a default, so that nothing can be
/// forgotten; it is saved through [`Persist`].
pub(crate) trait State: Copy + PartialEq + Persist {
    /// Before the first step. A part that is at rest is not saved. Keep it all zero bits, unless it is a
    /// rig's: then a new director takes no flash.
    const REST: Self;

    /// The next step is to frame the subject at once.
    fn cut(&mut self);

    /// `offset` was added to every position in the world.
    fn translate(&mut self, offset: Vec3);

    /// The scene was edited, and its items may have moved or gone.
    fn rebind(&mut self, edit: &Edit<'_>);
}

/// How an edited scene relates to the one before it.
pub(crate) struct Edit<'e> {
    pub old: &'e Level<'e>,
    pub new: &'e Level<'e>,
    pub camera: &'e dyn Fn(CameraId) -> Option<CameraId>,
}

/// The place in `new` of the item that has the name of `old`'s, looking first at the same place.
pub(crate) fn renumber<T>(old: &[T], new: &[T], index: u32, name: fn(&T) -> &str) -> Option<u32> {
    let wanted = name(old.get(index as usize)?);
    if new.get(index as usize).is_some_and(|item| name(item) == wanted) {
        return Some(index);
    }
    new.iter().position(|item| name(item) == wanted).map(|index| index as u32)
}

impl State for () {
    const REST: Self = ();

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// Passes over a part as a section, which is left out while the part is at rest.
pub(crate) fn visit_part<S: State>(codec: &mut Codec<'_>, tag: u8, part: &mut S) {
    // Equal values can still differ in the sign of a zero.
    fn sum(part: &mut dyn Persist) -> u32 {
        let mut codec = Codec::writing(&mut []);
        part.visit(&mut codec);
        codec.sum
    }
    if !(codec.is_writing() && *part == S::REST && sum(part) == sum(&mut { S::REST })) {
        codec.section(tag, part);
    }
}

/// Makes a `State` of a struct whose every field is one. Each field has a tag in the saved state,
/// which is its own for good. With `always`, even a field that is at rest is saved.
macro_rules! state_of_parts {
    ($type:ident $(<$size:ident>)? { $($tag:literal $field:ident),* } $($always:ident)?) => {
        const _: () = {
            use $crate::codec::{Codec, Persist};
            use $crate::state::{Edit, State, visit_part};

            #[allow(dead_code, non_camel_case_types, reason = "it only fails to compile if a tag is repeated")]
            enum Tag {
                $($field = $tag,)*
            }

            impl $(<const $size: usize>)? State for $type $(<$size>)? {
                const REST: Self = Self { $($field: State::REST,)* };

                fn cut(&mut self) {
                    $(State::cut(&mut self.$field);)*
                }

                fn translate(&mut self, offset: glam::Vec3) {
                    $(State::translate(&mut self.$field, offset);)*
                }

                fn rebind(&mut self, edit: &Edit<'_>) {
                    $(State::rebind(&mut self.$field, edit);)*
                }
            }

            impl $(<const $size: usize>)? Persist for $type $(<$size>)? {
                fn visit(&mut self, codec: &mut Codec<'_>) {
                    let always = !stringify!($($always)?).is_empty();
                    $(if always { codec.section($tag, &mut self.$field) } else { visit_part(codec, $tag, &mut self.$field) })*
                }
            }
        };
    };
}

/// Makes a `State` of a type that holds no place in the world, and that a cut returns to this value at rest.
macro_rules! fleeting_state {
    ($type:ty = $rest:expr) => {
        impl $crate::state::State for $type {
            const REST: Self = $rest;

            fn cut(&mut self) {
                *self = Self::REST;
            }

            fn translate(&mut self, _: glam::Vec3) {}

            fn rebind(&mut self, _: &$crate::state::Edit<'_>) {}
        }
    };
}

pub(crate) use {fleeting_state, state_of_parts};
