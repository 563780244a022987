//! Presets: whole cameras, over which a scene's own keys are laid.

use gentlecam::__settings::Choice;
use gentlecam::{CameraSettings, Plane, RunnerSettings};

use super::declared::At;
use super::transcript::call;
use super::{Builder, Built};
use crate::error::ErrorKind;
use crate::schema::Preset;
use crate::tree::Node;

impl<'a> Builder<'a, '_> {
    /// The camera of a table that names a preset, with the keys of its rig and lens.
    pub(super) fn preset(&mut self, table: Node<'_>, preset: &Preset) -> Built<CameraSettings<'a>> {
        let mut others = CameraSettings::RIG_NAMES.iter().filter(|rig| **rig != preset.rig);
        if let Some(other) = others.find_map(|rig| table.get(rig)) {
            let error = self.blame(ErrorKind::Conflict, other).say("cannot be given with the preset ");
            error.say(preset.name).say(", whose rig is ").say(preset.rig).say("; remove one of them");
            return Err(super::Refused);
        }
        let new = ("CameraSettings::runner", CameraSettings::runner as fn(_, _) -> _);
        let at = &mut At { camera: Some(table), ..self.at(table) };
        at.camera_of(new, RunnerSettings::with_lens, |At { builder, .. }| {
            let rig = match preset.plane {
                Some(plane) => call!(builder, RunnerSettings::top_down(builder.plane(plane))),
                None => call!(builder, RunnerSettings::platformer()),
            };
            let rig = builder.scale(rig, RunnerSettings::scaled);
            table.get(preset.rig).map_or(Ok(rig), |own| builder.with_keys(rig, own))
        })
    }

    pub(super) fn plane(&mut self, plane: Plane) -> Plane {
        let path = Plane::VARIANTS.iter().find(|(variant, _)| *variant == plane);
        self.say(super::Token::Word(path.map_or("", |(_, path)| path)));
        plane
    }
}
