//! What a director may ask of a runner for one step.

use glam::{Vec2, Vec3, Vec3A};

use crate::codec::persist;
use crate::lens::{Widening, Zoom};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hold {
    Free,
    InPlace,
    At(f32),
}

#[derive(Clone, Copy)]
pub(crate) struct Steering {
    pub zoom: Zoom,
    pub widening: Option<Widening>,
    pub locks: [Hold; 3],
    /// The subject may leave the view.
    pub exempt: bool,
    /// How far the subject may stray below and above its base position, in screens.
    pub soft_zone: Option<[Vec2; 2]>,
}

impl Steering {
    pub const NONE: Self =
        Self { zoom: Zoom::NONE, widening: None, locks: [Hold::Free; 3], exempt: false, soft_zone: None };

    #[inline(always)]
    pub fn has_locks(&self) -> bool {
        self.locks != [Hold::Free; 3]
    }
}

/// What the camera sees at the depth of its focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SideView {
    pub camera: Vec3,
    /// Half the width and height. Its Z is zero: along Z a block stops the camera itself.
    pub half: Vec3,
    pub focus_z: f32,
}

persist! { SideView { camera, half, focus_z } }

/// The positions that the camera may take.
#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub low: Vec3,
    pub high: Vec3,
}

impl Range {
    /// The nearest point within it, and a bit for each axis along which that is another.
    #[inline]
    pub fn limit(&self, point: Vec3A) -> (Vec3A, u8) {
        let (low, high) = (Vec3A::from(self.low), Vec3A::from(self.high));
        let below_high = Vec3A::select(point.cmplt(high), point, high);
        let allowed = Vec3A::select(below_high.cmpgt(low), below_high, low);
        (allowed, allowed.cmpne(point).bitmask() as u8)
    }
}

/// Whatever stops the camera. `None` means that nothing does.
pub(crate) trait Confine {
    /// Where the camera may aim to be, given that it wants to be at `wanted`.
    fn goals(&mut self, view: &SideView, wanted: Vec3) -> Option<Range>;

    /// Where it may be after the step, if it is to brake at these rates.
    fn barriers(&mut self, view: &SideView, rates: [f32; 3], dt: f32) -> Option<Barriers>;

    /// Notes where the step ended.
    fn finish(&mut self, view: &SideView);
}

/// The limits of one step, and the velocities at which they move.
#[derive(Clone, Copy)]
pub(crate) struct Barriers {
    pub position: Range,
    pub velocity: Range,
}

impl Confine for () {
    #[inline]
    fn goals(&mut self, _: &SideView, _: Vec3) -> Option<Range> {
        None
    }

    #[inline]
    fn barriers(&mut self, _: &SideView, _: [f32; 3], _: f32) -> Option<Barriers> {
        None
    }

    #[inline]
    fn finish(&mut self, _: &SideView) {}
}
