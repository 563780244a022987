//! Generated houses, corridors, stairs, cliffs and woods, one after another along X, with a route through them.

use gentlecam::{Vec2, Vec3};

use super::dice::Dice;
use super::world::{Solid, World};

pub const KINDS: [&str; 5] = ["house", "corridor", "stairs", "cliff", "wood"];
/// How near the route comes to a wall.
const BERTH: f32 = 0.42;

pub struct Places {
    pub world: World,
    /// Its corners, as X and Z.
    pub route: Vec<Vec2>,
    /// Each place's kind, and the X at which it ends.
    pub ends: Vec<(usize, f32)>,
}

impl Places {
    pub fn kind_at(&self, x: f32) -> usize {
        self.ends.iter().find(|(_, end)| x < *end).map_or(4, |(kind, _)| *kind)
    }
}

struct Builder<'d, 'b> {
    dice: &'d mut Dice<'b>,
    solids: Vec<Solid>,
    route: Vec<Vec2>,
}

pub fn generate(dice: &mut Dice, count: usize) -> Places {
    let mut builder = Builder { dice, solids: Vec::new(), route: vec![Vec2::ZERO] };
    let (first, mut ends) = (builder.dice.below(KINDS.len()), Vec::new());
    for kind in (first..first + count).map(|kind| kind % KINDS.len()) {
        let start = builder.here() + Vec2::X * 5.0;
        builder.route.push(start - Vec2::X);
        match kind {
            0 => builder.house(start),
            1 => builder.corridor(start),
            2 | 3 => builder.terrace(start, kind == 3),
            _ => builder.wood(start),
        }
        let end = builder.here() + Vec2::X * 2.5;
        builder.route.push(end);
        builder.add(
            [start.x - 5.0 - if ends.is_empty() { 20.0 } else { 0.0 }, end.x],
            [-1.0, 0.0],
            [end.y - 50.0, end.y + 50.0],
        );
        ends.push((kind, end.x));
    }
    Places { world: World::of(builder.solids), route: builder.route, ends }
}

impl Builder<'_, '_> {
    fn here(&self) -> Vec2 {
        *self.route.last().unwrap()
    }

    fn add(&mut self, x: [f32; 2], y: [f32; 2], z: [f32; 2]) {
        let [a, b] = [0, 1].map(|end| Vec3::new(x[end], y[end], z[end]));
        if (a - b).abs().min_element() > 1e-3 {
            self.solids.push(Solid::Box(a.min(b), a.max(b)));
        }
    }

    fn distance_to_route(&self, point: Vec2) -> f32 {
        let distance = |ends: &[Vec2]| {
            let way = ends[1] - ends[0];
            point.distance(
                ends[0] + way * ((point - ends[0]).dot(way) / way.length_squared().max(1e-9)).clamp(0.0, 1.0),
            )
        };
        self.route.windows(2).map(distance).fold(f32::MAX, f32::min)
    }

    /// A wall across `axis` at `at`, over `span` of the other axis, with a door at `door`.
    fn wall(&mut self, axis: usize, at: f32, span: [f32; 2], height: f32, door: Option<f32>) {
        let (half, width) = (self.dice.number(0.06, 0.15), self.dice.number(0.45, 0.7));
        let mut part = |along: [f32; 2], y: [f32; 2]| {
            let across = [at - half, at + half];
            if axis == 0 { self.add(across, y, along) } else { self.add(along, y, across) }
        };
        let Some(door) = door else { return part(span, [0.0, height]) };
        part([span[0], door - width], [0.0, height]);
        part([door + width, span[1]], [0.0, height]);
        part([door - width, door + width], [2.1, height]);
    }

    /// Three rooms by two, under one ceiling. The route goes to a corner or a wall of each room that it enters.
    fn house(&mut self, start: Vec2) {
        let (size, height) = (Vec2::from(self.dice.numbers(3.5, 6.5)), self.dice.number(2.5, 3.4));
        let (origin, mut row, mut door) = (Vec2::new(start.x, start.y - size.y / 2.0), 0, start.y);
        let span = |row: usize| [0, 1].map(|end| origin.y + size.y * (row + end) as f32);
        for column in 0..=3 {
            let x = origin.x + size.x * column as f32;
            self.wall(0, x, span(row), height, Some(door));
            self.wall(0, x, span(1 - row), height, None);
            self.route.extend([-0.8, 0.8].map(|side| Vec2::new(x + side, door)));
            if column == 3 {
                break;
            }
            let between = self.dice.maybe(2, |dice| dice.number(x + 1.0, x + size.x - 1.0));
            for (at, door) in [(0.0, None), (1.0, between), (2.0, None)] {
                self.wall(1, origin.y + size.y * at, [x, x + size.x], height, door);
            }
            self.visit([x, x + size.x], span(row));
            if let Some(between) = between {
                let side = if row == 0 { 0.8 } else { -0.8 };
                self.route.extend([-side, side].map(|side| Vec2::new(between, origin.y + size.y + side)));
                row = 1 - row;
                self.visit([x, x + size.x], span(row));
            }
            door = self.dice.number(span(row)[0] + 1.0, span(row)[1] - 1.0);
        }
        self.add(
            [origin.x, origin.x + 3.0 * size.x],
            [height, height + 0.3],
            [origin.y, origin.y + 2.0 * size.y],
        );
        for _ in 0..8 {
            let at = origin + size * Vec2::new(self.dice.number(0.1, 2.9), self.dice.number(0.1, 1.9));
            let (half, top) = (self.dice.number(0.15, 0.5), self.dice.pick(&[0.9, 2.0, height]));
            if self.distance_to_route(at) > 1.42 * half + BERTH + 0.1 {
                self.add([at.x - half, at.x + half], [0.0, top], [at.y - half, at.y + half]);
            }
        }
    }

    fn visit(&mut self, x: [f32; 2], z: [f32; 2]) {
        let [x, z] = [x, z].map(|[low, high]| {
            self.dice.number(low - 1.0, high + 1.0).clamp(low + 0.15 + BERTH, high - 0.15 - BERTH)
        });
        self.route.push(Vec2::new(x, z));
    }

    /// Right-angled bends, with a ceiling or none.
    fn corridor(&mut self, start: Vec2) {
        let (half, height) = (self.dice.number(0.65, 1.5), self.dice.number(2.4, 4.0));
        let (mut at, sides) = (start, [start.y - 30.0, start.y + 30.0]);
        let passage = |builder: &mut Self, x: [f32; 2], open: [f32; 2]| {
            builder.add(x, [0.0, height], [sides[0], open[0].min(open[1]) - half]);
            builder.add(x, [0.0, height], [open[0].max(open[1]) + half, sides[1]]);
        };
        for _ in 0..3 {
            let (run, aside) =
                (self.dice.number(1.0, 7.0), self.dice.number(3.0, 8.0) * self.dice.pick(&[-1.0, 1.0]));
            passage(self, [at.x, at.x + run], [at.y; 2]);
            passage(self, [at.x + run, at.x + run + 2.0 * half], [at.y, at.y + aside]);
            let x = at.x + run + half + self.dice.number(-1.0, 1.0) * (half - 0.6);
            self.route.extend([Vec2::new(x, at.y), Vec2::new(x, at.y + aside)]);
            at += Vec2::new(run + 2.0 * half, aside);
        }
        passage(self, [at.x, at.x + 3.0], [at.y; 2]);
        self.route.push(at + Vec2::X * 3.5);
        if self.dice.one_in(2) {
            self.add([start.x, at.x + 3.0], [height, height + 0.3], sides);
        }
    }

    /// Stairs up to a terrace, between walls or none. Then stairs down, or a drop and a walk along the cliff's foot.
    fn terrace(&mut self, Vec2 { x, y: z }: Vec2, is_cliff: bool) {
        let (steps, half) = (12 + self.dice.below(24), self.dice.number(0.7, 1.5));
        let (top, run, length) = (0.18 * steps as f32, 0.28 * steps as f32, self.dice.number(4.0, 8.0));
        let edge = x + run + length;
        for step in 0..steps {
            let (inset, height) = (0.28 * step as f32, [0.0, 0.18 * (step + 1) as f32]);
            self.add([x + inset, x + inset + 0.28], height, [z - half, z + half]);
            if !is_cliff {
                self.add([edge + run - inset - 0.28, edge + run - inset], height, [z - half, z + half]);
            }
        }
        for flight in [[x, x + run], [edge, edge + run]].into_iter().take(if is_cliff { 1 } else { 2 }) {
            for side in [-1.0, 1.0].into_iter().filter(|_| !self.dice.one_in(3)).collect::<Vec<_>>() {
                self.add(flight, [0.0, top + 2.5], [z + side * half, z + side * (half + 0.3)]);
            }
        }
        self.add([x + run, edge], [0.0, top], [z - 12.0, z + 12.0]);
        let aside = self.dice.number(-5.0, 5.0);
        self.route.extend([
            Vec2::new(x + run + 0.9, z),
            Vec2::new(x + run + length / 2.0, z + aside),
            Vec2::new(edge - 0.9, z),
        ]);
        if is_cliff {
            self.route.extend([
                Vec2::new(edge + 0.7, z),
                Vec2::new(edge + 0.6, z + self.dice.pick(&[-7.0, 0.5, 7.0])),
            ]);
        } else {
            self.route.push(Vec2::new(edge + run + 0.5, z));
        }
    }

    fn wood(&mut self, start: Vec2) {
        for step in 0..6 {
            self.route.push(start + Vec2::new(4.5 * step as f32, self.dice.number(-5.0, 5.0)));
        }
        self.route.push(start + Vec2::X * 27.0);
        for _ in 0..40 + self.dice.below(60) {
            let at = start + Vec2::new(self.dice.number(0.0, 26.0), self.dice.number(-12.0, 12.0));
            let radius = self.dice.number(0.08, 0.45);
            if self.distance_to_route(at) > radius + BERTH + 0.1 {
                self.solids.push(Solid::Trunk(Vec3::new(at.x, 0.0, at.y), radius, 9.0));
            }
        }
    }
}
