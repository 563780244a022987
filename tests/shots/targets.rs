//! Following and looking at numbered targets.

use gentlecam::*;

use crate::support::*;
use crate::{CENTRE, assert_near, fixed};

fn with_target(subject: Subject, place: Vec3) -> Input<'static> {
    Input::new(subject).with_targets(keep(&[(1, place)]))
}

#[test]
fn a_camera_films_its_target_just_as_it_would_a_subject() {
    let path = |t: f32| Vec3::new(4.0 * t, (2.0 * t).sin(), -t);
    let presets = [
        CameraSettings::third_person("a"),
        CameraSettings::platformer("b"),
        CameraSettings::first_person("c"),
    ];
    for camera in rigs(Lens::DEFAULT).into_iter().chain(presets) {
        let own = Play::new(camera).run(3.0, |t| Subject::at(path(t)));
        let elsewhere = |t: f32| at(-90.0, 9.0 * t).with_motion(Motion::Jump).with_facing([0.0, 0.0, 1.0]);
        assert_eq!(Play::new(camera.with_follow(1)).run(3.0, |t| with_target(elsewhere(t), path(t))), own);
    }
}

#[test]
fn only_the_subject_sets_off_zones() {
    const ZONES: &[Zone] = &[
        Zone::new("here", Region::EVERYWHERE.with_x([-1.0, 1.0]), &[]),
        Zone::new("there", Region::EVERYWHERE.with_x([3.0, 20.0]), &[]),
    ];
    let mut play = Play::of(
        Scene::new(keep(&[fixed([0.0, 0.0, 9.0]).with_follow(1)])).with_level(Level::new().with_zones(ZONES)),
    );
    play.run(2.0, |t| with_target(at(0.0, 0.0), Vec3::X * 6.0 * t));
    assert_eq!(play.events, [CameraEvent::Enter(ZoneId(0))]);
}

#[test]
fn a_target_that_goes_or_is_not_finite_leaves_a_glide_to_the_subject() {
    let rigid = CameraSettings::runner("rigid", runner(FLAT).with_law(Law::Rigid));
    for (camera, lost) in
        followers(FLAT).into_iter().chain([rigid]).zip([Vec3::NAN, Vec3::INFINITY, Vec3::splat(2e9)])
    {
        let mut play = Play::new(camera.with_follow(1));
        let mut shots = play.run(0.5, |_| with_target(at(0.0, 0.0), Vec3::X * 20.0));
        shots.extend(play.run(5.0, |_| with_target(at(0.0, 0.0), lost)));
        // A smoothstep over 20 m in a second reaches 30 m/s, and a spring that catches up a third more.
        assert!(longest_move(&shots) < 40.0 * DT, "{}", longest_move(&shots));
        assert_near!(last(&shots).focus().length(), 0.0, 1e-2);
    }
}

#[test]
fn a_target_that_flickers_does_not_shake_the_view() {
    for camera in
        rigs(Lens::DEFAULT).into_iter().flat_map(|camera| [camera.with_follow(1), camera.with_look_at(1)])
    {
        let (mut play, mut dice) = (Play::new(camera), Dice(3));
        let shots = play.run(4.0, |_| {
            with_target(at(0.0, 0.0), if dice.chance(0.5) { Vec3::X * 5.0 } else { Vec3::NAN })
        });
        let on_screen: Vec<_> = shots.iter().map(|shot| screen(shot, Vec3::ZERO)).collect();
        assert!(most(on_screen.windows(2).map(|pair| pair[0].distance(pair[1]))) < 0.01);
    }
}

#[test]
fn a_camera_follows_one_thing_and_looks_at_another_with_no_lag() {
    let (hero, boss) = (|t: f32| at(2.0 * t, 0.0), |t: f32| Vec3::new(9.0 - 3.0 * t, 2.0, -8.0));
    for camera in rigs(Lens::DEFAULT) {
        let plain = last(&Play::new(camera).run(5.0, hero));
        let shot = last(&Play::new(camera.with_look_at(1)).run(5.0, |t| with_target(hero(t), boss(t))));
        assert_eq!(shot.position(), plain.position());
        assert_near!(screen(&shot, boss(5.0)), CENTRE, 1e-3);
        assert_near!((shot.rotation() * Vec3::X).y, 0.0, 1e-5);
    }
}

#[test]
fn a_dolly_keeps_pace_with_what_it_follows() {
    const TRACK: &[Rail] = &[Rail::new(
        "track",
        &[[0.0, 0.0, 5.0], [10.0, 0.0, 5.0], [20.0, 0.0, 5.0], [30.0, 0.0, 5.0]],
        Pace::Nearest(50.0),
    )];
    let dolly = CameraSettings::aim("dolly", AimSettings::on_rail(RailId(0)).with_offset([0.0, 1.5, 0.0]));
    let mut play = Play::of(
        Scene::new(keep(&[dolly.with_follow(1).with_look_at(0)])).with_level(Level::new().with_rails(TRACK)),
    );
    let shot = play.settle(with_target(at(3.0, 0.0), Vec3::X * 22.0));
    assert_near!(shot.position().x, 22.0, 0.01);
    assert_near!(screen(&shot, Vec3::new(3.0, 1.5, 0.0)), CENTRE, 1e-3);
}

#[test]
fn walls_are_judged_from_the_target() {
    struct Origins(Vec<Vec3>);
    impl Host for Origins {
        fn sphere_cast(&mut self, from: Vec3, _: Vec3, _: f32) -> Option<f32> {
            self.0.push(from);
            None
        }
    }
    for camera in
        [CameraSettings::third_person("a"), followers(Lens::DEFAULT)[0].with_occlusion(Occlusion::new())]
    {
        let (scene, mut origins) = (Scene::new(keep(&[camera.with_follow(1)])), Origins(Vec::new()));
        Director::new().step(&scene, with_target(at(0.0, 0.0), Vec3::X * 100.0), DT, &mut origins).unwrap();
        assert!(least(origins.0.iter().map(|from| from.x)) > 90.0);
    }
}
