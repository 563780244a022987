//! Rails and their markers.

use approx::{assert_abs_diff_eq, assert_relative_eq};
use gentlecam::{
    Action, CameraEvent, CameraSettings, CueHandle, Curve, Ending, Key, Level, Look, Marker, Pace, Rail,
    RailId, Vec2, Vec3,
};

use crate::play::*;

/// 100 along X, with the control points bunched at one end.
const STRAIGHT: &[[f32; 3]] = &[[0.0, 2.0, 10.0], [1.0, 2.0, 10.0], [2.0, 2.0, 10.0], [100.0, 2.0, 10.0]];
const WINDING: &[[f32; 3]] = &[
    [0.0, 1.0, 5.0],
    [0.0, 1.0, 5.0],
    [20.0, 9.0, 5.0],
    [20.0, 3.0, 15.0],
    [20.0, -3.0, 25.0],
    [-9.0, 0.0, 30.0],
    [-5.0, 4.0, 12.0],
];
const TEN: Pace = Pace::Speed(fixed(10.0));
const RIDE: Action = Action::rail(RailId(0)).with_blend(0.0);

/// Straight segments through these corners, ten in front of the subject.
/// One bend, with no corner to be rounded.
const SWEEP: &[[f32; 3]] = &[[0.0, 1.0, 5.0], [40.0, 9.0, 5.0], [60.0, -3.0, 45.0], [-20.0, 0.0, 80.0]];

fn through(corners: &[[f32; 2]]) -> &'static [[f32; 3]] {
    let thirds =
        |ends: &[[f32; 2]]| [1.0, 2.0, 3.0].map(|n| Vec2::from(ends[0]).lerp(ends[1].into(), n / 3.0));
    let points = [Vec2::from(corners[0])].into_iter().chain(corners.windows(2).flat_map(thirds));
    keep(points.map(|point| [point.x, point.y, 10.0]))
}

fn square() -> &'static [[f32; 3]] {
    through(&[[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0], [0.0, 0.0]])
}

fn riding(
    camera: CameraSettings<'static>,
    rail: Rail<'static>,
    action: Action<'static>,
) -> (Play, CueHandle) {
    let mut play = Play::new(camera, Level::new().with_rails(keep([rail])).with_cues(cues([action])));
    let handle = play.start(0);
    (play, handle)
}

fn marked(rail: Rail<'static>, distances: &[f32]) -> Play {
    let markers = keep(distances.iter().map(|&distance| Marker::new(distance, &[])));
    riding(RUNNER, rail.with_markers(markers), RIDE).0
}

fn passed(play: &mut Play) -> Vec<u16> {
    play.events()
        .into_iter()
        .filter_map(|event| if let CameraEvent::Marker(_, index) = event { Some(index) } else { None })
        .collect()
}

/// Distances and points along a fine polyline, from the Bernstein form in double precision.
fn polyline(points: &[[f32; 3]]) -> Vec<(f32, Vec3)> {
    let (mut length, mut last, mut samples) = (0.0, points[0].map(f64::from), vec![]);
    for segment in points.windows(4).step_by(3) {
        for t in (0..=2000).map(|n| f64::from(n) / 2000.0) {
            let weights =
                [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
            let point =
                [0, 1, 2].map(|axis| (0..4).map(|n| weights[n] * f64::from(segment[n][axis])).sum::<f64>());
            length += (0..3).map(|axis| (point[axis] - last[axis]).powi(2)).sum::<f64>().sqrt();
            last = point;
            samples.push((length as f32, Vec3::from(point.map(|value| value as f32))));
        }
    }
    samples
}

#[test]
fn a_rail_is_measured_by_arc_length() {
    for points in [STRAIGHT, WINDING] {
        let (rail, samples) = (Rail::new("rail", points, TEN), polyline(points));
        let (length, end) = *samples.last().unwrap();
        assert_relative_eq!(rail.length(), length, max_relative = 1e-5);
        for &(distance, point) in samples.iter().step_by(37).chain(&[(-5.0, points[0].into()), (1e6, end)]) {
            assert_abs_diff_eq!(rail.point_at(distance), point, epsilon = 1e-3);
        }
    }
}

#[test]
fn a_camera_rides_at_the_rails_speed_and_watches_the_subject() {
    for camera in RIGS {
        let rail = Rail::new("rail", SWEEP, TEN);
        let (mut play, _) = riding(camera, rail, RIDE);
        for frame in 1..80 {
            let shot = play.idle(0.1);
            assert_abs_diff_eq!(shot.position(), rail.point_at(frame as f32), epsilon = 1e-3);
            assert_abs_diff_eq!(play.screen(), Vec2::splat(0.5), epsilon = 1e-4);
            assert_abs_diff_eq!((shot.rotation() * Vec3::X).y, 0.0, epsilon = 1e-5);
        }
    }
}

#[test]
fn a_speed_curve_is_integrated_exactly_at_any_frame_rate() {
    // 3t² for two seconds, then 12.
    let speed = Curve::new(keep([Key::hermite(0.0, 0.0, 0.0), Key::hermite(2.0, 12.0, 12.0)]));
    for dt in [0.01, 0.3, 3.0] {
        let (mut play, _) = riding(RUNNER, Rail::new("rail", STRAIGHT, Pace::Speed(speed)), RIDE);
        for t in (1..=(6.0 / dt) as u32).map(|frame| frame as f32 * dt) {
            let expected = if t < 2.0 { t * t * t } else { 8.0 + 12.0 * (t - 2.0) };
            assert_abs_diff_eq!(play.idle(dt).position().x, expected, epsilon = 1e-3);
        }
    }
}

#[test]
fn a_camera_can_look_at_a_point_or_along_the_rail() {
    let (rail, point) = (Rail::new("rail", SWEEP, TEN), [3.0, 20.0, -4.0]);
    let (mut at, mut ahead) = (
        riding(ORBIT, rail.with_look(Look::At(point)), RIDE).0,
        riding(ORBIT, rail.with_look(Look::Ahead), RIDE).0,
    );
    for distance in (1..50).map(|n| n as f32) {
        assert_abs_diff_eq!(at.idle(0.1).world_to_screen(point).unwrap(), Vec2::splat(0.5), epsilon = 1e-4);
        let tangent = (rail.point_at(distance + 0.05) - rail.point_at(distance - 0.05)).normalize();
        assert_abs_diff_eq!(ahead.idle(0.1).rotation() * Vec3::NEG_Z, tangent, epsilon = 5e-3);
    }
}

#[test]
fn an_eye_exactly_at_the_point_that_it_looks_at_keeps_its_rotation() {
    let (mut play, _) =
        riding(RUNNER, Rail::new("rail", STRAIGHT, TEN).with_look(Look::At(STRAIGHT[3])), RIDE);
    let before = play.idle(9.0).rotation();
    assert_eq!((play.idle(2.0).position(), play.shot.rotation()), (STRAIGHT[3].into(), before));
}

#[test]
fn a_ride_blends_from_the_rigs_pose_and_back() {
    for camera in RIGS {
        let (mut play, handle) = riding(camera, Rail::new("rail", STRAIGHT, TEN), RIDE.with_blend(1.0));
        let own = play.shot;
        assert_abs_diff_eq!(
            play.idle(0.5).position(),
            own.position().lerp(Vec3::new(5.0, 2.0, 10.0), 0.5),
            epsilon = 1e-4
        );
        play.idle(1.5);
        play.director.stop_cue(handle).unwrap();
        assert_abs_diff_eq!(
            play.idle(0.5).position(),
            own.position().lerp(Vec3::new(25.0, 2.0, 10.0), 0.5),
            epsilon = 1e-4
        );
        assert_eq!(play.idle(0.5), own);
    }
}

#[test]
fn at_its_end_a_rail_holds_loops_or_ends() {
    let own = Vec3::new(4.0, 1.5, 10.0);
    for (ending, position, alive) in [
        (Ending::Hold, Vec3::Z * 10.0, true),
        (Ending::Loop, Vec3::new(10.0, 5.0, 10.0), true),
        (Ending::End, own, false),
    ] {
        for steps in [1, 95] {
            let (mut play, handle) =
                riding(RUNNER, Rail::new("lap", square(), TEN).with_ending(ending), RIDE);
            for _ in 0..steps {
                play.idle(9.5 / steps as f32);
            }
            assert_abs_diff_eq!(play.shot.position(), position, epsilon = 1e-3);
            assert_eq!(play.director.is_playing(handle), alive);
        }
    }
}

#[test]
fn a_nearest_ride_starts_level_with_the_subject_and_keeps_to_its_speed_limit() {
    let level = Level::new().with_rails(keep([Rail::new("dolly", STRAIGHT, Pace::Nearest(6.0))]));
    let mut play = Play::new(RUNNER, level.with_cues(cues([RIDE])));
    play.cut_to([30.0, 0.0, 0.0]);
    play.start(0);
    assert_abs_diff_eq!(play.idle(DT).position().x, 30.0, epsilon = 1e-3);
    for (speed, seconds, x) in
        [(5.0, 3.0, 45.0), (0.0, 2.0, 45.0), (-30.0, 1.0, f32::NAN), (0.0, 7.0, 15.0), (-20.0, 5.0, 0.0)]
    {
        assert!(longest_move(&play.run([speed, 0.0, 0.0], seconds)) <= 6.0 * DT + 1e-4);
        assert!(x.is_nan() || (play.shot.position().x - x).abs() < 1e-3, "{x}: {}", play.shot.position());
    }
}

#[test]
fn a_nearest_ride_on_a_ring_of_many_segments_rests_on_the_subjects_bearing() {
    let bearing = |turns: f32| glam::Vec2::from_angle(turns * std::f32::consts::TAU);
    let corners: Vec<_> =
        (0..=400).map(|corner| (40.0 * bearing(corner as f32 / 400.0)).to_array()).collect();
    let ring = Rail::new("ring", through(&corners), Pace::Nearest(500.0)).with_ending(Ending::Loop);
    let (mut play, _) = riding(RUNNER, ring, RIDE);
    // Forwards, a little back, far back, over the join, and so near the centre that all are nearly as near.
    for (turns, radius) in [(0.3, 35.0), (0.6, 45.0), (0.55, 39.0), (0.2, 30.0), (0.9, 50.0), (0.7, 1.0)] {
        // The middle of a side is the foot of the perpendicular from any point on its bearing.
        let side = bearing(turns + 0.5 / 400.0);
        play.position = (radius * side).extend(0.0);
        play.wait(3.0);
        assert_abs_diff_eq!(play.shot.position(), (40.0 * side).extend(10.0), epsilon = 0.02);
    }
}

#[test]
fn a_long_segment_is_nearest_although_its_ends_are_the_farthest() {
    let mut corners: Vec<_> = (-50..=50).map(|x| [x as f32, 6.0]).collect();
    corners.extend([[200.0, 0.0], [-200.0, 0.0]]);
    let (mut play, _) = riding(RUNNER, Rail::new("hook", through(&corners), Pace::Nearest(500.0)), RIDE);
    for (height, rail) in [(2.9, 0.0), (3.1, 6.0)] {
        play.position = Vec3::new(7.5, height, 0.0);
        play.wait(4.0);
        assert_abs_diff_eq!(play.shot.position(), Vec3::new(7.5, rail, 10.0), epsilon = 1e-2);
    }
}

#[test]
fn crossing_between_the_arms_of_a_u_does_not_make_the_camera_leap() {
    let arms = through(&[[-20.0, 0.0], [20.0, 0.0], [20.0, 4.0], [-20.0, 4.0]]);
    let (mut play, _) = riding(RUNNER, Rail::new("u", arms, Pace::Nearest(12.0)), RIDE);
    let shots = [play.run([0.0, 4.0, 0.0], 1.0), play.wait(4.0)].concat();
    // Making up for a rounded right angle takes up to a third of the change of velocity.
    assert!(longest_move(&shots) <= 12.0 * (1.0 + std::f32::consts::SQRT_2 / 3.0) * DT);
    assert_abs_diff_eq!(play.shot.position(), Vec3::new(0.0, 4.0, 10.0), epsilon = 1e-3);
}

#[test]
fn a_nearest_ride_on_a_loop_takes_the_short_way_over_the_join() {
    let mut play =
        marked(Rail::new("lap", square(), Pace::Nearest(4.0)).with_ending(Ending::Loop), &[1.0, 20.0, 39.0]);
    let (after, before) = (Vec3::new(2.0, -1.0, 0.0), Vec3::new(-1.0, 2.0, 0.0));
    play.position = after;
    play.idle(DT);
    for (position, on_rail, markers) in
        [(before, [0.0, 2.0, 10.0], [0, 2]), (after, [2.0, 0.0, 10.0], [2, 0])]
    {
        play.position = position;
        play.wait(3.0);
        assert_abs_diff_eq!(play.shot.position(), Vec3::from(on_rail), epsilon = 1e-3);
        assert_eq!(passed(&mut play), markers);
    }
}

#[test]
fn markers_report_once_each_in_order_from_the_very_start_to_the_very_end() {
    for dt in [0.1, 20.0] {
        let rail = Rail::new("rail", STRAIGHT, TEN);
        let mut play = marked(rail, &[0.0, 10.0, 10.0, 55.5, rail.length()]);
        for _ in 0..200 {
            play.idle(dt);
        }
        assert_eq!(passed(&mut play), [0, 1, 2, 3, 4]);
    }
}

#[test]
fn a_loop_passes_its_markers_on_every_lap() {
    for dt in [0.1, 3.0] {
        let mut play = marked(Rail::new("lap", square(), TEN).with_ending(Ending::Loop), &[0.0, 15.0, 35.0]);
        for _ in 0..(9.0f32 / dt).round() as u32 {
            play.idle(dt);
        }
        assert_eq!(passed(&mut play), [0, 1, 2, 0, 1, 2, 0]);
    }
}

#[test]
fn a_markers_actions_start_there_and_end_with_the_ride_at_the_latest() {
    let actions =
        keep([Action::fov(fixed(0.4)).with_duration(99.0), Action::custom(1, fixed(1.0)).with_duration(1.0)]);
    let rail = Rail::new("rail", STRAIGHT, TEN)
        .with_ending(Ending::End)
        .with_markers(keep([Marker::new(20.0, actions)]));
    let (mut play, _) = riding(RUNNER, rail, RIDE);
    for (seconds, fov, live) in [(1.9, FOV, 1), (0.7, 0.4, 3), (7.0, 0.4, 2), (1.25, FOV, 0)] {
        play.wait(seconds);
        assert_eq!((play.shot.fov(), play.live()), (fov, live));
    }
}

#[test]
fn a_marker_that_starts_its_own_rail_still_ends_with_the_first_ride() {
    let (mut play, handle) = riding(
        RUNNER,
        Rail::new("rail", STRAIGHT, TEN).with_markers(keep([Marker::new(0.0, &[RIDE])])),
        RIDE,
    );
    play.idle(DT);
    assert_eq!(play.live(), 2);
    play.director.stop_cue(handle).unwrap();
    play.idle(DT);
    assert_eq!(play.live(), 0);
}

#[test]
fn a_straight_joint_is_no_break_and_a_corner_is() {
    for (end, is_corner) in [([20.0, 0.0], false), ([10.0, 10.0], true)] {
        let rail = Rail::new("rail", through(&[[0.0, 0.0], [10.0, 0.0], end]), TEN);
        let mut play = Play::new(RUNNER, Level::new().with_rails(keep([rail])).with_cues(cues([RIDE])));
        play.start(0);
        play.wait(0.8);
        let glides = play.wait(0.4).iter().any(|shot| shot.reasons().contains(gentlecam::Reasons::BLEND));
        assert_eq!(glides, is_corner);
    }
}
