//! The axes that a scene is written in, and reading its places in the library's.

use gentlecam::{Convention, Plane, Vec3};

use crate::schema::Preset;
use crate::tree::Node;

pub(crate) const WORDS: &[&str] = &["y_up", "y_down", "unity", "unreal", "z_up"];
const CONVENTIONS: [Convention; 5] =
    [Convention::Y_UP, Convention::Y_DOWN_2D, Convention::UNITY, Convention::UNREAL, Convention::Z_UP];

/// A scene's `axes`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axes(pub Convention);

/// The scene's axis that one of the library's lies along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Along {
    /// 0 for X, 1 for Y and 2 for Z.
    pub index: usize,
    /// It points the other way.
    pub is_reversed: bool,
}

impl Along {
    /// `x`, `y` or `z`.
    pub const fn key(self) -> &'static str {
        match self.index {
            0 => "x",
            1 => "y",
            _ => "z",
        }
    }

    /// A coordinate along either axis, along the other.
    pub fn turned(self, coordinate: f32) -> f32 {
        if self.is_reversed { 0.0 - coordinate } else { coordinate }
    }

    /// A table's extent along it, in the library's direction.
    pub fn span(self, table: Node<'_>) -> Option<[f32; 2]> {
        let [low, high] = table.get(self.key())?.numbers()?.map(|end| self.turned(end));
        Some(if self.is_reversed { [high, low] } else { [low, high] })
    }
}

impl Axes {
    /// Those of the scene whose top level this is.
    pub fn of(root: Node<'_>) -> Self {
        let word = root.get("axes").and_then(Node::text);
        let found = WORDS.iter().zip(CONVENTIONS).find(|(own, _)| Some(**own) == word);
        Self(found.map_or(Convention::Y_UP, |(_, convention)| convention))
    }

    /// For the library's X, Y and Z.
    pub fn all(self) -> [Along; 3] {
        [Vec3::X, Vec3::Y, Vec3::Z].map(|own| {
            let way = self.0.export_vector(own);
            Along {
                index: usize::from(way.y != 0.0) + 2 * usize::from(way.z != 0.0),
                is_reversed: way.element_sum() < 0.0,
            }
        })
    }

    /// A list of three numbers, each for one axis.
    pub fn each(self, list: Node<'_>) -> [f32; 3] {
        self.all().map(|along| list.item(along.index).and_then(Node::number).unwrap_or(0.0))
    }

    /// Likewise a point or a vector.
    pub fn point(self, list: Node<'_>) -> [f32; 3] {
        self.all().map(|along| along.turned(list.item(along.index).and_then(Node::number).unwrap_or(0.0)))
    }

    /// With Z up the ground is `xy`, and the other word stands for the upright plane.
    pub fn plane(self, word: Node<'_>) -> Option<Plane> {
        let [_, up, _] = self.all();
        Some(if (word.text()? == "xz") == (up.index == 1) { Plane::Xz } else { Plane::Xy })
    }

    /// The two that a plane has.
    pub fn within(self, plane: Plane) -> [Along; 2] {
        let [x, y, z] = self.all();
        [x, if plane == Plane::Xz { z } else { y }]
    }

    /// A polygon's corner, whose coordinates are in the order of the alphabet.
    pub fn corner(self, plane: Plane, corner: Node<'_>) -> [f32; 2] {
        let ([across, along], [first, second]) = (self.within(plane), corner.numbers().unwrap_or([0.0; 2]));
        let [u, v] = if across.index < along.index { [first, second] } else { [second, first] };
        [across.turned(u), along.turned(v)]
    }

    /// The plane of a camera's rooms: that of its bounds, or else the one that it looks at.
    pub fn plane_of_camera(self, camera: Node<'_>) -> Plane {
        let given = camera.find("bounds.plane").or(camera.find("runner.overhead"));
        let preset = Preset::of(camera, self);
        let is_map = camera.get("map").is_some() || preset.is_some_and(|preset| preset.rig == "map");
        given.and_then(|word| self.plane(word)).or_else(|| preset?.plane).unwrap_or(if is_map {
            Plane::Xz
        } else {
            Plane::Xy
        })
    }

    /// That of the polygons among a level's rooms: the first camera's that has bounds.
    pub fn plane_of_level(self, root: Node<'_>) -> Plane {
        let bounded = root.list("camera").chain([root]).find(|camera| camera.get("bounds").is_some());
        self.plane_of_camera(bounded.unwrap_or(root))
    }

    /// That of one of those rooms. A rectangle's keys tell.
    pub fn plane_of_room(self, room: Node<'_>, of_level: Plane) -> Plane {
        let [_, up, out] = self.all().map(|along| room.get(along.key()).is_some());
        match (up, out) {
            (true, _) => Plane::Xy,
            (_, true) => Plane::Xz,
            _ => of_level,
        }
    }
}
