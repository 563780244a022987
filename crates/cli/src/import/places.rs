//! Moving the places among an item's keys from its level's coordinates to the world's.

use toml_edit::{InlineTable, Value};

use super::map::Point;
use super::properties::number;

const AXES: [&str; 2] = ["x", "y"];

/// What is not of the right shape is left for the scene's reader to name.
pub fn move_by(keys: &mut InlineTable, origin: Point) {
    for (key, value) in keys.iter_mut() {
        match (key.get(), value) {
            ("lock_at" | "look_at", place) => move_axes(place, origin),
            ("point_of_interest", Value::InlineTable(point)) => {
                let Some(place) = point.get_mut("position") else { continue };
                if let Value::InlineTable(axes) = place {
                    AXES.into_iter().for_each(|axis| _ = axes.get_or_insert(axis, 0));
                }
                move_axes(place, origin);
            }
            ("until", Value::InlineTable(region)) => {
                for (axis, by) in AXES.into_iter().zip(origin) {
                    items(region.get_mut(axis)).for_each(|end| add(end, by));
                }
            }
            ("action" | "marker", list) => {
                items(Some(list))
                    .filter_map(Value::as_inline_table_mut)
                    .for_each(|keys| move_by(keys, origin));
            }
            _ => {}
        }
    }
}

/// A list or a table of numbers and curves.
fn move_axes(axes: &mut Value, origin: Point) {
    for (index, (axis, by)) in AXES.into_iter().zip(origin).enumerate() {
        let along = match axes {
            Value::Array(list) => list.get_mut(index),
            Value::InlineTable(table) => table.get_mut(axis),
            _ => None,
        };
        match along {
            Some(Value::Array(curve)) => {
                curve
                    .iter_mut()
                    .filter_map(|key| key.as_array_mut()?.get_mut(1))
                    .for_each(|value| add(value, by));
            }
            Some(value) => add(value, by),
            None => {}
        }
    }
}

fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flat_map(|list| list.iter_mut())
}

fn add(value: &mut Value, by: f64) {
    let old = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    if let Some(old) = old.filter(|_| by != 0.0) {
        let spacing = value.decor().clone();
        *value = number(old + by);
        *value.decor_mut() = spacing;
    }
}
