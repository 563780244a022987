//! Carrying a director over to an edited scene.

use glam::Vec3;

use super::camera::{Camera, OrbitExtras, Part, Rig, Role};
use super::film::Brief;
use super::set::Set;
use super::settings::Scene;
use super::slot::{Slot, Whereabouts};
use super::table::Table;
use super::zones::{Pair, Zones};
use super::{Core, Director, Input};
use crate::error::Error;
use crate::features::take::Take;
use crate::frame::Frame;
use crate::level::{CameraId, CueId, RailId, Source, ZoneId};
use crate::subject::Subject;

/// The place in `new` of the item that has the name of `old`'s, looking first at the same place.
fn renumber<T>(old: &[T], new: &[T], index: u32, name: fn(&T) -> &str) -> Option<u32> {
    let wanted = name(old.get(index as usize)?);
    if new.get(index as usize).is_some_and(|item| name(item) == wanted) {
        return Some(index);
    }
    new.iter().position(|item| name(item) == wanted).map(|index| index as u32)
}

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
        self.relink(old, new);
        if let Some(position) = self.core.last_subject.filter(|_| self.core.started) {
            let table = Table { slots: &mut self.slots, last_serial: &mut self.core.last_serial };
            Zones { level: &new.level, table, pairs: &mut self.pairs }
                .catch_up(&Whereabouts { position, tangent: None });
        }
        if let (Some(mut before), Some(after)) = (before, self.preview(new)) {
            before.apply(&self.core.seam);
            before.lens = before.lens.as_kind(after.lens.orthographic, before.depth());
            self.core.seam = after.change_to(&before);
        }
        Ok(())
    }

    /// The live camera's view that a step of no length would give.
    fn preview(&self, scene: &Scene<'_>) -> Option<Take> {
        let Self { mut core, mut slots, .. } = *self;
        let subject = Subject::at(core.last_subject.filter(|_| core.started)? + core.shift);
        let frame = Frame::new(0.0).with_aspect(core.blend.last.lens.aspect);
        let settings = core.choose_camera(scene, &slots)?;
        // A change of camera is a blend already.
        if core.live.id != self.core.live.id || !core.live.started {
            return None;
        }
        let (set, input) = (Set::still(&scene.level, &slots, core.shift), &Input::new(subject));
        let mut take = core
            .live
            .film(settings, &Brief { set, input, frame, velocity: Vec3::ZERO, comfort: core.comfort })
            .take;
        core.ride_rails(&scene.level, &mut slots, &mut take, None);
        Some(take)
    }

    fn relink(&mut self, old: &Scene<'_>, new: &Scene<'_>) {
        let (from, to) = (&old.level, &new.level);
        let zone = |id: ZoneId| renumber(from.zones, to.zones, id.0, |zone| zone.name).map(ZoneId);
        let camera =
            |id: CameraId| renumber(old.cameras, new.cameras, id.0, |camera| camera.name).map(CameraId);
        for slot in self.slots.iter_mut().take_while(|slot| slot.serial != 0) {
            let source = match slot.source {
                Source::Zone(id) => zone(id).map(Source::Zone),
                Source::Cue(id) => {
                    renumber(from.cues, to.cues, id.0, |cue| cue.name).map(|id| Source::Cue(CueId(id)))
                }
                Source::Marker(id, marker) => renumber(from.rails, to.rails, id.0, |rail| rail.name)
                    .map(|id| Source::Marker(RailId(id), marker)),
            };
            match source.and_then(|source| Some((source, same_action(slot, old, new, source)?))) {
                Some((source, action)) => (slot.source, slot.action) = (source, action),
                None => (slot.stopping, slot.progress) = (true, 0.0),
            }
            slot.ride.remeasure();
        }
        let mut table = Table { slots: &mut self.slots, last_serial: &mut self.core.last_serial };
        table.free_faded(&mut ());
        table.sort(to);
        self.pairs = self.pairs.map(|pair| pair.zone().and_then(zone).map_or(Pair::NONE, |id| Pair(id.0)));
        let Core { live, other, activated, .. } = &mut self.core;
        *activated = Part::of(activated.get().and_then(camera));
        for Camera { id, rig, .. } in [live, other] {
            *id = Part::of(id.get().and_then(camera));
            if let Rig::Orbit(_, OrbitExtras { role: Role::Aiming { ride, .. }, .. }) = rig {
                ride.remeasure();
            }
        }
    }
}

/// The new place of a slot's action: the same in order among those of its kind.
fn same_action(slot: &Slot, old: &Scene<'_>, new: &Scene<'_>, source: Source) -> Option<u8> {
    let kind = slot.action(&old.level)?.kind();
    let is_alike = |action: &crate::level::Action<'_>| action.kind() == kind;
    let rank = old
        .level
        .actions(slot.source)
        .iter()
        .take(usize::from(slot.action))
        .filter(|action| is_alike(action))
        .count();
    (0..u8::MAX)
        .zip(new.level.actions(source))
        .filter(|(_, action)| is_alike(action))
        .nth(rank)
        .map(|(index, _)| index)
}
