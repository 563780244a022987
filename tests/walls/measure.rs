//! Filming a play, and judging the path by rays and distances, which the camera never asks for.

use gentlecam::{CameraSettings, Director, Reasons, Scene, Shot, Vec3};

use super::play::{HEAD, Play};
use super::world::Engine;

/// The hand counts as off after so many seconds.
const HAND_OFF: f32 = 0.5;

/// The shots, and the most casts in a step.
pub fn film(camera: CameraSettings, play: &Play) -> (Vec<Shot>, u32) {
    let (cameras, mut director, mut most) = ([camera], Director::new(), 0);
    let scene = Scene::new(&cameras);
    let shots = play.samples.iter().map(|sample| {
        let engine = &mut Engine { world: &play.places.world, sticks: play.sticks, casts: 0 };
        let shot = director.step(&scene, sample.input(), sample.dt, engine).unwrap();
        most = most.max(engine.casts);
        shot
    });
    (shots.collect(), most)
}

#[derive(Default, Debug)]
pub struct Record {
    pub seconds: f32,
    /// The seed and time of each reported cut, and of each other move through a wall.
    pub cuts: Vec<(u64, f32)>,
    pub passes: Vec<(u64, f32)>,
    /// How far a wall came into a ball of 15 cm round the camera.
    pub intrusion: f32,
    pub longest_hidden: f32,
    pub seconds_hidden: f32,
    pub seconds_off_screen: f32,
    /// Nearer than nine tenths of where it would be with no walls.
    pub seconds_pulled_in: f32,
    pub most_casts: u32,
    /// In each frame: the speed, and the degrees turned in a second. The second list has those with the hand off.
    pub speeds: [Vec<[f32; 2]>; 2],
}

impl Record {
    /// `free` is the same camera where nothing stops it.
    pub fn add(&mut self, seed: u64, play: &Play, (shots, casts): &(Vec<Shot>, u32), free: &[Shot]) {
        let (world, mut t, mut hidden) = (&play.places.world, 0.0, 0.0);
        self.most_casts = self.most_casts.max(*casts);
        for ((sample, pair), free) in play.samples[1..].iter().zip(shots.windows(2)).zip(&free[1..]) {
            let (last, shot, head, dt) = (&pair[0], &pair[1], sample.feet + HEAD, sample.dt);
            t += dt;
            self.seconds += dt;
            self.intrusion = self.intrusion.max(0.15 - world.clearance(shot.position()));
            hidden = if world.ray(head, shot.position()).is_some() { hidden + dt } else { 0.0 };
            self.longest_hidden = self.longest_hidden.max(hidden);
            self.seconds_hidden += hidden.min(dt);
            if shot.world_to_screen(head).is_none_or(|place| (place - 0.5).abs().max_element() > 0.5) {
                self.seconds_off_screen += dt;
            }
            if head.distance(shot.position()) < 0.9 * head.distance(free.position()) {
                self.seconds_pulled_in += dt;
            }
            if shot.reasons().contains(Reasons::CUT) {
                self.cuts.push((seed, t));
                continue;
            }
            if last.position() != shot.position() && world.ray(last.position(), shot.position()).is_some() {
                self.passes.push((seed, t));
            }
            let turned =
                |axis: Vec3| 2.0 * ((last.rotation() * axis).distance(shot.rotation() * axis) / 2.0).asin();
            let speeds = [
                last.position().distance(shot.position()),
                turned(Vec3::X).max(turned(Vec3::Z)).to_degrees(),
            ];
            for list in self.speeds.iter_mut().take(if sample.idle > HAND_OFF { 2 } else { 1 }) {
                list.push(speeds.map(|amount| amount / dt));
            }
        }
    }
}

pub fn in_the_open(camera: CameraSettings, play: &Play) -> Vec<Shot> {
    let (cameras, mut director) = ([camera], Director::new());
    let scene = Scene::new(&cameras);
    play.samples
        .iter()
        .map(|sample| director.step(&scene, sample.input(), sample.dt, &mut ()).unwrap())
        .collect()
}
