//! The values that pass through a director's step. Rigs and features know these, and not each other.

mod context;
mod input;
mod residual;
mod target;
mod view;

pub(crate) use context::Context;
pub(crate) use input::PlayerInput;
pub use input::{Input, Member};
pub(crate) use residual::Residual;
pub(crate) use target::{Fit, Target};
pub(crate) use view::{View, ViewDelta, blend_poses};
