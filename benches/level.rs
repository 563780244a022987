//! What a level costs: `cargo bench --bench level [-- NAME...]`.

mod support;
#[path = "support/tables.rs"]
mod tables;

use std::hint::black_box;

use gentlecam::{
    CameraSettings, Director, Foresight, Orbit, OrbitSettings, Runner, RunnerSettings, Scene, Subject, Vec3,
};
use support::course::{Input, lap};
use support::frame::{EngineCamera, PARTS, player, runner_frame};
use support::{is_wanted, race};
use tables::{RUNNER, Tables, director_frame};

#[inline(never)]
fn orbit_frame(
    (orbit, settings): &mut (Orbit, OrbitSettings),
    input: &Input,
    camera: &mut EngineCamera,
) -> Result<(), gentlecam::Error> {
    camera.show(&orbit.step(settings, &input.subject(), input.dt)?);
    Ok(())
}

const ORBIT: &[CameraSettings] = &[CameraSettings::orbit("behind", OrbitSettings::new())];

fn no_level() {
    let inputs = lap(0.3);
    let [runner, directed_runner, orbit, directed_orbit] = race(
        PARTS,
        [
            &mut player((Runner::new(), RunnerSettings::new()), runner_frame, &inputs, 0),
            &mut player((Director::new(), Scene::new(RUNNER)), director_frame, &inputs, 0),
            &mut player((Orbit::new(), OrbitSettings::new()), orbit_frame, &inputs, 0),
            &mut player((Director::new(), Scene::new(ORBIT)), director_frame, &inputs, 0),
        ],
    );
    for (name, bare, directed) in [("runner", runner, directed_runner), ("orbit", orbit, directed_orbit)] {
        println!("no level: {directed:.0} ns a step, {:.2}x the bare {name}'s {bare:.0} ns", directed / bare);
    }
}

/// The lap, with its own next second as the future.
fn glide() {
    const GLIDING: CameraSettings = CameraSettings::platformer("side");
    const FORESEEING: &[CameraSettings] = &[GLIDING.with_foresight(Foresight::new())];
    let inputs = lap(0.3);
    let ahead = |at: usize| {
        std::array::from_fn(|sample| inputs[(at + 4 * (sample + 1)) % inputs.len()].position.into())
    };
    let futures: Vec<[Vec3; 16]> = (0..inputs.len()).map(ahead).collect();
    let foresee =
        |(director, scene, at): &mut (Director, Scene, usize), input: &Input, camera: &mut EngineCamera| {
            let given = gentlecam::Input::new(input.subject()).with_future(&futures[*at], 1.0 / 16.0);
            *at = (*at + 1) % futures.len();
            director.step(scene, given, input.dt, &mut ()).map(|shot| camera.show(&shot))
        };
    let [runner, glide, directed, foreseeing] = race(
        PARTS,
        [
            &mut player((Runner::new(), RunnerSettings::new()), runner_frame, &inputs, 0),
            &mut player((Runner::new(), RunnerSettings::platformer()), runner_frame, &inputs, 0),
            &mut player((Director::new(), Scene::new(&[GLIDING])), director_frame, &inputs, 0),
            &mut player((Director::new(), Scene::new(FORESEEING), 0), foresee, &inputs, 0),
        ],
    );
    println!("glide: {glide:.0} ns a step, {:.2}x the spring law's {runner:.0} ns", glide / runner);
    let added = foreseeing - directed;
    println!(
        "foresight: {added:.0} ns on a director's {directed:.0} ns, {:.2}x the spring law's step",
        added / runner
    );
}

fn step() {
    let (inputs, tables) = (lap(0.3), [100, 10_000, 100_000].map(Tables::new));
    let [a, b, c] = &mut tables
        .each_ref()
        .map(|tables| player((Director::new(), tables.scene()), director_frame, &inputs, 0));
    let [small, large, huge] = race(PARTS, [a, b, c]);
    println!("step: {small:.0} ns with 100 zones and blocks");
    println!("step: {large:.0} ns with 10,000, {:.2}x that with 100", large / small);
    println!("step: {huge:.0} ns with 100,000, {:.2}x that with 10,000", huge / large);
}

/// Times work that must look at every item. Each round handles as many items on either side.
fn growth(name: &str, mut work: [impl FnMut(); 2]) {
    let [large, huge] = &mut work;
    let ten_times = &mut || {
        (0..10).for_each(|_| large());
        100_000
    };
    let once = &mut || {
        huge();
        100_000
    };
    let [large, huge] = race(1, [ten_times, once]);
    println!(
        "{name}: {large:.0} ns an item with 10,000, and {huge:.0} with 100,000: {:.1}x the time for 10x the items",
        10.0 * huge / large
    );
}

fn build() {
    growth(
        "build",
        [10_000, 100_000]
            .map(|items| move || black_box(Tables::new(items).scene().check()).expect("it is sound")),
    );
}

/// One step that crosses every zone.
fn dash() {
    let tables = [10_000, 100_000].map(Tables::new);
    let dash = |scene: Scene, zones: usize| {
        let (mut director, mut events) = (Director::new(), 0);
        let reach = Tables::SPACING * (zones / 2 + 1) as f32;
        for x in [-reach, reach] {
            director
                .step(&scene, Subject::at([x, 0.0, 0.0]), 0.016, &mut |event| {
                    events += usize::from(matches!(event, gentlecam::CameraEvent::Enter(_)));
                })
                .expect("the step is valid");
        }
        assert_eq!(events, zones);
    };
    growth(
        "dash",
        tables.each_ref().map(|tables| {
            let scene = tables.scene();
            move || dash(scene, tables.zones.len())
        }),
    );
}

fn main() {
    let benchmarks: [(&str, fn()); 5] =
        [("no-level", no_level), ("glide", glide), ("step", step), ("build", build), ("dash", dash)];
    benchmarks.into_iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, run)| run());
}
