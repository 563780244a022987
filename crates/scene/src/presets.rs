//! Spelling presets out as the keys that they stand for.

use gentlecam_keys::Node;
use gentlecam_keys::schema::Preset;

use crate::file::SceneFile;
use crate::write;

/// A scene of nothing but the preset's keys.
pub(crate) fn keys_of(preset: &Preset) -> SceneFile {
    SceneFile::parse(format!("format = 1\n{}", preset.keys).as_bytes(), preset.name)
        .expect("every preset is tested")
}

/// The text of `file`, with each preset replaced.
pub(crate) fn expanded(file: &SceneFile) -> String {
    let (root, mut draft) = (file.keys(), file.draft());
    let units_per_metre = root.get("units_per_metre").and_then(Node::number).unwrap_or(1.0);
    let listed = root.list("camera").enumerate().map(|(index, table)| (format!("camera.{index}."), table));
    for (prefix, table) in listed.chain([(String::new(), root)]) {
        let Some(keys) = Preset::of(table).map(keys_of) else { continue };
        let tables = keys.keys().entries().filter(|(_, node)| node.is_table());
        let values = tables.flat_map(|(name, table)| {
            table.entries().map(move |(key, node)| (format!("{name}.{key}"), node))
        });
        for (path, node) in values.filter(|(path, _)| table.find(path).is_none()) {
            draft
                .set(&format!("{prefix}{path}"), &scaled(node, units_per_metre))
                .expect("a preset has only known keys");
        }
        for key in ["preset", "plane"] {
            draft.remove(&format!("{prefix}{key}")).expect("the path is not empty");
        }
    }
    draft.text()
}

fn scaled(node: Node<'_>, units_per_metre: f32) -> String {
    let is_length = node.kind().quantity().is_some_and(|quantity| quantity.is_length());
    match node.number() {
        Some(number) if is_length => format!("{:?}", number * units_per_metre),
        _ => write::value(node),
    }
}
