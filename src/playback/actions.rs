//! The table of live actions.

use super::action::{ActiveAction, SubjectPlace};
use super::{CameraEvent, CueHandle, Host, LinkedLevel};
use crate::level::effect::{Effect, WantedCamera};
use crate::level::{Action, Joint, Level, Look, Passage, RailId, Source};

/// The live actions come first, in the order in which they apply, and the free slots after them.
pub(crate) struct ActiveActions<'s> {
    pub slots: &'s mut [ActiveAction],
    pub last_serial: &'s mut u32,
    pub notes: Notes,
}

/// What running the actions has shown that the rest of a step needs to know.
#[derive(Clone, Copy, Default)]
pub(crate) struct Notes {
    /// The game seconds run so far, and how many had been when a camera or a lock was last switched.
    pub elapsed: f32,
    pub delay: f32,
    /// A camera's ride has passed a kink in its rail.
    pub is_broken: bool,
    /// An action has moved the view with a jump or a corner.
    pub is_abrupt: bool,
}

/// The seconds that pass, on the game's clock and the real one.
#[derive(Clone, Copy)]
pub(crate) struct Elapsed {
    pub game: f32,
    pub real: f32,
}

impl Elapsed {
    pub const NONE: Self = Self { game: 0.0, real: 0.0 };

    pub fn share(self, share: f32) -> Self {
        Self { game: self.game * share, real: self.real * share }
    }
}

pub(crate) fn live(slots: &[ActiveAction]) -> impl Iterator<Item = &ActiveAction> {
    slots.iter().take_while(|slot| slot.serial != 0)
}

/// Each live action with its state, the one that wins last.
pub(crate) fn playing<'s, 'a>(slots: &'s [ActiveAction], level: &'s Level<'a>) -> Playing<'s, 'a> {
    Playing { slots, level }
}

pub(crate) struct Playing<'s, 'a> {
    slots: &'s [ActiveAction],
    level: &'s Level<'a>,
}

impl<'s, 'a> Iterator for Playing<'s, 'a> {
    type Item = (&'s ActiveAction, &'a Action<'a>);

    #[cfg_attr(target_os = "none", inline(never))]
    fn next(&mut self) -> Option<Self::Item> {
        while let [slot @ ActiveAction { serial: 1.., .. }, later @ ..] = self.slots {
            self.slots = later;
            if let Some(action) = slot.action(self.level) {
                return Some((slot, action));
            }
        }
        None
    }
}

/// The cameras that actions ask for, the one that wins last.
pub(crate) fn wanted_cameras<'s, 'a>(
    slots: &'s [ActiveAction],
    level: &'s Level<'a>,
) -> impl Iterator<Item = WantedCamera<'a>> {
    playing(slots, level).filter_map(|(slot, action)| match action.effect {
        Effect::Camera(camera) if !slot.stopping && slot.strength > 0.0 => Some(camera),
        _ => None,
    })
}

fn resumes(slot: &ActiveAction, source: Source, index: u8, action: &Action<'_>) -> bool {
    (slot.source, slot.action) == (source, index)
        && !matches!(source, Source::Cue(_))
        && !(slot.stopping && action.duration.is_some())
}

impl<'s> ActiveActions<'s> {
    pub fn new(slots: &'s mut [ActiveAction], last_serial: &'s mut u32) -> Self {
        Self { slots, last_serial, notes: Notes::default() }
    }

    pub fn live_mut(&mut self) -> impl Iterator<Item = &mut ActiveAction> {
        self.slots.iter_mut().take_while(|slot| slot.serial != 0)
    }

    /// Starts all of a source's actions that are `wanted`, or for lack of room none. One that is
    /// already live is not doubled, except for the game's own: it blends in again from where it is.
    /// The table is left out of order.
    pub fn start(
        &mut self,
        level: &Level<'_>,
        source: Source,
        wanted: fn(&Action<'_>) -> bool,
    ) -> Option<u32> {
        let own = level.actions(source);
        let timer = own.iter().any(Action::is_delayed).then_some((ActiveAction::TIMER, &Action::WAIT));
        let actions = || {
            (0..u8::MAX).zip(own).chain(timer).filter(|(_, action)| wanted(action) && !action.is_delayed())
        };
        let needed = actions()
            .filter(|(index, action)| !live(self.slots).any(|slot| resumes(slot, source, *index, action)))
            .count();
        if needed > self.slots.len().saturating_sub(live(self.slots).count()) {
            return None;
        }
        let serial = self.last_serial.checked_add(1).unwrap_or(1);
        *self.last_serial = serial;
        for (index, action) in actions() {
            match self.place_for(source, index, action) {
                Some(slot) if slot.serial == 0 => {
                    *slot = ActiveAction::started(source, index, serial, action)
                }
                Some(slot) if slot.stopping => (slot.stopping, slot.serial) = (false, serial),
                Some(slot) => slot.is_left = false,
                None => {}
            }
        }
        Some(serial)
    }

    /// The slot in which an action is live already, or else a free one.
    pub(super) fn place_for(
        &mut self,
        source: Source,
        index: u8,
        action: &Action<'_>,
    ) -> Option<&mut ActiveAction> {
        self.slots.iter_mut().find(|slot| slot.serial == 0 || resumes(slot, source, index, action))
    }

    /// As [`start`](Self::start), reporting a lack of room.
    pub fn trigger(&mut self, level: &Level<'_>, source: Source, host: &mut dyn Host) -> bool {
        let has_started = self.start(level, source, |_| true).is_some();
        if !has_started {
            host.event(CameraEvent::Overflow(source));
        }
        has_started
    }

    /// Blends out a source's actions, except those that play for a duration.
    pub fn release(&mut self, level: &Level<'_>, source: Source) {
        self.live_mut().filter(|slot| slot.source == source).for_each(|slot| slot.release(level));
    }

    pub fn advance(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        elapsed: Elapsed,
        host: &mut dyn Host,
    ) {
        match level.code.delays {
            Some(run) => run(self, level, subject, elapsed, host),
            None => self.run(level, subject, elapsed, host),
        }
    }

    pub(super) fn run(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        elapsed: Elapsed,
        host: &mut dyn Host,
    ) {
        let (already_live, began) = (live(self.slots).count(), self.notes.elapsed);
        self.notes.elapsed += elapsed.game;
        if already_live == 0 {
            return;
        }
        // Markers add to the table on the way, and those actions run for what is left of the step.
        let mut after_marker = 0.0;
        for index in 0..self.slots.len() {
            let Some(slot) = self.slots.get_mut(index).filter(|slot| slot.serial != 0) else { break };
            let Some(action) = slot.action(level) else {
                (slot.stopping, slot.progress) = (true, 0.0);
                continue;
            };
            let share = if index < already_live { 1.0 } else { after_marker };
            let (began, elapsed) = (began + elapsed.game * (1.0 - share), elapsed.share(share));
            let dt = if matches!(action.effect, Effect::TimeScale(_)) { elapsed.real } else { elapsed.game };
            let (was_stopping, was_fresh, clock) = (slot.stopping, slot.fresh, slot.clock.value());
            let ridden = slot.advance(action, level, subject, dt);
            self.notes.is_abrupt |= slot.was_abrupt(action, was_fresh, clock);
            if matches!(action.effect, Effect::Camera(_) | Effect::Lock(_)) && (was_fresh || slot.stopping) {
                let lasted =
                    action.duration.filter(|_| slot.stopping && !was_stopping).map_or(0.0, |end| end - clock);
                self.notes.delay = began + lasted;
            }
            let Some((rail, passage)) = ridden else { continue };
            if matches!(action.effect, Effect::Rail(_)) && slot.weight() > 0.0 {
                let looks_ahead = level.rail(rail).is_some_and(|rail| rail.own.look == Look::Ahead);
                self.notes.is_broken |=
                    passage.joint >= if looks_ahead { Joint::Smooth } else { Joint::Corner };
            }
            if let Some(left) =
                (!was_stopping).then(|| self.pass_markers(level, rail, &passage, host)).flatten()
            {
                after_marker = share * left;
            }
        }
        self.stop_orphans(level, subject);
        self.free_faded(host);
        self.sort(level);
    }

    /// While the game is paused, bullet time alone goes on.
    pub fn advance_bullet_time(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        real_dt: f32,
        host: &mut dyn Host,
    ) {
        for slot in self.live_mut() {
            if let Some(action) =
                slot.action(level).filter(|action| matches!(action.effect, Effect::TimeScale(_)))
            {
                slot.advance(action, level, subject, real_dt);
            }
        }
        self.free_faded(host);
    }

    /// Returns the share of the step that was left at the last one.
    fn pass_markers(
        &mut self,
        level: &Level<'_>,
        rail: RailId,
        passage: &Passage,
        host: &mut dyn Host,
    ) -> Option<f32> {
        let (markers, mut last) = (level.rail(rail)?.0.markers, None);
        for index in passage.markers(markers) {
            host.event(CameraEvent::Marker(rail, index));
            self.trigger(level, Source::Marker(rail, index), host);
            last = markers.get(usize::from(index));
        }
        last.map(|marker| passage.share_after(marker.distance))
    }

    /// A marker's actions end with the ride.
    fn stop_orphans(&mut self, level: &LinkedLevel<'_>, subject: &SubjectPlace) {
        for index in 0..self.slots.len() {
            let Some(slot) = self.slots.get(index).filter(|slot| slot.serial != 0) else { break };
            let &ActiveAction { source: Source::Marker(rail, _), serial, stopping: false, .. } = slot else {
                continue;
            };
            // Rides that markers started count only if earlier, or they could keep each other alive.
            let rides_on = playing(self.slots, level).any(|(slot, action)| {
                let counts = slot.serial < serial || !matches!(slot.source, Source::Marker(..));
                counts && !slot.stopping && slot.ridden_rail(action) == Some(rail)
            });
            if let Some((slot, action)) = self
                .slots
                .get_mut(index)
                .filter(|_| !rides_on)
                .and_then(|slot| slot.action(level).map(|action| (slot, action)))
            {
                slot.stopping = true;
                slot.advance(action, level, subject, 0.0);
            }
        }
    }

    pub fn free_faded(&mut self, host: &mut dyn Host) {
        loop {
            let Some(index) = live(self.slots).position(ActiveAction::has_faded) else { return };
            let Some(mut rest) = self.slots.get_mut(index..) else { return };
            let Some(&mut ActiveAction { source, serial, .. }) = rest.first_mut() else { return };
            while let [slot, later @ ..] = rest {
                *slot = later.first().copied().unwrap_or(ActiveAction::FREE);
                rest = later;
            }
            match source {
                Source::Cue(cue) if !live(self.slots).any(|slot| slot.serial == serial) => {
                    host.event(CameraEvent::CueFinished(cue, CueHandle(serial)))
                }
                _ => {}
            }
        }
    }

    /// By priority. Ties keep their order, which is the one in which they started.
    pub fn sort(&mut self, level: &Level<'_>) {
        let priority = |slot: &ActiveAction| slot.action(level).map_or(0, |action| action.priority);
        for last in 1..live(self.slots).count() {
            for lower in (0..last).rev() {
                match self.slots.get_mut(lower..) {
                    Some([below, above, ..]) if priority(below) > priority(above) => {
                        core::mem::swap(below, above)
                    }
                    _ => break,
                }
            }
        }
    }
}
