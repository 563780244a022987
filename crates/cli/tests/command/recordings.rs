//! A game's recording, from the player's file to a trace.

use std::fs;

use gentlecam::*;
use gentlecam_scene::SceneFile;

use crate::{Folder, TRACE};

const SCENE: &str = "preset = 'third_person'\n[[cue]]\nname = '=boss; 1'\nfov = 40\n";
const CHUNK: &str = "chunk = true\n[[zone]]\nname = 'cave'\nx = [-5, 5]\nfov = 70\n";

struct Wall;

impl Host for Wall {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, _: f32) -> Option<f32> {
        (to.z - from.z > 2.0 && from.x > 20.0).then_some(2.0)
    }
}

/// With `bug.gcar`, and the shots that it holds.
fn recorded() -> (Folder, Vec<Shot>) {
    let [file, cave] = [SCENE, CHUNK].map(|text| SceneFile::parse(text.as_bytes(), "").unwrap());
    let (mut director, mut recorder, mut chunks) =
        (Director::new(), Recorder::new([0; 6000]), Chunks::new(vec![ChunkSlot::EMPTY]));
    director.add_chunk(file.scene(), &mut chunks, ChunkId(7), cave, [22.0, 0.0, 0.0], &mut ()).unwrap();
    let (scene, mut shots) = (&director.scene_with(file.scene(), &chunks), Vec::new());
    for frame in -3600..400 {
        if frame == 390 {
            let handle =
                recorder.call(&mut director, scene, DirectorCall::StartCue(CueId(0))).unwrap().unwrap();
            recorder.call(&mut director, scene, DirectorCall::SetStrength(handle, 0.5)).unwrap();
        }
        shots.push(
            recorder
                .step(&mut director, scene, Subject::at([0.06 * frame as f32, 0.0, 0.0]), 0.016, &mut Wall)
                .unwrap(),
        );
    }
    let (folder, mut bytes) = (Folder::new(SCENE, TRACE), vec![0; recorder.saved_len(scene)]);
    recorder.save(scene, &mut bytes).unwrap();
    fs::write(folder.0.path().join("bug.gcar"), bytes).unwrap();
    folder.write("cave.toml", CHUNK);
    (folder, shots.split_off(4000 - recorder.steps() as usize))
}

#[test]
fn it_is_replayed_bit_for_bit_with_its_casts_and_chunks() {
    let (folder, shots) = recorded();
    let (path, warnings) = folder.run("simulate scene.toml bug.gcar --chunk scene.toml --chunk cave.toml");
    let pose =
        |row: &str| row.split(',').skip(1).take(7).map(|cell| cell.parse().unwrap()).collect::<Vec<f32>>();
    let expected =
        shots.iter().map(|shot| [&shot.position().to_array()[..], &shot.rotation().to_array()].concat());
    assert!(path.lines().skip(1).map(pose).eq(expected) && shots.len() < 4000);
    assert!(warnings.is_empty() && path.contains("enter:cave") && path.contains("wall|"), "{warnings}");
    folder.run("plot scene.toml bug.gcar --chunk cave.toml -o bug.svg");
    assert!(folder.read("bug.svg").lines().any(|line| line == "wall"));
}

#[test]
fn it_becomes_a_trace_that_any_scene_plays() {
    let (folder, shots) = recorded();
    assert!(folder.run("convert scene.toml bug.gcar --chunk cave.toml -o bug.csv").1.contains("--world"));
    assert!(
        folder.read("bug.csv").contains("\"'=boss; 1\",,,set_strength =boss%3B%201 0.5"),
        "{}",
        folder.read("bug.csv")
    );
    folder.write("scene.toml", &SCENE.replace("third_person", "vehicle"));
    let (path, warnings) = folder.run("simulate scene.toml bug.csv");
    assert_eq!((path.lines().count() - 1, &*warnings), (shots.len(), ""));
}

#[test]
fn it_is_refused_by_name_for_another_scene_a_missing_chunk_or_damage() {
    let (folder, _) = recorded();
    folder.assert_refused("simulate scene.toml bug.gcar", &["bug.gcar", "chunk 7", "--chunk"]);
    folder.write("other.toml", &SCENE.replace("40", "41"));
    folder.assert_refused("audit other.toml bug.gcar", &["bug.gcar", "another scene"]);
    let path = folder.0.path().join("bug.gcar");
    let mut bytes = fs::read(&path).unwrap();
    bytes[900] ^= 4;
    for (bytes, cause) in
        [(&bytes[..], "undamaged"), (&bytes[..800], "cut short"), (&bytes[..5], "cut short")]
    {
        fs::write(&path, bytes).unwrap();
        folder.assert_refused("convert scene.toml bug.gcar -o trace.csv", &["bug.gcar", cause]);
    }
    assert_eq!(folder.read("trace.csv"), TRACE);
}
