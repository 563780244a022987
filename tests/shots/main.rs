//! Several cameras: targets, sequences, blends, the choice among them, the map, and shots made of shots.

mod blends;
mod choice;
mod map;
mod mixing;
mod sequences;
#[path = "../support/mod.rs"]
mod support;
mod targets;

use gentlecam::*;

const CENTRE: Vec2 = Vec2::splat(0.5);

/// A camera on a stand, which is cut to.
const fn fixed(place: [f32; 3]) -> CameraSettings<'static> {
    CameraSettings::aim("fixed", AimSettings::at(place)).with_blend(Blend::new(0.0))
}
