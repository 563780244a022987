//! A hero who walks, runs, stops, turns back, hops and falls along a route, and a restless hand on the camera.

use gentlecam::{Input, Motion, Subject, Vec2, Vec3};

use super::dice::Dice;
use super::places::{self, Places};

pub const RATES: [f32; 4] = [30.0, 60.0, 144.0, 240.0];
pub const HEAD: Vec3 = Vec3::new(0.0, 1.5, 0.0);
const GIRTH: f32 = 0.3;
const GRAVITY: f32 = 25.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub dt: f32,
    pub feet: Vec3,
    pub facing: Vec3,
    pub motion: Motion,
    pub stick: Vec2,
    pub drag: Vec2,
    /// The seconds since the hand last moved.
    pub idle: f32,
}

impl Sample {
    pub fn input(&self) -> Input<'static> {
        let hero = Subject::at(self.feet).with_facing(self.facing).with_motion(self.motion);
        Input::new(hero).with_stick(self.stick).with_drag(self.drag)
    }
}

pub struct Play {
    pub places: Places,
    pub samples: Vec<Sample>,
    pub sticks: bool,
}

/// The point so far along the route, with its corners rounded.
fn along(route: &[Vec2], way: f32) -> Vec2 {
    let sharp = |mut left: f32| {
        for ends in route.windows(2) {
            let length = ends[0].distance(ends[1]);
            if left < length {
                return ends[0].lerp(ends[1], left.max(0.0) / length);
            }
            left -= length;
        }
        route[route.len() - 1]
    };
    (-4..=4).map(|part| sharp(way + 0.1 * part as f32)).sum::<Vec2>() / 9.0
}

/// A minute. The seed also picks the frame rate, whether frames are even, and the kind of engine.
pub fn play(seed: u64) -> Play {
    let dice = &mut Dice::new(seed, &[]);
    let places = places::generate(dice, 8);
    let (rate, unevenness) = (RATES[seed as usize % 4], 0.25 * (seed / 4 % 2) as f32);
    let (mut way, mut earliest, mut speed, mut rise) = (1.0_f32, 1.0_f32, 0.0_f32, 0.0_f32);
    let (mut wanted, mut gait_left, mut hand_left, mut flick) = (0.0, 0.0, 0.0, Vec2::ZERO);
    let mut last = Sample {
        dt: 0.0,
        feet: Vec3::X,
        facing: Vec3::X,
        motion: Motion::Ground,
        stick: Vec2::ZERO,
        drag: Vec2::ZERO,
        idle: 1.0,
    };
    let (mut samples, mut t) = (Vec::new(), 0.0);
    while t < 60.0 {
        let dt = (1.0 + unevenness * dice.number(-1.0, 1.0)) / rate;
        (t, gait_left, hand_left) = (t + dt, gait_left - dt, hand_left - dt);
        let mut hops = false;
        if gait_left < 0.0 {
            wanted = dice.pick(&[-3.0, 0.0, 1.5, 3.0, 4.0, 4.0, 5.5, 7.0]);
            gait_left = dice.number(0.5, if wanted > 0.0 { 4.0 } else { 1.5 });
            hops =
                dice.one_in(2) && places.kind_at(last.feet.x) == 4 && places.kind_at(last.feet.x + 3.0) == 4;
        }
        if hand_left < 0.0 {
            (last.stick, flick, hand_left) = (Vec2::ZERO, Vec2::ZERO, dice.number(0.3, 3.0));
            match dice.below(5) {
                0 | 1 => {
                    (last.stick, hand_left) =
                        (Vec2::new(dice.number(-1.0, 1.0), dice.number(-0.6, 0.6)), hand_left / 2.0)
                }
                2 => {
                    (flick, hand_left) = (
                        Vec2::new(dice.number(-4000.0, 4000.0), dice.number(-800.0, 800.0)),
                        dice.number(0.1, 0.3),
                    )
                }
                _ => {}
            }
        }
        let is_stopped = wanted < 0.0 && way < earliest + 1.0;
        speed += ((if is_stopped { 0.0 } else { wanted }) - speed).clamp(-25.0 * dt, 25.0 * dt);
        way = (way + speed * dt).max(earliest);
        let place = along(&places.route, way);

        let knee = Vec3::new(place.x, last.feet.y + GIRTH + 0.5, place.y);
        let ground =
            knee.y - GIRTH - places.world.cast(knee, knee - Vec3::Y * 30.0, GIRTH, false).unwrap_or(30.0);
        let is_grounded = last.motion == Motion::Ground;
        rise = if is_grounded { if hops { 7.5 } else { 0.0 } } else { rise } - GRAVITY * dt;
        let free = last.feet.y + rise * dt;
        let lands = free <= ground || (is_grounded && !hops && free - ground < 0.25);
        if free - ground > 1.3 {
            earliest = way;
        }
        let feet = knee.with_y(if lands { ground } else { free });
        let motion = if lands {
            Motion::Ground
        } else if hops {
            Motion::Jump
        } else {
            Motion::Air
        };
        let facing = (feet - last.feet).with_y(0.0).try_normalize().unwrap_or(last.facing);
        let idle = if last.stick == Vec2::ZERO && flick == Vec2::ZERO { last.idle + dt } else { 0.0 };
        last = Sample { dt, feet, facing, motion, drag: flick * dt, idle, ..last };
        samples.push(last);
    }
    Play { places, samples, sticks: seed / 8 % 2 == 1 }
}
