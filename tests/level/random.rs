//! Random levels that use every action, and random walks through them.

use gentlecam::{
    Action, Block, BlockId, CameraSettings, Curve, Ending, Key, Level, Lock, Look, Marker, Motion, Pace,
    Path, Rail, RailId, Region, Shake, Shot, Vec3, Zone,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::{array, collection, option};

use crate::blocks::DIRECTIONS;
use crate::play::*;

/// Nothing in a random level reaches this far along X.
pub const BEYOND: f32 = 400.0;

fn curve(low: f32, high: f32) -> impl Strategy<Value = Curve<'static>> {
    (low..high, low..high, -2f32..2.0).prop_map(|(from, to, slope)| {
        Curve::new(keep([Key::linear(0.0, from), Key::hermite(1.5, to, slope)]))
    })
}

fn path() -> impl Strategy<Value = Path<'static>> {
    prop_oneof![array::uniform3(curve(-15.0, 15.0)).prop_map(Path::Curves), Just(Path::Rail(RailId(0)))]
}

fn action() -> BoxedStrategy<Action<'static>> {
    let lock = prop_oneof![Just(Lock::Free), Just(Lock::InPlace), curve(-20.0, 20.0).prop_map(Lock::At)];
    let kind = prop_oneof![
        (curve(0.0, 1.0), curve(0.0, 1.0), option::of(curve(4.0, 30.0)))
            .prop_map(|(x, y, distance)| Action::base_position(Some(x), Some(y), distance)),
        array::uniform3(option::of(curve(0.5, 20.0))).prop_map(Action::rate),
        (curve(0.0, 0.5), curve(0.5, 1.0)).prop_map(|(bottom, top)| Action::guard_y(bottom, top)),
        (curve(1.0, 12.0), curve(8.0, 30.0)).prop_map(|(near, far)| Action::guard_z(near, far)),
        array::uniform3(lock).prop_map(Action::lock),
        path().prop_map(Action::point_of_interest),
        curve(0.3, 1.8).prop_map(Action::fov),
        array::uniform3(curve(-4.0, 4.0)).prop_map(|[yaw, pitch, roll]| Action::rotate(yaw, pitch, roll)),
        Just(Action::follow_track(Some(RailId(0)))),
        (curve(0.0, 1.0), curve(0.0, 0.2))
            .prop_map(|(radius, turn)| Action::shake(Shake::new(radius).with_rotation(turn))),
        curve(0.0, 2.0).prop_map(Action::time_scale),
        curve(0.0, 1.0).prop_map(|size| Action::overlay(1, [size; 2], size, size)),
        Just(Action::rail(RailId(0))),
        (0u32..3, path()).prop_map(|(block, path)| Action::move_block(BlockId(block), path)),
        curve(0.0, 1.0).prop_map(|weight| Action::custom(1, weight)),
    ];
    (kind, -1..=1, select(&[0.0, 0.2, 1.0][..]), option::weighted(0.3, 0f32..2.0))
        .prop_map(|(action, priority, blend, duration)| {
            let action = action.with_priority(priority).with_blend(blend);
            duration.map_or(action, |seconds| action.with_duration(seconds))
        })
        .boxed()
}

prop_compose! {
    fn region()(x in -20f32..80.0, y in -25f32..15.0, width in 0f32..30.0, height in 0f32..40.0, z in -30f32..15.0) -> Region {
        Region::new([x, y, z], [x + width, y + height, z + 40.0])
    }
}

prop_compose! {
    pub fn block()(
        region in region(),
        (stops, _) in select(&DIRECTIONS[..]),
        (pull_back, lethal, reach) in (any::<bool>(), any::<bool>(), 0f32..30.0),
    ) -> Block<'static> {
        Block::new("block", region, stops).with_pull_back(pull_back).with_lethal(lethal).with_reach(reach)
    }
}

prop_compose! {
    fn any_zone()(region in region(), is_pair in prop::bool::weighted(0.2), actions in collection::vec(action(), 0..3)) -> Zone<'static> {
        let zone = Zone::new("zone", region, keep(actions));
        if is_pair { zone.with_until(along(region.max().x + 10.0, 200.0)) } else { zone }
    }
}

prop_compose! {
    fn rail()(
        points in array::uniform7(array::uniform3(-30f32..30.0)),
        pace in prop_oneof![curve(0.0, 40.0).prop_map(Pace::Speed), (1f32..40.0).prop_map(Pace::Nearest)],
        look in select(&[Look::Subject, Look::Ahead, Look::At([3.0; 3])][..]),
        ending in select(&[Ending::Hold, Ending::Loop, Ending::End][..]),
        (distance, marked) in (0f32..30.0, action()),
    ) -> Rail<'static> {
        let markers = keep([Marker::new(distance, keep([marked]))]);
        Rail::new("rail", keep(points), pace).with_look(look).with_ending(ending).with_markers(markers)
    }
}

prop_compose! {
    pub fn level()(
        zones in collection::vec(any_zone(), 0..24),
        blocks in collection::vec(block(), 3..12),
        rail in rail(),
    ) -> Level<'static> {
        Level::new().with_rails(keep([rail])).with_blocks(keep(blocks)).with_zones(keep(zones))
    }
}

pub fn camera() -> impl Strategy<Value = CameraSettings<'static>> {
    select(&[RUNNER, RUNNER, DIRECT, RIGID, ORBIT][..])
}

/// Eight frames at one velocity.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    velocity: Vec3,
    motion: Motion,
    dt: f32,
    cut: bool,
}

pub fn walk() -> impl Strategy<Value = Vec<Leg>> {
    let motion = select(&[Motion::Ground, Motion::Ground, Motion::Jump, Motion::Air, Motion::WallJump][..]);
    let dt = select(&[0.0, 0.004, DT, DT, DT, 0.05, 0.05, 0.2][..]);
    let leg = ((-10f32..20.0, -12f32..12.0, -4f32..4.0), motion, dt, prop::bool::weighted(0.04));
    collection::vec(
        leg.prop_map(|(velocity, motion, dt, cut)| Leg { velocity: velocity.into(), motion, dt, cut }),
        24,
    )
}

impl Play {
    pub fn walk(&mut self, leg: &Leg) -> [Shot; 8] {
        if leg.cut {
            self.director.cut();
        }
        self.motion = leg.motion;
        [(); 8].map(|()| self.step(leg.velocity, leg.dt))
    }
}
