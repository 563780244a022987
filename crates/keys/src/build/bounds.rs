//! Bounds and their rooms.

use gentlecam::{Bounds, Plane, Room};

use super::transcript::{call, with};
use super::{Builder, Built, Setting};
use crate::error::ErrorKind;
use crate::tree::Node;

impl<'a> Setting<'a> for Bounds<'a> {
    fn read(builder: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let rooms = builder.require(table, "room")?;
        if rooms.count() == 0 {
            return builder.refuse(ErrorKind::Missing, rooms, "must hold at least one room");
        }
        let plane = table.get("plane").and_then(Node::text);
        let is_level = plane.map_or(builder.looks_down, |plane| plane == "xz");
        let bounds = call!(
            builder,
            Bounds::new(builder.slice(rooms.items(), |builder, room| builder.room(room, is_level))?)
        );
        let mut bounds = builder.scale(bounds, Bounds::scaled);
        if is_level && plane.is_none() {
            with!(builder, bounds.with_plane(builder.plane(Plane::Xz)));
        }
        builder.with_keys(bounds, table)
    }
}

impl<'a> Builder<'a, '_> {
    fn room(&mut self, table: Node<'_>, is_level: bool) -> Built<Room<'a>> {
        let room = match self.one_of(table, &["x", "polygon"])? {
            ("polygon", corners) => {
                self.forbid(table, &["y", "z"], "polygon")?;
                call!(self, Room::polygon(self.read(corners)?))
            }
            (_, across) => {
                let (along, other, plane) = if is_level {
                    ("z", "y", "plane = \"xz\"")
                } else {
                    ("y", "z", "plane = \"xy\", the default")
                };
                self.forbid(table, &[other], plane)?;
                let [left, right] = across.numbers().unwrap_or([0.0; 2]);
                let [low, high] = self.require(table, along)?.numbers().unwrap_or([0.0; 2]);
                if left == right || low == high {
                    return self.refuse(ErrorKind::Range, table, "must have a width and a height");
                }
                call!(self, Room::rectangle(self.numbers([left, low]), self.numbers([right, high])))
            }
        };
        self.check(table, room.check()).map(|()| room)
    }
}
