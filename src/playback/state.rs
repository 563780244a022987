//! What is kept of a level's play between steps.

use glam::Vec3;

use super::action::ActiveAction;
use super::actions::{ActiveActions, live};
use super::zone_list::{MaybeZone, insert, remove, unmarked, unreported};
use super::zones::is_on;
use crate::codec::{Codec, Flaw, Persist, persist};
use crate::derived::Derived;
use crate::level::{Action, ChunkId, CueId, Datum, Nearby, RailId, Source, ZoneId};
use crate::state::{Edit, State, renumber};

/// `N` is how many actions, and how many trigger pairs, can be live at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PlaybackState<const N: usize> {
    pub progress: Progress,
    pub slots: [ActiveAction; N],
    pub pairs: [MaybeZone; N],
    /// The zones that found no room, to be tried again; and those of an edit, which the next step reports.
    pub waiting: [MaybeZone; N],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    /// What origin shifts have added to the level's coordinates.
    pub shift: Vec3,
    /// What rounding has left out of that, and where a streamed level is measured from.
    pub unshifted: Vec3,
    pub datum: Datum,
    /// In the level's coordinates.
    pub last_subject: Option<Vec3>,
    pub last_serial: u32,
    /// A level may have left zones in the lists.
    pub has_zones: Derived<bool>,
    pub near_zones: Derived<Nearby>,
    pub near_blocks: Derived<Nearby>,
}

persist! { Progress { shift, last_subject = Vec3::ZERO, last_serial, unshifted, datum; has_zones, near_zones, near_blocks } }

impl<const N: usize> PlaybackState<N> {
    pub fn table(&mut self) -> ActiveActions<'_> {
        ActiveActions::new(&mut self.slots, &mut self.progress.last_serial)
    }
}

impl<const N: usize> State for PlaybackState<N> {
    const REST: Self = Self {
        progress: Progress {
            shift: Vec3::ZERO,
            unshifted: Vec3::ZERO,
            datum: Datum::ZERO,
            last_subject: None,
            last_serial: 0,
            has_zones: Derived(false),
            near_zones: Derived(Nearby::NONE),
            near_blocks: Derived(Nearby::NONE),
        },
        slots: [ActiveAction::FREE; N],
        pairs: [MaybeZone::NONE; N],
        waiting: [MaybeZone::NONE; N],
    };

    /// The pairs and the last place stay, so that the next step can report the zones left.
    fn cut(&mut self) {
        self.slots = [ActiveAction::FREE; N];
    }

    fn translate(&mut self, offset: Vec3) {
        let Progress { shift, unshifted, .. } = &mut self.progress;
        // Knuth's two-sum: the exact error of an addition.
        let sum = *shift + offset;
        let taken = sum - *shift;
        (*shift, *unshifted) = (sum, *unshifted + ((*shift - (sum - taken)) + (offset - taken)));
    }

    fn rebind(&mut self, edit: &Edit<'_>) {
        let mut table = self.table();
        table.live_mut().for_each(|slot| rebind_action(slot, edit));
        table.free_faded(&mut ());
        table.sort(edit.new);
        let old_pairs = self.pairs;
        for place in self.pairs.iter_mut().chain(&mut self.waiting) {
            let renumbered = place.zone().map(unmarked).and_then(|(id, is_marked)| {
                new_zone(id, edit).map(|id| if is_marked { unreported(id) } else { id })
            });
            *place = renumbered.map_or(MaybeZone::NONE, MaybeZone::of);
        }
        let Some(subject) = self.progress.last_subject else { return };
        let mut toggle =
            |id| _ = remove(&mut self.waiting, unreported(id)) || insert(&mut self.waiting, unreported(id));
        let was_on = (0..u32::MAX)
            .zip(edit.old.zones)
            .map(|(id, _)| ZoneId(id))
            .filter(|&id| is_on(edit.old, id, subject, &old_pairs));
        let still_there = was_on.filter_map(|id| new_zone(id, edit));
        still_there.clone().filter(|&id| !is_on(edit.new, id, subject, &self.pairs)).for_each(&mut toggle);
        let is_on_now = (0..u32::MAX)
            .zip(edit.new.zones)
            .map(|(id, _)| ZoneId(id))
            .filter(|&id| is_on(edit.new, id, subject, &self.pairs));
        is_on_now.filter(|&id| !still_there.clone().any(|old| old == id)).for_each(toggle);
    }
}

/// Only what is live is saved, so that it loads into a director of any size that can hold it.
impl<const N: usize> Persist for PlaybackState<N> {
    fn visit(&mut self, codec: &mut Codec<'_>) {
        let Self { progress, slots, pairs, waiting } = self;
        let playing = live(slots).count();
        codec.record(progress);
        codec.list(slots, playing, |codec, slot| {
            codec.record(slot);
            codec.require(slot.serial != 0, Flaw::Damaged);
        });
        for list in [pairs, waiting] {
            let used = list.iter().rposition(|place| *place != MaybeZone::NONE).map_or(0, |last| last + 1);
            codec.list(list, used, |codec, place| place.visit(codec));
        }
    }
}

fn new_zone(id: ZoneId, edit: &Edit<'_>) -> Option<ZoneId> {
    if ChunkId::split(id.0).is_some() {
        return edit.new.zone(id).and(Some(id));
    }
    renumber(edit.old.zones, edit.new.zones, id.0, |zone| zone.name).map(ZoneId)
}

fn rebind_action(slot: &mut ActiveAction, edit: &Edit<'_>) {
    let (old, new) = (edit.old, edit.new);
    let source = match slot.source {
        Source::Zone(id) => new_zone(id, edit).map(Source::Zone),
        Source::Cue(id) => {
            renumber(old.cues, new.cues, id.0, |cue| cue.name).map(|id| Source::Cue(CueId(id)))
        }
        Source::Marker(id, _) if ChunkId::split(id.0).is_some() => Some(slot.source),
        Source::Marker(id, marker) => renumber(old.rails, new.rails, id.0, |rail| rail.name)
            .map(|id| Source::Marker(RailId(id), marker)),
    };
    match source.and_then(|source| Some((source, same_action(slot, edit, source)?))) {
        Some((source, action)) => (slot.source, slot.action) = (source, action),
        None => (slot.stopping, slot.progress) = (true, 0.0),
    }
    slot.ride.remeasure();
}

/// The new place of a slot's action: the same in order among those of its kind.
fn same_action(slot: &ActiveAction, edit: &Edit<'_>, source: Source) -> Option<u8> {
    if slot.action == ActiveAction::TIMER {
        return Some(slot.action);
    }
    let kind = slot.action(edit.old)?.kind();
    let is_alike = |action: &Action<'_>| action.kind() == kind;
    let earlier = edit.old.actions(slot.source).iter().take(usize::from(slot.action));
    let rank = earlier.filter(|action| is_alike(action)).count();
    let (index, _) =
        (0..u8::MAX).zip(edit.new.actions(source)).filter(|(_, action)| is_alike(action)).nth(rank)?;
    Some(index)
}
