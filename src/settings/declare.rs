//! The macros that spell a declaration out.

/// One part of what follows from a setting, by its kind.
macro_rules! setting {
    (type $type:ty) => { Option<$type> };
    (type $type:ty, $default:tt) => { $type };
    (stored $value:expr) => { Some($value) };
    (stored $value:expr, $default:tt) => { $value };
    (given $place:expr) => { $place };
    (given $place:expr, $default:tt) => { Some($place) };

    (default $type:ty, $kind:ident $(($($q:tt)*))?) => { None };
    (default $type:ty, Number $q:tt = $number:literal) => { setting!(quantity $q).in_library_units($number as f32) };
    (default $type:ty, Curve $q:tt = $number:literal) => { <$type>::constant(setting!(default f32, Number $q = $number)) };
    (default $type:ty, Arc $q:tt = [-inf, inf]) => { None };
    (default $type:ty, Arc $q:tt = $span:tt) => { Some(setting!(default $type, Span $q = $span)) };
    (default $type:ty, $kind:ident $q:tt = [$($number:literal),*]) => { [$(setting!(default f32, Number $q = $number)),*] };
    (default $type:ty, Choice = $variant:ident) => { <$type>::$variant };
    (default $type:ty, $kind:ident = {}) => { <$type>::DEFAULT };
    (default $type:ty, $kind:ident = $value:literal) => { $value };

    (toml $type:ty, $kind:ident $({})?) => { "" };
    (toml $type:ty, Choice $variant:ident) => { <$type>::$variant.quoted_word() };
    (toml $type:ty, $kind:ident $value:tt) => { stringify!($value) };

    (default_doc $({})?) => { "" };
    (default_doc $value:tt) => { concat!("Default: `", stringify!($value), "`.") };
    (range_doc) => { "" };
    (range_doc ($($q:tt)*)) => {
        $crate::settings::quantities::quantity!(doc $($q)*)
    };

    (quantity ($($q:tt)*)) => { const { &$crate::settings::quantities::quantity!(value $($q)*) } };
    (kind $type:ty, Numbers $q:tt) => { Kind::Numbers(size_of::<$type>() / size_of::<f32>(), setting!(quantity $q)) };
    (kind $type:ty, Arc ($($q:tt)*)) => {
        Kind::Span(&$crate::settings::quantities::Quantity {
            may_be_unbounded: true,
            ..$crate::settings::quantities::quantity!(value $($q)*)
        })
    };
    (kind $type:ty, Choice) => { Kind::Choice(<$type as $crate::settings::Choice>::WORDS) };
    (kind $type:ty, Choices) => { Kind::Choices(<$type>::WORDS) };
    (kind $type:ty, Table) => { Kind::Table(<$type>::TABLE) };
    (kind $type:ty, $kind:ident $($q:tt)?) => { Kind::$kind $((setting!(quantity $q)))? };

    (keys [$($key:expr,)*]) => { [$($key,)*] };
    (keys $keys:tt (Lens $key:expr) $($rest:tt)*) => { setting!(keys $keys $($rest)*) };
    (keys [$($keys:expr,)*] ($kind:ident $key:expr) $($rest:tt)*) => { setting!(keys [$($keys,)* $key,] $($rest)*) };

    (require $holds:expr, $field:ident, ($($q:tt)*)) => {
        $crate::error::require!($holds, stringify!($field), $crate::settings::quantities::quantity!(value $($q)*).requirement);
    };
    (check $field:ident, Number $q:tt) => {
        let $field = core::slice::from_ref($field);
        setting!(check $field, Numbers $q);
    };
    (check $field:ident, Numbers $q:tt) => {
        let range = const { setting!(quantity $q).library_range() };
        setting!(require $crate::settings::quantities::are_within($field, range), $field, $q);
    };
    (check $field:ident, Span $q:tt) => {
        setting!(check $field, Numbers $q);
        $crate::error::require!($field[0] <= $field[1], stringify!($field), "must run from low to high");
    };
    (check $field:ident, Arc $q:tt) => {
        if let Some([low, high]) = *$field {
            $crate::error::require!(
                $crate::limits::is_angle(low) && low <= high && high - low < core::f32::consts::TAU,
                stringify!($field),
                "must run from low to high, over less than a whole turn"
            );
        }
    };
    (check $field:ident, Curve $q:tt) => {
        $crate::error::attempt!($field.check());
        let [low, high] = const { setting!(quantity $q).library_range() };
        setting!(require $field.keeps_within(low, high), $field, $q);
    };
    (check $field:ident, Table) => { $crate::error::attempt!($field.validate()) };
    (check $field:ident, Lens) => { $crate::error::attempt!($field.check()) };
    (check $field:ident, $kind:ident) => { let _ = $field; };

    (scale $field:ident by $factor:ident, Number $q:tt) => {
        if const { setting!(quantity $q).is_length() } {
            *$field *= $factor;
        }
    };
    (scale $field:ident by $factor:ident, Numbers $q:tt) => {
        if const { setting!(quantity $q).is_length() } {
            *$field = $crate::math::scale_each(*$field, $factor);
        }
    };
    (scale $field:ident by $factor:ident, Span $q:tt) => { setting!(scale $field by $factor, Numbers $q) };
    (scale $field:ident by $factor:ident, Table) => { *$field = $field.scaled($factor) };
    (scale $field:ident by $factor:ident, Lens) => { *$field = $field.scaled($factor) };
    (scale $field:ident by $factor:ident, $kind:ident $($q:tt)?) => { let _ = ($field, $factor); };
}

/// Declares a struct's other fields with their first values, and then its settings.
///
/// `revised by` names a method that works out fields from the settings after each change. `checked
/// by` names one that checks what their ranges cannot.
macro_rules! keys {
    (
        $(#[$meta:meta])*
        pub struct $name:ident $(<$life:lifetime>)? {
            $($(#[$other_meta:meta])* $other_vis:vis $other:ident: $other_type:ty = $first:expr,)*
        }
        keys {$(
            $(#[doc = $doc:literal])* $(#[doc(alias = $alias:literal)])?
            $method:ident($field:ident: $type:ty) $(= $default:tt)?, $kind:ident $(($($q:tt)*))?;
        )*}
        $(revised by $revise:ident;)?
        $(checked by $check:ident;)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name $(<$life>)? {
            $(pub(crate) $field: $crate::settings::setting!(type $type $(, $default)?),)*
            $($(#[$other_meta])* $other_vis $other: $other_type,)*
        }

        const _: () = {
            use $crate::settings::{Field, Keys, Kind, Outcome, Read, Reader, key, setting};

            impl $(<$life>)? $name $(<$life>)? {
                pub(crate) const DEFAULT: Self = Self {
                    $($field: setting!(default $type, $kind $(($($q)*))? $(= $default)?),)*
                    $($other: $first,)*
                }
                .revised();

                /// The keys of its settings.
                #[doc(hidden)]
                pub const KEYS: &'static [Field] = &setting!(keys [] $((
                    $kind key(stringify!($field), setting!(kind $type, $kind $(($($q)*))?), concat!($($doc),*))
                        .or(setting!(toml $type, $kind $($default)?))
                ))*);

                $(
                    $(#[doc = $doc])*
                    #[doc = ""]
                    #[doc = setting!(range_doc $(($($q)*))?)]
                    #[doc = setting!(default_doc $($default)?)]
                    $(#[doc(alias = $alias)])?
                    #[must_use]
                    pub const fn $method(mut self, $field: $type) -> Self {
                        self.$field = setting!(stored $field $(, $default)?);
                        self.revised()
                    }
                )*

                pub(crate) const fn revised(self) -> Self {
                    self $(.$revise())?
                }

                pub(crate) fn fingerprint_of_keys(&self) -> u32 {
                    let default = &Self::DEFAULT;
                    0_u32 $(.wrapping_add($crate::digest::Fingerprint::of_key(stringify!($field), &self.$field, &default.$field)))*
                }

                pub(crate) const fn validate(&self) -> $crate::error::Checked {
                    $(if let Some($field) = setting!(given &self.$field $(, $default)?) {
                        setting!(check $field, $kind $(($($q)*))?);
                    })*
                    $($crate::error::attempt!(self.$check());)?
                    Ok(())
                }
            }

            impl<$($life,)? R: Reader> Keys<R> for $name $(<$life>)? where $($type: Read<R>,)* {
                fn with_keys(mut self, reader: &mut R) -> Outcome<Self, R> {
                    $(if let Some(value) = reader.argument(stringify!($field), stringify!($method))? {
                        self = self.$method(value);
                    })*
                    Ok(self)
                }
            }
        };
    };
}

/// As `keys!`, for the settings that make up one table of a scene file, and that scale.
///
/// `new` gives them a constructor of that name. Without it, the crate that reads scenes has to know
/// how to start them. It also reads any keys that are listed as `first` or `last`.
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $name:ident $(<$life:lifetime>)? as $table:literal $others:tt
        keys {$(
            $(#[doc = $doc:literal])* $(#[doc(alias = $alias:literal)])?
            $method:ident($field:ident: $type:ty) $(= $default:tt)?, $kind:ident $(($($q:tt)*))?;
        )*}
        $(first $first:expr;)?
        $(last $last:expr;)?
        $(revised by $revise:ident;)?
        $(checked by $check:ident;)?
        $($(#[$new_meta:meta])+ $new:ident();)?
    ) => {
        $crate::settings::keys! {
            $(#[$meta])*
            pub struct $name $(<$life>)? $others
            keys {$(
                $(#[doc = $doc])* $(#[doc(alias = $alias)])?
                $method($field: $type) $(= $default)?, $kind $(($($q)*))?;
            )*}
            $(revised by $revise;)?
            $(checked by $check;)?
        }

        const _: () = {
            use $crate::settings::{Table, setting};

            static TABLE: Table = Table { name: $table, groups: &[$($first,)? $name::KEYS $(, $last)?] };

            impl $(<$life>)? $name $(<$life>)? {
                /// Its table in a scene file.
                #[doc(hidden)]
                pub const TABLE: &'static Table = &TABLE;

                /// Multiplies every length set so far, for a world with `units_per_metre` units to the
                /// metre. Places in the world stay as they are.
                #[must_use]
                pub const fn scaled(mut self, units_per_metre: f32) -> Self {
                    $(if let Some($field) = setting!(given &mut self.$field $(, $default)?) {
                        setting!(scale $field by units_per_metre, $kind $(($($q)*))?);
                    })*
                    self.revised()
                }
            }
        };

        $(
            impl $name {
                $(#[$new_meta])+
                pub const fn $new() -> Self {
                    Self::DEFAULT
                }
            }

            impl Default for $name {
                fn default() -> Self {
                    Self::$new()
                }
            }

            impl<R: $crate::settings::Reader> $crate::settings::Read<R> for $name
            where
                Self: $crate::settings::Keys<R>,
            {
                fn read(reader: &mut R) -> $crate::settings::Outcome<Self, R> {
                    let new = concat!(stringify!($name), "::", stringify!($new));
                    $crate::settings::Keys::with_keys(reader.defaults((new, Self::$new), Self::scaled), reader)
                }
            }
        )?
    };
}

/// As `settings!`, with the settings that every rig has after its own.
macro_rules! rig_settings {
    ($(#[$meta:meta])* pub struct $name:ident as $table:literal $others:tt keys { $($own:tt)* } $($rest:tt)*) => {
        $crate::settings::settings! {
            $(#[$meta])*
            pub struct $name as $table $others
            keys {
                $($own)*
                /// The lens.
                with_lens(lens: Lens) = {}, Lens;
                /// How the subject's positions are cleaned up.
                with_filter(filter: SubjectFilter) = {}, Table;
                /// Moves on the real clock, and so also while the game is paused or slowed.
                with_real_time(real_time: bool) = false, Bool;
            }
            $($rest)*
        }
    };
}

/// Gives each of an enum's variants its word in a scene file.
macro_rules! choices {
    ($type:ident { $($variant:ident = $word:literal),* }) => {
        impl $type {
            /// Its word, as TOML.
            #[doc(hidden)]
            pub const fn quoted_word(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!('"', $word, '"'),)*
                }
            }
        }

        $crate::digest::digests! { $type: |choice| choice.quoted_word(); }

        impl $crate::settings::Choice for $type {
            const WORDS: &'static [&'static str] = &[$($word),*];
            const VARIANTS: &'static [(Self, &'static str)] =
                &[$((Self::$variant, concat!(stringify!($type), "::", stringify!($variant)))),*];
        }

        impl<R: $crate::settings::Reader> $crate::settings::Read<R> for $type {
            fn read(reader: &mut R) -> $crate::settings::Outcome<Self, R> {
                Ok(reader.choice())
            }
        }
    };
}

pub(crate) use {choices, keys, rig_settings, setting, settings};
