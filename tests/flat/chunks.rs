//! Adding and dropping chunks.

use gentlecam::*;

use crate::support::*;
use crate::{SIDE, along, assert_near, room, spelt};

static SCENE: Scene =
    Scene::new(&[SIDE.with_bounds(Bounds::of_level()), CameraSettings::orbit("round", orbit(FLAT))]);
static CAVE: Level = Level::new().with_rooms(&[room("cave", [0.0, 16.0], [0.0, 9.0])]).with_zones(&[
    Zone::new("close", along([0.0, 5.0]), &[Action::ortho_height(Curve::constant(6.0))]),
    Zone::new("pair", along([0.0, 3.0]), &[]).with_until(along([12.0, 13.0])),
]);

#[derive(Clone)]
struct World {
    scene: Scene<'static>,
    director: Director,
    chunks: Chunks<Level<'static>, [ChunkSlot<Level<'static>>; 3]>,
    heard: Vec<String>,
}

impl World {
    fn new() -> Self {
        Self {
            scene: SCENE,
            director: Director::new(),
            chunks: Chunks::new([ChunkSlot::EMPTY; 3]),
            heard: Vec::new(),
        }
    }

    fn add(&mut self, number: u16, level: Level<'static>, x: f64) -> Result<(), SceneError> {
        let hear = &mut |event: CameraEvent| {
            self.heard.push(spelt(event, level.name(event.item().in_chunk().unwrap().1)))
        };
        self.director.add_chunk(&self.scene, &mut self.chunks, ChunkId(number), level, [x, 0.0, 0.0], hear)
    }

    fn drop(&mut self, number: u16) -> Result<(), SceneError> {
        let mut events = Vec::new();
        let level =
            self.director.drop_chunk(&self.scene, &mut self.chunks, ChunkId(number), &mut |event| {
                events.push(event)
            })?;
        self.heard.extend(
            events.into_iter().map(|event| spelt(event, level.name(event.item().in_chunk().unwrap().1))),
        );
        Ok(())
    }

    fn run(&mut self, frames: usize, x: f32) -> Vec<Shot> {
        let scene = self.director.scene_with(&self.scene, &self.chunks);
        let hear = &mut |event: CameraEvent| self.heard.push(spelt(event, scene.name(event.item())));
        (0..frames).map(|_| self.director.step(&scene, at(x, 2.0), DT, hear).unwrap()).collect()
    }
}

#[test]
fn dropping_the_chunk_that_the_subject_stands_in_ends_its_zones_and_glides() {
    let mut world = World::new();
    world.add(5, CAVE, 100.0).unwrap();
    let mut shots = world.run(60, 102.0);
    assert_eq!(world.heard.split_off(0), ["enter:close", "enter:pair", "room:cave", "shown:cave"]);
    world.drop(5).unwrap();
    assert_eq!(world.heard.split_off(0), ["exit:close", "exit:pair"]);
    shots.extend(world.run(180, 102.0));
    let heights: Vec<_> = shots.iter().map(|shot| shot.lens().ortho_height().unwrap()).collect();
    // A change of 3 in half a second peaks at 0.15 a frame.
    assert!(
        most(heights.windows(2).map(|pair| (pair[1] - pair[0]).abs())) < 0.2 && longest_move(&shots) < 0.3
    );
    assert_eq!((heights[0], heights[239], &*world.heard), (6.0, 9.0, &[][..]));
    assert_near!(last(&shots).position().truncate(), Vec2::new(102.0, 2.0), 1e-3);
}

#[test]
fn adding_a_chunk_around_the_subject_enters_its_zones_and_glides() {
    let mut world = World::new();
    let mut shots = world.run(5, 102.0);
    world.add(0, CAVE, 100.0).unwrap();
    assert_eq!(world.heard, ["enter:close", "enter:pair"]);
    shots.extend(world.run(180, 102.0));
    assert!(longest_move(&shots) < 0.4);
    assert_eq!(last(&shots).lens().ortho_height(), Some(6.0));
    assert_eq!(world.heard[2..], ["room:cave", "shown:cave"]);
}

#[test]
fn a_chunk_that_is_refused_is_named_and_changes_nothing() {
    const WRONG: Level = Level::new().with_zones(&[Zone::new(
        "dark",
        along([0.0, 1.0]),
        &[Action::fov(Curve::constant(9.0))],
    )]);
    const CUED: Level = Level::new().with_cues(&[Cue::new("cue", &[Action::room("cave")])]);
    const CAST: Level =
        Level::new().with_zones(&[Zone::new("stage", along([0.0, 1.0]), &[Action::camera_named("crane")])]);
    let crowded = Level::new().with_zones(vec![Zone::new("", along([0.0, 1.0]), &[]); 16_385].leak());
    let mut world = World::new();
    world.add(1, CAVE, 0.0).unwrap();
    world.run(5, 2.0);
    world.director.shift_origin([1.0, 0.0, 0.0]).unwrap();
    let assert_refused =
        |world: &World, change: &dyn Fn(&mut World) -> Result<(), SceneError>, words: &str| {
            let mut changed = world.clone();
            let error = change(&mut changed).unwrap_err().to_string();
            assert!(error.starts_with(words), "{error}");
            assert!(changed.director == world.director && changed.heard == world.heard);
            assert!(changed.chunks.iter().eq(world.chunks.iter()));
        };
    assert_refused(&world, &|world| world.add(2, WRONG, 0.0), "chunk 2: zone \"dark\": fov must be");
    assert_refused(&world, &|world| world.add(2, CAST, 0.0), "chunk 2: zone \"stage\": camera must be");
    assert_refused(&world, &|world| world.add(2, CUED, 0.0), "chunk 2: cues must be");
    assert_refused(&world, &|world| world.add(2, crowded, 0.0), "chunk 2: level must have at most 16384");
    assert_refused(&world, &|world| world.add(2, CAVE, f64::NAN), "chunk 2: origin must be");
    assert_refused(&world, &|world| world.add(1, CAVE, 50.0), "chunk 1: number must not be");
    assert_refused(&world, &|world| world.drop(4), "chunk 4: number must be");
    [4, 7].into_iter().for_each(|number| world.add(number, CAVE, f64::from(number) * 50.0).unwrap());
    assert_refused(&world, &|world| world.add(65535, CAVE, 0.0), "chunk 65535: slots must have one free");
}

#[test]
fn chunks_that_want_one_slot_are_each_found_after_any_has_gone() {
    for gone in [0, 3, 6] {
        let mut world = World::new();
        [0, 3, 6].into_iter().for_each(|number| world.add(number, CAVE, f64::from(number) * 50.0).unwrap());
        world.drop(gone).unwrap();
        for number in [0, 3, 6] {
            world.director.cut();
            let start = f32::from(number) * 50.0;
            assert_eq!(
                world.run(1, start + 10.0)[0].position().x - start,
                if number == gone { 10.0 } else { 8.0 }
            );
        }
    }
}

#[test]
fn a_chunk_asks_for_a_camera_by_name_whatever_the_scenes_order() {
    const STAGE: Level =
        Level::new().with_zones(&[Zone::new("stage", along([0.0, 5.0]), &[Action::camera_named("round")])]);
    let mut world = World::new();
    world.add(0, STAGE, 0.0).unwrap();
    world.run(5, 2.0);
    assert_eq!(world.director.live_camera(), Some(CameraId(1)));

    let edited = Scene::new(keep(&[
        CameraSettings::aim("new", aim(FLAT)),
        SIDE,
        CameraSettings::orbit("round", orbit(FLAT)),
    ]));
    let [old, new] = [SCENE, edited].map(|scene| world.director.scene_with(&scene, &world.chunks));
    world.director.switch_scene(&old, &new).unwrap();
    world.scene = edited;
    world.run(5, 2.0);
    assert_eq!(
        (world.director.live_camera(), &*world.heard),
        (Some(CameraId(2)), &["enter:stage".to_owned()][..])
    );
}

#[test]
fn a_room_is_as_exact_after_a_billion_units_of_origin_shifts_as_at_first() {
    let (mut world, mut travelled) = (World::new(), 0.0_f64);
    for number in 0..3000 {
        // Several shifts between two chunks, none of which adds exactly in `f32`.
        for leap in [333_333.3_f32, 0.013, 7777.7] {
            world.director.shift_origin([-leap, 0.0, 0.0]).unwrap();
            travelled += f64::from(leap);
        }
        world.director.cut();
        world.add(number, CAVE, travelled + 0.001).unwrap();
        assert_near!(world.run(1, 10.0)[0].position().x, 8.001, 1e-4);
        world.drop(number).unwrap();
    }
    assert!(travelled > 1e9);
}

#[test]
fn a_scene_that_is_measured_from_another_place_is_refused() {
    let mut world = World::new();
    world.director.shift_origin([-500.0, 0.0, 0.0]).unwrap();
    world.add(0, CAVE, 500.0).unwrap();
    let error = world.director.step(&SCENE, at(0.0, 0.0), DT, &mut ()).unwrap_err();
    assert!(error.to_string().starts_with("scene must come from `scene_with`"), "{error}");
}

#[test]
fn events_balance_when_rounding_moves_a_face_past_the_subject() {
    let mut flips = 0;
    for step in 1..300 {
        let (mut world, shift) = (World::new(), step as f32 * 0.37);
        world.add(0, CAVE, 0.1).unwrap();
        world.run(1, 0.1 + 5.0);
        world.director.shift_origin([shift, 0.0, 0.0]).unwrap();
        let mut events = Vec::new();
        let hear = &mut |event| events.push(event);
        world
            .director
            .add_chunk(&SCENE, &mut world.chunks, ChunkId(1), CAVE, [900.0, 0.0, 0.0], hear)
            .unwrap();
        flips += events.len();
        world.run(1, shift + 10.0);
        let count = |word: &str| world.heard.iter().filter(|heard| *heard == word).count();
        assert_eq!(count("enter:close"), count("exit:close") + events.len(), "{shift}");
    }
    assert!(flips > 0, "it was never put to the test");
}
