//! Each kind of finding, where the scene's numbers say that it has to be; and none in a sound scene.

use gentlecam::{Reasons, Vec3};
use gentlecam_audit::FindingKind::*;
use gentlecam_audit::{Audit, FindingKind, Report, plays};
use gentlecam_scene::SceneFile;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A view of 16 by 8 m, with the subject in its middle.
const FLAT: &str = "lens = { ortho_height = 8, aspect = 2 }\nrunner = { screen = [0.5, 0.5] }\n";
/// A jog is in it from 2 s to 6 s.
const ZONE: &str = "[[zone]]\nname = 'a'\nx = [8, 24]\n";

fn scene(text: &str) -> SceneFile {
    SceneFile::parse(text.as_bytes(), "scene.toml").unwrap()
}

fn trace(hertz: u32, place: impl Fn(f64) -> [f64; 2]) -> String {
    let row = |t: f64| format!("{t},{},{}\n", place(t)[0], place(t)[1]);
    "t,x,y\n".to_owned()
        + &(0..=8 * hertz).map(|frame| row(f64::from(frame) / f64::from(hertz))).collect::<String>()
}

fn jog(hertz: u32) -> String {
    trace(hertz, |t| [4.0 * t, 0.0])
}

fn audit(text: &str, trace: &str) -> Report {
    Audit::new(scene(text).scene()).trace(trace.as_bytes(), "run.csv").unwrap()
}

/// Each with its start and its length.
#[track_caller]
fn assert_found(report: &Report, expected: &[(FindingKind, f64, f64)]) {
    let found: Vec<_> =
        report.findings.iter().map(|finding| (finding.kind, finding.t, finding.seconds)).collect();
    let is_near = |(a, b): (&(_, f64, f64), &(_, f64, f64))| {
        a.0 == b.0 && (a.1 - b.1).abs().max((a.2 - b.2).abs()) < 0.15
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_near), "{report}");
}

#[test]
fn a_loss_is_one_finding_at_any_rate_and_says_why() {
    for hertz in [10, 60, 240] {
        let report =
            audit(&format!("{FLAT}[[block]]\nname = 'b'\nx = [20, 21]\nstops = 'right'"), &jog(hertz));
        assert_found(&report, &[(OutOfView, 5.05, 2.95)]);
        let finding = &report.findings[0];
        assert!(
            finding.reasons == Reasons::BLOCK
                && (finding.size - 0.75).abs() < 0.01
                && (finding.position.x - 20.2).abs() < 0.3
        );
    }
}

#[test]
fn a_cue_may_look_away_but_a_zone_may_not() {
    let away = "point_of_interest = { position = [-500, 0, 0] }\nduration = 1\n";
    let cued = jog(60).replacen("y\n", "y,cue\n", 1).replace("\n2,8,0\n", "\n2,8,0,a\n");
    let is_lost = |report: Report| report.findings.iter().any(|finding| finding.kind == OutOfView);
    assert!(!is_lost(audit(&format!("{FLAT}[[cue]]\nname = 'a'\n{away}"), &cued)));
    assert!(is_lost(audit(&format!("{FLAT}{ZONE}{away}"), &jog(60))));
}

#[test]
fn a_member_that_joins_from_afar_is_named() {
    let row = |frame| format!("{},0,0,{}\n", f64::from(frame) / 60.0, if frame < 60 { "," } else { "40,0" });
    let trace = "t,x,y,member3_x,member3_y\n".to_owned() + &(0..=300).map(row).collect::<String>();
    let report = audit(&format!("{FLAT}group = {{}}"), &trace);
    assert_eq!((report.findings[0].kind, report.findings[0].member), (OutOfView, Some(3)));
    assert!(report.to_string().contains("member 3 is out of view"));
}

#[test]
fn a_member_that_a_group_cannot_fit_is_out_of_view() {
    let rows =
        (0..=480).map(|frame| format!("{0},0,0,{1},0\n", f64::from(frame) / 60.0, f64::from(frame) / 15.0));
    let trace = "t,x,y,member2_x,member2_y\n".to_owned() + &rows.collect::<String>();
    let report = audit(&format!("{FLAT}group = {{ zoom_range = [1, 1] }}"), &trace);
    assert_found(&report, &[(OutOfView, 4.0, 4.0)]);
    assert_found(&audit(&format!("{FLAT}group = {{}}"), &trace), &[]);
}

#[test]
fn a_step_in_speed_is_a_jolt_and_a_hard_but_smooth_change_is_not() {
    for hertz in [30, 60, 144] {
        let zoomed = |keys: &str| audit(&format!("{FLAT}{ZONE}ortho_height = 5\n{keys}"), &jog(hertz));
        assert_found(&zoomed("blend = 0"), &[(Jolt, 2.0, 0.0), (Jolt, 6.0, 0.0)]);
        assert_found(&zoomed("blend = 0.15"), &[]);
        // A wall with no softness stops the view dead, and no reason gives that away.
        let walled = |softness| {
            audit(
                &format!(
                    "{FLAT}bounds = {{ softness = {softness}, room = [{{ x = [-99, 32.1], y = [-9, 9] }}] }}"
                ),
                &jog(hertz),
            )
        };
        let report = walled(0);
        assert_found(&report, &[(Jolt, 6.0, 0.0)]);
        assert!((report.findings[0].size - 4.0 / 8.0).abs() < 0.02, "{report}");
        assert_found(&walled(1), &[]);
    }
}

#[test]
fn a_rough_subject_a_cut_and_the_players_hand_are_no_jolts() {
    assert_found(&audit(FLAT, &trace(144, |t| [9.0 * (t * 50.0).floor() / 50.0, 0.0])), &[]);
    assert_found(&audit(FLAT, &trace(60, |t| [20_000.0 + 9.0 * (t % 2.0 - 1.0).abs(), 0.0])), &[]);
    let leap = trace(60, |t| [if t < 2.0 { 0.0 } else { 40.0 }, 0.0]);
    assert!(audit(FLAT, &leap).findings[0].reasons.contains(Reasons::POP | Reasons::PUSH));
    assert_found(
        &audit(FLAT, &leap.replacen("y\n", "y,cut\n", 1).replace("\n2,40,0\n", "\n2,40,0,1\n")),
        &[],
    );
    let flicked = jog(60).replacen("y\n", "y,drag_x\n", 1).replace("\n2,8,0\n", "\n2,8,0,300\n");
    assert_found(&audit("[orbit]\n[control]", &flicked), &[]);
}

#[test]
fn a_room_that_is_lower_than_the_view_shows_its_outside() {
    let room =
        |top| audit(&format!("{FLAT}bounds = {{ room = [{{ x = [-99, 99], y = [-3, {top}] }}] }}"), &jog(60));
    assert_found(&room(4), &[(OutsideShown, 0.0, 8.0)]);
    assert_found(&room(5), &[]);
}

/// An upright slab, between two X and two Z.
fn slab([x, z]: [[f32; 2]; 2]) -> impl Fn(Vec3, Vec3, f32) -> Option<f32> {
    move |from, to, _| {
        let way = (to - from).normalize();
        let [x, z] = [(x, 0), (z, 2)].map(|(span, axis)| span.map(|side| (side - from[axis]) / way[axis]));
        let (enters, leaves) = (x[0].min(x[1]).max(z[0].min(z[1])), x[0].max(x[1]).min(z[0].max(z[1])));
        Some(if enters > 0.0 { enters } else { leaves })
            .filter(|hit| enters <= leaves && (0.0..from.distance(to)).contains(hit))
    }
}

#[test]
fn a_wall_hides_the_subject_or_holds_the_camera_and_a_post_does_neither() {
    let file = scene(FLAT);
    let among = |sides| {
        Audit::new(file.scene()).with_walls(&slab(sides)).trace(jog(60).as_bytes(), "run.csv").unwrap()
    };
    assert_found(&among([[8.0, 16.0], [4.0, 5.0]]), &[(Hidden, 2.0, 2.0)]);
    assert_found(&among([[8.0, 9.0], [4.0, 5.0]]), &[]);
    assert_found(&among([[8.0, 16.0], [9.0, 11.0]]), &[(InWall, 2.0, 2.0)]);
    assert_found(&among([[-8.0, 4.0], [9.0, 11.0]]), &[(InWall, 0.0, 1.0)]);
}

#[test]
fn an_overflow_depends_on_the_games_slots() {
    let file = scene(&format!("{FLAT}{ZONE}distance = 11\nrate = [6, 6, 6]\n"));
    let with_slots =
        |slots| Audit::new(file.scene()).with_slots(slots).trace(jog(60).as_bytes(), "run.csv").unwrap();
    assert_found(&with_slots(2), &[]);
    assert_found(&with_slots(1), &[(Overflow, 2.0, 0.0)]);
    assert_eq!(with_slots(1).findings[0].name, "a");
}

#[test]
fn the_figures_are_those_of_a_circle() {
    let circle = trace(240, |t| [2.0 * t.cos(), 2.0 * t.sin()]);
    let figures = audit("runner = { law = 'rigid' }", &circle).figures;
    assert!(
        (figures.rms_acceleration - 2.0).abs() < 0.01
            && (figures.travel - 16.0).abs() < 1e-3
            && figures.turning == 0.0,
        "{figures}"
    );
    let turning =
        audit("aim = { position = [16, 0, 16], spring = { frequency = 50 } }", &jog(60)).figures.turning;
    assert!((turning - 90.0).abs() < 0.5, "{turning}");
}

#[test]
fn invented_play_finds_the_one_bad_zone_and_gives_a_short_trace_of_it() {
    let zone = |number: u32| {
        let action = if number == 17 { "lock = ['x']" } else { "distance = 12" };
        format!("[[zone]]\nname = 'z{number}'\nx = [{}, {}]\n{action}\n", 200 * number, 200 * number + 40)
    };
    let file = scene(
        &("axes = 'y_down'\npreset = 'platformer'\n".to_owned() + &(0..30).map(zone).collect::<String>()),
    );
    let audit = Audit::new(file.scene()).with_axes(file.axes());
    let report = audit.invent(1800.0, 3).unwrap();
    assert!(report.findings.iter().all(|finding| finding.name == "z17"), "{report}");
    let finding = report.findings.iter().find(|finding| finding.kind == OutOfView).unwrap();
    let again = audit.trace(finding.trace.as_ref().unwrap().as_bytes(), "found.csv").unwrap();
    assert_found(&again, &[(OutOfView, finding.t, finding.seconds)]);
    assert!(again.figures.seconds < 5.0, "{again}");
    assert_eq!(
        [audit.invent(30.0, 3), audit.invent(30.0, 4)].map(|other| other == audit.invent(30.0, 3)),
        [true, false]
    );
}

#[test]
fn the_invented_hero_keeps_to_rooms_blocks_and_walls() {
    let room = "bounds = { room = [{ x = [100, 140], y = [50, 70] }] }\n[[block]]\nname = 'b'\nx = [130, 131]\nstops = 'right'";
    let (rooms, open, wall) = (scene(&format!("{FLAT}{room}")), scene(FLAT), slab([[3.0, 4.0], [-9.0, 9.0]]));
    let audits = [
        (Audit::new(rooms.scene()), [100.0, 130.0]),
        (Audit::new(open.scene()).with_walls(&wall), [-1e3, 3.0]),
    ];
    proptest!(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }, |(play in plays())| {
        for (audit, [low, high]) in &audits {
            for row in audit.trace_of(&play).unwrap().lines().skip(1) {
                let x: f32 = row.split(',').nth(1).unwrap().parse().unwrap();
                prop_assert!(*low < x && x < *high, "{}", row);
            }
        }
    });
}

#[test]
fn every_preset_passes() {
    for preset in [
        "'platformer'",
        "'top_down'",
        "'top_down'\nplane = 'xy'",
        "'third_person'",
        "'vehicle'",
        "'first_person'",
        "'strategy'",
    ] {
        let report = Audit::new(scene(&format!("preset = {preset}")).scene()).invent(600.0, 0).unwrap();
        assert!(report.findings.is_empty() && report.figures.subject_travel > 500.0, "{preset}\n{report}");
    }
}
