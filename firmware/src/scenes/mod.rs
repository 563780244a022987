//! Scenes that live in flash.

mod cameras;
mod level;

pub use cameras::EVERYTHING;
pub use level::LAP;

use gentlecam::{CameraSettings, RunnerSettings, Scene};

const RUNNER: CameraSettings = CameraSettings::runner("side", RunnerSettings::new());

/// A runner and nothing else.
pub static BARE: Scene = Scene::new(&[RUNNER]);

/// A runner in a level that has every action.
pub static DIRECTED: Scene = Scene::new(&[RUNNER, RUNNER]).with_level(level::LEVEL);

/// The preset and nothing else.
pub static THIRD_PERSON: Scene = Scene::new(&[CameraSettings::third_person("main")]);
