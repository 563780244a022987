//! A world that is streamed gives the path and the events of the same world as one level.

use gentlecam::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;
use crate::{SIDE, spelt};

const CELLS: usize = 12;
/// The width of each, and the cells to each side of the subject's that are kept loaded.
const WIDTH: f32 = 32.0;
const KEPT: usize = 2;

#[derive(Default)]
struct Tables {
    zones: Vec<Zone<'static>>,
    blocks: Vec<Block<'static>>,
    rails: Vec<Rail<'static>>,
    rooms: Vec<Room<'static>>,
}

impl Tables {
    /// Adds the items of one cell, with its corner at `origin`. Every number adds exactly.
    fn add(&mut self, cell: usize, Vec2 { x, y }: Vec2, mut dice: Dice) {
        let name = |kind: &str| &*format!("{kind} {cell}").leak();
        let mut number = |low: f32, high: f32| (dice.between(low, high) * 8.0).round() / 8.0;
        let (rail, block) = (RailId(self.rails.len() as u32), BlockId(self.blocks.len() as u32));
        let (floor, top, door) = (y - number(1.0, 4.0), y + number(9.0, 20.0), x + number(8.0, 24.0));
        self.rooms.push(Room::rectangle([x, floor], [door, top]).with_name(name("hall")));
        let corners = [
            [door, floor],
            [x + WIDTH, floor],
            [x + WIDTH, top + 4.0],
            [door + 4.0, top + 4.0],
            [door + 4.0, top],
            [door, top],
        ];
        self.rooms.push(Room::polygon(keep(&corners)).with_name(name("ell")));
        self.rooms.push(
            Room::rectangle([x + 4.0, y - 2.0], [x + 28.0, y + 9.0])
                .with_name(name("arena"))
                .with_dormant(true),
        );

        let ledge = Region::EVERYWHERE
            .with_x([x + 2.0, x + number(4.0, 30.0)])
            .with_y([y - 9.0, y + number(-3.0, 1.5)]);
        self.blocks.push(Block::new(name("ledge"), ledge, Direction::Down).with_lethal(true));
        let points = [4.0, 10.0, 16.0, 22.0].map(|along| [x + along, y + number(0.0, 6.0), 10.0]);
        let markers = keep(&[Marker::new(3.0, keep(&[Action::custom(1, Curve::constant(1.0))]))]);
        let pace =
            if number(0.0, 1.0) < 0.5 { Pace::Speed(Curve::constant(9.0)) } else { Pace::Nearest(20.0) };
        self.rails.push(
            Rail::new(name("rail"), keep(&points), pace)
                .with_markers(markers)
                .with_look(Look::At([x, y, -50.0])),
        );

        let actions = [
            Action::ortho_height(Curve::constant(number(6.0, 12.0))),
            Action::lock([Lock::Free, Lock::At(Curve::constant(y + 5.0)), Lock::Free]),
            Action::point_of_interest(Path::fixed([x + 16.0, y + 4.0, 0.0])),
            Action::point_of_interest(Path::Rail(rail)),
            Action::rail(rail),
            Action::move_block(block, Path::fixed([0.0, -2.0, 0.0])),
            Action::shake(Shake::new(Curve::constant(0.2))).with_duration(0.5),
            Action::room(name("arena")),
            Action::camera(CameraId(1)),
        ];
        for kind in ["first", "second", "pair"] {
            let start = x + number(-4.0, 24.0);
            let action = actions[number(0.0, 8.9) as usize % actions.len()];
            let zone = Zone::new(
                name(kind),
                Region::EVERYWHERE.with_x([start, start + number(0.0, 12.0)]),
                keep(&[action]),
            );
            // The subject rises this far every two seconds.
            let until = Region::EVERYWHERE.with_y([y + 4.5, y + 9.0]);
            self.zones.push(if kind == "pair" { zone.with_until(until) } else { zone });
        }
    }

    fn level(&self) -> Level<'static> {
        let level = Level::new().with_blocks(keep(&self.blocks)).with_rails(keep(&self.rails));
        let level = level.with_zones(keep(&self.zones)).with_rooms(keep(&self.rooms));
        let index = vec![IndexEntry::EMPTY; level.index_len()].leak();
        level.build_index(index).unwrap();
        level.with_index(index)
    }
}

#[derive(Clone, Copy, Debug)]
enum Deed {
    Run { speed: f32, frames: usize },
    Shift([i8; 2]),
    Teleport(usize),
    Reload { slots: usize },
    Checkpoint,
    Rollback,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        6 => (-8.0..14.0_f32, 20..150_usize).prop_map(|(speed, frames)| Deed::Run { speed, frames }),
        2 => any::<[i8; 2]>().prop_map(Deed::Shift),
        1 => (0..CELLS).prop_map(Deed::Teleport),
        1 => (2 * KEPT + 1..9).prop_map(|slots| Deed::Reload { slots }),
        1 => Just(Deed::Checkpoint),
        1 => Just(Deed::Rollback),
    ]
}

type Loaded = Chunks<Level<'static>, Vec<ChunkSlot<Level<'static>>>>;

/// Both games, as far as a rollback rewinds them.
#[derive(Clone)]
struct Games {
    whole: Director<16>,
    streamed: Director<16>,
    chunks: Loaded,
    frame: usize,
    x: f32,
    shift: Vec3,
}

struct Setting {
    base: Scene<'static>,
    whole: Scene<'static>,
    cells: Vec<Level<'static>>,
}

fn origin(cell: usize) -> Vec2 {
    Vec2::new(cell as f32 * WIDTH, (cell % 3) as f32 * 0.5)
}

impl Games {
    fn step(&mut self, setting: &Setting) -> Result<usize, TestCaseError> {
        let (mut expected, mut heard, here) = (Vec::new(), Vec::new(), (self.x / WIDTH) as usize);
        for cell in (0..CELLS).filter(|cell| cell.abs_diff(here) > KEPT) {
            let hear = &mut |event: CameraEvent| {
                heard.push(spelt(event, setting.cells[cell].name(event.item().in_chunk().unwrap().1)))
            };
            // Most are not there.
            let _ = self.streamed.drop_chunk(&setting.base, &mut self.chunks, ChunkId(cell as u16), hear);
        }
        for cell in (0..CELLS).filter(|cell| cell.abs_diff(here) <= KEPT) {
            let (id, place) = (ChunkId(cell as u16), origin(cell).extend(0.0).to_array().map(f64::from));
            if self.chunks.get(id).is_none() {
                let hear = &mut |event| panic!("{event:?} from afar");
                self.streamed
                    .add_chunk(&setting.base, &mut self.chunks, id, setting.cells[cell], place, hear)
                    .unwrap();
            }
        }
        self.frame += 1;
        let height = 3.0 - 3.0 * (self.frame as f32 * DT * std::f32::consts::PI).cos();
        let subject = Subject::at((Vec3::new(self.x, height, 0.0) * 256.0).round() / 256.0 + self.shift);
        let (whole, scene) = (&setting.whole, &self.streamed.scene_with(&setting.base, &self.chunks));
        let wanted = self.whole.step(whole, subject, DT, &mut |event: CameraEvent| {
            expected.push(spelt(event, whole.name(event.item())))
        });
        let got = self.streamed.step(scene, subject, DT, &mut |event: CameraEvent| {
            heard.push(spelt(event, scene.name(event.item())))
        });
        let (wanted, got) = (wanted.unwrap(), got.unwrap());
        // A cut reports the zones left in the table's order, and a drop those of one chunk.
        if wanted.reasons().contains(Reasons::CUT) {
            [&mut expected, &mut heard].into_iter().for_each(|events| events.sort());
        }
        prop_assert_eq!(&heard, &expected, "frame {}", self.frame);
        let gap = wanted.position().distance(got.position())
            + (wanted.lens().view_size(1.0) - got.lens().view_size(1.0)).length();
        // They round differently, being measured from different origins. That is not to show on 1,080 lines.
        prop_assert!(
            gap < wanted.lens().view_size(1.0).y / 1080.0
                && angle_between(wanted.rotation(), got.rotation()) < 1e-4,
            "frame {}: {gap} apart",
            self.frame
        );
        Ok(heard.len())
    }

    fn reload(&mut self, slots: usize) {
        let mut bytes = vec![0; self.streamed.saved_len()];
        self.streamed.save(&mut bytes).unwrap();
        self.streamed = Director::load(&bytes).unwrap();
        let old = std::mem::replace(&mut self.chunks, Chunks::new(vec![ChunkSlot::EMPTY; slots]));
        old.iter().for_each(|(id, level, origin)| self.chunks.insert(id, *level, origin).unwrap());
    }
}

fn setting(seed: u64) -> Setting {
    let mut whole = Tables::default();
    let cell = |cell: usize| {
        let (mut own, dice) = (Tables::default(), Dice(seed.wrapping_add(1000 * cell as u64)));
        own.add(cell, Vec2::ZERO, dice.clone());
        whole.add(cell, origin(cell), dice);
        own.level()
    };
    let cells = (0..CELLS).map(cell).collect();
    let bounds = Bounds::of_level().with_threshold(0.25);
    let main = [SIDE, CameraSettings::runner("side", RunnerSettings::platformer().with_lens(FLAT))]
        [seed as usize % 2];
    let main = main.with_bounds(if seed % 3 == 0 { bounds.with_slide(0.4) } else { bounds });
    let base = Scene::new(keep(&[main, CameraSettings::orbit("round", orbit(FLAT)).with_bounds(bounds)]));
    Setting { base, whole: base.with_level(whole.level()), cells }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn through_saving_rollback_and_origin_shifts(seed: u64, deeds in prop::collection::vec(deed(), 10..30)) {
        let (setting, chunks) = (setting(seed), Chunks::new(vec![ChunkSlot::EMPTY; 2 * KEPT + 1]));
        let (whole, streamed) = (Director::with_slots(), Director::with_slots());
        let mut games = Games { whole, streamed, chunks, frame: 0, x: 100.5, shift: Vec3::ZERO };
        let (mut checkpoint, mut events) = (games.clone(), games.step(&setting)?);
        for deed in deeds {
            match deed {
                Deed::Run { speed, frames } => {
                    for _ in 0..frames {
                        games.x = (games.x + speed * DT).clamp(1.0, CELLS as f32 * WIDTH - 1.0);
                        events += games.step(&setting)?;
                    }
                }
                Deed::Shift([x, y]) => {
                    let offset = Vec3::new(f32::from(x) - games.x.round(), y.into(), 0.0) - games.shift;
                    games.shift += offset;
                    [&mut games.whole, &mut games.streamed].into_iter().try_for_each(|director| director.shift_origin(offset)).unwrap();
                }
                Deed::Teleport(cell) => {
                    games.x = origin(cell).x + 5.5;
                    [&mut games.whole, &mut games.streamed].into_iter().for_each(Director::cut);
                }
                Deed::Reload { slots } => games.reload(slots),
                Deed::Checkpoint => checkpoint = games.clone(),
                Deed::Rollback => games = checkpoint.clone(),
            }
        }
        prop_assert!(events > 1);
    }
}
