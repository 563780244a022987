//! All that the camera needs from the game, besides the hero's `CameraSubject`.

use avian3d::prelude::*;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use gentlecam_bevy::gentlecam::LockOn;
use gentlecam_bevy::prelude::*;

use crate::hero::{Hero, tilt};
use crate::level::Drone;

pub fn plugin(app: &mut App) {
    app.add_plugins(GentlecamPlugin::new().with_hooks::<Walls>())
        .add_systems(Startup, spawn)
        .add_systems(Update, (look, lock_on, fade_hero));
}

fn spawn(mut commands: Commands) {
    let rig = CameraSettings::third_person("main").with_lock_on(LockOn::new());
    commands.spawn((Camera3d::default(), Tonemapping::None, CameraRigs::new([rig])));
}

#[derive(SystemParam)]
struct Walls<'w, 's> {
    physics: SpatialQuery<'w, 's>,
}

impl CameraHooks for Walls<'_, '_> {
    fn sphere_cast(&mut self, _: Entity, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (way, length) = Dir3::new_and_length(to - from).ok()?;
        let (ball, reach) = (Collider::sphere(radius), ShapeCastConfig::from_max_distance(length));
        let hit = self.physics.cast_shape(&ball, from, Quat::IDENTITY, way, &reach, &default())?;
        Some(hit.distance)
    }
}

fn look(
    mut input: Single<&mut CameraInput>,
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    motion: Res<AccumulatedMouseMotion>,
) {
    input.stick =
        tilt(&keys, [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowUp]);
    if buttons.any_pressed([MouseButton::Left, MouseButton::Right]) {
        input.mouse_delta += motion.delta;
    }
}

fn lock_on(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    drone: Single<(Entity, Has<NumberedTarget>), With<Drone>>,
) {
    let (entity, is_locked) = *drone;
    if keys.just_pressed(KeyCode::Tab) {
        if is_locked {
            commands.entity(entity).remove::<NumberedTarget>();
        } else {
            commands.entity(entity).insert(NumberedTarget::new(1));
        }
    }
}

fn fade_hero(
    camera: Single<&GentleCamera>,
    hero: Single<&MeshMaterial3d<StandardMaterial>, With<Hero>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    if let (Some(shot), Some(mut material)) = (camera.shot(), materials.get_mut(*hero)) {
        material.base_color.set_alpha((4.0 * (0.9 - shot.closeness())).clamp(0.2, 1.0));
    }
}
