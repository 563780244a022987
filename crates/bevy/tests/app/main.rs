//! The plugin in a real headless `App`, used through the `bevy` crate as a game would.

mod chunks;
mod compat;
mod course;
mod faults;
mod files;
mod foresight;
mod game;
mod hooks;
mod lenses;
mod ordering;
mod orders;
mod reflection;
mod shots;
mod space;
mod time;
