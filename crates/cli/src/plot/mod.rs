//! `gentlecam plot`: pictures of a scene, and of a trace played through it.

mod curves;
mod figures;
mod map;
mod outline;
mod recording;
mod screen;
mod style;
mod thinning;
mod timeline;

pub use figures::Figures;
pub use outline::Outline;
pub use recording::Recording;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::chart::{Canvas, PictureFile, Sheet, Span, short_number};
use crate::output;
use crate::playback::{Options, Playback};

/// Draw what the camera does on a trace, and the scene's level and curves
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, mut_arg("world", |world| world.requires("trace")))]
pub struct Plot {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// The subject's path, as CSV, or a recording; - for standard input. Without it, only the scene is drawn
    trace: Option<PathBuf>,
    /// The picture to write: .svg or .png
    #[arg(short, long, value_name = "FILE", default_value = "plot.png")]
    output: PathBuf,
    /// The parts to draw, in order [default: all that have something to show]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    show: Vec<Part>,
    /// Start this long after the trace's first row; the camera still plays from the start
    #[arg(long, value_name = "SECONDS", requires = "trace")]
    from: Option<f64>,
    /// End this long after the trace's first row
    #[arg(long, value_name = "SECONDS", requires = "trace")]
    to: Option<f64>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Subject and camera over time, with each axis's state and the shots' reasons
    Tracking,
    /// Speed, and any turning, zoom and bullet time
    Motion,
    /// The subject on screen with the guards, and the run's figures
    Screen,
    /// Zones, blocks, rails and the view along the way
    Level,
    /// Every curve of the scene
    Curves,
}

/// Everything that a picture is drawn from.
pub struct Material<'a> {
    pub outline: &'a Outline,
    pub run: Option<&'a Recording>,
    /// Names for moments of the run.
    pub captions: &'a [(f64, &'a str)],
}

impl Plot {
    pub fn run(self) -> Result<()> {
        let picture = PictureFile::new(&self.output)?;
        output::keep_apart(
            &self.output,
            self.trace.iter().chain([&self.scene]).map(PathBuf::as_path).chain(self.options.files()),
        )?;
        let playback = Playback::load(&self.scene, &self.options)?;
        let outline = Outline::of(&playback.file);
        let run = self.trace.as_deref().map(|trace| self.record(&playback, trace)).transpose()?;
        let material = Material { outline: &outline, run: run.as_ref(), captions: &[] };

        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (title, subtitle) = match (&self.trace, run.as_ref().and_then(|run| run.time)) {
            (Some(trace), Some(time)) => {
                let [from, to] = [time.low, time.high].map(short_number);
                (name(trace), format!("Played through {}, from {from} to {to} s", name(&self.scene)))
            }
            _ => (name(&self.scene), "Add a trace to see the view along the way".into()),
        };
        let parts = if self.show.is_empty() { material.parts() } else { self.show };
        ensure!(!parts.is_empty(), "{title} has no zone, block, rail or curve to draw; add a trace after it");
        picture.save(&material.draw(&title, &subtitle, &parts)?)?;
        Ok(writeln!(io::stdout(), "{}", self.output.display())?)
    }

    fn record(&self, playback: &Playback, trace: &Path) -> Result<Recording> {
        let (from, to) = (self.from.unwrap_or(0.0), self.to.unwrap_or(f64::INFINITY));
        ensure!(from < to, "--from is {from} and --to is {to}; --from must be the earlier");
        let mut run = Recording::new(Span::new(from, to));
        playback.run(trace, |moment| {
            if run.is_complete(moment.row) {
                return Ok(ControlFlow::Break(()));
            }
            run.add(moment.row, &moment.step);
            Ok(ControlFlow::Continue(()))
        })?;
        let remedy = "--from and --to count from its first row";
        ensure!(run.time.is_some(), "{} has no row from {from} to {to} s; {remedy}", trace.display());
        Ok(run)
    }
}

impl Material<'_> {
    /// The parts that have something to show.
    pub fn parts(&self) -> Vec<Part> {
        let Outline { zones, blocks, rails, rooms, curves, .. } = self.outline;
        let has = |part: &Part| match part {
            Part::Tracking | Part::Motion | Part::Screen => self.run.is_some(),
            Part::Level => zones.len() + blocks.len() + rails.len() + rooms.len() > 0,
            Part::Curves => !curves.is_empty(),
        };
        <Part as clap::ValueEnum>::value_variants().iter().copied().filter(has).collect()
    }

    pub fn draw(&self, title: &str, subtitle: &str, parts: &[Part]) -> Result<Canvas> {
        let mut sheet = Sheet::new(title, subtitle);
        let first_mentions = parts.iter().enumerate().filter(|(index, part)| !parts[..*index].contains(part));
        for (_, part) in first_mentions {
            match (part, self.run) {
                (Part::Tracking, Some(run)) => {
                    timeline::tracking(&mut sheet, run, self.outline, self.captions)
                }
                (Part::Motion, Some(run)) => timeline::motion(&mut sheet, run),
                (Part::Screen, Some(run)) => {
                    timeline::framing(&mut sheet, run, self.outline);
                    screen::path(&mut sheet, run, self.outline);
                }
                (Part::Level, run) => map::level(&mut sheet, self.outline, run),
                (Part::Curves, _) => curves::curves(&mut sheet, self.outline),
                (_, None) => bail!("tracking, motion and screen need a trace; add one after the scene"),
            }
        }
        Ok(sheet.finish())
    }
}
