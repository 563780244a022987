//! A level, with pointers to the code that plays it.
//!
//! For a scene in a `static` they are chosen at compile time, and the linker drops whatever none of
//! them leads to.

use core::ops::Deref;

use glam::Vec3;

use super::action::{ActiveAction, SubjectPlace};
use super::actions::{ActiveActions, Elapsed};
use super::blocks::{BlockState, Blocks};
use super::holding::hold_shown;
use super::unrolled::Unrolled;
use super::zones::{self, Zones};
use super::{Host, LevelNow, Playback};
use crate::derived::Derived;
use crate::level::{Level, Passage, Rail, RailId, Ride, Shake, Uses, Visit, ZoneId};
use crate::runner::{Confine, SideView};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LinkedLevel<'a> {
    tables: Level<'a>,
    pub(super) code: Derived<Code>,
}

#[derive(Clone, Copy)]
pub(super) struct Code {
    pub actions: Option<&'static ActionCode>,
    pub zones: Option<&'static ZoneCode>,
    pub rails: Option<&'static RailCode>,
    pub blocks: Option<&'static BlockCode>,
    pub hits: Option<ReportHits>,
    pub shake: Option<fn(&mut ActiveAction, &Shake<'_>, f32, f32)>,
    pub follow_track: Option<FollowTrack>,
    pub delays: Option<RunWithDelays>,
}

type ReportHits = fn(&LevelNow<'_>, Option<Vec3>, Vec3, &mut dyn Host);
type FollowTrack = fn(&mut ActiveAction, &LinkedLevel<'_>, Option<RailId>, &SubjectPlace, bool, f32);
type RunWithDelays = fn(&mut ActiveActions<'_>, &LinkedLevel<'_>, &SubjectPlace, Elapsed, &mut dyn Host);
type Run = fn(&mut Playback<'_>, &LinkedLevel<'_>, &SubjectPlace, Option<Elapsed>, &mut dyn Host);

pub(super) struct ActionCode {
    pub run: Run,
    pub run_paused: fn(&mut Playback<'_>, &LinkedLevel<'_>, &SubjectPlace, f32, &mut dyn Host),
}

pub(super) struct ZoneCode {
    pub sweep: fn(&mut Zones<'_, '_>, Vec3, &SubjectPlace, Elapsed, &mut dyn Host) -> f32,
    pub find_at: fn(&Level<'_>, Vec3, &mut dyn Visit<ZoneId>),
}

pub(super) struct RailCode {
    advance: fn(&mut Ride, &Rail<'_>, f32, f32, Vec3, bool) -> Passage,
    place: fn(Ride, &Rail<'_>) -> (Vec3, Vec3),
    direction_nearest: fn(&Rail<'_>, Vec3) -> Vec3,
}

/// A rail in the level's coordinates.
pub(crate) struct PlacedRail<'a> {
    pub own: &'a Rail<'a>,
    pub origin: Vec3,
    code: &'static RailCode,
}

impl PlacedRail<'_> {
    pub fn advance(&self, ride: &mut Ride, [clock, dt]: [f32; 2], subject: Vec3, is_fresh: bool) -> Passage {
        (self.code.advance)(ride, self.own, clock, dt, subject - self.origin, is_fresh)
    }

    /// Where a ride is, from the rail's origin, and the way ahead.
    pub fn place(&self, ride: Ride) -> (Vec3, Vec3) {
        (self.code.place)(ride, self.own)
    }

    pub fn direction_nearest(&self, point: Vec3) -> Vec3 {
        (self.code.direction_nearest)(self.own, point - self.origin)
    }
}

pub(crate) struct BlockCode {
    pub confine: for<'b, 's> fn(&'b mut Unrolled<Blocks<'s>>) -> &'b mut (dyn Confine + 's),
    pub allow: fn(&BlockState, &LevelNow<'_>, Vec3) -> Vec3,
    pub hold_shown: fn(&LevelNow<'_>, [SideView; 3], Vec3, u8) -> [Vec3; 2],
}

const BLOCKS: BlockCode = BlockCode { confine: |blocks| blocks, allow: BlockState::allow, hold_shown };
const ACTIONS: ActionCode = ActionCode {
    run: |playback, level, subject, elapsed, host| playback.run(level, subject, elapsed, host),
    run_paused: |playback, level, subject, dt, host| playback.run_paused(level, subject, dt, host),
};
const ZONES: ZoneCode = ZoneCode {
    sweep: |zones, from, subject, elapsed, host| zones.sweep(from, subject, elapsed, host),
    find_at: zones::find_at,
};
const RAILS: RailCode = RailCode {
    advance: Ride::advance,
    place: Ride::place,
    direction_nearest: |rail, point| rail.direction_nearest(point),
};
const DELAYS: RunWithDelays =
    |table, level, subject, elapsed, host| table.run_with_delays(level, subject, elapsed, host);
const HITS: ReportHits = |level, from, to, host| level.report_hits(from, to, host);

impl<'a> LinkedLevel<'a> {
    pub const fn of(tables: Level<'a>) -> Self {
        let (uses, is_whole) = (tables.uses(), tables.streamed.0.is_none());
        let code = Code {
            actions: if tables.is_empty() { None } else { Some(&ACTIONS) },
            zones: if is_whole && tables.zones.is_empty() { None } else { Some(&ZONES) },
            rails: if is_whole && tables.rails.is_empty() { None } else { Some(&RAILS) },
            blocks: if is_whole && tables.blocks.is_empty() { None } else { Some(&BLOCKS) },
            hits: if uses.any_of(Uses::LETHAL_BLOCKS) { Some(HITS) } else { None },
            shake: if uses.any_of(Uses::SHAKES) { Some(ActiveAction::cycle_shake) } else { None },
            follow_track: if uses.any_of(Uses::TRACKS) { Some(ActiveAction::follow_track) } else { None },
            delays: if uses.any_of(Uses::DELAYS) { Some(DELAYS) } else { None },
        };
        Self { tables, code: Derived(code) }
    }

    /// As dereferencing, for a `const fn`.
    pub const fn tables(&self) -> &Level<'a> {
        &self.tables
    }

    pub fn block_code(&self) -> Option<&'static BlockCode> {
        self.code.blocks
    }

    pub fn rail(&self, id: RailId) -> Option<PlacedRail<'a>> {
        let (code, (own, origin)) = (self.code.rails?, self.tables.rail(id)?);
        Some(PlacedRail { own, origin, code })
    }
}

impl<'a> Deref for LinkedLevel<'a> {
    type Target = Level<'a>;

    fn deref(&self) -> &Level<'a> {
        &self.tables
    }
}
