//! Random levels and scenes.

use bumpalo::Bump;
use gentlecam::*;

use crate::cameras::{DIRECTIONS, ROOM_NAMES, Traits, blend, camera, room};
use crate::dice::Dice;

const NAMES: [&str; 12] = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"];

/// A scene, and what the checks need to know of it.
pub struct Staged<'a> {
    pub scene: Scene<'a>,
    pub cameras: Vec<Traits>,
    pub blocks: Vec<(Region, Direction)>,
    pub zones: Vec<(Region, bool)>,
    pub cues: usize,
    /// Its level, as a chunk for any scene.
    pub chunk: Level<'a>,
}

struct Maker<'a, 'd, 'b> {
    dice: &'d mut Dice<'b>,
    arena: &'a Bump,
    cameras: usize,
    blocks: usize,
    rails: usize,
}

impl<'a> Maker<'a, '_, '_> {
    fn curve(&mut self, low: f32, high: f32) -> Curve<'a> {
        let dice = &mut *self.dice;
        if dice.one_in(2) {
            return Curve::constant(dice.number(low, high));
        }
        let (mut time, count) = (dice.number(0.0, 0.2), 1 + dice.below(4));
        Curve::new(self.arena.alloc_slice_fill_with(count, |_| {
            time += dice.number(0.1, 1.0);
            let (value, slope) = (dice.number(low, high), dice.number(low - high, high - low));
            dice.pick(&[Key::linear(time, value), Key::eased(time, value), Key::hermite(time, value, slope)])
        }))
    }

    /// From a range in metres, in the world's units.
    fn lengths(&mut self, low: f32, high: f32) -> Curve<'a> {
        self.curve(low * self.dice.unit, high * self.dice.unit)
    }

    fn optional(&mut self, low: f32, high: f32) -> Option<Curve<'a>> {
        self.dice.one_in(2).then(|| self.curve(low, high))
    }

    fn rail(&mut self) -> Option<RailId> {
        (self.rails > 0).then(|| RailId(self.dice.below(self.rails) as u32))
    }

    fn path(&mut self, reach: f32) -> Path<'a> {
        match self.rail().filter(|_| self.dice.one_in(3)) {
            Some(rail) => Path::Rail(rail),
            None => Path::Curves([(); 3].map(|()| self.lengths(-reach, reach))),
        }
    }

    fn lock(&mut self) -> Lock<'a> {
        let at = Lock::At(self.lengths(-20.0, 20.0));
        self.dice.pick(&[Lock::Free, Lock::InPlace, at])
    }

    fn effect(&mut self) -> Action<'a> {
        match (self.dice.below(19), self.rail()) {
            (0, _) => Action::base_position(
                self.optional(0.2, 0.8),
                self.optional(0.2, 0.8),
                self.dice.one_in(2).then(|| self.lengths(5.0, 20.0)),
            ),
            (1, _) => Action::rate([(); 3].map(|()| self.optional(1.0, 10.0))),
            (2, _) => Action::guard_y(self.curve(0.0, 0.3), self.curve(0.7, 1.0)),
            (3, _) => Action::guard_z(self.lengths(3.0, 6.0), self.lengths(16.0, 30.0)),
            (4, _) => Action::lock([(); 3].map(|()| self.lock())),
            (5, _) => Action::point_of_interest(self.path(30.0)),
            (6, _) => Action::fov(self.curve(0.6, 1.5)),
            (7, _) => Action::ortho_height(self.lengths(8.0, 20.0)),
            (8, _) => Action::rotate(self.curve(-3.0, 3.0), self.curve(-1.0, 1.0), self.curve(-1.0, 1.0)),
            (9, rail) => Action::follow_track(rail.filter(|_| self.dice.one_in(2))),
            (10, _) => {
                let shake = Shake::new(self.lengths(0.0, 1.0)).with_frequency(self.curve(0.0, 30.0));
                let shake =
                    self.dice.maybe(3, |dice| shake.with_at_height(dice.length(5.0, 20.0))).unwrap_or(shake);
                Action::shake(shake.with_rotation(self.curve(0.0, 0.1)).with_past_blocks(self.dice.one_in(3)))
            }
            (11, _) => Action::time_scale(self.curve(0.0, 2.0)),
            (12, _) => Action::overlay(
                3,
                [(); 2].map(|()| self.curve(0.0, 1.0)),
                self.curve(0.0, 1.0),
                self.curve(0.0, 1.0),
            ),
            (13, Some(rail)) => Action::rail(rail),
            (14, _) if self.blocks > 0 => {
                Action::move_block(BlockId(self.dice.below(self.blocks) as u32), self.path(6.0))
            }
            (15, _) => Action::camera(CameraId(self.dice.below(self.cameras) as u32)),
            (16, _) => Action::room(self.dice.pick(&ROOM_NAMES)),
            (17, _) => Action::camera_named(NAMES[self.dice.below(self.cameras)]),
            _ => Action::custom(7, self.curve(0.0, 1.0)),
        }
    }

    fn actions(&mut self) -> &'a [Action<'a>] {
        self.several(1, 3, |maker, _| {
            let blend = maker.dice.maybe(4, |_| 0.0).unwrap_or_else(|| maker.dice.number(0.05, 1.5));
            let action = maker.effect().with_blend(blend).with_priority(maker.dice.below(3) as i32);
            let action = action.with_delay(maker.dice.maybe(4, |dice| dice.number(0.0, 2.0)).unwrap_or(0.0));
            if maker.dice.one_in(3) { action.with_duration(maker.dice.number(0.0, 3.0)) } else { action }
        })
    }

    fn several<T: Copy>(
        &mut self,
        least: usize,
        most: usize,
        mut make: impl FnMut(&mut Self, usize) -> T,
    ) -> &'a [T] {
        let count = least + self.dice.below(most - least + 1);
        let items: Vec<T> = (0..count).map(|index| make(self, index)).collect();
        self.arena.alloc_slice_copy(&items)
    }

    fn span(&mut self, reach: f32) -> [f32; 2] {
        let low = self.dice.length(-reach, reach);
        [low, low + self.dice.pick(&[0.0, 0.1, 1.0, 1.0]) * self.dice.length(0.0, reach)]
    }

    fn region(&mut self) -> Region {
        let region = Region::EVERYWHERE.with_x(self.span(40.0));
        let region = if self.dice.one_in(2) { region.with_y(self.span(20.0)) } else { region };
        if self.dice.one_in(6) { region.with_z(self.span(20.0)) } else { region }
    }

    fn track(&mut self, name: &'a str) -> Rail<'a> {
        let count = 4 + 3 * self.dice.below(3);
        let points = self.several(count, count, |maker, _| maker.dice.lengths(-25.0, 25.0));
        let pace = if self.dice.one_in(3) {
            Pace::Nearest(self.dice.length(0.0, 30.0))
        } else {
            Pace::Speed(self.lengths(0.0, 40.0))
        };
        let mut distance = 0.0;
        let markers = self.several(0, 2, |maker, _| {
            distance += maker.dice.length(0.0, 30.0);
            Marker::new(distance, maker.actions())
        });
        let point = Look::At(self.dice.lengths(-20.0, 20.0));
        Rail::new(name, points, pace)
            .with_look(self.dice.pick(&[Look::Subject, Look::Ahead, point]))
            .with_ending(self.dice.pick(&[Ending::Hold, Ending::Loop, Ending::End]))
            .with_markers(markers)
    }
}

pub fn stage<'a>(dice: &mut Dice, arena: &'a Bump) -> Staged<'a> {
    let (cameras, blocks, rails) = (dice.pick(&[1, 1, 2, 3]), dice.pick(&[0, 0, 3, 10]), dice.below(3));
    let mut maker = Maker { dice, arena, cameras, blocks, rails };
    let (mut traits, mut boxes, mut areas) = (Vec::new(), Vec::new(), Vec::new());
    let cameras = maker.several(cameras, cameras, |maker, index| {
        let (camera, known) = camera(maker.dice, arena, NAMES[index], rails);
        traits.push(known);
        camera
    });
    let blocks = maker.several(blocks, blocks, |maker, index| {
        use Direction::*;
        let (stops, region) = (maker.dice.pick(&DIRECTIONS), maker.region());
        let region = match stops {
            Left | Right => region,
            Down | Up => region.with_y(maker.span(20.0)),
            In | Out => region.with_z(maker.span(20.0)),
        };
        boxes.push((region, stops));
        let block = Block::new(NAMES[index], region, stops)
            .with_pull_back(maker.dice.one_in(4))
            .with_lethal(maker.dice.one_in(3));
        if maker.dice.one_in(2) { block.with_reach(maker.dice.length(0.0, 10.0)) } else { block }
    });
    let zones = maker.several(0, 10, |maker, index| {
        let (region, is_pair) = (maker.region(), maker.dice.one_in(5));
        areas.push((region, is_pair));
        let zone = Zone::new(NAMES[index], region, maker.actions());
        if is_pair { zone.with_until(maker.region()) } else { zone }
    });
    let rails = maker.several(rails, rails, |maker, index| maker.track(NAMES[index]));
    let cues = maker.several(1, 3, |maker, index| Cue::new(NAMES[index], maker.actions()));
    let rooms = maker.several(0, 4, |maker, _| room(maker.dice, arena));

    let mut level = Level::new().with_blocks(blocks).with_rails(rails).with_zones(zones).with_rooms(rooms);
    if dice.one_in(2) {
        let index = arena.alloc_slice_fill_copy(level.index_len(), IndexEntry::EMPTY);
        level.build_index(index).unwrap();
        level = level.with_index(index);
    }
    let impacts = Impacts::new().with_rotation(dice.number(0.0, 0.1)).with_kick_time(dice.number(0.02, 0.3));
    let impacts = dice.maybe(3, |dice| impacts.with_at_height(dice.number(5.0, 20.0))).unwrap_or(impacts);
    let ids = arena.alloc_slice_fill_with(cameras.len(), |id| CameraId(id as u32));
    let pairs = arena.alloc_slice_fill_with(dice.below(ids.len() + 1), |place| {
        PairBlend::new(Some(ids[place]), dice.maybe(2, |dice| dice.pick(ids)), blend(dice))
    });
    let choice = dice.maybe(4, |dice| {
        CameraChoice::new(ids)
            .with_hold(dice.number(0.0, 2.0))
            .with_distance(dice.number(1.0, 30.0))
            .scaled(dice.unit)
    });
    let scene = choice
        .into_iter()
        .fold(Scene::new(cameras), Scene::with_choice)
        .with_blends(pairs)
        .with_level(level.with_cues(cues))
        .with_impacts(impacts.with_past_blocks(dice.one_in(3)).scaled(dice.unit))
        .with_comfort_scale(dice.pick(&[1.0, 1.0, 0.5, 0.0]));
    Staged { scene, cameras: traits, blocks: boxes, zones: areas, cues: cues.len(), chunk: level }
}
