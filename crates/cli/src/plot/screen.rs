//! The subject's path across the screen, and the run's figures beside it.

use gentlecam_audit::__tools::Ride;

use super::figures::Figures;
use super::outline::Outline;
use super::recording::Recording;
use super::style::{GUARD, SUBJECT, draw};
use crate::chart::palette::{BLUE, GRID, INK, MUTED};
use crate::chart::{Align, Canvas, Panel, Rect, Sheet, Span, Stroke, Text, short_number};

const WHOLE: Span = Span::new(0.0, 1.0);

/// The whole screen, unless the subject never leaves its middle and there is nothing else to show.
pub fn shown_of_screen(run: &Recording, outline: &Outline) -> Span {
    let reach = [0, 1].map(|axis| run.screen_path.span(axis).with(0.5));
    let holds = |part: &Span| reach.iter().all(|reach| part.low < reach.low && reach.high < part.high);
    let mut middles = [0.02, 0.05, 0.1, 0.2].map(|size| Span::around(0.5, size)).into_iter();
    middles.find(holds).filter(|_| outline.base.is_none()).unwrap_or(WHOLE)
}

pub fn path(sheet: &mut Sheet, run: &Recording, outline: &Outline) {
    let aspect =
        run.shots.items.first().map_or(16.0 / 9.0, |shot| f64::from(shot.lens().aspect()).clamp(0.3, 4.0));
    let height = (576.0 / aspect).min(400.0);
    let row = sheet.frame(height.max(240.0), 38.0);
    let frame = Rect::new([row.left, row.top], height * aspect, height);

    let shown = shown_of_screen(run, outline);
    let mut panel = Panel::new(&mut sheet.canvas, frame, shown, shown);
    if let [bottom, top] = outline.guards[..] {
        for beyond in [Span::new(0.0, bottom), Span::new(top, 1.0)] {
            panel.fill(shown, beyond, GUARD.colour.faded(0.07));
        }
    }
    panel.axes(Some("across the screen"), "up the screen");
    for &guard in &outline.guards {
        panel.level(guard, GUARD);
        let [x, y] = panel.pixel([0.99, guard]);
        let outward = if guard < 0.5 { 11.0 } else { -11.0 };
        panel.label([x, y + outward], Text::new("guard").size(11.0).colour(GUARD.colour).align(Align::End));
    }
    draw(&mut panel, &run.screen_path, Stroke { colour: INK.faded(0.7), ..SUBJECT });
    if let Some(base) = outline.base {
        panel.dot(base, 4.5, BLUE);
        let [x, y] = panel.pixel(base);
        panel.label([x - 12.0, y], Text::new("base position").size(11.0).colour(BLUE).align(Align::End));
    }
    if shown == WHOLE {
        panel.canvas.outline(frame, Stroke::new(INK, 1.5));
    } else {
        let words = format!("the middle, magnified {} times", short_number(1.0 / shown.size()));
        panel.canvas.text([frame.left + 8.0, frame.top + 13.0], Text::new(words).colour(MUTED));
    }
    draw_figures(&mut sheet.canvas, Rect { left: row.left + 620.0, ..row }, &run.figures);
}

fn draw_figures(canvas: &mut Canvas, frame: Rect, figures: &Figures) {
    let compared = |name: &'static str, figure: fn(&Ride) -> f64| {
        [name.into(), short_number(figure(&figures.subject)), short_number(figure(&figures.camera))]
    };
    let counted = |name: &str, count: u64| [name.into(), String::new(), count.to_string()];
    let table = [
        ["", "subject", "camera"].map(String::from),
        compared("vertical travel (units)", |ride| ride.vertical_travel),
        compared("RMS acceleration (units/s²)", Ride::rms_acceleration),
        compared("peak acceleration (units/s²)", |ride| ride.peak_acceleration),
        counted("rows", figures.rows),
        counted("rows with the subject out of view", figures.out_of_view),
        counted("lost samples", figures.lost),
        counted("cuts", figures.cuts),
    ];
    for (index, [name, subject, camera]) in table.into_iter().enumerate() {
        let y = frame.top + 10.0 + 26.0 * index as f64 + if index > 3 { 20.0 } else { 0.0 };
        let figure = |words| Text::new(words).size(13.0).align(Align::End);
        canvas.text([frame.left, y], Text::new(name).size(13.0).colour(MUTED));
        canvas.text([frame.right - 80.0, y], figure(subject));
        canvas.text([frame.right, y], figure(camera).bold());
        canvas.line([[frame.left, y + 13.0], [frame.right, y + 13.0]], Stroke::new(GRID, 1.0));
    }
}
