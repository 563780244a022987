//! The `gentlecam` command.

#![forbid(unsafe_code)]

mod chart;
mod check;
mod demo;
mod export;
mod import;
mod output;
mod phase;
mod playback;
mod plot;
mod scene_file;
mod simulate;
mod tune;
mod world;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Try a gentle game camera on recorded gameplay, and see what it does
#[derive(Parser)]
#[command(name = "gentlecam", version)]
enum Command {
    Demo(demo::Demo),
    Simulate(simulate::Simulate),
    Plot(plot::Plot),
    Check(check::Check),
    Export(export::Export),
    Import(import::Import),
    Phase(phase::Phase),
    Tune(tune::Tune),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Demo(command) => command.run(),
        Command::Simulate(command) => command.run(),
        Command::Plot(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Phase(command) => command.run(),
        Command::Tune(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output, such as `head`, has all that it wanted.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
