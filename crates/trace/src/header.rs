//! Finds which column holds what.

use crate::cells::Cells;
use crate::error::quoted;
use crate::row::{MAX_MEMBERS, Quantity};

const SECONDS: &[&str] = &["s", "sec", "secs", "second", "seconds"];
const DEGREES: &[&str] = &["deg", "degree", "degrees", "°"];
const SPINS: &[&str] = &["deg/s", "degree/s", "degrees/s", "°/s"];

/// The places of a trace's columns.
pub(crate) struct Layout {
    pub headings: Vec<String>,
    pub t: usize,
    pub motion: Option<usize>,
    pub cut: Option<usize>,
    pub cue: Option<usize>,
    pub live_camera: Option<usize>,
    pub stop_cue: Option<usize>,
    pub calls: Option<usize>,
    /// The header or the user has said what unit the time is in.
    pub knows_time_unit: bool,
    /// Those that have a column, the main position first.
    pub quantities: Vec<(Quantity, [Option<usize>; 3])>,
    pub warnings: Vec<String>,
}

/// A word without its case, spaces and punctuation, so that `Wall Jump` is `wall_jump`.
pub(crate) fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase())
}

/// Splits `Time (s)` into its name and its unit.
fn split_unit(heading: &str) -> (&str, &str) {
    let (name, rest) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    (name, rest.split([')', ']']).next().unwrap_or(rest).trim())
}

fn key(heading: &str) -> String {
    letters(split_unit(heading).0).collect()
}

const TIME: [&str; 3] = ["t", "time", "timestamp"];

/// Which of the three columns that every trace needs are not among these cells.
pub(crate) fn missing_columns(cells: &Cells) -> Vec<&'static str> {
    let has = |names: &[&str]| {
        cells.iter().any(|cell| names.iter().any(|name| letters(split_unit(&cell).0).eq(name.chars())))
    };
    let needed = [("t", has(&TIME)), ("x", has(&["x"])), ("y", has(&["y"]))];
    needed.into_iter().filter_map(|(name, found)| (!found).then_some(name)).collect()
}

struct Headings {
    written: Vec<String>,
    keys: Vec<String>,
    claimed: Vec<bool>,
    absent: Vec<String>,
    /// The units that a time may have.
    of_time: &'static [&'static str],
}

impl Headings {
    /// An empty list of units allows any: lengths are in the scene's unit, whatever that is.
    fn claim(&mut self, name: &str, units: &[&str]) -> Result<Option<usize>, String> {
        let wanted = key(name);
        let mut places = (0..self.keys.len()).filter(|&place| self.keys[place] == wanted);
        let Some(place) = places.next() else {
            self.absent.push(name.into());
            return Ok(None);
        };
        self.claimed[place] = true;
        if let Some(again) = places.next() {
            self.claimed[again] = true;
            return Err(format!("columns {} and {} are both `{name}`; rename one", place + 1, again + 1));
        }
        let unit = split_unit(&self.written[place]).1.to_lowercase();
        if let Some(right) = units.first().filter(|_| !unit.is_empty() && !units.contains(&&*unit)) {
            let heading = quoted(&self.written[place]);
            let or_else = if units == SECONDS { ", or give the command `--time-unit`" } else { "" };
            return Err(format!(
                "the column {heading} has the wrong unit; convert it to `{name} ({right})`{or_else}"
            ));
        }
        Ok(Some(place))
    }

    fn claim_all(&mut self, quantity: Quantity) -> Result<[Option<usize>; 3], String> {
        let units = match quantity {
            Quantity::Azimuth | Quantity::Elevation | Quantity::Roll => DEGREES,
            Quantity::GameDt => self.of_time,
            Quantity::CarrierSpin | Quantity::GoalVelocity => SPINS,
            _ => &[],
        };
        let (names, mut places) = (quantity.columns(), [None; 3]);
        for (place, name) in places.iter_mut().zip(&names) {
            *place = self.claim(name, units)?;
        }
        let found = places.iter().position(Option::is_some).filter(|_| quantity.is_all_or_nothing());
        match (found, places[..2].iter().position(Option::is_none)) {
            (Some(found), Some(lacking)) => {
                Err(format!("there is a column `{}` but no `{}`; add it", names[found], names[lacking]))
            }
            _ => Ok(places),
        }
    }

    /// Extra columns are welcome, but one that was meant for the camera must not vanish silently.
    fn doubts(&self) -> Result<Vec<String>, String> {
        let mut warnings = Vec::new();
        let long_names = self
            .absent
            .iter()
            .filter(|name| name.len() > 5 && !name.starts_with("member") && !name.starts_with("target"));
        let long_names: Vec<_> = long_names.map(|name| (name, key(name))).collect();
        for place in (0..self.keys.len()).filter(|&place| !self.claimed[place]) {
            let (heading, found) = (quoted(&self.written[place]), &self.keys[place]);
            let number = found.strip_prefix("member").map(|rest| rest.trim_end_matches(char::is_alphabetic));
            let is_typo = |known: &str| found.len() < 20 && strsim::osa_distance(found, known) == 1;
            match number.and_then(|number| number.parse::<usize>().ok()) {
                Some(number) if number > MAX_MEMBERS => {
                    return Err(format!("{heading} is over the limit of {MAX_MEMBERS} members; remove it"));
                }
                Some(_) => warnings.push(format!(
                    "the column {heading} is ignored; the subject is `x`, `y`, `z`, and the next member \
                     is `member2_x`, `member2_y`, `member2_z`, `member2_radius`, `member2_weight`"
                )),
                None => warnings.extend(
                    (long_names.iter().find(|(_, known)| is_typo(known)))
                        .map(|(name, _)| format!("the column {heading} is ignored; did you mean `{name}`?")),
                ),
            }
        }
        Ok(warnings)
    }
}

fn bare_unit(cell: &str) -> &str {
    cell.trim_matches(['(', ')', '[', ']', '-'])
}

impl Layout {
    /// Whether a row gives the columns' units, as data loggers write under the header.
    pub fn is_units_row(&self, cells: &Cells) -> bool {
        let time = cells.get(self.t).to_lowercase();
        let is_unit = time == "-"
            || ["ms", "us", "µs", "ns"].contains(&bare_unit(&time))
            || SECONDS.contains(&bare_unit(&time));
        is_unit && !cells.iter().any(|cell| cell.parse::<f64>().is_ok())
    }

    /// Says whether the unit of time is known then.
    pub fn check_units(&self, cells: &Cells, is_converted: bool) -> Result<bool, String> {
        let with_unit =
            |(place, name): (usize, &String)| format!("{name} ({})", bare_unit(&cells.get(place)));
        Self::new(self.headings.iter().enumerate().map(with_unit).collect(), is_converted)
            .map(|layout| layout.knows_time_unit)
    }

    /// From a header that has no [missing column](missing_columns). A time that `is_converted` may be in any unit.
    pub fn new(written: Vec<String>, is_converted: bool) -> Result<Self, String> {
        let keys: Vec<String> = written.iter().map(|heading| key(heading)).collect();
        let time = TIME.into_iter().find(|name| keys.iter().any(|key| key == name)).unwrap_or("t");
        let of_time = if is_converted { &[] } else { SECONDS };
        let mut headings =
            Headings { of_time, claimed: vec![false; keys.len()], written, keys, absent: Vec::new() };

        let t = headings.claim(time, of_time)?.ok_or("there is no column `t`; add it")?;
        let (motion, cut) = (headings.claim("motion", &[])?, headings.claim("cut", &[])?);
        let (cue, live_camera) = (headings.claim("cue", &[])?, headings.claim("live_camera", &[])?);
        let (mut quantities, mut warnings) = (Vec::new(), Vec::new());
        let mut leniently = |name| {
            headings
                .claim(name, &[])
                .map_err(|fault| warnings.push(format!("{fault}; until then it is ignored")))
                .unwrap_or(None)
        };
        let (stop_cue, calls) = (leniently("stop_cue"), leniently("camera_calls"));
        let knows_time_unit = is_converted || !split_unit(&headings.written[t]).1.is_empty();
        for quantity in Quantity::all() {
            match headings.claim_all(quantity) {
                Ok([None, None, None]) => {}
                Ok(places) => quantities.push((quantity, places)),
                Err(fault) if quantity.is_lenient() => {
                    warnings.push(format!("{fault}; until then it is ignored"))
                }
                Err(fault) => return Err(fault),
            }
        }
        warnings.extend(headings.doubts()?);
        Ok(Self {
            headings: headings.written,
            t,
            motion,
            cut,
            cue,
            live_camera,
            stop_cue,
            calls,
            knows_time_unit,
            quantities,
            warnings,
        })
    }
}
