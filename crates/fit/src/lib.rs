//! The gentlest settings for some play. The command and the playground share it.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod knobs;
mod search;
mod trial;

use std::cell::Cell;
use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gentlecam::{CameraId, Item, Vec3};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{Row, Start};

use knobs::{Family, Setting};
use trial::{Score, Trial};

/// How far the subject may stray from its base position unless another limit is given, in screens.
pub const OFF_BASE: f64 = 0.18;

/// The rows of a trace, none of them of a recording.
pub struct Play {
    /// For messages.
    pub name: String,
    /// In the library's axes.
    pub rows: Vec<Row>,
}

/// What to fit, and to what.
pub struct Fitting<'f> {
    /// The scene as it is.
    pub file: &'f SceneFile,
    /// In all of these the subject has to stay in view.
    pub plays: &'f [Play],
    /// Answers sphere casts.
    pub walls: &'f (dyn Fn(Vec3, Vec3, f32) -> Option<f32> + Sync),
    /// How many actions can be live at once.
    pub slots: usize,
    /// Unless given, the one that is live the longest.
    pub camera: Option<&'f str>,
    /// How far the subject may stray from its base position, as an RMS in screens.
    pub off_base: f64,
    /// Picks another search.
    pub seed: u64,
}

/// What was found.
pub struct Fitted {
    /// The path of each key, and its new value as TOML, or `None` to remove it.
    pub edits: Vec<(String, Option<String>)>,
    /// The name of the camera.
    pub camera: String,
    /// What each figure is, and its value before and after.
    pub figures: Vec<(&'static str, [String; 2])>,
    /// The values that are set, as lines of TOML within the camera's table.
    pub settings: String,
}

impl Fitting<'_> {
    /// `progress` is told the share that is done.
    ///
    /// # Errors
    /// The camera has no feel to fit, or no setting keeps to the limits.
    pub fn run(&self, progress: &dyn Fn(f64)) -> Result<Fitted> {
        let (file, camera) = (self.file, self.choose()?);
        let name = file.scene().name(Item::Camera(camera)).unwrap_or("");
        let is_listed = file.keys().list("camera").next().is_some();
        let prefix = if is_listed { format!("camera.{}.", camera.0) } else { String::new() };

        let expanded = SceneFile::parse(file.expanded().as_bytes(), file.file_name())?;
        let table = expanded.keys().list("camera").nth(camera.0 as usize).unwrap_or(expanded.keys());
        let families =
            Family::all(table, self.moves()).with_context(|| format!("cannot fit the camera {name:?}"))?;
        let mut trial = Trial { fitting: self, camera, prefix, bases: Vec::new() };
        trial.bases = trial.play(&families[0].tightest(table))?.1;
        let settings = self.search(&trial, &families, progress)?;
        let [before, after] = [trial.play(&[])?.0, trial.play(&settings)?.0];
        self.require_limits(&after)?;

        let edit = |setting: &Setting| (format!("{}{}", trial.prefix, setting.key()), setting.value());
        let line = |setting: &Setting| Some(format!("{} = {}\n", setting.key(), setting.value()?));
        Ok(Fitted {
            edits: settings.iter().map(edit).collect(),
            camera: name.into(),
            figures: figures([before, after]),
            settings: settings.iter().filter_map(line).collect(),
        })
    }

    /// For each camera, the rows in which it is live.
    fn live_rows(&self) -> Result<BTreeMap<u32, usize>> {
        let (scene, mut counts) = (self.file.scene(), BTreeMap::new());
        for Play { rows, .. } in self.plays {
            let mut player = Start::new(scene, self.slots).player();
            for (next, row) in (1..).zip(rows) {
                player
                    .step_among(self.walls, scene, row, rows[next..].iter())
                    .map_err(|fault| anyhow!(fault))?;
                player.director().live_camera().inspect(|live| *counts.entry(live.0).or_default() += 1);
            }
        }
        Ok(counts)
    }

    fn choose(&self) -> Result<CameraId> {
        let (file, frames) = (self.file, self.live_rows()?);
        let camera = match self.camera {
            Some(name) => file
                .scene()
                .camera(name)
                .with_context(|| format!("{} has no camera {name:?}", file.file_name()))?,
            None => CameraId(frames.iter().max_by_key(|(_, count)| **count).map_or(0, |(camera, _)| *camera)),
        };
        ensure!(
            frames.get(&camera.0) >= Some(&3),
            "the camera is live in fewer than 3 rows; give traces in which it films"
        );
        Ok(camera)
    }

    fn search(&self, trial: &Trial<'_>, families: &[Family], progress: &dyn Fn(f64)) -> Result<Vec<Setting>> {
        // Settings that the scene refuses are the worst of all.
        let cost =
            &|settings: &[Setting]| trial.play(settings).map_or(1e3, |(score, _)| score.cost(self.off_base));
        let (done, mut best) = (Cell::new(0), Vec::new());
        let tick = || {
            done.set(done.get() + 1);
            progress(done.get() as f64 / (families.len() * search::GENERATIONS) as f64);
        };
        for family in families {
            let found = search::best_of(family, cost, self.seed, &tick)?;
            if cost(&found) < cost(&best) {
                best = found;
            }
        }
        Ok(search::pruned(best, cost))
    }

    fn require_limits(&self, score: &Score) -> Result<()> {
        if let Some((trace, t)) = score.first_loss {
            let (frames, scene, trace) = (score.lost_frames, self.file.file_name(), &self.plays[trace].name);
            bail!(
                "no setting keeps the subject in view, so nothing is written: the best loses it in {frames} frames, first at \
                 {t:.2} s of {trace}; see why with `gentlecam audit {scene} {trace}`"
            );
        }
        ensure!(
            score.off_base <= self.off_base,
            "no setting keeps the subject within {} screens of its base position, so nothing is written: the best keeps it \
             within {:.3}; give a larger --off-base",
            self.off_base,
            score.off_base
        );
        Ok(())
    }

    /// Whether the subject moves along each of the scene's axes.
    fn moves(&self) -> [bool; 3] {
        let pairs = self.plays.iter().flat_map(|play| play.rows.windows(2));
        let steps = pairs.filter_map(|pair| Some(pair[1].position()? - pair[0].position()?));
        let travel = self.file.axes().export_vector(steps.map(Vec3::abs).sum::<Vec3>()).abs();
        travel.to_array().map(|along| along > 0.02 * travel.max_element())
    }
}

fn figures(scores: [Score; 2]) -> Vec<(&'static str, [String; 2])> {
    let line = |title, digits: usize, figure: fn(Score) -> f64| {
        (title, scores.map(|score| format!("{:.digits$}", figure(score))))
    };
    vec![
        line("roughness, turning included (screens/s²)", 2, |score| score.roughness),
        line("RMS acceleration (units/s²)", 1, |score| score.rms_acceleration),
        line("peak acceleration (units/s²)", 1, |score| score.peak_acceleration),
        line("travel (units)", 1, |score| score.travel),
        line("off its base position (screens, RMS)", 3, |score| score.off_base),
        line("frames out of view", 0, |score| score.lost_frames as f64),
    ]
}
