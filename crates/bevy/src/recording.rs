//! Keeping a camera's last seconds, for a bug report.

use gentlecam::{CueHandle, DirectorCall, Recorder};

use crate::camera::GentleCamera;
use crate::message::Fault;

impl GentleCamera {
    /// From now on it keeps its last steps, and the orders between them, in so many bytes; 0 stops it. 32 KiB hold ten
    /// seconds of ordinary play at 60 Hz. A load, a new scene or a change of chunks starts the recording again.
    pub fn start_recording(&mut self, bytes: usize) {
        self.recorder = (bytes > 0).then(|| Box::new(Recorder::new(vec![0; bytes])));
    }

    /// The recording, as a file that the `gentlecam` command replays. `None` unless it is recording, and between a change
    /// of chunks and the next step.
    pub fn save_recording(&self) -> Option<Vec<u8>> {
        let (recorder, scene) = (self.recorder.as_ref()?, &self.played());
        let mut file = vec![0; recorder.saved_len(scene)];
        recorder.save(scene, &mut file).ok().map(|_| file)
    }

    /// Makes any call, so that a recording keeps it. Starting a cue gives its handle.
    ///
    /// # Errors
    /// The director refuses it, or its live camera is not of the kind that the call is for.
    pub fn call(&mut self, call: DirectorCall) -> Result<Option<CueHandle>, Fault> {
        let scene = &self.stream.over(self.script.scene(), &self.director);
        let handle = match &mut self.recorder {
            Some(recorder) => recorder.call(&mut self.director, scene, call),
            None => self.director.apply(scene, call, usize::MAX),
        }?;
        if let DirectorCall::ShiftOrigin(offset) = call {
            self.last_seen = self.last_seen.map(|position| position + offset);
        }
        Ok(handle)
    }
}
