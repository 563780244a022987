//! Builds a [`gentlecam::Scene`] from the scene file's keys and values, in memory that the caller
//! owns. The TOML reader and the C interface both go through it.
//!
//! ```
//! use core::mem::MaybeUninit;
//! use gentlecam_keys::{Keys, Value};
//!
//! let mut buffer = [0; 256];
//! let mut keys = Keys::new(&mut buffer)?;
//! keys.set("runner.screen", Value::Numbers(&[0.4, 0.5]))?;
//! keys.set("zone.0.name", Value::Text("canyon"))?;
//! keys.set("zone.0.fov", Value::Number(40.0))?;
//!
//! let mut memory = [MaybeUninit::uninit(); 2048];
//! let scene = keys.build(&mut memory)?;
//! assert!(scene.camera("main").is_some());
//! # Ok::<(), gentlecam_keys::Error>(())
//! ```

#![no_std]
#![deny(unsafe_code, clippy::indexing_slicing, clippy::unwrap_used, clippy::panic)]
#![warn(missing_docs, missing_debug_implementations, clippy::undocumented_unsafe_blocks)]
// An error owns its text, because there is no heap to keep it in.
#![allow(clippy::result_large_err)]

mod axes;
mod build;
mod conform;
mod error;
mod nearest;
pub mod schema;
mod tree;

pub use axes::{Along, Axes};
pub use build::{Token, actions, curve_key};
pub use error::{Error, ErrorKind};
pub use tree::{Keys, MAX_TEXT, Node, Step, Value, steps};

/// The newest scene format that this version reads.
pub const FORMAT: u32 = 1;
