//! The choice of the live camera.

use super::camera_settings::CameraSettings;
use super::scene::Scene;
use super::state::Core;
use crate::frame::Frame;
use crate::level::CameraId;
use crate::level::effect::Effect;
use crate::math::rarely;
use crate::playback::{ActiveAction, live, playing};
use crate::state::State;

impl Core {
    /// The camera that is wanted has the say, so that a photo mode can begin in a pause.
    #[inline(always)]
    pub(super) fn is_paused(&self, scene: &Scene<'_>, slots: &[ActiveAction], frame: &Frame) -> bool {
        let films_in_a_pause = || {
            frame.elapsed(true) > 0.0 && self.wanted(scene, slots).is_some_and(|(_, camera)| camera.real_time)
        };
        rarely(frame.elapsed(false) == 0.0) && self.last.started && !films_in_a_pause()
    }

    /// Makes the wanted camera live, and starts the blend to it.
    #[inline(always)]
    pub(super) fn select<'a>(
        &mut self,
        scene: &Scene<'a>,
        slots: &[ActiveAction],
    ) -> Option<&'a CameraSettings<'a>> {
        let (id, settings) = self.wanted(scene, slots)?;
        if rarely(self.blend.is_leaving_camera() || !self.live.is(id, settings)) {
            self.change_camera(scene, id, settings);
        }
        Some(settings)
    }

    /// The settings of the camera that a blend is leaving.
    #[inline(always)]
    pub(super) fn outgoing<'a>(&self, scene: &Scene<'a>) -> Option<&'a CameraSettings<'a>> {
        if rarely(self.blend.is_leaving_camera()) { self.other.settings(scene.cameras) } else { None }
    }

    #[inline(always)]
    fn wanted<'a>(
        &self,
        scene: &Scene<'a>,
        slots: &[ActiveAction],
    ) -> Option<(CameraId, &'a CameraSettings<'a>)> {
        let by_action = if live(slots).next().is_some() { named_by_action(scene, slots) } else { None };
        let activated = || self.activated.get().filter(|id| id.index() < scene.cameras.len());
        let id = by_action.or_else(activated).or(scene.validity.ok())?;
        Some((id, scene.cameras.get(id.index())?))
    }

    #[inline(never)]
    fn change_camera(&mut self, scene: &Scene<'_>, id: CameraId, settings: &CameraSettings<'_>) {
        if self.blend.is_leaving_camera() && self.other.settings(scene.cameras).is_none() {
            self.glide(self.blend.seconds_left());
        }
        if self.live.is(id, settings) {
            return;
        }
        let (can_go_on, is_back) = (self.live.settings(scene.cameras).is_some(), self.other.is(id, settings));
        core::mem::swap(&mut self.live, &mut self.other);
        if !is_back {
            match *scene.blending {
                Some(blending) => (blending.replace)(&mut self.live, &mut self.steered, scene.cameras, id),
                None => self.live.reset_for(id, settings),
            }
        } else if !self.blend.is_leaving_camera() {
            self.live.cut();
        }
        if !self.last.started {
            return;
        }
        let seconds = settings.blend.seconds;
        if !(can_go_on && seconds > 0.0 && self.blend.begin(settings.blend, is_back)) {
            self.glide(seconds);
        }
    }

    /// Leaves the way to the live camera to the seam, for want of another camera to blend from.
    fn glide(&mut self, seconds: f32) {
        self.blend.wait(seconds);
        self.seam.open(seconds);
    }
}

#[inline(never)]
fn named_by_action(scene: &Scene<'_>, slots: &[ActiveAction]) -> Option<CameraId> {
    let named = playing(slots, &scene.level).filter_map(|(slot, action)| match action.effect {
        Effect::Camera(id) if !slot.stopping && slot.strength > 0.0 => Some(id),
        _ => None,
    });
    named.last()
}
