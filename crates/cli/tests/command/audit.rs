//! `gentlecam audit`, also on the project's own scenes.

use serde_json::{Value, json};

use crate::{Folder, TRACE};

const STUCK: &str = "[runner]\n[[zone]]\nname = 'a \"trap\"'\nx = [5, 99]\nlock = ['x']\n";

impl Folder {
    fn audit(&self, arguments: &str) -> Vec<Value> {
        let output = self.command(&format!("audit {arguments} --json")).output().unwrap();
        let findings =
            serde_json::from_slice::<Value>(&output.stdout).unwrap()["findings"].as_array().unwrap().clone();
        assert_eq!(output.status.code(), Some(i32::from(!findings.is_empty())));
        findings
    }
}

#[test]
fn a_finding_of_invented_play_comes_with_a_trace_that_shows_it_again() {
    let folder = Folder::new(STUCK, TRACE);
    let found = &folder.audit("scene.toml --seconds 120 -o found")[0];
    assert_eq!(
        [&found["kind"], &found["name"], &found["reasons"]],
        [&json!("out_of_view"), &json!("a \"trap\""), &json!(["lock"])]
    );
    let again = &folder.audit(&format!("scene.toml {}", found["trace"].as_str().unwrap()))[0];
    assert_eq!([&again["t"], &again["position"]], [&found["t"], &found["position"]]);
    let text =
        String::from_utf8(folder.command("audit scene.toml --seconds 120 -o found").output().unwrap().stdout)
            .unwrap();
    assert!(text.starts_with("found") && text.contains("out of view") && text.contains("[lock]"), "{text}");
}

#[test]
fn a_sound_scene_passes_and_leaves_no_file() {
    let folder = Folder::new("preset = 'platformer'", TRACE);
    assert!(folder.run("audit scene.toml --seconds 30").0.starts_with("0 findings"));
    assert!(folder.run("audit scene.toml trace.csv").0.contains("acceleration"));
    assert_eq!(folder.file_count(), 2);
    folder.assert_refused("audit scene.toml --seconds NaN", &["--seconds"]);
    folder.assert_refused("audit scene.toml --start 1", &["two or three numbers"]);
    folder.assert_refused("audit scene.toml trace.csv --seed 2", &["--seed"]);
}

#[test]
fn the_examples_pass() {
    let folder = Folder::new(include_str!("../../../../playground/src/course.toml"), TRACE);
    assert_eq!(folder.audit("scene.toml --seconds 600"), [Value::Null; 0]);
    folder.run("demo -o demo");
    for name in ["runner", "orbit", "level"] {
        folder.run(&format!("check demo/{name}.toml --pedantic"));
        assert_eq!(folder.audit(&format!("demo/{name}.toml demo/{name}.csv")), [Value::Null; 0]);
    }
    // The cave's zone `look_up` shows the way ahead, as it is meant to.
    let cave = Folder::new(
        include_str!("../../../../examples/maps/cave.toml"),
        include_str!("../../../../examples/maps/walk.csv"),
    );
    let [finding] = &cave.audit("scene.toml trace.csv")[..] else { panic!("the cave has other findings") };
    assert!(
        finding["kind"] == "out_of_view" && finding["reasons"].as_array().unwrap().contains(&json!("target"))
    );
}
