//! `gentlecam import`: a level editor's map as a scene.

mod items;
mod ldtk;
mod map;
mod merge;
mod places;
mod properties;
mod tiled;
mod tmx;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::check::counted;
use crate::output;
use map::{Class, Map};

/// Turn an LDtk project, or a Tiled map or world, into a scene
///
/// Levels become rooms. Objects of the classes CameraRoom, CameraZone, CameraBlock and CameraRail become those
/// items, with their properties as keys.
#[derive(clap::Args)]
pub struct Import {
    /// An .ldtk, .tmx, .tmj, .json or .world file
    map: PathBuf,
    /// The scene to write. If it is there, only the items that came from this map are renewed
    #[arg(short, long, value_name = "SCENE.toml")]
    output: PathBuf,
    /// Which world, in an LDtk project of several
    #[arg(long, value_name = "NAME")]
    ldtk_world: Option<String>,
    /// Import just this level, as a chunk that is measured from the level's own corner
    #[arg(long, value_name = "LEVEL")]
    level: Option<String>,
}

impl Import {
    pub fn run(self) -> Result<()> {
        let is_toml = self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        ensure!(is_toml, "{} is not a scene's name; end it in .toml", self.output.display());
        let mut map = self.read().with_context(|| self.map.display().to_string())?;
        let origin = self.level.as_deref().map(|level| map.keep_only(level)).transpose()?;
        let file_name = self.map.file_name().unwrap_or_default().to_string_lossy();
        let items = items::of(&map, &file_name).with_context(|| self.map.display().to_string())?;
        let (scene, mut notes) = merge::merged(&self.output, &file_name, &items, map.tile, origin.is_some())?;
        output::save(&self.output, &scene.form().encode(scene.text()))?;

        notes.extend(map.notes.into_iter().chain(scene.warnings().iter().map(ToString::to_string)));
        for note in notes {
            let _ = writeln!(io::stderr(), "warning: {note}");
        }
        let count =
            |class: Class| counted(items.iter().filter(|item| item.class == class).count(), class.list());
        let place = origin.map(|[x, y]| format!("; add it at the origin [{x}, {y}, 0]")).unwrap_or_default();
        Ok(writeln!(io::stdout(), "{}: {}{place}", self.output.display(), Class::ALL.map(count).join(", "))?)
    }

    fn read(&self) -> Result<Map> {
        let extension = self.map.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_ldtk = extension == "ldtk" || (extension == "json" && ldtk::is_project(&self.map)?);
        ensure!(is_ldtk || self.ldtk_world.is_none(), "--ldtk-world is for an LDtk project; leave it out");
        match &*extension {
            _ if is_ldtk => ldtk::read(&self.map, self.ldtk_world.as_deref()),
            "tmx" | "xml" | "tmj" | "json" => tiled::read_map(&self.map),
            "world" => tiled::read_world(&self.map),
            "ldtkl" => bail!("this is one level of an LDtk project; name the project's .ldtk file"),
            _ => bail!("this is not a map; name an .ldtk, .tmx, .tmj, .json or .world file"),
        }
    }
}
