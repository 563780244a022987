//! Which code a camera's settings need.
//!
//! A step reaches each rig and feature through these pointers alone. For a scene in a `static` they
//! are chosen at compile time, and the linker drops whatever none of them leads to.

use core::fmt;

use glam::{Vec2, Vec3, Vec4};

use super::camera::{Camera, Footage};
use super::film::{Assignment, Brief};
use super::settings::{CameraSettings, RigSettings};
use super::{Core, Input};
use crate::features::bounds::{Bounds, BoundsState};
use crate::features::control::{Control, Hand};
use crate::features::framing::Framing;
use crate::features::take::Take;
use crate::frame::Frame;
use crate::orbit::{Orbit, OrbitSettings};
use crate::pose::Pose;

/// A pointer to code that follows from the settings around it, and so is no part of their value.
#[derive(Clone, Copy)]
pub(crate) struct Linked<F>(pub F);

impl<F> PartialEq for Linked<F> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<F> fmt::Debug for Linked<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stages {
    pub(super) rig: fn(&mut Camera, &CameraSettings<'_>, &Brief<'_>, &Assignment) -> Footage,
    pub(super) framing: Option<FramingStages>,
    pub(super) group: Option<GroupStages>,
    pub(super) bounds: Option<BoundsStages>,
    pub(super) steer: Option<Steer>,
    pub(super) snap: Option<Snap>,
}

type Steer = fn(&Control, &mut Orbit, &OrbitSettings, &Hand, Option<Vec3>, &mut f32, f32) -> Vec4;
type Snap = fn(&mut Core, &CameraSettings<'_>, &Pose, Vec3, Vec3, bool) -> Vec3;

#[derive(Clone, Copy)]
pub(super) struct FramingStages {
    pub estimate: fn(&mut Core, &CameraSettings<'_>, &Input<'_>, &Frame),
    pub reframe: fn(&mut Camera, &Framing, &CameraSettings<'_>, &Brief<'_>, &mut Assignment),
    pub rein_in: fn(&mut Camera, &mut Take, [Vec2; 2], &Assignment),
}

#[derive(Clone, Copy)]
pub(super) struct GroupStages {
    pub gather: fn(&mut Camera, &CameraSettings<'_>, &Brief<'_>, &mut Assignment),
    pub need: fn(&mut Camera, &CameraSettings<'_>, &Brief<'_>, &Assignment, &Footage) -> Option<f32>,
    pub rehearse: fn(&mut Camera, &CameraSettings<'_>, &Brief<'_>),
}

#[derive(Clone, Copy)]
pub(super) struct BoundsStages {
    pub step: fn(&mut BoundsState, &Bounds<'_>, &Take, Vec3, Vec3, Option<f32>) -> Vec3,
    pub allow: fn(&BoundsState, &Bounds<'_>, Vec3) -> Vec3,
}

impl Stages {
    pub const fn of_rig(rig: &RigSettings) -> Self {
        let rig = if matches!(rig, RigSettings::Runner(_)) { Camera::run } else { Camera::circle_or_aim };
        Self { rig, framing: None, group: None, bounds: None, steer: None, snap: None }
    }

    pub const fn of(settings: &CameraSettings<'_>) -> Self {
        let mut stages = Self::of_rig(&settings.rig);
        if settings.framing.is_some() {
            stages.framing = Some(FramingStages {
                estimate: Core::estimate,
                reframe: Camera::reframe,
                rein_in: Camera::rein_in,
            });
        }
        if settings.group.is_some() {
            stages.group =
                Some(GroupStages { gather: Camera::gather, need: Camera::need, rehearse: Camera::rehearse });
        }
        if settings.bounds.is_some() {
            stages.bounds = Some(BoundsStages { step: BoundsState::step, allow: BoundsState::allow });
        }
        if settings.control.is_some() {
            stages.steer = Some(Control::steer);
        }
        if settings.pixel_size.is_some() {
            stages.snap = Some(Core::snap);
        }
        stages
    }
}
