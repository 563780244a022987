//! Prints the scene's keys as TypeScript types, for `bindings/generate.py`.

use std::collections::BTreeMap;

use gentlecam_keys::schema::{Field, Kind, SCENE, Table};

const PREAMBLE: &str = r#"// Generated from the scene's schema by bindings/generate.py; do not edit.

/** A constant, or keys of seconds, a value, and perhaps a slope or an easing. */
export type Curve = number | readonly CurveKey[];
export type CurveKey = readonly [number, number] | readonly [number, number, number | "linear" | "eased"];"#;

fn tuple(item: &str, count: usize) -> String {
    format!("readonly [{}]", vec![item; count].join(", "))
}

fn type_of(kind: Kind) -> String {
    let either =
        |words: &[&str]| words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ");
    match kind {
        Kind::Format | Kind::Number(_) | Kind::Signed | Kind::Unsigned => "number".into(),
        Kind::Bool => "boolean".into(),
        Kind::Name | Kind::Reference(_) => "string".into(),
        Kind::Choice(words) => either(words),
        Kind::References(_) => "readonly string[]".into(),
        Kind::Choices(words) => format!("readonly ({})[]", either(words)),
        Kind::Numbers(count, _) => tuple("number", count),
        Kind::Span(_) => tuple("number", 2),
        Kind::Points(count) => format!("readonly ({})[]", tuple("number", count)),
        Kind::Curve(_) => "Curve".into(),
        Kind::CurveKey(_) => "CurveKey".into(),
        Kind::Curves(_) => tuple("Curve", 2),
        Kind::Axes(table) => format!("{} | {}", tuple("Curve", table.fields().count()), table.name),
        Kind::Table(table) => table.name.into(),
        Kind::Tables(table) => format!("readonly {}[]", table.name),
    }
}

fn property(field: &Field) -> String {
    let unit = field.kind.quantity().map_or("", |quantity| quantity.unit);
    let unit = if unit.is_empty() { String::new() } else { format!(" Unit: {unit}.") };
    let default =
        if field.default.is_empty() { String::new() } else { format!(" Default: `{}`.", field.default) };
    // Released programs may read a camera's rooms unchecked, so the list stays, though it may be empty.
    let is_required = field.is_required || matches!(field.kind, Kind::Tables(table) if table.name == "Room");
    let optional = if is_required { "" } else { "?" };
    format!(
        "  /** {}.{unit}{default} */\n  {}{optional}: {};\n",
        field.about,
        field.name,
        type_of(field.kind)
    )
}

fn gather(table: &'static Table, tables: &mut BTreeMap<&str, &'static Table>) {
    if tables.insert(table.name, table).is_none() {
        for field in table.fields() {
            if let Kind::Table(inner) | Kind::Tables(inner) | Kind::Axes(inner) = field.kind {
                gather(inner, tables);
            }
        }
    }
}

fn main() {
    let mut tables = BTreeMap::new();
    gather(&SCENE, &mut tables);
    println!("{PREAMBLE}");
    for (name, table) in tables {
        println!("\nexport interface {name} {{\n{}}}", table.fields().map(property).collect::<String>());
    }
}
