//! Scene files as Bevy assets.

use bevy_asset::io::Reader;
use bevy_asset::{
    Asset, AssetEvent, AssetLoadFailedEvent, AssetLoader, AssetServer, Assets, AsyncReadExt, Handle,
    LoadContext, LoadState,
};
use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, TypePath};
use gentlecam_scene::{MAX_BYTES, SceneFile};

use crate::camera::GentleCamera;
use crate::message::{CameraError, Fault};
use crate::scene::CameraScene;

/// A scene file, as the asset server loads it, or `from` a [`SceneFile`].
#[derive(Asset, TypePath, Clone, Debug)]
pub struct CameraSceneAsset(SceneFile);

impl CameraSceneAsset {
    /// The parsed file.
    pub fn file(&self) -> &SceneFile {
        &self.0
    }
}

impl From<SceneFile> for CameraSceneAsset {
    fn from(file: SceneFile) -> Self {
        Self(file)
    }
}

/// Keeps this camera's [`CameraScene`] in step with an asset: `CameraSceneFile(assets.load("level.camera.toml"))`.
///
/// A file of another name loads too, but not untyped or with its folder: `.toml` alone is left to the game's loaders.
/// A reloaded file takes over with no jump, and one that is at fault is reported and changes nothing.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, Clone, no_auto_register)]
#[require(GentleCamera)]
pub struct CameraSceneFile(pub Handle<CameraSceneAsset>);

#[derive(TypePath)]
pub(crate) struct SceneLoader;

impl AssetLoader for SceneLoader {
    type Asset = CameraSceneAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _settings: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<CameraSceneAsset> {
        // One byte too many is enough for the parser to refuse it.
        let mut bytes = Vec::new();
        reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).await?;
        let file = SceneFile::parse(&bytes, &context.path().to_string())?;
        for warning in file.warnings() {
            log::warn!("{warning}");
        }
        Ok(CameraSceneAsset(file))
    }

    fn extensions(&self) -> &[&str] {
        &["camera.toml"]
    }
}

pub(crate) fn follow_files(
    cameras: Query<(Entity, Ref<CameraSceneFile>)>,
    (assets, server): (Res<Assets<CameraSceneAsset>>, Res<AssetServer>),
    mut changes: MessageReader<AssetEvent<CameraSceneAsset>>,
    mut failures: MessageReader<AssetLoadFailedEvent<CameraSceneAsset>>,
    mut errors: MessageWriter<CameraError>,
    mut commands: Commands,
) {
    let (changes, failures): (Vec<_>, Vec<_>) = (changes.read().collect(), failures.read().collect());
    for (entity, file) in &cameras {
        let id = file.0.id();
        let is_new =
            file.is_changed() || changes.iter().any(|change| change.is_added(id) || change.is_modified(id));
        if let Some(CameraSceneAsset(scene)) = assets.get(id).filter(|_| is_new) {
            commands.entity(entity).try_insert(CameraScene::from(scene.clone()));
        }
        let failure = match (failures.iter().find(|failure| failure.id == id), file.is_changed()) {
            (Some(failure), _) => Some(failure.error.to_string()),
            // It may have failed long before this camera was given it.
            (None, true) => match server.load_state(id) {
                LoadState::Failed(error) => Some(error.to_string()),
                _ => None,
            },
            (None, false) => None,
        };
        if let Some(reason) = failure {
            errors.write(CameraError { entity, fault: Fault::Scene(reason) });
        }
    }
}
