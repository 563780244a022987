//! What a director may ask of a runner for one step.

use glam::{Vec2, Vec3, Vec3A};

use super::Trackers;
use super::layout::Widen;
use crate::codec::persist;
use crate::lens::Zoom;
use crate::math::{lane, max, min};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hold {
    Free,
    InPlace,
    At(f32),
}

#[derive(Clone, Copy)]
pub(crate) struct Steering {
    pub zoom: Zoom,
    pub widening: Option<Widen>,
    pub locks: [Hold; 3],
    /// The subject may leave the view.
    pub exempt: bool,
    /// A designer points the camera elsewhere.
    pub is_diverted: bool,
    /// How far the subject may stray below and above its base position, in screens.
    pub soft_zone: Option<[Vec2; 2]>,
    /// The share of what is tracked that is a foreseen, smooth path, and that path's velocity.
    pub foreseen: Option<(f32, Vec3)>,
}

impl Steering {
    /// Unlike a constant, it is written in place.
    #[inline(always)]
    pub const fn none() -> Self {
        let locks = [Hold::Free, Hold::Free, Hold::Free];
        Self {
            zoom: Zoom::NONE,
            widening: None,
            locks,
            exempt: false,
            is_diverted: false,
            soft_zone: None,
            foreseen: None,
        }
    }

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
    fn barriers(&mut self, _: &SideView, _rates: [f32; 3], _dt: f32) -> Option<Barriers> {
        None
    }

    /// Holds the trackers, which give this view, to those barriers. Returns a bit for each axis that was stopped.
    fn stop(
        &mut self,
        view: &SideView,
        axes: &mut Trackers,
        rates: [f32; 3],
        dt: f32,
        is_reframing: bool,
    ) -> u8 {
        let Some(Barriers { position, velocity: Range { low, high } }) = self.barriers(view, rates, dt)
        else {
            return 0;
        };
        let (allowed, stopped) = position.limit(view.camera.into());
        for axis in (0..3).filter(|axis| stopped & 1 << axis != 0) {
            let excess = lane(&(Vec3A::from(view.camera) - allowed), axis);
            axes.change(axis, |tracker| {
                tracker.error -= excess;
                // The view's edge then has a speed of its own, and only the excess says how fast it was closing.
                let least = if is_reframing {
                    tracker.velocity - 4.0 * excess / dt
                } else {
                    f32::MIN.copysign(-excess)
                };
                tracker.velocity = if excess > 0.0 {
                    min(tracker.velocity, max(lane(&high, axis), least))
                } else {
                    max(tracker.velocity, min(lane(&low, axis), least))
                };
            });
        }
        stopped
    }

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
    fn stop(&mut self, _: &SideView, _: &mut Trackers, _: [f32; 3], _: f32, _: bool) -> u8 {
        0
    }

    #[inline]
    fn finish(&mut self, _: &SideView) {}
}
