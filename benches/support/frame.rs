//! Each contender has a frame function, as a game would: it is not inlined, it is handed settings
//! and input that the compiler cannot see, and it writes the result to the engine's camera.

use std::hint::black_box;

use gentlecam::{Error, Runner, RunnerSettings, Shot};

use super::course::Input;

/// The rounds in which a player covers its inputs.
pub const PARTS: usize = 16;

#[derive(Default)]
#[allow(dead_code, reason = "the engine would read it")]
pub struct EngineCamera {
    pub position: [f32; 3],
    pub rotation: [f32; 4],
    pub fov: f32,
}

impl EngineCamera {
    #[inline]
    pub fn show(&mut self, shot: &Shot) {
        *self = Self { position: shot.position().into(), rotation: shot.rotation().into(), fov: shot.fov() };
    }
}

#[inline(never)]
#[allow(dead_code, reason = "one benchmark has no bare rig")]
pub fn runner_frame(
    (runner, settings): &mut (Runner, RunnerSettings),
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), Error> {
    camera.show(&runner.step(settings, &input.subject(), input.dt)?);
    Ok(())
}

/// A contender that plays `inputs` over and over, after `laps_before` untimed laps.
pub fn player<Rig>(
    mut rig: Rig,
    frame: impl Fn(&mut Rig, &Input, &mut EngineCamera) -> Result<(), Error>,
    inputs: &[Input],
    laps_before: usize,
) -> impl FnMut() -> usize {
    let (mut camera, mut parts) = (EngineCamera::default(), inputs.chunks(inputs.len() / PARTS).cycle());
    let mut round = move || {
        let (rig, camera) = black_box((&mut rig, &mut camera));
        let part = parts.next().expect("a cycle has no end");
        for input in black_box(part) {
            frame(rig, input, camera).expect("the course is valid");
        }
        part.len()
    };
    for _ in 0..laps_before * PARTS {
        round();
    }
    round
}
