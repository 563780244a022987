//! Two-dimensional worlds: rooms as items, chunks, one-way axes and looking about.

mod chunks;
mod rooms;
mod screen;
mod streamed;
#[path = "../support/mod.rs"]
mod support;

use gentlecam::*;
use support::*;

/// A runner that keeps its subject in the middle of a view of 16 by 9.
const SIDE: CameraSettings = CameraSettings::runner("side", runner(FLAT));

const fn room(name: &'static str, x: [f32; 2], y: [f32; 2]) -> Room<'static> {
    Room::rectangle([x[0], y[0]], [x[1], y[1]]).with_name(name)
}

const fn along(x: [f32; 2]) -> Region {
    Region::EVERYWHERE.with_x(x)
}

/// As the command prints it.
fn spelt(event: CameraEvent, name: Option<&str>) -> String {
    let kind = match event {
        CameraEvent::Enter(_) => "enter",
        CameraEvent::Exit(_) => "exit",
        CameraEvent::Room(_) => "room",
        CameraEvent::RoomShown(_) => "shown",
        CameraEvent::Hit(_) => "hit",
        CameraEvent::Marker(..) => "marker",
        CameraEvent::BlendFinished(_) => "blended",
        other => panic!("{other:?}"),
    };
    format!("{kind}:{}", name.unwrap())
}
