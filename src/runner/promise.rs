//! The last resort that keeps the subject in view.

use glam::Vec3A;

use super::layout::Layout;
use super::{Runner, RunnerSettings, Steering};
use crate::axis::Law;
use crate::math::{lane, max, min, rarely};

impl Runner {
    /// Pushes the focus just far enough, on each axis that is not excused. Where the subject has
    /// been let out of view, pushing resumes only once it is back, so nothing jumps. Says whether it pushed.
    #[inline(always)]
    pub(super) fn keep_in_view<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        layout: &Layout<GLIDES>,
        steering: &Steering,
        watched: Vec3A,
        velocity: Vec3A,
    ) -> bool {
        let nearest = layout.arm.z * (0.5 * settings.depth_shares[0] - 1.0);
        let depth = layout.axis(2);
        let too_near = nearest - (self.axes.get(depth).position() - lane(&watched, depth));
        let (mut out_of_view, mut has_pushed) = (false, false);
        if !rarely(too_near > 0.0) {
            self.promised |= layout.bit(2);
        } else {
            out_of_view = !self.push(depth, too_near, lane(&velocity, depth), self.excused(steering.exempt));
            has_pushed = !out_of_view;
        }

        let from_focus = layout.local(watched - self.axes.position());
        let size = layout.size_at(-from_focus.z);
        let off_centre = (from_focus - layout.arm).truncate();
        let room = settings.room_in(size);
        if !rarely(steering.soft_zone.is_some() || off_centre.x.abs() > room.x || off_centre.y.abs() > room.y)
        {
            self.promised |= layout.bit(0) | layout.bit(1);
            return has_pushed;
        }
        let soft_zone = steering.soft_zone.map(|[below, above]| {
            let base = layout.screen - 0.5;
            [(base - below) * size, (base + above) * size]
        });
        let (soft_zone_x, soft_zone_y) =
            soft_zone.map(|[low, high]| ([low.x, high.x], [low.y, high.y])).unzip();
        let excused = self.excused(steering.exempt || out_of_view);
        has_pushed |= self.push(0, excess(off_centre.x, room.x, soft_zone_x), velocity.x, excused);
        let (up, above) = (layout.axis(1), excess(off_centre.y, room.y, soft_zone_y));
        has_pushed
            | self.push(up, if layout.is_overhead() { -above } else { above }, lane(&velocity, up), excused)
    }

    #[inline]
    pub(super) fn excused(&self, exempt: bool) -> u8 {
        if exempt || self.tilt_left > 0.0 { 0b111 } else { self.locked | self.restrained }
    }

    /// Says whether it did.
    #[inline(never)]
    fn push(&mut self, axis: usize, amount: f32, subject_velocity: f32, excused: u8) -> bool {
        let bit = 1 << axis;
        if amount == 0.0 {
            self.promised |= bit;
            return false;
        }
        self.promised &= !(excused & bit);
        let promised = self.promised & bit != 0;
        if promised {
            self.axes.change(axis, |tracker| {
                tracker.error += amount;
                if tracker.law == Law::Rigid {
                    tracker.ease += amount;
                }
                // Keeping pace from here on saves a second push in the next step.
                if (subject_velocity - tracker.velocity) * amount > 0.0 {
                    tracker.velocity = subject_velocity;
                }
            });
        }
        promised
    }
}

/// How far the subject is past the room on either side of the centre, or past its soft zone.
#[inline(never)]
fn excess(off_centre: f32, room: f32, soft_zone: Option<[f32; 2]>) -> f32 {
    let (mut low, mut high) = (-max(room, 0.0), max(room, 0.0));
    if let Some([below, above]) = soft_zone {
        low = min(max(low, below), high);
        high = max(min(high, above), low);
    }
    max(off_centre - high, 0.0) + min(off_centre - low, 0.0)
}
