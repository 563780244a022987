//! One scene, as it plays live and on the trace. There is a second for a camera that is shown beside the first.

use std::borrow::Cow;

use gentlecam::Reasons;
use gentlecam_scene::SceneFile;
use gentlecam_trace::Row;

use crate::frame::{Frame, Moment};
use crate::post::Fallible;
use crate::reel::Reel;
use crate::stage::Stage;

const MOST_MOMENTS: usize = 2000;
/// A seek plays at most this many rows, from the bookmark before it.
const BOOKMARK_ROWS: usize = 256;

pub struct Theatre {
    pub file: SceneFile,
    pub live: Stage,
    /// It keeps to its first camera, whatever the rows ask for.
    is_preview: bool,
    /// The stage before every `BOOKMARK_ROWS`th row, as far as the trace has been played.
    bookmarks: Vec<Stage>,
    replay: Stage,
    played: usize,
}

impl Theatre {
    pub fn new(file: SceneFile, is_preview: bool) -> Self {
        Self {
            file,
            live: Stage::default(),
            is_preview,
            bookmarks: Vec::new(),
            replay: Stage::default(),
            played: 0,
        }
    }

    pub fn switch_scene(&mut self, file: SceneFile) -> Fallible<()> {
        self.live.switch_scene(&self.file, &file)?;
        self.file = file;
        self.rewind();
        Ok(())
    }

    /// The trace, the scene or the walls have changed.
    pub fn rewind(&mut self) {
        self.bookmarks.clear();
    }

    pub fn step(&mut self, row: &Row) -> Fallible<Option<Frame<'_>>> {
        self.live.play(&self.file, &self.heeded(row, false), &[])?;
        Ok(self.live.frame(&self.file))
    }

    pub fn seek(&mut self, reel: &Reel, row: usize) -> Fallible<Option<Frame<'_>>> {
        self.play_to(reel, row)?;
        Ok(self.replay.frame(&self.file))
    }

    /// Evenly thinned out. They end early if the scene no longer has something that a row names.
    pub fn moments(&mut self, reel: &Reel) -> Vec<Moment> {
        let (count, stride) = (reel.rows.len(), reel.rows.len().div_ceil(MOST_MOMENTS).max(1));
        let (mut moments, mut reasons) = (Vec::new(), Reasons::NONE);
        for row in reel.first..count {
            let Some(moment) = self.play_to(reel, row).ok().and_then(|()| self.replay.moment()) else {
                break;
            };
            // A reason may last only one row.
            reasons = reasons | moment.reasons;
            if row % stride == 0 || row + 1 == count {
                moments.push(Moment { reasons: std::mem::take(&mut reasons), ..moment });
            }
        }
        moments
    }

    fn play_to(&mut self, reel: &Reel, row: usize) -> Fallible<()> {
        let (wanted, start) = ((row.max(reel.first) + 1).min(reel.rows.len()), reel.start_in(&self.file));
        if self.bookmarks.is_empty() {
            self.bookmarks.push(start.cloned().map(Stage::resuming).unwrap_or_default());
            self.played = usize::MAX;
        }
        let mark = (row / BOOKMARK_ROWS).min(self.bookmarks.len() - 1);
        if wanted < self.played || mark * BOOKMARK_ROWS > self.played {
            (self.replay, self.played) = (self.bookmarks[mark].clone(), mark * BOOKMARK_ROWS);
        }
        while self.played < wanted {
            if self.played == self.bookmarks.len() * BOOKMARK_ROWS {
                self.bookmarks.push(self.replay.clone());
            }
            let (row, ahead) = (&reel.rows[self.played], &reel.rows[self.played + 1..]);
            if let Err(text) = self.replay.play(&self.file, &self.heeded(row, start.is_some()), ahead) {
                self.played = usize::MAX;
                return Err(reel.error_at(row, &text).into());
            }
            self.played += 1;
        }
        Ok(())
    }

    /// A recording that is not of this scene plays as a trace.
    fn heeded<'r>(&self, row: &'r Row, is_of_this_scene: bool) -> Cow<'r, Row> {
        if self.is_preview {
            let (live_camera, cue, stop_cue, calls) = Default::default();
            Cow::Owned(Row { recorded: None, live_camera, cue, stop_cue, calls, ..row.clone() })
        } else if row.recorded.is_some() && !is_of_this_scene {
            Cow::Owned(Row { recorded: None, ..row.clone() })
        } else {
            Cow::Borrowed(row)
        }
    }
}
