//! Everything that a director reads and never changes.

mod aim;
mod camera;
mod scene;

pub use aim::AimSettings;
pub use camera::CameraSettings;
pub(crate) use camera::RigSettings;
pub use scene::Scene;
