//! `gentlecam fit`: the gentlest settings for some play.

mod knobs;
mod search;
mod trial;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gentlecam::{CameraId, Item, Vec3};
use gentlecam_scene::SceneFile;
use gentlecam_trace::Row;

use crate::convert::MOST_ROWS;
use crate::output;
use crate::playback::{Options, Playback, progress_bar};
use knobs::{Family, Setting};
use trial::{Score, Trial};

/// One trace.
type Rows = Vec<Row>;

/// Find the gentlest feel for a camera that keeps the subject in view on some traces
///
/// It changes only a runner's law and rates, an orbit's or an aim's spring, the filter and the dead zone.
#[derive(clap::Args)]
pub struct Fit {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// Traces or recordings of play
    #[arg(required = true)]
    traces: Vec<PathBuf>,
    /// The scene to write, with the comments and all else kept
    #[arg(short, long, value_name = "FITTED.toml")]
    output: PathBuf,
    /// The camera to fit [default: the one that is live the longest]
    #[arg(long, value_name = "NAME")]
    camera: Option<String>,
    /// How far the subject may stray from its base position, as an RMS
    #[arg(long, value_name = "SCREENS", default_value_t = 0.18)]
    off_base: f64,
    /// Picks another search
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    options: Options,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.off_base > 0.0 && self.off_base <= 1.0,
            "--off-base is {}; it must be above 0, and at most 1",
            self.off_base
        );
        let inputs =
            self.traces.iter().chain([&self.scene]).map(PathBuf::as_path).chain(self.options.files());
        let path = output::destination(Some(&self.output), inputs)?;
        let playback = Playback::load(&self.scene, &self.options)?;
        let (file, (traces, frames)) = (&playback.file, self.read(&playback)?);
        let camera = self.choose(file, &frames)?;
        let name = file.scene().name(Item::Camera(camera)).unwrap_or("");
        let prefix = if file.keys().list("camera").next().is_some() {
            format!("camera.{}.", camera.0)
        } else {
            String::new()
        };

        let expanded = SceneFile::parse(file.expanded().as_bytes(), file.file_name())?;
        let table = expanded.keys().list("camera").nth(camera.0 as usize).unwrap_or(expanded.keys());
        let families = Family::all(table, moves(file, &traces))
            .with_context(|| format!("cannot fit the camera {name:?}"))?;
        let mut trial = Trial { playback: &playback, traces: &traces, camera, prefix, bases: Vec::new() };
        trial.bases = trial.play(&families[0].tightest(table))?.1;
        let settings = self.search(&trial, &families)?;
        let [before, after] = [trial.play(&[])?.0, trial.play(&settings)?.0];
        self.require_limits(&after)?;

        let mut draft = file.draft();
        let mut report = figures(name, [before, after]);
        for setting in &settings {
            let key = format!("{}{}", trial.prefix, setting.key());
            match setting.value() {
                Some(value) => {
                    draft.set(&key, &value)?;
                    report += &format!("{} = {value}\n", setting.key());
                }
                None => draft.remove(&key)?,
            }
        }
        report +=
            if settings.is_empty() { "Nothing gentler was found, so nothing has changed.\n" } else { "" };
        let fitted = draft.finish()?;
        output::write_to(path, |out| Ok(out.write_all(fitted.text().as_bytes())?))?;
        Ok(if path.is_some() {
            io::stdout().write_all(report.as_bytes())
        } else {
            io::stderr().write_all(report.as_bytes())
        }?)
    }

    /// With the frames in which each camera is live. A recording becomes a trace, since it holds only for one scene.
    fn read(&self, playback: &Playback) -> Result<(Vec<Rows>, BTreeMap<u32, usize>)> {
        let (mut frames, mut count) = (BTreeMap::new(), 0);
        let of_trace = |path: &PathBuf| {
            let mut rows = Vec::new();
            playback.run(path, |moment| {
                count += 1;
                ensure!(
                    count <= MOST_ROWS,
                    "the traces are over the limit of {MOST_ROWS} rows in all; give fewer"
                );
                moment
                    .player
                    .director()
                    .live_camera()
                    .inspect(|live| *frames.entry(live.0).or_default() += 1);
                rows.push(Row { recorded: None, ..moment.row.clone() });
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(rows)
        };
        let traces = self.traces.iter().map(of_trace).collect::<Result<_>>()?;
        Ok((traces, frames))
    }

    fn choose(&self, file: &SceneFile, frames: &BTreeMap<u32, usize>) -> Result<CameraId> {
        let camera = match &self.camera {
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

    fn search(&self, trial: &Trial<'_>, families: &[Family]) -> Result<Vec<Setting>> {
        // Settings that the scene refuses are the worst of all.
        let cost =
            &|settings: &[Setting]| trial.play(settings).map_or(1e3, |(score, _)| score.cost(self.off_base));
        let (bar, mut best) = (progress_bar((families.len() * search::GENERATIONS) as u64)?, Vec::new());
        for family in families {
            let found = search::best_of(family, cost, self.seed, &|| bar.inc(1))?;
            if cost(&found) < cost(&best) {
                best = found;
            }
        }
        Ok(search::pruned(best, cost))
    }

    fn require_limits(&self, score: &Score) -> Result<()> {
        if let Some((trace, t)) = score.first_loss {
            let (frames, [scene, trace]) =
                (score.lost_frames, [&self.scene, &self.traces[trace]].map(|path| Path::display(path)));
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
}

/// Whether the subject moves along each of the scene's axes.
fn moves(file: &SceneFile, traces: &[Vec<Row>]) -> [bool; 3] {
    let steps = traces
        .iter()
        .flat_map(|rows| rows.windows(2))
        .filter_map(|pair| Some(pair[1].position()? - pair[0].position()?));
    let travel = file.axes().export_vector(steps.map(Vec3::abs).sum::<Vec3>()).abs();
    travel.to_array().map(|along| along > 0.02 * travel.max_element())
}

fn figures(camera: &str, scores: [Score; 2]) -> String {
    let line = |title: &str, digits: usize, figure: fn(Score) -> f64| {
        let [before, after] = scores.map(figure);
        format!("{title:<42}{before:>10.digits$}{after:>10.digits$}\n")
    };
    [
        format!("{:<42}{:>10}{:>10}\n", format!("The camera {camera:?}"), "before", "after"),
        line("roughness, turning included (screens/s²)", 2, |score| score.roughness),
        line("RMS acceleration (units/s²)", 1, |score| score.rms_acceleration),
        line("peak acceleration (units/s²)", 1, |score| score.peak_acceleration),
        line("travel (units)", 1, |score| score.travel),
        line("off its base position (screens, RMS)", 3, |score| score.off_base),
        line("frames out of view", 0, |score| score.lost_frames as f64),
        "\n".into(),
    ]
    .concat()
}
