//! Reads a scene from disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gentlecam_scene::{MAX_BYTES, SceneFile};

pub fn load(path: &Path) -> Result<SceneFile> {
    Ok(SceneFile::parse(&read(path)?, &path.display().to_string())?)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    let is_trace = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    ensure!(!is_trace, "{name} looks like a trace; name the scene first, and the trace after it");
    ensure!(!path.is_dir(), "{name} is a folder; name a scene in it");
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the parser to refuse it.
    let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read the scene {name}"))?;
    Ok(bytes)
}
