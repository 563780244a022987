//! The presets, and the keys that each stands for.

use gentlecam::Plane;

use crate::tree::Node;

/// A whole camera that one key chooses.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Preset {
    /// The value of `preset`.
    pub name: &'static str,
    /// The value of `plane`, if it takes one.
    pub plane: Option<Plane>,
    /// The key of its rig.
    pub rig: &'static str,
    /// The keys that give the same camera, in metres, as lines of TOML.
    pub keys: &'static str,
}

pub(super) const NAMES: &[&str] = &["platformer", "top_down"];

/// Of those that share a name, the first is the default.
pub static PRESETS: &[Preset] = &[
    Preset {
        name: "platformer",
        plane: None,
        rig: "runner",
        keys: "runner = { law = \"glide\", screen = [0.5, 0.45] }",
    },
    Preset {
        name: "top_down",
        plane: Some(Plane::Xz),
        rig: "runner",
        keys: "runner = { law = \"glide\", overhead = \"xz\", screen = [0.5, 0.5], distance = 15 }",
    },
    Preset {
        name: "top_down",
        plane: Some(Plane::Xy),
        rig: "runner",
        keys: "runner = { law = \"glide\", overhead = \"xy\", screen = [0.5, 0.5], distance = 15 }",
    },
];

impl Preset {
    /// That of a camera's table, if it names one.
    pub fn of(camera: Node<'_>) -> Option<&'static Self> {
        let (name, is_flat) =
            (camera.get("preset")?.text()?, camera.get("plane").and_then(Node::text) == Some("xy"));
        PRESETS.iter().find(|preset| preset.name == name && !(is_flat && preset.plane == Some(Plane::Xz)))
    }
}
