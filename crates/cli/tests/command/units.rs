//! Traces and scenes that are not in seconds or metres, or not near the origin.

use crate::{Folder, SCENE};

fn trace(header: &str, tick: f64, [x, y]: [f64; 2]) -> String {
    let row =
        |frame: f64| format!("{},{},{y},{},{},{y}\n", frame * tick, x + frame / 8.0, tick / 2.0, x + 2.0);
    format!("{header},x,y,game_dt,target1_x,target1_y\n")
        + &(0..9).map(|frame| row(frame.into())).collect::<String>()
}

#[test]
fn a_time_in_a_smaller_unit_is_doubted_and_the_flag_cures_it() {
    let right = Folder::new(SCENE, &trace("t", 0.0625, [0.0; 2])).run("simulate scene.toml trace.csv");
    assert_eq!(right.1, "");
    for (unit, tick) in [("ms", 62.5), ("us", 62_500.0)] {
        let folder = Folder::new(SCENE, &trace("time", tick, [0.0; 2]));
        let warnings = folder.run("simulate scene.toml trace.csv").1;
        assert!(
            warnings.lines().count() == 1 && warnings.contains(&format!("--time-unit {unit}")),
            "{warnings}"
        );
        folder.write("headed.csv", &trace(&format!("Time ({unit})"), tick, [0.0; 2]));
        folder.assert_refused("simulate scene.toml headed.csv", &["--time-unit"]);
        for name in ["trace", "headed"] {
            assert_eq!(folder.run(&format!("simulate scene.toml {name}.csv --time-unit {unit}")), right);
        }
    }
    let warnings = |scene, trace: &str| Folder::new(scene, trace).run("simulate scene.toml trace.csv").1;
    assert!(warnings("[runner]\n[foresight]", "t,x,y\n0,0,0\n16.7,1,0\n").contains("milliseconds"));
    assert_eq!(
        warnings(SCENE, &trace("t (s)", 5.0, [0.0; 2])) + &warnings(SCENE, "t,x,y\n0,0,0\n9,0,0\n9.1,0,0\n"),
        ""
    );
}

#[test]
fn a_trace_far_from_the_origin_is_doubted_and_the_flag_cures_it() {
    let (scene, far) = ("look_at = 1\n[runner]\n", [412_345.25, 5_400_000.5]);
    let folder = Folder::new(scene, &trace("t", 0.0625, far));
    let warnings = folder.run("simulate scene.toml trace.csv").1;
    assert!(
        warnings.lines().count() == 1 && warnings.contains("nearest 0.5") && warnings.contains("--relative"),
        "{warnings}"
    );
    let (path, told) = folder.run("simulate scene.toml trace.csv --relative");
    assert_eq!(
        path,
        Folder::new(scene, &trace("t", 0.0625, [0.0; 2])).run("simulate scene.toml trace.csv").0
    );
    assert!(told.contains("5400000.5"), "{told}");
    let in_pixels = Folder::new("units_per_metre = 64\n[runner]", &trace("t", 0.0625, [90_000.0; 2]));
    assert_eq!(in_pixels.run("simulate scene.toml trace.csv").1, "");
}

#[test]
fn a_note_fails_only_a_pedantic_check() {
    let folder = Folder::new("preset = 'platformer'\n[lens]\northo_height = 180\n", "");
    let (printed, notes) = folder.run("check scene.toml --strict");
    assert!(
        printed.contains("1 note")
            && notes.starts_with("note: scene.toml:3")
            && notes.contains("units_per_metre = 16"),
        "{notes}"
    );
    folder.assert_refused("check scene.toml --pedantic", &["--pedantic allows none"]);
}
