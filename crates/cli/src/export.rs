//! `gentlecam export`: a scene as Rust source.

use std::path::PathBuf;

use anyhow::Result;

use crate::{output, scene_file};

/// Write a scene as Rust statics, for a target with no file system
#[derive(clap::Args)]
pub struct Export {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// Write to this file, which is replaced only if the scene is valid
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let source = scene_file::load(&self.scene)?.to_rust();
        let path = output::destination(self.output.as_deref(), [&*self.scene])?;
        output::write_to(path, |out| Ok(out.write_all(source.as_bytes())?))
    }
}
