//! The keys of cameras, their rigs and their features.

use super::Kind::{self, Bool, Choice, Name, Number, Numbers, Points, Reference, Signed, Span, Unsigned};
use super::quantities::*;
use super::{Field, Table, key};

pub(super) static CAMERA: Table = Table {
    name: "Camera",
    groups: &[
        &[
            key("name", Name, "What actions and code call it").required(),
            key("priority", Signed, "The highest is live; on a tie, the first").or("0"),
            key("blend", Number(&SECONDS), "How long the view takes to pass to this camera").or("1"),
            key("easing", Choice(&["smooth", "smoother", "linear", "in", "out"]), "The shape of that blend")
                .or("\"smooth\""),
        ],
        &CAMERA_PARTS,
    ],
};

pub(super) static CAMERA_PARTS: [Field; 10] = [
    key("lens", Kind::Table(&LENS), "How much the camera sees"),
    key("orbit", Kind::Table(&ORBIT), "A rig that circles the subject"),
    key("runner", Kind::Table(&RUNNER), "A side-on rig"),
    key("aim", Kind::Table(&AIM), "A rig that stays put, or rides a rail, and only turns"),
    key("framing", Kind::Table(&FRAMING), "Dead and soft zones, and look-ahead"),
    key("group", Kind::Table(&GROUP), "Keeps several subjects in view"),
    key("occlusion", Kind::Table(&OCCLUSION), "Keeps the camera out of walls"),
    key("bounds", Kind::Table(&BOUNDS), "Keeps the view inside rooms"),
    key("control", Kind::Table(&CONTROL), "Lets the player turn and zoom an orbit"),
    key("pixel_size", Number(&SIZE), "Snaps the camera to a grid of pixels this wide"),
];

static LENS: Table = Table {
    name: "Lens",
    groups: &[&[
        key("fov", Number(&FOV), "The vertical field of view").or("60"),
        key("ortho_height", Number(&SIZE), "In place of `fov`: the height of an orthographic view"),
        key("aspect", Number(&ASPECT), "The screen's width over its height").or("1.7777778"),
    ]],
};

static SPRING: Table = Table {
    name: "Spring",
    groups: &[&[
        key("stiffness", Number(&STIFFNESS), "The pull towards the goal").or("32"),
        key("damping", Number(&DAMPING), "The pull towards the goal's velocity").or("16"),
        key("frequency", Number(&SPRING_FREQUENCY), "In place of those two: the natural frequency"),
        key("damping_ratio", Number(&DAMPING_RATIO), "With `frequency`: below 1 it bounces").or("1"),
        key(
            "half_life",
            Number(&HALF_LIFE),
            "In place of all those: the time to get half way, with no bounce",
        ),
        key("feed", Number(&SHARE), "The share of the goal's velocity that is fed in").or("1"),
    ]],
};

static FILTER: Table = Table {
    name: "Filter",
    groups: &[&[
        key("smoothing", Number(&SMOOTHING), "More makes the velocity estimate steadier and later")
            .or("0.025"),
        key("pop_distance", Number(&SIZE), "A larger unforeseen move is a pop, and not speed").or("0.5"),
    ]],
};

static EVERY_RIG: [Field; 2] = [
    key("filter", Kind::Table(&FILTER), "How the subject's positions are cleaned up"),
    key("real_time", Bool, "Moves also while the game is paused or slowed").or("false"),
];

static ORBIT: Table = Table {
    name: "Orbit",
    groups: &[
        &[
            key("azimuth", Number(&ANGLE), "Around the focus, from +X towards +Z").or("0"),
            key("elevation", Number(&ANGLE), "Above the focus; it may pass the poles").or("20"),
            key("roll", Number(&ANGLE), "Clockwise, as seen from behind the camera").or("0"),
            key("distance", Number(&LENGTH), "From the focus").or("5"),
            key("offset", Numbers(3, &COORDINATE), "Moves the camera and the point that it looks at")
                .or("[0, 0, 0]"),
            key("pole", Choice(&["roll", "smooth", "tumble"]), "How the picture turns over a pole")
                .or("\"roll\""),
            key("pole_threshold", Number(&SHARE), "Where that turn starts: 0 is the pole, 1 the horizon")
                .or("0.2"),
            key("spring", Kind::Table(&SPRING), "The spring of everything that has none of its own"),
            key("focus_spring", Kind::Table(&SPRING), "The focus's own spring"),
            key("azimuth_spring", Kind::Table(&SPRING), "The azimuth's own spring"),
            key("elevation_spring", Kind::Table(&SPRING), "The elevation's own spring"),
            key("roll_spring", Kind::Table(&SPRING), "The roll's own spring"),
            key("distance_spring", Kind::Table(&SPRING), "The distance's own spring"),
            key("offset_x_spring", Kind::Table(&SPRING), "The offset's own spring along X"),
            key("offset_y_spring", Kind::Table(&SPRING), "The offset's own spring along Y"),
            key("offset_z_spring", Kind::Table(&SPRING), "The offset's own spring along Z"),
            key("lens_spring", Kind::Table(&SPRING), "The lens's own spring"),
        ],
        &EVERY_RIG,
    ],
};

static RUNNER: Table = Table {
    name: "Runner",
    groups: &[
        &[
            key(
                "law",
                Choice(&["spring", "direct", "rigid"]),
                "The equation of motion; `rigid` has no damping",
            )
            .or("\"spring\""),
            key("screen", Numbers(2, &SCREEN), "The base position, from the bottom left").or("[0.3, 0.35]"),
            key("distance", Number(&SIZE), "The base distance from the camera to the focus").or("10"),
            key("rate", Numbers(3, &RATE), "How tightly X, Y and Z follow").or("[5, 5, 5]"),
            key("guard_y", Span(&SCREEN), "The heights past which the camera chases the subject")
                .or("[0.15, 0.85]"),
            key("guard_z", Span(&SIZE), "Likewise for distances; unless given, 0.7 and 1.4 times `distance`"),
            key("subject_size", Numbers(2, &LENGTH), "The width and height that stay in view").or("[0, 0]"),
            key("margin", Number(&EDGE), "The border that the subject never enters").or("0.03"),
            key("arrival", Number(&SIZE), "How near its goal an axis has arrived").or("0.05"),
            key("bind_rate", Number(&RATE), "How tightly a bound axis holds its goal").or("20"),
            key("reframe_rate", Number(&RATE), "How fast a new base position or lens is reached").or("8"),
        ],
        &EVERY_RIG,
    ],
};

static AIM: Table = Table {
    name: "Aim",
    groups: &[
        &[
            key("position", Numbers(3, &COORDINATE), "Where the camera stands"),
            key("rail", Reference("rail"), "In place of `position`: the rail that it rides"),
            key("spring", Kind::Table(&SPRING), "How the point that it looks at follows the subject"),
        ],
        &EVERY_RIG,
    ],
};

static FRAMING: Table = Table {
    name: "Framing",
    groups: &[&[
        key("dead_zone", Numbers(4, &SCREEN), "Left, right, down and up: how far the subject strays freely")
            .or("[0, 0, 0, 0]"),
        key("soft_zone", Numbers(4, &SCREEN), "Likewise, how far it can ever stray; it holds the dead zone"),
        key("look_ahead", Numbers(3, &LOOK_AHEAD), "Looks to where the subject will be, along X, Y and Z")
            .or("[0, 0, 0]"),
        key("look_facing", Numbers(3, &COORDINATE), "Looks the way that it faces, along X, Y and Z")
            .or("[0, 0, 0]"),
        key("look_limit", Number(&LENGTH), "The farthest that it looks ahead").or("5"),
        key("look_rate", Number(&RATE), "How fast the look-ahead moves").or("3"),
    ]],
};

static GROUP: Table = Table {
    name: "Group",
    groups: &[&[
        key("fit", Choice(&["distance", "lens"]), "What changes to make room").or("\"distance\""),
        key("padding", Number(&EDGE), "The border that is left clear").or("0.1"),
        key("zoom_range", Span(&MULTIPLE), "The view's height, as multiples of the camera's own")
            .or("[1, 10]"),
    ]],
};

static OCCLUSION: Table = Table {
    name: "Occlusion",
    groups: &[&[
        key("radius", Number(&LENGTH), "The ball around the camera that stays clear").or("0.2"),
        key("pivot", Numbers(3, &COORDINATE), "Where the cast starts, from the subject").or("[0, 0, 0]"),
        key("hold", Number(&SECONDS), "How long the way must be clear before it eases out").or("0.4"),
        key("rate", Number(&RATE), "How fast it eases out").or("5"),
    ]],
};

static BOUNDS: Table = Table {
    name: "Bounds",
    groups: &[&[
        key("plane", Choice(&["xy", "xz"]), "The plane that the rooms are drawn in").or("\"xy\""),
        key("softness", Number(&LENGTH), "How far from a wall the view starts to brake").or("1"),
        key("rate", Number(&RATE), "How fast it glides to another room").or("8"),
        key("room", Kind::Tables(&ROOM), "The rooms, which may overlap").required(),
    ]],
};

static ROOM: Table = Table {
    name: "Room",
    groups: &[&[
        key("x", Span(&COORDINATE), "A rectangle's extent along X"),
        key("y", Span(&COORDINATE), "Its extent along Y, in the plane `xy`"),
        key("z", Span(&COORDINATE), "Its extent along Z, in the plane `xz`"),
        key("polygon", Points(2), "In place of those: 3 to 256 corners, whose sides do not cross"),
    ]],
};

static CONTROL: Table = Table {
    name: "Control",
    groups: &[&[
        key("drag_speed", Numbers(2, &DRAG_SPEED), "Across and up; negative inverts").or("[0.1, 0.1]"),
        key("stick_speed", Numbers(2, &STICK_SPEED), "Likewise, at full tilt").or("[180, 120]"),
        key("zoom_speed", Number(&ZOOM_SPEED), "A unit of zoom divides the distance by `exp` of this")
            .or("0.1"),
        key("azimuth_range", Span(&ARC), "Less than a whole turn, or `[-inf, inf]`").or("[-inf, inf]"),
        key("elevation_range", Span(&ARC), "Likewise").or("[-70, 70]"),
        key("zoom_range", Span(&MULTIPLE), "As multiples of the orbit's own distance").or("[0.25, 4]"),
        key(
            "recentre_after",
            Number(&SECONDS),
            "The idle time after which it recentres; unless given, never",
        ),
        key("recentre_rate", Number(&RATE), "How fast it recentres").or("2"),
        key("shoulder", Numbers(2, &COORDINATE), "Moves the camera to its own right and up").or("[0, 0]"),
    ]],
};

pub(super) static IMPACTS: Table = Table {
    name: "Impacts",
    groups: &[&[
        key("radius", Number(&LENGTH), "The largest offset at full trauma").or("0.3"),
        key("rotation", Number(&TREMOR), "The largest turn at full trauma").or("0"),
        key("frequency", Number(&FREQUENCY), "How fast trauma shakes").or("15"),
        key("decay", Number(&RATE), "The trauma that is lost").or("1"),
        key("kick_time", Number(&KICK_TIME), "How long a kick takes to peak").or("0.06"),
        key("seed", Unsigned, "Picks another pattern of shake").or("0"),
    ]],
};
