//! What users wrote and stored with a release keeps working. Add to this folder; never change it.

mod in_progress;
mod presets;
mod programs;
mod recordings;
mod stored;
