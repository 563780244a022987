//! A game camera that moves gently, whatever the character does.
//!
//! It is `no_std`, never allocates or panics, and gives the same bits on every platform. You keep a
//! small `Copy` state, and step it with your settings, your subject and a `dt`:
//!
//! ```
//! use gentlecam::{Motion, Runner, RunnerSettings, Subject};
//!
//! let settings = RunnerSettings::new();
//! let mut camera = Runner::new();
//! // Each frame:
//! let hero = Subject::at([4.0, 0.0, 0.0]).with_motion(Motion::Ground);
//! let shot = camera.step(&settings, &hero, 1.0 / 60.0)?;
//! let (position, rotation, fov) = (shot.position(), shot.rotation(), shot.fov());
//! # assert_eq!(position.z, 10.0);
//! # Ok::<(), gentlecam::Error>(())
//! ```
//!
//! # Where to start
//!
//! | To | Step a | With |
//! |---|---|---|
//! | move any value, angle or rotation | [`Tween`] | [`Spring`] |
//! | follow along one axis | [`AxisTracker`] | [`AxisSettings`] |
//! | circle a subject in 3D | [`Orbit`] | [`OrbitSettings`] |
//! | film a runner or a platformer | [`Runner`] | [`RunnerSettings`] |
//! | film a 3D game | [`Director`] | [`CameraSettings::third_person`], [`vehicle`](CameraSettings::vehicle) or [`first_person`](CameraSettings::first_person) |
//! | add a [`Level`], several cameras, [`Framing`], a [`Group`], [`Occlusion`], [`Bounds`], player [`Control`] or [`Impacts`] | [`Director`] | [`Scene`] |
//!
//! # Rules that hold everywhere
//!
//! - The world is right-handed with Y up, and the camera looks along its own −Z; a [`Convention`]
//!   converts an engine's axes. Time is in seconds and angles in radians. Lengths are in your own
//!   unit, and the defaults assume metres until you call `scaled`.
//! - Settings are built with `const` methods that never fail. `check` reports a bad value, and so
//!   does every step.
//! - A refused call returns an [`Error`] that names the field, and leaves the state untouched.
//! - The first step, and the one after `cut`, frame the subject at once. A `dt` of zero is a pause.
//!
//! # Features
//!
//! `mint` adds conversions from and to mint's types. No feature changes a result.

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

mod axis;
mod codec;
mod convention;
mod curve;
mod derived;
mod digest;
mod direction;
mod director;
mod error;
mod estimator;
mod features;
mod fixed;
mod flight;
mod footing;
mod frame;
mod glide;
mod hop;
mod lens;
mod level;
mod limits;
mod math;
mod mixing;
mod noise;
mod orbit;
mod pipeline;
mod playback;
mod pose;
mod reasons;
mod recording;
mod rigs;
mod runner;
mod save;
mod settings;
mod shot;
mod slew;
mod spring;
mod state;
mod subject;

pub use glam;
pub use glam::{Quat, Vec2, Vec3};

pub use axis::{Axis, AxisSettings, AxisState, AxisTracker, Law, Plane};
pub use convention::Convention;
pub use curve::{Curve, Key};
pub use direction::{Direction, Directions};
pub use director::{
    Blend, CameraChoice, CameraSettings, Director, DirectorCall, Easing, Guards, Input, LiveAction,
    PairBlend, Scene,
};
pub use error::{Error, ErrorKind};
pub use estimator::SubjectFilter;
pub use features::bounds::Bounds;
pub use features::by_pitch::ByPitch;
pub use features::chase::{Chase, ChaseState};
pub use features::control::Control;
pub use features::eyes::{Eyes, EyesState};
pub use features::foresight::Foresight;
pub use features::framing::Framing;
pub use features::group::{Fit, Group};
pub use features::impacts::{Impacts, Kick};
pub use features::lock_on::{LockOn, LockOnState};
pub use features::occlusion::Occlusion;
pub use features::recentring::{Recentring, RecentringState};
pub use features::stick::{Stick, StickState};
pub use features::tracking::Tracking;
pub use features::walls::{Walls, WallsState};
pub use flight::Flight;
pub use footing::{Footing, Support};
pub use frame::Frame;
pub use hop::Hop;
pub use lens::Lens;
pub use level::{
    Action, Block, BlockId, CameraId, Chunk, ChunkId, ChunkSlot, Chunks, Cue, CueId, Ending, IndexEntry,
    Item, Level, Lock, Look, Marker, Pace, Path, Rail, RailId, Region, Room, RoomId, SceneError, Shake,
    Source, Zone, ZoneId,
};
pub use mixing::SplitScreen;
pub use orbit::{Channel, Orbit, OrbitSettings, PoleMode};
pub use pipeline::Member;
pub use playback::{CameraEvent, CueHandle, Host, Stage};
pub use pose::Pose;
pub use reasons::Reasons;
pub use recording::Recorder;
pub use rigs::{AimSettings, MapSettings};
pub use runner::{Runner, RunnerSettings};
pub use shot::{Overlay, Shot};
pub use spring::{Angle, Spring, Tween, Tweenable};
pub use subject::{Motion, Subject};

/// How the project's other crates learn each setting's key. It may change in any release.
#[doc(hidden)]
pub mod __settings {
    pub use crate::director::CameraReader;
    pub use crate::settings::{Choice, Field, Keys, Kind, Outcome, Read, Reader, Table, key, quantities};
}

/// How the project's other crates read recordings and audit scenes. It may change in any release.
#[doc(hidden)]
pub mod __tools {
    pub use crate::director::{Inspection, Landmark};
    pub use crate::recording::{Entry, RecordedChunk, RecordedStep, Recording};
}

/// Compiles and runs the Rust examples in the manual's pages.
macro_rules! manual {
    ($($page:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!($path)]
        mod $page {}
    )*};
}

manual! {
    readme: "../README.md",
    concepts: "../docs/concepts.md",
    directing: "../docs/directing.md",
    embedded: "../docs/embedded.md",
    features_page: "../docs/features.md",
    first_person: "../docs/first-person.md",
    footing_page: "../docs/footing.md",
    levels: "../docs/levels.md",
    maps: "../docs/maps.md",
    migrating: "../docs/migrating.md",
    presets: "../docs/presets.md",
    recipes: "../docs/recipes.md",
    runner_page: "../docs/runner.md",
    third_person: "../docs/third-person.md",
    tuning: "../docs/tuning.md",
    vehicle: "../docs/vehicle.md",
}
