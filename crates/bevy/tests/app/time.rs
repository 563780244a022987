//! Bullet time, pauses and hitches.

use std::time::Duration;

use bevy::prelude::*;
use gentlecam::{Action, Cue, Curve, Level};
use gentlecam_bevy::prelude::*;

use crate::game::{DT, Game, RIGID};

const fn for_a_second(scale: f32) -> Action<'static> {
    Action::time_scale(Curve::constant(scale)).with_duration(1.0).with_blend(0.0)
}

static LEVEL: Level = Level::new()
    .with_cues(&[Cue::new("slow", &[for_a_second(0.25)]), Cue::new("freeze", &[for_a_second(0.0)])]);

fn playing(plugin: GentlecamPlugin, cue: &str) -> Game {
    let mut game = Game::with_plugins(plugin, (CameraRigs::runner(RIGID), CameraLevel::from(LEVEL)));
    game.director().start_cue(cue).unwrap();
    game.run(1);
    game
}

fn clock(game: &mut Game) -> Mut<'_, Time<Virtual>> {
    game.world().resource_mut()
}

/// The speed of the game in the next frame.
fn speed(game: &mut Game) -> f32 {
    game.run(1);
    game.world().resource::<Time>().delta_secs() / DT
}

#[test]
fn it_multiplies_the_games_own_speed_and_leaves_it_as_set() {
    let mut game = playing(GentlecamPlugin::new(), "slow");
    assert_eq!(speed(&mut game), 0.25);
    assert_eq!(clock(&mut game).relative_speed(), 1.0);

    clock(&mut game).set_relative_speed(2.0);
    assert_eq!(speed(&mut game), 0.5);
    assert_eq!((clock(&mut game).relative_speed(), clock(&mut game).effective_speed()), (2.0, 0.5));

    game.run(64);
    assert_eq!(speed(&mut game), 2.0);
}

#[test]
fn it_slows_fixed_steps() {
    let mut game = playing(GentlecamPlugin::new(), "slow");
    game.run(32);
    assert_eq!(game.world().resource::<Time<Fixed>>().elapsed_secs(), 8.0 * DT);
}

#[test]
fn a_full_stop_ends_on_the_real_clock() {
    let mut game = playing(GentlecamPlugin::new(), "freeze");
    game.run(60);
    assert_eq!(speed(&mut game), 0.0);
    game.run(5);
    assert_eq!(speed(&mut game), 1.0);
}

#[test]
fn a_hitch_does_not_swallow_it() {
    let mut game = playing(GentlecamPlugin::new(), "slow");
    game.frame(Duration::from_secs(5));
    assert_eq!(speed(&mut game), 0.25);
}

#[test]
fn it_can_be_switched_off() {
    let mut game = playing(GentlecamPlugin::new().with_bullet_time(false), "slow");
    assert_eq!((speed(&mut game), game.shot().time_scale()), (1.0, 0.25));
}

#[test]
fn a_camera_that_is_gone_inactive_or_stuck_lets_go_of_the_clock() {
    let mishaps: [fn(&mut Game); 3] = [
        |game| assert!(game.app.world_mut().despawn(game.camera)),
        |game| game.insert(Camera { is_active: false, ..default() }),
        |game| game.move_hero(Vec3::NAN),
    ];
    for mishap in mishaps {
        let mut game = playing(GentlecamPlugin::new(), "freeze");
        mishap(&mut game);
        game.run(1);
        assert_eq!(speed(&mut game), 1.0);
    }
}

#[test]
fn it_runs_its_course_after_the_hero_is_despawned() {
    let mut game = playing(GentlecamPlugin::new(), "slow");
    assert!(game.app.world_mut().despawn(game.hero));
    game.run(30);
    assert_eq!(speed(&mut game), 0.25);
    game.run(35);
    assert_eq!((speed(&mut game), &game.faults[..]), (1.0, &[][..]));
}

#[test]
fn a_pause_holds_the_camera_unless_it_is_on_the_real_clock() {
    for real_time in [false, true] {
        let mut game = Game::new(CameraRigs::orbit(OrbitSettings::new().with_real_time(real_time)));
        game.run(2);
        let before = game.eye();
        clock(&mut game).pause();
        game.move_hero(Vec3::X);
        game.run(10);
        assert_eq!(game.eye() != before, real_time);
        assert!(clock(&mut game).is_paused());
    }
}
