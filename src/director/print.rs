//! What a scene's fingerprint is made of. Recordings store it, so nothing here may change; see [`crate::digest`].

use super::blend::Blend;
use super::camera_settings::CameraSettings;
use super::choice::CameraChoice;
use super::pairs::PairBlend;
use super::scene::Scene;
use crate::digest::{Fingerprint, digests};
use crate::direction::Directions;
use crate::estimator::SubjectFilter;
use crate::features::listed::*;
use crate::lens::Lens;
use crate::rigs::RigSettings;
use crate::spring::Spring;

macro_rules! of_keys_alone {
    ($($type:ty),*) => {
        digests! { $($type: |settings| settings.fingerprint_of_keys();)* }
    };
}

of_keys_alone! {
    ByPitch, Chase, Control, Eyes, Foresight, Framing, Group, Impacts, LockOn, Occlusion, Recentring, Stick,
    SubjectFilter, Tracking, Walls
}

digests! {
    // The comfort scale is the player's, and is recorded with each step.
    Scene<'_>: |scene| (scene.cameras, &*scene.level, scene.features.settings.impacts, scene.blends, scene.choice);
    CameraSettings<'_>: |camera| (camera.name, camera.priority, camera.blend, &camera.rig, camera.fingerprint_of_keys());
    CameraChoice<'_>: |choice| (choice.cameras, choice.fingerprint_of_keys());
    Bounds<'_>: |bounds| (bounds.rooms, bounds.fingerprint_of_keys());
    PairBlend: |pair| (pair.from, pair.to, pair.blend);
    Blend: |blend| (blend.seconds, blend.easing, blend.flight);
    Lens: |lens| (lens.size, lens.aspect, lens.orthographic);
    Spring: |spring| (spring.stiffness, spring.damping, spring.feed);
    Directions: |directions| directions.0;
    RigSettings: |rig| match rig {
        RigSettings::Orbit(orbit) => ("orbit", orbit.fingerprint_of_keys(), Fingerprint::of(&orbit.channel_springs).0),
        RigSettings::Runner(runner) => ("runner", runner.fingerprint_of_keys(), 0),
        RigSettings::Aim(aim) => ("aim", aim.fingerprint_of_keys(), Fingerprint::of(&(aim.position, aim.rail)).0),
        RigSettings::Map(map) => ("map", map.fingerprint_of_keys(), 0),
    };
}
