//! Behaviour of a directed level: curves, actions, zones, blocks, rails and saved state.

mod actions;
mod blending;
mod blocks;
mod blocks_behind;
mod corners;
mod curves;
mod effects;
mod errors;
mod handles;
mod hooks;
mod names;
mod nearby;
mod no_level;
mod play;
mod properties;
mod rails;
mod random;
mod saving;
#[path = "../core/seeded.rs"]
mod seeded;
mod zones;
