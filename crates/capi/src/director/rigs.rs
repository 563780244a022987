//! Steering the live camera's orbit or runner.

use gentlecam::{DirectorCall, Orbit, Runner};

use super::{Director, Playing, recording};
use crate::convention::{Axis, Engine};
use crate::opaque::{get, get_mut};
use crate::pointer::{Growable, Out, read, size_field};
use crate::scene::{Scene, scene_at};
use crate::status::{Error, Fault, Outcome, Status, call, variant};
use crate::values::{Pose, Vec3};

/// One of an orbit's sprung values.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel(pub u32);

impl Channel {
    /// The angle around the focus, in radians: clockwise from above, from Gentlecam's +X.
    pub const AZIMUTH: Channel = Channel(0);
    /// The angle above the focus, in radians. It may pass the poles.
    pub const ELEVATION: Channel = Channel(1);
    /// The turn about the line of sight, in radians, clockwise as seen from behind the camera.
    pub const ROLL: Channel = Channel(2);
    /// The distance from the focus, in world units.
    pub const DISTANCE: Channel = Channel(3);
    /// The offset along the engine's X, in world units.
    pub const OFFSET_X: Channel = Channel(4);
    /// The offset along the engine's Y, in world units.
    pub const OFFSET_Y: Channel = Channel(5);
    /// The offset along the engine's Z, in world units.
    pub const OFFSET_Z: Channel = Channel(6);
    /// The vertical field of view in radians, or an orthographic lens's height in world units.
    pub const LENS: Channel = Channel(7);
}

/// A kind of camera. Later versions may add kinds.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RigKind(pub u32);

impl RigKind {
    /// It circles the subject, and takes the `gentlecam_orbit_` calls.
    pub const ORBIT: RigKind = RigKind(0);
    /// It tracks the subject from the side, and takes the `gentlecam_runner_` calls.
    pub const RUNNER: RigKind = RigKind(1);
    /// It turns to the subject from where it stands, or is a map. It takes neither's calls.
    pub const AIM: RigKind = RigKind(2);
}

impl Channel {
    /// Gentlecam's own channel, and the sign that takes the engine's values to it.
    fn import(self, engine: &Engine) -> Outcome<(gentlecam::Channel, f32)> {
        use gentlecam::Channel::{Azimuth, Distance, Elevation, Lens, OffsetX, OffsetY, OffsetZ, Roll};

        let [x, y, z] = engine.axes.map(|(axis, sign)| ([OffsetX, OffsetY, OffsetZ][axis as usize], sign));
        let all = [(Azimuth, 1.0), (Elevation, 1.0), (Roll, 1.0), (Distance, 1.0), x, y, z, (Lens, 1.0)];
        variant(&all, self.0, "channel")
    }
}

fn wrong_camera(requirement: &'static str) -> Fault {
    Fault::new(Status::WRONG_CAMERA, "camera", requirement)
}

/// `work` says which call it has made. Reaching for a rig may make its camera live, which a refusal must not, so only
/// then is it tried on a copy first.
unsafe fn steer(
    director: *mut Director,
    scene: *const Scene,
    error: *mut Error,
    work: &dyn Fn(&mut Playing, &gentlecam::Scene<'_>, &Engine) -> Outcome<DirectorCall>,
) -> Status {
    call(error, || {
        let (Director { engine, playing, .. }, scene) = (get_mut(director)?, &scene_at(scene)?);
        if playing.would_change_camera(scene) {
            on_a_copy(playing, &mut |copy| work(copy, scene, engine).map(drop))?;
        }
        let made = playing.change(|playing| work(playing, scene, engine))?;
        recording::note(director, Some(scene), made)
    })
}

#[cold]
#[inline(never)]
fn on_a_copy(playing: &Playing, work: &mut dyn FnMut(&mut Playing) -> Outcome) -> Outcome {
    { *playing }.without_pointers(work)
}

unsafe fn steer_orbit(
    director: *mut Director,
    scene: *const Scene,
    channel: Channel,
    error: *mut Error,
    work: impl Fn(&mut Orbit, gentlecam::Channel, f32) -> Outcome<DirectorCall>,
) -> Status {
    steer(director, scene, error, &|playing, scene, engine| {
        let (channel, sign) = channel.import(engine)?;
        work(playing.orbit_mut(scene).ok_or_else(|| wrong_camera("must be an orbit"))?, channel, sign)
    })
}

unsafe fn steer_runner(
    director: *mut Director,
    scene: *const Scene,
    error: *mut Error,
    work: impl Fn(&mut Runner, &Engine) -> Outcome<DirectorCall>,
) -> Status {
    steer(director, scene, error, &|playing, scene, engine| {
        work(playing.runner_mut(scene).ok_or_else(|| wrong_camera("must be a runner"))?, engine)
    })
}

unsafe fn read_orbit(
    director: *const Director,
    channel: Channel,
    reader: fn(&Orbit, gentlecam::Channel) -> f32,
) -> Outcome<f32> {
    let Director { engine, playing, .. } = get(director)?;
    let (channel, sign) = channel.import(engine)?;
    Ok(sign * reader(playing.orbit().ok_or_else(|| wrong_camera("must be an orbit that is live"))?, channel))
}

/// The kind of camera that steering would reach now: the live one, or one that has been activated
/// since the last step, which steering makes live. A zone or a cue may change it in any step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_rig_kind(
    director: *const Director,
    scene: *const Scene,
    kind: *mut RigKind,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (playing, scene) = (&get(director)?.playing, &scene_at(scene)?);
        Out::new(kind, "kind")?.put(match playing.wanted_rig(scene) {
            Some("orbit") => RigKind::ORBIT,
            Some("runner") => RigKind::RUNNER,
            _ => RigKind::AIM,
        })
    })
}

/// Gives a channel of the live orbit a goal in place of the scene's. An angle is reached the short
/// way from the previous goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_set_goal(
    director: *mut Director,
    scene: *const Scene,
    channel: Channel,
    goal: f32,
    error: *mut Error,
) -> Status {
    steer_orbit(director, scene, channel, error, |orbit, channel, sign| {
        orbit.set_goal(channel, sign * goal)?;
        Ok(DirectorCall::SetGoal(channel, sign * goal))
    })
}

/// Moves a channel's goal by `amount`. An angle turns all the way, even by several turns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_move_goal(
    director: *mut Director,
    scene: *const Scene,
    channel: Channel,
    amount: f32,
    error: *mut Error,
) -> Status {
    steer_orbit(director, scene, channel, error, |orbit, channel, sign| {
        orbit.move_goal(channel, sign * amount)?;
        Ok(DirectorCall::MoveGoal(channel, sign * amount))
    })
}

/// Turns the live orbit at once to the heading and pitch of `pose`, which become its goals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_seed(
    director: *mut Director,
    scene: *const Scene,
    pose: *const Pose,
    error: *mut Error,
) -> Status {
    steer(director, scene, error, &|playing, scene, engine| {
        let pose = engine.convention.import_pose(read(pose, "pose")?.into());
        let made = playing.seed_orbit(scene, pose)?.then_some(DirectorCall::SeedOrbit(pose));
        made.ok_or_else(|| wrong_camera("must be an orbit"))
    })
}

/// Gives a channel back to the scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_reset_goal(
    director: *mut Director,
    scene: *const Scene,
    channel: Channel,
    error: *mut Error,
) -> Status {
    steer_orbit(director, scene, channel, error, |orbit, channel, _| {
        orbit.reset_goal(channel);
        Ok(DirectorCall::ResetGoal(channel))
    })
}

/// Where a channel of the live orbit is now. An angle is within half a turn of zero. No camera is
/// live before the first step, and one that was activated is not until it is stepped or steered.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_value(
    director: *const Director,
    channel: Channel,
    value: *mut f32,
    error: *mut Error,
) -> Status {
    call(error, || Out::new(value, "value")?.put(read_orbit(director, channel, Orbit::value)?))
}

/// Likewise its goal. The scene's goals count from the first step on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_orbit_goal(
    director: *const Director,
    channel: Channel,
    goal: *mut f32,
    error: *mut Error,
) -> Status {
    call(error, || Out::new(goal, "goal")?.put(read_orbit(director, channel, Orbit::goal)?))
}

/// Freezes an axis of the live runner where its glide would end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_runner_lock(
    director: *mut Director,
    scene: *const Scene,
    axis: Axis,
    error: *mut Error,
) -> Status {
    steer_runner(director, scene, error, |runner, engine| {
        let (axis, _) = engine.axis(axis)?;
        runner.lock(axis);
        Ok(DirectorCall::Lock(axis))
    })
}

/// Sends the live runner's focus to `value` along an axis, in world units, and holds it there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_runner_lock_at(
    director: *mut Director,
    scene: *const Scene,
    axis: Axis,
    value: f32,
    error: *mut Error,
) -> Status {
    steer_runner(director, scene, error, |runner, engine| {
        let (axis, sign) = engine.axis(axis)?;
        runner.lock_at(axis, sign * value)?;
        Ok(DirectorCall::LockAt(axis, sign * value))
    })
}

/// Releases an axis, which then catches up with the subject.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_runner_unlock(
    director: *mut Director,
    scene: *const Scene,
    axis: Axis,
    error: *mut Error,
) -> Status {
    steer_runner(director, scene, error, |runner, engine| {
        let (axis, _) = engine.axis(axis)?;
        runner.unlock(axis);
        Ok(DirectorCall::Unlock(axis))
    })
}

/// Puts the live runner at `pose` and leaves it to the game. Call it whenever the pose changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_runner_take_over(
    director: *mut Director,
    scene: *const Scene,
    pose: *const Pose,
    error: *mut Error,
) -> Status {
    steer_runner(director, scene, error, |runner, engine| {
        let pose = engine.convention.import_pose(read(pose, "pose")?.into());
        runner.take_over(pose)?;
        Ok(DirectorCall::TakeOver(pose))
    })
}

/// Resumes tracking from the last pose given and from `velocity`, in units per second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_runner_hand_back(
    director: *mut Director,
    scene: *const Scene,
    velocity: *const Vec3,
    error: *mut Error,
) -> Status {
    steer_runner(director, scene, error, |runner, engine| {
        let velocity = engine.convention.import_vector(read(velocity, "velocity")?);
        runner.hand_back(velocity)?;
        Ok(DirectorCall::HandBack(velocity))
    })
}

/// The guards that are in force, as actions leave them, for a debugging display.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guards {
    /// `sizeof(GentlecamGuards)`.
    pub size: u32,
    /// The lower height guard, in screen heights from the bottom.
    pub bottom: f32,
    /// The upper height guard, likewise.
    pub top: f32,
    /// The near depth guard, in world units from the camera.
    pub nearest: f32,
    /// The far depth guard, likewise.
    pub farthest: f32,
}

impl Growable for Guards {}

/// Reads the guards of the live runner, once it has stepped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_guards(
    director: *const Director,
    scene: *const Scene,
    guards: *mut Guards,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (playing, scene, out) =
            (&get(director)?.playing, scene_at(scene)?, Out::growable(guards, "guards")?);
        let gentlecam::Guards { bottom, top, nearest, farthest, .. } =
            playing.guards(&scene).ok_or_else(|| wrong_camera("must be a runner that has stepped"))?;
        out.put(Guards { size: size_field::<Guards>(), bottom, top, nearest, farthest })
    })
}
