//! One sample of a trace, and the names of the columns that hold it.

use gentlecam::{Convention, DirectorCall, Motion, Subject, Vec2, Vec3};

use crate::calls::Call;
use crate::replay::Recorded;

/// The most members that a trace may hold, the subject included.
pub const MAX_MEMBERS: usize = 16;
/// The highest number that a target of a trace may have.
pub const MAX_TARGETS: usize = 16;

/// What a trace says of one instant, and of the step that ends there. `None` is an empty cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// Where it starts in its file, counted from 1.
    pub line: u64,
    /// Real time, in seconds from any origin.
    pub t: f64,
    /// The main subject, then the others of its group. A row with no main position is lost.
    pub members: [Sample; MAX_MEMBERS],
    /// The main subject's velocity, in units per second of game time.
    pub velocity: Option<Vec3>,
    /// What the main subject is doing.
    pub motion: Motion,
    /// Where its rope would rest.
    pub anchor: Option<Vec3>,
    /// The direction that it faces.
    pub facing: Option<Vec3>,
    /// The direction of its track.
    pub tangent: Option<Vec3>,
    /// Its own up.
    pub up: Option<Vec3>,
    /// The velocity of what it rides, in units per second of game time.
    pub carrier_velocity: Option<Vec3>,
    /// The angular velocity of that, in degrees a second.
    pub carrier_spin: Option<Vec3>,
    /// Target 1 is the first.
    pub targets: [Option<Vec3>; MAX_TARGETS],
    /// How fast an orbit's azimuth, elevation and roll are being turned, in degrees a second.
    pub goal_velocity: Option<Vec3>,
    /// Whether the camera cuts to this row.
    pub cut: bool,
    /// An orbit's goal, in degrees.
    pub azimuth: Option<f32>,
    /// An orbit's goal, in degrees.
    pub elevation: Option<f32>,
    /// An orbit's goal, in degrees.
    pub roll: Option<f32>,
    /// An orbit's goal, in world units.
    pub distance: Option<f32>,
    /// The seconds of game time in the step, where they differ from the real ones.
    pub game_dt: Option<f32>,
    /// The screen's width over its height, from this row on.
    pub aspect: Option<f32>,
    /// How far the world was moved before the step.
    pub shift: Option<Vec3>,
    /// How far the pointer was dragged in the step, in pixels.
    pub drag: Option<Vec2>,
    /// How far the stick was held over in the step, from −1 to 1.
    pub stick: Option<Vec2>,
    /// How far the player looked about in the step, from −1 to 1.
    pub look: Option<Vec2>,
    /// How far the player panned a map in the step, from −1 to 1.
    pub pan: Option<Vec2>,
    /// Where the pointer was on screen, from 0 to 1 from the bottom left.
    pub cursor: Option<Vec2>,
    /// Above 0 while it grabs the ground.
    pub grab: Option<f32>,
    /// The distance between two fingers, over that in the row before.
    pub pinch: Option<f32>,
    /// How far the wheel was turned in the step, in notches.
    pub zoom: Option<f32>,
    /// The trauma that is added before the step, from 0 to 1.
    pub trauma: Option<f32>,
    /// The kick that is given before the step, in world units.
    pub kick: Option<Vec3>,
    /// The name of a cue that starts before the step.
    pub cue: Option<String>,
    /// The name of the camera that is activated before the step.
    pub live_camera: Option<String>,
    /// The name of a cue that is stopped before the step.
    pub stop_cue: Option<String>,
    /// The player's comfort setting, from this row on.
    pub comfort_scale: Option<f32>,
    /// Any other calls before the step, after all of those.
    pub calls: Vec<Call>,
    /// If it is of a recording: what it is played from.
    pub recorded: Option<Box<Recorded>>,
}

/// One subject in one row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// Where it is, in world units.
    pub position: Option<Vec3>,
    /// The room that a group keeps around it, in world units.
    pub radius: Option<f32>,
    /// Its pull on the centre of a group.
    pub weight: Option<f32>,
}

impl Row {
    /// The main subject on the ground at `position`, and nothing else.
    pub fn new(t: f64, position: impl Into<Vec3>) -> Self {
        let mut row = Self { t, ..Self::default() };
        row.members[0].position = Some(position.into());
        row
    }

    /// Where the main subject is, unless the sample is lost.
    pub fn position(&self) -> Option<Vec3> {
        self.members[0].position
    }

    /// Whether the camera cuts to it, by its own column or by a call.
    pub fn is_cut(&self) -> bool {
        self.cut || self.calls.iter().any(|call| call.call == DirectorCall::Cut)
    }

    /// Likewise, how far the world was moved.
    pub fn whole_shift(&self) -> Vec3 {
        let of_call =
            |call: &Call| if let DirectorCall::ShiftOrigin(offset) = call.call { offset } else { Vec3::ZERO };
        self.calls.iter().map(of_call).fold(self.shift.unwrap_or_default(), |sum, offset| sum + offset)
    }

    /// Takes every place and direction from these axes to the library's.
    pub fn import(&mut self, axes: Convention) {
        self.convert(|vector| axes.import_vector(vector), axes);
    }

    /// The reverse.
    pub fn export(&mut self, axes: Convention) {
        self.convert(|vector| axes.export_vector(vector), axes);
    }

    fn convert(&mut self, convert: impl Fn(Vec3) -> Vec3, axes: Convention) {
        if axes == Convention::Y_UP {
            return;
        }
        let handedness = axes.import_spin(Vec3::X).dot(axes.import_vector(Vec3::X));
        for quantity in Quantity::all().filter(|quantity| *quantity != Quantity::GoalVelocity) {
            if let Slot::Three(Some(vector)) = quantity.slot(self) {
                *vector = convert(*vector) * if quantity == Quantity::CarrierSpin { handedness } else { 1.0 };
            }
        }
    }

    /// The main subject, unless the sample is lost.
    pub fn subject(&self) -> Option<Subject> {
        let subject = Subject::at(self.position()?).with_motion(self.motion);
        let subject = self.velocity.into_iter().fold(subject, Subject::with_velocity);
        let subject = self.anchor.into_iter().fold(subject, Subject::with_anchor);
        let subject = self.facing.into_iter().fold(subject, Subject::with_facing);
        Some(self.tangent.into_iter().fold(subject, Subject::with_tangent))
    }
}

pub(crate) const MOTIONS: [(&str, Motion); 7] = [
    ("ground", Motion::Ground),
    ("wall", Motion::Wall),
    ("zipline", Motion::Zipline),
    ("hang", Motion::Hang),
    ("air", Motion::Air),
    ("jump", Motion::Jump),
    ("wall_jump", Motion::WallJump),
];

/// A number or a vector in a [`Row`], which takes one column for each component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Position(usize),
    Radius(usize),
    Weight(usize),
    Velocity,
    Anchor,
    Facing,
    Tangent,
    Azimuth,
    Elevation,
    Roll,
    Distance,
    GameDt,
    Aspect,
    Shift,
    Drag,
    Stick,
    Zoom,
    Trauma,
    Kick,
    Up,
    CarrierVelocity,
    CarrierSpin,
    Target(usize),
    GoalVelocity,
    Look,
    Pan,
    Cursor,
    Grab,
    Pinch,
    ComfortScale,
}

/// Where a quantity is kept.
pub(crate) enum Slot<'a> {
    One(&'a mut Option<f32>),
    Two(&'a mut Option<Vec2>),
    Three(&'a mut Option<Vec3>),
}

impl Slot<'_> {
    pub fn get(&self) -> Option<Vec3> {
        match self {
            Self::One(value) => value.map(|x| Vec3::new(x, 0.0, 0.0)),
            Self::Two(value) => value.map(|xy| xy.extend(0.0)),
            Self::Three(value) => **value,
        }
    }

    pub fn set(self, to: Option<Vec3>) {
        match self {
            Self::One(value) => *value = to.map(|to| to.x),
            Self::Two(value) => *value = to.map(Vec3::truncate),
            Self::Three(value) => *value = to,
        }
    }
}

impl Quantity {
    /// In the order in which they are written. The main position is first.
    pub fn all() -> impl Iterator<Item = Self> {
        use Quantity::*;
        let main = [Position(0), Velocity, Anchor, Facing, Tangent, Azimuth, Elevation, Roll, Distance];
        let step = [GameDt, Aspect, Shift, Drag, Stick, Zoom, Trauma, Kick, Radius(0), Weight(0)];
        let others = (1..MAX_MEMBERS).flat_map(|index| [Position(index), Radius(index), Weight(index)]);
        main.into_iter()
            .chain(step)
            .chain(others)
            .chain([
                Up,
                CarrierVelocity,
                CarrierSpin,
                GoalVelocity,
                Look,
                Pan,
                Cursor,
                Grab,
                Pinch,
                ComfortScale,
            ])
            .chain((0..MAX_TARGETS).map(Target))
    }

    pub fn columns(self) -> Vec<String> {
        let vector = |prefix: &str, axes: &str| axes.chars().map(|axis| format!("{prefix}{axis}")).collect();
        match self {
            Self::Position(0) => vector("", "xyz"),
            Self::Position(index) => vector(&format!("member{}_", index + 1), "xyz"),
            Self::Radius(index) => vec![format!("member{}_radius", index + 1)],
            Self::Weight(index) => vec![format!("member{}_weight", index + 1)],
            Self::Velocity => vector("v", "xyz"),
            Self::Anchor => vector("anchor_", "xyz"),
            Self::Facing => vector("facing_", "xyz"),
            Self::Tangent => vector("tangent_", "xyz"),
            Self::Shift => vector("shift_", "xyz"),
            Self::Kick => vector("kick_", "xyz"),
            Self::Up => vector("subject_up_", "xyz"),
            Self::CarrierVelocity => vector("carrier_v", "xyz"),
            Self::CarrierSpin => vector("carrier_spin_", "xyz"),
            Self::Target(index) => vector(&format!("target{}_", index + 1), "xyz"),
            Self::GoalVelocity => ["azimuth_speed", "elevation_speed", "roll_speed"].map(String::from).into(),
            Self::Look => vector("look_", "xy"),
            Self::Pan => vector("pan_", "xy"),
            Self::Cursor => vector("cursor_", "xy"),
            Self::Grab => vec!["grab".into()],
            Self::Pinch => vec!["pinch".into()],
            Self::ComfortScale => vec!["comfort_scale".into()],
            Self::Drag => vector("drag_", "xy"),
            Self::Stick => vector("stick_", "xy"),
            Self::Azimuth => vec!["azimuth".into()],
            Self::Elevation => vec!["elevation".into()],
            Self::Roll => vec!["roll".into()],
            Self::Distance => vec!["distance".into()],
            Self::GameDt => vec!["game_dt".into()],
            Self::Aspect => vec!["aspect".into()],
            Self::Zoom => vec!["zoom".into()],
            Self::Trauma => vec!["trauma".into()],
        }
    }

    /// Whether a component that is missing spoils the whole. In the others it counts as zero.
    pub fn is_all_or_nothing(self) -> bool {
        matches!(self, Self::Position(_) | Self::Velocity | Self::Anchor | Self::Target(_) | Self::Cursor)
    }

    /// Whether an older trace may have a column of the game's own under this name. A fault in it is only a warning.
    pub fn is_lenient(self) -> bool {
        matches!(
            self,
            Self::Up
                | Self::CarrierVelocity
                | Self::CarrierSpin
                | Self::Target(_)
                | Self::GoalVelocity
                | Self::Look
                | Self::Pan
                | Self::Cursor
                | Self::Grab
                | Self::Pinch
                | Self::ComfortScale
        )
    }

    /// The largest size of a component that the camera takes.
    pub fn most(self) -> f64 {
        match self {
            Self::CarrierSpin | Self::GoalVelocity => 50_000.0,
            Self::ComfortScale => 1.0,
            _ => 1e9,
        }
    }

    pub fn slot(self, row: &mut Row) -> Slot<'_> {
        match self {
            Self::Position(index) => Slot::Three(&mut row.members[index].position),
            Self::Radius(index) => Slot::One(&mut row.members[index].radius),
            Self::Weight(index) => Slot::One(&mut row.members[index].weight),
            Self::Velocity => Slot::Three(&mut row.velocity),
            Self::Anchor => Slot::Three(&mut row.anchor),
            Self::Facing => Slot::Three(&mut row.facing),
            Self::Tangent => Slot::Three(&mut row.tangent),
            Self::Shift => Slot::Three(&mut row.shift),
            Self::Look => Slot::Two(&mut row.look),
            Self::Pan => Slot::Two(&mut row.pan),
            Self::Cursor => Slot::Two(&mut row.cursor),
            Self::Grab => Slot::One(&mut row.grab),
            Self::Pinch => Slot::One(&mut row.pinch),
            Self::ComfortScale => Slot::One(&mut row.comfort_scale),
            Self::Drag => Slot::Two(&mut row.drag),
            Self::Stick => Slot::Two(&mut row.stick),
            Self::Azimuth => Slot::One(&mut row.azimuth),
            Self::Elevation => Slot::One(&mut row.elevation),
            Self::Roll => Slot::One(&mut row.roll),
            Self::Distance => Slot::One(&mut row.distance),
            Self::GameDt => Slot::One(&mut row.game_dt),
            Self::Aspect => Slot::One(&mut row.aspect),
            Self::Zoom => Slot::One(&mut row.zoom),
            Self::Trauma => Slot::One(&mut row.trauma),
            Self::Kick => Slot::Three(&mut row.kick),
            Self::Up => Slot::Three(&mut row.up),
            Self::CarrierVelocity => Slot::Three(&mut row.carrier_velocity),
            Self::CarrierSpin => Slot::Three(&mut row.carrier_spin),
            Self::Target(index) => Slot::Three(&mut row.targets[index]),
            Self::GoalVelocity => Slot::Three(&mut row.goal_velocity),
        }
    }
}
