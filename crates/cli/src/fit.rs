//! `gentlecam fit`: the gentlest settings for some play.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gentlecam_fit::{Fitted, Fitting, OFF_BASE, Play};
use gentlecam_trace::Row;

use crate::convert::MOST_ROWS;
use crate::output;
use crate::playback::{Options, Playback, progress_bar};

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
    #[arg(long, value_name = "SCREENS", default_value_t = OFF_BASE)]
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
        let (file, plays, bar) = (&playback.file, &self.read(&playback)?, progress_bar(100)?);
        let (walls, slots) = (&|from, to, radius| playback.cast(from, to, radius), playback.slots);
        let (camera, off_base, seed) = (self.camera.as_deref(), self.off_base, self.seed);
        let fitting = Fitting { file, plays, walls, slots, camera, off_base, seed };
        let fitted = fitting.run(&move |share| bar.set_position((100.0 * share) as u64))?;

        let mut draft = file.draft();
        for (path, value) in &fitted.edits {
            match value {
                Some(value) => draft.set(path, value)?,
                None => draft.remove(path)?,
            }
        }
        let (bytes, report) = (file.form().encode(draft.finish()?.text()), report(&fitted));
        output::write_to(path, |out| Ok(out.write_all(&bytes)?))?;
        Ok(if path.is_some() {
            io::stdout().write_all(report.as_bytes())
        } else {
            io::stderr().write_all(report.as_bytes())
        }?)
    }

    /// A recording becomes a trace, since it holds only for one scene.
    fn read(&self, playback: &Playback) -> Result<Vec<Play>> {
        let mut count = 0;
        let of_trace = |path: &PathBuf| {
            let mut rows = Vec::new();
            playback.run(path, |moment| {
                count += 1;
                ensure!(
                    count <= MOST_ROWS,
                    "the traces are over the limit of {MOST_ROWS} rows in all; give fewer"
                );
                rows.push(Row { recorded: None, ..moment.row.clone() });
                Ok(ControlFlow::Continue(()))
            })?;
            Ok(Play { name: path.display().to_string(), rows })
        };
        self.traces.iter().map(of_trace).collect()
    }
}

fn report(Fitted { edits, camera, figures, settings }: &Fitted) -> String {
    let line = |title: &str, before: &str, after: &str| format!("{title:<42}{before:>10}{after:>10}\n");
    let table: String = figures.iter().map(|(title, [before, after])| line(title, before, after)).collect();
    let changes =
        if edits.is_empty() { "Nothing gentler was found, so nothing has changed.\n" } else { settings };
    format!("{}{table}\n{changes}", line(&format!("The camera {camera:?}"), "before", "after"))
}
