//! The whole step of a scene that is only a rig, at little more than the rig's own cost.
//!
//! It leaves the same state and the same shot as the full step, to the bit.

use glam::{Vec2, Vec3};

use super::blocks::BlockState;
use super::camera::{OrbitExtras, Rig, Role};
use super::effects::{Print, adjusted};
use super::settings::{CameraSettings, RigSettings, Scene};
use super::slot::Slot;
use super::zones::Pair;
use super::{Core, Host, Stage};
use crate::features::blend::Origin;
use crate::features::take::Take;
use crate::frame::Frame;
use crate::level::{CameraId, Level};
use crate::runner::{Barriers, Confine, Range, Steering, View};
use crate::shot::Shot;
use crate::subject::Subject;

/// Steps the live rig, or declines and changes nothing.
pub(crate) type Shortcut = fn(&mut Core, &RigSettings, &Subject, &Frame) -> bool;

/// The shortcut for a scene's first camera, unless something in the scene needs the full step.
pub(crate) const fn shortcut(
    camera: &CameraSettings<'_>,
    level: &Level<'_>,
    comfort_scale: f32,
) -> Option<Shortcut> {
    match camera.rig {
        _ if camera.has_features() || !level.is_empty() || comfort_scale != 1.0 => None,
        RigSettings::Runner(_) => Some(Core::only_run),
        RigSettings::Orbit(_) => Some(Core::only_circle),
        RigSettings::Aim(_) => None,
    }
}

impl Core {
    #[inline(always)]
    pub(super) fn take_shortcut(
        &mut self,
        (slots, pairs): (&[Slot], &[Pair]),
        scene: &Scene<'_>,
        subject: &Subject,
        frame: &Frame,
        host: &mut (impl Host + ?Sized),
    ) -> Option<Shot> {
        let (shortcut, id) = (scene.shortcut.0?, scene.validity.ok()?);
        let has_no_actions = slots.first().is_none_or(|slot| slot.serial == 0)
            && pairs.iter().fold(true, |none, pair| none & (*pair == Pair::NONE));
        if !(has_no_actions
            && self.is_calm(id)
            && shortcut(self, &scene.cameras.get(id.index())?.rig, subject, frame))
        {
            return None;
        }
        self.last_subject = Some(subject.position - self.shift);
        let view = self.blend.last;
        let steady = adjusted(host, Stage::Steady, view.pose);
        let pose = adjusted(host, Stage::Effects, steady);
        self.print = Print { pose, steady, pixel_remainder: Vec2::ZERO, ..self.print };
        Some(Shot { steady, ..Shot::plain(view.focus, pose, view.lens, self.print.states) })
    }

    /// Whether camera `id` is live to stay, and nothing is left of any blend, impact or feature.
    #[inline(always)]
    fn is_calm(&self, id: CameraId) -> bool {
        let live = &self.live;
        (self.started && live.started && live.id.get() == Some(id))
            && self.activated.get().is_none_or(|activated| activated == id)
            && (self.blend.origin == Origin::Nothing && self.seam.is_none() && self.impacts.is_calm())
            && (self.comfort == 1.0
                && !self.estimating
                && self.occlusion.pull == 0.0
                && self.pixels.is_none())
            && (live.group.is_idle() && live.bounds.is_idle() && live.view_size == Vec2::ZERO)
    }

    fn only_run(&mut self, settings: &RigSettings, subject: &Subject, frame: &Frame) -> bool {
        let (Rig::Runner(runner, blocks), RigSettings::Runner(settings)) = (&mut self.live.rig, settings)
        else {
            return false;
        };
        if frame.elapsed(settings.real_time) == 0.0 {
            return false;
        }
        let shot = runner.advance(settings, subject, frame, &Steering::NONE, &mut NoBlocks(blocks));
        self.keep(&shot)
    }

    fn only_circle(&mut self, settings: &RigSettings, subject: &Subject, frame: &Frame) -> bool {
        let (Rig::Orbit(orbit, OrbitExtras { locked: 0, role, .. }), RigSettings::Orbit(settings)) =
            (&mut self.live.rig, settings)
        else {
            return false;
        };
        let is_centred = matches!(role, Role::Circling { shoulder, own_fov: 0.0, .. } if shoulder.goal == Vec2::ZERO && shoulder.is_settled());
        if !is_centred || self.live.leashed || frame.elapsed(settings.real_time) == 0.0 {
            return false;
        }
        orbit.advance(settings, subject, frame, None);
        let shot = orbit.shot(settings, frame, 1.0);
        self.keep(&shot)
    }

    #[inline(always)]
    fn keep(&mut self, shot: &Shot) -> bool {
        (self.blend.last, self.live.rotation, self.print.states) =
            (Take::of(shot), shot.rotation(), shot.states);
        true
    }
}

/// Keeps the record that blocks will need, should the game switch to a level.
struct NoBlocks<'s>(&'s mut BlockState);

impl Confine for NoBlocks<'_> {
    #[inline]
    fn goals(&mut self, _: &View, _: Vec3) -> Option<Range> {
        self.0.held = 0;
        None
    }

    #[inline]
    fn barriers(&mut self, _: &View, _: [f32; 3], _: f32) -> Option<Barriers> {
        None
    }

    #[inline]
    fn finish(&mut self, view: &View) {
        self.0.view = Some(*view);
    }
}
