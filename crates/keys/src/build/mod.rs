//! From keys to a scene.

mod action;
mod arena;
mod bounds;
mod camera;
mod declared;
mod directing;
mod level;
mod names;
mod preset;
mod transcript;
mod values;

use core::mem::MaybeUninit;

pub use action::actions;
use arena::{Arena, Slots};
use gentlecam::__settings::{Read, Reader};
use gentlecam::{Impacts, Item, Plane, Scene};
use names::Names;
pub use transcript::Token;
use transcript::{call, options, with};
pub use values::curve_key;

use crate::axes::Axes;
use crate::conform::conform;
use crate::error::{Error, ErrorKind};
use crate::tree::{Node, Step};

impl Node<'_> {
    /// Enough bytes for [`build`](Self::build), at any alignment.
    pub fn scene_size(self) -> usize {
        let mut builder = Builder::new(self, &mut [], None);
        builder.is_measuring = true;
        // A build stops at the same fault, and needs no more than this to get there.
        let _ = builder.scene();
        builder.arena.needed
    }

    /// Makes the scene that these top-level keys describe, with its level's index, in `memory`.
    /// The scene does not borrow the keys.
    ///
    /// # Errors
    /// A key is at fault, or `memory` is too small. Either way `memory` may have been written to.
    pub fn build(self, memory: &mut [MaybeUninit<u8>]) -> Result<Scene<'_>, Error> {
        Builder::new(self, memory, None).run()
    }

    /// [`build`](Self::build), reporting each call that it makes.
    ///
    /// # Errors
    /// As for `build`.
    #[cfg(feature = "tools")]
    pub fn transcribe<'a>(
        self,
        memory: &'a mut [MaybeUninit<u8>],
        listener: &mut dyn FnMut(Token<'_>),
    ) -> Result<Scene<'a>, Error> {
        Builder::new(self, memory, Some(listener)).run()
    }
}

/// The builder holds the error, so that results stay small.
pub(crate) struct Refused;

type Built<T> = Result<T, Refused>;

/// What a value of the library is read from a key as.
trait Setting<'a>: Sized {
    /// The node has the type that its key should, unless the builder is only measuring.
    fn read(builder: &mut Builder<'a, '_>, node: Node<'_>) -> Built<Self>;
}

struct Builder<'a, 'k> {
    root: Node<'k>,
    arena: Arena<'a>,
    /// Every slice is left empty, and so the library is not asked to check anything.
    is_measuring: bool,
    names: Names<'a>,
    units_per_metre: f32,
    axes: Axes,
    /// The axis of the coordinates that are being read points the other way in the library.
    is_reversed: bool,
    /// That of the rooms which are being built.
    plane: Plane,
    listener: Option<&'k mut dyn FnMut(Token<'_>)>,
    error: Error,
}

impl<'a, 'k> Builder<'a, 'k> {
    fn new(
        root: Node<'k>,
        memory: &'a mut [MaybeUninit<u8>],
        listener: Option<&'k mut dyn FnMut(Token<'_>)>,
    ) -> Self {
        Self {
            root,
            arena: Arena::new(memory),
            is_measuring: false,
            names: Names::NONE,
            units_per_metre: root.get("units_per_metre").and_then(Node::number).unwrap_or(1.0),
            axes: Axes::of(root),
            is_reversed: false,
            plane: Plane::Xy,
            listener,
            error: Error::new(ErrorKind::Capacity),
        }
    }

    fn run(mut self) -> Result<Scene<'a>, Error> {
        conform(self.root, self.root)?;
        self.scene().map_err(|Refused| {
            if self.error.kind() == ErrorKind::Capacity {
                self.error.say("needs ").count(self.root.scene_size()).say(" bytes of memory to be built in");
            }
            self.error
        })
    }

    fn scene(&mut self) -> Built<Scene<'a>> {
        let root = self.root;
        self.index_names()?;
        let mut scene = call!(self, Scene::new(self.cameras()?));
        if root.get("impacts").is_some() || self.is_scaled() {
            with!(self, scene.with_impacts(self.impacts()?));
        }
        if let Some(pairs) = root.get("blend") {
            with!(self, scene.with_blends(self.pairs(pairs)?));
        }
        if let Some(choice) = root.get("choice") {
            with!(self, scene.with_choice(self.choice(choice)?));
        }
        options!(self, root, scene: comfort_scale => with_comfort_scale);
        if ["zone", "block", "rail", "room", "cue"].iter().any(|list| root.list(list).next().is_some()) {
            with!(self, scene.with_level(self.level()?));
        }
        let Err(fault) = scene.check() else { return Ok(scene) };
        let item = match fault.item() {
            Some(Item::Zone(id)) => root.list("zone").nth(id.index()),
            Some(Item::Block(id)) => root.list("block").nth(id.index()),
            Some(Item::Rail(id)) => root.list("rail").nth(id.index()),
            Some(Item::Cue(id)) => root.list("cue").nth(id.index()),
            Some(Item::Room(id)) => root.list("room").nth(id.index()),
            Some(Item::Camera(id)) => root.list("camera").nth(id.index()),
            _ => None,
        };
        self.check(item.unwrap_or(root), Err(fault.error())).map(|()| scene)
    }

    fn impacts(&mut self) -> Built<Impacts> {
        let root = self.root;
        match root.get("impacts") {
            Some(table) => Impacts::read(&mut self.at(table)),
            None => Ok(self.at(root).defaults(("Impacts::new", Impacts::new), Impacts::scaled)),
        }
    }

    fn is_chunk(&self) -> bool {
        self.root.get("chunk").and_then(Node::boolean) == Some(true)
    }

    fn is_scaled(&self) -> bool {
        self.units_per_metre != 1.0
    }

    /// Scales the default lengths to the scene's unit, unless that is the metre.
    fn scale<T>(&mut self, made: T, scaled: fn(T, f32) -> T) -> T {
        if !self.is_scaled() {
            return made;
        }
        self.say(Token::Method("scaled"));
        let made = scaled(made, self.number(self.units_per_metre));
        self.say(Token::Close);
        made
    }

    fn read<T: Setting<'a>>(&mut self, node: Node<'_>) -> Built<T> {
        T::read(self, node)
    }

    #[inline(always)]
    fn say(&mut self, token: Token<'_>) {
        if let Some(listener) = self.listener.as_mut().filter(|_| cfg!(feature = "tools")) {
            listener(token);
        }
    }

    fn reserve<T: Copy>(&mut self, count: usize) -> Built<Slots<'a, T>> {
        self.arena.reserve(count).or(self.is_measuring.then_some(Slots::none())).ok_or(Refused)
    }

    fn slice<S, T: Copy>(
        &mut self,
        sources: impl Iterator<Item = S> + Clone,
        mut make: impl FnMut(&mut Self, S) -> Built<T>,
    ) -> Built<&'a [T]> {
        let mut slots = self.reserve(sources.clone().count())?;
        self.say(Token::Slice);
        for source in sources {
            slots.push(make(self, source)?);
        }
        self.say(Token::Close);
        Ok(slots.finish())
    }

    /// Starts the error, for the caller to word.
    fn blame(&mut self, kind: ErrorKind, node: Node<'_>) -> &mut Error {
        self.error = Error::about(kind, self.root, node);
        &mut self.error
    }

    fn refuse<T>(&mut self, kind: ErrorKind, node: Node<'_>, words: &str) -> Built<T> {
        self.blame(kind, node).say(words);
        Err(Refused)
    }

    /// Lays the library's complaint on the key of that name in `table` or in a table of it.
    fn check(&mut self, table: Node<'_>, checked: Result<(), gentlecam::Error>) -> Built<()> {
        let Some(error) = checked.err().filter(|_| !self.is_measuring) else { return Ok(()) };
        let field = error.field();
        match table.get(field).or_else(|| table.entries().find_map(|(_, inner)| inner.get(field))) {
            Some(node) => self.blame(ErrorKind::Range, node),
            None => self.blame(ErrorKind::Range, table).say("is refused: its ").say(field).say(" "),
        }
        .say(error.requirement());
        Err(Refused)
    }

    fn require<'n>(&mut self, table: Node<'n>, key: &str) -> Built<Node<'n>> {
        table.get(key).ok_or_else(|| {
            let error = self.blame(ErrorKind::Missing, table).step(Step::Key(key)).say("is missing");
            if let Some(field) = table.kind().table().and_then(|table| table.field(key)) {
                error.say("; it must be ").describe(field.kind);
            }
            Refused
        })
    }

    /// Refuses any of `keys`, because of `reason`.
    fn forbid(&mut self, table: Node<'_>, keys: &[&str], reason: &str) -> Built<()> {
        let Some(node) = keys.iter().find_map(|key| table.get(key)) else { return Ok(()) };
        self.blame(ErrorKind::Conflict, node)
            .say("cannot be given with ")
            .say(reason)
            .say("; remove one of them");
        Err(Refused)
    }

    /// The only one of `keys` that the table has.
    fn one_of<'n>(&mut self, table: Node<'n>, keys: &[&'static str]) -> Built<(&'static str, Node<'n>)> {
        let mut given = table.entries().filter(|(key, _)| keys.contains(key));
        let Some((key, node)) = given.next() else {
            self.blame(ErrorKind::Missing, table).say("needs one of ").either(keys);
            return Err(Refused);
        };
        given.try_for_each(|(other, _)| self.forbid(table, &[other], key))?;
        Ok((key, node))
    }
}
