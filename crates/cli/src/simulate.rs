//! `gentlecam simulate`: the camera's path as CSV.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use gentlecam_scene::SceneFile;
use gentlecam_trace::CameraWriter;

use crate::output::{self, Output};
use crate::playback::Playback;
use crate::scene_file;

/// Play a trace through a scene, and print the camera's path as CSV
#[derive(clap::Args)]
pub struct Simulate {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// The subject's path, as CSV; - for standard input
    trace: PathBuf,
    /// Write to this file, which is replaced only if the whole run succeeds
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Walls for the camera to keep out of, as a Wavefront OBJ mesh
    #[arg(long, value_name = "WORLD.obj")]
    world: Option<PathBuf>,
}

impl Simulate {
    pub fn run(self) -> Result<()> {
        let file = scene_file::load(&self.scene)?;
        let mut playback = Playback::open(&self.trace, self.world.as_deref(), file.axes())?;
        let inputs = [&*self.scene, &self.trace].into_iter().chain(self.world.as_deref());
        match output::destination(self.output.as_deref(), inputs)? {
            Some(path) => {
                let mut output = Output::create(path)?;
                write_path(playback, &file, &mut output)?;
                output.finish()
            }
            None => {
                if io::stdout().is_terminal() {
                    playback.hide_progress();
                }
                write_path(playback, &file, BufWriter::with_capacity(1 << 16, io::stdout().lock()))
            }
        }
    }
}

fn write_path(playback: Playback, file: &SceneFile, mut out: impl Write) -> Result<()> {
    let mut writer = CameraWriter::new(&mut out)?.in_axes(file.axes());
    playback.run(file.scene(), |_, step| Ok(ControlFlow::Continue(writer.write(step)?)))?;
    Ok(out.flush()?)
}
