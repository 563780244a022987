//! The Orbit view's camera.

use std::f32::consts::{PI, TAU};

use gentlecam::{Channel, Error, Orbit, OrbitSettings, PoleMode, Subject, Vec3};
use serde::{Deserialize, Serialize};

use crate::frame::Camera;
use crate::spring::Weights;

const DISTANCES: [f32; 2] = [3.0, 40.0];

#[derive(Deserialize)]
pub struct Settings {
    pole: String,
    threshold: f32,
    #[serde(flatten)]
    weights: Weights,
}

impl Settings {
    fn build(&self) -> OrbitSettings {
        let mode = match &*self.pole {
            "smooth" => PoleMode::Smooth,
            "tumble" => PoleMode::Tumble,
            _ => PoleMode::Roll,
        };
        let rest = OrbitSettings::new().with_azimuth(1.1).with_elevation(0.48).with_distance(13.0);
        rest.with_pole(mode).with_pole_threshold(self.threshold).with_spring(self.weights.spring())
    }
}

#[derive(Deserialize)]
pub struct OrbitInput {
    settings: Settings,
    subject: [f32; 3],
    /// Added to the goals of the azimuth and the elevation.
    turn: [f32; 2],
    /// Multiplies the goal of the distance.
    zoom: f32,
    dt: f32,
}

#[derive(Serialize)]
pub struct OrbitStep {
    camera: Camera,
    azimuth: f32,
    elevation: f32,
    distance: f32,
    /// That of the elevation.
    goal: f32,
}

#[derive(Default)]
pub struct Yard {
    orbit: Orbit,
}

impl Yard {
    pub fn step(&mut self, input: &OrbitInput) -> Result<OrbitStep, Error> {
        let orbit = &mut self.orbit;
        let shot = orbit.step(&input.settings.build(), &Subject::at(input.subject), input.dt)?;
        orbit.move_goal(Channel::Azimuth, input.turn[0])?;
        orbit.move_goal(Channel::Elevation, input.turn[1])?;
        let distance = orbit.goal(Channel::Distance) * input.zoom;
        orbit.set_goal(Channel::Distance, distance.clamp(DISTANCES[0], DISTANCES[1]))?;
        Ok(OrbitStep {
            camera: Camera::new(shot.pose(), shot.lens(), Vec3::ZERO),
            azimuth: orbit.value(Channel::Azimuth),
            elevation: orbit.value(Channel::Elevation),
            distance: orbit.value(Channel::Distance),
            goal: orbit.goal(Channel::Elevation),
        })
    }

    pub fn reset(&mut self) {
        for channel in [Channel::Azimuth, Channel::Elevation, Channel::Distance] {
            self.orbit.reset_goal(channel);
        }
    }
}

/// The roll that the pole mode adds, at `count` elevations from one horizon to the other: how far
/// its pose is turned from that of a camera that tumbles.
pub fn pole_rolls(settings: &Settings, count: u16) -> Result<Vec<f32>, Error> {
    let roll = |index: u16| {
        let own = settings.build().with_elevation(PI * f32::from(index) / f32::from(count.max(2) - 1));
        let tumbled = own.with_pole(PoleMode::Tumble).pose(Vec3::ZERO)?.rotation();
        let turn = tumbled.conjugate() * own.pose(Vec3::ZERO)?.rotation();
        let angle = (2.0 * turn.z.atan2(turn.w)).abs();
        Ok(angle.min(TAU - angle))
    };
    (0..count).map(roll).collect()
}
