//! Plays a trace or a recording through a scene, with its warnings and its progress on standard error.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gentlecam::{Chunk, Convention, Vec3};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{Feed, MAX_LIVE_ACTIONS, Moment, Setting, Units, play};
use gentlecam_world::World;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::scene_file;

/// Past this many, warnings are only counted.
const MOST_WARNINGS: u64 = 50;
/// A run that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

/// What every command that plays a trace takes.
#[derive(clap::Args)]
pub struct Options {
    /// Walls for the camera to keep out of, as a Wavefront OBJ mesh
    #[arg(long, value_name = "WORLD.obj")]
    pub world: Option<PathBuf>,
    /// The unit of the trace's time and game_dt [default: s]
    #[arg(long, value_name = "UNIT")]
    time_unit: Option<TimeUnit>,
    /// Measure every place from the subject's first, for a trace that is far from the origin
    #[arg(long)]
    relative: bool,
    /// The file of a chunk that was there during a recording. Repeat it for each
    #[arg(long, value_name = "CHUNK.toml")]
    chunk: Vec<PathBuf>,
    /// How many actions can be live at once in the game. A recording knows that itself
    #[arg(long, value_name = "COUNT", default_value_t = MAX_LIVE_ACTIONS as u8)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=MAX_LIVE_ACTIONS as i64))]
    slots: u8,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TimeUnit {
    S,
    Ms,
    Us,
    Ns,
}

impl Options {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.world.iter().chain(&self.chunk).map(PathBuf::as_path)
    }
}

/// A scene, with all else that play needs.
pub struct Playback {
    pub file: SceneFile,
    pub world: Option<World>,
    pub slots: usize,
    /// Output that goes to the terminal would be garbled by a bar.
    pub shows_progress: bool,
    chunks: Vec<SceneFile>,
    units: Units,
}

impl Playback {
    /// The traces and the world are in the scene's axes.
    pub fn load(scene: &Path, options: &Options) -> Result<Self> {
        let file = scene_file::load(scene)?;
        let units = Units {
            axes: file.axes(),
            ticks_per_second: options.time_unit.map(|unit| 1e3_f64.powi(unit as i32)),
            units_per_metre: file.units_per_metre(),
            is_relative: options.relative,
        };
        Ok(Self {
            world: options.world.as_deref().map(|world| load_world(world, units.axes)).transpose()?,
            chunks: options.chunk.iter().map(|chunk| scene_file::load(chunk)).collect::<Result<_>>()?,
            slots: options.slots.into(),
            shows_progress: true,
            file,
            units,
        })
    }

    pub fn cast(&self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        self.world.as_ref()?.cast(from, to, radius)
    }

    /// `-` is standard input.
    pub fn run(&self, path: &Path, mut visit: impl FnMut(&Moment) -> Result<ControlFlow<()>>) -> Result<()> {
        let (source, name, bytes) = open(path)?;
        let template = match bytes {
            Some(_) => "{wide_bar} {percent:>3}%, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let bar = ProgressBar::with_draw_target(bytes, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);
        let (chunks, memory) =
            (self.chunks.iter().map(|chunk| *chunk.level()).collect::<Vec<_>>(), OnceCell::new());
        let setting =
            Setting { scene: self.file.scene(), chunks: &chunks, units: self.units, slots: self.slots };
        let (mut feed, start) = Feed::open(bar.wrap_read(source), &name, setting, &memory)?;

        let (mut rows, mut warnings, mut bar_due) =
            (0_u64, 0, self.shows_progress.then(|| Instant::now() + BAR_DELAY));
        let warn = |warning| {
            warnings += 1;
            if warnings <= MOST_WARNINGS {
                let _ = bar.suspend(|| writeln!(io::stderr(), "warning: {warning}"));
            }
        };
        play(&mut feed, &start, &|from, to, radius| self.cast(from, to, radius), warn, |moment| {
            rows += 1;
            if rows % 4096 == 0 && bar_due.take_if(|due| *due <= Instant::now()).is_some() {
                // It draws nothing unless standard error is a terminal.
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            visit(moment)
        })?;
        bar.finish_and_clear();
        if warnings > MOST_WARNINGS {
            let _ = writeln!(io::stderr(), "warning: {} more are not shown", warnings - MOST_WARNINGS);
        }
        Ok(())
    }
}

fn load_world(path: &Path, axes: Convention) -> Result<World> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(gentlecam_world::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the world {name}"))?;
    World::parse(&bytes, &name, axes)
}

/// With its name, and its length if that is known.
fn open(path: &Path) -> Result<(Box<dyn Read>, String, Option<u64>)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), "standard input".into(), None));
    }
    ensure!(!path.is_dir(), "{} is a folder; name a trace in it", path.display());
    let file = File::open(path).with_context(|| format!("cannot open the trace {}", path.display()))?;
    let bytes = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    Ok((Box::new(file), path.display().to_string(), bytes))
}

/// A bar on standard error, if that is a terminal.
pub fn progress_bar(length: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left")?;
    Ok(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}
