//! `gentlecam audit`: where a scene loses its subject or jolts.

use std::fs;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gentlecam::Vec3;
use gentlecam_audit::__tools::Run;
use gentlecam_audit::{Finding, Report};
use gentlecam_trace::Walls;
use serde_json::{Value, json};

use crate::output;
use crate::playback::{Options, Playback, progress_bar};

/// List where the camera loses or hides its subject, jolts, shows the outside, enters a wall or runs out of slots
///
/// It exits with 1 if it has findings.
#[derive(clap::Args)]
pub struct Audit {
    /// The cameras and the level, as TOML
    scene: PathBuf,
    /// The subject's path, as CSV, or a recording; - for standard input. Without it, play is invented
    trace: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How much play to invent
    #[arg(long, default_value_t = 3600.0, conflicts_with = "trace")]
    seconds: f64,
    /// Picks other invented play
    #[arg(long, default_value_t = 0, conflicts_with = "trace")]
    seed: u64,
    /// Where invented play always starts [default: near each item in turn; in a --world, the origin]
    #[arg(long, value_name = "X,Y,Z", conflicts_with = "trace", allow_hyphen_values = true, value_parser = place)]
    start: Option<Vec3>,
    /// Where to put the trace that shows each finding of invented play
    #[arg(short, long, value_name = "FOLDER", default_value = "gentlecam-audit", conflicts_with = "trace")]
    output: PathBuf,
    #[command(flatten)]
    options: Options,
}

fn place(text: &str) -> Result<Vec3, &'static str> {
    let numbers: Option<Vec<f32>> =
        text.split(',').map(|number| number.trim().parse().ok().filter(|n: &f32| n.abs() <= 1e9)).collect();
    match numbers.as_deref() {
        Some(&[x, y]) => Ok(Vec3::new(x, y, 0.0)),
        Some(&[x, y, z]) => Ok(Vec3::new(x, y, z)),
        _ => Err("give two or three numbers, such as 4,0,-2.5"),
    }
}

impl Audit {
    pub fn run(self) -> Result<ExitCode> {
        let playback = Playback::load(&self.scene, &self.options)?;
        let cast = |from, to, radius| playback.cast(from, to, radius);
        let walls = playback.world.as_ref().map(|_| &cast as Walls<'_>);
        let report = match &self.trace {
            Some(trace) => {
                let mut run = Run::new(walls, playback.file.axes());
                playback.run(trace, |moment| {
                    run.add(moment);
                    Ok(ControlFlow::Continue(()))
                })?;
                run.finish()
            }
            None => self.invent(&playback, walls)?,
        };
        let files =
            report.findings.iter().enumerate().map(|(index, finding)| self.keep_trace(index, finding));
        let files = files.collect::<Result<Vec<_>>>()?;
        let text =
            if self.json { format!("{:#}", json_of(&report, &files)) } else { text_of(&report, &files) };
        // A reader that has seen enough must not turn a failure into a success.
        writeln!(io::stdout(), "{text}")
            .or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
        Ok(if report.findings.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn invent(&self, playback: &Playback, walls: Option<Walls<'_>>) -> Result<Report> {
        ensure!(
            self.seconds > 0.0 && self.seconds <= 1e7,
            "--seconds is {}; it must be above 0, and at most 1e7",
            self.seconds
        );
        let audit = gentlecam_audit::Audit::new(playback.file.scene())
            .with_axes(playback.file.axes())
            .with_slots(playback.slots);
        let audit = walls.map_or(audit, |walls| audit.with_walls(walls));
        let audit = self.start.map_or(audit, |start| audit.with_start(start));
        let bar = progress_bar(self.seconds as u64)?;
        Ok(audit.invent_telling(self.seconds, self.seed, &|seconds| bar.set_position(seconds as u64))?)
    }

    fn keep_trace(&self, index: usize, finding: &Finding) -> Result<Option<PathBuf>> {
        let Some(trace) = &finding.trace else { return Ok(None) };
        fs::create_dir_all(&self.output)
            .with_context(|| format!("cannot make the folder {}", self.output.display()))?;
        let path = self.output.join(format!("{:02}-{}.csv", index + 1, finding.kind.name()));
        output::save(&path, trace.as_bytes()).map(|()| Some(path))
    }
}

fn text_of(report: &Report, files: &[Option<PathBuf>]) -> String {
    let files = files.iter().map(Option::as_deref).chain(std::iter::repeat(None));
    let with_file = |(line, file): (&str, Option<&Path>)| {
        file.map_or(line.into(), |file| format!("{}: {line}", file.display()))
    };
    report.to_string().lines().zip(files).map(with_file).collect::<Vec<_>>().join("\n")
}

fn json_of(report: &Report, files: &[Option<PathBuf>]) -> Value {
    // An `f32` is given the digits that it has, and no more.
    let short = |number: f32| number.to_string().parse::<f64>().ok();
    let finding = |(finding, file): (&Finding, &Option<PathBuf>)| {
        json!({
            "kind": finding.kind.name(),
            "t": finding.t,
            "seconds": finding.seconds,
            "reasons": finding.reasons.names().collect::<Vec<_>>(),
            "position": finding.position.to_array().map(short),
            "size": short(finding.size),
            "name": finding.name,
            "member": finding.member,
            "trace": file.as_ref().map(|file| file.to_string_lossy()),
        })
    };
    let figures = &report.figures;
    json!({
        "findings": report.findings.iter().zip(files).map(finding).collect::<Vec<_>>(),
        "seconds": figures.seconds,
        "rms_acceleration": figures.rms_acceleration,
        "peak_acceleration": figures.peak_acceleration,
        "travel": figures.travel,
        "subject_travel": figures.subject_travel,
        "turning": figures.turning,
    })
}
