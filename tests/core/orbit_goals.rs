//! The orbit's channels and their goals.

use std::f32::consts::{PI, TAU};

use approx::assert_abs_diff_eq;
use gentlecam::Channel::{Azimuth, Distance, Elevation, OffsetX, OffsetY, OffsetZ, Roll};
use gentlecam::{Channel, Lens, Orbit, OrbitSettings, Spring};

use crate::orbit::{idle, started};
use crate::play::DT;
use crate::reference::{Mass, uneven_steps};

const ANGLES: [Channel; 3] = [Azimuth, Elevation, Roll];
const CHANNELS: [Channel; 8] = [Azimuth, Elevation, Roll, Distance, OffsetX, OffsetY, OffsetZ, Channel::Lens];
const FIRST: [f32; 8] = [0.1, 0.2, 0.3, 4.0, 0.5, 0.6, 0.7, 0.8];
const SECOND: [f32; 8] = [-1.0, 0.9, -0.4, 9.0, 2.0, -3.0, 4.0, 1.5];

fn resting_at([azimuth, elevation, roll, distance, x, y, z, fov]: [f32; 8]) -> OrbitSettings {
    let angles = OrbitSettings::new().with_azimuth(azimuth).with_elevation(elevation).with_roll(roll);
    angles.with_distance(distance).with_offset([x, y, z]).with_lens(Lens::perspective(fov))
}

fn values(orbit: &Orbit) -> [f32; 8] {
    CHANNELS.map(|channel| orbit.value(channel))
}

/// How far an angle turns in all before it rests. The quaternion must never change sign.
fn total_turn(orbit: &mut Orbit, channel: Channel, mut each_frame: impl FnMut(&mut Orbit, u32)) -> f32 {
    let settings = OrbitSettings::new().with_elevation(0.0).with_pole_threshold(1.0);
    let (mut total, mut rotation) = (0.0, idle(orbit, &settings, DT).rotation());
    for frame in 0..600 {
        let before = orbit.value(channel);
        each_frame(orbit, frame);
        let next = idle(orbit, &settings, DT).rotation();
        assert!(next.dot(rotation) > 0.0, "the quaternion changed sign on frame {frame}");
        assert!(orbit.value(channel).abs() <= PI + 1e-5 && orbit.goal(channel).abs() <= PI + 1e-5);
        (total, rotation) = (total + (orbit.value(channel) - before + PI).rem_euclid(TAU) - PI, next);
    }
    total
}

#[test]
fn each_channel_springs_alone_to_a_goal_from_code_or_from_the_settings() {
    for (index, channel) in CHANNELS.into_iter().enumerate() {
        let mut goals = FIRST;
        goals[index] = SECOND[index];
        let (mut by_code, mut by_settings) = (started(&resting_at(FIRST)), started(&resting_at(FIRST)));
        by_code.set_goal(channel, SECOND[index]).unwrap();
        let (mut mass, mut expected) = (Mass::new(32.0, 16.0, FIRST[index]), FIRST);
        for dt in uneven_steps(20) {
            expected[index] = mass.settle(SECOND[index], dt);
            let shot = idle(&mut by_code, &resting_at(FIRST), dt);
            assert_eq!(shot, idle(&mut by_settings, &resting_at(goals), dt));
            assert_abs_diff_eq!(values(&by_code)[..], expected[..], epsilon = 1e-5);
            let pose = resting_at(expected).pose([0.0; 3]).unwrap();
            assert_abs_diff_eq!(shot.position(), pose.position(), epsilon = 1e-4);
            assert_abs_diff_eq!(shot.fov(), expected[7], epsilon = 1e-5);
        }
    }
}

#[test]
fn a_channel_with_its_own_spring_leaves_the_others_on_the_shared_one() {
    let own = Spring::new(300.0, 9.0);
    let one_each =
        CHANNELS.map(|channel| (Some(channel), resting_at(SECOND).with_channel_spring(channel, own)));
    for (special, settings) in one_each.into_iter().chain([(None, resting_at(SECOND).with_focus_spring(own))])
    {
        let mut orbit = started(&resting_at(FIRST));
        idle(&mut orbit, &settings, 0.05);
        idle(&mut orbit, &settings, 0.05);
        for (index, channel) in CHANNELS.into_iter().enumerate() {
            let (stiffness, damping) = if Some(channel) == special { (300.0, 9.0) } else { (32.0, 16.0) };
            let expected = Mass::new(stiffness, damping, FIRST[index]).settle(SECOND[index], 0.1);
            assert_abs_diff_eq!(orbit.value(channel), expected, epsilon = 1e-5);
        }
    }
}

#[test]
fn goals_from_code_outrank_the_settings_until_each_is_reset() {
    let mut orbit = started(&resting_at(FIRST));
    for channel in CHANNELS.into_iter().chain(CHANNELS) {
        orbit.set_goal(channel, 1.0).unwrap();
    }
    let mut expected = [1.0; 8];
    for (index, channel) in CHANNELS.into_iter().enumerate() {
        let before = values(&orbit);
        orbit.reset_goal(channel);
        assert_eq!(values(&orbit), before);
        idle(&mut orbit, &resting_at(SECOND), 30.0);
        expected[index] = SECOND[index];
        assert_abs_diff_eq!(values(&orbit)[..], expected[..], epsilon = 1e-5);
    }
}

#[test]
fn an_angle_goal_is_reached_the_short_way() {
    for channel in ANGLES {
        for (goals, turn) in [([0.0, 340.0], -20.0), ([170.0, -170.0], 190.0), ([-100.0, 1200.0], -240.0f32)]
        {
            let total = total_turn(&mut Orbit::new(), channel, |orbit, frame| {
                orbit.set_goal(channel, f32::to_radians(goals[usize::from(frame > 5)])).unwrap();
            });
            assert_abs_diff_eq!(total, turn.to_radians(), epsilon = 1e-3);
        }
    }
}

#[test]
fn a_spin_that_outruns_the_spring_never_reverses() {
    for channel in ANGLES {
        let total = total_turn(&mut Orbit::new(), channel, |orbit, frame| {
            orbit.set_goal(channel, frame.min(20) as f32 * 1.1).unwrap();
        });
        assert_abs_diff_eq!(total, 22.0, epsilon = 1e-3);
    }
}

#[test]
fn a_moved_goal_turns_all_the_way() {
    for channel in ANGLES {
        for amount in [4.0, -TAU, 2.0 * TAU + 1.0] {
            let total = total_turn(&mut Orbit::new(), channel, |orbit, frame| {
                orbit.move_goal(channel, if frame % 30 == 0 && frame < 60 { amount } else { 0.0 }).unwrap();
            });
            assert_abs_diff_eq!(total, 2.0 * amount, epsilon = 1e-3);
        }
    }
}

#[test]
fn a_spin_stays_precise_after_a_hundred_thousand_turns() {
    let (settings, mut orbit) = (OrbitSettings::new(), started(&OrbitSettings::new()));
    for _ in 0..1000 {
        orbit.move_goal(Azimuth, 100.0 * TAU).unwrap();
        idle(&mut orbit, &settings, 30.0);
    }
    idle(&mut orbit, &settings, 30.0);
    let before = orbit.value(Azimuth);
    orbit.move_goal(Azimuth, 1e-3).unwrap();
    idle(&mut orbit, &settings, 30.0);
    assert_abs_diff_eq!(orbit.value(Azimuth) - before, 1e-3, epsilon = 1e-6);
}

#[test]
fn moves_before_the_first_step_count_from_the_settings() {
    let mut orbit = Orbit::new();
    for channel in CHANNELS.into_iter().chain(CHANNELS) {
        orbit.move_goal(channel, -0.1).unwrap();
    }
    orbit.set_goal(Roll, 1.0).unwrap();
    orbit.move_goal(Roll, 0.5).unwrap();
    orbit.reset_goal(OffsetY);
    orbit.reset_goal(OffsetZ);
    orbit.move_goal(OffsetZ, 2.0).unwrap();
    let expected = [-0.1, 0.0, 1.5, 3.8, 0.3, 0.6, 2.7, 0.6];
    for _ in 0..2 {
        idle(&mut orbit, &resting_at(FIRST), DT);
        assert_abs_diff_eq!(values(&orbit)[..], expected[..], epsilon = 1e-6);
        orbit.cut();
    }
}

#[test]
fn a_move_after_the_first_step_is_made_once() {
    let mut orbit = started(&resting_at(FIRST));
    orbit.move_goal(Distance, 2.0).unwrap();
    idle(&mut orbit, &resting_at(SECOND), 30.0);
    assert_eq!(orbit.goal(Distance), 6.0);
}

#[test]
fn a_cut_puts_every_channel_on_its_goal() {
    let mut orbit = started(&resting_at(FIRST));
    idle(&mut orbit, &resting_at(SECOND), 0.1);
    orbit.cut();
    for _ in 0..2 {
        idle(&mut orbit, &resting_at(SECOND), DT);
        assert_eq!(values(&orbit), SECOND);
    }
}
