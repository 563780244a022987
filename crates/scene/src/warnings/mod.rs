//! Likely mistakes in a scene that works.

mod crowding;
mod effects;
mod rooms;

use std::collections::BTreeSet;

use gentlecam::{Region, Vec3};
use gentlecam_keys::Node;
use gentlecam_keys::schema::Kind;

use crate::model::{Model, flag, name};

/// The path of a key, and what to say about it.
pub(crate) type Found = Vec<(String, String)>;

/// A zone, a cue or a marker.
pub(crate) struct Owner<'k> {
    pub table: Node<'k>,
    pub path: String,
    /// Such as `zone "canyon"`.
    title: String,
    is_zone: bool,
}

pub(crate) fn find(root: Node<'_>, model: &Model) -> Found {
    let mut found = Found::new();
    pairs(model, &mut found);
    blocks(root, model, &mut found);
    rails(root, model, &mut found);
    rooms::check(root, model, &mut found);
    // A chunk plays under cameras that it does not know.
    let cameras = (!flag(root, "chunk")).then(|| effects::Cameras::of(model));
    for owner in owners(root) {
        cameras.iter().for_each(|cameras| effects::check(&owner, cameras, &mut found));
        crowding::check_owner(&owner, &mut found);
    }
    crowding::check_zones(root, &model.zones, &mut found);
    found
}

pub(crate) fn owners(root: Node<'_>) -> impl Iterator<Item = Owner<'_>> {
    let listed = ["zone", "cue"].into_iter().flat_map(move |list| {
        root.list(list).enumerate().map(move |(index, table)| Owner {
            table,
            path: format!("{list}.{index}"),
            title: format!("{list} \"{}\"", name(table)),
            is_zone: list == "zone",
        })
    });
    let markers = root.list("rail").enumerate().flat_map(|(id, rail)| {
        rail.list("marker").enumerate().map(move |(index, table)| Owner {
            table,
            path: format!("rail.{id}.marker.{index}"),
            title: format!("a marker of rail \"{}\"", name(rail)),
            is_zone: false,
        })
    });
    listed.chain(markers)
}

fn encloses(outer: Region, inner: Region) -> bool {
    outer.min().cmple(inner.min()).all() && outer.max().cmpge(inner.max()).all()
}

fn pairs(model: &Model, found: &mut Found) {
    for (index, zone) in model.zones.iter().enumerate() {
        let fault = match zone.until {
            Some(Region::EVERYWHERE) => {
                "cannot end: until is everywhere, and so is never entered; give it x, y or z"
            }
            Some(until) if encloses(until, zone.region) => {
                "cannot end as meant: until holds the whole zone, so the subject is already in it when the pair \
                 starts; move until to where it should end"
            }
            _ => continue,
        };
        found.push((format!("zone.{index}.until"), format!("the pair \"{}\" {fault}", zone.name)));
    }
}

fn blocks(root: Node<'_>, model: &Model, found: &mut Found) {
    let has_runner = flag(root, "chunk") || model.cameras.iter().any(|camera| camera.runner.is_some());
    for (index, (block, table)) in model.blocks.iter().zip(root.list("block")).enumerate() {
        let mut warn = |key: &str, fault: &str| {
            found.push((format!("block.{index}.{key}"), format!("block \"{}\" {fault}", block.name)));
        };
        if !has_runner && !block.lethal {
            warn(
                "stops",
                "does nothing: only a runner is stopped by blocks; confine other rigs with [bounds]",
            );
        }
        if table.get("reach").is_some() && !block.pull_back {
            warn("reach", "has a reach that does nothing without pull_back = true");
        }
    }
}

fn rails(root: Node<'_>, model: &Model, found: &mut Found) {
    let mut used = BTreeSet::new();
    gather_rails(root, &mut used);
    for (index, (rail, table)) in model.rails.iter().zip(root.list("rail")).enumerate() {
        let mut warn = |key: &str, fault: &str| {
            found.push((format!("rail.{index}.{key}"), format!("rail \"{}\" {fault}", rail.name)));
        };
        if !used.contains(rail.name.as_str()) {
            warn("name", "is never used; name it in an action, or remove it");
        }
        let length = rail.length();
        for (marker, at) in rail.markers.iter().enumerate().filter(|(_, at)| **at > length) {
            let fault =
                format!("is {length} long, so its marker at {at} is never reached; move the marker back");
            warn(&format!("marker.{marker}.at"), &fault);
        }
        let gap = Vec3::from(rail.points[0]).distance(rail.points[rail.points.len() - 1].into());
        if table.get("ending").and_then(Node::text) == Some("loop") && gap > 1e-4 * length {
            warn("ending", "loops with a jump; make its last point the same as its first");
        }
    }
}

fn gather_rails<'k>(node: Node<'k>, used: &mut BTreeSet<&'k str>) {
    match node.kind() {
        Kind::Reference("rail") => used.extend(node.text()),
        Kind::Table(_) | Kind::Tables(_) => node.children().for_each(|(_, child)| gather_rails(child, used)),
        _ => {}
    }
}
