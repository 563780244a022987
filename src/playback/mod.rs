//! Playing a level: the live actions, the subject's way through zones, and blocks that move.

mod action;
mod actions;
mod blocks;
mod delays;
mod holding;
mod horizon;
mod host;
mod level_now;
mod linked;
mod state;
mod streaming;
mod sweep;
mod unrolled;
mod zone_list;
mod zones;

pub(crate) use action::ActiveAction;
pub(crate) use actions::{live, playing, wanted_cameras};
pub(crate) use blocks::{BlockState, Blocks};
pub(crate) use horizon::Horizon;
pub(crate) use host::Lent;
pub use host::{CameraEvent, CueHandle, Host, Stage};
pub(crate) use level_now::LevelNow;
pub(crate) use linked::LinkedLevel;
pub(crate) use state::{PlaybackState, Progress};
pub(crate) use unrolled::{Track, Unrolled, in_world};
pub(crate) use zone_list::MaybeZone;

use core::cell::Cell;

use glam::Vec3;

use crate::frame::Frame;
use crate::level::{BlockId, Memory, Uses};
use crate::reasons::Reasons;
use crate::subject::Subject;
use action::SubjectPlace;
use actions::{ActiveActions, Elapsed};
use zones::Zones;

/// A [`PlaybackState`] of any size for one step, so that its code exists once.
pub(crate) struct Playback<'s> {
    pub progress: &'s mut Progress,
    pub slots: &'s mut [ActiveAction],
    /// The open pairs, and the zones that wait.
    lists: [&'s mut [MaybeZone]; 2],
    /// Room to note each moving block's offset before the step, and then just those notes.
    pub earlier: &'s mut [(BlockId, Vec3)],
    /// The kinds of action that are live after the step.
    pub uses: Uses,
    /// The seconds of the step that had gone when a camera or a lock was last switched.
    pub delay: f32,
    /// A camera's ride has passed a kink in its rail.
    pub is_broken: bool,
    pub reasons: Reasons,
}

impl<'s> Playback<'s> {
    /// `room` has a place for each slot, unless the level moves no block.
    #[inline(always)]
    pub fn of<const N: usize>(state: &'s mut PlaybackState<N>, room: &'s mut [(BlockId, Vec3)]) -> Self {
        let PlaybackState { progress, slots, pairs, waiting } = state;
        Self {
            progress,
            slots,
            lists: [pairs, waiting],
            earlier: room,
            uses: Uses::NONE,
            delay: 0.0,
            is_broken: false,
            reasons: Reasons::NONE,
        }
    }

    /// As that of a director with at most so many slots.
    #[inline(always)]
    pub fn within(self, slots: usize) -> Self {
        fn first<T>(items: &mut [T], count: usize) -> &mut [T] {
            let count = count.min(items.len());
            items.get_mut(..count).unwrap_or(&mut [])
        }
        Self { slots: first(self.slots, slots), lists: self.lists.map(|list| first(list, slots)), ..self }
    }

    /// Takes the subject through the zones, runs the actions and reports hits. On a cut it sweeps no
    /// path, and no time passes.
    #[inline(always)]
    pub fn advance(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &Subject,
        frame: &Frame,
        is_cut: bool,
        host: &mut dyn Host,
    ) {
        if let Some(code) = level.code.actions {
            let elapsed =
                (!is_cut).then(|| Elapsed { game: frame.elapsed(false), real: frame.elapsed(true) });
            (code.run)(self, level, &self.place(subject), elapsed, host);
        }
        self.progress.last_subject = Some(subject.position - self.progress.shift);
    }

    /// While the game is paused, bullet time alone goes on.
    #[inline(always)]
    pub fn advance_paused(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &Subject,
        frame: &Frame,
        host: &mut dyn Host,
    ) {
        if let Some(code) = level.code.actions {
            (code.run_paused)(self, level, &self.place(subject), frame.elapsed(true), host);
        }
    }

    fn run_paused(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        real_dt: f32,
        host: &mut dyn Host,
    ) {
        if real_dt > 0.0 {
            self.table().advance_bullet_time(level, subject, real_dt, host);
        }
        self.note_uses(level);
    }

    /// Starts what an edited level asks for where the subject already is, without events.
    pub fn catch_up(&mut self, level: &LinkedLevel<'_>) {
        if let Some(position) = self.progress.last_subject {
            self.zones(level).catch_up(&SubjectPlace { position, tangent: None });
        }
    }

    fn note_uses(&mut self, level: &LinkedLevel<'_>) {
        self.uses =
            playing(self.slots, level).fold(Uses::NONE, |uses, (_, action)| uses.and(action.effect.uses()));
    }

    fn run(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        elapsed: Option<Elapsed>,
        host: &mut dyn Host,
    ) {
        let (room, mut moving) = (core::mem::take(&mut self.earlier), 0);
        for (note, (id, slot)) in room.iter_mut().zip(LevelNow::still(level, self.slots, Vec3::ZERO).movers())
        {
            (*note, moving) = ((id, slot.memory), moving + 1);
        }
        self.earlier = room.get_mut(..moving).unwrap_or(&mut []);

        let last = self.progress.last_subject;
        if !zone_list::is_empty(self.lists[1]) {
            self.report_edits(level, host);
        }
        let mut zones = self.zones(level);
        match last.zip(elapsed) {
            Some((from, elapsed)) => zones.walk(from, subject, elapsed, host),
            None => zones.arrive(last, subject, host),
        }
        let notes = zones.table.notes;
        (self.delay, self.is_broken, self.progress.has_zones.0) = (notes.delay, notes.is_broken, true);
        self.reasons = Reasons::NONE.with_if(notes.is_abrupt && elapsed.is_some(), Reasons::ABRUPT);
        if let Some(report_hits) = level.code.hits {
            let memory = Some(Memory {
                nearby: Cell::from_mut(&mut self.progress.near_blocks.0),
                reach: Memory::PATHS,
            });
            let now = LevelNow { level, slots: self.slots, shift: Vec3::ZERO, earlier: self.earlier, memory };
            report_hits(&now, elapsed.and(last), subject.position, host);
        }
        self.note_uses(level);
    }

    /// Reports the zones that an edit has switched on or off.
    fn report_edits(&mut self, level: &LinkedLevel<'_>, host: &mut dyn Host) {
        let ([pairs, waiting], last) = (&mut self.lists, self.progress.last_subject);
        for place in waiting.iter_mut() {
            if let Some(((id, true), from)) = place.zone().map(zone_list::unmarked).zip(last) {
                *place = MaybeZone::NONE;
                let is_on = zones::is_on(level, id, from, pairs);
                host.event(if is_on { CameraEvent::Enter(id) } else { CameraEvent::Exit(id) });
            }
        }
    }

    /// Whether anything is left of a level that has been swapped for none.
    #[inline(always)]
    pub fn has_strays(&self, level: &LinkedLevel<'_>) -> bool {
        level.code.actions.is_none() && (self.progress.has_zones.0 || live(self.slots).next().is_some())
    }

    pub fn drop_strays(&mut self, host: &mut dyn Host) {
        self.lists.iter_mut().for_each(|list| list.fill(MaybeZone::NONE));
        self.progress.has_zones.0 = false;
        let mut table = self.table();
        table.live_mut().for_each(|slot| (slot.stopping, slot.progress) = (true, 0.0));
        table.free_faded(host);
    }

    fn place(&self, subject: &Subject) -> SubjectPlace {
        SubjectPlace { position: subject.position - self.progress.shift, tangent: subject.tangent }
    }

    pub fn table(&mut self) -> ActiveActions<'_> {
        ActiveActions::new(self.slots, &mut self.progress.last_serial)
    }

    fn zones<'z, 'a>(&'z mut self, level: &'z LinkedLevel<'a>) -> Zones<'z, 'a> {
        let (table, [pairs, waiting]) =
            (ActiveActions::new(self.slots, &mut self.progress.last_serial), &mut self.lists);
        let memory = Memory { nearby: Cell::from_mut(&mut self.progress.near_zones.0), reach: Memory::PATHS };
        Zones { level, table, pairs, waiting, memory }
    }
}
