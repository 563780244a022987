//! Lock-on, and the targets of a step.

use gentlecam::*;

use crate::support::{DT, Play, angle_between, last, most, screen, sharpest_change};
use crate::{HEAD, THIRD, ahead, assert_near, eased, fastest_turn};

const LOCKING: CameraSettings = THIRD.with_lock_on(LockOn::new());

fn film(rate: u32, seconds: f32, mut fight: impl FnMut(f32) -> (Vec3, Option<Vec3>)) -> Vec<Shot> {
    Play::new(LOCKING).run_at(rate, seconds, |t| {
        let (hero, target) = fight(t);
        Input::new(Subject::at(hero)).with_targets(Vec::from_iter(target.map(|target| (1, target))).leak())
    })
}

fn is_shown(shot: &Shot, point: Vec3) -> bool {
    (screen(shot, point) - 0.5).abs().max_element() < 0.5
}

#[test]
fn both_take_their_places_on_screen_where_the_range_allows() {
    for target in [Vec3::new(30.0, 1.5, 0.0), Vec3::new(-9.0, 4.0, 12.0), Vec3::new(0.0, -6.0, 20.0)] {
        let shot = last(&film(60, 5.0, |t| (Vec3::ZERO, Some(target).filter(|_| t > 0.5))));
        assert_near!(screen(&shot, HEAD), Vec2::new(0.46, 0.42), 1e-3);
        assert_near!(screen(&shot, target), Vec2::new(0.53, 0.58), 0.03);
    }
}

#[test]
fn both_show_with_a_level_horizon_while_the_hero_circles() {
    for radius in [1.0, 3.0, 12.0_f32] {
        let hero = |t: f32| Quat::from_rotation_y(4.0 / radius.max(3.0) * eased(t)) * Vec3::X * radius;
        for (frame, shot) in (1..).zip(film(60, 8.0, |t| (hero(t), Some(HEAD)))) {
            let hero = hero(frame as f32 * DT);
            assert!(
                is_shown(&shot, HEAD)
                    && is_shown(&shot, hero + HEAD)
                    && (shot.rotation() * Vec3::X).y.abs() < 1e-5
            );
            assert!(ahead(&shot).with_y(0.0).angle_between(-hero).to_degrees() < 20.0);
        }
    }
}

#[test]
fn it_engages_changes_target_and_lets_go_with_no_jolt_within_its_turning_speed() {
    let targets = [None, Some(Vec3::new(0.0, 1.5, 8.0)), Some(Vec3::new(9.0, 5.0, -2.0)), None];
    let fight = |t: f32| (Vec3::ZERO, targets[(t / 2.5) as usize]);
    assert!(sharpest_change(&film(960, 9.9, fight), 1.0 / 960.0) < 1.5);
    let shots = film(60, 9.9, fight);
    assert!(fastest_turn(&shots) < 210.0, "{}", fastest_turn(&shots));
    assert!(angle_between(shots[449].rotation(), last(&shots).rotation()).to_degrees() < 0.1);
    assert_near!(screen(&last(&shots), HEAD), Vec2::splat(0.5), 1e-3);
}

#[test]
fn the_hero_outranks_a_target_overhead_underfoot_or_inside_him() {
    for height in [0.0, 1.5, 40.0, -40.0] {
        let shots = film(60, 4.0, |t| {
            (Vec3::ZERO, Some(Vec3::new(0.05 * (9.0 * t).sin(), height, 0.05 * (9.0 * t).cos())))
        });
        assert!(shots.iter().all(|shot| is_shown(shot, HEAD)));
        assert!(most(shots.iter().map(|shot| (shot.rotation() * Vec3::X).distance(Vec3::X))) < 1e-3);
    }
}

#[test]
fn a_target_that_is_not_finite_or_has_another_number_is_missing() {
    let hero = || Input::new(Subject::at(Vec3::ZERO)).with_drag([3.0, 0.0]);
    let free = Play::new(THIRD).run(1.0, |_| hero());
    let targets = [(2, Vec3::X), (1, Vec3::NAN)];
    assert_eq!(Play::new(LOCKING).run(1.0, |_| hero().with_targets(&targets)), free);
    assert_eq!(Play::new(THIRD).run(1.0, |_| hero().with_targets(&[(1, Vec3::X)])), free);
}

#[test]
fn the_hand_and_recentring_wait_while_it_holds() {
    let hero = |t: f32| Input::new(Subject::at([3.0 * t, 0.0, 0.0]).with_facing(Vec3::X));
    let targets = [(1, Vec3::new(6.0, 1.5, -9.0))];
    let plain = Play::new(LOCKING.with_recentring(Recentring::new().with_turn_speed(0.0)))
        .run(4.0, |t| hero(t).with_targets(&targets));
    assert_eq!(Play::new(LOCKING).run(4.0, |t| hero(t).with_targets(&targets).with_stick([1.0, 0.3])), plain);
}
