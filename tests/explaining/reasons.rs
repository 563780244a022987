//! Each reason shows while its cause holds, and at no other time.

use gentlecam::*;

use crate::scene;

const DT: f32 = 1.0 / 64.0;

/// The first and last second in which each reason shows, in 4 s of a run at 8 m/s, after the first frame.
fn seen(
    text: &str,
    meddle: impl Fn(f32, &mut Director, &Scene, Input<'static>) -> Input<'static>,
) -> Vec<(&'static str, f32, f32)> {
    let (file, mut director, mut seen) = (scene(text), Director::new(), Vec::<(&str, f32, f32)>::new());
    for t in (0..=256).map(|frame| frame as f32 * DT) {
        let input = meddle(t, &mut director, file.scene(), Subject::at([8.0 * t, 0.0, 0.0]).into());
        let reasons = director.step(file.scene(), input, DT, &mut ()).unwrap().reasons();
        assert!(t > 0.0 || reasons.contains(Reasons::CUT));
        for name in reasons.names().filter(|_| t > 0.0) {
            match seen.iter_mut().find(|(known, ..)| *known == name) {
                Some((.., last)) => *last = t,
                None => seen.push((name, t, t)),
            }
        }
    }
    seen
}

#[track_caller]
fn assert_near(seen: &[(&str, f32, f32)], expected: &[(&str, f32, f32)]) {
    let is_near = |(a, b): (&(&str, f32, f32), &(&str, f32, f32))| {
        a.0 == b.0 && (a.1 - b.1).abs().max((a.2 - b.2).abs()) < 2.1 * DT
    };
    assert!(seen.len() == expected.len() && seen.iter().zip(expected).all(is_near), "{seen:?}");
}

#[track_caller]
fn shows(text: &str, expected: &[(&str, f32, f32)]) {
    assert_near(&seen(text, |_, _, _, input| input), expected);
}

/// The subject is in it from 1 s to 1.5 s.
const ZONE: &str = "[[zone]]\nname = 'a'\nx = [8, 12]\n";

#[test]
fn plain_tracking_has_none() {
    for preset in ["platformer", "top_down", "third_person", "first_person", "strategy"] {
        shows(&format!("preset = '{preset}'"), &[]);
    }
}

#[test]
fn each_action_has_its_own_until_it_has_faded() {
    for (action, reason, end) in [
        ("fov = 40", "action", 2.0),
        ("rotate = { roll = 5 }", "action", 2.0),
        ("distance = 12", "action", 2.0),
        ("shake = { radius = 0.1 }", "shake", 2.0),
        ("lock = ['y']", "lock", 1.5),
        ("point_of_interest = { position = [10, 0, 0] }", "target", 2.0),
        (
            "rail = 'r'\n[[rail]]\nname = 'r'\nspeed = 1\npoints = [[9,0,9], [10,0,9], [11,0,9], [19,0,9]]",
            "rail",
            2.0,
        ),
    ] {
        shows(&format!("[runner]\n{ZONE}{action}"), &[(reason, 1.0, end)]);
    }
    shows(&format!("[orbit]\n{ZONE}lock = ['y']"), &[("lock", 1.0, 1.5)]);
}

#[test]
fn a_block_and_a_room_show_from_where_they_hold_the_view() {
    // The view is 16 m wide, with the subject in its middle.
    let flat = "lens = { ortho_height = 8, aspect = 2 }\nrunner = { screen = [0.5, 0.5] }\n";
    let blocked =
        seen(&format!("{flat}[[block]]\nname = 'b'\nx = [32, 33]\nstops = 'right'"), |_, _, _, input| input);
    assert!(matches!(blocked[..], [("block", 2.7..=3.0, 4.0)]), "it brakes a little before: {blocked:?}");
    shows(
        &format!("{flat}bounds = {{ softness = 0, room = [{{ x = [-99, 32], y = [-9, 9] }}] }}"),
        &[("bounds", 3.0, 4.0)],
    );
    shows("runner = { one_way = ['left'] }", &[("block", 0.0, 4.0)]);
}

#[test]
fn what_a_designer_asks_for_outright_is_abrupt_in_just_that_step() {
    let abrupt = |text: &str| {
        seen(text, |_, _, _, input| input)
            .into_iter()
            .filter(|(name, ..)| *name == "abrupt")
            .collect::<Vec<_>>()
    };
    assert_near(&abrupt(&format!("[runner]\n{ZONE}fov = 40\nblend_in = 0")), &[("abrupt", 1.0, 1.0)]);
    assert_near(&abrupt(&format!("[runner]\n{ZONE}fov = 40\nblend_out = 0")), &[("abrupt", 1.5, 1.5)]);
    assert_near(&abrupt(&format!("[runner]\n{ZONE}fov = [[0, 60], [0.25, 40]]")), &[("abrupt", 1.25, 1.25)]);
    assert_near(&abrupt(&format!("[runner]\n{ZONE}fov = [[0, 60], [0.25, 40, 'eased']]")), &[]);
    assert_near(&abrupt("runner = { law = 'rigid' }"), &[("abrupt", 0.0, 4.0)]);
    let cameras = |keys: &str| {
        format!(
            "[[camera]]\nname = 'a'\nrunner = {{}}\n[[camera]]\nname = 'b'\nrunner = {{}}\n{keys}\n[[zone]]\nname = 'a'\nx = [8, 99]\ncamera = 'b'"
        )
    };
    shows(&cameras(""), &[("blend", 1.0, 2.0)]);
    shows(&cameras("blend = 0"), &[("cut", 1.0, 1.0)]);
    assert_near(&abrupt(&cameras("easing = 'in'")), &[("abrupt", 2.0, 2.0)]);
    assert_near(&abrupt(&cameras("easing = 'out'")), &[("abrupt", 1.0, 1.0)]);
    assert_near(&abrupt(&cameras("lens = { ortho_height = 9 }")), &[("abrupt", 1.0, 1.0)]);
}

#[test]
fn the_player_and_the_game_have_theirs() {
    let is_now = |t: f32| (1.0..2.0).contains(&t);
    let turned = seen(
        "[orbit]\n[control]",
        |t, _, _, input| if is_now(t) { input.with_stick([1.0, 0.0]) } else { input },
    );
    assert_near(&turned, &[("hand", 1.0, 2.0)]);
    static TARGET: [(u32, Vec3); 1] = [(1, Vec3::new(14.0, 0.0, -9.0))];
    let locked = seen(
        "[orbit]\n[lock_on]",
        |t, _, _, input| if is_now(t) { input.with_targets(&TARGET) } else { input },
    );
    assert_near(&locked, &[("target", 1.0, 2.0)]);
    let taken = seen("[runner]", |t, director, scene, input| {
        if t >= 3.0 {
            director.runner_mut(scene).unwrap().take_over(Pose::new(Vec3::Z, Quat::IDENTITY)).unwrap();
        }
        input
    });
    assert_near(&taken, &[("game", 3.0, 4.0)]);
}

#[test]
fn a_lone_rig_tells_of_a_cut_a_pop_and_a_push_and_a_pause_repeats_none() {
    let places = [0.0, 0.0, 2.0, 2.0, 60.0].map(|x| Subject::at([x, 0.0, 0.0]));
    let (none, pushed) = (Reasons::NONE, Reasons::POP | Reasons::PUSH);
    for settings in [RunnerSettings::new(), RunnerSettings::platformer()] {
        let mut runner = Runner::new();
        let reasons = places.map(|subject| runner.step(&settings, &subject, DT).unwrap().reasons());
        assert_eq!(reasons, [Reasons::CUT, none, Reasons::POP, none, pushed]);
    }
    let mut orbit = Orbit::new();
    let reasons = places.map(|subject| orbit.step(&OrbitSettings::new(), &subject, DT).unwrap().reasons());
    assert_eq!(reasons, [Reasons::CUT, none, Reasons::POP, none, Reasons::POP]);

    for text in [
        "[runner]",
        "[orbit]\nazimuth = 90\n[framing]\nsoft_zone = [0.3, 0.3, 0.3, 0.3]",
        "preset = 'third_person'",
    ] {
        let (file, mut director) = (scene(text), Director::new());
        let mut step =
            |subject: Subject, dt| director.step(file.scene(), subject, dt, &mut ()).unwrap().reasons();
        assert_eq!(
            [step(places[0], DT), step(places[4], DT), step(places[4], 0.0)],
            [Reasons::CUT, pushed, none],
            "{text}"
        );
    }
}
