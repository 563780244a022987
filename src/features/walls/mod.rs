//! Keeping a third-person camera out of walls, gently.
//!
//! A step foresees what is about to come between the head and the camera and bends the arm in good time. It then
//! checks the move that this asks for, and turns the picture after the arm.

mod arm;
mod bending;
mod casts;
mod foreseeing;
mod looking;
mod moving;
mod open_ground;
mod state;
mod step;

pub use state::WallsState;

use glam::Vec3;

use super::{Approach, Feature, FinalPose, Phase, SteadyPose, only_on_an_orbit};
use crate::derived::Derived;
use crate::error::{Error, require};
use crate::footing::Footing;
use crate::limits::{SECONDS, is_seconds};
use crate::math::{mix, quat, relaxed};
use crate::orbit::{Channel, OrbitSettings};
use crate::pipeline::{Context, Seam, Steerer, View};
use crate::playback::{Host, Lent};
use crate::reasons::Account;
use crate::rigs::{Nature, RigState};
use crate::settings::settings;
use crate::shot::Shot;
use crate::state::State;
use crate::subject::Subject;
use casts::{Casts, MOST_CASTS, ball};
use state::Mode;
use step::Situation;

/// The seconds in which a camera that no longer has walls comes back out.
const LETTING_GO: f32 = 1.0;
/// The time constant with which another camera's height of the head is taken up, in seconds.
const HEIGHT_SECONDS: f32 = 0.15;

settings! {
    /// Foresees walls through the engine's [sphere cast](crate::Host::sphere_cast), at most 8 in a step, and eases in
    /// ahead of them, slides round them or ducks under them. A thin thing may pass in front for a moment.
    ///
    /// The camera never enters or passes through a wall. Where no way is left it cuts in, and the shot
    /// [says so](crate::Shot::reasons).
    pub struct Walls as "Walls" {}
    keys {
        /// The radius of the ball around the camera that stays clear. Make it cover the corners of the near plane. The
        /// head needs 1.75 times as much room.
        with_radius(radius: f32) = 0.15, Number(SIZE);
        /// The height of the head above the subject. Unless given, that of the orbit's offset.
        with_head_height(head_height: f32), Number(COORDINATE);
        /// Backed against a wall, it rises so as to stay this far from the head.
        with_nearest(nearest: f32) = 0.8, Number(LENGTH);
        /// The fastest that it closes in.
        with_speed(speed: f32) = 14, Number(SPEED);
        /// The longest that the head is ever hidden.
        with_patience(patience: f32) = 0.4, Number(0 to 10 "seconds");
        /// The most that it lowers itself, to pass under something.
        with_duck_angle(duck_angle: f32) = 25, Number(0 to 90 "degrees");
        /// How far to each side it looks for a way to keep its distance. 0 keeps it from sliding round.
        with_slide_angle(slide_angle: f32) = 30, Number(0 to 90 "degrees");
    }
    /// The defaults, for a world in metres.
    new();
}

impl Walls {
    /// Keeps the `shot` of an orbit that is used alone, with these settings, out of the walls that `host` finds. Up
    /// is that of the footing, which on level ground is a new one.
    ///
    /// # Errors
    /// A setting or an input is out of range. Nothing changes, and the host has not been called.
    #[expect(clippy::too_many_arguments, reason = "they are what the orbit's own step took and gave")]
    pub fn step(
        &self,
        state: &mut WallsState,
        shot: &Shot,
        settings: &OrbitSettings,
        subject: &Subject,
        footing: &Footing,
        dt: f32,
        host: &mut (impl Host + ?Sized),
    ) -> Result<Shot, Error> {
        self.validate().and(settings.check()).and(subject.check())?;
        require!(Input: is_seconds(dt), "dt", SECONDS);
        state.head.height = self.head_height.unwrap_or(settings.offset[1]);
        let up = quat::rotate(footing.rotation(), Vec3::Y);
        let seen = Situation {
            wanted: View::of(shot),
            head: Subject { position: subject.position + up * state.head.height, ..*subject },
            up,
            carrier: Vec3::ZERO,
            spun: 0.0,
            steerer: Steerer::Settings,
            dt,
            is_cut: true,
            blend: None,
        };
        let (pose, account) =
            self.advance(state, &seen, &mut Casts::new(&mut Lent(host), self.radius, MOST_CASTS));
        let account = Derived(Account { reasons: account.reasons | shot.reasons(), ..account });
        Ok(Shot { pose, steady: pose, account, ..*shot })
    }
}

impl Feature for Walls {
    type State = ();
    type Shared = WallsState;

    const PHASES: &'static [Phase] = &[Phase::Steady, Phase::Finish];
    const REFUSES: &'static [(Nature, Error)] = only_on_an_orbit!("walls");

    fn steady(&self, state: &mut WallsState, steady: &mut SteadyPose<'_>, context: &Context<'_>) {
        if steady.is_new_shot {
            state.cut();
        }
        let (dt, up) = (context.frame.elapsed(true), context.outward(Vec3::Y));
        let orbit = if let RigState::Orbit(live) = steady.rig { Some(&mut live.orbit) } else { None };
        let height = self.head_height.or(orbit.as_ref().map(|orbit| orbit.channel(Channel::OffsetY).value()));
        let height = height.unwrap_or(state.head.height);
        let height = if state.mode == Mode::Unstarted {
            height
        } else {
            relaxed(state.head.height, height, HEIGHT_SECONDS, dt)
        };
        let subject = &context.subject();
        let velocity = subject.velocity.map(|velocity| velocity - context.carrier());
        let seen = Situation {
            wanted: View { pose: *steady.pose, ..*steady.view },
            head: Subject { position: subject.position + up * height, velocity, ..*subject },
            up,
            carrier: context.carrier() * context.frame.elapsed(false),
            spun: context.stance.as_ref().map_or(0.0, |stance| stance.spun),
            steerer: context.steerer.get(),
            dt,
            is_cut: context.dt.is_none() || steady.is_new_shot,
            blend: steady.blend,
        };
        let casts = &mut Casts::new(steady.host, self.radius, MOST_CASTS);
        let (pose, account) = self.advance(state, &seen, casts);
        (*steady.pose, state.casts_left, state.head.height) = (pose, casts.left, height);
        (steady.account.reasons.0, steady.account.closeness) =
            (steady.account.reasons.0 | account.reasons.0, account.closeness);
        if let Some(orbit) = orbit.filter(|_| seen.steerer == Steerer::Nobody && seen.blend.is_none()) {
            orbit.turn(Channel::Azimuth, -state.hand_over_yaw(up));
        }
    }

    /// Keeps a shake out of walls too. In a step that has no cast left, the camera only turns.
    fn finish(&self, state: &mut WallsState, last: &mut FinalPose<'_>, _: &Context<'_>) {
        let (steady, shaken) = (last.steady.position, last.pose.position);
        if shaken != steady && state.mode != Mode::Passing {
            let casts = &mut Casts::new(last.host, self.radius, state.casts_left);
            let share =
                if casts.left == 0 { Some(0.0) } else { casts.hit(steady, shaken - steady, ball::SQUEEZE) };
            last.pose.position =
                if casts.has_failed { steady } else { mix(steady, shaken, share.unwrap_or(1.0)) };
        }
    }

    fn outlasts_camera(&self) -> bool {
        true
    }

    /// The seam goes on from the poses that were really shown.
    fn forget_shared(state: &mut WallsState, seam: &mut Seam) {
        let state = core::mem::replace(state, WallsState::REST);
        if state.mode != Mode::Unstarted
            && !(state.is_entering || state.is_straight() && state.look.is_none())
        {
            let (position, right) = (state.head.position + state.way, seam.last.pose.outward(Vec3::X));
            let up = crate::math::direction(state.wanted.back.cross(right)).unwrap_or(Vec3::Y);
            for (view, ago) in [(&mut seam.last, 0.0), (&mut seam.previous, seam.dt)] {
                let (look, right) =
                    (state.look.offset - state.look.velocity * ago, view.pose.outward(Vec3::X));
                view.pose.position = position - state.velocity * ago;
                view.pose.rotation =
                    quat::turned(quat::turned(view.pose.rotation, right * -look.y), up * look.x);
            }
            seam.open(LETTING_GO);
        }
    }
}
