//! Inside the library, imports go one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may use only those before it.
const MODULES: &str = "error math limits flight fixed derived codec slew noise digest settings curve lens frame pose subject spring \
                       estimator glide axis direction reasons shot convention orbit runner hop footing level state playback pipeline mixing rigs features \
                       director save recording";
/// Likewise the director's own files.
const DIRECTOR: &str = "blend pairs way blend_state feature_set camera_settings presets hooks input features camera choice steered state passing \
                        upkeep scene select step whole cues edit guards streaming call inspection print";

fn modules_in(folder: &str) -> impl Iterator<Item = (String, PathBuf)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let named = paths
        .map(|entry| entry.unwrap().path())
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path));
    named.filter(|(name, _)| name != "lib" && name != "mod")
}

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// Each name that follows `prefix` in a module's code. It is empty where a list in braces follows.
fn names_after(prefix: &str, module: &Path) -> Vec<String> {
    let code = code_in(module);
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let name =
        |rest: &str| rest.chars().take_while(|letter| letter.is_alphanumeric() || *letter == '_').collect();
    lines.flat_map(|line| line.split(prefix).skip(1).map(name)).collect()
}

fn assert_one_way(folder: &str, order: &str, prefix: &str) {
    let rank = |name: &str| order.split_whitespace().position(|module| module == name);
    for (module, path) in modules_in(folder) {
        let own = rank(&module).unwrap_or_else(|| panic!("give {module} a place in the order"));
        // A unit test's `use super::*` names nothing.
        for used in names_after(prefix, &path).into_iter().filter(|used| !used.is_empty()) {
            assert!(rank(&used).is_some_and(|used| used <= own), "{module} reaches up to `{used}`");
        }
    }
}

#[test]
fn no_module_uses_one_above_it() {
    assert_one_way("src", MODULES, "crate::");
}

#[test]
fn no_file_of_the_director_uses_one_above_it() {
    assert_one_way("src/director", DIRECTOR, "use super::");
    assert_eq!(names_after("crate::director", Path::new("src/director")), [""; 0]);
}

#[test]
fn no_feature_uses_another() {
    let features: Vec<_> = modules_in("src/features").collect();
    for (feature, path) in &features {
        assert_eq!(names_after("crate::features", path), [""; 0], "{feature}");
        for used in names_after("super::", path) {
            assert!(features.iter().all(|(other, _)| *other != used), "{feature} uses {used}");
        }
    }
}
