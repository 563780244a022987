//! How any action blends, lasts and ranks.

use approx::assert_abs_diff_eq;
use gentlecam::{Action, CameraEvent, CueId, Level, Source, ZoneId};

use crate::play::{FOV, Play, RIGS, RUNNER, cues, fixed, lines, smoothstep, zone};

const PROBE: Action = Action::custom(0, fixed(1.0));

fn weight(play: &Play) -> f32 {
    play.log.customs.iter().map(|(_, weight)| weight).sum()
}

#[test]
fn the_weight_is_the_smoothstep_of_an_even_progress_at_any_frame_rate() {
    for hertz in [3, 60, 240] {
        let mut play = Play::cued(RUNNER, [PROBE.with_blend_in(0.8).with_blend_out(0.4).with_duration(1.1)]);
        for frame in 1..=2 * hertz {
            play.idle(1.0 / hertz as f32);
            let t = frame as f32 / hertz as f32;
            assert_abs_diff_eq!(weight(&play), smoothstep((t / 0.8).min((1.5 - t) / 0.4)), epsilon = 1e-4);
        }
        assert_eq!(play.live(), 0);
    }
}

#[test]
fn a_blend_turns_round_from_wherever_it_is_and_keeps_its_pace() {
    let mut play = Play::zoned([zone(1.0, 9.0, [PROBE.with_blend(1.0)])]);
    // Each dash crosses the zone's edge half way through its step.
    play.dash_to(2.0, 0.8);
    play.dash_to(0.0, 0.2);
    let mut seconds = 0.1_f32;
    for dt in [0.01, 0.05, 0.2, 0.1] {
        play.idle(dt);
        seconds += dt;
        // It turned at 0.5, and the change of pace of 2 a second fades on a critical spring of 5.
        let progress = 0.5 - seconds + 2.0 * seconds * (-5.0 * seconds).exp();
        assert_abs_diff_eq!(weight(&play), smoothstep(progress), epsilon = 1e-5);
    }
    play.idle(0.3);
    assert_eq!(play.live(), 0);
}

#[test]
fn a_curve_is_timed_from_the_instant_that_the_zone_is_entered() {
    let mut play =
        Play::zoned([zone(3.0, 9.0, [Action::custom(0, lines([(0.0, 0.0), (9.0, 9.0)])).with_blend(0.0)])]);
    play.idle(5.0);
    play.dash_to(4.0, 2.0);
    assert_abs_diff_eq!(weight(&play), 0.5, epsilon = 1e-6);
    let live = play.director.live_actions(&play.scene).next().unwrap();
    assert_eq!(
        (live.source, live.action.kind(), live.weight, live.seconds),
        (Source::Zone(ZoneId(0)), "custom", 1.0, 0.5)
    );
}

#[test]
fn a_duration_outlasts_its_zone_and_ends_inside_it() {
    for x in [2.0, 50.0] {
        let mut play = Play::zoned([zone(1.0, 9.0, [PROBE.with_duration(2.0)])]);
        play.dash_to(x, 1e-4);
        for (dt, expected) in [(1.9, 1.0), (0.35, 0.5), (0.3, 0.0)] {
            play.idle(dt);
            assert_abs_diff_eq!(weight(&play), expected, epsilon = 1e-3);
        }
        assert_eq!(play.live(), 0);
    }
}

#[test]
fn a_timed_action_plays_again_on_the_next_entry() {
    let mut play = Play::zoned([zone(1.0, 9.0, [PROBE.with_blend(0.0).with_duration(1.0)])]);
    for _ in 0..2 {
        play.dash_to(2.0, 0.1);
        assert_eq!(weight(&play), 1.0);
        play.dash_to(0.0, 3.0);
        assert_eq!(weight(&play), 0.0);
    }
}

#[test]
fn the_higher_priority_wins_and_on_a_tie_the_later_start() {
    let fov = |fov: f32, priority: i32| Action::fov(fixed(fov)).with_priority(priority);
    for camera in RIGS {
        assert_eq!(Play::cued(camera, [fov(0.4, 2), fov(0.5, 0), fov(0.6, -1)]).idle(1.0).fov(), 0.4);
        assert_eq!(Play::cued(camera, [fov(0.4, 1), fov(0.5, 1), fov(0.6, 0)]).idle(1.0).fov(), 0.5);
    }
}

#[test]
fn a_winner_blends_over_what_lies_beneath_and_nothing_needs_undoing() {
    let actions =
        [Action::fov(fixed(0.4)).with_priority(1).with_blend(1.0), Action::fov(fixed(1.4)).with_blend(0.0)];
    let mut play = Play::new(RUNNER, Level::new().with_cues(cues(actions)));
    let first = play.shot;
    let [high, low] = [play.start(0), play.start(1)];
    assert_abs_diff_eq!(play.idle(0.5).fov(), 0.9, epsilon = 1e-6);
    play.idle(0.5);
    play.director.stop_cue(low).unwrap();
    play.director.stop_cue(high).unwrap();
    assert_abs_diff_eq!(play.idle(0.5).fov(), (0.4 + FOV) / 2.0, epsilon = 1e-6);
    assert_eq!(play.idle(0.5), first);
    assert_eq!(
        play.events(),
        [CameraEvent::CueFinished(CueId(1), low), CameraEvent::CueFinished(CueId(0), high)]
    );
}

#[test]
fn a_clock_keeps_time_after_a_day() {
    let mut play = Play::cued(RUNNER, [PROBE]);
    play.idle(86_400.0);
    play.wait(10.0);
    assert_abs_diff_eq!(
        play.director.live_actions(&play.scene).next().unwrap().seconds,
        86_410.0,
        epsilon = 0.01
    );
}
