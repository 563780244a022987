//! The features around a rig.

use gentlecam::{Bounds, Control, Framing, Group, Occlusion, Room};

use super::transcript::{call, options, scale, with};
use super::{Builder, Built, Setting};
use crate::error::ErrorKind;
use crate::tree::Node;

impl Setting<'_> for Framing {
    fn read(builder: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let mut framing = call!(builder, Framing::new());
        scale!(builder, framing);
        options!(builder, table, framing:
            dead_zone => with_dead_zone,
            soft_zone => with_soft_zone,
            look_ahead => with_look_ahead,
            look_facing => with_look_facing,
            look_limit => with_look_limit,
            look_rate => with_look_rate,
        );
        Ok(framing)
    }
}

impl Setting<'_> for Group {
    fn read(builder: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let mut group = call!(builder, Group::new());
        options!(builder, table, group: fit => with_fit, padding => with_padding, zoom_range => with_zoom_range);
        Ok(group)
    }
}

impl Setting<'_> for Occlusion {
    fn read(builder: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let mut occlusion = call!(builder, Occlusion::new());
        scale!(builder, occlusion);
        options!(builder, table, occlusion:
            radius => with_radius,
            pivot => with_pivot,
            hold => with_hold,
            rate => with_rate,
        );
        Ok(occlusion)
    }
}

impl Setting<'_> for Control {
    fn read(builder: &mut Builder<'_, '_>, table: Node<'_>) -> Built<Self> {
        let mut control = call!(builder, Control::new());
        options!(builder, table, control:
            drag_speed => with_drag_speed,
            stick_speed => with_stick_speed,
            zoom_speed => with_zoom_speed,
            azimuth_range => with_azimuth_range,
            elevation_range => with_elevation_range,
            zoom_range => with_zoom_range,
            recentre_after => with_recentre_after,
            recentre_rate => with_recentre_rate,
            shoulder => with_shoulder,
        );
        Ok(control)
    }
}

impl<'a> Setting<'a> for Bounds<'a> {
    fn read(builder: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        let rooms = builder.require(table, "room")?;
        if rooms.count() == 0 {
            return builder.refuse(ErrorKind::Missing, rooms, "must hold at least one room");
        }
        let is_level = table.get("plane").and_then(Node::text) == Some("xz");
        let mut bounds = call!(
            builder,
            Bounds::new(builder.slice(rooms.items(), |builder, room| builder.room(room, is_level))?)
        );
        scale!(builder, bounds);
        options!(builder, table, bounds: plane => with_plane, softness => with_softness, rate => with_rate);
        Ok(bounds)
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
