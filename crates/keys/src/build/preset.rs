//! Presets: whole cameras, over which a scene's own keys are laid.

use gentlecam::__settings::{Choice, Reader};
use gentlecam::{
    ByPitch, CameraSettings, Chase, Control, Eyes, MapSettings, OrbitSettings, Plane, Recentring,
    RunnerSettings, Stick, Tracking, Walls,
};

use super::declared::At;
use super::transcript::{call, with};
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
        if preset.rig == "orbit" {
            return self.orbit_preset(table, preset);
        }
        let at = &mut At { camera: Some(table), ..self.at(table) };
        if preset.rig == "map" {
            let new = ("CameraSettings::map", CameraSettings::map as fn(_, _) -> _);
            return at.camera_of(new, MapSettings::with_lens, |At { builder, .. }| {
                let rig = call!(builder, MapSettings::strategy());
                let rig = builder.scale(rig, MapSettings::scaled);
                table.get(preset.rig).map_or(Ok(rig), |own| builder.with_keys(rig, own))
            });
        }
        let new = ("CameraSettings::runner", CameraSettings::runner as fn(_, _) -> _);
        at.camera_of(new, RunnerSettings::with_lens, |At { builder, .. }| {
            let rig = match preset.plane {
                Some(plane) => call!(builder, RunnerSettings::top_down(builder.plane(plane))),
                None => call!(builder, RunnerSettings::platformer()),
            };
            let rig = builder.scale(rig, RunnerSettings::scaled);
            table.get(preset.rig).map_or(Ok(rig), |own| builder.with_keys(rig, own))
        })
    }

    /// It has its control, and those of its other features that the table has no keys for. Their defaults are its own.
    fn orbit_preset(&mut self, table: Node<'_>, preset: &Preset) -> Built<CameraSettings<'a>> {
        macro_rules! own {
            ($builder:ident, $type:ident) => {{
                let made = match preset.name {
                    "vehicle" => call!($builder, $type::vehicle()),
                    "first_person" => call!($builder, $type::first_person()),
                    _ => call!($builder, $type::third_person()),
                };
                $builder.scale(made, $type::scaled)
            }};
        }
        let new = ("CameraSettings::orbit", CameraSettings::orbit as fn(_, _) -> _);
        let at = &mut At { camera: Some(table), ..self.at(table) };
        let mut camera = at.camera_of(new, OrbitSettings::with_lens, |At { builder, .. }| {
            let rig = own!(builder, OrbitSettings);
            table.get("orbit").map_or(Ok(rig), |own| builder.orbit_keys(rig, own))
        })?;
        with!(
            self,
            camera.with_control({
                let control = own!(self, Control);
                table.get("control").map_or(Ok(control), |own| self.with_keys(control, own))?
            })
        );
        macro_rules! features {
            ($($key:literal => $method:ident($type:ident),)*) => {$(
                if preset.features.contains(&$key) && table.get($key).is_none() {
                    let new = (concat!(stringify!($type), "::new"), $type::new as fn() -> _);
                    with!(self, camera.$method(self.at(table).defaults(new, $type::scaled)));
                }
            )*};
        }
        features!(
            "stick" => with_stick(Stick),
            "recentring" => with_recentring(Recentring),
            "by_pitch" => with_by_pitch(ByPitch),
            "chase" => with_chase(Chase),
            "eyes" => with_eyes(Eyes),
            "tracking" => with_tracking(Tracking),
            "walls" => with_walls(Walls),
        );
        Ok(camera)
    }

    pub(super) fn plane(&mut self, plane: Plane) -> Plane {
        let path = Plane::VARIANTS.iter().find(|(variant, _)| *variant == plane);
        self.say(super::Token::Word(path.map_or("", |(_, path)| path)));
        plane
    }
}
