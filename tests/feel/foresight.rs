//! Foresight, on every rig.

use gentlecam::*;

use crate::assert_near;
use crate::measure::{FORESEEING, PLATFORMER};
use crate::support::*;

fn cameras() -> Vec<CameraSettings<'static>> {
    rigs(Lens::DEFAULT).into_iter().chain([PLATFORMER]).collect()
}

/// Gives as many samples, a sixteenth of a second apart, as `count` says at each time.
fn film(
    camera: CameraSettings<'static>,
    rate: u32,
    seconds: f32,
    place: impl Fn(f32) -> Vec3,
    count: impl Fn(f32) -> usize,
) -> Vec<Shot> {
    let mut play = Play::new(camera);
    let step = |frame: u32| {
        let t = frame as f32 / rate as f32;
        let future: Vec<_> = (1..=count(t)).map(|sample| place(t + sample as f32 / 16.0)).collect();
        play.step_by(Input::new(Subject::at(place(t))).with_future(&future, 1.0 / 16.0), 1.0 / rate as f32)
    };
    (0..(seconds * rate as f32) as u32).map(step).collect()
}

fn sharpest_pull(shots: &[Shot], rate: f32) -> f32 {
    most(
        shots
            .windows(3)
            .map(|s| ((s[2].focus() - s[1].focus()) - (s[1].focus() - s[0].focus())).length() * rate * rate),
    )
}

#[test]
fn every_rig_starts_early_and_needs_a_fraction_of_the_acceleration() {
    let dash = |t: f32| Vec3::X * 15.0 * (t - 2.0).clamp(0.0, 0.4);
    for camera in cameras() {
        let [blind, seeing] = [camera, camera.with_foresight(Foresight::new())]
            .map(|camera| film(camera, 60, 8.0, dash, |_| 16));
        assert!(blind[120].focus().x == 0.0 && seeing[120].focus().x > 1.0);
        assert!(sharpest_pull(&seeing, 60.0) < 0.25 * sharpest_pull(&blind, 60.0), "{camera:?}");
        assert_near!(last(&seeing).focus().x, 6.0, 0.01);
    }
}

#[test]
fn a_sway_is_passed_on_by_the_optimal_filters_share_and_with_no_delay() {
    // Least squares of the distance and of the acceleration over ω² pass 1 / (1 + (f / ω)⁴).
    let camera = PLATFORMER.with_foresight(Foresight::new().with_seconds(5.0));
    for (frequency, share) in [(1.0, 16.0 / 17.0), (2.0, 0.5), (4.0, 1.0 / 17.0)] {
        let shots = film(camera, 120, 10.0, |t| Vec3::X * (frequency * t).sin(), |_| 80);
        for (frame, shot) in shots.iter().enumerate().skip(600) {
            assert_near!(shot.focus().x, share * (frequency * frame as f32 / 120.0).sin(), 0.04);
        }
    }
}

#[test]
fn a_steady_run_stays_at_the_base_position_from_the_first_step() {
    for (frame, shot) in film(FORESEEING, 60, 5.0, |t| Vec3::X * 10.0 * t, |_| 16).iter().enumerate() {
        assert_near!(screen(shot, Vec3::X * 10.0 * frame as f32 / 60.0).x, 0.5, 0.05);
    }
}

#[test]
fn with_no_future_it_is_the_ordinary_camera_and_it_fades_to_that() {
    let place = |t: f32| Vec3::new(5.0 * t, (2.0 * t).sin(), 0.0);
    for camera in cameras() {
        let (blind, seeing) =
            (film(camera, 60, 12.0, place, |_| 16), camera.with_foresight(Foresight::new()));
        assert_eq!(film(seeing, 60, 12.0, place, |_| 0), blind);
        assert_near!(
            last(&film(seeing, 60, 12.0, place, |t| 16 * usize::from(t < 2.0))).focus(),
            last(&blind).focus(),
            0.05
        );
    }
}

#[test]
fn a_future_of_any_length_in_each_step_causes_no_jolt() {
    let place = |t: f32| Vec3::new(4.0 * (1.0 - (1.5 * t).cos()), 1.0 - (2.0 * t).cos(), 0.0);
    let counts: [fn(f32) -> usize; 3] = [|t| (t * 7919.0) as usize % 17, |t| 16 * (t as usize % 2), |_| 1];
    for (camera, count) in cameras().into_iter().flat_map(|camera| counts.map(|count| (camera, count))) {
        let pull = |rate| {
            sharpest_pull(
                &film(camera.with_foresight(Foresight::new()), rate, 4.0, place, count),
                rate as f32,
            )
        };
        assert!(pull(960) < 3.0 * (pull(60) + 40.0), "{camera:?}");
    }
}

#[test]
fn only_its_own_seconds_are_looked_at() {
    let camera = PLATFORMER.with_foresight(Foresight::new().with_seconds(0.5));
    let shots = film(camera, 60, 3.0, |t| Vec3::X * (t - 2.0).max(0.0), |_| 32);
    assert!(shots[90].focus().x == 0.0 && shots[110].focus().x > 0.0);
}

#[test]
fn a_future_that_is_not_finite_is_refused_and_changes_nothing() {
    let mut play = Play::new(FORESEEING);
    play.run(1.0, |t| at(t, 0.0));
    let before = play.director;
    let bad = [
        (Vec3::NAN, 0.1, "future position"),
        (Vec3::INFINITY, 0.1, "future position"),
        (Vec3::ONE, 0.0, "future spacing"),
        (Vec3::ONE, f32::NAN, "future spacing"),
    ];
    for (place, spacing, field) in bad {
        let future = [Vec3::ZERO, place];
        let error = play.director.step(
            &play.scene,
            Input::new(at(1.0, 0.0)).with_future(&future, spacing),
            DT,
            &mut (),
        );
        assert_eq!((error.unwrap_err().field(), play.director), (field, before));
    }
    play.step(Input::new(at(1.0, 0.0)).with_future(&[], f32::NAN));
}
