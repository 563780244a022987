//! Confining a view to a rectangle.

use glam::Vec2;

use crate::codec::persist;
use crate::math::{clamp, max, min};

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
    /// The view is the larger, and is centred.
    None,
}

persist! { enum Slack { Ample, Tight, None } }

impl Area {
    pub const EVERYWHERE: Self = Self { low: Vec2::splat(-1e30), high: Vec2::splat(1e30) };

    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { low: centre - half, high: centre + half }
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

    /// How far a point is inside the left, bottom, right and top.
    pub fn gaps(&self, point: Vec2) -> [f32; 4] {
        [point.x - self.low.x, point.y - self.low.y, self.high.x - point.x, self.high.y - point.y]
    }

    /// The places of the centre of a view that shows as little outside it as can be.
    pub fn centres(&self, half: Vec2) -> Self {
        let (middle, low, high) = (self.centre(), self.low + half, self.high - half);
        Self {
            low: Vec2::new(min(low.x, middle.x), min(low.y, middle.y)),
            high: Vec2::new(max(high.x, middle.x), max(high.y, middle.y)),
        }
    }

    pub fn slack(&self, view: &Self, softness: f32) -> [Slack; 2] {
        (self.half() - view.half()).to_array().map(|slack| match slack {
            ..=0.0 => Slack::None,
            _ if slack < softness => Slack::Tight,
            _ => Slack::Ample,
        })
    }

    /// How far to move a view, which eases into each wall over twice the softness.
    pub fn correction(&self, view: &Self, softness: f32, [across, up]: [Slack; 2]) -> Vec2 {
        let (below, above) = (view.low - self.low, self.high - view.high);
        let along = |below: f32, above: f32, slack| {
            let margin = match slack {
                Slack::None => return 0.5 * (above - below),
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
