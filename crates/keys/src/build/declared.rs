//! Reading the settings that the library declares, whatever they are.

use gentlecam::__settings::{CameraReader, Choice, Keys, Read, Reader};
use gentlecam::{CameraSettings, Curve, Directions, Lens, Plane, Spring};

use super::names::ONLY_CAMERA;
use super::{Builder, Built, Refused, Setting, Token};
use crate::tree::Node;

/// A builder at one value.
pub(super) struct At<'b, 'a, 'k, 'n> {
    pub builder: &'b mut Builder<'a, 'k>,
    pub node: Node<'n>,
    /// The camera whose rig it is at, if it is.
    pub camera: Option<Node<'n>>,
    /// A key that has been read by hand.
    pub done: Option<&'static str>,
    /// The key that it was last sent to.
    pub key: &'static str,
}

impl<'a, 'k> Builder<'a, 'k> {
    pub(super) fn at<'n>(&mut self, node: Node<'n>) -> At<'_, 'a, 'k, 'n> {
        At { builder: self, node, camera: None, done: None, key: "" }
    }

    /// Sets each of the declared keys that `table` has.
    pub(super) fn with_keys<'b, 'n, T: Keys<At<'b, 'a, 'k, 'n>>>(
        &'b mut self,
        made: T,
        table: Node<'n>,
    ) -> Built<T> {
        made.with_keys(&mut self.at(table))
    }
}

impl Reader for At<'_, '_, '_, '_> {
    type Refusal = Refused;

    fn argument<T: Read<Self>>(&mut self, key: &'static str, method: &'static str) -> Built<Option<T>> {
        let table = self.node;
        let Some(node) = table.get(key).filter(|_| self.done != Some(key)) else { return Ok(None) };
        self.builder.say(Token::Method(method));
        (self.node, self.key) = (node, key);
        let value = T::read(self)?;
        self.node = table;
        self.builder.say(Token::Close);
        Ok(Some(value))
    }

    fn defaults<T>(&mut self, (name, new): (&'static str, fn() -> T), scaled: fn(T, f32) -> T) -> T {
        self.builder.say(Token::Call(name));
        self.builder.say(Token::Close);
        self.builder.scale(new(), scaled)
    }

    fn choice<T: Choice>(&mut self) -> T {
        let word = match self.builder.axes.plane(self.node).filter(|_| T::WORDS == Plane::WORDS) {
            Some(plane) => Plane::WORDS.get(plane as usize).copied(),
            None => self.node.text(),
        };
        let found = T::WORDS.iter().zip(T::VARIANTS).find(|(own, _)| Some(**own) == word);
        let (variant, path) = found.map_or((T::default(), ""), |(_, variant)| *variant);
        self.builder.say(Token::Word(path));
        variant
    }
}

impl<'a> CameraReader<'a> for At<'_, 'a, '_, '_> {
    fn camera<S: Read<Self>>(
        &mut self,
        new: (&'static str, fn(&'a str, S) -> CameraSettings<'a>),
        with_lens: fn(S, Lens) -> S,
    ) -> Built<CameraSettings<'a>> {
        self.camera_of(new, with_lens, S::read)
    }
}

impl<'a> At<'_, 'a, '_, '_> {
    pub fn camera_of<S>(
        &mut self,
        (constructor, new): (&'static str, fn(&'a str, S) -> CameraSettings<'a>),
        with_lens: fn(S, Lens) -> S,
        read_rig: impl FnOnce(&mut Self) -> Built<S>,
    ) -> Built<CameraSettings<'a>> {
        let own = |key| self.camera.and_then(|camera| camera.get(key));
        let (name, lenses) = (own("name").and_then(Node::text), [own("lens"), self.builder.root.get("lens")]);
        self.builder.say(Token::Call(constructor));
        let (name, mut rig) = (self.builder.text(name.unwrap_or(ONLY_CAMERA))?, read_rig(self)?);
        if lenses.iter().any(Option::is_some) {
            self.builder.say(Token::Method("with_lens"));
            rig = with_lens(rig, self.builder.lens(lenses)?);
            self.builder.say(Token::Close);
        }
        self.builder.say(Token::Close);
        Ok(new(name, rig))
    }
}

/// Lets declared settings hold the values that this crate reads by hand.
macro_rules! read_by_hand {
    ($(($type:ty)),*) => {$(
        impl<'a> Read<At<'_, 'a, '_, '_>> for $type {
            fn read(at: &mut At<'_, 'a, '_, '_>) -> Built<Self> {
                <Self as Setting<'a>>::read(at.builder, at.node)
            }
        }
    )*};
}

read_by_hand!((f32), ([f32; 2]), ([f32; 4]), (Option<[f32; 2]>), (bool), (u32), (i32), (Curve<'a>), (Spring));
read_by_hand!((Directions));
read_by_hand!((gentlecam::OrbitSettings), (gentlecam::AimSettings), (gentlecam::Bounds<'a>));

/// These have an amount for each axis, whichever way that points. Any other three numbers are a vector.
const FOR_EACH_AXIS: [&str; 3] = ["rate", "look_ahead", "look_facing"];

impl Read<At<'_, '_, '_, '_>> for [f32; 3] {
    fn read(At { builder, node, key, .. }: &mut At<'_, '_, '_, '_>) -> Built<Self> {
        if FOR_EACH_AXIS.contains(key) {
            Ok(builder.numbers(builder.axes.each(*node)))
        } else {
            builder.read(*node)
        }
    }
}

/// No rig's table has the key `lens`: it is the camera's.
impl Read<At<'_, '_, '_, '_>> for Lens {
    fn read(at: &mut At<'_, '_, '_, '_>) -> Built<Self> {
        at.builder.lens([Some(at.node), None])
    }
}
