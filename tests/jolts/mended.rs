//! Scenes that once had a fault, each as small as it could be made.

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::judge::{MOST_JOLT, Trial};
use crate::scenes::Play;

const DT: f32 = 1.0 / 60.0;
const RUN: Play = Play { speed: 6.0, sway: [0.0, 1.0], bob: [0.5, 1.5], spread: 3.0, wall: None };
const BEND: &str =
    "points = [[4, 1, 10], [7, 1, 10], [10, 3, 10], [13, 3, 10], [16, 1, 10], [19, 1, 10], [22, 1, 10]]";
const RUNNER: &str = "[[camera]]\nname = 'main'\nrunner = {}\n";
const FAR: &str = "[[camera]]\nname = 'far'\norbit = { azimuth = 60, elevation = 30, distance = 25 }\n";
const NEAR: &str = "[[camera]]\nname = 'near'\norbit = { azimuth = 100, distance = 7 }\n";

fn is_gentle(play: Play, text: &str) {
    let text = format!("format = 1\n{text}");
    let trial = Trial::new(&text, play).expect(&text);
    assert!(trial.jolt().0 <= MOST_JOLT, "{:?}\n{text}", trial.jolt());
    assert!(trial.gap() < 0.05, "{}\n{text}", trial.gap());
    assert_eq!(trial.lost_at(), None, "{text}");
}

fn file(text: &str) -> SceneFile {
    SceneFile::parse(format!("format = 1\n{text}").as_bytes(), "scene").unwrap()
}

/// Steps along X, and returns the positions and the events.
fn walk<const N: usize>(
    director: &mut Director<N>,
    file: &SceneFile,
    xs: impl IntoIterator<Item = f32>,
) -> (Vec<Vec3>, Vec<CameraEvent>) {
    let mut events = Vec::new();
    let mut step =
        |x| director.step(file.scene(), Subject::at([x, 0.0, 0.0]), DT, &mut |event| events.push(event));
    (xs.into_iter().map(|x| step(x).unwrap().position()).collect(), events)
}

#[test]
fn a_zone_may_be_left_in_mid_blend() {
    for action in [
        "point_of_interest = { position = [30, 5, 0] }",
        "rotate = { yaw = 40 }",
        "fov = 30",
        "camera = 'far'",
    ] {
        is_gentle(
            RUN,
            &format!("zone = [{{ name = 'z', x = [8, 11], blend = 1, {action} }}]\n{RUNNER}{FAR}"),
        );
    }
}

#[test]
fn a_blend_may_turn_back_when_it_has_all_but_arrived() {
    for end in [13.0, 13.5, 13.7] {
        is_gentle(RUN, &format!("zone = [{{ name = 'z', x = [8, {end}], camera = 'far' }}]\n{RUNNER}{FAR}"));
    }
}

#[test]
fn a_blend_may_be_redirected_to_a_third_camera() {
    let zones =
        "zone = [{ name = 'a', x = [8, 20], camera = 'far' }, { name = 'b', x = [11, 14], camera = 'near' }]";
    is_gentle(RUN, &format!("{zones}\n{RUNNER}{FAR}{NEAR}"));
}

#[test]
fn a_ride_rounds_a_corner_and_brakes_for_its_end_wherever_it_looks() {
    for rail in
        ["speed = 5", "speed = 5, look = 'ahead'", "pace = 'nearest', speed_limit = 20, look = 'ahead'"]
    {
        is_gentle(
            RUN,
            &format!(
                "rail = [{{ name = 'r', {BEND}, {rail} }}]\nzone = [{{ name = 'z', x = [2, 99], rail = 'r' }}]\n{NEAR}"
            ),
        );
    }
}

#[test]
fn a_ride_may_shorten_an_arm_that_a_wall_has_pulled_in() {
    let rail = "rail = [{ name = 'r', points = [[5, 1, 6], [12, 1, 6], [20, 1, 6], [40, 1, 6]], speed = 4 }]";
    let zone = "zone = [{ name = 'z', x = [10, 16], blend = 1.1, rail = 'r' }]";
    is_gentle(
        Play { speed: 2.6, wall: Some(7.0), ..RUN },
        &format!("{rail}\n{zone}\n{RUNNER}occlusion = {{}}"),
    );
}

#[test]
fn a_low_step_in_a_polygon_does_not_hold_the_view_back() {
    let room = "[[-12, -6.6], [20, -6.6], [20, -3], [60, -3], [60, 16], [26, 16], [26, 9.5], [-12, 9.5]]";
    let camera = "[[camera]]\nname = 'main'\norbit = { azimuth = 78, elevation = 10, distance = 10.6 }";
    let play = Play { speed: 3.64, sway: [2.38, 1.755], bob: [1.36, 2.41], ..RUN };
    is_gentle(play, &format!("{camera}\nbounds = {{ room = [{{ polygon = {room} }}] }}"));
}

#[test]
fn a_subject_may_pass_under_an_aiming_camera() {
    is_gentle(RUN, "[[camera]]\nname = 'main'\naim = { position = [12, 8, 1] }");
}

#[test]
fn an_edit_in_mid_blend_keeps_the_position_and_the_velocity() {
    let zone = "zone = [{ name = 'z', x = [1, 99], camera = 'far' }]\n";
    let old = file(&format!("{zone}{RUNNER}{FAR}"));
    let moved = "[[camera]]\nname = 'far'\naim = { position = [0, 9, 30] }\n";
    for new in
        [format!("{RUNNER}{FAR}"), RUNNER.into(), format!("{zone}{RUNNER}{moved}"), format!("{zone}{FAR}")]
    {
        let (new, mut director) = (file(&new), Director::new());
        let (before, _) = walk(&mut director, &old, (0..40).map(|frame| 0.1 * frame as f32));
        let (unedited, _) = walk(&mut { director }, &old, [4.0]);
        director.switch_scene(old.scene(), new.scene()).unwrap();
        let (after, _) = walk(&mut director, &new, [4.0]);
        // Coming to a stop, or a jump, would leave it at least a whole step's move away.
        assert!(
            after[0].distance(unedited[0]) < 0.25 * before[39].distance(before[38]),
            "{after:?} {unedited:?}"
        );
    }
}

#[test]
fn an_edit_that_does_not_bear_on_the_view_leaves_its_path_alone() {
    let rooms = |first| format!("{RUNNER}bounds = {{ room = [{first}{{ x = [-5, 40], y = [-9, 9] }}] }}");
    let (old, new) = (file(&rooms("")), file(&rooms("{ x = [-150, -100], y = [-9, 9] }, ")));
    let mut director = Director::new();
    walk(&mut director, &old, [0.0, 0.1]);
    let (expected, _) = walk(&mut { director }, &old, [0.2; 30]);
    director.switch_scene(old.scene(), new.scene()).unwrap();
    assert_eq!(walk(&mut director, &new, [0.2; 30]).0, expected);
}

#[test]
fn an_edit_reports_the_zones_that_it_enters_and_leaves() {
    let zones =
        |a, b| file(&format!("zone = [{{ name = 'a', x = {a} }}, {{ name = 'b', x = {b} }}]\n{RUNNER}"));
    let (old, new, mut director) = (zones("[-1, 1]", "[5, 6]"), zones("[5, 6]", "[-1, 1]"), Director::new());
    walk(&mut director, &old, [0.0]);
    director.switch_scene(old.scene(), new.scene()).unwrap();
    let (a, b) = (ZoneId(0), ZoneId(1));
    assert_eq!(
        walk(&mut director, &new, [0.0, 2.0]).1,
        [CameraEvent::Exit(a), CameraEvent::Enter(b), CameraEvent::Exit(b)]
    );
}

#[test]
fn a_zone_that_found_no_room_plays_once_there_is_some() {
    let file = file(&format!(
        "zone = [{{ name = 'a', x = [-1, 2], fov = 30 }}, {{ name = 'b', x = [1, 9], fov = 80 }}]\n{RUNNER}"
    ));
    let mut director = Director::<1>::with_slots();
    assert!(
        walk(&mut director, &file, [0.0, 1.5]).1.contains(&CameraEvent::Overflow(Source::Zone(ZoneId(1))))
    );
    walk(&mut director, &file, [3.0; 60]);
    let sources: Vec<_> = director.live_actions(file.scene()).map(|live| live.source).collect();
    assert_eq!(sources, [Source::Zone(ZoneId(1))]);
}

#[test]
fn a_marker_at_a_rails_very_end_is_reached_once() {
    let rail = "rail = [{ name = 'r', points = [[0, 1, 9], [1, 1, 9], [2, 1, 9], [7, 1, 9]], speed = 9, marker = [{ at = 7 }] }]";
    let file = file(&format!("{rail}\nzone = [{{ name = 'z', rail = 'r' }}]\n{RUNNER}"));
    let (_, events) = walk(&mut Director::new(), &file, [0.0; 120]);
    assert_eq!(events.iter().filter(|event| matches!(event, CameraEvent::Marker(..))).count(), 1);
}

#[test]
fn the_last_eight_orbits_that_were_steered_keep_their_angles() {
    let cameras: String = (0..10).map(|id| format!("[[camera]]\nname = 'c{id}'\norbit = {{}}\n")).collect();
    let (file, mut director) = (file(&cameras), Director::new());
    for round in 0..2 {
        for id in 0..10 {
            director.activate_camera(file.scene(), CameraId(id)).unwrap();
            let (orbit, angle) = (director.orbit_mut(file.scene()).unwrap(), 0.1 * id as f32);
            if round == 0 {
                orbit.set_goal(Channel::Azimuth, angle).unwrap();
            }
            walk(&mut director, &file, [0.0; 3]);
            assert!((director.orbit().unwrap().goal(Channel::Azimuth) - angle).abs() < 1e-6, "{id}");
        }
    }
}

#[test]
fn bounds_leave_a_camera_that_is_taken_over_alone() {
    let (file, mut director) =
        (file(&format!("{RUNNER}bounds = {{ room = [{{ x = [-9, 40], y = [-9, 9] }}] }}")), Director::new());
    walk(&mut director, &file, [0.0]);
    let place = Vec3::new(-50.0, 30.0, 10.0);
    director.runner_mut(file.scene()).unwrap().take_over(Pose::new(place, Quat::IDENTITY)).unwrap();
    assert!(walk(&mut director, &file, [0.0]).0[0].distance(place) < 1e-4);
}

#[test]
fn teleports_do_not_wind_up_the_look_ahead() {
    let lead = |framing| {
        let xs = (0..120).map(|frame| 30.0 * (frame / 10).min(3) as f32);
        walk(&mut Director::new(), &file(&format!("{NEAR}{framing}")), xs).0
    };
    for (led, plain) in lead("framing = { look_ahead = [0.5, 0, 0] }").into_iter().zip(lead("")) {
        assert!(led.distance(plain) < 0.05, "{led} {plain}");
    }
}

#[test]
fn a_lone_runner_may_follow_or_precede_any_scene_without_a_jump() {
    let lone = file("runner = {}");
    for other in
        ["orbit.distance = 25", "runner = {}\nbounds.room = [{ x = [-2, 60], y = [-3, 20] }]"].map(file)
    {
        for [first, second] in [[&lone, &other], [&other, &lone]] {
            let mut director = Director::new();
            let before = walk(&mut director, first, [0.0; 5]).0[4];
            let (after, _) = walk(&mut director, second, [0.0; 300]);
            let (alone, _) = walk(&mut Director::new(), second, [0.0]);
            assert!(
                before.distance(alone[0]) > 1.0 && before.distance(after[1]) < 0.1,
                "{before} {}",
                after[1]
            );
            assert!(after[299].distance(alone[0]) < 1e-3);
        }
    }
}
