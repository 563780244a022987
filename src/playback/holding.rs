//! Blocks hold a runner's own view. This holds what is shown while a seam sets the two apart.

use glam::Vec3;

use super::blocks::{gap, is_beside, is_in_front, range, retreat, seen, sight};
use super::level_now::{LevelNow, Placed};
use crate::math::min;
use crate::runner::{Range, SideView};

/// The move that keeps `shown` in front of each face that `last` was in front of, and the move that brings
/// `own` back to the faces that this takes, so that the seam can close.
///
/// `movable` has a bit for each axis along which `own` can be moved. It is never brought back to a face that the
/// subject has passed, where it would be stranded.
pub(super) fn hold_shown(
    level: &LevelNow<'_>,
    [last, shown, own]: [SideView; 3],
    subject: Vec3,
    movable: u8,
) -> [Vec3; 2] {
    let (mut rooms, swept) = ([[0.0; 6]; 2], sight(&last).union(&sight(&shown)));
    level.blocks_near(&seen(&last).union(&seen(&shown)), &mut |placed: &Placed<'_>| {
        let direction = placed.block.stops;
        let face = direction.face(&placed.region);
        let can_come_back = movable & 1 << direction.axis() != 0 && direction.of(subject) <= face;
        let can_close = can_come_back || is_in_front(&own, direction, face);
        let was_in_front = is_in_front(&last, direction, face - retreat(placed));
        if gap(&shown, direction, face) < 0.0 && was_in_front && can_close && is_beside(placed, &swept) {
            for (room, view) in rooms.iter_mut().zip([&shown, &own]) {
                room[direction as usize] = min(room[direction as usize], gap(view, direction, face));
            }
        }
    });
    rooms.map(|room| {
        let Range { low, high } = range(room);
        low + high
    })
}
