//! The Spring view's paths.

use gentlecam::{Error, Spring, Tween};
use serde::{Deserialize, Serialize};

#[derive(Deserialize, Serialize)]
pub struct Weights {
    stiffness: f32,
    damping: f32,
}

impl Weights {
    pub fn of(spring: &Spring) -> Self {
        Self { stiffness: spring.stiffness(), damping: spring.damping() }
    }

    pub fn spring(&self) -> Spring {
        Spring::new(self.stiffness, self.damping)
    }
}

/// The error and the velocity at each start, and after each of `count` steps from it.
pub fn paths(spring: &Spring, starts: &[[f32; 2]], dt: f32, count: u16) -> Result<Vec<Vec<[f32; 2]>>, Error> {
    let path = |&[error, velocity]: &[f32; 2]| {
        let mut tween = Tween::new(error)?;
        tween.set_goal(0.0)?;
        tween.add_velocity(velocity)?;
        let steps = (0..count).map(|_| Ok([tween.step(spring, dt)?, tween.velocity()]));
        std::iter::once(Ok([error, velocity])).chain(steps).collect()
    };
    starts.iter().map(path).collect()
}
