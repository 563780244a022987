//! The level from the side and from above, with the view along the way.

use gentlecam::{Shot, Vec3};

use super::outline::{Block, Outline, Region, Zone};
use super::recording::Recording;
use super::style::{CAMERA, SUBJECT, ZONE, draw};
use crate::chart::palette::{BLUE, INK, MUTED, ORANGE, PURPLE, RED};
use crate::chart::{Align, Colour, Key, Panel, Point, Rect, Sheet, Span, Stroke, Text};

const RAIL: Stroke = Stroke::new(PURPLE, 2.8);
const ROOM: Stroke = Stroke::new(ORANGE, 2.2);
const VIEW: Stroke = Stroke::new(BLUE.faded(0.5), 1.0);
const ROUTE: Stroke = Stroke { width: 1.5, ..CAMERA };
const MOST_STRIPS: f64 = 4.0;
/// Past this many in a strip, names would hide the level.
const MOST_LABELS: usize = 80;

/// X runs to the right in both. From above, Z runs down the page, towards the usual camera.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Front = 1,
    Top = 2,
}

pub fn level(sheet: &mut Sheet, outline: &Outline, run: Option<&Recording>) {
    let lethal = outline.blocks.iter().any(|block| block.lethal);
    let legend = [
        (!outline.zones.is_empty(), Key::Patch(ZONE.faded(0.3)), "zone"),
        (!outline.blocks.is_empty(), Key::Patch(MUTED.faded(0.4)), "block"),
        (lethal, Key::Patch(RED.faded(0.45)), "lethal block"),
        (!outline.rails.is_empty(), Key::Line(RAIL), "rail"),
        (outline.rails.iter().any(|rail| !rail.markers.is_empty()), Key::Dot(INK), "marker"),
        (!outline.rooms.is_empty(), Key::Line(ROOM), "bounds"),
        (run.is_some(), Key::Line(SUBJECT), "subject"),
        (run.is_some(), Key::Line(ROUTE), "camera"),
        (run.is_some(), Key::Line(VIEW), "view"),
    ];
    let legend: Vec<_> =
        legend.into_iter().filter(|entry| entry.0).map(|(_, key, name)| (key, name)).collect();
    let views = run.map_or_else(Vec::new, spaced_views);
    let extent = extent(outline, run, &views);
    sheet.heading("Level, from the side", &legend);
    draw_strips(sheet, Side::Front, extent, outline, run, &views);

    let has_depth = |region: &Region| region[2].low.is_finite() || region[2].high.is_finite();
    if regions(outline).any(has_depth)
        || !outline.rails.is_empty()
        || outline.rooms.iter().any(|room| room.axis == Side::Top as usize)
        || run.is_some_and(|run| run.camera[2].span(1).size() > 1e-2 * extent[1].size())
    {
        sheet.heading("Level, from above", &[]);
        draw_strips(sheet, Side::Top, extent, outline, run, &views);
    }
}

fn regions(outline: &Outline) -> impl Iterator<Item = &Region> {
    let zones = outline.zones.iter().flat_map(|zone| [&zone.region].into_iter().chain(&zone.until));
    zones.chain(outline.blocks.iter().map(|block| &block.region))
}

/// Where its left edge starts, the corners of what it sees at the depth of its focus, and where its
/// right edge starts. A perspective lens starts both at the camera.
type View = [[f64; 3]; 6];

fn view(shot: &Shot) -> View {
    let pose = shot.steady_pose();
    let depth = (shot.focus() - pose.position()).dot(pose.rotation() * Vec3::NEG_Z).abs();
    let half = (0.5 * shot.lens().view_size(depth)).extend(-depth);
    let aside = if shot.lens().ortho_height().is_some() { 1. } else { 0. };
    let corners =
        [[-aside, 0., 0.], [-1., -1., 1.], [1., -1., 1.], [1., 1., 1.], [-1., 1., 1.], [aside, 0., 0.]];
    corners.map(|corner| {
        (pose.position() + pose.rotation() * (half * Vec3::from(corner))).to_array().map(f64::from)
    })
}

/// Views that hardly overlap, so that each can be told from the others.
fn spaced_views(run: &Recording) -> Vec<View> {
    let distance = |a: [f64; 3], b: [f64; 3]| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]);
    let mut views: Vec<View> = Vec::new();
    for view in run.shots.items.iter().map(view) {
        let gap =
            |other: &View| (1..5).map(|corner| distance(view[corner], other[corner])).sum::<f64>() / 4.0;
        if views.len() < 200 && views.iter().all(|other| gap(other) > 0.7 * distance(view[1], view[2])) {
            views.push(view);
        }
    }
    views
}

/// What the run covers, or with no run, the whole level.
fn extent(outline: &Outline, run: Option<&Recording>, views: &[View]) -> Region {
    [0, 1, 2].map(|axis| {
        let ends = |span: Span| [span.low, span.high];
        let rails = outline.rails.iter().flat_map(|rail| &rail.points).map(|point| point[axis]);
        let rooms = outline.rooms.iter().filter(|room| axis == 0 || axis == room.axis);
        let corners = rooms.flat_map(|room| &room.corners).map(|corner| corner[axis.min(1)]);
        let items = regions(outline).flat_map(|region| ends(region[axis])).chain(rails).chain(corners);
        let Some(run) = run else { return Span::of(items) };
        let travelled =
            [&run.subject[axis], &run.camera[axis]].into_iter().flat_map(|trail| ends(trail.span(1)));
        let seen = Span::of(travelled.chain(views.as_flattened().iter().map(|corner| corner[axis])));
        let near = |value: &f64| (value - seen.centre()).abs() < 0.75 * seen.size();
        items.filter(near).fold(seen, Span::with)
    })
}

/// A long level is folded into strips. Both axes keep one scale, unless that leaves too thin a strip.
fn draw_strips(
    sheet: &mut Sheet,
    side: Side,
    extent: Region,
    outline: &Outline,
    run: Option<&Recording>,
    views: &[View],
) {
    let length = 1.04 * extent[0].padded().size() / 1.14;
    let mut y = extent[side as usize].padded();
    if extent[side as usize].size() == 0.0 {
        y = Span::around(y.centre(), length / 8.0);
    }
    let strips = (150.0 / Sheet::WIDTH * length / y.size()).ceil().clamp(1.0, MOST_STRIPS);
    let to_scale = Sheet::WIDTH * strips / length * y.size();
    let height = to_scale.clamp(110.0, 440.0);
    let x = Span::around(extent[0].centre(), length * (to_scale / height).max(1.0));
    if side == Side::Top {
        y = Span::new(y.high, y.low);
    }
    for strip in 0..strips as u32 {
        let is_last = f64::from(strip + 1) == strips;
        let frame = sheet.frame(height, if is_last { 38.0 } else { 30.0 });
        let along = |strip: u32| x.low + x.size() * f64::from(strip) / strips;
        let mut panel = Panel::new(&mut sheet.canvas, frame, Span::new(along(strip), along(strip + 1)), y);
        let [across, along] = [0, side as usize].map(|axis| format!("{} (units)", outline.axes[axis].key()));
        panel.is_y_negated = outline.axes[side as usize].is_reversed;
        panel.axes(Some(if is_last { &across } else { "" }), &along);
        draw_strip(&mut panel, side, outline, run, views);
    }
}

fn draw_strip(panel: &mut Panel, side: Side, outline: &Outline, run: Option<&Recording>, views: &[View]) {
    let flat = |point: &[f64; 3]| [point[0], point[side as usize]];
    let mut labels = Vec::new();
    outline.zones.iter().for_each(|zone| draw_zone(panel, side, zone, &mut labels));
    outline.blocks.iter().for_each(|block| draw_block(panel, side, block, &mut labels));
    for room in outline.rooms.iter().filter(|room| room.axis == side as usize) {
        panel.line(room.corners.iter().chain(room.corners.first()).copied(), ROOM);
        let [across, along] = [0, 1].map(|axis| Span::of(room.corners.iter().map(|corner| corner[axis])));
        if let Some((name, rect)) = room.name.as_ref().zip(panel.visible(across, along)) {
            let name = Text::new(name).size(11.0).colour(Colour::new(0x9a5b00)).align(Align::Middle);
            labels.push(([rect.centre()[0], rect.top + 10.0], name));
        }
    }
    for view in views {
        let [left, a, b, c, d, right] = view.map(|corner| flat(&corner));
        let between = |from: Point, to: Point| [0, 1].map(|axis| 0.5 * (from[axis] + to[axis]));
        match side {
            Side::Front => panel.line([a, b, c, d, a], VIEW),
            Side::Top => panel.line([left, between(a, d), between(b, c), right, left], VIEW),
        }
    }
    for rail in &outline.rails {
        panel.line(rail.points.iter().map(flat), RAIL);
        let mut pixels =
            rail.points.iter().map(|point| panel.pixel(flat(point))).filter(|at| panel.frame.contains(*at));
        if let Some([x, y]) = pixels.next() {
            labels.push(([x, y - 12.0], Text::new(&rail.name).size(11.0).colour(Colour::new(0x9c3f75))));
        }
        rail.points.first().into_iter().for_each(|start| panel.dot(flat(start), 3.5, PURPLE));
    }
    if let Some(run) = run {
        draw(panel, &run.routes[1][side as usize - 1], ROUTE);
        draw(panel, &run.routes[0][side as usize - 1], SUBJECT);
    }
    outline.rails.iter().flat_map(|rail| &rail.markers).for_each(|marker| panel.dot(flat(marker), 3.0, INK));
    if labels.len() <= MOST_LABELS {
        labels.into_iter().for_each(|(at, text)| _ = panel.label(at, text));
    }
}

fn draw_box(panel: &mut Panel, side: Side, region: &Region, fill: Colour, edge: Stroke) -> Option<Rect> {
    let rect = panel.visible(region[0], region[side as usize])?;
    panel.canvas.area(rect.corners(), fill);
    panel.canvas.outline(rect, edge);
    Some(rect)
}

fn draw_zone(panel: &mut Panel, side: Side, zone: &Zone, labels: &mut Vec<(Point, Text)>) {
    let edge = Stroke::new(ZONE.faded(0.7), 1.0);
    let end = zone.until.as_ref().map(|until| (until, edge.dashed(), format!("end of {}", zone.name)));
    for (region, edge, name) in [(&zone.region, edge, zone.name.clone())].into_iter().chain(end) {
        if let Some(rect) = draw_box(panel, side, region, ZONE.faded(0.11), edge) {
            let name = Text::new(name).size(11.0).colour(Colour::new(0x00684c));
            labels.push(([rect.left + 4.0, rect.top + 9.0], name));
        }
    }
}

/// Its face is a heavy line, with an arrow for the movement that it stops.
fn draw_block(panel: &mut Panel, side: Side, block: &Block, labels: &mut Vec<(Point, Text)>) {
    let is_edge_on = block.axis == 0 || block.axis == side as usize;
    let (fill, ink) = if block.lethal { (RED.faded(0.45), RED) } else { (MUTED.faded(0.4), INK) };
    // Seen face on, it may cover the whole level.
    let fill = if is_edge_on { fill } else { fill.faded(0.06) };
    let Some(rect) = draw_box(panel, side, &block.region, fill, Stroke::new(ink.faded(0.25), 1.0)) else {
        return;
    };
    if !is_edge_on {
        return;
    }
    let Span { low, high } = block.region[block.axis];
    let (face, behind) = if block.stops_increase { (low, f64::INFINITY) } else { (high, f64::NEG_INFINITY) };
    let across = usize::from(block.axis != 0);
    let mut ends = [[rect.left, rect.top], [rect.right, rect.bottom]];
    let (mut tip, face) = (rect.centre(), panel.pixel([face; 2])[across]);
    (ends[0][across], ends[1][across], tip[across]) = (face, face, face);
    if panel.frame.contains(tip) {
        let mut tail = tip;
        tail[across] -= panel.pixel([behind; 2])[across].signum();
        panel.canvas.line(ends, Stroke::new(ink, 2.4));
        panel.canvas.arrowhead(tail, tip, 9.0, ink);
    }
    // A thin block has its name behind it, clear of the face and the arrow.
    let (name, mut at) = (Text::new(&block.name).size(11.0).align(Align::Middle), rect.centre());
    let (thickness, room) = [(rect.width(), name.width() + 8.0), (rect.height(), 18.0)][across];
    if across == 0 {
        at[1] = rect.bottom - 9.0;
    }
    if thickness < room {
        at[across] += 0.5 * (thickness + room) * panel.pixel([behind; 2])[across].signum();
    }
    labels.push((at, name));
}

#[cfg(test)]
mod tests {
    use gentlecam::{Lens, Runner, RunnerSettings, Subject};

    #[test]
    fn only_an_orthographic_view_is_as_wide_at_the_camera_as_at_the_focus() {
        for (lens, width) in [(Lens::orthographic(9.0), 16.0), (Lens::DEFAULT, 0.0)] {
            let settings = RunnerSettings::new().with_lens(lens);
            let [left, .., right] =
                super::view(&Runner::new().step(&settings, &Subject::at([0.0; 3]), 0.0).unwrap());
            assert!((right[0] - left[0] - width).abs() < 1e-5);
        }
    }
}
