//! The parts in the combinations that a game makes of them.

use gentlecam::*;

const DT: f32 = 1.0 / 60.0;

fn ahead(shot: &Shot) -> Vec3 {
    shot.rotation() * Vec3::NEG_Z
}

/// At this Z, behind the hero.
struct Wall(f32);

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (room, way) = ((self.0 - radius - from.z).max(0.0), to.z - from.z);
        (way > room).then(|| from.distance(to) * room / way)
    }
}

#[test]
fn near_a_wall_a_blend_into_the_eyes_keeps_the_pitch() {
    for (seconds, hertz) in [(0.25, 60.0), (0.25, 240.0), (1.0, 60.0)] {
        let eyes = CameraSettings::first_person("eyes").with_inherit(true).with_blend(Blend::new(seconds));
        let (cameras, mut director) = ([CameraSettings::third_person("main"), eyes], Director::new());
        let scene = Scene::new(&cameras);
        let step = |director: &mut Director| {
            director.step(&scene, Subject::at(Vec3::ZERO), 1.0 / hertz, &mut Wall(2.0)).unwrap()
        };
        let first = step(&mut director);
        director.activate_camera(&scene, CameraId(1)).unwrap();
        for frame in 0..(2.0 * hertz) as u32 {
            let shot = step(&mut director);
            assert!(
                ahead(&shot).distance(ahead(&first)) < 0.05,
                "{seconds} s, frame {frame}: {}",
                ahead(&shot)
            );
            let has_arrived = shot.position().distance(Vec3::Y * 1.65) < 0.02;
            assert!(
                has_arrived || (frame as f32) < seconds * hertz,
                "{seconds} s, frame {frame}: {}",
                shot.position()
            );
        }
    }
}

#[test]
fn a_camera_that_does_not_rise_aims_with_its_back_to_a_wall() {
    let aiming = CameraSettings::third_person("aiming")
        .with_orbit(OrbitSettings::third_person().with_distance(1.8))
        .with_control(Control::third_person().with_shoulder([0.5, 0.0]));
    let last = |camera, wall| {
        let (cameras, mut director) = ([camera], Director::new());
        let input = Input::new(Subject::at(Vec3::ZERO)).with_drag([0.0, 3.0]);
        (0..60)
            .map(|_| director.step(&Scene::new(&cameras), input, DT, &mut Wall(wall)).unwrap())
            .last()
            .unwrap()
    };
    let (free, backed) = (last(aiming, 99.0), last(aiming.with_walls(Walls::new().with_nearest(0.0)), 0.5));
    assert!(ahead(&free).distance(ahead(&backed)) < 0.15, "{} {}", ahead(&free), ahead(&backed));
}

#[test]
fn a_vehicle_locks_on_whichever_way_it_faces() {
    static SCENE: Scene = Scene::new(&[CameraSettings::vehicle("main").with_lock_on(LockOn::new())]);
    let targets = [(1, Vec3::new(6.0, 1.0, -14.0))];
    for facing in [Vec3::X, Vec3::NEG_Z, Vec3::NEG_X] {
        let (mut director, input) =
            (Director::new(), Input::new(Subject::at(Vec3::ZERO).with_facing(facing)));
        for _ in 0..300 {
            let shot = director.step(&SCENE, input.with_targets(&targets), DT, &mut ()).unwrap();
            assert!((shot.world_to_screen(targets[0].1).unwrap().x - 0.53).abs() < 0.01, "{facing}");
        }
    }
}

#[test]
fn a_seed_holds_before_the_first_step_and_after_a_cut() {
    let way = Vec3::new(-0.82, -0.2, -0.53).normalize();
    let pose = Pose::new(Vec3::ZERO, Quat::from_rotation_arc(Vec3::NEG_Z, way));
    let hero = Input::new(Subject::at(Vec3::ZERO).with_facing(Vec3::NEG_Z));
    for (camera, input) in [
        (CameraSettings::vehicle("main"), hero),
        (CameraSettings::third_person("main"), hero.with_up(Vec3::X)),
    ] {
        let (cameras, mut director) = ([camera], Director::new());
        for _ in 0..2 {
            assert!(director.seed_orbit(&Scene::new(&cameras), pose).unwrap());
            let shot = director.step(&Scene::new(&cameras), input, DT, &mut ()).unwrap();
            assert!(ahead(&shot).distance(way) < 1e-3, "{}", ahead(&shot));
            director.cut();
        }
    }
}

#[test]
fn a_fast_barrel_roll_is_followed_at_any_frame_rate() {
    static SCENE: Scene = Scene::new(&[CameraSettings::vehicle("main")]);
    for (hertz, speed) in [(30.0, 6.3), (60.0, 7.9), (240.0, 7.9)] {
        let mut director = Director::new();
        for t in (0..2 * hertz as u32).map(|frame| frame as f32 / hertz) {
            let up = Quat::from_rotation_x(speed * t) * Vec3::Y;
            let input = Input::new(Subject::at(Vec3::ZERO).with_facing(Vec3::X)).with_up(up);
            let lag =
                (director.step(&SCENE, input, 1.0 / hertz, &mut ()).unwrap().rotation() * Vec3::X).dot(up);
            assert!(t < 1.0 || lag.abs() < 0.02, "{hertz} Hz, at {t}: {lag}");
        }
    }
}

#[test]
fn a_pause_holds_a_vehicles_picture() {
    static SCENE: Scene = Scene::new(&[CameraSettings::vehicle("main")]);
    let (mut director, car) =
        (Director::new(), |frame: u32| Subject::at(Vec3::X * (40.0 * DT * frame as f32)));
    let last = (0..=120).map(|frame| director.step(&SCENE, car(frame), DT, &mut ()).unwrap()).last().unwrap();
    assert_eq!(director.step(&SCENE, car(120), Frame::new(0.0).with_real_dt(DT), &mut ()), Ok(last));
}

#[test]
fn a_crouch_is_over_in_a_third_of_a_second() {
    static SCENE: Scene = Scene::new(&[CameraSettings::first_person("main")]);
    let mut director = Director::new();
    director.step(&SCENE, Subject::at(Vec3::ZERO), DT, &mut ()).unwrap();
    director.orbit_mut(&SCENE).unwrap().set_goal(Channel::OffsetY, 1.0).unwrap();
    let shot = director.step(&SCENE, Subject::at(Vec3::ZERO), 1.0 / 3.0, &mut ()).unwrap();
    assert!((shot.position().y - 1.0).abs() < 0.03);
}

#[test]
fn alone_a_lock_on_starts_in_place_and_walls_follow_the_footing() {
    const RIG: OrbitSettings = OrbitSettings::third_person();
    let (mut orbit, mut state, hero) = (Orbit::new(), LockOnState::default(), Subject::at(Vec3::ZERO));
    let shifts = [(); 2].map(|()| {
        let shift = LockOn::new().step(&mut state, &mut orbit, &RIG, Some(Vec3::NEG_Z * 9.0), DT).unwrap();
        orbit.step(&RIG, &hero, DT).map(|_| shift).unwrap()
    });
    assert!(shifts[0].abs_diff_eq(shifts[1], 1e-4) && shifts[0].x > 0.3);

    let (mut footing, ceiling) = (Footing::new(), Support::new().with_up(Vec3::NEG_Y));
    let free = footing.step_orbit(&mut Orbit::new(), &RIG, &hero, &ceiling, DT).unwrap();
    let held = Walls::new().step(&mut WallsState::new(), &free, &RIG, &hero, &footing, DT, &mut Wall(2.0));
    let [free, held] = [free, held.unwrap()].map(|shot| shot.position() + Vec3::Y * 1.5);
    assert!(held.z < 1.85 && free.normalize().distance(held.normalize()) < 1e-3);
}
