//! The kinds of rig, and the one list of them.

pub(crate) mod aim;
mod any;
mod focus;
mod map;
mod mending;
pub(crate) mod orbit;
mod rig;
pub(crate) mod runner;

pub use aim::AimSettings;
pub(crate) use any::{AnyRig, RigCode, RigSettings, RigState};
pub use map::MapSettings;
pub(crate) use mending::{Mend, mend};
pub(crate) use rig::{Nature, Placement, Stepped};

/// Hands the list to another macro. Each rig has its tag in a saved state, which is its own for
/// good, its name as a key and as a camera's constructor, a variant, and its settings.
macro_rules! each_rig {
    ($then:ident) => {
        $then! {
            /// A rig that circles the subject.
            1 orbit: Orbit(crate::orbit::OrbitSettings),
            /// A side-on rig.
            2 runner: Runner(crate::runner::RunnerSettings),
            /// A rig that stays put, or rides a rail, and only turns.
            3 aim: Aim(crate::rigs::AimSettings),
            /// A rig that the player pans, zooms and turns over the ground.
            4 map: Map(crate::rigs::MapSettings),
        }
    };
}
pub(crate) use each_rig;
