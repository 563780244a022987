//! What a view sees of the plane through its focus.

use glam::{Vec2, Vec3};

use super::Plane;
use super::area::{Area, easing};
use crate::codec::persist;
use crate::math::{max, sqrt};
use crate::pipeline::View;

/// The corners of the view, in the level's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Footprint(pub [Vec2; 4]);

persist! { Footprint { 0 } }

/// Which corner lies farthest left, down, right and up, counted from the one that does in an upright view.
/// The box around a view that turns is smooth only while these stay the same.
pub(super) type Extremes = [u8; 4];

impl Footprint {
    pub fn of(view: &View, plane: Plane, shift: Vec3) -> Self {
        let depth = view.depth();
        let (half, ahead) = (view.lens.view_size(depth) * 0.5, view.pose.outward(Vec3::NEG_Z) * depth);
        let (eye, _) = plane.split(view.pose.position - shift);
        let (_, height) = plane.split(view.focus - view.pose.position);
        Self([-half, Vec2::new(half.x, -half.y), half, Vec2::new(-half.x, half.y)].map(|corner| {
            let aside = view.pose.outward(corner.extend(0.0));
            let (start, ray) =
                if view.lens.orthographic { (aside, ahead) } else { (Vec3::ZERO, ahead + aside) };
            let ((start, start_height), (ray, ray_height)) = (plane.split(start), plane.split(ray));
            // A ray that heads for the horizon, or over it, is cut short. Parallel rays never pass the
            // horizon, but may start beyond the plane, and are then followed back.
            let reach = match (height - start_height) / ray_height {
                reach @ 0.0..4.5 => reach - easing(4.0 - reach, 0.5),
                reach @ -2.5..0.0 if view.lens.orthographic => reach + easing(reach + 2.0, 0.5),
                ..0.0 if view.lens.orthographic => -2.0,
                _ => 4.0,
            };
            eye + (start + ray * reach)
        }))
    }

    fn reach(&self, corner: u8, side: usize) -> f32 {
        let point = self.0[usize::from(corner ^ (side as u8 & 2)) % 4];
        [-point.x, -point.y, point.x, point.y][side % 4]
    }

    /// Those of `before` stay while they are as good, give or take rounding.
    pub fn extremes(&self, before: Extremes) -> Extremes {
        let tolerance = 1e-6 * ((self.0[0].abs() + self.0[2].abs()).element_sum());
        let mut extremes = before;
        for (side, best) in extremes.iter_mut().enumerate() {
            for corner in 0..4 {
                if self.reach(corner, side) > self.reach(*best, side) + tolerance {
                    *best = corner;
                }
            }
        }
        extremes
    }

    pub fn area(&self, [left, down, right, up]: Extremes) -> Area {
        Area {
            low: -Vec2::new(self.reach(left, 0), self.reach(down, 1)),
            high: Vec2::new(self.reach(right, 2), self.reach(up, 3)),
        }
    }

    /// The box around it.
    pub fn extent(&self) -> Area {
        self.area(self.extremes([0; 4]))
    }
}

/// One side of the view, as it bears on the subject. Unless the camera faces the plane squarely, the box
/// around its footprint holds places that it does not see.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The way in the plane that it faces: a unit, or zero if it lies along the plane.
    pub inwards: Vec2,
    /// How far the camera can move that way before the subject is lost.
    pub gap: f32,
}

impl Edge {
    pub fn all(view: &View, plane: Plane, subject: Vec3) -> [Self; 4] {
        let (local, half) = (view.pose.local(subject), view.lens.view_size(1.0) * 0.5);
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| {
            let reach = half.dot(side.abs());
            let (slope, width) = if view.lens.orthographic { (0.0, reach) } else { (reach, 0.0) };
            let (normal, _) = plane.split(view.pose.outward(side.extend(-slope)));
            let size = max(sqrt(normal.length_squared()), 0.05);
            let inwards = if size > 0.05 { normal / size } else { Vec2::ZERO };
            Self { inwards, gap: (side.extend(-slope).dot(local) + width) / size }
        })
    }
}
