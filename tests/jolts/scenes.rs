//! Random ordinary scenes as text, in which most lines can be left out, and a smooth play for each.

use std::fmt::Write;

use gentlecam::{Input, Subject, Vec3};

use crate::dice::Dice;

/// Where a scene's two rooms meet, if it has two.
pub const DOOR: f32 = 16.0;
/// The seconds between two positions of the future.
pub const SPACING: f32 = 0.125;

/// A subject and a companion whose velocities are continuous, and perhaps a wall behind the camera.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub speed: f32,
    /// The size and angular frequency of a sway along X, and of one along Y.
    pub sway: [f32; 2],
    pub bob: [f32; 2],
    pub spread: f32,
    pub wall: Option<f32>,
}

impl Play {
    pub fn random(dice: &mut Dice<'_>) -> Self {
        Self {
            speed: dice.number(2.0, 6.0),
            sway: [dice.number(0.0, 3.0), dice.number(1.0, 2.5)],
            bob: [dice.number(0.0, 1.5), dice.number(0.5, 2.5)],
            spread: dice.number(1.0, 5.0),
            wall: dice.maybe(3, |dice| dice.number(8.0, 14.0)),
        }
    }

    /// It runs out, is missing for a while, and comes back at once.
    pub fn future(&self, seconds: f64) -> Vec<Vec3> {
        let times = (1..=8).map(|sample| seconds + f64::from(sample as f32 * SPACING));
        times.take_while(|later| *later < 3.0 || seconds > 4.0).map(|later| self.places(later)[0]).collect()
    }

    /// What the subject gives besides its place. A remark in the scene switches each part on, so that shrinking finds it.
    pub fn input<'i>(&self, text: &str, seconds: f64, hertz: f64) -> Input<'i> {
        let [earlier, now] = [seconds - 1.0 / hertz, seconds].map(|seconds| self.places(seconds.max(0.0))[0]);
        let t = seconds as f32;
        let subject = Subject::at(now);
        let mut input = Input::new(if text.contains("# facing") {
            subject.with_facing([t.cos(), 0.0, (0.6 * t).sin()])
        } else {
            subject
        });
        if text.contains("# tilts") {
            let angle =
                0.4 * (t - 1.0).max(0.0) + if t > 4.0 && text.contains("# flips") { 1.0 } else { 0.0 };
            input = input.with_up([angle.sin(), angle.cos(), 0.0]);
        }
        if text.contains("# rides") && t > 1.5 && t <= 4.5 {
            input = input.with_carrier(
                (now - earlier) * hertz as f32 * 0.7,
                Vec3::Y * if text.contains("# spins") { 0.3 } else { 0.0 },
            );
        }
        input
    }

    pub fn places(&self, seconds: f64) -> [Vec3; 2] {
        let wave = |[size, rate]: [f32; 2]| f64::from(size) * (1.0 - (f64::from(rate) * seconds).cos());
        let x = f64::from(self.speed) * (seconds + 0.5 * ((-2.0 * seconds).exp() - 1.0)) + wave(self.sway);
        let subject = Vec3::new(x as f32, wave(self.bob) as f32, wave([0.5, 0.8]) as f32);
        [subject, subject + Vec3::new(1.0 + wave([self.spread, 1.1]) as f32, wave([0.5, 1.7]) as f32, 0.0)]
    }
}

fn rail(dice: &mut Dice<'_>, name: &str) -> String {
    let [x, y, z, bend] =
        [(0.0, 12.0), (1.0, 5.0), (6.0, 12.0), (-3.0, 3.0)].map(|(low, high)| dice.number(low, high));
    let points: Vec<_> = [
        (0.0, 0.0),
        (3.0, 0.0),
        (6.0, 1.0),
        (9.0, 1.0),
        (12.0, dice.pick(&[1.0, 0.0])),
        (15.0, 0.0),
        (18.0, 0.0),
    ]
    .map(|(along, aside)| format!("[{:.2}, {:.2}, {z:.2}]", x + along, y + aside * bend))
    .into();
    let pace = if dice.one_in(2) {
        format!("speed = {:.1}", dice.number(3.0, 9.0))
    } else {
        "pace = \"nearest\", speed_limit = 20".into()
    };
    let look = dice.pick(&["", "", ", look = \"ahead\"", ", look_at = [20, 0, 0]"]);
    format!("{{ name = \"{name}\", points = [{}], {pace}{look} }},\n", points.join(", "))
}

fn zone(dice: &mut Dice<'_>, index: usize, cameras: usize) -> String {
    let (from, length, blend) = (dice.number(1.0, 24.0), dice.number(1.0, 12.0), dice.number(0.3, 1.5));
    let action = match dice.below(12) {
        0 => format!("fov = {:.0}", dice.number(35.0, 80.0)),
        1 => format!("ortho_height = {:.1}", dice.number(7.0, 15.0)),
        2 => format!("distance = {:.1}", dice.number(7.0, 14.0)),
        3 => format!("screen = [{:.2}, {:.2}]", dice.number(0.3, 0.7), dice.number(0.35, 0.6)),
        4 => format!("lock = [\"{}\"]", dice.pick(&["x", "y", "z"])),
        5 => format!("point_of_interest = {{ position = [{:.1}, 2, 0] }}", from + dice.number(-3.0, 8.0)),
        6 => format!(
            "rotate = {{ yaw = {:.0}, roll = {:.0} }}",
            dice.number(-25.0, 25.0),
            dice.number(-8.0, 8.0)
        ),
        7 => "rail = \"ride\"".into(),
        8 => dice
            .pick(&[
                "shake = { radius = 0.2 }",
                "follow_track = { rail = \"dolly\" }",
                "move_block = { block = \"floor\", offset = [0, 1, 0] }",
            ])
            .into(),
        _ => format!("camera = \"c{}\"", dice.below(cameras)),
    };
    format!(
        "{{ name = \"z{index}\", x = [{from:.2}, {:.2}], blend = {blend:.2}, {action} }},\n",
        from + length
    )
}

fn camera(dice: &mut Dice<'_>, index: usize) -> String {
    let (kind, distance) = (dice.below(5), dice.number(7.0, 13.0));
    let rig = match kind {
        0 | 1 => format!("runner = {{ distance = {distance:.1} }}"),
        2 | 3 => format!(
            "orbit = {{ azimuth = {:.0}, elevation = {:.0}, distance = {distance:.1} }}",
            dice.number(70.0, 110.0),
            dice.number(0.0, 15.0)
        ),
        _ if dice.one_in(2) => "aim = { rail = \"dolly\" }".into(),
        _ => format!(
            "aim = {{ position = [{:.1}, 6, {:.1}] }}",
            dice.number(5.0, 25.0),
            dice.pick(&[0.5, 9.0, 12.0])
        ),
    };
    let mut text = format!("[[camera]]\nname = \"c{index}\"\n{rig}\nblend = {:.2}\n", dice.number(0.4, 1.5));
    let (side_on, overhead) = ("preset = \"platformer\"\n", "preset = \"top_down\"\n");
    let preset = if kind == 1 {
        dice.pick(&[side_on, side_on, overhead, "preset = \"top_down\"\nplane = \"xy\"\n"])
    } else {
        ""
    };
    text += preset;
    if dice.one_in(3) {
        let [dead, soft, ahead] =
            [(0.0, 0.1), (0.15, 0.35), (0.0, 0.4)].map(|(low, high)| dice.number(low, high));
        writeln!(
            text,
            "framing = {{ dead_zone = {:.2?}, soft_zone = {:.2?}, look_ahead = {:.2?} }}",
            [dead; 4], [soft; 4], [ahead; 3]
        )
        .unwrap();
    }
    if dice.one_in(4) {
        writeln!(text, "group = {{ fit = \"{}\" }}", dice.pick(&["distance", "lens"])).unwrap();
    }
    if kind < 4 && preset != overhead && dice.one_in(3) {
        let [low, high] = [dice.number(-9.0, -5.0), dice.number(8.0, 14.0)];
        let rooms = match dice.below(3) {
            0 => format!("{{ x = [-8, 60], y = [{low:.1}, {high:.1}] }}"),
            1 => format!(
                "{{ x = [-12, {DOOR}], y = [{low:.1}, {high:.1}] }}, {{ x = [{DOOR}, 60], y = [-7, 12] }}"
            ),
            _ => format!(
                "{{ polygon = [[-12, {low:.1}], [20, {low:.1}], [20, -3], [60, -3], [60, 16], [26, 16], [{}, {high:.1}], [-12, {high:.1}]] }}",
                dice.pick(&[26, 14])
            ),
        };
        writeln!(text, "bounds = {{ room = [{rooms}] }}").unwrap();
    }
    for (one_in, line) in [(4, "occlusion = {}\n"), (5, "foresight = {}\n"), (8, "pixel_size = 0.03125\n")] {
        text += if dice.one_in(one_in) { line } else { "" };
    }
    text + if (2..4).contains(&kind) && dice.one_in(3) { "control = { shoulder = [0.5, 0.2] }\n" } else { "" }
}

pub fn scene(dice: &mut Dice<'_>) -> String {
    let cameras = 1 + dice.below(3);
    let mut text = String::from("format = 1\n");
    text += dice.pick(&["", "", "lens = { ortho_height = 10 }\n"]);
    text += &format!("rail = [\n{}{}]\nblock = [\n", rail(dice, "ride"), rail(dice, "dolly"));
    writeln!(
        text,
        "{{ name = \"floor\", x = [-50, 90], y = [-20, {:.1}], stops = \"down\" }},",
        dice.number(-9.0, -5.0)
    )
    .unwrap();
    if dice.one_in(3) {
        text += "{ name = \"start\", x = [-20, -11], stops = \"left\" },\n";
    }
    text += "]\nzone = [\n";
    text.extend((0..dice.below(6)).map(|index| zone(dice, index, cameras)));
    text += "]\n";
    text.extend((0..cameras).map(|index| camera(dice, index)));
    text
}

/// The same scene, with some of what the third-person, vehicle and first-person presets are made of.
pub fn in_space(dice: &mut Dice<'_>, scene: &str) -> String {
    let mut parts: Vec<String> = scene.split("[[camera]]").map(String::from).collect();
    for camera in parts.iter_mut().filter(|camera| camera.contains("orbit = ")) {
        let eyes = if camera.contains("framing") { "" } else { "eyes = { bob = [0.03, 0.03] }" };
        let mut lines = vec!["inherit = true", "tracking = {}", "by_pitch = {}", dice.pick(&[eyes, ""])];
        // These rooms are in XY, and mean nothing to a camera that turns to look along them.
        if !camera.contains("bounds") {
            lines.extend(["recentring = { after = 0.5 }", "lock_on = {}", dice.pick(&["chase = {}", ""])]);
        }
        camera.extend(lines.into_iter().filter(|_| dice.one_in(2)).map(|line| format!("{line}\n")));
    }
    let mut text = parts.join("[[camera]]");
    if !text.contains("bounds") && dice.one_in(2) {
        text += "# spins\n";
    }
    text.extend(["# facing\n", "# tilts\n", "# flips\n", "# rides\n"].into_iter().filter(|_| dice.one_in(2)));
    text
}

/// The same scene, with flights, delays and cameras that have the second player for a target.
pub fn directed(dice: &mut Dice<'_>, scene: &str) -> String {
    let mut change = |line: &str| match line {
        _ if line.starts_with("blend = ") => {
            format!(
                "{line}\n{}\n{}\n",
                dice.pick(&["", "flight = true"]),
                dice.pick(&["", "", "follow = 2", "look_at = 2"])
            )
        }
        _ => line.replace(", blend = ", &format!(", delay = {:.2}, blend = ", dice.number(0.0, 1.0))) + "\n",
    };
    scene.lines().map(&mut change).collect()
}
