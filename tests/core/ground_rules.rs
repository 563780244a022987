//! What both rigs promise: cuts, pauses, shifts, clocks, units and size.

use approx::assert_abs_diff_eq;
use gentlecam::{
    Axis, Error, Frame, Lens, Motion, Orbit, OrbitSettings, Runner, RunnerSettings, Shot, Subject, Vec3,
};

use crate::play::DT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rig {
    Orbit(Orbit, OrbitSettings),
    Runner(Runner, RunnerSettings),
}

impl Rig {
    pub fn both() -> [Self; 2] {
        Self::both_with(OrbitSettings::new(), RunnerSettings::new())
    }

    pub fn both_with(orbit: OrbitSettings, runner: RunnerSettings) -> [Self; 2] {
        [Self::Orbit(Orbit::new(), orbit), Self::Runner(Runner::new(), runner)]
    }

    pub fn step(&mut self, subject: &Subject, frame: impl Into<Frame>) -> Result<Shot, Error> {
        match self {
            Self::Orbit(camera, settings) => camera.step(settings, subject, frame),
            Self::Runner(camera, settings) => camera.step(settings, subject, frame),
        }
    }

    pub fn cut(&mut self) {
        match self {
            Self::Orbit(camera, _) => camera.cut(),
            Self::Runner(camera, _) => camera.cut(),
        }
    }

    pub fn shift_origin(&mut self, offset: Vec3) -> Result<(), Error> {
        match self {
            Self::Orbit(camera, _) => camera.shift_origin(offset),
            Self::Runner(camera, _) => camera.shift_origin(offset),
        }
    }

    /// In the middle of the course's first jump.
    pub fn under_way(mut self) -> Self {
        for frame in 0..50 {
            self.step(&course(frame, 1.0, Vec3::ZERO), DT).unwrap();
        }
        self
    }
}

/// A run with a lane change, a pop, and a jump that ends in a long fall.
pub fn course(frame: u32, scale: f32, origin: Vec3) -> Subject {
    let t = frame as f32 * DT;
    let flight = (t - 0.5).clamp(0.0, 1.6);
    let position =
        Vec3::new(9.0 * t + f32::from(frame > 70) * 2.0, flight * (11.0 - 15.0 * flight), -6.0 * t.sin());
    let motion = if flight > 0.0 && flight < 1.6 { Motion::Jump } else { Motion::Ground };
    Subject::at(position * scale + origin).with_motion(motion)
}

#[test]
fn a_cut_is_a_fresh_start_even_in_a_pause() {
    for mut fresh in Rig::both() {
        let mut cut = fresh.under_way();
        cut.cut();
        for frame in 0..200 {
            let (subject, dt) = (course(frame, 1.0, Vec3::splat(300.0)), if frame == 0 { 0.0 } else { DT });
            let shot = cut.step(&subject, dt).unwrap();
            assert_eq!(shot, fresh.step(&subject, dt).unwrap());
            assert!(frame > 0 || shot.focus() == subject.position());
        }
    }
}

#[test]
fn a_pause_changes_nothing() {
    for mut rig in Rig::both().map(Rig::under_way) {
        let shot = rig.step(&course(50, 1.0, Vec3::ZERO), DT).unwrap();
        let before = rig;
        for frame in [Frame::new(0.0), Frame::new(-0.0), Frame::new(1e-12), Frame::new(0.0).with_real_dt(DT)]
        {
            assert_eq!(rig.step(&Subject::at([7.0; 3]).with_motion(Motion::Wall), frame).unwrap(), shot);
            assert_eq!(rig, before);
        }
    }
}

#[test]
fn an_origin_shift_changes_nothing_on_screen() {
    let offset = Vec3::new(-4096.0, 512.0, 64.0);
    let mut locked = Runner::new();
    locked.lock_at(Axis::Z, 1.0).unwrap();
    let rigs = Rig::both().into_iter().chain([Rig::Runner(locked, RunnerSettings::new())]);
    for mut fixed in rigs.map(Rig::under_way) {
        let mut shifted = fixed;
        shifted.shift_origin(offset).unwrap();
        for frame in 50..200 {
            let expected = fixed.step(&course(frame, 1.0, Vec3::ZERO), DT).unwrap();
            let shot = shifted.step(&course(frame, 1.0, offset), DT).unwrap();
            assert_abs_diff_eq!(shot.position() - offset, expected.position(), epsilon = 2e-3);
            assert_eq!((shot.rotation(), shot.axis_states()), (expected.rotation(), expected.axis_states()));
        }
    }
}

#[test]
fn on_the_real_clock_a_slowed_or_paused_game_is_filmed_at_full_speed() {
    let real =
        Rig::both_with(OrbitSettings::new().with_real_time(true), RunnerSettings::new().with_real_time(true));
    for (on_game, on_real) in Rig::both().into_iter().zip(real) {
        for scale in [0.25, 0.0] {
            let (mut on_game, mut on_real) = (on_game.under_way(), on_real.under_way());
            let (start, velocity) = (course(49, 1.0, Vec3::ZERO), Vec3::new(8.0, 0.0, -4.0));
            for frame in 1..30 {
                let subject = Subject::at(start.position() + velocity * scale * DT * frame as f32);
                let expected = on_game.step(&subject.with_velocity(velocity * scale), DT).unwrap();
                let shot =
                    on_real.step(&subject.with_velocity(velocity), Frame::new(scale * DT).with_real_dt(DT));
                assert_abs_diff_eq!(shot.unwrap().position(), expected.position(), epsilon = 1e-5);
            }
        }
    }
}

#[test]
fn a_long_step_settles_on_the_subject() {
    for rig in Rig::both().map(Rig::under_way) {
        for dt in [8.0, 1e6] {
            let subject = Subject::at([7.5, 2.0, -4.0]).with_velocity(Vec3::ZERO);
            assert_abs_diff_eq!(
                { rig }.step(&subject, dt).unwrap().focus(),
                subject.position(),
                epsilon = 0.03
            );
        }
    }
}

#[test]
fn a_world_in_other_units_gives_the_same_path() {
    for lens in [Lens::DEFAULT, Lens::orthographic(9.0)] {
        let orbit = OrbitSettings::new().with_offset([0.2, 1.0, -0.4]).with_lens(lens);
        let runner =
            RunnerSettings::new().with_guard_z([9.0, 10.8]).with_subject_size([9.5, 2.0]).with_lens(lens);
        let scaled = Rig::both_with(orbit.scaled(64.0), runner.scaled(64.0));
        for (mut metres, mut pixels) in Rig::both_with(orbit, runner).into_iter().zip(scaled) {
            for frame in 0..240 {
                let expected = metres.step(&course(frame, 1.0, Vec3::ZERO), DT).unwrap();
                let shot = pixels.step(&course(frame, 64.0, Vec3::ZERO), DT).unwrap();
                assert_abs_diff_eq!(shot.position() / 64.0, expected.position(), epsilon = 1e-4);
                assert_abs_diff_eq!(shot.lens().view_size(64.0) / 64.0, expected.lens().view_size(1.0));
                assert_eq!(shot.axis_states(), expected.axis_states());
            }
        }
    }
}

#[test]
fn two_resolutions_of_one_shape_give_the_same_path() {
    for (mut large, mut small) in Rig::both().into_iter().zip(Rig::both()) {
        for frame in 0..200 {
            let subject = course(frame, 1.0, Vec3::ZERO);
            let shot = large.step(&subject, Frame::new(DT).with_aspect(1920.0 / 1080.0));
            assert_eq!(shot, small.step(&subject, Frame::new(DT).with_aspect(1600.0 / 900.0)));
        }
    }
}

#[test]
fn a_rig_fits_in_256_bytes() {
    assert!(size_of::<Orbit>() <= 256, "{}", size_of::<Orbit>());
    assert!(size_of::<Runner>() <= 256, "{}", size_of::<Runner>());
}
