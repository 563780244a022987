//! Dead zones, soft zones, look-ahead and looking about.

mod looking_about;

use glam::{Quat, Vec2, Vec3, Vec3A};

use super::{CameraStep, Feature, Phase};
use crate::codec::persist;
use crate::error::{Checked, require};
use crate::estimator::{Estimator, Gate};
use crate::footing::Carriage;
use crate::math::{capped, clamp, length, max, min, quat, sqrt};
use crate::pipeline::{Context, View};
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature, RigSettings};
use crate::settings::settings;
use crate::spring::{Brake, Follower};
use crate::state::{Edit, State};
use crate::subject::Motion;
use looking_about::Glance;

/// How fast, in 1/s, the subject may close the gap to the edge of its soft zone.
const BRAKE_RATE: f32 = 16.0;
/// An aiming camera's soft zone lets go while its picture spins faster than this, in radians a second.
const FASTEST_SPIN: f32 = 2.0;
/// Pops that are farther apart than this many seconds are teleports, and not steps of physics.
const PHYSICS_STEP: f32 = 0.07;

settings! {
    /// How far the subject may stray from its place on screen, and how far ahead of it to look.
    pub struct Framing as "Framing" {}
    keys {
        /// Left, right, down and up of the subject's place: how far it strays without moving the
        /// camera. Straight towards or away from the camera it is always followed.
        with_dead_zone(dead_zone: [f32; 4]) = [0, 0, 0, 0], Numbers(SCREEN);
        /// Likewise, how far it can ever stray. Between the two zones the rig's own damping brings it
        /// back. It must hold the dead zone.
        with_soft_zone(soft_zone: [f32; 4]), Numbers(SCREEN);
        /// Looks to where the subject will be after this time, along the world's X, Y and Z.
        with_look_ahead(look_ahead: [f32; 3]) = [0, 0, 0], Numbers(0 to 100 "seconds");
        /// Looks this far along X, Y and Z in the way that the subject faces.
        with_look_facing(look_facing: [f32; 3]) = [0, 0, 0], Numbers(COORDINATE);
        /// The farthest that it looks ahead.
        with_look_limit(look_limit: f32) = 5, Number(LENGTH);
        /// The angular frequency of the look-ahead's spring. Less is steadier, and slower to swing over
        /// when the subject turns round.
        with_look_rate(look_rate: f32) = 3, Number(RATE);
        /// How far the player's full look moves the view, right and up, from wherever it is held.
        with_look_reach(look_reach: [f32; 2]), Numbers(LENGTH);
        /// The angular frequency of that move's spring.
        with_look_reach_rate(look_reach_rate: f32) = 6, Number(RATE);
    }
    checked by check_zones;
    /// No zones and no look-ahead.
    new();
}

impl Framing {
    const fn check_zones(&self) -> Checked {
        if let (Some(soft), dead) = (self.soft_zone, self.dead_zone) {
            let holds = soft[0] >= dead[0] && soft[1] >= dead[1] && soft[2] >= dead[2] && soft[3] >= dead[3];
            require!(holds, "soft_zone", "must be from the dead zone's size to 1");
        }
        Ok(())
    }

    /// How far the subject may stray below and above its place.
    fn zone(&self) -> Option<[Vec2; 2]> {
        self.soft_zone.map(|[left, right, down, up]| [Vec2::new(left, down), Vec2::new(right, up)])
    }

    fn looks_ahead(&self) -> bool {
        self.look_ahead != [0.0; 3]
    }

    /// Keeps the subject within the soft zone, which is measured from where the focus shows.
    fn keep_soft_zone(
        &self,
        state: &mut FramingState,
        CameraStep { rig, target, rig_view }: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let (nature, steering) = (rig.settings.nature(), &target.steering);
        let Some([below, above]) = self.zone() else {
            (state.is_held, state.is_joining, state.gaps) = (false, false, None);
            return;
        };
        // A runner keeps its zone on its own axes, before any swing.
        let (own, watched) = match (nature, rig_view.as_ref()) {
            (Nature::SideOn, Some(own)) => (own, target.track.map_or(target.watched, |track| track.watched)),
            _ => (&*view, target.watched),
        };
        // Near the vertical the picture spins, and chasing the subject round would spin it faster.
        let spin = || quat::rotate(target.last_rotation, Vec3::X).dot(own.pose.outward(Vec3::Y)).abs();
        let is_spinning = nature == Nature::Standing && target.started && spin() > FASTEST_SPIN * target.dt;
        let is_suspended = steering.has_locks() || is_spinning;
        let is_free = !(steering.exempt || target.leapt) && (nature == Nature::SideOn || !is_suspended);
        let gaps = zone_gaps(own, watched, [below, above]);
        state.is_joining = target.started && (state.is_joining || state.is_suspended) && !is_suspended;
        state.is_suspended = is_suspended;
        let is_braking = state.brake(rig, own, gaps, target.since_last().filter(|_| is_free));
        state.is_joining &= is_braking || gaps.iter().any(|gap| *gap < 0.0);
        state.is_held &= !state.is_joining;
        if nature == Nature::SideOn || state.is_joining {
            return;
        }
        state.is_held |= !target.started;
        // Turning changes the depth a little, so an aiming camera needs more than one go.
        for _ in 0..if nature == Nature::Standing { 4 } else { 1 } {
            let rest = place_of_focus(view);
            let push = view.shortfall(target.watched, rest - below, rest + above);
            state.is_held = !steering.exempt && (push == Vec3::ZERO || (state.is_held && !is_suspended));
            if push == Vec3::ZERO || !state.is_held {
                return;
            }
            context.note(Reasons::PUSH);
            rig.push(view, push, target.watched, context);
            state.gaps = Some(zone_gaps(view, target.watched, [below, above]));
        }
    }
}

impl Feature for Framing {
    type State = FramingState;
    type Shared = SubjectVelocity;

    const PHASES: &'static [Phase] = &[Phase::Sense, Phase::Aim, Phase::Frame, Phase::Review];

    fn sense(&self, shared: &mut SubjectVelocity, live: &RigSettings, _: &Pose, context: &mut Context<'_>) {
        if !self.looks_ahead() {
            return shared.cut();
        }
        let (subject, dt) = (&context.input.subject, context.frame.elapsed(false));
        let (position, given) = (subject.position.into(), subject.velocity.map(Vec3A::from));
        let carriage = context.stance.as_ref().map(|stance| stance.carriage(!0, context.frame, false));
        let carried = carriage.as_ref().map_or(Vec3A::ZERO, |carriage| carriage.after.into());
        let given = given.map(|given| given - carried);
        if let Some(Carriage { offset, before, .. }) = carriage {
            shared.estimator.carry(offset.into(), before.into());
        }
        if !shared.is_known() {
            let velocity = given.unwrap_or(Vec3A::ZERO);
            shared.estimator = Estimator { rough: velocity, velocity, ..Estimator::at(position) };
        } else if dt > 0.0 {
            shared.estimator.observe(live.filter(), Gate::Whole, position, given, dt);
            shared.estimator.shorten_runs(PHYSICS_STEP);
        }
        context.velocity = shared.estimator.velocity.into();
        if carriage.is_some() {
            shared.estimator.carry(Vec3A::ZERO, carried);
        }
    }

    /// Moves what is tracked by the dead zone and the look-ahead.
    fn aim(
        &self,
        state: &mut FramingState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let (since_last, is_side_on) = (target.since_last(), rig.settings.nature() == Nature::SideOn);
        let mut tracked = *target.tracked();
        let anchor = tracked.anchor.filter(|_| is_side_on && tracked.motion == Motion::Hang);
        let seen = Tracked {
            point: anchor.map_or(tracked.position, |anchor| anchor.with_z(tracked.position.z)),
            velocity: if anchor.is_some() || target.is_group {
                Vec3::ZERO
            } else {
                context.filmed.get().map_or(context.velocity, |filmed| filmed.velocity)
            },
            facing: tracked.facing,
            airborne: rig.settings.judges_jumps() && tracked.motion.is_hop(),
            has_depth: !is_side_on && !target.keeps_distance,
            rotation: target.last_rotation,
        };
        state.last_point += context.carrier() * context.frame.elapsed(false);
        let reframing = state.step(self, &seen, since_last);
        tracked.position += reframing.offset;
        tracked.anchor = tracked.anchor.map(|anchor| anchor + reframing.offset);
        // A velocity is given in game time, and the look-ahead's cannot be while the game stands.
        let given = tracked.velocity.filter(|_| target.dt == context.frame.elapsed(false));
        tracked.velocity = given.map(|given| reframing.velocity(given, target.last_rotation));
        *target.tracked_mut() = tracked;
        target.steering.soft_zone = self.zone().filter(|_| {
            !target.started || target.steering.has_locks() || !(state.is_suspended || state.is_joining)
        });
    }

    fn frame(
        &self,
        state: &mut FramingState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        self.keep_soft_zone(state, camera, view, context);
        if self.look_reach.is_some() || state.glance != Glance::NONE {
            self.look_about(&mut state.glance, camera, view, context);
        }
    }

    fn review(&self, state: &mut FramingState, camera: &CameraStep<'_>, view: &View) {
        state.view_size = view.lens.view_size(view.depth());
        // Or a lens that opens for a group would widen the dead zone, and so have to open further.
        if camera.target.is_group && !view.lens.orthographic {
            state.view_size *= min(1.5 * view.depth() / state.view_size.y, 1.0);
        }
    }

    fn outlasts_camera(&self) -> bool {
        self.looks_ahead()
    }

    fn forget(state: &mut FramingState, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, FramingState::REST).glance != Glance::NONE
    }
}

/// Estimated only while a camera looks ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SubjectVelocity {
    /// Its last step took no time until there has been one.
    pub estimator: Estimator,
}

persist! { SubjectVelocity { estimator } }

impl SubjectVelocity {
    fn is_known(&self) -> bool {
        self.estimator.last_dt > 0.0
    }
}

impl State for SubjectVelocity {
    const REST: Self = Self { estimator: Estimator { last_dt: 0.0, ..Estimator::at(Vec3A::ZERO) } };

    fn cut(&mut self) {
        self.estimator.last_dt = 0.0;
    }

    fn translate(&mut self, offset: Vec3) {
        self.estimator.position += Vec3A::from(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// What framing knows of one step.
struct Tracked {
    point: Vec3,
    velocity: Vec3,
    facing: Option<Vec3>,
    /// It is a runner's subject, and in the air.
    airborne: bool,
    /// The dead zone reaches into the picture, as it must on ground that is seen from above.
    has_depth: bool,
    rotation: Quat,
}

/// How the point to track differs from the subject.
struct Reframing {
    offset: Vec3,
    /// The share of the subject's movement that the dead zone took up, in the camera's axes.
    absorbed: Vec3,
    look_velocity: Vec3,
}

impl Reframing {
    /// The velocity of the point to track, given the subject's.
    fn velocity(&self, subject: Vec3, rotation: Quat) -> Vec3 {
        let absorbed = quat::rotate(quat::inverse(rotation), subject) * self.absorbed;
        subject - quat::rotate(rotation, absorbed) + self.look_velocity
    }
}

/// The dead zone's depth for each unit of its height: enough for ground seen from 30° above.
const DEPTH_PER_HEIGHT: f32 = 1.75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FramingState {
    pub last_point: Vec3,
    /// The point's place in the dead zone, in the camera's axes.
    pub slack: Vec3,
    pub look: Follower<Vec3>,
    /// The view's size at the focus in the last step.
    pub view_size: Vec2,
    /// The subject is being kept within its soft zone.
    pub is_held: bool,
    /// The zone did not hold in the last step.
    is_suspended: bool,
    /// That has ended, and the subject is being hurried after until it is safely inside.
    is_joining: bool,
    /// How far inside it the subject was, and the velocity of the rig's focus.
    gaps: Option<[f32; 4]>,
    velocity: Vec3,
    glance: Glance,
}

persist! { FramingState { last_point, slack, look, view_size, is_held, is_suspended, is_joining, gaps = [0.0; 4], velocity, glance } }

impl State for FramingState {
    const REST: Self = Self {
        last_point: Vec3::ZERO,
        slack: Vec3::ZERO,
        look: Follower::ZERO,
        view_size: Vec2::ZERO,
        is_held: false,
        is_suspended: false,
        is_joining: false,
        gaps: None,
        velocity: Vec3::ZERO,
        glance: Glance::NONE,
    };

    fn cut(&mut self) {
        self.glance = Glance::NONE;
    }

    fn translate(&mut self, offset: Vec3) {
        self.last_point += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// In screens from the centre. An offset can put it beside or behind the camera, which counts as just off screen.
fn place_of_focus(view: &View) -> Vec2 {
    (view.arm().truncate() / view.lens.view_size(view.depth())).map(|screens| capped(screens, 2.0))
}

/// How far a point is inside the left, bottom, right and top of the soft zone, in world units.
fn zone_gaps(view: &View, point: Vec3, [below, above]: [Vec2; 2]) -> [f32; 4] {
    let (rest, local) = (place_of_focus(view), view.pose.local(point));
    let size = view.lens.view_size(max(-local.z, 0.0));
    let (low, high) = (local.truncate() - (rest - below) * size, (rest + above) * size - local.truncate());
    [low.x, low.y, high.x, high.y]
}

impl FramingState {
    /// Hurries the rig as the subject nears the edge of the soft zone. Without a `dt` it only looks. Says whether it did.
    fn brake(&mut self, rig: &mut AnyRig<'_>, view: &View, gaps: [f32; 4], dt: Option<f32>) -> bool {
        let mut is_braking = false;
        if let (Some(before), Some(dt @ 1e-5..)) = (self.gaps.replace(gaps), dt) {
            let (gained, size) = (rig.velocity() - self.velocity, view.lens.view_size(view.depth()).y);
            for ((before, now), inwards) in
                before.into_iter().zip(gaps).zip([Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y])
            {
                // A subject that has leapt is not closing at that speed.
                if (before > -0.01 * size || self.is_joining) && before - now < size * (0.002 + 5.0 * dt) {
                    let inwards = view.pose.outward(inwards);
                    let excess =
                        Brake::excess([before, now], gained.dot(inwards), (BRAKE_RATE, !self.is_joining), dt);
                    rig.hasten(inwards * -excess);
                    is_braking |= excess > 0.0;
                }
            }
            // A camera that only turns must not fling its focus outwards.
            if is_braking && rig.settings.nature() == Nature::Standing {
                let velocity = quat::rotate(quat::inverse(view.pose.rotation), rig.velocity());
                let across = velocity.truncate().length_squared();
                // A focus at the eye would be bent without bound.
                let bend = min(across / view.depth() * dt, sqrt(across));
                rig.hasten(view.pose.outward(Vec3::Z) * max(bend - velocity.z, 0.0));
            }
        }
        self.velocity = rig.velocity();
        is_braking
    }

    /// `dt` is `None` on a cut.
    fn step(&mut self, framing: &Framing, seen: &Tracked, dt: Option<f32>) -> Reframing {
        let mut ahead = seen.velocity * Vec3::from(framing.look_ahead);
        if let Some(facing) = seen.facing.filter(|facing| facing.length_squared() > 1e-12) {
            ahead += facing / length(facing) * Vec3::from(framing.look_facing);
        }
        let reach = length(ahead);
        if reach > framing.look_limit {
            ahead *= framing.look_limit / reach;
        }
        let Some(dt) = dt else {
            *self = Self { last_point: seen.point, slack: Vec3::ZERO, look: Follower::at(ahead), ..*self };
            return Reframing { offset: ahead, absorbed: Vec3::ZERO, look_velocity: Vec3::ZERO };
        };
        let absorbed = self.absorb(framing.dead_zone, seen);
        let before = self.look.value();
        let look = self.look.approach(ahead, framing.look_rate, dt);
        Reframing {
            offset: look - quat::rotate(seen.rotation, self.slack),
            absorbed,
            look_velocity: if dt > 0.0 { (look - before) / dt } else { Vec3::ZERO },
        }
    }

    /// Takes up what it can of the point's movement, and returns that share for each axis.
    fn absorb(&mut self, [left, right, down, up]: [f32; 4], seen: &Tracked) -> Vec3 {
        // A jump is for the runner's own rules to judge; only the height that it lands at counts.
        let is_aloft = seen.airborne && seen.point.y > self.last_point.y;
        let point = if is_aloft { seen.point.with_y(self.last_point.y) } else { seen.point };
        let moved = quat::rotate(quat::inverse(seen.rotation), point - self.last_point);
        self.last_point = point;

        let (slack, size) = (&mut self.slack, self.view_size);
        let x = take_up(&mut slack.x, moved.x, left * size.x, right * size.x);
        let y = take_up(&mut slack.y, moved.y, down * size.y, up * size.y);
        let depth = if seen.has_depth { DEPTH_PER_HEIGHT * slack.y.abs() } else { 0.0 };
        let z = y * take_up(&mut slack.z, moved.z * y, depth, depth);
        Vec3::new(x, if is_aloft { 0.0 } else { y }, z)
    }
}

/// Adds as much of `moved` to `slack` as there is room for, and returns that share.
fn take_up(slack: &mut f32, moved: f32, below: f32, above: f32) -> f32 {
    let (before, wanted) = (*slack, *slack + moved);
    *slack = clamp(wanted, -below, above);
    if below + above == 0.0 {
        0.0
    } else if *slack == wanted {
        1.0
    } else if (*slack - before) * moved > 0.0 {
        min((*slack - before) / moved, 1.0)
    } else {
        0.0
    }
}
