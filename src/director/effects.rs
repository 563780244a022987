//! From the blended view to the final shot: walls, shakes, pixels, bullet time and the overlay.

use glam::{Vec2, Vec3};

use super::camera::Rig;
use super::film::Brief;
use super::settings::{CameraSettings, Scene};
use super::slot::Slot;
use super::table::playing;
use super::{Core, Host, Stage, blocks};
use crate::axis::AxisState;
use crate::features::occlusion::{OcclusionState, share_blocked};
use crate::features::pixel::{PixelAxis, nearest, whole};
use crate::level::Level;
use crate::level::effect::{Effect, MAX_TIME_SCALE, MAX_TREMOR};
use crate::limits::MAX_LENGTH;
use crate::math::{Lanes, length, min, mix, quat};
use crate::noise;
use crate::pose::Pose;
use crate::shot::{Overlay, Shot};

/// What the last step made of the blended view, kept so that a pause can repeat it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Print {
    pub pose: Pose,
    pub steady: Pose,
    pub pixel_remainder: Vec2,
    pub states: Option<[AxisState; 3]>,
}

impl Print {
    pub const BLANK: Self =
        Self { pose: Pose::IDENTITY, steady: Pose::IDENTITY, pixel_remainder: Vec2::ZERO, states: None };
}

#[inline(always)]
pub(super) fn adjusted(host: &mut (impl Host + ?Sized), stage: Stage, pose: Pose) -> Pose {
    let changed = host.adjust(stage, pose);
    if changed.has_bits_of(&pose) { pose } else { vetted(changed).unwrap_or(pose) }
}

#[inline(never)]
fn vetted(pose: Pose) -> Option<Pose> {
    pose.check().ok().map(|()| Pose { rotation: quat::normalize(pose.rotation), ..pose })
}

impl Core {
    /// Makes the print of the blended view. `dt` is `None` on a cut.
    pub(super) fn finish(
        &mut self,
        scene: &Scene<'_>,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        dt: Option<f32>,
        host: &mut dyn Host,
    ) {
        for (slot, action) in playing(brief.set.slots, brief.set.level) {
            if let Effect::Custom(tag, weight) = &action.effect {
                host.custom(*tag, slot.sample(weight) * slot.weight());
            }
        }
        let subject = brief.input.subject.position;
        let mut steady = adjusted(host, Stage::Steady, self.blend.last.pose);

        let occlusion = settings.occlusion.or_else(|| self.outgoing(scene)?.occlusion);
        if dt.is_none() {
            self.occlusion = OcclusionState::CLEAR;
        }
        if let Some(occlusion) = &occlusion {
            self.occlusion.move_pivot(occlusion, dt.unwrap_or(0.0));
        }
        let pivot = subject + self.occlusion.pivot;
        if occlusion.is_some() || self.occlusion.pull > 0.0 {
            let hit =
                occlusion.and_then(|occlusion| host.sphere_cast(pivot, steady.position, occlusion.radius));
            let blocked = share_blocked(pivot, steady.position, hit);
            let pull = self.occlusion.step(&occlusion.unwrap_or_default(), blocked, dt.unwrap_or(0.0));
            steady.position = mix(steady.position, pivot, pull);
        }

        let mut pose = adjusted(host, Stage::Effects, self.shaken(scene, settings, brief, &steady, dt));
        if let Some(occlusion) = occlusion.filter(|_| pose.position != steady.position) {
            // Some engines ignore a wall that the ball already touches, so start a little clear.
            let skin = min(0.1 * occlusion.radius / length(pivot - steady.position), 1.0);
            let from = mix(steady.position, pivot, skin);
            let hit = host.sphere_cast(from, pose.position, occlusion.radius);
            pose.position = share_blocked(from, pose.position, hit)
                .map_or(steady.position, |blocked| mix(pose.position, from, blocked));
        }
        match settings.stages.0.snap {
            Some(snap) => pose.position = snap(self, settings, &steady, pose.position, subject, dt.is_none()),
            None => (self.pixels, self.print.pixel_remainder) = (None, Vec2::ZERO),
        }
        (self.print.steady, self.print.pose) = (steady, pose);
    }

    /// The last step's result, with the actions that the game carries out.
    pub(super) fn shot(&self, level: &Level<'_>, slots: &[Slot]) -> Shot {
        let (Print { pose, steady, pixel_remainder, states }, view) = (self.print, &self.blend.last);
        let mut shot = Shot { steady, pixel_remainder, ..Shot::plain(view.focus, pose, view.lens, states) };
        for (slot, action) in playing(slots, level) {
            match &action.effect {
                Effect::TimeScale(scale) => {
                    shot.time_scale =
                        mix(shot.time_scale, slot.sample_within(scale, 0.0, MAX_TIME_SCALE), slot.weight());
                }
                Effect::Overlay(patch, [x, y, size, strength]) => {
                    shot.overlay = Some(Overlay {
                        patch: *patch,
                        centre: Vec2::new(slot.sample(x), slot.sample(y)),
                        size: slot.sample_within(size, 0.0, MAX_LENGTH),
                        strength: slot.sample(strength) * slot.weight(),
                    });
                }
                _ => {}
            }
        }
        shot
    }

    /// Shakes add up, whatever their priorities.
    fn shaken(
        &mut self,
        scene: &Scene<'_>,
        settings: &CameraSettings<'_>,
        brief: &Brief<'_>,
        steady: &Pose,
        dt: Option<f32>,
    ) -> Pose {
        let (mut kick, mut confined, mut free, mut turn) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
        if !self.impacts.is_calm() {
            (kick, confined, turn) =
                self.impacts.step(&scene.impacts, dt.map_or(0.0, |_| brief.frame.elapsed(false)));
        }
        for (slot, action) in playing(brief.set.slots, brief.set.level) {
            let Effect::Shake(shake) = &action.effect else { continue };
            let (phase, weight) = (slot.ride.distance, slot.weight());
            let offset = noise::offset(shake.seed, phase)
                * (slot.sample_within(&shake.radius, 0.0, MAX_LENGTH) * weight);
            *(if shake.past_blocks { &mut free } else { &mut confined }) += offset.extend(0.0);
            let angle = slot.sample_within(&shake.rotation, 0.0, MAX_TREMOR) * weight;
            if angle > 0.0 {
                turn += noise::turn(shake.seed, phase) * angle;
            }
        }
        let mut pose = *steady;
        if [kick, confined, free] != [Vec3::ZERO; 3] && self.comfort > 0.0 {
            let mut offset = (kick + steady.outward(confined)) * self.comfort;
            if let Rig::Runner(_, state) = &self.live.rig {
                offset = blocks::allow(&brief.set, state, offset);
            }
            offset = self.within_bounds(settings, offset);
            pose.position += offset + steady.outward(free) * self.comfort;
        }
        if turn != Vec3::ZERO && self.comfort > 0.0 {
            pose.rotation = quat::product(pose.rotation, quat::from_vector(turn * self.comfort));
        }
        pose
    }

    /// As much of an offset of the live camera as its bounds allow.
    fn within_bounds(&self, settings: &CameraSettings<'_>, offset: Vec3) -> Vec3 {
        let bounds = settings.bounds.as_ref().zip(settings.stages.0.bounds);
        bounds.map_or(offset, |(bounds, stages)| (stages.allow)(&self.live.bounds, bounds, offset))
    }

    /// The shaken position, on the grid of pixels and within the bounds.
    pub(super) fn snap(
        &mut self,
        settings: &CameraSettings<'_>,
        steady: &Pose,
        shaken: Vec3,
        subject: Vec3,
        afresh: bool,
    ) -> Vec3 {
        let Some(size) = settings.pixel_size else { return shaken };
        let snapped = self.snapped(size, steady, shaken, subject, afresh);
        if settings.bounds.is_some() {
            snapped - self.pixels_outside(settings, size, steady, snapped)
        } else {
            snapped
        }
    }

    /// The whole pixels by which snapping has taken the view past its bounds.
    fn pixels_outside(
        &mut self,
        settings: &CameraSettings<'_>,
        size: f32,
        steady: &Pose,
        snapped: Vec3,
    ) -> Vec3 {
        // Rounding to the nearest pixel cannot pass a wall that is on the grid.
        if self.print.pixel_remainder.within(0.5) {
            return Vec3::ZERO;
        }
        let offset = snapped - steady.position;
        let excess = steady.local(steady.position + offset - self.within_bounds(settings, offset)) / size;
        let pixels = Vec2::new(nearest(excess.x), nearest(excess.y));
        self.print.pixel_remainder += pixels;
        steady.outward(pixels.extend(0.0)) * size
    }

    /// The grid lies across the line of sight, through the level's origin.
    fn snapped(&mut self, size: f32, steady: &Pose, shaken: Vec3, subject: Vec3, afresh: bool) -> Vec3 {
        let grid = Pose { position: self.shift, rotation: steady.rotation };
        let (eye, subject, shaken) =
            (grid.local(steady.position), grid.local(subject) / size, grid.local(shaken));
        let (camera, shake) = (eye / size, (shaken - eye) / size);
        let axes = match self.pixels.filter(|_| !afresh) {
            Some([mut x, mut y]) => {
                x.step(camera.x, subject.x);
                y.step(camera.y, subject.y);
                [x, y]
            }
            None => [PixelAxis::at(camera.x, subject.x), PixelAxis::at(camera.y, subject.y)],
        };
        self.pixels = Some(axes);
        let snapped = Vec2::new(axes[0].snapped + whole(shake.x), axes[1].snapped + whole(shake.y));
        self.print.pixel_remainder = (camera + shake).truncate() - snapped;
        self.shift + grid.outward((snapped * size).extend(shaken.z))
    }
}
