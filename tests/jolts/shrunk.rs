//! Random scenes that once failed, without the lines that they did not need.

use crate::judge::{MOST_JOLT, Trial};
use crate::scenes::Play;

fn holds(speed: f32, [sway, bob]: [[f32; 2]; 2], spread: f32, wall: Option<f32>, text: &str) {
    let text = format!("format = 1\n{text}");
    let trial = Trial::new(&text, Play { speed, sway, bob, spread, wall }).expect(&text);
    assert!(trial.jolt().0 <= MOST_JOLT, "{:?}", trial.jolt());
    assert_eq!(trial.lost_at(), None);
}

#[test]
fn a_view_may_be_almost_as_large_as_its_room() {
    let text = "orbit = { azimuth = 86, elevation = 6, distance = 12.7 }
        bounds.room = [{ x = [-12, 16], y = [-7.8, 11.1] }, { x = [16, 60], y = [-7, 12] }]";
    holds(4.483, [[2.502, 1.641], [0.067, 2.068]], 2.327, None, text);
    let text = "zone = [{ name = 'z', x = [11.91, 21.11], blend = 0.36, rotate = { yaw = -21, roll = 4 } }]
        runner.distance = 11.7
        bounds.room = [{ x = [-8, 60], y = [-8.6, 11.6] }]";
    holds(5.913, [[0.994, 1.638], [0.637, 1.893]], 2.345, None, text);
}

#[test]
fn a_lock_may_end_as_the_subject_leaves_its_soft_zone() {
    let text = "zone = [{ name = 'z', x = [9.93, 16.81], lock = ['x'] }]
        runner.distance = 12.2
        framing = { dead_zone = [0.03, 0.03, 0.03, 0.03], soft_zone = [0.26, 0.26, 0.26, 0.26], look_ahead = [0.09, 0.09, 0.09] }";
    holds(5.485, [[1.726, 1.886], [0.808, 1.929]], 1.21, None, text);
    let text = "zone = [{ name = 'z', x = [22.47, 29.56], lock = ['x'] }]
        orbit = { azimuth = 75, elevation = 5, distance = 11.4 }
        framing = { dead_zone = [0.03, 0.03, 0.03, 0.03], soft_zone = [0.29, 0.29, 0.29, 0.29], look_ahead = [0.27, 0.27, 0.27] }";
    holds(5.747, [[1.668, 1.386], [0.504, 0.733]], 3.521, None, text);
}

#[test]
fn a_lock_may_end_as_a_member_leaves_the_view() {
    let text = "zone = [{ name = 'z', x = [10.28, 17.34], lock = ['x'] }]
        orbit = { azimuth = 73, elevation = 3, distance = 12.4 }
        group.fit = 'lens'";
    holds(5.545, [[1.519, 2.191], [1.003, 0.619]], 3.216, None, text);
}

#[test]
fn a_block_may_rise_while_the_base_position_moves() {
    let text = "block = [{ name = 'floor', x = [-50, 90], y = [-20, -5.2], stops = 'down' }]
        zone = [
            { name = 'a', x = [12.81, 19.23], blend = 1.1, move_block = { block = 'floor', offset = [0, 1, 0] } },
            { name = 'b', x = [7.39, 14.11], blend = 1.03, screen = [0.43, 0.39] },
        ]
        runner.distance = 10.3";
    holds(2.885, [[0.048, 2.047], [0.167, 1.75]], 4.34, None, text);
}

#[test]
fn a_blend_may_end_at_a_camera_whose_pull_is_changing() {
    let text = "zone = [{ name = 'a', x = [5.37, 13.24], camera = 'c0' }, { name = 'b', x = [3.97, 8.03], camera = 'c1' }]
        [[camera]]
        name = 'c0'
        runner.distance = 12.5
        bounds.room = [{ x = [-12, 16], y = [-8.2, 9.1] }, { x = [16, 60], y = [-7, 12] }]
        [[camera]]
        name = 'c1'
        orbit = { azimuth = 93, elevation = 9, distance = 8.3 }
        occlusion = {}";
    holds(2.715, [[1.88, 1.415], [0.091, 2.347]], 4.741, Some(10.458), text);
}

#[test]
fn a_subject_may_pass_under_an_aiming_camera_with_a_soft_zone() {
    let text = "zone = [{ name = 'z', x = [7.25, 13.95], lock = ['z'] }]
        aim.position = [15.6, 6, 0.5]
        framing = { dead_zone = [0.01, 0.01, 0.01, 0.01], soft_zone = [0.22, 0.22, 0.22, 0.22], look_ahead = [0.32, 0.32, 0.32] }";
    holds(5.689, [[2.643, 1.741], [0.918, 2.177]], 1.828, None, text);
}

#[test]
fn a_dead_zone_does_not_run_away_with_a_groups_lens() {
    let text = "aim.position = [14.2, 6, 0.5]
        framing = { dead_zone = [0.05, 0.05, 0.05, 0.05], soft_zone = [0.26, 0.26, 0.26, 0.26], look_ahead = [0.31, 0.31, 0.31] }
        group.fit = 'lens'";
    holds(3.183, [[1.34, 2.367], [0.093, 2.353]], 4.96, None, text);
}

#[test]
fn a_view_that_is_askew_to_a_polygon_keeps_its_subject() {
    let text = "orbit = { azimuth = 109, elevation = 3, distance = 8.4 }
        framing = { dead_zone = [0.01, 0.01, 0.01, 0.01], soft_zone = [0.2, 0.2, 0.2, 0.2], look_ahead = [0.21, 0.21, 0.21] }
        bounds.room = [{ polygon = [[-12, -5.2], [20, -5.2], [20, -3], [60, -3], [60, 16], [26, 16], [14, 12.9], [-12, 12.9]] }]";
    holds(4.944, [[0.495, 1.672], [0.932, 1.855]], 4.562, None, text);
}
