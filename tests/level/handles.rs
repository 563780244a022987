//! Starting and steering cues from code.

use approx::assert_abs_diff_eq;
use gentlecam::{
    Action, CameraEvent, Cue, CueHandle, CueId, Director, ErrorKind, Level, Lock, Path, Subject, Vec3,
};

use crate::play::*;

const PROBE: Action = Action::custom(0, fixed(1.0));

fn with_cue<const N: usize>(actions: [Action<'static>; N]) -> Play {
    Play::new(RUNNER, Level::new().with_cues(keep([Cue::new("boss", keep(actions))])))
}

#[test]
fn a_cue_is_found_by_name_and_finishes_once_when_its_last_action_has_faded() {
    let mut play = with_cue([PROBE.with_duration(1.0), PROBE.with_duration(2.0)]);
    assert_eq!((play.scene.cue("boss"), play.scene.cue("bass")), (Some(CueId(0)), None));
    let handle = play.start(0);
    play.wait(2.4);
    assert!(play.director.is_playing(handle) && play.events().is_empty());
    play.wait(2.0);
    assert!(!play.director.is_playing(handle));
    assert_eq!(play.events(), [CameraEvent::CueFinished(CueId(0), handle)]);
}

#[test]
fn stopping_one_playing_cuts_its_duration_short_and_leaves_the_other() {
    let mut play = with_cue([PROBE.with_duration(99.0)]);
    let [first, second] = [play.start(0), play.start(0)];
    play.idle(1.0);
    play.director.stop_cue(CueHandle::from_bits(first.to_bits())).unwrap();
    play.idle(0.25);
    assert_eq!(play.log.customs, [(0, 0.5), (0, 1.0)]);
    play.idle(0.25);
    assert_eq!([first, second].map(|handle| play.director.is_playing(handle)), [false, true]);
}

#[test]
fn a_stale_handle_is_refused_even_when_its_slot_is_in_use_again() {
    let mut play = with_cue([PROBE]);
    let ended = play.start(0);
    play.director.stop_cue(ended).unwrap();
    play.idle(1.0);
    let cut_short = play.start(0);
    play.cut_to(Vec3::ZERO);
    play.start(0);
    let before = play.director;
    for handle in [ended, cut_short, CueHandle::from_bits(0), CueHandle::from_bits(999)] {
        let director = &mut play.director;
        for result in [
            director.stop_cue(handle),
            director.set_strength(handle, 0.5),
            director.set_point(handle, Vec3::X),
        ] {
            assert_eq!(result.unwrap_err().kind(), ErrorKind::StaleHandle);
        }
    }
    assert_eq!(play.director, before);
}

#[test]
fn no_handle_reaches_a_zones_actions() {
    let play = Play::zoned([zone(-1.0, 1.0, [PROBE])]);
    assert_eq!(play.live(), 1);
    assert!((0..5).all(|bits| !play.director.is_playing(CueHandle::from_bits(bits))));
}

#[test]
fn the_strength_scales_a_cue_at_once() {
    let mut play = with_cue([PROBE]);
    let handle = play.start(0);
    play.director.set_strength(handle, 0.5).unwrap();
    play.idle(0.25);
    assert_eq!(play.log.customs, [(0, 0.25)]);
    for strength in [-0.1, 1.1, f32::NAN] {
        assert_eq!(play.director.set_strength(handle, strength).unwrap_err().field(), "strength");
    }
}

#[test]
fn the_game_can_move_a_point_of_interest_also_across_an_origin_shift() {
    let mut play = with_cue([Action::point_of_interest(Path::fixed([9.0; 3]))]);
    let (handle, shift) = (play.start(0), Vec3::new(100.0, 20.0, 0.0));
    play.director.shift_origin(shift).unwrap();
    play.director.set_point(handle, [130.0, 22.0, 1.0]).unwrap();
    play.position += shift;
    play.wait(4.0);
    assert_abs_diff_eq!(play.shot.focus(), Vec3::new(130.0, 22.0, 1.0), epsilon = 1e-3);
    assert_eq!(play.director.set_point(handle, Vec3::NAN).unwrap_err().field(), "point");
}

#[test]
fn a_cue_that_does_not_fit_or_exist_is_refused_whole() {
    let mut play = with_cue([Action::lock([Lock::InPlace; 3]), PROBE, PROBE]);
    play.start(0);
    play.start(0);
    let before = play.director;
    for (cue, kind) in [(0, ErrorKind::Capacity), (1, ErrorKind::Input)] {
        let error = play.director.start_cue(&play.scene, CueId(cue)).unwrap_err();
        assert_eq!((error.kind(), error.field(), play.director), (kind, "cue", before));
    }
}

#[test]
fn the_capacity_is_the_directors_parameter() {
    fn starts<const N: usize>() -> usize {
        let (scene, mut director) = (with_cue([PROBE]).scene, Director::<N>::with_slots());
        director.step(&scene, Subject::at(Vec3::ZERO), DT, &mut ()).unwrap();
        (0..99).filter(|_| director.start_cue(&scene, CueId(0)).is_ok()).count()
    }
    assert_eq!([starts::<0>(), starts::<1>(), starts::<32>()], [0, 1, 32]);
}
