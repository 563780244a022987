//! Notes on rails and rooms.

use std::collections::{BTreeMap, BTreeSet};

use gentlecam_keys::{Node, actions};

use super::Notes;
use crate::model::{camera_tables, flag};
use crate::warnings::{Found, owners};

/// What a rail is used for, in rising order of how much of it that takes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    /// Its shape gives a heading.
    Track,
    /// An aiming camera rides it.
    Dolly,
    /// An action's point or block does, and sets off its markers.
    Ride,
    /// An action's camera does, and takes its look.
    Camera,
}

pub(super) fn note(root: Node<'_>, found: &mut Found) {
    let mut uses = BTreeMap::new();
    let mut add = |name: Option<Node<'_>>, kind: Use| {
        if let Some(name) = name.and_then(Node::text) {
            uses.entry(name.to_owned()).and_modify(|most: &mut Use| *most = kind.max(*most)).or_insert(kind);
        }
    };
    camera_tables(root).for_each(|camera| add(camera.find("aim.rail"), Use::Dolly));
    let mut switched = BTreeSet::new();
    for (kind, table) in owners(root).flat_map(|owner| actions(owner.table)) {
        let own = table.get(kind);
        match kind {
            "rail" => add(own, Use::Camera),
            "follow_track" => add(own.and_then(|own| own.get("rail")), Use::Track),
            "room" => switched.extend(own.and_then(Node::text)),
            _ => add(own.and_then(|own| own.get("rail")), Use::Ride),
        }
    }
    for (index, rail) in root.list("rail").enumerate() {
        let Some(&most) = rail.get("name").and_then(|name| uses.get(name.text()?)) else { continue };
        let notes = &mut Notes::on(rail, &format!("rail.{index}"), found);
        notes.idle_if(most < Use::Camera, &["look", "look_at"], "unless a `rail` action rides it");
        notes.idle_if(
            most < Use::Ride,
            &["marker"],
            "unless an action rides it; an aim or a track sets off no marker",
        );
        notes.idle_if(most < Use::Dolly, &["ending"], "on a rail that is only a track");
        let ends = rail.get("ending").and_then(Node::text) == Some("end");
        notes.idle_if(ends && most == Use::Dolly, &["ending"], "on an aim, which stays at the end");
    }

    let of_cameras = camera_tables(root).enumerate().flat_map(|(place, camera)| {
        let prefix = if root.get("camera").is_some() { format!("camera.{place}.") } else { String::new() };
        let rooms = camera.find("bounds.room").into_iter().flat_map(Node::items);
        rooms.enumerate().map(move |(index, room)| (format!("{prefix}bounds.room.{index}"), room))
    });
    let of_level = root.list("room").enumerate().map(|(index, room)| (format!("room.{index}"), room));
    // A chunk's room may be switched on by the scene, and the scene's by a chunk, but only if it has a name.
    for (path, room) in of_level.chain(of_cameras).filter(|(_, room)| flag(*room, "dormant")) {
        match room.get("name").and_then(Node::text) {
            None => Notes::on(room, &path, found)
                .say("dormant", "leaves the room with no effect: it has no name to be switched on by"),
            Some(name) if !switched.contains(name) && !flag(root, "chunk") => {
                Notes::on(room, &path, found)
                    .say("dormant", "leaves the room with no effect, unless a chunk switches it on");
            }
            Some(_) => {}
        }
    }
}
