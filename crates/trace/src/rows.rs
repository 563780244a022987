//! Playing rows from start to end, wherever they come from.

use std::io::Read;
use std::ops::ControlFlow;

use gentlecam::Scene;

use crate::error::{Error, Warning};
use crate::future::Lookahead;
use crate::player::{Player, Step, Walls};
use crate::reader::Reader;
use crate::replay::Start;
use crate::row::Row;

/// Whatever gives rows, in order.
pub trait Rows {
    /// The next, or `None` after the last.
    ///
    /// # Errors
    /// Names the place and the cause.
    fn next_row(&mut self) -> Result<Option<&Row>, Error>;

    /// The warnings since the last call.
    fn take_warnings(&mut self) -> Vec<Warning>;

    /// A message about the row with this `line`.
    fn about(&self, line: u64, text: &str) -> Error;
}

impl<R: Read> Rows for Reader<R> {
    fn next_row(&mut self) -> Result<Option<&Row>, Error> {
        Reader::next_row(self)
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.warnings().collect()
    }

    fn about(&self, line: u64, text: &str) -> Error {
        self.at_line(line, text)
    }
}

impl Rows for std::slice::Iter<'_, Row> {
    fn next_row(&mut self) -> Result<Option<&Row>, Error> {
        Ok(self.next())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        Vec::new()
    }

    fn about(&self, _: u64, text: &str) -> Error {
        Error::new(&"the play".into(), None, text)
    }
}

/// A row that has just been played.
pub struct Moment<'m> {
    /// With any chunks.
    pub scene: &'m Scene<'m>,
    /// As the row has left it.
    pub player: &'m Player,
    /// The row.
    pub row: &'m Row,
    /// What it gave.
    pub step: Step<'m>,
    /// The rows after it, as far as a camera has foresight.
    pub ahead: &'m dyn Fn() -> Vec<&'m Row>,
}

/// Plays every row, unless `visit` breaks off.
///
/// # Errors
/// Those of `rows` and of `visit`, and a value that the camera refuses.
pub fn play<E: From<Error>>(
    rows: &mut impl Rows,
    start: &Start<'_>,
    walls: Walls<'_>,
    mut warn: impl FnMut(Warning),
    mut visit: impl FnMut(&Moment<'_>) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let (scene, mut player) = (&start.scene(), start.player());
    let mut lookahead = Lookahead::new(scene.foresight());
    while let Some((row, ahead)) = lookahead.next_row(rows)? {
        player.step_among(walls, scene, row, ahead.clone()).map_err(|fault| rows.about(row.line, &fault))?;
        let (step, slots) = (player.last_step(row), player.slots());
        rows.take_warnings().into_iter().for_each(&mut warn);
        step.warnings.iter().for_each(|text| warn(rows.about(row.line, text)));
        for event in step.events.iter().filter(|event| event.kind == "overflow") {
            warn(rows.about(
                row.line,
                &format!("{:?} did not start: {slots} actions can be live at once", event.name),
            ));
        }
        if visit(&Moment { scene, player: &player, row, step, ahead: &|| ahead.clone().collect() })?
            .is_break()
        {
            break;
        }
    }
    rows.take_warnings().into_iter().for_each(warn);
    Ok(())
}
