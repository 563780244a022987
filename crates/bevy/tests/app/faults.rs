//! Each mistake is reported once, and the camera keeps its last good state.

use bevy::prelude::*;
use gentlecam::{Action, Curve, Level, Region, Zone};
use gentlecam_bevy::Fault;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

#[test]
fn a_position_that_is_not_finite_holds_the_camera_until_it_is_mended() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    for (round, x) in [(1, 0.0), (2, 0.5)] {
        game.move_hero(x * Vec3::X);
        game.run(2);
        game.move_hero(Vec3::NAN);
        game.run(5);
        assert_near(game.eye(), Vec3::new(x, 0.0, 10.0));
        assert_eq!(game.faults.len(), round);
    }
    assert!(matches!(game.faults[0], Fault::Refused(error) if error.field() == "position"));
}

#[test]
fn bad_rigs_or_a_bad_level_leave_the_old_ones_playing() {
    static BAD: Level = Level::new().with_zones(&[Zone::new(
        "canyon",
        Region::EVERYWHERE,
        &[Action::fov(Curve::constant(9.0))],
    )]);
    let mut game = Game::new(CameraRigs::runner(RIGID));
    for _ in 0..3 {
        game.insert(CameraRigs::runner(RIGID.with_distance(-1.0)));
        game.run(1);
    }
    game.insert((CameraRigs::runner(RIGID), CameraLevel::from(BAD)));
    game.move_hero(Vec3::X);
    game.run(1);
    assert_near(game.eye(), Vec3::new(1.0, 0.0, 10.0));
    assert_eq!(
        game.fault_texts(),
        [
            r#"camera "main": distance must be from 1e-6 to 1e9"#,
            r#"zone "canyon": fov must be from 0.1 to 179 degrees"#
        ]
    );
}

#[test]
fn a_level_without_rigs_is_reported() {
    let mut game = Game::new(CameraLevel::from(Level::new()));
    game.run(3);
    assert_eq!(game.fault_texts(), ["cameras must number from 1 to 65535"]);
    assert_eq!(game.eye(), Vec3::ZERO);
}

#[test]
fn despawning_a_camera_or_stripping_it_reports_nothing() {
    let mut game = Game::new((CameraRigs::runner(RIGID), CameraLevel::from(Level::new())));
    let other = game.world().spawn((CameraRigs::runner(RIGID), CameraLevel::from(Level::new()))).id();
    game.run(1);
    game.world().despawn(other);
    game.app.world_mut().entity_mut(game.camera).remove::<(CameraRigs, CameraLevel, GentleCamera)>();
    game.run(2);
    assert_eq!(game.faults, []);
}

#[test]
fn a_missing_or_ambiguous_subject_is_reported() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    game.app.world_mut().despawn(game.hero);
    game.run(3);
    assert_eq!(game.faults, [Fault::NoSubject]);

    game.world().spawn(CameraSubject::default());
    game.run(1);
    let second = game.world().spawn((CameraSubject::default(), Transform::from_xyz(1.0, 0.0, 0.0))).id();
    game.run(3);
    assert_near(game.eye(), 10.0 * Vec3::Z);
    game.insert(CameraTarget(second));
    game.run(3);
    assert_near(game.eye(), Vec3::new(1.0, 0.0, 10.0));
    assert_eq!(game.faults, [Fault::NoSubject, Fault::SeveralSubjects]);
}

#[test]
fn unknown_names_are_refused() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    assert_eq!(game.director().start_cue("boom"), Err(Fault::UnknownCue("boom".into())));
    assert_eq!(game.director().activate_camera("top"), Err(Fault::UnknownCamera("top".into())));
    assert_eq!(game.director().block_offset("lid"), Err(Fault::UnknownBlock("lid".into())));
}

#[test]
fn bad_input_a_bad_member_and_a_bad_comfort_scale_are_named() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    game.app.world_mut().get_mut::<CameraInput>(game.camera).unwrap().zoom = f32::NAN;
    game.run(2);
    let member = game.world().spawn(CameraMember::new(-1.0)).id();
    game.run(2);
    game.world().despawn(member);
    game.world().insert_resource(ComfortScale(2.0));
    game.run(2);
    let texts = game.fault_texts();
    let fields: Vec<_> = texts.iter().filter_map(|text| text.split(' ').next()).collect();
    assert_eq!(fields, ["zoom", "member", "comfort_scale"]);
}

#[test]
fn a_parent_of_no_size_never_puts_nan_in_the_transform() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    let parent = game.world().spawn(Transform::from_scale(Vec3::new(1.0, 0.0, 1.0))).id();
    game.insert(ChildOf(parent));
    game.run(3);
    assert_eq!(game.faults, [Fault::CollapsedParent]);
    assert_eq!(*game.get::<Transform>(), Transform::IDENTITY);
}
