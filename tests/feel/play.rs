//! Seeded play of several kinds, by a side-on hero at 60 Hz, in metres.

use gentlecam::{Motion, Vec2};

pub const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Vec2,
    pub motion: Motion,
    pub cut: bool,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub name: &'static str,
    speed: f32,
    grip: f32,
    gravity: f32,
    jump: f32,
    top_fall: f32,
    /// The mean seconds between two decisions.
    whim: f32,
    /// The chances, at each, of turning round, of resting, of jumping, of dashing and of being hit.
    chances: [f32; 5],
    /// The speed and the seconds of a dash.
    dash: [f32; 2],
    /// The most that the ground rises or falls from one ledge to the next.
    relief: f32,
    /// Half the width of the stage, off which a fall is a cut.
    stage: f32,
}

const EXPLORER: Style = Style {
    name: "explorer",
    speed: 7.0,
    grip: 50.0,
    gravity: 35.0,
    jump: 13.0,
    top_fall: 22.0,
    whim: 0.7,
    chances: [0.15, 0.2, 0.5, 0.04, 0.0],
    dash: [22.0, 0.18],
    relief: 2.5,
    stage: 1e4,
};

pub const STYLES: [Style; 5] = [
    EXPLORER,
    Style { name: "climber", speed: 5.0, relief: 14.0, chances: [0.08, 0.1, 0.4, 0.1, 0.0], ..EXPLORER },
    Style {
        name: "speedster",
        speed: 22.0,
        grip: 25.0,
        whim: 1.2,
        chances: [0.15, 0.1, 0.5, 0.0, 0.0],
        relief: 1.5,
        ..EXPLORER
    },
    Style {
        name: "fighter",
        speed: 12.0,
        grip: 110.0,
        gravity: 75.0,
        jump: 21.0,
        top_fall: 19.0,
        whim: 0.3,
        chances: [0.4, 0.35, 0.35, 0.01, 0.035],
        dash: [100.0, 0.05],
        relief: 0.0,
        stage: 8.0,
    },
    Style {
        name: "floater",
        speed: 9.0,
        grip: 70.0,
        gravity: 28.0,
        jump: 14.0,
        top_fall: 11.0,
        whim: 0.35,
        chances: [0.35, 0.3, 0.35, 0.02, 0.045],
        dash: [18.0, 0.4],
        relief: 0.0,
        stage: 9.0,
    },
];

/// From 0 to 1, by SplitMix64.
fn scramble(seed: u64) -> f32 {
    let mixed = [(30, 0xbf58_476d_1ce4_e5b9_u64), (27, 0x94d0_49bb_1331_11eb)]
        .iter()
        .fold(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), |bits, (shift, factor)| {
            (bits ^ bits >> shift).wrapping_mul(*factor)
        });
    (mixed >> 40) as f32 / (1 << 24) as f32
}

struct Hero {
    style: Style,
    seed: u64,
    rolls: u64,
    position: Vec2,
    velocity: Vec2,
    /// What a hit has added, which wears off.
    knock: Vec2,
    facing: f32,
    effort: f32,
    jumps_left: u8,
    dash_left: f32,
}

impl Hero {
    fn roll(&mut self) -> f32 {
        self.rolls += 1;
        scramble(self.seed << 32 | self.rolls)
    }

    fn ground(&self, x: f32) -> f32 {
        let ledge = (x / (1.5 * self.style.speed)).floor() as i64 as u64;
        let height = self.style.relief * (2.0 * scramble(!self.seed ^ ledge << 20) - 1.0);
        if x.abs() > self.style.stage { -99.0 } else { height }
    }

    /// The ground, or a platform over it that is no higher than the hero.
    fn floor(&self) -> f32 {
        let Vec2 { x, y } = self.position;
        let platform = self.ground(x) + if (x / 2.5).floor() % 3.0 == 1.0 { 2.3 } else { 0.0 };
        if y >= platform { platform } else { self.ground(x) }
    }

    /// Says whether it jumps.
    fn decide(&mut self) -> bool {
        let [turns, rests, jumps, dashes, is_hit] = self.style.chances.map(|chance| self.roll() < chance);
        let is_astray = self.position.x.abs() > 0.7 * self.style.stage;
        self.facing = if is_astray {
            -self.position.x.signum()
        } else if turns {
            -self.facing
        } else {
            self.facing
        };
        self.effort = if rests && !is_astray { 0.0 } else { 0.5 + 0.5 * (2.0 * self.roll()).min(1.0) };
        if dashes {
            self.dash_left = self.style.dash[1];
        }
        if is_hit {
            let (angle, speed) = (0.3 + 2.5 * self.roll(), 12.0 + 38.0 * self.roll().powi(2));
            (self.knock, self.velocity, self.effort) = (Vec2::from_angle(angle) * speed, Vec2::ZERO, 0.0);
        }
        let jumps = (jumps || self.position.y < -self.style.relief - 1.0) && self.jumps_left > 0;
        if jumps {
            self.velocity.y = self.style.jump * if self.roll() < 0.5 { 0.62 } else { 1.0 };
            self.jumps_left -= 1;
        }
        jumps
    }

    fn step(&mut self) -> Sample {
        let Style { speed, grip, gravity, top_fall, whim, dash, .. } = self.style;
        let has_jumped = self.roll() < DT / whim && self.decide();
        self.velocity.x += (self.facing * self.effort * speed - self.velocity.x).clamp(-grip * DT, grip * DT);
        self.velocity.y = (self.velocity.y - gravity * DT).max(-top_fall);
        self.knock -= self.knock.clamp_length_max(20.0 * DT);
        self.dash_left -= DT;
        let velocity =
            if self.dash_left > -1e-4 { Vec2::X * self.facing * dash[0] } else { self.velocity + self.knock };
        let (floor, mut motion) = (self.floor(), if has_jumped { Motion::Jump } else { Motion::Air });
        let next = self.position + velocity * DT;
        if self.ground(next.x) > self.position.y + 0.01 {
            (self.velocity.y, motion) = (6.0, Motion::Wall);
            self.position.y += 6.0 * DT;
        } else if next.y <= floor {
            (self.position, self.velocity.y, self.jumps_left, motion) =
                (next.with_y(floor), 0.0, 2, Motion::Ground);
        } else {
            self.position = next;
        }
        let cut =
            self.position.x.abs() > self.style.stage + 12.0 || !(-30.0..20.0).contains(&self.position.y);
        if cut {
            (self.position, self.velocity, self.knock) =
                (Vec2::new(0.0, self.ground(0.0) + 3.0), Vec2::ZERO, Vec2::ZERO);
        }
        Sample { position: self.position, motion, cut }
    }
}

pub fn play(style: Style, seed: u64, seconds: f32) -> Vec<Sample> {
    let mut hero = Hero {
        style,
        seed,
        rolls: 0,
        position: Vec2::ZERO,
        velocity: Vec2::ZERO,
        knock: Vec2::ZERO,
        facing: 1.0,
        effort: 0.0,
        jumps_left: 2,
        dash_left: 0.0,
    };
    hero.position.y = hero.ground(0.0);
    (0..(seconds / DT) as usize).map(|_| hero.step()).collect()
}
