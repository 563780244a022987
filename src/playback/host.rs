//! What the director tells the game, and asks of it.

use glam::Vec3;

use crate::level::{BlockId, CameraId, CueId, Item, RailId, RoomId, Source, ZoneId};
use crate::pose::Pose;

/// Names one playing of a cue. Once that has ended, every use of the handle is refused; it never
/// comes to mean a later playing, short of 4 billion starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CueHandle(pub(crate) u32);

impl CueHandle {
    /// As a number, to save or to pass to another language. It is never 0.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// From [`to_bits`](Self::to_bits). Any other number makes a handle that is stale or another's.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }
}

/// Something that happened during a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CameraEvent {
    /// The subject entered a zone, or switched a trigger pair on.
    Enter(ZoneId),
    /// The subject left a zone, or switched a trigger pair off.
    Exit(ZoneId),
    /// The subject touched a lethal block. Hits come after the step's zone events.
    Hit(BlockId),
    /// A ride passed a marker, given by its place among the rail's.
    Marker(RailId, u16),
    /// The last of a cue's actions has faded. A cut ends them without this.
    CueFinished(CueId, CueHandle),
    /// The blend to this camera is complete. One that is redirected or cut short reports nothing.
    BlendFinished(CameraId),
    /// There was no room for these actions, or for this trigger pair, so none was started.
    Overflow(Source),
    /// A named room has begun to confine the view.
    Room(RoomId),
    /// The view has arrived in it. A room that is left before then does not report this.
    RoomShown(RoomId),
}

impl CameraEvent {
    /// The part of the scene that it happened to, for [`Scene::name`](crate::Scene::name).
    pub const fn item(&self) -> Item {
        match *self {
            Self::Enter(zone) | Self::Exit(zone) => Item::Zone(zone),
            Self::Hit(block) => Item::Block(block),
            Self::Marker(rail, _) => Item::Rail(rail),
            Self::CueFinished(cue, _) => Item::Cue(cue),
            Self::BlendFinished(camera) => Item::Camera(camera),
            Self::Overflow(source) => source.item(),
            Self::Room(room) | Self::RoomShown(room) => Item::Room(room),
        }
    }
}

/// A point in the step at which the game may change the pose. There will never be a third: it would
/// apply once more the effect of a host that does not look at the stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// After tracking, rails and blends, and before walls. A change shows in the steady pose.
    Steady,
    /// After shake and impacts, and before the last check for walls and pixel snapping.
    Effects,
}

/// The game's side of a [step](crate::Director::step). Every method has a default that does
/// nothing, so pass `&mut ()` to ignore them all, or a closure to receive events alone.
pub trait Host {
    /// Receives each event, in order.
    fn event(&mut self, event: CameraEvent) {
        let _ = event;
    }

    /// How far, in world units, a ball of `radius` can move from `from` towards `to`; `None` if
    /// all the way. A camera with [`Walls`](crate::Walls) asks at most 8 times in a step, and one with
    /// [`Occlusion`](crate::Occlusion) twice. Leave the subject out. After a NaN the camera stays as far in as it was.
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let _ = (from, to, radius);
        None
    }

    /// Receives the tag and weight of each live [custom action](crate::Action::custom), in order of
    /// priority, before [`adjust`](Self::adjust) is called.
    fn custom(&mut self, tag: u32, weight: f32) {
        let _ = (tag, weight);
    }

    /// Adds the game's own effect. It is called at both stages, so act on one. It never reaches the
    /// tracking. A pose that is not finite, or whose rotation is not a unit, is ignored.
    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        let _ = stage;
        pose
    }
}

impl Host for () {}

impl<F: FnMut(CameraEvent)> Host for F {
    fn event(&mut self, event: CameraEvent) {
        self(event);
    }
}

/// A host of any size as a sized one, which can become the `dyn Host` of the step's shared code.
pub(crate) struct Lent<'h, H: ?Sized>(pub &'h mut H);

impl<H: Host + ?Sized> Host for Lent<'_, H> {
    fn event(&mut self, event: CameraEvent) {
        self.0.event(event);
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        self.0.sphere_cast(from, to, radius)
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.0.custom(tag, weight);
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        self.0.adjust(stage, pose)
    }
}
