//! Actions that put the camera on a rail.

use glam::Vec3;

use super::{Feature, Views};
use crate::level::Look;
use crate::level::effect::Effect;
use crate::math::quat;
use crate::pipeline::{Context, View, blend_poses};
use crate::pose::Pose;

pub(crate) struct Rides;

impl Feature for Rides {
    type State = ();
    type Shared = ();

    fn combine(&self, views: &mut Views<'_>, Context { level, slots, shift, .. }: &mut Context<'_>) {
        for slot in slots.iter_mut().take_while(|slot| slot.serial != 0) {
            let Some(Effect::Rail(rail)) = slot.action(level).map(|action| &action.effect) else { continue };
            let Some((rail, code)) = level.rail(*rail) else { continue };
            let ((place, ahead), weight) = ((code.place)(slot.ride, rail), slot.weight());
            let board = |view: &mut View, turn: &mut Vec3| {
                let direction = match rail.look {
                    Look::Subject => view.focus - (place + *shift),
                    Look::At(point) => Vec3::from(point) - place,
                    Look::Ahead => ahead,
                };
                let on_rail = Pose {
                    position: place + *shift,
                    rotation: quat::look_along(direction, views.last.rotation),
                };
                view.pose = blend_poses(&view.pose, &on_rail, weight, turn);
            };
            if let Some(view) = &mut views.outgoing {
                board(view, &mut { slot.memory });
            }
            board(views.live, &mut slot.memory);
        }
    }
}
