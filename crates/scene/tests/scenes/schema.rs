//! What the schema says of each key is true of the library.

use std::collections::{BTreeMap, BTreeSet};

use gentlecam_scene::keys::schema::{Field, Kind, SCENE, Table};
use gentlecam_scene::keys::{Node, Step};

use crate::{EVERYTHING, read};

/// Each table once, with the path of the first key that holds one, parents first.
pub fn tables() -> Vec<(String, &'static Table)> {
    fn visit(path: &str, table: &'static Table, found: &mut Vec<(String, &'static Table)>) {
        if let Some((_, same)) = found.iter().find(|(_, seen)| seen.name == table.name) {
            return assert!(std::ptr::eq(*same, table), "two tables are named {}", table.name);
        }
        found.push((path.to_owned(), table));
        for field in table.fields() {
            if let Kind::Table(inner) | Kind::Tables(inner) | Kind::Axes(inner) = field.kind {
                visit(format!("{path}.{}", field.name).trim_start_matches('.'), inner, found);
            }
        }
    }
    let mut found = Vec::new();
    visit("", &SCENE, &mut found);
    found
}

/// A path in the sample for each key, told apart by where the schema keeps it.
fn paths() -> BTreeMap<*const Field, (String, &'static Field)> {
    fn visit(node: Node<'_>, path: &str, found: &mut BTreeMap<*const Field, (String, &'static Field)>) {
        for (step, child) in node.children() {
            let (path, field) = match step {
                Step::Key(key) => (format!("{path}.{key}"), node.kind().table().unwrap().field(key)),
                Step::Index(index) => (format!("{path}.{index}"), None),
            };
            if let Some(field) = field {
                found.entry(field).or_insert((path[1..].to_owned(), field));
            }
            visit(child, &path, found);
        }
    }
    let mut found = BTreeMap::new();
    visit(read(EVERYTHING).keys(), "", &mut found);
    found
}

#[test]
fn the_sample_has_every_key() {
    let used = paths();
    let tables = tables();
    let fields = tables
        .iter()
        .filter(|(_, table)| !table.name.ends_with("Axes"))
        .flat_map(|(_, table)| table.fields());
    let unused = fields.filter(|&field| !used.contains_key(&std::ptr::from_ref(field)));
    assert_eq!(unused.map(|field| field.name).collect::<Vec<_>>(), ["units_per_metre", "axes", "chunk"]);
}

#[test]
fn no_table_has_a_key_twice() {
    for (path, table) in tables() {
        let names: BTreeSet<_> = table.fields().map(|field| field.name).collect();
        assert_eq!(names.len(), table.fields().count(), "{path}");
    }
}

#[test]
fn writing_a_default_is_the_same_as_leaving_it_out() {
    let mut compared = 0;
    for (path, field) in paths().values().filter(|(_, field)| !field.default.is_empty()) {
        let mut without = read(EVERYTHING).draft();
        // It would stand in for a camera's own, and this one is not wanted at the other pace.
        without.remove("lens").unwrap();
        if field.name == "pace" {
            without.remove("rail.1.speed_limit").unwrap();
            without.set("rail.1.speed", "1").unwrap();
        }
        if path.ends_with("bounds.plane") {
            without.set("camera.1.bounds.room.0", "{ x = [0, 1], y = [0, 1] }").unwrap();
        }
        let mut with = without.clone();
        without.remove(path).unwrap();
        with.set(path, field.default).unwrap();
        assert!(with.finish().unwrap().scene() == without.finish().unwrap().scene(), "{path}");
        compared += 1;
    }
    assert!(compared > 70, "{compared}");
}

#[test]
fn the_library_takes_both_ends_of_each_range() {
    // These are also limited by other keys.
    let relative = ["screen", "distance", "guard_y", "guard_z", "dead_zone", "soft_zone", "azimuth_range"];
    let file = read(EVERYTHING);
    for (path, field) in paths().values() {
        let is_relative =
            path.starts_with("camera") && relative.contains(&field.name) && !path.contains("orbit");
        let Some(quantity) = field.kind.quantity().filter(|_| !is_relative) else { continue };
        for end in [quantity.low, quantity.high] {
            let value = match field.kind {
                Kind::Number(_) | Kind::Curve(_) => format!("{end:?}"),
                Kind::Numbers(count, _) => format!("{:?}", vec![end; count]),
                Kind::Axes(table) => format!("{{ {} = {end:?} }}", table.fields().next().unwrap().name),
                Kind::Curves(_) => format!("{:?}", [end; 2]),
                Kind::Span(_) if !path.contains("room") => format!("{:?}", [end; 2]),
                _ => continue,
            };
            let mut draft = file.draft();
            draft.set(path, &value).unwrap();
            assert!(draft.finish().is_ok(), "{path} = {value}: {}", draft.finish().unwrap_err());
        }
    }
}
