//! The third-person preset beside plain occlusion, over the same generated play.
//!
//! `cargo bench --bench walls [-- FIRST_SEED MINUTES]`, or `-- SEED FROM_SECOND TO_SECOND NAME` to draw a stretch
//! from above as NAME.svg, and through the camera as NAME.png.

#[allow(dead_code, reason = "the simulation uses the rest")]
#[path = "../../tests/simulation/dice.rs"]
mod dice;
#[path = "../../tests/walls/measure.rs"]
mod measure;
mod pictures;
#[path = "../../tests/walls/places.rs"]
mod places;
#[path = "../../tests/walls/play.rs"]
mod play;
#[path = "../../tests/walls/world.rs"]
mod world;

use std::error::Error;

use gentlecam::{CameraSettings, Control, Occlusion, OrbitSettings, Stick};
use measure::{Record, film, in_the_open};

const PRESET: CameraSettings = CameraSettings::third_person("main");
const OCCLUDED: CameraSettings = CameraSettings::orbit("main", OrbitSettings::third_person())
    .with_control(Control::third_person())
    .with_stick(Stick::new())
    .with_occlusion(Occlusion::new().with_pivot([0.0, 1.5, 0.0]));

fn report(name: &str, camera: CameraSettings, seeds: std::ops::Range<u64>) {
    let mut record = Record::default();
    for seed in seeds {
        let play = play::play(seed);
        record.add(seed, &play, &film(camera, &play), &in_the_open(camera, &play));
    }
    let percent = |seconds: f32| 100.0 * seconds / record.seconds;
    println!("\n{name}, {:.0} minutes, at most {} casts a step", record.seconds / 60.0, record.most_casts);
    for (what, times) in [("cuts", &record.cuts), ("moves through a wall", &record.passes)] {
        println!("  {what}: {}, as seed and second {:.2?}", times.len(), &times[..times.len().min(12)]);
    }
    println!("  least clearance, up to 0.15 m: {:.3}", 0.15 - record.intrusion);
    println!(
        "  head hidden: {:.2}% of the time, at most {:.2} s",
        percent(record.seconds_hidden),
        record.longest_hidden
    );
    println!("  head off screen: {:.2} s", record.seconds_off_screen);
    println!("  pulled in: {:.0}% of the time", percent(record.seconds_pulled_in));
    for (when, frames) in ["always", "hand off"].into_iter().zip(&record.speeds) {
        for (index, unit) in ["m/s", "degrees/s"].into_iter().enumerate() {
            let mut values: Vec<f32> = frames.iter().map(|speeds| speeds[index]).collect();
            values.sort_by(f32::total_cmp);
            let [usual, rare, top] =
                [0.99, 0.999, 1.0].map(|share| values[((values.len() - 1) as f64 * share) as usize]);
            println!("  {when}, {unit}: {usual:.1} in 99% of frames, {rare:.1} in 99.9%, at most {top:.1}");
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let seeds = match &arguments[..] {
        [] => 0..60,
        [first, count] => first.parse()?..first.parse::<u64>()? + count.parse::<u64>()?,
        [seed, from, to, name] => {
            let play = play::play(seed.parse()?);
            let paths = [PRESET, OCCLUDED].map(|camera| film(camera, &play).0);
            return pictures::draw(&play, &paths, from.parse()?..to.parse()?, name);
        }
        _ => return Err("give FIRST_SEED MINUTES, or SEED FROM_SECOND TO_SECOND NAME".into()),
    };
    report("third_person", PRESET, seeds.clone());
    report("occlusion", OCCLUDED, seeds);
    Ok(())
}
