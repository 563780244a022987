//! Why a shot is as it is, and recording how it came to be.

mod reasons;
mod recorder;

use gentlecam_scene::SceneFile;

fn scene(text: &str) -> SceneFile {
    SceneFile::parse(text.as_bytes(), "scene.toml").unwrap()
}
