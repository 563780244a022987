//! Notes on settings that are capped or have no effect, checked against what the camera really does.

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::read;

const ZONE: &str = "[runner]\n[[zone]]\nname = 'a'\nx = [2, 9]\n";
const RAIL: &str = "[[rail]]\nname = 'r'\npoints = [[0,2,9], [2,2,9], [4,3,8], [6,3,5]]\n";
const OTHER: &str =
    "[[camera]]\nname = 'b'\nrunner = { distance = 7 }\n[[zone]]\nname = 'a'\nx = [2, 9]\ncamera = 'b'\n";

struct Wall;

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, _: f32) -> Option<f32> {
        (to.z - from.z > 2.0 && from.x > 6.0).then_some(2.0)
    }
}

/// Play that gives every input, with jumps, a pop, a fall and a hand that comes and goes.
pub fn path(file: &SceneFile) -> Vec<Shot> {
    let mut director = Director::new();
    let step = |frame: u32| {
        let t = frame as f32 / 30.0;
        let hop = if (frame / 20) % 3 == 1 {
            9.0 * (t * 4.7).sin().abs() * (frame / 60 % 2) as f32 + 0.5
        } else {
            0.0
        };
        let place = Vec3::new(
            12.0 * (0.7 * t).sin() + f32::from(frame > 200) * 3.0,
            hop + (t - 6.0).max(0.0) * -2.0,
            5.0 * (0.9 * t).sin(),
        );
        let subject = Subject::at(place)
            .with_motion(if hop > 0.0 { Motion::Jump } else { Motion::Ground })
            .with_facing([(0.7 * t).cos(), 0.1, 0.3]);
        let (members, targets) =
            ([Member::at(place), Member::at([20.0, 3.0, 0.0])], [(1, Vec3::new(4.0, 9.0, -7.0))]);
        let future = [place + Vec3::X, place + Vec3::X * 3.0, place];
        let mut input = Input::new(subject)
            .with_members(&members)
            .with_targets(&targets[..usize::from(frame > 240)])
            .with_future(&future, 0.2);
        if frame % 150 < 50 {
            let way = if frame < 150 { 1.0 } else { -1.0 };
            input = input
                .with_stick([0.6, 0.8 * way])
                .with_drag([3.0, way])
                .with_zoom(0.5 * way)
                .with_look([0.5, 1.0])
                .with_pan([0.5, 0.2]);
            input = input.with_cursor([0.005, 0.3 + 0.1 * t], frame % 150 > 30);
        }
        if frame == 20 {
            director.add_trauma(1.0).and(director.kick(Kick::new(Vec3::X))).unwrap();
        }
        director.step(file.scene(), input, 1.0 / 30.0, &mut Wall).unwrap()
    };
    (0..300).map(step).collect()
}

/// Each has one note, on the line that starts with `!`.
fn cases() -> Vec<(String, &'static str)> {
    let idle = [
        "preset = 'platformer'\n!runner.bind_rate = 3".into(),
        "preset = 'platformer'\n!runner.arrival = 3".into(),
        "[runner]\nlaw = 'direct'\n!bind_rate = 3".into(),
        "[runner]\nlaw = 'rigid'\n!arrival = 3".into(),
        "[runner]\nlaw = 'rigid'\n!guard_y = [0.3, 0.4]".into(),
        "[runner]\nlaw = 'rigid'\n!guard_z = [9.9, 10.1]".into(),
        "preset = 'top_down'\n!runner.guard_y = [0.45, 0.55]".into(),
        "preset = 'top_down'\nplane = 'xy'\n!runner.guard_y = [0.45, 0.55]".into(),
        "preset = 'first_person'\n!orbit.pole_threshold = 1".into(),
        "preset = 'first_person'\n!control.zoom_speed = 1".into(),
        "preset = 'first_person'\n!eyes.stride = 0.5".into(),
        "preset = 'first_person'\neyes.step_height = 0\n!eyes.step_rate = 2".into(),
        "preset = 'third_person'\n!control.recentre_rate = 9".into(),
        "preset = 'third_person'\ncontrol.zoom_speed = 0\n!control.zoom_range = [0.9, 1]".into(),
        "preset = 'third_person'\ncontrol.stick_speed = [0, 0]\n!stick.curve = 1".into(),
        "preset = 'third_person'\ncontrol.elevation_range = [-inf, inf]\n!stick.limit_ease = 90".into(),
        "preset = 'third_person'\nrecentring.turn_speed = 0\n!recentring.after = 0".into(),
        "preset = 'strategy'\nmap.pan_speed = 0\n!map.edge = 0.4".into(),
        "preset = 'strategy'\nmap.zoom_range = [1, 1]\n!map.zoom_step = 2".into(),
        "[orbit]\nfocus_spring = {}\n!spring.feed = 0".into(),
        "[orbit]\nazimuth_spring.damping = 9\n!azimuth_spring.feed = 0\n[control]".into(),
        "orbit = {}\n!stick = {}".into(),
        "orbit = {}\n!follow = 0".into(),
        "orbit = {}\n!inherit = true".into(),
        "orbit = {}\n[framing]\n!look_rate = 9".into(),
        "orbit = {}\n[framing]\n!look_reach_rate = 9".into(),
        "orbit = {}\n[framing]\nlook_limit = 0\n!look_ahead = [1, 0, 0]".into(),
        "orbit = {}\n[foresight]\nseconds = 0\n!rate = 9".into(),
        "orbit = {}\nlens.ortho_height = 9\n[group]\n!fit = 'lens'".into(),
        "orbit = {}\n[impacts]\nradius = 0\n!seed = 4".into(),
        "!lens.fov = 30\n[[camera]]\nname = 'a'\norbit = {}\nlens.fov = 50".into(),
        "[[camera]]\nname = 'a'\norbit = {}\n!blend = 3".into(),
        format!("[[camera]]\nname = 'a'\norbit = {{}}\nblend = 0\n!easing = 'in'\n{OTHER}"),
        format!(
            "[[blend]]\nto = 'a'\nseconds = 0\n!flight = true\n[[camera]]\nname = 'a'\norbit = {{}}\n{OTHER}"
        ),
        format!("[choice]\ncameras = ['a']\n!hold = 9\n[[camera]]\nname = 'a'\norbit = {{}}\n{OTHER}"),
        format!("{ZONE}lock = ['x']\n!blend = 2"),
        format!("{ZONE}fov = 40\n[[zone.action]]\nlock = ['x']\n!blend_in = 2"),
        format!("{ZONE}fov = 40\nblend_in = 1\nblend_out = 1\n!blend = 2"),
        format!("{ZONE}!delay = 0.1\n[[zone.action]]\nfov = 40\ndelay = 0.2"),
        format!("{ZONE}shake.radius = 1\n!priority = 3"),
        format!("{ZONE}shake.rotation = 1\n!shake.at_height = 3"),
        format!("aim.rail = 'r'\n{RAIL}speed = 2\n!marker = [{{ at = 1, fov = 30 }}]"),
        format!("aim.rail = 'r'\n{RAIL}speed = 2\n!look = 'ahead'"),
        format!("aim.rail = 'r'\n{RAIL}speed = 2\n!ending = 'end'"),
        format!("{ZONE}follow_track.rail = 'r'\n{RAIL}speed = 2\n!ending = 'end'"),
    ];
    let capped = [
        "orbit = {}\n[framing]\n!look_facing = [8, 0, 0]".into(),
        "preset = 'third_person'\n!orbit.elevation = 80".into(),
        "preset = 'third_person'\n!lock_on.elevation_range = [0, 80]".into(),
        "preset = 'third_person'\n!tracking.hop_height = 9".into(),
        "control.azimuth_range = [-20, 20]\n!orbit.azimuth = 400".into(),
        "!runner.screen = [0.01, 0.5]".into(),
        "runner = {}\n!framing.soft_zone = [0.4, 0.4, 0.2, 0.2]".into(),
        format!("{ZONE}fov = 40\nduration = 1\n!blend = 2"),
        format!("{ZONE}duration = 1\n!fov = [[0, 60], [2, 40]]"),
        format!("{ZONE}!time_scale = [[0, 0.1, -9], [1, 1]]"),
    ];
    let others = [
        ("runner = {}\n!lens.ortho_height = 360".into(), "`units_per_metre = 32`"),
        ("!orbit.distance = 500".into(), "`units_per_metre = 100`"),
        ("[runner]\n[bounds]\n[[room]]\nx = [0, 9]\ny = [0, 9]\n!dormant = true".into(), "no name"),
    ];
    (idle.map(|text| (text, "has no effect")).into_iter())
        .chain(capped.map(|text| (text, "is capped")))
        .chain(others)
        .collect()
}

#[test]
fn each_has_its_line_and_what_has_no_effect_can_be_left_out() {
    for (marked, words) in cases() {
        let file = read(&marked.replace('!', ""));
        let (notes, line) =
            (file.notes(), marked.lines().position(|line| line.starts_with('!')).map(|line| line + 1));
        assert!(
            notes.len() == 1 && notes[0].line() == line && notes[0].message().contains(words),
            "{marked}\n{notes:#?}"
        );
        if words == "has no effect" {
            let without = read(&marked.replace('!', "# "));
            assert!(path(&without) == path(&file) && without.notes().is_empty(), "{marked}");
        }
    }
}

#[test]
fn settings_that_act_have_none() {
    for text in [
        "units_per_metre = 16\nrunner = {}\nlens.ortho_height = 180\nframing.look_facing = [60, 0, 0]".into(),
        "preset = 'strategy'\nlens.ortho_height = 180".into(),
        format!("{ZONE}rail = 'r'\n{RAIL}pace = 'nearest'\nspeed_limit = 90\nending = 'end'"),
        "preset = 'vehicle'\ncontrol.recentre_rate = 9\norbit.azimuth = 400".into(),
        "runner = { bind_rate = 3, arrival = 1 }\nframing.soft_zone = [0.2, 1, 0.2, 0.2]".into(),
        format!("{ZONE}lock = ['x']\nblend = 2\n[[zone.action]]\nfov = 40"),
        format!(
            "{ZONE}point_of_interest.rail = 'r'\n{RAIL}speed = 2\nending = 'end'\nmarker = [{{ at = 1, fov = 30 }}]"
        ),
    ] {
        assert_eq!(read(&text).notes(), [], "{text}");
    }
}
