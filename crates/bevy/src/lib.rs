//! The [Gentlecam](gentlecam) game camera as a Bevy plugin.
//!
//! Add [`GentlecamPlugin`] to the app, [`CameraSubject`] to the hero, and [`CameraRigs`] to a
//! camera. A [`CameraLevel`] beside the rigs stages zones, blocks, rails and cues; a
//! [`CameraScene`] or a [`CameraSceneFile`] gives both at once. The game gives its orders through
//! the camera's [`GentleCamera`], and reads [`CameraMessage`]s and [`CameraError`]s.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod asset;
mod bullet_time;
mod camera;
mod chunks;
mod convert;
mod hierarchy;
mod hooks;
mod message;
mod orders;
mod plugin;
mod projection;
mod recording;
mod scene;
mod script;
mod step;
mod subject;

pub use gentlecam;
pub use gentlecam_scene::SceneFile;

pub use asset::{CameraSceneAsset, CameraSceneFile};
pub use camera::{CameraInput, ComfortScale, GentleCamera};
pub use convert::{ToBevy, ToGentlecam};
pub use hooks::CameraHooks;
pub use message::{CameraError, CameraMessage, Fault};
pub use plugin::{GentlecamPlugin, GentlecamSystems};
pub use scene::{CameraLevel, CameraRigs, CameraScene};
pub use subject::{CameraFuture, CameraMember, CameraSubject, CameraTarget, NumberedTarget};

/// What most games need. No name in it clashes with Bevy's prelude.
pub mod prelude {
    pub use gentlecam::{CameraEvent, CameraSettings, Motion, OrbitSettings, RunnerSettings};

    pub use crate::{
        CameraError, CameraFuture, CameraHooks, CameraInput, CameraLevel, CameraMember, CameraMessage,
        CameraRigs, CameraScene, CameraSceneFile, CameraSubject, CameraTarget, ComfortScale, GentleCamera,
        GentlecamPlugin, GentlecamSystems, NumberedTarget, ToBevy, ToGentlecam,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod manual {}
