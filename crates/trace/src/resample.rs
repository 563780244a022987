//! Rows at a higher rate, along a smooth curve.

use gentlecam::Vec3;

use crate::row::{Quantity, Row};

impl Quantity {
    /// Whether it is a place or a direction, which lies between its samples.
    fn is_sampled(self) -> bool {
        use Quantity::*;
        matches!(
            self,
            Position(_) | Target(_) | Anchor | Facing | Tangent | Up | CarrierVelocity | CarrierSpin
        )
    }
}

/// Splits each step but the first and the last into parts, at about so many a second. The rows' times must rise. What the
/// game did before a step, it does before the first part.
///
/// The path is the straight one with each corner rounded by a parabola, moved so as to start at the second row. Unlike a
/// spline through the samples, that adds no acceleration of its own.
pub fn resample(rows: &[&Row], hertz: f64) -> Vec<Row> {
    let mut rows: Vec<_> = rows.iter().map(|&row| Row { recorded: None, ..row.clone() }).collect();
    let times: Vec<_> = rows.iter().map(|row| row.t).collect();
    let paths: Vec<_> = (Quantity::all().filter(|quantity| quantity.is_sampled()))
        .filter_map(|quantity| {
            Some((quantity, rows.iter_mut().map(|row| quantity.slot(row).get()).collect::<Option<Vec<_>>>()?))
        })
        .collect();
    let (mut fine, mut last) = (Vec::new(), rows.get(1).and_then(Row::position));
    for end in 2..rows.len().saturating_sub(1) {
        let span = times[end] - times[end - 1];
        let parts = (span * hertz).round().clamp(4.0, 32.0);
        for part in 1..=parts as u32 {
            let mut row = if part == 1 { rows[end].clone() } else { rows[end].without_happenings() };
            row.t = times[end - 1] + span * f64::from(part) / parts;
            row.game_dt = row.game_dt.map(|game_dt| game_dt / parts as f32);
            for (quantity, path) in &paths {
                let rounding = |corner: usize, t: f64| rounding(&path[corner - 1..], &times[corner - 1..], t);
                let straight = (path[end] - path[end - 1]) * (f64::from(part) / parts) as f32;
                let place = path[end - 1]
                    + (straight + rounding(end - 1, row.t) + rounding(end, row.t) - rounding(1, times[1]));
                quantity.slot(&mut row).set(Some(place));
            }
            let seconds = row.game_dt.unwrap_or((span / parts) as f32);
            let moved = row.position().zip(std::mem::replace(&mut last, row.position()));
            row.velocity =
                row.velocity.and(moved).filter(|_| seconds > 0.0).map(|(to, from)| (to - from) / seconds);
            fine.push(row);
        }
    }
    fine
}

/// From a straight path to the parabola that rounds its corner at the second of these samples.
fn rounding(path: &[Vec3], times: &[f64], t: f64) -> Vec3 {
    let [before, after] = [times[1] - times[0], times[2] - times[1]];
    let (turn, radius) =
        ((path[2] - path[1]) / after as f32 - (path[1] - path[0]) / before as f32, 0.5 * before.min(after));
    turn * ((radius - (t - times[1]).abs()).max(0.0).powi(2) / (4.0 * radius)) as f32
}

impl Row {
    fn without_happenings(&self) -> Self {
        Self {
            cut: false,
            shift: None,
            drag: None,
            pinch: None,
            zoom: None,
            trauma: None,
            kick: None,
            cue: None,
            stop_cue: None,
            live_camera: None,
            calls: Vec::new(),
            ..self.clone()
        }
    }
}
