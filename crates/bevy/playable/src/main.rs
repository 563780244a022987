//! A small level for the third-person preset.
//!
//! WASD runs, Space jumps, the arrow keys or a drag turn the camera, and Tab locks on to the drone.

mod camera;
mod hero;
mod level;

use avian3d::prelude::*;
use bevy::prelude::*;

fn main() {
    App::new()
        // Physics runs in every frame, so colliders are where they are drawn.
        .add_plugins((DefaultPlugins, PhysicsPlugins::new(PreUpdate)))
        .add_plugins((level::plugin, hero::plugin, camera::plugin))
        .run();
}
