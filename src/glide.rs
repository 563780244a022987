//! The glide law: soft near its goal, and firm only where it has to be.
//!
//! The acceleration is the sum of two pulls on the velocity, up to a cap, or else the braking for an edge.
//!
//! - *Following* pulls it towards the goal's own, plus a share of the way left.
//! - *Stopping* pulls it down as hard as it takes not to pass a goal that has slowed.
//! - *Braking* is the constant acceleration that would just keep the subject in view, once that is high.
//!
//! Lengths are in views, and times in seconds at a rate of 5. The gains were fitted with CMA-ES, for the least
//! acceleration over the play in `tests/feel` and a recorded match, within the limits that those tests set.

use glam::Vec3A;

use crate::math::{Lanes, each, min, rarely};

macro_rules! gains {
    ($($(#[$doc:meta])* $name:ident: $running:literal, $jumping:literal;)*) => {
        /// A lane for each of the world's axes.
        pub(crate) struct Gains {
            $($(#[$doc])* $name: Vec3A,)*
        }

        impl Gains {
            /// For a world in which nothing jumps.
            pub const FLAT: Self = Self { $($name: Vec3A::splat($running),)* };
            /// For one in which jumps go along Y.
            pub const UPRIGHT: Self = Self { $($name: Vec3A::new($running, $jumping, $running),)* };
        }
    };
}

// Along an axis of running, and along one of jumping.
gains! {
    /// How fast the velocity nears the one that is wanted.
    grip: 2.25, 1.7;
    /// The speed that is wanted for each view of the way left, outside the dead zone.
    homing: 0.78, 7.9;
    dead_zone: 0.022, 0.015;
    /// The speed at which the last of the way is covered.
    drift: 0.007, 0.069;
    /// The seconds, and the most views, that it trails a moving goal by. That is its room to stop in.
    lag_time: 0.37, 0.32;
    most_lag: 0.04, 0.095;
    /// The pull of stopping, for each time that its speed would cover the way left in a second.
    stopping: 0.95, 2.6;
    most_stopping: 14.0, 17.5;
    cap: 6.0, 9.8;
    /// The acceleration that an edge must ask for before it gets any, how fast that rises, and the share that it gets.
    alarm: 4.8, 3.4;
    onset: 1.3, 5.4;
    share: 1.3, 0.81;
    /// How much faster than its smoothed speed a subject is believed to be heading for an edge.
    credit: 0.55, 2.8;
}

/// The rate at which the gains hold as they are.
const OWN_RATE: f32 = 5.0;
/// Braking aims to leave this much of the view, and sheds speed no faster than this.
const BORDER: f32 = 0.01;
const MOST_BRAKING: f32 = 60.0;
/// A step is taken in parts of at most this many seconds, if so many are enough.
const PART: f32 = 0.04;
const MOST_PARTS: u8 = 16;
/// The law runs slower than its rate where a part would be longer than this in its own time.
const LONGEST_PART: f32 = 0.1;

/// What the law answers to in one step, in world units.
#[derive(Clone, Copy)]
pub(crate) struct Glide {
    pub gains: &'static Gains,
    pub view: Vec3A,
    pub rate: Vec3A,
    /// The goal's movement over the step, and its smoothed velocity.
    pub travel: Vec3A,
    pub goal_velocity: Vec3A,
    pub edges: Edges,
    pub firmness: Option<Firmness>,
}

/// The subject's room in the view.
#[derive(Clone, Copy)]
pub(crate) struct Edges {
    /// How far it may be from the middle, and how far it is at the step's start.
    pub room: Vec3A,
    pub place: Vec3A,
    pub travel: Vec3A,
    /// Its velocity, smoothed and as it has just been.
    pub velocity: Vec3A,
    pub sudden: Vec3A,
    /// The hardest braking, as a multiple of the cap.
    pub leave: Vec3A,
}

/// How far the law gives way to a critically damped spring, for a goal that has to be met.
#[derive(Clone, Copy)]
pub(crate) struct Firmness {
    pub share: Vec3A,
    /// The spring's angular frequency, as a multiple of the rate.
    pub stiffness: Vec3A,
    /// The hardest acceleration, as a multiple of the cap.
    pub leave: f32,
}

impl Edges {
    pub const UNCAPPED: f32 = 1e6;
}

impl Glide {
    /// Returns the error from the goal and the velocity after `dt` seconds.
    #[inline(always)]
    pub fn step(&self, error: Vec3A, velocity: Vec3A, dt: f32) -> (Vec3A, Vec3A) {
        let (mut parts, mut share) = (1, 1.0);
        if rarely(dt > PART) {
            parts = min(dt / PART + 1.0, MOST_PARTS.into()) as u8;
            share /= f32::from(parts);
        }
        let (dt, travel) = (dt * share, self.travel * share);
        let (mut error, mut velocity, mut place) = (error, velocity, self.edges.place);
        for _ in 0..parts {
            let way = (travel - velocity * dt) * 0.5 - error;
            let gained = self.acceleration(way, velocity, place, dt) * dt;
            let moved = (velocity + gained * 0.5) * dt;
            (error, velocity) = (error + (moved - travel), velocity + gained);
            place += self.edges.travel * share - moved;
        }
        Vec3A::flush(error, velocity)
    }

    /// The mean over `dt` seconds, which may be 0. `way` is that to the goal, half way through them.
    #[inline(always)]
    pub fn acceleration(&self, way: Vec3A, velocity: Vec3A, place: Vec3A, dt: f32) -> Vec3A {
        let (gains, zero, one) = (self.gains, Vec3A::ZERO, Vec3A::ONE);
        let mut pace = self.rate * (1.0 / OWN_RATE);
        if rarely(!(pace * dt).within(LONGEST_PART)) {
            pace = each::min(pace, Vec3A::splat(LONGEST_PART / dt));
        }
        let per_speed = one / (self.view * pace);
        let (per_length, dt) = (per_speed * pace, pace * dt);
        let (way, own, goal) = (way * per_length, velocity * per_speed, self.goal_velocity * per_speed);

        let short = way - each::within(goal * gains.lag_time, gains.most_lag);
        let wanted = goal
            + (short - each::within(short, gains.dead_zone)) * gains.homing
            + each::within(short * gains.grip * 0.25, gains.drift);

        let ahead = each::sign(own);
        let slowed = each::max(goal * ahead, zero);
        let excess = each::max(own * ahead - slowed, zero);
        let stopping =
            each::min(gains.stopping * excess / (each::max(way * ahead, zero) + 0.001), gains.most_stopping);

        let (mut pull, mut drag) = (gains.grip * wanted + stopping * slowed * ahead, gains.grip + stopping);
        let cap = gains.cap * each::max(each::max(way.abs(), own.abs() * 0.5), one);
        let mut most = cap;
        if let Some(Firmness { share, stiffness, leave }) = self.firmness {
            most *= leave;
            let omega = stiffness * OWN_RATE;
            pull += (omega * (omega * way + goal + goal) - pull) * share;
            drag += (omega + omega - drag) * share;
        }
        let free = each::within((pull - drag * own) / (one + drag * dt * 0.5), most);

        let Edges { room, velocity: smoothed, sudden, leave, .. } = self.edges;
        let closing =
            smoothed * per_speed + each::within((sudden - smoothed) * per_speed, gains.credit) - own;
        let (outwards, speed) = (each::sign(closing), closing.abs());
        let gap = each::max((room - place * outwards) * per_length - BORDER, Vec3A::splat(1e-4));
        let needed = speed * speed / (gap + gap);
        let braking = each::min(
            each::min((needed - gains.alarm) * gains.onset, needed * gains.share),
            each::min(speed / each::max(dt, Vec3A::splat(1.0 / MOST_BRAKING)), cap * leave),
        );
        let is_braking = braking.cmpgt(each::max(free * outwards, zero));
        Vec3A::select(is_braking, braking * outwards, free) * (self.view * pace * pace)
    }
}
