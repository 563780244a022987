//! Spelling presets out as the keys that they stand for.

use gentlecam::Plane;
use gentlecam_keys::schema::{Kind, Preset};
use gentlecam_keys::{Axes, Node};

use crate::file::SceneFile;
use crate::write;

/// A scene of nothing but the preset's keys.
pub(crate) fn keys_of(preset: &Preset) -> SceneFile {
    let features: String = preset.features.iter().map(|feature| format!("\n{feature} = {{}}")).collect();
    SceneFile::parse(format!("format = 1\n{}{features}", preset.keys).as_bytes(), preset.name)
        .expect("every preset is tested")
}

/// The text of `file`, with each preset replaced.
pub(crate) fn expanded(file: &SceneFile) -> String {
    let (root, mut draft) = (file.keys(), file.draft());
    let axes = Axes::of(root);
    let units_per_metre = root.get("units_per_metre").and_then(Node::number).unwrap_or(1.0);
    let listed = root.list("camera").enumerate().map(|(index, table)| (format!("camera.{index}."), table));
    for (prefix, table) in listed.chain([(String::new(), root)]) {
        let Some(keys) = Preset::of(table, axes).map(keys_of) else { continue };
        let is_timed =
            ["half_life", "frequency"].iter().any(|key| table.find(&format!("orbit.spring.{key}")).is_some());
        let is_replaced =
            |path: &str| is_timed && ["orbit.spring.stiffness", "orbit.spring.damping"].contains(&path);
        let values = leaves("", keys.keys()).into_iter().filter(|(path, _)| path != "format");
        for (path, node) in values.filter(|(path, _)| table.find(path).is_none() && !is_replaced(path)) {
            draft
                .set(&format!("{prefix}{path}"), &converted(node, axes, units_per_metre))
                .expect("a preset has only known keys");
        }
        for key in ["preset", "plane"] {
            draft.remove(&format!("{prefix}{key}")).expect("the path is not empty");
        }
    }
    draft.text()
}

/// Each value with its path. An empty table counts as one.
fn leaves<'k>(prefix: &str, table: Node<'k>) -> Vec<(String, Node<'k>)> {
    let of_entry = |(key, node): (&str, Node<'k>)| match node.is_table() && node.entries().next().is_some() {
        true => leaves(&format!("{prefix}{key}."), node),
        false => vec![(format!("{prefix}{key}"), node)],
    };
    table.entries().flat_map(of_entry).collect()
}

/// A preset's value in a scene's own axes and unit.
fn converted(node: Node<'_>, axes: Axes, units_per_metre: f32) -> String {
    let is_length = node.kind().quantity().is_some_and(|quantity| quantity.is_length());
    match node.number() {
        Some(number) if is_length => format!("{:?}", number * units_per_metre),
        None if matches!(node.kind(), Kind::Numbers(3, _)) && is_length => {
            let offset = axes.0.export_vector(node.numbers().unwrap_or([0.0; 3])) * units_per_metre + 0.0;
            format!("{:?}", offset.to_array())
        }
        None if node.text().is_some_and(|word| ["xy", "xz"].contains(&word)) => {
            axes.plane(node).unwrap_or(Plane::Xy).quoted_word().to_owned()
        }
        None if is_length => {
            let numbers = node.items().filter_map(Node::number).map(|number| number * units_per_metre);
            format!("{:?}", numbers.collect::<Vec<_>>())
        }
        _ => write::value(node),
    }
}
