//! A scene that is not in metres, and has not said so.

use gentlecam_keys::Node;

use super::Notes;
use crate::model::camera_tables;
use crate::warnings::Found;

/// The height of the default runner's view, in metres.
const USUAL_HEIGHT: f32 = 11.5;
/// No camera that follows a subject shows so many metres, or stands so many away.
const UNLIKELY: f32 = 90.0;

pub(super) fn note(root: Node<'_>, found: &mut Found) {
    let cameras = camera_tables(root).enumerate().map(|(index, camera)| {
        (camera, if root.get("camera").is_some() { format!("camera.{index}") } else { String::new() })
    });
    let is_map = |camera: Node<'_>| {
        camera.get("map").is_some() || camera.get("preset").and_then(Node::text) == Some("strategy")
    };
    // One camera that is in metres shows that the others only stand far back.
    let mut suspects = cameras.filter(|(camera, _)| !is_map(*camera)).map(|(camera, path)| {
        let lens = if camera.find("lens.ortho_height").or(camera.find("lens.fov")).is_some() {
            (camera, path.clone())
        } else {
            (root, String::new())
        };
        let sizes = [
            (lens, "lens.ortho_height"),
            ((camera, path.clone()), "runner.distance"),
            ((camera, path), "orbit.distance"),
        ];
        sizes
            .into_iter()
            .find_map(|((table, path), key)| Some((table, path, key, table.find(key)?.number()?)))
            .filter(|(.., size)| *size >= UNLIKELY)
    });
    let first = suspects
        .next()
        .flatten()
        .filter(|_| root.get("units_per_metre").is_none() && suspects.all(|suspect| suspect.is_some()));
    let Some((table, path, key, size)) = first else { return };
    let (unit, count) = match key {
        "lens.ortho_height" => ("pixels", (size / USUAL_HEIGHT).log2().round().exp2()),
        _ => ("a smaller unit than metres", 10_f32.powf((size / 7.0).log10().round())),
    };
    let words = format!(
        "is {size}, so the world seems to be in {unit}, but every default length is in metres; add `units_per_metre = {count}` \
         at the top, or whatever is right, which may be 1"
    );
    Notes::on(table, &path, found).say(key, &words);
}
