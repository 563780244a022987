//! Sets of features.

use glam::Vec3;

use crate::codec::{Codec, Persist};
use crate::derived::Derived;
use crate::features::each_feature;
use crate::level::Uses;
use crate::state::{Edit, State};

/// A bit for each feature, by its place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FeatureSet(u32);

macro_rules! places {
    ($($tag:literal $name:ident: $type:ty, $(camera $setting:tt)? $(level { $($uses:ident),* })? $(scene $field:tt)? $(input $none:tt)?;)*) => {
        #[expect(non_camel_case_types, reason = "each is named as its module is")]
        #[derive(Clone, Copy)]
        pub(super) enum Place {
            $($name,)*
        }

        pub(super) const COUNT: usize = [$($tag),*].len();

        impl FeatureSet {
            /// Those that play what a level uses.
            pub(super) const fn playing(uses: Uses) -> Self {
                Self::NONE $($(.with_if(uses.any_of(Uses::NONE $(.and(Uses::$uses))*), Place::$name))?)*
            }
        }
    };
}
each_feature!(places);

const _: () = assert!(COUNT <= u32::BITS as usize, "a FeatureSet needs more bits");

impl FeatureSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    pub(super) const fn with_if(self, is_wanted: bool, place: Place) -> Self {
        Self(self.0 | (is_wanted as u32) << place as u32)
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) const fn has(self, place: Place) -> bool {
        self.0 & 1 << place as u32 != 0
    }

    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The places of its features, in order.
    pub(super) fn places(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let place = (self.0 != 0).then_some(self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(place as usize)
        })
    }
}

impl Persist for Derived<FeatureSet> {
    fn visit(&mut self, _: &mut Codec<'_>) {}
}

impl State for Derived<FeatureSet> {
    const REST: Self = Self(FeatureSet::NONE);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}
