//! Recordings as a release stored them, and the paths that they gave.

use std::cell::OnceCell;
use std::fs;
use std::ops::ControlFlow;

use gentlecam::DirectorCall::*;
use gentlecam::{
    Axis, CameraId, Channel, CueId, Director, Host, Input, Member, Pose, Quat, Recorder, Scene, Subject, Vec3,
};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{CameraWriter, Feed, Setting, Units, play};

use crate::stored::{assert_same_path, read, stored};

struct Wall;

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, _: Vec3, _: f32) -> Option<f32> {
        (from.x > 9.0).then_some(2.0)
    }
}

/// Every kind of call and of input, on each camera in turn, in a ring that has turned.
fn record(scene: &Scene<'_>) -> Vec<u8> {
    let (mut director, mut recorder) = (Director::new(), Recorder::new(vec![0; 6000]));
    let (point, mut handle) = (Vec3::new(1.0, 2.0, 3.0), gentlecam::CueHandle::from_bits(0));
    for frame in 0..200_u32 {
        let (at, pose) = (Vec3::new(0.1, 0.01, 0.02) * frame as f32, Pose::new(point, Quat::IDENTITY));
        let calls = [
            ActivateCamera(CameraId(frame / 20 % 4)),
            StartCue(CueId(0)),
            SetStrength(handle, 0.5),
            SetPoint(handle, point),
            StopCue(handle),
            AddTrauma(0.2),
            Kick(gentlecam::Kick::new(point * 0.1).with_source(at, 9.0)),
            SeedOrbit(pose),
            SetGoal(Channel::Azimuth, 1.0),
            MoveGoal(Channel::Distance, 1.0),
            ResetGoal(Channel::Distance),
            Lock(Axis::X),
            LockAt(Axis::Y, 1.0),
            Unlock(Axis::X),
            TakeOver(pose),
            HandBack(point),
            ShiftOrigin(point * 0.01),
            Unlock(Axis::Y),
            if frame == 178 { Cut } else { AddTrauma(0.0) },
            DeactivateCamera,
        ];
        handle =
            recorder.call(&mut director, scene, calls[frame as usize % 20]).ok().flatten().unwrap_or(handle);
        let subject = Subject::at(at)
            .with_velocity([5.0, 0.5, 1.0])
            .with_facing(point)
            .with_tangent(point)
            .with_anchor(at);
        let (members, targets, future) = ([Member::at(at), Member::at(point)], [(1, point)], [at + Vec3::X]);
        let input =
            Input::new(subject).with_members(&members).with_targets(&targets).with_future(&future, 0.2);
        let input = input
            .with_drag([1.0, 0.0])
            .with_stick([0.2, 0.1])
            .with_zoom(0.01)
            .with_look([0.0, 1.0])
            .with_pan([0.1, 0.0]);
        let input =
            input.with_cursor([0.4, 0.5], false).with_up([0.1, 1.0, 0.0]).with_carrier(Vec3::X, Vec3::ZERO);
        recorder
            .step(&mut director, scene, input.with_goal_velocity(Vec3::X * 0.1), 0.02, &mut Wall)
            .unwrap();
    }
    let mut file = vec![0; recorder.saved_len(scene)];
    recorder.save(scene, &mut file).unwrap();
    file
}

#[test]
fn each_is_known_for_its_scene_and_gives_its_path() {
    for name in ["runner", "cameras", "recorded"] {
        let file = SceneFile::parse(&fs::read(stored(&format!("{name}.toml"))).unwrap(), name).unwrap();
        let (bytes, memory, mut path) =
            (read(&format!("{name}.recording"), &record(file.scene())), OnceCell::new(), Vec::new());
        let setting = Setting { scene: file.scene(), chunks: &[], units: Units::default(), slots: 8 };
        let (mut feed, start) = Feed::open(&bytes[..], name, setting, &memory).unwrap();
        let mut writer = CameraWriter::new(&mut path).unwrap();
        play(&mut feed, &start, &|_, _, _| None, drop, |moment| {
            writer.write(&moment.step).unwrap();
            Ok::<_, gentlecam_trace::Error>(ControlFlow::Continue(()))
        })
        .unwrap();
        let name = format!("{name}.recording.path.csv");
        assert_same_path(&name, &path, &read(&name, &path));
    }
}
