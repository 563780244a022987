//! The ring of entries, and the director that follows its tail.

use core::fmt;

use super::coder::{History, Medium};
use super::entry::Entry;
use super::file::{self, Entries};
use super::step::{RecordedStep, Witness, check_of};
use crate::digest::Fingerprint;
use crate::director::{Director, DirectorCall, Input, Scene};
use crate::error::{Error, require};
use crate::frame::Frame;
use crate::playback::{CueHandle, Host, Lent};
use crate::shot::Shot;

/// A step leaves this share of the buffer free for the calls that follow it.
const SHARE_FOR_CALLS: usize = 32;

/// Keeps a [`Director`]'s last seconds in the game's own buffer, so that a bug report is one file, which `gentlecam`
/// replays bit for bit.
///
/// Step through it, and make the game's other calls through [`call`](Self::call). Anything else that changes the
/// director, another scene or a change of its chunks starts the recording again from there. Settings that are changed
/// in place, as by an options menu, go unseen until the ring has turned: make a new recorder then.
///
/// ```
/// use gentlecam::*;
///
/// static SCENE: Scene = Scene::new(&[CameraSettings::platformer("main")]);
///
/// let (mut director, mut recorder) = (Director::new(), Recorder::new([0; 32 * 1024]));
/// // Each frame:
/// recorder.call(&mut director, &SCENE, DirectorCall::AddTrauma(0.3))?;
/// let shot = recorder.step(&mut director, &SCENE, Subject::at([4.0, 0.0, 0.0]), 0.016, &mut ())?;
/// // When the player reports a bug:
/// let mut file = vec![0; recorder.saved_len(&SCENE)];
/// recorder.save(&SCENE, &mut file)?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Recorder<B, const N: usize = 8> {
    buffer: B,
    /// Before the oldest entry, and after the newest. An entry is replayed on the first as it is dropped, so one state
    /// serves however far the ring has turned.
    tail: End<N>,
    head: End<N>,
    start: usize,
    length: usize,
    steps: u32,
    /// The [`Identity`] of the last step's scene.
    scene: Option<Identity>,
}

#[derive(Clone, Copy)]
struct End<const N: usize> {
    director: Director<N>,
    history: History,
}

/// Tells scenes apart without looking into them: by where their tables are, and by the revision of their chunks.
#[derive(Clone, Copy, PartialEq)]
struct Identity {
    tables: u32,
    chunks: Option<u32>,
}

impl Identity {
    fn of(scene: &Scene<'_>) -> Self {
        fn place<T>(table: &[T]) -> [u32; 2] {
            [if table.is_empty() { 0 } else { table.as_ptr().addr() as u32 }, table.len() as u32]
        }
        let level = &scene.level;
        let items = [
            place(level.zones),
            place(level.blocks),
            place(level.rails),
            place(level.cues),
            place(level.rooms),
        ];
        let chunks = level.streamed.map(|streamed| streamed.chunks.revision());
        Self { tables: Fingerprint::of(&(place(scene.cameras), items)).0, chunks }
    }
}

impl<B: AsRef<[u8]> + AsMut<[u8]>, const N: usize> Recorder<B, N> {
    /// With nothing recorded. `buffer` is an array, a slice or a `Vec` of bytes; 32 KiB hold ten seconds of ordinary play
    /// at 60 Hz, or more.
    pub const fn new(buffer: B) -> Self {
        let end = End { director: Director::with_slots(), history: History::EMPTY };
        Self { buffer, tail: end, head: end, start: 0, length: 0, steps: 0, scene: None }
    }

    /// As [`Director::step`], keeping the input and what `host` answers. A step with more than 64 members, 64 targets or
    /// 128 points of the future is taken, but the recording starts again after it.
    ///
    /// # Errors
    /// As for that. Nothing is recorded.
    pub fn step<'i>(
        &mut self,
        director: &mut Director<N>,
        scene: &Scene<'_>,
        input: impl Into<Input<'i>>,
        frame: impl Into<Frame>,
        host: &mut (impl Host + ?Sized),
    ) -> Result<Shot, Error> {
        self.record_step(director, scene, input.into(), frame.into(), &mut Lent(host))
    }

    /// Makes a call on `director`, and keeps it. Starting a cue gives its handle.
    ///
    /// # Errors
    /// The director refuses it, or its live camera is not of the kind that the call is for. Nothing has changed.
    pub fn call(
        &mut self,
        director: &mut Director<N>,
        scene: &Scene<'_>,
        call: DirectorCall,
    ) -> Result<Option<CueHandle>, Error> {
        self.catch_up(director);
        let made = self.note(scene, call);
        match made {
            Ok(_) => *director = self.head.director,
            Err(_) => self.head.director = *director,
        }
        made
    }

    /// Keeps a call that has been made on the director itself.
    #[doc(hidden)]
    pub fn note(&mut self, scene: &Scene<'_>, call: DirectorCall) -> Result<Option<CueHandle>, Error> {
        let handle = self.head.director.apply(scene, call, N)?;
        let entry = &mut Entry::Call(call);
        let most = self.most_bytes(entry);
        if !self.append(entry, most) {
            self.restart();
        }
        Ok(handle)
    }

    /// How many steps it holds.
    #[doc(hidden)]
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// The bytes that [`save`](Self::save) would write now: a few thousand more than its buffer, at most.
    pub fn saved_len(&self, scene: &Scene<'_>) -> usize {
        file::write(&self.tail.director, scene, self.entries(), &mut [])
    }

    /// Writes the recording to the start of `buffer`, and returns its length. It goes on recording. Every later version
    /// reads the file.
    ///
    /// # Errors
    /// The buffer is too short, or `scene` has other chunks than that of the last step. The buffer is untouched.
    pub fn save(&self, scene: &Scene<'_>, buffer: &mut [u8]) -> Result<usize, Error> {
        let is_same = self.scene.is_none_or(|last| last.chunks == Identity::of(scene).chunks);
        require!(Input: is_same, "scene", "must have the chunks that it had in the last step");
        let length = self.saved_len(scene);
        require!(Capacity: length <= buffer.len(), "buffer", "must be at least `saved_len` bytes long");
        Ok(file::write(&self.tail.director, scene, self.entries(), buffer))
    }

    fn entries(&self) -> Entries<'_> {
        Entries {
            bytes: self.buffer.as_ref(),
            start: self.start,
            length: self.length,
            history: self.tail.history,
        }
    }

    fn record_step(
        &mut self,
        director: &mut Director<N>,
        scene: &Scene<'_>,
        input: Input<'_>,
        frame: Frame,
        host: &mut dyn Host,
    ) -> Result<Shot, Error> {
        self.catch_up(director);
        let mut entry = Entry::Step(RecordedStep::BLANK);
        let Entry::Step(step) = &mut entry else { return director.step_within(scene, input, frame, host, N) };
        let mut witness = Witness { has_room: step.fill(scene, &input, &frame), host, step };
        let shot = director.step_within(scene, input, frame, &mut witness, N)?;
        let is_whole = witness.has_room;
        step.check = check_of(&shot);

        let identity = Identity::of(scene);
        if self.scene.replace(identity).is_some_and(|last| last != identity) {
            self.restart();
        }
        let most = self.most_bytes(&mut entry);
        let needed = most.saturating_add(self.buffer.as_ref().len() / SHARE_FOR_CALLS);
        while self.free() < needed && self.length > 0 {
            self.drop_oldest(scene);
        }
        self.head.director = *director;
        if is_whole && self.append(&mut entry, most) {
            self.steps = self.steps.wrapping_add(1);
        } else {
            self.restart();
        }
        Ok(shot)
    }

    /// Starts again if something has changed the director unseen.
    fn catch_up(&mut self, director: &Director<N>) {
        let has_changed = self.head.director != *director;
        // Even an equal one may have other code linked.
        self.head.director = *director;
        if has_changed {
            self.restart();
        }
    }

    fn restart(&mut self) {
        (self.tail.director, self.length, self.steps) = (self.head.director, 0, 0);
        (self.tail.history, self.head.history) = (History::EMPTY, History::EMPTY);
    }

    fn free(&self) -> usize {
        self.buffer.as_ref().len().saturating_sub(self.length)
    }

    fn most_bytes(&mut self, entry: &mut Entry) -> usize {
        entry.pass(Medium::Measure(&[]), 0, &mut self.head.history).unwrap_or(usize::MAX)
    }

    /// Says whether there was room for its `most` bytes.
    fn append(&mut self, entry: &mut Entry, most: usize) -> bool {
        let (has_room, end) = (most <= self.free(), self.start.wrapping_add(self.length));
        if has_room {
            let written = entry.pass(Medium::Write(self.buffer.as_mut()), end, &mut self.head.history);
            self.length = self.length.wrapping_add(written.unwrap_or(0));
        }
        has_room
    }

    /// If the entry does not play as it did, the scene's settings have been changed in place.
    #[inline(never)]
    fn drop_oldest(&mut self, scene: &Scene<'_>) {
        let (End { director, history }, bytes, mut entry) =
            (&mut self.tail, self.buffer.as_ref(), Entry::BLANK);
        let length = entry.pass(Medium::Read(bytes), self.start, history).unwrap_or(usize::MAX);
        let is_same = match &entry {
            Entry::Call(call) => director.apply(scene, *call, N).is_ok(),
            Entry::Step(step) => {
                self.steps = self.steps.saturating_sub(1);
                matches!(step.play(director, scene, &mut (), N), Ok((_, true)))
            }
        };
        self.start = self.start.wrapping_add(length).checked_rem(bytes.len()).unwrap_or(0);
        match self.length.checked_sub(length).filter(|_| is_same) {
            Some(left) => self.length = left,
            None => self.restart(),
        }
    }
}

impl<B, const N: usize> fmt::Debug for Recorder<B, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").field("steps", &self.steps).finish_non_exhaustive()
    }
}
