//! A subject with an up of its own, or on something that moves.

mod alone;
mod trend;
mod upright;

use glam::{Quat, Vec3};

use crate::codec::persist;
use crate::error::{Checked, require};
use crate::frame::Frame;
use crate::hop::Hop;
use crate::limits::{COORDINATE, MAX_ANGLE, MAX_LENGTH};
use crate::math::{Lanes, capped, quat, relaxed};
use crate::runner::RunnerSettings;
use crate::subject::{Motion, Subject};
use trend::Trend;
use upright::Upright;

/// The time constant with which a spin that starts or stops abruptly is taken up, in seconds.
const SPIN_SECONDS: f32 = 0.2;
/// A runner's own rules judge jumps while up has more of the world's Y than this.
const NEARLY_UPRIGHT: f32 = 0.9;

/// What the subject stands on in one step: which way is up, and how that ground moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Support {
    pub(crate) up: Option<Vec3>,
    pub(crate) velocity: Vec3,
    pub(crate) spin: Vec3,
}

impl Support {
    /// Still ground, with the world's Y as up.
    pub const fn new() -> Self {
        Self { up: None, velocity: Vec3::ZERO, spin: Vec3::ZERO }
    }

    /// The subject's own up, of any length. One of no length keeps the last. A sudden change glides.
    #[must_use]
    pub fn with_up(self, up: impl Into<Vec3>) -> Self {
        Self { up: Some(up.into()), ..self }
    }

    /// The lift, train or deck that the subject rides: its velocity at the subject's place, over the step, and its
    /// angular velocity in radians, right-handed. Both are for a second of game time. Go on giving it during a hop.
    #[must_use]
    pub fn with_carrier(self, velocity: impl Into<Vec3>, spin: impl Into<Vec3>) -> Self {
        Self { velocity: velocity.into(), spin: spin.into(), ..self }
    }

    pub(crate) fn check(&self) -> Checked {
        require!(Input: self.up.is_none_or(|up| up.within(MAX_LENGTH)), "up", COORDINATE);
        require!(Input: self.velocity.within(MAX_LENGTH), "carrier velocity", COORDINATE);
        require!(Input: self.spin.within(1e3), "carrier spin", "must be finite and within 1000 radians a second of 0");
        Ok(())
    }
}

/// Lets a rig that is used alone follow a [`Support`], as a director does for all of its cameras.
///
/// ```
/// use gentlecam::{Footing, Orbit, OrbitSettings, Subject, Support};
///
/// let (mut footing, mut orbit) = (Footing::new(), Orbit::new());
/// // Each frame:
/// let (hero, ceiling) = (Subject::at([0.0, 3.0, 0.0]), Support::new().with_up([0.0, -1.0, 0.0]));
/// let shot = footing.step_orbit(&mut orbit, &OrbitSettings::new(), &hero, &ceiling, 0.016)?;
/// assert!(shot.position().y < 3.0);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footing {
    upright: Upright,
    velocity: Trend<Vec3>,
    /// About up, and what the axes have yet to take up of its last sudden change.
    spin: Trend<f32>,
    spin_lag: f32,
    /// The game's seconds in each real one, in the last step.
    pace: f32,
    /// For a runner.
    hop: Hop,
    subject: Vec3,
}

persist! { Footing { upright, velocity, spin, spin_lag, pace, hop, subject } }

/// What a footing makes of one step.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    /// From the axes in which up is Y to the world's, unless they are the same.
    pub rotation: Option<Quat>,
    /// How far those turned with the carrier.
    pub spun: f32,
    /// The carrier's, in game time.
    pub velocity: Vec3,
    /// What a camera that rode it would have had before the step. Any more is a sudden change, which a rig damps.
    earlier: Vec3,
    /// That change.
    pub sudden: Vec3,
    earlier_pace: f32,
    /// What a runner is not to track of the subject's position and velocity, if it cannot judge its jumps.
    hop: Option<[Vec3; 2]>,
}

/// What to do to a rig before and after its step, so that it damps only the subject's own movement.
#[derive(Clone, Copy)]
pub(crate) struct Carriage {
    pub offset: Vec3,
    pub before: Vec3,
    pub after: Vec3,
}

impl Stance {
    /// `free` has a bit for each axis along which the rig may be carried.
    pub fn carriage(&self, free: u8, frame: &Frame, real_time: bool) -> Carriage {
        let mask = Vec3::from([1, 2, 4].map(|bit| if free & bit == 0 { 0.0 } else { 1.0 }));
        let (earlier_pace, pace) = if real_time { (self.earlier_pace, pace_of(frame)) } else { (1.0, 1.0) };
        Carriage {
            offset: self.velocity * mask * frame.elapsed(false),
            before: self.earlier * mask * -earlier_pace,
            after: self.velocity * mask * pace,
        }
    }

    /// The subject as a rig is to track it.
    pub fn own(&self, subject: &Subject, free: u8, is_runner: bool) -> Subject {
        let mut own = *subject;
        let carried = self.carriage(free, &Frame::new(1.0), false).after;
        own.velocity = own.velocity.map(|velocity| velocity - carried);
        if let Some([offset, velocity]) = self.hop.filter(|_| is_runner) {
            own.position -= offset;
            own.velocity = own.velocity.map(|own| own - velocity);
            own.motion = if own.motion == Motion::Hang { Motion::Hang } else { Motion::Ground };
        }
        own
    }
}

fn pace_of(frame: &Frame) -> f32 {
    if frame.elapsed(true) > 0.0 { frame.pace(true) } else { 1.0 }
}

impl Footing {
    /// One whose first step takes the subject's up at once. Make a new one for a cut.
    pub const fn new() -> Self {
        Self {
            upright: Upright::UNSET,
            velocity: Trend::at(Vec3::ZERO),
            spin: Trend::at(0.0),
            spin_lag: 0.0,
            pace: 0.0,
            hop: Hop::new(),
            subject: Vec3::ZERO,
        }
    }

    /// From the axes in which up is Y to the world's. They follow up by the least rotation, and turn with a carrier.
    pub fn rotation(&self) -> Quat {
        self.upright.rotation().unwrap_or(Quat::IDENTITY)
    }

    /// The director was running on still, level ground before it was first given a support.
    pub(crate) fn resume(&mut self, subject: Vec3) {
        if !self.upright.is_set() {
            *self = Self { upright: Upright::at(Vec3::Y), pace: 1.0, subject, ..Self::new() };
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.upright.is_set()
    }

    /// It is as [`resume`](Self::resume) would make it.
    pub(crate) fn is_at_rest(&self) -> bool {
        let is_still =
            self.velocity == Trend::at(Vec3::ZERO) && self.spin == Trend::at(0.0) && self.spin_lag == 0.0;
        is_still && self.upright.is_level() && self.hop == Hop::new()
    }

    pub(crate) fn translate(&mut self, offset: Vec3) {
        self.subject += offset;
    }

    /// If up reverses, the axes roll about `ahead`.
    pub(crate) fn advance(
        &mut self,
        support: &Support,
        subject: &Subject,
        (ahead, runner): (Vec3, Option<&RunnerSettings>),
        frame: &Frame,
    ) -> Stance {
        let (dt, is_first) = (frame.elapsed(false), !self.upright.is_set());
        let given = support.up.map_or(Some(Vec3::Y), upright::unit);
        if is_first {
            self.upright = Upright::at(given.unwrap_or(Vec3::Y));
            (self.velocity, self.spin) =
                (Trend::at(support.velocity), Trend::at(support.spin.dot(self.upright.goal)));
            (self.pace, self.subject) = (pace_of(frame), subject.position);
        }
        let (last, mut sudden, mut spun) = (self.velocity.value, Vec3::ZERO, 0.0);
        let (height, moved) = (self.hop.height(), subject.position - self.subject);
        if dt > 0.0 && !is_first {
            sudden = self.velocity.sudden_change(support.velocity, dt);
            let spin = support.spin.dot(given.unwrap_or(self.upright.goal));
            self.spin_lag = relaxed(self.spin_lag + self.spin.sudden_change(spin, dt), 0.0, SPIN_SECONDS, dt);
            spun = capped((spin - self.spin_lag) * dt, MAX_ANGLE);
            self.upright.follow(given, spun, ahead, dt);
            self.subject = subject.position;
        }

        let (up, velocity) = (self.upright.goal, self.velocity.value);
        let runner = runner.filter(|runner| runner.has_jumps() && up.y < NEARLY_UPRIGHT);
        if dt > 0.0 && !is_first {
            let headroom = || runner.map_or(0.0, |runner| runner.headroom(up, frame.aspect));
            let is_aloft = runner.is_some() && subject.motion.is_hop();
            self.hop.advance((moved - velocity * dt).dot(up), is_aloft, headroom, dt);
        }
        let hop = (runner.is_some() || self.hop != Hop::new()).then(|| {
            let (shown, rise) = (quat::rotate(self.rotation(), Vec3::Y), self.hop.height() - height);
            [shown * self.hop.height(), if dt > 1e-5 { shown * (rise / dt) } else { Vec3::ZERO }]
        });
        let earlier_pace = core::mem::replace(&mut self.pace, pace_of(frame));
        Stance {
            rotation: self.upright.rotation(),
            spun,
            velocity,
            earlier: last + sudden,
            sudden,
            earlier_pace,
            hop,
        }
    }
}

impl Default for Footing {
    fn default() -> Self {
        Self::new()
    }
}
