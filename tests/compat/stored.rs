//! Scenes, exports, traces and saved states as a release stored them, and the paths that it gave.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use gentlecam::{Director, ErrorKind, Orbit, OrbitSettings, Runner, RunnerSettings, Shot};
use gentlecam_scene::SceneFile;
use gentlecam_trace::{CameraWriter, Player, Reader, Row};

const SAVED_AT_ROW: usize = 70;

pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/format-1").join(name)
}

/// With `GENTLECAM_RECORD` set, a file that is missing is first written from `present`.
pub fn read(name: &str, present: &[u8]) -> Vec<u8> {
    if std::env::var_os("GENTLECAM_RECORD").is_some() && !stored(name).exists() {
        fs::write(stored(name), present).unwrap();
    }
    fs::read(stored(name)).unwrap()
}

pub fn rows(trace: &str) -> Vec<Row> {
    let mut reader = Reader::new(fs::File::open(stored(trace)).unwrap(), trace).unwrap();
    std::iter::from_fn(|| reader.next_row().unwrap().cloned()).collect()
}

/// The rows in which a released path had a fault that has since been mended.
fn mended_rows(name: &str) -> [Range<usize>; 2] {
    let rows = match name {
        // A zoom against a block is braked for, and a ride is left at the pace at which it was joined.
        "runner" => return [40..80, 158..185],
        // A blend starts at the crossing, and a ride brakes for its end.
        "cameras" => 59..100,
        // A redirected blend goes on tracking, and an edit's jump fades from rest.
        "redirected-blend" => 1..54,
        "redirected-turn" | "edit" => 1..38,
        // A wall's pull is a distance, and not a share.
        "wall" => 1..usize::MAX,
        // A group zooms no further than its room.
        "group" => 45..usize::MAX,
        _ => 0..0,
    };
    [rows, 0..0]
}

/// Words must be the same, and numbers within what tuning the arithmetic may change. A mended stretch
/// must set off from the same place.
pub fn assert_same_path(name: &str, found: &[u8], released: &[u8]) {
    let [found, released] = [found, released].map(|bytes| std::str::from_utf8(bytes).unwrap());
    assert_eq!(found.lines().count(), released.lines().count(), "{name}");
    for (row, (now, then)) in found.lines().zip(released.lines()).enumerate() {
        let mended = mended_rows(name).into_iter().find(|rows| rows.contains(&row));
        if mended.as_ref().is_some_and(|rows| row != rows.start) {
            continue;
        }
        // No camera here moves by more than this in a step.
        let tolerance = if mended.is_some() { 0.25 } else { 1e-3 };
        // Later columns may be added at the end.
        assert!(now.split(',').count() >= then.split(',').count(), "{name}");
        for (cell, expected) in now.split(',').zip(then.split(',')) {
            let is_near = cell
                .parse::<f64>()
                .ok()
                .zip(expected.parse::<f64>().ok())
                .is_some_and(|(a, b)| (a - b).abs() < tolerance);
            assert!(is_near || cell == expected, "{name}:\n now  {now}\n then {then}");
        }
    }
}

#[test]
fn each_scene_gives_its_path_also_from_its_saved_state() {
    for name in ["runner", "orbit", "cameras", "every-key"] {
        let file = SceneFile::parse(&fs::read(stored(&format!("{name}.toml"))).unwrap(), name).unwrap();
        for restores in [false, true] {
            let (mut player, mut path) = (Player::new(), Vec::new());
            let mut writer = CameraWriter::new(&mut path).unwrap();
            for (index, row) in rows("play.csv").iter().enumerate() {
                if restores && index == SAVED_AT_ROW {
                    let mut bytes = vec![0; player.director().saved_len()];
                    player.director().save(&mut bytes).unwrap();
                    *player.director_mut() = Director::load(&read(&format!("{name}.state"), &bytes)).unwrap();
                }
                writer.write(&player.step(file.scene(), row, &[]).unwrap()).unwrap();
            }
            assert_same_path(name, &path, &read(&format!("{name}.path.csv"), &path));
        }
    }
}

#[test]
fn an_exported_scene_compiles_and_gives_its_files_path() {
    mod exported {
        include!("format-1/every-key.rs");
    }
    let (mut player, mut path) = (Player::new(), Vec::new());
    let mut writer = CameraWriter::new(&mut path).unwrap();
    for row in rows("play.csv") {
        writer.write(&player.step(&exported::SCENE, &row, &[]).unwrap()).unwrap();
    }
    assert_same_path("exported", &path, &read("every-key.path.csv", &path));
}

#[test]
fn saved_rigs_go_on_as_they_would_have() {
    macro_rules! check {
        ($rig:ident, $settings:expr, $name:literal) => {
            let step = |rig: &mut $rig, row: &Row| -> Shot {
                rig.step(&$settings, &row.subject().unwrap(), 0.05).unwrap()
            };
            let (rows, mut rig) = (rows("play.csv"), $rig::new());
            let (before, after) = rows.split_at(SAVED_AT_ROW);
            for row in before {
                step(&mut rig, row);
            }
            let mut bytes = vec![0; rig.saved_len()];
            rig.save(&mut bytes).unwrap();
            let mut restored = $rig::load(&read($name, &bytes)).unwrap();
            for row in after {
                assert!(step(&mut rig, row).position().distance(step(&mut restored, row).position()) < 1e-3);
            }
        };
    }
    check!(Orbit, OrbitSettings::new(), "bare-orbit.state");
    check!(Runner, RunnerSettings::new(), "bare-runner.state");
}

#[test]
fn a_released_state_that_is_damaged_or_cut_short_is_refused() {
    let bytes = fs::read(stored("in-progress/actions.state")).unwrap();
    let refusal = |bytes: &[u8]| Director::<8>::load(bytes).unwrap_err();
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1 << (place % 8);
        assert_eq!(refusal(&damaged).kind(), ErrorKind::SavedState);
        assert!(refusal(&bytes[..place]).requirement().contains("cut short"));
    }
    assert_eq!(Director::<2>::load(&bytes).unwrap_err().kind(), ErrorKind::Capacity);
}
