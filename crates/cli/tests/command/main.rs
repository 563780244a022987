//! The command, run as a user runs it.

mod audit;
mod fit;
mod import;
mod pictures;
mod recordings;
#[cfg(unix)]
mod redirections;
mod scenes;
mod simulate;
mod springs;
mod units;
mod worlds;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const SCENE: &str = "format = 1\n[runner]\n";
const TRACE: &str = "t,x,y,motion\n0,0,0,ground\n0.1,0.4,0.4,jump\n0.2,0.8,0.6,air\n0.3,1.2,0,ground\n";

/// A scratch folder that starts with `scene.toml` and `trace.csv`.
struct Folder(TempDir);

impl Folder {
    fn new(scene: &str, trace: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("scene.toml", scene);
        folder.write("trace.csv", trace);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gentlecam"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    /// What a run that must succeed prints, and its warnings.
    #[track_caller]
    fn run(&self, arguments: &str) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [printed, warnings] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{arguments}: {warnings}");
        (printed, warnings)
    }

    #[track_caller]
    fn assert_refused(&self, arguments: &str, mentions: &[&str]) {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments}: {}, {message}", output.status);
        for mention in mentions {
            assert!(message.contains(mention), "{mention:?} is not in {message:?}");
        }
    }
}
