//! Gentlecam's traces and recordings: reading them, writing traces, and playing them through a camera.
//!
//! The command and the playground share this crate, so that both give the same path and the same
//! messages. The files are a stable interface; this Rust API is internal to those tools.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod calls;
mod camera_writer;
mod cells;
mod doubts;
mod error;
mod feed;
mod future;
mod header;
mod lines;
mod number;
mod player;
mod reader;
mod replay;
mod resample;
mod row;
mod rows;
mod writer;

pub use calls::Call;
pub use camera_writer::CameraWriter;
pub use cells::MAX_COLUMNS;
pub use error::{Error, Message, Warning};
pub use feed::{Feed, MAX_RECORDING_BYTES, Setting};
pub use future::Lookahead;
pub use lines::MAX_ROW_BYTES;
pub use player::{MAX_LIVE_ACTIONS, NamedEvent, Player, Step, Walls};
pub use reader::{MAX_TITLE_LINES, Reader, Units};
pub use replay::{Recorded, Start};
pub use resample::resample;
pub use row::{MAX_MEMBERS, MAX_TARGETS, Row, Sample};
pub use rows::{Moment, Rows, play};
pub use writer::write_trace;
