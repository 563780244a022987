//! The presets, and the keys that each stands for.

use gentlecam::Plane;

use crate::axes::Axes;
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
    /// The keys that differ from their defaults, in metres, as lines of TOML.
    pub keys: &'static str,
    /// The features that it has besides, with their defaults.
    pub features: &'static [&'static str],
}

pub(super) const NAMES: &[&str] =
    &["platformer", "top_down", "third_person", "vehicle", "first_person", "strategy"];

/// Of those that share a name, the first is the default.
pub static PRESETS: &[Preset] = &[
    Preset {
        name: "platformer",
        plane: None,
        rig: "runner",
        keys: "runner = { law = \"glide\", screen = [0.5, 0.45] }",
        features: &[],
    },
    Preset {
        name: "top_down",
        plane: Some(Plane::Xz),
        rig: "runner",
        keys: "runner = { law = \"glide\", overhead = \"xz\", screen = [0.5, 0.5], distance = 15 }",
        features: &[],
    },
    Preset {
        name: "top_down",
        plane: Some(Plane::Xy),
        rig: "runner",
        keys: "runner = { law = \"glide\", overhead = \"xy\", screen = [0.5, 0.5], distance = 15 }",
        features: &[],
    },
    Preset {
        name: "third_person",
        plane: None,
        rig: "orbit",
        keys: "orbit = { azimuth = 90, offset = [0, 1.5, 0], spring = { stiffness = 64, damping = 16, feed = 0.5 }, \
               real_time = true }\ncontrol = { elevation_range = [-50, 70] }",
        features: &["stick", "recentring", "by_pitch", "tracking", "walls"],
    },
    Preset {
        name: "vehicle",
        plane: None,
        rig: "orbit",
        keys: "orbit = { azimuth = 180, elevation = 12, distance = 6.5, offset = [0, 1.3, 0], \
               spring = { stiffness = 100, damping = 20 } }\n\
               control = { elevation_range = [-5, 60], recentre_after = 1 }",
        features: &["stick", "chase", "tracking", "walls"],
    },
    Preset {
        name: "first_person",
        plane: None,
        rig: "orbit",
        keys: "orbit = { azimuth = 90, elevation = 0, distance = 0, offset = [0, 1.65, 0], pole = \"tumble\", \
               spring = { stiffness = 256, damping = 32 }, real_time = true }\ncontrol = { elevation_range = [-89, 89] }",
        features: &["stick", "eyes"],
    },
    Preset { name: "strategy", plane: None, rig: "map", keys: "map = { real_time = true }", features: &[] },
];

impl Preset {
    /// That of a camera's table, if it names one.
    pub fn of(camera: Node<'_>, axes: Axes) -> Option<&'static Self> {
        let (name, is_flat) = (
            camera.get("preset")?.text()?,
            camera.get("plane").and_then(|word| axes.plane(word)) == Some(Plane::Xy),
        );
        PRESETS.iter().find(|preset| preset.name == name && !(is_flat && preset.plane == Some(Plane::Xz)))
    }
}
