//! Mixes and split screens.

use std::f32::consts::{PI, TAU};

use gentlecam::*;

use crate::support::*;
use crate::{CENTRE, assert_near};

fn shot_of(settings: OrbitSettings, subject: Vec3) -> Shot {
    Orbit::new().step(&settings, &Subject::at(subject), DT).unwrap()
}

fn random(dice: &mut Dice) -> (Shot, f32) {
    let settings = orbit(Lens::perspective(dice.between(0.5, 1.5))).with_distance(dice.between(1.0, 20.0));
    let settings = settings.with_azimuth(dice.between(0.0, TAU)).with_elevation(dice.between(-1.2, 1.2));
    (shot_of(settings, dice.vector(30.0)), dice.between(0.0, 3.0))
}

#[test]
fn any_order_gives_the_same_bits_and_a_level_horizon() {
    let mut dice = Dice(1);
    for count in (1..=8).cycle().take(400) {
        let mut shots: Vec<_> = (0..count).map(|_| random(&mut dice)).collect();
        let mixed = Shot::mix(&shots).unwrap();
        assert_near!((mixed.rotation() * Vec3::X).y, 0.0, 1e-4);
        assert_near!(screen(&mixed, mixed.focus()), CENTRE, 1e-4);
        shots.sort_by_cached_key(|_| dice.between(0.0, 1e6) as u32);
        assert_eq!(Shot::mix(&shots).unwrap(), mixed);
    }
}

#[test]
fn it_moves_evenly_from_each_shot_to_each_other() {
    let mut dice = Dice(2);
    let ring = |count: u8| {
        (0..count).map(move |place| {
            (shot_of(orbit(FLAT).with_azimuth(TAU * f32::from(place) / f32::from(count)), Vec3::ZERO), 0.0)
        })
    };
    let mut sets: Vec<Vec<_>> = (0..20).map(|_| (0..8).map(|_| random(&mut dice)).collect()).collect();
    sets.extend([2, 3, 4].map(|count| ring(count).collect()));
    for shots in sets {
        for (from, to) in (0..shots.len()).map(|place| (place, (place + 1) % shots.len())) {
            let mixed = |step: u8| {
                let weight = |place| if place == from { 100 - step } else { step * u8::from(place == to) };
                Shot::mix(
                    &shots
                        .iter()
                        .enumerate()
                        .map(|(place, (shot, _))| (*shot, weight(place).into()))
                        .collect::<Vec<_>>(),
                )
                .unwrap()
            };
            let way: Vec<_> = (0..=100).map(mixed).collect();
            assert!(
                most(way.windows(2).map(|pair| angle_between(pair[0].rotation(), pair[1].rotation())))
                    < 2.5 * PI / 100.0
            );
            assert_near!(way[0].position(), shots[from].0.position(), 1e-3);
            assert_near!(way[100].position(), shots[to].0.position(), 1e-3);
        }
    }
}

#[test]
fn angles_distances_and_lenses_are_averaged() {
    let made = |azimuth: f32, elevation: f32, distance: f32, fov: f32, x: f32| {
        shot_of(
            orbit(Lens::perspective(fov))
                .with_azimuth(azimuth)
                .with_elevation(elevation)
                .with_distance(distance),
            Vec3::X * x,
        )
    };
    let mixed =
        Shot::mix(&[(made(0.0, 0.0, 4.0, 0.4, 0.0), 3.0), (made(2.0, 0.8, 8.0, 1.2, 4.0), 1.0)]).unwrap();
    assert_near!(mixed.position(), made(0.5, 0.2, 5.0, 0.6, 1.0).position(), 1e-4);
    assert_near!(mixed.fov(), 0.6, 1e-6);
}

#[test]
fn what_cannot_be_mixed_is_named() {
    let [deep, flat] = [Lens::DEFAULT, FLAT].map(|lens| shot_of(orbit(lens), Vec3::ZERO));
    for (shots, field) in [
        (&[][..], "weight"),
        (&[(deep, 0.0)], "weight"),
        (&[(deep, 1.0), (deep, f32::NAN)], "weight"),
        (&[(deep, 1.0); 9], "shots"),
        (&[(deep, 1.0), (flat, 0.0)], "shots"),
    ] {
        assert_eq!(Shot::mix(shots).unwrap_err().field(), field);
    }
    assert_eq!(SplitScreen::of([&deep, &deep], 0.0).unwrap_err().field(), "reach");
}

fn split(settings: OrbitSettings, players: [Vec3; 2]) -> SplitScreen {
    SplitScreen::of(players.map(|player| shot_of(settings, player)).each_ref(), 0.25).unwrap()
}

#[test]
fn players_share_a_view_while_close_and_always_show_on_their_own_sides() {
    let mut dice = Dice(4);
    for (settings, flat) in [
        (orbit(FLAT), Vec3::new(1.0, 1.0, 0.0)),
        (orbit(Lens::DEFAULT).with_elevation(0.9), Vec3::new(1.0, 0.0, 1.0)),
    ] {
        for spread in [0.5, 3.0, 10.0, 1000.0].into_iter().cycle().take(400) {
            let players = [(); 2].map(|()| dice.vector(spread) * flat);
            let SplitScreen { shots, normal, parting, .. } = split(settings, players);
            assert!(spread > 0.5 || (parting == 0.0 && shots[0] == shots[1]));
            assert_near!(normal.length(), 1.0, 1e-5);
            for ((shot, player), side) in shots.iter().zip(players).zip([-1.0, 1.0]) {
                let place = screen(shot, player) - CENTRE;
                assert!(
                    (place * Vec2::new(16.0, 9.0)).dot(normal) * side > 0.0 && place.length() < 0.35,
                    "{place} {normal}"
                );
            }
        }
    }
    let far = split(orbit(FLAT), [Vec3::ZERO, Vec3::X * 90.0]);
    assert_near!(screen(&far.shots[1], Vec3::X * 90.0), Vec2::new(0.75, 0.5), 1e-4);
    assert_eq!((far.normal, far.parting), (Vec2::X, 1.0));
}

#[test]
fn it_parts_and_joins_with_no_jolt() {
    // One runs past the other at 8 m/s. The other's view takes up half of that over 6.4 m of their parting, at most 1.5
    // times as fast as evenly.
    let sharpest = |rate: u16| {
        let at = |frame: u16| {
            split(orbit(FLAT), [Vec3::ZERO, Vec3::X * (8.0 * f32::from(frame) / f32::from(rate) - 20.0)])
                .shots[0]
        };
        sharpest_change(&(0..5 * rate).map(at).collect::<Vec<_>>(), 1.0 / f32::from(rate)) * f32::from(rate)
    };
    [30, 120].into_iter().for_each(|rate| assert_near!(sharpest(rate), 1.5 * 4.0 / (6.4 / 8.0), 0.15));
}
