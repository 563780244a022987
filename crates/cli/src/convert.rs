//! `gentlecam convert`: a game's recording as a trace.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gentlecam_trace::{Row, write_trace};

use crate::output;
use crate::playback::{Options, Playback};

/// The rows are held in memory, to find which columns they use.
pub const MOST_ROWS: usize = 1_000_000;

/// Turn a game's recording into a trace, which any scene can play
#[derive(clap::Args)]
pub struct Convert {
    /// The scene that it was recorded with
    scene: PathBuf,
    /// The recording, or a trace to tidy; - for standard input
    recording: PathBuf,
    /// Write to this file, which is replaced only if the whole run succeeds
    #[arg(short, long, value_name = "TRACE.csv")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let playback = Playback::load(&self.scene, &self.options)?;
        let inputs = [&*self.scene, &self.recording].into_iter().chain(self.options.files());
        let path = output::destination(self.output.as_deref(), inputs)?;
        let (mut rows, mut has_hit) = (Vec::new(), false);
        playback.run(&self.recording, |moment| {
            ensure!(
                rows.len() < MOST_ROWS,
                "{} is over the limit of {MOST_ROWS} steps",
                self.recording.display()
            );
            let mut row = Row { recorded: None, ..moment.row.clone() };
            row.export(playback.file.axes());
            rows.push(row);
            has_hit |= moment.row.has_recorded_hit();
            Ok(ControlFlow::Continue(()))
        })?;
        if has_hit {
            let _ = writeln!(
                io::stderr(),
                "warning: the camera met walls, which a trace does not hold; play it with --world"
            );
        }
        output::write_to(path, |out| Ok(write_trace(&rows, out)?))
    }
}
