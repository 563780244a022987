//! Moving the view by the player's look.

use glam::{Vec2, Vec3};

use super::{CameraStep, Framing};
use crate::codec::persist;
use crate::math::{capped, length};
use crate::pipeline::{Context, SEAM_SECONDS, View, peek};
use crate::reasons::Reasons;
use crate::spring::Residual;

/// The share of the view's height over which a look slows down for a block.
const SOFTNESS: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glance {
    /// Right and up.
    look: Residual<Vec2>,
    /// How much of it blocks took off in the last step.
    withheld: Vec2,
}

persist! { Glance { look, withheld } }

impl Glance {
    pub const NONE: Self = Self { look: Residual::NONE, withheld: Vec2::ZERO };
}

impl Framing {
    pub(super) fn look_about(
        &self,
        glance: &mut Glance,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let tilt = context.input.look.filter(|_| !rig.is_taken_over()).unwrap_or_default();
        let goal = tilt.map(|tilt| capped(tilt, 1.0)) * Vec2::from(self.look_reach.unwrap_or_default());
        context.note_if(goal != Vec2::ZERO, Reasons::HAND);
        let before = glance.look.offset;
        if target.started {
            glance.look.approach(goal, self.look_reach_rate, target.dt);
        } else {
            glance.look = Residual { offset: goal, velocity: Vec2::ZERO };
        }
        let (look, softness) = (glance.look.offset, SOFTNESS * view.lens.view_size(view.depth()).y);
        let whole = view.pose.outward(look.extend(0.0));
        let allowed = |look: f32, axis: Vec3| {
            let (way, far) = (view.pose.outward(axis), look.abs() + 2.0 * softness);
            // The look's other part can bring the view level with a block.
            let aside = whole - way * look;
            let gaps = || [-way, way].map(|way| rig.state.allow(way * far + aside, context).dot(way));
            if look == 0.0 { 0.0 } else { peek(look, gaps(), softness) }
        };
        let shown = Vec2::new(allowed(look.x, Vec3::X), allowed(look.y, Vec3::Y));

        // A block that comes level with the view takes its share at once.
        let change = (look - shown) - core::mem::replace(&mut glance.withheld, look - shown);
        let closing = length(rig.velocity()) * target.dt + rig.state.growth();
        let explained = (look - before).abs().element_sum() + closing;
        if target.started && change.abs().element_sum() > 2.0 * explained + 0.05 * softness {
            context.hide_break(SEAM_SECONDS);
        }
        if shown != Vec2::ZERO {
            view.translate(*target.look.insert(view.pose.outward(shown.extend(0.0))));
        }
    }
}
