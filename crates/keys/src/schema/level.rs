//! The keys of zones, blocks, rails, rooms, cues and their actions.

use gentlecam::__settings::quantities::*;
use gentlecam::{Block, Directions, Room, Shake};

use super::Kind::{
    self, Axes, Choice, Choices, Curve, Curves, Name, Number, Numbers, Points, Reference, Signed, Span,
    Unsigned,
};
use super::{Field, Table, key};

static NAMED: [Field; 1] = [key("name", Name, "What events, actions and code call it").required()];

static IMPORTED: [Field; 1] =
    [key("source", Name, "The map and the object that `gentlecam import` made it from")];

static BOX: [Field; 3] = [
    key("x", Span(&EXTENT), "The box's extent along X").or("[-inf, inf]"),
    key("y", Span(&EXTENT), "Its extent along Y").or("[-inf, inf]"),
    key("z", Span(&EXTENT), "Its extent along Z").or("[-inf, inf]"),
];

static REGION: Table = Table { name: "Region", groups: &[&BOX] };

pub(super) static ZONE: Table = Table {
    name: "Zone",
    groups: &[
        &NAMED,
        &BOX,
        &[key("until", Kind::Table(&REGION), "Makes it a trigger pair: on until this box is entered")],
        &ACTIONS,
        &MORE_ACTIONS,
        &IMPORTED,
    ],
};

pub(super) static ROOM: Table =
    Table { name: "LevelRoom", groups: &[Room::SHAPE_KEYS, Room::KEYS, &IMPORTED] };

pub(super) static CUE: Table = Table { name: "Cue", groups: &[&NAMED, &ACTIONS, &MORE_ACTIONS] };

pub(super) static BLOCK: Table = Table {
    name: "Block",
    groups: &[
        &NAMED,
        &BOX,
        &[key("stops", Choice(Directions::WORDS), "The movement that it stops").required()],
        Block::KEYS,
        &IMPORTED,
    ],
};

pub(super) static RAIL: Table = Table {
    name: "Rail",
    groups: &[
        &NAMED,
        &[
            key("points", Points(3), "3n + 1 Bézier control points, at most 3001").required(),
            key("pace", Choice(&["speed", "nearest"]), "From its start, or to the point nearest the subject")
                .or("\"speed\""),
            key("speed", Curve(&SPEED), "Needed at the pace `speed`"),
            key("speed_limit", Number(&SPEED), "Needed at the pace `nearest`"),
            key("look", Choice(&["subject", "ahead"]), "What a camera on it looks at").or("\"subject\""),
            key("look_at", Numbers(3, &COORDINATE), "In place of `look`: a point"),
            key("ending", Choice(&["hold", "loop", "end"]), "What the ride does at the end").or("\"hold\""),
            key("marker", Kind::Tables(&MARKER), "Places that start actions, in rising order"),
        ],
        &IMPORTED,
    ],
};

static MARKER: Table = Table {
    name: "Marker",
    groups: &[
        &[key("at", Number(&LENGTH), "How far along the rail it is").required()],
        &ACTIONS,
        &MORE_ACTIONS,
    ],
};

static ACTION: Table = Table { name: "Action", groups: &[&ACTIONS] };

static MORE_ACTIONS: [Field; 1] =
    [key("action", Kind::Tables(&ACTION), "More actions, with a priority, blend or duration of their own")];

static ACTIONS: [Field; 26] = [
    key("priority", Signed, "Among actions of one kind the higher wins; on a tie, the later started").or("0"),
    key(
        "blend",
        Number(&SECONDS),
        "In and out. Unless given 0.5, but `shake` and `time_scale` start at once",
    ),
    key("blend_in", Number(&SECONDS), "Overrules `blend` on the way in"),
    key("blend_out", Number(&SECONDS), "Overrules `blend` on the way out"),
    key("duration", Number(&SECONDS), "Plays this long, even if its zone is left, and then fades"),
    key("delay", Number(&SECONDS), "Starts this late, and takes no slot until then").or("0"),
    key("screen", Axes(&SCREEN_AXES), "Moves a runner's base position"),
    key("distance", Curve(&SIZE), "Changes a runner's base distance"),
    key("rate", Axes(&RATE_AXES), "Changes a runner's rates"),
    key("guard_y", Curves(&SCREEN), "Changes a runner's height guards"),
    key("guard_z", Curves(&SIZE), "Changes a runner's depth guards"),
    key("lock", Choices(&["x", "y", "z"]), "Freezes these axes where they are"),
    key("lock_at", Axes(&WORLD_AXES), "Holds the focus at these coordinates"),
    key("point_of_interest", Kind::Table(&POINT_OF_INTEREST), "Follows a point in place of the subject"),
    key("fov", Curve(&FOV), "Sets a perspective lens's field of view"),
    key("ortho_height", Curve(&SIZE), "Sets an orthographic lens's height"),
    key("rotate", Kind::Table(&ROTATE), "Swings the camera about its focus"),
    key("follow_track", Kind::Table(&FOLLOW_TRACK), "Turns the camera about Y with a curved track"),
    key("shake", Kind::Table(&SHAKE), "Shakes the camera"),
    key("time_scale", Curve(&TIME_SCALE), "Bullet time: the speed at which the game should run"),
    key("overlay", Kind::Table(&OVERLAY), "Asks the game to draw a distortion patch"),
    key("rail", Reference("rail"), "Puts the camera on a rail"),
    key("move_block", Kind::Table(&MOVE_BLOCK), "Moves a block"),
    key("custom", Kind::Table(&CUSTOM), "Reports a weight to the game"),
    key("camera", Reference("camera"), "Makes a camera the live one"),
    key("room", Name, "Switches the rooms of this name on, so that they outrank any other"),
];

static SCREEN_AXES: Table = Table {
    name: "ScreenAxes",
    groups: &[&[key("x", Curve(&SCREEN), "From the left"), key("y", Curve(&SCREEN), "From the bottom")]],
};

static RATE_AXES: Table = Table {
    name: "RateAxes",
    groups: &[&[
        key("x", Curve(&RATE), "Along X"),
        key("y", Curve(&RATE), "Along Y"),
        key("z", Curve(&RATE), "Along Z"),
    ]],
};

static WORLD_AXES: Table = Table {
    name: "WorldAxes",
    groups: &[&[
        key("x", Curve(&COORDINATE), "Along X"),
        key("y", Curve(&COORDINATE), "Along Y"),
        key("z", Curve(&COORDINATE), "Along Z"),
    ]],
};

static POINT_OF_INTEREST: Table = Table {
    name: "PointOfInterest",
    groups: &[&[
        key("position", Axes(&WORLD_AXES), "Where it is; an axis left out is 0"),
        key("rail", Reference("rail"), "In place of `position`: the rail that it rides"),
    ]],
};

static ROTATE: Table = Table {
    name: "Rotate",
    groups: &[&[
        key("yaw", Curve(&ANGLE), "To the right of the subject").or("0"),
        key("pitch", Curve(&ANGLE), "Above the subject").or("0"),
        key("roll", Curve(&ANGLE), "Clockwise").or("0"),
    ]],
};

static FOLLOW_TRACK: Table = Table {
    name: "FollowTrack",
    groups: &[&[key("rail", Reference("rail"), "The track; unless given, the subject's own tangent")]],
};

static SHAKE: Table = Table {
    name: "Shake",
    groups: &[&[key("radius", Curve(&LENGTH), "The largest offset").or("0")], Shake::KEYS],
};

static OVERLAY: Table = Table {
    name: "Overlay",
    groups: &[&[
        key("patch", Unsigned, "The game's number for the patch").or("0"),
        key("centre", Curves(&OFF_SCREEN), "Its place, from the bottom left").or("[0.5, 0.5]"),
        key("size", Curve(&PATCH_SIZE), "How far across it is").or("1"),
        key("strength", Curve(&ANY_COORDINATE), "Reaches the game times the blend").or("1"),
    ]],
};

static MOVE_BLOCK: Table = Table {
    name: "MoveBlock",
    groups: &[&[
        key("block", Reference("block"), "The block that moves").required(),
        key("offset", Axes(&WORLD_AXES), "How far it moves; an axis left out is 0"),
        key("rail", Reference("rail"), "In place of `offset`: it moves as far as a ride on this rail"),
    ]],
};

static CUSTOM: Table = Table {
    name: "Custom",
    groups: &[&[
        key("tag", Unsigned, "The game's number for the effect").required(),
        key("weight", Curve(&ANY_COORDINATE), "Reaches the game times the blend").or("1"),
    ]],
};
