//! Pairs of games that must be filmed alike: in other units, about another origin, and after a cut.

use bumpalo::Bump;
use gentlecam::*;

use crate::cameras::camera;
use crate::dice::Dice;
use crate::levels::stage;
use crate::play::MOTIONS;
use crate::setting;

const STEPS: u64 = 300;

/// Balls, by their centres and radii.
#[derive(Clone)]
struct Boulders(Vec<(Vec3, f32)>);

impl Host for Boulders {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (way, length) = (to - from).normalize_and_length();
        let reach = |&(centre, own): &(Vec3, f32)| {
            let along = (centre - from).dot(way);
            along - ((own + radius).powi(2) - (centre - from - way * along).length_squared()).sqrt()
        };
        self.0.iter().map(reach).filter(|hit| (0.0..length).contains(hit)).reduce(f32::min)
    }
}

/// What a shot shows, in metres: where it is taken from, two of its axes, and the size of its view a metre away.
type Sight = [Vec3; 4];

fn difference(first: Sight, second: Sight) -> f32 {
    (0..4).map(|part| first[part].distance(second[part])).fold(0.0, f32::max)
}

/// A copy of it goes on to play the same.
#[derive(Clone)]
struct Game<'a> {
    dice: Dice<'a>,
    scene: Scene<'a>,
    cameras: usize,
    director: Director,
    boulders: Boulders,
    shift: Vec3,
    position: Vec3,
    velocity: Vec3,
    motion: Motion,
    stick: Vec2,
    other: Vec3,
    carrier: Vec3,
    gives_velocity: bool,
    has_stick: bool,
}

impl<'a> Game<'a> {
    fn new(seed: u64, unit: f32, arena: &'a Bump) -> Self {
        let mut dice = Dice::new(seed, &[]);
        dice.unit = unit;
        let staged = stage(&mut dice, arena);
        let boulder = |_| (dice.lengths(-15.0, 15.0).into(), dice.length(0.3, 4.0));
        Self {
            boulders: Boulders((0..60).map(boulder).collect()),
            position: dice.lengths(-9.0, 9.0).into(),
            gives_velocity: dice.one_in(2),
            dice,
            scene: staged.scene,
            cameras: staged.cameras.len(),
            director: Director::new(),
            shift: Vec3::ZERO,
            velocity: Vec3::ZERO,
            motion: Motion::Ground,
            stick: Vec2::ZERO,
            other: Vec3::X * unit,
            carrier: Vec3::ZERO,
            has_stick: true,
        }
    }

    fn shift_origin(&mut self, offset: Vec3) {
        self.director.shift_origin(offset).unwrap();
        self.boulders.0.iter_mut().for_each(|(centre, _)| *centre += offset);
        self.shift += offset;
    }

    fn meddle(&mut self) {
        let Self { dice, director, scene, .. } = self;
        if dice.one_in(25) {
            (self.velocity, self.motion) = (dice.lengths(-12.0, 12.0).into(), dice.pick(&MOTIONS));
        }
        match dice.below(200) {
            0..=2 if self.has_stick => self.stick = dice.numbers(-1.0, 1.0).into(),
            3..=5 => self.stick = Vec2::ZERO,
            6 => self.position += Vec3::from(dice.lengths(-2.0, 2.0)),
            7 => self.other = dice.lengths(-9.0, 9.0).into(),
            8 => self.carrier = dice.lengths(-3.0, 3.0).into(),
            9 => _ = director.start_cue(scene, CueId(0)),
            10 => director.activate_camera(scene, CameraId(dice.below(self.cameras) as u32)).unwrap(),
            11 => director.kick(Kick::new(dice.lengths(-1.0, 1.0))).unwrap(),
            12 => director.add_trauma(0.5).unwrap(),
            _ => {}
        }
    }

    fn step(&mut self) -> Sight {
        self.meddle();
        let Self { velocity, stick, shift, dice: Dice { unit, .. }, .. } = *self;
        let dt = self.dice.number(0.6, 1.4) / 60.0;
        self.position += velocity * dt;
        let (at, other) = (self.position + shift, self.other + shift);
        let subject = Subject::at(at).with_motion(self.motion).with_facing(velocity).with_tangent(velocity);
        let subject = if self.gives_velocity { subject.with_velocity(velocity) } else { subject };
        let future: [_; 16] = std::array::from_fn(|sample| at + velocity * (sample + 1) as f32 / 16.0);
        let members = [at, other].map(|place| Member::at(place).with_radius(0.5 * unit));
        let targets = [(1, other), (2, shift - self.other)];
        let input = Input::new(subject)
            .with_members(&members)
            .with_targets(&targets)
            .with_future(&future, 1.0 / 16.0);
        let input =
            input.with_stick(stick).with_look(stick).with_pan(stick).with_carrier(self.carrier, Vec3::ZERO);
        let shot = self.director.step(&self.scene, input, dt, &mut self.boulders).unwrap();
        let size = shot.lens().view_size(unit).extend(0.0);
        [(shot.position() - shift) / unit, shot.rotation() * Vec3::X, shot.rotation() * Vec3::Z, size / unit]
    }
}

fn seeds() -> std::ops::Range<u64> {
    let first = setting("GENTLECAM_SEED", 0);
    first..first + setting("GENTLECAM_SCENES", 300)
}

/// A power of two changes no rounding, so the shots agree to the bit until a floor on a length, or the end of a decay,
/// tells the two apart. That may then grow, so only the first difference is judged.
#[test]
fn a_whole_scene_in_other_units_gives_the_same_shots() {
    // A seam across two kinds of lens, a flight from a camera with no depth, and a blend or a group in a room.
    let once_differed = [398, 415, 1024, 2231, 1067, 2118, 2887, 2794];
    let (mut same, mut failed) = (0, Vec::new());
    for seed in seeds().chain(once_differed) {
        let arena = Bump::new();
        let [mut metres, mut other] = [1.0, 64.0].map(|unit| Game::new(seed, unit, &arena));
        let first =
            (0..STEPS).map(|step| (step, difference(metres.step(), other.step()))).find(|&(_, by)| by != 0.0);
        same += first.map_or(STEPS, |(step, _)| step);
        failed.extend(first.filter(|&(_, by)| by > 1e-3).map(|(step, by)| (seed, step, by)));
    }
    assert_eq!(failed, [], "the seed, the step and the difference in metres");
    assert!(same > seeds().count() as u64 * STEPS * 9 / 10, "only {same} steps were compared");
}

/// A shift changes the rounding. Whatever it had left behind would show as a share of it, and a hundredth is caught.
#[test]
fn a_shift_of_the_origin_at_any_moment_does_not_show() {
    let (offset, mut failed) = (Vec3::new(8.0, -4.0, 6.0), Vec::new());
    for seed in seeds() {
        let arena = Bump::new();
        let mut game = Game::new(seed, 1.0, &arena);
        for step in (0..STEPS).step_by(3) {
            let mut shifted = game.clone();
            shifted.shift_origin(offset);
            let by = (0..3).map(|_| difference(game.step(), shifted.step())).fold(0.0, f32::max);
            failed.extend((by > 0.01 * offset.length()).then_some((seed, step, by)));
        }
    }
    assert_eq!(failed, [], "the seed, the step and the difference in metres");
}

#[test]
fn after_a_cut_a_camera_films_as_a_new_one_does() {
    let mut failed = Vec::new();
    for seed in seeds() {
        let arena = Bump::new();
        let mut game = Game::new(seed, 1.0, &arena);
        let (camera, traits) = camera(&mut game.dice, &arena, "main", 0);
        (game.scene, game.cameras) = (Scene::new(arena.alloc([camera])), 1);
        // A map keeps the way that the player has turned it, and an orbit its angles.
        game.has_stick = !traits.map;
        (0..STEPS / 2).for_each(|_| _ = game.step());
        let mut new = Game { director: Director::new(), ..game.clone() };
        game.director.cut();
        if let Some(orbit) = game.director.orbit_mut(&game.scene) {
            *orbit = Orbit::new();
        }
        let first =
            (0..STEPS / 2).map(|step| (step, difference(game.step(), new.step()))).find(|&(_, by)| by > 1e-3);
        failed.extend(first.map(|(step, by)| (seed, step, by)));
    }
    assert_eq!(failed, [], "the seed, the step and the difference in metres");
}

#[test]
fn a_one_way_view_on_a_turned_track_is_not_flung_off_by_a_block() {
    let arena = Bump::new();
    let mut game = Game::new(6185, 1.0, &arena);
    assert!((0..STEPS).all(|_| game.step()[0].length() < 200.0));
}
