//! The subject's way through zones and trigger pairs.

use glam::Vec3;

use super::action::SubjectPlace;
use super::actions::{ActiveActions, Elapsed};
use super::sweep::{Crossing, Edge, Sweep};
use super::{CameraEvent, Host, LinkedLevel};
use crate::codec::persist;
use crate::level::{Level, Source, Visit, Zone, ZoneId};

/// A trigger pair that is on, or none, in half the room of an `Option`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenPair(pub u32);

persist! { OpenPair { 0 } }

impl OpenPair {
    pub const NONE: Self = Self(u32::MAX);

    pub fn zone(&self) -> Option<ZoneId> {
        (*self != Self::NONE).then_some(ZoneId(self.0))
    }

    /// Switches it off unless `stays`, and returns the zone that was.
    pub fn drop_unless(&mut self, level: &Level<'_>, stays: impl Fn(&Zone<'_>) -> bool) -> Option<ZoneId> {
        let id = self.zone().filter(|id| !level.zones.get(id.index()).is_some_and(stays))?;
        *self = Self::NONE;
        Some(id)
    }
}

/// Nothing is kept for a plain zone: the subject's last position says whether it was inside. Only
/// the trigger pairs that are on need a table.
pub(super) struct Zones<'s, 'a> {
    pub level: &'s LinkedLevel<'a>,
    pub table: ActiveActions<'s>,
    pub pairs: &'s mut [OpenPair],
}

impl Zones<'_, '_> {
    /// Runs the actions for one step, stopping at each crossing on the way from `from`.
    pub fn walk(&mut self, from: Vec3, subject: &SubjectPlace, elapsed: Elapsed, host: &mut dyn Host) {
        let covered =
            self.level.code.zones.map_or(0.0, |code| (code.sweep)(self, from, subject, elapsed, host));
        self.release_strays(subject.position);
        self.table.advance(self.level, subject, elapsed.share(1.0 - covered), host);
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
        let mut sweep = Sweep::new(from, to);
        while let Some(region) = sweep.next_region() {
            self.level.zones_in(&region, |id, zone| offer(&mut sweep, id, zone, from, to));
            for (id, zone) in self
                .pairs
                .iter()
                .filter_map(OpenPair::zone)
                .filter_map(|id| Some((id, self.level.zones.get(id.index())?)))
            {
                offer(&mut sweep, id, zone, from, to);
            }
            for Crossing { at, edge, item } in sweep.take() {
                self.table.advance(self.level, subject, elapsed.share(at - covered), host);
                covered = at;
                self.cross(ZoneId(item), edge, host);
            }
        }
        covered
    }

    /// A cut or a first step: no path is swept, and what starts does so at full weight.
    pub fn arrive(&mut self, from: Option<Vec3>, subject: &SubjectPlace, host: &mut dyn Host) {
        let (level, to) = (self.level, subject.position);
        for pair in self.pairs.iter_mut() {
            if let Some(id) = pair.drop_unless(level, |zone| zone.region.contains(to)) {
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
                Some(_) => self.pairs.contains(&OpenPair(id.0)),
                None => from.is_some_and(|from| zone.region.contains(from)),
            };
            if was_on {
                self.table.trigger(level, Source::Zone(id), host);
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
        each_zone_at(level, subject.position, |id, zone| {
            if zone.until.is_none() {
                self.table.start(level, Source::Zone(id), lasting);
            }
        });
        for id in self.pairs.iter().filter_map(OpenPair::zone) {
            self.table.start(level, Source::Zone(id), lasting);
        }
        self.release_strays(subject.position);
        self.table.advance(level, subject, Elapsed::NONE, &mut ());
    }

    fn cross(&mut self, id: ZoneId, edge: Edge, host: &mut dyn Host) {
        let is_pair = self.level.zones.get(id.index()).is_some_and(|zone| zone.until.is_some());
        if is_pair {
            let is_on = self.pairs.contains(&OpenPair(id.0));
            if is_on == (edge == Edge::Enter) {
                return;
            }
            let (before, after) =
                if is_on { (OpenPair(id.0), OpenPair::NONE) } else { (OpenPair::NONE, OpenPair(id.0)) };
            match self.pairs.iter_mut().find(|pair| **pair == before) {
                Some(pair) => *pair = after,
                None => return host.event(CameraEvent::Overflow(Source::Zone(id))),
            }
        }
        if edge == Edge::Enter {
            host.event(CameraEvent::Enter(id));
            self.table.trigger(self.level, Source::Zone(id), host);
        } else {
            host.event(CameraEvent::Exit(id));
            self.table.release(self.level, Source::Zone(id));
        }
    }

    /// Ends whatever has outlived its zone, as when the level is swapped, so no lock can stick.
    fn release_strays(&mut self, subject: Vec3) {
        let level = self.level;
        for pair in self.pairs.iter_mut() {
            pair.drop_unless(level, |zone| zone.until.is_some());
        }
        for slot in self.table.live_mut() {
            let Source::Zone(id) = slot.source else { continue };
            let is_on = level.zones.get(id.index()).is_some_and(|zone| match zone.until {
                Some(_) => self.pairs.contains(&OpenPair(id.0)),
                None => zone.region.contains(subject),
            });
            slot.stopping |= !is_on && slot.action(level).is_none_or(|action| action.duration.is_none());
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

/// In the order of the level's table, with or without an index.
fn each_zone_at<'a>(level: &LinkedLevel<'a>, point: Vec3, mut visit: impl FnMut(ZoneId, &Zone<'a>)) {
    let Some(code) = level.code.zones else { return };
    (code.find_at)(level, point, &mut |id: ZoneId| {
        if let Some(zone) = level.zones.get(id.index()) {
            visit(id, zone);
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
