//! What an audit has found.

use std::fmt;

use gentlecam::{Reasons, Vec3};

/// So many findings are printed, and the rest counted.
const MOST_PRINTED: usize = 50;

/// What is wrong. Later versions may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// What the camera films, or a member of its group, is off the screen.
    OutOfView,
    /// A wall has hidden it for more than half a second.
    Hidden,
    /// The view's position or velocity steps.
    Jolt,
    /// The view shows what is in no room.
    OutsideShown,
    /// The camera has gone into a wall, or through one.
    InWall,
    /// There was no slot for some actions.
    Overflow,
}

impl FindingKind {
    /// Its word in the command's output, such as `out_of_view`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OutOfView => "out_of_view",
            Self::Hidden => "hidden",
            Self::Jolt => "jolt",
            Self::OutsideShown => "outside_shown",
            Self::InWall => "in_wall",
            Self::Overflow => "overflow",
        }
    }
}

/// A stretch of frames in which one thing is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What that is.
    pub kind: FindingKind,
    /// When it starts, on the trace's clock.
    pub t: f64,
    /// From its first frame to its last.
    pub seconds: f64,
    /// All that held or moved the camera meanwhile.
    pub reasons: Reasons,
    /// Where the subject was at its start, in the level's coordinates.
    pub position: Vec3,
    /// At its worst: a jolt's step in speed, in heights of the view a second, or how many screens the subject is past
    /// the edge. Otherwise 0.
    pub size: f32,
    /// What overflowed; or else, in invented play, the nearest of the level's items. It may be empty.
    pub name: String,
    /// If what is out of view at its start is not the subject: that member's number, as in a trace.
    pub member: Option<usize>,
    /// In invented play: the text of a short trace that shows it, on whose clock `t` is.
    pub trace: Option<String>,
}

/// How the steady pose moved. Cuts, origin shifts and pauses do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Figures {
    /// How long the play was.
    pub seconds: f64,
    /// In world units a second squared.
    pub rms_acceleration: f64,
    /// Likewise.
    pub peak_acceleration: f64,
    /// The length of the camera's path, in world units.
    pub travel: f64,
    /// That of the subject's.
    pub subject_travel: f64,
    /// All that the camera turned, in degrees.
    pub turning: f64,
}

impl Figures {
    pub(crate) fn add(&mut self, other: &Self) {
        let squares =
            self.rms_acceleration.powi(2) * self.seconds + other.rms_acceleration.powi(2) * other.seconds;
        self.seconds += other.seconds;
        self.rms_acceleration = (squares / self.seconds.max(1e-9)).sqrt();
        self.peak_acceleration = self.peak_acceleration.max(other.peak_acceleration);
        self.travel += other.travel;
        self.subject_travel += other.subject_travel;
        self.turning += other.turning;
    }
}

/// The result of an audit. It prints as a line for each finding, and then the figures.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// In the order in which they start, or in invented play in which they were found.
    pub findings: Vec<Finding>,
    /// Of the whole play.
    pub figures: Figures,
    /// The first doubts about the trace itself.
    pub warnings: Vec<String>,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { t, seconds, size, position: Vec3 { x, y, z }, .. } = *self;
        write!(f, "{t:.2} s: ")?;
        match self.kind {
            FindingKind::OutOfView => match self.member {
                Some(member) => write!(f, "member {member} is out of view for {seconds:.2} s"),
                None => write!(f, "the subject is out of view for {seconds:.2} s"),
            },
            FindingKind::Hidden => write!(f, "the subject is hidden for {seconds:.2} s"),
            FindingKind::Jolt => write!(f, "a jolt of {size:.2} screens a second"),
            FindingKind::OutsideShown => write!(f, "the outside of the rooms shows for {seconds:.2} s"),
            FindingKind::InWall => write!(f, "the camera is in or past a wall for {seconds:.2} s"),
            FindingKind::Overflow => write!(f, "there is no slot for {:?}", self.name),
        }?;
        write!(f, ", at ({x:.1}, {y:.1}, {z:.1})")?;
        if self.kind != FindingKind::Overflow && !self.name.is_empty() {
            write!(f, " near {:?}", self.name)?;
        }
        match &*self.reasons.names().collect::<Vec<_>>().join(", ") {
            "" => Ok(()),
            reasons => write!(f, " [{reasons}]"),
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rms_acceleration, peak_acceleration, travel, subject_travel, turning, .. } = self;
        writeln!(
            f,
            "acceleration: {rms_acceleration:.1} RMS and {peak_acceleration:.1} at its peak, in units/s²"
        )?;
        writeln!(f, "travel: {travel:.1} units, to the subject's {subject_travel:.1}")?;
        write!(f, "turning: {turning:.0}°")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.findings.iter().take(MOST_PRINTED).try_for_each(|finding| writeln!(f, "{finding}"))?;
        let (count, seconds) = (self.findings.len(), self.figures.seconds);
        let shown = if count > MOST_PRINTED {
            format!(", of which the first {MOST_PRINTED} are shown")
        } else {
            String::new()
        };
        writeln!(f, "{count} finding{} in {seconds:.1} s of play{shown}", if count == 1 { "" } else { "s" })?;
        write!(f, "{}", self.figures)
    }
}
