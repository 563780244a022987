//! Starting, steering and watching actions from the game's code.

use glam::Vec3;

use super::scene::Scene;
use super::whole::Director;
use crate::error::{Error, error, require};
use crate::level::{Action, BlockId, CueId, Source};
use crate::limits::{COORDINATE, MAX_LENGTH, SHARE, is_share};
use crate::math::Lanes;
use crate::playback::{ActiveAction, CueHandle, LevelNow, Playback, live, playing};

/// An action that is playing, for a debugging display.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LiveAction<'a> {
    /// What started it.
    pub source: Source,
    /// The action.
    pub action: &'a Action<'a>,
    /// Its blend times its strength, from 0 to 1.
    pub weight: f32,
    /// The seconds since it started.
    pub seconds: f32,
    /// If a cue started it: that playing of the cue.
    pub handle: Option<CueHandle>,
}

impl<const N: usize> Director<N> {
    /// Starts all of a cue's actions. Those without a duration play until [`stop_cue`](Self::stop_cue).
    ///
    /// # Errors
    /// The scene is at fault or has no such cue, or there is no room for all of its actions; then
    /// none has started.
    pub fn start_cue(&mut self, scene: &Scene<'_>, cue: CueId) -> Result<CueHandle, Error> {
        self.start_cue_within(scene, cue, N)
    }

    #[inline(always)]
    pub(super) fn start_cue_within(
        &mut self,
        scene: &Scene<'_>,
        cue: CueId,
        slots: usize,
    ) -> Result<CueHandle, Error> {
        scene.validity?;
        require!(Input: cue.index() < scene.level.cues.len(), "cue", "must be one of the level's cues");
        self.core.link(scene);
        let mut playback = Playback::of(&mut self.playback, &mut []).within(slots);
        let mut table = playback.table();
        let serial = table.start(&scene.level, Source::Cue(cue), |_| true);
        table.sort(&scene.level);
        serial
            .map(CueHandle)
            .ok_or(error!(Capacity, "cue", "must fit among the live actions; use a director with more slots"))
    }

    /// Blends a cue's actions out, also those with time left to play.
    ///
    /// # Errors
    /// They have all ended.
    pub fn stop_cue(&mut self, handle: CueHandle) -> Result<(), Error> {
        self.change(handle, |slot| slot.stopping = true)
    }

    /// Scales the weight of a cue's actions, from 0 to 1, at once: a shake by its distance, say.
    ///
    /// # Errors
    /// The strength is out of range, or they have all ended.
    pub fn set_strength(&mut self, handle: CueHandle, strength: f32) -> Result<(), Error> {
        require!(Input: is_share(strength), "strength", SHARE);
        self.change(handle, |slot| slot.strength = strength)
    }

    /// Puts a cue's point of interest at `point`, in world units, in place of its path. Call it in
    /// each frame to follow something that the game moves.
    ///
    /// # Errors
    /// The point is out of range, or the cue's actions have all ended.
    pub fn set_point(&mut self, handle: CueHandle, point: impl Into<Vec3>) -> Result<(), Error> {
        let point = point.into();
        require!(Input: point.within(MAX_LENGTH), "point", COORDINATE);
        let point = point - self.playback.progress.shift;
        self.change(handle, |slot| slot.set_point(point))
    }

    /// Whether any of a cue's actions is still playing or fading.
    pub fn is_playing(&self, handle: CueHandle) -> bool {
        live(&self.playback.slots).any(|slot| belongs_to(slot, handle))
    }

    /// The actions that are playing, the one that wins last.
    pub fn live_actions<'s, 'a>(
        &'s self,
        scene: &'s Scene<'a>,
    ) -> impl Iterator<Item = LiveAction<'a>> + use<'s, 'a, N> {
        playing(&self.playback.slots, &scene.level).map(|(slot, action)| LiveAction {
            source: slot.source,
            action,
            weight: slot.weight(),
            seconds: slot.clock.value(),
            handle: matches!(slot.source, Source::Cue(_)).then_some(CueHandle(slot.serial)),
        })
    }

    /// How far actions have moved a block from where it rests, in world units.
    pub fn block_offset(&self, scene: &Scene<'_>, block: BlockId) -> Vec3 {
        LevelNow::still(&scene.level, &self.playback.slots, Vec3::ZERO).offset(block)
    }

    fn change(&mut self, handle: CueHandle, change: impl Fn(&mut ActiveAction)) -> Result<(), Error> {
        require!(StaleHandle: self.is_playing(handle), "handle", "must be of a cue that is still playing");
        self.playback.slots.iter_mut().filter(|slot| belongs_to(slot, handle)).for_each(change);
        Ok(())
    }
}

fn belongs_to(slot: &ActiveAction, handle: CueHandle) -> bool {
    slot.serial == handle.0 && matches!(slot.source, Source::Cue(_))
}
