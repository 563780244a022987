//! Reads, checks, edits and exports Gentlecam's scene files.
//!
//! ```
//! use gentlecam::{Director, Subject};
//! use gentlecam_scene::SceneFile;
//!
//! let file = SceneFile::parse(b"format = 1\n[orbit]\ndistance = 8", "level.toml")?;
//! let mut director = Director::new();
//! let shot = director.step(file.scene(), Subject::at([0.0, 0.0, 0.0]), 0.016, &mut ())?;
//! assert!((shot.pose().position().length() - 8.0).abs() < 1e-4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod decode;
mod draft;
mod export;
mod file;
mod limits;
#[doc(hidden)]
pub mod model;
mod notes;
mod pieces;
mod presets;
mod read;
mod report;
mod warnings;
mod write;

// What is hidden serves the command and the playground, and may change.
#[doc(hidden)]
pub use decode::decode;
pub use draft::Draft;
#[doc(hidden)]
pub use draft::retyped;
pub use file::SceneFile;
#[doc(hidden)]
pub use gentlecam_keys as keys;
pub use limits::MAX_BYTES;
pub use report::{Error, Warning};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
mod tutorial {}
