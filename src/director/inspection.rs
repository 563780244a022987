//! What the project's tools need to know of a scene and of a director, to audit them.

use glam::Vec3;

use super::scene::Scene;
use super::whole::Director;
use crate::axis::Plane;
use crate::direction::Direction;
use crate::level::Region;
use crate::pipeline::View;
use crate::rigs::{Nature, RigSettings, RigState};
use crate::runner::Driver;

/// The live camera after a step.
#[derive(Clone, Copy, Debug)]
pub struct Inspection {
    /// It owes the subject nothing: it is a map, or the game has taken it over.
    pub is_free: bool,
    /// Its view is on its way to another room.
    pub is_changing_rooms: bool,
    /// It keeps a group in view.
    pub has_group: bool,
    /// From the watched point to the one that walls must not hide.
    pub to_head: Vec3,
    /// What origin shifts have added to the level's coordinates.
    pub shift: Vec3,
}

/// A part of a scene that play is led to.
#[derive(Clone, Copy, Debug)]
pub enum Landmark<'a> {
    /// A zone's box.
    Zone(Region),
    /// A block's box, and what it stops.
    Block(Region, Direction),
    /// A room's corners.
    Room(&'a [[f32; 2]]),
    /// A camera, and where it stands if it does.
    Camera(Option<Vec3>),
    /// A cue.
    Cue,
}

impl<const N: usize> Director<N> {
    #[doc(hidden)]
    pub fn inspect(&self, scene: &Scene<'_>) -> Inspection {
        let (core, shift) = (&self.core, self.playback.progress.shift);
        let live = core.live.settings(scene.cameras);
        let is_taken_over =
            matches!(&core.live.rig, RigState::Runner(state) if state.runner.driver == Driver::Game);
        let untracked = live.filter(|live| live.tracking.is_none());
        let offset =
            |rig: &RigSettings| if let RigSettings::Orbit(orbit) = rig { orbit.offset } else { [0.0; 3] };
        Inspection {
            is_free: is_taken_over || live.is_some_and(|live| live.rig.nature() == Nature::Roaming),
            is_changing_rooms: !core.live.features.bounds.has_arrived(),
            has_group: live.is_some_and(|live| live.group.is_some()),
            to_head: untracked
                .map_or([0.0; 3], |live| {
                    live.occlusion.map_or(offset(&live.rig), |occlusion| occlusion.pivot)
                })
                .into(),
            shift,
        }
    }

    /// Whether the last step's steady view shows what is in no room, though the live camera has bounds.
    #[doc(hidden)]
    pub fn shows_outside(&self, scene: &Scene<'_>) -> bool {
        let (core, shift) = (&self.core, self.playback.progress.shift);
        let view = View { pose: core.last.steady, ..core.seam.last };
        let bounds = core.live.settings(scene.cameras).and_then(|live| live.bounds.as_ref());
        bounds.is_some_and(|bounds| {
            bounds.shows_outside(&core.live.features.bounds, &scene.level, &view, shift)
        })
    }

    /// The camera that the game has activated.
    #[doc(hidden)]
    pub fn activated_camera(&self) -> Option<crate::level::CameraId> {
        self.core.activated.get()
    }
}

impl<'a> Scene<'a> {
    /// Its own items, each with its name.
    #[doc(hidden)]
    pub fn landmarks(&self) -> impl Iterator<Item = (&'a str, Landmark<'a>)> + use<'a> {
        let (level, cameras) = (*self.level, self.cameras);
        let own_rooms =
            cameras.iter().flat_map(|camera| camera.bounds.map_or(&[][..], |bounds| bounds.rooms));
        let stand = |rig: &RigSettings| match rig {
            RigSettings::Aim(aim) if aim.rail.is_none() => Some(aim.position.into()),
            _ => None,
        };
        (level.zones.iter().map(|zone| (zone.name, Landmark::Zone(zone.region))))
            .chain(level.blocks.iter().map(|block| (block.name, Landmark::Block(block.region, block.stops))))
            .chain(
                level.rooms.iter().chain(own_rooms).map(|room| (room.name, Landmark::Room(room.corners()))),
            )
            .chain(cameras.iter().map(move |camera| (camera.name, Landmark::Camera(stand(&camera.rig)))))
            .chain(level.cues.iter().map(|cue| (cue.name, Landmark::Cue)))
    }

    /// The plane in which its cameras expect the subject to go about, and whether they expect jumps.
    #[doc(hidden)]
    pub fn ground(&self) -> (Plane, bool) {
        let first = self.validity.ok().and_then(|id| self.cameras.get(id.index()));
        match first.map(|camera| (&camera.rig, &camera.bounds)) {
            Some((RigSettings::Runner(runner), _)) => {
                (runner.overhead.unwrap_or(Plane::Xy), runner.has_jumps())
            }
            Some((_, Some(bounds))) => (bounds.plane, true),
            _ => (Plane::Xz, true),
        }
    }

    /// Whether a room of any camera holds a point.
    #[doc(hidden)]
    pub fn has_room_at(&self, point: Vec3) -> bool {
        let mut bounds = self.cameras.iter().filter_map(|camera| camera.bounds.as_ref());
        bounds.any(|bounds| bounds.holds(&self.level, bounds.plane.split(point).0))
    }
}
