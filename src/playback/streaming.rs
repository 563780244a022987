//! What a level's playback does when a chunk comes or goes.

use glam::Vec3;

use super::action::Point;
use super::sweep::Edge;
use super::zone_list::MaybeZone;
use super::zones::each_zone_at;
use super::{CameraEvent, Host, LinkedLevel, Playback};
use crate::level::{ChunkId, Datum, Zone, ZoneId};

fn is_in(chunk: ChunkId, id: u32) -> bool {
    ChunkId::split(id).is_some_and(|(own, _)| own == chunk)
}

impl Playback<'_> {
    /// Enters the zones of a new chunk that hold the subject. After a cut their actions are left to the next step.
    pub fn enter_chunk(
        &mut self,
        level: &LinkedLevel<'_>,
        chunk: ChunkId,
        is_cut: bool,
        host: &mut dyn Host,
    ) {
        let Some(position) = self.progress.last_subject else { return };
        self.progress.has_zones.0 = true;
        let mut zones = self.zones(level);
        each_zone_at(level, position, |id, _| {
            if is_in(chunk, id.0) {
                zones.cross(id, Edge::Enter, host);
            }
        });
        if is_cut {
            self.end_actions(chunk);
        }
        self.table().sort(level);
    }

    /// Leaves the zones of a chunk that is about to go, and ends its actions. Says whether it had any.
    pub fn leave_chunk(&mut self, level: &LinkedLevel<'_>, chunk: ChunkId, host: &mut dyn Host) -> bool {
        let Some(position) = self.progress.last_subject else { return false };
        self.report_edits(level, host);
        each_zone_at(level, position, |id, zone| {
            if is_in(chunk, id.0) && zone.until.is_none() {
                host.event(CameraEvent::Exit(id));
            }
        });
        let [pairs, waiting] = &mut self.lists;
        let take = |place: &mut MaybeZone| {
            place.zone().filter(|id| is_in(chunk, id.0)).inspect(|_| *place = MaybeZone::NONE)
        };
        pairs.iter_mut().filter_map(take).for_each(|id| host.event(CameraEvent::Exit(id)));
        waiting.iter_mut().for_each(|place| _ = take(place));
        self.end_actions(chunk)
    }

    /// The datum at the world's origin, unless it is there already.
    pub fn next_datum(&self) -> Option<Datum> {
        let progress = &*self.progress;
        (progress.shift != Vec3::ZERO).then(|| progress.datum.plus(-progress.shift).plus(-progress.unshifted))
    }

    /// Measures the level from that datum, as `new` is. Returns what that has added to its coordinates. The zones of
    /// an `unmet` chunk are left alone.
    pub fn rebase(
        &mut self,
        [old, new]: [&LinkedLevel<'_>; 2],
        datum: Datum,
        unmet: Option<ChunkId>,
        host: &mut dyn Host,
    ) -> Vec3 {
        self.report_edits(old, host);
        let progress = &mut *self.progress;
        let offset = core::mem::take(&mut progress.shift);
        (progress.datum, progress.unshifted) = (datum, Vec3::ZERO);
        self.slots
            .iter_mut()
            .filter(|slot| slot.point != Point::Absent)
            .for_each(|slot| slot.memory += offset);
        let Some(from) = self.progress.last_subject else { return offset };
        let to = from + offset;
        self.progress.last_subject = Some(to);

        // Rounding can put a subject who is on a zone's face on its other side.
        let mut zones = self.zones(new);
        for (level, point, (other, there), edge) in
            [(old, from, (new, to), Edge::Leave), (new, to, (old, from), Edge::Enter)]
        {
            let differs = |id: ZoneId, zone: &Zone<'_>| {
                zone.until.is_none()
                    && unmet.is_none_or(|chunk| !is_in(chunk, id.0))
                    && other.zone(id).is_some_and(|zone| !zone.region.contains(there))
            };
            each_zone_at(level, point, |id, zone| {
                if differs(id, zone) {
                    zones.cross(id, edge, host);
                }
            });
        }
        self.table().sort(new);
        offset
    }

    fn end_actions(&mut self, chunk: ChunkId) -> bool {
        let (mut table, mut had_any) = (self.table(), false);
        for slot in table.live_mut().filter(|slot| is_in(chunk, slot.source.id())) {
            (slot.stopping, slot.progress, had_any) = (true, 0.0, true);
        }
        table.free_faded(&mut ());
        had_any
    }
}
