//! Notes on the actions of a zone, a cue or a marker.

use gentlecam_keys::schema::Kind;
use gentlecam_keys::{Node, Step, actions};

use super::Notes;
use crate::model::Curve;
use crate::warnings::{Found, Owner};

const UNBLENDED: [&str; 4] = ["lock", "lock_at", "camera", "room"];
/// Each key for an action's timing, and the keys of the same table that overrule it for one way of its blend.
const TIMING: [(&str, &[&[&str]]); 6] = [
    ("blend", &[&["blend_in", "blend"], &["blend_out", "blend"]]),
    ("blend_in", &[&["blend_in", "blend"]]),
    ("blend_out", &[&["blend_out", "blend"]]),
    ("priority", &[&["priority"]]),
    ("duration", &[&["duration"]]),
    ("delay", &[&["delay"]]),
];

/// The key that gives an action one of its times: the first of `keys` in its own table, or else in its owner's.
fn timing<'k>(keys: &[&'static str], tables: [Node<'k>; 2]) -> Option<(usize, &'static str, Node<'k>)> {
    (0..2).find_map(|place| keys.iter().find_map(|key| Some((place, *key, tables[place].get(key)?))))
}

pub(super) fn note(owner: &Owner<'_>, found: &mut Found) {
    let listed = owner
        .table
        .list("action")
        .enumerate()
        .map(|(index, table)| (format!("{}.action.{index}", owner.path), table));
    let tables: Vec<_> = [(owner.path.clone(), owner.table)].into_iter().chain(listed).collect();
    // An action's table, and the kinds of action that are its own.
    let kinds = |place: usize| {
        let own = actions(tables[place].1).count()
            - if place == 0 { owner.table.list("action").flat_map(actions).count() } else { 0 };
        actions(tables[place].1).take(own).map(|(kind, _)| kind)
    };
    for (place, (path, table)) in tables.iter().enumerate() {
        let notes = &mut Notes::on(*table, path, found);
        for (key, ways) in TIMING.into_iter().filter(|(key, _)| table.get(key).is_some()) {
            let serves = |user: &usize| {
                let source = |keys| timing(keys, [tables[*user].1, owner.table]);
                ways.iter().any(|keys| {
                    source(keys).is_some_and(|(from, own, _)| own == key && [*user, 0][from] == place)
                })
            };
            let served: Vec<_> = (0..tables.len()).filter(serves).flat_map(kinds).collect();
            let are_all = |names: &[&str]| served.iter().all(|kind| names.contains(kind));
            notes.idle_if(
                served.is_empty(),
                &[key],
                "since no action takes it: each has its own, or there is none",
            );
            let is_unblended = key.starts_with("blend") && !served.is_empty() && are_all(&UNBLENDED);
            notes.idle_if(
                is_unblended,
                &[key],
                "on a lock, a room or a change of camera, which have no blend of their own",
            );
            notes.idle_if(
                key == "priority" && !served.is_empty() && are_all(&["shake"]),
                &[key],
                "on a shake: shakes add up",
            );
        }
        let seconds = |keys| timing(keys, [*table, owner.table]).and_then(|(.., node)| node.number());
        let (duration, blend_out) = (seconds(&["duration"]), seconds(&["blend_out", "blend"]).unwrap_or(0.5));
        let is_blended = kinds(place).any(|kind| !UNBLENDED.contains(&kind));
        if let Some((duration, blend_in)) =
            duration.zip(seconds(&["blend_in", "blend"])).filter(|(end, blend)| blend > end && is_blended)
        {
            let key = ["blend_in", "blend", "duration"]
                .into_iter()
                .find(|key| table.get(key).is_some())
                .unwrap_or("duration");
            notes.say(key, &format!("is capped: the action ends after {duration} s, before its blend of {blend_in} s has come in"));
        }
        let size = |key: &str| {
            table.find(key).is_none_or(|curve| Curve::of(curve).points.iter().all(|[_, value]| *value == 0.0))
        };
        notes.idle_if(
            size("shake.radius"),
            &["shake.past_blocks", "shake.at_height"],
            "on a shake with no radius",
        );
        for (key, node) in table.entries().filter(|(key, _)| !["action", "marker"].contains(key)) {
            curves(notes, &mut vec![Step::Key(key)], node, duration.map(|duration| duration + blend_out));
        }
    }
}

/// `end` is when the action has faded, if it has a duration.
fn curves(notes: &mut Notes<'_>, path: &mut Vec<Step<'static>>, node: Node<'_>, end: Option<f32>) {
    let (Kind::Curve(quantity), true) = (node.kind(), node.is_list()) else {
        for (step, child) in node.children() {
            path.push(step);
            curves(notes, path, child, end);
            path.pop();
        }
        return;
    };
    let word = |step: &Step<'_>| match *step {
        Step::Key(key) => key.to_owned(),
        Step::Index(index) => index.to_string(),
    };
    let (curve, key) = (Curve::of(node), || path.iter().map(word).collect::<Vec<_>>().join("."));
    let between = curve
        .points
        .windows(2)
        .flat_map(|pair| (1..8).map(|part| pair[0][0] + (pair[1][0] - pair[0][0]) * part as f32 / 8.0));
    let slack = 1e-4 * curve.points.iter().map(|[_, value]| value.abs()).fold(0.0, f32::max);
    let beyond = between
        .map(|time| curve.sample(time))
        .find(|value| *value < quantity.low - slack || *value > quantity.high + slack);
    if let Some(value) = beyond {
        notes.say(
            &key(),
            &format!(
                "is capped: its slopes take it to {value:.2}, outside [{}, {}]",
                quantity.low, quantity.high
            ),
        );
    } else if let Some(end) = end.filter(|end| curve.duration() > end + 1e-3) {
        notes.say(
            &key(),
            &format!(
                "is capped: its last key is at {} s, but the action has faded by {end} s",
                curve.duration()
            ),
        );
    }
}
