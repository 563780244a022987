//! Tweens of every type, and their arrival.

use std::f32::consts::PI;

use approx::assert_abs_diff_eq;
use gentlecam::{Angle, Quat, Spring, Tween, Tweenable, Vec2, Vec3};

use crate::play::DT;
use crate::reference::left_from_rest;

const CRITICAL: Spring = Spring::new(100.0, 20.0);

fn moving<T: Tweenable>(from: T, to: T) -> Tween<T> {
    let mut tween = Tween::new(from).unwrap();
    tween.set_goal(to).unwrap();
    tween
}

/// The frames of the next ten seconds on which it reports arrival.
fn arrivals<T: Tweenable>(tween: &mut Tween<T>, spring: &Spring) -> Vec<u32> {
    let mut arrives = || tween.step(spring, DT).is_ok() && tween.just_arrived();
    (1..=600).filter(|_| arrives()).collect()
}

fn assert_same_rotation(actual: Quat, expected: Quat) {
    for axis in Vec3::AXES {
        assert_abs_diff_eq!(actual * axis, expected * axis, epsilon = 2e-5);
    }
}

#[test]
fn vectors_move_in_a_straight_line() {
    let done = 1.0 - left_from_rest(10.0, 0.15);
    let (from, to) = (Vec3::new(1.0, -2.0, 3.0), Vec3::new(-4.0, 5.0, 9.0));
    assert_abs_diff_eq!(moving(from, to).step(&CRITICAL, 0.15).unwrap(), from.lerp(to, done), epsilon = 1e-5);
    let (from, to) = (Vec2::new(1.0, -2.0), Vec2::new(-4.0, 5.0));
    assert_abs_diff_eq!(moving(from, to).step(&CRITICAL, 0.15).unwrap(), from.lerp(to, done), epsilon = 1e-5);
}

#[test]
fn an_angle_takes_the_short_way_and_stays_wrapped() {
    let mut tween = moving(Angle(3.0), Angle(-2.5 + 6.0 * PI));
    let expected = -2.5 - (2.0 * PI - 5.5) * left_from_rest(10.0, 0.3);
    assert_abs_diff_eq!(tween.step(&CRITICAL, 0.3).unwrap().0, expected, epsilon = 1e-5);
    assert!(tween.velocity() > 0.0);
}

#[test]
fn a_fast_spin_of_an_angle_never_reverses() {
    let mut tween = Tween::new(Angle(0.0)).unwrap();
    for frame in 1..300 {
        tween.set_goal(Angle(frame as f32)).unwrap();
        tween.step(&Spring::DEFAULT, DT).unwrap();
        assert!(tween.velocity() > 0.0);
    }
    assert_abs_diff_eq!(tween.velocity(), 60.0, epsilon = 0.1);
}

#[test]
fn a_rotation_turns_along_the_great_circle_whatever_its_sign() {
    let from = Quat::from_axis_angle(Vec3::new(1.0, 2.0, 3.0).normalize(), 0.7);
    let to = Quat::from_axis_angle(Vec3::new(-2.0, 1.0, 0.5).normalize(), 2.0);
    for goal in [to, -to] {
        let mut tween = moving(from, goal);
        assert_same_rotation(tween.value(), from);
        let value = tween.step(&CRITICAL, 0.15).unwrap();
        assert_same_rotation(value, from.slerp(to, 1.0 - left_from_rest(10.0, 0.15)));
    }
}

#[test]
fn a_spinning_rotation_is_followed_without_lag() {
    let (spin, mut tween) = (Vec3::new(1.0, 2.0, -2.0), Tween::new(Quat::IDENTITY).unwrap());
    for frame in 1..=240 {
        tween.follow(&CRITICAL, Quat::from_scaled_axis(spin * frame as f32 * DT), spin, DT).unwrap();
    }
    assert_same_rotation(tween.value(), Quat::from_scaled_axis(spin * 4.0));
    assert_abs_diff_eq!(tween.velocity(), spin, epsilon = 1e-3);
}

#[test]
fn rotations_a_hair_apart_give_a_unit() {
    let from = Quat::from_rotation_x(0.3);
    for (from, to) in
        [(Quat::IDENTITY, Quat::from_rotation_y(1e-7)), (from, from * Quat::from_rotation_y(1e-7))]
    {
        assert_same_rotation(moving(from, to).step(&CRITICAL, DT).unwrap(), to);
    }
}

#[test]
fn a_goal_that_wobbles_around_a_half_turn_keeps_one_direction() {
    let (mut rotation, mut angle) = (Tween::new(Quat::IDENTITY).unwrap(), Tween::new(Angle(0.0)).unwrap());
    for frame in 0..30 {
        let goal = if frame % 2 == 0 { 179f32 } else { 181.0 }.to_radians();
        rotation.set_goal(Quat::from_rotation_y(goal)).unwrap();
        angle.set_goal(Angle(goal)).unwrap();
        let turned = angle.step(&CRITICAL, DT).unwrap().0;
        assert_same_rotation(rotation.step(&CRITICAL, DT).unwrap(), Quat::from_rotation_y(turned));
        assert!(rotation.velocity().y > 0.0 && angle.velocity() > 0.0);
    }
}

#[test]
fn a_redirected_move_keeps_its_position_and_velocity() {
    let spring = Spring::from_deadline(1.0, 0.01, 10.0, 0.0).unwrap();
    let mut tween = moving(0.0, 10.0);
    let (value, velocity) = (tween.step(&spring, 0.4).unwrap(), tween.velocity());
    tween.set_goal(-10.0).unwrap();
    assert_eq!(tween.goal(), -10.0);
    assert_abs_diff_eq!(tween.step(&spring, 1e-5).unwrap(), value, epsilon = 1e-3);
    assert_abs_diff_eq!(tween.velocity(), velocity, epsilon = 0.05);
}

#[test]
fn every_type_arrives_once_for_each_move() {
    fn check<T: Tweenable>(from: T, to: T) {
        let mut tween = Tween::new(from).unwrap();
        assert_eq!(arrivals(&mut tween, &CRITICAL), [], "nothing was asked of it");
        tween.set_goal(to).unwrap();
        let first = arrivals(&mut tween, &CRITICAL);
        assert!(matches!(first[..], [30..=90]), "{first:?}");
        tween.set_goal(to).unwrap();
        assert_eq!(arrivals(&mut tween, &CRITICAL), [1], "a move to where it already is");
    }
    check(0.0, 1.0);
    check(Vec2::ZERO, Vec2::Y);
    check(Vec3::ZERO, Vec3::Z);
    check(Angle(3.0), Angle(-2.0));
    check(Quat::IDENTITY, Quat::from_rotation_z(1.0));
}

#[test]
fn a_bouncy_tween_arrives_only_when_no_bounce_can_leave_the_tolerance() {
    let (spring, mut tween) = (Spring::new(200.0, 3.0).with_tolerance(0.02), moving(1.0f32, 0.0));
    let arrived = arrivals(&mut { tween }, &spring);
    let last_outside = (1..=600).filter(|_| tween.step(&spring, DT).unwrap().abs() > 0.02).last().unwrap();
    assert_eq!(arrived.len(), 1);
    assert!((last_outside + 1..last_outside + 16).contains(&arrived[0]), "{arrived:?}, {last_outside}");
}

#[test]
fn a_kick_adds_velocity_and_is_a_move_of_its_own() {
    let mut tween = Tween::new(Vec2::ZERO).unwrap();
    tween.add_velocity(Vec2::new(3.0, 1.0)).unwrap();
    tween.add_velocity(Vec2::new(-1.0, 2.0)).unwrap();
    assert_eq!(tween.velocity(), Vec2::new(2.0, 3.0));
    assert_eq!(arrivals(&mut tween, &CRITICAL).len(), 1);
}

#[test]
fn following_arrives_once_after_the_goal_stops() {
    let mut tween = Tween::new(0.0).unwrap();
    let mut arrives = |frame: u32| {
        let (goal, velocity) = if frame <= 180 { (frame as f32 * DT, 1.0) } else { (180.0 * DT, 0.0) };
        tween.follow(&CRITICAL, goal, velocity, DT).is_ok() && tween.just_arrived()
    };
    let frames: Vec<u32> = (1..400).filter(|&frame| arrives(frame)).collect();
    assert!(matches!(frames[..], [200..=260]), "{frames:?}");
}

#[test]
fn a_pause_moves_nothing_and_does_not_repeat_an_arrival() {
    let mut tween = moving(0.0, 5.0);
    tween.step(&CRITICAL, 0.1).unwrap();
    let before = tween;
    tween.step(&CRITICAL, 0.0).unwrap();
    tween.follow(&CRITICAL, 9.0, 1.0, 0.0).unwrap();
    assert_eq!(tween, before);

    tween.step(&CRITICAL, 5.0).unwrap();
    let mut paused = [tween; 2];
    paused[0].step(&CRITICAL, 0.0).unwrap();
    paused[1].follow(&CRITICAL, 5.0, 0.0, 0.0).unwrap();
    assert!(tween.just_arrived() && !paused.iter().any(Tween::just_arrived));
}

#[test]
fn a_batch_has_the_same_bits_as_single_steps() {
    let mut offsets: Vec<f32> = (0..37).map(|n| n as f32 * 0.37 - 5.0).collect();
    let mut velocities = vec![0.0; 37];
    let mut singles: Vec<_> = offsets.iter().map(|&offset| moving(offset, 0.0)).collect();
    for dt in crate::reference::uneven_steps(150).flat_map(|dt| [dt, 0.0]) {
        CRITICAL.step_all(&mut offsets, &mut velocities, dt).unwrap();
        for (index, tween) in singles.iter_mut().enumerate() {
            assert_eq!(
                (tween.step(&CRITICAL, dt).unwrap(), tween.velocity()),
                (offsets[index], velocities[index])
            );
        }
    }
}
