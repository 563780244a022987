//! Plays a trace file through a scene, with its warnings and its progress on standard error.

use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gentlecam::{Convention, Scene};
use gentlecam_trace::{Lookahead, MAX_LIVE_ACTIONS, Player, Reader, Row, Step, Warning};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::world::World;

/// Past this many, warnings are only counted.
const MOST_WARNINGS: u64 = 50;
/// A run that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

pub struct Playback {
    reader: Reader<Box<dyn Read>>,
    world: Option<World>,
    bar: ProgressBar,
    /// When the bar is still to appear.
    bar_due: Option<Instant>,
    warnings: u64,
}

impl Playback {
    /// Reads as far as the header. `-` is standard input. The trace and the world are in the scene's `axes`.
    pub fn open(path: &Path, world: Option<&Path>, axes: Convention) -> Result<Self> {
        let world = world.map(|world| World::load(world, axes)).transpose()?;
        let (source, name, bytes): (Box<dyn Read>, _, _) = if path == Path::new("-") {
            (Box::new(io::stdin()), "standard input".into(), None)
        } else {
            ensure!(!path.is_dir(), "{} is a folder; name a trace in it", path.display());
            let file =
                File::open(path).with_context(|| format!("cannot open the trace {}", path.display()))?;
            let bytes = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            (Box::new(file), path.display().to_string(), bytes)
        };
        let template = match bytes {
            Some(_) => "{wide_bar} {percent:>3}%, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let bar = ProgressBar::with_draw_target(bytes, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);
        let reader = Reader::new(Box::new(bar.wrap_read(source)) as Box<dyn Read>, &name)?.in_axes(axes);
        Ok(Self { reader, world, bar, bar_due: Some(Instant::now() + BAR_DELAY), warnings: 0 })
    }

    /// For output that goes to the terminal, where a bar would garble it.
    pub fn hide_progress(&mut self) {
        self.bar_due = None;
    }

    pub fn run(
        mut self,
        scene: &Scene,
        mut visit: impl FnMut(&Row, &Step) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let (mut player, mut rows) = (Player::new(), Lookahead::new(scene.foresight()));
        for count in 0u64.. {
            let Some((row, ahead)) = rows.next_row(&mut self.reader)? else { break };
            let walls = |from, to, radius| self.world.as_ref()?.cast(from, to, radius);
            let step = match player.step_among(&walls, scene, row, ahead) {
                Ok(step) => step,
                Err(fault) => return Err(self.reader.at_line(row.line, fault).into()),
            };
            if visit(row, &step)?.is_break() {
                break;
            }
            let mut warnings: Vec<_> = self.reader.warnings().collect();
            warnings.extend(step.events.iter().filter(|event| event.kind == "overflow").map(|event| {
                let name = &event.name;
                self.reader.at_line(
                    row.line,
                    format!("{name:?} did not start: {MAX_LIVE_ACTIONS} actions can be live at once"),
                )
            }));
            warnings.iter().for_each(|warning| self.warn(warning));
            if count % 4096 == 0 && self.bar_due.take_if(|due| *due <= Instant::now()).is_some() {
                // It draws nothing unless standard error is a terminal.
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
        self.bar.finish_and_clear();
        if self.warnings > MOST_WARNINGS {
            let _ = writeln!(io::stderr(), "warning: {} more are not shown", self.warnings - MOST_WARNINGS);
        }
        Ok(())
    }

    fn warn(&mut self, warning: &Warning) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            let _ = self.bar.suspend(|| writeln!(io::stderr(), "warning: {warning}"));
        }
    }
}
