//! From keys to TOML.

use gentlecam_keys::schema::Kind;
use gentlecam_keys::{FORMAT, Node};

/// A longer list is written with an item on each line.
const WIDTH: usize = 80;

pub(crate) fn toml(root: Node<'_>) -> String {
    let mut text = format!("format = {FORMAT}\n");
    section(&mut text, "", root);
    text
}

/// In the schema's order.
fn entries(table: Node<'_>) -> impl Iterator<Item = (&'static str, Node<'_>)> + Clone {
    let fields = table.kind().table().into_iter().flat_map(|table| table.fields());
    fields
        .filter(|field| field.kind != Kind::Format)
        .filter_map(move |field| Some((field.name, table.get(field.name)?)))
}

fn section(text: &mut String, prefix: &str, table: Node<'_>) {
    let has_lists = |node: Node<'_>| node.entries().any(|(_, value)| matches!(value.kind(), Kind::Tables(_)));
    let has_header = |node: Node<'_>| match node.kind() {
        Kind::Tables(_) => node.count() > 0,
        Kind::Table(_) => prefix.is_empty() || has_lists(node),
        _ => false,
    };
    for (key, node) in entries(table).filter(|&(_, node)| !has_header(node)) {
        *text += &format!("{key} = {}\n", value(node));
    }
    for (key, node) in entries(table).filter(|&(_, node)| has_header(node)) {
        let inner = format!("{prefix}{key}.");
        if node.is_table() {
            *text += &format!("\n[{prefix}{key}]\n");
            section(text, &inner, node);
        }
        for item in node.items() {
            *text += &format!("\n[[{prefix}{key}]]\n");
            section(text, &inner, item);
        }
    }
}

pub(crate) fn value(node: Node<'_>) -> String {
    if node.is_list() {
        let items: Vec<_> = node.items().map(value).collect();
        let line = items.join(", ");
        return if line.len() <= WIDTH {
            format!("[{line}]")
        } else {
            format!("[\n  {},\n]", items.join(",\n  "))
        };
    }
    if let Some(text) = node.text() {
        return toml_edit::Value::from(text).to_string();
    }
    if let Some(boolean) = node.boolean() {
        return boolean.to_string();
    }
    if let Some(number) = node.number() {
        let is_negative_zero = number == 0.0 && number.is_sign_negative();
        let integer = node.integer().filter(|_| !is_negative_zero);
        return integer.map_or_else(|| format!("{number:?}"), |integer| integer.to_string());
    }
    let entries: Vec<_> = entries(node).map(|(key, node)| format!("{key} = {}", value(node))).collect();
    if entries.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", entries.join(", ")) }
}
