//! How gentle each camera is on the same play: `cargo bench --bench feel [-- TRACE.csv...] [PLOT.svg]`.

#[path = "../../tests/feel/measure.rs"]
mod measure;
#[path = "../../tests/feel/play.rs"]
mod play;
mod plot;

use std::error::Error;
use std::fs::File;

use dolly::prelude::{CameraRig, Position, Smooth};
use gentlecam::{CameraSettings, RunnerSettings, Vec2};
use gentlecam_trace::Reader;
use measure::{BASE, FORESEEING, Feel, PLATFORMER, damped, film, tuned};
use play::{DT, STYLES, Sample, play};

/// A move of more than this many metres in a frame is taken for a cut.
const TELEPORT: f32 = 2.0;

fn runner(pace: f32, play: &[Sample]) -> Vec<Vec2> {
    let rig =
        RunnerSettings::new().with_screen(BASE.into()).with_rate([5.0 * pace; 3]).with_bind_rate(20.0 * pace);
    film(CameraSettings::runner("main", rig), play)
}

/// Two smoothers, so that its velocity is continuous too.
fn dolly(pace: f32, play: &[Sample]) -> Vec<Vec2> {
    let smooth = || Smooth::new_position(1.0 / pace);
    let fresh = || -> CameraRig {
        CameraRig::builder().with(Position::new([0.0; 3])).with(smooth()).with(smooth()).build()
    };
    let mut rig = fresh();
    let step = |(at, sample): (usize, &Sample)| {
        rig.driver_mut::<Position>().position = sample.position.extend(0.0).to_array().into();
        // A long step stands for a cut.
        let position = rig.update(if sample.cut || at == 0 { 1e6 } else { DT }).position;
        Vec2::new(position.x, position.y)
    };
    play.iter().enumerate().map(step).collect()
}

type Paths = [(&'static str, Vec<Vec2>); 6];

fn paths(play: &[Sample]) -> Paths {
    let glide = film(PLATFORMER, play);
    let off_base = Feel::of(play, &glide).off_base;
    [
        ("platformer", glide),
        ("platformer, with foresight", film(FORESEEING, play)),
        ("damped, dead zone", tuned(off_base, play, |rate| damped(rate, play))),
        ("dolly", tuned(off_base, play, |pace| dolly(pace, play))),
        ("runner, tuned", tuned(off_base, play, |pace| runner(pace, play))),
        ("runner, default", runner(1.0, play)),
    ]
}

fn report(name: &str, play: &[Sample]) {
    println!(
        "\n{name:28}{:>7}{:>7}{:>10}{:>10}{:>10}{:>6}",
        "RMS", "peak", "off base", "travel X", "travel Y", "lost"
    );
    for (camera, path) in paths(play) {
        let Feel { rms, peak, off_base, travel, lost } = Feel::of(play, &path);
        println!("  {camera:26}{rms:7.1}{peak:7.0}{off_base:10.3}{:10.2}{:10.2}{lost:6}", travel.x, travel.y);
    }
}

/// Its X and Y at 60 Hz, between its own rows.
fn read(path: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let mut reader = Reader::new(File::open(path).map_err(|error| format!("{path}: {error}"))?, path)?;
    let (mut play, mut start, mut last) = (Vec::new(), None, None);
    while let Some(row) = reader.next_row()? {
        let Some(position) = row.position().map(|position| position.truncate()) else { continue };
        let frame = (row.t - *start.get_or_insert(row.t)) * 60.0;
        let (before, from) = last.replace((frame, position)).unwrap_or((frame - 1.0, position));
        let mut cut = row.cut || position.distance(from) > TELEPORT * ((frame - before) as f32).max(1.0);
        while play.len() as f64 <= frame + 0.01 {
            let share = if cut { 1.0 } else { (play.len() as f64 - before) / (frame - before) };
            play.push(Sample { position: from.lerp(position, share as f32), motion: row.motion, cut });
            cut = false;
        }
    }
    if play.len() < 3 {
        return Err(format!("{path} is too short to judge").into());
    }
    Ok(play)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "Acceleration in m/s², distance from the base position in screens, travel over the subject's, frames lost."
    );
    for style in STYLES {
        report(style.name, &play(style, 11, 180.0));
    }
    for argument in std::env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        if argument.ends_with(".svg") {
            let play = play(STYLES[3], 11, 180.0);
            svg::save(&argument, &plot::draw(&play, &paths(&play)))?;
        } else {
            report(&argument, &read(&argument)?);
        }
    }
    Ok(())
}
