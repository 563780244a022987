//! The settings that make a camera's feel, and the ranges in which they are searched.

use anyhow::{Result, bail};
use gentlecam_scene::keys::Node;

/// A key of the camera, with the numbers that it is set to.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Numbers(&'static str, Vec<f32>),
    Word(&'static str, &'static str),
    /// A key that may not stand beside another that is set.
    Absent(&'static str),
}

impl Setting {
    pub fn key(&self) -> &'static str {
        let (Self::Numbers(key, _) | Self::Word(key, _) | Self::Absent(key)) = self;
        key
    }

    /// Its value as TOML.
    pub fn value(&self) -> Option<String> {
        match self {
            Self::Numbers(_, numbers) if numbers.len() == 1 => Some(numbers[0].to_string()),
            Self::Numbers(_, numbers) => {
                Some(format!("[{}]", numbers.iter().map(f32::to_string).collect::<Vec<_>>().join(", ")))
            }
            Self::Word(_, word) => Some(format!("\"{word}\"")),
            Self::Absent(_) => None,
        }
    }
}

/// One number of a key.
#[derive(Clone, Copy)]
enum Part {
    /// It is searched on a logarithmic scale, unless its range starts at 0.
    Free(f32, f32),
    /// It is the same as the one before.
    Again,
    Fixed(f32),
}

/// One way to set a camera up, such as one of a runner's laws.
pub struct Family {
    /// They go together, or not at all.
    pub base: Vec<Setting>,
    knobs: Vec<(&'static str, Vec<Part>)>,
}

impl Family {
    /// Those of a camera's table in a scene whose presets are spelt out. `moves` says along which of the library's axes
    /// the subject does, in the order of the scene's.
    pub fn all(camera: Node<'_>, moves: [bool; 3]) -> Result<Vec<Self>> {
        use Part::*;
        let own = |path: &str, default: f32| camera.find(path).and_then(Node::number).unwrap_or(default);
        let along = |key: &str, range: Part, default: f32| -> Vec<Part> {
            (0..3)
                .map(|axis| if moves[axis] { range } else { Fixed(own(&format!("{key}.{axis}"), default)) })
                .collect()
        };
        // A dead zone may not outgrow a soft one.
        let dead = |sides: [usize; 2]| {
            Free(
                0.0,
                sides
                    .map(|side| own(&format!("framing.soft_zone.{side}"), 0.25))
                    .into_iter()
                    .fold(0.25, f32::min),
            )
        };
        let dead_zone = ("framing.dead_zone", vec![dead([0, 1]), Again, dead([2, 3]), Again]);
        let smoothing = |key| (key, vec![Free(0.01, 0.25)]);
        let spring = |[frequency, ratio, feed]: [&'static str; 3]| {
            [(frequency, vec![Free(0.1, 8.0)]), (ratio, vec![Free(0.7, 2.5)]), (feed, vec![Free(0.0, 1.0)])]
        };
        if let Some(runner) = camera.get("runner") {
            let rate = ("runner.rate", along("runner.rate", Free(0.5, 40.0), 5.0));
            let shared = vec![rate, smoothing("runner.filter.smoothing"), dead_zone];
            let glide = Self { base: vec![Setting::Word("runner.law", "glide")], knobs: shared.clone() };
            let knobs = [shared, vec![("runner.bind_rate", vec![Free(0.5, 60.0)])]].concat();
            let sprung = runner
                .get("overhead")
                .is_none()
                .then(|| Self { base: vec![Setting::Word("runner.law", "spring")], knobs });
            return Ok([glide].into_iter().chain(sprung).collect());
        }
        let (rivals, keys, filter) = match (camera.get("orbit"), camera.get("aim")) {
            (Some(_), _) if camera.get("eyes").is_some() => {
                bail!("it is held rigidly to the subject, and has no feel to fit")
            }
            (Some(_), _) => (
                [
                    "orbit.focus_spring.stiffness",
                    "orbit.focus_spring.damping",
                    "orbit.focus_spring.half_life",
                ],
                [
                    "orbit.focus_spring.frequency",
                    "orbit.focus_spring.damping_ratio",
                    "orbit.focus_spring.feed",
                ],
                "orbit.filter.smoothing",
            ),
            (_, Some(_)) => (
                ["aim.spring.stiffness", "aim.spring.damping", "aim.spring.half_life"],
                ["aim.spring.frequency", "aim.spring.damping_ratio", "aim.spring.feed"],
                "aim.filter.smoothing",
            ),
            _ => bail!("it goes where the player takes it, and has no feel to fit"),
        };
        let knobs = spring(keys).into_iter().chain([smoothing(filter), dead_zone]).collect();
        Ok(vec![Self { base: rivals.map(Setting::Absent).into(), knobs }])
    }

    /// How many numbers are searched.
    pub fn dimensions(&self) -> usize {
        self.knobs.iter().flat_map(|(_, parts)| parts).filter(|part| matches!(part, Part::Free(..))).count()
    }

    /// The settings at a point whose numbers run from 0 to 1 over each range. They have three digits, so the file holds
    /// just what was tried.
    pub fn at(&self, point: &[f64]) -> Vec<Setting> {
        let (mut shares, mut last) = (point.iter().map(|share| share.clamp(0.0, 1.0) as f32), 0.0);
        let mut number = |part: &Part| {
            last = match *part {
                Part::Free(0.0, high) => (shares.next().unwrap_or(0.0) * high * 1e3).floor() / 1e3,
                Part::Free(low, high) => {
                    format!("{:.2e}", low * (high / low).powf(shares.next().unwrap_or(0.0)))
                        .parse()
                        .unwrap_or(low)
                }
                Part::Again => last,
                Part::Fixed(number) => number,
            };
            last
        };
        let knobs = self
            .knobs
            .iter()
            .map(|(key, parts)| Setting::Numbers(key, parts.iter().map(&mut number).collect()));
        self.base.iter().cloned().chain(knobs).collect()
    }

    /// The settings with which it keeps to its base position as closely as it can.
    pub fn tightest(&self, camera: Node<'_>) -> Vec<Setting> {
        let of_knob = |(key, parts): &(&'static str, Vec<Part>)| match key.rsplit('.').next() {
            Some("frequency") => Some(Setting::Numbers(key, vec![30.0])),
            Some("damping_ratio" | "feed") => Some(Setting::Numbers(key, vec![1.0])),
            Some("rate") => Some(Setting::Numbers(key, vec![500.0; parts.len()])),
            Some("dead_zone") => Some(Setting::Absent(key)),
            _ => None,
        };
        let is_rigid = camera.get("runner").is_some() && camera.find("runner.overhead").is_none();
        let base = if is_rigid { vec![Setting::Word("runner.law", "rigid")] } else { self.base.clone() };
        base.into_iter().chain(self.knobs.iter().filter_map(of_knob)).collect()
    }
}
