//! A file as a chunk, and the warnings about rooms.

use gentlecam::{CameraId, ChunkId, ChunkSlot, Chunks, Director, Subject};

use crate::{parse, read};

const STAGE: &str =
    "chunk = true\n[[zone]]\nname = 'stage'\nx = [0, 5]\ncamera = 'crane'\northo_height = 9\n";

#[test]
fn a_chunk_needs_no_camera_and_names_the_scenes() {
    let scene = read("[[camera]]\nname = 'side'\nrunner = {}\n[[camera]]\nname = 'crane'\norbit = {}");
    let (mut director, mut chunks) = (Director::new(), Chunks::new(vec![ChunkSlot::EMPTY; 4]));
    assert_eq!(read(STAGE).warnings(), []);
    director
        .add_chunk(scene.scene(), &mut chunks, ChunkId(1), read(STAGE), [100.0, 0.0, 0.0], &mut ())
        .unwrap();
    director
        .step(&director.scene_with(scene.scene(), &chunks), Subject::at([102.0, 0.0, 0.0]), 0.1, &mut ())
        .unwrap();
    assert_eq!(director.live_camera(), Some(CameraId(1)));
}

#[test]
fn a_cue_in_a_chunk_is_refused_with_its_line() {
    let error = parse(&format!("{STAGE}[[cue]]\nname = 'quake'\nfov = 40")).unwrap_err();
    assert_eq!((error.line(), error.message()), (Some(7), "cue cannot be in a chunk; move it to the scene"));
}

#[test]
fn rooms_that_no_camera_keeps_to_and_names_of_no_room_are_doubted() {
    let text = "runner = {}\n[[room]]\nname = 'arena'\nx = [0, 9]\ny = [0, 9]\n[[zone]]\nname = 'boss'\nroom = 'arnea'";
    let warnings = read(text).warnings();
    let [unbounded, misspelt] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(
        unbounded.message().contains("add [bounds]") && misspelt.message().contains("\"arnea\""),
        "{warnings:?}"
    );
    assert_eq!(read(&format!("bounds = {{}}\n{}", text.replace("arnea", "arena"))).warnings(), []);
}
