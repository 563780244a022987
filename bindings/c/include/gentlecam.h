// Gentlecam: a game camera that moves gently. The manual's page is docs/c.md.
// Generated from crates/capi by bindings/generate.py; do not edit.
//
// Status    A call returns GENTLECAM_STATUS_OK, which is 0, or the reason why it was refused. It
//           then fills in `error`, unless that is NULL, and leaves the state untouched; but a
//           refused `gentlecam_scene_init` or `_parse` may destroy a scene that was in its memory.
// Memory    The caller owns it all. Settings, scenes, directors, tweens and trackers each live in a
//           block aligned to `gentlecam_align()`, and need no clean-up. All but a scene may be
//           copied with memcpy. No pointer is kept after a call returns, unless it says so.
// Structs   Set a struct's `size` to its `sizeof`, also when the library fills it in, and zero the
//           rest. Later versions only add fields at the end, and go on accepting today's sizes.
// Pointers  None may be NULL unless its function says so, or its count is 0. Text is UTF-8.
// Units     Seconds, radians and world units. A director takes and gives world vectors in the
//           engine's axes. On screen, Y is up in every convention. A scene's settings are as in a
//           scene file: degrees, right-handed, Y up.
// Threads   There is no global state. A scene never changes, so threads may share it.

#ifndef GENTLECAM_H
#define GENTLECAM_H

#include <stddef.h>
#include <stdint.h>

// Tracks a goal along one axis. A runner is three of them and the rules that choose their states.
typedef struct GentlecamAxisTracker GentlecamAxisTracker;

// Plays a scene, with room for 32 live actions. It holds all that changes and no pointer, so a
// rollback is a memcpy.
typedef struct GentlecamDirector GentlecamDirector;

// Cameras and a level, checked and ready to play. It points into itself, so it must not be moved
// or copied. Unless it is streamed it never changes, and any number of directors may share it.
typedef struct GentlecamScene GentlecamScene;

// The keys and values that a scene is built from: those of a scene file, in the same units.
//
// A key is a path, such as `runner.distance` or `zone.2.shake.radius`. Tables on the way are made,
// and an index equal to a list's length appends to it.
typedef struct GentlecamSceneSettings GentlecamSceneSettings;

// A value that a spring moves to a goal. Its velocity stays continuous when the goal changes.
typedef struct GentlecamTween GentlecamTween;

// What a call returns. Later versions may add reasons; anything but 0 is a refusal.
typedef uint32_t GentlecamStatus;
// The call did its work.
#define GENTLECAM_STATUS_OK 0
// A setting is unknown, out of range, or contradicts another.
#define GENTLECAM_STATUS_SETTING 1
// An argument is not finite, is out of range, or is an unknown enum value or name.
#define GENTLECAM_STATUS_INPUT 2
// A buffer, or the director's table of live actions, is too small.
#define GENTLECAM_STATUS_CAPACITY 3
// The handle's actions have all ended.
#define GENTLECAM_STATUS_STALE_HANDLE 4
// The bytes are not a saved state that this version can read.
#define GENTLECAM_STATUS_SAVED_STATE 5
// A pointer is null or misaligned.
#define GENTLECAM_STATUS_POINTER 6
// A struct's `size` is not one that this version knows.
#define GENTLECAM_STATUS_STRUCT_SIZE 7
// The memory was not initialised as this kind of object.
#define GENTLECAM_STATUS_UNINITIALISED 8
// The director was called from a callback of its own step.
#define GENTLECAM_STATUS_BUSY 9
// The live camera is not of the kind that the call is for.
#define GENTLECAM_STATUS_WRONG_CAMERA 10
// This build of the library cannot do what the function is for.
#define GENTLECAM_STATUS_UNSUPPORTED 11

// Receives the cause of a refused call. A call that succeeds does not touch it.
typedef struct {
    // A sentence such as `dt must be from 0 to 1e6 seconds`, ending in a NUL. Its wording may change.
    char message[1024];
    // The argument, field or key at fault, such as `dt` or `zone.2.fov`, ending in a NUL. It is
    // empty if the fault is in a scene as a whole, or in a file's syntax.
    char field[128];
    // The line of a scene file that is at fault, from 1; else 0.
    uint32_t line;
} GentlecamError;

// The equation that moves a tracker.
typedef uint32_t GentlecamLaw;
// A critically damped spring at twice the rate. The velocity is continuous.
#define GENTLECAM_LAW_SPRING 0
// The velocity is the rate times the distance left. It responds at once.
#define GENTLECAM_LAW_DIRECT 1
// Damping off: it is on its goal.
#define GENTLECAM_LAW_RIGID 2
// Soft near the goal, and firm only as that heads for the edge of the view.
#define GENTLECAM_LAW_GLIDE 3

// How a tracker moves.
typedef struct {
    // `sizeof(GentlecamAxisSettings)`.
    uint32_t size;
    // The equation of motion. A change blends.
    GentlecamLaw law;
    // In 1/s, from 0.001 to 10000; a runner's is 5. Following lags by the goal's speed over it.
    float rate;
    // The angular frequency of the spring that binds, in 1/s; a runner's is 20.
    float bind_rate;
    // For the glide law: how much of the axis is in view, in world units, or 0 for 20.
    float view;
} GentlecamAxisSettings;

// How a tracker treats its goal.
typedef uint32_t GentlecamAxisState;
// The goal is frozen. Under the spring law a glide under way finishes.
#define GENTLECAM_AXIS_STATE_STAY 0
// Moves with the goal.
#define GENTLECAM_AXIS_STATE_BIND 1
// Trails the goal by its speed over the rate.
#define GENTLECAM_AXIS_STATE_FOLLOW 2
// Follows with the goal's velocity fed in, and so catches up.
#define GENTLECAM_AXIS_STATE_SPEED_FOLLOW 3

// Where a tracker is.
typedef struct {
    // `sizeof(GentlecamAxisTrackerReading)`.
    uint32_t size;
    // The state of its last step.
    GentlecamAxisState state;
    // In world units.
    float position;
    // In units per second.
    float velocity;
} GentlecamAxisTrackerReading;

// An engine's axes and its way of stating the field of view. Lengths stay in the engine's unit.
typedef uint32_t GentlecamConvention;
// Gentlecam's own, as in OpenGL, three.js, Bevy and Godot in 3D: right-handed, Y up, the
// camera along -Z.
#define GENTLECAM_CONVENTION_Y_UP 0
// Left-handed, Y up, the camera along +Z.
#define GENTLECAM_CONVENTION_UNITY 1
// Left-handed, Z up, the camera along +X; horizontal field of view. A runner runs along +Y.
#define GENTLECAM_CONVENTION_UNREAL 2
// Right-handed, Z up, the camera along its own -Z, as in Blender. A runner looks along +Y.
#define GENTLECAM_CONVENTION_Z_UP 3
// 2D with Y up.
#define GENTLECAM_CONVENTION_Y_UP_2D 4
// 2D with Y down, as in SDL and Godot in 2D.
#define GENTLECAM_CONVENTION_Y_DOWN_2D 5

// A point or a vector in the world.
typedef struct {
    float x;
    float y;
    float z;
} GentlecamVec3;

// A point or a vector on screen, the same in every convention.
typedef struct {
    // To the right.
    float x;
    // Up.
    float y;
} GentlecamVec2;

// 0 for false. The library writes 1 for true.
typedef uint32_t GentlecamBool;

// A screen distortion patch for the engine to draw.
typedef struct {
    // `sizeof(GentlecamOverlay)`.
    uint32_t size;
    // Which of the game's patches.
    uint32_t patch;
    // Its centre on screen, from 0 to 1 from the bottom left.
    GentlecamVec2 centre;
    // The scene's `size`, in screen heights.
    float diameter;
    // How strongly to draw it, with the action's blend included.
    float strength;
} GentlecamOverlay;

// A kind of named thing in a scene. An item's id is its place among those of its kind, from 0.
// That of a chunk's item, or of a camera's own room, is a larger number. Later versions may add kinds.
typedef uint32_t GentlecamItemKind;
// A zone or a trigger pair.
#define GENTLECAM_ITEM_KIND_ZONE 0
// A block.
#define GENTLECAM_ITEM_KIND_BLOCK 1
// A rail.
#define GENTLECAM_ITEM_KIND_RAIL 2
// Actions that the game starts.
#define GENTLECAM_ITEM_KIND_CUE 3
// A camera. That of a scene with only one is named `main`.
#define GENTLECAM_ITEM_KIND_CAMERA 4
// A room. Only the level's are counted.
#define GENTLECAM_ITEM_KIND_ROOM 5

// An action that is playing, for a debugging display.
typedef struct {
    // `sizeof(GentlecamLiveAction)`.
    uint32_t size;
    // The kind of item that started it: a zone, a cue or a rail.
    GentlecamItemKind item_kind;
    // That item's id.
    uint32_t id;
    // If the item is a rail, the marker's place among the rail's; else 0.
    uint32_t marker;
    // Its blend times its strength, from 0 to 1.
    float weight;
    // The seconds since it started.
    float seconds;
    // What kind of action it is, such as `shake`, ending in a NUL.
    char kind[32];
} GentlecamLiveAction;

// A kind of camera. Later versions may add kinds.
typedef uint32_t GentlecamRigKind;
// It circles the subject, and takes the `gentlecam_orbit_` calls.
#define GENTLECAM_RIG_KIND_ORBIT 0
// It tracks the subject from the side, and takes the `gentlecam_runner_` calls.
#define GENTLECAM_RIG_KIND_RUNNER 1
// It turns to the subject from where it stands, or is a map. It takes neither's calls.
#define GENTLECAM_RIG_KIND_AIM 2

// One of an orbit's sprung values.
typedef uint32_t GentlecamChannel;
// The angle around the focus, in radians: clockwise from above, from Gentlecam's +X.
#define GENTLECAM_CHANNEL_AZIMUTH 0
// The angle above the focus, in radians. It may pass the poles.
#define GENTLECAM_CHANNEL_ELEVATION 1
// The turn about the line of sight, in radians, clockwise as seen from behind the camera.
#define GENTLECAM_CHANNEL_ROLL 2
// The distance from the focus, in world units.
#define GENTLECAM_CHANNEL_DISTANCE 3
// The offset along the engine's X, in world units.
#define GENTLECAM_CHANNEL_OFFSET_X 4
// The offset along the engine's Y, in world units.
#define GENTLECAM_CHANNEL_OFFSET_Y 5
// The offset along the engine's Z, in world units.
#define GENTLECAM_CHANNEL_OFFSET_Z 6
// The vertical field of view in radians, or an orthographic lens's height in world units.
#define GENTLECAM_CHANNEL_LENS 7

// A rotation, as a unit quaternion.
typedef struct {
    float x;
    float y;
    float z;
    float w;
} GentlecamQuat;

// Where a camera is and which way it looks.
typedef struct {
    // In world units.
    GentlecamVec3 position;
    // The unit quaternion from the camera's axes to the world's.
    GentlecamQuat rotation;
} GentlecamPose;

// One of the engine's axes.
typedef uint32_t GentlecamAxis;
// The first.
#define GENTLECAM_AXIS_X 0
// The second.
#define GENTLECAM_AXIS_Y 1
// The third.
#define GENTLECAM_AXIS_Z 2

// The guards that are in force, as actions leave them, for a debugging display.
typedef struct {
    // `sizeof(GentlecamGuards)`.
    uint32_t size;
    // The lower height guard, in screen heights from the bottom.
    float bottom;
    // The upper height guard, likewise.
    float top;
    // The near depth guard, in world units from the camera.
    float nearest;
    // The far depth guard, likewise.
    float farthest;
} GentlecamGuards;

// Bits for what held or moved a shot beyond plain tracking. Later versions may add more.
typedef uint32_t GentlecamReasons;
// The picture does not follow from the last one, so drop whatever a renderer has kept of that.
#define GENTLECAM_REASONS_CUT 1
// A wall has moved the camera.
#define GENTLECAM_REASONS_WALL 2
// The subject has leapt, with no cut, and the camera glides after it.
#define GENTLECAM_REASONS_POP 4
// The last resort has moved the camera, to keep the subject in view or in its soft zone.
#define GENTLECAM_REASONS_PUSH 8
// A block or a one-way axis holds it.
#define GENTLECAM_REASONS_BLOCK 16
// An axis is locked.
#define GENTLECAM_REASONS_LOCK 32
// The game has taken the camera over, or has adjusted the pose.
#define GENTLECAM_REASONS_GAME 64
// The scene asks outright for a sudden change: a blend of 0, a corner in a curve or an easing, the direct or the
// rigid law, or another kind of lens.
#define GENTLECAM_REASONS_ABRUPT 128
// A room holds the view, or it is passing to another room.
#define GENTLECAM_REASONS_BOUNDS 256
// The player is turning, zooming, panning or looking about.
#define GENTLECAM_REASONS_HAND 512
// The view is passing to another camera, or is gliding over a change.
#define GENTLECAM_REASONS_BLEND 1024
// An action reframes, zooms or swings it.
#define GENTLECAM_REASONS_ACTION 2048
// An action has put it on a rail.
#define GENTLECAM_REASONS_RAIL 4096
// It is drawn to a target or a point of interest.
#define GENTLECAM_REASONS_TARGET 8192
// A shake or a kick moves the final pose.
#define GENTLECAM_REASONS_SHAKE 16384

// The camera for one frame.
typedef struct {
    // `sizeof(GentlecamShot)`.
    uint32_t size;
    // The final pose: the one to draw with.
    GentlecamPose pose;
    // The pose before shake, impacts and pixel snapping: the one to aim and cull with.
    GentlecamPose steady_pose;
    // The point that the camera tracks, in world units.
    GentlecamVec3 focus;
    // The field of view in radians: horizontal for Unreal, else vertical. 0 if orthographic.
    float fov;
    // The height of the view in world units. 0 unless orthographic.
    float ortho_height;
    // The screen's width over its height.
    float aspect;
    // The speed at which the game should run: 1 unless bullet time is on.
    float time_scale;
    // What pixel snapping took off the position, in pixels, right and up, also under
    // `GENTLECAM_CONVENTION_Y_DOWN_2D`. Move the picture the opposite way.
    GentlecamVec2 pixel_remainder;
    // The id of the camera that is live, or being blended to.
    uint32_t camera;
    // Whether the live camera is a runner, and so has `axis_states`.
    GentlecamBool has_axis_states;
    // The states of a runner's trackers along the engine's X, Y and Z.
    GentlecamAxisState axis_states[3];
    // Whether an overlay is live; see `gentlecam_director_overlay`.
    GentlecamBool has_overlay;
    // The `GENTLECAM_REASONS_` bits of what held or moved it.
    GentlecamReasons reasons;
    // How near a wall has forced the camera: 0 at its own distance, and 1 at the subject's head.
    float closeness;
} GentlecamShot;

// Bits that say which of an input's optional fields are given.
typedef uint32_t GentlecamHas;
// `velocity`.
#define GENTLECAM_HAS_VELOCITY 1
// `anchor`.
#define GENTLECAM_HAS_ANCHOR 2
// `facing`.
#define GENTLECAM_HAS_FACING 4
// `tangent`.
#define GENTLECAM_HAS_TANGENT 8
// `real_dt`.
#define GENTLECAM_HAS_REAL_DT 16
// `up`.
#define GENTLECAM_HAS_UP 32
// `carrier_velocity` and `carrier_spin`.
#define GENTLECAM_HAS_CARRIER 64
// `goal_velocity`.
#define GENTLECAM_HAS_GOAL_VELOCITY 128
// `cursor` and `is_grabbing`.
#define GENTLECAM_HAS_CURSOR 256

// One of the things that a camera with a group keeps in view.
typedef struct {
    // In world units.
    GentlecamVec3 position;
    // The radius of the ball around it that stays in view, in world units.
    float radius;
    // From 1, where it is kept in view, to 0, where it is left out.
    float weight;
} GentlecamMember;

// What the subject is doing. Only changes count.
typedef uint32_t GentlecamMotion;
// Standing, walking or running.
#define GENTLECAM_MOTION_GROUND 0
// Holding on to a wall.
#define GENTLECAM_MOTION_WALL 1
// Sliding along a line.
#define GENTLECAM_MOTION_ZIPLINE 2
// On a rope or a ring; give its anchor too.
#define GENTLECAM_MOTION_HANG 3
// Flying or falling.
#define GENTLECAM_MOTION_AIR 4
// Jumping from the ground, in the air, or off an enemy. The camera holds its height.
#define GENTLECAM_MOTION_JUMP 5
// Jumping off a wall. The camera follows.
#define GENTLECAM_MOTION_WALL_JUMP 6

// Something that a camera may follow, look at or lock on to.
typedef struct {
    // What the scene calls it, from 1 up.
    uint32_t number;
    // In world units. If it is not finite, the target counts as missing.
    GentlecamVec3 position;
} GentlecamNumberedTarget;

// One step: the subject as it is at the end, the time, and what the player did. Beyond `size`,
// `position` and `dt`, any field may stay zero.
typedef struct {
    // `sizeof(GentlecamInput)`.
    uint32_t size;
    // The `GENTLECAM_HAS_` bits of the optional fields that are given.
    GentlecamHas has;
    // What a camera with a group keeps in view. List the subject too.
    const GentlecamMember *members;
    // At most `GENTLECAM_INPUT_MAX_MEMBERS`.
    uint32_t member_count;
    // `sizeof(GentlecamMember)`, which later versions may raise. 0 stands for today's.
    uint32_t member_size;
    // What the subject is doing, by which a camera tells a hop from a climb.
    GentlecamMotion motion;
    // Where the subject is, in world units.
    GentlecamVec3 position;
    // Optional: in units per second of game time. Otherwise it is estimated, about 50 ms late.
    GentlecamVec3 velocity;
    // Optional: where the rope's end would rest, for `GENTLECAM_MOTION_HANG`.
    GentlecamVec3 anchor;
    // Optional: the way that the subject faces, of any length, for look-ahead and recentring.
    GentlecamVec3 facing;
    // Optional: the direction of the track, of any length, for an action that follows it.
    GentlecamVec3 tangent;
    // Seconds of game time, from 0, which is a pause, to 1e6.
    float dt;
    // Optional: seconds on the wall clock, when the game is slowed or paused.
    float real_dt;
    // The screen's width over its height, or 0 for the lens's own.
    float aspect;
    // How far the pointer was dragged during the step, in pixels, right and up. That holds
    // under `GENTLECAM_CONVENTION_Y_DOWN_2D` too, so negate a window's Y.
    GentlecamVec2 drag;
    // The stick's tilt, right and up, each from -1 to 1, with its dead zone removed unless the camera
    // has a `stick` table.
    GentlecamVec2 stick;
    // How far to zoom in during the step, in notches of a wheel.
    float zoom;
    // For a camera with foresight: where the subject will be after `future_spacing`, after twice
    // that, and so on. End it before the next cut.
    const GentlecamVec3 *future;
    // At most `GENTLECAM_INPUT_MAX_FUTURE`. It may differ in each step.
    uint32_t future_count;
    // In seconds of game time, from 0.0001 to 10.
    float future_spacing;
    // The targets that there are in this step.
    const GentlecamNumberedTarget *targets;
    // At most `GENTLECAM_INPUT_MAX_TARGETS`.
    uint32_t target_count;
    // Optional: the subject's own up, of any length. One of no length keeps the last.
    GentlecamVec3 up;
    // Optional: the velocity of what the subject rides, at the subject's place, in game time.
    GentlecamVec3 carrier_velocity;
    // With that: its angular velocity in radians a second, as the engine's own physics gives it.
    GentlecamVec3 carrier_spin;
    // Optional: how fast the game is turning an orbit's goals for its azimuth, elevation and roll,
    // in radians a second. A steady turn then has no lag.
    GentlecamVec3 goal_velocity;
    // How far the player looks about, right and up, each from -1 to 1, for a camera with a `look_reach`.
    GentlecamVec2 look;
    // For a map: the stick or the keys that pan it, right and up, each from -1 to 1.
    GentlecamVec2 pan;
    // Optional, for a map: where the pointer is on screen, from 0 to 1 from the bottom left.
    GentlecamVec2 cursor;
    // With that: whether it grabs the ground.
    GentlecamBool is_grabbing;
    // For a map: the distance between two fingers, over that in the step before; or 0.
    float pinch;
    // 0.
    uint32_t reserved;
} GentlecamInput;
// The most members in one step.
#define GENTLECAM_INPUT_MAX_MEMBERS 64
// The most future positions in one step.
#define GENTLECAM_INPUT_MAX_FUTURE 128
// The most targets in one step.
#define GENTLECAM_INPUT_MAX_TARGETS 64

// What happened. Later versions may add kinds; ignore those that you do not know.
typedef uint32_t GentlecamEventKind;
// The subject entered a zone, or switched a trigger pair on.
#define GENTLECAM_EVENT_KIND_ENTER 0
// The subject left a zone, or switched a trigger pair off.
#define GENTLECAM_EVENT_KIND_EXIT 1
// The subject touched a lethal block.
#define GENTLECAM_EVENT_KIND_HIT 2
// A ride passed a rail's marker.
#define GENTLECAM_EVENT_KIND_MARKER 3
// The last of a cue's actions has faded. A cut ends them without this.
#define GENTLECAM_EVENT_KIND_CUE_FINISHED 4
// The blend to a camera is complete.
#define GENTLECAM_EVENT_KIND_BLEND_FINISHED 5
// There was no room for a zone's or a marker's actions, so none was started.
#define GENTLECAM_EVENT_KIND_OVERFLOW 6
// A named room has begun to confine the view.
#define GENTLECAM_EVENT_KIND_ROOM 7
// The view has arrived in it.
#define GENTLECAM_EVENT_KIND_ROOM_SHOWN 8

// Something that happened during a step.
typedef struct {
    // The size of this struct in the library that sent it.
    uint32_t size;
    // What happened.
    GentlecamEventKind kind;
    // The kind of item that it happened to.
    GentlecamItemKind item_kind;
    // That item's id; see `gentlecam_scene_name`.
    uint32_t id;
    // If the item is a rail, the marker's place among the rail's; else 0.
    uint32_t marker;
    // The handle of the cue that finished, or 0.
    uint32_t handle;
} GentlecamCameraEvent;

// A point in the step at which the game may change the pose. There will never be a third.
typedef uint32_t GentlecamStage;
// After tracking, rails and blends, and before occlusion. A change shows in the steady pose.
#define GENTLECAM_STAGE_STEADY 0
// After shake and impacts, and before the last check for walls and pixel snapping.
#define GENTLECAM_STAGE_EFFECTS 1

// The game's side of a step. Any callback may be NULL.
//
// A callback must return, not throw or longjmp. Its calls on the same director are refused as
// `GENTLECAM_STATUS_BUSY`, so note what to do and do it after the step.
typedef struct {
    // `sizeof(GentlecamHost)`.
    uint32_t size;
    // 0.
    uint32_t reserved;
    // Passed to each callback.
    void *user;
    // Receives each event, in order.
    void (*event)(void *user, const GentlecamCameraEvent *event);
    // Says whether a ball of `radius` hits anything between `from` and `to`, and if so sets
    // `distance` to how far it got, in world units. Only a camera with walls or occlusion asks.
    GentlecamBool (*sphere_cast)(void *user,
                                 const GentlecamVec3 *from,
                                 const GentlecamVec3 *to,
                                 float radius,
                                 float *distance);
    // Receives the tag and weight of each live custom action, before `adjust` is called.
    void (*custom)(void *user, uint32_t tag, float weight);
    // Adds the game's own effect to `pose`. It is called at both stages, so act on one. A pose
    // that is not finite, or whose rotation is not a unit, is ignored.
    void (*adjust)(void *user, GentlecamStage stage, GentlecamPose *pose);
} GentlecamHost;

// Room for the events of a step; see `gentlecam_host_list_events`.
typedef struct {
    // `sizeof(GentlecamEventList)`.
    uint32_t size;
    // `sizeof(GentlecamCameraEvent)`.
    uint32_t event_size;
    // The caller's array.
    GentlecamCameraEvent *events;
    // Its length.
    uint32_t capacity;
    // How many have been written, in order.
    uint32_t count;
    // How many more there were, which found no room.
    uint32_t dropped;
    // 0.
    uint32_t reserved;
} GentlecamEventList;

// The weights of a damped spring, whose step is exact at any frame rate. Set `size`, fill it in
// with `gentlecam_spring_init` or a `gentlecam_spring_from_` function, and then change any field.
typedef struct {
    // `sizeof(GentlecamSpring)`.
    uint32_t size;
    // In 1/s^2, from 1e-6 to 1e10.
    float stiffness;
    // In 1/s, from 0 to 1e6.
    float damping;
    // The share of the goal's velocity that is fed in, from 0 to 1. The default is 1.
    float feed;
    // How near a tween must stay to its goal to have arrived. The default is 0.001.
    float tolerance;
} GentlecamSpring;

// What a tween moves, and so which fields of a value count. The others are ignored, and read as 0.
typedef uint32_t GentlecamTweenKind;
// A number: `x`.
#define GENTLECAM_TWEEN_KIND_SCALAR 0
// A vector: `x` and `y`.
#define GENTLECAM_TWEEN_KIND_VEC2 1
// A vector: `x`, `y` and `z`.
#define GENTLECAM_TWEEN_KIND_VEC3 2
// Radians in `x`, turned the short way.
#define GENTLECAM_TWEEN_KIND_ANGLE 3
// A unit quaternion. Its velocity is a vector along the axis, in radians per second.
#define GENTLECAM_TWEEN_KIND_ROTATION 4

// The value of a tween, whose kind says which fields count.
typedef struct {
    float x;
    float y;
    float z;
    float w;
} GentlecamVec4;

// Where a tween is.
typedef struct {
    // `sizeof(GentlecamTweenReading)`.
    uint32_t size;
    // Whether the last step brought it within the spring's tolerance for good. Once for each move.
    GentlecamBool just_arrived;
    // Where it is. An angle is within half a turn of zero.
    GentlecamVec4 value;
    // Where it is going.
    GentlecamVec4 goal;
    // Its change per second.
    GentlecamVec4 velocity;
} GentlecamTweenReading;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The bytes that a tracker needs. A later version may need more.
size_t gentlecam_axis_tracker_size(void);

// Sets up a tracker in `size` bytes of memory, at rest on `position`.
GentlecamStatus gentlecam_axis_tracker_init(GentlecamAxisTracker *tracker,
                                            size_t size,
                                            float position,
                                            GentlecamError *error);

// Moves for `dt` seconds while the goal travels in a straight line to `goal` at `goal_velocity`,
// and gives the new position.
GentlecamStatus gentlecam_axis_tracker_step(GentlecamAxisTracker *tracker,
                                            const GentlecamAxisSettings *settings,
                                            GentlecamAxisState state,
                                            float goal,
                                            float goal_velocity,
                                            float dt,
                                            float *position,
                                            GentlecamError *error);

// Reads where it is.
GentlecamStatus gentlecam_axis_tracker_read(const GentlecamAxisTracker *tracker,
                                            GentlecamAxisTrackerReading *reading,
                                            GentlecamError *error);

// The bytes that a streamed scene with room for `capacity` chunks needs.
size_t gentlecam_scene_streamed_size(uint32_t capacity);

// Sets up, in `size` bytes of memory, a scene that is `whole` with room for `capacity` chunks of level. Use it in the
// place of `whole`, which has to outlive it. It starts with the chunks of the streamed scene `from`, or with none if
// that is NULL. Unlike another scene it changes, and so serves one director.
GentlecamStatus gentlecam_scene_init_streamed(GentlecamScene *scene,
                                              size_t size,
                                              const GentlecamScene *whole,
                                              uint32_t capacity,
                                              const GentlecamScene *from,
                                              GentlecamError *error);

// The bytes that a director needs. A later version may need more.
size_t gentlecam_director_size(void);

// Sets up a director in `size` bytes of memory. Its first step frames the subject at once.
GentlecamStatus gentlecam_director_init(GentlecamDirector *director,
                                        size_t size,
                                        GentlecamConvention convention,
                                        GentlecamError *error);

// Where a world point shows in the shot that the last step returned, from 0 to 1 from the bottom
// left. `is_in_front` is false, and `screen` zero, if the point is behind a perspective camera or
// is not finite, or if there has been no step since the director was set up or loaded.
GentlecamStatus gentlecam_director_world_to_screen(const GentlecamDirector *director,
                                                   const GentlecamVec3 *point,
                                                   GentlecamVec2 *screen,
                                                   GentlecamBool *is_in_front,
                                                   GentlecamError *error);

// The lowest and highest corners of the box around what the last step's shot sees at the depth of its focus. For a
// camera that faces its plane squarely, that is the view itself. Both are zero if there has been no step since the
// director was set up or loaded.
GentlecamStatus gentlecam_director_view_rectangle(const GentlecamDirector *director,
                                                  GentlecamVec3 *low,
                                                  GentlecamVec3 *high,
                                                  GentlecamError *error);

// Describes the overlay of the highest priority in the shot that the last step returned. Without
// one, all but `size` is zero.
GentlecamStatus gentlecam_director_overlay(const GentlecamDirector *director,
                                           GentlecamOverlay *overlay,
                                           GentlecamError *error);

// For players who get motion sick: the share, from 1 down to 0, that is left of every shake, kick,
// roll and change of field of view. A change fades in. It overrules the scene's `comfort_scale`, is
// not saved, and lasts through a load and a switch of scene. A memcpy takes it along.
GentlecamStatus gentlecam_director_set_comfort_scale(GentlecamDirector *director,
                                                     float comfort_scale,
                                                     GentlecamError *error);

// Ends every action, blend and impact, and makes the next step frame the subject at once.
GentlecamStatus gentlecam_director_cut(GentlecamDirector *director, GentlecamError *error);

// Tells the director that `offset` was added to every position in the world. The scene keeps its
// own coordinates, and is taken to have moved too.
GentlecamStatus gentlecam_director_shift_origin(GentlecamDirector *director,
                                                const GentlecamVec3 *offset,
                                                GentlecamError *error);

// Blends to the camera with this id, whatever the priorities. A camera action overrules it.
GentlecamStatus gentlecam_director_activate_camera(GentlecamDirector *director,
                                                   const GentlecamScene *scene,
                                                   uint32_t camera,
                                                   GentlecamError *error);

// Lets the priorities choose the camera again.
GentlecamStatus gentlecam_director_deactivate_camera(GentlecamDirector *director, GentlecamError *error);

// Carries on in an edited scene, with no jump. Items are matched by name, and their ids may
// change. Afterwards the old scene is not needed.
GentlecamStatus gentlecam_director_switch_scene(GentlecamDirector *director,
                                                const GentlecamScene *old_scene,
                                                const GentlecamScene *new_scene,
                                                GentlecamError *error);

// Adds to the trauma, which shakes the camera, is held to 1, and decays.
GentlecamStatus gentlecam_director_add_trauma(GentlecamDirector *director,
                                              float amount,
                                              GentlecamError *error);

// Reads the trauma, from 0 to 1.
GentlecamStatus gentlecam_director_trauma(const GentlecamDirector *director,
                                          float *trauma,
                                          GentlecamError *error);

// Shoves the camera by `offset` at its peak, from which it springs back. Kicks add up. Unless
// `source` is NULL, the kick fades with the focus's distance from there, to nothing at `range`.
GentlecamStatus gentlecam_director_kick(GentlecamDirector *director,
                                        const GentlecamVec3 *offset,
                                        const GentlecamVec3 *source,
                                        float range,
                                        GentlecamError *error);

// Starts all the actions of the cue with this id, or none if there is no room. `handle`, which is
// never 0, names this playing; once that has ended, its use is refused as stale.
GentlecamStatus gentlecam_director_start_cue(GentlecamDirector *director,
                                             const GentlecamScene *scene,
                                             uint32_t cue,
                                             uint32_t *handle,
                                             GentlecamError *error);

// Blends a cue's actions out, also those with time left to play.
GentlecamStatus gentlecam_director_stop_cue(GentlecamDirector *director,
                                            uint32_t handle,
                                            GentlecamError *error);

// Scales the weight of a cue's actions, from 0 to 1, at once.
GentlecamStatus gentlecam_director_set_strength(GentlecamDirector *director,
                                                uint32_t handle,
                                                float strength,
                                                GentlecamError *error);

// Puts a cue's point of interest at `point`. Call it in each frame to follow something that moves.
GentlecamStatus gentlecam_director_set_point(GentlecamDirector *director,
                                             uint32_t handle,
                                             const GentlecamVec3 *point,
                                             GentlecamError *error);

// Says whether any of a cue's actions is still playing or fading.
GentlecamStatus gentlecam_director_is_playing(const GentlecamDirector *director,
                                              uint32_t handle,
                                              GentlecamBool *is_playing,
                                              GentlecamError *error);

// Counts the actions that are playing.
GentlecamStatus gentlecam_director_live_action_count(const GentlecamDirector *director,
                                                     const GentlecamScene *scene,
                                                     uint32_t *count,
                                                     GentlecamError *error);

// Describes one of the actions that are playing. The one that wins comes last.
GentlecamStatus gentlecam_director_live_action(const GentlecamDirector *director,
                                               const GentlecamScene *scene,
                                               uint32_t index,
                                               GentlecamLiveAction *action,
                                               GentlecamError *error);

// How far actions have moved the block with this id from where it rests, in world units.
GentlecamStatus gentlecam_director_block_offset(const GentlecamDirector *director,
                                                const GentlecamScene *scene,
                                                uint32_t block,
                                                GentlecamVec3 *offset,
                                                GentlecamError *error);

// The bytes for a director that records in a ring of `ring` bytes. 32768 hold ten seconds of ordinary play at 60 Hz.
size_t gentlecam_director_recording_size(size_t ring);

// From now on it keeps its last steps, and the calls between them, in the rest of its own memory. `size` is that of
// the whole, from `gentlecam_director_recording_size`; 0 stops it. A load, a rollback, a switch of scene or a change of
// chunks starts the recording again.
//
// Go on copying just `gentlecam_director_size` bytes for a rollback. Such a copy records only when it is back at this
// address, and then needs this memory behind it.
GentlecamStatus gentlecam_director_start_recording(GentlecamDirector *director,
                                                   size_t size,
                                                   GentlecamError *error);

// Writes the recording to `buffer`, as a file that the `gentlecam` command replays. `scene` is that of the last step.
//
// `length` receives the bytes needed, also when `size` is too small; pass NULL and 0 only to ask.
GentlecamStatus gentlecam_director_save_recording(const GentlecamDirector *director,
                                                  const GentlecamScene *scene,
                                                  void *buffer,
                                                  size_t size,
                                                  size_t *length,
                                                  GentlecamError *error);

// The kind of camera that steering would reach now: the live one, or one that has been activated
// since the last step, which steering makes live. A zone or a cue may change it in any step.
GentlecamStatus gentlecam_director_rig_kind(const GentlecamDirector *director,
                                            const GentlecamScene *scene,
                                            GentlecamRigKind *kind,
                                            GentlecamError *error);

// Gives a channel of the live orbit a goal in place of the scene's. An angle is reached the short
// way from the previous goal.
GentlecamStatus gentlecam_orbit_set_goal(GentlecamDirector *director,
                                         const GentlecamScene *scene,
                                         GentlecamChannel channel,
                                         float goal,
                                         GentlecamError *error);

// Moves a channel's goal by `amount`. An angle turns all the way, even by several turns.
GentlecamStatus gentlecam_orbit_move_goal(GentlecamDirector *director,
                                          const GentlecamScene *scene,
                                          GentlecamChannel channel,
                                          float amount,
                                          GentlecamError *error);

// Turns the live orbit at once to the heading and pitch of `pose`, which become its goals.
GentlecamStatus gentlecam_orbit_seed(GentlecamDirector *director,
                                     const GentlecamScene *scene,
                                     const GentlecamPose *pose,
                                     GentlecamError *error);

// Gives a channel back to the scene.
GentlecamStatus gentlecam_orbit_reset_goal(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           GentlecamChannel channel,
                                           GentlecamError *error);

// Where a channel of the live orbit is now. An angle is within half a turn of zero. No camera is
// live before the first step, and one that was activated is not until it is stepped or steered.
GentlecamStatus gentlecam_orbit_value(const GentlecamDirector *director,
                                      GentlecamChannel channel,
                                      float *value,
                                      GentlecamError *error);

// Likewise its goal. The scene's goals count from the first step on.
GentlecamStatus gentlecam_orbit_goal(const GentlecamDirector *director,
                                     GentlecamChannel channel,
                                     float *goal,
                                     GentlecamError *error);

// Freezes an axis of the live runner where its glide would end.
GentlecamStatus gentlecam_runner_lock(GentlecamDirector *director,
                                      const GentlecamScene *scene,
                                      GentlecamAxis axis,
                                      GentlecamError *error);

// Sends the live runner's focus to `value` along an axis, in world units, and holds it there.
GentlecamStatus gentlecam_runner_lock_at(GentlecamDirector *director,
                                         const GentlecamScene *scene,
                                         GentlecamAxis axis,
                                         float value,
                                         GentlecamError *error);

// Releases an axis, which then catches up with the subject.
GentlecamStatus gentlecam_runner_unlock(GentlecamDirector *director,
                                        const GentlecamScene *scene,
                                        GentlecamAxis axis,
                                        GentlecamError *error);

// Puts the live runner at `pose` and leaves it to the game. Call it whenever the pose changes.
GentlecamStatus gentlecam_runner_take_over(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           const GentlecamPose *pose,
                                           GentlecamError *error);

// Resumes tracking from the last pose given and from `velocity`, in units per second.
GentlecamStatus gentlecam_runner_hand_back(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           const GentlecamVec3 *velocity,
                                           GentlecamError *error);

// Reads the guards of the live runner, once it has stepped.
GentlecamStatus gentlecam_director_guards(const GentlecamDirector *director,
                                          const GentlecamScene *scene,
                                          GentlecamGuards *guards,
                                          GentlecamError *error);

// Writes the whole state, but not the scene, the convention or the comfort scale, to `buffer`. Any
// later version loads it. The same version goes on bit for bit, on any platform and in any language.
//
// `length` receives the bytes needed, also when `size` is too small; pass NULL and 0 only to ask.
GentlecamStatus gentlecam_director_save(const GentlecamDirector *director,
                                        void *buffer,
                                        size_t size,
                                        size_t *length,
                                        GentlecamError *error);

// Replaces a director's state with a saved one, for use with the same scene.
GentlecamStatus gentlecam_director_load(GentlecamDirector *director,
                                        const void *bytes,
                                        size_t length,
                                        GentlecamError *error);

// The share of a blend's time that has gone, from 0 to 1. Without a blend it is 0, and `is_blending` false.
GentlecamStatus gentlecam_director_blend_progress(const GentlecamDirector *director,
                                                  float *progress,
                                                  GentlecamBool *is_blending,
                                                  GentlecamError *error);

// The ray through a screen position, from 0 to 1 from the bottom left, in the last step's shot: its start and its unit
// direction.
GentlecamStatus gentlecam_director_screen_ray(const GentlecamDirector *director,
                                              const GentlecamVec2 *screen,
                                              GentlecamVec3 *start,
                                              GentlecamVec3 *direction,
                                              GentlecamError *error);

// Mixes the last shots of 1 to 8 directors by their weights, whatever their order. The result has the first's convention
// and camera. Their lenses have to be of one kind.
GentlecamStatus gentlecam_director_mix(const GentlecamDirector *const *directors,
                                       const float *weights,
                                       uint32_t count,
                                       GentlecamShot *shot,
                                       GentlecamError *error);

// One screen for the last shots of two players' directors: a single view while they are close, which parts as they
// separate. Draw both shots over the whole screen, and keep of each its side of a line through the middle.
//
// Once parted, each player is `reach` of the screen off its middle; 0.25 suits. `normal` is square to the line in pixels,
// right and up, and points into the second's side. `parting` is 0 while one shot will do, and rises to 1.
GentlecamStatus gentlecam_director_split(const GentlecamDirector *first,
                                         const GentlecamDirector *second,
                                         float reach,
                                         GentlecamShot *first_shot,
                                         GentlecamShot *second_shot,
                                         GentlecamVec2 *normal,
                                         float *parting,
                                         GentlecamError *error);

// Moves the camera through one frame and fills in `shot`. `host` may be NULL. A refused step calls
// no callback, and leaves `shot` as it was.
GentlecamStatus gentlecam_director_step(GentlecamDirector *director,
                                        const GentlecamScene *scene,
                                        const GentlecamInput *input,
                                        const GentlecamHost *host,
                                        GentlecamShot *shot,
                                        GentlecamError *error);

// Adds the level of the scene `chunk` to the streamed `scene`, under a `number` from 0 to 65535. `chunk` has to stay
// until it is dropped, and may be added any number of times. `x`, `y` and `z` are where its origin is before any
// origin shift, in the axes of the director's convention. `host` may be NULL; it hears at once of the zones that the subject is
// thereby in.
//
// A saved state holds no chunks: add those that there were, and then load it.
GentlecamStatus gentlecam_director_add_chunk(GentlecamDirector *director,
                                             GentlecamScene *scene,
                                             uint32_t number,
                                             const GentlecamScene *chunk,
                                             double x,
                                             double y,
                                             double z,
                                             const GentlecamHost *host,
                                             GentlecamError *error);

// Takes a chunk out of the streamed `scene`. Its actions end, and the camera glides. `host` may be NULL; it hears at
// once of the zones that the subject thereby leaves.
GentlecamStatus gentlecam_director_drop_chunk(GentlecamDirector *director,
                                              GentlecamScene *scene,
                                              uint32_t number,
                                              const GentlecamHost *host,
                                              GentlecamError *error);

// Empties `list`, and sets the `event` and `user` of `host` so that calls with that host write their
// events to it. Call it before each step. The list and its array must stay where they are while the
// host is used. If other callbacks need data, make the list the first field of a struct that holds it.
GentlecamStatus gentlecam_host_list_events(GentlecamHost *host,
                                           GentlecamEventList *list,
                                           GentlecamError *error);

// Builds a scene, in `size` bytes of memory, from the `length` bytes of a scene file. `file_name`
// is for messages. It uses the heap until it returns. In a build without `std` it only returns
// `GENTLECAM_STATUS_UNSUPPORTED`.
//
// `needed` receives the size for this file, also when `size` is too small; pass a NULL `scene`
// and 0 only to ask.
GentlecamStatus gentlecam_scene_parse(GentlecamScene *scene,
                                      size_t size,
                                      const void *toml,
                                      size_t length,
                                      const char *file_name,
                                      size_t *needed,
                                      GentlecamError *error);

// As `gentlecam_scene_parse`, but sets up settings, so that keys can be changed before a scene is
// built. `needed` leaves no room for more keys.
GentlecamStatus gentlecam_scene_settings_parse(GentlecamSceneSettings *settings,
                                               size_t size,
                                               const void *toml,
                                               size_t length,
                                               const char *file_name,
                                               size_t *needed,
                                               GentlecamError *error);

// The alignment, in bytes, of the memory for settings, a scene, a director, a tween or a tracker.
// It is 16, which `malloc` gives on 64-bit systems.
size_t gentlecam_align(void);

// The bytes that a scene with these settings needs.
GentlecamStatus gentlecam_scene_size(const GentlecamSceneSettings *settings,
                                     size_t *size,
                                     GentlecamError *error);

// Checks the settings and builds a scene from them in `size` bytes of memory. Afterwards the
// settings are not needed. If they are refused, the memory no longer holds any scene, so build an
// edited scene beside the one that is playing.
GentlecamStatus gentlecam_scene_init(GentlecamScene *scene,
                                     size_t size,
                                     const GentlecamSceneSettings *settings,
                                     GentlecamError *error);

// Counts the items of one kind.
GentlecamStatus gentlecam_scene_count(const GentlecamScene *scene,
                                      GentlecamItemKind kind,
                                      uint32_t *count,
                                      GentlecamError *error);

// Finds the id of the first item of this kind and name. Chunks are not searched.
GentlecamStatus gentlecam_scene_find(const GentlecamScene *scene,
                                     GentlecamItemKind kind,
                                     const char *name,
                                     uint32_t *id,
                                     GentlecamError *error);

// Gives an item's name, which lies in the scene's memory and does not end in a NUL: print it
// with `%.*s`.
GentlecamStatus gentlecam_scene_name(const GentlecamScene *scene,
                                     GentlecamItemKind kind,
                                     uint32_t id,
                                     const char **name,
                                     size_t *length,
                                     GentlecamError *error);

// Sets up empty settings in `size` bytes of memory. A key takes about 6 bytes and each number in a
// list 5, so 1,024 are plenty for a camera. A key that does not fit is refused.
GentlecamStatus gentlecam_scene_settings_init(GentlecamSceneSettings *settings,
                                              size_t size,
                                              GentlecamError *error);

// Sets up settings in `size` bytes of memory as a copy of `source`: the way to get more room.
GentlecamStatus gentlecam_scene_settings_copy(GentlecamSceneSettings *settings,
                                              size_t size,
                                              const GentlecamSceneSettings *source,
                                              GentlecamError *error);

// Sets a number, or a curve that is constant. A whole number stays exact; others become floats.
GentlecamStatus gentlecam_scene_settings_set_number(GentlecamSceneSettings *settings,
                                                    const char *key,
                                                    double value,
                                                    GentlecamError *error);

// Sets true or false.
GentlecamStatus gentlecam_scene_settings_set_bool(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  GentlecamBool value,
                                                  GentlecamError *error);

// Sets a name, or a choice such as `direct`.
GentlecamStatus gentlecam_scene_settings_set_text(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  const char *value,
                                                  GentlecamError *error);

// Sets a list of numbers: a vector or a range. A count of 0 makes an empty list, to append to.
GentlecamStatus gentlecam_scene_settings_set_numbers(GentlecamSceneSettings *settings,
                                                     const char *key,
                                                     const float *values,
                                                     size_t count,
                                                     GentlecamError *error);

// Sets a list of rows, each of `width` numbers, from `count` numbers in all: a curve's keys, a
// rail's points or a polygon.
GentlecamStatus gentlecam_scene_settings_set_rows(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  const float *values,
                                                  size_t count,
                                                  size_t width,
                                                  GentlecamError *error);

// Sets an empty table, which switches a rig or a feature on with its defaults: `runner`, say.
GentlecamStatus gentlecam_scene_settings_set_table(GentlecamSceneSettings *settings,
                                                   const char *key,
                                                   GentlecamError *error);

// Takes a key away, with all that it holds.
GentlecamStatus gentlecam_scene_settings_remove(GentlecamSceneSettings *settings,
                                                const char *key,
                                                GentlecamError *error);

// From the stiffness and the damping. 32 and 16 are soft, and do not overshoot from rest.
GentlecamStatus gentlecam_spring_init(GentlecamSpring *spring,
                                      float stiffness,
                                      float damping,
                                      GentlecamError *error);

// From the natural frequency and the damping ratio, where 1 is the quickest that does not
// overshoot and less bounces.
GentlecamStatus gentlecam_spring_from_frequency(GentlecamSpring *spring,
                                                float hertz,
                                                float damping_ratio,
                                                GentlecamError *error);

// Critically damped, and half way to its goal `seconds` after starting from rest.
GentlecamStatus gentlecam_spring_from_half_life(GentlecamSpring *spring,
                                                float seconds,
                                                GentlecamError *error);

// The softest critically damped spring that, starting `error` away from its goal with `velocity`,
// stays within `tolerance` of it from `seconds` on.
GentlecamStatus gentlecam_spring_from_deadline(GentlecamSpring *spring,
                                               float seconds,
                                               float tolerance,
                                               float error,
                                               float velocity,
                                               GentlecamError *refusal);

// Moves `count` values for `dt` seconds, to the same bits as tweens would and several times faster.
// An offset is a value minus its goal; a vector takes one place for each component.
GentlecamStatus gentlecam_spring_step_all(const GentlecamSpring *spring,
                                          float *offsets,
                                          float *velocities,
                                          size_t count,
                                          float dt,
                                          GentlecamError *error);

// The library's version, as `major * 1000000 + minor * 1000 + patch`.
uint32_t gentlecam_version(void);

// The bytes that a tween needs. A later version may need more.
size_t gentlecam_tween_size(void);

// Sets up a tween in `size` bytes of memory, at rest on `value`.
GentlecamStatus gentlecam_tween_init(GentlecamTween *tween,
                                     size_t size,
                                     GentlecamTweenKind kind,
                                     const GentlecamVec4 *value,
                                     GentlecamError *error);

// Starts a move to a new goal.
GentlecamStatus gentlecam_tween_set_goal(GentlecamTween *tween,
                                         const GentlecamVec4 *goal,
                                         GentlecamError *error);

// Adds to its velocity, in units per second.
GentlecamStatus gentlecam_tween_add_velocity(GentlecamTween *tween,
                                             const GentlecamVec4 *velocity,
                                             GentlecamError *error);

// Moves it for `dt` seconds towards its goal, and gives the new value.
GentlecamStatus gentlecam_tween_step(GentlecamTween *tween,
                                     const GentlecamSpring *spring,
                                     float dt,
                                     GentlecamVec4 *value,
                                     GentlecamError *error);

// Moves it for `dt` seconds after a goal that travels in a straight line to `goal`, and gives the
// new value. The spring's share of `goal_velocity` is fed in.
GentlecamStatus gentlecam_tween_follow(GentlecamTween *tween,
                                       const GentlecamSpring *spring,
                                       const GentlecamVec4 *goal,
                                       const GentlecamVec4 *goal_velocity,
                                       float dt,
                                       GentlecamVec4 *value,
                                       GentlecamError *error);

// Reads where it is.
GentlecamStatus gentlecam_tween_read(const GentlecamTween *tween,
                                     GentlecamTweenReading *reading,
                                     GentlecamError *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GENTLECAM_H */
