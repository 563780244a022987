//! Writes the camera's path as CSV.

use std::fmt::Write as _;
use std::io::{self, Write};

use gentlecam::{AxisState, Convention, Shot, Vec2, Vec3};

use crate::player::Step;
use crate::writer::text_cell;

const HEADER: &str = "t,x,y,z,qx,qy,qz,qw,fov,focus_x,focus_y,focus_z,screen_x,screen_y,\
                      state_x,state_y,state_z,time_scale,events,ortho_height,closeness,blend,reasons";

/// Writes one row for each step, every number with the digits that give the same bits back.
pub struct CameraWriter<W> {
    out: W,
    line: String,
    axes: Convention,
}

impl<W: Write> CameraWriter<W> {
    /// Writes the header. `out` should be buffered.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn new(mut out: W) -> io::Result<Self> {
        writeln!(out, "{HEADER}")?;
        Ok(Self { out, line: String::new(), axes: Convention::Y_UP })
    }

    /// Writes the path in these axes.
    #[must_use]
    pub fn in_axes(self, axes: Convention) -> Self {
        Self { axes, ..self }
    }

    /// # Errors
    /// Those of `out`.
    pub fn write(&mut self, step: &Step) -> io::Result<()> {
        self.line.clear();
        self.line += ryu::Buffer::new().format(step.t);
        match &step.shot {
            Some(shot) => self.add_shot(shot, step.screen),
            None => self.add_numbers([None; 17]),
        }
        self.line.push(',');
        if step.is_skipped || !step.events.is_empty() {
            let events = step.events.iter().map(|event| format!("{}:{}", event.kind, escaped(&event.name)));
            let events: Vec<_> = events.chain(step.is_skipped.then(|| "skipped".into())).collect();
            self.line += &text_cell(&events.join("|"));
        }
        self.add_numbers([
            step.shot.and_then(|shot| shot.lens().ortho_height()),
            step.shot.map(|shot| shot.closeness()),
            step.blend,
        ]);
        self.line.push(',');
        let reasons = step.shot.filter(|_| !step.is_skipped).map(|shot| shot.reasons()).unwrap_or_default();
        for (place, name) in reasons.names().enumerate() {
            self.line += if place > 0 { "|" } else { "" };
            self.line += name;
        }
        self.line.push('\n');
        self.out.write_all(self.line.as_bytes())
    }

    fn add_shot(&mut self, shot: &Shot, screen: Option<Vec2>) {
        let pose = self.axes.export_pose(shot.pose());
        self.add_numbers(pose.position().to_array().map(Some));
        self.add_numbers(pose.rotation().to_array().map(Some));
        self.add_numbers([Some(degrees(shot.fov()))]);
        self.add_numbers(self.axes.export_vector(shot.focus()).to_array().map(Some));
        self.add_numbers([0, 1].map(|axis| screen.map(|screen| screen[axis])));
        for axis in self.axes.export_vector(Vec3::new(0.0, 1.0, 2.0)).abs().to_array() {
            self.line.push(',');
            self.line += shot.axis_states().map_or("", |states| state_name(states[axis as usize]));
        }
        self.add_numbers([Some(shot.time_scale())]);
    }

    fn add_numbers<const N: usize>(&mut self, numbers: [Option<f32>; N]) {
        let mut digits = ryu::Buffer::new();
        for number in numbers {
            self.line.push(',');
            self.line += number.map_or("", |number| digits.format(number));
        }
    }
}

/// A scene's 60 comes back as 60, where converting there and back would give 60.000004.
fn degrees(radians: f32) -> f32 {
    let exact = f64::from(radians).to_degrees();
    let round = ((exact * 1e3).round() / 1e3) as f32;
    let is_same = round.to_radians() == radians || f64::from(round).to_radians() as f32 == radians;
    if is_same { round } else { exact as f32 }
}

fn state_name(state: AxisState) -> &'static str {
    match state {
        AxisState::Stay => "stay",
        AxisState::Bind => "bind",
        AxisState::Follow => "follow",
        AxisState::SpeedFollow => "speed_follow",
        _ => "",
    }
}

/// Percent-encodes what would split an event, a row, or a cell in a spreadsheet that splits at
/// semicolons, where the rest of a name could then be taken for a formula.
fn escaped(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        if letter.is_ascii_control() || matches!(letter, '|' | ';' | '%') {
            let _ = write!(text, "%{:02X}", u32::from(letter));
        } else {
            text.push(letter);
        }
    }
    text
}
