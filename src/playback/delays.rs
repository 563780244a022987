//! Starting actions late. One slot keeps the time for all that a zone, a cue or a marker has yet to start.

use super::action::{ActiveAction, Point, SubjectPlace};
use super::actions::{ActiveActions, Elapsed, live};
use super::{CameraEvent, Host, LinkedLevel};
use crate::fixed::Fixed;
use crate::level::{Action, Level};
use crate::math::{max, min};

/// When an action starts, by its timer's clock.
fn due(action: &Action<'_>) -> i64 {
    Fixed::of(action.delay).0 - Fixed::of(Action::HEAD_START + 2.0 * f32::EPSILON * action.delay).0
}

impl ActiveAction {
    fn is_waiting(&self) -> bool {
        self.action == Self::TIMER && !self.stopping
    }

    /// The actions of a timer that are due after `clock`.
    fn awaited<'a>(
        &self,
        level: &Level<'a>,
        clock: i64,
    ) -> impl Iterator<Item = (u8, &'a Action<'a>)> + use<'a> {
        let (is_left, actions) = (self.is_left, (0..u8::MAX).zip(level.actions(self.source)));
        actions.filter(move |(_, action)| {
            action.is_delayed() && due(action) > clock && (!is_left || action.duration.is_some())
        })
    }
}

impl ActiveActions<'_> {
    /// Runs the actions, stopping wherever one is due.
    pub(super) fn run_with_delays(
        &mut self,
        level: &LinkedLevel<'_>,
        subject: &SubjectPlace,
        elapsed: Elapsed,
        host: &mut dyn Host,
    ) {
        let mut left = elapsed;
        loop {
            let waits = live(self.slots).filter(|slot| slot.is_waiting()).flat_map(|timer| {
                let clock = timer.clock.0;
                timer
                    .awaited(level, clock)
                    .map(move |(_, action)| Fixed(due(action).saturating_sub(clock)).value())
            });
            // With the head start, the action is sure to be due by then.
            let wait = waits.fold(f32::INFINITY, min) + Action::HEAD_START;
            let is_last = wait >= left.game || left.game - wait >= left.game;
            let part = if is_last { left } else { left.share(wait / left.game) };
            self.run(level, subject, part, host);
            let has_started = self.start_due(level, part.game, host);
            left = Elapsed { game: max(left.game - part.game, 0.0), real: max(left.real - part.real, 0.0) };
            if is_last {
                return if has_started {
                    self.run(level, subject, Elapsed::NONE, host)
                };
            }
        }
    }

    /// Starts what has come due in the last `dt` seconds, and ends each timer that has no more. Says whether it did either.
    fn start_due(&mut self, level: &Level<'_>, dt: f32, host: &mut dyn Host) -> bool {
        let mut has_changed = false;
        for place in 0..self.slots.len() {
            let Some(&timer) = self.slots.get(place).filter(|slot| slot.serial != 0 && slot.is_waiting())
            else {
                continue;
            };
            let now = timer.clock.0;
            for (index, action) in timer
                .awaited(level, now.saturating_sub(Fixed::of(dt).0))
                .filter(|(_, action)| due(action) <= now)
            {
                has_changed = true;
                match self.place_for(timer.source, index, action) {
                    Some(slot) if slot.serial == 0 => {
                        let started = ActiveAction::started(timer.source, index, timer.serial, action);
                        let clock = Fixed(now - Fixed::of(action.delay).0);
                        *slot = ActiveAction { clock, strength: timer.strength, ..started };
                        if timer.point == Point::FromGame {
                            slot.set_point(timer.memory);
                        }
                    }
                    Some(slot) => slot.stopping = false,
                    None => host.event(CameraEvent::Overflow(timer.source)),
                }
            }
            if let Some(slot) =
                self.slots.get_mut(place).filter(|_| timer.awaited(level, now).next().is_none())
            {
                (slot.stopping, has_changed) = (true, true);
            }
        }
        has_changed
    }
}
