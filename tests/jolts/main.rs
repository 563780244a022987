//! Behind a smooth subject no scene jolts, loses what it promises to show, or hangs on the frame rate.
//!
//! `GENTLECAM_SCENES` is how many seeds to try, each for two scenes, and `GENTLECAM_SEED` the first.

#[allow(dead_code, reason = "the simulation uses the rest")]
#[path = "../simulation/dice.rs"]
mod dice;
mod judge;
mod mended;
mod scenes;
mod shrunk;

use dice::Dice;
use judge::{MOST_JOLT, MOST_STRAY, Trial, shrunk};
use scenes::{Play, directed, in_space, scene};

fn random_scenes() -> impl Iterator<Item = (u64, String, Play)> {
    let number =
        |name, default| std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"));
    (number("GENTLECAM_SEED", 0)..).take(number("GENTLECAM_SCENES", 200) as usize).flat_map(|seed| {
        let mut dice = Dice::new(seed, &[]);
        let (text, play) = (scene(&mut dice), Play::random(&mut dice));
        [in_space(&mut dice, &text), directed(&mut dice, &text), text].map(|text| (seed, text, play))
    })
}

/// Prints the first few scenes that fail, shrunk, and returns the share that do.
fn share_failing(fault: impl Fn(&Trial<'_>) -> Option<String>) -> f32 {
    let (mut failed, mut tried) = (0, 0);
    for (seed, text, play) in random_scenes() {
        tried += 1;
        if fault(&Trial::new(&text, play).expect(&text)).is_some() {
            failed += 1;
            if failed <= 12 {
                let text = shrunk(&text, play, |trial| fault(trial).is_some());
                println!(
                    "seed {seed}: {}\n{play:?}\n{text}\n",
                    fault(&Trial::new(&text, play).unwrap()).unwrap()
                );
            }
        }
    }
    println!("{failed} of {tried} fail");
    failed as f32 / tried as f32
}

#[test]
fn no_scene_jolts() {
    let jolt = |trial: &Trial<'_>| Some(trial.jolt()).filter(|(jolt, _)| *jolt > MOST_JOLT);
    assert_eq!(
        share_failing(|trial| jolt(trial).map(|(jolt, at)| format!("a jolt of {jolt} at {at} s"))),
        0.0
    );
}

#[test]
fn what_is_promised_stays_in_view() {
    assert_eq!(share_failing(|trial| trial.lost_at().map(|at| format!("lost at {at} s"))), 0.0);
}

#[test]
fn ninety_nine_in_a_hundred_agree_within_a_twentieth_of_a_screen_at_30_and_240_hz() {
    assert!(
        share_failing(|trial| Some(trial.gap())
            .filter(|gap| *gap > 0.05)
            .map(|gap| format!("a gap of {gap}")))
            <= 0.01
    );
}

#[test]
fn no_path_at_30_hz_strays_a_tenth_of_a_screen_from_that_at_240() {
    let stray = |trial: &Trial<'_>| trial.stray().filter(|stray| *stray > MOST_STRAY);
    assert_eq!(share_failing(|trial| stray(trial).map(|stray| format!("a stray of {stray}"))), 0.0);
}
