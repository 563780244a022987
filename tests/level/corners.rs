//! Rare corners of the blocks' rules and of aiming, which long runs of random play have reached.

use approx::assert_abs_diff_eq;
use gentlecam::Direction::{Down, In, Left, Out, Right};
use gentlecam::*;

use crate::blocks::{DIRECTIONS, edge, slab, wall};
use crate::play::*;

const FLAT_RUNNER: CameraSettings = CameraSettings::runner("flat", RUNNING.with_lens(FLAT));
const GROUPED: CameraSettings = RUNNER.with_group(Group::new());

fn cued<const N: usize>(
    camera: CameraSettings<'static>,
    blocks: [Block<'static>; N],
    action: Action<'static>,
) -> Play {
    Play::new(camera, Level::new().with_blocks(keep(blocks)).with_cues(cues([action])))
}

#[track_caller]
fn assert_stopped(shot: &Shot, way: Vec3, face: f32) {
    assert!(edge(shot, way) <= face + 1e-3, "{} is past {face}", edge(shot, way));
}

/// The view is 20 wide, from -6 to 14, and rests against the right wall of a room of 22.
fn in_a_room_with_little_to_spare(action: Action<'static>) -> Play {
    let mut play = cued(FLAT_RUNNER, [wall(Right, 14.0), wall(Left, 8.0)], action);
    play.run(Vec3::X * 5.0, 1.0);
    play
}

#[test]
fn a_zoom_that_brakes_for_one_wall_does_not_pass_the_other() {
    let mut play = in_a_room_with_little_to_spare(Action::ortho_height(fixed(10.9)).with_blend(0.2));
    play.start(0);
    for shot in play.wait(1.0) {
        assert_stopped(&shot, Vec3::X, 14.0);
        assert_stopped(&shot, Vec3::NEG_X, 8.0);
    }
}

#[test]
fn a_wider_screen_that_brakes_for_one_wall_does_not_pass_the_other() {
    let mut play = in_a_room_with_little_to_spare(Action::fov(fixed(1.0)));
    let shot = play.film(Vec3::ZERO, Frame::new(0.005).with_aspect(2.18));
    assert_stopped(&shot, Vec3::X, 14.0);
    assert_stopped(&shot, Vec3::NEG_X, 8.0);
}

#[test]
fn a_block_that_snaps_home_does_not_shove_the_camera_through_another() {
    let away = Action::move_block(BlockId(0), Path::fixed([0.0, 0.0, -32.0])).with_blend(0.0);
    let mut play = cued(RUNNER, [wall(In, -8.0), wall(Out, 10.0)], away);
    let handle = play.start(0);
    play.wait(0.5);
    play.director.set_strength(handle, 0.0).unwrap();
    for shot in play.wait(0.5) {
        assert_stopped(&shot, Vec3::Z, 10.0);
    }
}

#[test]
fn a_view_that_a_leaping_block_shoves_stops_at_a_block_far_off() {
    let leap = Action::move_block(BlockId(0), Path::fixed([9.0, 0.0, 0.0])).with_blend(0.0);
    let mut play = cued(FLAT_RUNNER, [wall(Left, 6.0), wall(Right, 19.0)], leap);
    play.start(0);
    // The room is now 16 wide about 11, and so the view is centred on it.
    assert_abs_diff_eq!(play.idle(0.001).position().x, 11.0, epsilon = 1e-3);
}

#[test]
fn a_swing_to_the_far_side_keeps_a_leaping_subject_ahead_of_the_camera() {
    let mut play =
        Play::cued(FLAT_RUNNER, [Action::rotate(fixed(-2.3), fixed(0.2), fixed(0.0)).with_blend(0.0)]);
    play.wait(0.2);
    play.position = Vec3::new(-9.0, -4.0, -25.0);
    for shot in play.wait(0.3) {
        let ahead = shot.rotation() * Vec3::NEG_Z;
        assert!((play.position - shot.position()).dot(ahead) > 0.0);
    }
}

#[test]
fn a_soft_zone_turns_an_aiming_camera_soundly_at_the_limits() {
    for height in [1e-6, 23.0, 1e9] {
        let aim = AimSettings::at([0.0, 0.0, 1.0]).with_lens(Lens::orthographic(height));
        let camera = CameraSettings::aim("aim", aim).with_framing(Framing::new().with_soft_zone([0.1; 4]));
        let mut play = Play::new(camera, Level::new());
        for place in [[1e9, 0.0, 1.0], [0.0, 0.0, 1.0], [-1e9, 1e6, 1e9], [0.0, 1e-9, 1.0], [0.0; 3]] {
            play.position = place.into();
            for shot in play.wait(0.2) {
                assert!(shot.rotation().is_normalized() && shot.focus().is_finite(), "{shot:?}");
            }
        }
    }
}

/// The action fades while its curve still leads the block into a view that rests on it. It has not
/// given way, so it is not a block that is being put back.
fn a_fading_block_still_pushes(camera: CameraSettings<'static>, stops: Direction, stopped_after: f32) {
    let way = DIRECTIONS[stops as usize].1;
    let inwards = (-way).to_array().map(|along| lines([(0.0, 0.0), (1.0, 20.0 * along)]));
    let action =
        Action::move_block(BlockId(0), Path::Curves(inwards)).with_blend_in(0.05).with_blend_out(1.5);
    let face = edge(&Play::new(camera, Level::new()).shot, way);
    let mut play = cued(camera, [wall(stops, face)], action);
    let handle = play.start(0);
    play.wait(stopped_after);
    play.director.stop_cue(handle).unwrap();
    let offset = |play: &Play| play.director.block_offset(&play.scene, BlockId(0)).dot(way);
    let when_stopped = offset(&play);
    for _ in 0..20 {
        let shot = play.idle(DT);
        assert_stopped(&shot, way, face + offset(&play));
    }
    assert!(offset(&play) < when_stopped - 0.5);
}

#[test]
fn a_wall_that_fades_as_soon_as_it_starts_still_pushes() {
    a_fading_block_still_pushes(RUNNER, Right, DT * 2.0);
}

#[test]
fn a_fading_floor_still_lifts_a_flat_view() {
    a_fading_block_still_pushes(FLAT_RUNNER, Down, 0.2);
}

#[test]
fn a_fading_floor_still_lifts_a_groups_view() {
    a_fading_block_still_pushes(GROUPED, Down, 0.3);
}

#[test]
fn a_fading_wall_still_pushes_a_camera_on_the_real_clock() {
    a_fading_block_still_pushes(CameraSettings::runner("real", RUNNING.with_real_time(true)), Left, 0.2);
}

#[test]
fn a_fading_block_still_pushes_a_rigid_camera_out() {
    a_fading_block_still_pushes(RIGID, In, 0.2);
}

/// The view grows against one block, which shoves it level with a ledge whose face it is already
/// behind. The first goes on holding it, and the ledge does nothing.
fn a_ledge_that_the_view_is_shoved_over_is_ignored(
    camera: CameraSettings<'static>,
    grow: impl Fn(&mut Play) -> Shot,
) {
    let ledge = Block::new("ledge", slab(Vec3::NEG_Y, 3.0).with_x([17.0, 30.0]), Down);
    let zoom = Action::base_position(None, None, Some(fixed(16.0))).with_blend(0.0);
    let (mut play, mut without) =
        (cued(camera, [wall(Left, 6.0), ledge], zoom), cued(camera, [wall(Left, 6.0)], zoom));
    for _ in 0..60 {
        let shot = grow(&mut play);
        assert_stopped(&shot, Vec3::NEG_X, 6.0);
        assert_eq!(shot, grow(&mut without));
    }
    assert!(edge(&play.shot, Vec3::X) > 17.0 && edge(&play.shot, Vec3::NEG_Y) > 3.0);
}

#[test]
fn a_group_that_spreads_may_be_shoved_over_a_ledge() {
    a_ledge_that_the_view_is_shoved_over_is_ignored(GROUPED, |play| {
        let members = [Member::at([0.0, -3.0, 0.0]), Member::at([0.0, 8.0, 0.0])];
        let input = Input::new(Subject::at(Vec3::ZERO)).with_members(&members);
        play.shot = play.director.step(&play.scene, input, DT, &mut ()).unwrap();
        play.shot
    });
}

#[test]
fn a_view_that_backs_away_under_the_direct_law_may_be_shoved_over_a_ledge() {
    a_ledge_that_the_view_is_shoved_over_is_ignored(DIRECT, |play| {
        if play.live() == 0 {
            play.start(0);
        }
        play.idle(0.04)
    });
}

#[test]
fn a_wider_screen_may_be_shoved_over_a_ledge() {
    a_ledge_that_the_view_is_shoved_over_is_ignored(FLAT_RUNNER, |play| {
        play.film(Vec3::ZERO, Frame::new(DT).with_aspect(3.5))
    });
}
