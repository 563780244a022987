//! Cameras and their rigs.

use gentlecam::{
    AimSettings, Blend, CameraSettings, Channel, Lens, OrbitSettings, RunnerSettings, Spring, SubjectFilter,
};

use super::names::ONLY_CAMERA;
use super::transcript::{call, options, scale, with, word};
use super::{Builder, Built, Setting};
use crate::error::ErrorKind;
use crate::schema::camera_parts;
use crate::tree::Node;

/// Gives a rig what every rig has.
macro_rules! finish_rig {
    ($builder:ident, $camera:ident, $table:ident, $rig:ident) => {
        let lenses = [$camera.get("lens"), $builder.root.get("lens")];
        if lenses.iter().any(Option::is_some) {
            with!($builder, $rig.with_lens($builder.lens(lenses)?));
        }
        if $table.get("filter").is_some() || $builder.is_scaled() {
            with!($builder, $rig.with_filter($builder.filter($table.get("filter"))?));
        }
        options!($builder, $table, $rig: real_time => with_real_time);
    };
}

impl<'a> Builder<'a, '_> {
    pub(super) fn cameras(&mut self) -> Built<&'a [CameraSettings<'a>]> {
        let root = self.root;
        if let Some(lens) = root.get("lens").filter(|lens| lens.get("fov").is_some()) {
            self.forbid(lens, &["ortho_height"], "fov")?;
        }
        let has_list = root.list("camera").next().is_some();
        let mut parts = camera_parts().iter().filter(|field| field.name != "lens");
        if let Some(part) = parts.find_map(|field| root.get(field.name)).filter(|_| has_list) {
            let words = "cannot be at the top level of a scene with [[camera]] tables; move it into one";
            return self.refuse(ErrorKind::Conflict, part, words);
        }
        if !has_list && ["orbit", "runner", "aim"].iter().all(|rig| root.get(rig).is_none()) {
            let words = "has no camera; add an [orbit], a [runner] or an [aim], or [[camera]] tables";
            return self.refuse(ErrorKind::Missing, root, words);
        }
        self.slice(root.list("camera").chain((!has_list).then_some(root)), Self::camera)
    }

    fn camera(&mut self, table: Node<'_>) -> Built<CameraSettings<'a>> {
        let name = table.get("name").and_then(Node::text).unwrap_or(ONLY_CAMERA);
        let mut camera = match self.one_of(table, &["orbit", "runner", "aim"])? {
            ("orbit", rig) => call!(self, CameraSettings::orbit(self.text(name)?, self.orbit(table, rig)?)),
            ("runner", rig) => {
                call!(self, CameraSettings::runner(self.text(name)?, self.runner(table, rig)?))
            }
            (_, rig) => call!(self, CameraSettings::aim(self.text(name)?, self.aim(table, rig)?)),
        };
        if table.get("blend").or(table.get("easing")).is_some() {
            with!(self, camera.with_blend(self.camera_blend(table)?));
        }
        options!(self, table, camera:
            priority => with_priority,
            framing => with_framing,
            group => with_group,
            occlusion => with_occlusion,
            bounds => with_bounds,
            control => with_control,
            pixel_size => with_pixel_size,
        );
        Ok(camera)
    }

    fn camera_blend(&mut self, camera: Node<'_>) -> Built<Blend> {
        let mut blend = call!(self, Blend::new(self.number_or(camera.get("blend"), 1.0)?));
        options!(self, camera, blend: easing => with_easing);
        Ok(blend)
    }

    /// From the camera's own table, and for what that leaves out, the scene's.
    fn lens(&mut self, tables: [Option<Node<'_>>; 2]) -> Built<Lens> {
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

    fn filter(&mut self, table: Option<Node<'_>>) -> Built<SubjectFilter> {
        let mut filter = call!(self, SubjectFilter::new());
        scale!(self, filter);
        if let Some(table) = table {
            options!(self, table, filter: smoothing => with_smoothing, pop_distance => with_pop_distance);
        }
        Ok(filter)
    }

    fn orbit(&mut self, camera: Node<'_>, table: Node<'_>) -> Built<OrbitSettings> {
        let mut orbit = call!(self, OrbitSettings::new());
        scale!(self, orbit);
        options!(self, table, orbit:
            azimuth => with_azimuth,
            elevation => with_elevation,
            roll => with_roll,
            distance => with_distance,
            offset => with_offset,
            pole => with_pole,
            pole_threshold => with_pole_threshold,
            spring => with_spring,
            focus_spring => with_focus_spring,
        );
        macro_rules! channels {
            ($($key:ident => $channel:ident,)*) => {$(
                if let Some(spring) = table.get(stringify!($key)) {
                    with!(self, orbit.with_channel_spring(word!(self, Channel::$channel), self.read(spring)?));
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
        finish_rig!(self, camera, table, orbit);
        Ok(orbit)
    }

    fn runner(&mut self, camera: Node<'_>, table: Node<'_>) -> Built<RunnerSettings> {
        let mut runner = call!(self, RunnerSettings::new());
        scale!(self, runner);
        options!(self, table, runner:
            law => with_law,
            screen => with_screen,
            distance => with_distance,
            rate => with_rate,
            guard_y => with_guard_y,
            guard_z => with_guard_z,
            subject_size => with_subject_size,
            margin => with_margin,
            arrival => with_arrival,
            bind_rate => with_bind_rate,
            reframe_rate => with_reframe_rate,
        );
        finish_rig!(self, camera, table, runner);
        let breaks_guard = runner.check().is_err_and(|error| error.field() == "guard_y");
        if let Some(screen) = table.get("screen").filter(|_| breaks_guard && table.get("guard_y").is_none()) {
            let words = "must be at a height inside guard_y, which is [0.15, 0.85] unless given";
            return self.refuse(ErrorKind::Range, screen, words);
        }
        Ok(runner)
    }

    fn aim(&mut self, camera: Node<'_>, table: Node<'_>) -> Built<AimSettings> {
        let mut aim = match self.one_of(table, &["position", "rail"])? {
            ("position", position) => call!(self, AimSettings::at(self.read(position)?)),
            (_, rail) => call!(self, AimSettings::on_rail(self.read(rail)?)),
        };
        options!(self, table, aim: spring => with_spring);
        finish_rig!(self, camera, table, aim);
        Ok(aim)
    }
}

impl Setting<'_> for Spring {
    fn read(b: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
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
                    b.number_or(table.get("stiffness"), Self::DEFAULT.stiffness())?,
                    b.number_or(table.get("damping"), Self::DEFAULT.damping())?,
                )
            )
        };
        options!(b, table, spring: feed => with_feed);
        b.check(table, spring.check()).map(|()| spring)
    }
}
