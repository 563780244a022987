//! The director's step, from the subject's path to the finished shot.

use glam::{Vec3, Vec3A};

use super::camera::{Camera, Footage};
use super::film::Brief;
use super::set::Set;
use super::settings::{CameraSettings, RigSettings, Scene};
use super::slot::{Slot, Whereabouts};
use super::table::{Elapsed, Table, playing};
use super::zones::Zones;
use super::{CameraEvent, Core, Host, Input, Tables};
use crate::estimator::{Estimator, Gate};
use crate::features::blend::Origin;
use crate::features::take::{Change, Take, blend_poses};
use crate::frame::Frame;
use crate::level::effect::Effect;
use crate::level::{CameraId, Level, Look};
use crate::math::{Decay, Lanes, clamp, quat};
use crate::pose::Pose;

/// How fast a change of the comfort scale is taken up, in 1/s.
const COMFORT_RATE: f32 = 2.0;
/// How fast the jump that a change of scene would cause is let through, in 1/s.
const SEAM_RATE: f32 = 8.0;

impl Core {
    pub(super) fn step(
        &mut self,
        tables: Tables<'_>,
        scene: &Scene<'_>,
        input: &Input<'_>,
        frame: Frame,
        host: &mut dyn Host,
    ) {
        let (level, position) = (&scene.level, input.subject.position);
        let subject = Whereabouts { position: position - self.shift, tangent: input.subject.tangent };
        let elapsed = Elapsed { game: frame.elapsed(false), real: frame.elapsed(true) };
        // The camera that is wanted has the say, so that a photo mode can begin in a pause.
        let films_in_a_pause = || {
            let wanted = self.wanted_camera(scene, tables.slots).and_then(|id| scene.cameras.get(id.index()));
            elapsed.real > 0.0 && wanted.is_some_and(CameraSettings::real_time)
        };
        let is_paused = self.started && elapsed.game == 0.0 && !films_in_a_pause();
        let Tables { slots, pairs, earlier } = tables;
        let mut moving = 0;
        for (earlier, (id, slot)) in earlier.iter_mut().zip(Set::still(level, slots, Vec3::ZERO).movers()) {
            (*earlier, moving) = ((id, slot.memory), moving + 1);
        }
        let earlier = earlier.get(..moving).unwrap_or(&[]);
        let mut zones = Zones { level, table: Table { slots, last_serial: &mut self.last_serial }, pairs };

        if is_paused {
            if elapsed.real > 0.0 {
                zones.table.advance_bullet_time(level, &subject, elapsed.real, host);
            }
            self.blend.last.lens.aspect = frame.aspect.unwrap_or(self.blend.last.lens.aspect);
            return;
        }
        let last = self.last_subject.replace(subject.position);
        match last.filter(|_| self.started) {
            Some(from) => zones.walk(from, &subject, elapsed, host),
            None => zones.arrive(last, &subject, host),
        }
        if !level.blocks.is_empty() {
            let from = last.filter(|_| self.started);
            Set { level, slots, shift: Vec3::ZERO, earlier }.report_hits(from, subject.position, host);
        }

        let Some(settings) = self.choose_camera(scene, slots) else { return };
        let dt = self.started.then(|| frame.elapsed(settings.real_time()));
        let change = scene.comfort_scale - self.comfort;
        let most = dt.map_or(1.0, |_| COMFORT_RATE * elapsed.real);
        self.comfort = if change.abs() <= most {
            scene.comfort_scale
        } else {
            self.comfort + clamp(change, -most, most)
        };
        let velocity = self.subject_velocity(scene, settings, input, &frame);

        let (shift, comfort) = (self.shift, self.comfort);
        let brief = Brief { set: Set { level, slots, shift, earlier }, input, frame, velocity, comfort };
        let mut outgoing = self.outgoing(scene).map(|settings| self.other.film(settings, &brief).take);
        let Footage { mut take, states } = self.live.film(settings, &brief);
        self.ride_rails(level, slots, &mut take, outgoing.as_mut());
        self.close_seam(&mut take, dt.unwrap_or(0.0));
        if dt != Some(0.0) && self.blend.step(outgoing.as_ref(), &take, dt.unwrap_or(0.0)).1 {
            self.live.id.get().into_iter().for_each(|id| host.event(CameraEvent::BlendFinished(id)));
        }
        self.print.states = states;
        let brief = Brief { set: Set { level, slots, shift, earlier }, input, frame, velocity, comfort };
        self.finish(scene, settings, &brief, dt, host);
        self.started = true;
    }

    pub(super) fn settings_of<'a>(
        &self,
        camera: &Camera,
        scene: &Scene<'a>,
    ) -> Option<&'a CameraSettings<'a>> {
        scene.cameras.get(camera.id.get()?.index()).filter(|settings| camera.suits(&settings.rig))
    }

    /// The settings of the camera that a blend is leaving.
    pub(super) fn outgoing<'a>(&self, scene: &Scene<'a>) -> Option<&'a CameraSettings<'a>> {
        (self.blend.origin == Origin::Camera).then(|| self.settings_of(&self.other, scene)).flatten()
    }

    pub(super) fn wanted_camera(&self, scene: &Scene<'_>, slots: &[Slot]) -> Option<CameraId> {
        let by_action = playing(slots, &scene.level).filter_map(|(slot, action)| match action.effect {
            Effect::Camera(id) if !slot.stopping && slot.strength > 0.0 => Some(id),
            _ => None,
        });
        by_action
            .last()
            .or(self.activated.get().filter(|id| id.index() < scene.cameras.len()))
            .or(scene.validity.ok())
    }

    /// Makes the wanted camera live, and starts the blend to it.
    pub(super) fn choose_camera<'a>(
        &mut self,
        scene: &Scene<'a>,
        slots: &[Slot],
    ) -> Option<&'a CameraSettings<'a>> {
        let id = self.wanted_camera(scene, slots)?;
        let settings = scene.cameras.get(id.index())?;
        if self.blend.origin == Origin::Camera && self.outgoing(scene).is_none() {
            self.blend.begin(self.blend.blend, false);
        }
        if self.live.id.get() == Some(id) && self.live.suits(&settings.rig) {
            return Some(settings);
        }
        let (can_go_on, other_is_filming) =
            (self.settings_of(&self.live, scene).is_some(), self.blend.origin == Origin::Camera);
        core::mem::swap(&mut self.live, &mut self.other);
        if self.live.id.get() != Some(id) || !self.live.suits(&settings.rig) {
            self.live.cast(id, &settings.rig);
        } else if !other_is_filming {
            self.live.cut();
        }
        if self.started {
            self.blend.begin(settings.blend, can_go_on);
        }
        Some(settings)
    }

    /// Estimated only while a camera looks ahead.
    fn subject_velocity(
        &mut self,
        scene: &Scene<'_>,
        live: &CameraSettings<'_>,
        input: &Input<'_>,
        frame: &Frame,
    ) -> Vec3 {
        let looking_ahead = |settings: &CameraSettings<'_>| {
            settings
                .stages
                .0
                .framing
                .filter(|_| settings.framing.is_some_and(|framing| framing.needs_velocity()))
        };
        let Some(stages) = looking_ahead(live).or_else(|| looking_ahead(self.outgoing(scene)?)) else {
            self.estimating = false;
            return Vec3::ZERO;
        };
        (stages.estimate)(self, live, input, frame);
        self.estimator.velocity.into()
    }

    pub(super) fn estimate(&mut self, live: &CameraSettings<'_>, input: &Input<'_>, frame: &Frame) {
        let (position, given, dt) =
            (input.subject.position.into(), input.subject.velocity, frame.elapsed(false));
        let was_estimating = core::mem::replace(&mut self.estimating, true);
        if !was_estimating || !self.started {
            let velocity = given.map_or(Vec3A::ZERO, Vec3A::from);
            self.estimator = Estimator { rough: velocity, velocity, ..Estimator::at(position) };
        } else if dt > 0.0 {
            let filter = match &live.rig {
                RigSettings::Orbit(rig) => &rig.filter,
                RigSettings::Aim(rig) => &rig.springs.filter,
                RigSettings::Runner(rig) => &rig.filter,
            };
            self.estimator.observe(filter, Gate::Whole, position, given.map(Vec3A::from), dt);
        }
    }

    fn close_seam(&mut self, take: &mut Take, dt: f32) {
        if self.seam.is_none() {
            return;
        }
        let Change { position, turn, size } = self.seam.times(Decay::over(SEAM_RATE * dt).left);
        let (position, turn) = Vec3::flush(position, turn);
        self.seam = Change { position, turn, size: f32::flush(size, 0.0).0 };
        take.apply(&self.seam);
    }

    /// Blends each take onto the rails that are being ridden.
    pub(super) fn ride_rails(
        &self,
        level: &Level<'_>,
        slots: &mut [Slot],
        live: &mut Take,
        mut outgoing: Option<&mut Take>,
    ) {
        let (shift, last) = (self.shift, if self.started { self.blend.last.pose } else { live.pose });
        for slot in slots.iter_mut().take_while(|slot| slot.serial != 0) {
            let Some(Effect::Rail(rail)) = slot.action(level).map(|action| &action.effect) else { continue };
            let Some(rail) = level.rails.get(rail.index()) else { continue };
            let ((place, ahead), weight) = (slot.ride.place(rail), slot.weight());
            let board = |take: &mut Take, turn: &mut Vec3| {
                let direction = match rail.look {
                    Look::Subject => take.focus - (place + shift),
                    Look::At(point) => Vec3::from(point) - place,
                    Look::Ahead => ahead,
                };
                let on_rail =
                    Pose { position: place + shift, rotation: quat::look_along(direction, last.rotation) };
                take.pose = blend_poses(&take.pose, &on_rail, weight, turn);
            };
            if let Some(take) = &mut outgoing {
                board(take, &mut { slot.memory });
            }
            board(live, &mut slot.memory);
        }
    }
}
