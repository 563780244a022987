//! Tracking along one axis.

use glam::Vec3A;

use glam::{Vec2, Vec3};

use crate::codec::persist;
use crate::error::{Checked, Error, require, setters};
use crate::frame::MIN_DT;
use crate::glide::{Edges, Firmness, Gains, Glide};
use crate::limits::{COORDINATE, RATE, SECONDS, SIZE, is_coordinate, is_rate, is_seconds, is_size};
use crate::math::{Decay, Lanes};
use crate::settings::choices;
use crate::spring::Response;

/// One of the world's axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Along which a runner's subject runs.
    X,
    /// Along which it jumps.
    Y,
    /// Along which it changes lane, towards the camera.
    Z,
}

/// The plane that a world is laid out in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// X and Y, for a side-on camera or a flat world.
    #[default]
    Xy,
    /// X and Z, for a camera that looks down.
    Xz,
}

persist! { enum Plane { Xy, Xz } }
choices! { Plane { Xy = "xy", Xz = "xz" } }

impl Plane {
    /// The two coordinates in it, then the one across it.
    pub(crate) fn split(self, vector: Vec3) -> (Vec2, f32) {
        match self {
            Self::Xy => (Vec2::new(vector.x, vector.y), vector.z),
            Self::Xz => (Vec2::new(vector.x, vector.z), vector.y),
        }
    }

    pub(crate) fn lift(self, Vec2 { x, y }: Vec2) -> Vec3 {
        match self {
            Self::Xy => Vec3::new(x, y, 0.0),
            Self::Xz => Vec3::new(x, 0.0, y),
        }
    }
}

/// How a tracker treats its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AxisState {
    /// The goal is frozen. Under the spring law a glide under way finishes.
    Stay,
    /// Moves with the goal.
    Bind,
    /// Trails the goal by its speed over the rate.
    Follow,
    /// Follows with the goal's velocity fed in, and so catches up.
    SpeedFollow,
}

persist! { enum AxisState { Stay, Bind, Follow, SpeedFollow } }

/// The equation that moves a tracker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// A critically damped spring at twice the rate. The velocity is continuous.
    #[default]
    Spring,
    /// The velocity is the rate times the distance left. It responds at once.
    Direct,
    /// Damping off: the focus is on its goal, through jumps and pops too.
    #[doc(alias = "damping")]
    Rigid,
    /// Soft near the goal, and firm only as the subject heads for the view's edge. It does not overshoot a
    /// stop, and suits a subject that turns.
    Glide,
}

persist! { enum Law { Spring, Direct, Rigid, Glide } }
choices! { Law { Spring = "spring", Direct = "direct", Rigid = "rigid", Glide = "glide" } }

/// How an [`AxisTracker`] moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisSettings {
    pub(crate) law: Law,
    pub(crate) rate: f32,
    pub(crate) bind_rate: f32,
    pub(crate) view: f32,
}

impl AxisSettings {
    /// The spring law at a rate of 5.
    pub const fn new() -> Self {
        Self { law: Law::Spring, rate: 5.0, bind_rate: 20.0, view: 20.0 }
    }

    setters! {
        /// The equation of motion. A change blends.
        with_law(law: Law);
        /// The rate `K`, in 1/s. Follow lags by the goal's speed over it.
        with_rate(rate: f32);
        /// The angular frequency of Bind's spring, in 1/s. The default is 20.
        with_bind_rate(bind_rate: f32);
        /// For the glide law: how much of the axis is in view, in world units. The default is 20.
        with_view(view: f32);
    }

    /// The glide law itself, whatever these settings' own is: the acceleration of a camera at `velocity`, whose
    /// goal is `way` ahead of the middle of its view and moves at `goal_velocity`. All are in world units and seconds.
    ///
    /// ```
    /// let settings = gentlecam::AxisSettings::new().with_view(20.0);
    /// // It lets a goal that stands nearby be, and chases one that is about to leave the view.
    /// assert!(settings.glide(0.5, 0.0, 0.0)? < 1.0 && settings.glide(9.0, 0.0, 20.0)? > 100.0);
    /// # Ok::<(), gentlecam::Error>(())
    /// ```
    ///
    /// # Errors
    /// A setting or an argument is out of range.
    pub fn glide(&self, way: f32, velocity: f32, goal_velocity: f32) -> Result<f32, Error> {
        self.check()?;
        require!(Input: is_coordinate(way), "way", COORDINATE);
        require!(Input: is_coordinate(velocity), "velocity", COORDINATE);
        require!(Input: is_coordinate(goal_velocity), "goal_velocity", COORDINATE);
        let [way, velocity] = [way, velocity].map(Vec3A::splat);
        Ok(self.glide_after(way, 0.0, goal_velocity).acceleration(way, velocity, way, 0.0).x)
    }

    fn glide_after(&self, place: Vec3A, travel: f32, velocity: f32) -> Glide {
        let [view, rate, travel, velocity, leave] =
            [self.view, self.rate, travel, velocity, Edges::UNCAPPED].map(Vec3A::splat);
        let edges = Edges { room: view * 0.5, place, travel, velocity, sudden: velocity, leave };
        Glide { gains: &Gains::FLAT, view, rate, travel, goal_velocity: velocity, edges, firmness: None }
    }

    const fn revised(self) -> Self {
        self
    }

    pub(crate) const fn check(&self) -> Checked {
        require!(is_rate(self.rate), "rate", RATE);
        require!(is_rate(self.bind_rate), "bind_rate", RATE);
        require!(is_size(self.view), "view", SIZE);
        Ok(())
    }
}

impl Default for AxisSettings {
    fn default() -> Self {
        Self::new()
    }
}

/// A goal's movement over one step: a jump at the start, then `travel` in a straight line.
#[derive(Clone, Copy)]
struct Target {
    end: f32,
    travel: f32,
    velocity: f32,
}

impl Target {
    const fn fixed(end: f32) -> Self {
        Self { end, travel: 0.0, velocity: 0.0 }
    }
}

/// Tracks a goal along one axis, in whichever [`AxisState`] it is given. Within a state it is
/// exact at any frame rate, except under the glide law, for which every state but Stay is the same.
/// A [`Runner`](crate::Runner) is three of them and the rules that choose their states.
///
/// ```
/// use gentlecam::{AxisSettings, AxisState, AxisTracker};
///
/// let settings = AxisSettings::new().with_rate(5.0);
/// let mut tracker = AxisTracker::new(0.0)?;
/// // After ten seconds at 10 m/s it trails by 10 / 5 metres.
/// let position = tracker.step(&settings, AxisState::Follow, 100.0, 10.0, 10.0)?;
/// assert!((position - 98.0).abs() < 1e-3);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisTracker {
    pub(crate) goal: f32,
    pub(crate) error: f32,
    pub(crate) velocity: f32,
    /// Added to the goal and decaying at the rate, to ease a leap of the goal.
    pub(crate) ease: f32,
    pub(crate) state: AxisState,
    pub(crate) law: Law,
}

impl AxisTracker {
    /// At rest on `position`, in world units.
    ///
    /// # Errors
    /// The position is not finite, or is beyond 1e9.
    pub fn new(position: f32) -> Result<Self, Error> {
        require!(Input: is_coordinate(position), "position", COORDINATE);
        Ok(Self::at(position, AxisState::Follow, Law::Spring))
    }

    pub(crate) const fn at(goal: f32, state: AxisState, law: Law) -> Self {
        Self { goal, error: 0.0, velocity: 0.0, ease: 0.0, state, law }
    }

    /// Where it is, in world units.
    #[inline]
    pub fn position(&self) -> f32 {
        self.goal + self.error
    }

    /// Its velocity, in units per second.
    pub fn velocity(&self) -> f32 {
        self.velocity
    }

    /// The state of its last step.
    pub fn state(&self) -> AxisState {
        self.state
    }

    /// Moves for `dt` seconds while the goal travels in a straight line to `goal` (world units) at
    /// `goal_velocity` (units per second), and returns the new position. Stay ignores both.
    ///
    /// # Errors
    /// A setting or an argument is out of range. The tracker is unchanged.
    pub fn step(
        &mut self,
        settings: &AxisSettings,
        state: AxisState,
        goal: f32,
        goal_velocity: f32,
        dt: f32,
    ) -> Result<f32, Error> {
        settings.check()?;
        require!(Input: is_coordinate(goal), "goal", COORDINATE);
        require!(Input: is_coordinate(goal_velocity), "goal_velocity", COORDINATE);
        require!(Input: is_seconds(dt), "dt", SECONDS);
        if dt < MIN_DT {
            return Ok(self.position());
        }
        let target = match (self.state, state) {
            (AxisState::Stay, AxisState::Stay) => Target::fixed(self.goal),
            (_, AxisState::Stay) if matches!(settings.law, Law::Spring | Law::Glide) => {
                Target::fixed(self.goal)
            }
            (_, AxisState::Stay) => {
                self.ease = 0.0;
                Target::fixed(self.position())
            }
            (AxisState::Stay, _) => Target { end: goal, travel: 0.0, velocity: goal_velocity },
            _ => Target { end: goal, travel: goal - self.goal, velocity: goal_velocity },
        };
        if self.is_at_rest() {
            self.law = settings.law;
        }
        self.advance(settings, state, target, dt);
        Ok(self.position())
    }

    /// Where it would coast to.
    #[inline]
    pub(crate) fn rest_point(&self, settings: &AxisSettings) -> f32 {
        match settings.law {
            Law::Spring => self.position() + self.velocity / (2.0 * settings.rate),
            _ => self.position(),
        }
    }

    #[inline]
    pub(crate) fn has_arrived(&self, tolerance: f32) -> bool {
        self.error.abs() < tolerance && self.ease.abs() < tolerance
    }

    #[inline]
    fn is_at_rest(&self) -> bool {
        self.error == 0.0 && self.velocity == 0.0 && self.ease == 0.0
    }

    fn advance(&mut self, settings: &AxisSettings, state: AxisState, target: Target, dt: f32) {
        self.error -= (target.end - self.goal) - target.travel;
        (self.goal, self.state) = (target.end, state);
        if settings.law == Law::Glide {
            let mut glide = settings.glide_after(Vec3A::splat(-self.error), target.travel, target.velocity);
            glide.firmness = (state == AxisState::Stay).then_some(Firmness {
                share: Vec3A::ONE,
                stiffness: Vec3A::ONE,
                leave: 1.0,
            });
            let (error, velocity) = glide.step(Vec3A::splat(self.error), Vec3A::splat(self.velocity), dt);
            (self.error, self.velocity, self.ease, self.law) = (error.x, velocity.x, 0.0, Law::Glide);
            return;
        }
        let feed =
            if matches!(state, AxisState::Bind | AxisState::SpeedFollow) { target.velocity } else { 0.0 };
        self.advance_generally(settings, target.travel, feed, dt);
    }

    #[inline]
    fn spring(&mut self, settings: &AxisSettings, travel: f32, feed: f32, dt: f32) {
        let omega = if self.state == AxisState::Bind { settings.bind_rate } else { 2.0 * settings.rate };
        (self.error, self.velocity) =
            Response::critical(omega, dt).chase(self.error, self.velocity, travel, feed);
    }

    #[inline]
    pub(crate) fn advance_generally(&mut self, settings: &AxisSettings, travel: f32, feed: f32, dt: f32) {
        let rate = settings.rate;
        if self.law != settings.law {
            // The new law starts from the old one's velocity, or else from its position.
            self.law = settings.law;
            self.ease = match self.law {
                Law::Spring => self.ease,
                Law::Direct => self.error + (self.velocity - feed) / rate,
                _ => self.error,
            };
        }
        if self.law == Law::Spring && self.state == AxisState::Bind {
            self.ease = 0.0;
        }
        let decay = Decay::over(rate * dt);
        let ease = self.ease;
        (self.ease, _) = f32::flush(ease * decay.left, 0.0);
        match self.law {
            Law::Spring => {
                // A goal that decays at K drives a spring at 2K with four times its own size.
                self.error -= 4.0 * ease;
                self.velocity += 4.0 * rate * ease;
                self.spring(settings, travel, feed, dt);
                self.error += 4.0 * self.ease;
                self.velocity -= 4.0 * rate * self.ease;
            }
            Law::Direct => {
                let bound = self.state == AxisState::Bind;
                let (slip, feed) = if bound { (0.0, travel / dt) } else { (feed * dt - travel, feed) };
                let error = self.error * decay.left + slip * decay.mean + rate * dt * self.ease;
                (self.error, _) = f32::flush(error, 0.0);
                self.velocity = feed + rate * (self.ease - self.error);
            }
            _ => (self.error, self.velocity) = (self.ease, feed - rate * self.ease),
        }
    }
}
