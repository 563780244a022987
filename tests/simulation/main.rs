//! Seeded playthroughs of random scenes, with the promises in `promises.rs` checked after every step.
//!
//! `GENTLECAM_STEPS=100000000 cargo test --release --test simulation -- --include-ignored` is the
//! long run, and `GENTLECAM_SEED` picks the first playthrough.

mod cameras;
mod dice;
mod levels;
mod month;
mod play;
mod promises;
mod recording;
mod streaming;
mod twins;

use std::panic::{AssertUnwindSafe, catch_unwind};

use dice::Dice;
use promises::Tally;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

/// A run goes on past a failure, to show how many kinds there are.
const MOST_FAILURES: usize = 40;

fn run(steps: u64, wild: bool) -> Tally {
    let (mut tally, mut failed) = (Tally::default(), Vec::new());
    for seed in setting("GENTLECAM_SEED", 0).. {
        let mut dice = Dice::new(seed, &[]);
        dice.wild = wild;
        if catch_unwind(AssertUnwindSafe(|| play::play(&mut dice, 600, &mut tally))).is_err() {
            eprintln!("Repeat with GENTLECAM_SEED={seed} GENTLECAM_STEPS=1");
            failed.push(seed);
        }
        if tally.steps >= steps || failed.len() == MOST_FAILURES {
            break;
        }
    }
    println!("{tally:?}");
    assert!(failed.is_empty(), "these playthroughs failed: {failed:?}");
    tally
}

#[test]
fn every_promise_holds_in_random_play() {
    let Tally { steps, in_view, at_a_block, continuous, refusals, restores, events, one_way, streamed } =
        run(setting("GENTLECAM_STEPS", 400_000), false);
    for tested in [in_view, at_a_block, continuous, refusals, restores, events, one_way, streamed] {
        assert!(tested >= steps / 1000, "a promise was hardly put to the test");
    }
}

#[test]
fn what_the_fuzzer_found_plays() {
    for script in [
        &include_bytes!("../../fuzz/seeds/rigs/narrow-view")[..],
        include_bytes!("../../fuzz/seeds/rigs/rail-of-no-length"),
    ] {
        let mut dice = Dice::new(0, script);
        dice.wild = dice.one_in(2);
        play::play(&mut dice, 100, &mut Tally::default());
    }
}

#[test]
fn what_the_long_run_found_plays() {
    for seed in [22_777, 32_993, 45_359, 58_389, 72_152, 97_351, 138_076, 138_516] {
        play::play(&mut Dice::new(seed, &[]), 600, &mut Tally::default());
    }
}

#[test]
fn a_view_that_is_flung_ever_farther_stays_sound() {
    // A track with a one-way axis and a far block, and a soft zone whose focus is at the eye.
    for seed in [16_074, 109_799] {
        let mut dice = Dice::new(seed, &[]);
        dice.wild = true;
        play::play(&mut dice, 600, &mut Tally::default());
    }
}

#[test]
fn numbers_at_the_limits_give_sound_shots() {
    assert!(run(setting("GENTLECAM_STEPS", 400_000) / 4, true).restores > 0);
}

#[test]
fn a_month_in_long_steps_leaves_no_drift() {
    month::has_no_drift(false);
}

#[test]
#[ignore = "166 million steps"]
fn a_month_frame_by_frame_leaves_no_drift() {
    month::has_no_drift(true);
}
