//! The third-person preset among solids of a real collision library.
//!
//! `GENTLECAM_SEED` is the first of the sixty minutes of generated play.

mod cases;
#[allow(dead_code, reason = "the other simulation uses the rest")]
#[path = "../simulation/dice.rs"]
mod dice;
#[allow(dead_code, reason = "the benchmark reports the rest")]
mod measure;
mod places;
mod play;
mod untrusted;
#[allow(dead_code, reason = "the benchmark draws the solids")]
mod world;

use gentlecam::CameraSettings;
use measure::{Record, film};

const THIRD: CameraSettings = CameraSettings::third_person("main");

#[test]
fn an_hour_of_rough_play_stays_out_of_walls_and_in_sight_with_at_most_two_cuts() {
    let first: u64 = std::env::var("GENTLECAM_SEED").map_or(0, |text| text.parse().expect("a whole number"));
    let mut record = Record::default();
    for seed in first..first + 60 {
        let play = play::play(seed);
        let filmed = film(THIRD, &play);
        record.add(seed, &play, &filmed, &filmed.0);
    }
    assert!(record.cuts.len() <= 2 && record.passes.is_empty(), "{:?} {:?}", record.cuts, record.passes);
    assert!(
        record.intrusion < 1e-3 && record.longest_hidden <= 0.4,
        "{} {}",
        record.intrusion,
        record.longest_hidden
    );
    assert_eq!((record.seconds_off_screen, record.most_casts), (0.0, 8));
    assert!(record.seconds > 3590.0 && record.seconds_hidden > 1.0, "the play was too tame");
}
