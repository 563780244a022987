//! The top-down preset.

use gentlecam::*;

use crate::assert_near;
use crate::support::*;

const SQUARE: Lens = Lens::orthographic(12.0).with_aspect(1.0);

fn camera(plane: Plane, lens: Lens) -> CameraSettings<'static> {
    CameraSettings::runner("main", RunnerSettings::top_down(plane).with_lens(lens))
}

/// It turns, dashes and is teleported past the edge of the view.
fn wander(t: f32) -> f32 {
    9.0 * (1.7 * t).sin() + 30.0 * (t - 2.0).clamp(0.0, 0.3) + 20.0 * f32::from(t > 4.0)
}

#[test]
fn every_way_across_the_ground_is_filmed_alike_in_either_plane() {
    let ways = [
        (Plane::Xy, Vec3::X),
        (Plane::Xy, Vec3::Y),
        (Plane::Xy, Vec3::NEG_Y),
        (Plane::Xz, Vec3::X),
        (Plane::Xz, Vec3::Z),
        (Plane::Xz, Vec3::NEG_Z),
    ];
    let paths = ways.map(|(plane, way)| {
        let motion = |t: f32| if t.fract() < 0.5 { Motion::Jump } else { Motion::Ground };
        let shots = Play::new(camera(plane, SQUARE))
            .run(6.0, |t| Subject::at(way * wander(t)).with_motion(motion(t)));
        shots.iter().map(|shot| shot.focus().dot(way)).collect::<Vec<_>>()
    });
    for path in &paths {
        assert!(most(path.iter().zip(&paths[0]).map(|(a, b)| (a - b).abs())) < 1e-3);
    }
}

#[test]
fn in_a_3d_world_it_looks_straight_down_with_minus_z_up_the_screen() {
    let rig = RunnerSettings::top_down(Plane::Xz).with_screen([0.3, 0.6]);
    let place = Vec3::new(5.0, 2.0, -7.0);
    let shot = Runner::new().step(&rig, &Subject::at(place), DT).unwrap();
    assert_near!(shot.rotation() * Vec3::NEG_Z, Vec3::NEG_Y, 1e-6);
    assert_near!(shot.rotation() * Vec3::Y, Vec3::NEG_Z, 1e-6);
    assert_near!(screen(&shot, place), Vec2::new(0.3, 0.6), 1e-5);
    assert_near!(shot.position().y, 17.0, 1e-5);
}

#[test]
fn it_ignores_a_hop_follows_a_slope_and_keeps_the_subject_in_view() {
    let mut play = Play::new(camera(Plane::Xz, Lens::DEFAULT));
    let hop = |t: f32| {
        at(0.0, (8.0 * (t - 0.5) * (1.5 - t)).max(0.0)).with_motion(if t > 0.5 {
            Motion::Air
        } else {
            Motion::Ground
        })
    };
    assert_near!(most(play.run(1.6, hop).iter().map(|shot| shot.position().y)), 15.0, 0.05);
    let place = |t: f32| Vec3::new(wander(t), 2.0 * t.min(3.0), -wander(1.3 * t));
    let shots = play.run(8.0, |t| Subject::at(place(t)));
    for (frame, shot) in (1..).zip(&shots) {
        assert!((screen(shot, place(frame as f32 * DT)) - 0.5).abs().max_element() < 0.471);
    }
    assert_near!(last(&shots).position().y, 21.0, 0.05);
}

#[test]
fn blocks_and_rooms_hold_it_along_the_ground() {
    static ROOM: [Room; 1] = [Room::rectangle([-20.0, -30.0], [20.0, 30.0])];
    let blocks = keep(&[
        Block::new("north", Region::EVERYWHERE.with_z([-40.0, -30.0]), Direction::In),
        Block::new("east", Region::EVERYWHERE.with_x([20.0, 30.0]).with_y([-1.0, 1.0]), Direction::Right),
    ]);
    let camera = camera(Plane::Xz, SQUARE);
    let blocked = Play::of(Scene::new(keep(&[camera])).with_level(Level::new().with_blocks(blocks)));
    for mut play in [blocked, Play::new(camera.with_bounds(Bounds::new(&ROOM).with_plane(Plane::Xz)))] {
        let shots = play.run(10.0, |t| Subject::at(Vec3::new(19.9, 0.0, -29.9) * (t / 3.0).min(1.0)));
        assert!(shots.iter().all(|shot| shot.position().x < 14.001 && shot.position().z > -24.001));
        assert_near!(last(&shots).position(), Vec3::new(14.0, 15.0, -24.0), 0.01);
    }
}

#[test]
fn it_resumes_from_the_games_pose_and_turns_back_to_look_down() {
    let (rig, mut runner) = (RunnerSettings::top_down(Plane::Xz), Runner::new());
    let home = runner.step(&rig, &at(0.0, 0.0), DT).unwrap();
    for rotation in [Quat::IDENTITY, Quat::from_rotation_y(1.0)] {
        runner.take_over(Pose::new([3.0, 4.0, 5.0], rotation)).unwrap();
        runner.hand_back(Vec3::ZERO).unwrap();
        let first = runner.step(&rig, &at(0.0, 0.0), 1e-3).unwrap();
        assert!(
            angle_between(first.rotation(), rotation) < 1e-2
                && first.position().distance([3.0, 4.0, 5.0].into()) < 1e-2
        );
        let settled = runner.step(&rig, &at(0.0, 0.0), 0.7).unwrap();
        assert!(angle_between(settled.rotation(), home.rotation()) < 1e-3);
    }
}

#[test]
fn a_director_turns_from_the_side_to_overhead_without_a_jump() {
    let mut play = Play::new(CameraSettings::runner("main", RunnerSettings::new()));
    let mut shots = play.run(0.5, |_| at(0.0, 0.0));
    for next in [camera(Plane::Xz, Lens::DEFAULT), camera(Plane::Xy, Lens::DEFAULT)] {
        play.swap(next);
        shots.extend(play.run(3.0, |_| at(0.0, 0.0)));
    }
    assert!(most(shots.windows(2).map(|pair| angle_between(pair[0].rotation(), pair[1].rotation()))) < 0.05);
    assert_near!(angle_between(shots[200].rotation(), Quat::IDENTITY), std::f32::consts::FRAC_PI_2, 1e-3);
}

#[test]
fn a_blend_to_it_is_over_on_time() {
    let overhead = camera(Plane::Xz, Lens::DEFAULT);
    let side = CameraSettings::runner("side", RunnerSettings::new());
    let mut play = Play::of(Scene::new(keep(&[side, overhead.with_blend(Blend::new(0.3))])));
    play.step(at(0.0, 0.0));
    play.director.activate_camera(&play.scene, CameraId(1)).unwrap();
    let (blended, alone) = (last(&play.run(0.35, |_| at(0.0, 0.0))), Play::new(overhead).step(at(0.0, 0.0)));
    assert_near!(blended.position().distance(alone.position()), 0.0, 1e-4);
}

#[test]
fn it_needs_the_glide_law() {
    assert_eq!(
        fault(CameraSettings::runner("main", RunnerSettings::top_down(Plane::Xz).with_law(Law::Spring))),
        "overhead"
    );
}
