//! Whatever a game does in a random scene, its recording replays bit for bit.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use bumpalo::Bump;
use gentlecam::*;
use gentlecam_trace::{Feed, Row, Setting, Units, write_trace};

use crate::dice::Dice;
use crate::levels::{Staged, stage};

const SLOTS: usize = 5;

struct Engine {
    dice: Dice<'static>,
    /// Its answers are not in a trace.
    answers: bool,
}

impl Host for Engine {
    fn sphere_cast(&mut self, _: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.dice
            .maybe(9, |dice| dice.pick(&[0.0, 1.0, 2.7, -1.0, f32::NAN, f32::from_bits(!0)]))
            .filter(|_| self.answers)
    }

    fn adjust(&mut self, _: Stage, pose: Pose) -> Pose {
        let moved = Pose::new(pose.position() + Vec3::from(self.dice.numbers(-1.0, 1.0)), pose.rotation());
        if self.answers && self.dice.one_in(20) { moved } else { pose }
    }
}

fn any_call(dice: &mut Dice, staged: &Staged, handles: &[CueHandle]) -> DirectorCall {
    use DirectorCall::*;
    let (point, share) = (Vec3::from(dice.numbers(-30.0, 30.0)), dice.number(0.0, 1.0));
    let pose = Pose::new(point, Quat::from_scaled_axis(dice.numbers(-2.0, 2.0).into()));
    let (axis, handle) =
        (dice.pick(&[Axis::X, Axis::Y, Axis::Z]), dice.pick(&handles[handles.len().saturating_sub(3)..]));
    let channel = dice.pick(&[Channel::Azimuth, Channel::Roll, Channel::Distance, Channel::OffsetZ]);
    let (camera, cue) =
        (CameraId(dice.below(staged.cameras.len()) as u32), CueId(dice.below(staged.cues) as u32));
    let kick = gentlecam::Kick::new(point * 0.02);
    dice.pick(&[
        Cut,
        ShiftOrigin(point),
        ActivateCamera(camera),
        DeactivateCamera,
        StartCue(cue),
        StartCue(cue),
        StopCue(handle),
        SetStrength(handle, share),
        SetPoint(handle, point),
        AddTrauma(share),
        Kick(kick),
        Kick(kick.with_source(point, 50.0)),
        SeedOrbit(pose),
        SetGoal(channel, 3.0 * share),
        MoveGoal(channel, share),
        ResetGoal(channel),
        Lock(axis),
        LockAt(axis, point.x),
        Unlock(axis),
        TakeOver(pose),
        HandBack(point),
    ])
}

/// Returns the file, and every shot. Unless it is `whole`, the game does only what a trace holds exactly.
fn record(
    dice: &mut Dice,
    staged: &Staged,
    scene: &Scene,
    bytes: usize,
    whole: bool,
) -> (Vec<u8>, Vec<Shot>) {
    let (mut director, mut recorder) = (Director::<SLOTS>::with_slots(), Recorder::new(vec![0; bytes]));
    let mut engine = Engine { dice: Dice::new(dice.below(1000) as u64, &[]), answers: whole };
    let (mut shots, mut handles, mut position, mut velocity) =
        (Vec::new(), vec![CueHandle::from_bits(0)], Vec3::ZERO, Vec3::X);
    for frame in 0..200 {
        while frame > 0 && dice.one_in(4) {
            let (before, call) = (director, any_call(dice, staged, &handles));
            match recorder.call(&mut director, scene, call) {
                Ok(handle) => handles.extend(handle),
                Err(_) => assert!(director == before, "a refused {call:?} changed the director"),
            }
        }
        if whole && dice.one_in(300) {
            director.kick(Kick::new(Vec3::X)).unwrap();
        }
        velocity = dice.maybe(20, |dice| dice.numbers(-12.0, 12.0).into()).unwrap_or(velocity);
        let dt = if frame == 0 || dice.one_in(50) { 0.0 } else { dice.number(0.01, 0.03) };
        position += velocity * dt;
        let subject =
            Subject::at(position).with_motion(dice.pick(&[Motion::Ground, Motion::Hang, Motion::WallJump]));
        let subject = if dice.one_in(2) {
            subject.with_velocity(velocity).with_facing(velocity)
        } else {
            subject.with_anchor(velocity).with_tangent(velocity)
        };
        let members = [Member::at(position).with_radius(0.5), Member::at(velocity).with_weight(0.7)];
        let (targets, future) =
            ([(1, velocity), (2, if whole { Vec3::NAN } else { -position })], [position + velocity; 9]);
        let mut input = Input::new(subject).with_members(&members).with_targets(&targets[..dice.below(3)]);
        if dice.one_in(3) {
            input = input
                .with_drag(dice.numbers(-9.0, 9.0))
                .with_stick(dice.numbers(-1.0, 1.0))
                .with_zoom(dice.number(-1.0, 1.0));
            input = input
                .with_look(dice.numbers(-1.0, 1.0))
                .with_pan(dice.numbers(-1.0, 1.0))
                .with_pinch(dice.number(0.9, 1.1));
            input =
                input.with_cursor(dice.numbers(0.0, 1.0), dice.one_in(2)).with_up(dice.numbers(-1.0, 1.0));
        }
        if whole && dice.one_in(3) {
            input = input
                .with_future(&future, 0.1)
                .with_carrier(velocity, position * 0.01)
                .with_goal_velocity(velocity * 0.1);
        }
        let step =
            Frame::new(dt).with_aspect(1.5).with_real_dt(if frame > 0 && dice.one_in(9) { 0.02 } else { dt });
        let scene = scene.with_comfort_scale(if frame / 60 == 1 { 0.5 } else { 1.0 });
        shots.push(recorder.step(&mut director, &scene, input, step, &mut engine).unwrap());
    }
    let mut file = vec![0; recorder.saved_len(scene)];
    assert_eq!(recorder.save(scene, &mut file), Ok(file.len()));
    (file, shots.split_off(shots.len() - recorder.steps() as usize))
}

fn replay(file: &[u8], scene: &Scene) -> (Vec<Row>, Vec<Shot>) {
    let (setting, memory) =
        (Setting { scene, chunks: &[], units: Units::default(), slots: SLOTS }, OnceCell::new());
    let ((mut feed, start), mut played) =
        (Feed::open(file, "file", setting, &memory).unwrap(), (Vec::new(), Vec::new()));
    let warn = |warning: gentlecam_trace::Warning| {
        assert!(warning.to_string().contains("did not start"), "{warning}")
    };
    gentlecam_trace::play(&mut feed, &start, &|_, _, _| None, warn, |moment| {
        played.extend([(Row { recorded: None, ..moment.row.clone() }, moment.step.shot.unwrap())]);
        Ok::<_, gentlecam_trace::Error>(ControlFlow::Continue(()))
    })
    .unwrap();
    played
}

fn each_scene(test: impl Fn(&mut Dice, &Staged) -> bool) {
    let tried = (0..150).filter(|&seed| {
        println!("seed {seed}");
        let (arena, dice) = (Bump::new(), &mut Dice::new(seed, &[]));
        let staged = stage(dice, &arena);
        test(dice, &staged)
    });
    assert!(tried.count() > 50);
}

fn assert_same(found: &[Shot], expected: &[Shot]) {
    assert_eq!(found.len(), expected.len());
    for (step, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!((step, found, found.reasons()), (step, expected, expected.reasons()));
    }
}

#[test]
fn a_ring_of_any_size_replays_its_last_steps_bit_for_bit() {
    each_scene(|dice, staged| {
        let bytes = dice.pick(&[1500, 4000, 9000, 90_000]);
        let (file, shots) = record(dice, staged, &staged.scene, bytes, true);
        if !shots.is_empty() {
            assert_same(&replay(&file, &staged.scene).1, &shots);
        }
        shots.len() > 10
    });
}

#[test]
fn a_recording_from_the_start_is_the_same_play_as_a_trace() {
    each_scene(|dice, staged| {
        // A trace gives a camera its true future, and has 1 for a comfort scale that it never mentions.
        let scene = &staged.scene.with_comfort_scale(1.0);
        if scene.foresight() > 0.0 {
            return false;
        }
        let ((file, shots), mut trace) = (record(dice, staged, scene, 90_000, false), Vec::new());
        write_trace(&replay(&file, scene).0, &mut trace).unwrap();
        assert_same(&replay(&trace, scene).1, &shots);
        shots.len() == 200
    });
}
