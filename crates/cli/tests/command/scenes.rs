use crate::{Folder, SCENE, TRACE};

#[test]
fn check_counts_what_a_valid_scene_holds() {
    let folder = Folder::new(&format!("{SCENE}[[zone]]\nname = \"a\"\nx = [0, 9]\nfov = 40\n"), TRACE);
    let (printed, warnings) = folder.run("check scene.toml --strict");
    assert_eq!(printed, "scene.toml is valid, with 0 warnings: 1 camera, 1 zone, 0 blocks, 0 rails\n");
    assert_eq!(warnings, "");
}

#[test]
fn check_expands_a_preset_to_a_scene_that_plays_alike() {
    let folder = Folder::new("format = 1\npreset = \"platformer\"\n", TRACE);
    let (printed, _) = folder.run("check scene.toml --expand");
    assert!(printed.contains("law = \"glide\"") && !printed.contains("preset"), "{printed}");
    folder.write("expanded.toml", &printed);
    assert_eq!(folder.run("simulate expanded.toml trace.csv"), folder.run("simulate scene.toml trace.csv"));
}

#[test]
fn a_likely_mistake_is_a_warning_unless_strict() {
    let zone = "[[zone]]\nname = \"high\"\nx = [0, 9]\nscreen = [0.5, 0.95]\n";
    let folder = Folder::new(&format!("{SCENE}{zone}"), TRACE);
    assert!(folder.run("check scene.toml").1.contains("guard"));
    folder.assert_refused("check scene.toml --strict", &["high", "1 warning"]);
}

#[test]
fn every_command_points_at_the_same_error_and_writes_nothing() {
    let folder = Folder::new(&format!("{SCENE}distnace = 3\n"), TRACE);
    for command in [
        "check scene.toml",
        "export scene.toml -o a.rs",
        "simulate scene.toml trace.csv -o a.csv",
        "plot scene.toml trace.csv",
    ] {
        folder.assert_refused(command, &["scene.toml:3", "distnace", "distance"]);
    }
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn a_scene_past_the_size_limit_is_refused_without_being_read() {
    let folder = Folder::new(SCENE, TRACE);
    let scene = std::fs::File::options().write(true).open(folder.0.path().join("scene.toml")).unwrap();
    // Sparse where the file system allows, and larger than the limit in any case.
    scene.set_len(if cfg!(unix) { 1 << 40 } else { 1 << 28 }).unwrap();
    folder.assert_refused("check scene.toml", &["scene.toml", "MiB"]);
}

#[test]
fn export_writes_the_scene_as_a_static() {
    let folder = Folder::new(&format!("{SCENE}distance = 12.5\n"), TRACE);
    let (printed, _) = folder.run("export scene.toml");
    assert!(printed.contains("pub static SCENE") && printed.contains("12.5"), "{printed}");
    folder.run("export scene.toml -o scene.rs");
    assert_eq!(folder.read("scene.rs"), printed);
}
