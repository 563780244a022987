//! Numbers, texts, choices and curves.

use gentlecam::{BlockId, CameraId, Curve, Direction, Directions, Ending, Key, Look, RailId};

use super::transcript::{call, word};
use super::{Builder, Built, Setting, Token};
use crate::axes::Along;
use crate::schema::Quantity;
use crate::tree::Node;

impl<'a> Builder<'a, '_> {
    pub(super) fn number(&mut self, number: f32) -> f32 {
        self.say(Token::Number(number));
        number
    }

    /// In the library's unit, given a number in that of `node`.
    fn converted(&mut self, number: f32, node: Node<'_>) -> f32 {
        if !node.kind().quantity().is_some_and(Quantity::is_angle) {
            return self.number(if self.is_reversed { 0.0 - number } else { number });
        }
        self.say(Token::Degrees(number));
        number.to_radians()
    }

    pub(super) fn integer(&mut self, integer: u32) -> u32 {
        self.say(Token::Integer(integer.into()));
        integer
    }

    pub(super) fn numbers<const N: usize>(&mut self, numbers: [f32; N]) -> [f32; N] {
        self.say(Token::Array);
        numbers.iter().for_each(|&number| self.say(Token::Number(number)));
        self.say(Token::Close);
        numbers
    }

    fn list_of_numbers<const N: usize>(&mut self, node: Node<'_>) -> Built<[f32; N]> {
        let mut numbers = [0.0; N];
        self.say(Token::Array);
        for (number, item) in numbers.iter_mut().zip(node.items()) {
            *number = self.read(item)?;
        }
        self.say(Token::Close);
        Ok(numbers)
    }

    /// The curve for one of the library's axes, from those for the scene's.
    pub(super) fn coordinate(&mut self, curves: Node<'_>, along: Along) -> Built<Curve<'a>> {
        self.is_reversed = along.is_reversed;
        let curve = self.curve_or(curves.axis(along.index), 0.0);
        self.is_reversed = false;
        curve
    }

    pub(super) fn text(&mut self, text: &str) -> Built<&'a str> {
        self.say(Token::Text(text));
        let mut slots = self.reserve(text.len())?;
        text.bytes().for_each(|byte| slots.push(byte));
        Ok(core::str::from_utf8(slots.finish()).unwrap_or(""))
    }

    pub(super) fn name(&mut self, item: Node<'_>) -> Built<&'a str> {
        self.text(item.get("name").and_then(Node::text).unwrap_or(""))
    }

    pub(super) fn maybe<T: Setting<'a>>(&mut self, node: Option<Node<'_>>) -> Built<Option<T>> {
        Ok(match node {
            Some(node) => call!(self, Some(self.read(node)?)),
            None => word!(self, None),
        })
    }

    pub(super) fn number_or(&mut self, node: Option<Node<'_>>, default: f32) -> Built<f32> {
        match node {
            Some(node) => self.read(node),
            None => Ok(self.number(default)),
        }
    }

    pub(super) fn curve_or(&mut self, node: Option<Node<'_>>, default: f32) -> Built<Curve<'a>> {
        match node {
            Some(node) => self.read(node),
            None => Ok(call!(self, Curve::constant(self.number(default)))),
        }
    }
}

impl Setting<'_> for f32 {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        Ok(builder.converted(node.number().unwrap_or(0.0), node))
    }
}

/// A point or a vector in the world.
impl Setting<'_> for [f32; 3] {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        Ok(builder.numbers(builder.axes.point(node)))
    }
}

impl Setting<'_> for Directions {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        Ok(call!(builder, Directions::of(builder.read(node)?)))
    }
}

impl Setting<'_> for [f32; 2] {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        builder.list_of_numbers(node)
    }
}

impl Setting<'_> for [f32; 4] {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        builder.list_of_numbers(node)
    }
}

/// A limit that `[-inf, inf]` lifts.
impl Setting<'_> for Option<[f32; 2]> {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        builder.maybe(Some(node).filter(|node| node.numbers() != Some([f32::NEG_INFINITY, f32::INFINITY])))
    }
}

impl<'a, T: Setting<'a> + Copy> Setting<'a> for &'a [T] {
    fn read(builder: &mut Builder<'a, '_>, node: Node<'_>) -> Built<Self> {
        builder.slice(node.items(), Builder::read)
    }
}

impl Setting<'_> for bool {
    fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        let value = node.boolean() == Some(true);
        builder.say(Token::Word(if value { "true" } else { "false" }));
        Ok(value)
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Setting<'_> for $type {
            fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
                let integer = node.integer().unwrap_or(0);
                builder.say(Token::Integer(integer));
                Ok(integer as Self)
            }
        }
    )*};
}
integers!(i32, u32);

macro_rules! references {
    ($($id:ident),*) => {$(
        impl Setting<'_> for $id {
            fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
                Ok(call!(builder, $id(builder.resolve(node)?)))
            }
        }
    )*};
}
references!(BlockId, CameraId, RailId);

macro_rules! choices {
    ($($type:ident { $($text:literal => $variant:ident,)* _ => $other:ident })*) => {$(
        impl Setting<'_> for $type {
            fn read(builder: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
                Ok(match node.text() {
                    $(Some($text) => word!(builder, $type::$variant),)*
                    _ => word!(builder, $type::$other),
                })
            }
        }
    )*};
}

choices! {
    Direction { "right" => Right, "down" => Down, "up" => Up, "in" => In, "out" => Out, _ => Left }
    Ending { "loop" => Loop, "end" => End, _ => Hold }
    Look { "ahead" => Ahead, _ => Subject }
}

/// A key's time, value and slope.
fn key_parts(key: Node<'_>) -> (f32, f32, Option<f32>) {
    let [time, value] = key.numbers().unwrap_or([0.0; 2]);
    let slope =
        key.item(2).and_then(|third| third.number().or((third.text() == Some("eased")).then_some(0.0)));
    (time, value, slope)
}

/// One of a curve's keys, left in the scene file's unit.
pub fn curve_key(key: Node<'_>) -> Key {
    match key_parts(key) {
        (time, value, None) => Key::linear(time, value),
        (time, value, Some(slope)) => Key::hermite(time, value, slope),
    }
}

impl Setting<'_> for Key {
    fn read(b: &mut Builder<'_, '_>, node: Node<'_>) -> Built<Self> {
        Ok(match key_parts(node) {
            (time, value, None) => call!(b, Key::linear(b.number(time), b.converted(value, node))),
            (time, value, Some(0.0)) => call!(b, Key::eased(b.number(time), b.converted(value, node))),
            (time, value, Some(slope)) => {
                call!(b, Key::hermite(b.number(time), b.converted(value, node), b.converted(slope, node)))
            }
        })
    }
}

impl<'a> Setting<'a> for Curve<'a> {
    fn read(builder: &mut Builder<'a, '_>, node: Node<'_>) -> Built<Self> {
        Ok(if node.is_list() {
            call!(builder, Curve::new(builder.read(node)?))
        } else {
            call!(builder, Curve::constant(builder.read(node)?))
        })
    }
}
