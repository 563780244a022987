//! The exact step of a spring.

use core::ops::Mul;

use super::Spring;
use crate::codec::{Codec, Persist};
use crate::math::{Decay, Lanes, same};

/// What one step of a given length does to any spring with given weights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Response<C = f32> {
    stiffness: C,
    damping: C,
    /// Distance moved per unit of acceleration at the start.
    reach: C,
    /// Distance moved per unit of velocity, and velocity gained per unit of acceleration.
    glide: C,
    /// Share of the velocity lost.
    drag: C,
    /// Error gained per unit that the goal travels.
    lag: C,
    /// Velocity gained per unit that the goal travels.
    pull: C,
}

impl Response {
    /// A series for a short step, doubled up to a long one. Unlike the form with `exp` and `sin`
    /// it loses no digits on short steps, and has no case for each kind of damping.
    #[inline(always)]
    pub fn new(spring: &Spring, dt: f32) -> Self {
        if is_short(spring.stiffness, spring.damping, dt) {
            Self::series(spring.stiffness, spring.damping, dt)
        } else {
            let [damping, reach, glide, drag, lag, pull] =
                Self::doubled(spring.stiffness, spring.damping, dt);
            Self { stiffness: spring.stiffness, damping, reach, glide, drag, lag, pull }
        }
    }

    #[inline(always)]
    fn series(stiffness: f32, damping: f32, dt: f32) -> Self {
        let (a, b) = (stiffness * dt * dt, damping * dt);
        let (mut p, mut q) = (1.0 / 5040.0, 1.0 / 40320.0);
        for term in [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0] {
            (p, q) = (term - a * q, p - b * q);
        }
        let z = p - b * q;
        Self {
            stiffness,
            damping,
            reach: dt * dt * q,
            glide: dt * z,
            drag: a * q + b * z,
            lag: p,
            pull: stiffness * dt * q,
        }
    }

    /// Returning `Self` would make the short path, too, pass its result through memory.
    #[cold]
    fn doubled(stiffness: f32, mut damping: f32, dt: f32) -> [f32; 6] {
        // With no damping at all, rounding would add energy in each doubling.
        if damping * damping < 4e-12 * stiffness {
            damping = 2e-6 * rough_sqrt(stiffness);
        }
        let (mut part, mut halvings) = (dt, 0);
        while !is_short(stiffness, damping, part) && halvings < 64 {
            part *= 0.5;
            halvings += 1;
        }
        let Self { mut reach, mut glide, mut drag, .. } = Self::series(stiffness, damping, part);
        for _ in 0..halvings {
            let kept = 2.0 - stiffness * reach;
            (reach, glide, drag) = (
                reach * kept + glide * glide,
                glide * (kept - drag),
                drag * (2.0 - drag) + stiffness * glide * glide,
            );
        }
        let (lag, pull) = ((damping * reach + glide) / dt, stiffness * reach / dt);
        [damping, reach, glide, drag, lag, pull]
    }

    /// The same for critical damping, where a shorter closed form exists.
    #[inline]
    pub fn critical(omega: f32, dt: f32) -> Self {
        Self::critical_from(omega, dt, Decay::over(omega * dt))
    }

    /// As [`settle`](Self::settle), for a few steps, in which nothing can get too small to be quick.
    #[inline(always)]
    pub fn coast(&self, error: f32, velocity: f32) -> (f32, f32) {
        let [held, pulled] = [1.0 - self.stiffness * self.reach, self.stiffness * self.glide];
        (error * held + velocity * self.glide, velocity * (1.0 - self.drag) - error * pulled)
    }
}

impl<C: Lanes> Response<C> {
    /// Critical damping, given the decay over `omega * dt`. Each lane may have its own frequency.
    #[inline(always)]
    pub fn critical_from(omega: C, dt: f32, Decay { left, moment, .. }: Decay<C>) -> Self {
        let x = omega * dt;
        let swept = x * moment;
        Self {
            stiffness: omega * omega,
            damping: omega + omega,
            reach: moment * (dt * dt),
            glide: left * dt,
            drag: x * (swept + (left + left)),
            lag: (swept + swept) + left,
            pull: omega * swept,
        }
    }

    /// The error and velocity after a step towards a goal that stands still.
    #[inline(always)]
    pub fn settle<L: Lanes + Mul<C, Output = L>>(&self, error: L, velocity: L) -> (L, L) {
        let force = error * self.stiffness;
        L::flush(
            error + (velocity * self.glide - force * self.reach),
            velocity - (velocity * self.drag + force * self.glide),
        )
    }

    /// The same while the goal moves by `travel` in a straight line and `feed` is fed in.
    #[inline(always)]
    pub fn chase<L: Lanes + Mul<C, Output = L>>(&self, error: L, velocity: L, travel: L, feed: L) -> (L, L) {
        let force = feed * self.damping - error * self.stiffness;
        L::flush(
            error + ((velocity * self.glide - travel * self.lag) + force * self.reach),
            velocity + ((travel * self.pull - velocity * self.drag) + force * self.glide),
        )
    }
}

/// Up to 0.2% high. The exact root would add a quarter to the flash that a spring takes.
fn rough_sqrt(value: f32) -> f32 {
    let halved_exponent = f32::from_bits((value.to_bits() + 1_f32.to_bits()) / 2);
    0.5 * (halved_exponent + value / halved_exponent)
}

#[inline]
fn is_short(stiffness: f32, damping: f32, dt: f32) -> bool {
    damping * dt <= 0.5 && stiffness * dt * dt <= 0.25
}

/// The last response, so that a fixed step works it out once. It never changes a result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ResponseCache {
    dt: f32,
    response: Response,
}

impl ResponseCache {
    pub const EMPTY: Self = Self {
        dt: -1.0,
        response: Response {
            stiffness: 0.0,
            damping: 0.0,
            reach: 0.0,
            glide: 0.0,
            drag: 0.0,
            lag: 0.0,
            pull: 0.0,
        },
    };

    #[inline(always)]
    pub fn get(&mut self, spring: &Spring, dt: f32) -> Response {
        let known = &self.response;
        if same(self.dt, dt) && same(known.stiffness, spring.stiffness) && same(known.damping, spring.damping)
        {
            return *known;
        }
        let response = Response::new(spring, dt);
        *self = Self { dt, response };
        response
    }
}

impl PartialEq for ResponseCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A sprung value. It is kept as its error from the goal, because an absolute position far from
/// the origin would stall short of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Follower<L> {
    pub goal: L,
    pub error: L,
    pub velocity: L,
}

impl<L: Persist> Persist for Follower<L> {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let Self { goal, error, velocity } = self;
        [goal, error, velocity].into_iter().for_each(|part| part.visit(codec));
    }
}

impl<L: Lanes> Follower<L> {
    pub const ZERO: Self = Self::at(L::ZERO);

    pub const fn at(goal: L) -> Self {
        Self { goal, error: L::ZERO, velocity: L::ZERO }
    }

    #[inline]
    pub fn value(&self) -> L {
        self.goal + self.error
    }

    #[inline]
    pub fn is_settled(&self) -> bool {
        L::are_zero(self.error, self.velocity)
    }

    /// Changes the goal and leaves the value where it is.
    #[inline]
    pub fn retarget(&mut self, goal: L) {
        self.error = self.error - (goal - self.goal);
        self.goal = goal;
    }

    #[inline]
    pub fn settle(&mut self, response: &Response) {
        (self.error, self.velocity) = response.settle(self.error, self.velocity);
    }

    /// A critically damped step towards `goal`, which costs next to nothing once there.
    #[inline(always)]
    pub fn approach(&mut self, goal: L, omega: f32, dt: f32) -> L {
        if goal != self.goal || !self.is_settled() {
            self.glide(goal, omega, dt);
        }
        self.value()
    }

    #[cold]
    fn glide(&mut self, goal: L, omega: f32, dt: f32) {
        self.retarget(goal);
        self.settle(&Response::critical(omega, dt));
    }
}
