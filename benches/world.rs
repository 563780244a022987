//! What a large world costs: `cargo bench --bench world [-- NAME...]`.

mod support;

use gentlecam::{
    Action, AimSettings, Blend, Block, Bounds, CameraChoice, CameraId, CameraSettings, ChunkId, ChunkSlot,
    Chunks, Curve, Direction, Director, Host, IndexEntry, Lens, Level, Region, Room, RunnerSettings, Scene,
    Subject, Vec3, Zone,
};
use support::course::{Input, lap};
use support::frame::{EngineCamera, PARTS, player};
use support::{is_wanted, race};

const SIDE: RunnerSettings = RunnerSettings::platformer().with_lens(Lens::orthographic(9.0));
const SCENE: Scene = Scene::new(&[CameraSettings::runner("side", SIDE).with_bounds(Bounds::of_level())]);
/// Of a room. Ten in a row hold the lap.
const SIZE: f32 = 22.0;

fn indexed(level: Level<'static>) -> Level<'static> {
    let index = vec![IndexEntry::EMPTY; level.index_len()].leak();
    level.build_index(index).expect("it has an entry for each item");
    level.with_index(index)
}

/// Around the origin.
fn grid([columns, rows]: [i16; 2]) -> Level<'static> {
    let room = |column: i16, row: i16| {
        let low = [f32::from(column - columns / 2) * SIZE, (f32::from(row - rows / 2) - 0.5) * SIZE];
        Room::rectangle(low, low.map(|along| along + SIZE)).with_name("room")
    };
    let rooms = (0..rows).flat_map(|row| (0..columns).map(move |column| room(column, row)));
    indexed(Level::new().with_rooms(rooms.collect::<Vec<_>>().leak()))
}

fn rooms() {
    let frame = |(director, scene): &mut (Director, Scene), input: &Input, camera: &mut EngineCamera| {
        director.step(scene, input.subject(), input.dt, &mut ()).map(|shot| camera.show(&shot))
    };
    let inputs = lap(0.3);
    let [few, many] = &mut [[10, 1], [100, 100]]
        .map(|size| player((Director::new(), SCENE.with_level(grid(size))), frame, &inputs, 0));
    let [few, many] = race(PARTS, [few, many]);
    println!("rooms: {few:.0} ns a step among 10, and {many:.0} among 10,000: {:.2}x", many / few);
}

/// 10 rooms, 45 zones and 45 blocks.
fn chunk() -> Level<'static> {
    const ACTIONS: &[Action] = &[Action::ortho_height(Curve::constant(12.0))];
    let regions = (0..45_u8)
        .map(|place| 4.8 * f32::from(place))
        .map(|x| Region::EVERYWHERE.with_x([x, x + 3.0]).with_y([0.0, 9.0]));
    let zones: Vec<_> = regions.clone().map(|region| Zone::new("zone", region, ACTIONS)).collect();
    let blocks: Vec<_> =
        regions.map(|region| Block::new("floor", region.with_y([-9.0, -5.0]), Direction::Down)).collect();
    let room =
        |place: u8| Room::rectangle([f32::from(place) * SIZE, -9.0], [f32::from(place + 1) * SIZE, 13.0]);
    let rooms: Vec<_> = (0..10).map(room).collect();
    indexed(Level::new().with_zones(zones.leak()).with_blocks(blocks.leak()).with_rooms(rooms.leak()))
}

/// Each chunk in turn is dropped and added again, while the subject stands in the first.
fn chunks() {
    let level = &chunk();
    let origin = |number: u16| [f64::from(number % 32) * 220.0, f64::from(number / 32) * 22.0, 0.0];
    let world = |count: u16| {
        let (mut director, mut chunks) = (Director::new(), Chunks::new(vec![ChunkSlot::EMPTY; count.into()]));
        (0..count)
            .for_each(|number| chunks.insert(ChunkId(number), level, origin(number)).expect("it is sound"));
        let scene = director.scene_with(&SCENE, &chunks);
        director.step(&scene, Subject::at([1.0, 1.0, 0.0]), 0.016, &mut ()).expect("the step is valid");
        move || {
            for number in (1..count).cycle().take(1000) {
                let id = ChunkId(number);
                let level = director.drop_chunk(&SCENE, &mut chunks, id, &mut ()).expect("it is there");
                director
                    .add_chunk(&SCENE, &mut chunks, id, level, origin(number), &mut ())
                    .expect("it is sound");
            }
            1000
        }
    };
    let [few, many] = race(1, [&mut world(10), &mut world(1000)]);
    println!(
        "chunks: {few:.0} ns to drop and add 100 items among 10, and {many:.0} among 1,000: {:.2}x",
        many / few
    );
}

/// Fixed cameras along the lap, of which every `spacing`th is listed for choice. Walls hide it from one in three.
fn mansion(count: u16, spacing: usize) -> Scene<'static> {
    let place = |number: u16| {
        [200.0 * (f32::from(number) + 0.5) / f32::from(count) - 100.0, 4.0, 6.0 + f32::from(number % 3)]
    };
    let cameras = (0..count).map(|number| {
        CameraSettings::aim("fixed", AimSettings::at(place(number))).with_blend(Blend::new(0.0))
    });
    let listed: Vec<_> = (0..count.into()).step_by(spacing).map(CameraId).collect();
    Scene::new(cameras.collect::<Vec<_>>().leak()).with_choice(CameraChoice::new(listed.leak()))
}

#[derive(Default)]
struct Walls {
    casts: u32,
}

impl Host for Walls {
    fn sphere_cast(&mut self, from: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.casts += 1;
        (from.z > 7.5).then_some(1.0)
    }
}

fn cameras() {
    let frame = |(director, scene, walls): &mut (Director, Scene, Walls),
                 input: &Input,
                 camera: &mut EngineCamera| {
        director.step(scene, input.subject(), input.dt, walls).map(|shot| camera.show(&shot))
    };
    let (inputs, scenes) = (lap(0.3), [mansion(2, 1), mansion(200, 4)]);
    let [few, many] =
        &mut scenes.map(|scene| player((Director::new(), scene, Walls::default()), frame, &inputs, 0));
    let [few, many] = race(PARTS, [few, many]);
    let (mut director, mut walls) = (Director::new(), Walls::default());
    inputs.iter().for_each(|input| _ = director.step(&scenes[1], input.subject(), input.dt, &mut walls));
    let casts = walls.casts as f32 / inputs.len() as f32;
    println!(
        "cameras: {few:.0} ns a step with 2, and {many:.0} with 200, of which 50 are listed: {:.2}x, and {casts:.1} casts",
        many / few
    );
}

fn main() {
    let benchmarks: [(&str, fn()); 3] = [("cameras", cameras), ("rooms", rooms), ("chunks", chunks)];
    benchmarks.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
}
