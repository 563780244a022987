//! `gentlecam phase`: a spring's phase portrait.

use std::f64::consts::TAU;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gentlecam::{Spring, Tween};

use crate::chart::palette::{INK, MUTED, RULE, SERIES};
use crate::chart::{Canvas, Key, Panel, PictureFile, Point, Sheet, Span, Stroke, short_number};

/// Draw a spring's phase portrait, and its paths over time
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Phase {
    /// The pull towards the goal, in 1/s²
    #[arg(long, default_value_t = Spring::DEFAULT.stiffness())]
    stiffness: f32,
    /// The pull towards the goal's velocity, in 1/s
    #[arg(long, default_value_t = Spring::DEFAULT.damping())]
    damping: f32,
    /// The picture to write: .svg or .png
    #[arg(short, long, value_name = "FILE", default_value = "phase.png")]
    output: PathBuf,
}

impl Phase {
    pub fn run(self) -> Result<()> {
        let file = PictureFile::new(&self.output)?;
        let spring = Spring::new(self.stiffness, self.damping);
        spring.check().map_err(|fault| {
            let value = if fault.field() == "damping" { self.damping } else { self.stiffness };
            anyhow!("--{} is {value}, which {}", fault.field(), fault.requirement())
        })?;
        file.save(&portrait(&spring)?)?;
        Ok(writeln!(io::stdout(), "{}", self.output.display())?)
    }
}

/// Errors, and velocities as multiples of the natural frequency.
const STARTS: [Point; 6] = [[1.0, 0.0], [0.5, 1.0], [-0.4, 1.0], [-1.0, 0.0], [-0.5, -1.0], [0.4, -1.0]];

/// A time, an error and a velocity.
type State = [f64; 3];

pub fn portrait(spring: &Spring) -> Result<Canvas> {
    let (stiffness, damping) = (f64::from(spring.stiffness()), f64::from(spring.damping()));
    let omega = stiffness.sqrt();
    let ratio = damping / (2.0 * omega);
    let character = match ratio {
        ..0.995 => "underdamped: it bounces",
        ..1.005 => "critically damped: the quickest that does not bounce",
        _ => "overdamped: it creeps in",
    };
    let mut sheet = Sheet::new(
        &format!("Spring with stiffness {} and damping {}", spring.stiffness(), spring.damping()),
        &format!("{} Hz, damping ratio {}, {character}", short_number(omega / TAU), short_number(ratio)),
    );

    // The slowest part of the motion decays at this rate.
    let decay = if ratio < 1.0 { ratio * omega } else { omega / (ratio + (ratio * ratio - 1.0).sqrt()) };
    let seconds = (6.0 / decay).min(if ratio < 1.0 { 4.0 * TAU / omega } else { 1e6 });
    let paths = STARTS.iter().map(|&[error, speed]| trajectory(spring, error, speed * omega, seconds));
    let paths = paths.collect::<Result<Vec<_>>>()?;

    let legend =
        [(Key::Dot(INK), "start"), (Key::Line(Stroke::new(INK, 2.0)), "path"), (Key::Line(FLOW), "flow")];
    sheet.heading("Phase portrait, and the same paths over time", &legend);
    let frames = sheet.row(2, 440.0, 40.0);
    let errors = Span::around(0.0, 2.5);

    let mut panel = Panel::new(&mut sheet.canvas, frames[0], errors, Span::around(0.0, 2.5 * omega));
    panel.axes(Some("error (units)"), "velocity (units/s)");
    draw_field(&mut panel, |[error, velocity]| [velocity, -stiffness * error - damping * velocity]);
    draw_paths(&mut panel, &paths, |[_, error, velocity]| [error, velocity]);
    panel.dot([0.0, 0.0], 3.0, MUTED);

    let mut panel = Panel::new(&mut sheet.canvas, frames[1], Span::new(0.0, seconds), errors);
    panel.axes(Some("time (s)"), "error (units)");
    draw_paths(&mut panel, &paths, |[time, error, _]| [time, error]);
    Ok(sheet.finish())
}

const FLOW: Stroke = Stroke::new(RULE, 1.0);

/// The steps grow, since the start of a heavily damped path is by far its quickest part.
fn trajectory(spring: &Spring, error: f64, velocity: f64, seconds: f64) -> Result<Vec<State>> {
    let mut tween = Tween::new(error as f32)?;
    tween.set_goal(0.0)?;
    tween.add_velocity(velocity as f32)?;
    let mut path = vec![[0.0, error, velocity]];
    let time = |step: u32| seconds * (f64::from(step) / 1000.0).powi(2);
    for step in 1..=1000 {
        let error = tween.step(spring, (time(step) - time(step - 1)) as f32)?;
        path.push([time(step), error.into(), tween.velocity().into()]);
    }
    Ok(path)
}

fn draw_paths(panel: &mut Panel, paths: &[Vec<State>], project: fn(State) -> Point) {
    for (path, colour) in paths.iter().zip(SERIES) {
        panel.line(path.iter().copied().map(project), Stroke::new(colour, 2.0));
        panel.dot(project(path[0]), 4.0, colour);
    }
}

/// Arrows of one length, because the flow's speed spans orders of magnitude.
fn draw_field(panel: &mut Panel, flow: impl Fn(Point) -> Point) {
    const ARROWS: u32 = 18;
    let along =
        |span: Span, index: u32| span.low + span.size() * (f64::from(index) + 0.5) / f64::from(ARROWS);
    for index in 0..ARROWS * ARROWS {
        let at = [along(panel.x, index % ARROWS), along(panel.y, index / ARROWS)];
        let ([x, y], [dx, dy]) = (panel.pixel(at), flow(at));
        let right = dx * panel.frame.width() / panel.x.size();
        let (sin, cos) = (-dy * panel.frame.height() / panel.y.size()).atan2(right).sin_cos();
        let [tail, neck, tip] = [-8.0, 4.0, 8.0].map(|reach| [x + reach * cos, y + reach * sin]);
        panel.canvas.line([tail, neck], FLOW);
        panel.canvas.arrowhead(tail, tip, 5.5, FLOW.colour);
    }
}
