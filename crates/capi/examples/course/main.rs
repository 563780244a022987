//! Writes the course that every binding plays, and what the Rust library makes of it.
//!
//! Usage: `course DIRECTORY`, which gets `course.txt` and `expected.txt`.
//!
//! A line of the course is a command, a name or `-`, and numbers. A player answers each with one
//! line: the command, and then its results, every float as its bits. `reference.rs` defines them.

mod reference;
mod script;
mod springs;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use gentlecam::Convention;

/// In the header's order.
const CONVENTIONS: [Convention; 6] = [
    Convention::Y_UP,
    Convention::UNITY,
    Convention::UNREAL,
    Convention::Z_UP,
    Convention::Y_UP_2D,
    Convention::Y_DOWN_2D,
];

/// A course that reached none of these would show little.
const MUST_SHOW: [&str; 22] = [
    "event 0 0 cañón",
    "event 1 0 flight",
    "event 2 1 pit",
    "event 3 2 flyby 1",
    "event 4 3 boss",
    "event 5 4 shoulder",
    "event 6 0 ",
    " cast ",
    " custom 3000000000",
    " overlay 4000000000",
    " action shake 2 flyby 1",
    " behind",
    " arrived",
    "refused 2 position",
    "refused 3 cue",
    "stop ended",
    "strength ended",
    "point ended",
    "rig orbit",
    "rig runner",
    "rig other",
    "channel none",
];

fn main() -> Result<(), Box<dyn Error>> {
    let directory = PathBuf::from(env::args_os().nth(1).ok_or("usage: course DIRECTORY")?);
    let course = script::course();
    let expected = reference::play(include_str!("../../../../bindings/course.toml"), &course)?;
    fs::write(directory.join("course.txt"), course)?;
    fs::write(directory.join("expected.txt"), &expected)?;
    match MUST_SHOW.iter().find(|text| !expected.contains(**text)) {
        Some(missing) => Err(format!("the course never shows '{missing}'").into()),
        None => Ok(()),
    }
}
