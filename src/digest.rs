//! A number that tells one scene from another.
//!
//! Recordings store it, so a scene has to keep its number in every later release. A setting counts only
//! if it is not at its default, which lets new ones be added.

use glam::Vec3;

use crate::noise::scramble;

#[derive(Clone, Copy, Default)]
pub(crate) struct Fingerprint(pub u32);

impl Fingerprint {
    pub fn of(value: &(impl Digest + ?Sized)) -> Self {
        let mut print = Self::default();
        value.digest(&mut print);
        print
    }

    /// That of one setting. They are summed, so that their order does not count.
    pub fn of_key<T: Digest + PartialEq>(key: &str, value: &T, default: &T) -> u32 {
        if value == default { 0 } else { Self::of(&(key, value)).0 }
    }
}

pub(crate) trait Digest {
    fn digest(&self, print: &mut Fingerprint);
}

impl Digest for u32 {
    fn digest(&self, print: &mut Fingerprint) {
        print.0 = scramble(print.0 ^ self).wrapping_add(1);
    }
}

/// Says what stands for each of some types: a value, or several in a tuple.
macro_rules! digests {
    ($($type:ty: |$own:pat_param| $value:expr;)*) => {$(
        impl $crate::digest::Digest for $type {
            fn digest(&self, print: &mut $crate::digest::Fingerprint) {
                let $own = self;
                $crate::digest::Digest::digest(&$value, print);
            }
        }
    )*};
}
pub(crate) use digests;

digests! {
    u8: |byte| u32::from(*byte);
    bool: |flag| u32::from(*flag);
    i32: |number| *number as u32;
    // Both zeros count as one.
    f32: |number| (number + 0.0).to_bits();
    Vec3: |vector| vector.to_array();
    str: |text| text.as_bytes();
}

impl<T: Digest + ?Sized> Digest for &T {
    fn digest(&self, print: &mut Fingerprint) {
        T::digest(self, print);
    }
}

impl<T: Digest> Digest for [T] {
    fn digest(&self, print: &mut Fingerprint) {
        (self.len() as u32).digest(print);
        self.iter().for_each(|item| item.digest(print));
    }
}

impl<T: Digest, const N: usize> Digest for [T; N] {
    fn digest(&self, print: &mut Fingerprint) {
        self.as_slice().digest(print);
    }
}

impl<T: Digest> Digest for Option<T> {
    fn digest(&self, print: &mut Fingerprint) {
        self.as_slice().digest(print);
    }
}

macro_rules! tuples {
    ($(($($type:ident $place:tt),*))*) => {$(
        impl<$($type: Digest),*> Digest for ($($type,)*) {
            fn digest(&self, print: &mut Fingerprint) {
                $(self.$place.digest(print);)*
            }
        }
    )*};
}

tuples! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5) }
