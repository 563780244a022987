//! Snapping to a pixel grid without trembling.

use glam::{Vec2, Vec3};
use libm::floorf;

use super::{Feature, FinalPose, Phase};
use crate::codec::persist;
use crate::math::{Lanes, clamp};
use crate::pipeline::Context;
use crate::pose::Pose;
use crate::state::{Edit, State};

/// How far, in pixels, the distance to the subject may drift before it is rounded afresh.
const HYSTERESIS: f32 = 0.75;
/// A camera that only wavers by this many pixels to each side stands still.
const BACKLASH: f32 = 0.125;

/// A pixel's width, in world units. The grid lies across the line of sight, through the level's origin.
pub(crate) struct PixelGrid(f32);

impl From<f32> for PixelGrid {
    fn from(size: f32) -> Self {
        Self(size)
    }
}

impl Feature for PixelGrid {
    type State = ();
    type Shared = PixelState;

    const PHASES: &'static [Phase] = &[Phase::Finish];

    fn finish(&self, state: &mut PixelState, last: &mut FinalPose<'_>, context: &Context<'_>) {
        let (size, steady) = (self.0, last.steady);
        let grid = Pose { position: context.shift, rotation: steady.rotation };
        let (eye, shaken) = (grid.local(steady.position), grid.local(last.pose.position));
        let (camera, shake) = (eye / size, (shaken - eye) / size);
        let [x, y] = state.step(camera, grid.local(context.subject_position()) / size);
        let snapped = Vec2::new(x.snapped + whole(shake.x), y.snapped + whole(shake.y));
        *last.pixel_remainder = (camera + shake).truncate() - snapped;
        last.pose.position = context.shift + grid.outward((snapped * size).extend(shaken.z));

        // Rounding to the nearest pixel cannot pass a wall that is on the grid.
        if !last.pixel_remainder.within(0.5) {
            let offset = last.pose.position - steady.position;
            let allowed = last.limits.allow(offset);
            if allowed != offset {
                let excess = steady.local(steady.position + offset - allowed) / size;
                let pixels = Vec2::new(nearest(excess.x), nearest(excess.y));
                *last.pixel_remainder += pixels;
                last.pose.position -= steady.outward(pixels.extend(0.0)) * size;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PixelState {
    pub axes: Option<[PixelAxis; 2]>,
}

persist! { PixelState { axes = [PixelAxis::ZERO; 2] } }

impl State for PixelState {
    const REST: Self = Self { axes: None };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl PixelState {
    /// The grid's origin has moved back by so many pixels.
    pub fn rebase(&mut self, pixels: Vec3) {
        for (axis, pixels) in self.axes.iter_mut().flatten().zip([pixels.x, pixels.y]) {
            (axis.trailer, axis.snapped) = (axis.trailer + pixels, nearest(axis.snapped + pixels));
        }
    }

    fn step(&mut self, camera: Vec3, subject: Vec3) -> [PixelAxis; 2] {
        match &mut self.axes {
            Some([x, y]) => {
                x.step(camera.x, subject.x);
                y.step(camera.y, subject.y);
                [*x, *y]
            }
            None => {
                *self.axes.insert([PixelAxis::at(camera.x, subject.x), PixelAxis::at(camera.y, subject.y)])
            }
        }
    }
}

fn nearest(value: f32) -> f32 {
    floorf(value + 0.5)
}

/// One screen axis, all in pixels.
///
/// Rounding the camera and the subject apart makes a followed subject flick between two screen
/// pixels. So while they move together, the camera is put a whole number of pixels from the
/// subject's own pixel; and it never steps against its true direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PixelAxis {
    /// Dragged along by the camera, with backlash.
    pub trailer: f32,
    pub gap: f32,
    pub snapped: f32,
    pub snapped_gap: f32,
}

persist! { PixelAxis { trailer, gap, snapped, snapped_gap } }

impl PixelAxis {
    pub const ZERO: Self = Self { trailer: 0.0, gap: 0.0, snapped: 0.0, snapped_gap: 0.0 };

    fn at(camera: f32, subject: f32) -> Self {
        Self {
            trailer: camera,
            gap: subject - camera,
            snapped: nearest(camera),
            snapped_gap: nearest(subject - camera),
        }
    }

    fn step(&mut self, camera: f32, subject: f32) {
        let trailer = clamp(self.trailer, camera - BACKLASH, camera + BACKLASH);
        let (moved, gap) = (trailer - self.trailer, subject - camera);
        if (gap - self.snapped_gap).abs() > HYSTERESIS {
            self.snapped_gap = nearest(gap);
        }
        let together = (gap - self.gap).abs() < 0.5 * moved.abs();
        let wanted = if together { nearest(subject) - self.snapped_gap } else { nearest(camera) };
        if (wanted - self.snapped) * moved > 0.0 {
            self.snapped = wanted;
        }
        let reach = 0.5 + HYSTERESIS;
        self.snapped = clamp(self.snapped, -floorf(reach - camera), floorf(camera + reach));
        (self.trailer, self.gap) = (trailer, gap);
    }
}

/// An offset as a whole number of pixels, towards zero so that it keeps within its limits.
fn whole(pixels: f32) -> f32 {
    floorf(pixels.abs()).copysign(pixels)
}
