//! One kind of wall at a time. The hero sets off along −Z, which is away from the camera, or across the view along X.

use gentlecam::*;

use crate::THIRD;
use crate::play::HEAD;
use crate::world::{Engine, Solid, World};

pub const DT: f32 = 1.0 / 60.0;

pub fn block(low: [f32; 3], high: [f32; 3]) -> Solid {
    Solid::Box(low.into(), high.into())
}

pub fn on_a_floor(solids: impl IntoIterator<Item = Solid>) -> World {
    World::of(solids.into_iter().chain([block([-99.0, -1.0, -99.0], [99.0, 0.0, 99.0])]).collect())
}

/// The way gone by something that speeds up smoothly from rest to 1 over the first second.
pub fn eased(t: f32) -> f32 {
    let ramp = t.clamp(0.0, 1.0);
    ramp.powi(3) - ramp.powi(4) / 2.0 + (t - 1.0).max(0.0)
}

/// Each shot with the way from the head to it. What must always hold is checked on the way.
fn among(
    camera: CameraSettings,
    world: &World,
    (hertz, seconds): (f32, f32),
    hero: impl Fn(f32) -> Vec3,
    drag: impl Fn(f32) -> f32,
) -> Vec<(Shot, Vec3)> {
    let (cameras, mut director, mut hidden) = ([camera], Director::new(), 0.0);
    let mut shots: Vec<(Shot, Vec3)> = Vec::new();
    for t in (0..=(hertz * seconds) as u32).map(|frame| frame as f32 / hertz) {
        let input = Input::new(Subject::at(hero(t))).with_drag([drag(t) / hertz, 0.0]);
        let engine = &mut Engine { world, sticks: true, casts: 0 };
        let shot = director.step(&Scene::new(&cameras), input, 1.0 / hertz, engine).unwrap();
        let (eye, head) = (shot.position(), hero(t) + HEAD);
        hidden = if world.ray(head, eye).is_some() { hidden + 1.0 / hertz } else { 0.0 };
        assert!(hidden <= 0.4 && world.clearance(eye) >= 0.15 && engine.casts <= 8, "at {t}");
        assert!((shot.world_to_screen(head).unwrap() - 0.5).abs().max_element() < 0.5, "at {t}");
        if let Some((last, _)) = shots.last() {
            let turned = (last.rotation() * Vec3::Z).distance(shot.rotation() * Vec3::Z).to_degrees();
            let (speed, turning) = (last.position().distance(eye) * hertz, turned * hertz);
            assert!(speed < 20.0 && turning < 240.0, "{speed} m/s and {turning}°/s at {t}");
            assert!(!shot.reasons().contains(Reasons::CUT), "at {t}");
        }
        shots.push((shot, eye - head));
    }
    shots
}

fn nearest(shots: &[(Shot, Vec3)]) -> f32 {
    shots.iter().map(|(_, way)| way.length()).fold(f32::MAX, f32::min)
}

fn worst_step(shots: &[(Shot, Vec3)], hertz: f32) -> f32 {
    let bend =
        |three: &[(Shot, Vec3)]| three[0].0.position() - 2.0 * three[1].0.position() + three[2].0.position();
    shots.windows(3).map(|three| bend(three).length() * hertz).fold(0.0, f32::max)
}

#[test]
fn a_thin_post_passes_in_front_at_any_pace() {
    for (width, speed, hertz) in [(0.1, 2.0, 60.0), (0.15, 1.0, 60.0), (0.3, 3.0, 30.0), (0.6, 5.0, 144.0)] {
        let posts = (1..9)
            .map(|post| block([4.0 * post as f32, 0.0, 2.0], [4.0 * post as f32 + width, 9.0, 2.0 + width]));
        let shots = among(THIRD, &on_a_floor(posts), (hertz, 7.0), |t| Vec3::X * speed * eased(t), |_| 0.0);
        assert!(shots.iter().all(|(shot, _)| !shot.reasons().contains(Reasons::WALL)), "{width}");
    }
}

#[test]
fn a_long_wall_is_eased_in_for_with_no_jolt_and_held_without_flutter() {
    let world = on_a_floor([block([8.0, 0.0, 2.0], [60.0, 9.0, 2.5])]);
    let shots = among(THIRD, &world, (960.0, 7.0), |t| Vec3::X * 4.0 * eased(t), |_| 0.0);
    assert!(worst_step(&shots, 960.0) < 0.3, "{}", worst_step(&shots, 960.0));
    for (shot, _) in &shots[5 * 960..] {
        assert!(
            (shot.position().z - (2.0 - 1.75 * 0.15)).abs() < 0.01 && (shot.closeness() - 0.63).abs() < 0.01
        );
    }
}

#[test]
fn a_low_doorway_is_ducked_under_at_full_distance() {
    let walls = [([-30.0, 0.0], [-0.6, 9.0]), ([0.6, 0.0], [30.0, 9.0]), ([-1.0, 2.1], [1.0, 9.0])];
    let world = on_a_floor(
        walls.map(|([left, bottom], [right, top])| block([left, bottom, -8.3], [right, top, -8.0])),
    );
    for (speed, hertz) in [(2.0, 60.0), (4.0, 30.0), (7.0, 240.0)] {
        let shots = among(THIRD, &world, (hertz, 12.0), |t| Vec3::NEG_Z * speed * eased(t), |_| 0.0);
        assert!(nearest(&shots) > 4.0, "{speed}: {}", nearest(&shots));
        assert!(shots[shots.len() - 1].0.rotation().abs_diff_eq(shots[0].0.rotation(), 1e-3));
    }
}

#[test]
fn it_slides_round_a_wall_that_it_grazes_unless_the_hand_is_on() {
    let camera = THIRD.with_orbit(OrbitSettings::third_person().with_azimuth(65_f32.to_radians()));
    let world = on_a_floor([block([1.0, 0.0, -90.0], [1.5, 9.0, 50.0])]);
    let end = |drag: f32| {
        among(camera, &world, (60.0, 7.0), |t| Vec3::NEG_Z * 4.0 * eased(t), |_| drag).pop().unwrap()
    };
    assert!(end(0.0).1.length() > 5.0);
    let (shot, way) = end(1e-3);
    assert!(
        way.length() < 3.0 && ((shot.rotation() * Vec3::X).z.abs() - 25_f32.to_radians().sin()).abs() < 1e-3
    );
}

#[test]
fn a_half_turn_in_a_corridor_is_obeyed() {
    let world = on_a_floor([1.2, -2.0].map(|x| block([x, 0.0, -50.0], [x + 0.8, 9.0, 50.0])));
    let shots = among(
        THIRD,
        &world,
        (60.0, 6.0),
        |_| Vec3::ZERO,
        |t| if t > 1.001 && t < 3.001 { 900.0 } else { 0.0 },
    );
    assert!(shots[360].1.abs_diff_eq(shots[0].1 * Vec3::new(1.0, 1.0, -1.0), 0.05), "{}", shots[360].1);
}

#[test]
fn it_follows_round_a_corner_and_down_a_cliff() {
    let corridor = on_a_floor([
        block([1.0, 0.0, -9.0], [40.0, 9.0, 20.0]),
        block([-3.0, 0.0, -14.0], [-1.0, 9.0, 20.0]),
        block([-3.0, 0.0, -14.0], [40.0, 9.0, -11.0]),
    ]);
    for speed in [2.0, 4.0, 6.0] {
        let round = |t: f32| {
            let way = speed * eased(t) - 9.2;
            let angle = (way / 0.8).clamp(0.0, std::f32::consts::FRAC_PI_2);
            Vec3::new(
                0.8 - 0.8 * angle.cos() + (way - 0.8 * angle).max(0.0),
                0.0,
                -9.2 - way.min(0.0) - 0.8 * angle.sin(),
            )
        };
        among(THIRD, &corridor, (60.0, 20.0 / speed), round, |_| 0.0);
    }
    let cliff = on_a_floor([block([-20.0, 0.0, -8.0], [20.0, 3.0, 20.0])]);
    let fall = |way: f32| Vec3::new(0.0, (3.0 - 12.5 * ((way - 8.3).max(0.0) / 4.0).powi(2)).max(0.0), -way);
    among(THIRD, &cliff, (60.0, 6.0), |t| fall(4.0 * eased(t)), |_| 0.0);
}

#[test]
fn backed_against_a_wall_it_rises_past_its_limit_and_keeps_out_of_the_head() {
    let world = on_a_floor([block([-30.0, 0.0, 8.0], [30.0, 9.0, 9.0])]);
    let shots = among(THIRD, &world, (60.0, 6.0), |t| Vec3::Z * 3.0 * (eased(t) - eased(t - 2.55)), |_| 0.0);
    let way = shots[360].1;
    assert!(
        nearest(&shots) > 0.5
            && (way.length() - 0.8).abs() < 0.01
            && way.normalize().y > 75_f32.to_radians().sin(),
        "{way}"
    );
}

#[test]
fn a_shoulder_offset_survives_a_pull_and_gives_way_to_a_wall_beside_it() {
    let camera = THIRD.with_control(Control::third_person().with_shoulder([0.5, 0.0]));
    let behind = on_a_floor([block([-9.0, 0.0, 2.0], [9.0, 9.0, 2.5])]);
    let (_, way) = among(camera, &behind, (60.0, 2.0), |_| Vec3::ZERO, |_| 0.0)[120];
    assert!((way.x - 0.5).abs() < 0.01 && way.z < 2.0, "{way}");
    let beside = on_a_floor([block([0.35, 0.0, -50.0], [1.0, 9.0, -5.0])]);
    assert!(nearest(&among(camera, &beside, (60.0, 7.0), |t| Vec3::NEG_Z * 4.0 * eased(t), |_| 0.0)) > 4.5);
}

#[test]
fn taking_aim_beside_a_wall_gives_up_the_shoulder_and_keeps_the_heading() {
    let aiming = THIRD
        .with_orbit(OrbitSettings::third_person().with_distance(1.8))
        .with_walls(Walls::new().with_nearest(0.0))
        .with_blend(Blend::new(0.25))
        .with_inherit(true);
    for (side, gap, first) in [1.0, -1.0].into_iter().flat_map(|side| {
        [0.3, 0.45, 0.6].into_iter().flat_map(move |gap| [0, 30].map(|first| (side, gap, first)))
    }) {
        let control = Control::third_person().with_shoulder([0.5 * side, 0.0]);
        let cameras = [CameraSettings::third_person("walking"), aiming.with_control(control)];
        let middle = side * (gap + 1.0);
        let world = &on_a_floor([block([middle - 1.0, 0.0, -50.0], [middle + 1.0, 9.0, 50.0])]);
        let (scene, mut director) = (Scene::new(&cameras), Director::new());
        for frame in 0..200 {
            if frame == first {
                director.activate_camera(&scene, CameraId(1)).unwrap();
            }
            let engine = &mut Engine { world, sticks: true, casts: 0 };
            let shot = director.step(&scene, Subject::at(Vec3::ZERO), DT, engine).unwrap();
            let (yaw, aside) = ((shot.rotation() * Vec3::Z).x.asin().to_degrees(), side * shot.position().x);
            let is_sound = world.clearance(shot.position()) >= 0.15 && engine.casts <= 8;
            assert!(
                is_sound && yaw.abs() < 0.2 && aside > -0.01,
                "{side} {gap} {first}, {frame}: {yaw}°, {aside} m"
            );
        }
    }
}
