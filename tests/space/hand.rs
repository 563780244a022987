//! The stick, the pitch, recentring, moving goals and inheriting.

use std::f32::consts::FRAC_PI_2;

use gentlecam::*;

use crate::support::{DT, Play, RATES, angle_between, keep, last, most};
use crate::{HEAD, THIRD, ahead, assert_near, eased};

fn standing() -> Input<'static> {
    Input::new(Subject::at(Vec3::ZERO))
}

fn turned(shots: &[Shot]) -> f32 {
    angle_between(shots[0].rotation(), last(shots).rotation()).to_degrees()
}

#[test]
fn the_stick_has_a_round_dead_zone_and_a_curve() {
    let stick = Stick::new().with_dead_zone(0.2).with_curve(0.5).with_acceleration(0.0);
    let shaped = |tilt: [f32; 2]| stick.step(&mut StickState::default(), tilt, DT).unwrap();
    assert_eq!(shaped([0.14, 0.14]), Vec2::ZERO);
    assert_near!(shaped([0.36, -0.48]), Vec2::new(0.6, -0.8) * (0.25 + 0.0625), 1e-6);
    assert_near!(shaped([1.0, 1.0]).length(), 1.0, 1e-6);
}

#[test]
fn its_speed_builds_up_the_same_at_any_frame_rate_and_drops_at_once() {
    for rate in RATES {
        let mut play = Play::new(THIRD);
        let start = play.step(standing());
        let end = last(&play.run_at(rate, 0.5, |_| standing().with_stick([1.0, 0.0])));
        assert_near!(turned(&[start, end]), 180.0 * (0.5 - 0.1 * (1.0 - (-5.0_f32).exp())), 0.01);
        assert!(turned(&[end, last(&play.run_at(rate, 0.5, |_| standing()))]) < 1e-3);
    }
}

#[test]
fn the_stick_eases_into_a_limit_where_a_drag_counts_in_full() {
    let camera = THIRD.with_stick(Stick::new().with_acceleration(0.0).with_limit_ease(20_f32.to_radians()));
    for rate in RATES {
        let mut play = Play::new(camera);
        play.step(standing());
        play.run_at(rate, 0.5, |_| standing().with_stick([0.0, -1.0]));
        // At 120° a second it takes a quarter of a second to 50°, and then closes on 70° at 6/s.
        assert_near!(
            play.orbit().value(Channel::Elevation).to_degrees(),
            70.0 - 20.0 * (-1.5_f32).exp(),
            0.01
        );
    }
    let mut play = Play::new(camera);
    play.step(standing());
    play.step_by(standing().with_drag([0.0, -490.0]), Frame::new(0.0).with_real_dt(DT));
    assert_near!(play.orbit().value(Channel::Elevation).to_degrees(), 69.0, 0.01);
}

#[test]
fn distance_and_lens_vary_with_the_pitch_and_comfort_spares_the_lens() {
    let camera = THIRD.with_control(Control::new().with_elevation_range(None));
    for (pixels, comfort, distance, fov) in
        [(0.0, 1.0, 5.0, 60.0), (600.0, 1.0, 3.0, 66.0), (600.0, 0.0, 3.0, 60.0), (-600.0, 1.0, 6.0, 60.0)]
    {
        let mut play = Play::of(Scene::new(keep(&[camera])).with_comfort_scale(comfort));
        play.step(standing());
        let shot = play.step(standing().with_drag([0.0, pixels]));
        assert_near!(
            Vec2::new(shot.position().distance(HEAD), shot.fov().to_degrees()),
            Vec2::new(distance, fov),
            1e-3
        );
    }
}

fn run_facing(way: Vec3, speed: f32) -> Vec<Shot> {
    Play::new(THIRD).run(12.0, |t| Subject::at(way * speed * eased(t)).with_facing(way))
}

#[test]
fn it_recentres_behind_a_hero_who_moves_but_not_towards_it() {
    assert_near!(ahead(&last(&run_facing(Vec3::X, 5.0))).with_y(0.0).normalize(), Vec3::X, 0.01);
    for (way, speed) in [(Vec3::X, 0.0), (Vec3::Z, 5.0), (Vec3::new(0.5, 0.0, 0.86), 5.0), (Vec3::Y, 5.0)] {
        assert!(turned(&run_facing(way, speed)) < 1e-3, "{way} {speed}");
    }
}

#[test]
fn a_facing_of_no_length_or_one_that_flickers_hardly_turns_it() {
    for camera in [THIRD, CameraSettings::vehicle("main")] {
        let flicker = |t: f32| if (t / DT).round() as u32 % 2 == 0 { Vec3::X } else { Vec3::NEG_X };
        let shots = Play::new(camera).run(4.0, |t| {
            Subject::at(Vec3::NEG_Z * 20.0 * t)
                .with_velocity(Vec3::NEG_Z * 20.0)
                .with_facing(flicker(t) * (t % 1.0).round())
        });
        assert!(crate::fastest_turn(&shots) < 30.0 && turned(&shots) < 2.0, "{}", turned(&shots));
    }
}

#[test]
fn recentring_waits_for_the_hand() {
    let mut play = Play::new(THIRD);
    let hero = |t: f32| Input::new(Subject::at([5.0 * t, 0.0, 0.0]).with_facing(Vec3::X));
    play.run(2.0, |t| hero(t).with_drag([0.01, 0.0]));
    assert!(turned(&play.run(1.45, |t| hero(2.0 + t))) < 1e-3);
    assert!(turned(&play.run(1.0, |t| hero(3.45 + t))) > 20.0);
}

#[test]
fn a_goal_with_a_velocity_is_followed_with_no_lag_where_one_without_trails() {
    let (settings, hero) = (OrbitSettings::new(), Subject::at(Vec3::ZERO));
    for rate in RATES {
        let (mut play, mut alone, mut plain) =
            (Play::new(CameraSettings::orbit("main", settings)), Orbit::new(), Orbit::new());
        let dt = 1.0 / rate as f32;
        for frame in 0..=4 * rate {
            for orbit in [play.orbit(), &mut alone, &mut plain] {
                orbit.set_goal(Channel::Azimuth, 0.5 * dt * frame as f32).unwrap();
            }
            let shot = play.step_by(Input::new(hero).with_goal_velocity([0.5, 0.0, 0.0]), dt);
            assert_eq!(alone.step_turning(&settings, &hero, [0.5, 0.0, 0.0], dt), Ok(shot));
            plain.step(&settings, &hero, dt).unwrap();
        }
        assert_near!(alone.value(Channel::Azimuth), 2.0, 1e-4);
        assert_near!(plain.value(Channel::Azimuth), 2.0 - 0.5 * (16.0 / 32.0 - dt / 2.0), 1e-3);
    }
}

#[test]
fn an_inheriting_camera_keeps_the_view_of_any_other_on_any_ground() {
    let aiming = THIRD.with_orbit(OrbitSettings::third_person().with_distance(2.0).with_azimuth(0.3));
    let fixed = CameraSettings::aim("fixed", AimSettings::at([6.0, 5.0, -2.0]));
    for (up, from) in
        [(Vec3::Y, fixed), (Vec3::Y, THIRD), (Vec3::X, THIRD), (Vec3::Y, CameraSettings::platformer("side"))]
    {
        for to in [aiming, CameraSettings::first_person("eyes")] {
            let mut play = Play::of(Scene::new(keep(&[from, to.with_inherit(true)])));
            // Its own angles of an earlier turn count for nothing.
            play.activate(1);
            play.run(1.0, |_| standing().with_up(up).with_drag([-3.0, 1.0]));
            play.activate(0);
            play.run(2.0, |_| standing().with_up(up).with_drag([7.0, -1.0]));
            let before = play.settle(standing().with_up(up));
            play.activate(1);
            let shots = play.run(2.0, |_| standing().with_up(up));
            assert!(
                most(shots.iter().map(|shot| angle_between(shot.rotation(), before.rotation()))) < 1e-3,
                "{up}"
            );
        }
    }
}

#[test]
fn a_goal_that_the_game_sets_and_a_cut_outrank_inheriting() {
    let cameras = keep(&[THIRD.with_orbit(OrbitSettings::new().with_azimuth(3.0)), THIRD.with_inherit(true)]);
    let azimuth_after = |meddle: fn(&mut Play)| {
        let mut play = Play::of(Scene::new(cameras));
        play.step(standing());
        play.activate(1);
        meddle(&mut play);
        play.step(standing());
        play.orbit().goal(Channel::Azimuth)
    };
    assert_near!(azimuth_after(|_| {}), 3.0, 1e-5);
    assert_near!(azimuth_after(|play| play.orbit().set_goal(Channel::Azimuth, 1.0).unwrap()), 1.0, 1e-5);
    assert_near!(azimuth_after(|play| play.director.cut()), FRAC_PI_2, 1e-5);
}

#[test]
fn a_seeded_orbit_looks_the_way_of_the_pose() {
    let rotation = Quat::from_rotation_y(2.0) * Quat::from_rotation_x(-0.6);
    for camera in [THIRD, CameraSettings::vehicle("main")] {
        let (mut play, hero) = (Play::new(camera), Subject::at(Vec3::ZERO).with_facing(Vec3::Z));
        play.run(0.5, |_| Input::new(hero).with_carrier(Vec3::ZERO, Vec3::Y));
        assert_eq!(play.director.seed_orbit(&play.scene, Pose::new(Vec3::ZERO, rotation)), Ok(true));
        assert!(angle_between(play.step_by(hero, 1e-4).rotation(), rotation) < 1e-3);
    }
    let mut play = Play::new(CameraSettings::platformer("main"));
    assert_eq!(play.director.seed_orbit(&play.scene, Pose::new(Vec3::ZERO, rotation)), Ok(false));
}
