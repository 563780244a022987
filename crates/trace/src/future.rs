//! Reading ahead in a trace, for a camera with foresight.

use std::collections::VecDeque;

use gentlecam::Vec3;

use crate::error::Error;
use crate::row::Row;
use crate::rows::Rows;

/// The future is given at this spacing, or at a wider one that takes no more samples than this.
const SPACING: f32 = 1.0 / 16.0;
const MOST_SAMPLES: f32 = 64.0;
/// The most rows that are looked at: a second's at 4 kHz.
const MOST_ROWS_AHEAD: usize = 4096;

/// Holds the rows of a stream that a camera looks ahead at.
#[derive(Debug)]
pub struct Lookahead {
    seconds: f64,
    /// The row that is being played comes first. Each has the game time at which it ends.
    rows: VecDeque<(f64, Row)>,
    /// What ended the reading, to be reported once the rows before it have played.
    end: Option<Result<(), Error>>,
}

impl Lookahead {
    /// For a scene that looks this many seconds ahead.
    pub fn new(seconds: f32) -> Self {
        Self { seconds: seconds.into(), rows: VecDeque::new(), end: None }
    }

    /// The next row, and those after it that have been read.
    ///
    /// # Errors
    /// The reader's, in its turn.
    pub fn next_row<R: Rows>(
        &mut self,
        reader: &mut R,
    ) -> Result<Option<(&Row, impl Iterator<Item = &Row> + Clone + use<'_, R>)>, Error> {
        self.rows.pop_front();
        while self.end.is_none() && !self.is_full() {
            match reader.next_row() {
                Ok(Some(row)) => {
                    let clock =
                        |(clock, last): &(f64, Row)| clock + row.game_dt.map_or(row.t - last.t, f64::from);
                    self.rows.push_back((self.rows.back().map_or(0.0, clock), row.clone()));
                }
                end => self.end = Some(end.map(|_| ())),
            }
        }
        let mut rows = self.rows.iter().map(|(_, row)| row);
        match rows.next() {
            Some(row) => Ok(Some((row, rows))),
            None => self.end.replace(Ok(())).unwrap_or(Ok(())).map(|()| None),
        }
    }

    fn is_full(&self) -> bool {
        let (Some((first, _)), Some((last, row))) = (self.rows.front(), self.rows.back()) else {
            return false;
        };
        self.seconds == 0.0
            || self.rows.len() > MOST_ROWS_AHEAD
            || (last - first >= self.seconds && row.position().is_some())
    }
}

/// Samples the subject's path at an even spacing of game time, which it returns, up to the next cut.
pub(crate) fn sample<'r>(
    now: &Row,
    ahead: impl Iterator<Item = &'r Row>,
    seconds: f32,
    samples: &mut Vec<Vec3>,
) -> f32 {
    samples.clear();
    let count = (seconds / SPACING).ceil().clamp(1.0, MOST_SAMPLES);
    let spacing = seconds / count;
    let Some(mut last) = now.position().filter(|_| spacing >= 1e-4).map(|position| (0.0, position)) else {
        return SPACING;
    };
    let (mut t, mut elapsed, mut shift) = (now.t, 0.0, Vec3::ZERO);
    for next in ahead.take(MOST_ROWS_AHEAD).take_while(|next| !next.is_cut()) {
        elapsed += next.game_dt.map_or(next.t - t, f64::from);
        (t, shift) = (next.t, shift + next.whole_shift());
        let Some(position) = next.position().map(|position| position - shift) else { continue };
        // The camera refuses such a row when it comes to it, and names it.
        if position.abs().max_element() > 1e9 || !position.is_finite() {
            break;
        }
        loop {
            let due = f64::from(spacing) * (samples.len() + 1) as f64;
            if samples.len() as f32 >= count {
                return spacing;
            } else if due > elapsed + 1e-6 || elapsed <= last.0 {
                break;
            }
            samples.push(last.1.lerp(position, ((due - last.0) / (elapsed - last.0)).min(1.0) as f32));
        }
        last = (elapsed, position);
    }
    spacing
}
