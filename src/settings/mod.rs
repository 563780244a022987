//! Declaring a setting once. Its field, builder method, default, range check, scaling, key, export and
//! row in the manual all follow from one entry:
//!
//! ```text
//! /// How far from a wall the view starts to brake.
//! with_softness(softness: f32) = 1, Number(LENGTH);
//! ```
//!
//! The default is written as a scene file would give it, so an angle is in degrees. Without one the
//! field is an `Option`. The kind is one of these:
//!
//! | Kind | Type | Default |
//! |---|---|---|
//! | `Number(Q)` | `f32` | `1` |
//! | `Numbers(Q)` | `[f32; N]` | `[1, 2]` |
//! | `Span(Q)` | `[f32; 2]`, from low to high | `[1, 2]` |
//! | `Arc(Q)` | `Option<[f32; 2]>`, a span of less than a turn | `[1, 2]` or `[-inf, inf]` |
//! | `Curve(Q)` | `Curve` | `1` |
//! | `Bool`, `Unsigned` | `bool`, `u32` | `false`, `0` |
//! | `Choice` | An enum with `choices!` | `Variant` |
//! | `Table` | Other settings | `{}` |
//! | `Lens` | The camera's lens, which has no key in this table | `{}` |
//!
//! `Q` names one of the [`quantities`], or writes one out: `0 to 100 "seconds"`.

mod declare;
pub mod quantities;
mod read;
mod schema;

pub(crate) use declare::{choices, keys, rig_settings, setting, settings};
pub use read::{Choice, Keys, Outcome, Read, Reader};
pub use schema::{Field, Kind, Table, key};
