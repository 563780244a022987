//! Reads a trace row by row, in constant memory.

use std::io::{self, Read};
use std::sync::Arc;

use gentlecam::{Convention, Motion, Vec3};

use crate::calls::Call;
use crate::cells::{Cells, SEPARATORS};
use crate::doubts::Doubts;
use crate::error::{Error, Warning, quoted};
use crate::header::{Layout, letters, missing_columns};
use crate::lines::{Lines, MAX_ROW_BYTES};
use crate::number::Numbers;
use crate::row::{MOTIONS, Quantity, Row};

/// The most lines that may stand above the header.
pub const MAX_TITLE_LINES: u64 = 1000;

/// Past so many that nobody has asked for, warnings are dropped.
const MOST_WARNINGS_KEPT: usize = 10_000;

/// What a trace's numbers mean.
#[derive(Clone, Copy, Debug)]
pub struct Units {
    /// The axes that it is written in. Its rows are still given in the library's.
    pub axes: Convention,
    /// How many of its units of time make a second, if the user has said so.
    pub ticks_per_second: Option<f64>,
    /// How many of its units of length make a metre.
    pub units_per_metre: f32,
    /// Every place is measured from the subject's first.
    pub is_relative: bool,
}

impl Default for Units {
    fn default() -> Self {
        Self { axes: Convention::Y_UP, ticks_per_second: None, units_per_metre: 1.0, is_relative: false }
    }
}

/// Reads a trace, as a log or a spreadsheet saves it.
///
/// ```
/// let mut reader = gentlecam_trace::Reader::new("T;X;Y\n0,5;1,25;2\n".as_bytes(), "run.csv")?;
/// let row = reader.next_row()?.unwrap();
/// assert_eq!((row.t, row.position()), (0.5, Some([1.25, 2.0, 0.0].into())));
/// # Ok::<(), gentlecam_trace::Error>(())
/// ```
pub struct Reader<R> {
    file: Arc<str>,
    lines: Lines<R>,
    line: Vec<u8>,
    cells: Cells,
    layout: Layout,
    numbers: Numbers,
    row: Row,
    last_t: Option<f64>,
    has_position: bool,
    units: Units,
    /// What places are measured from, once that is known.
    origin: Option<[f64; 3]>,
    doubts: Doubts,
    warnings: Vec<Warning>,
}

impl<R: Read> Reader<R> {
    /// Reads as far as the header. `file` is the name that messages give.
    ///
    /// # Errors
    /// The source cannot be read, is not text, or has no usable header.
    pub fn new(source: R, file: &str) -> Result<Self, Error> {
        Self::with_units(source, file, Units::default())
    }

    /// The same, for a trace in other units.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn with_units(source: R, file: &str, units: Units) -> Result<Self, Error> {
        let file: Arc<str> = file.into();
        let mut lines = Lines::new(source).map_err(|error| Error::new(&file, Some(1), error.to_string()))?;
        let mut cells = Cells::new();
        find_header(&mut lines, &mut cells, &file)?;
        let at_header = |text: String| Error::new(&file, Some(lines.number), text);
        let mut layout =
            Layout::new(cells.iter().map(String::from).collect(), units.ticks_per_second.is_some())
                .map_err(at_header)?;
        let warnings = layout.warnings.drain(..).map(at_header).collect();
        let (numbers, row, line) = (Numbers::new(cells.separator), Row::default(), Vec::new());
        let mut doubts = Doubts::default();
        doubts.trusts_time = layout.knows_time_unit;
        Ok(Self {
            file,
            lines,
            line,
            cells,
            layout,
            numbers,
            row,
            last_t: None,
            has_position: false,
            units,
            origin: (!units.is_relative).then_some([0.0; 3]),
            doubts,
            warnings,
        })
    }

    /// For a trace in these axes. Its rows are still given in the library's.
    #[must_use]
    pub fn in_axes(self, axes: Convention) -> Self {
        Self { units: Units { axes, ..self.units }, ..self }
    }

    /// The next row, or `None` after the last.
    ///
    /// # Errors
    /// Names the line, the value and the remedy. A trace that ends without one position is an
    /// error too.
    pub fn next_row(&mut self) -> Result<Option<&Row>, Error> {
        while self.next_cells().map_err(|error| self.at_row(error.to_string()))? {
            if self.last_t.is_none() && self.layout.is_units_row(&self.cells) {
                let is_converted = self.units.ticks_per_second.is_some();
                self.doubts.trusts_time |=
                    self.layout.check_units(&self.cells, is_converted).map_err(|text| self.at_row(text))?;
            } else if !self.is_filler() {
                self.parse().map_err(|text| self.at_row(text))?;
                return Ok(Some(&self.row));
            }
        }
        let doubt = self.doubts.of_time();
        self.warnings.extend(doubt.map(|doubt| Error::new(&self.file, None, doubt)));
        match (self.has_position, self.last_t) {
            (true, _) => Ok(None),
            (false, None) => {
                Err(Error::new(&self.file, None, "there is no row below the header; add samples"))
            }
            (false, Some(_)) => {
                let text = "no row has a position; fill in `x` and `y`, and fill in or remove `z`";
                Err(Error::new(&self.file, None, text))
            }
        }
    }

    /// The warnings since the last call.
    pub fn warnings(&mut self) -> impl Iterator<Item = Warning> {
        self.warnings.drain(..)
    }

    /// An error about the row last read.
    pub fn at_row(&self, text: impl Into<String>) -> Error {
        self.at_line(self.row.line, text)
    }

    /// The same, for a row that was read earlier.
    pub fn at_line(&self, line: u64, text: impl Into<String>) -> Error {
        Error::new(&self.file, Some(line), text)
    }

    fn next_cells(&mut self) -> io::Result<bool> {
        self.cells.clear();
        loop {
            self.row.line = self.lines.number + 1;
            if !self.lines.read(&mut self.line)? {
                return Ok(false);
            }
            if !is_comment(&self.line, self.cells.separator) {
                break;
            }
        }
        while !self.cells.add(&self.line)? {
            if !self.lines.read(&mut self.line)? {
                return Err(io::Error::other("a quote is opened and never closed; close it or remove it"));
            }
        }
        Ok(true)
    }

    /// An empty row, or the header again, as on each page of a report.
    fn is_filler(&self) -> bool {
        let time = self.cells.get(self.layout.t);
        if time.is_empty() {
            return self.cells.iter().all(|cell| cell.is_empty());
        }
        time == self.layout.headings[self.layout.t]
    }

    fn parse(&mut self) -> Result<(), String> {
        self.warnings.truncate(MOST_WARNINGS_KEPT);
        let width = self.layout.headings.len();
        if let Some(extra) = (width..self.cells.count()).find(|&place| !self.cells.get(place).is_empty()) {
            return Err(format!(
                "{} is in cell {}, but the header has {width} columns; name that column, or put \
                 quotes around values that hold the separator, such as \"1,5\"",
                quoted(&self.cells.get(extra)),
                extra + 1
            ));
        }
        self.row.t = self.time()?;
        self.row.motion = self.layout.motion.map_or(Ok(Motion::Ground), |at| motion(&self.cells.get(at)))?;
        self.row.cut = self.layout.cut.map_or(Ok(false), |at| cut(&self.cells.get(at)))?;
        let name = |place: Option<usize>| {
            place.map(|at| name_in(&self.cells.get(at))).filter(|name| !name.is_empty())
        };
        (self.row.cue, self.row.live_camera) = (name(self.layout.cue), name(self.layout.live_camera));
        self.row.stop_cue = name(self.layout.stop_cue);
        let calls = self.layout.calls.map_or(Ok(Vec::new()), |at| Call::parse_all(&self.cells.get(at)));
        self.row.calls = calls.unwrap_or_else(|fault| {
            self.warnings.push(self.at_row(format!("{fault}; the cell is ignored")));
            Vec::new()
        });
        for index in 0..self.layout.quantities.len() {
            let (quantity, places) = self.layout.quantities[index];
            let value = match self.vector(quantity, places) {
                Err(fault) if quantity.is_lenient() => {
                    self.warnings.push(self.at_row(format!("{fault}; it is ignored in this row")));
                    None
                }
                value => value?,
            };
            quantity.slot(&mut self.row).set(value);
        }
        self.row.import(self.units.axes);
        self.has_position |= self.row.position().is_some();
        Ok(())
    }

    fn time(&mut self) -> Result<f64, String> {
        let place = self.layout.t;
        let Some(t) = self.number(place)? else {
            return Err(format!("{}; every row needs a time in seconds", self.describe(place)));
        };
        match self.last_t.replace(t) {
            Some(last) if t < last => Err(format!(
                "{}, which is earlier than the {last} before it; sort the rows by time, and give each \
                 run its own file",
                self.describe(place)
            )),
            last => {
                let doubt = last.and_then(|last| self.doubts.of_step(t - last));
                self.warnings.extend(doubt.map(|doubt| self.at_row(doubt)));
                Ok(t / self.units.ticks_per_second.unwrap_or(1.0))
            }
        }
    }

    fn vector(&mut self, quantity: Quantity, places: [Option<usize>; 3]) -> Result<Option<Vec3>, String> {
        let (mut vector, mut given, mut lacking) = ([None; 3], false, None);
        for (axis, place) in places.into_iter().enumerate() {
            let Some(place) = place else { continue };
            match self.number(place)? {
                Some(value) if quantity.is_lenient() && value.abs() > quantity.most() => {
                    return Err(format!("{}, which is beyond {}", self.describe(place), quantity.most()));
                }
                Some(value) => (vector[axis], given) = (Some(value), true),
                None if quantity == Quantity::Anchor && axis == 2 => {}
                None => lacking = lacking.or(Some(place)),
            }
        }
        let Some(place) = lacking.filter(|_| quantity.is_all_or_nothing()) else {
            return Ok(given.then(|| self.rounded(quantity, vector)).flatten());
        };
        let outcome = match quantity {
            Quantity::Position(0) => "the sample is lost, and the camera holds its pose",
            _ if !given || self.row.position().is_none() => return Ok(None),
            Quantity::Velocity => "the velocity is estimated for this row",
            Quantity::Anchor => "this row has no anchor",
            Quantity::Target(_) => "that target is missing in this row",
            _ => "that subject is left out of this row",
        };
        self.warnings.push(self.at_row(format!("{}; {outcome}", self.describe(place))));
        Ok(None)
    }

    /// A place has no meaning before the origin is known.
    fn rounded(&mut self, quantity: Quantity, given: [Option<f64>; 3]) -> Option<Vec3> {
        let mut exact = given.map(|along| along.unwrap_or(0.0));
        if quantity == Quantity::Position(0) && self.origin.is_none() {
            self.origin = Some(exact);
            self.warnings.push(
                self.at_row(format!(
                    "every place is measured from {exact:?}, in the scene and the output too"
                )),
            );
        }
        match quantity {
            Quantity::Position(_) | Quantity::Anchor | Quantity::Target(_) => {
                let origin = self.origin?;
                exact = [0, 1, 2].map(|axis| given[axis].map_or(0.0, |along| along - origin[axis]));
            }
            Quantity::GameDt => exact[0] /= self.units.ticks_per_second.unwrap_or(1.0),
            _ => {}
        }
        if quantity == Quantity::Position(0) {
            let doubt =
                self.doubts.of_place(exact, self.units.units_per_metre.into(), self.units.is_relative);
            self.warnings.extend(doubt.map(|doubt| self.at_row(doubt)));
        }
        // Too large a number stays finite, so that it is refused and not taken for lost.
        let mut vector = Vec3::from(exact.map(|along| (along as f32).clamp(f32::MIN, f32::MAX)));
        if quantity == Quantity::Anchor && given[2].is_none() {
            vector.z = self.row.position().map_or(0.0, |position| position.z);
        }
        Some(vector)
    }

    fn number(&mut self, place: usize) -> Result<Option<f64>, String> {
        let read = self.numbers.read(&self.cells.get(place), self.row.line);
        read.map_err(|fault| format!("{}, which {fault}", self.describe(place)))
    }

    fn describe(&self, place: usize) -> String {
        let (heading, value) = (quoted(&self.layout.headings[place]), self.cells.get(place));
        format!("{heading} is {}", if value.is_empty() { "empty".into() } else { quoted(&value) })
    }
}

/// Blank, or a remark. A row that starts with a cell such as `#12` or `#N/A` is data.
fn is_comment(line: &[u8], separator: u8) -> bool {
    match line.trim_ascii() {
        [] | [b'#', b' ', ..] | [b'/', b'/', b' ', ..] => true,
        [b'#', rest @ ..] => !rest.contains(&separator),
        _ => false,
    }
}

/// Leaves the header in `cells`, with the separator that splits it.
fn find_header<R: Read>(lines: &mut Lines<R>, cells: &mut Cells, file: &Arc<str>) -> Result<(), Error> {
    let (mut line, mut bytes) = (Vec::new(), 0);
    let mut nearest: Option<(u64, String, Vec<&str>)> = None;
    while lines.number <= MAX_TITLE_LINES && bytes <= MAX_ROW_BYTES {
        let number = lines.number + 1;
        let failed = |error: io::Error| Error::new(file, Some(number), error.to_string());
        if !lines.read(&mut line).map_err(failed)? {
            break;
        }
        bytes += line.len();
        // NumPy and gnuplot write their header as a comment.
        let text = line.strip_prefix(b"#").unwrap_or(&line);
        let may_divide = |separator: &u8| matches!(separator, b',' | b' ') || text.contains(separator);
        for separator in SEPARATORS.into_iter().filter(may_divide).filter(|_| !text.trim_ascii().is_empty()) {
            // A title is words and spaces too: only plain names make a header of such a line.
            let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b" \t_.#\"()[]".contains(byte);
            if separator == b' ' && !text.iter().all(is_name) {
                continue;
            }
            cells.set_separator(separator);
            let closed = cells.add(text).map_err(failed)?;
            let missing = missing_columns(cells);
            if closed && missing.is_empty() {
                return Ok(());
            }
            if nearest.as_ref().is_none_or(|(_, _, fewest)| missing.len() < fewest.len()) {
                nearest = Some((number, quoted(&String::from_utf8_lossy(&line)), missing));
            }
        }
    }
    const REMEDY: &str = "a trace starts with a header such as `t,x,y,z`";
    Err(match nearest {
        None => Error::new(file, None, format!("the file is empty; {REMEDY}")),
        Some((number, text, missing)) => {
            let fault = match missing.len() {
                0 => format!("a quote in {text} is not closed on its line"),
                1 | 2 => format!("{text} has no column `{}`", missing.join("` and no `")),
                _ => format!("{text} is no header, nor is one in the first {MAX_TITLE_LINES} lines or 1 MiB"),
            };
            Error::new(file, Some(number), format!("{fault}; {REMEDY}"))
        }
    })
}

fn motion(word: &str) -> Result<Motion, String> {
    let exact = MOTIONS.iter().find(|(name, _)| *name == word);
    match exact.or_else(|| MOTIONS.iter().find(|(name, _)| letters(name).eq(letters(word)))) {
        Some(&(_, motion)) => Ok(motion),
        None if word.is_empty() => Ok(Motion::Ground),
        None => {
            let names = MOTIONS.map(|(name, _)| name).join(", ");
            Err(format!("`motion` is {}; write one of {names}", quoted(word)))
        }
    }
}

/// A spreadsheet's mark for text is no part of a name.
fn name_in(cell: &str) -> String {
    cell.strip_prefix('\'').unwrap_or(cell).into()
}

fn cut(word: &str) -> Result<bool, String> {
    let is_any = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if is_any(&["0", "", "false", "no", "n"]) {
        return Ok(false);
    }
    match word.replace(',', ".").parse::<f64>() {
        Ok(number) if number == 0.0 || number == 1.0 => Ok(number == 1.0),
        _ if is_any(&["true", "yes", "y"]) => Ok(true),
        _ => Err(format!("`cut` is {}; write 1 for a cut, and 0 or nothing elsewhere", quoted(word))),
    }
}
