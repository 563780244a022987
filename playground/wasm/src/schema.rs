//! The scene's keys, for the inspector to make its fields from.

use std::collections::BTreeMap;

use gentlecam_keys::schema::{self, Kind, SCENE};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    name: &'static str,
    kind: &'static str,
    required: bool,
    default: &'static str,
    about: &'static str,
    unit: &'static str,
    range: [f32; 2],
    may_be_unbounded: bool,
    size: usize,
    choices: &'static [&'static str],
    table: &'static str,
}

impl From<&schema::Field> for Field {
    fn from(field: &schema::Field) -> Self {
        let quantity = field.kind.quantity();
        let plain = Self {
            name: field.name,
            kind: "",
            required: field.is_required,
            default: field.default,
            about: field.about,
            unit: quantity.map_or("", |quantity| quantity.unit),
            range: quantity.map_or([-1e9, 1e9], |quantity| [quantity.low, quantity.high]),
            may_be_unbounded: quantity.is_some_and(|quantity| quantity.may_be_unbounded),
            size: 2,
            choices: &[],
            table: "",
        };
        match field.kind {
            Kind::Format => Self { kind: "format", ..plain },
            Kind::Number(_) => Self { kind: "number", ..plain },
            Kind::Signed => Self { kind: "integer", ..plain },
            Kind::Unsigned => Self { kind: "integer", range: [0.0, 1e9], ..plain },
            Kind::Bool => Self { kind: "bool", ..plain },
            Kind::Name => Self { kind: "name", ..plain },
            Kind::Reference(table) => Self { kind: "reference", table, ..plain },
            Kind::References(table) => Self { kind: "references", table, ..plain },
            Kind::Choice(choices) => Self { kind: "choice", choices, ..plain },
            Kind::Choices(choices) => Self { kind: "choices", choices, ..plain },
            Kind::Numbers(size, _) => Self { kind: "numbers", size, ..plain },
            Kind::Span(_) => Self { kind: "span", ..plain },
            Kind::Points(size) => Self { kind: "points", size, ..plain },
            Kind::Curve(_) | Kind::CurveKey(_) => Self { kind: "curve", ..plain },
            Kind::Curves(_) => Self { kind: "curves", ..plain },
            Kind::Axes(table) => Self { kind: "axes", table: table.name, ..plain },
            Kind::Table(table) => Self { kind: "table", table: table.name, ..plain },
            Kind::Tables(table) => Self { kind: "tables", table: table.name, ..plain },
        }
    }
}

/// Every kind of table, by name.
pub fn describe() -> BTreeMap<&'static str, Vec<Field>> {
    let (mut tables, mut waiting) = (BTreeMap::new(), vec![&SCENE]);
    while let Some(table) = waiting.pop() {
        if tables.insert(table.name, table.fields().map(Field::from).collect()).is_none() {
            waiting.extend(
                table.fields().filter_map(|field| field.kind.table().or_else(|| field.kind.item()?.table())),
            );
        }
    }
    tables
}
