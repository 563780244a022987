//! Names, priorities, thresholds and slides.

use gentlecam::*;

use crate::support::*;
use crate::{SIDE, along, assert_near, room, spelt};

const SCREENS: &[Room] = &[room("hall", [0.0, 16.0], [0.0, 9.0]), room("vault", [16.0, 32.0], [0.0, 9.0])];

/// The same rooms as a camera's own, as the level's, and as an indexed level's.
fn ways(rooms: &'static [Room], zones: &'static [Zone], set: fn(Bounds) -> Bounds) -> [Play; 3] {
    let level = Level::new().with_zones(zones).with_rooms(rooms);
    let index = vec![IndexEntry::EMPTY; level.index_len()].leak();
    level.build_index(index).unwrap();
    let own = (Bounds::new(rooms), Level::new().with_zones(zones));
    [own, (Bounds::of_level(), level), (Bounds::of_level(), level.with_index(index))]
        .map(|(bounds, level)| Play::of(Scene::new(keep(&[SIDE.with_bounds(set(bounds))])).with_level(level)))
}

fn heard(play: &mut Play) -> Vec<String> {
    play.events.drain(..).map(|event| spelt(event, play.scene.name(event.item()))).collect()
}

#[test]
fn a_named_room_is_reported_once_when_entered_and_once_when_shown() {
    for mut play in ways(SCREENS, &[], |bounds| bounds) {
        play.step(at(8.0, 2.0));
        assert_eq!(play.events[0], CameraEvent::Room(play.scene.room("hall").unwrap()));
        assert_eq!(heard(&mut play), ["room:hall", "shown:hall"]);
        play.step(at(16.1, 2.0));
        assert_eq!(heard(&mut play), ["room:vault"]);
        let shown = (0..180)
            .map(|_| (play.step(at(16.1, 2.0)), heard(&mut play)))
            .filter(|(_, events)| !events.is_empty());
        let [(shot, events)] = &shown.collect::<Vec<_>>()[..] else { panic!("not shown just once") };
        assert_eq!(events, &["shown:vault"]);
        assert_near!(shot.position().x, 24.0, 0.03);
        play.director.cut();
        play.step(at(20.0, 2.0));
        assert_eq!(heard(&mut play), [""; 0]);
    }
}

#[test]
fn a_room_with_no_name_reports_nothing() {
    const ROOMS: &[Room] =
        &[Room::rectangle([0.0; 2], [16.0, 9.0]), Room::rectangle([16.0, 0.0], [32.0, 9.0])];
    for mut play in ways(ROOMS, &[], |bounds| bounds) {
        play.run(4.0, |t| at(10.0 + 3.0 * t, 2.0));
        assert_eq!(play.events, []);
    }
}

#[test]
fn another_camera_does_not_report_the_same_room_again() {
    let other = CameraSettings::orbit("other", orbit(FLAT));
    let cameras = [SIDE, other].map(|camera| camera.with_bounds(Bounds::of_level()));
    let mut play = Play::of(Scene::new(keep(&cameras)).with_level(Level::new().with_rooms(SCREENS)));
    play.step(at(8.0, 2.0));
    play.activate(1);
    play.settle(at(8.0, 2.0));
    assert_eq!(heard(&mut play), ["room:hall", "shown:hall", "blended:other"]);
}

#[test]
fn a_subject_who_wavers_within_the_threshold_keeps_his_room() {
    for mut play in ways(SCREENS, &[], |bounds| bounds.with_threshold(0.5)) {
        let shots = play.run(4.0, |t| at(16.0 - 0.49 * (5.0 * t).cos(), 2.0));
        assert!(longest_move(&shots) < 1e-4);
        play.settle(at(16.51, 2.0));
        play.settle(at(15.51, 2.0));
        assert_eq!(heard(&mut play), ["room:hall", "shown:hall", "room:vault", "shown:vault"]);
    }
}

#[test]
fn a_slide_is_a_smoothstep_of_real_time_whether_the_game_runs_is_slowed_or_is_frozen() {
    for (rate, pace) in RATES.into_iter().flat_map(|rate| [1.0, 0.2, 0.0].map(|pace| (rate as f32, pace))) {
        for mut play in ways(SCREENS, &[], |bounds| bounds.with_slide(0.5)) {
            play.step(at(15.999, 2.0));
            // The door is crossed at the very start of the next step.
            play.step_by(at(16.0, 2.0), 1.0 / rate);
            play.events.clear();
            for frame in 1..=rate as usize {
                let dt = if frame == 1 { 1.0 } else { pace } / rate;
                let shot = play.step_by(at(16.05, 2.0), Frame::new(dt).with_real_dt(1.0 / rate));
                let share = (frame as f32 / rate / 0.5).min(1.0);
                assert_near!(shot.position().x, 8.0 + 16.0 * share * share * (3.0 - 2.0 * share), 0.02);
                let is_shown = play.events.iter().any(|event| matches!(event, CameraEvent::RoomShown(_)));
                assert!(
                    is_shown == (share == 1.0) || frame == rate as usize / 2,
                    "frame {frame} at {rate} Hz"
                );
            }
        }
    }
}

#[test]
fn a_slide_starts_in_a_frozen_game_and_keeps_to_the_pixel_grid() {
    let camera = SIDE.with_bounds(Bounds::new(SCREENS).with_slide(0.25)).with_pixel_size(0.25);
    let mut play = Play::new(camera);
    play.step(at(15.0, 2.0));
    let frozen: Vec<_> =
        (0..16).map(|_| play.step_by(at(17.0, 2.0), Frame::new(0.0).with_real_dt(DT))).collect();
    assert!(frozen.iter().all(|shot| shot.position().x % 0.25 == 0.0));
    assert_eq!((frozen[0].position().x, last(&frozen).position().x), (8.0, 24.0));
}

#[test]
fn a_slide_that_turns_back_has_no_jolt() {
    for mut play in ways(SCREENS, &[], |bounds| bounds.with_slide(0.6)) {
        let shots = play.run_at(960, 2.0, |t| at(16.2 - 4.0 * (t - 0.6).powi(2).min(1.0), 2.0));
        // A smoothstep of 16 in 0.6 s starts at 267 a second squared, and turning back from full speed at twice that.
        assert!(sharpest_change(&shots, 1.0 / 960.0) * 960.0 < 700.0);
        assert_eq!(heard(&mut play)[2..], ["room:vault", "room:hall", "shown:hall"]);
    }
}

const HALL: Room = room("hall", [0.0, 200.0], [0.0, 9.0]);
const ARENA: Room = room("arena", [40.0, 70.0], [0.0, 9.0]);

#[test]
fn the_higher_priority_wins_in_either_order() {
    for rooms in [keep(&[HALL, ARENA.with_priority(1)]), keep(&[ARENA, HALL.with_priority(-1)])] {
        for mut play in ways(rooms, &[], |bounds| bounds.with_softness(0.0)) {
            for (x, seen_from) in [(30.0, 30.0), (41.0, 48.0), (69.0, 62.0), (71.0, 71.0)] {
                assert_near!(play.settle(at(x, 2.0)).position().x, seen_from, 1e-3);
            }
        }
    }
}

#[test]
fn a_dormant_room_counts_only_while_an_action_switches_it_on() {
    const ZONES: &[Zone] = &[Zone::new("boss", along([60.0, 70.0]), &[Action::room("arena")])];
    for mut play in ways(keep(&[HALL.with_priority(5), ARENA.with_dormant(true)]), ZONES, |bounds| {
        bounds.with_softness(0.0)
    }) {
        for (x, seen_from) in [(41.0, 41.0), (69.0, 62.0), (42.0, 42.0)] {
            assert_near!(play.settle(at(x, 2.0)).position().x, seen_from, 1e-3);
        }
    }
}

#[test]
fn the_levels_rooms_leave_the_view_free_until_the_subject_is_in_one() {
    let [_, mut far, mut near] = ways(SCREENS, &[], |bounds| bounds);
    assert_eq!(far.step(at(-40.0, 2.0)).position().x, -40.0);
    assert_near!(far.settle(at(-2.0, 2.0)).position().x, -2.0, 1e-3);
    assert_near!(far.settle(at(1.0, 2.0)).position().x, 8.0, 1e-3);
    assert_eq!(near.step(at(-0.5, 2.0)).position().x, 8.0);
}

#[test]
fn a_block_in_the_next_room_does_not_hold_the_view() {
    const ROOMS: &[Room] =
        &[room("shaft", [0.0, 16.0], [-60.0, 9.0]), room("vault", [16.0, 32.0], [0.0, 9.0])];
    const FLOOR: &[Block] = &[Block::new("floor", along([16.0, 32.0]).with_y([-9.0, 0.0]), Direction::Down)];
    let scene = Scene::new(keep(&[SIDE.with_bounds(Bounds::of_level())]));
    let mut play = Play::of(scene.with_level(Level::new().with_rooms(ROOMS).with_blocks(FLOOR)));
    let shots = play.run(8.0, |t| at(15.0, (6.0 - 8.0 * t).max(-30.0)));
    assert_near!(last(&shots).position().y, -30.0, 0.01);
}

#[test]
fn an_index_of_ten_thousand_rooms_finds_the_one_that_arithmetic_does() {
    let cell = |index: usize| [(index % 100) as f32 * 16.0, (index / 100) as f32 * 9.0];
    let rooms = (0..10_000).map(cell).map(|[x, y]| room("cell", [x, x + 16.0], [y, y + 9.0]));
    let [_, _, mut play] = ways(rooms.collect::<Vec<_>>().leak(), &[], |bounds| bounds);
    for index in (0..10_000).step_by(37) {
        let [x, y] = cell(index);
        play.director.cut();
        assert_near!(
            play.step(at(x + 3.0, y + 1.0)).position().truncate(),
            Vec2::new(x + 8.0, y + 4.5),
            1e-3
        );
        assert_eq!(play.events.pop(), Some(CameraEvent::RoomShown(RoomId(index as u32))));
    }
}

#[test]
fn a_room_that_is_at_fault_is_named() {
    const ROOMS: &[Room] = &[HALL, room("inverted", [5.0, 1.0], [0.0, 9.0])];
    let error = Level::new().with_rooms(ROOMS).check().unwrap_err();
    assert_eq!(error.item(), Some(Item::Room(RoomId(1))));
    assert_eq!(error.to_string(), "room \"inverted\": room must run from low to high");
}
