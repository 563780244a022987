//! Whole tuned cameras.

use core::f32::consts::{FRAC_PI_2, PI};

use super::camera_settings::CameraSettings;
use crate::axis::Plane;
use crate::features::listed::*;
use crate::orbit::{OrbitSettings, PoleMode};
use crate::rigs::MapSettings;
use crate::runner::RunnerSettings;
use crate::spring::Spring;

impl<'a> CameraSettings<'a> {
    /// The [preset](crate::RunnerSettings::platformer) for a side-on hero who turns, jumps and stops.
    pub const fn platformer(name: &'a str) -> Self {
        Self::runner(name, RunnerSettings::platformer())
    }

    /// The [preset](crate::RunnerSettings::top_down) for a world in `plane` that is seen from above.
    pub const fn top_down(name: &'a str, plane: Plane) -> Self {
        Self::runner(name, RunnerSettings::top_down(plane))
    }

    /// The preset for a hero on foot, whose position is at his feet. The player turns it, and it keeps out of walls.
    pub const fn third_person(name: &'a str) -> Self {
        Self::orbit(name, OrbitSettings::third_person())
            .with_control(Control::third_person())
            .with_stick(Stick::new())
            .with_recentring(Recentring::new())
            .with_by_pitch(ByPitch::new())
            .with_tracking(Tracking::new())
            .with_walls(Walls::new())
    }

    /// The preset for a car, a boat or an aircraft. Give the subject's facing, and its up for banks and loops.
    pub const fn vehicle(name: &'a str) -> Self {
        Self::orbit(name, OrbitSettings::vehicle())
            .with_control(Control::vehicle())
            .with_stick(Stick::new())
            .with_chase(Chase::new())
            .with_tracking(Tracking::new())
            .with_walls(Walls::new())
    }

    /// The preset for a view through the eyes of a subject whose position is at his feet.
    pub const fn first_person(name: &'a str) -> Self {
        Self::orbit(name, OrbitSettings::first_person())
            .with_control(Control::first_person())
            .with_stick(Stick::new())
            .with_eyes(Eyes::new())
    }

    /// The preset for a strategy game or a map: a [map rig](MapSettings) that also moves while the game is paused.
    pub const fn strategy(name: &'a str) -> Self {
        Self::map(name, MapSettings::strategy())
    }

    /// Makes its rig this orbit, and keeps its features: `with_orbit(OrbitSettings::third_person().with_distance(2.0))`.
    #[must_use]
    pub const fn with_orbit(self, settings: OrbitSettings) -> Self {
        self.with_rig_of(Self::orbit("", settings))
    }
}

impl OrbitSettings {
    /// That of [the preset](CameraSettings::third_person): 5 m from a point 1.5 m above the subject, looking along −Z.
    /// It runs on real time, so that the hand and the walls do in a hit stop.
    pub const fn third_person() -> Self {
        // Half is the most feed with which a critical spring does not overshoot a stop.
        let spring = Spring::new(64.0, 16.0).with_feed(0.5);
        Self::new()
            .with_azimuth(FRAC_PI_2)
            .with_offset([0.0, 1.5, 0.0])
            .with_spring(spring)
            .with_real_time(true)
    }

    /// That of [the preset](CameraSettings::vehicle). Under a [`Chase`] an azimuth of half a turn is behind the subject.
    pub const fn vehicle() -> Self {
        let behind = Self::new().with_azimuth(PI).with_elevation(12_f32.to_radians()).with_distance(6.5);
        behind.with_offset([0.0, 1.3, 0.0]).with_spring(Spring::new(100.0, 20.0))
    }

    /// That of [the preset](CameraSettings::first_person): at no distance from a point 1.65 m above the subject.
    pub const fn first_person() -> Self {
        let level = Self::new().with_azimuth(FRAC_PI_2).with_elevation(0.0).with_distance(0.0);
        level
            .with_offset([0.0, 1.65, 0.0])
            .with_spring(Spring::new(256.0, 32.0))
            .with_pole(PoleMode::Tumble)
            .with_real_time(true)
    }
}

impl MapSettings {
    /// That of [the preset](CameraSettings::strategy).
    pub const fn strategy() -> Self {
        Self::new().with_real_time(true)
    }
}

impl Control {
    /// That of [the preset](CameraSettings::third_person), from 50° below the head to 70° above.
    pub const fn third_person() -> Self {
        Self::new().with_elevation_range(Some([-50_f32.to_radians(), 70_f32.to_radians()]))
    }

    /// That of [the preset](CameraSettings::vehicle), which returns a second after the player has looked about.
    pub const fn vehicle() -> Self {
        Self::new()
            .with_elevation_range(Some([-5_f32.to_radians(), 60_f32.to_radians()]))
            .with_recentre_after(1.0)
    }

    /// That of [the preset](CameraSettings::first_person), which looks 89° up and down.
    pub const fn first_person() -> Self {
        Self::new().with_elevation_range(Some([-89_f32.to_radians(), 89_f32.to_radians()]))
    }
}
