//! What a game does with each kind of camera in one frame. Both instructions and flash are
//! measured on these.

use gentlecam::{
    Channel, Director, Error, Host, Orbit, OrbitSettings, Quat, Runner, RunnerSettings, Scene, Shot, Spring,
    Tween, Vec3,
};

use crate::course::Input;

/// What the engine draws with.
#[derive(Default)]
pub struct EngineCamera {
    pub position: Vec3,
    pub rotation: Quat,
    pub fov: f32,
}

impl EngineCamera {
    #[inline(always)]
    fn show(&mut self, shot: &Shot) {
        *self = Self { position: shot.position(), rotation: shot.rotation(), fov: shot.fov() };
    }
}

/// One frame of a camera with state `C` and settings `S`.
pub type Play<C, S> = fn(&mut C, &S, &Input, &mut EngineCamera) -> Result<(), Error>;

/// Puts a camera in the image with all of its code, whatever the settings leave unused.
pub fn link<C, S>(mut camera: C, settings: &S, play: Play<C, S>) {
    core::hint::black_box((&mut camera, settings, play));
}

pub fn spring(
    tween: &mut Tween<Vec3>,
    spring: &Spring,
    input: &Input,
    out: &mut EngineCamera,
) -> Result<(), Error> {
    tween.set_goal(input.position)?;
    out.position = tween.step(spring, input.dt)?;
    Ok(())
}

pub fn orbit(
    orbit: &mut Orbit,
    settings: &OrbitSettings,
    input: &Input,
    out: &mut EngineCamera,
) -> Result<(), Error> {
    orbit.set_goal(Channel::Azimuth, input.azimuth)?;
    orbit.set_goal(Channel::Elevation, input.elevation)?;
    out.show(&orbit.step(settings, &input.subject(), input.dt)?);
    Ok(())
}

pub fn runner(
    runner: &mut Runner,
    settings: &RunnerSettings,
    input: &Input,
    out: &mut EngineCamera,
) -> Result<(), Error> {
    out.show(&runner.step(settings, &input.subject(), input.dt)?);
    Ok(())
}

pub fn director(
    director: &mut Director,
    scene: &Scene,
    input: &Input,
    out: &mut EngineCamera,
) -> Result<(), Error> {
    out.show(&director.step(scene, input.subject(), input.dt, &mut ())?);
    Ok(())
}

/// A wall along every other 40 m of the course, whose casts cost next to nothing.
struct Wall;

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, _: f32) -> Option<f32> {
        (from.x as i32 % 80 > 40 && to.z - from.z > 2.0).then_some(2.0)
    }
}

pub fn among_walls(
    director: &mut Director,
    scene: &Scene,
    input: &Input,
    out: &mut EngineCamera,
) -> Result<(), Error> {
    out.show(&director.step(scene, input.subject(), input.dt, &mut Wall)?);
    Ok(())
}
