//! dolly's follow rig, by which a director is measured.

use dolly::prelude::{Arm, CameraRig, LookAt, Position, Rotation, Smooth};
use gentlecam::Error;

use crate::support::course::Input;
use crate::support::frame::EngineCamera;

#[inline]
pub fn update(rig: &mut CameraRig, dt: f32, camera: &mut EngineCamera) {
    let transform = rig.update(dt);
    (camera.position, camera.rotation) = (transform.position.into(), transform.rotation.into());
}

pub fn dolly_follow() -> CameraRig {
    CameraRig::builder()
        .with(Position::new([0.0; 3]))
        .with(Rotation::new([0.0, 0.0, 0.0, 1.0]))
        .with(Smooth::new_position(1.25).predictive(true))
        .with(Arm::new([0.0, 1.5, 10.0]))
        .with(Smooth::new_position(2.5))
        .with(LookAt::new([0.0; 3]).tracking_smoothness(1.25))
        .build()
}

/// A side-on camera does not turn with its subject, so dolly is spared setting the rotation.
#[inline(never)]
pub fn dolly_follow_frame(
    rig: &mut CameraRig,
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), Error> {
    rig.driver_mut::<Position>().position = input.position.into();
    rig.driver_mut::<LookAt>().target = input.position.into();
    update(rig, input.dt, camera);
    Ok(())
}
