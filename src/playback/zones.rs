//! The subject's way through zones and trigger pairs.

use glam::Vec3;

use super::action::SubjectPlace;
use super::actions::{ActiveActions, Elapsed};
use super::sweep::{Crossing, Edge, Sweep};
use super::zone_list::{MaybeZone, insert, is_empty, remove};
use super::{CameraEvent, Host, LinkedLevel};
use crate::level::{Level, Memory, Region, Source, Table, Visit, Zone, ZoneId};

/// Switches a trigger pair off unless it `stays`, and returns the zone that was.
fn drop_unless(pair: &mut MaybeZone, level: &Level<'_>, stays: impl Fn(&Zone<'_>) -> bool) -> Option<ZoneId> {
    let id = pair.zone().filter(|id| !level.zone(*id).as_ref().is_some_and(stays))?;
    *pair = MaybeZone::NONE;
    Some(id)
}

/// Nothing is kept for a plain zone: the subject's last position says whether it was inside. Only
/// the trigger pairs that are on need a table.
pub(super) struct Zones<'s, 'a> {
    pub level: &'s LinkedLevel<'a>,
    pub table: ActiveActions<'s>,
    pub pairs: &'s mut [MaybeZone],
    /// The zones that found no room, to be tried again.
    pub waiting: &'s mut [MaybeZone],
    pub memory: Memory<'s>,
}

impl Zones<'_, '_> {
    /// Runs the actions for one step, stopping at each crossing on the way from `from`.
    pub fn walk(&mut self, from: Vec3, subject: &SubjectPlace, elapsed: Elapsed, host: &mut dyn Host) {
        let covered =
            self.level.code.zones.map_or(0.0, |code| (code.sweep)(self, from, subject, elapsed, host));
        self.release_strays(subject.position);
        self.table.advance(self.level, subject, elapsed.share(1.0 - covered), host);
        if !is_empty(self.waiting) {
            self.retry(subject, host);
        }
    }

    /// Goes as far as the last crossing, and returns that share of the step.
    pub fn sweep(
        &mut self,
        from: Vec3,
        subject: &SubjectPlace,
        elapsed: Elapsed,
        host: &mut dyn Host,
    ) -> f32 {
        let (to, mut covered) = (subject.position, 0.0);
        if is_empty(self.pairs) && !self.may_cross(from, to) {
            return 0.0;
        }
        let mut sweep = Sweep::new(from, to);
        while let Some(region) = sweep.next_region() {
            self.level.zones_in(&region, |id, zone| offer(&mut sweep, id, zone, from, to));
            for (id, zone) in self
                .pairs
                .iter()
                .filter_map(MaybeZone::zone)
                .filter_map(|id| Some((id, self.level.zone(id)?)))
            {
                offer(&mut sweep, id, &zone, from, to);
            }
            for Crossing { at, edge, item } in sweep.take() {
                self.table.advance(self.level, subject, elapsed.share(at - covered), host);
                covered = at;
                self.cross(ZoneId(item), edge, host);
            }
        }
        covered
    }

    /// Most steps start and end in the same zones, and come near no other.
    fn may_cross(&self, from: Vec3, to: Vec3) -> bool {
        let (path, mut may_cross) = (Region::between(from, to), false);
        let has_edge = |zone: &Zone<'_>| zone.until.is_some() || !zone.region.encloses(&path);
        if let Some(nearby) = self.level.recall(Table::Zones, &path, self.memory) {
            let mut zones = nearby.places().iter().filter_map(|&place| self.level.zones.get(place as usize));
            return zones.any(|zone| zone.region.touches(&path) && has_edge(zone));
        }
        self.level.zones_in(&path, |_, zone| may_cross |= has_edge(zone));
        may_cross
    }

    /// A cut or a first step: no path is swept, and what starts does so at full weight.
    pub fn arrive(&mut self, from: Option<Vec3>, subject: &SubjectPlace, host: &mut dyn Host) {
        let (level, to) = (self.level, subject.position);
        self.waiting.fill(MaybeZone::NONE);
        for pair in self.pairs.iter_mut() {
            if let Some(id) = drop_unless(pair, level, |zone| zone.region.contains(to)) {
                host.event(CameraEvent::Exit(id));
            }
        }
        if let Some(from) = from {
            each_zone_at(level, from, |id, zone| {
                if zone.until.is_none() && !zone.region.contains(to) {
                    host.event(CameraEvent::Exit(id));
                }
            });
        }
        each_zone_at(level, to, |id, zone| {
            let was_on = match zone.until {
                Some(_) => self.pairs.contains(&MaybeZone::of(id)),
                None => from.is_some_and(|from| zone.region.contains(from)),
            };
            if was_on {
                self.trigger(id, host);
            } else {
                self.cross(id, Edge::Enter, host);
            }
        });
        self.table.live_mut().filter(|slot| !slot.stopping).for_each(|slot| slot.progress = 1.0);
        self.table.advance(level, subject, Elapsed::NONE, host);
    }

    /// Starts what a changed level asks for where the subject already is, without events.
    pub fn catch_up(&mut self, subject: &SubjectPlace) {
        let level = self.level;
        let lasting = |action: &crate::level::Action<'_>| action.duration.is_none();
        let mut start = |id| {
            if self.table.start(level, Source::Zone(id), lasting).is_none() {
                insert(self.waiting, id);
            }
        };
        each_zone_at(level, subject.position, |id, zone| {
            if zone.until.is_none() {
                start(id);
            }
        });
        self.pairs.iter().filter_map(MaybeZone::zone).for_each(start);
        self.release_strays(subject.position);
        self.table.advance(level, subject, Elapsed::NONE, &mut ());
    }

    pub fn cross(&mut self, id: ZoneId, edge: Edge, host: &mut dyn Host) {
        let is_pair = self.level.zone(id).is_some_and(|zone| zone.until.is_some());
        if is_pair {
            let is_on = self.pairs.contains(&MaybeZone::of(id));
            if is_on == (edge == Edge::Enter) {
                return;
            }
            if !(remove(self.pairs, id) || insert(self.pairs, id)) {
                insert(self.waiting, id);
                return host.event(CameraEvent::Overflow(Source::Zone(id)));
            }
        }
        if edge == Edge::Enter {
            host.event(CameraEvent::Enter(id));
            self.trigger(id, host);
        } else {
            host.event(CameraEvent::Exit(id));
            remove(self.waiting, id);
            self.table.release(self.level, Source::Zone(id));
        }
    }

    fn trigger(&mut self, id: ZoneId, host: &mut dyn Host) {
        if !self.table.trigger(self.level, Source::Zone(id), host) {
            insert(self.waiting, id);
        }
    }

    /// Starts each zone that found no room, if there is some now and it is still on.
    fn retry(&mut self, subject: &SubjectPlace, host: &mut dyn Host) {
        for index in 0..self.waiting.len() {
            let Some(id) = self.waiting.get(index).and_then(MaybeZone::zone) else { continue };
            let zone = self.level.zone(id);
            let is_inside = zone.is_some_and(|zone| zone.region.contains(subject.position));
            let is_settled = match (self.pairs.contains(&MaybeZone::of(id)), zone.and_then(|zone| zone.until))
            {
                (false, _) if !is_inside => true,
                (false, Some(_)) => {
                    if insert(self.pairs, id) {
                        host.event(CameraEvent::Enter(id));
                    }
                    false
                }
                _ => self.table.start(self.level, Source::Zone(id), |_| true).is_some(),
            };
            if is_settled {
                remove(self.waiting, id);
                self.table.advance(self.level, subject, Elapsed::NONE, host);
            }
        }
    }

    /// Ends whatever has outlived its zone, as when the level is swapped, so no lock can stick.
    fn release_strays(&mut self, subject: Vec3) {
        let level = self.level;
        if !is_empty(self.pairs) {
            for pair in self.pairs.iter_mut() {
                drop_unless(pair, level, |zone| zone.until.is_some());
            }
        }
        for slot in self.table.live_mut() {
            let Source::Zone(id) = slot.source else { continue };
            if !is_on(level, id, subject, self.pairs) {
                slot.release(level);
            }
        }
    }
}

fn offer(sweep: &mut Sweep, id: ZoneId, zone: &Zone<'_>, from: Vec3, to: Vec3) {
    let (enter, leave) = zone.region.crossings(from, to);
    if let Some(at) = enter {
        sweep.offer(at, Edge::Enter, id.0);
    }
    if let Some(until) = &zone.until {
        if let (Some(at), _) = until.crossings(from, to) {
            sweep.offer(at, Edge::Until, id.0);
        }
    } else if let Some(at) = leave {
        sweep.offer(at, if enter >= leave { Edge::Graze } else { Edge::Leave }, id.0);
    }
}

/// Whether a zone is on, for a subject at `point` and these open pairs.
pub(super) fn is_on(level: &Level<'_>, id: ZoneId, point: Vec3, pairs: &[MaybeZone]) -> bool {
    level.zone(id).is_some_and(|zone| match zone.until {
        Some(_) => pairs.contains(&MaybeZone::of(id)),
        None => zone.region.contains(point),
    })
}

/// In the order of the level's table, with or without an index.
pub(super) fn each_zone_at<'a>(
    level: &LinkedLevel<'a>,
    point: Vec3,
    mut visit: impl FnMut(ZoneId, &Zone<'a>),
) {
    let Some(code) = level.code.zones else { return };
    (code.find_at)(level, point, &mut |id: ZoneId| {
        if let Some(zone) = level.zone(id) {
            visit(id, &zone);
        }
    });
}

/// In the order of the level's table.
pub(super) fn find_at(level: &Level<'_>, point: Vec3, found: &mut dyn Visit<ZoneId>) {
    let mut sweep = Sweep::new(point, point);
    while let Some(region) = sweep.next_region() {
        level.zones_in(&region, |id, zone| {
            if zone.region.contains(point) {
                sweep.offer(0.0, Edge::Enter, id.0);
            }
        });
        sweep.take().for_each(|crossing| found.visit(ZoneId(crossing.item)));
    }
}
