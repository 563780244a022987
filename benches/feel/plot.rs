//! A few seconds of some of the cameras, side by side.

use std::ops::Range;

use svg::Document;
use svg::node::element::{Line, Polyline, Rectangle, Text};

use super::Paths;
use super::measure::accelerations;
use super::play::Sample;

const FRAMES: Range<usize> = 0..720;
const SHOWN: [(usize, &str); 4] = [(5, "#c2410c"), (2, "#8b5cf6"), (0, "#1f6fd0"), (1, "#16a34a")];
const LEFT: f32 = 50.0;
const WIDTH: f32 = 850.0;
const HEIGHT: f32 = 130.0;

fn label(text: impl Into<String>, [x, y]: [f32; 2], colour: &str) -> Text {
    Text::new(text).set("x", x).set("y", y).set("fill", colour)
}

fn panel(
    mut page: Document,
    title: &str,
    top: f32,
    curves: &[(&str, Vec<f32>)],
    range: Option<[f32; 2]>,
) -> Document {
    let values = || curves.iter().flat_map(|(_, values)| &values[FRAMES]).copied();
    let [low, high] = range
        .unwrap_or([values().fold(f32::MAX, f32::min).floor(), values().fold(f32::MIN, f32::max).ceil()]);
    let y = |value: f32| top + HEIGHT * (high - value.clamp(low, high)) / (high - low);
    page = page.add(label(title, [LEFT, top - 8.0], "#24292f").set("font-weight", "bold"));
    for tick in [low, high] {
        let line = Line::new().set("x1", LEFT).set("x2", LEFT + WIDTH).set("y1", y(tick)).set("y2", y(tick));
        page = page
            .add(line.set("stroke", "#d0d7de"))
            .add(label(tick.to_string(), [LEFT - 8.0, y(tick) + 4.0], "#57606a").set("text-anchor", "end"));
    }
    curves.iter().fold(page, |page, (colour, values)| {
        let point = |(at, value): (usize, &f32)| {
            format!("{:.1},{:.1} ", LEFT + WIDTH * at as f32 / FRAMES.len() as f32, y(*value))
        };
        let points: String = values[FRAMES].iter().enumerate().map(point).collect();
        page.add(
            Polyline::new()
                .set("points", points)
                .set("fill", "none")
                .set("stroke", *colour)
                .set("stroke-width", 1.3),
        )
    })
}

pub fn draw(play: &[Sample], paths: &Paths) -> Document {
    let mut page = Document::new()
        .set("viewBox", (0, 0, 920, 580))
        .set("font-family", "sans-serif")
        .set("font-size", 13);
    page = page.add(Rectangle::new().set("width", 920).set("height", 580).set("fill", "white"));
    let names = SHOWN.map(|(index, colour)| (paths[index].0, colour));
    for (place, (name, colour)) in (0_u8..).zip([("subject", "#9aa4b0")].into_iter().chain(names)) {
        page = page.add(label(format!("— {name}"), [LEFT + 160.0 * f32::from(place), 22.0], colour));
    }
    for (axis, title, top) in [(0, "Across, in metres", 60.0), (1, "Up, in metres", 235.0)] {
        let subject = ("#9aa4b0", play.iter().map(|sample| sample.position[axis]).collect());
        let cameras =
            SHOWN.map(|(index, colour)| (colour, paths[index].1.iter().map(|place| place[axis]).collect()));
        page = panel(page, title, top, &[[subject].as_slice(), &cameras].concat(), None);
    }
    let pulls = SHOWN.map(|(index, colour)| {
        (colour, accelerations(play, &paths[index].1).map(Option::unwrap_or_default).collect())
    });
    page = panel(page, "Acceleration, in m/s², up to 200", 410.0, &pulls, Some([0.0, 200.0]));
    (0..=12_u8).step_by(2).fold(page, |page, seconds| {
        page.add(
            label(format!("{seconds} s"), [LEFT + WIDTH * f32::from(seconds) / 12.0, 562.0], "#57606a")
                .set("text-anchor", "middle"),
        )
    })
}
