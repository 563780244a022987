//! No output destroys a file that the shell has opened for the command.

use std::process::Command;

use crate::{Folder, SCENE, TRACE};

/// Says whether a line, in which `g` is the command, succeeds.
fn shell(folder: &Folder, line: &str) -> bool {
    let script = format!("g() {{ '{}' \"$@\"; }}; {line}", env!("CARGO_BIN_EXE_gentlecam"));
    Command::new("sh").args(["-c", &script]).current_dir(folder.0.path()).output().unwrap().status.success()
}

#[test]
fn what_is_being_read_is_refused_under_any_name() {
    for line in [
        "g simulate scene.toml - -o trace.csv < trace.csv",
        "g simulate scene.toml /dev/stdin -o trace.csv < trace.csv",
        "g convert scene.toml /dev/fd/4 -o trace.csv 4< trace.csv",
        "ln -s trace.csv plot.svg; g plot scene.toml - -o plot.svg < trace.csv",
        "g fit scene.toml - -o trace.csv < trace.csv",
        "g export /dev/stdin -o scene.toml < scene.toml",
        "g simulate scene.toml trace.csv >> trace.csv",
        "g simulate scene.toml trace.csv -o /dev/stdout >> trace.csv",
    ] {
        let folder = Folder::new(SCENE, TRACE);
        assert!(!shell(&folder, line), "{line}");
        assert_eq!([folder.read("scene.toml"), folder.read("trace.csv")], [SCENE, TRACE], "{line}");
    }
}

#[test]
fn what_is_being_added_to_is_added_to() {
    for ending in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
        let folder = Folder::new(SCENE, TRACE);
        folder.write("log", "kept\n");
        assert!(shell(&folder, &format!("g simulate scene.toml trace.csv -o {ending}")), "{ending}");
        assert_eq!(
            folder.read("log"),
            "kept\n".to_owned() + &folder.run("simulate scene.toml trace.csv").0,
            "{ending}"
        );
    }
    let folder = Folder::new(SCENE, TRACE);
    assert!(shell(&folder, "{ echo before; g export scene.toml -o /dev/stdout; echo after; } > log"));
    assert_eq!(folder.read("log"), format!("before\n{}after\n", folder.run("export scene.toml").0));
}
