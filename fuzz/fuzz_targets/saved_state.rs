//! Saved states, as given and as edits to a real one under a mended checksum. Whatever loads must
//! save back the same, and step without a crash or a hang.

#![no_main]

#[path = "../../tests/simulation/cameras.rs"]
mod cameras;
#[path = "../../tests/simulation/dice.rs"]
mod dice;
#[expect(dead_code, reason = "only the scene is needed")]
#[path = "../../tests/simulation/levels.rs"]
mod levels;

use gentlecam::{
    ChunkSlot, Chunks, CueId, Director, Level, Orbit, OrbitSettings, Runner, RunnerSettings, Scene, Subject,
};

fn load_and_step(bytes: &[u8], scene: &Scene) {
    macro_rules! try_as {
        ($kind:ty, $($argument:expr),*) => {
            if let Ok(mut camera) = <$kind>::load(bytes) {
                let mut again = vec![0; camera.saved_len()];
                camera.save(&mut again).unwrap();
                assert!(<$kind>::load(&again) == Ok(camera));
                for _ in 0..3 {
                    camera.step($($argument),*).unwrap();
                }
            }
        };
    }
    let subject = Subject::at([1.0, 2.0, 3.0]);
    try_as!(Orbit, &OrbitSettings::new(), &subject, 0.1);
    try_as!(Runner, &RunnerSettings::new(), &subject, 0.1);
    // A state that has had chunks refuses the bare scene.
    let chunks = Chunks::<Level, _>::new([ChunkSlot::EMPTY; 1]);
    let scene = Director::<8>::load(bytes).map_or(*scene, |loaded| loaded.scene_with(scene, &chunks));
    try_as!(Director, &scene, subject, 0.1, &mut ());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[kind, seed], edits)) = data.split_first_chunk() else { return };
    let arena = bumpalo::Bump::new();
    let scene = levels::stage(&mut dice::Dice::new(seed.into(), &[]), &arena).scene;
    load_and_step(edits, &scene);

    let (mut orbit, mut runner, mut director) = (Orbit::new(), Runner::new(), Director::new());
    director.start_cue(&scene, CueId(0)).unwrap();
    for x in [-9.0, -3.0, 4.0] {
        let subject = Subject::at([x, 0.0, 0.0]);
        orbit.step(&OrbitSettings::new(), &subject, 0.1).unwrap();
        runner.step(&RunnerSettings::new(), &subject, 0.1).unwrap();
        director.step(&scene, subject, 0.1, &mut ()).unwrap();
    }
    let mut bytes = [0; 4096];
    let length = match kind % 4 {
        0 => orbit.save(&mut bytes),
        1 => runner.save(&mut bytes),
        _ => director.save(&mut bytes),
    };
    let (body, checksum) = bytes[..length.unwrap()].split_last_chunk_mut().unwrap();
    for edit in edits.chunks_exact(3) {
        body[usize::from(u16::from_le_bytes([edit[0], edit[1]])) % body.len()] = edit[2];
    }
    *checksum = crc32fast::hash(body).to_le_bytes();
    load_and_step(&bytes, &scene);
});
