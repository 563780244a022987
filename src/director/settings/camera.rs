//! One of a scene's cameras: a rig and the features around it.

use super::AimSettings;
use crate::director::stages::{Linked, Stages};
use crate::error::{Checked, attempt, require, setters};
use crate::features::blend::Blend;
use crate::features::bounds::Bounds;
use crate::features::control::Control;
use crate::features::framing::Framing;
use crate::features::group::Group;
use crate::features::occlusion::Occlusion;
use crate::limits::{SIZE, is_size};
use crate::orbit::OrbitSettings;
use crate::runner::RunnerSettings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RigSettings {
    Orbit(OrbitSettings),
    Runner(RunnerSettings),
    Aim(AimSettings),
}

/// One of a [`Scene`](crate::Scene)'s cameras: a rig, and whichever features it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraSettings<'a> {
    pub(crate) name: &'a str,
    pub(crate) rig: RigSettings,
    pub(crate) priority: i32,
    pub(crate) blend: Blend,
    pub(crate) framing: Option<Framing>,
    pub(crate) group: Option<Group>,
    pub(crate) occlusion: Option<Occlusion>,
    pub(crate) bounds: Option<Bounds<'a>>,
    pub(crate) control: Option<Control>,
    pub(crate) pixel_size: Option<f32>,
    pub(crate) stages: Linked<Stages>,
}

impl<'a> CameraSettings<'a> {
    const fn of(name: &'a str, rig: RigSettings) -> Self {
        Self {
            name,
            rig,
            priority: 0,
            blend: Blend::new(1.0),
            framing: None,
            group: None,
            occlusion: None,
            bounds: None,
            control: None,
            pixel_size: None,
            stages: Linked(Stages::of_rig(&rig)),
        }
    }

    /// A camera that circles the subject.
    pub const fn orbit(name: &'a str, settings: OrbitSettings) -> Self {
        Self::of(name, RigSettings::Orbit(settings))
    }

    /// A side-on camera.
    pub const fn runner(name: &'a str, settings: RunnerSettings) -> Self {
        Self::of(name, RigSettings::Runner(settings))
    }

    /// A camera that only turns.
    pub const fn aim(name: &'a str, settings: AimSettings) -> Self {
        Self::of(name, RigSettings::Aim(settings))
    }

    setters! {
        /// The camera of the highest priority is live; on a tie, the first. An action or
        /// [`Director::activate_camera`](crate::Director::activate_camera) overrules that.
        with_priority(priority: i32);
        /// How the view passes to this camera. The default is smooth and takes a second.
        with_blend(blend: Blend);
        /// Dead and soft zones, and look-ahead.
        with_framing(framing: Framing) => Some(framing);
        /// Keeps several subjects in view.
        with_group(group: Group) => Some(group);
        /// Keeps the camera out of walls.
        with_occlusion(occlusion: Occlusion) => Some(occlusion);
        /// Keeps an orbit's or a runner's view inside rooms.
        with_bounds(bounds: Bounds<'a>) => Some(bounds);
        /// Lets the player turn and zoom an orbit.
        with_control(control: Control) => Some(control);
        /// Snaps the final position to a grid of pixels this many world units wide, without
        /// trembling. The rest is in [`Shot::pixel_remainder`](crate::Shot::pixel_remainder).
        with_pixel_size(pixel_size: f32) => Some(pixel_size);
    }

    const fn revised(mut self) -> Self {
        self.stages.0 = Stages::of(&self);
        self
    }

    pub(crate) const fn has_features(&self) -> bool {
        !matches!(
            self,
            Self {
                framing: None,
                group: None,
                occlusion: None,
                bounds: None,
                control: None,
                pixel_size: None,
                ..
            }
        )
    }

    pub(crate) const fn real_time(&self) -> bool {
        match &self.rig {
            RigSettings::Orbit(settings) | RigSettings::Aim(AimSettings { springs: settings, .. }) => {
                settings.real_time
            }
            RigSettings::Runner(settings) => settings.real_time,
        }
    }

    pub(crate) const fn check(&self, rails: usize) -> Checked {
        match &self.rig {
            RigSettings::Orbit(settings) => attempt!(settings.check()),
            RigSettings::Runner(settings) => attempt!(settings.check()),
            RigSettings::Aim(settings) => {
                attempt!(settings.check());
                if let Some(rail) = settings.rail {
                    require!(rail.index() < rails, "rail", "must be one of the level's rails");
                }
            }
        }
        macro_rules! check {
            ($($feature:ident),*) => {$(
                if let Some(feature) = &self.$feature {
                    attempt!(feature.check());
                }
            )*};
        }
        check!(framing, group, occlusion, bounds, control);
        require!(
            self.control.is_none() || matches!(self.rig, RigSettings::Orbit(_)),
            "control",
            "must be on an orbit"
        );
        require!(
            self.bounds.is_none() || !matches!(self.rig, RigSettings::Aim(_)),
            "bounds",
            "must be on an orbit or a runner: an aiming camera stays in its place"
        );
        if let Some(size) = self.pixel_size {
            require!(is_size(size), "pixel_size", SIZE);
        }
        self.blend.check()
    }
}
