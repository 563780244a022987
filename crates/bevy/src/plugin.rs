//! Where the systems run.

use std::marker::PhantomData;

use bevy_app::{App, First, Plugin, PostUpdate, PreUpdate};
use bevy_asset::{AssetApp, AssetPlugin, AssetTrackingSystems, Assets};
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemParamItem};
use bevy_time::{Real, Time, TimePlugin, TimeSystems, Virtual};
use bevy_transform::TransformSystems;

use crate::asset::{CameraSceneAsset, SceneLoader, follow_files};
use crate::bullet_time::{GameSpeed, restore_speed, scale_speed};
use crate::hooks::CameraHooks;
use crate::message::{CameraError, CameraMessage};
use crate::step::step_cameras;
use crate::{
    CameraFuture, CameraInput, CameraMember, CameraSceneFile, CameraSubject, CameraTarget, ComfortScale,
    NumberedTarget,
};

/// The set, in `PostUpdate`, that moves the cameras. It runs before transforms are propagated and
/// projections computed. Order before it whatever moves a subject in `PostUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GentlecamSystems;

/// Moves every camera that has rigs or a scene. Add it after `DefaultPlugins`.
pub struct GentlecamPlugin<H = ()> {
    bullet_time: bool,
    hooks: PhantomData<fn() -> H>,
}

impl GentlecamPlugin {
    /// With bullet time, and with no hooks.
    pub const fn new() -> Self {
        Self { bullet_time: true, hooks: PhantomData }
    }
}

impl Default for GentlecamPlugin {
    fn default() -> Self {
        Self::new()
    }
}

impl<H> GentlecamPlugin<H> {
    /// Has a `SystemParam` that implements [`CameraHooks`] take part in every step.
    #[must_use]
    pub const fn with_hooks<Hooks>(self) -> GentlecamPlugin<Hooks> {
        GentlecamPlugin { bullet_time: self.bullet_time, hooks: PhantomData }
    }

    /// Whether a shot's time scale slows `Time<Virtual>`. Switch it off in a networked game.
    #[must_use]
    pub const fn with_bullet_time(mut self, bullet_time: bool) -> Self {
        self.bullet_time = bullet_time;
        self
    }
}

impl<H> Plugin for GentlecamPlugin<H>
where
    H: SystemParam + 'static,
    for<'w, 's> SystemParamItem<'w, 's, H>: CameraHooks,
{
    fn build(&self, app: &mut App) {
        app.add_message::<CameraMessage>()
            .add_message::<CameraError>()
            .register_type::<CameraFuture>()
            .register_type::<CameraInput>()
            .register_type::<CameraMember>()
            .register_type::<CameraSceneFile>()
            .register_type::<CameraSubject>()
            .register_type::<CameraTarget>()
            .register_type::<ComfortScale>()
            .register_type::<NumberedTarget>()
            .init_resource::<Time<Real>>()
            .init_resource::<Time<Virtual>>()
            .configure_sets(
                PostUpdate,
                GentlecamSystems.before(TransformSystems::Propagate).before(CameraUpdateSystems),
            )
            .add_systems(PostUpdate, step_cameras::<H>.in_set(GentlecamSystems));
        if self.bullet_time {
            app.init_resource::<GameSpeed>().add_systems(
                First,
                (scale_speed.before(TimeSystems), restore_speed.after(TimeSystems)).chain(),
            );
        }
        if app.is_plugin_added::<AssetPlugin>() {
            // In `PreUpdate`, so that the game's systems find the cues of a file that has loaded.
            app.init_asset::<CameraSceneAsset>()
                .register_asset_loader(SceneLoader)
                .add_systems(PreUpdate, follow_files.after(AssetTrackingSystems));
        }
    }

    fn finish(&self, app: &mut App) {
        if !app.is_plugin_added::<TimePlugin>() {
            log::error!("without Bevy's TimePlugin no time passes, and Gentlecam's cameras stand still");
        }
        if app.is_plugin_added::<AssetPlugin>()
            && !app.world().contains_resource::<Assets<CameraSceneAsset>>()
        {
            log::error!("add GentlecamPlugin after Bevy's AssetPlugin, or it cannot load scene files");
        }
    }

    /// The same for any hooks, so that Bevy notices a second one, which would step every camera twice.
    fn name(&self) -> &str {
        std::any::type_name::<GentlecamPlugin>()
    }
}
