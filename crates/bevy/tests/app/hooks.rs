//! Sphere casts and the game's own effects.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gentlecam::{Action, Cue, Curve, Level, Occlusion, Stage};
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

/// Faces the subject across Z.
#[derive(Component)]
struct Wall;

#[derive(Component, Default)]
struct Lift(f32);

/// It borrows `Transform` and the camera's own state mutably, as the plugin does.
#[derive(SystemParam)]
struct Hooks<'w, 's> {
    walls: Query<'w, 's, &'static mut Transform, With<Wall>>,
    cameras: Query<'w, 's, (&'static mut GentleCamera, &'static mut Lift)>,
}

impl CameraHooks for Hooks<'_, '_> {
    fn sphere_cast(&mut self, _entity: Entity, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let reach = self.walls.single().ok()?.translation.z - radius;
        (to.z > reach).then_some(reach - from.z)
    }

    fn custom(&mut self, entity: Entity, tag: u32, weight: f32) {
        self.cameras.get_mut(entity).unwrap().1.0 = tag as f32 * weight;
    }

    fn adjust(&mut self, entity: Entity, stage: Stage, pose: &mut Transform) {
        if stage == Stage::Effects {
            pose.translation.y += self.cameras.get(entity).unwrap().1.0;
        }
    }
}

fn game(camera: impl Bundle) -> Game {
    Game::with_plugins(GentlecamPlugin::new().with_hooks::<Hooks>(), (camera, Lift::default()))
}

#[test]
fn a_wall_pulls_the_camera_in_until_it_is_gone() {
    let mut game =
        game(CameraRigs::new([CameraSettings::runner("main", RIGID).with_occlusion(Occlusion::new())]));
    game.run(2);
    let wall = game.world().spawn((Wall, Transform::from_xyz(0.0, 0.0, 4.0))).id();
    game.run(1);
    assert_near(game.eye(), 3.8 * Vec3::Z);
    game.world().despawn(wall);
    game.run(256);
    assert_near(game.eye(), 10.0 * Vec3::Z);
}

#[test]
fn a_custom_action_drives_the_games_own_effect() {
    static LEVEL: Level = Level::new()
        .with_cues(&[Cue::new("lift", &[Action::custom(3, Curve::constant(0.5)).with_blend(0.0)])]);
    let mut game = game((CameraRigs::runner(RIGID), CameraLevel::from(LEVEL)));
    game.director().start_cue("lift").unwrap();
    game.run(3);
    assert_near(game.eye(), Vec3::new(0.0, 1.5, 10.0));
    assert_near(game.shot().steady_pose().to_bevy().translation, 10.0 * Vec3::Z);
}
