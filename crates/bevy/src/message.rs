//! What the plugin tells the game.

use std::fmt;

use bevy_ecs::prelude::*;
use gentlecam::{CameraEvent, Error, Scene, SceneError};

/// Something that happened during a camera's step.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraMessage {
    /// The camera's entity.
    pub entity: Entity,
    /// What happened.
    pub event: CameraEvent,
    /// The name of the zone, block, rail, room, cue or camera that it happened to.
    pub name: String,
}

impl CameraMessage {
    pub(crate) fn new(entity: Entity, event: CameraEvent, scene: &Scene<'_>) -> Self {
        Self { entity, event, name: scene.name(event.item()).unwrap_or_default().into() }
    }
}

/// A fault that a camera ran into. It is sent and logged once, however many frames it lasts.
#[derive(Message, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraError {
    /// The camera's entity.
    pub entity: Entity,
    /// What is wrong.
    pub fault: Fault,
}

impl CameraError {
    pub(crate) fn logged(entity: Entity, fault: Fault) -> Self {
        let error = Self { entity, fault };
        log::error!("{error}");
        error
    }
}

impl fmt::Display for CameraError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "entity {}: {}", self.entity, self.fault)
    }
}

impl std::error::Error for CameraError {}

/// What can go wrong. It prints as a sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// The rigs, level, scene or file were refused, for this reason. The camera keeps the old ones.
    Scene(String),
    /// The library refused a value. If it was one of a step's, the camera stays where it is.
    Refused(Error),
    /// The scene has no cue of this name.
    UnknownCue(String),
    /// The scene has no camera of this name.
    UnknownCamera(String),
    /// The scene has no block of this name.
    UnknownBlock(String),
    /// There has been nothing to film yet.
    NoSubject,
    /// Several entities could be the subject. The camera films where it last saw one.
    SeveralSubjects,
    /// The camera's parent has no size, or is not finite, so the camera cannot be placed in it.
    CollapsedParent,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scene(reason) => f.write_str(reason),
            Self::Refused(error) => error.fmt(f),
            Self::UnknownCue(name) => write!(f, "the scene has no cue named {name:?}"),
            Self::UnknownCamera(name) => write!(f, "the scene has no camera named {name:?}"),
            Self::UnknownBlock(name) => write!(f, "the scene has no block named {name:?}"),
            Self::NoSubject => f.write_str(
                "nothing to film; give the hero a CameraSubject, or the camera a CameraTarget that has a Transform",
            ),
            Self::SeveralSubjects => {
                f.write_str("several entities have a CameraSubject; choose one with a CameraTarget")
            }
            Self::CollapsedParent => f.write_str("its parent's transform must be finite, with no scale of 0"),
        }
    }
}

impl std::error::Error for Fault {}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<SceneError> for Fault {
    fn from(error: SceneError) -> Self {
        Self::Scene(error.to_string())
    }
}
