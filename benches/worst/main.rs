//! A random search for the dearest step: `cargo bench --bench worst [-- KIND...]`.
//!
//! The clock finds the suspects, and Valgrind, if it is installed, counts their instructions.

#[path = "../../tests/simulation/cameras.rs"]
mod cameras;
#[path = "../../tests/simulation/dice.rs"]
mod dice;
#[path = "../support/follower.rs"]
mod follower;
#[expect(dead_code, reason = "only the scenes are needed")]
#[path = "../../tests/simulation/levels.rs"]
mod levels;
mod scenes;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use bumpalo::Bump;
use dice::Dice;
use follower::{dolly_follow, dolly_follow_frame};
use gentlecam::{CueId, Director, Input, Member, Scene, Subject, Vec3};
use support::course::{LAP, lap};
use support::frame::{PARTS, player};
use support::{is_wanted, race};

const PLAYTHROUGHS: u64 = 1000;
const STEPS: usize = 200;
const REPEATS: usize = 4;
/// How many of the slowest playthroughs have their slowest step counted.
const SUSPECTS: usize = 4;

#[derive(Clone, Copy)]
struct Suspect {
    nanoseconds: f64,
    seed: u64,
    step: usize,
}

/// Calls `visit` before each step, with what that step is given. The subject runs, stands and leaps, and frames hitch.
fn play(kind: &str, seed: u64, mut visit: impl FnMut(usize, &Director, &Scene<'_>, Input<'_>, f32)) {
    let (arena, dice) = (Bump::new(), &mut Dice::new(seed, &[]));
    let ((scene, cues), mut director) = (scenes::heavy(kind, dice, &arena), Director::new());
    let (mut position, mut velocity) = (Vec3::ZERO, Vec3::ZERO);
    for step in 0..STEPS {
        let dt = if dice.one_in(50) { 0.25 } else { dice.number(0.7, 1.3) / 60.0 };
        velocity = dice.maybe(25, |dice| dice.numbers(-12.0, 12.0).into()).unwrap_or(velocity);
        position =
            dice.maybe(60, |dice| dice.numbers(-30.0, 30.0).into()).unwrap_or(position + velocity * dt);
        let member = |_| Member::at(position + Vec3::from(dice.numbers(-9.0, 9.0))).with_radius(0.5);
        let members: Vec<_> = (0..if kind == "group" { 64 } else { 0 }).map(member).collect();
        if cues > 0 {
            // It is refused whenever the slots are full.
            _ = director.start_cue(&scene, CueId(dice.below(cues) as u32));
        }
        let input = Input::new(Subject::at(position)).with_members(&members);
        visit(step, &director, &scene, input, dt);
        director.step(&scene, input, dt, &mut ()).expect("the scene and the input are sound");
    }
}

#[inline(never)]
fn counted_step(director: &mut Director, scene: &Scene<'_>, input: Input<'_>, dt: f32) {
    _ = black_box(director.step(scene, black_box(input), dt, &mut ()));
}

/// The slowest step of a playthrough. Each counts with the least of its repeats.
fn slowest(kind: &str, seed: u64) -> Suspect {
    let mut worst = Suspect { nanoseconds: 0.0, seed, step: 0 };
    play(kind, seed, |step, director, scene, input, dt| {
        let time = |_| {
            let (mut director, start) = (black_box(*director), Instant::now());
            counted_step(&mut director, scene, input, dt);
            start.elapsed().as_secs_f64() * 1e9
        };
        let times = (0..REPEATS).map(time).take_while(|&time| time > worst.nanoseconds).collect::<Vec<_>>();
        if times.len() == REPEATS {
            worst = Suspect { nanoseconds: times.into_iter().fold(f64::MAX, f64::min), seed, step };
        }
    });
    worst
}

/// The instructions that this program runs in a function, when it is given these arguments.
fn instructions(function: &str, arguments: &[&str]) -> Option<u64> {
    let mut valgrind = Command::new("valgrind");
    valgrind.args([
        "--tool=callgrind",
        "--callgrind-out-file=/dev/null",
        &format!("--toggle-collect=*{function}"),
    ]);
    let said = valgrind.arg(std::env::current_exe().ok()?).arg("count").args(arguments).output().ok()?.stderr;
    String::from_utf8_lossy(&said).split_once("Collected :")?.1.split_whitespace().next()?.parse().ok()
}

fn main() {
    let (inputs, arguments) = (lap(0.3), std::env::args().skip(1).collect::<Vec<_>>());
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["count"] => return drop(player(dolly_follow(), dolly_follow_frame, &inputs, 1)),
        ["count", kind, seed, wanted] => {
            return play(kind, seed.parse().expect("a number"), |step, director, scene, input, dt| {
                if step.to_string() == wanted {
                    counted_step(&mut { *director }, scene, input, dt);
                }
            });
        }
        _ => {}
    }
    let [usual] = race(PARTS, [&mut player(dolly_follow(), dolly_follow_frame, &inputs, 0)]);
    let usual_count = instructions("dolly_follow_frame", &[]).map(|count| count / LAP as u64);
    println!("dolly    {usual:9.0} ns");
    for kind in scenes::KINDS.into_iter().filter(|kind| is_wanted(kind)) {
        let mut suspects: Vec<_> = (0..PLAYTHROUGHS).map(|seed| slowest(kind, seed)).collect();
        suspects.sort_by(|a, b| b.nanoseconds.total_cmp(&a.nanoseconds));
        let Suspect { nanoseconds, seed, step } = suspects[0];
        println!(
            "{kind:9}{nanoseconds:9.0} ns, {:.0}x dolly's time, in step {step} of seed {seed}",
            nanoseconds / usual
        );
        let count = |suspect: &Suspect| {
            instructions("counted_step", &[kind, &suspect.seed.to_string(), &suspect.step.to_string()])
        };
        if let Some((most, usual)) = suspects.iter().take(SUSPECTS).filter_map(count).max().zip(usual_count) {
            println!("{most:18} instructions, {}x dolly's {usual}", most / usual);
        }
    }
}
