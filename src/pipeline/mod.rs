//! The values that pass through a director's step. Rigs and features know these, and not each other.

mod context;
mod difference;
mod input;
mod peek;
mod seam;
mod target;
mod view;

pub(crate) use context::{Context, Filmed, Steerer};
pub(crate) use difference::ViewResidual;
pub use input::Member;
pub(crate) use input::{Future, MapInput, PlayerInput, StepInput};
pub(crate) use peek::peek;
pub(crate) use seam::{SEAM_SECONDS, Seam};
pub(crate) use target::{Fit, Target, chase_axes};
pub(crate) use view::{View, blend_poses, split_turn};
