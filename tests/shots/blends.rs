//! Blends by pair, their progress, and flights.

use std::f64::consts::SQRT_2;

use gentlecam::*;

use crate::support::*;
use crate::{assert_near, fixed};

const fn pair(from: Option<u32>, to: Option<u32>, seconds: f32) -> PairBlend {
    const fn id(number: Option<u32>) -> Option<CameraId> {
        if let Some(number) = number { Some(CameraId(number)) } else { None }
    }
    PairBlend::new(id(from), id(to), Blend::new(seconds))
}

const FOUR: Scene = Scene::new(&[fixed([0.0, 0.0, 9.0]).with_blend(Blend::new(5.0)); 4]);

#[test]
fn the_most_particular_pair_wins_and_progress_runs_evenly() {
    const PAIRS: &[PairBlend] =
        &[pair(Some(0), None, 1.0), pair(Some(0), Some(1), 2.0), pair(None, Some(2), 4.0)];
    for (from, to, seconds) in [(0, 1, 2.0), (0, 2, 4.0), (0, 3, 1.0), (1, 0, 5.0), (3, 2, 4.0)] {
        let mut play = Play::of(FOUR.with_blends(PAIRS));
        play.activate(from);
        play.step(at(0.0, 0.0));
        assert_eq!(play.director.blend_progress(), None);
        play.activate(to);
        play.run(0.5, |_| at(0.0, 0.0));
        assert_near!(play.director.blend_progress().unwrap(), 0.5 / seconds, 1e-5);
        play.settle(at(0.0, 0.0));
        assert_eq!(play.director.blend_progress(), None);
    }
}

#[test]
fn a_bad_pair_is_refused() {
    for (pairs, words) in [
        (keep(&[pair(Some(1), None, 1.0), pair(Some(0), None, 1.0), pair(Some(1), None, 2.0)]), "repeat"),
        (keep(&[pair(None, Some(4), 1.0)]), "the scene's cameras"),
        (keep(&[pair(None, None, -1.0)]), "seconds"),
    ] {
        let message = FOUR.with_blends(pairs).check().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_flight_has_the_papers_length_and_width() {
    for (distance, length, widest) in [(1000.0, 7.4930, 1000.05), (10.0, 1.2465, 14.142)] {
        let flight = Flight::new([10.0, 10.0], distance).unwrap();
        assert_near!(flight.length(), length, 1e-4);
        assert_near!(flight.at(0.5).1, widest, 1e-3);
    }
    let zoom = Flight::new([1.0, 100.0], 0.0).unwrap();
    assert_near!(zoom.length(), 100_f32.ln() / 2_f32.sqrt(), 1e-5);
    assert_near!(zoom.at(0.5).1, 10.0, 1e-4);
    assert_eq!(Flight::new([0.0, 1.0], 1.0).unwrap_err().field(), "widths");
}

#[test]
fn any_flight_joins_its_ends_and_is_finite() {
    let mut dice = Dice(1);
    for _ in 0..2000 {
        let [from, to, distance] = [(); 3].map(|()| 10_f32.powf(dice.between(-5.9, 8.9)));
        let flight = Flight::new([from, to], if dice.chance(0.1) { 0.0 } else { distance }).unwrap();
        let [start, middle, end] = [0.0, dice.between(0.0, 1.0), 1.0].map(|share| flight.at(share));
        assert!(start.0 == 0.0 && end.0 == 1.0 && (0.0..=1.0).contains(&middle.0) && middle.1.is_finite());
        assert_near!(Vec2::new(start.1 / from, end.1 / to), Vec2::ONE, 1e-5);
    }
}

fn flying(lens: Lens, easing: Easing) -> (Play, Input<'static>) {
    let near = CameraSettings::orbit("near", orbit(lens)).with_blend(Blend::new(2.0));
    let far = near.with_follow(1).with_blend(Blend::new(4.0).with_easing(easing).with_flight(true));
    let mut play = Play::of(Scene::new(keep(&[near, far])));
    let input = Input::new(at(0.0, 0.0)).with_targets(keep(&[(1, Vec3::X * 500.0)]));
    play.step(input);
    play.activate(1);
    (play, input)
}

#[test]
fn a_linear_flight_has_an_even_speed_on_screen() {
    for lens in [FLAT, Lens::DEFAULT] {
        let (mut play, input) = flying(lens, Easing::Linear);
        let width = |shot: &Shot| f64::from(shot.lens().view_size(shot.position().z).x);
        let shots = play.run(3.95, |_| input);
        // The paper's measure, and its length between views of one width.
        let whole = SQRT_2 * (500.0 / f64::from(lens.view_size(10.0).x)).asinh();
        for pair in shots.windows(2) {
            let (pan, zoom) =
                (f64::from(pair[1].focus().x - pair[0].focus().x), width(&pair[1]) - width(&pair[0]));
            let step = (SQRT_2 * pan).hypot(zoom / SQRT_2) / (width(&pair[0]) * width(&pair[1])).sqrt();
            assert_near!(step * 240.0 / whole, 1.0, 0.01);
        }
        assert_near!(play.settle(input).position(), Vec3::new(500.0, 0.0, 10.0), 1e-3);
    }
}

#[test]
fn a_flight_that_turns_back_flies_back() {
    let (mut play, input) = flying(Lens::DEFAULT, Easing::Smooth);
    let mut shots = play.run(1.5, |_| input);
    play.activate(0);
    shots.extend(play.run(3.0, |_| input));
    assert!(
        most(
            shots
                .windows(2)
                .map(|pair| pair[0].position().distance(pair[1].position()) / pair[0].position().z)
        ) < 0.2
    );
    assert_near!(last(&shots).position(), Vec3::Z * 10.0, 1e-3);
}
