//! Any bytes as a scene. What reads must give sound shots, and the same ones once written back.

#![no_main]

use gentlecam::{CueId, Director, Scene, Shot, Subject};
use gentlecam_scene::SceneFile;

fn play(scene: &Scene) -> Vec<Shot> {
    let mut director = Director::new();
    director.start_cue(scene, CueId(0)).ok();
    let step = |step: i16| {
        let along = f32::from(step);
        let shot = director.step(scene, Subject::at([9.0 * along, along, 0.0]), 0.2, &mut ()).unwrap();
        assert!(shot.position().is_finite() && shot.rotation().is_normalized(), "{shot:?}");
        shot
    };
    (-2..14).map(step).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = match SceneFile::parse(bytes, "scene.toml") {
        Ok(file) => file,
        Err(error) => return assert!(error.to_string().contains("scene.toml"), "{error}"),
    };
    file.warnings().iter().for_each(|warning| drop(warning.to_string()));
    assert!(file.to_rust().contains("static SCENE"));
    let again = SceneFile::parse(file.to_toml().as_bytes(), "again.toml").unwrap();
    assert_eq!(play(file.scene()), play(again.scene()));
});
