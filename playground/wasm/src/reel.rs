//! A trace or a game's recording, held whole.

use std::cell::OnceCell;

use gentlecam_scene::SceneFile;
use gentlecam_trace::{CameraWriter, Feed, MAX_LIVE_ACTIONS, Player, Row, Rows, Setting, Units, write_trace};
use serde::Serialize;

use crate::frame::Moment;
use crate::post::Fallible;
use crate::stage::walls;

pub const MAX_ROWS: usize = 120_000;
const MAX_BYTES: usize = 64 << 20;
const MOST_WARNINGS: usize = 1000;

pub struct Reel {
    name: String,
    pub rows: Vec<Row>,
    /// The first row with a position. There is no camera to show before it.
    pub first: usize,
    warnings: Vec<String>,
    /// For a game's recording: the scene that it was made with, and the camera that it starts from.
    start: Option<(SceneFile, Player)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'r> {
    name: &'r str,
    rows: usize,
    start: f64,
    end: f64,
    moments: Vec<Moment>,
    warnings: &'r [String],
    is_recording: bool,
    is_exact: bool,
}

impl Reel {
    fn new(name: String, rows: Vec<Row>, warnings: Vec<String>) -> Self {
        let first = rows.iter().position(|row| row.position().is_some()).unwrap_or(0);
        Self { name, rows, first, warnings, start: None }
    }

    pub fn recorded(mut rows: Vec<Row>) -> Self {
        (2..).zip(&mut rows).for_each(|(line, row)| row.line = line);
        Self::new("run.csv".into(), rows, Vec::new())
    }

    /// Plays it as it is read, so that it is refused where and why the command refuses it.
    pub fn read(bytes: &[u8], name: String, file: &SceneFile) -> Fallible<Self> {
        const REMEDY: &str = "shorten it, or use `gentlecam simulate` or `plot`, which take any length";
        if bytes.len() > MAX_BYTES {
            return Err(format!("{name}: the page reads traces of up to 64 MiB; {REMEDY}").into());
        }
        let units = Units { axes: file.axes(), units_per_metre: file.units_per_metre(), ..Units::default() };
        let (setting, memory) =
            (Setting { scene: file.scene(), chunks: &[], units, slots: MAX_LIVE_ACTIONS }, OnceCell::new());
        let (mut feed, start) = Feed::open(bytes, &name, setting, &memory)?;
        let (mut player, mut rows, mut warnings) = (start.player(), Vec::new(), Vec::new());
        let mut note = |feed: &mut Feed<'_>| {
            let room = MOST_WARNINGS - warnings.len();
            warnings.extend(feed.take_warnings().iter().take(room).map(ToString::to_string));
        };
        while let Some(row) = feed.next_row()?.cloned() {
            if rows.len() == MAX_ROWS {
                return Err(feed
                    .about(row.line, &format!("the page holds {MAX_ROWS} rows; {REMEDY}"))
                    .into());
            }
            player.step(file.scene(), &row, &[]).map_err(|text| feed.about(row.line, &text))?;
            rows.push(row);
            note(&mut feed);
        }
        note(&mut feed);
        let start = feed.is_recording().then(|| (file.clone(), start.player()));
        Ok(Self { start, ..Self::new(name, rows, warnings) })
    }

    /// The camera that it starts from, if it is a recording of this scene.
    pub fn start_in(&self, file: &SceneFile) -> Option<&Player> {
        let (own, player) = self.start.as_ref()?;
        (own.key_bytes() == file.key_bytes()).then_some(player)
    }

    pub fn row_at(&self, t: f64) -> usize {
        self.rows.partition_point(|row| row.t <= t).saturating_sub(1)
    }

    pub fn summary(&self, file: &SceneFile, moments: Vec<Moment>) -> Summary<'_> {
        Summary {
            moments,
            name: &self.name,
            rows: self.rows.len(),
            start: self.rows.get(self.first).map_or(0.0, |row| row.t),
            end: self.rows.last().map_or(0.0, |row| row.t),
            warnings: &self.warnings,
            is_recording: self.start.is_some(),
            is_exact: self.start_in(file).is_some(),
        }
    }

    fn plain_rows(&self) -> Vec<Row> {
        self.rows.iter().map(|row| Row { recorded: None, ..row.clone() }).collect()
    }

    pub fn trace_text(&self, file: &SceneFile) -> Fallible<String> {
        let (mut text, mut rows) = (Vec::new(), self.plain_rows());
        rows.iter_mut().for_each(|row| row.export(file.axes()));
        write_trace(&rows, &mut text)?;
        Ok(String::from_utf8(text)?)
    }

    pub fn camera_text(&self, file: &SceneFile) -> Fallible<String> {
        let (rows, mut player) = match self.start_in(file) {
            Some(player) => (self.rows.clone(), player.clone()),
            None => (self.plain_rows(), Player::new()),
        };
        let mut text = Vec::new();
        let mut writer = CameraWriter::new(&mut text)?.in_axes(file.axes());
        for (next, row) in (1..).zip(&rows) {
            let step = player.step_among(&walls, file.scene(), row, rows[next..].iter());
            writer.write(&step.map_err(|text| self.error_at(row, &text))?)?;
        }
        Ok(String::from_utf8(text)?)
    }

    pub fn error_at(&self, row: &Row, text: &str) -> String {
        format!("{}:{}: {text}", self.name, row.line)
    }
}
