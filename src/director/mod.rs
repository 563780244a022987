//! The camera that plays a whole scene.

mod actions;
pub(crate) mod blocks;
pub(crate) mod camera;
pub(crate) mod effects;
mod film;
mod guards;
mod host;
mod input;
mod orders;
mod relink;
mod rigs;
mod set;
mod settings;
mod shortcut;
pub(crate) mod slot;
mod stages;
mod step;
mod sweep;
mod table;
mod unrolled;
pub(crate) mod zones;

pub use actions::{CueHandle, LiveAction};
pub use guards::Guards;
pub use host::{CameraEvent, Host, Stage};
pub use input::Input;
pub use settings::{AimSettings, CameraSettings, Scene};

use glam::{Vec3, Vec3A};

use crate::error::{Error, require};
use crate::estimator::Estimator;
use crate::features::blend::{BlendState, Origin};
use crate::features::impact::{ImpactState, Kick};
use crate::features::occlusion::OcclusionState;
use crate::features::pixel::PixelAxis;
use crate::features::take::Change;
use crate::frame::Frame;
use crate::level::{BlockId, CameraId};
use crate::limits::{COORDINATE, MAX_LENGTH};
use crate::math::{Lanes, min};
use crate::orbit::Orbit;
use crate::runner::Runner;
use crate::shot::Shot;
use camera::{Camera, OrbitExtras, Part, Rig, Role};
use effects::Print;
use slot::Slot;
use zones::Pair;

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
    pub(crate) slots: [Slot; N],
    pub(crate) pairs: [Pair; N],
}

/// The part whose size is fixed, so that its code exists once for every `N`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Core {
    pub live: Camera,
    /// The camera that was live before.
    pub other: Camera,
    pub activated: Part,
    pub blend: BlendState,
    /// What is left of the jump that a change of scene would have caused.
    pub seam: Change,
    /// What origin shifts have added to the level's coordinates.
    pub shift: Vec3,
    /// In the level's coordinates.
    pub last_subject: Option<Vec3>,
    pub estimator: Estimator,
    pub estimating: bool,
    pub occlusion: OcclusionState,
    pub impacts: ImpactState,
    pub pixels: Option<[PixelAxis; 2]>,
    pub comfort: f32,
    pub last_serial: u32,
    pub print: Print,
    pub started: bool,
}

struct Tables<'s> {
    slots: &'s mut [Slot],
    pairs: &'s mut [Pair],
    /// Room to note where the moving blocks were.
    earlier: &'s mut [(BlockId, Vec3)],
}

impl Director {
    /// A director with room for 8 live actions, whose first step frames the subject at once.
    pub const fn new() -> Self {
        Self::with_slots()
    }
}

impl<const N: usize> Director<N> {
    /// A director with room for `N` live actions: `Director::<32>::with_slots()`.
    pub const fn with_slots() -> Self {
        let core = Core {
            live: Camera::UNCAST,
            other: Camera::UNCAST,
            activated: Part::NONE,
            blend: BlendState::IDLE,
            seam: Change::NONE,
            shift: Vec3::ZERO,
            last_subject: None,
            estimator: Estimator::at(Vec3A::ZERO),
            estimating: false,
            occlusion: OcclusionState::CLEAR,
            impacts: ImpactState::CALM,
            pixels: None,
            comfort: 1.0,
            last_serial: 0,
            print: Print::BLANK,
            started: false,
        };
        Self { core, slots: [Slot::FREE; N], pairs: [Pair::NONE; N] }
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
        let (input, frame) = (input.into(), frame.into());
        scene.validity?;
        input.check()?;
        frame.check()?;
        if let Some(shot) =
            self.core.take_shortcut((&self.slots, &self.pairs), scene, &input.subject, &frame, host)
        {
            return Ok(shot);
        }
        let earlier = &mut [(BlockId(0), Vec3::ZERO); N];
        self.core.step(
            Tables { slots: &mut self.slots, pairs: &mut self.pairs, earlier },
            scene,
            &input,
            frame,
            &mut host::Lent(host),
        );
        Ok(self.core.shot(&scene.level, &self.slots))
    }

    /// Ends every action, blend and impact, and makes the next step frame the subject at once.
    /// That step reports the zones left, and starts those at its destination at full weight.
    pub fn cut(&mut self) {
        self.slots = [Slot::FREE; N];
        let core = &mut self.core;
        core.live.cut();
        (core.blend.origin, core.seam, core.impacts, core.started) =
            (Origin::Nothing, Change::NONE, ImpactState::CALM, false);
    }

    /// Tells the director that `offset`, in world units, was added to every position in the world.
    /// The scene keeps its own coordinates, and is taken to have moved too.
    ///
    /// # Errors
    /// The offset is not finite, or the offsets so far add up to more than 1e9.
    pub fn shift_origin(&mut self, offset: impl Into<Vec3>) -> Result<(), Error> {
        let (offset, core) = (offset.into(), &mut self.core);
        require!(Input: (core.shift + offset).within(MAX_LENGTH), "offset", COORDINATE);
        core.shift += offset;
        core.live.translate(offset);
        core.other.translate(offset);
        core.blend.translate(offset);
        core.estimator.position += Vec3A::from(offset);
        core.print.pose.position += offset;
        core.print.steady.position += offset;
        Ok(())
    }

    /// Blends to a camera, whatever the priorities. A [camera action](crate::Action::camera)
    /// overrules it while that plays.
    ///
    /// # Errors
    /// The scene has no such camera.
    pub fn activate_camera(&mut self, scene: &Scene<'_>, camera: CameraId) -> Result<(), Error> {
        require!(Input: camera.index() < scene.cameras.len(), "camera", "must be one of the scene's cameras");
        self.core.activated = Part::of(Some(camera));
        Ok(())
    }

    /// Lets the priorities choose the camera again.
    pub fn deactivate_camera(&mut self) {
        self.core.activated = Part::NONE;
    }

    /// The camera that is live, or being blended to. `None` before the first step.
    pub fn live_camera(&self) -> Option<CameraId> {
        self.core.live.id.get()
    }

    /// The live camera's orbit, if it is one, to read its channels. `None` before the first step.
    pub fn orbit(&self) -> Option<&Orbit> {
        match &self.core.live.rig {
            Rig::Orbit(orbit, OrbitExtras { role: Role::Circling { .. }, .. }) => {
                self.live_camera().and(Some(orbit))
            }
            _ => None,
        }
    }

    /// The live camera's orbit, if it is one, to set its goals. A camera that has just been
    /// activated becomes live here, ahead of the next step. Cut and shift through the director.
    pub fn orbit_mut(&mut self, scene: &Scene<'_>) -> Option<&mut Orbit> {
        match self.live_rig(scene)? {
            Rig::Orbit(orbit, OrbitExtras { role: Role::Circling { .. }, .. }) => Some(orbit),
            _ => None,
        }
    }

    /// Likewise its runner, to lock it or take it over.
    pub fn runner_mut(&mut self, scene: &Scene<'_>) -> Option<&mut Runner> {
        match self.live_rig(scene)? {
            Rig::Runner(runner, _) => Some(runner),
            Rig::Orbit(..) => None,
        }
    }

    /// Adds to the trauma, which is held to 1 and decays; see [`Impacts`](crate::Impacts).
    ///
    /// # Errors
    /// The amount is negative or not finite.
    pub fn add_trauma(&mut self, amount: f32) -> Result<(), Error> {
        require!(Input: crate::limits::is_length(amount), "trauma", crate::limits::LENGTH);
        self.core.impacts.trauma = min(self.core.impacts.trauma + amount, 1.0);
        Ok(())
    }

    /// The trauma, from 0 to 1.
    pub fn trauma(&self) -> f32 {
        self.core.impacts.trauma
    }

    /// Shoves the camera. Kicks add up.
    ///
    /// # Errors
    /// A value of the kick is not finite or is out of range.
    pub fn kick(&mut self, kick: Kick) -> Result<(), Error> {
        let impulse = self.core.impacts.impulse + kick.felt_at(self.core.blend.last.focus)?;
        require!(Input: impulse.within(MAX_LENGTH), "offset", COORDINATE);
        self.core.impacts.impulse = impulse;
        Ok(())
    }

    fn live_rig(&mut self, scene: &Scene<'_>) -> Option<&mut Rig> {
        scene.validity.ok()?;
        self.core.choose_camera(scene, &self.slots)?;
        Some(&mut self.core.live.rig)
    }
}

impl<const N: usize> Default for Director<N> {
    fn default() -> Self {
        Self::with_slots()
    }
}
