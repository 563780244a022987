//! A camera on a sphere around a sprung focus.

mod goals;
mod pole;
mod settings;
mod turning;

pub use pole::PoleMode;
pub use settings::{Channel, OrbitSettings};
pub(crate) use turning::{angles_of, check_goal_velocity};

use core::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec3, Vec3A, Vec4};

use crate::codec::persist;
use crate::error::{Error, require};
use crate::estimator::{Estimator, Gate};
use crate::frame::Frame;
use crate::lens::Lens;
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::{Lanes, SIMD, rarely, same, wrap};
use crate::reasons::Reasons;
use crate::shot::Shot;
use crate::spring::{Follower, Response, ResponseCache};
use crate::subject::Subject;

/// A third-person camera: it follows the subject on a spring, and circles it on a sphere, over
/// the poles too.
///
/// ```
/// use gentlecam::{Channel, Orbit, OrbitSettings, Subject};
///
/// let settings = OrbitSettings::new().with_distance(8.0);
/// let mut camera = Orbit::new();
/// // Each frame:
/// camera.set_goal(Channel::Azimuth, 1.2)?;
/// let shot = camera.step(&settings, &Subject::at([3.0, 1.0, 0.0]), 1.0 / 60.0)?;
/// assert!((shot.position().distance(shot.focus()) - 8.0).abs() < 1e-5);
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub(crate) subject: Estimator,
    /// The focus, relative to the subject.
    pub(crate) lag: Vec3A,
    pub(crate) velocity: Vec3A,
    /// The channels, four to a vector.
    pub(crate) banks: [Follower<Vec4>; 2],
    pub(crate) cache: ResponseCache,
    pub(crate) pole_threshold: f32,
    pub(crate) pole_mode: PoleMode,
    pub(crate) orthographic: bool,
    /// A bit for each channel whose goal the game has set.
    pub(crate) overridden: u8,
    /// A bit for each channel that was moved before the settings' goal was known.
    pub(crate) relative: u8,
    pub(crate) has_goals: bool,
    pub(crate) negated: bool,
    pub(crate) started: bool,
}

persist! {
    Orbit { subject, lag, velocity, banks, pole_threshold, pole_mode, orthographic, overridden, relative,
        has_goals, negated, started; cache }
}

impl Orbit {
    /// A camera whose first step frames the subject at once.
    pub const fn new() -> Self {
        Self {
            subject: Estimator::at(Vec3A::ZERO),
            lag: Vec3A::ZERO,
            velocity: Vec3A::ZERO,
            banks: [Follower::ZERO; 2],
            cache: ResponseCache::EMPTY,
            pole_threshold: 0.0,
            pole_mode: PoleMode::Roll,
            orthographic: false,
            overridden: 0,
            relative: 0,
            has_goals: false,
            negated: false,
            started: false,
        }
    }

    /// Moves the camera through one frame.
    ///
    /// # Errors
    /// A setting or an input is out of range. The camera is unchanged.
    #[inline]
    pub fn step(
        &mut self,
        settings: &OrbitSettings,
        subject: &Subject,
        frame: impl Into<Frame>,
    ) -> Result<Shot, Error> {
        let frame = frame.into();
        settings.check()?;
        subject.check()?;
        frame.check()?;
        let reasons = self.advance(settings, subject, &frame, None);
        Ok(self.shot(settings, &frame, 1.0).because(reasons))
    }

    /// Makes the next step frame the subject at once, with every channel on its goal.
    pub fn cut(&mut self) {
        self.started = false;
    }

    /// Tells the camera that `offset`, in world units, was added to every position in the world.
    ///
    /// # Errors
    /// The offset is not finite, or takes the subject beyond 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let position = self.subject.position + Vec3A::from(offset.into());
        require!(Input: position.within(MAX_LENGTH), "offset", COORDINATE);
        self.subject.position = position;
        Ok(())
    }

    /// `ramp` is how much of the latest change of the angles and distance was spread evenly over
    /// the step, as a player's input is.
    #[inline(always)]
    pub(crate) fn advance(
        &mut self,
        settings: &OrbitSettings,
        subject: &Subject,
        frame: &Frame,
        ramp: Option<Vec4>,
    ) -> Reasons {
        let dt = frame.elapsed(settings.real_time);
        if !self.started {
            self.start(settings, subject.position.into());
            return Reasons::CUT;
        }
        if dt == 0.0 {
            return Reasons::NONE;
        }
        if self.is_behind(settings) {
            self.adopt(settings);
        }

        let given = subject.velocity.map(|velocity| Vec3A::from(velocity) * frame.pace(settings.real_time));
        let moved = self.subject.observe(&settings.filter, Gate::Whole, subject.position.into(), given, dt);
        let spring = &settings.focus_weights;
        let response = self.cache.get(spring, dt);
        let lag =
            if rarely(moved.popped != 0) { self.lag - (moved.displacement - moved.travel) } else { self.lag };
        // Without an FPU, even a product with 1 takes a hundred instructions.
        let feed =
            if SIMD || !same(spring.feed, 1.0) { moved.velocity * spring.feed } else { moved.velocity };
        (self.lag, self.velocity) = response.chase(lag, self.velocity, moved.travel, feed);

        if settings.has_own_springs || ramp.is_some() {
            self.spring_each_channel(settings, ramp.unwrap_or(Vec4::ZERO), dt);
        } else {
            let [polar, rest] = &mut self.banks;
            if !polar.is_settled() {
                polar.settle(&response);
            }
            if !rest.is_settled() {
                rest.settle(&response);
            }
        }
        Reasons::NONE.with_if(moved.popped != 0, Reasons::POP)
    }

    /// `tilt` scales the roll, for a player's comfort.
    #[inline(always)]
    pub(crate) fn shot(&self, settings: &OrbitSettings, frame: &Frame, tilt: f32) -> Shot {
        let (mut polar, rest) = (self.banks[0].value(), self.banks[1].value());
        if tilt < 1.0 {
            polar.z = tilt * fold(polar.z);
        }
        if !PoleMode::is_clear(self.pole_threshold, polar.y) {
            polar.z += self.pole_mode.roll(self.pole_threshold, polar.y);
        }
        let focus = self.subject.position + self.lag;
        let pose = settings::pose_around(focus + Vec3A::from_vec4(rest), polar, self.negated);
        let aspect = frame.aspect.unwrap_or(settings.lens.aspect);
        let lens = Lens { size: 0.0, aspect, orthographic: self.orthographic }.resized(rest.w);
        Shot::plain(focus.into(), pose, lens, None)
    }

    #[cold]
    fn start(&mut self, settings: &OrbitSettings, position: Vec3A) {
        if self.orthographic != settings.lens.orthographic && self.has_goals {
            self.reset_goal(Channel::Lens);
        }
        self.adopt_goals(&settings.goals);
        self.subject = Estimator::at(position);
        (self.lag, self.velocity) = (Vec3A::ZERO, Vec3A::ZERO);
        self.banks.iter_mut().for_each(|bank| *bank = Follower::at(bank.goal));
        (self.pole_mode, self.pole_threshold) = (settings.pole, settings.pole_threshold);
        (self.orthographic, self.negated, self.started) = (settings.lens.orthographic, false, true);
    }

    /// Whether the settings have changed in a way that the state must take in.
    #[inline(always)]
    fn is_behind(&self, settings: &OrbitSettings) -> bool {
        let [polar, rest] = &self.banks;
        let differing =
            polar.goal.cmpne(settings.goals[0]).bitmask() | rest.goal.cmpne(settings.goals[1]).bitmask() << 4;
        differing & !u32::from(self.overridden) != 0
            || !same(self.pole_threshold, settings.pole_threshold)
            || self.pole_mode != settings.pole
            || self.orthographic != settings.lens.orthographic
    }

    /// Takes in new settings. What would jump becomes an error for the springs to remove.
    #[cold]
    fn adopt(&mut self, settings: &OrbitSettings) {
        let polar = self.banks[0].value();
        self.banks[0].error.z += self.pole_mode.roll(self.pole_threshold, polar.y)
            - settings.pole.roll(settings.pole_threshold, polar.y);
        (self.pole_mode, self.pole_threshold) = (settings.pole, settings.pole_threshold);
        if self.orthographic != settings.lens.orthographic {
            let lens =
                Lens { orthographic: self.orthographic, ..settings.lens }.resized(self.value(Channel::Lens));
            self.orthographic = settings.lens.orthographic;
            self.set_channel(Channel::Lens, Follower::at(lens.as_kind(self.orthographic, polar.w).size));
            self.reset_goal(Channel::Lens);
        }
        self.adopt_goals(&settings.goals);
    }

    #[cold]
    fn spring_each_channel(&mut self, settings: &OrbitSettings, mut ramp: Vec4, dt: f32) {
        let mut cache = self.cache;
        for (channel, own) in Channel::ALL.into_iter().zip(&settings.channel_springs) {
            let mut sprung = self.channel(channel);
            if sprung.is_settled() {
                continue;
            }
            let response: Response = cache.get(own.as_ref().unwrap_or(&settings.spring), dt);
            let travel = if (channel as usize) < 4 { *goals::lane(&mut ramp, channel) } else { 0.0 };
            (sprung.error, sprung.velocity) =
                response.chase(sprung.error + travel, sprung.velocity, travel, 0.0);
            self.set_channel(channel, sprung);
        }
    }
}

impl Default for Orbit {
    fn default() -> Self {
        Self::new()
    }
}

/// The angle itself within a quarter turn, then back to zero at a half turn, so that a share of
/// a barrel roll is a sway, with no jump.
fn fold(angle: f32) -> f32 {
    let angle = wrap(angle);
    if angle.abs() <= FRAC_PI_2 { angle } else { PI.copysign(angle) - angle }
}
