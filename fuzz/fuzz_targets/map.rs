//! Any bytes as each kind of LDtk and Tiled file. What is imported must be a scene, which a second import leaves as it is.

#![no_main]

#[expect(dead_code, reason = "only the reading is needed")]
#[path = "../../crates/cli/src/import"]
mod import {
    pub mod items;
    pub mod ldtk;
    pub mod map;
    pub mod merge;
    pub mod places;
    pub mod properties;
    pub mod tiled;
    pub mod tmx;
}
#[expect(dead_code, reason = "as above")]
#[path = "../../crates/cli/src/scene_file.rs"]
mod scene_file;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use import::map::Map;
use import::{items, ldtk, merge, tiled};
use tempfile::TempDir;

type Read = fn(&Path) -> Result<Map>;

const READERS: [(&str, Read); 3] =
    [("a.ldtk", |path| ldtk::read(path, None)), ("a.tmx", tiled::read_map), ("a.world", tiled::read_world)];

/// It holds the maps that the example world names.
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/maps/tiled")).unwrap().flatten()
    {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
});

fn imported(map: &Map, name: &str, scene: &Path) -> Result<String> {
    let (merged, _) = merge::merged(scene, name, &items::of(map, name)?, map.tile, false)?;
    Ok(merged.text().to_owned())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (name, read) in READERS {
        let [file, scene] = [name, "scene.toml"].map(|name| FOLDER.path().join(name));
        fs::write(&file, bytes).unwrap();
        let Ok(map) = read(&file) else { continue };
        let Ok(first) = imported(&map, name, &scene) else { continue };
        fs::write(&scene, &first).unwrap();
        assert_eq!(imported(&map, name, &scene).unwrap(), first);
        fs::remove_file(scene).unwrap();
    }
});
