//! Lifts, trains and turning decks.

use gentlecam::*;

use crate::support::world::{Solid, World};
use crate::support::{DT, Play, keep, last, most, runner};
use crate::{THIRD, assert_near, eased, hop, worst_step};

fn cameras() -> [CameraSettings<'static>; 5] {
    let framing = Framing::new().with_dead_zone([0.1; 4]).with_look_ahead([0.3; 3]);
    let side_on = CameraSettings::runner("main", runner(Lens::DEFAULT));
    [
        THIRD,
        CameraSettings::first_person("main"),
        CameraSettings::platformer("main"),
        side_on,
        side_on.with_framing(framing),
    ]
}

fn own(t: f32) -> Subject {
    Subject::at([2.0 * eased(t), hop(t, 2.0).0, 0.0]).with_motion(hop(t, 2.0).1)
}

fn riding(t: f32, hero: Subject, motion: Motion, place: impl Fn(f32) -> Vec3) -> Input<'static> {
    let subject = Subject::at(hero.position() + place(t)).with_motion(motion);
    Input::new(subject).with_carrier((place(t) - place(t - DT)) / DT, Vec3::ZERO)
}

#[test]
fn on_a_carrier_that_speeds_up_the_path_is_that_on_still_ground() {
    let train = |t: f32| Vec3::new(-12.0, 4.0, 3.0) * (t + eased(t - 0.5));
    for (index, camera) in cameras().into_iter().enumerate() {
        let still = Play::new(camera).run(4.0, own);
        let carried = Play::new(camera).run(4.0, |t| riding(t, own(t), hop(t, 2.0).1, train));
        let gaps = (1..).zip(still.iter().zip(&carried)).map(|(frame, (still, carried))| {
            (still.position() + train(frame as f32 * DT)).distance(carried.position())
        });
        assert!(most(gaps.clone()) < 0.02, "camera {index}: {}", most(gaps));
    }
}

#[test]
fn on_a_turning_deck_the_camera_keeps_its_place_on_the_deck() {
    let deck = |t: f32| Quat::from_rotation_y(1.5 * eased(t));
    let shots = Play::new(THIRD).run(8.0, |t| {
        let [before, now] = [t - DT, t].map(|t| deck(t) * Vec3::X * 4.0);
        Input::new(Subject::at(now))
            .with_carrier((now - before) / DT, Vec3::Y * 1.5 * (eased(t) - eased(t - DT)) / DT)
    });
    for (frame, shot) in (1..).zip(&shots) {
        assert_near!(deck(frame as f32 * DT).inverse() * shot.position(), shots[0].position(), 0.02);
    }
}

#[test]
fn boarding_and_leaving_at_the_carriers_speed_glide() {
    for spin in [0.0, 1.0] {
        let hero = |t: f32| {
            let input = Input::new(Subject::at([6.0 * eased(t), 0.0, 0.0]));
            if (2.0..3.5).contains(&t) {
                input.with_carrier([6.0, 0.0, 0.0], [0.0, spin, 0.0])
            } else {
                input
            }
        };
        for (index, camera) in cameras().into_iter().enumerate() {
            assert!(worst_step(camera, 5.0, hero) < 0.3, "camera {index}: {}", worst_step(camera, 5.0, hero));
        }
    }
}

#[test]
fn in_a_hit_stop_a_camera_on_real_time_stops_with_the_train() {
    let mut play = Play::new(THIRD);
    let aboard = |x: f32| Input::new(Subject::at([x, 0.0, 0.0])).with_carrier([30.0, 0.0, 0.0], Vec3::ZERO);
    let before = last(&play.run(1.0, |t| aboard(30.0 * t)));
    for _ in 0..10 {
        assert_near!(
            play.step_by(aboard(30.0), Frame::new(0.0).with_real_dt(DT)).position(),
            before.position(),
            1e-3
        );
    }
    assert_near!(
        last(&play.run(0.1, |t| aboard(30.0 + 30.0 * t))).position(),
        before.position() + Vec3::X * 3.0,
        1e-3
    );
}

#[test]
fn a_block_and_a_lock_hold_against_a_carrier() {
    let lift =
        |t: f32| Input::new(Subject::at([0.0, 3.0 * t, 0.0])).with_carrier([0.0, 3.0, 0.0], Vec3::ZERO);
    let camera = keep(&[CameraSettings::runner("main", runner(Lens::orthographic(9.0)))]);
    const ROOF: &[Block] = &[Block::new("roof", Region::EVERYWHERE.with_y([10.0, 20.0]), Direction::Up)];
    let shots = Play::of(Scene::new(camera).with_level(Level::new().with_blocks(ROOF))).run(5.0, lift);
    assert!(most(shots.iter().map(|shot| shot.position().y)) <= 5.5 + 1e-4);
    assert_near!(last(&shots).position().y, 5.5, 0.01);

    let mut play = Play::of(Scene::new(camera));
    play.director.runner_mut(&play.scene).unwrap().lock_at(Axis::Y, 1.0).unwrap();
    assert_near!(last(&play.run(5.0, lift)).position().y, 1.0, 1e-3);
}

#[test]
fn a_deck_that_only_turns_is_left_with_a_glide() {
    let on_deck = |t: f32| {
        let input = Input::new(Subject::at([0.0; 3]));
        if t < 3.0 { input.with_carrier([0.0; 3], Vec3::Y * (eased(t) - eased(t - DT)) / DT) } else { input }
    };
    // The camera circles at 5 m/s until then.
    assert!(worst_step(THIRD, 5.0, on_deck) < 0.3, "{}", worst_step(THIRD, 5.0, on_deck));
}

/// A wall 2 m from the middle of a deck.
struct Cabin {
    deck: Quat,
}

impl Host for Cabin {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let [from, to] = [from, to].map(|point| self.deck.inverse() * point);
        World::of([Solid::Wall(2.0)]).sphere_cast(from, to, radius)
    }
}

#[test]
fn held_by_a_wall_on_a_turning_deck_the_camera_keeps_its_place_on_the_deck() {
    let (scene, mut director) = (Scene::new(&[THIRD]), Director::new());
    let deck = |t: f32| Quat::from_rotation_y(5.0 * eased(t - 4.0));
    let step = |frame: u16| {
        let t = f32::from(frame) * DT;
        let spin = Vec3::Y * 5.0 * (eased(t - 4.0) - eased(t - 4.0 - DT)) / DT;
        let input = Input::new(Subject::at([0.0; 3])).with_carrier([0.0; 3], spin);
        deck(t).inverse() * director.step(&scene, input, DT, &mut Cabin { deck: deck(t) }).unwrap().position()
    };
    let places: Vec<_> = (0..480).map(step).collect();
    assert!(places[240].z < 2.0);
    places[240..].iter().for_each(|&place| assert_near!(place, places[240], 0.02));
}
