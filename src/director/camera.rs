//! The state of one camera: its rig and its features.

use glam::{Quat, Vec2, Vec3, Vec3A};

use super::blocks::BlockState;
use super::settings::RigSettings;
use crate::axis::AxisState;
use crate::features::bounds::BoundsState;
use crate::features::framing::FramingState;
use crate::features::group::GroupState;
use crate::fixed::Fixed;
use crate::level::{CameraId, Ride};
use crate::orbit::Orbit;
use crate::runner::Runner;
use crate::spring::Follower;

/// One of the scene's cameras, or none, in a quarter of the room of an `Option`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Part(pub u16);

impl Part {
    pub const NONE: Self = Self(u16::MAX);

    pub fn of(id: Option<CameraId>) -> Self {
        id.and_then(|id| id.0.try_into().ok()).map_or(Self::NONE, Self)
    }

    pub fn get(self) -> Option<CameraId> {
        (self != Self::NONE).then_some(CameraId(self.0.into()))
    }
}

/// What an orbit keeps under a director.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OrbitExtras {
    /// A bit for each axis that is locked, and the coordinates that they are locked at.
    pub locked: u8,
    pub lock_points: Vec3,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// `own_fov` trails the settings' field of view while comfort draws the lens to it, else is 0.
    Circling {
        idle: f32,
        shoulder: Follower<Vec2>,
        own_fov: f32,
    },
    Aiming {
        ride: Ride,
        clock: Fixed,
    },
}

impl Role {
    pub const CIRCLING: Self = Self::Circling { idle: 0.0, shoulder: Follower::ZERO, own_fov: 0.0 };
    pub const AIMING: Self = Self::Aiming { ride: Ride::START, clock: Fixed::ZERO };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rig {
    Orbit(Orbit, OrbitExtras),
    Runner(Runner, BlockState),
}

impl Rig {
    pub const fn orbit(role: Role) -> Self {
        Self::Orbit(Orbit::new(), OrbitExtras { locked: 0, lock_points: Vec3::ZERO, role })
    }

    pub const CIRCLING: Self = Self::orbit(Role::CIRCLING);
    pub const AIMING: Self = Self::orbit(Role::AIMING);
    pub const RUNNING: Self = Self::Runner(Runner::new(), BlockState::FREE);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    pub id: Part,
    pub rig: Rig,
    pub framing: FramingState,
    pub group: GroupState,
    pub bounds: BoundsState,
    /// Its rotation and its view's size at the focus in the last step, before any rail.
    pub rotation: Quat,
    pub view_size: Vec2,
    /// The subject is being kept within its soft zone.
    pub leashed: bool,
    pub started: bool,
}

impl Camera {
    pub const UNCAST: Self = Self {
        id: Part::NONE,
        rig: Rig::CIRCLING,
        framing: FramingState::NEW,
        group: GroupState::NEW,
        bounds: BoundsState::NEW,
        rotation: Quat::IDENTITY,
        view_size: Vec2::ZERO,
        leashed: true,
        started: false,
    };

    pub fn cast(&mut self, id: CameraId, settings: &RigSettings) {
        *self = Self::UNCAST;
        self.id = Part::of(Some(id));
        match settings {
            RigSettings::Orbit(_) => {}
            RigSettings::Aim(_) => self.rig = Rig::AIMING,
            RigSettings::Runner(_) => self.rig = Rig::RUNNING,
        }
    }

    pub fn suits(&self, settings: &RigSettings) -> bool {
        matches!(
            (&self.rig, settings),
            (Rig::Orbit(_, OrbitExtras { role: Role::Circling { .. }, .. }), RigSettings::Orbit(_))
                | (Rig::Orbit(_, OrbitExtras { role: Role::Aiming { .. }, .. }), RigSettings::Aim(_))
                | (Rig::Runner(..), RigSettings::Runner(_))
        )
    }

    /// Goals that the game or the player has set are kept.
    pub fn cut(&mut self) {
        (self.started, self.leashed) = (false, true);
        match &mut self.rig {
            Rig::Orbit(orbit, extras) => {
                orbit.cut();
                extras.locked = 0;
                extras.role = match extras.role {
                    Role::Circling { .. } => Role::CIRCLING,
                    Role::Aiming { .. } => Role::AIMING,
                };
            }
            Rig::Runner(runner, blocks) => {
                runner.cut();
                *blocks = BlockState::FREE;
            }
        }
    }

    pub fn translate(&mut self, offset: Vec3) {
        self.framing.last_point += offset;
        match &mut self.rig {
            Rig::Orbit(orbit, extras) => {
                orbit.subject.position += Vec3A::from(offset);
                extras.lock_points += offset;
            }
            Rig::Runner(runner, blocks) => {
                runner.translate(offset);
                if let Some(view) = &mut blocks.view {
                    view.camera += offset;
                    view.focus_z += offset.z;
                }
            }
        }
    }
}

/// One camera's work for a step.
pub(crate) struct Footage {
    pub take: crate::features::take::Take,
    pub states: Option<[AxisState; 3]>,
}
