//! One camera's view of a frame, before blends and effects.

use glam::{Quat, Vec2, Vec3};

use crate::codec::persist;
use crate::flight::Flight;
use crate::lens::{Lens, Widening};
use crate::limits::{MAX_LENGTH, MIN_SIZE};
use crate::math::{atan2, capped, length, max, min, mix, quat, wrap};
use crate::pose::Pose;
use crate::runner::SideView;
use crate::shot::Shot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub pose: Pose,
    pub focus: Vec3,
    pub lens: Lens,
}

persist! { View { pose, focus, lens } }

impl View {
    /// It stands for none, and is no sound view.
    pub const BLANK: Self = Self {
        pose: Pose::BLANK,
        focus: Vec3::ZERO,
        lens: Lens { size: 0.0, aspect: 0.0, orthographic: false },
    };

    /// A plain copy would be a call of `memcpy`, which on a chip takes four times as long.
    #[inline(always)]
    pub fn copied(&self) -> Self {
        let Self { pose: Pose { position, rotation }, focus, lens } = *self;
        Self { pose: Pose { position, rotation }, focus, lens }
    }

    #[inline(always)]
    pub fn of(shot: &Shot) -> Self {
        Self { pose: shot.steady, focus: shot.focus, lens: shot.lens }
    }

    /// The focus's distance in front of the camera.
    pub fn depth(&self) -> f32 {
        max(-self.arm().z, MIN_SIZE)
    }

    /// As blocks meet it, if it looks straight in or down.
    #[inline(never)]
    pub fn square_on(&self) -> Option<SideView> {
        const PARALLEL: f32 = 0.9999;
        let (camera, back) = (self.pose.position, self.pose.outward(Vec3::Z));
        let half = 0.5 * self.lens.view_size(self.depth());
        let (camera, half, focus_z) = match self.pose.outward(Vec3::X).x > PARALLEL {
            true if back.z > PARALLEL => (camera, half.extend(0.0), self.focus.z),
            true if back.y > PARALLEL => {
                (camera.with_y(self.focus.y), Vec3::new(half.x, 0.0, half.y), camera.z)
            }
            _ => return None,
        };
        Some(SideView { camera, half, focus_z })
    }

    /// With the lens of that kind which shows the same at the focus.
    #[inline(never)]
    pub fn as_kind(&self, orthographic: bool) -> Self {
        Self { lens: self.lens.as_kind(orthographic, self.depth()), ..*self }
    }

    pub fn translate(&mut self, offset: Vec3) {
        self.pose.position += offset;
        self.focus += offset;
    }

    /// From the camera to the focus, in the camera's axes.
    pub fn arm(&self) -> Vec3 {
        self.pose.local(self.focus)
    }

    /// Backs away from the focus, and opens the lens.
    pub fn widen(&mut self, Widening { distance, lens }: Widening) {
        self.pose.position += self.pose.outward(Vec3::Z) * distance;
        self.lens = self.lens.resized(self.lens.size + lens);
    }

    /// The camera swings round the focus, which so stays in view where a straight line between
    /// two sides of it would pass through it. `turn` remembers which way round it has been going.
    /// The horizon is kept level in the `upright` axes, or else the world's.
    pub fn blended(&self, to: &Self, weight: f32, turn: &mut Vec3, upright: Option<Quat>) -> Self {
        let size = self.as_kind(to.lens.orthographic).lens.size;
        let [from, end] = [self, to].map(|view| quat::within(upright, view.pose.rotation));
        let rotation = quat::out_of(upright, blend_rotations(from, end, weight, turn));
        let focus = mix(self.focus, to.focus, weight);
        let arm = mix(self.arm(), to.arm(), weight);
        Self {
            pose: Pose { position: focus - quat::rotate(rotation, arm), rotation },
            focus,
            lens: to.lens.resized(mix(size, to.lens.size, weight)),
        }
    }

    /// Moves a view that is [blended](Self::blended) between two to where their flight would have it.
    pub fn fly(&mut self, ends: [&Self; 2], weight: f32) {
        let distance = min(length(ends[1].focus - ends[0].focus), MAX_LENGTH);
        // A camera may stand at its focus, or have turned away from it, and has a width all the same.
        let width = |view: &Self| view.lens.view_size(length(view.arm() * Vec3::new(0.1, 0.1, 1.0))).x;
        let least = max(1e-5 * (distance + width(ends[0]) + width(ends[1])), MIN_SIZE);
        let width = |view: &Self| min(max(width(view), least), MAX_LENGTH);
        let Ok(flight) = Flight::new(ends.map(width), distance) else {
            return;
        };
        let (along, wanted) = flight.at(weight);
        let (times, mut arm) = (wanted / width(self), self.arm());
        if self.lens.orthographic {
            (self.lens, arm) = (self.lens.resized(self.lens.size * times), (arm * times).with_z(arm.z));
        } else {
            arm *= times;
        }
        self.focus = mix(ends[0].focus, ends[1].focus, along);
        self.pose.position = self.focus - self.pose.outward(arm.map(|along| capped(along, MAX_LENGTH)));
    }

    pub fn turn_about_focus(&mut self, turn: Quat) {
        self.pose = self.pose.turned_about(self.focus, turn);
    }

    /// Swings about `pivot` by a yaw about the world's Y, and a pitch and roll about its own axes.
    pub fn swing(&mut self, pivot: Vec3, angles: Vec3) {
        let rotation = self.pose.rotation;
        let own = quat::product(rotation, quat::from_yaw_pitch_roll(Vec3::new(0.0, -angles.y, -angles.z)));
        let turned = quat::product(quat::from_yaw_pitch_roll(Vec3::new(angles.x, 0.0, 0.0)), own);
        let turn = quat::product(turned, quat::inverse(rotation));
        self.pose = self.pose.turned_about(pivot, turn);
        self.focus = pivot + quat::rotate(turn, self.focus - pivot);
    }

    /// The least move across the line of sight that brings `point` between two screen positions,
    /// measured from the screen's centre.
    pub fn shortfall(&self, point: Vec3, low: Vec2, high: Vec2) -> Vec3 {
        let local = self.pose.local(point);
        let size = self.lens.view_size(max(-local.z, 0.0));
        let (over, under) = (local.truncate() - high * size, local.truncate() - low * size);
        self.pose.outward(Vec3::new(
            max(over.x, 0.0) + min(under.x, 0.0),
            max(over.y, 0.0) + min(under.y, 0.0),
            0.0,
        ))
    }
}

/// `turn` holds the yaw in its Y, and the tip in its X and Z.
fn blend_rotations(from: Quat, to: Quat, weight: f32, turn: &mut Vec3) -> Quat {
    if weight >= 1.0 {
        // No way round is under way, so the next may be the short one.
        *turn = Vec3::ZERO;
        return to;
    }
    let (yaw, tip) = split_turn(from, to, (turn.y, turn.with_y(0.0)));
    *turn = tip.with_y(yaw);
    quat::normalize(quat::turned(quat::turned(from, tip * weight), Vec3::Y * (yaw * weight)))
}

/// The turn from one rotation to another as a tip and then a yaw about the world's Y, because the
/// shortest arc between two level cameras of different pitch would roll the horizon. It goes the way
/// round that `near` does.
pub(crate) fn split_turn(from: Quat, to: Quat, near: (f32, Vec3)) -> (f32, Vec3) {
    let whole = quat::product(to, quat::inverse(from));
    // Where one camera is upside down to the other, any yaw will do: keep the one in use.
    let certainty = min((whole.y * whole.y + whole.w * whole.w) * 100.0, 1.0);
    let yaw = near.0 + wrap(2.0 * atan2(whole.y, whole.w) - near.0) * certainty;
    let tip = quat::turn_between(from, quat::turned(to, Vec3::Y * -yaw), near.1);
    (yaw, tip)
}

pub(crate) fn blend_poses(from: &Pose, to: &Pose, weight: f32, turn: &mut Vec3) -> Pose {
    Pose {
        position: mix(from.position, to.position, weight),
        rotation: blend_rotations(from.rotation, to.rotation, weight, turn),
    }
}
