//! Zones, trigger pairs, and what a cut or a shift does to them.

use approx::assert_abs_diff_eq;
use gentlecam::CameraEvent::{self, Enter, Exit};
use gentlecam::{Action, Level, Lock, Region, Scene, Source, Vec3, Zone, ZoneId};

use crate::play::*;

const A: ZoneId = ZoneId(0);
const B: ZoneId = ZoneId(1);
const C: ZoneId = ZoneId(2);
const ZOOM: Action = Action::fov(fixed(0.4));
const LOCK: Action = Action::lock([Lock::InPlace; 3]);

fn pair(start: f32, end: f32) -> Zone<'static> {
    zone(start, start + 1.0, [ZOOM]).with_until(along(end, end + 1.0))
}

#[test]
fn a_zone_runs_its_actions_while_the_subject_is_inside() {
    let mut play = Play::zoned([zone(10.0, 20.0, [ZOOM, Action::custom(1, fixed(1.0))])]);
    for (x, events, live) in
        [(9.0, vec![], 0), (10.0, vec![Enter(A)], 2), (20.0, vec![], 2), (21.0, vec![Exit(A)], 0)]
    {
        assert_eq!(play.dash_to(x, 1.0), events);
        assert_eq!((play.idle(1.0).fov(), play.live()), (if live > 0 { 0.4 } else { FOV }, live));
    }
}

#[test]
fn a_zone_is_a_box_on_all_three_axes() {
    let zones = [Zone::new("box", Region::new([4.0; 3], [6.0; 3]), &[])];
    for (end, crossed) in [
        ([10.0; 3], true),
        ([10.0, 10.0, 6.0], false),
        ([10.0, 6.0, 10.0], false),
        ([10.0, 7.0, 9.0], true),
        ([3.9; 3], false),
    ] {
        let mut play = Play::zoned(zones);
        play.step(end, 1.0);
        assert_eq!(play.events(), if crossed { vec![Enter(A), Exit(A)] } else { vec![] }, "{end:?}");
    }
}

#[test]
fn zones_crossed_within_one_step_report_in_crossing_order() {
    let mut play = Play::zoned([zone(5.0, 6.0, [ZOOM]), zone(2.0, 8.0, [LOCK]), zone(7.0, 7.0, [])]);
    assert_eq!(play.dash_to(10.0, DT), [Enter(B), Enter(A), Exit(A), Enter(C), Exit(C), Exit(B)]);
    assert_eq!(play.dash_to(0.0, DT), [Enter(B), Enter(C), Exit(C), Enter(A), Exit(A), Exit(B)]);
    assert_eq!((play.live(), play.shot.fov()), (0, FOV));
}

#[test]
fn a_dash_through_a_thousand_zones_loses_no_event_and_needs_few_slots() {
    let start = |id: u32| 1.0 + ((id * 7) % 1000) as f32;
    let zones = keep((0..1000).map(|id| zone(start(id), start(id) + 1.0, [ZOOM])));
    let mut order: Vec<u32> = (0..1000).collect();
    order.sort_by_key(|id| (id * 7) % 1000);
    let expected: Vec<CameraEvent> =
        order.into_iter().flat_map(|id| [Enter(ZoneId(id)), Exit(ZoneId(id))]).collect();
    assert_eq!(Play::new(RUNNER, Level::new().with_zones(zones)).dash_to(2000.0, DT), expected);
}

#[test]
fn many_zones_in_one_place_all_report() {
    let mut play = Play::zoned([zone(1.0, 2.0, []); 40]);
    let all = |event: fn(ZoneId) -> CameraEvent| (0..40).map(|id| event(ZoneId(id))).collect::<Vec<_>>();
    assert_eq!(play.dash_to(1.5, DT), all(Enter));
    play.cut_to([9.0; 3]);
    assert_eq!(play.events(), all(Exit));
}

#[test]
fn a_pair_is_on_from_its_own_box_until_the_second() {
    let mut play = Play::zoned([pair(10.0, 50.0)]);
    let walk = [
        (30.0, vec![Enter(A)], 0.4),
        (-20.0, vec![], 0.4),
        (30.0, vec![], 0.4),
        (60.0, vec![Exit(A)], FOV),
        (30.0, vec![], FOV),
        (0.0, vec![Enter(A)], 0.4),
    ];
    for (x, events, fov) in walk {
        assert_eq!(play.dash_to(x, 1.0), events, "at {x}");
        assert_eq!(play.idle(1.0).fov(), fov);
    }
}

#[test]
fn a_whole_pair_can_be_crossed_in_one_step_among_many_zones() {
    let zones = [pair(1.0, 50.0)].into_iter().chain((5..45).map(|x| zone(x as f32, x as f32 + 0.5, [])));
    let events = Play::new(RUNNER, Level::new().with_zones(keep(zones))).dash_to(60.0, DT);
    assert_eq!((events[0], events[81], events.len()), (Enter(A), Exit(A), 82));
}

#[test]
fn the_first_step_starts_its_zones_at_full_weight() {
    let mut play = Play::zoned([zone(-1.0, 1.0, [ZOOM]), zone(5.0, 6.0, []), pair(-0.5, 9.0)]);
    assert_eq!((play.shot.fov(), play.events()), (0.4, vec![Enter(A), Enter(C)]));
}

#[test]
fn a_cut_sweeps_nothing_ends_everything_and_starts_its_destination_at_full_weight() {
    let timed = LOCK.with_duration(99.0);
    let zones = [
        zone(-1.0, 1.0, [timed]),
        pair(-0.5, 500.0),
        zone(90.0, 110.0, [Action::fov(fixed(1.2))]),
        zone(40.0, 50.0, [timed]),
    ];
    for camera in RIGS {
        let mut play = Play::new(camera, Level::new().with_zones(keep(zones)).with_cues(cues([timed])));
        let handle = play.start(0);
        play.events();
        let shot = play.cut_to([100.0, 0.0, 0.0]);
        assert_eq!(play.events(), [Exit(B), Exit(A), Enter(C)]);
        assert_eq!((shot.fov(), shot.focus(), play.live()), (1.2, play.position, 1));
        assert!(!play.director.is_playing(handle));
    }
}

#[test]
fn a_cut_within_a_zone_restarts_it_without_events() {
    let mut play = Play::zoned([
        zone(-9.0, 9.0, [Action::custom(0, lines([(0.0, 3.0), (1.0, 0.0)]))]),
        pair(-0.5, 50.0),
    ]);
    play.idle(5.0);
    play.events();
    assert_eq!(play.cut_to([0.25, 0.0, 0.0]).fov(), 0.4);
    assert_eq!(play.log, Log { events: vec![], customs: vec![(0, 3.0)] });
}

#[test]
fn a_pause_enters_no_zone_until_play_goes_on() {
    let mut play = Play::zoned([zone(1.0, 2.0, [ZOOM])]);
    play.position.x = 3.0;
    play.idle(0.0);
    assert_eq!(play.events(), []);
    assert_eq!(play.dash_to(3.0, DT), [Enter(A), Exit(A)]);
}

#[test]
fn a_zone_that_finds_no_room_is_reported_and_leaves_no_lock_stuck() {
    let mut play =
        Play::zoned([zone(1.0, 30.0, [ZOOM; 7]), zone(2.0, 20.0, [LOCK, ZOOM]), zone(3.0, 10.0, [LOCK])]);
    let overflow = CameraEvent::Overflow(Source::Zone(B));
    assert_eq!(play.dash_to(5.0, 1.0), [Enter(A), Enter(B), overflow, Enter(C)]);
    assert_eq!(play.live(), 8);
    assert_eq!(play.dash_to(40.0, 1.0), [Exit(C), Exit(B), Exit(A)]);
    play.wait(4.0);
    assert_eq!(play.live(), 0);
    assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
}

#[test]
fn a_zone_that_found_no_room_starts_once_there_is_some_unless_it_has_been_left() {
    for (x, live) in [(15.0, 2), (25.0, 0)] {
        let mut play = Play::zoned([zone(1.0, 10.0, [ZOOM; 8]), zone(2.0, 20.0, [ZOOM; 2])]);
        assert!(play.dash_to(5.0, 1.0).contains(&CameraEvent::Overflow(Source::Zone(B))));
        play.dash_to(x, 1.0);
        play.wait(4.0);
        assert_eq!(play.live(), live);
    }
}

#[test]
fn a_pair_that_found_no_room_begins_once_another_ends_if_the_subject_is_still_in_its_box() {
    for (x, events) in [(8.0, &[Enter(ZoneId(8))][..]), (12.0, &[])] {
        let mut zones = [zone(1.0, 2.0, []).with_until(along(5.0, 6.0)); 9];
        zones[8] = zone(3.0, 10.0, []).with_until(along(30.0, 31.0));
        let mut play = Play::zoned(zones);
        play.dash_to(4.0, DT);
        assert_eq!(play.dash_to(x, DT)[8..], *events);
    }
}

#[test]
fn too_many_pairs_are_reported_and_only_those_that_began_end() {
    let mut play = Play::zoned([zone(1.0, 2.0, []).with_until(along(5.0, 6.0)); 9]);
    assert_eq!(
        play.dash_to(3.0, DT)[7..],
        [Enter(ZoneId(7)), CameraEvent::Overflow(Source::Zone(ZoneId(8)))]
    );
    assert_eq!(play.dash_to(9.0, DT), (0..8).map(|id| Exit(ZoneId(id))).collect::<Vec<_>>());
}

#[test]
fn a_lock_does_not_outlive_the_level_that_it_came_from() {
    let mut play =
        Play::zoned([zone(-1.0, 1.0, [LOCK]), zone(-1.0, 1.0, [LOCK]).with_until(along(5.0, 6.0))]);
    play.scene =
        Scene::new(&[RUNNER]).with_level(Level::new().with_zones(keep([zone(500.0, 501.0, [LOCK])])));
    play.run([5.0, 0.0, 0.0], 4.0);
    assert_eq!(play.live(), 0);
    assert_abs_diff_eq!(play.screen(), BASE, epsilon = 1e-4);
}

#[test]
fn an_edited_level_is_taken_up_by_name_with_no_jump() {
    let named = |name, fov| Zone::new(name, along(-5.0, 5.0), keep([Action::fov(fixed(fov))]));
    let scene = |zones: &[Zone<'static>]| {
        Scene::new(&[RUNNER]).with_level(Level::new().with_zones(keep(zones.to_vec())))
    };
    let mut play = Play::at(scene(&[named("cave", 0.4)]), Vec3::ZERO);
    play.idle(2.0);
    play.events();
    let edits = [
        (scene(&[zone(50.0, 60.0, []), named("cave", 1.2)]), 1.2),
        (scene(&[]), FOV),
        (scene(&[named("new", 0.6)]), 0.6),
    ];
    for (edited, fov) in edits {
        let before = play.shot;
        play.director.switch_scene(&play.scene, &edited).unwrap();
        play.scene = edited;
        assert_abs_diff_eq!(play.idle(1e-4).position(), before.position(), epsilon = 0.01);
        assert_abs_diff_eq!(play.shot.fov(), before.fov(), epsilon = 1e-3);
        assert_abs_diff_eq!(play.idle(3.0).fov(), fov, epsilon = 1e-5);
    }
    // A zone that is gone has no id to report.
    assert_eq!(play.events(), [Enter(A)]);
}
