//! The camera that plays a whole scene.

mod blend;
pub(crate) mod blend_state;
pub(crate) mod camera;
mod camera_settings;
mod choice;
mod cues;
mod edit;
mod feature_set;
mod features;
mod guards;
mod hooks;
mod input;
mod pairs;
mod passing;
mod presets;
mod scene;
mod select;
pub(crate) mod state;
mod steered;
mod step;
mod streaming;
mod upkeep;
mod way;
mod whole;

pub use blend::{Blend, Easing};
pub use camera_settings::{CameraReader, CameraSettings};
pub use choice::CameraChoice;
pub use cues::LiveAction;
pub use guards::Guards;
pub use input::Input;
pub use pairs::PairBlend;
pub use scene::Scene;
pub use whole::Director;
