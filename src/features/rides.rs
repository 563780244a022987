//! Actions that put the camera on a rail.

use glam::Vec3;

use super::Feature;
use crate::level::Look;
use crate::level::effect::Effect;
use crate::pipeline::{Context, View, blend_poses};
use crate::pose::Pose;

pub(crate) struct Rides;

impl Feature for Rides {
    type State = ();
    type Shared = ();

    fn combine(
        &self,
        view: &mut View,
        last: &Pose,
        Context { level, slots, shift, dt, .. }: &mut Context<'_>,
    ) {
        for slot in slots.iter_mut().take_while(|slot| slot.serial != 0) {
            let Some(Effect::Rail(rail)) = slot.action(level).map(|action| &action.effect) else { continue };
            let Some((rail, code)) = level.rail(*rail) else { continue };
            let (place, ahead) = (code.place)(slot.ride, rail);
            let direction = match rail.look {
                Look::Subject => view.focus - (place + *shift),
                Look::At(point) => Vec3::from(point) - place,
                Look::Ahead => ahead,
            };
            let rotation = slot.horizon.look(direction, last.rotation, dt.unwrap_or(0.0));
            view.pose = blend_poses(
                &view.pose,
                &Pose { position: place + *shift, rotation },
                slot.weight(),
                &mut slot.memory,
            );
        }
    }
}
