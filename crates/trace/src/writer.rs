//! Writes rows as a trace.

use std::io::{self, Write};

use gentlecam::Motion;

use crate::row::{MOTIONS, Quantity, Row};

/// A cell that a spreadsheet shows as text, and never runs as a formula.
pub(crate) fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '\'']);
    let text = format!("{}{}", if is_formula { "'" } else { "" }, text.replace('"', "\"\""));
    if text.contains([',', ';', '"', '\t', '\n', '\r']) { format!("\"{text}\"") } else { text }
}

/// Writes a trace that reads back bit for bit, with only the columns that the rows use.
///
/// # Errors
/// Those of `out`.
pub fn write_trace(rows: &[Row], mut out: impl Write) -> io::Result<()> {
    let mut used: Vec<_> =
        Quantity::all().map(|quantity| (quantity, quantity == Quantity::Position(0))).collect();
    for mut row in rows.iter().cloned() {
        used.iter_mut().for_each(|(quantity, seen)| *seen |= quantity.slot(&mut row).get().is_some());
    }
    let used: Vec<_> =
        used.iter().filter(|(_, seen)| *seen).map(|(used, _)| (*used, used.columns())).collect();
    let has_motion = rows.iter().any(|row| row.motion != Motion::Ground);
    let has_cut = rows.iter().any(|row| row.cut);

    let has_names = rows.iter().any(|row| row.cue.is_some() || row.live_camera.is_some());
    let has_calls = rows.iter().any(|row| row.stop_cue.is_some() || !row.calls.is_empty());

    let mut header = vec!["t"];
    header.extend(used.iter().flat_map(|(_, names)| names).map(String::as_str));
    header.extend(has_motion.then_some("motion").into_iter().chain(has_cut.then_some("cut")));
    header.extend(["cue", "live_camera"].into_iter().filter(|_| has_names));
    header.extend(["stop_cue", "camera_calls"].into_iter().filter(|_| has_calls));
    writeln!(out, "{}", header.join(","))?;

    let mut digits = ryu::Buffer::new();
    for mut row in rows.iter().cloned() {
        let mut line = digits.format(row.t).to_owned();
        for (quantity, names) in &used {
            let value = quantity.slot(&mut row).get();
            for axis in 0..names.len() {
                line += ",";
                line += value.map_or("", |value| digits.format(value[axis]));
            }
        }
        if has_motion {
            line += ",";
            line += MOTIONS.iter().find(|(_, motion)| *motion == row.motion).map_or("", |(name, _)| name);
        }
        if has_cut {
            line += if row.cut { ",1" } else { ",0" };
        }
        let calls = Some(row.calls.iter().map(ToString::to_string).collect::<Vec<_>>().join("|"));
        let names = [&row.cue, &row.live_camera].into_iter().filter(|_| has_names);
        for name in names.chain([&row.stop_cue, &calls].into_iter().filter(|_| has_calls)) {
            line += ",";
            line += &name.as_deref().map(text_cell).unwrap_or_default();
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}
