//! `gentlecam check`: a scene's errors and likely mistakes.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::scene_file;

/// Report a scene's errors, and warn of likely mistakes
#[derive(clap::Args)]
pub struct Check {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Fail on a note too: a setting that is capped or has no effect
    #[arg(long)]
    pedantic: bool,
    /// Print the scene with each preset replaced by the keys that it stands for
    #[arg(long)]
    expand: bool,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let file = scene_file::load(&self.scene)?;
        let (warnings, notes, name) = (file.warnings(), file.notes(), self.scene.display());
        let mut stderr = BufWriter::new(io::stderr());
        for (kind, remarks) in [("warning", &warnings), ("note", &notes)] {
            remarks.iter().for_each(|remark| _ = writeln!(stderr, "{kind}: {remark}"));
        }
        drop(stderr);
        let mut doubts = counted(warnings.len(), "warning");
        ensure!(warnings.is_empty() || !self.strict, "{name} has {doubts}, and --strict allows none");
        if !notes.is_empty() {
            doubts += &format!(" and {}", counted(notes.len(), "note"));
        }
        ensure!(
            warnings.len() + notes.len() == 0 || !self.pedantic,
            "{name} has {doubts}, and --pedantic allows none"
        );
        if self.expand {
            return Ok(write!(io::stdout(), "{}", file.expanded())?);
        }
        let model = file.model();
        let is_chunk = file.keys().get("chunk").and_then(|chunk| chunk.boolean()) == Some(true);
        let mut contents = vec![
            if is_chunk { "a chunk".into() } else { counted(model.cameras.len(), "camera") },
            counted(model.zones.len(), "zone"),
            counted(model.blocks.len(), "block"),
            counted(model.rails.len(), "rail"),
        ];
        contents.extend((!model.rooms.is_empty()).then(|| counted(model.rooms.len(), "room")));
        Ok(writeln!(io::stdout(), "{name} is valid, with {doubts}: {}", contents.join(", "))?)
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
