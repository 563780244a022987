//! Prints what a frame costs on a chip, as lines of `CAMERA FIGURE VALUE`.

#![no_std]
#![no_main]

use core::hint::black_box;

use gentlecam::{Director, Orbit, OrbitSettings, Runner, RunnerSettings, Spring, Tween, Vec3};
use gentlecam_firmware::board::meter::{self, Cost};
use gentlecam_firmware::board::say;
use gentlecam_firmware::course::{Course, Input};
use gentlecam_firmware::frames::{self, EngineCamera, Play};
use gentlecam_firmware::scenes;

/// A minute of play.
const FRAMES: u32 = 3600;

#[inline(never)]
fn measure<C, S>(name: &str, mut camera: C, settings: &S, play: Play<C, S>) {
    let (settings, play, mut out) = (black_box(settings), black_box(play), EngineCamera::default());
    let nothing: Play<C, S> = black_box(|_, _, _, _| Ok(()));
    let mut run = |next: &mut dyn FnMut() -> Input| {
        let (mut total, mut worst) = (0, Cost::default());
        for _ in 0..FRAMES {
            let input = next();
            let [gross, tare] = [play, nothing].map(|play| {
                meter::cost(&mut || {
                    play(&mut camera, settings, &input, &mut out).expect("the course is valid")
                })
            });
            let cost = Cost {
                instructions: gross.instructions - tare.instructions,
                stack: gross.stack - tare.stack,
            };
            total += u64::from(cost.instructions);
            worst = Cost {
                instructions: worst.instructions.max(cost.instructions),
                stack: worst.stack.max(cost.stack),
            };
        }
        (total.div_ceil(FRAMES.into()), worst)
    };
    let mut course = Course::new(1);
    let (mean, worst) = run(&mut || course.frame());
    let last = course.frame();
    let mut still = || Input { dt: course.frame().dt, ..last };
    run(&mut still);
    let (settled, _) = run(&mut still);

    say(format_args!("{name} mean {mean}\n{name} worst {}\n{name} settled {settled}", worst.instructions));
    say(format_args!("{name} state {}\n{name} stack {}", size_of::<C>(), worst.stack));
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    meter::calibrate();
    measure("spring", Tween::new(Vec3::ZERO).expect("zero is in range"), &Spring::DEFAULT, frames::spring);
    measure("orbit", Orbit::new(), &const { OrbitSettings::new() }, frames::orbit);
    measure("runner", Runner::new(), &const { RunnerSettings::new() }, frames::runner);
    measure("glide", Runner::new(), &const { RunnerSettings::platformer() }, frames::runner);
    measure("no-level", Director::new(), &scenes::BARE, frames::director);
    measure("third-person", Director::new(), &scenes::THIRD_PERSON, frames::among_walls);
    measure("level", Director::new(), &scenes::DIRECTED, frames::director);
    measure("features", Director::new(), &scenes::EVERYTHING, frames::director);
    0
}
