//! `gentlecam simulate`: the camera's path as CSV.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use gentlecam_trace::CameraWriter;

use crate::output;
use crate::playback::{Options, Playback};

/// Play a trace or a game's recording through a scene, and print the camera's path as CSV
#[derive(clap::Args)]
pub struct Simulate {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// The subject's path, as CSV, or a recording; - for standard input
    trace: PathBuf,
    /// Write to this file, which is replaced only if the whole run succeeds
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        let mut playback = Playback::load(&self.scene, &self.options)?;
        let inputs = [&*self.scene, &self.trace].into_iter().chain(self.options.files());
        let path = output::destination(self.output.as_deref(), inputs)?;
        playback.shows_progress = path.is_some() || !io::stdout().is_terminal();
        output::write_to(path, |out| {
            // The header waits for the first row, so that a trace which is refused prints nothing.
            let (mut out, mut writer) = (Some(out), None);
            playback.run(&self.trace, |moment| {
                if let Some(out) = out.take() {
                    writer = Some(CameraWriter::new(out as &mut dyn Write)?.in_axes(playback.file.axes()));
                }
                writer.iter_mut().try_for_each(|writer| writer.write(&moment.step))?;
                Ok(ControlFlow::Continue(()))
            })
        })
    }
}
