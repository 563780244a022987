//! Saved state, rollback and origin shifts in the middle of everything.

use approx::assert_abs_diff_eq;
use gentlecam::{
    Action, BlockId, CameraId, Channel, Direction, Director, Error, ErrorKind, Level, Lock, Orbit, Pace,
    Path, Rail, RailId, Runner, Scene, Shake, Subject, Vec3,
};

use crate::blocks::wall;
use crate::play::*;

const RUN: Vec3 = Vec3::new(9.0, 1.0, -2.0);

/// In mid-shake, mid-zoom, mid-ride and mid-blend between cameras, with a lock, a pair and a
/// moving block.
fn busy(first: usize) -> Play {
    let rail = Rail::new(
        "rail",
        &[[0.0, 2.0, 9.0], [9.0, 5.0, 9.0], [20.0, 0.0, 14.0], [40.0, 2.0, 9.0]],
        Pace::Speed(fixed(9.0)),
    );
    let actions = [
        Action::shake(Shake::new(fixed(0.3)).with_rotation(fixed(0.02))),
        Action::point_of_interest(Path::fixed([9.0, 3.0, 0.0])).with_blend(3.0),
        Action::rail(RailId(0)).with_blend(2.0).with_duration(1.0),
        Action::camera(CameraId(1)),
        Action::lock([Lock::Free, Lock::At(fixed(2.0)), Lock::InPlace]).with_duration(1.0),
        Action::move_block(BlockId(0), Path::fixed([-4.0, 0.0, 0.0])).with_blend(2.0),
    ];
    let zones = [
        zone(1.0, 2.0, [Action::fov(fixed(0.8)).with_blend(1.0)]).with_until(along(12.0, 13.0)),
        zone(2.0, 15.0, actions),
    ];
    let level = Level::new()
        .with_rails(keep([rail]))
        .with_blocks(keep([wall(Direction::Right, 22.0)]))
        .with_zones(keep(zones));
    let mut play = Play::at(Scene::new(keep([RIGS[first], RIGS[1 - first]])).with_level(level), Vec3::ZERO);
    play.run(RUN, 0.6);
    assert_eq!(play.live(), 7);
    play
}

fn saved<const N: usize>(director: &Director<N>) -> Vec<u8> {
    let mut bytes = vec![0; director.saved_len()];
    assert_eq!(director.save(&mut bytes), Ok(bytes.len()));
    bytes
}

#[track_caller]
fn assert_refused<T>(loaded: Result<T, Error>, kind: ErrorKind, reason: &str) {
    let error = loaded.err().expect("it was loaded");
    assert!(error.kind() == kind && error.requirement().contains(reason), "{error:?}");
}

#[test]
fn a_restored_or_rolled_back_director_goes_on_bit_for_bit() {
    for mut play in [busy(0), busy(1)] {
        let (snapshot, position) = (play.director, play.position);
        play.events();
        let expected = (play.run(RUN, 4.0), play.events(), saved(&play.director));
        for director in [snapshot, Director::load(&saved(&snapshot)).unwrap()] {
            (play.director, play.position) = (director, position);
            assert_eq!((play.run(RUN, 4.0), play.events(), saved(&play.director)), expected);
        }
    }
}

#[test]
fn an_origin_shift_in_mid_blend_changes_nothing_on_screen() {
    let shift = Vec3::new(-4096.0, 128.0, 256.0);
    for mut fixed in [busy(0), busy(1)] {
        let mut shifted = fixed.clone();
        shifted.director.shift_origin(shift).unwrap();
        shifted.position += shift;
        assert_abs_diff_eq!(shifted.idle(0.0).position() - shift, fixed.shot.position(), epsilon = 1e-3);
        for _ in 0..240 {
            let expected = fixed.step(RUN, DT);
            shifted.position = fixed.position + shift;
            let shot = shifted.film(RUN, DT.into());
            // A seam takes its velocity from positions that are rounded to 5e-4 out there.
            assert_abs_diff_eq!(shot.position() - shift, expected.position(), epsilon = 1e-2);
            assert_abs_diff_eq!(shot.rotation(), expected.rotation(), epsilon = 1e-3);
        }
        assert_eq!(shifted.events(), fixed.events());
    }
}

#[test]
fn a_handle_survives_a_save() {
    let mut play = Play::new(RUNNER, Level::new().with_cues(cues([Action::fov(fixed(0.5))])));
    let handle = play.start(0);
    play.director = Director::load(&saved(&play.director)).unwrap();
    assert!(play.director.is_playing(handle) && play.start(0) != handle);
}

#[test]
fn a_rig_alone_saves_and_loads() {
    let (mut orbit, mut runner, mut bytes) = (Orbit::new(), Runner::new(), [0xff; 512]);
    for frame in 0..30 {
        orbit.set_goal(Channel::Azimuth, frame as f32).unwrap();
        orbit.save(&mut bytes).unwrap();
        let mut loaded_orbit = Orbit::load(&bytes).unwrap();
        runner.save(&mut bytes).unwrap();
        let mut loaded_runner = Runner::load(&bytes).unwrap();
        let subject = Subject::at(RUN * (frame * frame) as f32 * 0.01);
        assert_eq!(loaded_orbit.step(&CIRCLING, &subject, DT), orbit.step(&CIRCLING, &subject, DT));
        assert_eq!(loaded_runner.step(&RUNNING, &subject, DT), runner.step(&RUNNING, &subject, DT));
    }
    assert_refused(Orbit::load(&bytes), ErrorKind::SavedState, "kind of camera");
    assert_refused(Director::<8>::load(&bytes), ErrorKind::SavedState, "kind of camera");
}

#[test]
fn a_save_loads_into_any_director_with_room_for_it() {
    let bytes = saved(&busy(0).director);
    assert_eq!(saved(&Director::<7>::load(&bytes).unwrap()), bytes);
    assert_eq!(saved(&Director::<32>::load(&bytes).unwrap()), bytes);
    assert_refused(Director::<6>::load(&bytes), ErrorKind::Capacity, "slots");
}

#[test]
fn a_save_that_is_cut_short_or_has_any_byte_changed_is_refused() {
    let bytes = saved(&busy(0).director);
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert_refused(Director::<8>::load(&damaged), ErrorKind::SavedState, "");
        assert_refused(Director::<8>::load(&bytes[..place]), ErrorKind::SavedState, "whole");
    }
}

#[test]
fn a_save_says_what_it_is_and_a_later_version_is_refused_as_such() {
    let mut bytes = saved(&Director::new());
    assert_eq!(bytes[..6], *b"GCAM\x02\x00");
    bytes[4] = 3;
    assert_refused(Director::<8>::load(&bytes), ErrorKind::SavedState, "later version");
}

#[test]
fn a_later_section_is_refused_as_such_and_damage_as_damage() {
    let bytes = saved(&busy(0).director);
    let mut damaged = bytes.clone();
    damaged[200] ^= 1;
    assert_refused(Director::<8>::load(&damaged), ErrorKind::SavedState, "undamaged");

    let mut later = [&bytes[..bytes.len() - 4], &[200, 1, 0, 0, 0, 7]].concat();
    let length = later.len() as u32 - 11;
    later[7..11].copy_from_slice(&length.to_le_bytes());
    later.extend(crc32fast::hash(&later).to_le_bytes());
    assert_refused(Director::<8>::load(&later), ErrorKind::SavedState, "later version");
}

#[test]
fn a_buffer_that_is_too_short_is_left_untouched() {
    let director = busy(0).director;
    let mut buffer = vec![7; director.saved_len() - 1];
    assert_refused(director.save(&mut buffer), ErrorKind::Capacity, "saved_len");
    assert!(buffer.iter().all(|&byte| byte == 7));
}

#[test]
fn parts_that_are_at_rest_are_left_out() {
    // The header, the record's length and the checksum take 15 bytes. A camera's rig alone would take over 100.
    assert!(Director::new().saved_len() < 100, "{}", Director::new().saved_len());
}
