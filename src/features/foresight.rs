//! Starting to move early, given where the subject will be.

use core::f32::consts::SQRT_2;

use glam::{Quat, Vec2, Vec3, Vec3A};

use super::{CameraStep, Feature, Phase};
use crate::codec::persist;
use crate::math::{Lanes, clamp, each, max, min, quat, smoothstep};
use crate::pipeline::{Context, Future, View};
use crate::settings::settings;
use crate::spring::{Follower, Response, Spring};
use crate::state::{Edit, State};
use crate::subject::Motion;

/// The angular frequency with which the camera comes to trust the future, or stops, in 1/s.
const TRUST_RATE: f32 = 3.0;
/// The seconds of future that it trusts wholly.
const ENOUGH: f32 = 0.5;
/// The share of its room that the subject is to be kept within, which leaves some for the rig's own lag.
const REACH: f32 = 0.86;
/// The most acceleration that this may add, in rooms a second squared.
const MOST_HASTE: f32 = 16.0;
/// Nor does that look further ahead than this: no acceleration stays constant for longer.
const HASTE_SECONDS: f32 = 1.01;

settings! {
    /// Smooths the subject's path with the step's [future](crate::Input::with_future) as well as its past, so
    /// that the camera starts early and needs far less acceleration.
    ///
    /// With under half a second of future it fades to the ordinary camera. A camera that films a group ignores it.
    pub struct Foresight as "Foresight" {}
    keys {
        /// How far ahead to look. A trace is read this far ahead.
        with_seconds(seconds: f32) = 1, Number(0 to 10 "seconds");
        /// The angular frequency above which the subject's moves are smoothed away. Less is gentler, and
        /// lets the subject stray further.
        with_rate(rate: f32) = 2, Number(0.1 to 100 "per second");
    }
    /// One second ahead.
    new();
}

impl Feature for Foresight {
    type State = ForesightState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Review];
    const NEEDS_ROTATION: bool = true;

    fn aim(
        &self,
        state: &mut ForesightState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let subject = &context.input.subject;
        let future = context
            .input
            .future
            .filter(|_| !target.is_group && context.filmed.get().is_none())
            .unwrap_or(Future::NONE)
            .within(self.seconds);
        let dt = target.since_last().map(|_| context.frame.elapsed(false));
        let wanted = smoothstep(min(future.seconds() / ENOUGH, 1.0));
        if !target.started {
            state.trust = Follower::at(wanted);
        }
        let (before, trust) = (state.trust.value(), state.trust.approach(wanted, TRUST_RATE, target.dt));
        let trust = clamp(trust, 0.0, 1.0);
        let dt = dt.filter(|_| before > 0.0);
        let stray = state.step(self, subject.position.into(), &future, target.last_rotation, dt);
        if trust < 1e-6 && wanted == 0.0 {
            state.trust = Follower::ZERO;
            return;
        }
        let pace = if target.dt > 0.0 { min(context.frame.elapsed(false) / target.dt, 1e3) } else { 1.0 };
        let is_cut = !target.started;
        let tracked = target.tracked_mut();
        let lead = state.velocity * clamp(rig.settings.lag(), 0.0, ENOUGH);
        tracked.position += (Vec3::from(stray) + lead) * trust;
        tracked.velocity = is_cut.then_some(state.velocity);
        if trust > 0.5 {
            // Its jumps and swings are smoothed away already.
            tracked.motion = Motion::Ground;
        }
        target.steering.foreseen = Some((trust, state.velocity * pace));
    }

    fn review(&self, state: &mut ForesightState, camera: &CameraStep<'_>, view: &View) {
        state.room = camera.rig.settings.room(view.lens.view_size(view.depth()));
        state.off_centre = view.arm().truncate();
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ForesightState {
    /// The subject in the last step, and the smooth path's place relative to it.
    subject: Vec3,
    stray: Vec3,
    velocity: Vec3,
    /// From 0, where the subject itself is tracked, to 1.
    trust: Follower<f32>,
    /// In the last view: how far from its middle the subject may be, and how far the focus was.
    room: Vec2,
    off_centre: Vec2,
}

persist! { ForesightState { subject, stray, velocity, trust, room, off_centre } }

impl State for ForesightState {
    const REST: Self = Self {
        subject: Vec3::ZERO,
        stray: Vec3::ZERO,
        velocity: Vec3::ZERO,
        trust: Follower::ZERO,
        room: Vec2::ZERO,
        off_centre: Vec2::ZERO,
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        self.subject += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// What the future asks of the smooth path.
struct Outlook {
    /// The future, weighted as by a spring that ran backwards through it, relative to the subject.
    goal: Vec3A,
    /// The least and the most constant acceleration that would keep the next second of it in view.
    least: Vec3A,
    most: Vec3A,
}

impl Outlook {
    /// `middle` is that of the view, relative to the subject, and `reach` how far from it the subject may be.
    #[inline(always)]
    fn of(
        future: &Future<'_>,
        spring: &Spring,
        subject: Vec3A,
        [middle, velocity, reach]: [Vec3A; 3],
    ) -> Self {
        let response = Response::new(spring, future.spacing);
        let (mut goal, mut least, mut most) = (Vec3A::ZERO, Vec3A::splat(-1e30), Vec3A::splat(1e30));
        let (mut earlier, mut seconds, mut weight, mut slope) = (Vec3A::ZERO, 0.0, 0.5, 0.0);
        for &place in future.positions {
            let (place, before) = (Vec3A::from(place) - subject, weight);
            (weight, slope) = response.coast(weight, slope);
            goal += (place - earlier) * (before + weight);
            (earlier, seconds) = (place, seconds + future.spacing);
            if seconds <= HASTE_SECONDS {
                let (ahead, per_length) =
                    (place - middle - velocity * seconds, 2.0 / (seconds * seconds + 0.01));
                least = each::max((ahead - reach) * per_length, least);
                most = each::min((ahead + reach) * per_length, most);
            }
        }
        Self { goal, least, most }
    }
}

impl ForesightState {
    /// Filtering backwards and then forwards gives the path of least acceleration for its distance from the
    /// subject's. Returns that path's place relative to the subject; without a `dt` it starts afresh.
    #[inline(always)]
    fn step(
        &mut self,
        foresight: &Foresight,
        subject: Vec3A,
        future: &Future<'_>,
        rotation: Quat,
        dt: Option<f32>,
    ) -> Vec3A {
        let spring = Spring::new(foresight.rate * foresight.rate, SQRT_2 * foresight.rate);
        let moved = subject - Vec3A::from(core::mem::replace(&mut self.subject, subject.into()));
        let (stray, velocity) = (Vec3A::from(self.stray) - moved, Vec3A::from(self.velocity));
        let [right, up] = [Vec3::X, Vec3::Y].map(|axis| Vec3A::from(quat::rotate(rotation, axis)));
        let narrowest = Vec3A::splat(max(min(self.room.x, self.room.y), 0.0));
        let room = each::max(right.abs() * self.room.x + up.abs() * self.room.y, narrowest);
        // A hitch is not hurried through.
        let hurried = min(dt.unwrap_or(0.0), 0.1);
        let coasted = stray + velocity * hurried;
        let middle = coasted - (right * self.off_centre.x + up * self.off_centre.y);
        let Outlook { goal, least, most } =
            Outlook::of(future, &spring, subject, [middle, velocity, room * REACH]);
        let (stray, velocity) = match dt {
            // In a steady run the goal leads by the speed over this.
            None => (Vec3A::ZERO, goal * (foresight.rate / SQRT_2)),
            Some(dt) => {
                let (error, next) = Response::new(&spring, dt).chase(
                    coasted - goal,
                    velocity,
                    velocity * hurried,
                    Vec3A::ZERO,
                );
                let gained = next - velocity;
                let lacking = each::max(least * hurried - gained, Vec3A::ZERO)
                    + each::min(most * hurried - gained, Vec3A::ZERO);
                let haste = each::within(lacking, room * (MOST_HASTE * hurried));
                Vec3A::flush(goal + error + haste * (0.5 * hurried), next + haste)
            }
        };
        (self.stray, self.velocity) = (stray.into(), velocity.into());
        stray
    }
}
