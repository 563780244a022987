//! Actions that put the camera on a rail.

use glam::Vec3;

use super::{Feature, Phase};
use crate::codec::persist;
use crate::level::Look;
use crate::level::effect::Effect;
use crate::pipeline::{Context, View, blend_poses};
use crate::playback::{Horizon, live};
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::state::{Edit, State};

pub(crate) struct Rides;

impl Feature for Rides {
    type State = ();
    type Shared = Horizons;

    const PHASES: &'static [Phase] = &[Phase::Combine];

    fn combine(
        &self,
        Horizons(horizons): &mut Horizons,
        view: &mut View,
        last: &Pose,
        Context { level, slots, shift, dt, reasons, .. }: &mut Context<'_>,
    ) {
        let mut taken = live(slots).fold(1_u32, |taken, slot| taken | 1 << (slot.horizon % 32));
        for slot in slots.iter_mut().take_while(|slot| slot.serial != 0) {
            let Some(Effect::Rail(rail)) = slot.action(level).map(|action| &action.effect) else { continue };
            let Some(rail) = level.rail(slot.source.rail(*rail)) else { continue };
            reasons.set(reasons.get() | Reasons::RAIL);
            let (place, ahead) = rail.place(slot.ride);
            let position = place + (rail.origin + *shift);
            let direction = match rail.own.look {
                Look::Subject => view.focus - position,
                Look::At(point) => Vec3::from(point) - place,
                Look::Ahead => ahead,
            };
            let (is_new, spare) = (slot.horizon == 0, &mut { Horizon::LEVEL });
            if is_new && taken.trailing_ones() as usize <= horizons.len() {
                slot.horizon = taken.trailing_ones() as u8;
                taken |= taken.wrapping_add(1);
            }
            let horizon = horizons.get_mut(usize::from(slot.horizon).wrapping_sub(1)).unwrap_or(spare);
            if is_new {
                *horizon = Horizon::LEVEL;
            }
            let rotation = horizon.look(direction, last.rotation, dt.unwrap_or(0.0));
            view.pose =
                blend_poses(&view.pose, &Pose { position, rotation }, slot.weight(), &mut slot.memory);
        }
    }
}

/// Those of the first four rides that play at once. Kept in each action, they would mostly be waste.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Horizons([Horizon; 4]);

persist! { Horizons { 0 } }

impl State for Horizons {
    const REST: Self = Self([Horizon::LEVEL; 4]);

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}
