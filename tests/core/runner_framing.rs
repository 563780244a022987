//! The base position, the lens, and the promise to keep the subject in view.

use approx::assert_abs_diff_eq;
use gentlecam::{Axis, Frame, Law, Lens, Motion, Quat, Runner, RunnerSettings, Subject, Vec2, Vec3};

use crate::play::{BASE, DAMPED_LAWS, DT, Play, longest_move, settings};
use crate::reference::left_from_rest;

const FLAT: Lens = Lens::orthographic(10.0).with_aspect(2.0);

#[test]
fn the_first_step_puts_the_subject_on_the_base_position() {
    for settings in [settings(Law::Spring), settings(Law::Spring).with_lens(FLAT)] {
        let play = Play::with(settings, Vec3::new(1.0, 2.0, 3.0));
        assert_abs_diff_eq!(play.shot.position(), Vec3::new(5.0, 3.5, 13.0), epsilon = 1e-5);
        assert_eq!(play.shot.rotation(), Quat::IDENTITY);
        assert_eq!((play.shot.time_scale(), play.shot.overlay()), (1.0, None));
    }
}

#[test]
fn the_aspect_may_change_on_any_step_even_a_paused_one() {
    let (settings, mut camera) = (RunnerSettings::default(), Runner::default());
    for (dt, aspect) in [(DT, 1.0), (DT, 2.4), (0.0, 0.5)] {
        let shot =
            camera.step(&settings, &Subject::at(Vec3::ZERO), Frame::new(dt).with_aspect(aspect)).unwrap();
        assert_eq!(shot.lens().aspect(), aspect);
        assert_abs_diff_eq!(shot.world_to_screen(Vec3::ZERO).unwrap(), BASE, epsilon = 1e-6);
    }
}

#[test]
fn a_new_base_position_starts_at_once_and_glides_in_every_state() {
    let wanted = Vec2::new(0.6, 0.5);
    for (law, motion) in
        [(Law::Spring, Motion::Ground), (Law::Direct, Motion::Air), (Law::Rigid, Motion::Jump)]
    {
        let mut play = Play { motion, ..Play::new(law) };
        play.camera.lock(Axis::X);
        play.settings = play.settings.with_screen(wanted.into()).with_distance(16.0).with_reframe_rate(6.0);
        for frame in 1..90 {
            let (shot, left) = (play.step(Vec3::ZERO), left_from_rest(6.0, frame as f32 * DT));
            assert_abs_diff_eq!(play.screen(), wanted.lerp(BASE, left), epsilon = 1e-5);
            assert_abs_diff_eq!(shot.position().z, 16.0 - 6.0 * left, epsilon = 1e-4);
        }
    }
}

#[test]
fn a_new_lens_glides_and_the_subject_keeps_its_place() {
    let perspective = Lens::perspective(1.4).with_aspect(2.0);
    for (from, to) in
        [(Lens::perspective(0.6).with_aspect(2.0), perspective), (FLAT, perspective), (perspective, FLAT)]
    {
        let mut play = Play::with(settings(Law::Spring).with_lens(from), Vec3::ZERO);
        play.settings = play.settings.with_lens(to);
        assert_abs_diff_eq!(
            play.step_for(Vec3::ZERO, 1e-4).lens().view_size(10.0),
            from.view_size(10.0),
            epsilon = 1e-3
        );
        for shot in play.wait(3.0) {
            assert_abs_diff_eq!(shot.world_to_screen(Vec3::ZERO).unwrap(), BASE, epsilon = 1e-5);
        }
        assert_abs_diff_eq!(play.shot.lens().view_size(3.0), to.view_size(3.0), epsilon = 1e-4);
    }
}

#[test]
fn any_change_of_law_at_any_moment_of_a_jump_makes_no_jump() {
    let laws = [Law::Spring, Law::Direct, Law::Rigid];
    for (from, to) in laws.into_iter().flat_map(|from| laws.map(|to| (from, to))) {
        for motion in [Motion::Ground, Motion::Jump] {
            let mut play = Play { motion, ..Play::new(from) };
            let velocity = [10.0, 4.0, -9.0];
            let before = *play.run(velocity, 0.7).last().unwrap();
            play.settings = play.settings.with_law(to).with_rate([9.0, 2.0, 7.0]);
            let moved = play.step_for(velocity, 1e-3).position().distance(before.position());
            assert!(moved < 0.04, "{moved} from {from:?} to {to:?}");
            play.motion = Motion::Ground;
            play.wait(8.0);
            assert_abs_diff_eq!(play.lag(), Vec3::ZERO, epsilon = 1e-3);
        }
    }
}

#[test]
fn with_damping_off_the_subject_never_leaves_the_base_position() {
    let mut play = Play { motion: Motion::Jump, gives_velocity: false, ..Play::new(Law::Rigid) };
    play.fly(25.0, -30.0, |play| assert_eq!(play.focus(), play.position));
    play.position += Vec3::new(40.0, 9.0, -12.0);
    assert_eq!(play.step(Vec3::X).focus(), play.position);
    assert_eq!(play.states(), [gentlecam::AxisState::Bind; 3]);
}

#[test]
fn a_teleport_pushes_the_camera_just_far_enough() {
    for lens in [settings(Law::Spring), settings(Law::Direct).with_lens(FLAT)] {
        let settings = lens.with_margin(0.05).with_subject_size([2.0, 3.0]);
        for (pop, screen) in
            [([90.0, 70.0], [0.9, 0.8]), ([-90.0, -70.0], [0.1, 0.2]), ([90.0, 0.0], [0.9, 0.35])]
        {
            let mut play = Play { position: Vec2::from(pop).extend(0.0), ..Play::with(settings, Vec3::ZERO) };
            play.step(Vec3::ZERO);
            assert_abs_diff_eq!(play.screen(), Vec2::from(screen), epsilon = 1e-5);
        }
    }
}

#[test]
fn the_subject_comes_no_nearer_than_half_the_near_guard() {
    let mut play = Play { position: Vec3::new(-60.0, 0.0, 50.0), ..Play::new(Law::Spring) };
    assert_abs_diff_eq!(play.step(Vec3::ZERO).position().z, 53.5, epsilon = 1e-4);
    assert_abs_diff_eq!(play.screen().x, 0.03, epsilon = 1e-5);
}

#[test]
fn a_subject_larger_than_the_view_is_centred() {
    let mut play = Play::with(settings(Law::Spring).with_subject_size([50.0, 50.0]), Vec3::ZERO);
    for _ in 0..5 {
        assert_abs_diff_eq!(play.screen(), Vec2::splat(0.5), epsilon = 1e-5);
        play.step([3.0, 1.0, 0.0]);
    }
}

#[test]
fn a_push_gives_the_camera_the_subjects_speed() {
    let mut play = Play::with(settings(Law::Spring).with_rate([5.0, 0.5, 5.0]), Vec3::ZERO);
    while play.screen().y > 0.0301 {
        assert!(play.position.y > -999.0, "the subject never reaches the margin");
        play.step([0.0, -40.0, 0.0]);
    }
    // From the margin, at the subject's speed, it closes in like a spring from rest.
    play.run([0.0, -40.0, 0.0], 1.0);
    assert_abs_diff_eq!(play.lag().y, -3.2 * left_from_rest(1.0, 1.0), epsilon = 1e-2);
}

#[test]
fn a_push_never_slows_a_camera_that_is_already_catching_up() {
    let mut play = Play::new(Law::Spring);
    play.run([12.0, 0.0, 0.0], 2.0);
    play.position.x += 100.0;
    let shots = [play.step(Vec3::ZERO), play.step_for(Vec3::ZERO, 1e-3)];
    assert!(longest_move(&shots) > 12e-3);
}

#[test]
fn launches_and_long_falls_stay_in_view() {
    for law in DAMPED_LAWS {
        for (rise, floor) in [(60.0, 20.0), (0.0, -200.0)] {
            let mut play = Play { motion: Motion::Air, gives_velocity: false, ..Play::new(law) };
            play.fly(rise, floor, |play| assert!((0.0299..0.9701).contains(&play.screen().y)));
            play.land(floor);
            play.wait(3.0);
            assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
        }
    }
}

#[test]
fn a_push_sticks_while_damping_is_being_switched_off() {
    let mut play = Play { motion: Motion::Jump, ..Play::new(Law::Spring) };
    play.run([0.0, 4.0, 0.0], 1.0);
    play.settings = play.settings.with_law(Law::Rigid).with_margin(0.35);
    play.step(Vec3::ZERO);
    play.settings = play.settings.with_margin(0.03);
    play.wait(0.2);
    assert_abs_diff_eq!(play.lag().y, 3.0 * (-1f32).exp(), epsilon = 1e-3);
}
