//! One camera's step: choose what to track, track it, then frame and confine the view.

use glam::{Quat, Vec2, Vec3};

use super::Input;
use super::camera::{Camera, Footage};
use super::orders::Orders;
use super::set::Set;
use super::settings::{CameraSettings, RigSettings};
use crate::features::framing::{Framing, FramingState, Sighting};
use crate::features::group::{Crowd, Stance};
use crate::features::take::Take;
use crate::frame::Frame;
use crate::lens::Lens;
use crate::math::{min, mix, quat};
use crate::runner::Hold;
use crate::subject::{Motion, Subject};

/// What every camera is told in a step.
pub(super) struct Brief<'s> {
    pub set: Set<'s>,
    pub input: &'s Input<'s>,
    pub frame: Frame,
    /// The subject's velocity, given or estimated, if a camera looks ahead.
    pub velocity: Vec3,
    pub comfort: f32,
}

/// What a rig is to do in a step.
pub(super) struct Assignment {
    pub orders: Orders,
    pub tracked: Subject,
    /// The point that belongs in view.
    pub watched: Vec3,
    /// It may leave the view all the same.
    pub exempt: bool,
    /// Members came or went, so `tracked` has leapt: a pop, however short.
    pub leapt: bool,
    /// The distance and lens that a group needs, and whether it is the distance that changes.
    pub fit: Option<(Stance, bool)>,
    /// How many members are in the group.
    pub members: u32,
    pub dt: f32,
}

impl Camera {
    pub(super) fn film(&mut self, settings: &CameraSettings<'_>, brief: &Brief<'_>) -> Footage {
        if let Some(group) = settings.stages.0.group.filter(|_| !self.started) {
            (group.rehearse)(self, settings, brief);
        }
        self.shoot(settings, brief)
    }

    /// A group is measured in the camera's axes, which a first take has yet to find.
    pub(super) fn rehearse(&mut self, settings: &CameraSettings<'_>, brief: &Brief<'_>) {
        self.rotation = Quat::IDENTITY;
        self.rotation = { *self }.shoot(settings, brief).take.pose.rotation;
    }

    fn shoot(&mut self, settings: &CameraSettings<'_>, brief: &Brief<'_>) -> Footage {
        let stages = &settings.stages.0;
        let job = self.assign(settings, brief);
        let since_last = self.started.then_some(job.dt);
        let mut footage = (stages.rig)(self, settings, brief, &job);

        if job.members > 0 || !self.group.is_idle() {
            let need = stages.group.and_then(|group| (group.need)(self, settings, brief, &job, &footage));
            self.group.widen(need.map(|need| (need, job.members)), &mut footage.take, since_last);
            self.group.count = job.members;
        }
        let take = &mut footage.take;
        if let (Some(bounds), Some(stages)) = (&settings.bounds, stages.bounds) {
            take.translate((stages.step)(
                &mut self.bounds,
                bounds,
                take,
                job.watched,
                brief.set.shift,
                since_last,
            ));
        } else if !self.bounds.is_idle() {
            take.translate(self.bounds.let_go(since_last));
        }
        self.rotation = take.pose.rotation;
        if settings.framing.is_some() {
            self.view_size = take.lens.view_size(take.depth());
        } else if self.view_size != Vec2::ZERO {
            (self.framing, self.view_size) = (FramingState::NEW, Vec2::ZERO);
        }
        self.started = true;
        footage
    }

    fn assign(&mut self, settings: &CameraSettings<'_>, brief: &Brief<'_>) -> Assignment {
        let (stages, tracked) = (&settings.stages.0, brief.input.subject);
        let mut job = Assignment {
            orders: Orders::gather(&brief.set, own_lens(settings, brief).orthographic, brief.comfort),
            tracked,
            watched: tracked.position,
            exempt: false,
            leapt: false,
            fit: None,
            members: 0,
            dt: brief.frame.elapsed(settings.real_time()),
        };
        if let Some(group) = stages.group {
            (group.gather)(self, settings, brief, &mut job);
        }
        job.leapt = job.members != self.group.count && self.started;
        job.exempt = job.leapt;
        if let (Some(framing), Some(stages)) = (&settings.framing, stages.framing) {
            (stages.reframe)(self, framing, settings, brief, &mut job);
        }
        if let Some((point, weight)) = job.orders.interest {
            job.tracked = Subject::at(mix(job.tracked.position, point, weight));
            (job.watched, job.exempt) = (mix(job.watched, point, weight), true);
        }
        job
    }

    /// Tracks the group's centre in place of the subject, from where all of it shows.
    pub(super) fn gather(&mut self, settings: &CameraSettings<'_>, brief: &Brief<'_>, job: &mut Assignment) {
        let (Some(group), Some(crowd)) = (&settings.group, Crowd::of(brief.input.members)) else { return };
        let centre = crowd.centre(self.rotation);
        let own = self.own_stance(settings, brief, centre);
        let can_move = !matches!(settings.rig, RigSettings::Aim(_));
        let by_distance = group.moves_camera(own.lens, can_move, brief.comfort);
        (job.tracked, job.watched, job.members) = (Subject::at(centre), centre, crowd.count);
        job.fit = Some((crowd.fit(group, &own, by_distance), by_distance));
    }

    /// The view that would show the whole group, if it has to be shown at once.
    pub(super) fn need(
        &mut self,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        job: &Assignment,
        footage: &Footage,
    ) -> Option<f32> {
        let (group, crowd, (_, by_distance)) =
            (settings.group.as_ref()?, Crowd::of(brief.input.members)?, job.fit?);
        let [_, widest] = group.range(&self.own_stance(settings, brief, footage.take.focus), by_distance);
        self.group.by_distance = by_distance;
        // Blocks outrank a group, so among them it is left to the runner's own spring.
        let among_blocks = footage.states.is_some() && !brief.set.level.blocks.is_empty();
        let is_free = job.orders.interest.is_none() && job.orders.locks == [Hold::Free; 3];
        (is_free && !among_blocks).then(|| min(crowd.need_from(&footage.take, by_distance), widest))
    }

    /// Moves what is tracked by the dead zone and the look-ahead.
    pub(super) fn reframe(
        &mut self,
        framing: &Framing,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        job: &mut Assignment,
    ) {
        let (tracked, dt) = (&mut job.tracked, job.dt);
        let is_runner = matches!(settings.rig, RigSettings::Runner(_));
        let anchor = tracked.anchor.filter(|_| is_runner && tracked.motion == Motion::Hang);
        let seen = Sighting {
            point: anchor.map_or(tracked.position, |anchor| anchor.with_z(tracked.position.z)),
            velocity: if anchor.is_some() || job.members > 0 { Vec3::ZERO } else { brief.velocity },
            facing: tracked.facing,
            airborne: is_runner && matches!(tracked.motion, Motion::Air | Motion::Jump),
            has_depth: !is_runner,
            rotation: self.rotation,
            view_size: self.view_size,
        };
        let reframing = self.framing.step(framing, &seen, self.started.then_some(dt));
        tracked.position += reframing.offset;
        tracked.anchor = tracked.anchor.map(|anchor| anchor + reframing.offset);
        // A velocity is given in game time, and the look-ahead's cannot be while the game stands.
        let given = tracked.velocity.filter(|_| dt == brief.frame.elapsed(false));
        tracked.velocity = given.map(|given| reframing.velocity(given, self.rotation));
    }

    /// The camera as its settings alone would have it.
    fn own_stance(&self, settings: &CameraSettings<'_>, brief: &Brief<'_>, mut focus: Vec3) -> Stance {
        let (distance, screen) = match &settings.rig {
            RigSettings::Orbit(rig) => {
                let shoulder = Vec2::from(settings.control.map_or([0.0; 2], |control| control.shoulder));
                focus += rig.goals[1].truncate() + quat::rotate(self.rotation, shoulder.extend(0.0));
                (rig.goals[0].w, Vec2::splat(0.5))
            }
            RigSettings::Runner(rig) => (rig.distance, rig.screen.into()),
            RigSettings::Aim(_) => (crate::math::length(self.eye(settings, brief) - focus), Vec2::splat(0.5)),
        };
        Stance { focus, rotation: self.rotation, distance, lens: own_lens(settings, brief), screen }
    }
}

fn own_lens(settings: &CameraSettings<'_>, brief: &Brief<'_>) -> Lens {
    let lens = match &settings.rig {
        RigSettings::Orbit(rig) => rig.lens,
        RigSettings::Aim(rig) => rig.springs.lens,
        RigSettings::Runner(rig) => rig.lens,
    };
    brief.frame.aspect.map_or(lens, |aspect| lens.with_aspect(aspect))
}

/// Swings a take about `pivot` by a yaw about the world's Y, and a pitch and roll about its own
/// axes.
pub(super) fn swing(take: &mut Take, pivot: Vec3, angles: Vec3) {
    let rotation = take.pose.rotation;
    let own = quat::product(rotation, quat::from_yaw_pitch_roll(Vec3::new(0.0, -angles.y, -angles.z)));
    let turned = quat::product(quat::from_yaw_pitch_roll(Vec3::new(angles.x, 0.0, 0.0)), own);
    let turn = quat::product(turned, quat::inverse(rotation));
    take.pose = take.pose.turned_about(pivot, turn);
    take.focus = pivot + quat::rotate(turn, take.focus - pivot);
}
