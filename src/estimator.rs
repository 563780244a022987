//! A steady velocity from unsteady positions, and the gate that keeps pops out of it.

use glam::{BVec3A, Vec3A};

use crate::codec::persist;
use crate::math::{Lanes, max, min, rarely};
use crate::settings::settings;

settings! {
    /// How a rig cleans up its subject's positions.
    pub struct SubjectFilter as "Filter" {}
    keys {
        /// The time constant of each of the velocity estimate's two stages. More is steadier and later.
        with_smoothing(smoothing: f32) = 0.025, Number(0.0001 to 10 "seconds");
        /// A move that misses every prediction by more than this is a pop: the camera glides after
        /// it, and does not take it for speed.
        with_pop_distance(pop_distance: f32) = 0.5, Number(SIZE);
    }
    /// The defaults, for a world in metres.
    new();
}

/// One step's movement of the subject, split into a jump at its start and a straight line.
#[derive(Clone, Copy)]
pub(crate) struct Movement {
    pub displacement: Vec3A,
    pub travel: Vec3A,
    pub velocity: Vec3A,
    /// A bit for each axis.
    pub popped: u32,
}

impl Movement {
    /// Along these axes the subject travelled at its velocity, and jumped the rest of the way.
    #[inline(always)]
    fn pop(&mut self, axes: BVec3A, dt: f32) {
        (self.travel, self.popped) = (Vec3A::select(axes, self.velocity * dt, self.travel), axes.bitmask());
    }
}

/// Pops that follow each other closely. From the third on they are travel: otherwise fast physics
/// at 50 Hz, drawn at 144 Hz, would be lagged for ever.
///
/// The magnitude is the seconds until the run lapses, and it is negative from the second pop on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PopRun(pub f32);

persist! { PopRun { 0 } }

impl PopRun {
    const LAPSE: f32 = 0.25;

    fn age(&mut self, dt: f32) {
        self.0 = if self.0 > 0.0 { max(self.0 - dt, 0.0) } else { min(self.0 + dt, 0.0) };
    }

    /// Counts a pop, and says whether it still is one.
    fn admits(&mut self) -> bool {
        let admitted = self.0 >= 0.0;
        self.0 = if self.0 == 0.0 { Self::LAPSE } else { -Self::LAPSE };
        admitted
    }
}

/// Whether the gate judges the whole vector or each axis alone.
#[derive(Clone, Copy)]
pub(crate) enum Gate {
    Whole,
    PerAxis,
}

impl Gate {
    #[inline]
    fn exceeds(self, miss: Vec3A, limit: f32) -> BVec3A {
        match self {
            Self::Whole => BVec3A::splat(self.any_exceeds(miss, limit)),
            Self::PerAxis => miss.abs().cmpgt(Vec3A::splat(limit)),
        }
    }

    #[inline]
    fn any_exceeds(self, miss: Vec3A, limit: f32) -> bool {
        match self {
            // The cube within the sphere is quicker to test.
            Self::Whole => rarely(!miss.within(0.57 * limit)) && miss.square() > limit * limit,
            Self::PerAxis => !miss.within(limit),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimator {
    pub position: Vec3A,
    pub rough: Vec3A,
    pub velocity: Vec3A,
    pub last_displacement: Vec3A,
    pub last_dt: f32,
    pub runs: [PopRun; 3],
}

persist! { Estimator { position, rough, velocity, last_displacement, last_dt, runs } }

impl Estimator {
    pub const fn at(position: Vec3A) -> Self {
        Self {
            position,
            rough: Vec3A::ZERO,
            velocity: Vec3A::ZERO,
            last_displacement: Vec3A::ZERO,
            last_dt: 1.0,
            runs: [PopRun(0.0); 3],
        }
    }

    /// Takes the next position, with the caller's own velocity if it has one.
    #[inline(always)]
    pub fn observe(
        &mut self,
        filter: &SubjectFilter,
        gate: Gate,
        position: Vec3A,
        given: Option<Vec3A>,
        dt: f32,
    ) -> Movement {
        let displacement = position - self.position;
        let mut moved = Movement { displacement, travel: displacement, velocity: self.velocity, popped: 0 };
        if let Some(velocity) = given {
            (self.rough, moved.velocity) = (velocity, velocity);
            let miss = displacement - velocity * dt;
            if rarely(gate.any_exceeds(miss, filter.pop_distance)) {
                moved.pop(gate.exceeds(miss, filter.pop_distance), dt);
            }
        } else {
            let share = 1.0 / (filter.smoothing + dt);
            let mut rough = self.rough + (displacement - self.rough * dt) * share;
            (rough, moved.velocity) =
                Vec3A::flush(rough, self.velocity + (rough - self.velocity) * (dt * share));
            let in_a_run = self.runs.iter().fold(0, |bits, run| bits | run.0.to_bits()) != 0;
            if rarely(in_a_run) || rarely(gate.any_exceeds(displacement, filter.pop_distance)) {
                let popped = self.find_pops(filter.pop_distance, gate, displacement, dt);
                rough = Vec3A::select(popped, self.rough, rough);
                moved.velocity = Vec3A::select(popped, self.velocity, moved.velocity);
                moved.pop(popped, dt);
            }
            self.rough = rough;
        }
        (self.position, self.velocity) = (position, moved.velocity);
        (self.last_displacement, self.last_dt) = (displacement, dt);
        moved
    }

    /// As if the subject had been `offset` further on, and faster by `gain`.
    pub fn carry(&mut self, offset: Vec3A, gain: Vec3A) {
        self.position += offset;
        (self.rough, self.velocity) = (self.rough + gain, self.velocity + gain);
        self.last_displacement += gain * self.last_dt;
    }

    /// Lets a run of pops lapse after `seconds`, so that only those closer together count as travel.
    pub fn shorten_runs(&mut self, seconds: f32) {
        self.runs.iter_mut().for_each(|run| run.0 = max(min(run.0, seconds), -seconds));
    }

    #[cold]
    fn find_pops(&mut self, limit: f32, gate: Gate, displacement: Vec3A, dt: f32) -> BVec3A {
        let unexpected = gate.exceeds(displacement, limit)
            & gate.exceeds(displacement - self.velocity * dt, limit)
            & gate.exceeds(displacement - self.last_displacement * (dt / self.last_dt), limit);
        let mut popped = <[bool; 3]>::from(unexpected);
        for (run, popped) in self.runs.iter_mut().zip(&mut popped) {
            run.age(dt);
            *popped = *popped && run.admits();
        }
        popped.into()
    }
}
