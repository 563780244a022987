//! Blocks hold a runner's own view. This holds what is shown while a seam sets the two apart.

use glam::Vec3;

use super::blocks::{gap, is_beside, range, retreat, seen, sight, tolerance};
use super::level_now::{LevelNow, Placed};
use crate::math::min;
use crate::runner::{Range, SideView};

/// The move that keeps `shown` in front of each face that `last` was in front of, and that `own` still is.
/// It is a move towards `own`, so the seam can always close.
pub(super) fn hold_shown(level: &LevelNow<'_>, [last, shown, own]: [SideView; 3]) -> Vec3 {
    let (mut room, swept) = ([0.0; 6], sight(&last).union(&sight(&shown)));
    level.blocks_near(&seen(&last).union(&seen(&shown)), &mut |placed: &Placed<'_>| {
        let direction = placed.block.stops;
        let face = direction.face(&placed.region);
        let is_in_front =
            |view: &SideView, face: f32| gap(view, direction, face) >= -tolerance(view, direction);
        if is_beside(placed, &swept) && is_in_front(&last, face - retreat(placed)) && is_in_front(&own, face)
        {
            room[direction as usize] = min(room[direction as usize], gap(&shown, direction, face));
        }
    });
    let Range { low, high } = range(room);
    low + high
}
