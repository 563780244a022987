//! Editing a scene's text, and leaving the rest of it as the designer wrote it.

mod layout;
mod list;

use gentlecam_keys::schema::{Kind, SCENE};
use gentlecam_keys::{Keys, Step, steps};
pub use layout::retyped;
use list::{overwrite, prefix_of};
use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, Table, Value};

use crate::SceneFile;
use crate::limits::check_size;
use crate::read;
use crate::report::{Error, Source};

/// A scene's text while it is edited. It is always TOML, but need not be a valid scene until it is
/// [finished](Self::finish). Comments and all other keys are kept; a refused edit changes nothing.
///
/// ```
/// let mut draft = gentlecam_scene::Draft::parse("[runner]\ndistance = 10 # close\n", "level.toml")?;
/// draft.set("runner.distance", "12")?;
/// draft.set("zone.0", r#"{ name = "canyon", fov = 40 }"#)?;
/// assert_eq!(
///     draft.finish()?.text(),
///     "[runner]\ndistance = 12 # close\n\n[[zone]]\nname = \"canyon\"\nfov = 40\n"
/// );
/// # Ok::<(), gentlecam_scene::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    file_name: String,
    document: DocumentMut,
    /// The text that it came from, and what the writer makes of that, if they differ.
    layout: Option<[String; 2]>,
}

const OTHER_SHAPE: &str = "is inside a value of another shape; set that whole";
const PAST_THE_END: &str = "is past the end of its list";

impl Draft {
    /// # Errors
    /// The text is not TOML, or is over a limit.
    pub fn parse(text: &str, file_name: &str) -> Result<Self, Error> {
        check_size(text.len(), file_name)?;
        let source = Source::new(file_name, text);
        let document = read::document(&source)?;
        let written = document.to_string();
        let layout = (written != text).then(|| [text.to_owned(), written]);
        Ok(Self { file_name: file_name.to_owned(), document, layout })
    }

    /// Sets the value at a path such as `zone.2.x` or `zone[2].x`. The value is TOML, such as
    /// `[1, 5]` or `"canyon"`. Missing tables are made, and an index that equals a list's length
    /// adds an item.
    ///
    /// # Errors
    /// There can be no such key, or the value is not TOML.
    pub fn set(&mut self, path: &str, value: &str) -> Result<(), Error> {
        // No keys are stored in this buffer: a removal only checks its path.
        let checked = Keys::new(&mut [0; 8]).map_or(None, |mut keys| keys.remove(path).err());
        if let Some(error) = checked {
            return Err(Source::new(&self.file_name, "").error(None, &error.to_string()).with_key(path));
        }
        let value = value.trim();
        let value = value.parse().map_err(|error: toml_edit::TomlError| {
            self.refuse(
                path,
                &format!("cannot be set to {value}, which is not a TOML value: {}", error.message()),
            )
        })?;
        let route: Vec<_> = steps(path).collect();
        set(self.document.as_item_mut(), Kind::Table(&SCENE), &route, value)
            .map_err(|fault| self.refuse(path, fault))
    }

    /// Removes a key, or an item of a list, with the comments that are directly above or beside
    /// it. It need not be there, nor be a known key.
    ///
    /// # Errors
    /// The path is empty.
    pub fn remove(&mut self, path: &str) -> Result<(), Error> {
        let route: Vec<_> = steps(path).collect();
        let (last, way) =
            route.split_last().ok_or_else(|| self.refuse(path, "an empty path names no key"))?;
        let parent = way.iter().try_fold(self.document.as_item_mut(), |item, &step| child(item, step));
        if let Some(comments) = parent.and_then(|parent| remove(parent, *last)) {
            let trailing = format!("{comments}{}", self.document.trailing().as_str().unwrap_or(""));
            self.document.set_trailing(trailing);
        }
        Ok(())
    }

    /// Moves the top level's camera, with its comments, into a list of cameras, so that it can be joined by others.
    #[doc(hidden)]
    pub fn list_camera(&mut self) {
        let Some(table) = SCENE.field("camera").and_then(|field| field.kind.item()?.table()) else { return };
        if self.document.contains_key("camera") {
            return;
        }
        let is_its_own = |key: &&str| table.field(key).is_some() && !["lens", "blend"].contains(key);
        let keys: Vec<_> =
            self.document.iter().map(|(key, _)| key).filter(is_its_own).map(str::to_owned).collect();
        let mut camera = Table::from_iter([("name", "main")]);
        for (key, item) in keys.iter().filter_map(|key| self.document.remove_entry(key)) {
            camera.insert_formatted(&key, item);
        }
        camera.set_position(positions(&camera).into_iter().min().or(Some(0)));
        self.document.insert("camera", Item::ArrayOfTables([camera].into_iter().collect()));
    }

    /// The text so far. Each line that no edit has changed is as it came, and in its place.
    pub fn text(&self) -> String {
        let text = self.document.to_string();
        let Some([original, before]) = &self.layout else { return text };
        // A change that spans gathered keys may land in the wrong table.
        let is_same = |kept: &String| {
            kept.lines().eq(text.lines())
                || kept
                    .parse()
                    .is_ok_and(|kept: DocumentMut| layout::agree(kept.as_item(), self.document.as_item()))
        };
        layout::carried_over(original, before, &text)
            .filter(is_same)
            .unwrap_or_else(|| retyped(original, &text))
    }

    /// Reads the text as a scene.
    ///
    /// # Errors
    /// As for [`SceneFile::parse`].
    pub fn finish(&self) -> Result<SceneFile, Error> {
        SceneFile::parse(self.text().as_bytes(), &self.file_name)
    }

    fn refuse(&self, path: &str, fault: &str) -> Error {
        Source::new(&self.file_name, "").error(None, format!("{path} {fault}").trim()).with_key(path)
    }
}

/// Unlike `Item::get_mut`, it makes no entry.
fn child<'i>(item: &'i mut Item, step: Step<'_>) -> Option<&'i mut Item> {
    match step {
        Step::Key(key) => item.as_table_like_mut()?.get_mut(key),
        Step::Index(index) => item.get_mut(index),
    }
}

fn set(item: &mut Item, kind: Kind, route: &[Step<'_>], value: Value) -> Result<(), &'static str> {
    let Some((&step, rest)) = route.split_first() else {
        return replace(item, kind, value);
    };
    let inner = match step {
        Step::Key(key) => kind.table().and_then(|table| table.field(key)).map(|field| field.kind),
        Step::Index(_) => kind.item(),
    };
    let inner = inner.ok_or(OTHER_SHAPE)?;
    if let Some(child) = child(item, step) {
        return set(child, inner, rest, value);
    }
    let value = rest.iter().rev().try_fold(value, |value, step| match *step {
        Step::Key(key) => Ok(Value::from(InlineTable::from_iter([(key, value)]))),
        Step::Index(0) => Ok(Value::from(Array::from_iter([value]))),
        Step::Index(_) => Err(PAST_THE_END),
    })?;
    match (item, step) {
        (Item::Table(table), Step::Key(key)) => {
            let is_top = kind.table().is_some_and(|table| std::ptr::eq(table, &SCENE));
            table.insert(key, with_headers(value, inner, is_top));
        }
        (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
            table.insert(key, value);
            // Only the spaces before the brace are out of place, unless there are comments.
            if !table.to_string().trim().contains('\n') {
                table.fmt();
            }
        }
        (Item::Value(Value::Array(array)), Step::Index(index)) if index == array.len() => {
            list::push(array, value)
        }
        (Item::ArrayOfTables(tables), Step::Index(index)) if index == tables.len() => {
            let mut table = with_headers(value, inner, true).into_table().map_err(|_| "must be a table")?;
            // Otherwise it might come before a table of the item above, and take that as its own.
            table.set_position(tables.iter().flat_map(positions).max());
            tables.push(table);
        }
        (Item::Value(Value::Array(_)) | Item::ArrayOfTables(_), Step::Index(_)) => return Err(PAST_THE_END),
        _ => return Err(OTHER_SHAPE),
    }
    Ok(())
}

/// Where its header and those of the tables in it stand in the file.
fn positions(table: &Table) -> Vec<isize> {
    let lists = table.iter().filter_map(|(_, item)| item.as_array_of_tables()).flatten();
    let inner = table.iter().filter_map(|(_, item)| item.as_table()).chain(lists);
    inner.flat_map(positions).chain(table.position()).collect()
}

/// A new value as people would write it: a list of tables as `[[name]]`, and a table as `[name]` if
/// it `may_be_section`.
fn with_headers(value: Value, kind: Kind, may_be_section: bool) -> Item {
    match (value, kind) {
        (Value::Array(array), Kind::Tables(table))
            if !array.is_empty() && array.iter().all(Value::is_inline_table) =>
        {
            let tables = array.into_iter().map(|item| with_headers(item, Kind::Table(table), true));
            Item::ArrayOfTables(tables.filter_map(|item| item.into_table().ok()).collect())
        }
        (Value::InlineTable(entries), Kind::Table(table)) if may_be_section => {
            let entries = entries.into_iter().map(|(key, mut value)| {
                value.decor_mut().clear();
                let item = match table.field(&key) {
                    Some(field) => with_headers(value, field.kind, false),
                    None => Item::Value(value),
                };
                (key, item)
            });
            Item::Table(entries.collect())
        }
        (value, _) => Item::Value(value),
    }
}

fn replace(item: &mut Item, kind: Kind, value: Value) -> Result<(), &'static str> {
    match (item, value) {
        (Item::Value(old), value) => overwrite(old, value),
        (Item::Table(old), Value::InlineTable(new)) => {
            old.retain(|key, _| new.contains_key(key));
            old.set_implicit(false);
            for (key, mut value) in new {
                value.decor_mut().clear();
                let field = kind.table().and_then(|table| table.field(&key));
                let kind = field.map_or(Kind::Name, |field| field.kind);
                match old.get_mut(&key) {
                    Some(item) if !item.is_table() || value.is_inline_table() => replace(item, kind, value)?,
                    _ => _ = old.insert(&key, with_headers(value, kind, false)),
                }
            }
        }
        (Item::Table(_), _) => return Err("must be a table"),
        (item, value) => *item = with_headers(value, kind, false),
    }
    Ok(())
}

/// Comments that a blank line parts from what is removed go to what follows it. If nothing does,
/// they are returned.
fn remove(parent: &mut Item, step: Step<'_>) -> Option<String> {
    match (parent, step) {
        (Item::Value(Value::Array(array)), Step::Index(index)) if index < array.len() => {
            list::remove(array, index);
            None
        }
        (Item::ArrayOfTables(tables), Step::Index(index)) if index < tables.len() => {
            let comments = detached(tables.get(index)?.decor());
            tables.remove(index);
            hand_on(comments?, tables.get_mut(index).map(Table::decor_mut))
        }
        (Item::Table(table), Step::Key(key)) => {
            let place = table.iter().position(|(own, _)| own == key)?;
            let (key, item) = table.remove_entry(key)?;
            let header = item.as_table().or_else(|| item.as_array_of_tables()?.get(0));
            let comments = detached(header.map_or(key.leaf_decor(), Table::decor))?;
            match table.iter_mut().nth(place) {
                Some((mut key, Item::Value(_))) => hand_on(comments, Some(key.leaf_decor_mut())),
                Some((_, Item::Table(next))) if !next.is_implicit() => {
                    hand_on(comments, Some(next.decor_mut()))
                }
                Some((_, Item::ArrayOfTables(next))) => {
                    hand_on(comments, next.get_mut(0).map(Table::decor_mut))
                }
                _ => Some(comments),
            }
        }
        (Item::Value(Value::InlineTable(table)), Step::Key(key)) => {
            table.remove(key);
            if !table.to_string().trim().contains('\n') {
                table.fmt();
            }
            None
        }
        _ => None,
    }
}

/// The comments above something, down to the last blank line.
fn detached(decor: &Decor) -> Option<String> {
    let above = prefix_of(decor).replace("\r\n", "\n");
    let comments = &above[..above.rfind("\n\n")? + 2];
    comments.contains('#').then(|| comments.to_owned())
}

fn hand_on(comments: String, next: Option<&mut Decor>) -> Option<String> {
    let Some(next) = next else { return Some(comments) };
    next.set_prefix(comments + prefix_of(next).trim_start_matches(['\r', '\n']));
    None
}
