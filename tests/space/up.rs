//! The subject's own up.

use std::f32::consts::PI;

use gentlecam::*;

use crate::support::{DT, Play, aim, angle_between, last, most, runner, screen};
use crate::{HEAD, THIRD, ahead, assert_near, eased, fastest_turn, hop, worst_step};

fn standing(up: Vec3) -> Input<'static> {
    Input::new(Subject::at(Vec3::ZERO)).with_up(up)
}

#[test]
fn the_worlds_own_up_and_a_still_carrier_change_no_bit() {
    for camera in [THIRD, CameraSettings::platformer("main"), CameraSettings::aim("main", aim(Lens::DEFAULT))]
    {
        let hero =
            |t: f32| Input::new(Subject::at([4.0 * t, hop(t, 1.0).0, t.sin()]).with_motion(hop(t, 1.0).1));
        let given =
            Play::new(camera).run(3.0, |t| hero(t).with_up([0.0, 7.0, 0.0]).with_carrier([0.0; 3], [0.0; 3]));
        assert_eq!(given, Play::new(camera).run(3.0, hero));
    }
}

#[test]
fn a_run_along_a_wall_is_a_run_on_the_ground_turned_by_the_least_rotation() {
    let turn = Quat::from_rotation_arc(Vec3::Y, Vec3::new(0.6, 0.0, -0.8));
    let film = |turn: Quat| {
        Play::new(THIRD).run(4.0, |t| {
            let hero =
                Subject::at(turn * Vec3::new(5.0 * eased(t), hop(t, 1.5).0, 0.0)).with_motion(hop(t, 1.5).1);
            Input::new(hero.with_facing(turn * Vec3::X))
                .with_up(turn * Vec3::Y)
                .with_stick([0.0, if t < 1.0 { -0.4 } else { 0.0 }])
        })
    };
    for (flat, turned) in film(Quat::IDENTITY).iter().zip(film(turn)) {
        assert_near!(turned.position(), turn * flat.position(), 2e-3);
        assert!(angle_between(turned.rotation(), turn * flat.rotation()) < 1e-3);
    }
}

#[test]
fn a_planet_has_no_pole_whichever_way_the_hero_goes_round_it() {
    for axis in [Vec3::X, Vec3::Z, Vec3::new(0.6, 0.0, 0.8)] {
        let up = |t: f32| Quat::from_axis_angle(axis, 0.5 * eased(t)) * Vec3::Y;
        let shots = Play::new(THIRD).run(15.0, |t| Input::new(Subject::at(10.0 * up(t))).with_up(up(t)));
        for (frame, shot) in (1..).zip(&shots) {
            let up = up(frame as f32 * DT);
            assert!((shot.rotation() * Vec3::X).dot(up).abs() < 0.02, "{axis} {frame}");
            assert!(screen(shot, 11.5 * up).distance(Vec2::splat(0.5)) < 0.12);
        }
        assert!(fastest_turn(&shots) < 1.1 * 0.5_f32.to_degrees());
    }
}

#[test]
fn round_an_octant_the_heading_turns_by_its_area() {
    let corners = [Vec3::Y, Vec3::X, Vec3::Z, Vec3::Y, Vec3::Y];
    let up = |t: f32| corners[(t / 8.0) as usize].lerp(corners[(t / 8.0) as usize + 1], (t / 8.0).fract());
    let shots = Play::new(THIRD).run(27.0, |t| standing(up(t)));
    assert_near!(
        ahead(&shots[0]).with_y(0.0).angle_between(ahead(&last(&shots)).with_y(0.0)),
        PI / 2.0,
        0.02
    );
}

#[test]
fn an_up_that_reverses_rolls_the_picture_over_and_keeps_the_heading() {
    let flip = |t: f32| standing(if t < 0.5 { Vec3::Y } else { Vec3::NEG_Y });
    let shots = Play::new(THIRD).run(4.0, flip);
    assert_near!(last(&shots).position(), shots[0].position() * Vec3::new(1.0, -1.0, 1.0), 1e-2);
    assert!(fastest_turn(&shots) < 240.0 && worst_step(THIRD, 3.0, flip) < 0.3);
}

#[test]
fn an_up_of_no_length_keeps_the_last_and_any_other_length_counts() {
    let mut play = Play::new(THIRD);
    let hanging = play.step(standing(Vec3::NEG_Y));
    for up in [Vec3::ZERO, Vec3::NEG_Y * 1e-20, Vec3::NEG_Y * 1e9] {
        assert_near!(play.settle(standing(up)).position(), hanging.position(), 1e-3);
    }
    assert_near!(play.settle(Subject::at(Vec3::ZERO)).position().y, -hanging.position().y, 1e-3);
}

#[test]
fn an_aiming_camera_and_a_blend_keep_the_subjects_horizon() {
    let orbit = |azimuth| {
        CameraSettings::orbit(
            "orbit",
            OrbitSettings::new().with_azimuth(azimuth).with_elevation(0.3 * azimuth),
        )
    };
    let cameras = [orbit(0.0), orbit(2.0), CameraSettings::aim("aim", AimSettings::at([4.0, 3.0, 8.0]))];
    let mut play = Play::of(Scene::new(crate::support::keep(&cameras)));
    for camera in 0..3 {
        play.activate(camera);
        let shots = play.run(1.5, |_| standing(Vec3::X));
        assert!(most(shots.iter().map(|shot| (shot.rotation() * Vec3::X).x.abs())) < 1e-3, "{camera}");
    }
}

#[test]
fn a_runner_stays_upright_and_ignores_hops_along_any_up_but_follows_a_landing() {
    let rigs = [runner(Lens::DEFAULT), RunnerSettings::platformer()];
    for (rig, up) in rigs
        .into_iter()
        .flat_map(|rig| [Vec3::NEG_Y, Vec3::X, Vec3::new(-0.8, -0.6, 0.0)].map(|up| (rig, up)))
    {
        let mut play = Play::new(CameraSettings::runner("main", rig));
        let shots = play
            .run(2.0, |t| Input::new(Subject::at(up * hop(t, 0.5).0).with_motion(hop(t, 0.5).1)).with_up(up));
        assert!(most(shots.iter().map(|shot| shot.position().distance(shots[0].position()))) < 1e-3, "{up}");
        assert_eq!(last(&shots).rotation(), Quat::IDENTITY);

        play.run(0.3, |t| Input::new(Subject::at(up * hop(t, 0.0).0).with_motion(Motion::Jump)).with_up(up));
        play.settle(Input::new(Subject::at(up * 1.2)).with_up(up));
        assert_near!(play.settle(Input::new(Subject::at(up * 1.2)).with_up(up)).focus(), up * 1.2, 0.01);
    }
}

#[test]
fn the_watched_point_is_the_head_along_up() {
    let mut play = Play::new(THIRD);
    play.step(standing(Vec3::NEG_Y));
    assert_near!(play.director.watched_point(&play.scene, Vec3::X).unwrap(), Vec3::X - HEAD, 1e-5);
}
