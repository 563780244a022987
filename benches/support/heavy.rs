//! The dearest step of scenes that are at the library's limits.

use std::f32::consts::TAU;
use std::hint::black_box;

use gentlecam::*;

use crate::support::course::{Input as Step, lap};

const SIDE: CameraSettings = CameraSettings::platformer("side");
const FRAMES: usize = 1024;
const REPEATS: usize = 15;

/// In nanoseconds: the first step, and the dearest of the others. Each counts with the least of its repeats.
fn dearest(scene: &Scene<'_>, members: usize) -> [f64; 2] {
    let (inputs, mut least) = (lap(0.3), [f64::MAX; FRAMES]);
    for _ in 0..REPEATS {
        let mut director = Director::new();
        for (step @ &Step { position, dt, .. }, least) in inputs.iter().zip(&mut least) {
            let around = |member: usize| {
                Vec3::from(position) + Vec3::new(member as f32 % 7.0, member as f32 % 5.0, 0.0)
            };
            let members: Vec<_> =
                (0..members).map(|member| Member::at(around(member)).with_radius(0.5)).collect();
            let (input, start) =
                (Input::new(step.subject()).with_members(&members), std::time::Instant::now());
            black_box(director.step(scene, black_box(input), dt, &mut ())).expect("the course is valid");
            *least = least.min(start.elapsed().as_secs_f64() * 1e9);
        }
    }
    [least[0], least[1..].iter().copied().fold(0.0, f64::max)]
}

/// A toothed oval, little higher than the view.
pub fn polygon() -> [f64; 2] {
    let corner = |corner: usize| {
        let (angle, tooth) = (TAU * corner as f32 / 256.0, 1.0 + 0.08 * (corner % 2) as f32);
        [115.0 * tooth * angle.cos(), 1.0 + 8.0 * tooth * angle.sin()]
    };
    let corners: Vec<_> = (0..256).map(corner).collect();
    dearest(&Scene::new(&[SIDE.with_bounds(Bounds::new(&[Room::polygon(&corners)]))]), 0)
}

fn everywhere(actions: &[Action<'_>], rails: &[Rail<'_>]) -> [f64; 2] {
    let zones = [Zone::new("all", Region::EVERYWHERE, actions)];
    dearest(&Scene::new(&[SIDE]).with_level(Level::new().with_zones(&zones).with_rails(rails)), 0)
}

/// Of 1,000 segments, winding along the lap.
pub fn nearest_ride() -> [f64; 2] {
    let point = |point: usize| [point as f32 / 10.0 - 200.0, 4.0 + (point as f32 / 40.0).sin(), 10.0];
    let points: Vec<_> = (0..=3000).map(point).collect();
    everywhere(&[Action::rail(RailId(0))], &[Rail::new("track", &points, Pace::Nearest(30.0))])
}

pub fn group() -> [f64; 2] {
    dearest(&Scene::new(&[SIDE.with_group(Group::new())]), 64)
}

/// Each of the 8 has a ride.
pub fn slots() -> [f64; 2] {
    let points = [[0.0, 4.0, 10.0], [30.0, 9.0, 14.0], [60.0, 2.0, 6.0], [100.0, 4.0, 10.0]];
    everywhere(&[Action::rail(RailId(0)); 8], &[Rail::new("crane", &points, Pace::Nearest(30.0))])
}
