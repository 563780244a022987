//! The manual's illustrated recipes are the examples' own code.

use std::fs::read_to_string;

#[test]
fn each_recipe_quotes_its_example() {
    let read = |path: &str| read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let page = read("docs/recipes.md");
    let recipes: Vec<_> =
        page.split("```rust").skip(1).filter(|recipe| recipe.contains("](../examples")).collect();
    assert_eq!(recipes.len(), 7);
    for recipe in recipes {
        let (code, rest) = recipe.split_once("```").unwrap();
        let (path, _) = rest.split_once("](../").unwrap().1.split_once(')').unwrap();
        let example = read(path);
        for line in code.lines().filter(|line| !line.starts_with("# ")) {
            assert!(example.lines().any(|own| own == line), "{path} has no line `{line}`");
        }
    }
}
