//! A small level for the third-person preset.

mod camera;
mod hero;
mod level;

use avian3d::prelude::*;
use bevy::prelude::*;

const HELP: &str = "WASD runs, Space jumps, the arrows or a drag turn the camera, Tab locks on";

fn main() {
    let window =
        WindowPlugin { primary_window: Some(Window { title: HELP.into(), ..default() }), ..default() };
    App::new()
        // Physics runs in every frame, so colliders are where they are drawn.
        .add_plugins((DefaultPlugins.set(window), PhysicsPlugins::new(PreUpdate)))
        .add_plugins((level::plugin, hero::plugin, camera::plugin))
        .run();
}
