//! Up, carriers, targets and moving goals reach the camera.

use bevy::prelude::*;
use gentlecam::{Channel, LockOn};
use gentlecam_bevy::prelude::*;

use crate::game::{DT, Game, assert_near};

fn third_person(hero: CameraSubject) -> Game {
    let mut game =
        Game::new(CameraRigs::new([CameraSettings::third_person("main").with_lock_on(LockOn::new())]));
    let entity = game.hero;
    game.world().entity_mut(entity).insert(hero);
    game.run(1);
    game
}

#[test]
fn on_a_ceiling_the_camera_hangs_below() {
    let (upright, hanging) =
        (third_person(CameraSubject::new()), third_person(CameraSubject::new().with_up(Vec3::NEG_Y)));
    assert_near(hanging.eye(), upright.eye() * Vec3::new(1.0, -1.0, 1.0));
}

#[test]
fn a_turning_deck_turns_the_camera() {
    let mut game = third_person(CameraSubject::new().with_carrier(Vec3::ZERO, Vec3::Y));
    let start = game.eye();
    game.run(64);
    assert_near(game.eye(), Quat::from_rotation_y(64.0 * DT) * start);
}

#[test]
fn it_locks_on_to_a_target_that_counts_for_it() {
    let mut game = third_person(CameraSubject::new());
    let (start, other) = (game.eye(), game.hero);
    game.world()
        .spawn((Transform::from_xyz(-20.0, 1.5, 0.0), NumberedTarget::new(1).with_camera_entity(other)));
    game.run(128);
    assert_near(game.eye(), start);
    game.world().spawn((Transform::from_xyz(20.0, 1.5, 0.0), NumberedTarget::new(1)));
    game.run(128);
    assert!(game.eye().x < -3.0, "{}", game.eye());
}

#[test]
fn a_seeded_orbit_follows_a_turning_goal_with_no_lag() {
    let mut game = third_person(CameraSubject::new());
    assert_eq!(game.director().seed_orbit(Transform::default().looking_to(Vec3::NEG_X, Vec3::Y)), Ok(true));
    let camera = game.camera;
    game.world().get_mut::<CameraInput>(camera).unwrap().goal_velocity = Some(Vec3::X);
    for _ in 0..128 {
        game.director().orbit_mut().unwrap().move_goal(Channel::Azimuth, DT).unwrap();
        game.run(1);
    }
    assert!((game.director().orbit().unwrap().value(Channel::Azimuth) - 2.0).abs() < 1e-3);
}
