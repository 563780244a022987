//! The orbit's pose, its poles and its lens.

use std::f64::consts::{FRAC_PI_2, PI};

use approx::assert_abs_diff_eq;
use gentlecam::{Channel, Lens, Orbit, OrbitSettings, PoleMode, Pose, Shot, Spring, Subject, Vec2, Vec3};

use crate::play::DT;
use crate::reference::{Mass, left_from_rest, uneven_steps};

pub const MODES: [PoleMode; 3] = [PoleMode::Roll, PoleMode::Smooth, PoleMode::Tumble];

/// Steps around a subject that stands at the origin.
pub fn idle(orbit: &mut Orbit, settings: &OrbitSettings, dt: f32) -> Shot {
    orbit.step(settings, &Subject::at(Vec3::ZERO), dt).unwrap()
}

pub fn started(settings: &OrbitSettings) -> Orbit {
    let mut orbit = Orbit::new();
    idle(&mut orbit, settings, DT);
    orbit
}

fn pole_roll(mode: PoleMode, threshold: f64, elevation: f64) -> f64 {
    let from_horizon = ((elevation + PI).rem_euclid(2.0 * PI) - PI).abs();
    let x = ((from_horizon - FRAC_PI_2) / (FRAC_PI_2 * threshold)).clamp(-1.0, 1.0);
    let (eased, t) = (FRAC_PI_2 * (1.0 - x.abs()).powf(2.5), (x + 1.0) / 2.0);
    match mode {
        PoleMode::Roll if x < 0.0 => eased,
        PoleMode::Roll => PI - eased,
        PoleMode::Smooth => PI * t.powi(3) * (10.0 - 15.0 * t + 6.0 * t * t),
        _ => 0.0,
    }
}

#[track_caller]
fn assert_on_sphere(pose: Pose, centre: Vec3, [azimuth, elevation, roll, distance]: [f64; 4]) {
    let [(sin_az, cos_az), (sin_el, cos_el), (sin_roll, cos_roll)] =
        [azimuth, elevation, roll].map(|angle| (angle.sin() as f32, angle.cos() as f32));
    let back = Vec3::new(cos_el * cos_az, sin_el, cos_el * sin_az);
    let level_up = Vec3::new(-sin_el * cos_az, cos_el, -sin_el * sin_az);
    let up = level_up * cos_roll + Vec3::new(sin_az, 0.0, -cos_az) * sin_roll;
    assert_abs_diff_eq!(pose.position(), centre + back * distance as f32, epsilon = 2e-5);
    assert_abs_diff_eq!(pose.rotation() * Vec3::Z, back, epsilon = 1e-5);
    assert_abs_diff_eq!(pose.rotation() * Vec3::Y, up, epsilon = 3e-5);
}

#[test]
fn the_pose_lies_on_the_sphere_at_every_elevation_in_every_mode() {
    let (focus, offset) = (Vec3::new(1.0, 2.0, 3.0), [0.5, -1.5, 2.5]);
    let base = OrbitSettings::new().with_offset(offset).with_distance(7.0).with_roll(0.3);
    for (mode, threshold) in MODES.into_iter().flat_map(|mode| [0.0, 0.2, 0.55, 1.0].map(|band| (mode, band)))
    {
        for sample in -100..=100 {
            let (azimuth, elevation) = (sample as f32 * 0.37, sample as f32 * 0.071);
            let settings = base.with_azimuth(azimuth).with_elevation(elevation);
            let settings = settings.with_pole(mode).with_pole_threshold(threshold);
            let roll = 0.3 + pole_roll(mode, threshold.into(), elevation.into());
            let shot = Orbit::new().step(&settings, &Subject::at(focus), DT).unwrap();
            assert_eq!((shot.focus(), shot.axis_states()), (focus, None));
            for pose in [settings.pose(focus).unwrap(), shot.pose(), shot.steady_pose()] {
                assert_on_sphere(
                    pose,
                    focus + Vec3::from(offset),
                    [azimuth.into(), elevation.into(), roll, 7.0],
                );
            }
        }
    }
}

#[test]
fn the_defaults_stand_five_metres_away_and_twenty_degrees_up() {
    let shot = idle(&mut Orbit::default(), &OrbitSettings::default(), DT);
    assert_on_sphere(shot.pose(), Vec3::ZERO, [0.0, 20f64.to_radians(), 0.0, 5.0]);
    assert_abs_diff_eq!(shot.fov(), 60f32.to_radians());
}

#[test]
fn a_distance_of_zero_keeps_the_rotation() {
    let settings = OrbitSettings::new().with_azimuth(1.0).with_spring(Spring::new(100.0, 4.0));
    let mut orbit = started(&settings);
    let before = idle(&mut orbit, &settings, DT);
    orbit.set_goal(Channel::Distance, 0.0).unwrap();
    for _ in 0..120 {
        let shot = idle(&mut orbit, &settings, DT);
        assert_eq!(shot.rotation(), before.rotation());
        assert!(shot.position().dot(before.position()) >= 0.0, "the bounce took it through the focus");
    }
}

#[test]
fn the_focus_is_on_its_own_spring_with_its_own_feed() {
    let spring = Spring::new(90.0, 7.0).with_feed(0.6);
    for settings in [OrbitSettings::new().with_spring(spring), OrbitSettings::new().with_focus_spring(spring)]
    {
        let (mut orbit, mut mass, mut z) = (started(&settings), Mass::new(90.0, 7.0, 0.0), 0.0);
        for dt in uneven_steps(50) {
            let expected = mass.chase(z, z + 8.0 * dt, 0.6 * 8.0, dt);
            z += 8.0 * dt;
            let shot = orbit.step(&settings, &Subject::at([0.0, 0.0, z]).with_velocity([0.0, 0.0, 8.0]), dt);
            assert_abs_diff_eq!(shot.unwrap().focus(), Vec3::Z * expected, epsilon = 2e-5);
        }
    }
}

#[test]
fn a_new_spring_applies_at_once_on_a_fixed_step() {
    let (mut orbit, mut mass) = (started(&OrbitSettings::new()), Mass::new(32.0, 16.0, 5.0));
    orbit.set_goal(Channel::Distance, 9.0).unwrap();
    for (stiffness, damping) in [(32.0, 16.0), (32.0, 16.0), (200.0, 16.0), (200.0, 3.0)] {
        (mass.stiffness, mass.damping) = (stiffness.into(), damping.into());
        idle(&mut orbit, &OrbitSettings::new().with_spring(Spring::new(stiffness, damping)), 0.05);
        assert_abs_diff_eq!(orbit.value(Channel::Distance), mass.settle(9.0, 0.05), epsilon = 1e-5);
    }
}

#[test]
fn a_change_of_pole_mode_or_threshold_blends_the_roll() {
    let from = OrbitSettings::new().with_elevation(1.45).with_spring(Spring::new(100.0, 20.0));
    let first = pole_roll(PoleMode::Roll, 0.2, 1.45);
    for (mode, threshold) in [(PoleMode::Tumble, 0.2), (PoleMode::Smooth, 0.2), (PoleMode::Roll, 0.8)] {
        let (to, mut orbit) = (from.with_pole(mode).with_pole_threshold(threshold), started(&from));
        let last = pole_roll(mode, threshold.into(), 1.45);
        for frame in 1..60 {
            let roll = last + (first - last) * f64::from(left_from_rest(10.0, frame as f32 * DT));
            assert_on_sphere(idle(&mut orbit, &to, DT).pose(), Vec3::ZERO, [0.0, 1.45, roll, 5.0]);
        }
    }
}

#[test]
fn a_change_of_lens_kind_keeps_the_view_at_the_focus_then_glides() {
    let perspective = OrbitSettings::new().with_lens(Lens::perspective(1.2));
    let flat = OrbitSettings::new().with_lens(Lens::orthographic(3.0));
    for (from, to) in [(perspective, flat), (flat, perspective)] {
        let mut orbit = started(&from);
        // A goal in the old lens's unit means nothing to the new one.
        orbit.set_goal(Channel::Lens, orbit.goal(Channel::Lens)).unwrap();
        let (before, mut cut) = (idle(&mut orbit, &from, DT).lens(), orbit);
        let (next, last) = (idle(&mut orbit, &to, 1e-4).lens(), idle(&mut orbit, &to, 30.0).lens());
        assert_abs_diff_eq!(next.view_size(5.0), before.view_size(5.0), epsilon = 1e-4);
        assert_eq!(next.fov().is_some(), last.fov().is_some());
        let wanted = idle(&mut Orbit::new(), &to, DT).lens();
        assert_abs_diff_eq!(last.view_size(9.0), wanted.view_size(9.0), epsilon = 1e-4);
        cut.cut();
        assert_eq!(idle(&mut cut, &to, DT).lens(), wanted);
    }
}

#[test]
fn a_lens_goal_set_before_the_first_step_or_a_cut_is_kept() {
    for lens in [Lens::DEFAULT, Lens::orthographic(3.0)] {
        let (settings, mut orbit) = (OrbitSettings::new().with_lens(lens), Orbit::new());
        orbit.set_goal(Channel::Lens, 0.5).unwrap();
        for _ in 0..2 {
            let lens = idle(&mut orbit, &settings, DT).lens();
            assert_eq!(lens.fov().or(lens.ortho_height()), Some(0.5));
            orbit.cut();
        }
    }
}

#[test]
fn a_positive_roll_turns_the_camera_clockwise() {
    let shot = idle(&mut Orbit::new(), &OrbitSettings::new().with_elevation(0.0).with_roll(0.5), DT);
    let above = shot.world_to_screen(Vec3::Y).unwrap() - Vec2::splat(0.5);
    assert!(above.x < 0.0 && above.y > 0.0, "so the world leans to the left: {above}");
}
