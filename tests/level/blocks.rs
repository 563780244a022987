//! Blocks that the view comes up against.

use approx::assert_abs_diff_eq;
use gentlecam::AxisState::{Bind, SpeedFollow, Stay};
use gentlecam::Direction::{self, Down, In, Left, Out, Right, Up};
use gentlecam::{
    Action, Block, BlockId, CameraEvent, CameraSettings, Frame, Level, Motion, Pace, Path, Rail, RailId,
    Region, Scene, Shake, Shot, Vec3,
};

use crate::play::*;

pub const DIRECTIONS: [(Direction, Vec3); 6] = [
    (Left, Vec3::NEG_X),
    (Right, Vec3::X),
    (Down, Vec3::NEG_Y),
    (Up, Vec3::Y),
    (In, Vec3::NEG_Z),
    (Out, Vec3::Z),
];

const FLAT_RUNNER: CameraSettings = CameraSettings::runner("flat", RUNNING.with_lens(FLAT));

/// How far along `way` the leading edge of the view is; along Z, the camera.
pub fn edge(shot: &Shot, way: Vec3) -> f32 {
    let half = shot.lens().view_size(shot.position().z - shot.focus().z) / 2.0;
    shot.position().dot(way) + half.extend(0.0).dot(way.abs())
}

/// A slab one unit thick, unbounded on the other axes, whose face is `face` along `way`.
pub fn slab(way: Vec3, face: f32) -> Region {
    let (near, far, bounded) = (way * face, way * (face + 1.0), way.cmpne(Vec3::ZERO));
    let low = Vec3::select(bounded, near.min(far), Vec3::NEG_INFINITY);
    Region::new(low.into(), Vec3::select(bounded, near.max(far), Vec3::INFINITY).into())
}

pub fn wall(stops: Direction, face: f32) -> Block<'static> {
    Block::new("wall", slab(DIRECTIONS[stops as usize].1, face), stops)
}

pub fn among<const N: usize>(camera: CameraSettings<'static>, blocks: [Block<'static>; N]) -> Play {
    Play::new(camera, Level::new().with_blocks(keep(blocks)))
}

#[test]
fn each_direction_brakes_the_view_to_its_face_and_never_passes_it() {
    for camera in [RUNNER, DIRECT, RIGID, FLAT_RUNNER] {
        for (stops, way) in DIRECTIONS {
            for (speed, dt) in [(9.0, DT), (200.0, DT), (9.0, 0.3)] {
                let mut play = among(camera, [wall(stops, 30.0)]);
                for _ in 0..(8.0 / dt) as u32 {
                    let before = 30.0 - edge(&play.shot, way);
                    let gap = 30.0 - edge(&play.step(way * speed, dt), way);
                    assert!(gap >= before * (-10.0 * dt).exp() - 2e-4, "{stops:?}: {before} to {gap}");
                }
                assert_abs_diff_eq!(edge(&play.shot, way), 30.0, epsilon = 1e-3);
                assert_eq!(play.states()[stops as usize / 2], Stay);
            }
        }
    }
}

#[test]
fn braking_begins_no_sooner_than_it_must_and_keeps_to_the_axis_own_rate() {
    let camera = CameraSettings::runner("slow", RUNNING.with_rate([2.0, 5.0, 5.0]));
    for (stops, way) in [DIRECTIONS[0], DIRECTIONS[1]] {
        let (mut play, mut free) = (among(camera, [wall(stops, 60.0)]), among(camera, []));
        let mut braked = 0;
        for _ in 0..300 {
            let limit = 60.0 - (60.0 - edge(&play.shot, way)) * (-4.0 * DT).exp();
            let (shot, unblocked) = (play.step(way * 20.0, DT), free.step(way * 20.0, DT));
            if play.states()[0] == Stay {
                break;
            }
            assert_abs_diff_eq!(edge(&shot, way), edge(&unblocked, way).min(limit), epsilon = 1e-3);
            braked += u32::from(shot != unblocked);
        }
        assert!(braked > 10);
    }
}

#[test]
fn a_braked_camera_keeps_the_speed_at_which_it_closes_in() {
    for (stops, way) in [DIRECTIONS[0], DIRECTIONS[1]] {
        let mut play = among(RUNNER, [wall(stops, 60.0)]);
        while play.states()[0] != Stay {
            assert!(play.position.length() < 99.0, "nothing holds the view");
            play.step(way * 20.0, DT);
        }
        // At 2K times its gap, a critical spring decays at exactly that rate, also with no block.
        let gap = 60.0 - edge(&play.shot, way);
        let goal = play.shot.focus().x + way.x * gap;
        play.scene = play.scene.with_level(Level::new());
        play.director.runner_mut(&play.scene).unwrap().lock_at(gentlecam::Axis::X, goal).unwrap();
        assert_abs_diff_eq!(60.0 - edge(&play.idle(0.1), way), gap * (-1f32).exp(), epsilon = 1e-3);
    }
}

#[test]
fn the_camera_leaves_as_soon_as_the_goal_returns() {
    for camera in [RUNNER, DIRECT] {
        // The view's right edge is 14 ahead of the focus.
        let mut play = among(camera, [wall(Right, 30.0)]);
        play.run([10.0, 0.0, 0.0], 2.8);
        play.wait(2.0);
        let mut states = vec![];
        for _ in 0..240 {
            play.step([-7.0, 0.0, 0.0], DT);
            assert_eq!(play.states()[0] == Stay, play.position.x > 16.0);
            assert_eq!(play.shot.focus().x > 15.999, play.position.x > 16.0);
            states.push(play.states()[0]);
        }
        states.dedup();
        assert_eq!(states, [Stay, SpeedFollow, Bind]);
        assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
    }
}

#[test]
fn a_block_lets_the_view_through_the_other_way() {
    for (stops, way) in DIRECTIONS {
        let (mut play, mut free) = (among(RUNNER, [wall(stops, -30.0)]), among(RUNNER, []));
        assert_eq!(play.run(-way * 9.0, 6.0), free.run(-way * 9.0, 6.0), "{stops:?}");
    }
}

#[test]
fn a_block_acts_only_while_the_view_overlaps_it_on_the_other_axes() {
    // The view spans −6 to 14 and −3.5 to 6.5, at the depth of the focus.
    let span = [[-6.0, 14.0], [-3.5, 6.5], [0.0, 0.0]];
    for (stops, way) in DIRECTIONS {
        for other in (0..3).filter(|&axis| axis != stops as usize / 2) {
            let [low, high] = span[other];
            for (from, to, acts) in [
                (high - 0.01, 99.0, true),
                (high + 0.01, 99.0, false),
                (-99.0, low + 0.01, true),
                (-99.0, low - 0.01, false),
            ] {
                let narrow = [Region::with_x, Region::with_y, Region::with_z][other];
                let mut play =
                    among(FLAT_RUNNER, [Block::new("post", narrow(slab(way, 20.0), [from, to]), stops)]);
                play.run(way * 9.0, 5.0);
                assert_eq!(edge(&play.shot, way) < 20.001, acts, "{stops:?}, {from} to {to} on {other}");
            }
        }
    }
}

#[test]
fn a_view_slides_along_a_floor_that_a_wall_only_touches() {
    let kerb = Block::new("kerb", Region::EVERYWHERE.with_x([30.0, 40.0]).with_y([-9.0, -2.0]), Right);
    let mut play = among(RUNNER, [wall(Down, 2.0).with_pull_back(true), kerb]);
    play.run([10.0, 0.0, 0.0], 6.0);
    assert_abs_diff_eq!(play.shot.focus(), Vec3::new(60.0, 1.5, 0.0), epsilon = 1e-3);
}

#[test]
fn the_nearest_of_several_blocks_stops_the_view() {
    for faces in [[30.0, 31.0, 40.0], [40.0, 31.0, 30.0]] {
        let mut play = among(RUNNER, faces.map(|face| wall(Right, face)));
        assert!(play.run([60.0, 0.0, 0.0], 3.0).iter().all(|shot| edge(shot, Vec3::X) <= 30.0001));
        assert_abs_diff_eq!(edge(&play.shot, Vec3::X), 30.0, epsilon = 1e-3);
    }
}

#[test]
fn a_wider_lens_or_screen_shows_nothing_past_a_block() {
    let widen = [Action::fov(fixed(1.6)), Action::base_position(Some(fixed(0.1)), None, Some(fixed(25.0)))];
    for camera in [RUNNER, DIRECT, RIGID] {
        let mut play = Play::new(
            camera,
            Level::new().with_blocks(keep([wall(Right, 16.0), wall(Down, 4.0)])).with_cues(cues(widen)),
        );
        for frame in 0..240 {
            if frame == 30 || frame == 90 {
                play.start(frame / 60);
            }
            let shot = play.film(Vec3::ZERO, Frame::new(DT).with_aspect(if frame < 10 { 2.0 } else { 3.0 }));
            assert!(edge(&shot, Vec3::X) < 16.001 && edge(&shot, Vec3::NEG_Y) < 4.001, "on frame {frame}");
        }
        assert_abs_diff_eq!(edge(&play.shot, Vec3::X), 16.0, epsilon = 0.01);
    }
}

#[test]
fn a_screen_that_suddenly_fills_a_room_shows_nothing_past_either_wall() {
    for [left, right] in [[14.0, 14.0], [6.0, 22.0]] {
        let mut play = among(RUNNER, [wall(Left, left), wall(Right, right)]);
        let shot = play.film(Vec3::ZERO, Frame::new(DT).with_aspect(2.7));
        assert!(
            edge(&shot, Vec3::NEG_X) < left + 1e-3 && edge(&shot, Vec3::X) < right + 1e-3,
            "{}",
            shot.position()
        );
    }
}

#[test]
fn a_block_holds_far_from_the_origin_and_across_a_shift() {
    let level = Level::new().with_blocks(keep([wall(Right, 50_030.0), wall(Up, 20_030.0)]));
    let mut play = Play::at(Scene::new(&[RUNNER]).with_level(level), Vec3::new(50_000.0, 20_000.0, 0.0));
    let mut corner = Vec3::new(50_020.0, 20_025.0, 10.0);
    for shift in [Vec3::ZERO, Vec3::new(-49_000.3, -20_000.7, 5.0), Vec3::splat(7_777.7)] {
        play.director.shift_origin(shift).unwrap();
        (play.position, corner) = (play.position + shift, corner + shift);
        play.run([9.0, 9.0, 0.0], 5.0);
        assert_abs_diff_eq!(play.shot.position(), corner, epsilon = 0.01);
    }
}

#[test]
fn a_shake_shows_past_a_block_only_if_it_may() {
    for (stops, way) in &DIRECTIONS[..4] {
        for (gap, past_blocks) in [(0.0, false), (0.1, false), (0.0, true)] {
            let face = edge(&among(RUNNER, []).shot, *way) + gap;
            let shake = Action::shake(Shake::new(fixed(0.5)).with_past_blocks(past_blocks));
            let mut play = Play::new(
                RUNNER,
                Level::new().with_blocks(keep([wall(*stops, face)])).with_cues(cues([shake])),
            );
            play.start(0);
            let past: Vec<f32> = play.wait(2.0).iter().map(|shot| edge(shot, *way) - face).collect();
            let farthest = past.iter().copied().fold(f32::MIN, f32::max);
            assert!(
                if past_blocks { farthest > 0.3 } else { farthest.abs() < 1e-5 },
                "{stops:?}: {farthest}"
            );
            assert!(past.iter().any(|&past| past < -0.3), "it still shakes away from the block");
        }
    }
}

#[test]
fn a_block_that_is_not_acting_does_not_limit_a_shake() {
    let aside = Block::new("aside", slab(Vec3::X, 14.0).with_y([8.0, 9.0]), Right);
    let shake = Action::shake(Shake::new(fixed(0.5)));
    let mut play = Play::new(
        RUNNER,
        Level::new().with_blocks(keep([aside, wall(Right, 13.9), wall(Left, 2.0)])).with_cues(cues([shake])),
    );
    play.start(0);
    assert_eq!(play.wait(1.0), Play::cued(RUNNER, [shake]).wait(1.0));
}

#[test]
fn a_moving_block_pushes_the_view_along() {
    let curves = Path::Curves([lines([(0.0, 0.0), (10.0, 50.0)]), fixed(0.0), fixed(0.0)]);
    let rail = Rail::new(
        "belt",
        &[[7.0, 7.0, 7.0], [27.0, 7.0, 7.0], [37.0, 7.0, 7.0], [57.0, 7.0, 7.0]],
        Pace::Speed(fixed(5.0)),
    );
    for camera in [RUNNER, DIRECT] {
        for path in [curves, Path::Rail(RailId(0))] {
            let level = Level::new()
                .with_blocks(keep([wall(Right, 99.0), wall(Left, 10.0)]))
                .with_rails(keep([rail]));
            let mut play = Play::new(
                camera,
                level.with_cues(cues([Action::move_block(BlockId(1), path).with_blend_in(0.0)])),
            );
            let handle = play.start(0);
            for frame in 1..=300 {
                let (shot, moved) = (play.idle(DT), 5.0 * frame as f32 * DT);
                assert_abs_diff_eq!(
                    play.director.block_offset(&play.scene, BlockId(1)),
                    Vec3::X * moved,
                    epsilon = 1e-3
                );
                assert!(edge(&shot, Vec3::NEG_X) < 10.001 - moved);
            }
            assert_abs_diff_eq!(edge(&play.shot, Vec3::NEG_X), -15.0, epsilon = 1e-3);
            play.director.stop_cue(handle).unwrap();
            play.wait(4.0);
            assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
        }
    }
}

#[test]
fn a_block_that_is_put_back_behind_the_subject_does_not_drag_the_camera() {
    let open = Action::move_block(BlockId(0), Path::Curves([fixed(100.0), fixed(0.0), fixed(0.0)]));
    // Far from the opened gate, and with the view resting against it.
    for place in [60.0, 112.0] {
        for blend in [0.0, 0.5] {
            let level = Level::new().with_blocks(keep([wall(Right, 20.0)]));
            let mut play = Play::new(RUNNER, level.with_cues(cues([open.with_blend(blend)])));
            let handle = play.start(0);
            play.wait(1.0);
            play.run(Vec3::X * place / 10.0, 10.0);
            play.wait(3.0);
            let before = play.shot.position().x;
            play.director.stop_cue(handle).unwrap();
            for _ in 0..240 {
                assert!(play.idle(DT).position().x > before - 1.0, "at {place}, with a blend of {blend}");
            }
            assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
        }
    }
}

#[test]
fn a_lethal_block_reports_each_touch_once_under_any_rig() {
    for camera in RIGS {
        let mut play = among(
            camera,
            [wall(Down, 20.0).with_lethal(true), wall(Down, 5.0), wall(Down, 10.0).with_lethal(true)],
        );
        play.motion = Motion::Air;
        play.run([0.0, -3.0, 0.0], 3.2);
        assert_eq!(play.events(), []);
        play.run([0.0, -3.0, 0.0], 1.0);
        assert_eq!(play.events(), [CameraEvent::Hit(BlockId(2))]);
        play.cut_to(Vec3::ZERO);
        play.step([0.0, -50.0, 0.0], 1.0);
        assert_eq!(
            play.events(),
            [CameraEvent::Hit(BlockId(2)), CameraEvent::Hit(BlockId(0))],
            "in one step"
        );
        play.cut_to([0.0, -20.5, 0.0]);
        play.wait(0.1);
        assert_eq!(play.events(), [CameraEvent::Hit(BlockId(0))], "a cut into it");
    }
}

#[test]
fn a_lethal_block_that_sweeps_over_the_subject_hits_it_once() {
    for dt in [DT, 3.0] {
        let sweep = Action::move_block(
            BlockId(0),
            Path::Curves([lines([(0.0, 0.0), (3.0, 30.0)]), fixed(0.0), fixed(0.0)]),
        );
        let level = Level::new().with_blocks(keep([wall(Left, 10.0).with_lethal(true)]));
        let mut play = Play::new(RUNNER, level.with_cues(cues([sweep.with_blend(0.0)])));
        play.start(0);
        for _ in 0..(6.0 / dt) as u32 {
            play.idle(dt);
        }
        assert_eq!(play.events(), [CameraEvent::Hit(BlockId(0))]);
    }
}

#[test]
fn blocks_do_not_stop_an_orbit() {
    assert_eq!(
        among(ORBIT, [wall(Right, 15.0)]).run(Vec3::X * 9.0, 3.0),
        among(ORBIT, []).run(Vec3::X * 9.0, 3.0)
    );
}

#[test]
fn blocks_stay_in_world_axes_on_a_turned_track() {
    for degrees in [20f32, -30.0, 70.0, 90.0, 120.0, 180.0, 205.0, 270.0] {
        let ahead = gentlecam::Quat::from_rotation_y(degrees.to_radians()) * Vec3::X;
        let (stops, way) = DIRECTIONS.into_iter().find(|(_, way)| way.dot(ahead) > 0.71).unwrap();
        let reach = |shot: &Shot| {
            let corner = |side: f32| shot.position() + shot.rotation() * Vec3::new(side, 0.0, -10.0);
            if way.x == 0.0 {
                shot.position().dot(way)
            } else {
                corner(10.0).dot(way).max(corner(-10.0).dot(way))
            }
        };
        let level = Level::new().with_blocks(keep([wall(stops, 40.0), wall(Down, 2.0).with_pull_back(true)]));
        let mut play =
            Play::new(RUNNER, level.with_zones(keep([zone(-99.0, 99.0, [Action::follow_track(None)])])));
        play.tangent = Some(ahead);
        play.cut_to(Vec3::ZERO);
        let shots = play.run(ahead * 10.0, 7.0);
        assert!(shots.iter().all(|shot| reach(shot) < 40.001) && longest_move(&shots) < 0.2, "at {degrees}");
        assert_abs_diff_eq!(reach(&play.shot), 40.0, epsilon = 1e-3);
        assert_abs_diff_eq!(play.shot.position().y, 3.0, epsilon = 1e-4);
        play.run(ahead * -10.0, 7.0);
        assert_abs_diff_eq!(play.screen(), [0.3, 0.2].into(), epsilon = 1e-3);
    }
}

#[test]
fn a_change_of_lane_on_a_turned_track_meets_the_block_that_lies_that_way() {
    // The track runs along −Z, so the camera looks along −X and its lanes lie along X.
    for (stops, way) in [DIRECTIONS[0], DIRECTIONS[1]] {
        let level = Level::new().with_blocks(keep([wall(stops, 5.0)]));
        let mut play =
            Play::new(RUNNER, level.with_zones(keep([zone(-99.0, 99.0, [Action::follow_track(None)])])));
        play.tangent = Some(Vec3::NEG_Z);
        play.cut_to(Vec3::ZERO);
        assert!(play.run(way * 3.0, 4.0).iter().all(|shot| shot.focus().dot(way) < 5.001));
        assert_abs_diff_eq!(play.shot.focus().dot(way), 5.0, epsilon = 1e-3);
    }
}

#[test]
fn a_view_that_a_block_pushes_has_the_blocks_speed() {
    let sweep = Path::Curves([lines([(0.0, 0.0), (10.0, -30.0)]), fixed(0.0), fixed(0.0)]);
    let level = Level::new().with_blocks(keep([wall(Right, 15.0)]));
    let mut play =
        Play::new(RUNNER, level.with_cues(cues([Action::move_block(BlockId(0), sweep).with_blend(0.0)])));
    play.start(0);
    play.wait(2.0);
    // A lock ends where the camera would coast to: its speed over 2K farther on.
    let pushed_to = play.shot.position().x;
    play.scene = play.scene.with_level(Level::new());
    play.director.runner_mut(&play.scene).unwrap().lock(gentlecam::Axis::X);
    play.wait(3.0);
    assert_abs_diff_eq!(play.shot.position().x, pushed_to - 3.0 / 10.0, epsilon = 2e-3);
}

#[test]
fn the_glide_over_an_edit_carries_the_view_past_no_face() {
    for (stops, way) in DIRECTIONS {
        let mut play = among(RUNNER, [wall(stops, 1000.0)]);
        let run_for_a_second = |play: &mut Play| {
            [(); 60].map(|()| {
                play.position += way * 30.0 * DT;
                edge(&play.film(way * 30.0, Frame::new(DT)), way)
            })
        };
        let face = run_for_a_second(&mut play)[59] + 0.7;
        let level = Level::new().with_blocks(keep([wall(stops, face)]));
        let edited = Scene::new(keep([RUNNER.with_priority(1)])).with_level(level);
        play.director.switch_scene(&play.scene, &edited).unwrap();
        play.scene = edited;
        let edges = run_for_a_second(&mut play);
        assert!(edges.iter().all(|&edge| edge < face + 1e-3), "{stops:?} {face} {edges:?}");
        assert_abs_diff_eq!(edges[59], face, epsilon = 0.01);
    }
}
