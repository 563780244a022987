//! A scene that is only a rig leaves out the code for levels, which must change nothing.

use gentlecam::*;
use proptest::prelude::*;

const RUNNER: CameraSettings = CameraSettings::runner("side", RunnerSettings::new());
const ORBIT: CameraSettings = CameraSettings::orbit("behind", OrbitSettings::new().with_real_time(true));

const fn with_features(camera: CameraSettings<'static>) -> CameraSettings<'static> {
    const ROOMS: &[Room] = &[Room::rectangle([-9.0, -6.0], [9.0, 6.0])];
    camera
        .with_framing(Framing::new().with_look_ahead([0.5; 3]).with_soft_zone([0.2; 4]))
        .with_group(Group::new())
        .with_occlusion(Occlusion::new())
        .with_bounds(Bounds::new(ROOMS))
        .with_pixel_size(0.1)
}

const ZONES: &[Zone] = &[Zone::new("all", Region::EVERYWHERE, &[Action::lock([Lock::InPlace; 3])])
    .with_until(Region::EVERYWHERE.with_x([1e6, 2e6]))];
const BLOCKS: &[Block] =
    &[Block::new("wall", Region::EVERYWHERE.with_x([3.0, 9.0]), Direction::Right).with_pull_back(true)];

/// Each of these leaves something behind in a director.
const BUSY: [Scene; 5] = [
    Scene::new(&[with_features(RUNNER)]),
    Scene::new(&[with_features(ORBIT).with_control(Control::new().with_shoulder([1.0, 0.0]))]),
    Scene::new(&[RUNNER]).with_level(Level::new().with_blocks(BLOCKS)),
    Scene::new(&[ORBIT]).with_level(Level::new().with_zones(ZONES)),
    Scene::new(&[ORBIT]).with_comfort_scale(0.2),
];
const BARE: [Scene; 2] = [Scene::new(&[RUNNER, ORBIT]), Scene::new(&[ORBIT, RUNNER])];

/// A cue that is never started does nothing but link that code.
const IDLE_LEVEL: Level = Level::new().with_cues(&[Cue::new("idle", &[Action::fov(Curve::constant(1.0))])]);

struct Game;

impl Host for Game {
    fn sphere_cast(&mut self, _: Vec3, _: Vec3, _: f32) -> Option<f32> {
        Some(2.0)
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        Pose::new(pose.position() + if stage == Stage::Steady { Vec3::X } else { Vec3::Y }, pose.rotation())
    }
}

fn step(director: &mut Director, scene: &Scene, count: u16) -> Shot {
    let position = Vec3::new(f32::from(count % 50), f32::from(count % 7), 0.0) * 0.1;
    let members = [Member::at(position), Member::at([30.0, 0.0, 0.0])];
    let input = Input::new(Subject::at(position)).with_members(&members);
    let frame = Frame::new([0.016, 0.0, 0.1, 0.4][usize::from(count % 4)])
        .with_real_dt([0.016, 0.1, 0.0][usize::from(count % 3)]);
    director.step(scene, input, frame, &mut Game).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded::seeded(200))]

    #[test]
    fn no_level_is_the_same_as_an_idle_one(busy in 0..BUSY.len(), bare in 0..BARE.len(), calls in prop::collection::vec(0..80_u8, 300)) {
        let mut director = Director::new();
        (0..20).for_each(|count| _ = step(&mut director, &BUSY[busy], count));
        let scenes = [BARE[bare], BARE[bare].with_level(IDLE_LEVEL)];
        let mut directors = [director; 2];
        for (count, call) in (0..).zip(calls) {
            let [short, full] = [0, 1].map(|side| {
                let (director, scene) = (&mut directors[side], &scenes[side]);
                match (call, count) {
                    (0..40, 0) => director.switch_scene(&BUSY[busy], scene).unwrap(),
                    (0, 150..) => director.cut(),
                    (1, _) => director.add_trauma(0.2).unwrap(),
                    (2, _) => director.shift_origin([1.0, 2.0, 3.0]).unwrap(),
                    (3, _) => director.activate_camera(scene, CameraId(1)).unwrap(),
                    (4..9, _) => director.deactivate_camera(),
                    _ => {}
                }
                step(director, scene, count)
            });
            prop_assert_eq!(short, full);
            prop_assert_eq!(directors[0], directors[1]);
        }
    }
}
