//! Choosing the camera that has the best view.

use gentlecam::*;

use crate::fixed;
use crate::support::*;

/// Hides the subject from each camera for which the function holds, and counts the casts.
struct Blind<F>(F, usize);

impl<F: Fn(Vec3) -> bool> Host for Blind<F> {
    fn sphere_cast(&mut self, from: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.1 += 1;
        self.0(from).then_some(0.5)
    }
}

fn among(places: &[[f32; 3]], choice: fn(CameraChoice<'static>) -> CameraChoice<'static>) -> Play {
    let cameras: Vec<_> = places.iter().map(|place| fixed(*place)).collect();
    let listed: Vec<_> = (0..places.len() as u32).map(CameraId).collect();
    Play::of(Scene::new(keep(&cameras)).with_choice(choice(CameraChoice::new(keep(&listed)))))
}

/// Each camera that goes live, with the time. No step may cast more than 4 times.
fn changes(
    play: &mut Play,
    seconds: f32,
    hero: impl Fn(f32) -> Subject,
    is_blind: impl Fn(f32, Vec3) -> bool,
) -> Vec<(u32, f32)> {
    let mut changes: Vec<_> = (0..(seconds * 60.0) as u32)
        .map(|frame| {
            let time = frame as f32 * DT;
            let mut host = Blind(|eye| is_blind(time, eye), 0);
            play.director.step(&play.scene, hero(time), DT, &mut host).unwrap();
            assert!(host.1 <= 4);
            (play.director.live_camera().unwrap().0, time)
        })
        .collect();
    changes.dedup_by_key(|(camera, _)| *camera);
    changes
}

const FACING: [[f32; 3]; 2] = [[-20.0, 0.0, 0.0], [20.0, 0.0, 0.0]];

#[test]
fn a_challenger_has_to_lead_by_the_margin() {
    // (20 + x) / (20 - x) is 1.15 at x = 1.395.
    let dithering =
        changes(&mut among(&FACING, |choice| choice), 20.0, |t| at(-1.35 * t.cos(), 0.0), |_, _| false);
    assert_eq!(dithering, [(0, 0.0)]);
    let walking = changes(&mut among(&FACING, |choice| choice), 9.0, |t| at(t - 3.0, 0.0), |_, _| false);
    assert!(matches!(walking[..], [(0, _), (1, 4.39..4.42)]), "{walking:?}");
}

#[test]
fn a_shot_lasts_its_hold() {
    let found = changes(
        &mut among(&FACING, |choice| choice.with_hold(2.0)),
        20.0,
        |t| at(9.0 * (7.0 * t).sin(), 0.0),
        |_, _| false,
    );
    assert!(found.len() > 5 && found.windows(2).all(|pair| pair[1].1 - pair[0].1 > 1.999), "{found:?}");
}

#[test]
fn a_post_is_waited_out_and_a_wall_is_not() {
    let is_blind = |t: f32, eye: Vec3| eye.x < 0.0 && ((2.0..2.1).contains(&t) || t > 4.0);
    let found = changes(&mut among(&FACING, |choice| choice), 9.0, |_| at(-9.0, 0.0), is_blind);
    assert!(matches!(found[..], [(0, _), (1, 4.14..4.2)]), "{found:?}");
    assert_eq!(changes(&mut among(&FACING, |choice| choice), 9.0, |_| at(-9.0, 0.0), |_, _| true).len(), 1);
}

#[test]
fn a_cut_of_under_30_degrees_is_avoided_unless_the_subject_is_lost() {
    for (degrees, is_lost, changes_camera) in
        [(25.0_f32, false, false), (35.0, false, true), (25.0, true, true)]
    {
        let near = Vec2::from_angle(degrees.to_radians()) * 10.0;
        let mut play = among(&[[20.0, 0.0, 0.0], [near.x, 0.0, near.y]], |choice| choice);
        let is_blind = |t: f32, eye: Vec3| if eye.z > 0.0 { t < 1.0 } else { is_lost && t > 2.0 };
        assert_eq!(
            changes(&mut play, 4.0, |_| at(0.0, 0.0), is_blind).len() == 2,
            changes_camera,
            "{degrees}"
        );
    }
}

#[test]
fn the_one_of_fifty_that_sees_is_found_within_half_a_second() {
    let ring: Vec<_> =
        (0..50_u8).map(|place| Vec2::from_angle(f32::from(place) / 8.0) * (6.0 + f32::from(place))).collect();
    let mut play =
        among(&ring.iter().map(|place| [place.x, 0.0, place.y]).collect::<Vec<_>>(), |choice| choice);
    let found = changes(&mut play, 3.0, |_| at(0.0, 0.0), |_, eye| (eye.length() - 47.0).abs() > 0.5);
    assert!(matches!(found[..], [(0, _), (41, ..0.5)]), "{found:?}");
}

#[test]
fn a_cut_chooses_at_once_wherever_the_origin_is() {
    let mut play = among(&FACING, |choice| choice.with_hold(100.0));
    play.step(at(-9.0, 0.0));
    play.director.shift_origin([500.0, 0.0, 0.0]).unwrap();
    play.director.cut();
    assert_eq!(play.step(at(491.0, 0.0)).position().x, 480.0);
    play.director.cut();
    assert_eq!(play.step(at(509.0, 0.0)).position().x, 520.0);
}

#[test]
fn the_game_overrules_it_and_the_next_shot_has_its_whole_hold() {
    let mut play = among(&[FACING[0], FACING[1], [0.0, 900.0, 0.0]], |choice| choice.with_hold(2.0));
    play.activate(2);
    assert_eq!(changes(&mut play, 5.0, |t| at(4.0 * t - 9.0, 0.0), |_, _| false), [(2, 0.0)]);
    play.director.deactivate_camera();
    let found = changes(&mut play, 5.0, |t| at((9.0 - 30.0 * t).max(-9.0), 0.0), |_, _| false);
    assert!(matches!(found[..], [(1, _), (0, 1.98..2.05)]), "{found:?}");
}

#[test]
fn every_rig_is_judged_from_where_it_would_stand() {
    let others = [
        CameraSettings::third_person("a"),
        CameraSettings::top_down("b", Plane::Xz),
        CameraSettings::strategy("c"),
    ];
    for camera in rigs(Lens::DEFAULT).into_iter().chain(others) {
        let own = Play::new(camera).step(at(3.0, 0.0)).position();
        let listed = CameraChoice::new(&[CameraId(0), CameraId(1)]);
        let mut play = Play::of(Scene::new(keep(&[fixed([3.0, 500.0, 0.0]), camera])).with_choice(listed));
        // The first camera is the farther, and is always seen from. It wins if the second is judged from elsewhere.
        let is_blind = |_, eye: Vec3| eye.distance(own) > 1.0 && eye.y < 499.0;
        assert_eq!(changes(&mut play, DT * 1.5, |_| at(3.0, 0.0), is_blind), [(1, 0.0)], "{own}");
    }
}

#[test]
fn a_bad_list_is_refused() {
    for listed in [&[][..], &[CameraId(1)]] {
        let scene = Scene::new(keep(&[fixed([0.0; 3])])).with_choice(CameraChoice::new(listed));
        assert_eq!(scene.check().unwrap_err().error().field(), "choice");
    }
}
