//! `gentlecam fit`.

use crate::Folder;

/// Dashes to and fro, and a climb.
fn restless() -> String {
    let row = |t: f64| format!("{t},{},{}\n", 3.0 * (t % 0.8 - 0.4).abs() + 4.0 * (0.6 * t).sin(), t);
    "t,x,y\n".to_owned() + &(0..180).map(|frame| row(f64::from(frame) / 30.0)).collect::<String>()
}

/// From the path itself: the RMS of the camera's second differences, and of the subject's distance from `base`.
fn measure(folder: &Folder, scene: &str, base: [f64; 2]) -> [f64; 2] {
    let path = folder.run(&format!("simulate {scene} trace.csv")).0;
    let rows: Vec<Vec<f64>> = path
        .lines()
        .skip(1)
        .map(|row| row.split(',').take(14).map(|cell| cell.parse().unwrap()).collect())
        .collect();
    let bends = rows.windows(3).map(|three| {
        (1..8).map(|at| (three[0][at] - 2.0 * three[1][at] + three[2][at]).powi(2)).sum::<f64>()
    });
    let strays = rows.iter().map(|row| (row[12] - base[0]).powi(2) + (row[13] - base[1]).powi(2));
    [bends.sum::<f64>(), strays.sum()].map(|squares| (squares / rows.len() as f64).sqrt())
}

#[test]
fn each_rig_gets_gentler_within_its_limit_and_keeps_the_rest_of_its_file() {
    let level = "# The lens.\n[lens]\nfov = 50 # narrow\n\n[[zone]]\nname = 'a'\nx = [90, 99]\nfov = 30\n";
    for (rig, base) in [
        ("runner = { screen = [0.4, 0.5] } # mine", [0.4, 0.5]),
        ("orbit = { azimuth = 90, distance = 10, focus_spring = { half_life = 0.02 } }", [0.5; 2]),
        (
            "[[camera]]\nname = 'c'\naim = { position = [0, 3, 12], spring = { stiffness = 400, damping = 40 } }",
            [0.5; 2],
        ),
    ] {
        let folder = Folder::new(&format!("{rig}\n{level}"), &restless());
        let printed = folder.run("fit scene.toml trace.csv -o fitted.toml --off-base 0.1").0;
        let ([before, _], [after, stray]) =
            (measure(&folder, "scene.toml", base), measure(&folder, "fitted.toml", base));
        assert!(after < 0.4 * before && stray < 0.101, "{printed}{before} to {after}, {stray} off");
        assert!(
            folder.read("fitted.toml").contains(level) && printed.contains("before"),
            "{}",
            folder.read("fitted.toml")
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_file_on_any_number_of_cores() {
    let folder = Folder::new("preset = 'top_down'\nplane = 'xy'\n", &restless());
    let fitted = |cores: &str| {
        folder
            .command("fit scene.toml trace.csv -o - --seed 5")
            .env("RAYON_NUM_THREADS", cores)
            .output()
            .unwrap()
            .stdout
    };
    let alone = String::from_utf8(fitted("1")).unwrap();
    assert!(alone.contains("rate") && alone.as_bytes() == fitted("3"), "{alone}");
}

#[test]
fn what_cannot_be_fitted_writes_nothing() {
    let folder =
        Folder::new("lens = { fov = 20 }\n[runner]\n[[zone]]\nname = 'a'\nlock = ['y']\n", &restless());
    folder.assert_refused(
        "fit scene.toml trace.csv -o fitted.toml",
        &["no setting keeps the subject in view", "audit"],
    );
    folder.assert_refused("fit scene.toml trace.csv -o scene.toml", &["is an input"]);
    folder.assert_refused("fit scene.toml trace.csv -o fitted.toml --camera other", &["no camera \"other\""]);
    folder.write("scene.toml", "preset = 'first_person'");
    folder.assert_refused("fit scene.toml trace.csv -o fitted.toml", &["no feel to fit"]);
    assert_eq!(folder.file_count(), 2);
}
