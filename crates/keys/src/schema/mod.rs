//! Every key of a scene, with its type, unit and range. Start at [`SCENE`].
//!
//! The library declares its own settings' keys. Here is how they and the level make up a scene.

mod level;
mod preset;

pub use gentlecam::__settings::quantities::Quantity;
use gentlecam::__settings::quantities::{SCALE, SECONDS, SHARE};
use gentlecam::__settings::{Choice, key};
pub use gentlecam::__settings::{Field, Kind, Table};
use gentlecam::{CameraChoice, CameraSettings, Easing, Impacts, Lens, Plane};
use level::{BLOCK, CUE, RAIL, ROOM, ZONE};
pub use preset::{PRESETS, Preset};

/// The top level of a scene.
pub static SCENE: Table = Table {
    name: "Scene",
    groups: &[
        &[
            key("format", Kind::Format, "The version of the scene format").or("1"),
            key(
                "units_per_metre",
                Kind::Number(&SCALE),
                "Multiplies the default of every length. Values that are given stay as they are",
            )
            .or("1"),
            key(
                "comfort_scale",
                Kind::Number(&SHARE),
                "The share that is left of every shake, kick, roll and change of field of view",
            )
            .or("1"),
            key(
                "axes",
                Kind::Choice(crate::axes::WORDS),
                "The axes that its places are written in, as are its traces and the command's output",
            )
            .or("\"y_up\""),
            key(
                "chunk",
                Kind::Bool,
                "It is a part of a streamed level: it needs no camera, and may name the scene's",
            )
            .or("false"),
        ],
        &PRESET,
        &LENS,
        CameraSettings::RIG_KEYS,
        CameraSettings::KEYS,
        &[
            key("impacts", Kind::Table(Impacts::TABLE), "How the camera answers trauma and kicks"),
            key("camera", Kind::Tables(&CAMERA), "Named cameras, in place of a rig at the top level"),
            key(
                "blend",
                Kind::Tables(&PAIR),
                "Blends from one camera to another, in place of the second's own",
            ),
            key(
                "choice",
                Kind::Table(CameraChoice::TABLE),
                "Makes live whichever of some cameras has the best view",
            ),
            key("zone", Kind::Tables(&ZONE), "Boxes that run actions"),
            key("block", Kind::Tables(&BLOCK), "Boxes that stop a runner's camera"),
            key("rail", Kind::Tables(&RAIL), "Paths for cameras, points of interest and blocks"),
            key("room", Kind::Tables(&ROOM), "Rooms that serve every camera that has `bounds`"),
            key("cue", Kind::Tables(&CUE), "Actions that the game starts"),
        ],
    ],
};

static CAMERA: Table = Table {
    name: "Camera",
    groups: &[
        &[
            key("name", Kind::Name, "What actions and code call it").required(),
            key("priority", Kind::Signed, "The highest is live; on a tie, the first").or("0"),
            key("blend", Kind::Number(&SECONDS), "How long the view takes to pass to this camera").or("1"),
        ],
        &BLEND_SHAPE,
        &PRESET,
        &LENS,
        CameraSettings::RIG_KEYS,
        CameraSettings::KEYS,
    ],
};

static BLEND_SHAPE: [Field; 2] = [
    key("easing", Kind::Choice(Easing::WORDS), "The shape of that blend").or("\"smooth\""),
    key("flight", Kind::Bool, "It zooms out, pans and zooms in").or("false"),
];

static PAIR: Table = Table {
    name: "Blend",
    groups: &[
        &[
            key("from", Kind::Reference("camera"), "The camera that is left. Unless given, any"),
            key("to", Kind::Reference("camera"), "The one that becomes live. Unless given, any"),
            key("seconds", Kind::Number(&SECONDS), "How long the blend takes").or("1"),
        ],
        &BLEND_SHAPE,
    ],
};

static LENS: [Field; 1] = [key("lens", Kind::Table(Lens::TABLE), "How much the camera sees")];

pub(crate) static PRESET: [Field; 2] = [
    key(
        "preset",
        Kind::Choice(preset::NAMES),
        "A whole tuned camera. Any key beside it overrides just that key",
    ),
    key(
        "plane",
        Kind::Choice(Plane::WORDS),
        "For `top_down`: the plane of the ground, which is XY in a flat world",
    )
    .or("\"xz\""),
];
