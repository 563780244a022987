//! What a recorder holds, when it starts again, and what its file is refused for.

use gentlecam::__tools::Recording;
use gentlecam::*;
use gentlecam_scene::keys::schema::Kind;
use gentlecam_scene::keys::{Node, Step};

use crate::scene;

type Ring = Recorder<Vec<u8>>;

fn saved(recorder: &Ring, scene: &Scene) -> Vec<u8> {
    let mut file = vec![0; recorder.saved_len(scene)];
    recorder.save(scene, &mut file).unwrap();
    file
}

/// A wall across half of all directions.
struct Wall;

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, _: f32) -> Option<f32> {
        (to.z - from.z > 2.0).then(|| 2.0 / (to.z - from.z) * from.distance(to))
    }
}

/// Nothing in it is ever still: the clock wobbles, the hero weaves and hops, and the stick is always moving.
fn restless(recorder: &mut Ring, director: &mut Director, scene: &Scene, frames: u32) {
    let mut t = 0.0_f32;
    for frame in 0..frames {
        let dt = (1.0 + 0.03 * (frame as f32 * 2.4).sin()) / 60.0;
        t += dt;
        let place = |t: f32| {
            Vec3::new(40.0 + 5.0 * t + (2.0 * t).sin(), (3.0 * t).sin().abs(), 9.0 * (0.7 * t).cos())
        };
        let velocity = (place(t) - place(t - dt)) / dt;
        let subject =
            Subject::at(place(t)).with_velocity(velocity).with_facing(velocity.with_y(0.0).normalize());
        let input = Input::new(subject).with_stick([(1.3 * t).sin(), 0.4 * (0.9 * t).cos()]);
        recorder.step(director, scene, input, dt, &mut Wall).unwrap();
    }
}

#[test]
fn ten_seconds_of_restless_play_fit_in_32_kib() {
    for preset in ["platformer", "third_person"] {
        let (file, mut recorder) = (scene(&format!("preset = '{preset}'")), Recorder::new(vec![0; 32 << 10]));
        restless(&mut recorder, &mut Director::new(), file.scene(), 600);
        let bytes = recorder.saved_len(file.scene());
        assert!(recorder.steps() == 600 && bytes <= 32 << 10, "{bytes} bytes");
        restless(&mut recorder, &mut Director::new(), file.scene(), 3000);
        println!(
            "{preset}: ten seconds take {bytes} bytes, and the full ring has {} steps",
            recorder.steps()
        );
        assert!((600..3000).contains(&recorder.steps()));
    }
}

#[test]
fn a_director_meets_the_same_walls_with_a_recorder_as_without() {
    let (file, mut recorder) = (scene("preset = 'third_person'"), Recorder::new(vec![0; 32 << 10]));
    let (mut recorded, mut alone, mut walled) = (Director::new(), Director::new(), 0);
    for _ in 0..300 {
        let input = Input::new(Subject::at(Vec3::ZERO)).with_stick([1.0, 0.0]);
        let shot = recorder.step(&mut recorded, file.scene(), input, 1.0 / 60.0, &mut Wall).unwrap();
        assert_eq!(Ok(shot), alone.step(file.scene(), input, 1.0 / 60.0, &mut Wall));
        walled += u32::from(shot.reasons().intersects(Reasons::WALL));
    }
    assert!(walled > 30);
}

#[test]
fn what_it_cannot_hold_starts_it_again() {
    static CAVE: Level =
        Level::new().with_zones(&[Zone::new("far", Region::EVERYWHERE.with_x([1e4, 2e4]), &[])]);
    let (file, other) = (scene("[runner]"), scene("[runner]"));
    let (scene, hero) = (file.scene(), Subject::at(Vec3::ZERO));
    let steps_after = |change: &dyn Fn(&mut Ring, &mut Director)| {
        let (mut recorder, mut director) = (Recorder::new(vec![0; 4096]), Director::new());
        restless(&mut recorder, &mut director, scene, 9);
        change(&mut recorder, &mut director);
        recorder.steps()
    };
    let step = |recorder: &mut Ring, director: &mut Director, scene: &Scene| {
        _ = recorder.step(director, scene, hero, 0.01, &mut ())
    };
    assert_eq!(steps_after(&|recorder, director| step(recorder, director, scene)), 10);
    assert_eq!(
        steps_after(&|recorder, director| _ = recorder.step(director, scene, hero, f32::NAN, &mut ())),
        9
    );
    assert_eq!(steps_after(&|recorder, _| step(recorder, &mut Director::new(), scene)), 1);
    assert_eq!(steps_after(&|recorder, director| step(recorder, director, other.scene())), 1);
    let crowd = |recorder: &mut Ring, director: &mut Director| {
        recorder
            .step(director, scene, Input::new(hero).with_members(&[Member::at(Vec3::X); 65]), 0.01, &mut ())
            .unwrap();
    };
    assert_eq!(steps_after(&crowd), 0);
    let stream = |recorder: &mut Ring, director: &mut Director| {
        let mut chunks = Chunks::new([ChunkSlot::EMPTY; 2]);
        for id in 0..2 {
            director.add_chunk(scene, &mut chunks, ChunkId(id), &CAVE, [0.0; 3], &mut ()).unwrap();
            step(recorder, director, &director.scene_with(scene, &chunks));
        }
        assert_eq!(recorder.save(scene, &mut [0; 9000]).unwrap_err().field(), "scene");
    };
    assert_eq!(steps_after(&stream), 1);
}

#[test]
fn a_buffer_that_is_too_small_never_spoils_the_shot() {
    let file = scene("preset = 'third_person'");
    let played = [0, 1, 300, 700, 1 << 16].map(|bytes| {
        let (mut recorder, mut director) = (Recorder::new(vec![0; bytes]), Director::new());
        restless(&mut recorder, &mut director, file.scene(), 90);
        let short = &mut vec![7; recorder.saved_len(file.scene()) - 1];
        assert_eq!(recorder.save(file.scene(), short).unwrap_err().kind(), ErrorKind::Capacity);
        assert!(short.iter().all(|byte| *byte == 7));
        director
    });
    assert!(played.iter().all(|director| *director == played[0]));
}

#[test]
fn a_file_that_is_damaged_cut_short_or_from_a_later_version_is_refused() {
    let (file, mut recorder) = (scene("[runner]"), Recorder::new(vec![0; 900]));
    restless(&mut recorder, &mut Director::new(), file.scene(), 40);
    let bytes = saved(&recorder, file.scene());
    let refusal = |bytes: &[u8]| Recording::open(bytes).unwrap_err().to_string();
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert!(refusal(&damaged).contains(if place >= 10 { "undamaged" } else { "recording" }));
        assert!(place < 4 || refusal(&bytes[..place]).contains("cut short"));
    }
    assert!(refusal(&[&bytes[..4], &[2], &bytes[5..]].concat()).contains("later version"));
}

fn leaves(node: Node, path: &str, found: &mut Vec<(String, Vec<String>)>) {
    let others = match (node.number(), node.boolean(), node.text(), node.kind()) {
        (Some(number), ..) => {
            [number * 0.97, number + 0.01, number + 1.0, number - 1.0].map(|other| other.to_string()).into()
        }
        (_, Some(flag), ..) => vec![(!flag).to_string()],
        (.., Some(own), Kind::Choice(words)) => {
            words.iter().filter(|word| **word != own).map(|word| format!("'{word}'")).collect()
        }
        _ => Vec::new(),
    };
    found.push((path.trim_start_matches('.').into(), others));
    for (step, child) in node.children() {
        let step = match step {
            Step::Key(key) => key.to_owned(),
            Step::Index(index) => index.to_string(),
        };
        leaves(child, &format!("{path}.{step}"), found);
    }
}

#[test]
fn a_change_to_any_value_of_a_scene_makes_it_another() {
    let file = scene(include_str!("../../crates/scene/tests/scenes/data/everything.toml"));
    let bytes = saved(&Recorder::new(Vec::new()), file.scene());
    let (recording, mut values, draft) = (Recording::open(&bytes).unwrap(), Vec::new(), file.draft());
    assert!(
        recording.is_of(scene(&file.to_toml()).scene())
            && recording.is_of(&file.scene().with_comfort_scale(0.1))
    );
    leaves(file.keys(), "", &mut values);
    let edits = values.iter().filter(|(path, _)| path != "comfort_scale").filter_map(|(path, others)| {
        let edited = |other: &String| {
            Some(draft.clone())
                .and_then(|mut draft| draft.set(path, other).and_then(|()| draft.finish()).ok())
        };
        Some((path, others.iter().filter_map(edited).find(|edited| edited.scene() != file.scene())?))
    });
    assert!(
        edits.inspect(|(path, edited)| assert!(!recording.is_of(edited.scene()), "{path}")).count() > 300
    );
}
