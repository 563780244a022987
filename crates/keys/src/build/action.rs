//! Actions.

use gentlecam::{Action, Curve, Lock, Path, Shake};

use super::transcript::{array, call, with, word};
use super::{Builder, Built, Setting};
use crate::axes::Along;
use crate::error::ErrorKind;
use crate::tree::Node;

/// The keys that make an action, in the order in which a table's actions start. A second key
/// belongs to the same action.
const KEYS: [&[&str]; 18] = [
    &["screen", "distance"],
    &["rate"],
    &["guard_y"],
    &["guard_z"],
    &["lock", "lock_at"],
    &["point_of_interest"],
    &["fov"],
    &["ortho_height"],
    &["rotate"],
    &["follow_track"],
    &["shake"],
    &["time_scale"],
    &["overlay"],
    &["rail"],
    &["move_block"],
    &["custom"],
    &["camera"],
    &["room"],
];

/// The actions of a zone, a cue or a marker: for each, its key and the table that has that key.
pub fn actions(owner: Node<'_>) -> impl Iterator<Item = (&'static str, Node<'_>)> + Clone {
    core::iter::once(owner).chain(owner.list("action")).flat_map(own_actions)
}

fn own_actions(table: Node<'_>) -> impl Iterator<Item = (&'static str, Node<'_>)> + Clone {
    KEYS.iter().filter_map(move |keys| Some((*keys.iter().find(|key| table.get(key).is_some())?, table)))
}

impl<'a> Builder<'a, '_> {
    pub(super) fn actions(&mut self, owner: Node<'_>) -> Built<&'a [Action<'a>]> {
        if let Some(empty) = owner.list("action").find(|table| own_actions(*table).next().is_none()) {
            return self.refuse(ErrorKind::Missing, empty, "needs an action, such as a fov or a shake");
        }
        self.slice(actions(owner), |builder, (key, table)| {
            let action = builder.effect(key, table)?;
            builder.timed(action, [table, owner])
        })
    }

    /// An `[[action]]` table takes from its owner whatever it leaves out.
    fn timed(&mut self, mut action: Action<'a>, tables: [Node<'_>; 2]) -> Built<Action<'a>> {
        let first =
            |keys: &[&str]| tables.iter().find_map(|table| keys.iter().find_map(|key| table.get(key)));
        if let Some(priority) = first(&["priority"]) {
            with!(self, action.with_priority(self.read(priority)?));
        }
        if let Some(seconds) = first(&["blend_in", "blend"]) {
            with!(self, action.with_blend_in(self.read(seconds)?));
        }
        if let Some(seconds) = first(&["blend_out", "blend"]) {
            with!(self, action.with_blend_out(self.read(seconds)?));
        }
        if let Some(seconds) = first(&["duration"]) {
            with!(self, action.with_duration(self.read(seconds)?));
        }
        if let Some(seconds) = first(&["delay"]) {
            with!(self, action.with_delay(self.read(seconds)?));
        }
        Ok(action)
    }

    fn effect(&mut self, key: &str, table: Node<'_>) -> Built<Action<'a>> {
        let (node, [x, y, z], b) = (self.require(table, key)?, self.axes.all(), self);
        Ok(match key {
            "screen" | "distance" => {
                let screen = |axis| table.get("screen")?.axis(axis);
                let distance = table.get("distance");
                call!(b, Action::base_position(b.maybe(screen(0))?, b.maybe(screen(1))?, b.maybe(distance)?))
            }
            "rate" => call!(
                b,
                Action::rate(array!(
                    b,
                    [
                        b.maybe(node.axis(x.index))?,
                        b.maybe(node.axis(y.index))?,
                        b.maybe(node.axis(z.index))?
                    ]
                ))
            ),
            "guard_y" => call!(b, Action::guard_y(b.axis(node, 0)?, b.axis(node, 1)?)),
            "guard_z" => call!(b, Action::guard_z(b.axis(node, 0)?, b.axis(node, 1)?)),
            "lock" | "lock_at" => {
                call!(b, Action::lock(array!(b, [b.lock(table, x)?, b.lock(table, y)?, b.lock(table, z)?])))
            }
            "point_of_interest" => call!(b, Action::point_of_interest(b.path(node, "position")?)),
            "fov" => call!(b, Action::fov(b.read(node)?)),
            "ortho_height" => call!(b, Action::ortho_height(b.read(node)?)),
            "rotate" => call!(
                b,
                Action::rotate(
                    b.curve_or(node.get("yaw"), 0.0)?,
                    b.curve_or(node.get("pitch"), 0.0)?,
                    b.curve_or(node.get("roll"), 0.0)?,
                )
            ),
            "follow_track" => call!(b, Action::follow_track(b.maybe(node.get("rail"))?)),
            "shake" => call!(b, Action::shake(b.read(node)?)),
            "time_scale" => call!(b, Action::time_scale(b.read(node)?)),
            "overlay" => b.overlay(node)?,
            "rail" => call!(b, Action::rail(b.read(node)?)),
            "move_block" => {
                let block = b.require(node, "block")?;
                call!(b, Action::move_block(b.read(block)?, b.path(node, "offset")?))
            }
            "custom" => {
                let tag = b.require(node, "tag")?;
                call!(b, Action::custom(b.read(tag)?, b.curve_or(node.get("weight"), 1.0)?))
            }
            "room" => call!(b, Action::room(b.text(node.text().unwrap_or(""))?)),
            _ if b.is_chunk() => call!(b, Action::camera_named(b.text(node.text().unwrap_or(""))?)),
            _ => call!(b, Action::camera(b.read(node)?)),
        })
    }

    fn axis(&mut self, node: Node<'_>, axis: usize) -> Built<Curve<'a>> {
        self.curve_or(node.axis(axis), 0.0)
    }

    fn lock(&mut self, table: Node<'_>, along: Along) -> Built<Lock<'a>> {
        let in_place = table.list("lock").any(|item| item.text() == Some(along.key()));
        Ok(match table.get("lock_at").and_then(|all| Some((all, all.axis(along.index)?))) {
            Some((_, at)) if in_place => {
                return self.refuse(
                    ErrorKind::Conflict,
                    at,
                    "is an axis that is also in lock; remove one of them",
                );
            }
            Some((all, _)) => call!(self, Lock::At(self.coordinate(all, along)?)),
            None if in_place => word!(self, Lock::InPlace),
            None => word!(self, Lock::Free),
        })
    }

    fn path(&mut self, table: Node<'_>, curves: &'static str) -> Built<Path<'a>> {
        let [x, y, z] = self.axes.all();
        Ok(match self.one_of(table, &[curves, "rail"])? {
            ("rail", rail) => call!(self, Path::Rail(self.read(rail)?)),
            (_, axes) => call!(
                self,
                Path::Curves(array!(
                    self,
                    [self.coordinate(axes, x)?, self.coordinate(axes, y)?, self.coordinate(axes, z)?]
                ))
            ),
        })
    }

    fn overlay(&mut self, table: Node<'_>) -> Built<Action<'a>> {
        let patch = table.get("patch").and_then(Node::integer).unwrap_or(0) as u32;
        let centre = |axis| table.get("centre")?.axis(axis);
        Ok(call!(
            self,
            Action::overlay(
                self.integer(patch),
                array!(self, [self.curve_or(centre(0), 0.5)?, self.curve_or(centre(1), 0.5)?]),
                self.curve_or(table.get("size"), 1.0)?,
                self.curve_or(table.get("strength"), 1.0)?,
            )
        ))
    }
}

impl<'a> Setting<'a> for Shake<'a> {
    fn read(builder: &mut Builder<'a, '_>, table: Node<'_>) -> Built<Self> {
        if table.get("radius").or(table.get("rotation")).is_none() {
            return builder.refuse(ErrorKind::Missing, table, "needs a radius or a rotation");
        }
        let shake = call!(builder, Shake::new(builder.curve_or(table.get("radius"), 0.0)?));
        builder.with_keys(shake, table)
    }
}
