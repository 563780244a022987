//! The spring's exact step, and the ways to tune it.

use std::f32::consts::TAU;

use approx::{assert_abs_diff_eq, assert_relative_eq};
use gentlecam::{Spring, Tween};

use crate::reference::{Mass, free, uneven_steps};

/// Overdamped, critical, bouncy, nearly undamped, very stiff and very sluggish.
const WEIGHTS: [(f32, f32); 6] =
    [(32.0, 16.0), (100.0, 20.0), (100.0, 4.0), (50.0, 0.01), (4e4, 300.0), (2.0, 900.0)];

fn launched(error: f32, velocity: f32) -> Tween<f32> {
    let mut tween = Tween::new(error).unwrap();
    tween.set_goal(0.0).unwrap();
    tween.add_velocity(velocity).unwrap();
    tween
}

#[test]
fn one_step_of_any_length_matches_the_closed_form() {
    for (stiffness, damping) in WEIGHTS {
        for dt in [1e-6, 1e-3, 1.0 / 60.0, 0.024, 0.031, 0.05, 0.07, 0.125, 0.4, 1.0, 5.0] {
            let mut tween = launched(1.5, -4.0);
            tween.step(&Spring::new(stiffness, damping), dt).unwrap();
            let (error, rate) = free(stiffness.into(), damping.into(), (1.5, -4.0), dt.into());
            assert_abs_diff_eq!(tween.value(), error as f32, epsilon = 1e-5);
            assert_abs_diff_eq!(tween.velocity(), rate as f32, epsilon = 1e-5 * (1.0 + stiffness.sqrt()));
        }
    }
}

#[test]
fn a_short_step_keeps_its_digits() {
    let mut tween = launched(1.0, 0.0);
    tween.step(&Spring::DEFAULT, 1e-5).unwrap();
    assert_relative_eq!(
        tween.velocity(),
        free(32.0, 16.0, (1.0, 0.0), 1e-5).1 as f32,
        max_relative = 1e-6,
        epsilon = 0.0
    );
}

#[test]
fn a_wandering_goal_is_chased_exactly_on_an_uneven_clock() {
    for (stiffness, damping) in WEIGHTS {
        for feed in [0.0, 0.4, 1.0] {
            let spring = Spring::new(stiffness, damping).with_feed(feed);
            let (mut tween, mut mass) = (Tween::new(0.0).unwrap(), Mass::new(stiffness, damping, 0.0));
            let (mut t, mut goal) = (0.0f32, 0.0);
            for dt in uneven_steps(100) {
                t += dt;
                let (next, velocity) = (3.0 * (2.0 * t).sin(), 6.0 * (2.0 * t).cos());
                let expected = mass.chase(goal, next, feed * velocity, dt);
                assert_abs_diff_eq!(
                    tween.follow(&spring, next, velocity, dt).unwrap(),
                    expected,
                    epsilon = 3e-5
                );
                goal = next;
            }
        }
    }
}

#[test]
fn a_steady_goal_is_trailed_by_the_share_not_fed_in() {
    for hertz in [4.0, 8.0, 240.0] {
        for (feed, lag) in [(1.0, 0.0), (0.5, 2.5), (0.0, 5.0)] {
            let (spring, mut tween) = (Spring::DEFAULT.with_feed(feed), Tween::new(0.0).unwrap());
            for frame in 1..=(8.0 * hertz) as u32 {
                tween.follow(&spring, 10.0 * frame as f32 / hertz, 10.0, 1.0 / hertz).unwrap();
            }
            assert_abs_diff_eq!(80.0 - tween.value(), lag, epsilon = 1e-3);
        }
    }
}

#[test]
fn it_reaches_a_goal_far_from_the_origin() {
    let mut tween = Tween::new(1e5 - 5.0).unwrap();
    tween.set_goal(1e5).unwrap();
    for _ in 0..240 * 6 {
        tween.step(&Spring::DEFAULT, 1.0 / 240.0).unwrap();
    }
    assert_eq!(tween.value(), 1e5);
}

#[test]
fn it_comes_to_an_exact_stop_without_turning_subnormal() {
    let mut tween = launched(1.0, 0.0);
    for _ in 0..60 * 20 {
        let value = tween.step(&Spring::DEFAULT, 1.0 / 60.0).unwrap();
        assert!(!value.is_subnormal() && !tween.velocity().is_subnormal());
    }
    assert_eq!((tween.value(), tween.velocity()), (0.0, 0.0));
}

#[test]
fn an_undamped_spring_gains_no_energy_on_huge_steps() {
    for stiffness in [1.0, 400.0, 1e6, 1e10] {
        for dt in [5.0, 333.0, 1e4, 1e6] {
            let mut tween = launched(1.0, 0.0);
            for _ in 0..50 {
                tween.step(&Spring::new(stiffness, 0.0), dt).unwrap();
                let energy = tween.value().powi(2) + tween.velocity().powi(2) / stiffness;
                assert!(energy <= 1.0 + 1e-5, "{energy} at stiffness {stiffness}, dt {dt}");
            }
        }
    }
}

#[test]
fn an_undamped_spring_keeps_swinging() {
    let mut tween = launched(1.0, 0.0);
    assert_abs_diff_eq!(tween.step(&Spring::new(1e4, 0.0), 0.5).unwrap(), 50f32.cos(), epsilon = 1e-4);
}

#[test]
fn a_frequency_is_the_period_and_a_ratio_the_overshoot() {
    let mut tween = launched(1.0, 0.0);
    assert_abs_diff_eq!(tween.step(&Spring::from_frequency(2.5, 0.0), 0.2).unwrap(), -1.0, epsilon = 1e-4);

    let (ratio, mut tween) = (0.3f32, launched(1.0, 0.0));
    let slowed = (1.0 - ratio * ratio).sqrt();
    let overshoot = tween.step(&Spring::from_frequency(2.5, ratio), 0.2 / slowed).unwrap();
    assert_abs_diff_eq!(overshoot, -(-0.5 * TAU * ratio / slowed).exp(), epsilon = 1e-5);
}

#[test]
fn a_half_life_halves_the_error() {
    for seconds in [0.01, 0.3, 7.0] {
        let half = launched(8.0, 0.0).step(&Spring::from_half_life(seconds), seconds).unwrap();
        assert_abs_diff_eq!(half, 4.0, epsilon = 1e-5);
    }
}

#[test]
fn deadlines_from_rest_solve_the_critical_decay() {
    // The roots of (1 + x) exp(−x) = tolerance.
    for (tolerance, root) in [(0.05, 4.7439), (0.02, 5.8339), (0.01, 6.6384), (0.001, 9.2334)] {
        let spring = Spring::from_deadline(0.25, 3.0 * tolerance, -3.0, 0.0).unwrap();
        assert_relative_eq!(spring.damping() / 2.0 * 0.25, root, max_relative = 1e-4);
        assert_relative_eq!(spring.stiffness().sqrt() * 0.25, root, max_relative = 1e-4);
    }
}

fn worst_after(deadline: f32, omega: f32, error: f32, velocity: f32) -> f32 {
    let later = (0..4000).map(|sample| deadline + sample as f32 * 0.002 / omega);
    later.map(|t| Mass::critical(omega, error, velocity).settle(0.0, t).abs()).fold(0.0, f32::max)
}

#[test]
fn a_deadline_holds_from_then_on_and_no_softer_spring_would_do() {
    // The last four cross the goal or peak near the deadline, where testing one instant misleads.
    let cases = [
        (0.5, 0.01, 1.0, 20.0),
        (0.5, 0.01, 0.0, 5.0),
        (2.0, 0.1, -40.0, 3.0),
        (0.5, 0.01, 1.0, -8.0),
        (0.2, 0.08, 1.0, -7.0),
        (0.1, 0.5, 0.1, 2.0),
        (0.01, 0.1, 0.0, 5.0),
    ];
    for (deadline, tolerance, error, velocity) in cases {
        let omega = Spring::from_deadline(deadline, tolerance, error, velocity).unwrap().damping() / 2.0;
        for stiffer in [1.0, 1.1, 1.5, 3.0] {
            assert!(worst_after(deadline, omega * stiffer, error, velocity) <= tolerance * 1.001);
        }
        assert!(worst_after(deadline, omega * 0.99, error, velocity) > tolerance, "{omega} is too stiff");
    }
}

#[test]
fn a_deadline_that_is_already_met_gives_a_usable_spring() {
    let spring = Spring::from_deadline(1.0, 0.5, 0.1, 0.0).unwrap();
    assert_eq!(spring.check(), Ok(()));
    assert!(spring.stiffness() < 1e-5);
}
