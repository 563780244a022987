//! Carrying a director over to an edited scene.

use super::scene::Scene;
use super::whole::Director;
use crate::error::Error;
use crate::frame::Frame;
use crate::level::CameraId;
use crate::math::max;
use crate::pipeline::{SEAM_SECONDS, Seam, View};
use crate::playback::Playback;
use crate::state::{Edit, State, renumber};
use crate::subject::Subject;

/// The seconds of the trial steps that find a view, and then its velocity.
const MOMENTS: [f32; 2] = [1e-6, 5e-4];

impl<const N: usize> Director<N> {
    /// Carries on in an edited scene: the camera glides from where it is, at its velocity. Zones, cues,
    /// rails and cameras are matched by name. What is gone ends. The next step reports each zone that the
    /// edit has put the subject in or out of.
    ///
    /// A scene that differs only in a camera's settings needs none of this: just step with it.
    ///
    /// # Errors
    /// Either scene is at fault. The director is unchanged.
    pub fn switch_scene(&mut self, old: &Scene<'_>, new: &Scene<'_>) -> Result<(), Error> {
        old.validity?;
        new.validity?;
        old.check_datum(&self.playback.progress.datum).and(new.check_datum(&self.playback.progress.datum))?;
        self.core.link_upkeep();
        let before = self.preview(old, |_| {});
        let camera =
            &|id: CameraId| renumber(old.cameras, new.cameras, id.0, |camera| camera.name).map(CameraId);
        self.rebind(&Edit { old: &old.level, new: &new.level, camera });
        self.core.chooser.keep_to(new.choice.as_ref());
        if self.core.last.started {
            Playback::of(&mut self.playback, &mut []).catch_up(&new.level);
        }
        match before {
            Some(before) => self.carry_over(before, new),
            None if self.core.last.started && old != new => self.core.seam.open(SEAM_SECONDS),
            None => {}
        }
        Ok(())
    }

    /// Has the seam show `before`, which the old scene would have, unless the new one does so anyway.
    fn carry_over(&mut self, before: [View; 2], new: &Scene<'_>) {
        let is_alike = |a: &View, b: &View| a.pose == b.pose && a.lens == b.lens;
        if self
            .preview(new, |_| {})
            .is_none_or(|after| before.iter().zip(&after).all(|(a, b)| is_alike(a, b)))
        {
            return;
        }
        let (Some(after), seam) = (self.preview(new, Seam::close), &mut self.core.seam) else { return };
        // Until its next step, the seam measures in the kind of lens that it last showed.
        let after = after.map(|view| view.as_kind(seam.last.lens.orthographic));
        seam.residual.set(&after[0], &before[0]);
        seam.residual.head_for(&after[1], &before[1], MOMENTS[1]);
        seam.residual.left = max(seam.residual.left, SEAM_SECONDS);
    }

    /// The views of two very short steps. There are none if the step itself would have a break to hide.
    #[inline(never)]
    fn preview(&self, scene: &Scene<'_>, prepare: fn(&mut Seam)) -> Option<[View; 2]> {
        let progress = &self.playback.progress;
        let subject = progress.last_subject.filter(|_| self.core.last.started)? + progress.shift;
        let (mut trial, mut views) = (*self, [View::BLANK; 2]);
        prepare(&mut trial.core.seam);
        for (view, dt) in views.iter_mut().zip(MOMENTS) {
            let frame = Frame::new(dt).with_aspect(self.core.seam.last.lens.aspect);
            trial.step(scene, Subject::at(subject), frame, &mut ()).ok()?;
            *view = Some(trial.core.seam.last).filter(|_| !trial.core.seam.is_coasting())?;
        }
        Some(views)
    }
}
