//! Playing a scene at several frame rates, and judging it from its shots alone.

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::scenes::{DOOR, Play, SPACING};

const SECONDS: u32 = 6;
/// Smooth motion gives 1 or less, and a step in velocity up to 16.
pub const MOST_JOLT: f32 = 3.0;
/// In screens, for every scene: twice what 99 in 100 keep to.
pub const MOST_STRAY: f32 = 0.1;
/// The default ball that occlusion keeps clear.
const RADIUS: f32 = 0.2;

struct Engine {
    wall: Option<f32>,
}

impl Host for Engine {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let limit = self.wall? - radius;
        (to.z > limit && from.z < limit).then(|| (limit - from.z) / (to.z - from.z) * from.distance(to))
    }
}

struct Still {
    shot: Shot,
    places: [Vec3; 2],
    camera: usize,
    /// A designer has pointed the camera elsewhere, or locked it.
    is_diverted: bool,
}

impl Still {
    /// From the middle of the steady view, in screens.
    fn on_screen(&self, point: Vec3) -> Vec2 {
        let pose = self.shot.steady_pose();
        let local = pose.rotation().inverse() * (point - pose.position());
        local.truncate() / self.shot.lens().view_size((-local.z).max(1e-3))
    }

    /// In screens, at the middle of the other's view and near a corner.
    fn apart(&self, other: &Self) -> f32 {
        let pose = other.shot.steady_pose();
        let depth = pose.position().distance(other.shot.focus());
        let gaps = [0.0, 0.3].map(|share| {
            let point = pose.position()
                + pose.rotation() * (other.shot.lens().view_size(depth) * share).extend(-depth);
            self.on_screen(point).distance(other.on_screen(point))
        });
        gaps[0].max(gaps[1])
    }

    /// Turning and zooming count by what they move 10 m away.
    fn marks(&self) -> [Vec3; 4] {
        let (pose, height) = (self.shot.steady_pose(), self.shot.lens().view_size(10.0).y);
        [
            pose.position(),
            pose.rotation() * Vec3::Z * 10.0,
            pose.rotation() * Vec3::Y * 5.0,
            Vec3::X * height / 2.0,
        ]
    }
}

fn film((scene, text): (&Scene<'_>, &str), play: &Play, hertz: u32, only: Option<CameraId>) -> Vec<Still> {
    let (mut director, mut engine) = (Director::<16>::with_slots(), Engine { wall: play.wall });
    only.inspect(|&camera| director.activate_camera(scene, camera).unwrap());
    let still = |frame| {
        let seconds = f64::from(frame) / f64::from(hertz);
        let places = play.places(seconds);
        let members = places.map(Member::at);
        let future = if scene.foresight() > 0.0 { play.future(seconds) } else { Vec::new() };
        // It is there for a while, and another takes its place half way.
        let targets =
            [(2, places[1]), (1, places[1] + Vec3::new(if seconds <= 2.5 { 3.0 } else { -2.0 }, 0.0, -6.0))];
        let targets = &targets[..1 + usize::from(seconds > 1.0 && seconds <= 4.0)];
        let input = play
            .input(text, seconds, hertz.into())
            .with_members(&members)
            .with_future(&future, SPACING)
            .with_targets(targets);
        let shot = director.step(scene, input, 1.0 / hertz as f32, &mut engine).unwrap();
        let diverts = ["lock", "point_of_interest", "rotate", "rail", "follow_track"];
        let is_diverted = director.live_actions(scene).any(|live| diverts.contains(&live.action.kind()));
        Still { shot, places, camera: director.live_camera().unwrap().0 as usize, is_diverted }
    };
    (0..=SECONDS * hertz).map(still).collect()
}

/// The acceleration over two frames.
fn roughness(stills: &[Still], hertz: f32) -> Vec<f32> {
    let marks: Vec<_> = stills.iter().map(Still::marks).collect();
    let change = |m: &[[Vec3; 4]]| {
        (0..4).map(|n| ((m[3][n] - m[2][n]) - (m[1][n] - m[0][n])).length_squared()).sum::<f32>()
    };
    marks.windows(4).map(|window| change(window).sqrt() * hertz * hertz / 2.0).collect()
}

/// A scene, with the text of each of its cameras.
pub struct Trial<'t> {
    text: &'t str,
    cameras: Vec<&'t str>,
    file: SceneFile,
    play: Play,
}

impl<'t> Trial<'t> {
    pub fn new(text: &'t str, play: Play) -> Option<Self> {
        let file = SceneFile::parse(text.as_bytes(), "scene").ok()?;
        let cameras = text.split("[[camera]]").skip(usize::from(text.contains("[[camera]]"))).collect();
        Some(Self { text, cameras, file, play })
    }

    fn film(&self, hertz: u32) -> Vec<Still> {
        film((self.file.scene(), self.text), &self.play, hertz, None)
    }

    /// The worst jolt that is no listed exception, and its time: how much rougher the path is at 960 Hz
    /// than at 60 Hz nearby. The 40 m/s² lets steps under 0.3 m/s pass.
    pub fn jolt(&self) -> (f32, f32) {
        let (slow, stills) = (roughness(&self.film(60), 60.0), self.film(960));
        let nearby = |frame: usize| slow.iter().take(frame / 16 + 6).skip((frame / 16).saturating_sub(6));
        let jolts = roughness(&stills, 960.0).into_iter().enumerate().map(|(frame, fast)| {
            (fast / (nearby(frame).fold(0.0_f32, |most, &slow| most.max(slow)) + 40.0), frame)
        });
        // The last tenth of a second has no slow frames after it to be compared with.
        let jolts: Vec<_> = jolts.take(stills.len() - 96).filter(|(jolt, _)| *jolt > MOST_JOLT).collect();
        let alone = if jolts.is_empty() { Vec::new() } else { self.each_camera_alone() };
        let is_held = |still: &Still| self.touches_wall(still) || self.is_pushed(still);
        let is_excepted = |frame: usize| {
            let is_filming = |camera| {
                stills[frame.saturating_sub(1440)..=frame].iter().any(|still| still.camera == camera)
            };
            // Alone, a camera has been filming for longer, and meets things at a slightly different time.
            let is_held_alone =
                |own: &Vec<Still>| own.iter().skip(frame.saturating_sub(96)).take(192).any(is_held);
            stills[frame..frame + 4].iter().any(is_held)
                || alone.iter().any(|own| is_filming(own[frame].camera) && is_held_alone(own))
        };
        let worst =
            jolts.into_iter().filter(|&(_, frame)| !is_excepted(frame)).max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or((0.0, 0.0), |(jolt, frame)| (jolt, frame as f32 / 960.0))
    }

    /// What a blend or a ride hides of each camera.
    fn each_camera_alone(&self) -> Vec<Vec<Still>> {
        let hides = |line: &&str| line.contains(", camera = ") || line.contains(", rail = ");
        let text: Vec<_> = self.text.lines().filter(|line| !hides(line)).collect();
        let file = SceneFile::parse(text.join("\n").as_bytes(), "scene").unwrap();
        (0..self.cameras.len() as u32)
            .map(|id| film((file.scene(), self.text), &self.play, 960, Some(CameraId(id))))
            .collect()
    }

    fn touches_wall(&self, still: &Still) -> bool {
        let is_at = |wall: f32| (still.shot.steady_pose().position().z + RADIUS - wall).abs() < 1e-3;
        self.text.contains("occlusion") && self.play.wall.is_some_and(is_at)
    }

    /// The last resort: what is being kept in view is at its edge. A runner's margin and subject take
    /// up a seventh of it.
    fn is_pushed(&self, still: &Still) -> bool {
        let edge = if self.cameras[still.camera].contains("runner") { 0.5 - 1.0 / 7.0 } else { 0.499 };
        self.promised(still).iter().any(|&point| still.on_screen(point).abs().max_element() > edge)
    }

    /// What the live camera promises to show.
    fn promised<'s>(&self, still: &'s Still) -> &'s [Vec3] {
        let has = |word| self.cameras[still.camera].contains(word);
        let keeps_one = has("runner") || has("soft_zone") || has("tracking");
        match (has("look_at"), has("group"), usize::from(has("follow ="))) {
            (true, ..) => &still.places[1..],
            (_, true, _) => &still.places,
            (.., filmed) => &still.places[filmed..filmed + usize::from(keeps_one)],
        }
    }

    /// The time at which something is out of view that should be in it. A blend, a diversion, a door or a
    /// wall is given two seconds. A room's walls outrank a group.
    pub fn lost_at(&self) -> Option<f32> {
        let stills = self.film(60);
        let is_lost = |frame: &usize| {
            let (still, lately) = (&stills[*frame], &stills[frame.saturating_sub(120)..=*frame]);
            let has = |word| self.cameras[still.camera].contains(word);
            let filmed = usize::from(has("follow ="));
            let is_outranked = lately.iter().any(|then| {
                let is_at_door =
                    has("}, {") && then.places[filmed].x < DOOR + 6.0 && still.places[filmed].x > DOOR - 3.0;
                then.is_diverted || then.camera != still.camera || is_at_door || self.touches_wall(then)
            });
            let points = self.promised(still).iter().filter(|_| !(has("group") && has("bounds")));
            !is_outranked
                && points.map(|&point| still.on_screen(point).abs().max_element()).any(|place| place > 0.501)
        };
        (0..stills.len()).find(is_lost).map(|frame| frame as f32 / 60.0)
    }

    /// The frame rate is promised not to matter behind a smooth subject, whose up does not leap.
    fn coarse_and_fine(&self) -> (Vec<Still>, Vec<Still>) {
        let text = self.text.replace("# flips", "");
        [30, 240].map(|hertz| film((self.file.scene(), &text), &self.play, hertz, None)).into()
    }

    /// The largest gap between 30 and 240 Hz, in screens.
    pub fn gap(&self) -> f32 {
        let (coarse, fine) = self.coarse_and_fine();
        coarse.iter().zip(fine.iter().step_by(8)).map(|(coarse, fine)| coarse.apart(fine)).fold(0.0, f32::max)
    }

    /// The same, for a path that may be one of its own frames early or late. Nothing where it has to choose
    /// between two ways round: past the vertical, or to a camera that looks the opposite way.
    pub fn stray(&self) -> Option<f32> {
        let (coarse, fine) = self.coarse_and_fine();
        let nearest = |(frame, coarse): (usize, &Still)| {
            let around = fine.iter().take(8 * frame + 9).skip((8 * frame).saturating_sub(8));
            around.map(|fine| coarse.apart(fine)).fold(f32::MAX, f32::min)
        };
        let most = coarse.iter().enumerate().map(nearest).fold(0.0, f32::max);
        (most <= MOST_STRAY || !self.has_fork(&fine)).then_some(most)
    }

    fn has_fork(&self, stills: &[Still]) -> bool {
        let looks = |still: &Still| still.shot.steady_pose().rotation() * Vec3::NEG_Z;
        let level = |still: &Still| looks(still).with_y(0.0).normalize();
        let alone = self.each_camera_alone();
        let is_opposed = |frame: usize| {
            alone.iter().any(|a| alone.iter().any(|b| level(&a[frame]).dot(level(&b[frame])) < -0.98))
        };
        stills.iter().chain(alone.iter().flatten()).any(|still| looks(still).y.abs() > 0.99)
            || (0..alone[0].len()).any(is_opposed)
    }
}

/// The scene without every line that it still `fails` without.
pub fn shrunk(text: &str, play: Play, fails: impl Fn(&Trial<'_>) -> bool) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    for index in (0..lines.len()).rev() {
        let line = lines.remove(index);
        if !Trial::new(&lines.join("\n"), play).is_some_and(|trial| fails(&trial)) {
            lines.insert(index, line);
        }
    }
    lines.join("\n")
}
