//! Settings that are capped, or have no effect.
//!
//! A note is made only where that holds whatever the game does, short of switching scene.

mod actions;
mod camera;
mod level;
mod units;

use gentlecam_keys::Node;

use crate::file::SceneFile;
use crate::model::flag;
use crate::warnings::{Found, owners};

/// One table of a file, and the notes on its keys.
struct Notes<'n> {
    table: Node<'n>,
    /// What the paths of its keys start with.
    prefix: String,
    found: &'n mut Found,
}

impl<'n> Notes<'n> {
    /// `path` is empty for the top level.
    fn on(table: Node<'n>, path: &str, found: &'n mut Found) -> Self {
        Self { table, prefix: if path.is_empty() { String::new() } else { format!("{path}.") }, found }
    }

    fn say(&mut self, key: &str, words: &str) {
        if self.table.find(key).is_some() {
            let path = format!("{}{key}", self.prefix);
            self.found.push((path.clone(), format!("{path} {words}")));
        }
    }

    /// Notes those of the `keys` that the table has.
    fn idle_if(&mut self, holds: bool, keys: &[&str], because: &str) {
        keys.iter().filter(|_| holds).for_each(|key| self.say(key, &format!("has no effect {because}")));
    }
}

pub(crate) fn find(file: &SceneFile) -> Found {
    let (root, mut found) = (file.keys(), Found::new());
    if !flag(root, "chunk") {
        camera::note_all(file, &mut found);
        units::note(root, &mut found);
    }
    owners(root).for_each(|owner| actions::note(&owner, &mut found));
    level::note(root, &mut found);
    found.sort();
    found.dedup_by(|one, other| one.0 == other.0);
    found
}
