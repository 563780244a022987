//! Putting imported items into a scene, and leaving the rest of its text alone.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use gentlecam_scene::{Draft, SceneFile};
use toml_edit::{DocumentMut, TableLike};

use super::items::Item;
use super::map::Class;
use super::properties::number;
use crate::scene_file;

/// The tiles that a new scene's view is high: 180 pixels, with tiles of 16.
const VIEW_TILES: f64 = 11.25;

/// A scene for a map that has none yet.
fn new_scene(file_name: &str, tile: f64, is_chunk: bool) -> String {
    let [tile, view, threshold] = [tile, (VIEW_TILES * tile).round(), 0.5 * tile].map(number);
    let camera = format!(
        "units_per_metre = {tile}\npreset = \"platformer\"\npixel_size = 1\n\n\
         [lens]\northo_height = {view}\n\n[bounds]\nthreshold = {threshold}\n"
    );
    format!(
        "# Importing {file_name:?} again renews the items that have a `source`, and keeps the rest.\n\
         format = 1\naxes = \"y_down\"\n{}",
        if is_chunk { "chunk = true\n" } else { &camera }
    )
}

/// The tables of a list, whether it is written with headers or in brackets.
fn tables<'d>(document: &'d DocumentMut, list: &str) -> impl Iterator<Item = &'d dyn TableLike> + use<'d> {
    let list = document.get(list);
    (0..).map_while(move |index: usize| list?.get(index)?.as_table_like())
}

fn text_of<'t>(table: &'t dyn TableLike, key: &str) -> Option<&'t str> {
    table.get(key)?.as_str()
}

/// The scene at `path`, or else a new one, with these items in place of those that came from their map before. Also says
/// what the designer loses by that.
pub fn merged(
    path: &Path,
    file_name: &str,
    items: &[Item],
    tile: f64,
    is_chunk: bool,
) -> Result<(SceneFile, Vec<String>)> {
    let (name, new) = (path.display().to_string(), new_scene(file_name, tile, is_chunk));
    let bytes = path.exists().then(|| scene_file::read(path)).transpose()?.unwrap_or_default();
    let text =
        Some(gentlecam_scene::decode(&bytes, &name)?).filter(|old| !old.trim().is_empty()).unwrap_or(new);
    let (mut draft, before) = (Draft::parse(&text, &name)?, text.parse::<DocumentMut>()?);
    let is_y_down = text_of(before.as_table(), "axes") == Some("y_down");
    ensure!(
        is_y_down,
        "{name} is not in the map's axes; put axes = \"y_down\" at its top, or name a new file"
    );
    let was_chunk = before.get("chunk").and_then(|chunk| chunk.as_bool()) == Some(true);
    ensure!(was_chunk || !is_chunk, "{name} is a whole scene, and --level makes a chunk; name a new file");
    ensure!(is_chunk || !was_chunk, "{name} is a chunk; give its --level, or name a new file");

    let (prefix, mut notes) = (format!("{file_name}#"), Vec::new());
    for class in Class::ALL {
        let (list, own) = (class.list(), items.iter().filter(|item| item.class == class));
        let mut waiting: HashMap<_, _> = own.clone().map(|item| (&*item.source, item)).collect();
        ensure!(
            waiting.len() == own.clone().count(),
            "{file_name} has two {list}s with one id; make one of them anew"
        );
        let (mut count, mut gone) = (0, Vec::new());
        for (index, table) in tables(&before, list).enumerate() {
            count += 1;
            let Some(source) = text_of(table, "source").filter(|source| source.starts_with(&prefix)) else {
                continue;
            };
            let Some(item) = waiting.remove(source) else {
                let known_by = text_of(table, "name").unwrap_or(source);
                notes.push(format!("the {list} {known_by:?} is removed, since {file_name} does not give it"));
                gone.push(index);
                continue;
            };
            let names = text_of(table, "name").zip(text_of(&item.keys, "name"));
            if let Some((old, new)) = names.filter(|(old, new)| old != new) {
                notes.push(format!("the {list} {old:?} is now called {new:?}"));
            }
            let lost = table.iter().filter(|(key, _)| !item.keys.contains_key(key));
            notes.extend(lost.map(|(key, _)| {
                format!("{} no longer has `{key}`, since the map does not give it", item.title)
            }));
            draft.set(&format!("{list}.{index}"), &item.keys.to_string())?;
        }
        for (index, item) in (count..).zip(own.filter(|item| waiting.contains_key(&*item.source))) {
            draft.set(&format!("{list}.{index}"), &item.keys.to_string())?;
        }
        gone.iter().rev().try_for_each(|index| draft.remove(&format!("{list}.{index}")))?;
    }
    match SceneFile::parse(&gentlecam_text::Form::of(&bytes).encode(&draft.text()), &name) {
        Ok(scene) => Ok((scene, notes)),
        Err(error) => Err(blamed(&error, &draft, items)
            .unwrap_or_else(|| anyhow!("{name} is unchanged, since after the import {}", error.message()))),
    }
}

/// A fault in an imported item is the map's.
fn blamed(error: &gentlecam_scene::Error, draft: &Draft, items: &[Item]) -> Option<anyhow::Error> {
    let mut steps = error.key().split('.');
    let (list, index) = (steps.next()?, steps.next()?.parse().ok()?);
    let document = draft.text().parse().ok()?;
    let source = text_of(tables(&document, list).nth(index)?, "source")?;
    let item = items.iter().find(|item| item.source == source && item.class.list() == list)?;
    let fault = error.message().strip_prefix(&format!("{list}.{index}"))?.trim_start_matches(['.', ' ']);
    Some(anyhow!("{}: {}: {fault}", source.split('#').next()?, item.title))
}
