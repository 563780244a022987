//! How a side-on camera's path feels.

use gentlecam::{CameraSettings, Director, Foresight, Input, Scene, Subject, Vec2, Vec3};

use super::play::{DT, Sample};

/// The view of the default lens at the default distance, and the preset's base position in it.
pub const VIEW: Vec2 = Vec2::new(20.528, 11.547);
pub const BASE: Vec2 = Vec2::new(0.5, 0.45);

#[derive(Debug)]
pub struct Feel {
    /// Of the acceleration, in m/s².
    pub rms: f32,
    pub peak: f32,
    /// The RMS distance from the base position, in screens.
    pub off_base: f32,
    /// As a share of the subject's, across and up.
    pub travel: Vec2,
    /// The frames in which the subject is out of view.
    pub lost: usize,
}

impl Feel {
    /// `path` is that of the point which shows at the base position. Cuts are left out.
    pub fn of(play: &[Sample], path: &[Vec2]) -> Self {
        let rms = |values: &[f32]| {
            (values.iter().map(|value| value * value).sum::<f32>() / values.len() as f32).sqrt()
        };
        let pulls: Vec<_> = accelerations(play, path).flatten().collect();
        let places: Vec<_> =
            play.iter().zip(path).map(|(sample, focus)| (sample.position - *focus) / VIEW).collect();
        let travel = |place: &dyn Fn(usize) -> Vec2| {
            (1..play.len())
                .filter(|&at| !play[at].cut)
                .map(|at| (place(at) - place(at - 1)).abs())
                .sum::<Vec2>()
        };
        Self {
            rms: rms(&pulls),
            peak: pulls.iter().copied().fold(0.0, f32::max),
            off_base: rms(&places.iter().map(|place| place.length()).collect::<Vec<_>>()),
            travel: travel(&|at| path[at]) / travel(&|at| play[at].position),
            lost: places.iter().filter(|&&place| (place + BASE - 0.5).abs().max_element() > 0.5).count(),
        }
    }
}

pub fn accelerations(play: &[Sample], path: &[Vec2]) -> impl Iterator<Item = Option<f32>> {
    let pull = |path: &[Vec2]| ((path[2] - path[1]) - (path[1] - path[0])).length() / (DT * DT);
    play.windows(3)
        .zip(path.windows(3))
        .map(move |(play, path)| (!play[1].cut && !play[2].cut).then(|| pull(path)))
}

/// The path of a camera's focus. It is always given a second of future, in 15 samples.
pub fn film(camera: CameraSettings<'_>, play: &[Sample]) -> Vec<Vec2> {
    let (cameras, mut director) = ([camera], Director::new());
    let scene = Scene::new(&cameras);
    let step = |(at, sample): (usize, &Sample)| {
        if sample.cut {
            director.cut();
        }
        let ahead = play[at + 1..].iter().take(60).take_while(|later| !later.cut);
        let future: Vec<Vec3> = ahead.skip(3).step_by(4).map(|later| later.position.extend(0.0)).collect();
        let subject = Subject::at(sample.position.extend(0.0)).with_motion(sample.motion);
        let input = Input::new(subject).with_future(&future, 4.0 * DT);
        director.step(&scene, input, DT, &mut ()).expect("the play is valid").focus().truncate()
    };
    play.iter().enumerate().map(step).collect()
}

pub const PLATFORMER: CameraSettings = CameraSettings::platformer("main");
pub const FORESEEING: CameraSettings = PLATFORMER.with_foresight(Foresight::new());

/// The camera that anyone would write: it closes the way past a dead zone at `rate` times itself, and is
/// pushed to keep the subject within the same margin.
pub fn damped(rate: f32, play: &[Sample]) -> Vec<Vec2> {
    let (mut focus, dead_zone) = (play[0].position, VIEW * 0.05);
    let step = |&Sample { position, cut, .. }: &Sample| {
        let way = position - focus;
        focus +=
            if cut { way } else { (way - way.clamp(-dead_zone, dead_zone)) * (1.0 - (-rate * DT).exp()) };
        focus = focus.clamp(position - (0.97 - BASE) * VIEW, position + (BASE - 0.03) * VIEW);
        focus
    };
    play.iter().map(step).collect()
}

/// The path that is as far from the base position as `off_base`, of those that get tighter with a number.
pub fn tuned(off_base: f32, play: &[Sample], path: impl Fn(f32) -> Vec<Vec2>) -> Vec<Vec2> {
    let (mut loose, mut tight) = (0.02_f32, 50.0_f32);
    for _ in 0..14 {
        let middle = (loose * tight).sqrt();
        *(if Feel::of(play, &path(middle)).off_base > off_base { &mut loose } else { &mut tight }) = middle;
    }
    path(tight)
}
