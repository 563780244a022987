//! What a game does to a camera while it plays.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use gentlecam::{
    Action, Axis, Block, BlockId, Channel, Control, Cue, CueId, Curve, Direction, Director, ErrorKind,
    Impacts, Level, Path, Region, Zone,
};
use gentlecam_bevy::Fault;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

/// At the subject + 5 Z.
const LEVEL_ORBIT: OrbitSettings = OrbitSettings::new().with_azimuth(FRAC_PI_2).with_elevation(0.0);

#[test]
fn new_settings_are_glided_to_exactly_as_in_the_library() {
    let mut game = Game::new(());
    let mut library = Director::new();
    for frame in 0..40 {
        let cameras = [CameraSettings::orbit("main", LEVEL_ORBIT.with_distance(5.0 + frame as f32))];
        game.insert(CameraRigs::new(cameras));
        game.run(1);
        let (scene, hero) = (gentlecam::Scene::new(&cameras), gentlecam::Subject::at([0.0; 3]));
        assert_eq!(game.shot(), library.step(&scene, hero, crate::game::DT, &mut ()).unwrap());
    }
}

#[test]
fn a_level_comes_and_goes_without_a_jump() {
    static NARROW: Level = Level::new().with_zones(&[Zone::new(
        "all",
        Region::EVERYWHERE,
        &[Action::fov(Curve::constant(0.5))],
    )]);
    let mut game = Game::new(CameraRigs::runner(RIGID));
    game.run(2);
    let wide = game.fov();
    let glide_to = |game: &mut Game, fov: f32| {
        for _ in 0..200 {
            let before = game.fov();
            game.run(1);
            assert!((game.fov() - before).abs() < 0.08);
        }
        assert!((game.fov() - fov).abs() < 1e-3);
    };
    game.insert(CameraLevel::from(NARROW));
    glide_to(&mut game, 0.5);
    game.app.world_mut().entity_mut(game.camera).remove::<CameraLevel>();
    glide_to(&mut game, wide);
}

#[test]
fn rigs_are_activated_by_name_and_keep_it_when_reordered() {
    let (near, far) =
        (CameraSettings::runner("near", RIGID), CameraSettings::runner("far", RIGID.with_distance(30.0)));
    let mut game = Game::new(CameraRigs::new([near, far]));
    game.run(2);
    game.director().activate_camera("far").unwrap();
    game.run(70);
    assert_near(game.eye(), 30.0 * Vec3::Z);
    game.insert(CameraRigs::new([far, near.with_priority(1)]));
    game.run(70);
    assert_near(game.eye(), 30.0 * Vec3::Z);
    assert_eq!(game.director().live_camera(), Some("far"));
    game.director().deactivate_camera();
    game.run(70);
    assert_near(game.eye(), 10.0 * Vec3::Z);
}

#[test]
fn a_mouse_delta_counts_once_and_a_stick_stays() {
    let control = Control::new().with_drag_speed([0.01, 0.01]).with_stick_speed([0.5, 0.5]);
    let mut game =
        Game::new(CameraRigs::new([CameraSettings::orbit("main", LEVEL_ORBIT).with_control(control)]));
    let looks_along = |game: &Game| game.get::<GlobalTransform>().forward().as_vec3();
    game.run(2);
    game.app.world_mut().get_mut::<CameraInput>(game.camera).unwrap().mouse_delta = Vec2::new(0.0, 30.0);
    game.run(400);
    assert_near(looks_along(&game), Vec3::new(0.0, -0.3_f32.sin(), -0.3_f32.cos()));

    game.app.world_mut().get_mut::<CameraInput>(game.camera).unwrap().stick = Vec2::X;
    game.run(64);
    game.insert(CameraInput::default());
    game.run(400);
    assert_near(looks_along(&game).with_y(0.0).normalize(), Vec3::new(0.5_f32.sin(), 0.0, -0.5_f32.cos()));
}

#[test]
fn the_live_rig_can_be_steered_directly() {
    let mut game = Game::new(CameraRigs::orbit(LEVEL_ORBIT));
    game.director().orbit_mut().unwrap().set_goal(Channel::Azimuth, 0.0).unwrap();
    game.run(1);
    assert_near(game.eye(), 5.0 * Vec3::X);
    assert_eq!(game.director().orbit().unwrap().value(Channel::Azimuth), 0.0);
    assert!(game.director().runner_mut().is_none() && game.director().guards().is_none());

    let mut game = Game::new(CameraRigs::runner(RIGID));
    game.director().runner_mut().unwrap().lock_at(Axis::X, 3.0).unwrap();
    game.run(300);
    assert_near(game.eye(), Vec3::new(3.0, 0.0, 10.0));
}

#[test]
fn there_is_no_rig_to_steer_before_there_is_a_scene() {
    let mut camera = GentleCamera::default();
    assert!(camera.orbit_mut().is_none() && camera.runner_mut().is_none());
}

#[test]
fn a_cue_is_steered_by_its_handle_and_named_when_it_ends() {
    static LEVEL: Level = Level::new()
        .with_cues(&[Cue::new("look", &[Action::point_of_interest(Path::fixed([0.0; 3])).with_blend(0.0)])]);
    let mut game = Game::new((CameraRigs::runner(RIGID), CameraLevel::from(LEVEL)));
    let look = game.director().start_cue("look").unwrap();
    game.director().set_point(look, 4.0 * Vec3::X).unwrap();
    game.director().set_strength(look, 0.5).unwrap();
    game.run(300);
    assert_near(game.eye(), Vec3::new(2.0, 0.0, 10.0));
    assert_eq!(game.director().live_actions().map(|action| action.weight).collect::<Vec<_>>(), [0.5]);

    assert!(game.director().is_playing(look));
    game.director().stop_cue(look).unwrap();
    game.run(2);
    assert!(!game.director().is_playing(look));
    let [message] = &game.messages[..] else { panic!("{:?}", game.messages) };
    assert_eq!((message.event, &*message.name), (CameraEvent::CueFinished(CueId(0), look), "look"));
    let refusal = game.director().stop_cue(look);
    assert!(matches!(refusal, Err(Fault::Refused(error)) if error.kind() == ErrorKind::StaleHandle));
}

#[test]
fn moved_blocks_and_guards_can_be_read() {
    static LEVEL: Level = Level::new()
        .with_blocks(&[Block::new("lid", Region::EVERYWHERE.with_y([50.0, 60.0]), Direction::Up)])
        .with_cues(&[Cue::new(
            "open",
            &[
                Action::move_block(BlockId(0), Path::fixed([0.0, 7.0, 0.0])).with_blend(0.0),
                Action::guard_y(Curve::constant(0.25), Curve::constant(0.75)).with_blend(0.0),
            ],
        )]);
    let mut game = Game::new((CameraRigs::runner(RIGID), CameraLevel::from(LEVEL)));
    game.director().start_cue("open").unwrap();
    game.run(2);
    assert_eq!(game.director().block_offset("lid"), Ok(7.0 * Vec3::Y));
    assert_eq!(game.director().guards().map(|guards| (guards.bottom, guards.top)), Some((0.25, 0.75)));
}

#[test]
fn impacts_shake_unless_the_player_wants_comfort() {
    let shaken = |radius: f32, comfort: Option<ComfortScale>| {
        let mut game = Game::new(CameraRigs::runner(RIGID).with_impacts(Impacts::new().with_radius(radius)));
        comfort.inspect(|comfort| game.world().insert_resource(*comfort));
        game.run(1);
        game.director().add_trauma(1.0).unwrap();
        game.run(3);
        game.eye().truncate().length()
    };
    assert!(shaken(0.5, None) > 0.0);
    assert!((shaken(1.0, None) / shaken(0.5, None) - 2.0).abs() < 1e-3);
    assert_eq!(shaken(1.0, Some(ComfortScale(0.0))), 0.0);
}

#[test]
fn a_clone_or_saved_bytes_roll_it_back() {
    let mut game = Game::new(CameraRigs::orbit(OrbitSettings::new()));
    game.run(2);
    game.move_hero(Vec3::X);
    game.director().add_trauma(1.0).unwrap();
    game.run(5);
    let (clone, bytes) = (game.director().clone(), game.director().save());
    game.run(9);
    let later = game.shot();

    game.insert(clone);
    game.run(9);
    assert_eq!(game.shot(), later);
    game.director().load(&bytes).unwrap();
    assert_eq!(game.director().shot(), None);
    let refusal = game.director().load(&bytes[1..]);
    assert!(matches!(refusal, Err(Fault::Refused(error)) if error.kind() == ErrorKind::SavedState));
    game.run(9);
    assert_eq!(game.shot(), later);
}

#[test]
fn removing_the_state_frees_the_camera_and_a_new_one_starts_afresh() {
    let mut game = Game::new(CameraRigs::orbit(LEVEL_ORBIT));
    game.run(2);
    game.app.world_mut().entity_mut(game.camera).remove::<GentleCamera>();
    game.move_hero(Vec3::X);
    game.run(9);
    assert_near(game.eye(), 5.0 * Vec3::Z);
    game.insert(GentleCamera::default());
    game.run(1);
    assert_near(game.eye(), Vec3::new(1.0, 0.0, 5.0));
}

#[test]
fn an_origin_shift_carries_the_camera_with_or_without_a_hero() {
    let mut game = Game::new(CameraRigs::orbit(LEVEL_ORBIT));
    game.run(2);
    game.move_hero(100.0 * Vec3::X);
    game.director().shift_origin(100.0 * Vec3::X).unwrap();
    game.run(1);
    assert_near(game.eye(), Vec3::new(100.0, 0.0, 5.0));
    game.app.world_mut().despawn(game.hero);
    game.director().shift_origin(100.0 * Vec3::X).unwrap();
    game.run(30);
    assert_near(game.eye(), Vec3::new(200.0, 0.0, 5.0));
}
