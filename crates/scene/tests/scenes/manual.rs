//! The manual's tables of keys are written from the schema, and its examples are real scenes.

use std::fmt::Write;

use gentlecam_scene::keys::schema::{Field, Kind, Table};

use crate::schema::tables;
use crate::{check_generated, read};

const PAGE: &str = "../../docs/scenes.md";
const HEADING: &str = "## Every key\n";

#[test]
fn the_examples_are_sound_scenes() {
    let page = std::fs::read_to_string(format!("{}/{PAGE}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let examples: Vec<_> =
        page.split("```toml").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(examples.len() >= 3);
    for example in examples {
        assert_eq!(read(example).warnings(), []);
    }
}

#[test]
fn the_tables_of_keys_are_up_to_date() {
    check_generated(PAGE, |page| format!("{}{HEADING}{}", page.split(HEADING).next().unwrap(), reference()));
}

fn title(table: &Table) -> String {
    let spaced = |c: char| if c.is_uppercase() { format!(" {}", c.to_lowercase()) } else { c.to_string() };
    table.name[..1].to_owned() + &table.name[1..].chars().map(spaced).collect::<String>()
}

fn link(table: &Table) -> String {
    format!("[{}](#{})", title(table), title(table).to_lowercase().replace(' ', "-"))
}

fn reference() -> String {
    let mut tables: Vec<_> = tables().into_iter().map(|(_, table)| table).collect();
    tables.retain(|table| !table.name.ends_with("Axes"));
    let actions = tables.iter().find(|table| table.name == "Action").unwrap().groups[0];
    let parts = &tables[0].groups[1..4];
    let mut text = String::new();
    for table in tables {
        writeln!(text, "\n### {}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|", title(table))
            .unwrap();
        let mut also = "";
        for &group in table.groups {
            if std::ptr::eq(group, actions) && table.name != "Action" {
                also = "\nIt also takes every key of an [action](#action).\n";
            } else if parts.contains(&group) && table.name == "Camera" {
                also = "\nIt also takes the [scene](#scene)'s keys from `lens` to `pixel_size`.\n";
            } else {
                group.iter().for_each(|field| text += &row(field));
            }
        }
        text += also;
    }
    text
}

fn row(field: &Field) -> String {
    let choices =
        |words: &[&str]| words.iter().map(|word| format!("`\"{word}\"`")).collect::<Vec<_>>().join(", ");
    let shape = match field.kind {
        Kind::Format => "1".to_owned(),
        Kind::Number(_) | Kind::CurveKey(_) => String::new(),
        Kind::Signed => "integer".to_owned(),
        Kind::Unsigned => "integer from 0".to_owned(),
        Kind::Bool => "`true`, `false`".to_owned(),
        Kind::Name => "text".to_owned(),
        Kind::Reference(list) => format!("a {list}'s name"),
        Kind::Choice(words) => choices(words),
        Kind::References(list) => format!("list of {list}s' names"),
        Kind::Choices(words) => format!("list of {}", choices(words)),
        Kind::Numbers(count, _) => format!("{count} numbers, "),
        Kind::Span(_) => "`[low, high]`, ".to_owned(),
        Kind::Points(size) => format!("list of `[{}]`, ", ["x", "y", "z"][..size].join(", ")),
        Kind::Curve(_) => "curve, ".to_owned(),
        Kind::Curves(_) => "2 curves, ".to_owned(),
        Kind::Axes(table) => format!("{} axes, ", table.fields().count()),
        Kind::Table(table) => link(table),
        Kind::Tables(table) => format!("list of {}", link(table)),
    };
    let range = field.kind.quantity().map(|quantity| format!("{} {}", quantity.range, quantity.unit));
    let default = match field.default {
        "" if field.is_required => "required".to_owned(),
        "" => String::new(),
        default => format!("`{default}`"),
    };
    format!(
        "| `{}` | {shape}{} | {default} | {} |\n",
        field.name,
        range.unwrap_or_default().trim(),
        field.about
    )
}
