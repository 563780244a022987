//! One tracker alone, in each state under each law.

use approx::assert_abs_diff_eq;
use gentlecam::AxisState::{Bind, Follow, SpeedFollow, Stay};
use gentlecam::{AxisSettings, AxisState, AxisTracker, Law};

use crate::reference::{Mass, uneven_steps};

const RATE: f32 = 3.0;

fn settings(law: Law) -> AxisSettings {
    AxisSettings::new().with_law(law).with_rate(RATE).with_bind_rate(17.0)
}

/// Has followed a goal from 0 to 6 for half a second, and is still gaining speed.
fn under_way(law: Law) -> AxisTracker {
    let mut tracker = AxisTracker::new(0.0).unwrap();
    tracker.step(&settings(law), Follow, 6.0, 12.0, 0.5).unwrap();
    tracker
}

/// Goes on from `under_way` at 5 units a second, which are misreported as 4.
fn go_on(tracker: &mut AxisTracker, law: Law, state: AxisState, mut check: impl FnMut(f32, &AxisTracker)) {
    let mut t = 0.0;
    for dt in uneven_steps(30).chain([0.6, 3.0]) {
        t += dt;
        tracker.step(&settings(law), state, 6.0 + 5.0 * t, 4.0, dt).unwrap();
        assert_eq!(tracker.state(), state);
        check(t, tracker);
    }
}

#[test]
fn the_spring_law_is_a_critical_spring_in_every_moving_state() {
    for (state, omega, fed) in [(Follow, 2.0 * RATE, 0.0), (SpeedFollow, 2.0 * RATE, 4.0), (Bind, 17.0, 4.0)]
    {
        let mut start = Mass::critical(2.0 * RATE, 0.0, 0.0);
        start.chase(0.0, 6.0, 0.0, 0.5);
        go_on(&mut under_way(Law::Spring), Law::Spring, state, |t, tracker| {
            let mut mass = Mass::critical(omega, start.position as f32, start.velocity as f32);
            assert_abs_diff_eq!(tracker.position(), mass.chase(6.0, 6.0 + 5.0 * t, fed, t), epsilon = 2e-5);
            assert_abs_diff_eq!(tracker.velocity(), mass.velocity as f32, epsilon = 2e-4);
        });
    }
}

#[test]
fn the_direct_law_decays_to_its_steady_lag_in_every_moving_state() {
    let first_lag = 12.0 / RATE * (1.0 - (-0.5 * RATE).exp());
    for (state, fed) in [(Follow, 0.0), (SpeedFollow, 4.0), (Bind, 5.0)] {
        let steady = (5.0 - fed) / RATE;
        go_on(&mut under_way(Law::Direct), Law::Direct, state, |t, tracker| {
            let lag = steady + (first_lag - steady) * (-RATE * t).exp();
            assert_abs_diff_eq!(tracker.position(), 6.0 + 5.0 * t - lag, epsilon = 2e-5);
            assert_abs_diff_eq!(tracker.velocity(), RATE * lag + fed, epsilon = 5e-4);
        });
    }
}

#[test]
fn the_rigid_law_is_on_its_goal() {
    go_on(&mut under_way(Law::Rigid), Law::Rigid, Bind, |t, tracker| {
        assert_eq!((tracker.position(), tracker.velocity()), (6.0 + 5.0 * t, 4.0));
    });
}

#[test]
fn stay_finishes_a_glide_under_the_spring_law() {
    let start = under_way(Law::Spring);
    go_on(&mut { start }, Law::Spring, Stay, |t, tracker| {
        let expected = Mass::critical(2.0 * RATE, start.position(), start.velocity()).settle(6.0, t);
        assert_abs_diff_eq!(tracker.position(), expected, epsilon = 2e-5);
    });
}

#[test]
fn stay_does_not_move_under_the_direct_law() {
    let start = under_way(Law::Direct);
    go_on(&mut { start }, Law::Direct, Stay, |_, tracker| {
        assert_abs_diff_eq!(tracker.position(), start.position(), epsilon = 1e-6);
    });
}

#[test]
fn stay_does_not_move_under_the_direct_law_while_a_change_of_law_is_blending() {
    let mut start = under_way(Law::Spring);
    start.step(&settings(Law::Direct), Follow, 6.0, 0.0, 0.01).unwrap();
    go_on(&mut { start }, Law::Direct, Stay, |_, tracker| {
        assert_abs_diff_eq!(tracker.position(), start.position(), epsilon = 1e-6);
    });
}

#[test]
fn leaving_stay_aims_at_where_the_goal_is_now() {
    let (settings, mut tracker) = (settings(Law::Spring), AxisTracker::new(1.0).unwrap());
    tracker.step(&settings, Stay, 50.0, 0.0, 0.1).unwrap();
    let position = tracker.step(&settings, Follow, 4.0, 0.0, 0.1).unwrap();
    assert_abs_diff_eq!(position, Mass::critical(2.0 * RATE, 1.0, 0.0).settle(4.0, 0.1), epsilon = 1e-5);
}

#[test]
fn a_fed_velocity_alone_moves_a_resting_tracker() {
    let position = AxisTracker::new(0.0).unwrap().step(&settings(Law::Spring), SpeedFollow, 0.0, 4.0, 0.1);
    let expected = Mass::critical(2.0 * RATE, 0.0, 0.0).chase(0.0, 0.0, 4.0, 0.1);
    assert_abs_diff_eq!(position.unwrap(), expected, epsilon = 1e-6);
}

#[test]
fn a_change_between_the_damped_laws_keeps_the_velocity() {
    for (from, to) in [(Law::Spring, Law::Direct), (Law::Direct, Law::Spring)] {
        for state in [Follow, SpeedFollow] {
            let (before, mut tracker) = (under_way(from), under_way(from));
            tracker.step(&settings(to), state, 6.0 + 12e-4, 12.0, 1e-4).unwrap();
            assert_abs_diff_eq!(tracker.position(), before.position(), epsilon = 2e-3);
            assert_abs_diff_eq!(tracker.velocity(), before.velocity(), epsilon = 0.03);
        }
    }
}

#[test]
fn a_change_of_law_is_exact_at_any_step_and_leaves_nothing_behind() {
    for to in [Law::Direct, Law::Rigid] {
        go_on(&mut under_way(Law::Spring), to, SpeedFollow, |t, tracker| {
            let mut at_once = under_way(Law::Spring);
            at_once.step(&settings(to), SpeedFollow, 6.0 + 5.0 * t, 4.0, t).unwrap();
            assert_abs_diff_eq!(tracker.position(), at_once.position(), epsilon = 3e-5);
        });
        let settled = under_way(Law::Spring).step(&settings(to), Follow, 6.0, 0.0, 10.0).unwrap();
        assert_abs_diff_eq!(settled, 6.0, epsilon = 1e-6);
    }
}

#[test]
fn switching_damping_off_closes_the_gap_at_the_rate() {
    let gap = 6.0 - under_way(Law::Spring).position();
    go_on(&mut under_way(Law::Spring), Law::Rigid, Bind, |t, tracker| {
        let left = gap * (-RATE * t).exp();
        assert_abs_diff_eq!(tracker.position(), 6.0 + 5.0 * t - left, epsilon = 2e-5);
        assert_abs_diff_eq!(tracker.velocity(), 4.0 + RATE * left, epsilon = 1e-4);
    });
}

#[test]
fn a_pause_changes_nothing() {
    let mut tracker = under_way(Law::Spring);
    let position = tracker.step(&settings(Law::Direct), Bind, 99.0, 1.0, 0.0).unwrap();
    assert_eq!((tracker, position), (under_way(Law::Spring), under_way(Law::Spring).position()));
}

#[test]
fn a_tracker_at_rest_takes_up_its_law_at_once() {
    // The goal leaps by 1 on leaving Stay. A change of law would ease that leap in.
    for (law, expected) in [(Law::Rigid, 1.0), (Law::Direct, 1.0 - (-0.5_f32).exp())] {
        let settings = AxisSettings::new().with_law(law);
        let mut tracker = AxisTracker::new(0.0).unwrap();
        tracker.step(&AxisSettings::new(), AxisState::Stay, 0.0, 0.0, 0.1).unwrap();
        assert_abs_diff_eq!(
            tracker.step(&settings, AxisState::Follow, 1.0, 0.0, 0.1).unwrap(),
            expected,
            epsilon = 1e-6
        );
    }
}
