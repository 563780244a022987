//! A map's inputs, targets and blends reach the camera.

use bevy::prelude::*;
use gentlecam::{Lens, MapSettings};
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

#[test]
fn a_pinch_is_used_up_and_a_pan_stays() {
    let map = MapSettings::new().with_elevation(90_f32.to_radians()).with_lens(Lens::orthographic(10.0));
    let mut game = Game::new(CameraRigs::new([CameraSettings::map("map", map)]));
    let camera = game.camera;
    game.run(1);
    let mut input = game.world().get_mut::<CameraInput>(camera).unwrap();
    (input.cursor, input.is_grabbing, input.pinch) = (Some(Vec2::new(0.5, 0.1)), true, Some(0.5));
    game.run(9);
    assert_near(game.eye(), Vec3::new(0.0, 60.0, -4.0));
    let mut input = game.world().get_mut::<CameraInput>(camera).unwrap();
    (input.cursor, input.pan) = (None, Vec2::X);
    game.run(128);
    assert_near(game.eye(), Vec3::new(20.0 * (2.0 - 0.12), 60.0, -4.0));
}

#[test]
fn a_blend_to_a_camera_that_follows_a_target_shows_its_progress() {
    let main = CameraSettings::runner("main", RIGID);
    let mut game = Game::new(CameraRigs::new([main, CameraSettings::runner("door", RIGID).with_follow(2)]));
    game.world().spawn((Transform::from_xyz(30.0, 0.0, 0.0), NumberedTarget::new(2)));
    game.run(2);
    game.director().activate_camera("door").unwrap();
    game.run(32);
    assert_eq!(game.director().blend_progress(), Some(0.5));
    assert_near(game.eye(), Vec3::new(15.0, 0.0, 10.0));
}

#[test]
fn a_recording_holds_every_step_and_order() {
    use gentlecam::__tools::{Entry, Recording};
    let mut game = Game::new(CameraRigs::new([CameraSettings::runner("main", RIGID)]));
    game.run(2);
    assert_eq!(game.director().save_recording(), None);
    game.director().start_recording(9000);
    game.run(3);
    game.director().add_trauma(0.5).unwrap();
    game.director().call(gentlecam::DirectorCall::Lock(gentlecam::Axis::X)).unwrap();
    game.run(2);
    let file = game.director().save_recording().unwrap();
    let recording = Recording::open(&file).unwrap();
    assert!(recording.is_of(game.director().scene()));
    let are_steps: Vec<_> = recording.map(|entry| matches!(entry.unwrap(), Entry::Step(_))).collect();
    assert_eq!(are_steps, [true, true, true, false, false, true, true]);
}
