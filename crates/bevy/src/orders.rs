//! The game's orders and questions to a camera, under the names that a `Director` gives them.

use bevy_math::Vec3;
use bevy_transform::components::Transform;
use gentlecam::{CueHandle, Director, DirectorCall, Guards, Item, Kick, LiveAction, Orbit, Runner};

use crate::camera::GentleCamera;
use crate::convert::{ToBevy, ToGentlecam};
use crate::message::Fault;

impl GentleCamera {
    /// Ends every action, blend and impact, and makes the next step frame the subject at once.
    pub fn cut(&mut self) {
        _ = self.call(DirectorCall::Cut);
    }

    /// Tells the camera that `offset`, in world units, was added to every position in the world.
    ///
    /// # Errors
    /// The offset is not finite, or the offsets so far add up to more than 1e9.
    pub fn shift_origin(&mut self, offset: Vec3) -> Result<(), Fault> {
        self.call(DirectorCall::ShiftOrigin(offset.to_gentlecam())).map(drop)
    }

    /// Adds to the trauma, which is held to 1 and decays; see [`Impacts`](gentlecam::Impacts).
    ///
    /// # Errors
    /// The amount is negative or not finite.
    pub fn add_trauma(&mut self, amount: f32) -> Result<(), Fault> {
        self.call(DirectorCall::AddTrauma(amount)).map(drop)
    }

    /// The trauma, from 0 to 1.
    pub fn trauma(&self) -> f32 {
        self.director.trauma()
    }

    /// Shoves the camera. Kicks add up.
    ///
    /// # Errors
    /// A value of the kick is not finite or is out of range.
    pub fn kick(&mut self, kick: Kick) -> Result<(), Fault> {
        self.call(DirectorCall::Kick(kick)).map(drop)
    }

    /// Starts the cue of this name. Its actions without a duration play until
    /// [`stop_cue`](Self::stop_cue).
    ///
    /// # Errors
    /// The scene has no such cue, or there is no room for all of its actions; then none has started.
    pub fn start_cue(&mut self, name: &str) -> Result<CueHandle, Fault> {
        let unknown = || Fault::UnknownCue(name.into());
        self.call(DirectorCall::StartCue(self.scene().cue(name).ok_or_else(unknown)?))?.ok_or_else(unknown)
    }

    /// Blends a cue's actions out, also those with time left to play.
    ///
    /// # Errors
    /// They have all ended.
    pub fn stop_cue(&mut self, handle: CueHandle) -> Result<(), Fault> {
        self.call(DirectorCall::StopCue(handle)).map(drop)
    }

    /// Scales the weight of a cue's actions, from 0 to 1, at once.
    ///
    /// # Errors
    /// The strength is out of range, or they have all ended.
    pub fn set_strength(&mut self, handle: CueHandle, strength: f32) -> Result<(), Fault> {
        self.call(DirectorCall::SetStrength(handle, strength)).map(drop)
    }

    /// Puts a cue's point of interest at `point`, in world space, in place of its path.
    ///
    /// # Errors
    /// The point is out of range, or the cue's actions have all ended.
    pub fn set_point(&mut self, handle: CueHandle, point: Vec3) -> Result<(), Fault> {
        self.call(DirectorCall::SetPoint(handle, point.to_gentlecam())).map(drop)
    }

    /// Whether any of a cue's actions is still playing or fading.
    pub fn is_playing(&self, handle: CueHandle) -> bool {
        self.director.is_playing(handle)
    }

    /// Blends to the scene's camera of this name, whatever the priorities. A
    /// [camera action](gentlecam::Action::camera) overrules it while that plays.
    ///
    /// # Errors
    /// The scene has no such camera.
    pub fn activate_camera(&mut self, name: &str) -> Result<(), Fault> {
        let camera = self.scene().camera(name).ok_or_else(|| Fault::UnknownCamera(name.into()))?;
        self.call(DirectorCall::ActivateCamera(camera)).map(drop)
    }

    /// Lets the priorities choose among the scene's cameras again.
    pub fn deactivate_camera(&mut self) {
        _ = self.call(DirectorCall::DeactivateCamera);
    }

    /// The name of the scene's camera that is live, or being blended to. `None` before the first step.
    pub fn live_camera(&self) -> Option<&str> {
        self.scene().name(Item::Camera(self.director.live_camera()?))
    }

    /// The share of a blend's time that has gone, from 0 to 1, while there is one.
    pub fn blend_progress(&self) -> Option<f32> {
        self.director.blend_progress()
    }

    /// The live camera's orbit, if it is one, to read its channels. `None` before the first step.
    pub fn orbit(&self) -> Option<&Orbit> {
        self.director.orbit()
    }

    /// The live camera's orbit, if it is one, to set its goals. `None` until a scene has been
    /// accepted. Cut and shift through this component, and leave the steps to the plugin. While it records, use
    /// [`call`](Self::call) in place of this and of [`runner_mut`](Self::runner_mut).
    pub fn orbit_mut(&mut self) -> Option<&mut Orbit> {
        self.director.orbit_mut(&self.stream.over(self.script.scene(), &self.director))
    }

    /// Turns the live camera at once to the heading and pitch of `pose`, and says whether it is an orbit.
    ///
    /// # Errors
    /// The pose is not finite, or its rotation is not a unit.
    pub fn seed_orbit(&mut self, pose: Transform) -> Result<bool, Fault> {
        match self.call(DirectorCall::SeedOrbit(pose.to_gentlecam())) {
            Err(Fault::Refused(error)) if error.field() == "camera" => Ok(false),
            made => made.map(|_| true),
        }
    }

    /// The live camera's runner, if it is one, to lock it or take it over.
    pub fn runner_mut(&mut self) -> Option<&mut Runner> {
        self.director.runner_mut(&self.stream.over(self.script.scene(), &self.director))
    }

    /// How far actions have moved the block of this name from where it rests, in world units.
    ///
    /// # Errors
    /// The scene has no such block.
    pub fn block_offset(&self, name: &str) -> Result<Vec3, Fault> {
        let block = self.scene().block(name).ok_or_else(|| Fault::UnknownBlock(name.into()))?;
        Ok(self.director.block_offset(self.scene(), block).to_bevy())
    }

    /// The live runner's guards. `None` for another rig, and before the first step.
    pub fn guards(&self) -> Option<Guards> {
        self.director.guards(&self.played())
    }

    /// The actions that are playing, the one that wins last.
    pub fn live_actions(&self) -> impl Iterator<Item = LiveAction<'_>> {
        self.director.live_actions(&self.played()).collect::<Vec<_>>().into_iter()
    }

    /// The state, as [`Director::save`] writes it. The scene is not saved.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.director.saved_len()];
        self.director.save(&mut bytes).expect("the buffer has the length that was asked for");
        bytes
    }

    /// Goes on from what [`save`](Self::save) wrote, with the same scene and chunks. Until the next step there
    /// is no [`shot`](Self::shot), and so no bullet time.
    ///
    /// # Errors
    /// The bytes are damaged, not a director's or from a later version, or hold more live actions
    /// than there is room for. The camera is unchanged.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.director = Director::load(bytes)?;
        self.stream.events.clear();
        (self.shot, self.last_seen, self.time_scale) = (None, None, 1.0);
        Ok(())
    }
}
