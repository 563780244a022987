//! Scene files, from their bytes to the library's types and back.

mod axes;
mod chunks;
mod editing;
mod errors;
mod expected;
mod export;
mod long;
mod manual;
mod notes;
mod presets;
mod reading;
mod schema;
mod warnings;

use std::path::Path;

use gentlecam_scene::{Error, SceneFile};

const EVERYTHING: &str = include_str!("data/everything.toml");

fn parse(text: &str) -> Result<SceneFile, Error> {
    SceneFile::parse(text.as_bytes(), "scene.toml")
}

fn read(text: &str) -> SceneFile {
    parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// Compares a file with what it should hold, or rewrites it if `UPDATE` is set.
fn check_generated(path: &str, wanted: impl Fn(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let present = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let wanted = wanted(&present);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, wanted).unwrap();
    } else {
        assert!(
            present == wanted,
            "{} is stale: run `UPDATE=1 cargo test -p gentlecam-scene`",
            path.display()
        );
    }
}
