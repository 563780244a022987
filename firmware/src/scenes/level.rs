//! A level with every action, and every kind of curve, zone, block and rail.

use gentlecam::{
    Action, Block, BlockId, CameraId, Cue, Curve, Direction, Ending, Key, Level, Lock, Look, Marker, Pace,
    Path, Rail, RailId, Region, Shake, Zone,
};

/// Its length along X, in metres.
pub const LAP: f32 = 300.0;

const fn along(from: f32, to: f32) -> Region {
    Region::EVERYWHERE.with_x([from, to])
}

const fn fixed(value: f32) -> Curve<'static> {
    Curve::constant(value)
}

/// From 0.3 up to 0.9 and down to 0.5, which suits most settings.
const SWELL: Curve = Curve::new(&[
    Key::linear(0.0, 0.3),
    Key::eased(0.4, 0.9),
    Key::hermite(1.1, 0.6, -0.3),
    Key::hermite(2.0, 0.5, 0.0),
]);
const SHAKE: Action =
    Action::shake(Shake::new(SWELL).with_rotation(fixed(0.02)).with_seed(7)).with_duration(0.8);
const SLOW: Action = Action::time_scale(SWELL).with_duration(1.0);

const ZONES: &[Zone] = &[
    Zone::new(
        "wide",
        along(10.0, 30.0),
        &[
            Action::base_position(Some(SWELL), None, Some(fixed(14.0))),
            Action::rate([None, Some(fixed(8.0)), None]),
        ],
    ),
    Zone::new(
        "tight",
        along(25.0, 45.0),
        &[Action::guard_y(fixed(0.2), fixed(0.7)), Action::guard_z(fixed(8.0), fixed(15.0))],
    ),
    Zone::new("lock", along(50.0, 51.0), &[Action::lock([Lock::Free, Lock::InPlace, Lock::At(SWELL)])])
        .with_until(along(62.0, 63.0)),
    Zone::new(
        "sight",
        along(70.0, 85.0),
        &[
            Action::point_of_interest(Path::Rail(RailId(1))),
            Action::fov(SWELL).with_priority(1),
            Action::ortho_height(fixed(9.0)),
        ],
    ),
    Zone::new(
        "quake",
        along(95.0, 95.1),
        &[SHAKE, SLOW, Action::overlay(3, [SWELL, fixed(0.5)], SWELL, SWELL).with_duration(1.5)],
    ),
    Zone::new(
        "turn",
        along(110.0, 125.0),
        &[Action::rotate(SWELL, fixed(0.2), fixed(0.1)), Action::custom(9, SWELL)],
    ),
    Zone::new("bend", along(130.0, 145.0), &[Action::follow_track(Some(RailId(2)))]),
    Zone::new("curve", along(148.0, 158.0), &[Action::follow_track(None)]),
    Zone::new("crane", along(165.0, 190.0), &[Action::rail(RailId(0))]),
    Zone::new(
        "lift",
        along(200.0, 220.0),
        &[Action::move_block(BlockId(1), Path::Curves([fixed(0.0), SWELL, fixed(0.0)]))],
    ),
    Zone::new("second", along(245.0, 265.0), &[Action::camera(CameraId(1))]),
];

const BLOCKS: &[Block] = &[
    Block::new("pit", along(40.0, 60.0).with_y([-20.0, -2.0]), Direction::Down).with_lethal(true),
    Block::new("roof", along(200.0, 225.0).with_y([8.0, 12.0]), Direction::Up)
        .with_pull_back(true)
        .with_reach(6.0),
    Block::new("start", along(-30.0, -4.0), Direction::Left).with_pull_back(true),
    Block::new("end", along(LAP, LAP + 30.0), Direction::Right).with_lethal(true),
    Block::new("front", along(225.0, 240.0).with_z([10.2, 20.0]), Direction::Out),
    Block::new("back", along(225.0, 240.0).with_z([0.0, 9.0]), Direction::In),
];

const RAILS: &[Rail] = &[
    Rail::new(
        "crane",
        &[[165.0, 3.0, 10.0], [172.0, 9.0, 14.0], [180.0, 8.0, 6.0], [188.0, 4.0, 11.0]],
        Pace::Speed(fixed(9.0)),
    )
    .with_ending(Ending::End)
    .with_markers(&[Marker::new(6.0, &[SHAKE]), Marker::new(12.0, &[Action::fov(SWELL)])]),
    Rail::new(
        "bird",
        &[[75.0, 4.0, 0.0], [77.0, 6.0, -1.0], [73.0, 6.0, 1.0], [75.0, 4.0, 0.0]],
        Pace::Speed(SWELL),
    )
    .with_ending(Ending::Loop)
    .with_look(Look::Ahead),
    Rail::new(
        "track",
        &[[125.0, 2.0, 2.0], [135.0, 2.0, -4.0], [140.0, 2.0, 4.0], [150.0, 2.0, 1.0]],
        Pace::Nearest(20.0),
    )
    .with_look(Look::At([140.0, 0.0, 0.0])),
];

const CUES: &[Cue] = &[
    Cue::new("hit", &[SHAKE, SLOW]),
    Cue::new("look", &[Action::point_of_interest(Path::fixed([150.0, 5.0, 0.0])).with_duration(1.0)]),
];

pub const LEVEL: Level = Level::new().with_blocks(BLOCKS).with_rails(RAILS).with_cues(CUES).with_zones(ZONES);
