//! Keeping a director's last seconds, to be replayed bit for bit.

mod coder;
mod entry;
mod file;
mod recorder;
mod step;

pub use entry::Entry;
pub use file::{RecordedChunk, Recording};
pub use recorder::Recorder;
pub use step::RecordedStep;
