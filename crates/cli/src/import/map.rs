//! What the editors' files have in common. Places are in pixels of the world, with Y down.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The most bytes in one of an editor's files.
const MOST_BYTES: u64 = 256 << 20;

pub type Point = [f64; 2];

pub struct Map {
    pub levels: Vec<Level>,
    /// The side of a tile, which is taken for a metre.
    pub tile: f64,
    pub notes: Vec<String>,
}

pub struct Level {
    pub name: String,
    /// It stays the same when the level is renamed, if the editor has such a thing.
    pub id: String,
    pub origin: Point,
    /// None if it has no edges.
    pub size: Option<Point>,
    /// The game's own too, since one of ours may point at one.
    pub objects: Vec<Object>,
}

pub struct Object {
    pub class: Option<Class>,
    /// No other in the map has it.
    pub id: String,
    pub name: String,
    /// From its level's origin.
    pub shape: Shape,
    pub properties: Vec<(String, Property)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    Room,
    Zone,
    Block,
    Rail,
}

pub enum Shape {
    /// The lowest and highest corners.
    Rectangle([Point; 2]),
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    Point(Point),
    /// Such as `an ellipse`.
    Other(&'static str),
}

pub enum Property {
    /// It is left empty.
    Unset,
    Bool(bool),
    Number(f64),
    Text(String),
    /// From its level's origin.
    Place(Point),
    /// Another object's id.
    Object(String),
    List(Vec<Property>),
    Members(Vec<(String, Property)>),
    /// Such as `a colour`.
    Other(&'static str),
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Room, Self::Zone, Self::Block, Self::Rail];

    /// `CameraZone`, or as an editor's style has it: `camera_zone`, `Camera_zone`.
    pub fn named(name: &str) -> Option<Self> {
        let letters: String = name.chars().filter(|letter| letter.is_alphanumeric()).collect();
        Self::ALL.into_iter().find(|class| letters.eq_ignore_ascii_case(&format!("camera{}", class.list())))
    }

    /// The key of its list in a scene.
    pub fn list(self) -> &'static str {
        ["room", "zone", "block", "rail"][self as usize]
    }
}

impl Map {
    /// Puts that level at the origin, and returns where it was.
    pub fn keep_only(&mut self, name: &str) -> Result<Point> {
        let known: Vec<_> = self.levels.iter().take(20).map(|level| level.name.clone()).collect();
        self.levels.retain(|level| level.name == name);
        self.notes.clear();
        let level = self.levels.first_mut();
        let level =
            level.with_context(|| format!("there is no level {name:?}; there are {}", known.join(", ")))?;
        Ok(std::mem::take(&mut level.origin))
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let file = File::open(path).context("cannot be opened")?;
    let about = file.metadata()?;
    ensure!(about.is_file(), "this is not a file");
    ensure!(
        about.len() <= MOST_BYTES,
        "the file is over the limit of {} MiB; split the map",
        MOST_BYTES >> 20
    );
    let mut bytes = Vec::new();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(gentlecam_text::decode(&bytes).context("this is not text; save it as UTF-8")?.into_owned())
}
