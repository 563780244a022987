//! Rooms that confine nothing, and actions that switch none on.

use std::collections::BTreeSet;

use gentlecam_keys::{Node, actions};

use super::{Found, owners};
use crate::model::{Model, camera_tables, flag};

pub(super) fn check(root: Node<'_>, model: &Model, found: &mut Found) {
    let is_bounded = camera_tables(root).any(|camera| camera.get("bounds").is_some());
    if !model.rooms.is_empty() && !is_bounded && !flag(root, "chunk") {
        found.push(("room.0".into(), "the rooms do nothing: no camera has bounds; add [bounds]".into()));
    }
    let rooms = model.rooms.iter().chain(model.cameras.iter().flat_map(|camera| &camera.rooms));
    let names: BTreeSet<_> = rooms.filter_map(|room| room.name.as_deref()).collect();
    // A scene with no room at all has them streamed in.
    for owner in owners(root).filter(|_| !names.is_empty()) {
        let named = actions(owner.table)
            .filter(|(key, _)| *key == "room")
            .filter_map(|(key, table)| table.get(key)?.text());
        for name in named.filter(|name| !names.contains(name)) {
            let fault = format!(
                "switches on the room \"{name}\", which is not here; that works only if a chunk has it"
            );
            found.push((owner.path.clone(), format!("{} {fault}", owner.title)));
        }
    }
}
