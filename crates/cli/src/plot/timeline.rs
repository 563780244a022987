//! The subject and the camera over time.

use super::outline::Outline;
use super::recording::{Episode, Recording};
use super::screen::shown_of_screen;
use super::style::{BASE, CAMERA, FOCUS, GUARD, STATE_BANDS, SUBJECT, ZONE, draw};
use super::thinning::Trail;
use crate::chart::palette::{GREEN, GRID, INK, MUTED, RED};
use crate::chart::{Align, Key, Panel, Rect, Sheet, Span, Stroke, Text};

const TIME: Option<&str> = Some("time (s)");
const ACROSS: Stroke = Stroke::new(GREEN, 1.4);
const UP: Stroke = Stroke::new(INK, 1.1);
const LANE: f64 = 18.0;
const MOST_LANES: usize = 6;

fn time_span(run: &Recording) -> Span {
    let time = run.time.unwrap_or(Span::EMPTY);
    if time.size() > 0.0 { time } else { time.padded() }
}

fn heights<'a>(trails: impl IntoIterator<Item = &'a Trail>) -> Span {
    Span::of(trails.into_iter().map(|trail| trail.span(1)).flat_map(|span| [span.low, span.high]))
}

/// Positions on each axis, over its tracker's states. `captions` name moments of the run.
pub fn tracking(sheet: &mut Sheet, run: &Recording, outline: &Outline, captions: &[(f64, &str)]) {
    let runs = [0, 1, 2].map(|axis| run.state_runs(axis));
    let mut legend =
        vec![(Key::Line(SUBJECT), "subject"), (Key::Line(FOCUS), "focus"), (Key::Line(CAMERA), "camera")];
    if !runs[0].is_empty() {
        legend.extend(STATE_BANDS.map(|(name, colour)| (Key::Patch(colour), name)));
    }
    sheet.heading("Subject and camera over time", &legend);
    let time = time_span(run);
    let caption =
        |&(t, words): &(f64, &str)| Episode { words: words.into(), time: Span::new(t, t), is_zone: false };
    let captions: Vec<_> = captions.iter().map(caption).collect();
    let episodes: Vec<_> = captions.iter().chain(&run.episodes).collect();
    let unlabelled = draw_episodes(sheet, time, &episodes) + run.events_left_out;
    draw_reasons(sheet, time, run);

    for (axis, along) in outline.axes.into_iter().enumerate() {
        let trails = [(&run.camera[axis], CAMERA), (&run.focus[axis], FOCUS), (&run.subject[axis], SUBJECT)];
        let frame = sheet.frame([130.0, 220.0, 110.0][axis], if axis == 2 { 38.0 } else { 10.0 });
        let mut values = heights(trails.map(|(trail, _)| trail)).padded();
        if !runs[axis].is_empty() {
            // Room for the names of the states.
            values.high += values.size() * 12.0 / frame.height();
        }
        let mut panel = Panel::new(&mut sheet.canvas, frame, time, values);
        draw_bands(&mut panel, &runs[axis]);
        panel.is_y_negated = along.is_reversed;
        panel.axes(TIME.filter(|_| axis == 2), &format!("{} (units)", along.key()));
        for instant in episodes.iter().filter(|episode| !episode.is_zone).take(100) {
            panel.upright(instant.time.low, Stroke::new(MUTED.faded(0.4), 1.0));
        }
        trails.into_iter().for_each(|(trail, stroke)| draw(&mut panel, trail, stroke));
    }
    if unlabelled > 0 {
        sheet.note(&format!("{unlabelled} events had no room. Plot a part of the run with --from and --to."));
    }
}

/// A lane for each reason. Those that are often a fault stand out.
fn draw_reasons(sheet: &mut Sheet, time: Span, run: &Recording) {
    const HEIGHT: f64 = 13.0;
    let mut lanes = run.reason_runs();
    // Every run starts with a cut.
    lanes.retain(|(name, runs)| *name != "cut" || runs.last().is_some_and(|last| last.low > time.low));
    let frame = sheet.frame(HEIGHT * lanes.len() as f64, if lanes.is_empty() { 0.0 } else { 4.0 });
    for (lane, (name, runs)) in lanes.into_iter().enumerate() {
        let top = frame.top + HEIGHT * lane as f64;
        let colour = if ["pop", "push", "abrupt"].contains(&name) { RED } else { MUTED };
        sheet.canvas.area(Rect::new([frame.left, top + 2.0], frame.width(), HEIGHT - 4.0).corners(), GRID);
        sheet.canvas.text(
            [frame.left - 6.0, top + 0.5 * HEIGHT],
            Text::new(name).size(10.5).colour(colour).align(Align::End),
        );
        for run in runs {
            let [start, end] = [run.low, run.high].map(|t| time.share(t).min(1.0) * frame.width());
            let bar = Rect::new([frame.left + start, top + 2.0], (end - start).max(1.5), HEIGHT - 4.0);
            sheet.canvas.area(bar.corners(), colour);
        }
    }
}

/// A state is named wherever there is room, so that colour is not the only cue.
fn draw_bands(panel: &mut Panel, runs: &[(Span, usize)]) {
    for &(time, state) in runs {
        let (name, colour) = STATE_BANDS[state];
        let Some(band) = panel.visible(time, panel.y) else { continue };
        panel.canvas.area(band.corners(), colour);
        let name = Text::new(name).size(10.0).colour(INK.faded(0.75)).align(Align::Middle);
        if name.width() + 4.0 < band.width() {
            panel.canvas.text([band.centre()[0], band.top + 9.0], name);
        }
    }
}

/// Zones as bars and instants as flags, each in the first lane with room. Counts those left out.
fn draw_episodes(sheet: &mut Sheet, time: Span, episodes: &[&Episode]) -> u64 {
    let (mut lanes, mut placed) = (Vec::<Vec<Span>>::new(), Vec::new());
    for episode in episodes {
        let [start, end] =
            [episode.time.low, episode.time.high].map(|t| time.share(t).min(1.0) * Sheet::WIDTH);
        let text = Text::new(&episode.words).size(11.0).within(180.0);
        let fits_after = start + text.width() + 4.0 < Sheet::WIDTH;
        let label = if fits_after { start + 4.0 } else { start - text.width() - 4.0 };
        let room = Span::new(start.min(label), end.max(label + text.width() + 4.0));
        let is_free =
            |lane: &Vec<Span>| lane.iter().all(|taken| taken.high <= room.low || room.high <= taken.low);
        let lane = lanes.iter().position(is_free).unwrap_or(lanes.len());
        if lane < MOST_LANES {
            lanes.resize(lanes.len().max(lane + 1), Vec::new());
            lanes[lane].push(room);
            placed.push((lane, Span::new(start, end), label, text, episode.is_zone));
        }
    }
    let left_out = episodes.len() - placed.len();
    let frame = sheet.frame(LANE * lanes.len() as f64, 0.0);
    for (lane, bar, label, text, is_zone) in placed {
        let top = frame.bottom - LANE * (lane + 1) as f64;
        let bar = Rect::new([frame.left + bar.low, top], bar.size(), LANE - 3.0);
        if is_zone {
            sheet.canvas.area(bar.corners(), ZONE.faded(0.2));
        }
        let pole = Stroke::new(if is_zone { ZONE } else { MUTED }, 1.2);
        sheet.canvas.line([[bar.left, bar.top], [bar.left, bar.bottom]], pole);
        sheet.canvas.text([frame.left + label, bar.centre()[1]], text);
    }
    left_out as u64
}

/// Speeds, and whichever of the turning, the lens and the time scale change.
pub fn motion(sheet: &mut Sheet, run: &Recording) {
    sheet.heading("Motion, without shake", &[(Key::Line(SUBJECT), "subject"), (Key::Line(CAMERA), "camera")]);
    let is_orthographic = run.shots.items.first().is_some_and(|shot| shot.lens().fov().is_none());
    let mut panels = vec![(
        "speed (units/s)",
        vec![(&run.speeds[0], SUBJECT), (&run.speeds[1], Stroke { width: 1.6, ..CAMERA })],
    )];
    let optional = [
        ("turn (°/s)", &run.turn, 0.05),
        (if is_orthographic { "height (units)" } else { "FOV (°)" }, &run.lens, 1e-3),
        ("time scale", &run.time_scale, 1e-3),
    ];
    let changing = optional.into_iter().filter(|(_, trail, least)| trail.span(1).size() > *least);
    panels.extend(changing.map(|(title, trail, _)| (title, vec![(trail, CAMERA)])));

    for (index, (title, trails)) in panels.iter().enumerate() {
        let is_last = index + 1 == panels.len();
        let frame = sheet.frame(if index == 0 { 130.0 } else { 84.0 }, if is_last { 38.0 } else { 10.0 });
        let mut values = heights(trails.iter().map(|(trail, _)| *trail));
        if index == 0 {
            // A pop is a speed without bound, which would flatten all the rest.
            let camera = run.speeds[1].span(1).high;
            values = Span::new(0.0, if camera > 0.0 { values.high.min(2.0 * camera) } else { values.high });
        }
        let mut panel = Panel::new(&mut sheet.canvas, frame, time_span(run), values.padded());
        panel.axes(TIME.filter(|_| is_last), title);
        trails.iter().for_each(|(trail, stroke)| draw(&mut panel, trail, *stroke));
    }
}

/// The subject's place on screen over time.
pub fn framing(sheet: &mut Sheet, run: &Recording, outline: &Outline) {
    let mut legend = vec![(Key::Line(ACROSS), "across"), (Key::Line(UP), "up")];
    legend.extend(outline.base.map(|_| (Key::Line(BASE), "base position")));
    legend.extend(outline.guards.first().map(|_| (Key::Line(GUARD), "guards")));
    sheet.heading("Subject on screen", &legend);
    let frame = sheet.frame(150.0, 50.0);
    let mut panel = Panel::new(&mut sheet.canvas, frame, time_span(run), shown_of_screen(run, outline));
    panel.axes(TIME, "share of the screen");
    outline.base.into_iter().flatten().for_each(|base| panel.level(base, BASE));
    outline.guards.iter().for_each(|&guard| panel.level(guard, GUARD));
    draw(&mut panel, &run.screen[0], ACROSS);
    draw(&mut panel, &run.screen[1], UP);
}
