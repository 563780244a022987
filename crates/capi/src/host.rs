//! What the director tells the game, and asks of it.

use core::ffi::c_void;

use gentlecam::Convention;

use crate::pointer::{Growable, growable, size_field};
use crate::scene::{ItemKind, export_item, marker_of};
use crate::status::{Fault, Outcome, Status};
use crate::values::{Bool, Pose, Vec3};

/// What happened. Later versions may add kinds; ignore those that you do not know.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventKind(pub u32);

impl EventKind {
    /// The subject entered a zone, or switched a trigger pair on.
    pub const ENTER: EventKind = EventKind(0);
    /// The subject left a zone, or switched a trigger pair off.
    pub const EXIT: EventKind = EventKind(1);
    /// The subject touched a lethal block.
    pub const HIT: EventKind = EventKind(2);
    /// A ride passed a rail's marker.
    pub const MARKER: EventKind = EventKind(3);
    /// The last of a cue's actions has faded. A cut ends them without this.
    pub const CUE_FINISHED: EventKind = EventKind(4);
    /// The blend to a camera is complete.
    pub const BLEND_FINISHED: EventKind = EventKind(5);
    /// There was no room for a zone's or a marker's actions, so none was started.
    pub const OVERFLOW: EventKind = EventKind(6);
    /// A named room has begun to confine the view.
    pub const ROOM: EventKind = EventKind(7);
    /// The view has arrived in it.
    pub const ROOM_SHOWN: EventKind = EventKind(8);
}

/// Something that happened during a step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CameraEvent {
    /// The size of this struct in the library that sent it.
    pub size: u32,
    /// What happened.
    pub kind: EventKind,
    /// The kind of item that it happened to.
    pub item_kind: ItemKind,
    /// That item's id; see `gentlecam_scene_name`.
    pub id: u32,
    /// If the item is a rail, the marker's place among the rail's; else 0.
    pub marker: u32,
    /// The handle of the cue that finished, or 0.
    pub handle: u32,
}

impl Growable for CameraEvent {}

/// A point in the step at which the game may change the pose. There will never be a third.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(pub u32);

impl Stage {
    /// After tracking, rails and blends, and before occlusion. A change shows in the steady pose.
    pub const STEADY: Stage = Stage(0);
    /// After shake and impacts, and before the last check for walls and pixel snapping.
    pub const EFFECTS: Stage = Stage(1);
}

/// The game's side of a step. Any callback may be NULL.
///
/// A callback must return, not throw or longjmp. Its calls on the same director are refused as
/// `GENTLECAM_STATUS_BUSY`, so note what to do and do it after the step.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Host {
    /// `sizeof(GentlecamHost)`.
    pub size: u32,
    /// 0.
    pub reserved: u32,
    /// Passed to each callback.
    pub user: *mut c_void,
    /// Receives each event, in order.
    pub event: Option<unsafe extern "C" fn(user: *mut c_void, event: *const CameraEvent)>,
    /// Says whether a ball of `radius` hits anything between `from` and `to`, and if so sets
    /// `distance` to how far it got, in world units. Only a camera with walls or occlusion asks.
    pub sphere_cast: Option<
        unsafe extern "C" fn(
            user: *mut c_void,
            from: *const Vec3,
            to: *const Vec3,
            radius: f32,
            distance: *mut f32,
        ) -> Bool,
    >,
    /// Receives the tag and weight of each live custom action, before `adjust` is called.
    pub custom: Option<unsafe extern "C" fn(user: *mut c_void, tag: u32, weight: f32)>,
    /// Adds the game's own effect to `pose`. It is called at both stages, so act on one. A pose
    /// that is not finite, or whose rotation is not a unit, is ignored.
    pub adjust: Option<unsafe extern "C" fn(user: *mut c_void, stage: Stage, pose: *mut Pose)>,
}

impl Growable for Host {}

impl Host {
    const IDLE: Self = Self {
        size: size_field::<Self>(),
        reserved: 0,
        user: core::ptr::null_mut(),
        event: None,
        sphere_cast: None,
        custom: None,
        adjust: None,
    };

    /// It may be NULL.
    #[inline(always)]
    pub(crate) unsafe fn at<'a>(host: *const Self) -> Outcome<&'a Self> {
        let host = if host.is_null() { &Self::IDLE } else { growable(host, "host")? };
        // Padding is spelled out and must be zero, so that a later version can give it a meaning.
        if host.reserved != 0 {
            return Err(Fault::new(Status::INPUT, "reserved", "must be 0"));
        }
        Ok(host)
    }

    #[inline(always)]
    pub(crate) fn only_listens(&self) -> bool {
        self.sphere_cast.is_none() & self.custom.is_none() & self.adjust.is_none()
    }
}

impl CameraEvent {
    fn export(event: gentlecam::CameraEvent) -> Option<Self> {
        use gentlecam::CameraEvent as Own;
        let (kind, marker, handle) = match event {
            Own::Enter(_) => (EventKind::ENTER, 0, 0),
            Own::Exit(_) => (EventKind::EXIT, 0, 0),
            Own::Hit(_) => (EventKind::HIT, 0, 0),
            Own::Marker(_, marker) => (EventKind::MARKER, marker.into(), 0),
            Own::CueFinished(_, handle) => (EventKind::CUE_FINISHED, 0, handle.to_bits()),
            Own::BlendFinished(_) => (EventKind::BLEND_FINISHED, 0, 0),
            Own::Overflow(source) => (EventKind::OVERFLOW, marker_of(source), 0),
            Own::Room(_) => (EventKind::ROOM, 0, 0),
            Own::RoomShown(_) => (EventKind::ROOM_SHOWN, 0, 0),
            _ => return None,
        };
        let (item_kind, id) = export_item(event.item())?;
        Some(Self { size: size_field::<Self>(), kind, item_kind, id, marker, handle })
    }
}

pub(crate) unsafe fn tell(
    listener: Option<unsafe extern "C" fn(*mut c_void, *const CameraEvent)>,
    user: *mut c_void,
    event: gentlecam::CameraEvent,
) {
    if let (Some(listener), Some(event)) = (listener, CameraEvent::export(event)) {
        listener(user, &event);
    }
}

/// A [`Host`] as the library's, speaking in the engine's axes. Whoever makes one vouches for the
/// callbacks, which is what the `unsafe` blocks below rely on.
pub(crate) struct Callbacks<'a> {
    pub host: Host,
    pub convention: &'a Convention,
}

impl gentlecam::Host for Callbacks<'_> {
    fn event(&mut self, event: gentlecam::CameraEvent) {
        unsafe { tell(self.host.event, self.host.user, event) };
    }

    fn sphere_cast(&mut self, from: gentlecam::Vec3, to: gentlecam::Vec3, radius: f32) -> Option<f32> {
        let callback = self.host.sphere_cast?;
        let [from, to] = [from, to].map(|point| Vec3::from(self.convention.export_vector(point)));
        let mut distance = f32::NAN;
        let is_hit = unsafe { callback(self.host.user, &from, &to, radius, &mut distance) } != 0;
        is_hit.then_some(distance)
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        if let Some(callback) = self.host.custom {
            unsafe { callback(self.host.user, tag, weight) };
        }
    }

    fn adjust(&mut self, stage: gentlecam::Stage, pose: gentlecam::Pose) -> gentlecam::Pose {
        let Some(callback) = self.host.adjust else { return pose };
        let stage = match stage {
            gentlecam::Stage::Steady => Stage::STEADY,
            gentlecam::Stage::Effects => Stage::EFFECTS,
        };
        let given = Pose::from(self.convention.export_pose(pose));
        let mut adjusted = given;
        unsafe { callback(self.host.user, stage, &mut adjusted) };
        // A round trip through the engine's axes can round, and an idle callback must change nothing.
        if adjusted == given { pose } else { self.convention.import_pose(adjusted.into()) }
    }
}
