//! The components that say what a camera plays.
//!
//! They are immutable, so that every change is an insertion, which the camera takes up at once.

use std::sync::Arc;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude::*;
use bevy_ecs::world::DeferredWorld;
use gentlecam::{CameraId, CameraSettings, Impacts, Item, Level, OrbitSettings, RunnerSettings, Scene};
use gentlecam_scene::SceneFile;

use crate::camera::GentleCamera;
use crate::message::{CameraError, Fault};
use crate::script::Script;

/// The rigs that move this camera, each with its features. One is live at a time.
///
/// Insert it again to change a setting, in every frame if need be: the camera glides to suit.
#[derive(Component, Clone, Debug, Default)]
#[component(immutable, on_insert = rigs_changed)]
#[require(GentleCamera)]
pub struct CameraRigs {
    cameras: Arc<[CameraSettings<'static>]>,
    impacts: Impacts,
}

impl CameraRigs {
    /// Orbits, runners and aiming cameras, chosen among by priority.
    pub fn new(cameras: impl IntoIterator<Item = CameraSettings<'static>>) -> Self {
        Self { cameras: cameras.into_iter().collect(), impacts: Impacts::new() }
    }

    /// One side-on camera, named `main`.
    pub fn runner(settings: RunnerSettings) -> Self {
        Self::new([CameraSettings::runner("main", settings)])
    }

    /// One camera that circles the subject, named `main`.
    pub fn orbit(settings: OrbitSettings) -> Self {
        Self::new([CameraSettings::orbit("main", settings)])
    }

    /// How the camera answers trauma and kicks.
    #[must_use]
    pub fn with_impacts(mut self, impacts: Impacts) -> Self {
        self.impacts = impacts;
        self
    }
}

/// The zones, blocks, rails and cues that direct this camera's [`CameraRigs`], `from` a [`Level`].
///
/// Replacing or removing it causes no jump: what has the same name plays on.
#[derive(Component, Clone, Debug)]
#[component(immutable, on_insert = level_changed, on_remove = level_changed)]
#[require(GentleCamera)]
pub struct CameraLevel(Level<'static>);

impl From<Level<'static>> for CameraLevel {
    fn from(level: Level<'static>) -> Self {
        Self(level)
    }
}

/// Rigs and level in one, `from` a [`Scene`] or a [`SceneFile`]. It overrules [`CameraRigs`] and
/// [`CameraLevel`].
///
/// Replacing it causes no jump: what has the same name plays on.
#[derive(Component, Clone, Debug)]
#[component(immutable, on_insert = level_changed, on_remove = scene_removed)]
#[require(GentleCamera)]
pub struct CameraScene(Script);

impl From<Scene<'static>> for CameraScene {
    fn from(scene: Scene<'static>) -> Self {
        Self(Script::Static(scene))
    }
}

impl From<SceneFile> for CameraScene {
    fn from(file: SceneFile) -> Self {
        Self(Script::File(file))
    }
}

fn script_of(entity: EntityRef<'_>) -> Script {
    if let Some(CameraScene(script)) = entity.get() {
        return script.clone();
    }
    let CameraRigs { cameras, impacts } = entity.get().cloned().unwrap_or_default();
    let level = entity.get().map_or(Level::new(), |CameraLevel(level)| *level);
    Script::assemble(cameras, level, impacts)
}

fn rigs_changed(mut world: DeferredWorld<'_>, context: HookContext) {
    world.commands().queue(move |world: &mut World| adopt(world, context.entity));
}

fn level_changed(mut world: DeferredWorld<'_>, context: HookContext) {
    if let Some(mut camera) = world.get_mut::<GentleCamera>(context.entity) {
        camera.has_new_level = true;
    }
    rigs_changed(world, context);
}

fn scene_removed(world: DeferredWorld<'_>, context: HookContext) {
    if world.get::<CameraRigs>(context.entity).is_some() {
        level_changed(world, context);
    }
}

/// A camera that is inserted anew, to reset it, has yet to be told what its entity plays.
pub(crate) fn camera_inserted(mut world: DeferredWorld<'_>, context: HookContext) {
    let has_scene = world.get::<CameraScene>(context.entity).is_some();
    if has_scene || world.get::<CameraRigs>(context.entity).is_some() {
        rigs_changed(world.reborrow(), context);
    }
}

fn adopt(world: &mut World, entity: Entity) {
    let Ok(script) = world.get_entity(entity).map(script_of) else { return };
    let Some(mut camera) = world.get_mut::<GentleCamera>(entity) else { return };
    let fault = switch(&mut camera, script).err();
    if let Some(fault) = camera.scene_fault.news(fault) {
        world.write_message(CameraError::logged(entity, fault));
    }
}

fn switch(camera: &mut GentleCamera, script: Script) -> Result<(), Fault> {
    let (old, new) = (camera.script.scene(), script.scene());
    new.check()?;
    // New settings alone are left to the rigs' own springs.
    let is_recast = camera.has_new_level || !camera_names(old).eq(camera_names(new));
    if is_recast && old.check().is_ok() {
        let [old, new] = [old, new].map(|scene| camera.stream.over(scene, &camera.director));
        camera.director.switch_scene(&old, &new)?;
    }
    (camera.script, camera.has_new_level) = (script, false);
    Ok(())
}

fn camera_names<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a str> {
    (0..).map_while(|id| scene.name(Item::Camera(CameraId(id))))
}
