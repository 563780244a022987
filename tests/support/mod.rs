//! What the tests of the features share.

#![allow(dead_code, reason = "each test crate uses its own part")]

pub mod polygon;
pub mod world;

use std::f32::consts::FRAC_PI_2;

use gentlecam::*;

pub const DT: f32 = 1.0 / 60.0;
/// A view of 16 by 9 units.
pub const FLAT: Lens = Lens::orthographic(9.0);
pub const RATES: [u32; 3] = [30, 60, 240];

/// Looks along −Z from 10 units away, as [`runner`] and [`aim`] do.
pub const fn orbit(lens: Lens) -> OrbitSettings {
    OrbitSettings::new().with_azimuth(FRAC_PI_2).with_elevation(0.0).with_distance(10.0).with_lens(lens)
}

pub const fn runner(lens: Lens) -> RunnerSettings {
    RunnerSettings::new().with_screen([0.5, 0.5]).with_lens(lens)
}

pub const fn aim(lens: Lens) -> AimSettings {
    AimSettings::at([0.0, 0.0, 10.0]).with_lens(lens)
}

/// The rigs that travel with the subject.
pub fn followers(lens: Lens) -> [CameraSettings<'static>; 2] {
    [CameraSettings::orbit("orbit", orbit(lens)), CameraSettings::runner("runner", runner(lens))]
}

/// Every rig, each with the same picture of a subject at the origin.
pub fn rigs(lens: Lens) -> [CameraSettings<'static>; 3] {
    let [orbit, runner] = followers(lens);
    [orbit, runner, CameraSettings::aim("aim", aim(lens))]
}

/// Gives a list the lifetime that a game's `static` would have.
pub fn keep<T: Clone>(items: &[T]) -> &'static [T] {
    items.to_vec().leak()
}

pub fn at(x: f32, y: f32) -> Subject {
    Subject::at([x, y, 0.0])
}

/// A director and its scene, with the events so far.
#[derive(Clone)]
pub struct Play {
    pub scene: Scene<'static>,
    pub director: Director,
    pub events: Vec<CameraEvent>,
}

impl Play {
    pub fn new(camera: CameraSettings<'static>) -> Self {
        Self::of(Scene::new(keep(&[camera])))
    }

    pub fn of(scene: Scene<'static>) -> Self {
        Self { scene, director: Director::new(), events: Vec::new() }
    }

    /// Changes the settings of a one-camera scene.
    pub fn swap(&mut self, camera: CameraSettings<'static>) {
        self.scene = Scene::new(keep(&[camera]));
    }

    pub fn activate(&mut self, camera: u32) {
        self.director.activate_camera(&self.scene, CameraId(camera)).unwrap();
    }

    pub fn orbit(&mut self) -> &mut Orbit {
        self.director.orbit_mut(&self.scene).unwrap()
    }

    pub fn step<'i>(&mut self, input: impl Into<Input<'i>>) -> Shot {
        self.step_by(input, DT)
    }

    pub fn step_by<'i>(&mut self, input: impl Into<Input<'i>>, frame: impl Into<Frame>) -> Shot {
        self.director.step(&self.scene, input, frame, &mut |event| self.events.push(event)).unwrap()
    }

    /// The shots of `seconds` at 60 frames a second. `input` is given the time at each step's end.
    pub fn run<'i, I: Into<Input<'i>>>(&mut self, seconds: f32, input: impl FnMut(f32) -> I) -> Vec<Shot> {
        self.run_at(60, seconds, input)
    }

    pub fn run_at<'i, I: Into<Input<'i>>>(
        &mut self,
        rate: u32,
        seconds: f32,
        mut input: impl FnMut(f32) -> I,
    ) -> Vec<Shot> {
        let (rate, frames) = (rate as f32, (seconds * rate as f32).round() as u32);
        (1..=frames).map(|frame| self.step_by(input(frame as f32 / rate), 1.0 / rate)).collect()
    }

    /// The shot after eight seconds of the same input.
    pub fn settle<'i>(&mut self, input: impl Into<Input<'i>>) -> Shot {
        let input = input.into();
        last(&self.run(8.0, |_| input))
    }
}

pub fn last(shots: &[Shot]) -> Shot {
    *shots.last().unwrap()
}

/// Where a point shows, by a projection that owes nothing to the library's own.
pub fn screen(shot: &Shot, point: Vec3) -> Vec2 {
    let local = shot.rotation().inverse() * (point - shot.position());
    let lens = shot.lens();
    let height = lens.ortho_height().unwrap_or_else(|| {
        assert!(local.z < 0.0, "{point} is behind the camera");
        -2.0 * local.z * (0.5 * shot.fov()).tan()
    });
    local.truncate() / Vec2::new(height * lens.aspect(), height) + 0.5
}

/// The angle of a rotation from one to the other, good for small ones too.
pub fn angle_between(from: Quat, to: Quat) -> f32 {
    let turn = to * from.inverse();
    2.0 * turn.xyz().length().atan2(turn.w.abs())
}

/// The longest move between two shots in a row.
pub fn longest_move(shots: &[Shot]) -> f32 {
    most(shots.windows(2).map(|pair| pair[0].position().distance(pair[1].position())))
}

/// The largest change of velocity between frames that are `dt` apart.
pub fn sharpest_change(shots: &[Shot], dt: f32) -> f32 {
    let bend = |three: &[Shot]| three[0].position() - 2.0 * three[1].position() + three[2].position();
    most(shots.windows(3).map(|three| bend(three).length() / dt))
}

pub fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().inspect(|value| assert!(!value.is_nan())).reduce(f32::max).unwrap()
}

pub fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    -most(values.into_iter().map(|value| -value))
}

/// What is left of a critically damped move from rest, after `omega` times its seconds.
pub fn left_after(x: f32) -> f32 {
    (1.0 + x) * (-x).exp()
}

/// The setting that a scene with this camera is refused for, by `check` and by a step alike.
pub fn fault(camera: CameraSettings<'static>) -> &'static str {
    let Play { scene, mut director, .. } = Play::new(camera);
    assert!(scene.check().is_err());
    let error = director.step(&scene, at(0.0, 0.0), DT, &mut ()).unwrap_err();
    assert_eq!((error.kind(), director), (ErrorKind::Setting, Director::new()));
    error.field()
}

#[macro_export]
macro_rules! assert_near {
    ($actual:expr, $expected:expr, $tolerance:expr) => {
        approx::assert_abs_diff_eq!($actual, $expected, epsilon = $tolerance)
    };
}

/// SplitMix64: the same numbers on every run and platform.
#[derive(Clone)]
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + (high - low) * (bits >> 40) as f32 / (1 << 24) as f32
    }

    pub fn vector(&mut self, reach: f32) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.between(-reach, reach)))
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }
}
