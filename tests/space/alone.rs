//! Each part without a director does what it does under one.

use gentlecam::*;

use crate::support::world::{Solid, World};
use crate::support::{DT, Play, angle_between};
use crate::{HEAD, assert_near, eased, hop};

const RIG: OrbitSettings = OrbitSettings::third_person();
const PLAIN: CameraSettings = CameraSettings::orbit("main", RIG);

fn hero(t: f32) -> Subject {
    let velocity = Vec3::new(4.0 * (eased(t) - eased(t - DT)) / DT, 0.0, 0.0);
    Subject::at([4.0 * eased(t), hop(t, 2.0).0, 0.0])
        .with_motion(hop(t, 2.0).1)
        .with_facing([1.0, 0.0, 0.2])
        .with_velocity(velocity)
}

fn assert_alike<'i>(
    camera: CameraSettings<'static>,
    input: impl FnMut(f32) -> Input<'i>,
    mut alone: impl FnMut(f32) -> Pose,
) {
    for (frame, shot) in (1..).zip(Play::new(camera).run(4.0, input)) {
        let pose = alone(frame as f32 / 60.0);
        assert_near!(pose.position(), shot.position(), 1e-3);
        assert!(angle_between(pose.rotation(), shot.rotation()) < 1e-3);
    }
}

fn moved(shot: Shot, aside: Vec2) -> Pose {
    Pose::new(shot.position() + shot.rotation() * aside.extend(0.0), shot.rotation())
}

#[test]
fn a_footing_carries_an_orbit_and_a_runner() {
    let (up, lift, spin) = (|t: f32| Vec3::new(t, 1.0 - t, 0.0), Vec3::new(0.0, 2.0, 0.0), Vec3::splat(0.3));
    let (input, support) = (
        |t| Input::new(hero(t)).with_up(up(t)).with_carrier(lift, spin),
        |t| Support::new().with_up(up(t)).with_carrier(lift, spin),
    );
    let (mut footing, mut orbit) = (Footing::new(), Orbit::new());
    assert_alike(PLAIN, input, |t| {
        footing.step_orbit(&mut orbit, &RIG, &hero(t), &support(t), DT).unwrap().pose()
    });
    let (mut footing, mut runner, settings) = (Footing::new(), Runner::new(), RunnerSettings::platformer());
    assert_alike(CameraSettings::runner("main", settings), input, |t| {
        footing.step_runner(&mut runner, &settings, &hero(t), &support(t), DT).unwrap().pose()
    });
}

#[test]
fn recentring_and_lock_on_turn_an_orbit() {
    let (mut orbit, mut state) = (Orbit::new(), RecentringState::default());
    assert_alike(
        PLAIN.with_recentring(Recentring::new()),
        |t| hero(t).into(),
        |t| {
            Recentring::new().step(&mut state, &mut orbit, &RIG, &hero(t), DT).unwrap();
            orbit.step(&RIG, &hero(t), DT).unwrap().pose()
        },
    );
    let (mut orbit, mut state, targets) =
        (Orbit::new(), LockOnState::default(), [(1, Vec3::new(5.0, 2.0, 6.0))]);
    assert_alike(
        PLAIN.with_lock_on(LockOn::new()),
        |t| Input::new(hero(t)).with_targets(&targets[..usize::from(t > 1.0)]),
        |t| {
            let way = (t > 1.0).then_some(targets[0].1 - hero(t).position() - HEAD);
            let aside = LockOn::new().step(&mut state, &mut orbit, &RIG, way, DT).unwrap();
            moved(orbit.step(&RIG, &hero(t), DT).unwrap(), aside)
        },
    );
}

#[test]
fn a_chase_turns_a_pose_and_eyes_raise_one() {
    let (mut orbit, mut state) = (Orbit::new(), ChaseState::default());
    assert_alike(
        PLAIN.with_chase(Chase::new()),
        |t| hero(t).into(),
        |t| {
            let ((turn, _), shot) = (
                Chase::new().step(&mut state, &hero(t), DT).unwrap(),
                orbit.step(&RIG, &hero(t), DT).unwrap(),
            );
            Pose::new(shot.focus() + turn * (shot.position() - shot.focus()), turn * shot.rotation())
        },
    );
    let (mut state, stairs) = (EyesState::default(), |t: f32| Vec3::Y * 0.2 * (4.0 * t + 0.01).floor());
    assert_alike(
        CameraSettings::first_person("main"),
        |t| Subject::at(stairs(t)).into(),
        |t| {
            let offset =
                Eyes::new().step(&mut state, stairs(t) - stairs(t - DT), Motion::Ground, DT).unwrap();
            Pose::new(stairs(t) + Vec3::Y * (1.65 + offset.y), Quat::IDENTITY)
        },
    );
}

#[test]
fn walls_pull_an_orbits_shot_in() {
    let (mut world, mut play) = (World::of([Solid::Wall(3.0)]), Play::new(PLAIN.with_walls(Walls::new())));
    let (mut orbit, mut state) = (Orbit::new(), WallsState::new());
    for frame in 0..200 {
        let hero = Subject::at([0.0, 0.0, 2.0 * eased(frame as f32 * DT) - 4.0]);
        let free = orbit.step(&RIG, &hero, DT).unwrap();
        let shot =
            Walls::new().step(&mut state, &free, &RIG, &hero, &Footing::new(), DT, &mut world).unwrap();
        assert_eq!(play.director.step(&play.scene, hero, DT, &mut world), Ok(shot));
        assert!(
            shot.position().z <= 2.85 && shot.reasons().contains(Reasons::WALL) == (shot.closeness() > 0.0)
        );
    }
}

#[test]
fn a_hop_is_held_to_its_limit_and_the_pitch_curve_is_a_function() {
    let mut hop = Hop::new();
    assert_eq!(
        [1.0, 1.0, -0.5, -9.0].map(|rise| hop.step(rise, Motion::Jump, 1.5, DT).unwrap()),
        [1.0, 1.5, 1.0, 0.0]
    );
    assert_eq!(
        [-1.1, 0.0, 1.1].map(|angle| ByPitch::new().at(angle).unwrap()),
        [[0.6, 1.1], [1.0, 1.0], [1.2, 1.0]]
    );
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let (mut footing, mut orbit, mut hop, nan) = (Footing::new(), Orbit::new(), Hop::new(), f32::NAN);
    let shot = Orbit::new().step(&RIG, &hero(0.0), DT).unwrap();
    let errors = [
        footing.step_orbit(&mut orbit, &RIG, &hero(0.0), &Support::new().with_up([nan; 3]), DT).unwrap_err(),
        footing
            .step_orbit(&mut orbit, &RIG.with_distance(-1.0), &hero(0.0), &Support::new(), DT)
            .unwrap_err(),
        orbit.step_turning(&RIG, &hero(0.0), [1.0; 3], -DT).unwrap_err(),
        orbit.seed(Pose::new(Vec3::ZERO, Quat::from_array([0.0; 4]))).unwrap_err(),
        hop.step(nan, Motion::Jump, 1.0, DT).unwrap_err(),
        Stick::new().with_dead_zone(1.0).step(&mut StickState::default(), [1.0; 2], DT).unwrap_err(),
        Walls::new()
            .with_radius(0.0)
            .step(&mut WallsState::new(), &shot, &RIG, &hero(0.0), &Footing::new(), DT, &mut ())
            .unwrap_err(),
    ];
    assert_eq!(
        errors.map(|error| error.field()),
        ["up", "distance", "dt", "rotation", "rise", "dead_zone", "radius"]
    );
    assert_eq!((footing, orbit, hop), (Footing::new(), Orbit::new(), Hop::new()));
}
