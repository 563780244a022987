//! A bad level is refused when it is built, naming the item and the field.

use gentlecam::{
    Action, Block, BlockId, CameraId, Cue, CueId, Curve, Direction, ErrorKind, IndexEntry, Item, Key, Level,
    Lock, Look, Marker, Pace, Path, Rail, RailId, Region, Scene, Shake, Subject, Vec3, Zone, ZoneId,
};

use crate::play::*;

const POINTS: &[[f32; 3]] = &[[0.0; 3], [1.0; 3], [2.0; 3], [3.0; 3]];
const PACE: Pace = Pace::Nearest(1.0);
const RAIL: Rail = Rail::new("fine", POINTS, PACE);
const BLOCK: Block = Block::new("fine", along(0.0, 1.0), Direction::Right);
const OK: Curve = fixed(0.5);

/// The culprit is always called "bad". A step with it changes nothing and calls no host.
#[track_caller]
fn assert_blames(level: Level<'static>, item: Item, field: &str) {
    let mut play = Play::zoned([zone(-1.0, 1.0, [Action::fov(OK)])]);
    let (scene, before) = (play.scene.with_level(level), play.director);
    let fault = scene.check().expect_err(field);
    assert_eq!((fault.item(), fault.error().field()), (Some(item), field));
    assert_eq!((fault.error().kind(), scene.name(item)), (ErrorKind::Setting, Some("bad")));
    assert!(fault.to_string().contains(&format!(" \"bad\": {field} must")), "{fault}");
    let stepped =
        play.director.step(&scene, Subject::at(Vec3::X * 9.0), DT, &mut |event| panic!("{event:?}"));
    assert_eq!(
        (stepped, play.director.start_cue(&scene, CueId(0))),
        (Err(fault.error()), Err(fault.error()))
    );
    assert_eq!(play.director, before);
}

#[track_caller]
fn assert_bad_action(action: Action<'static>, field: &str) {
    let actions = keep([Action::fov(OK), action]);
    let level = Level::new().with_rails(&[RAIL]).with_blocks(&[BLOCK]);
    let zones = keep([zone(0.0, 1.0, []), Zone::new("bad", along(0.0, 1.0), actions)]);
    assert_blames(level.with_zones(zones), Item::Zone(ZoneId(1)), field);
    assert_blames(level.with_cues(keep([Cue::new("bad", actions)])), Item::Cue(CueId(0)), field);
    let rail = Rail::new("bad", POINTS, PACE).with_markers(keep([Marker::new(0.0, actions)]));
    assert_blames(level.with_rails(keep([rail])), Item::Rail(RailId(0)), field);
}

/// A field, a value that it refuses (NaN if it takes any), and the action with a curve in that place.
type Place = (&'static str, f32, fn(Curve<'static>) -> Action<'static>);

const ANY: f32 = f32::NAN;
const PLACES: [Place; 23] = [
    ("screen", 1.1, |c| Action::base_position(Some(c), None, None)),
    ("screen", -0.1, |c| Action::base_position(None, Some(c), None)),
    ("distance", 0.0, |c| Action::base_position(None, None, Some(c))),
    ("rate", 0.0, |c| Action::rate([None, None, Some(c)])),
    ("guard_y", -0.1, |c| Action::guard_y(c, OK)),
    ("guard_y", 1.1, |c| Action::guard_y(OK, c)),
    ("guard_z", 0.0, |c| Action::guard_z(c, OK)),
    ("guard_z", 0.0, |c| Action::guard_z(OK, c)),
    ("fov", 60.0, Action::fov),
    ("ortho_height", 0.0, Action::ortho_height),
    ("yaw", 1e6, |c| Action::rotate(c, OK, OK)),
    ("pitch", -1e6, |c| Action::rotate(OK, c, OK)),
    ("roll", 1e6, |c| Action::rotate(OK, OK, c)),
    ("radius", -1.0, |c| Action::shake(Shake::new(c))),
    ("frequency", 1001.0, |c| Action::shake(Shake::new(OK).with_frequency(c))),
    ("rotation", 4.0, |c| Action::shake(Shake::new(OK).with_rotation(c))),
    ("time_scale", -0.1, Action::time_scale),
    ("size", -1.0, |c| Action::overlay(0, [OK; 2], c, OK)),
    ("", ANY, |c| Action::overlay(0, [OK; 2], OK, c)),
    ("", ANY, |c| Action::lock([Lock::Free, Lock::InPlace, Lock::At(c)])),
    ("", ANY, |c| Action::point_of_interest(Path::Curves([OK, OK, c]))),
    ("", ANY, |c| Action::move_block(BlockId(0), Path::Curves([c, OK, OK]))),
    ("", ANY, |c| Action::custom(0, c)),
];

#[test]
fn a_malformed_curve_is_refused_wherever_it_stands() {
    let curves = [
        (Curve::new(&[]), "curve"),
        (fixed(f32::NAN), "value"),
        (lines([(1.0, 0.5), (0.5, 0.5)]), "key time"),
        (lines([(1.0, 0.5), (1.0, 0.5)]), "key time"),
        (lines([(-1.0, 0.5)]), "key time"),
        (lines([(0.0, 0.5), (f32::INFINITY, 0.5)]), "key time"),
        (lines([(0.0, 0.5), (1.0, f32::NAN)]), "key value"),
        (Curve::new(keep([Key::hermite(0.0, 0.5, f32::INFINITY)])), "key slope"),
    ];
    for (curve, field) in curves {
        PLACES.iter().for_each(|(_, _, place)| assert_bad_action(place(curve), field));
    }
}

#[test]
fn a_value_out_of_range_is_refused_in_any_key() {
    for (field, value, place) in PLACES.into_iter().filter(|(_, value, _)| !value.is_nan()) {
        assert_bad_action(place(fixed(value)), field);
        assert_bad_action(place(lines([(0.0, 0.5), (1.0, value)])), field);
    }
    for seconds in [-1.0, f32::NAN, f32::INFINITY] {
        assert_bad_action(Action::fov(OK).with_blend_in(seconds), "blend");
        assert_bad_action(Action::fov(OK).with_blend_out(seconds), "blend");
        assert_bad_action(Action::fov(OK).with_duration(seconds), "duration");
    }
}

#[test]
fn an_error_outlives_its_level_and_cuts_a_long_name_between_letters() {
    fn check(name: &str) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
        let zones = [Zone::new(name, along(1.0, 0.0), &[])];
        Ok(Level::new().with_zones(&zones).check()?)
    }
    let shown = |name: &str| check(name).unwrap_err().to_string().split('"').nth(1).unwrap().to_owned();
    assert_eq!(shown(&"é".repeat(24)), "é".repeat(24));
    assert_eq!(shown(&format!("a{}", "é".repeat(24))), format!("a{}...", "é".repeat(23)));
}

#[test]
fn an_unknown_rail_block_or_camera_is_refused() {
    let missing = RailId(1);
    assert_bad_action(Action::rail(missing), "rail");
    assert_bad_action(Action::follow_track(Some(missing)), "rail");
    assert_bad_action(Action::point_of_interest(Path::Rail(missing)), "rail");
    assert_bad_action(Action::move_block(BlockId(0), Path::Rail(missing)), "rail");
    assert_bad_action(Action::move_block(BlockId(1), Path::Rail(RailId(0))), "block");
    assert_bad_action(Action::camera(CameraId(1)), "camera");
    assert_bad_action(Action::camera(CameraId(u32::MAX)), "camera");
}

#[test]
fn an_inverted_or_undefined_box_is_refused() {
    for span in [[2.0, 1.0], [f32::NAN, 1.0], [0.0, f32::NAN], [f32::INFINITY; 2], [0.0, 1e20]] {
        let fine = along(0.0, 1.0);
        for (region, field) in [(fine.with_x(span), "x"), (fine.with_y(span), "y"), (fine.with_z(span), "z")]
        {
            for zone in [Zone::new("bad", region, &[]), Zone::new("bad", fine, &[]).with_until(region)] {
                assert_blames(Level::new().with_zones(keep([zone])), Item::Zone(ZoneId(0)), field);
            }
            let blocks = keep([BLOCK, Block::new("bad", region, Direction::Right)]);
            assert_blames(Level::new().with_blocks(blocks), Item::Block(BlockId(1)), field);
        }
    }
}

#[test]
fn a_block_needs_a_face_and_a_sound_reach() {
    let faceless = Block::new("bad", Region::EVERYWHERE.with_y([f32::NEG_INFINITY, 0.0]), Direction::Up);
    let reaching = |reach| Block::new("bad", along(0.0, 1.0), Direction::Left).with_reach(reach);
    for (block, field) in [(faceless, "stops"), (reaching(-1.0), "reach"), (reaching(f32::NAN), "reach")] {
        assert_blames(Level::new().with_blocks(keep([block])), Item::Block(BlockId(0)), field);
    }
}

#[test]
fn a_bad_rail_is_refused() {
    let of = |points| Rail::new("bad", points, PACE);
    let counted = [0, 1, 3, 5, 6, 3004].map(|count| (of(keep((0..count).map(|n| [n as f32; 3]))), "points"));
    let marked = |a, b| of(POINTS).with_markers(keep([Marker::new(a, &[]), Marker::new(b, &[])]));
    let others = [
        (of(&[[7.0; 3]; 4]), "points"),
        (of(&[[0.0; 3], [1.0; 3], [f32::NAN; 3], [3.0; 3]]), "points"),
        (Rail::new("bad", POINTS, Pace::Speed(fixed(-1.0))), "speed"),
        (Rail::new("bad", POINTS, Pace::Speed(Curve::new(&[]))), "curve"),
        (Rail::new("bad", POINTS, Pace::Nearest(f32::NAN)), "speed_limit"),
        (of(POINTS).with_look(Look::At([f32::INFINITY; 3])), "look"),
        (marked(2.0, 1.0), "marker distance"),
        (marked(-1.0, 1.0), "marker distance"),
    ];
    for (rail, field) in counted.into_iter().chain(others) {
        assert_blames(Level::new().with_rails(keep([RAIL, rail])), Item::Rail(RailId(1)), field);
    }
}

#[test]
fn a_cue_needs_from_1_to_255_actions_and_a_scene_a_camera() {
    for count in [0, 256] {
        let cue = Cue::new("bad", keep(vec![Action::fov(OK); count]));
        assert_blames(Level::new().with_cues(keep([cue])), Item::Cue(CueId(0)), "actions");
    }
    assert_eq!(Scene::new(&[]).check().unwrap_err().error().field(), "cameras");
}

#[test]
fn an_index_must_be_built_from_the_level_that_uses_it() {
    let level =
        |start: f32| Level::new().with_zones(keep([zone(start, start + 1.0, []), zone(5.0, 6.0, [])]));
    let mut index = [IndexEntry::EMPTY; 3];
    assert_eq!(level(0.0).build_index(&mut index).unwrap_err().kind(), ErrorKind::Capacity);
    level(0.0).build_index(&mut index[..2]).unwrap();
    assert_eq!(level(0.0).with_index(&index[..2]).check(), Ok(()));
    for wrong in [
        level(-50.0).with_index(&index[..2]),
        level(0.0).with_index(&index),
        level(0.0).with_index(&[IndexEntry::EMPTY; 2]),
    ] {
        assert_eq!(wrong.check().unwrap_err().error().field(), "index");
    }
}

#[test]
fn an_index_of_as_many_items_of_other_kinds_is_refused() {
    let zones = keep([0.0, 5.0].map(|start| zone(start, start + 1.0, [])));
    let mut index = [IndexEntry::EMPTY; 2];
    Level::new().with_zones(zones).build_index(&mut index).unwrap();
    let blocks = keep([crate::blocks::wall(gentlecam::Direction::Right, 5.0)]);
    let other = Level::new().with_zones(&zones[..1]).with_blocks(blocks);
    for index in [index, [index[1], index[0]]] {
        assert_eq!(other.with_index(&index).check().unwrap_err().error().field(), "index");
    }
}
