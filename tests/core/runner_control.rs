//! Locks, and lending the runner's camera to the game.

use approx::assert_abs_diff_eq;
use gentlecam::AxisState::{Bind, Follow, SpeedFollow, Stay};
use gentlecam::{Axis, Law, Motion, Pose, Quat, Vec3};

use crate::play::{BASE, DAMPED_LAWS, DT, Play, longest_move};
use crate::reference::{Mass, left_from_rest};

const AXES: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];
const WALK: Vec3 = Vec3::new(6.0, 4.0, -5.0);

#[test]
fn a_lock_stops_one_axis_at_its_rest_point() {
    for (law, glide) in [(Law::Spring, 0.1), (Law::Direct, 0.0), (Law::Rigid, 0.0)] {
        for (index, axis) in AXES.into_iter().enumerate() {
            let mut play = Play::new(law);
            play.run(WALK, 3.0);
            let mut expected = play.focus() + WALK * 0.1;
            expected[index] = play.focus()[index] + WALK[index] * glide * (1.0 - (-1f32).exp());
            let rest = play.focus()[index] + WALK[index] * glide;
            play.camera.lock(axis);
            play.run(WALK, 0.1);
            assert_abs_diff_eq!(play.focus(), expected, epsilon = 1e-3);
            assert_eq!(play.states().map(|state| state == Stay), AXES.map(|other| other == axis));
            // Far enough to pass every guard and leave the view.
            play.camera.lock(axis);
            play.run(-WALK, 10.0);
            assert_abs_diff_eq!(play.focus()[index], rest, epsilon = 1e-3);
            assert_eq!(play.states()[index], Stay);
        }
    }
}

#[test]
fn a_lock_at_a_value_glides_there() {
    for (index, axis) in AXES.into_iter().enumerate() {
        let mut play = Play::new(Law::Spring);
        play.camera.lock(axis);
        play.step(Vec3::ZERO);
        play.camera.lock_at(axis, 9.0).unwrap();
        play.camera.lock_at(axis, 40.0).unwrap();
        play.wait(0.3);
        assert_abs_diff_eq!(
            play.focus(),
            Vec3::AXES[index] * 40.0 * (1.0 - left_from_rest(10.0, 0.3)),
            epsilon = 1e-4
        );
    }
}

#[test]
fn a_released_lock_eases_back_without_a_jolt() {
    for (index, axis) in AXES.into_iter().enumerate() {
        let mut play = Play::new(Law::Spring);
        play.camera.lock_at(axis, 30.0).unwrap();
        play.wait(3.0);
        play.camera.unlock(axis);
        for frame in 1..60 {
            play.step(Vec3::ZERO);
            let goal = |t: f64| (30.0 * (-5.0 * t).exp(), 0.0);
            let expected = Mass::critical(10.0, 30.0, 0.0).integrate(frame as f32 * DT, goal);
            assert_abs_diff_eq!(play.focus(), Vec3::AXES[index] * expected, epsilon = 1e-3);
            assert_eq!(play.states().map(|state| state == SpeedFollow), AXES.map(|other| other == axis));
        }
        play.wait(2.0);
        assert_eq!(play.states(), [Bind, Follow, Follow]);
    }
}

#[test]
fn a_released_lock_decays_at_the_rate_under_the_other_laws() {
    for law in [Law::Direct, Law::Rigid] {
        let mut play = Play::new(law);
        play.camera.lock(Axis::X);
        play.run([10.0, 0.0, 0.0], 3.0);
        play.camera.unlock(Axis::X);
        play.wait(0.5);
        assert_abs_diff_eq!(play.lag().x, 30.0 * (-2.5f32).exp(), epsilon = 1e-3);
    }
}

#[test]
fn releasing_one_lock_leaves_the_others() {
    let mut play = Play::new(Law::Spring);
    play.camera.lock(Axis::X);
    play.camera.lock_at(Axis::Y, 1.0).unwrap();
    play.camera.lock(Axis::Z);
    play.step(Vec3::ZERO);
    play.camera.unlock(Axis::Z);
    play.step(WALK);
    assert_eq!(play.states(), [Stay, Stay, SpeedFollow]);
}

#[test]
fn a_lock_released_in_a_jump_goes_on_holding() {
    let mut play = Play { motion: Motion::Jump, ..Play::new(Law::Spring) };
    play.camera.lock(Axis::Y);
    play.run([0.0, 4.0, 0.0], 0.3);
    play.camera.unlock(Axis::Y);
    play.run([0.0, 4.0, 0.0], 0.3);
    assert_eq!((play.states()[1], play.focus().y), (Stay, 0.0));
}

#[test]
fn a_lock_released_in_a_jump_does_not_jolt_on_landing() {
    let mut play = Play::new(Law::Spring);
    play.camera.lock_at(Axis::Y, -30.0).unwrap();
    play.wait(3.0);
    play.motion = Motion::Jump;
    play.run([0.0, 4.0, 0.0], 0.3);
    play.camera.unlock(Axis::Y);
    let mut shots = play.run([0.0, -4.0, 0.0], 0.2);
    play.motion = Motion::Ground;
    shots.extend(play.wait(3.0));
    // A bare leap of 30 would start at 30 ω² = 3000.
    assert!(crate::play::peak_acceleration(&shots) < 600.0, "{}", crate::play::peak_acceleration(&shots));
    assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-3);
}

#[test]
fn the_promise_resumes_once_the_subject_is_back_in_view() {
    for (index, axis) in AXES.into_iter().enumerate() {
        let mut play = Play::new(Law::Spring);
        play.camera.lock(axis);
        play.run(Vec3::AXES[index] * 10.0, 3.0);
        play.camera.unlock(axis);
        assert!(longest_move(&play.wait(3.0)) < 1.5);
        play.position[index] += 100.0;
        play.step(Vec3::ZERO);
        assert!(play.screen().cmple([0.971; 2].into()).all() && play.screen().cmpge([0.029; 2].into()).all());
    }
}

#[test]
fn a_lock_on_one_axis_keeps_the_promise_on_the_other() {
    let mut play = Play::new(Law::Spring);
    play.camera.lock(Axis::X);
    play.position += Vec3::new(100.0, 100.0, 0.0);
    assert_eq!(play.step(Vec3::ZERO).focus().x, 0.0);
    assert_abs_diff_eq!(play.screen().y, 0.97, epsilon = 1e-5);
}

#[test]
fn a_cut_keeps_a_locks_value_and_otherwise_locks_at_the_destination() {
    let mut play = Play::new(Law::Spring);
    play.camera.lock_at(Axis::X, 3.0).unwrap();
    play.camera.lock_at(Axis::Y, 9.0).unwrap();
    play.camera.lock(Axis::Y);
    play.camera.lock_at(Axis::Z, 4.0).unwrap();
    play.camera.unlock(Axis::Z);
    play.wait(0.2);
    play.camera.cut();
    play.position = Vec3::new(100.0, 50.0, -20.0);
    assert_eq!(play.step(Vec3::ZERO).focus(), Vec3::new(3.0, 50.0, -20.0));
    assert_eq!(play.states(), [Stay, Stay, Follow]);
    play.camera.unlock(Axis::X);
    assert!(play.step([0.0, 5.0, 0.0]).focus().distance(Vec3::new(3.0, 50.0, -20.0)) < 0.1);
}

fn elsewhere() -> Pose {
    Pose::new([-30.0, 12.0, 25.0], Quat::from_rotation_y(0.8) * Quat::from_rotation_x(-0.3))
}

#[track_caller]
fn assert_at(play: &Play, pose: Pose, epsilon: f32) {
    assert_abs_diff_eq!(play.shot.position(), pose.position(), epsilon = epsilon);
    assert_abs_diff_eq!(play.shot.rotation(), pose.rotation(), epsilon = epsilon);
}

#[test]
fn a_camera_that_was_taken_over_stays_where_the_game_put_it() {
    let mut play = Play::new(Law::Spring);
    play.camera.take_over(elsewhere()).unwrap();
    play.run(WALK, 2.0);
    assert_at(&play, elsewhere(), 1e-6);
    assert_eq!(play.states(), [Stay; 3]);
    assert_abs_diff_eq!(play.focus(), elsewhere().position() - Vec3::new(4.0, 1.5, 10.0), epsilon = 1e-4);
    play.camera.cut();
    play.step(WALK);
    assert_at(&play, elsewhere(), 1e-6);
}

#[test]
fn a_hand_back_resumes_from_the_games_pose_and_velocity() {
    let velocity = Vec3::new(-7.0, 2.0, 3.0);
    for law in DAMPED_LAWS {
        let mut play = Play::new(law);
        play.camera.take_over(elsewhere()).unwrap();
        play.run(WALK, 1.0);
        play.camera.hand_back(velocity).unwrap();
        play.step_for(WALK, 0.0);
        assert_at(&play, elsewhere(), 1e-6);
        let moved = play.step_for(WALK, 5e-4).position() - elsewhere().position();
        assert_abs_diff_eq!(moved / 5e-4, velocity, epsilon = 0.3);
        assert_at(&play, elsewhere(), 5e-3);

        let mut shots = vec![play.shot];
        shots.extend(play.wait(4.0));
        let turns = shots
            .windows(2)
            .map(|pair| (pair[0].rotation() * Vec3::Z).distance(pair[1].rotation() * Vec3::Z));
        assert!(turns.fold(0.0, f32::max) < 0.04 && longest_move(&shots) < 2.0);
        assert!(shots[20].rotation() != Quat::IDENTITY && shots[40].rotation() == Quat::IDENTITY);
        assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
        assert_eq!(play.states(), [Bind, Follow, Follow]);
    }
}

#[test]
fn a_hand_back_in_place_is_seamless_and_keeps_the_promise() {
    let mut free = Play::new(Law::Spring);
    free.run([8.0, 0.0, 0.0], 2.0);
    let mut lent = free;
    lent.camera.take_over(free.shot.pose()).unwrap();
    lent.camera.hand_back([8.0, 0.0, 0.0]).unwrap();
    for _ in 0..5 {
        assert_abs_diff_eq!(
            lent.step([8.0, 0.0, 0.0]).position(),
            free.step([8.0, 0.0, 0.0]).position(),
            epsilon = 1e-4
        );
    }
    lent.position.x += 100.0;
    lent.step(Vec3::ZERO);
    assert_abs_diff_eq!(lent.screen().x, 0.97, epsilon = 1e-4);
}

#[test]
fn a_hand_back_without_a_takeover_does_nothing() {
    let mut play = Play::new(Law::Spring);
    let before = play.camera;
    play.camera.hand_back([5.0; 3]).unwrap();
    assert_eq!(play.camera, before);
}

#[test]
fn a_cut_around_a_hand_back_frames_the_subject_at_once() {
    for wait in [0.0, 0.1] {
        let mut play = Play::new(Law::Spring);
        let first = play.shot;
        play.camera.take_over(elsewhere()).unwrap();
        play.step(Vec3::ZERO);
        play.camera.hand_back([5.0; 3]).unwrap();
        play.wait(wait);
        play.camera.cut();
        assert_eq!(play.step(Vec3::ZERO), first);
    }
}

#[test]
fn an_unlocked_axis_forgets_its_value() {
    for axis in AXES {
        let mut play = Play::new(Law::Spring);
        play.camera.lock_at(axis, 2.0).unwrap();
        play.camera.unlock(axis);
        play.camera.cut();
        assert_eq!(play.step(Vec3::ZERO).focus(), Vec3::ZERO);
    }
}

#[test]
fn the_promise_waits_for_the_games_rotation_to_fade() {
    let mut play = Play::new(Law::Spring);
    play.camera.take_over(Pose::new(play.shot.position(), Quat::from_rotation_y(0.8))).unwrap();
    play.camera.hand_back(Vec3::ZERO).unwrap();
    play.step(Vec3::ZERO);
    // The turned camera may well be showing it, so there is no cause for a push.
    play.position.x -= 8.0;
    assert!(play.step(Vec3::ZERO).focus().x > -0.2);
}

#[test]
fn a_lock_that_a_cut_kept_is_released_like_any_other() {
    let mut play = Play::new(Law::Spring);
    play.camera.lock_at(Axis::Y, 3.0).unwrap();
    play.camera.cut();
    play.step(Vec3::ZERO);
    play.camera.unlock(Axis::Y);
    assert!(play.step(Vec3::ZERO).focus().y > 2.99);
    assert_eq!(play.states(), [Bind, SpeedFollow, Follow]);
}

#[test]
fn a_lock_at_a_value_may_be_repeated_in_every_frame() {
    for (axis, way) in [(Axis::X, Vec3::X), (Axis::Y, Vec3::Y), (Axis::Z, Vec3::Z)] {
        let mut play = Play::new(Law::Spring);
        for _ in 0..200 {
            play.camera.lock_at(axis, 1.5).unwrap();
            play.step(Vec3::ZERO);
            assert_eq!(play.states()[axis as usize], Stay);
        }
        play.camera.cut();
        assert_abs_diff_eq!(play.step(Vec3::ZERO).focus(), way * 1.5, epsilon = 1e-5);
    }
}
