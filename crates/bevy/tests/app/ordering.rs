//! The camera is drawn from where it belongs in this frame, never the last.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use bevy::camera::CameraUpdateSystems;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

fn walk(mut hero: Single<&mut Transform, With<CameraSubject>>, time: Res<Time>) {
    hero.translation.x += 6.0 * time.delta_secs();
}

#[test]
fn it_sees_this_frames_movement_from_any_schedule() {
    let schedules = [FixedUpdate.intern(), FixedLast.intern(), Update.intern(), PostUpdate.intern()];
    for schedule in schedules {
        let mut game = Game::new(CameraRigs::runner(RIGID));
        game.app.add_systems(schedule, walk.before(GentlecamSystems));
        // Frames that hold no fixed step, one, and several.
        for millis in [0, 5, 5, 16, 50, 3, 33, 7] {
            game.frame(Duration::from_millis(millis));
            let hero = game.app.world().get::<GlobalTransform>(game.hero).unwrap().translation();
            assert_near(game.eye(), hero + 10.0 * Vec3::Z);
        }
        assert!(game.eye().x > 0.6, "{schedule:?}");
    }
}

#[test]
fn it_films_a_hero_that_is_interpolated_between_fixed_steps() {
    fn interpolate(mut hero: Single<&mut Transform, With<CameraSubject>>, time: Res<Time<Fixed>>) {
        hero.translation.x = 6.0 * (time.elapsed() + time.overstep()).as_secs_f32();
    }
    let mut game = Game::new(CameraRigs::runner(RIGID));
    game.app.add_systems(RunFixedMainLoop, interpolate.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    for frame in 0..20 {
        game.frame(Duration::from_millis(7));
        assert_near(game.eye(), Vec3::new(6.0 * 0.007 * frame as f32, 0.0, 10.0));
    }
}

#[test]
fn it_runs_before_bevy_computes_projections() {
    fn check(projection: Single<&Projection>) {
        assert!(matches!(*projection, Projection::Perspective(lens) if lens.fov == 0.5));
    }
    let mut game = Game::new(CameraRigs::runner(RIGID.with_lens(gentlecam::Lens::perspective(0.5))));
    game.app.add_systems(PostUpdate, check.in_set(CameraUpdateSystems));
    game.run(1);

    let mut game = Game::new(());
    game.app.add_systems(PostUpdate, (|| {}).after(CameraUpdateSystems).before(GentlecamSystems));
    game.app.add_systems(PostUpdate, check.in_set(CameraUpdateSystems));
    let is_refused =
        game.world().schedule_scope(PostUpdate, |world, schedule| schedule.initialize(world).is_err());
    assert!(is_refused, "the opposite order must be a cycle");
}

#[test]
fn a_subject_is_found_through_its_moving_parents() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    let (hero, turned) = (game.hero, Quat::from_rotation_z(FRAC_PI_2));
    let train = game.world().spawn(Transform::IDENTITY).id();
    let carriage = Transform::from_xyz(0.0, 1.0, 0.0).with_rotation(turned).with_scale(Vec3::splat(2.0));
    game.world().spawn((carriage, ChildOf(train))).add_child(hero);
    game.move_hero(Vec3::X);
    for x in [0.0, 0.1, 0.3] {
        game.world().entity_mut(train).insert(Transform::from_xyz(x, 0.0, 0.0));
        game.run(1);
        assert_near(game.eye(), Vec3::new(x, 3.0, 10.0));
    }
}

#[test]
fn a_camera_with_a_moving_parent_is_still_placed_in_the_world() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    let hero = game.hero;
    game.insert(ChildOf(hero));
    for x in [0.0, 0.1, 0.3] {
        let turned = Quat::from_euler(EulerRot::YXZ, 1.0 + x, 0.4, -0.2);
        let placed = Transform::from_xyz(x, 0.0, 0.0).with_rotation(turned).with_scale(Vec3::splat(3.0));
        game.world().entity_mut(hero).insert(placed);
        game.run(1);
        let expected = GlobalTransform::from_xyz(x, 0.0, 10.0).affine();
        assert!(game.get::<GlobalTransform>().affine().abs_diff_eq(expected, 1e-4));
    }
}

#[test]
fn split_screen_cameras_each_film_their_own_target_and_group() {
    let group = CameraSettings::runner("main", RIGID).with_group(gentlecam::Group::new());
    let mut game = Game::new(CameraRigs::new([group]));
    let crate_ = game.world().spawn(Transform::from_xyz(50.0, 0.0, 0.0)).id();
    let second = game.world().spawn((CameraRigs::new([group]), CameraTarget(crate_))).id();
    let third = game.world().spawn(CameraRigs::new([group])).id();
    for x in [20.0, 22.0] {
        game.world()
            .spawn((CameraMember::new(0.5).with_camera_entity(third), Transform::from_xyz(x, 0.0, 0.0)));
    }
    game.run(2);
    let eye = |camera| game.app.world().get::<GlobalTransform>(camera).unwrap().translation();
    assert_near(eye(game.camera), Vec3::new(0.0, 0.0, 10.0));
    assert_near(eye(second), Vec3::new(50.0, 0.0, 10.0));
    assert_near(eye(third), Vec3::new(21.0, 0.0, 10.0));
}
