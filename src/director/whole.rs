//! The director, and the game's calls on it.

use glam::Vec3;

use super::camera::MaybeCamera;
use super::hooks::Woken;
use super::input::Input;
use super::scene::Scene;
use super::state::{Core, Linked, Upkeep};
use crate::error::{Error, require};
use crate::features::impacts::Kick;
use crate::frame::Frame;
use crate::level::{BlockId, CameraId, Uses};
use crate::limits::{COORDINATE, LENGTH, MAX_LENGTH, is_length};
use crate::math::{Lanes, min, quat};
use crate::orbit::Orbit;
use crate::playback::{Host, Lent, Playback, PlaybackState};
use crate::pose::Pose;
use crate::rigs::RigState;
use crate::runner::Runner;
use crate::shot::Shot;
use crate::state::{State, state_of_parts};

/// Plays a [`Scene`]: its cameras and their features, and its level's zones, blocks and rails.
///
/// It holds all that changes, and nothing else, so a rollback is an assignment. `N` is how many
/// actions, and how many trigger pairs, can be live at once.
///
/// ```
/// use gentlecam::*;
///
/// static SCENE: Scene = Scene::new(&[CameraSettings::runner("main", RunnerSettings::new())])
///     .with_level(Level::new().with_zones(&[Zone::new(
///         "canyon",
///         Region::EVERYWHERE.with_x([120.0, 180.0]),
///         &[Action::fov(Curve::constant(0.7))],
///     )]));
///
/// let mut director = Director::new();
/// let mut on_event = |event| assert_eq!(event, CameraEvent::Enter(ZoneId(0)));
/// let shot = director.step(&SCENE, Subject::at([150.0, 0.0, 0.0]), 0.016, &mut on_event)?;
/// assert_eq!(shot.fov(), 0.7);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Director<const N: usize = 8> {
    pub(crate) core: Core,
    pub(crate) playback: PlaybackState<N>,
}

state_of_parts! { Director<N> { 1 core, 2 playback } always }

impl Director {
    /// A director with room for 8 live actions, whose first step frames the subject at once.
    pub const fn new() -> Self {
        Self::with_slots()
    }
}

impl<const N: usize> Director<N> {
    /// A director with room for `N` live actions: `Director::<32>::with_slots()`.
    pub const fn with_slots() -> Self {
        Self::REST
    }

    /// Moves the camera through one frame. `host` receives the events; pass `&mut ()` for none.
    ///
    /// # Errors
    /// The scene is at fault, or an input is out of range. The director is unchanged, and the
    /// host has not been called.
    #[inline]
    pub fn step<'i>(
        &mut self,
        scene: &Scene<'_>,
        input: impl Into<Input<'i>>,
        frame: impl Into<Frame>,
        host: &mut (impl Host + ?Sized),
    ) -> Result<Shot, Error> {
        self.step_with(scene, input.into(), frame.into(), host, |playback| playback)
    }

    /// Steps as a director with only so many `slots` would.
    #[doc(hidden)]
    #[inline(never)]
    pub fn step_within(
        &mut self,
        scene: &Scene<'_>,
        input: Input<'_>,
        frame: Frame,
        host: &mut dyn Host,
        slots: usize,
    ) -> Result<Shot, Error> {
        self.step_with(scene, input, frame, host, |playback| playback.within(slots))
    }

    #[inline(always)]
    fn step_with(
        &mut self,
        scene: &Scene<'_>,
        Input { given: input, carrying }: Input<'_>,
        frame: Frame,
        host: &mut (impl Host + ?Sized),
        limited: impl FnOnce(Playback<'_>) -> Playback<'_>,
    ) -> Result<Shot, Error> {
        scene.validity?;
        scene.check_datum(&self.playback.progress.datum)?;
        input.check()?;
        frame.check()?;
        if let Some(hook) = *carrying {
            self.core.wake_carrying(hook);
        }
        let mut room;
        let earlier: &mut [_] = if scene.level.uses().any_of(Uses::MOVING_BLOCKS) {
            room = [(BlockId(0), Vec3::ZERO); N];
            &mut room
        } else {
            &mut []
        };
        let uses = self.core.step(
            limited(Playback::of(&mut self.playback, earlier)),
            scene,
            &input,
            &frame,
            &mut Lent(host),
        );
        Ok(self.core.shot(scene, &self.playback.slots, self.playback.progress.shift, uses))
    }

    /// Ends every action, blend and impact, and makes the next step frame the subject at once.
    /// That step reports the zones left, and starts those at its destination at full weight.
    pub fn cut(&mut self) {
        State::cut(self);
    }

    /// Tells the director that `offset`, in world units, was added to every position in the world.
    /// The scene keeps its own coordinates, and is taken to have moved too.
    ///
    /// # Errors
    /// The offset is not finite, or the offsets so far add up to more than 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let offset = offset.into();
        require!(Input: (self.playback.progress.shift + offset).within(MAX_LENGTH), "offset", COORDINATE);
        self.translate(offset);
        self.core.review_features();
        Ok(())
    }

    /// Blends to a camera, whatever the priorities. A [camera action](crate::Action::camera)
    /// overrules it while that plays.
    ///
    /// # Errors
    /// The scene has no such camera.
    pub fn activate_camera(&mut self, scene: &Scene<'_>, camera: CameraId) -> Result<(), Error> {
        require!(Input: camera.index() < scene.cameras.len(), "camera", "must be one of the scene's cameras");
        self.core.activated = MaybeCamera::of(Some(camera));
        Ok(())
    }

    /// Lets the priorities, or the scene's choice, decide the camera again.
    pub fn deactivate_camera(&mut self) {
        self.core.activated = MaybeCamera::REST;
    }

    /// The camera that is live, or being blended to. `None` before the first step.
    pub fn live_camera(&self) -> Option<CameraId> {
        self.core.live.id.get()
    }

    /// The share of a blend's time that has gone, from 0 to 1, while there is one. It starts again if the blend is redirected.
    pub fn blend_progress(&self) -> Option<f32> {
        self.core.blend.progress()
    }

    /// The live camera's orbit, if it is one, to read its channels. `None` before the first step.
    pub fn orbit(&self) -> Option<&Orbit> {
        match &self.core.live.rig {
            RigState::Orbit(state) => self.live_camera().and(Some(&state.orbit)),
            _ => None,
        }
    }

    /// The live camera's orbit, if it is one, to set its goals. A camera that has just been
    /// activated becomes live here, ahead of the next step. Cut and shift through the director.
    pub fn orbit_mut(&mut self, scene: &Scene<'_>) -> Option<&mut Orbit> {
        match self.live_rig(scene)? {
            RigState::Orbit(state) => Some(&mut state.orbit),
            _ => None,
        }
    }

    /// As [`Orbit::seed`] on the live camera, with `pose` in the world's axes whatever the subject's up or facing. Says
    /// whether that camera is an orbit.
    ///
    /// # Errors
    /// The pose is not finite, or its rotation is not a unit.
    pub fn seed_orbit(&mut self, scene: &Scene<'_>, pose: Pose) -> Result<bool, Error> {
        pose.check()?;
        if self.orbit_mut(scene).is_none() {
            return Ok(false);
        }
        let last = &mut self.core.live.last;
        if !last.started {
            (last.rotation, last.inherits, last.is_seeded) = (pose.rotation.to_array(), false, true);
            return self.orbit_mut(scene).map_or(Ok(false), |orbit| orbit.seed(pose).map(|()| true));
        }
        let axes =
            quat::product(self.core.shared.carrying.rotation(), self.core.live.features.chase.rotation());
        let pose = Pose { rotation: quat::within(Some(axes), pose.rotation), ..pose };
        self.orbit_mut(scene).map_or(Ok(false), |orbit| orbit.seed(pose).map(|()| true))
    }

    /// The point that the live camera keeps in view of a subject at `position`: its target if it has one, under
    /// [`Tracking`](crate::Tracking) the one that it looks at, and through the subject's own [`Eyes`](crate::Eyes) none.
    #[doc(hidden)]
    pub fn watched_point(&self, scene: &Scene<'_>, position: impl Into<Vec3>) -> Option<Vec3> {
        let (position, live) = (position.into(), self.core.live.settings(scene.cameras));
        let features = &self.core.live.features;
        let position = features.look_at.point().or(features.follow.point()).unwrap_or(position);
        let orbit = self.orbit().filter(|_| live.is_some_and(|live| live.tracking.is_some()));
        let offset = orbit.map(|orbit| {
            quat::rotate(self.core.shared.carrying.rotation(), orbit.banks[1].value().truncate())
        });
        live.is_none_or(|live| live.eyes.is_none())
            .then(|| offset.map_or(position, |offset| position + offset))
    }

    /// The live camera's runner, if it is one, to lock it or take it over.
    pub fn runner_mut(&mut self, scene: &Scene<'_>) -> Option<&mut Runner> {
        match self.live_rig(scene)? {
            RigState::Runner(state) => Some(&mut state.runner),
            _ => None,
        }
    }

    /// Adds to the trauma, which is held to 1 and decays; see [`Impacts`](crate::Impacts).
    ///
    /// # Errors
    /// The amount is negative or not finite.
    pub fn add_trauma(&mut self, amount: f32) -> Result<(), Error> {
        require!(Input: is_length(amount), "trauma", LENGTH);
        self.core.shared.impacts.trauma = min(self.core.shared.impacts.trauma + amount, 1.0);
        self.core.wake();
        Ok(())
    }

    /// The trauma, from 0 to 1.
    pub fn trauma(&self) -> f32 {
        self.core.shared.impacts.trauma
    }

    /// Shoves the camera. Kicks add up.
    ///
    /// # Errors
    /// A value of the kick is not finite or is out of range.
    pub fn kick(&mut self, kick: Kick) -> Result<(), Error> {
        let impulse = self.core.shared.impacts.impulse + kick.felt_at(self.core.seam.last.focus)?;
        require!(Input: impulse.within(MAX_LENGTH), "offset", COORDINATE);
        self.core.shared.impacts.impulse = impulse;
        self.core.wake();
        Ok(())
    }

    /// Does some work with all of the library's code linked, and leaves no pointer to any behind: a C
    /// game may copy a director's bytes to another process.
    #[doc(hidden)]
    #[inline(always)]
    pub fn without_pointers<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        self.core.linked.0 = Linked { upkeep: Some(&Upkeep::SEVERAL_CAMERAS), woken: Woken::ALL };
        let result = work(self);
        self.core.linked = State::REST;
        result
    }

    /// The key of the kind of rig that steering would reach.
    #[doc(hidden)]
    pub fn wanted_rig(&self, scene: &Scene<'_>) -> Option<&'static str> {
        let (_, settings) = self.core.wanted_unlinked(scene, &self.playback.slots)?;
        Some(settings.rig.key())
    }

    /// Whether steering would first make another camera live.
    #[doc(hidden)]
    pub fn would_change_camera(&self, scene: &Scene<'_>) -> bool {
        let (core, wanted) = (&self.core, self.core.wanted_unlinked(scene, &self.playback.slots));
        wanted.is_some_and(|(id, settings)| !core.live.is(id, settings))
            || (core.blend.is_leaving_camera() && core.other.settings(scene.cameras).is_none())
    }

    fn live_rig(&mut self, scene: &Scene<'_>) -> Option<&mut RigState> {
        scene.validity.ok()?;
        self.core.link(scene);
        self.core.select(scene, &self.playback.slots)?;
        Some(&mut self.core.live.rig)
    }
}

impl<const N: usize> Default for Director<N> {
    fn default() -> Self {
        Self::with_slots()
    }
}
