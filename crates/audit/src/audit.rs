//! A scene with all that is needed to audit it.

use std::cell::OnceCell;
use std::fmt;
use std::ops::ControlFlow;

use gentlecam::{Convention, Level, Scene, Vec3};
use gentlecam_trace::{Feed, MAX_LIVE_ACTIONS, Row, Rows, Setting, Start, Units, Walls, play, write_trace};

use crate::hero::Course;
use crate::play::Play;
use crate::report::Report;
use crate::run::Run;
use crate::search;

/// Why an audit could not be made: the scene, a trace or a recording is at fault.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl Error {
    pub(crate) fn of(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

/// Plays a scene, and reports where it loses or hides its subject, jolts, shows the outside of its rooms, enters a wall
/// or runs out of slots.
#[derive(Clone, Copy)]
pub struct Audit<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) walls: Option<Walls<'a>>,
    pub(crate) axes: Convention,
    pub(crate) start: Option<Vec3>,
    chunks: &'a [Level<'a>],
    slots: usize,
}

impl<'a> Audit<'a> {
    /// With no walls, and 32 slots.
    pub fn new(scene: &'a Scene<'a>) -> Self {
        Self { scene, walls: None, axes: Convention::Y_UP, start: None, chunks: &[], slots: MAX_LIVE_ACTIONS }
    }

    /// Answers casts as [`Host::sphere_cast`](gentlecam::Host::sphere_cast) does, in the library's axes and the level's
    /// coordinates. A radius of 0 asks for a ray.
    #[must_use]
    pub fn with_walls(self, cast: &'a dyn Fn(Vec3, Vec3, f32) -> Option<f32>) -> Self {
        Self { walls: Some(cast), ..self }
    }

    /// The axes of its traces, of its start, and of the places in its reports.
    #[must_use]
    pub fn with_axes(self, axes: Convention) -> Self {
        Self { axes, ..self }
    }

    /// How many slots the game's director has, up to 32. A recording knows that itself.
    #[must_use]
    pub fn with_slots(self, slots: usize) -> Self {
        Self { slots, ..self }
    }

    /// Where invented play always starts. Without one it starts near each of the level's items in turn; among walls,
    /// where that might be inside one, it starts at the origin.
    #[must_use]
    pub fn with_start(self, start: impl Into<Vec3>) -> Self {
        Self { start: Some(start.into()), ..self }
    }

    /// The chunks that a recording may have been made with.
    #[must_use]
    pub fn with_chunks(self, chunks: &'a [Level<'a>]) -> Self {
        Self { chunks, ..self }
    }

    /// Audits the bytes of a trace or of a recording. `file_name` is only for messages.
    ///
    /// # Errors
    /// The scene or the file is at fault, or a recording was made with another scene.
    pub fn trace(&self, bytes: &[u8], file_name: &str) -> Result<Report, Error> {
        let (units, memory) = (Units { axes: self.axes, ..Units::default() }, OnceCell::new());
        let setting = Setting { scene: self.scene, chunks: self.chunks, units, slots: self.slots };
        let (mut feed, start) = Feed::open(bytes, file_name, setting, &memory).map_err(Error::of)?;
        self.run(&mut feed, &start)
    }

    /// Audits one invented play; see [`plays`](crate::plays).
    ///
    /// # Errors
    /// The scene is at fault.
    pub fn play(&self, play: &Play) -> Result<Report, Error> {
        self.rows(&Course::of(self)?.rows(play))
    }

    /// That play as the text of a trace, to plot or to keep as a test.
    ///
    /// # Errors
    /// The scene is at fault.
    pub fn trace_of(&self, play: &Play) -> Result<String, Error> {
        Ok(self.text_of(Course::of(self)?.rows(play)))
    }

    /// Audits about so many `seconds` of invented play. It reports each kind of finding once for each item of the level,
    /// up to 20 in all, each with the shortest trace that it has found to show it.
    ///
    /// # Errors
    /// The scene is at fault.
    pub fn invent(&self, seconds: f64, seed: u64) -> Result<Report, Error> {
        self.invent_telling(seconds, seed, &|_| {})
    }

    /// The same, telling how many seconds have been played.
    #[doc(hidden)]
    pub fn invent_telling(&self, seconds: f64, seed: u64, progress: &dyn Fn(f64)) -> Result<Report, Error> {
        search::explore(&Course::of(self)?, seconds, seed, progress)
    }

    pub(crate) fn rows(&self, rows: &[Row]) -> Result<Report, Error> {
        self.run(&mut rows.iter(), &Start::new(self.scene, self.slots))
    }

    pub(crate) fn text_of(&self, mut rows: Vec<Row>) -> String {
        let mut text = Vec::new();
        rows.iter_mut().for_each(|row| row.export(self.axes));
        write_trace(&rows, &mut text).expect("a `Vec` takes any bytes");
        String::from_utf8_lossy(&text).into()
    }

    fn run(&self, rows: &mut impl Rows, start: &Start<'_>) -> Result<Report, Error> {
        self.scene.check().map_err(Error::of)?;
        let (mut run, mut warnings) = (Run::new(self.walls, self.axes), Vec::new());
        let warn = |warning: gentlecam_trace::Warning| {
            warnings.extend((warnings.len() < 50).then(|| warning.to_string()))
        };
        play(rows, start, self.walls.unwrap_or(&|_, _, _| None), warn, |moment| {
            run.add(moment);
            Ok::<_, gentlecam_trace::Error>(ControlFlow::Continue(()))
        })
        .map_err(Error::of)?;
        Ok(Report { warnings, ..run.finish() })
    }
}

impl fmt::Debug for Audit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit").field("slots", &self.slots).finish_non_exhaustive()
    }
}
