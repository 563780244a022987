//! A trace held whole, which can be played from any row.

use gentlecam_scene::SceneFile;
use gentlecam_trace::{CameraWriter, Player, Reader, Row, write_trace};
use serde::Serialize;

use crate::Fallible;
use crate::frame::Moment;
use crate::stage::Stage;

pub const MAX_ROWS: usize = 120_000;
const MAX_BYTES: usize = 64 << 20;
const MOST_WARNINGS: usize = 1000;
const MOST_MOMENTS: usize = 2000;
/// A seek plays at most this many rows, from the bookmark before it.
const BOOKMARK_ROWS: usize = 256;

pub struct Reel {
    name: String,
    rows: Vec<Row>,
    /// The first row with a position. There is no camera to show before it.
    first: usize,
    warnings: Vec<String>,
    /// The stage before every `BOOKMARK_ROWS`th row, as far as the trace has been played.
    bookmarks: Vec<Stage>,
    stage: Stage,
    played: usize,
}

#[derive(Serialize)]
pub struct Summary {
    name: String,
    rows: usize,
    start: f64,
    end: f64,
    moments: Vec<Moment>,
    warnings: Vec<String>,
}

impl Reel {
    fn new(name: String, rows: Vec<Row>, warnings: Vec<String>) -> Self {
        let first = rows.iter().position(|row| row.position().is_some()).unwrap_or(0);
        Self { name, rows, first, warnings, bookmarks: Vec::new(), stage: Stage::default(), played: 0 }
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
        let (mut reader, mut player) = (Reader::new(bytes, &name)?.in_axes(file.axes()), Player::new());
        let (mut rows, mut warnings) = (Vec::new(), Vec::new());
        while let Some(row) = reader.next_row()?.cloned() {
            if rows.len() == MAX_ROWS {
                return Err(reader.at_row(format!("the page holds {MAX_ROWS} rows; {REMEDY}")).into());
            }
            player.step(file.scene(), &row, &[]).map_err(|text| reader.at_row(text))?;
            rows.push(row);
            let room = MOST_WARNINGS - warnings.len();
            warnings.extend(reader.warnings().take(room).map(|warning| warning.to_string()));
        }
        Ok(Self::new(name, rows, warnings))
    }

    /// The scene has changed, so the trace must be played afresh.
    pub fn forget_camera(&mut self) {
        (self.bookmarks, self.stage, self.played) = (Vec::new(), Stage::default(), 0);
    }

    pub fn row_at(&self, t: f64) -> usize {
        self.rows.partition_point(|row| row.t <= t).saturating_sub(1)
    }

    pub fn seek(&mut self, file: &SceneFile, row: usize) -> Fallible<&Stage> {
        let wanted = (row.max(self.first) + 1).min(self.rows.len());
        let mark = (row / BOOKMARK_ROWS).min(self.bookmarks.len().saturating_sub(1));
        let is_nearer = wanted < self.played || mark * BOOKMARK_ROWS > self.played;
        if let Some(bookmark) = self.bookmarks.get(mark).filter(|_| is_nearer) {
            (self.stage, self.played) = (bookmark.clone(), mark * BOOKMARK_ROWS);
        }
        while self.played < wanted {
            if self.played == self.bookmarks.len() * BOOKMARK_ROWS {
                self.bookmarks.push(self.stage.clone());
            }
            let row = &self.rows[self.played];
            if let Err(text) = self.stage.play(file, row, &self.rows[self.played + 1..]) {
                let error = self.error_at(row, text);
                self.forget_camera();
                return Err(error.into());
            }
            self.played += 1;
        }
        Ok(&self.stage)
    }

    /// It ends early if the scene no longer has something that a row names.
    pub fn summary(&mut self, file: &SceneFile) -> Summary {
        let (count, stride) = (self.rows.len(), self.rows.len().div_ceil(MOST_MOMENTS).max(1));
        let picked = (self.first..count).filter(|row| row % stride == 0 || row + 1 == count);
        Summary {
            moments: picked.map_while(|row| self.seek(file, row).ok()?.moment()).collect(),
            name: self.name.clone(),
            rows: count,
            start: self.rows.get(self.first).map_or(0.0, |row| row.t),
            end: self.rows.last().map_or(0.0, |row| row.t),
            warnings: self.warnings.clone(),
        }
    }

    pub fn trace_text(&self, file: &SceneFile) -> Fallible<String> {
        let (mut text, mut rows) = (Vec::new(), self.rows.clone());
        rows.iter_mut().for_each(|row| row.export(file.axes()));
        write_trace(&rows, &mut text)?;
        Ok(String::from_utf8(text)?)
    }

    pub fn camera_text(&self, file: &SceneFile) -> Fallible<String> {
        let (mut text, mut player) = (Vec::new(), Player::new());
        let mut writer = CameraWriter::new(&mut text)?.in_axes(file.axes());
        for (next, row) in (1..).zip(&self.rows) {
            writer.write(
                &player
                    .step(file.scene(), row, &self.rows[next..])
                    .map_err(|text| self.error_at(row, text))?,
            )?;
        }
        Ok(String::from_utf8(text)?)
    }

    fn error_at(&self, row: &Row, text: String) -> String {
        format!("{}:{}: {text}", self.name, row.line)
    }
}
