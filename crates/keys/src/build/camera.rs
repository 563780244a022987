//! Cameras and their rigs.

use gentlecam::__settings::{Keys, Reader};
use gentlecam::{AimSettings, CameraSettings, Channel, Lens, OrbitSettings, RunnerSettings, Spring};

use super::declared::At;
use super::names::ONLY_CAMERA;
use super::transcript::{call, options, with, word};
use super::{Builder, Built, Refused, Setting};
use crate::error::ErrorKind;
use crate::schema::{PRESET, Preset};
use crate::tree::Node;

impl<'a> Builder<'a, '_> {
    pub(super) fn cameras(&mut self) -> Built<&'a [CameraSettings<'a>]> {
        let root = self.root;
        if let Some(lens) = root.get("lens").filter(|lens| lens.get("fov").is_some()) {
            self.forbid(lens, &["ortho_height"], "fov")?;
        }
        let has_list = root.list("camera").next().is_some();
        let mut parts = PRESET.iter().chain(CameraSettings::RIG_KEYS).chain(CameraSettings::KEYS);
        if let Some(part) = parts.find_map(|field| root.get(field.name)).filter(|_| has_list) {
            let words = "cannot be at the top level of a scene with [[camera]] tables; move it into one";
            return self.refuse(ErrorKind::Conflict, part, words);
        }
        if !has_list && CameraSettings::RIG_NAMES.iter().chain([&"preset"]).all(|rig| root.get(rig).is_none())
        {
            if self.is_chunk() {
                return self.slice([()].into_iter(), |builder, ()| builder.stand_in());
            }
            let words = "has no camera; add a preset, an [orbit], a [runner], an [aim] or a [map], or [[camera]] tables";
            return self.refuse(ErrorKind::Missing, root, words);
        }
        self.slice(root.list("camera").chain((!has_list).then_some(root)), Self::camera)
    }

    /// A scene needs a camera, though a chunk's is never used.
    fn stand_in(&mut self) -> Built<CameraSettings<'a>> {
        Ok(call!(self, CameraSettings::runner(self.text(ONLY_CAMERA)?, call!(self, RunnerSettings::new()))))
    }

    fn camera(&mut self, table: Node<'_>) -> Built<CameraSettings<'a>> {
        let preset = Preset::of(table, self.axes);
        if let Some(plane) = table.get("plane").filter(|_| preset.is_none_or(|preset| preset.plane.is_none()))
        {
            return self.refuse(
                ErrorKind::Conflict,
                plane,
                "goes only with preset = \"top_down\"; for rooms, set bounds.plane",
            );
        }
        self.plane = self.axes.plane_of_camera(table);
        let mut camera = match preset {
            Some(preset) => self.preset(table, preset)?,
            None => {
                let (rig, node) = self.one_of(table, CameraSettings::RIG_NAMES)?;
                CameraSettings::read_rig(rig, &mut At { camera: Some(table), ..self.at(node) })
                    .ok_or(Refused)??
            }
        };
        if let Some(runner) = table.get("runner") {
            self.check_screen(runner)?;
        }
        if table.get("blend").or(table.get("easing")).or(table.get("flight")).is_some()
            && table.get("name").is_some()
        {
            with!(self, camera.with_blend(self.blend(table, "blend")?));
        }
        options!(self, table, camera: priority => with_priority);
        let done = preset.is_some_and(|preset| preset.rig == "orbit").then_some("control");
        camera.with_keys(&mut At { done, ..self.at(table) })
    }

    /// The library would blame a key that the file does not have.
    fn check_screen(&mut self, runner: Node<'_>) -> Built<()> {
        let Some(screen) = runner.get("screen").filter(|_| runner.get("guard_y").is_none()) else {
            return Ok(());
        };
        let checked = screen.numbers().map(|screen| RunnerSettings::new().with_screen(screen).check());
        if checked.is_some_and(|checked| checked.is_err_and(|error| error.field() == "guard_y")) {
            let words = "must be at a height inside guard_y, which is [0.15, 0.85] unless given";
            return self.refuse(ErrorKind::Range, screen, words);
        }
        Ok(())
    }

    /// From the camera's own table, and for what that leaves out, the scene's.
    pub(super) fn lens(&mut self, tables: [Option<Node<'_>>; 2]) -> Built<Lens> {
        let mut tables = tables.into_iter().flatten();
        let sized = tables.clone().find(|table| table.get("fov").or(table.get("ortho_height")).is_some());
        let mut lens = match sized.map(|table| self.one_of(table, &["fov", "ortho_height"])).transpose()? {
            Some(("fov", fov)) => call!(self, Lens::perspective(self.read(fov)?)),
            Some((_, height)) => call!(self, Lens::orthographic(self.read(height)?)),
            None => word!(self, Lens::DEFAULT),
        };
        if let Some(aspect) = tables.find_map(|table| table.get("aspect")) {
            with!(self, lens.with_aspect(self.read(aspect)?));
        }
        Ok(lens)
    }
}

impl Setting<'_> for OrbitSettings {
    fn read(b: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let orbit = b.at(table).defaults(("OrbitSettings::new", Self::new), Self::scaled);
        b.orbit_keys(orbit, table)
    }
}

impl Builder<'_, '_> {
    pub(super) fn orbit_keys(&mut self, mut orbit: OrbitSettings, table: Node<'_>) -> Built<OrbitSettings> {
        let b = self;
        if let Some(spring) = table.get("spring") {
            with!(b, orbit.with_spring(b.spring(orbit.spring(), spring)?));
        }
        orbit = orbit.with_keys(&mut At { done: Some("spring"), ..b.at(table) })?;
        macro_rules! channels {
            ($($key:ident => $channel:ident,)*) => {$(
                if let Some(spring) = table.get(stringify!($key)) {
                    with!(b, orbit.with_channel_spring(word!(b, Channel::$channel), b.read(spring)?));
                }
            )*};
        }
        channels!(
            azimuth_spring => Azimuth,
            elevation_spring => Elevation,
            roll_spring => Roll,
            distance_spring => Distance,
            offset_x_spring => OffsetX,
            offset_y_spring => OffsetY,
            offset_z_spring => OffsetZ,
            lens_spring => Lens,
        );
        Ok(orbit)
    }
}

impl Setting<'_> for AimSettings {
    fn read(b: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let aim = match b.one_of(table, &["position", "rail"])? {
            ("position", position) => call!(b, AimSettings::at(b.read(position)?)),
            (_, rail) => call!(b, AimSettings::on_rail(b.read(rail)?)),
        };
        let aim = b.scale(aim, Self::scaled);
        b.with_keys(aim, table)
    }
}

impl Setting<'_> for Spring {
    fn read(b: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        b.spring(Self::DEFAULT, table)
    }
}

impl Builder<'_, '_> {
    /// What the table leaves out is as in `own`.
    fn spring(&mut self, own: Spring, table: Node<'_>) -> Built<Spring> {
        let b = self;
        let mut spring = if let Some(half_life) = table.get("half_life") {
            b.forbid(table, &["stiffness", "damping", "frequency", "damping_ratio"], "half_life")?;
            call!(b, Spring::from_half_life(b.read(half_life)?))
        } else if table.get("frequency").or(table.get("damping_ratio")).is_some() {
            let frequency = b.require(table, "frequency")?;
            b.forbid(table, &["stiffness", "damping"], "frequency")?;
            call!(
                b,
                Spring::from_frequency(b.read(frequency)?, b.number_or(table.get("damping_ratio"), 1.0)?)
            )
        } else {
            call!(
                b,
                Spring::new(
                    b.number_or(table.get("stiffness"), own.stiffness())?,
                    b.number_or(table.get("damping"), own.damping())?,
                )
            )
        };
        if table.get("feed").is_some() || own.feed() != 1.0 {
            with!(b, spring.with_feed(b.number_or(table.get("feed"), own.feed())?));
        }
        b.check(table, spring.check()).map(|()| spring)
    }
}
