//! Carrying a director over to an edited scene.

use super::scene::Scene;
use super::whole::Director;
use crate::error::Error;
use crate::frame::Frame;
use crate::level::CameraId;
use crate::pipeline::{Context, Input, View};
use crate::playback::Playback;
use crate::state::{Edit, State, renumber};
use crate::subject::Subject;

impl<const N: usize> Director<N> {
    /// Carries on in an edited scene, with no jump. Zones, cues, rails and cameras are matched by
    /// name. What is gone ends, and a zone that now holds the subject starts, without events.
    ///
    /// A scene that differs only in a camera's settings needs none of this: just step with it.
    ///
    /// # Errors
    /// Either scene is at fault. The director is unchanged.
    pub fn switch_scene(&mut self, old: &Scene<'_>, new: &Scene<'_>) -> Result<(), Error> {
        old.validity?;
        new.validity?;
        let before = self.preview(old);
        let camera =
            &|id: CameraId| renumber(old.cameras, new.cameras, id.0, |camera| camera.name).map(CameraId);
        self.rebind(&Edit { old: &old.level, new: &new.level, camera });
        if self.core.last.started {
            Playback::of(&mut self.playback, &mut []).catch_up(&new.level);
        }
        if let (Some(before), Some(after)) = (before, self.preview(new)) {
            self.core.residual.absorb(before, &after);
        }
        Ok(())
    }

    /// The live camera's view that a step of no length would give.
    fn preview(&self, scene: &Scene<'_>) -> Option<View> {
        let Self { mut core, mut playback } = *self;
        let subject = playback.progress.last_subject.filter(|_| core.last.started)? + playback.progress.shift;
        let live = core.select(scene, &playback.slots)?;
        // A change of camera is a blend already.
        if core.live.id != self.core.live.id || !core.live.last.started {
            return None;
        }
        let mut playback = Playback::of(&mut playback, &mut []);
        playback.note_uses(&scene.level);
        let features = core.features(scene, live, playback.uses);
        let (input, frame) =
            (Input::new(Subject::at(subject)), Frame::new(0.0).with_aspect(core.last.view.lens.aspect));
        let context = &mut Context::of(playback, &scene.level, &input, &frame, Some(0.0), core.comfort.0);
        let mut view = core.live.step(live, &features, context).view;
        features.combine(&mut view, None, &core.last.view.pose, context);
        Some(view)
    }
}
