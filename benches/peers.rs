//! Gentlecam beside the `dolly` crate: `cargo bench --bench peers [-- NAME...]`.

#[path = "support/follower.rs"]
mod follower;
mod support;
#[path = "support/tables.rs"]
mod tables;

use std::hint::black_box;

use dolly::prelude::{Arm, CameraRig, Position, Smooth, YawPitch};
use follower::{dolly_follow, dolly_follow_frame, update};
use gentlecam::{
    CameraSettings, Channel, Director, Error, Host, Orbit, OrbitSettings, Runner, RunnerSettings, Scene,
    Shot, Spring, Vec3,
};
use support::course::{Input, LAP, lap};
use support::frame::{EngineCamera, PARTS, player, runner_frame};
use support::{is_wanted, race};
use tables::{RUNNER, Tables, director_frame};

#[inline(never)]
fn orbit_frame(
    (orbit, settings): &mut (Orbit, OrbitSettings),
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), Error> {
    orbit.set_goal(Channel::Azimuth, input.azimuth)?;
    orbit.set_goal(Channel::Elevation, input.elevation)?;
    camera.show(&orbit.step(settings, &input.subject(), input.dt)?);
    Ok(())
}

fn dolly_orbit() -> CameraRig {
    CameraRig::builder()
        .with(Position::new([0.0; 3]))
        .with(Smooth::new_position(1.0))
        .with(YawPitch::new())
        .with(Smooth::new_rotation(1.0))
        .with(Arm::new([0.0, 0.0, 5.0]))
        .build()
}

#[inline(never)]
fn dolly_orbit_frame(rig: &mut CameraRig, input: &Input, camera: &mut EngineCamera) -> Result<(), Error> {
    rig.driver_mut::<Position>().position = input.position.into();
    let angles = rig.driver_mut::<YawPitch>();
    (angles.yaw_degrees, angles.pitch_degrees) = (input.azimuth.to_degrees(), -input.elevation.to_degrees());
    update(rig, input.dt, camera);
    Ok(())
}

fn orbit(unevenness: f32) -> [f64; 2] {
    let inputs = lap(unevenness);
    race(
        PARTS,
        [
            &mut player((Orbit::new(), OrbitSettings::new()), orbit_frame, &inputs, 0),
            &mut player(dolly_orbit(), dolly_orbit_frame, &inputs, 0),
        ],
    )
}

fn runner() -> [f64; 2] {
    let inputs = lap(UNEVEN);
    race(
        PARTS,
        [
            &mut player((Runner::new(), RunnerSettings::new()), runner_frame, &inputs, 0),
            &mut player(dolly_follow(), dolly_follow_frame, &inputs, 0),
        ],
    )
}

fn director(scene: Scene<'_>) -> [f64; 2] {
    let inputs = lap(UNEVEN);
    race(
        PARTS,
        [
            &mut player((Director::new(), scene), director_frame, &inputs, 0),
            &mut player(dolly_follow(), dolly_follow_frame, &inputs, 0),
        ],
    )
}

/// A dome that goes with the hero, so that a camera cannot slide out of it. It answers a cast with little work.
struct Dome {
    centre: Vec3,
    radius: f32,
}

impl Host for Dome {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let (start, room) = (from - self.centre, (self.radius - radius).powi(2));
        (to.distance_squared(self.centre) > room).then(|| {
            let along = start.dot((to - from).normalize());
            (along * along + room - start.length_squared()).max(0.0).sqrt() - along
        })
    }
}

#[inline(always)]
fn preset_shot(
    (director, scene, radius): &mut (Director, &Scene, f32),
    input: &Input,
) -> Result<Shot, Error> {
    let hero = input.subject().with_facing([1.0, 0.0, 0.0]);
    let given = gentlecam::Input::new(hero).with_stick([(input.elevation - 0.35).max(0.0), 0.0]);
    director.step(scene, given, input.dt, &mut Dome { centre: input.position.into(), radius: *radius })
}

#[inline(never)]
fn preset_frame(
    game: &mut (Director, &Scene, f32),
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), Error> {
    camera.show(&preset_shot(game, input)?);
    Ok(())
}

/// `dome` is the radius of the one that the hero is under, if he is.
fn preset(camera: CameraSettings, dome: Option<f32>) -> [f64; 2] {
    let (inputs, cameras) = (lap(UNEVEN), [camera]);
    let scene = Scene::new(&cameras);
    let mut game = (Director::new(), &scene, dome.unwrap_or(1e6));
    let is_pulled_in =
        |input: &&Input| preset_shot(&mut game, input).is_ok_and(|shot| shot.closeness() > 0.0);
    let pulled_in = inputs.iter().filter(is_pulled_in).count();
    assert!(
        if dome.is_some() { pulled_in > LAP * 9 / 10 } else { pulled_in == 0 },
        "pulled in {pulled_in} times"
    );
    race(
        PARTS,
        [
            &mut player(game, preset_frame, &inputs, 0),
            &mut player(dolly_follow(), dolly_follow_frame, &inputs, 0),
        ],
    )
}

const UNEVEN: f32 = 0.3;
const CROWD: usize = 10_000;

/// In every frame each side takes a new goal for each of its values, and writes out the values.
fn batch() -> [f64; 2] {
    let inputs = lap(UNEVEN);
    let path: Vec<[f32; 3]> = inputs.iter().cycle().take(LAP + CROWD).map(|input| input.position).collect();
    let frames = || inputs.iter().zip(path.windows(CROWD)).cycle();
    const FRAMES_A_ROUND: usize = 2;

    let spring = Spring::DEFAULT;
    let [mut last_goals, mut offsets, mut velocities, mut values] = [(); 4].map(|()| vec![0.0; 3 * CROWD]);
    let mut upcoming = frames();
    let mut ours = || {
        for (input, goals) in upcoming.by_ref().take(FRAMES_A_ROUND) {
            let goals = goals.as_flattened();
            for ((offset, last), goal) in offsets.iter_mut().zip(&mut last_goals).zip(goals) {
                (*offset, *last) = (*offset - (goal - *last), *goal);
            }
            black_box(&spring)
                .step_all(&mut offsets, &mut velocities, input.dt)
                .expect("the course is valid");
            for ((value, offset), goal) in values.iter_mut().zip(&offsets).zip(goals) {
                *value = goal + offset;
            }
            black_box(&mut values);
        }
        FRAMES_A_ROUND * CROWD
    };

    let rig = |_| CameraRig::builder().with(Position::new([0.0; 3])).with(Smooth::new_position(1.0)).build();
    let mut rigs: Vec<CameraRig> = (0..CROWD).map(rig).collect();
    let (mut values, mut upcoming) = (vec![[0.0; 3]; CROWD], frames());
    let mut theirs = || {
        for (input, goals) in upcoming.by_ref().take(FRAMES_A_ROUND) {
            for ((rig, goal), value) in rigs.iter_mut().zip(goals).zip(&mut values) {
                rig.driver_mut::<Position>().position = (*goal).into();
                *value = rig.update(input.dt).position.into();
            }
            black_box(&mut values);
        }
        FRAMES_A_ROUND * CROWD
    };
    race(1, [&mut ours, &mut theirs])
}

/// Decaying values could turn subnormal and slow, and a clock could lose its digits.
fn against_moving<Rig: Copy>(
    name: &str,
    rig: Rig,
    frame: impl Fn(&mut Rig, &Input, &mut EngineCamera) -> Result<(), Error> + Copy,
) {
    let moving = lap(UNEVEN);
    let still: Vec<Input> = moving.iter().map(|input| Input { dt: input.dt, ..moving[LAP - 1] }).collect();
    let mut stopped = rig;
    for input in &moving {
        frame(&mut stopped, input, &mut EngineCamera::default()).expect("the course is valid");
    }
    let day = (24 * 3600 * 60_usize).div_ceil(LAP);
    let [moving, settled, aged] = race(
        PARTS,
        [
            &mut player(rig, frame, &moving, 0),
            &mut player(stopped, frame, &still, 1),
            &mut player(rig, frame, &moving, day),
        ],
    );
    println!(
        "{name:12}{moving:6.1} ns moving; settled takes {:.2} of that, and 24 hours in {:.2}",
        settled / moving,
        aged / moving
    );
}

fn main() {
    if is_wanted("settled") {
        against_moving("orbit", (Orbit::new(), OrbitSettings::new()), orbit_frame);
        against_moving("runner", (Runner::new(), RunnerSettings::new()), runner_frame);
    }
    let mut summary = String::new();
    let mut compare = |name: &str, comparison: fn() -> [f64; 2]| {
        if is_wanted(name) {
            let [ours, theirs] = comparison();
            println!("{name:14}{ours:6.1} ns a step, to dolly's {theirs:.1}");
            summary += &format!("\n{name}: {:.2}x dolly's time", ours / theirs);
        }
    };
    compare("orbit", || orbit(UNEVEN));
    compare("orbit-fixed", || orbit(0.0));
    compare("runner", runner);
    compare("director", || director(Scene::new(RUNNER)));
    compare("level", || director(Tables::new(1000).scene()));
    const THIRD: CameraSettings = CameraSettings::third_person("main");
    compare("third-open", || preset(THIRD, None));
    compare("third-wall", || preset(THIRD, Some(3.5)));
    compare("vehicle", || preset(CameraSettings::vehicle("main"), None));
    compare("first-person", || preset(CameraSettings::first_person("main"), None));
    compare("batch", batch);
    println!("{summary}");
}
