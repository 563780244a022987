//! A scene together with what it borrows.

use std::sync::Arc;

use gentlecam::{CameraSettings, Impacts, Level, Scene};
use gentlecam_scene::SceneFile;
use self_cell::self_cell;

type Cameras = Arc<[CameraSettings<'static>]>;

self_cell! {
    pub(crate) struct Assembly {
        owner: Cameras,
        #[covariant]
        dependent: Scene,
    }

    impl {Debug}
}

/// Building a scene validates it, so each is built once and then lent.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a camera has one, and a static scene is to need no allocation")]
pub(crate) enum Script {
    Parts(Arc<Assembly>),
    Static(Scene<'static>),
    File(SceneFile),
}

impl Script {
    pub const BLANK: Self = Self::Static(Scene::new(&[]));

    pub fn assemble(cameras: Cameras, level: Level<'static>, impacts: Impacts) -> Self {
        Self::Parts(Arc::new(Assembly::new(cameras, |cameras| {
            Scene::new(cameras).with_level(level).with_impacts(impacts)
        })))
    }

    pub fn scene(&self) -> &Scene<'_> {
        match self {
            Self::Parts(assembly) => assembly.borrow_dependent(),
            Self::Static(scene) => scene,
            Self::File(file) => file.scene(),
        }
    }
}
