//! The `gentlecam` command.

#![forbid(unsafe_code)]

mod audit;
mod chart;
mod check;
mod convert;
mod demo;
mod export;
mod fit;
mod import;
mod output;
mod phase;
mod playback;
mod plot;
mod scene_file;
mod simulate;
mod tune;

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
    Audit(audit::Audit),
    Fit(fit::Fit),
    Convert(convert::Convert),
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
        Command::Audit(command) => return status_of(command.run()),
        Command::Fit(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Import(command) => command.run(),
        Command::Phase(command) => command.run(),
        Command::Tune(command) => command.run(),
    };
    status_of(outcome.map(|()| ExitCode::SUCCESS))
}

fn status_of(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    match outcome {
        Ok(status) => status,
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
