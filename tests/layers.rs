//! Inside the library, imports go one way.

use std::fs;
use std::path::Path;

/// Each module may use only those before it.
const ORDER: &str = "error math limits fixed noise curve lens frame pose subject spring estimator axis shot \
                     convention orbit runner level features director save";

fn code_in(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn no_module_uses_one_above_it() {
    let rank = |name: &str| ORDER.split(' ').position(|module| module == name);
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("give {module} a place in the order"));
        for line in code_in(&path).lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let used = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(rank(used).is_some_and(|used| used <= own), "{module} reaches up: {line}");
            }
        }
    }
}
