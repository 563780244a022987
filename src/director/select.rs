//! The choice of the live camera.

use super::camera_settings::CameraSettings;
use super::choice::{CameraChoice, Survey};
use super::scene::Scene;
use super::state::{Core, Upkeep};
use crate::derived::Derived;
use crate::frame::Frame;
use crate::level::CameraId;
use crate::math::rarely;
use crate::playback::{ActiveAction, live};

impl<'a> Scene<'a> {
    /// Makes live whichever of some cameras has the best view, in place of the one of the highest priority.
    #[must_use]
    pub const fn with_choice(mut self, choice: CameraChoice<'a>) -> Self {
        self.choice = Some(choice);
        self.choose = Derived(Some(|core, scene, input, shift, frame, host| {
            let survey = Survey {
                cameras: scene.cameras,
                level: (&scene.level, shift),
                subject: input.subject.position,
                on_air: (core.live.id, &core.seam.last.pose, core.blend.is_leaving_camera()),
                frame: core.last.started.then_some(frame),
            };
            scene.choice.iter().for_each(|choice| core.chooser.step(choice, &survey, host));
        }));
        self.revised()
    }
}

impl Core {
    #[inline(always)]
    pub(super) fn link(&mut self, scene: &Scene<'_>) -> &'static Upkeep {
        self.linked.0.upkeep = scene.upkeep.or(self.linked.upkeep);
        self.upkeep()
    }

    /// The camera that is wanted has the say, so that a photo mode can begin in a pause.
    #[inline(always)]
    pub(super) fn is_paused(&self, scene: &Scene<'_>, slots: &[ActiveAction], frame: &Frame) -> bool {
        let films_in_a_pause = || {
            frame.elapsed(true) > 0.0
                && self.wanted(scene, slots).is_some_and(|(_, camera)| camera.films_in_a_pause)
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
            (self.upkeep().change_camera)(self, (scene.cameras, scene.blends), id, settings);
        }
        Some(settings)
    }

    /// The settings of the camera that a blend is leaving.
    #[inline(always)]
    pub(super) fn outgoing<'a>(&self, scene: &Scene<'a>) -> Option<&'a CameraSettings<'a>> {
        if rarely(self.blend.is_leaving_camera()) { self.other.settings(scene.cameras) } else { None }
    }

    /// The camera that is wanted, whatever code the director has linked.
    pub(super) fn wanted_unlinked<'a>(
        &self,
        scene: &Scene<'a>,
        slots: &[ActiveAction],
    ) -> Option<(CameraId, &'a CameraSettings<'a>)> {
        scene.validity.ok().and_then(|_| self.wanted_with(&Upkeep::SEVERAL_CAMERAS, scene, slots))
    }

    #[inline(always)]
    fn wanted<'a>(
        &self,
        scene: &Scene<'a>,
        slots: &[ActiveAction],
    ) -> Option<(CameraId, &'a CameraSettings<'a>)> {
        self.wanted_with(self.upkeep(), scene, slots)
    }

    #[inline(always)]
    fn wanted_with<'a>(
        &self,
        upkeep: &Upkeep,
        scene: &Scene<'a>,
        slots: &[ActiveAction],
    ) -> Option<(CameraId, &'a CameraSettings<'a>)> {
        let activated = || self.activated.get().filter(|id| id.index() < scene.cameras.len());
        let is_playing = rarely(live(slots).next().is_some());
        let asked = is_playing.then(|| (upkeep.asked_camera)(slots, &scene.level, scene.cameras));
        let id = asked
            .flatten()
            .or_else(activated)
            .or_else(|| scene.choose.and(self.chooser.chosen(scene.cameras)))
            .or(scene.validity.ok())?;
        Some((id, scene.cameras.get(id.index())?))
    }
}
