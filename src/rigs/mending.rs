//! A seam over a runner's view, which blocks go on holding.

use glam::{Vec3, Vec3A};

use super::RigState;
use super::runner::RunnerState;
use crate::math::Lanes;
use crate::pipeline::{Context, Seam, View};
use crate::reasons::Reasons;
use crate::runner::SideView;
use crate::state::State;

/// Its `f32` is the step's seconds, which a cut has none of.
pub(crate) type Mend = fn(&mut Seam, &mut View, Option<f32>, &mut RigState, &Context<'_>);

/// Hides what is left of a break in `view`, and shows nothing past a block in doing so.
pub(crate) fn mend(
    seam: &mut Seam,
    view: &mut View,
    dt: Option<f32>,
    rig: &mut RigState,
    context: &Context<'_>,
) {
    let Some(dt) = dt else { return seam.close() };
    // The way to another camera is no reason to move that camera.
    let is_blending = context.reasons.get().intersects(Reasons::BLEND);
    context.note(Reasons::BLEND);
    let own = *view;
    seam.hide(view, dt);
    let (Some(code), RigState::Runner(state)) = (context.level.block_code(), rig) else { return };
    let [Some(last), Some(shown), Some(own)] = [&seam.last, view, &own].map(View::square_on) else { return };
    let movable = if is_blending { 0 } else { state.movable_axes(&own) };
    let [push, own_push] =
        (code.hold_shown)(&context.now(), [last, shown, own], context.subject_position(), movable);
    if push != Vec3::ZERO {
        view.translate(push);
        seam.residual.shove(push, own_push);
        state.shove(own_push);
        context.note(Reasons::BLOCK);
    }
}

impl RunnerState {
    /// A bit for each axis along which `view` goes wherever the runner is put: none if a rail or
    /// a feature has moved it, and none that is centred in a narrow room.
    fn movable_axes(&self, view: &SideView) -> u8 {
        let is_runners = |own: &SideView| (own.camera - view.camera).within(1e-3 * view.half.x);
        if self.blocks.view.as_ref().is_some_and(is_runners) { !self.blocks.outgrown } else { 0 }
    }

    /// The blocks take it from there, as if it had always been in front of them.
    fn shove(&mut self, push: Vec3) {
        self.runner.axes.error += Vec3A::from(push);
        self.blocks.translate(push);
    }
}
