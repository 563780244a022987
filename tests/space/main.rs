//! The third-person, vehicle and first-person cameras, and a subject with an up or a carrier.

mod alone;
mod carriers;
mod hand;
mod lock_on;
mod presets;
#[path = "../support/mod.rs"]
mod support;
mod together;
mod up;

use gentlecam::*;

const HEAD: Vec3 = Vec3::new(0.0, 1.5, 0.0);
const THIRD: CameraSettings = CameraSettings::third_person("main");

fn ahead(shot: &Shot) -> Vec3 {
    shot.rotation() * Vec3::NEG_Z
}

/// The way gone by something that speeds up smoothly from rest to 1 over the first second.
fn eased(t: f32) -> f32 {
    let ramp = t.clamp(0.0, 1.0);
    ramp.powi(3) - ramp.powi(4) / 2.0 + (t - 1.0).max(0.0)
}

/// The height of a hop of 1.2 m that starts at `start`, and the motion.
fn hop(t: f32, start: f32) -> (f32, Motion) {
    let height = 8.5 * (t - start) - 15.0 * (t - start).powi(2);
    if height > 0.0 { (height, Motion::Jump) } else { (0.0, Motion::Ground) }
}

/// In degrees a second, at 60 frames a second.
fn fastest_turn(shots: &[Shot]) -> f32 {
    let turns = shots.windows(2).map(|pair| support::angle_between(pair[0].rotation(), pair[1].rotation()));
    60.0 * support::most(turns).to_degrees()
}

/// The largest step in the camera's velocity at 960 frames a second, which smooth motion keeps to its acceleration
/// over 960.
fn worst_step<'i>(camera: CameraSettings<'static>, seconds: f32, input: impl FnMut(f32) -> Input<'i>) -> f32 {
    support::sharpest_change(&support::Play::new(camera).run_at(960, seconds, input), 1.0 / 960.0)
}
