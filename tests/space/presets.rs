//! What each of the three cameras makes of its subject's movement.

use std::f32::consts::{PI, TAU};

use gentlecam::*;

use crate::support::{DT, Play, angle_between, fault, keep, last, least, most, screen, sharpest_change};
use crate::{HEAD, THIRD, ahead, assert_near, eased, fastest_turn, hop};

const VEHICLE: CameraSettings = CameraSettings::vehicle("main");
const FIRST: CameraSettings = CameraSettings::first_person("main");

fn heights(shots: &[Shot]) -> impl Iterator<Item = f32> {
    shots.iter().map(|shot| shot.position().y - shots[0].position().y)
}

#[test]
fn a_hop_does_not_lift_it_whether_or_not_the_velocity_is_given() {
    for gives_velocity in [false, true] {
        let shots = Play::new(THIRD).run(2.0, |t| {
            let hero = Subject::at([5.0 * t, hop(t, 0.5).0, 0.0]).with_motion(hop(t, 0.5).1);
            if gives_velocity {
                hero.with_velocity([5.0, (hop(t, 0.5).0 - hop(t - DT, 0.5).0) / DT, 0.0])
            } else {
                hero
            }
        });
        assert!(most(heights(&shots).map(f32::abs)) < 1e-3);
    }
}

#[test]
fn a_landing_on_higher_ground_is_followed_and_not_overshot() {
    let hero = |t: f32| if t < 0.9 { hop(t, 0.5) } else { (1.0, Motion::Ground) };
    let shots = Play::new(THIRD).run(4.0, |t| Subject::at([0.0, hero(t).0, 0.0]).with_motion(hero(t).1));
    assert_near!(most(heights(&shots)), 1.0, 1e-3);
    assert!(sharpest_change(&shots, DT) < 0.3);
}

#[test]
fn the_head_stays_in_view_in_a_fall_a_launch_a_charge_and_a_teleport() {
    let moves: [fn(f32) -> Vec3; 4] = [
        |t| Vec3::Y * -15.0 * t * t,
        |t| Vec3::Y * 60.0 * t,
        |t| Vec3::Z * 90.0 * t,
        |t| Vec3::new(40.0, -9.0, 30.0) * t.floor(),
    ];
    for (distance, place) in [5.0, 2.0].into_iter().flat_map(|distance| moves.map(|place| (distance, place)))
    {
        let camera = THIRD.with_orbit(OrbitSettings::third_person().with_distance(distance));
        for (frame, shot) in
            (1..).zip(Play::new(camera).run(2.9, |t| Subject::at(place(t)).with_motion(Motion::Air)))
        {
            assert!((screen(&shot, place(frame as f32 / 60.0) + HEAD) - 0.5).abs().max_element() < 0.441);
        }
    }
}

#[test]
fn it_does_not_overshoot_a_stop_and_starts_at_the_given_velocity() {
    let shots = Play::new(THIRD).run(4.0, |t| {
        Subject::at([6.0 * t.min(1.0), 0.0, 0.0]).with_velocity([if t <= 1.0 { 6.0 } else { 0.0 }, 0.0, 0.0])
    });
    assert!(sharpest_change(&shots[..60], DT) < 1e-3);
    assert_near!(most(shots.iter().map(|shot| shot.focus().x)), 6.0, 1e-3);
}

#[test]
fn a_dead_zone_does_not_stretch_its_distance() {
    let camera = THIRD.with_framing(Framing::new().with_dead_zone([0.1; 4]));
    let mut play = Play::new(camera);
    play.run(2.0, |t| Subject::at(Vec3::NEG_Z * 3.0 * t));
    let shot = play.settle(Subject::at(Vec3::NEG_Z * 6.0));
    assert_near!((HEAD - Vec3::Z * 6.0 - shot.position()).dot(ahead(&shot)), 5.0, 1e-3);
}

#[test]
fn a_shot_after_a_cut_says_so_once() {
    let mut play = Play::of(Scene::new(keep(&[THIRD, FIRST.with_blend(Blend::new(0.0)), VEHICLE])));
    let is_cut =
        |play: &mut Play, dt: f32| play.step_by(Subject::at(Vec3::ZERO), dt).reasons().contains(Reasons::CUT);
    assert_eq!([DT, 0.0, DT].map(|dt| is_cut(&mut play, dt)), [true, false, false]);
    for (camera, cuts) in [(1, true), (2, false)] {
        play.activate(camera);
        assert_eq!([DT, DT].map(|dt| is_cut(&mut play, dt)), [cuts, false]);
    }
}

#[test]
fn each_part_needs_an_orbit_and_walls_replace_occlusion() {
    let side_on = CameraSettings::platformer("main");
    let parts =
        [side_on.with_walls(Walls::new()), side_on.with_inherit(true), side_on.with_lock_on(LockOn::new())];
    assert_eq!(parts.map(fault), ["walls", "inherit", "lock_on"]);
    assert_eq!(fault(THIRD.with_occlusion(Occlusion::new())), "occlusion");
    assert_eq!(side_on.with_inherit(true).with_inherit(false), side_on);
}

#[test]
fn a_vehicle_is_chased_through_a_loop_and_a_barrel_roll() {
    let looping = |t: f32| {
        let way = 20.0 * eased(t) - 40.0;
        let angle = (way / 12.0).clamp(0.0, TAU);
        (
            Vec3::new(way - 12.0 * angle + 12.0 * angle.sin(), 12.0 - 12.0 * angle.cos(), 0.0),
            Quat::from_rotation_z(angle),
        )
    };
    let rolling =
        |t: f32| (Vec3::X * 20.0 * eased(t), Quat::from_rotation_x(TAU * ((t - 2.0) / 3.0).clamp(0.0, 1.0)));
    for car in [&looping as &dyn Fn(f32) -> (Vec3, Quat), &rolling] {
        let shots = Play::new(VEHICLE).run(9.0, |t| {
            Input::new(Subject::at(car(t).0).with_facing(car(t).1 * Vec3::X)).with_up(car(t).1 * Vec3::Y)
        });
        for (frame, shot) in (1..).zip(&shots) {
            assert!(
                angle_between(car(frame as f32 * DT).1 * shots[0].rotation(), shot.rotation()).to_degrees()
                    < 15.0
            );
        }
    }
}

#[test]
fn a_steady_turn_is_trailed_by_its_speed_over_the_rate() {
    let heading = |t: f32| Quat::from_rotation_y(0.6 * t);
    let car = |t: f32| {
        Subject::at(heading(t) * Vec3::Z * 30.0)
            .with_facing(heading(t) * Vec3::X)
            .with_velocity(heading(t) * Vec3::X * 18.0)
    };
    let shot = last(&Play::new(VEHICLE).run_at(240, 8.0, car));
    assert_near!(ahead(&shot).with_y(0.0).angle_between(heading(8.0) * Vec3::X), 0.6 / 4.0, 5e-3);
}

#[test]
fn a_spin_does_not_whip_it_round_and_reversing_does_not_turn_it() {
    let spin = |t: f32| Quat::from_rotation_y(2.0 * TAU * ((t - 2.0) / 1.5).clamp(0.0, 1.0)) * Vec3::X;
    let shots = Play::new(VEHICLE).run(5.0, |t| Subject::at(Vec3::X * 20.0 * eased(t)).with_facing(spin(t)));
    assert!(most(shots.iter().map(|shot| angle_between(shots[0].rotation(), shot.rotation()))) < PI / 8.0);
    let shots = Play::new(VEHICLE).run(5.0, |t| Subject::at(Vec3::X * -15.0 * eased(t)).with_facing(Vec3::X));
    assert!(fastest_turn(&shots) < 0.01);
}

#[test]
fn its_lens_widens_with_speed_as_far_as_comfort_lets_it() {
    for (speed, comfort, fov) in [(0.0, 1.0, 60.0), (20.0, 1.0, 67.5), (90.0, 1.0, 75.0), (90.0, 0.2, 63.0)] {
        let mut play = Play::of(Scene::new(keep(&[VEHICLE])).with_comfort_scale(comfort));
        assert_near!(
            last(&play.run(7.0, |t| Subject::at(Vec3::X * speed * t))).fov().to_degrees(),
            fov,
            0.01
        );
    }
}

#[test]
fn first_person_is_rigid_in_the_level_plane_and_in_a_jump_and_makes_a_ramp_of_stairs() {
    let stairs = |t: f32| Vec3::new(3.5 * t, 0.2 * (3.5 * t / 0.3).floor(), t.sin());
    let shots = Play::new(FIRST).run(3.0, |t| Subject::at(stairs(t)));
    for (frame, shot) in (1..).zip(&shots) {
        let off = shot.position() - stairs(frame as f32 / 60.0) - Vec3::Y * 1.65;
        assert!(off.with_y(0.0).length() < 1e-5 && (-0.38..=1e-5).contains(&off.y));
    }
    let rises = || shots[30..].windows(2).map(|pair| 60.0 * (pair[1].position().y - pair[0].position().y));
    assert!(least(rises()) > 1.5 && most(rises()) < 3.0, "the mean is 2.33");

    let shots =
        Play::new(FIRST).run(1.0, |t| Subject::at(Vec3::Y * hop(t, 0.5).0).with_motion(hop(t, 0.5).1));
    assert_near!(most(heights(&shots)), 8.5 * 8.5 / 60.0, 2e-3);
}

#[test]
fn a_landing_dips_as_far_wherever_in_a_frame_it_falls() {
    for (hertz, share) in
        [30, 60, 240].into_iter().flat_map(|hertz| [0.02, 0.4, 0.98].map(|share| (hertz, share)))
    {
        let landing = 0.6 + share / hertz as f32;
        let height = |t: f32| (10.0 * t * (landing - t)).max(0.0);
        let hero = |t: f32| {
            Subject::at(Vec3::Y * height(t)).with_motion(if t < landing {
                Motion::Air
            } else {
                Motion::Ground
            })
        };
        let shots = Play::new(FIRST).run_at(hertz, 1.5, hero);
        let dips =
            || shots[(0.6 * hertz as f32).round() as usize..].iter().map(|shot| shot.position().y - 1.65);
        // A critically damped spring that is struck at v gives way by v / (e ω).
        let expected = 10.0 * landing / (core::f32::consts::E * 20.0);
        assert!((least(dips()) / -expected - 1.0).abs() < 0.2, "{hertz} Hz, {share}: {}", least(dips()));
        assert!(most(dips()) < 0.005, "{hertz} Hz, {share}");
    }
}

#[test]
fn the_head_bobs_with_each_pace_as_far_as_comfort_lets_it_and_not_at_rest() {
    let camera = keep(&[FIRST.with_eyes(Eyes::new().with_bob([0.03, 0.05]).with_stride(1.0))]);
    for comfort in [1.0, 0.5] {
        let mut play = Play::of(Scene::new(camera).with_comfort_scale(comfort));
        let shots = play.run(5.0, |t| Subject::at(Vec3::NEG_Z * 3.0 * t));
        let sways = || shots[180..].iter().map(|shot| shot.position().x);
        assert_near!(
            Vec2::new(most(sways()), least(heights(&shots))),
            Vec2::new(0.03, -0.05) * comfort,
            1e-3
        );
        assert_eq!(sways().zip(sways().skip(1)).filter(|(a, b)| *a < 0.01 && *b >= 0.01).count(), 3);
        assert_near!(
            play.settle(Subject::at(Vec3::NEG_Z * 15.0)).position(),
            Vec3::new(0.0, 1.65, -15.0),
            1e-5
        );
    }
}
