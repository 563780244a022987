//! One entry of a recording: a bit that is 1 for a step and 0 for a call, and then its words, up to a whole byte.

use glam::Vec3;

use super::coder::{Coder, History, Medium, OF_CALLS, Words, stored_as};
use super::step::RecordedStep;
use crate::axis::Axis;
use crate::director::DirectorCall;
use crate::features::impacts::Kick;
use crate::level::{CameraId, CueId};
use crate::orbit::Channel;
use crate::playback::CueHandle;

/// What a game did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to move a step to")]
pub enum Entry {
    /// Something between two steps.
    Call(DirectorCall),
    /// A step.
    Step(RecordedStep),
}

impl Entry {
    pub(super) const BLANK: Self = Self::Call(DirectorCall::Cut);

    /// Measures, writes or reads it from the byte at `start` on, and returns its length. `None` if what was read is impossible.
    pub(super) fn pass(&mut self, medium: Medium<'_>, start: usize, history: &mut History) -> Option<usize> {
        let coder = &mut Coder::new(medium, start, history);
        match (coder.raw(matches!(self, Self::Step(_)).into(), 1), &*self) {
            (1, Self::Call(_)) => *self = Self::Step(RecordedStep::BLANK),
            (0, Self::Step(_)) => *self = Self::BLANK,
            _ => {}
        }
        let call_words = match self {
            Self::Step(step) => {
                step.pass(coder);
                0
            }
            Self::Call(call) => {
                coder.turn_to(OF_CALLS, coder.history.call_words);
                pass_call(call, coder);
                coder.words % OF_CALLS.len()
            }
        };
        if !coder.is_measuring() {
            coder.history.call_words = call_words;
        }
        coder.is_sound.then(|| coder.length())
    }
}

/// Lists the calls in the order of their numbers, with a name for each argument. Add a new one at the end.
macro_rules! calls {
    ($($kind:ident $(($($argument:ident),*))?),*) => {
        fn pass_call(call: &mut DirectorCall, coder: &mut Coder<'_>) {
            coder.variant(call, &[$(DirectorCall::$kind $(($({ let $argument = Words::BLANK; $argument }),*))?),*]);
            match call {
                $(DirectorCall::$kind $(($($argument),*))? => { $($($argument.pass(coder);)*)? })*
            }
        }
    };
}

calls! {
    Cut, ShiftOrigin(offset), ActivateCamera(camera), DeactivateCamera, StartCue(cue), StopCue(handle),
    SetStrength(handle, strength), SetPoint(handle, point), AddTrauma(amount), Kick(kick), SeedOrbit(pose),
    SetGoal(channel, goal), MoveGoal(channel, amount), ResetGoal(channel), Lock(axis), LockAt(axis, value), Unlock(axis),
    TakeOver(pose), HandBack(velocity)
}

stored_as! {
    CameraId = CameraId(0), u32: |id| id.0, CameraId;
    CueId = CueId(0), u32: |id| id.0, CueId;
    CueHandle = CueHandle(0), u32: CueHandle::to_bits, CueHandle;
    Kick = Kick::NONE, (Vec3, Option<(Vec3, f32)>): |kick| kick.parts(),
        |(offset, source)| source.map_or(Kick::new(offset), |(place, range)| Kick::new(offset).with_source(place, range));
}

impl Words for Channel {
    const BLANK: Self = Self::Azimuth;
    const PLACES: usize = 1;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        coder.variant(self, &Self::ALL);
    }
}

impl Words for Axis {
    const BLANK: Self = Self::X;
    const PLACES: usize = 1;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        coder.variant(self, &[Self::X, Self::Y, Self::Z]);
    }
}
