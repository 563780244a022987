//! The difference between two views, and a residual of it.

use glam::Vec3;

use super::View;
use super::view::split_turn;
use crate::codec::persist;
use crate::math::{lane, quat};
use crate::pose::Pose;
use crate::spring::Residual;

const PARTS: usize = 11;

/// What turns one view into another: the move of the focus, the change of the arm from the camera to
/// it, a tip about the camera's own axes, a yaw about the world's Y, and the lens's size. So a share of
/// it swings round the focus with a level horizon, as a blend does.
#[derive(Clone, Copy)]
pub(crate) struct Difference([f32; PARTS]);

impl Difference {
    pub const NONE: Self = Self([0.0; PARTS]);

    /// Of the ways round, it takes that of `near`.
    #[inline(never)]
    pub fn between(from: &View, to: &View, near: &Self) -> Self {
        let [.., tip_x, tip_y, tip_z, yaw, _] = near.0;
        let hint = from.pose.outward(Vec3::new(tip_x, tip_y, tip_z));
        let (yaw, tip) = split_turn(from.pose.rotation, to.pose.rotation, (yaw, hint));
        let (focus, arm) = (to.focus - from.focus, to.arm() - from.arm());
        let tip = quat::rotate(quat::inverse(from.pose.rotation), tip);
        let size = to.as_kind(from.lens.orthographic).lens.size - from.lens.size;
        Self([focus.x, focus.y, focus.z, arm.x, arm.y, arm.z, tip.x, tip.y, tip.z, yaw, size])
    }

    pub fn times(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }

    #[inline(never)]
    pub fn apply(&self, view: &mut View) {
        let [focus_x, focus_y, focus_z, arm_x, arm_y, arm_z, tip_x, tip_y, tip_z, yaw, size] = self.0;
        let arm = view.arm() + Vec3::new(arm_x, arm_y, arm_z);
        let tipped = quat::product(view.pose.rotation, quat::from_vector(Vec3::new(tip_x, tip_y, tip_z)));
        let rotation = quat::normalize(quat::turned(tipped, Vec3::new(0.0, yaw, 0.0)));
        view.focus += Vec3::new(focus_x, focus_y, focus_z);
        view.pose = Pose { position: view.focus - quat::rotate(rotation, arm), rotation };
        view.lens = view.lens.resized(view.lens.size + size);
    }
}

/// A difference from a view that goes on tracking, which fades in a given time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ViewResidual {
    parts: [Residual; PARTS],
    /// The seconds until it is gone.
    pub left: f32,
}

persist! { ViewResidual { parts, left } }

impl ViewResidual {
    pub const NONE: Self = Self { parts: [Residual::NONE; PARTS], left: 0.0 };

    pub fn offset(&self) -> Difference {
        Difference(self.parts.map(|part| part.offset))
    }

    /// Takes the difference between two views as it is now, and keeps its velocity.
    pub fn set(&mut self, from: &View, to: &View) {
        let difference = Difference::between(from, to, &self.offset());
        self.parts.iter_mut().zip(difference.0).for_each(|(part, offset)| part.offset = offset);
    }

    /// Takes its velocity from the difference between two views `dt` seconds on.
    pub fn head_for(&mut self, from: &View, to: &View, dt: f32) {
        let difference = Difference::between(from, to, &self.offset());
        self.parts
            .iter_mut()
            .zip(difference.0)
            .for_each(|(part, next)| part.velocity = (next - part.offset) / dt);
    }

    pub fn add_to_arm(&mut self, offset: Vec3, velocity: Vec3) {
        let [_, _, _, x, y, z, ..] = &mut self.parts;
        for (axis, part) in [x, y, z].into_iter().enumerate() {
            part.add(Residual { offset: lane(&offset, axis), velocity: lane(&velocity, axis) });
        }
    }

    /// Moves the view by `push`, of which `under` is a move of the view that goes on tracking, and takes away
    /// any velocity against that.
    pub fn shove(&mut self, push: Vec3, under: Vec3) {
        for (axis, part) in self.parts.iter_mut().take(3).enumerate() {
            let push = lane(&push, axis);
            part.offset += push - lane(&under, axis);
            part.velocity = if part.velocity * push < 0.0 { 0.0 } else { part.velocity };
        }
    }

    /// The view that goes on tracking has changed its kind of lens, and so the unit of its size.
    pub fn change_lens_kind(&mut self, view: &View) {
        const MOMENT: f32 = 0.01;
        let ([.., size], orthographic) = (&mut self.parts, view.lens.orthographic);
        let [now, soon] = [size.offset, size.offset + size.velocity * MOMENT].map(|offset| {
            let mut old = view.as_kind(!orthographic);
            old.lens = old.lens.resized(old.lens.size + offset);
            old.as_kind(orthographic).lens.size
        });
        *size = Residual { offset: now - view.lens.size, velocity: (soon - now) / MOMENT };
    }

    pub fn coast(&mut self, dt: f32) {
        self.parts.iter_mut().for_each(|part| part.offset += part.velocity * dt);
    }

    #[inline(never)]
    pub fn fade(&mut self, view: &mut View, dt: f32) {
        self.parts.iter_mut().for_each(|part| part.finish(self.left, dt));
        if dt < self.left {
            self.left -= dt;
            self.offset().apply(view);
        } else {
            self.left = 0.0;
        }
    }
}
