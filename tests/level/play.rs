//! A subject and a director to play levels with.

use std::f32::consts::FRAC_PI_2;

use gentlecam::{
    Action, AxisState, CameraEvent, CameraSettings, Cue, CueHandle, CueId, Curve, Director, Frame, Host, Key,
    Law, Lens, Level, Motion, OrbitSettings, Region, RunnerSettings, Scene, Shot, Subject, Vec2, Vec3, Zone,
};

pub const DT: f32 = 1.0 / 60.0;
pub const BASE: Vec2 = Vec2::new(0.3, 0.35);

/// Shows 20 by 10 at the cameras' distance of 10.
pub const FOV: f32 = 0.927_295_2;
pub const LENS: Lens = Lens::perspective(FOV).with_aspect(2.0);
pub const FLAT: Lens = Lens::orthographic(10.0).with_aspect(2.0);

/// Stands at (4, 1.5, 10) from its focus.
pub const RUNNING: RunnerSettings = RunnerSettings::new().with_lens(LENS);
pub const RUNNER: CameraSettings = CameraSettings::runner("runner", RUNNING);
pub const DIRECT: CameraSettings = CameraSettings::runner("direct", RUNNING.with_law(Law::Direct));
pub const RIGID: CameraSettings = CameraSettings::runner("rigid", RUNNING.with_law(Law::Rigid));

/// Stands at (0, 0, 10) from its focus, facing the same way as the runner.
pub const CIRCLING: OrbitSettings =
    OrbitSettings::new().with_azimuth(FRAC_PI_2).with_elevation(0.0).with_distance(10.0).with_lens(LENS);
pub const ORBIT: CameraSettings = CameraSettings::orbit("orbit", CIRCLING);
pub const RIGS: [CameraSettings; 2] = [RUNNER, ORBIT];

/// A level borrows its tables, and a test's may as well live for ever.
pub fn keep<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Vec::from_iter(items).leak()
}

pub const fn fixed(value: f32) -> Curve<'static> {
    Curve::constant(value)
}

pub fn lines<const N: usize>(keys: [(f32, f32); N]) -> Curve<'static> {
    Curve::new(keep(keys.map(|(time, value)| Key::linear(time, value))))
}

pub const fn along(low: f32, high: f32) -> Region {
    Region::EVERYWHERE.with_x([low, high])
}

pub fn zone<const N: usize>(low: f32, high: f32, actions: [Action<'static>; N]) -> Zone<'static> {
    Zone::new("zone", along(low, high), keep(actions))
}

/// A cue for each action.
pub fn cues<const N: usize>(actions: [Action<'static>; N]) -> &'static [Cue<'static>] {
    keep(actions.map(|action| Cue::new("cue", keep([action]))))
}

pub fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    3.0 * t * t - 2.0 * t * t * t
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub events: Vec<CameraEvent>,
    /// The custom actions of the last step.
    pub customs: Vec<(u32, f32)>,
}

impl Host for Log {
    fn event(&mut self, event: CameraEvent) {
        self.events.push(event);
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.customs.push((tag, weight));
    }
}

#[derive(Clone)]
pub struct Play {
    pub scene: Scene<'static>,
    pub director: Director,
    pub position: Vec3,
    pub motion: Motion,
    pub tangent: Option<Vec3>,
    pub gives_velocity: bool,
    pub shot: Shot,
    pub log: Log,
}

impl Play {
    pub fn new(camera: CameraSettings<'static>, level: Level<'static>) -> Self {
        Self::at(Scene::new(keep([camera])).with_level(level), Vec3::ZERO)
    }

    pub fn at(scene: Scene<'static>, position: Vec3) -> Self {
        let (mut director, mut log) = (Director::new(), Log::default());
        let shot = director.step(&scene, Subject::at(position), DT, &mut log).unwrap();
        Self {
            scene,
            director,
            position,
            motion: Motion::Ground,
            tangent: None,
            gives_velocity: true,
            shot,
            log,
        }
    }

    /// With these actions just started from code.
    pub fn cued<const N: usize>(camera: CameraSettings<'static>, actions: [Action<'static>; N]) -> Self {
        let mut play = Self::new(camera, Level::new().with_cues(cues(actions)));
        for cue in 0..N as u32 {
            play.start(cue);
        }
        play
    }

    pub fn zoned<const N: usize>(zones: [Zone<'static>; N]) -> Self {
        Self::new(RUNNER, Level::new().with_zones(keep(zones)))
    }

    pub fn start(&mut self, cue: u32) -> CueHandle {
        self.director.start_cue(&self.scene, CueId(cue)).unwrap()
    }

    pub fn film(&mut self, velocity: Vec3, frame: Frame) -> Shot {
        let subject = Subject::at(self.position).with_motion(self.motion);
        let subject = if self.gives_velocity { subject.with_velocity(velocity) } else { subject };
        let subject = self.tangent.map_or(subject, |tangent| subject.with_tangent(tangent));
        self.log.customs.clear();
        self.shot = self.director.step(&self.scene, subject, frame, &mut self.log).unwrap();
        self.shot
    }

    pub fn step(&mut self, velocity: impl Into<Vec3>, dt: f32) -> Shot {
        let velocity = velocity.into();
        self.position += velocity * dt;
        self.film(velocity, Frame::new(dt))
    }

    /// One step that stands still.
    pub fn idle(&mut self, dt: f32) -> Shot {
        self.step(Vec3::ZERO, dt)
    }

    pub fn run(&mut self, velocity: impl Into<Vec3>, seconds: f32) -> Vec<Shot> {
        let velocity = velocity.into();
        (0..(seconds / DT).round() as u32).map(|_| self.step(velocity, DT)).collect()
    }

    pub fn wait(&mut self, seconds: f32) -> Vec<Shot> {
        self.run(Vec3::ZERO, seconds)
    }

    /// Goes to `x` in one step, and returns the events since they were last taken.
    pub fn dash_to(&mut self, x: f32, dt: f32) -> Vec<CameraEvent> {
        let velocity = Vec3::X * (x - self.position.x) / dt;
        self.position.x = x;
        self.film(velocity, Frame::new(dt));
        self.events()
    }

    pub fn cut_to(&mut self, position: impl Into<Vec3>) -> Shot {
        self.director.cut();
        self.position = position.into();
        self.idle(DT)
    }

    pub fn events(&mut self) -> Vec<CameraEvent> {
        std::mem::take(&mut self.log.events)
    }

    pub fn live(&self) -> usize {
        self.director.live_actions(&self.scene).count()
    }

    pub fn screen(&self) -> Vec2 {
        self.shot.world_to_screen(self.position).expect("the subject is behind the camera")
    }

    pub fn states(&self) -> [AxisState; 3] {
        self.shot.axis_states().unwrap()
    }
}

pub fn longest_move(shots: &[Shot]) -> f32 {
    shots.windows(2).map(|pair| pair[0].position().distance(pair[1].position())).fold(0.0, f32::max)
}
