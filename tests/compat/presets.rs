//! A scene of each preset with a saved state of version 2, a state that has had chunks, and an export of every key.

use std::fs;

use gentlecam::*;
use gentlecam_scene::SceneFile;
use gentlecam_trace::{CameraWriter, Player};

use crate::stored::{assert_same_path, read, rows, stored};

/// A slide, a look, a lock-on, a flight, a delay and a change of comfort are under way.
const SAVED_AT_ROW: usize = 62;

fn scene(name: &str) -> SceneFile {
    SceneFile::parse(&fs::read(stored(&format!("{name}.toml"))).unwrap(), name).unwrap()
}

fn saved<const N: usize>(director: &Director<N>) -> Vec<u8> {
    let mut bytes = vec![0; director.saved_len()];
    director.save(&mut bytes).unwrap();
    bytes
}

/// It fills all that is past Z = 3.
fn wall(from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
    let room = (3.0 - radius - from.z).max(0.0);
    (to.z - from.z > room).then(|| from.distance(to) * room / (to.z - from.z))
}

#[test]
fn each_preset_gives_its_path_also_from_its_saved_state() {
    let rows = rows("presets/play.csv");
    for name in ["platformer", "top_down", "third_person", "vehicle", "first_person", "strategy", "directed"]
    {
        let name = format!("presets/{name}");
        let file = scene(&name);
        for restores in [false, true] {
            let (mut player, mut path) = (Player::new(), Vec::new());
            let mut writer = CameraWriter::new(&mut path).unwrap();
            for (index, row) in rows.iter().enumerate() {
                if restores && index == SAVED_AT_ROW {
                    let bytes = read(&format!("{name}.state"), &saved(player.director()));
                    *player.director_mut() = Director::load(&bytes).unwrap();
                }
                writer
                    .write(&player.step_among(&wall, file.scene(), row, rows[index + 1..].iter()).unwrap())
                    .unwrap();
            }
            assert_same_path(&name, &path, &read(&format!("{name}.path.csv"), &path));
        }
    }
}

#[test]
fn a_state_that_has_had_chunks_goes_on_among_them() {
    const VAULT: Level = Level::new()
        .with_rooms(&[Room::rectangle([-30.0, -4.0], [12.0, 20.0]).with_name("vault")])
        .with_zones(&[Zone::new("all", Region::EVERYWHERE, &[Action::fov(Curve::constant(0.7))])]);
    const SCENE: Scene = Scene::new(&[CameraSettings::platformer("main").with_bounds(Bounds::of_level())]);
    let (mut director, mut chunks) = (Director::new(), Chunks::new([ChunkSlot::EMPTY; 2]));
    director.shift_origin([-1e6, 0.0, 0.0]).unwrap();
    director.add_chunk(&SCENE, &mut chunks, ChunkId(7), VAULT, [1e6 + 0.25, 0.0, 0.0], &mut ()).unwrap();
    let step = |director: &mut Director, frame: u8| {
        let subject = Subject::at([0.2 * f32::from(frame), 0.0, 0.0]);
        director.step(&director.scene_with(&SCENE, &chunks), subject, 0.05, &mut ()).unwrap()
    };
    (0..20).for_each(|frame| _ = step(&mut director, frame));
    let mut restored = Director::load(&read("presets/chunks.state", &saved(&director))).unwrap();
    for frame in 20..60 {
        let [shot, again] = [&mut director, &mut restored].map(|director| step(director, frame));
        assert!(shot.position().distance(again.position()) < 1e-3 && again.fov() == 0.7);
        assert!(again.view_rectangle()[1].x < 12.251);
    }
}

#[test]
fn an_export_of_every_key_compiles_and_gives_its_files_path() {
    mod exported {
        include!("format-1/recorded.rs");
    }
    let file = scene("recorded");
    for camera in 0..9 {
        let [from_file, from_export] = [file.scene(), &exported::SCENE].map(|scene| {
            let mut director = Director::<32>::with_slots();
            director.activate_camera(scene, CameraId(camera)).unwrap();
            let step = |frame: u8| {
                director.step(scene, Subject::at([frame.into(), 0.0, 0.0]), 0.1, &mut ()).unwrap()
            };
            (0..160).map(step).collect::<Vec<_>>()
        });
        assert_eq!(from_file, from_export);
    }
}
