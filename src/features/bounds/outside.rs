//! Whether a place or a view is outside every room, for an audit.

use glam::{Vec2, Vec3};

use super::Bounds;
use super::footprint::Footprint;
use super::room::Shape;
use super::state::BoundsState;
use crate::level::{Level, RoomId};
use crate::math::mix;
use crate::pipeline::View;

/// The share of the view at each edge in which the outside is let pass.
const BORDER: f32 = 0.01;

impl Bounds<'_> {
    /// Whether any room holds a point in the level's coordinates.
    pub(crate) fn holds(&self, level: &Level<'_>, point: Vec2) -> bool {
        let (origin, _) = self.plane.split(level.origin());
        let mut is_held = self.rooms.iter().any(|room| Shape { id: RoomId(0), room, origin }.contains(point));
        level.rooms_near(self.plane, (point, 0.0), &mut |(id, room, origin)| {
            is_held |= Shape { id, room, origin }.contains(point)
        });
        is_held
    }

    /// It is judged at 16 points round the view's edge, and not on the way to another room.
    pub(crate) fn shows_outside(
        &self,
        state: &BoundsState,
        level: &Level<'_>,
        view: &View,
        shift: Vec3,
    ) -> bool {
        let Footprint([a, b, c, d]) = Footprint::of(view, self.plane, shift);
        let middle = (a + b + c + d) * 0.25;
        let is_outside = |(from, to): (Vec2, Vec2)| {
            [0.0, 0.25, 0.5, 0.75]
                .into_iter()
                .any(|share| !self.holds(level, mix(mix(from, to, share), middle, 2.0 * BORDER)))
        };
        state.room.key != 0
            && state.has_arrived()
            && [(a, b), (b, c), (c, d), (d, a)].into_iter().any(is_outside)
    }
}
