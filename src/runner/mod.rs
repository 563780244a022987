//! A side-on camera for runners and platformers.

mod gliding;
mod layout;
mod one_way;
mod promise;
mod settings;
mod steering;
mod tables;
mod takeover;
mod track;
mod trackers;

pub use settings::RunnerSettings;
pub(crate) use steering::{Barriers, Confine, Hold, Range, SideView, Steering};
pub(crate) use takeover::Driver;
pub(crate) use trackers::Trackers;

use glam::{Quat, Vec3, Vec3A, Vec4};

use crate::axis::{Axis, AxisState, Law, Plane};
use crate::codec::persist;
use crate::error::{Error, require};
use crate::estimator::Estimator;
use crate::frame::Frame;
use crate::lens::Lens;
use crate::limits::{COORDINATE, MAX_LENGTH, is_coordinate};
use crate::math::{Lanes, quat, rarely};
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::shot::Shot;
use crate::spring::Follower;
use crate::subject::{Motion, Subject};
use layout::{OVERHEAD, SpreadCache};

type Advance = fn(&mut Runner, &RunnerSettings, &mut Exchange);

/// What a lone runner gives the code that it reaches through a pointer, and then in the same memory what it gets back. On the smallest
/// chips a whole subject and shot would add a fifth to the stack of every law.
pub(crate) enum Exchange {
    Asked {
        position: Vec3,
        velocity: Vec3,
        has_velocity: bool,
        anchor: Option<Vec3>,
        motion: Motion,
        frame: Frame,
    },
    Given {
        position: Vec3,
        rotation: [f32; 4],
        focus: Vec3,
        lens: Lens,
        reasons: Reasons,
    },
}

/// A side-on camera for a subject that runs along X, jumps along Y and changes lane along Z.
///
/// It ignores jumps, follows landings, shrugs off pops and jitter, and keeps the subject in view.
///
/// ```
/// use gentlecam::{Motion, Runner, RunnerSettings, Subject};
///
/// let settings = RunnerSettings::new();
/// let mut camera = Runner::new();
/// let standing = camera.step(&settings, &Subject::at([0.0, 0.0, 0.0]), 0.016)?;
/// let hop = Subject::at([0.0, 0.2, 0.0]).with_motion(Motion::Jump);
/// assert_eq!(camera.step(&settings, &hop, 0.016)?.position(), standing.position());
/// # Ok::<(), gentlecam::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Runner {
    pub(crate) subject: Estimator,
    pub(crate) axes: Trackers,
    /// Screen X and Y, distance and lens size.
    pub(crate) base: Follower<Vec4>,
    pub(crate) spread: SpreadCache,
    /// The game's rotation: a quaternion while the game drives, then an axis and an angle.
    pub(crate) tilt: Vec4,
    /// The share of it still showing.
    pub(crate) tilt_left: f32,
    pub(crate) lock_points: [f32; 3],
    pub(crate) held_height: f32,
    /// What the rules choose, which goes on under a lock or a block.
    pub(crate) states: [AxisState; 3],
    pub(crate) motion: Motion,
    pub(crate) driver: Driver,
    // These hold a bit for each axis.
    /// The game has locked it.
    pub(crate) asked: u8,
    /// The game has locked it at a given value.
    pub(crate) pinned: u8,
    /// The game or an action has, and its point is set.
    pub(crate) locked: u8,
    /// Its lock ended in this step.
    pub(crate) unlocked: u8,
    /// A lock or a block kept it from its goal.
    pub(crate) restrained: u8,
    /// The subject is being kept in view along it.
    pub(crate) promised: u8,
    pub(crate) came_through_top: bool,
    pub(crate) anchored: bool,
    pub(crate) orthographic: bool,
    pub(crate) started: bool,
    /// Kept for a director, which hides the turn.
    pub(crate) looked_down: bool,
    /// Under the glide law: it is at a point of interest, or on its way to one or back.
    pub(crate) is_on_errand: bool,
}

persist! {
    Runner { subject, axes, base, tilt, tilt_left, lock_points, held_height, states, motion, driver, asked,
        pinned, locked, unlocked, restrained, promised, came_through_top, anchored, orthographic, started, looked_down,
        is_on_errand; spread }
}

impl Runner {
    /// A camera whose first step frames the subject at once.
    pub const fn new() -> Self {
        Self {
            subject: Estimator::at(Vec3A::ZERO),
            axes: Trackers::at(Vec3A::ZERO, [AxisState::Follow; 3], Law::Spring),
            base: Follower::ZERO,
            spread: SpreadCache::EMPTY,
            tilt: Vec4::ZERO,
            tilt_left: 0.0,
            lock_points: [0.0; 3],
            held_height: 0.0,
            states: [AxisState::Follow; 3],
            motion: Motion::Ground,
            driver: Driver::Runner,
            asked: 0,
            pinned: 0,
            locked: 0,
            unlocked: 0,
            restrained: 0,
            promised: 0,
            came_through_top: false,
            anchored: false,
            orthographic: false,
            started: false,
            looked_down: false,
            is_on_errand: false,
        }
    }

    /// Moves the camera through one frame.
    ///
    /// # Errors
    /// A setting or an input is out of range. The camera is unchanged.
    #[inline]
    pub fn step(
        &mut self,
        settings: &RunnerSettings,
        subject: &Subject,
        frame: impl Into<Frame>,
    ) -> Result<Shot, Error> {
        let frame = frame.into();
        settings.check()?;
        subject.check()?;
        frame.check()?;
        if let Some(detour) = *settings.detour {
            let Subject { position, velocity, anchor, motion, .. } = *subject;
            let (has_velocity, velocity) = (velocity.is_some(), velocity.unwrap_or(Vec3::ZERO));
            let mut exchange = Exchange::Asked { position, velocity, has_velocity, anchor, motion, frame };
            detour(self, settings, &mut exchange);
            if let Exchange::Given { position, rotation, focus, lens, reasons } = exchange {
                return Ok(Shot::plain(
                    focus,
                    Pose { position, rotation: Quat::from_array(rotation) },
                    lens,
                    Some(self.axes.states),
                )
                .because(reasons | self.lasting_reasons(settings)));
            }
        }
        let shot = self.advance::<false>(
            settings,
            subject,
            subject.position.into(),
            &frame,
            &const { Steering::none() },
            &mut (),
        );
        Ok(shot.because(shot.reasons() | self.lasting_reasons(settings)))
    }

    /// Makes the next step frame the subject at once. Locks and a takeover stay.
    pub fn cut(&mut self) {
        self.started = false;
        if self.driver == Driver::HandedBack {
            self.driver = Driver::Runner;
        }
    }

    /// Tells the camera that `offset`, in world units, was added to every position in the world.
    ///
    /// # Errors
    /// The offset is not finite, or takes the subject beyond 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let offset = offset.into();
        require!(Input: (self.subject.position + Vec3A::from(offset)).within(MAX_LENGTH), "offset", COORDINATE);
        self.translate(offset);
        Ok(())
    }

    /// Freezes an axis where its glide would end, until [`unlock`](Self::unlock).
    pub fn lock(&mut self, axis: Axis) {
        self.asked |= 1 << axis as u8;
        self.pinned &= !(1 << axis as u8);
    }

    /// Sends the focus to `value` along an axis, in world units, and holds it there, whatever a
    /// level's actions ask.
    ///
    /// # Errors
    /// The value is not finite, or is beyond 1e9.
    pub fn lock_at(&mut self, axis: Axis, value: f32) -> Result<(), Error> {
        require!(Input: is_coordinate(value), "value", COORDINATE);
        let bit = 1 << axis as u8;
        (self.asked, self.pinned, self.locked) = (self.asked | bit, self.pinned | bit, self.locked | bit);
        self.lock_points[axis as usize] = value;
        Ok(())
    }

    /// Releases an axis, which then catches up with the subject.
    pub fn unlock(&mut self, axis: Axis) {
        self.asked &= !(1 << axis as u8);
        self.pinned &= !(1 << axis as u8);
    }

    fn take_detour<const GLIDES: bool, const ONE_WAY: bool>(
        &mut self,
        settings: &RunnerSettings,
        exchange: &mut Exchange,
    ) {
        let Exchange::Asked { position, velocity, has_velocity, anchor, motion, frame } = *exchange else {
            return;
        };
        let subject = Subject {
            anchor,
            motion,
            velocity: (GLIDES || has_velocity).then_some(velocity),
            ..Subject::at(position)
        };
        let before = self.own_focus();
        let Shot { pose, focus, lens, account, .. } = self.advance::<GLIDES>(
            settings,
            &subject,
            position.into(),
            &frame,
            &const { Steering::none() },
            &mut (),
        );
        let (mut position, mut focus, mut reasons) = (pose.position, focus, account.reasons);
        if ONE_WAY {
            let back = self.keep_one_way(settings, before, Vec3::ZERO);
            (position, focus) = (position + back, focus + back);
            reasons = reasons.with_if(back != Vec3::ZERO, Reasons::BLOCK);
        }
        *exchange = Exchange::Given { position, rotation: pose.rotation.to_array(), focus, lens, reasons };
    }

    /// Those that its state shows.
    #[inline(always)]
    pub(crate) fn lasting_reasons(&self, settings: &RunnerSettings) -> Reasons {
        let is_abrupt = matches!(settings.law, Law::Direct | Law::Rigid);
        if self.driver == Driver::Game {
            return Reasons::GAME;
        }
        Reasons::NONE
            .with_if(self.locked != 0, Reasons::LOCK)
            .with_if(self.restrained & !self.locked != 0, Reasons::BLOCK)
            .with_if(is_abrupt, Reasons::ABRUPT)
    }

    /// `watched` is the point to keep in view. The shot has only the reasons that are this step's own.
    #[inline(always)]
    pub(crate) fn advance<const GLIDES: bool>(
        &mut self,
        settings: &RunnerSettings,
        subject: &Subject,
        watched: Vec3A,
        frame: &Frame,
        steering: &Steering,
        confine: &mut impl Confine,
    ) -> Shot {
        let dt = frame.elapsed(settings.real_time);
        let aspect = frame.aspect.unwrap_or(settings.lens.aspect);
        let is_first = rarely(!self.started);
        if is_first {
            self.started = true;
            self.meet(subject);
            self.snap_base(settings);
        } else if dt > 0.0 {
            self.move_base(settings, dt);
        }
        let mut layout =
            self.layout::<GLIDES>(GLIDES && settings.overhead == Some(Plane::Xz), aspect, steering.zoom);
        if let Some(widening) = steering.widening {
            layout = layout.widened(widening);
        }

        let mut reasons = Reasons::NONE.with_if(is_first, Reasons::CUT);
        if is_first && self.driver == Driver::Runner {
            // Lending a copy lets the original stay in registers.
            self.snap(settings, &{ layout }, watched, steering, confine);
            if GLIDES {
                self.set_off(settings, subject, if dt > 0.0 { frame.pace(settings.real_time) } else { 1.0 });
            }
        } else if dt > 0.0 {
            let earlier = if GLIDES {
                self.subject.last_displacement * (1.0 / self.subject.last_dt)
            } else {
                Vec3A::ZERO
            };
            let seen = self.observe::<GLIDES>(settings, subject, frame, dt);
            if rarely(self.driver == Driver::HandedBack) {
                if layout.is_overhead() {
                    self.tilt_from_overhead();
                }
                self.resume(layout.outward(layout.arm), seen.position - seen.travel);
            }
            if rarely(self.driver == Driver::Game) {
                self.motion = subject.motion;
            } else {
                self.fade_tilt(settings, dt);
                reasons = if GLIDES {
                    self.glide(settings, &layout, (&seen, earlier), watched, steering, confine, dt)
                } else {
                    self.track(settings, &layout, &seen, watched, steering, confine, dt)
                }
                .with_if(seen.has_popped, Reasons::POP);
            }
        }

        let (tracked, arm) = (self.axes.position(), layout.outward(layout.arm));
        let (focus, position) = if rarely(self.driver != Driver::Runner) {
            (tracked - arm, tracked)
        } else {
            (tracked, tracked + arm)
        };
        let mut pose = Pose { position: position.into(), rotation: self.rotation() };
        if layout.is_overhead() && self.driver == Driver::Runner {
            pose.rotation = quat::product(OVERHEAD, pose.rotation);
        }
        Shot::plain(focus.into(), pose, layout.lens, Some(self.axes.states)).because(reasons)
    }

    /// Where the subject was in the last step, if that is what was being tracked.
    pub(crate) fn last_free_position(&self) -> Option<Vec3> {
        (self.started && !self.anchored && self.driver == Driver::Runner)
            .then(|| self.subject.position.into())
    }

    /// A bit for each axis along which nothing holds it.
    pub(crate) fn free_axes(&self) -> u8 {
        if self.driver == Driver::Runner { !(self.restrained | self.locked | self.asked) } else { 0 }
    }

    /// Unlike an origin shift, it leaves the locks where they are.
    pub(crate) fn carry(&mut self, offset: Vec3, gain: Vec3) {
        self.subject.carry(offset.into(), gain.into());
        self.axes.goal += Vec3A::from(offset);
        self.axes.velocity += Vec3A::from(gain);
        self.held_height += offset.y;
    }

    pub(crate) fn translate(&mut self, offset: Vec3) {
        self.subject.position += Vec3A::from(offset);
        self.axes.goal += Vec3A::from(offset);
        self.lock_points = (Vec3::from(self.lock_points) + offset).into();
        self.held_height += offset.y;
    }
}

impl Default for Runner {
    fn default() -> Self {
        Self::new()
    }
}
