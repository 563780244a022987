//! The actions that steer the tracking and the framing.

use std::f32::consts::FRAC_PI_2;

use approx::assert_abs_diff_eq;
use gentlecam::AxisState::{Bind, Follow, SpeedFollow, Stay};
use gentlecam::{
    Action, Axis, CameraEvent, CameraId, CameraSettings, CueId, Guards, Level, Lock, Motion, Pace, Path,
    Quat, Rail, RailId, Scene, Vec2, Vec3,
};

use crate::play::*;

#[test]
fn with_no_level_a_director_films_what_its_rig_would() {
    let (mut runner, mut orbit) = (gentlecam::Runner::new(), gentlecam::Orbit::new());
    let (scenes, mut directors) =
        (RIGS.map(|camera| Scene::new(keep([camera]))), [gentlecam::Director::new(); 2]);
    for frame in 0..100 {
        let t = frame as f32 * DT;
        let subject = gentlecam::Subject::at([9.0 * t, 4.0 * t * t, -3.0 * t]);
        assert_eq!(directors[0].step(&scenes[0], subject, DT, &mut ()), runner.step(&RUNNING, &subject, DT));
        assert_eq!(directors[1].step(&scenes[1], subject, DT, &mut ()), orbit.step(&CIRCLING, &subject, DT));
    }
}

#[test]
fn base_position_changes_each_part_alone_and_smoothly() {
    let parts = [
        (Action::base_position(Some(fixed(0.6)), None, None), [0.6, 0.35, 10.0]),
        (Action::base_position(None, Some(fixed(0.6)), None), [0.3, 0.6, 10.0]),
        (Action::base_position(None, None, Some(fixed(15.0))), [0.3, 0.35, 15.0]),
    ];
    for (action, expected) in parts {
        let mut play = Play::cued(RUNNER, [action.with_blend(0.0).with_duration(3.0)]);
        for expected in [Vec3::from(expected), BASE.extend(10.0)] {
            assert!(longest_move(&play.wait(2.9)) < 0.35);
            assert_abs_diff_eq!(play.screen().extend(play.shot.position().z), expected, epsilon = 1e-4);
        }
    }
}

#[test]
fn rates_change_the_lag_of_their_own_axes() {
    let mut play = Play::cued(RUNNER, [Action::rate([None, Some(fixed(2.0)), None])]);
    play.run([0.0, 4.0, -5.0], 5.0);
    assert_abs_diff_eq!(play.position - play.shot.focus(), Vec3::new(0.0, 2.0, -1.0), epsilon = 1e-3);
}

#[test]
fn guards_move_where_the_chase_begins() {
    // Each lag is a fifth of the speed.
    let (height, depth) =
        (Action::guard_y(fixed(0.25), fixed(0.55)), Action::guard_z(fixed(9.0), fixed(12.0)));
    for (action, axis, speed) in [(height, 1, -5.0), (height, 1, 10.0), (depth, 2, 5.0), (depth, 2, -10.0)] {
        for (share, state) in [(0.97, Follow), (1.03, SpeedFollow)] {
            let mut play = Play::cued(RUNNER, [action]);
            play.run(Vec3::AXES[axis] * speed * share, 3.0);
            assert_eq!(play.states()[axis], state, "at {share} of {speed}");
        }
    }
}

#[test]
fn the_director_tells_the_guards_in_force() {
    let actions =
        [Action::guard_y(fixed(0.25), fixed(0.55)), Action::base_position(None, None, Some(fixed(30.0)))];
    let mut play = Play::cued(RUNNER, actions);
    play.wait(4.0);
    let Guards { bottom, top, nearest, farthest, .. } = play.director.guards(&play.scene).unwrap();
    let (heights, distances) = (Vec2::new(bottom, top), Vec2::new(nearest, farthest));
    assert_abs_diff_eq!(heights, Vec2::new(0.25, 0.55), epsilon = 1e-6);
    assert_abs_diff_eq!(distances, 30.0 * Vec2::new(0.7, 1.4), epsilon = 1e-3);

    let orbit = Play::cued(CameraSettings::orbit("round", CIRCLING), actions);
    assert_eq!(orbit.director.guards(&orbit.scene), None);
}

#[test]
fn the_depth_guards_scale_with_a_new_distance() {
    let camera = CameraSettings::runner("near", RUNNING.with_guard_z([9.0, 11.0]));
    for (speed, state) in [(-14.5, Follow), (-15.5, SpeedFollow)] {
        let mut play = Play::cued(camera, [Action::base_position(None, None, Some(fixed(30.0)))]);
        play.wait(3.0);
        play.run([0.0, 0.0, speed], 3.0);
        assert_eq!(play.states()[2], state);
    }
}

#[test]
fn a_lock_in_place_freezes_its_axes_whatever_its_blend() {
    let lock = Action::lock([Lock::InPlace, Lock::Free, Lock::InPlace]).with_blend(9.0).with_duration(4.0);
    for camera in RIGS {
        let mut play = Play::cued(camera, [lock]);
        for shot in play.run([10.0, 1.0, -5.0], 3.9) {
            assert_abs_diff_eq!(shot.focus().with_y(0.0), Vec3::ZERO, epsilon = 1e-5);
        }
        assert_abs_diff_eq!(play.shot.focus().y, 3.8, epsilon = 0.11);
        assert!(longest_move(&play.wait(8.0)) < 1.6);
        assert_abs_diff_eq!(play.shot.focus(), play.position, epsilon = 1e-3);
    }
}

#[test]
fn a_lock_stops_a_moving_camera_without_turning_it_round() {
    for (camera, gives_velocity) in [(RUNNER, true), (RUNNER, false), (ORBIT, true), (ORBIT, false)] {
        let lock = Action::lock([Lock::InPlace, Lock::Free, Lock::Free]);
        let mut play = Play::new(camera, Level::new().with_zones(keep([zone(40.0, 200.0, [lock])])));
        play.gives_velocity = gives_velocity;
        let places: Vec<f32> = play.run([10.0, 0.0, 0.0], 9.0).iter().map(|shot| shot.focus().x).collect();
        assert!(places[180..].windows(2).all(|pair| (-1e-5..0.2).contains(&(pair[1] - pair[0]))));
        assert!((40.5..42.0).contains(&play.shot.focus().x), "{}", play.shot.focus());
    }
}

#[test]
fn a_lock_at_a_value_follows_its_curve() {
    for camera in RIGS {
        let mut play = Play::cued(
            camera,
            [Action::lock([Lock::Free, Lock::At(lines([(6.0, 30.0), (7.0, -2.0)])), Lock::Free])],
        );
        for expected in [30.0, -2.0] {
            play.wait(6.0);
            assert_abs_diff_eq!(play.shot.focus(), Vec3::Y * expected, epsilon = 1e-3);
        }
    }
}

#[test]
fn a_locked_runner_reports_stay_then_catches_up_and_binds() {
    let mut play = Play::zoned([zone(20.0, 32.0, [Action::lock([Lock::InPlace, Lock::Free, Lock::Free])])]);
    let mut states: Vec<_> =
        play.run([10.0, 0.0, 0.0], 7.0).iter().map(|shot| shot.axis_states().unwrap()[0]).collect();
    states.dedup();
    assert_eq!(states, [Bind, Stay, SpeedFollow, Bind]);
}

#[test]
fn the_games_own_lock_outlives_an_actions() {
    let mut play =
        Play::cued(RUNNER, [Action::lock([Lock::At(fixed(9.0)), Lock::Free, Lock::Free]).with_duration(2.0)]);
    play.director.runner_mut(&play.scene).unwrap().lock_at(Axis::X, -3.0).unwrap();
    play.wait(5.0);
    assert_abs_diff_eq!(play.shot.focus().x, -3.0, epsilon = 1e-3);
}

#[test]
fn a_point_of_interest_is_followed_in_place_of_the_subject() {
    let moving = Path::Curves([lines([(0.0, 40.0), (3.0, 60.0)]), fixed(8.0), fixed(-5.0)]);
    for camera in RIGS {
        for path in [Path::fixed([60.0, 8.0, -5.0]), moving, Path::Rail(RailId(0))] {
            let points = &[[30.0, 8.0, -5.0], [40.0, 8.0, -5.0], [50.0, 8.0, -5.0], [60.0, 8.0, -5.0]];
            let level =
                Level::new().with_rails(keep([Rail::new("flight", points, Pace::Speed(fixed(10.0)))]));
            let action = Action::point_of_interest(path).with_blend(2.0).with_duration(8.0);
            let mut play = Play::new(camera, level.with_cues(cues([action])));
            play.start(0);
            for expected in [Vec3::new(60.0, 8.0, -5.0), Vec3::ZERO] {
                assert!(longest_move(&play.wait(8.0)) < 1.1);
                assert_abs_diff_eq!(play.shot.focus(), expected, epsilon = 1e-3);
            }
        }
    }
}

#[test]
fn a_sudden_point_of_interest_is_glided_to_and_back_from() {
    let framing = gentlecam::Framing::new().with_soft_zone([0.2; 4]);
    for camera in [RUNNER, ORBIT, RUNNER.with_framing(framing), ORBIT.with_framing(framing)] {
        let action =
            Action::point_of_interest(Path::fixed([60.0, 0.0, 0.0])).with_blend(0.0).with_duration(3.0);
        let mut play = Play::cued(camera, [action]);
        let shots = [vec![play.shot], play.wait(9.0)].concat();
        // A critical spring at ω = 10 peaks at ω / e times the distance.
        assert!(longest_move(&shots) < 60.0 * 3.7 * DT, "{}", longest_move(&shots));
        assert_abs_diff_eq!(play.shot.focus(), Vec3::ZERO, epsilon = 1e-3);
    }
}

#[test]
fn a_zoom_keeps_the_subjects_place_and_applies_only_to_its_kind_of_lens() {
    let flat = [
        CameraSettings::runner("a", RUNNING.with_lens(FLAT)),
        CameraSettings::orbit("b", CIRCLING.with_lens(FLAT)),
    ];
    for (camera, from, to) in
        RIGS.map(|camera| (camera, FOV, 0.4)).into_iter().chain(flat.map(|camera| (camera, 10.0, 4.0)))
    {
        let mut play = Play::cued(camera, [Action::fov(fixed(0.4)), Action::ortho_height(fixed(4.0))]);
        let place = play.screen();
        for frame in 1..40 {
            let lens = play.idle(DT).lens();
            let expected = from + (to - from) * smoothstep(frame as f32 * DT / 0.5);
            assert_abs_diff_eq!(lens.fov().or(lens.ortho_height()).unwrap(), expected, epsilon = 1e-4);
            assert_abs_diff_eq!(play.screen(), place, epsilon = 1e-5);
        }
    }
}

#[test]
fn rotate_swings_the_camera_about_the_subject() {
    for camera in RIGS {
        let mut play = Play::cued(camera, [Action::rotate(fixed(0.8), fixed(0.4), fixed(0.2))]);
        let (arm, place) = (play.shot.position(), play.screen());
        for share in [0.5, 1.0] {
            let turn = Quat::from_rotation_y(0.8 * share)
                * Quat::from_rotation_x(-0.4 * share)
                * Quat::from_rotation_z(-0.2 * share);
            let shot = play.idle(0.25);
            assert_abs_diff_eq!(shot.position(), turn * arm, epsilon = 1e-4);
            assert_abs_diff_eq!(shot.rotation(), turn, epsilon = 1e-5);
            assert_abs_diff_eq!(play.screen(), place, epsilon = 1e-5);
        }
    }
}

#[test]
fn a_rotated_runner_keeps_a_jumping_subject_in_view() {
    let mut play = Play::cued(RUNNER, [Action::rotate(fixed(0.5), fixed(1.2), fixed(-1.0))]);
    play.motion = Motion::Jump;
    for _ in 0..120 {
        play.step([8.0, 9.0, 0.0], DT);
        assert!((play.screen() - 0.5).abs().max_element() < 0.471, "{}", play.screen());
    }
}

#[test]
fn a_camera_turns_with_the_subjects_tangent_for_lap_after_lap() {
    for camera in RIGS {
        let mut play = Play::cued(camera, [Action::follow_track(None)]);
        let (place, mut shots) = (play.screen(), vec![]);
        for frame in 1..=900 {
            let heading = Quat::from_rotation_y(frame as f32 * DT);
            play.tangent = Some(heading * Vec3::X * 3.0);
            shots.push(play.step(heading * Vec3::X * 10.0, DT));
        }
        // The heading trails a steady turn by 2 / 8 of a second.
        assert_abs_diff_eq!(
            play.shot.rotation() * Vec3::X,
            Quat::from_rotation_y(14.76) * Vec3::X,
            epsilon = 0.01
        );
        assert_abs_diff_eq!(play.screen(), place, epsilon = 0.03);
        assert!(longest_move(&shots) < 0.4);
    }
}

#[test]
fn a_runners_axes_turn_with_its_rail() {
    let points = &[[0.0, 0.0, 10.0], [0.0, 0.0, -30.0], [0.0, 0.0, -60.0], [0.0, 0.0, -99.0]];
    let level = Level::new().with_rails(keep([Rail::new("track", points, Pace::Nearest(1.0))]));
    let mut play =
        Play::new(RUNNER, level.with_zones(keep([zone(-9.0, 9.0, [Action::follow_track(Some(RailId(0)))])])));
    assert_abs_diff_eq!(play.shot.rotation(), Quat::from_rotation_y(FRAC_PI_2), epsilon = 1e-5);
    // Along the track it is bound; across it, it lags by speed over rate.
    play.run([-2.0, 0.0, -10.0], 3.0);
    assert_abs_diff_eq!(play.shot.focus() - play.position, Vec3::X * 0.4, epsilon = 1e-3);
    play.run([0.0, 0.0, -10.0], 3.0);
    assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
}

#[test]
fn a_camera_action_makes_its_camera_live_while_it_plays() {
    let level = Level::new().with_cues(cues([Action::camera(CameraId(1)).with_duration(2.0)]));
    let mut play = Play::at(Scene::new(&RIGS).with_level(level), Vec3::ZERO);
    let handle = play.start(0);
    for (camera, place) in [(1, Vec2::splat(0.5)), (0, BASE)] {
        play.wait(1.9);
        assert_eq!(play.director.live_camera(), Some(CameraId(camera)));
        assert_abs_diff_eq!(play.screen(), place, epsilon = 1e-5);
    }
    assert_eq!(
        play.events(),
        [
            CameraEvent::BlendFinished(CameraId(1)),
            CameraEvent::CueFinished(CueId(0), handle),
            CameraEvent::BlendFinished(CameraId(0))
        ]
    );
}
