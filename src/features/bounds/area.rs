//! Confining a view to a rectangle.

use glam::Vec2;

use crate::codec::persist;
use crate::math::{clamp, max, min};

/// The least share of the softness over which a view brakes.
const NARROW: f32 = 0.3;
/// A view that grows by the softness this many times a second is through it too soon to brake.
const FLEETING: f32 = 5.0;

/// A rectangle in the plane of the bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub low: Vec2,
    pub high: Vec2,
}

persist! { Area { low, high } }

/// How a view fits an area along one axis. Its place is smooth within each case, but not between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slack {
    Ample,
    /// Less than the softness is left on each side.
    Tight,
    /// Too little is left to brake in.
    Narrow,
    /// Less than the softness is left, and that is changing too fast to brake in.
    Fleeting,
    /// The view is the larger, and is centred.
    None,
}

persist! { enum Slack { Ample, Tight, Narrow, Fleeting, None } }

impl Area {
    pub const EVERYWHERE: Self = Self { low: Vec2::splat(-1e30), high: Vec2::splat(1e30) };

    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { low: centre - half, high: centre + half }
    }

    pub fn moved(&self, offset: Vec2) -> Self {
        Self { low: self.low + offset, high: self.high + offset }
    }

    pub fn centre(&self) -> Vec2 {
        (self.low + self.high) * 0.5
    }

    pub fn half(&self) -> Vec2 {
        (self.high - self.low) * 0.5
    }

    pub fn nearest(&self, point: Vec2) -> Vec2 {
        Vec2::new(clamp(point.x, self.low.x, self.high.x), clamp(point.y, self.low.y, self.high.y))
    }

    /// Whether the box around a side misses it.
    #[inline(always)]
    pub fn is_clear_of(&self, from: Vec2, to: Vec2) -> bool {
        min(from.y, to.y) > self.high.y
            || max(from.y, to.y) < self.low.y
            || min(from.x, to.x) > self.high.x
            || max(from.x, to.x) < self.low.x
    }

    /// The places of the centre of a view that shows as little outside it as can be.
    pub fn centres(&self, half: Vec2) -> Self {
        let (middle, low, high) = (self.centre(), self.low + half, self.high - half);
        Self {
            low: Vec2::new(min(low.x, middle.x), min(low.y, middle.y)),
            high: Vec2::new(max(high.x, middle.x), max(high.y, middle.y)),
        }
    }

    /// `growth` is how fast the view's half size is changing.
    pub fn slack(&self, view: &Self, growth: Vec2, softness: f32) -> [Slack; 2] {
        let slack = self.half() - view.half();
        [(slack.x, growth.x), (slack.y, growth.y)].map(|(slack, growth)| match slack {
            ..=0.0 => Slack::None,
            _ if slack >= softness => Slack::Ample,
            _ if growth.abs() > FLEETING * softness => Slack::Fleeting,
            _ if slack < NARROW * softness => Slack::Narrow,
            _ => Slack::Tight,
        })
    }

    /// How far to move a view, which eases into each wall over twice the softness.
    pub fn correction(&self, view: &Self, softness: f32, [across, up]: [Slack; 2]) -> Vec2 {
        let (below, above) = (view.low - self.low, self.high - view.high);
        let along = |below: f32, above: f32, slack| {
            let margin = match slack {
                Slack::None => return 0.5 * (above - below),
                // It moves as in a wider room, on a smaller scale.
                Slack::Narrow | Slack::Fleeting => {
                    let margin = softness * if slack == Slack::Narrow { NARROW } else { 1.0 };
                    let off_centre = 0.5 * (below - above);
                    let eased = off_centre + easing(margin + off_centre, margin)
                        - easing(margin - off_centre, margin);
                    return eased * (0.5 * (below + above) / margin) - off_centre;
                }
                Slack::Tight => 0.5 * (below + above),
                Slack::Ample => softness,
            };
            easing(below, margin) - easing(above, margin)
        };
        Vec2::new(along(below.x, above.x, across), along(below.y, above.y, up))
    }
}

/// What to add to a gap so that it comes to rest on zero, having started to slow at `margin`.
pub(super) fn easing(gap: f32, margin: f32) -> f32 {
    match margin - gap {
        ..=0.0 => 0.0,
        way if way < 2.0 * margin => way * way / (4.0 * margin),
        _ => -gap,
    }
}
