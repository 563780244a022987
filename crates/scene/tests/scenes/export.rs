use gentlecam::{CameraEvent, Director, Scene, Shot, Subject};

use crate::{EVERYTHING, check_generated, read};

include!("data/everything.rs");

#[test]
fn the_file_compiled_here_is_what_is_exported() {
    check_generated("tests/scenes/data/everything.rs", |_| read(EVERYTHING).to_rust());
}

fn play(scene: &Scene<'_>) -> (Vec<Shot>, Vec<CameraEvent>) {
    let (mut director, mut events) = (Director::<16>::with_slots(), Vec::new());
    let step = |frame: u16| {
        let x = f32::from(frame) / 6.0;
        let subject = Subject::at([x, (x / 4.0).sin().abs(), 0.0]);
        director.step(scene, subject, 1.0 / 60.0, &mut |event| events.push(event)).unwrap()
    };
    ((0..1200).map(step).collect(), events)
}

#[test]
fn exported_statics_give_the_same_shots_bit_for_bit() {
    let file = read(EVERYTHING);
    assert_eq!(SCENE, *file.scene());
    let (exported, loaded) = (play(&SCENE), play(file.scene()));
    assert!(loaded.1.len() >= 8, "the run crosses all four zones");
    // Printed floats tell every two bit patterns apart, the zeros too.
    assert!(format!("{exported:?}") == format!("{loaded:?}"));
}

#[test]
fn a_file_name_stays_in_its_comment() {
    let file = gentlecam_scene::SceneFile::parse(b"[orbit]", "levels/a\nfn b() {}.toml").unwrap();
    assert!(file.to_rust().starts_with("/// Exported from \"a\\nfn b() {}.toml\"."));
}
