//! Plays random scenes through two builds of the library, and lists those whose paths differ.
//!
//! `.ci/compare` builds this file against a release and against the working tree. The first prints
//! its paths, and the second reads them.

#[path = "../simulation/cameras.rs"]
mod cameras;
#[path = "../simulation/dice.rs"]
mod dice;
mod game;
#[path = "../simulation/levels.rs"]
mod levels;

use std::io::{self, BufRead, BufWriter, Write};
use std::process::ExitCode;

use game::Game;

const STEPS: usize = 400;
/// Here the working tree also goes on from the release's saved state.
const SAVED_AT: usize = 200;
const TOLERANCE: f32 = 1e-4;

fn print_paths(seeds: u64) -> io::Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in 0..seeds {
        let arena = bumpalo::Bump::new();
        let mut game = Game::new(seed, &arena);
        for step in 0..STEPS {
            if step == SAVED_AT {
                writeln!(out, "{:?}", game.saved())?;
            }
            let (numbers, words) = game.step();
            writeln!(out, "{numbers:?};{words}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list<T: std::str::FromStr>(text: &str) -> Vec<T> {
    text.trim_matches(['[', ']']).split(", ").map(|item| item.parse().ok().expect("a number")).collect()
}

/// How a path compares with the release's.
#[derive(Default)]
struct Difference {
    largest: f32,
    first_step: Option<usize>,
}

impl Difference {
    fn note(&mut self, step: usize, (numbers, words): (Vec<f32>, String), released: &str) {
        let (released_numbers, released_words) = released.split_once(';').expect("a step's line");
        let gaps = numbers.iter().zip(list::<f32>(released_numbers)).map(|(now, then)| (now - then).abs());
        let gap = gaps.max_by(f32::total_cmp).unwrap_or(0.0);
        self.largest = self.largest.max(gap);
        if gap > TOLERANCE || gap.is_nan() || words != released_words {
            self.first_step.get_or_insert(step);
        }
    }
}

fn compare_paths(seeds: u64) -> io::Result<ExitCode> {
    let mut lines = io::stdin().lock().lines();
    let mut next_line = || lines.next().unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()));
    let (mut exact, mut moved) = (0, 0);
    for seed in 0..seeds {
        let arena = bumpalo::Bump::new();
        let mut games = vec![("from the start", Game::new(seed, &arena), Difference::default())];
        for step in 0..STEPS {
            if step == SAVED_AT {
                let restored = games[0].1.restored(&list(&next_line()?));
                games.push(("from the saved state", restored, Difference::default()));
            }
            let released = next_line()?;
            for (_, game, difference) in &mut games {
                difference.note(step, game.step(), &released);
            }
        }
        let differing = games.iter().find_map(|(how, game, gap)| Some((how, game, gap, gap.first_step?)));
        if let Some((how, game, gap, step)) = differing {
            println!("{seed}: {how}, at step {step}, by up to {}: {}", gap.largest, game.description());
            moved += 1;
        } else if games.iter().all(|(.., gap)| gap.largest == 0.0) {
            exact += 1;
        }
    }
    let near = seeds - exact - moved;
    println!("Of {seeds} scenes, {exact} are equal, {near} are within {TOLERANCE}, and {moved} differ.");
    Ok(if moved == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match (arguments.first().map(String::as_str), arguments.get(1).and_then(|count| count.parse().ok())) {
        (Some("print"), Some(seeds)) => print_paths(seeds),
        (Some("compare"), Some(seeds)) => compare_paths(seeds),
        _ => Err(io::Error::other("run this through .ci/compare")),
    }
}
