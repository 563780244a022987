//! The simulation's random scenes and play, with the fuzzer making the choices.

#![no_main]

#[path = "../../tests/simulation/cameras.rs"]
mod cameras;
#[path = "../../tests/simulation/dice.rs"]
mod dice;
#[path = "../../tests/simulation/levels.rs"]
mod levels;
#[path = "../../tests/simulation/play.rs"]
mod play;
#[path = "../../tests/simulation/promises.rs"]
mod promises;
#[path = "../../tests/simulation/streaming.rs"]
mod streaming;

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let mut dice = dice::Dice::new(0, script);
    dice.wild = dice.one_in(2);
    play::play(&mut dice, 100, &mut promises::Tally::default());
});
