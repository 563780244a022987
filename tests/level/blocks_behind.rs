//! Views that are already behind a block's face: pull-back, hand-over and narrow rooms.

use approx::assert_abs_diff_eq;
use gentlecam::AxisState::Stay;
use gentlecam::Direction::{Down, Left, Right, Up};
use gentlecam::{Action, Block, Bounds, Level, Motion, Region, Room, Scene, Shake, Vec3};

use crate::blocks::{DIRECTIONS, among, edge, slab, wall};
use crate::play::*;

fn floor(from: f32, to: f32, height: f32) -> Block<'static> {
    Block::new("floor", slab(Vec3::NEG_Y, -height).with_x([from, to]), Down)
}

fn bottom(play: &Play) -> f32 {
    -edge(&play.shot, Vec3::NEG_Y)
}

#[test]
fn a_block_does_nothing_to_a_view_that_is_behind_its_face() {
    for (stops, way) in DIRECTIONS {
        let mut free = among(RUNNER, []);
        let mut play = among(RUNNER, [wall(stops, edge(&free.shot, way) - 0.01)]);
        assert_eq!(play.run(way * 5.0, 1.0), free.run(way * 5.0, 1.0));
    }
}

#[test]
fn pull_back_is_immediate_on_the_first_step_and_after_a_cut() {
    for (stops, way) in DIRECTIONS {
        let face = edge(&among(RUNNER, []).shot, way) - 2.0;
        let mut play = among(RUNNER, [wall(stops, face).with_pull_back(true)]);
        for destination in [way * 500.0, Vec3::ZERO] {
            assert_abs_diff_eq!(edge(&play.shot, way), face, epsilon = 1e-4);
            assert_eq!(play.states()[stops as usize / 2], Stay);
            assert_abs_diff_eq!(edge(&play.idle(DT), way), face, epsilon = 1e-4);
            play.cut_to(destination);
        }
    }
}

#[test]
fn a_cut_is_pulled_on_to_a_block_that_the_first_pull_brings_level() {
    let post = Block::new("post", slab(Vec3::X, 12.0).with_y([8.0, 20.0]), Right).with_pull_back(true);
    let play = among(RUNNER, [post, wall(Down, 0.0).with_pull_back(true)]);
    assert_abs_diff_eq!(play.shot.position(), Vec3::new(2.0, 5.0, 10.0), epsilon = 1e-4);
}

#[test]
fn pull_back_is_elastic_when_the_view_comes_in_from_the_side() {
    for (camera, left) in [(RUNNER, 4.0 * (-3f32).exp()), (DIRECT, (-1.5f32).exp())] {
        let mut play = among(camera, [floor(20.0, 99.0, -1.5).with_pull_back(true)]);
        while edge(&play.shot, Vec3::X) < 20.01 {
            assert!(play.position.x < 99.0, "the view never gets there");
            play.step([9.0, 0.0, 0.0], DT);
        }
        assert_eq!(play.shot.focus().y, 0.0);
        play.wait(0.3);
        assert_abs_diff_eq!(bottom(&play), -1.5 - 2.0 * left, epsilon = 1e-3);
    }
}

#[test]
fn a_reach_keeps_an_upper_storeys_floor_from_pulling_a_lower_one() {
    for (stops, way) in DIRECTIONS {
        let free = edge(&among(RUNNER, []).shot, way);
        for (behind, pulled) in [(29.9, true), (30.1, false)] {
            let play = among(RUNNER, [wall(stops, free - behind).with_pull_back(true).with_reach(30.0)]);
            assert_abs_diff_eq!(
                edge(&play.shot, way),
                if pulled { free - behind } else { free },
                epsilon = 1e-4
            );
        }
    }
}

#[test]
fn a_held_view_hands_over_elastically_up_and_down_a_flight_of_floors() {
    let floors =
        [floor(-50.0, 40.0, -3.0).with_pull_back(true), floor(40.0, 100.0, -1.0), floor(100.0, 160.0, -2.5)];
    for camera in [RUNNER, DIRECT] {
        for motion in [Motion::Ground, Motion::Jump] {
            let mut play = Play { motion, ..among(camera, floors) };
            for (seconds, height) in [(2.0, -3.0), (5.0, -1.0), (7.0, -2.5), (6.0, -3.5)] {
                // A hop in the hand-over must not drop the hold.
                play.motion = motion;
                let mut shots = play.run([10.0, 0.0, 0.0], seconds - 2.0);
                play.motion = Motion::Ground;
                shots.extend(play.run([10.0, 0.0, 0.0], 2.0));
                assert!(longest_move(&shots) < 0.25);
                assert_abs_diff_eq!(bottom(&play), height, epsilon = 2e-3);
            }
        }
    }
}

#[test]
fn a_view_that_is_not_held_is_not_handed_over() {
    let mut play = among(RUNNER, [floor(-50.0, 40.0, -3.6), floor(40.0, 100.0, -1.0)]);
    play.run([10.0, 0.0, 0.0], 7.0);
    assert_abs_diff_eq!(bottom(&play), -3.5, epsilon = 1e-4);
}

#[test]
fn a_view_held_in_another_direction_is_not_handed_over() {
    let mut play = among(RUNNER, [wall(Up, 6.0).with_pull_back(true), floor(40.0, 100.0, -1.0)]);
    play.run([10.0, 0.0, 0.0], 7.0);
    assert_abs_diff_eq!(bottom(&play), -4.0, epsilon = 1e-4);
}

#[test]
fn a_floor_above_the_subject_does_not_take_the_view_over() {
    let mut play = among(RUNNER, [floor(-50.0, 100.0, -3.0).with_pull_back(true), floor(40.0, 100.0, 4.0)]);
    play.run([10.0, 0.0, 0.0], 7.0);
    assert_abs_diff_eq!(bottom(&play), -3.0, epsilon = 1e-4);
}

#[test]
fn a_hand_over_is_completed_even_if_the_subject_falls_through_the_new_floor() {
    let mut play = among(RUNNER, [floor(-50.0, 40.0, -3.0).with_pull_back(true), floor(40.0, 100.0, -1.0)]);
    play.run([10.0, 0.0, 0.0], 2.7);
    assert!((-2.9..-2.0).contains(&bottom(&play)));
    play.run([0.0, -30.0, 0.0], 3.0);
    assert_abs_diff_eq!(bottom(&play), -1.0, epsilon = 1e-3);
}

#[test]
fn a_shake_goes_no_farther_behind_a_face_that_is_pulling() {
    let level = Level::new().with_blocks(keep([floor(20.0, 99.0, -1.5).with_pull_back(true)]));
    let mut play = Play::new(RUNNER, level.with_cues(cues([Action::shake(Shake::new(fixed(0.5)))])));
    play.run([9.0, 0.0, 0.0], 0.8);
    play.start(0);
    assert!(play.wait(0.5).iter().all(|shot| shot.position().y >= shot.steady_pose().position().y));
}

#[test]
fn a_room_narrower_than_the_view_is_centred() {
    let walls = [wall(Left, 2.0), wall(Right, 8.0), wall(Down, 1.0), wall(Up, 5.0)];
    for camera in [RUNNER, DIRECT, RIGID] {
        let mut play = among(camera, walls.map(|wall| wall.with_pull_back(true)));
        for velocity in [Vec3::new(7.0, 4.0, 0.0), Vec3::new(-8.0, -4.0, 0.0)] {
            for shot in play.run(velocity, 1.0) {
                assert_abs_diff_eq!(shot.position(), Vec3::new(3.0, 2.0, 10.0), epsilon = 1e-4);
            }
        }
    }
}

#[test]
fn a_view_that_outgrows_its_room_is_centred_with_no_jump_and_let_go_again() {
    let level = Level::new().with_blocks(keep([wall(Left, 7.0), wall(Right, 17.0)]));
    for camera in [RUNNER, DIRECT] {
        let mut play = Play::new(
            camera,
            level.with_cues(cues([Action::fov(fixed(1.5)).with_blend(2.0).with_duration(4.0)])),
        );
        play.start(0);
        for x in [5.0, 4.0] {
            let shots = play.wait(4.0);
            assert!(longest_move(&shots) < 0.1);
            // The half second after it has outgrown the room smooths the corner in its path.
            for shot in shots
                .iter()
                .skip_while(|shot| x == 5.0 && shot.lens().view_size(10.0).x < 24.0)
                .skip(31)
                .filter(|shot| shot.lens().view_size(10.0).x > 24.0)
            {
                assert_abs_diff_eq!(shot.position().x, 5.0, epsilon = 1e-3);
            }
            assert_abs_diff_eq!(play.shot.position().x, x, epsilon = 1e-3);
        }
    }
}

#[test]
fn a_room_wide_enough_is_not_centred() {
    let side = |region: Region, stops| Block::new("side", region, stops).with_pull_back(true);
    let play = among(RUNNER, [side(along(-9.0, -6.1), Left), side(along(14.5, 20.0), Right)]);
    assert_eq!(play.shot, among(RUNNER, []).shot);
}

#[test]
fn a_jump_holds_the_height_that_a_floor_gave_even_after_the_floor_ends() {
    let mut play = among(RUNNER, [floor(-50.0, -4.0, -2.0).with_pull_back(true)]);
    play.motion = Motion::Jump;
    play.run([10.0, 1.0, 0.0], 1.0);
    assert_abs_diff_eq!(bottom(&play), -2.0, epsilon = 1e-4);
}

/// The right edges of the view as an edit takes away the room that held it at 10, while the runner's own is at
/// `subject` + 14.
fn glide_towards_a_face_at_12(subject: f32) -> Vec<f32> {
    let bounds = Bounds::new(keep([Room::rectangle([-99.0, -99.0], [10.0, 99.0])]));
    let level = Level::new().with_blocks(keep([wall(Right, 12.0)]));
    let mut play =
        Play::at(Scene::new(keep([RUNNER.with_bounds(bounds)])).with_level(level), Vec3::X * subject);
    assert_abs_diff_eq!(edge(&play.wait(0.1)[5], Vec3::X), 10.0, epsilon = 1e-3);
    let edited = Scene::new(keep([RUNNER])).with_level(level);
    play.director.switch_scene(&play.scene, &edited).unwrap();
    play.scene = edited;
    play.wait(4.0).iter().map(|shot| edge(shot, Vec3::X)).collect()
}

#[test]
fn a_glide_that_meets_a_face_brings_the_runner_back_to_it() {
    let edges = glide_towards_a_face_at_12(0.0);
    assert!(edges.iter().all(|&edge| edge < 12.001), "{edges:?}");
    assert!(edges.windows(2).all(|pair| (-1e-3..0.2).contains(&(pair[1] - pair[0]))), "{edges:?}");
    assert_abs_diff_eq!(edges[239], 12.0, epsilon = 1e-3);
}

#[test]
fn a_glide_follows_a_subject_who_has_passed_the_face() {
    assert_abs_diff_eq!(glide_towards_a_face_at_12(13.0)[239], 27.0, epsilon = 1e-3);
}
