//! Bounds and rooms.

use gentlecam::{Bounds, Plane, Room};

use super::transcript::{call, with};
use super::{Builder, Built, Setting};
use crate::error::ErrorKind;
use crate::tree::Node;

impl<'a> Setting<'a> for Bounds<'a> {
    fn read(b: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let bounds = match table.get("room").filter(|rooms| rooms.count() > 0) {
            Some(rooms) => call!(b, Bounds::new(b.slice(rooms.items(), |b, room| b.room(room, b.plane))?)),
            None => call!(b, Bounds::of_level()),
        };
        let mut bounds = b.scale(bounds, Bounds::scaled);
        if b.plane == Plane::Xz && table.get("plane").is_none() {
            with!(b, bounds.with_plane(b.plane(Plane::Xz)));
        }
        b.with_keys(bounds, table)
    }
}

impl<'a> Builder<'a, '_> {
    pub(super) fn level_rooms(&mut self, rooms: Node<'_>) -> Built<&'a [Room<'a>]> {
        let plane = self.axes.plane_of_level(self.root);
        self.slice(rooms.items(), |b, room| b.room(room, b.axes.plane_of_room(room, plane)))
    }

    fn room(&mut self, table: Node<'_>, plane: Plane) -> Built<Room<'a>> {
        let (axes, b) = (self.axes, self);
        let ([across, along], [_, up, out]) = (axes.within(plane), axes.all());
        let mut room = match b.one_of(table, &[across.key(), "polygon"])? {
            ("polygon", corners) => {
                b.forbid(table, &[up.key(), out.key()], "polygon")?;
                call!(
                    b,
                    Room::polygon(
                        b.slice(corners.items(), |b, corner| Ok(b.numbers(axes.corner(plane, corner))))?
                    )
                )
            }
            _ => {
                let (other, reason) = match (along == up, up.index) {
                    (true, 1) => (out, "plane = \"xy\", the default"),
                    (true, _) => (out, "an upright plane, the default"),
                    (false, 1) => (up, "plane = \"xz\""),
                    (false, _) => (up, "plane = \"xy\""),
                };
                b.forbid(table, &[other.key()], reason)?;
                b.require(table, along.key())?;
                let [[left, right], [low, high]] =
                    [across, along].map(|axis| axis.span(table).unwrap_or([0.0; 2]));
                if left == right || low == high {
                    return b.refuse(ErrorKind::Range, table, "must have a width and a height");
                }
                call!(b, Room::rectangle(b.numbers([left, low]), b.numbers([right, high])))
            }
        };
        if table.get("name").is_some() {
            with!(b, room.with_name(b.name(table)?));
        }
        let room: Room<'a> = b.with_keys(room, table)?;
        b.check(table, room.check()).map(|()| room)
    }
}
