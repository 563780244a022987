//! The level again, with cameras that have every feature.

use gentlecam::{
    AimSettings, Blend, Bounds, CameraChoice, CameraId, CameraSettings, Control, Easing, Eyes, Fit,
    Foresight, Framing, Group, Lens, LockOn, Occlusion, OrbitSettings, PairBlend, Plane, RailId, Room,
    RunnerSettings, Scene,
};

use super::level::LEVEL;

const FRAMING: Framing = Framing::new()
    .with_dead_zone([0.05, 0.1, 0.05, 0.1])
    .with_soft_zone([0.2, 0.3, 0.2, 0.3])
    .with_look_ahead([0.3, 0.0, 0.1])
    .with_look_facing([1.0, 0.0, 0.0]);

const ROOMS: &[Room] = &[
    Room::rectangle([-10.0, -6.0], [120.0, 14.0]),
    Room::polygon(&[[120.0, -8.0], [310.0, -5.0], [305.0, 20.0], [220.0, 9.0], [125.0, 22.0]]),
];

const CAMERAS: &[CameraSettings] = &[
    CameraSettings::runner("side", RunnerSettings::new()).with_framing(FRAMING),
    CameraSettings::orbit("third person", OrbitSettings::new())
        .with_control(Control::new().with_shoulder([0.5, 0.2]).with_recentre_after(0.5))
        .with_occlusion(Occlusion::new())
        .with_framing(FRAMING),
    CameraSettings::runner("pixel art", RunnerSettings::new().with_lens(Lens::orthographic(11.25)))
        .with_bounds(Bounds::new(ROOMS))
        .with_pixel_size(1.0 / 16.0)
        .with_blend(Blend::new(0.5).with_easing(Easing::Out)),
    CameraSettings::runner("brawler", RunnerSettings::new())
        .with_group(Group::new())
        .with_bounds(Bounds::new(ROOMS)),
    CameraSettings::orbit("party", OrbitSettings::new()).with_group(Group::new().with_fit(Fit::Lens)),
    CameraSettings::aim("tower", AimSettings::at([150.0, 30.0, 40.0])).with_framing(FRAMING),
    CameraSettings::aim("dolly", AimSettings::on_rail(RailId(2)))
        .with_blend(Blend::new(2.0).with_easing(Easing::Smoother)),
    CameraSettings::platformer("replay").with_foresight(Foresight::new()),
    CameraSettings::top_down("map", Plane::Xz),
    CameraSettings::third_person("hero").with_lock_on(LockOn::new()).with_inherit(true),
    CameraSettings::vehicle("car").with_inherit(true),
    CameraSettings::first_person("eyes").with_eyes(Eyes::new().with_bob([0.02, 0.03])),
    CameraSettings::strategy("atlas").with_blend(Blend::new(1.5).with_flight(true)),
    CameraSettings::orbit("spy", OrbitSettings::new()).with_follow(1).with_look_at(0),
];

const PAIRS: &[PairBlend] = &[PairBlend::new(Some(CameraId(12)), None, Blend::new(0.7).with_flight(true))];
const CHOICE: CameraChoice = CameraChoice::new(&[CameraId(0), CameraId(1), CameraId(5), CameraId(6)]);

/// Every rig, feature and action.
pub static EVERYTHING: Scene =
    Scene::new(CAMERAS).with_level(LEVEL).with_blends(PAIRS).with_choice(CHOICE).with_comfort_scale(0.8);
