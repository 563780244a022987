//! Driving each kind of rig on an assignment.

use glam::{Vec2, Vec3, Vec3A};

use super::blocks::{BlockState, Blocks};
use super::camera::{Camera, Footage, OrbitExtras, Rig, Role};
use super::film::{Assignment, Brief, swing};
use super::orders::restage;
use super::settings::{CameraSettings, RigSettings};
use super::unrolled::Unrolled;
use crate::estimator::{Estimator, SubjectFilter};
use crate::features::control::Hand;
use crate::features::take::Take;
use crate::limits::MIN_SIZE;
use crate::math::{Decay, lane, length, max, mix, quat, set_lane, sqrt};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::runner::{Driver, Hold, Runner, RunnerSettings, Steering};
use crate::spring::Follower;
use crate::subject::Subject;

/// The angular frequency with which the camera changes shoulder, in 1/s.
const SHOULDER_RATE: f32 = 10.0;
/// How fast the field of view that comfort holds to follows the settings, in 1/s.
const OWN_FOV_RATE: f32 = 4.0;

fn run(
    runner: &mut Runner,
    blocks: &mut BlockState,
    rig: &RunnerSettings,
    settings: &CameraSettings<'_>,
    brief: &Brief<'_>,
    job: &Assignment,
) -> Footage {
    let (mut rig, mut tracked, orders) = (*rig, job.tracked, &job.orders);
    if let Some((fit, _)) = &job.fit {
        (rig.distance, rig.lens.size) = (fit.distance, fit.lens.size);
    }
    if job.leapt {
        force_pop(&mut tracked, &mut rig.filter, &runner.subject);
    }
    restage(&brief.set, &mut rig);

    // On a curved track the runner sees the track unrolled about the point that it follows.
    let pivot = tracked.position;
    let mut watched = job.watched;
    if orders.heading != 0.0 {
        let unroll = |vector: Vec3| {
            quat::rotate(quat::from_yaw_pitch_roll(Vec3::new(-orders.heading, 0.0, 0.0)), vector)
        };
        tracked.velocity = tracked.velocity.map(unroll);
        tracked.anchor = tracked.anchor.map(|anchor| pivot + unroll(anchor - pivot));
        watched = pivot + unroll(watched - pivot);
        if let Some(last) = runner.last_free_position().filter(|_| job.dt > 0.0) {
            runner.translate((pivot - last) - unroll(pivot - last));
        }
    }

    let leash = settings.framing.and_then(|framing| framing.leash());
    let steering = Steering {
        zoom: orders.zoom,
        locks: orders.locks,
        watched: Some(watched),
        exempt: job.exempt,
        leash,
    };
    let subject = brief.input.subject.position;
    let mut confine = Unrolled::new(Blocks::new(brief.set, subject, blocks), pivot, orders.heading);
    let shot = runner.advance(&rig, &tracked, &brief.frame, &steering, &mut confine);
    let mut take = Take::of(&shot);
    if runner.driver == Driver::Runner {
        if orders.swing != Vec3::ZERO {
            swing_in_view(&mut take, orders.swing, watched, &rig);
        }
        if orders.heading != 0.0 {
            swing(&mut take, pivot, Vec3::new(orders.heading, 0.0, 0.0));
        }
    }
    Footage { take, states: shot.states }
}

/// The swing may cost the subject no more of the view than the runner had let it lose.
fn swing_in_view(take: &mut Take, angles: Vec3, watched: Vec3, rig: &RunnerSettings) {
    let (room, pivot) = (Vec2::splat(0.5 - rig.margin), take.focus);
    let nearest = 0.5 * rig.depth_shares[0] * take.depth();
    let too_near = |take: &Take| max(nearest + take.pose.local(watched).z, 0.0);
    let (was_too_near, was_outside) = (too_near(take), length(take.shortfall(watched, -room, room)));
    swing(take, pivot, angles);
    take.translate(take.pose.outward(Vec3::Z) * max(too_near(take) - was_too_near, 0.0));
    let shortfall = take.shortfall(watched, -room, room);
    take.translate(shortfall * max(1.0 - was_outside / max(length(shortfall), 1e-12), 0.0));
}

impl Camera {
    pub(super) fn run(
        &mut self,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        job: &Assignment,
    ) -> Footage {
        match (&mut self.rig, &settings.rig) {
            (Rig::Runner(runner, blocks), RigSettings::Runner(rig)) => {
                run(runner, blocks, rig, settings, brief, job)
            }
            _ => Footage { take: Take::BLANK, states: None },
        }
    }

    pub(super) fn circle_or_aim(
        &mut self,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        job: &Assignment,
    ) -> Footage {
        let (
            Rig::Orbit(orbit, extras),
            RigSettings::Orbit(rig) | RigSettings::Aim(super::settings::AimSettings { springs: rig, .. }),
        ) = (&mut self.rig, &settings.rig)
        else {
            return Footage { take: Take::BLANK, states: None };
        };
        let mut tracked = lock(orbit, extras, rig, job);
        let channel = |by_distance| if by_distance { Channel::Distance } else { Channel::Lens };
        if self.group.count > 0 {
            orbit.reset_goal(channel(self.group.by_distance));
        }
        if let Some((fit, by_distance)) = job.fit {
            orbit.override_goal(channel(by_distance), if by_distance { fit.distance } else { fit.lens.size });
        }
        let mut ramp = None;
        match (&mut extras.role, settings.control.as_ref().zip(settings.stages.0.steer), &settings.rig) {
            (Role::Circling { idle, .. }, Some((control, steer)), _) => {
                let facing = brief.input.subject.facing;
                // A group has the say over the zoom.
                let zoom = if job.fit.is_some() { 0.0 } else { brief.input.hand.zoom };
                let moved =
                    steer(control, orbit, rig, &Hand { zoom, ..brief.input.hand }, facing, idle, job.dt);
                ramp = Some(moved).filter(|moved| *moved != glam::Vec4::ZERO);
            }
            (Role::Aiming { ride, clock }, _, RigSettings::Aim(aim)) => {
                if let Some(rail) = aim.rail.and_then(|rail| brief.set.level.rails.get(rail.index())) {
                    let dt = if self.started { job.dt } else { 0.0 };
                    ride.advance(rail, clock.value(), dt, job.watched - brief.set.shift, !self.started);
                    clock.add(dt);
                }
            }
            _ => {}
        }
        let mut alert;
        let mut rig = rig;
        if job.leapt {
            alert = *rig;
            force_pop(&mut tracked, &mut alert.filter, &orbit.subject);
            rig = &alert;
        }
        orbit.advance(rig, &tracked, &brief.frame, ramp);
        let mut take = Take::of(&orbit.shot(rig, &brief.frame, brief.comfort));

        if let Role::Circling { shoulder, own_fov, .. } = &mut extras.role {
            if brief.comfort < 1.0 && !take.lens.orthographic {
                let is_trailing = self.started && *own_fov > 0.0;
                let left = if is_trailing { Decay::over(OWN_FOV_RATE * job.dt).left } else { 0.0 };
                *own_fov = mix(rig.lens.size, *own_fov, left);
                take.lens.size = mix(*own_fov, take.lens.size, brief.comfort);
            } else {
                *own_fov = 0.0;
            }
            let goal = settings.control.map_or(Vec2::ZERO, |control| control.shoulder.into());
            if !self.started {
                *shoulder = Follower::at(goal);
            }
            let aside = shoulder.approach(goal, SHOULDER_RATE, job.dt);
            if aside != Vec2::ZERO {
                take.pose.position += take.pose.outward(aside.extend(0.0));
            }
        } else {
            // The lag is added last, so that the direction stays true as the focus nears the eye.
            let (subject, lag) = (Vec3::from(orbit.subject.position), Vec3::from(orbit.lag));
            take.pose.position = self.eye(settings, brief);
            take.pose.rotation = quat::look_along((subject - take.pose.position) + lag, self.rotation);
        }
        take.lens = take.lens.resized(job.orders.zoom.apply(take.lens.size));
        let angles = job.orders.swing + Vec3::X * job.orders.heading;
        if angles != Vec3::ZERO {
            let pivot = take.focus;
            swing(&mut take, pivot, angles);
        }
        if let Some((leash, stages)) =
            settings.framing.and_then(|framing| framing.leash()).zip(settings.stages.0.framing)
        {
            (stages.rein_in)(self, &mut take, leash, job);
        } else {
            self.leashed = false;
        }
        Footage { take, states: None }
    }

    /// Where an aiming camera stands.
    pub(super) fn eye(&self, settings: &CameraSettings<'_>, brief: &Brief<'_>) -> Vec3 {
        let (Rig::Orbit(orbit, OrbitExtras { role: Role::Aiming { ride, .. }, .. }), RigSettings::Aim(aim)) =
            (&self.rig, &settings.rig)
        else {
            return Vec3::ZERO;
        };
        let place = match aim.rail.and_then(|rail| brief.set.level.rails.get(rail.index())) {
            Some(rail) => ride.place(rail).0,
            None if orbit.started => orbit.banks[1].value().truncate(),
            None => aim.springs.goals[1].truncate(),
        };
        place + brief.set.shift
    }

    /// Keeps the subject within the soft zone, which is measured from where the focus shows.
    pub(super) fn rein_in(&mut self, take: &mut Take, [below, above]: [Vec2; 2], job: &Assignment) {
        let Rig::Orbit(orbit, extras) = &mut self.rig else { return };
        let is_free = extras.locked == 0;
        // Turning changes the depth a little, so an aiming camera needs more than one go.
        for _ in 0..if matches!(extras.role, Role::Aiming { .. }) { 4 } else { 1 } {
            let (local, depth) = (take.pose.local(take.focus), take.depth());
            let rest = local.truncate() / take.lens.view_size(depth);
            let mut push = take.shortfall(job.watched, rest - below, rest + above);
            self.leashed = !job.exempt && (push == Vec3::ZERO || (self.leashed && is_free));
            if push == Vec3::ZERO || !self.leashed {
                return;
            }
            if let Role::Aiming { .. } = extras.role {
                push = turn_by(take, push, job.watched);
            } else {
                take.translate(push);
            }
            orbit.lag += Vec3A::from(push);
        }
    }
}

/// Turns a take so that `point` shows about as if the camera had moved by `push`. The focus keeps
/// its distance; returns how far it went.
fn turn_by(take: &mut Take, push: Vec3, point: Vec3) -> Vec3 {
    let (arm, local) = (take.focus - take.pose.position, take.pose.local(point));
    let depth = max(max(-local.z, 0.1 * length(local)), MIN_SIZE);
    let direction = take.pose.outward(Vec3::NEG_Z) * depth + push;
    let moved = direction * (length(arm) / max(length(direction), MIN_SIZE)) - arm;
    // As a difference, so that an action's roll is kept.
    let before = quat::look_along(take.pose.outward(Vec3::NEG_Z), take.pose.rotation);
    let turn = quat::product(quat::look_along(direction, before), quat::inverse(before));
    take.pose.rotation = quat::normalize(quat::product(turn, take.pose.rotation));
    take.focus += moved;
    moved
}

/// Makes the rig glide after whatever part of this step's move its last velocity does not explain.
fn force_pop(tracked: &mut Subject, filter: &mut SubjectFilter, last: &Estimator) {
    tracked.velocity = tracked.velocity.or(Some(last.velocity.into()));
    *filter = filter.with_pop_distance(MIN_SIZE);
}

/// An orbit is locked by showing it a subject that stands still along those axes.
fn lock(orbit: &Orbit, extras: &mut OrbitExtras, rig: &OrbitSettings, job: &Assignment) -> Subject {
    let (mut tracked, was_locked) = (job.tracked, core::mem::take(&mut extras.locked));
    for (axis, hold) in job.orders.locks.into_iter().enumerate() {
        let point = match hold {
            Hold::Free => continue,
            Hold::At(value) => value,
            Hold::InPlace if was_locked & 1 << axis != 0 => lane(&extras.lock_points, axis),
            Hold::InPlace if !orbit.started => lane(&tracked.position, axis),
            Hold::InPlace => {
                let omega = sqrt(rig.focus_spring.unwrap_or(rig.spring).stiffness);
                lane(&(orbit.subject.position + orbit.lag + orbit.velocity / omega), axis)
            }
        };
        extras.locked |= 1 << axis;
        set_lane(&mut extras.lock_points, axis, point);
        set_lane(&mut tracked.position, axis, point);
        if let Some(velocity) = &mut tracked.velocity {
            set_lane(velocity, axis, 0.0);
        }
    }
    tracked
}
