//! The angles of the orbits that were steered, and have since made way for other cameras.

use glam::Vec3;

use super::camera::{Camera, MaybeCamera};
use super::camera_settings::CameraSettings;
use super::feature_set::FeatureSet;
use crate::codec::persist;
use crate::level::CameraId;
use crate::orbit::{Channel, Orbit};
use crate::rigs::AnyRig;
use crate::state::{Edit, State};

/// The most recent is first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steered([Goals; 8]);

const KEPT: [Channel; 4] = [Channel::Azimuth, Channel::Elevation, Channel::Distance, Channel::Lens];

/// Those of an orbit's goals that a player steers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Goals {
    camera: MaybeCamera,
    goals: [f32; 4],
    /// A bit for each channel that was steered, and for each that was moved from a goal not yet known.
    overridden: u8,
    relative: u8,
}

persist! { Steered { 0 } }
persist! { Goals { camera, goals, overridden, relative } }

impl Goals {
    const NONE: Self = Self { camera: MaybeCamera::REST, goals: [0.0; 4], overridden: 0, relative: 0 };

    fn of(camera: MaybeCamera, orbit: &Orbit) -> Self {
        let goals = KEPT.map(|channel| orbit.goal(channel));
        Self { camera, goals, overridden: orbit.overridden, relative: orbit.relative }
    }

    fn restore(&self, orbit: &mut Orbit) {
        for (channel, goal) in KEPT.into_iter().zip(self.goals) {
            if self.overridden & channel.bit() != 0 {
                orbit.override_goal(channel, goal);
                orbit.relative |= self.relative & channel.bit();
            }
        }
    }
}

impl State for Steered {
    const REST: Self = Self([Goals::NONE; 8]);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, edit: &Edit<'_>) {
        self.0.iter_mut().for_each(|goals| goals.camera.rebind(edit));
    }
}

impl Steered {
    /// Makes `camera` the scene's camera `id`, with the goals that it had, and notes those that it has now.
    pub(super) fn replace(
        camera: &mut Camera,
        Self(all): &mut Self,
        cameras: &[CameraSettings<'_>],
        id: CameraId,
    ) {
        let known = all.iter_mut().find(|goals| goals.camera.get() == Some(id));
        let known = known.map(|goals| core::mem::replace(goals, Goals::NONE));
        if let Some(settings) = camera.settings(cameras) {
            camera.keep_only(FeatureSet::NONE, settings);
            let mut rig = AnyRig { settings: &settings.rig, state: &mut camera.rig };
            if let Some((_, orbit)) = rig.orbit().filter(|(_, orbit)| orbit.overridden != 0) {
                // Each moves down, as far as the first free place.
                let mut moving = Goals::of(camera.id, orbit);
                for goals in all {
                    if moving.camera.get().is_some() {
                        core::mem::swap(goals, &mut moving);
                    }
                }
            }
        }
        let Some(settings) = cameras.get(id.index()) else { return };
        camera.reset_for(id, settings);
        let mut rig = AnyRig { settings: &settings.rig, state: &mut camera.rig };
        if let Some((goals, (_, orbit))) = known.zip(rig.orbit()) {
            goals.restore(orbit);
        }
    }
}
