//! A pair of axes, and drawing in their units.

use super::canvas::{Align, Canvas, Colour, Point, Rect, Stroke, Text};
use super::palette::{GRID, MUTED, PAPER, RULE};
use super::scale::Span;

/// Whatever is drawn through a panel is clipped to its frame.
pub struct Panel<'a> {
    pub canvas: &'a mut Canvas,
    pub frame: Rect,
    pub x: Span,
    /// From the bottom to the top, so it may run backwards.
    pub y: Span,
    /// Heights are numbered with the opposite sign.
    pub is_y_negated: bool,
    labelled: Vec<Rect>,
}

impl<'a> Panel<'a> {
    pub fn new(canvas: &'a mut Canvas, frame: Rect, x: Span, y: Span) -> Self {
        Self { canvas, frame, x, y, is_y_negated: false, labelled: Vec::new() }
    }

    pub fn pixel(&self, [x, y]: Point) -> Point {
        let frame = self.frame;
        [frame.left + self.x.share(x) * frame.width(), frame.bottom - self.y.share(y) * frame.height()]
    }

    /// The frame, the grid and the numbers. With no `x_title`, the panel below numbers the x axis.
    pub fn axes(&mut self, x_title: Option<&str>, y_title: &str) {
        let (frame, [middle_x, middle_y]) = (self.frame, self.frame.centre());
        let number = |label: String| Text::new(label).size(11.0).colour(MUTED);
        for (value, label) in self.x.ticks(frame.width() / 56.0) {
            let [x, _] = self.pixel([value, 0.0]);
            self.canvas.line([[x, frame.top], [x, frame.bottom]], Stroke::new(GRID, 1.0));
            if x_title.is_some() {
                self.canvas.text([x, frame.bottom + 12.0], number(label).align(Align::Middle));
            }
        }
        let (mut widest, sign) = (24.0f64, if self.is_y_negated { -1.0 } else { 1.0 });
        for (value, label) in
            Span::of([sign * self.y.low, sign * self.y.high]).ticks((frame.height() / 26.0).clamp(5.0, 11.0))
        {
            let ([_, y], label) = (self.pixel([0.0, sign * value]), number(label).align(Align::End));
            widest = widest.max(label.width());
            self.canvas.line([[frame.left, y], [frame.right, y]], Stroke::new(GRID, 1.0));
            self.canvas.text([frame.left - 6.0, y], label);
        }
        self.canvas.outline(frame, Stroke::new(RULE, 1.0));
        let title = |words: &str| Text::new(words).align(Align::Middle);
        if let Some(words) = x_title.filter(|words| !words.is_empty()) {
            self.canvas.text([middle_x, frame.bottom + 30.0], title(words));
        }
        if !y_title.is_empty() {
            self.canvas.text([(frame.left - widest - 18.0).max(8.0), middle_y], title(y_title).upright());
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        let mut pixels: Vec<Point> = points.into_iter().map(|point| self.pixel(point)).collect();
        if let [alone] = pixels[..] {
            pixels.push(alone);
        }
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for [from, to] in pixels.windows(2).filter_map(|pair| clip(self.frame, pair[0], pair[1])) {
            match pieces.last_mut().filter(|piece| piece.last() == Some(&from)) {
                Some(piece) => piece.push(to),
                None => pieces.push(vec![from, to]),
            }
        }
        pieces.into_iter().for_each(|piece| self.canvas.line(simplified(&piece), stroke));
    }

    /// A line across the whole panel at a height.
    pub fn level(&mut self, y: f64, stroke: Stroke) {
        self.line([[self.x.low, y], [self.x.high, y]], stroke);
    }

    /// A line up the whole panel.
    pub fn upright(&mut self, x: f64, stroke: Stroke) {
        self.line([[x, self.y.low], [x, self.y.high]], stroke);
    }

    /// The part of a box that is in view, in pixels. The box may be unbounded.
    pub fn visible(&self, x: Span, y: Span) -> Option<Rect> {
        let ([left, a], [right, b]) = (self.pixel([x.low, y.high]), self.pixel([x.high, y.low]));
        self.frame.overlap(&Rect { left, top: a.min(b), right, bottom: a.max(b) })
    }

    pub fn fill(&mut self, x: Span, y: Span, colour: Colour) {
        if let Some(rect) = self.visible(x, y) {
            self.canvas.area(rect.corners(), colour);
        }
    }

    pub fn dot(&mut self, at: Point, radius: f64, colour: Colour) {
        let pixel = self.pixel(at);
        if self.frame.contains(pixel) {
            self.canvas.dot(pixel, radius + 1.0, PAPER);
            self.canvas.dot(pixel, radius, colour);
        }
    }

    /// Writes a label at a pixel or in the first free line below. Says whether there was room.
    pub fn label(&mut self, [x, y]: Point, text: Text) -> bool {
        let text = text.within(0.3 * self.frame.width());
        let (width, height) = (text.width() + 4.0, text.size + 3.0);
        let left = (x - text.lead() - 2.0).min(self.frame.right - width - 1.0).max(self.frame.left + 1.0);
        let top = (y - 0.5 * height).min(self.frame.bottom - height - 1.0).max(self.frame.top + 1.0);
        let free = (0..4)
            .map(|line| Rect::new([left, top + f64::from(line) * (height + 1.0)], width, height))
            .take_while(|rect| rect.bottom <= self.frame.bottom)
            .find(|rect| self.labelled.iter().all(|taken| taken.overlap(rect).is_none()));
        if let Some(rect) = free {
            self.labelled.push(rect);
            self.canvas.area(rect.corners(), PAPER.faded(0.78));
            self.canvas.text(rect.centre(), text.align(Align::Middle));
        }
        free.is_some()
    }
}

/// The part of a segment that is inside a frame, after Liang and Barsky.
fn clip(frame: Rect, from: Point, to: Point) -> Option<[Point; 2]> {
    if frame.contains(from) && frame.contains(to) {
        return Some([from, to]);
    }
    let (mut enter, mut leave) = (0.0f64, 1.0f64);
    for (axis, low, high) in [(0, frame.left, frame.right), (1, frame.top, frame.bottom)] {
        let travel = to[axis] - from[axis];
        if !travel.is_finite() || (travel == 0.0 && !(low..=high).contains(&from[axis])) {
            return None;
        } else if travel != 0.0 {
            let (a, b) = ((low - from[axis]) / travel, (high - from[axis]) / travel);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
    }
    let at = |share: f64| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
    (enter <= leave).then(|| [at(enter), if leave == 1.0 { to } else { at(leave) }])
}

/// Without the points that move the line by under a tenth of a pixel, after Douglas and Peucker.
fn simplified(points: &[Point]) -> Vec<Point> {
    // In short stretches, which keeps the worst case linear.
    let mut todo: Vec<_> =
        (0..points.len() - 1).step_by(256).map(|a| (a, (a + 256).min(points.len() - 1))).rev().collect();
    let mut kept = vec![points[0]];
    while let Some((first, last)) = todo.pop() {
        let gaps =
            (first + 1..last).map(|index| (index, distance(points[index], points[first], points[last])));
        match gaps.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, gap)| *gap > 0.1) {
            Some((farthest, _)) => todo.extend([(farthest, last), (first, farthest)]),
            None => kept.push(points[last]),
        }
    }
    kept
}

fn distance([x, y]: Point, from: Point, to: Point) -> f64 {
    let (x, y, dx, dy) = (x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]);
    let share = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
    (x - share * dx).hypot(y - share * dy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_segment_is_cut_at_the_frame_without_bending() {
        let frame = Rect::new([0.0, 0.0], 10.0, 10.0);
        assert_eq!(clip(frame, [-10.0, 0.0], [30.0, 8.0]), Some([[0.0, 2.0], [10.0, 4.0]]));
        assert_eq!(clip(frame, [-5.0, 4.0], [4.0, -5.0]), None);
        assert_eq!(clip(frame, [5.0, 5.0], [f64::NAN, 5.0]), None);
    }

    #[test]
    fn simplifying_drops_straight_runs_and_keeps_a_turn_back() {
        let there_and_back = [0.0, 1.0, 2.0, 9.0, 5.0, 4.0].map(|x| [x, 0.0]);
        assert_eq!(simplified(&there_and_back), [[0.0, 0.0], [9.0, 0.0], [4.0, 0.0]]);
    }
}
