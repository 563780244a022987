# Generated from gentlecam.h by bindings/generate.py; do not edit.
# ruff: noqa
from collections.abc import Sequence
from typing import Any, Literal, Protocol, TypedDict

Convention = Literal[
    "y_up",
    "unity",
    "unreal",
    "z_up",
    "y_up_2d",
    "y_down_2d",
]
Motion = Literal[
    "ground",
    "wall",
    "zipline",
    "hang",
    "air",
    "jump",
    "wall_jump",
]
Function = Literal[
    "axis_tracker_init",
    "axis_tracker_step",
    "axis_tracker_read",
    "scene_init_streamed",
    "director_init",
    "director_world_to_screen",
    "director_view_rectangle",
    "director_overlay",
    "director_set_comfort_scale",
    "director_cut",
    "director_shift_origin",
    "director_activate_camera",
    "director_deactivate_camera",
    "director_switch_scene",
    "director_add_trauma",
    "director_trauma",
    "director_kick",
    "director_start_cue",
    "director_stop_cue",
    "director_set_strength",
    "director_set_point",
    "director_is_playing",
    "director_live_action_count",
    "director_live_action",
    "director_block_offset",
    "director_start_recording",
    "director_save_recording",
    "director_rig_kind",
    "orbit_set_goal",
    "orbit_move_goal",
    "orbit_seed",
    "orbit_reset_goal",
    "orbit_value",
    "orbit_goal",
    "runner_lock",
    "runner_lock_at",
    "runner_unlock",
    "runner_take_over",
    "runner_hand_back",
    "director_guards",
    "director_save",
    "director_load",
    "director_blend_progress",
    "director_screen_ray",
    "director_mix",
    "director_split",
    "director_step",
    "director_add_chunk",
    "director_drop_chunk",
    "host_list_events",
    "scene_parse",
    "scene_settings_parse",
    "scene_size",
    "scene_init",
    "scene_count",
    "scene_find",
    "scene_name",
    "scene_settings_init",
    "scene_settings_copy",
    "scene_settings_set_number",
    "scene_settings_set_bool",
    "scene_settings_set_text",
    "scene_settings_set_numbers",
    "scene_settings_set_rows",
    "scene_settings_set_table",
    "scene_settings_remove",
    "spring_init",
    "spring_from_frequency",
    "spring_from_half_life",
    "spring_from_deadline",
    "spring_step_all",
    "tween_init",
    "tween_set_goal",
    "tween_add_velocity",
    "tween_step",
    "tween_follow",
    "tween_read",
]

class InputFields(TypedDict, total=False):
    members: Any | None
    velocity: Sequence[float] | None
    anchor: Sequence[float] | None
    facing: Sequence[float] | None
    tangent: Sequence[float] | None
    real_dt: float | None
    aspect: float | None
    drag: Sequence[float] | None
    stick: Sequence[float] | None
    zoom: float | None
    future: Any | None
    future_spacing: float | None
    targets: Any | None
    up: Sequence[float] | None
    carrier_velocity: Sequence[float] | None
    carrier_spin: Sequence[float] | None
    goal_velocity: Sequence[float] | None
    look: Sequence[float] | None
    pan: Sequence[float] | None
    cursor: Sequence[float] | None
    is_grabbing: int | None
    pinch: float | None

class Library(Protocol):
    GENTLECAM_STATUS_OK: int
    GENTLECAM_STATUS_SETTING: int
    GENTLECAM_STATUS_INPUT: int
    GENTLECAM_STATUS_CAPACITY: int
    GENTLECAM_STATUS_STALE_HANDLE: int
    GENTLECAM_STATUS_SAVED_STATE: int
    GENTLECAM_STATUS_POINTER: int
    GENTLECAM_STATUS_STRUCT_SIZE: int
    GENTLECAM_STATUS_UNINITIALISED: int
    GENTLECAM_STATUS_BUSY: int
    GENTLECAM_STATUS_WRONG_CAMERA: int
    GENTLECAM_STATUS_UNSUPPORTED: int
    GENTLECAM_LAW_SPRING: int
    GENTLECAM_LAW_DIRECT: int
    GENTLECAM_LAW_RIGID: int
    GENTLECAM_LAW_GLIDE: int
    GENTLECAM_AXIS_STATE_STAY: int
    GENTLECAM_AXIS_STATE_BIND: int
    GENTLECAM_AXIS_STATE_FOLLOW: int
    GENTLECAM_AXIS_STATE_SPEED_FOLLOW: int
    GENTLECAM_CONVENTION_Y_UP: int
    GENTLECAM_CONVENTION_UNITY: int
    GENTLECAM_CONVENTION_UNREAL: int
    GENTLECAM_CONVENTION_Z_UP: int
    GENTLECAM_CONVENTION_Y_UP_2D: int
    GENTLECAM_CONVENTION_Y_DOWN_2D: int
    GENTLECAM_ITEM_KIND_ZONE: int
    GENTLECAM_ITEM_KIND_BLOCK: int
    GENTLECAM_ITEM_KIND_RAIL: int
    GENTLECAM_ITEM_KIND_CUE: int
    GENTLECAM_ITEM_KIND_CAMERA: int
    GENTLECAM_ITEM_KIND_ROOM: int
    GENTLECAM_RIG_KIND_ORBIT: int
    GENTLECAM_RIG_KIND_RUNNER: int
    GENTLECAM_RIG_KIND_AIM: int
    GENTLECAM_CHANNEL_AZIMUTH: int
    GENTLECAM_CHANNEL_ELEVATION: int
    GENTLECAM_CHANNEL_ROLL: int
    GENTLECAM_CHANNEL_DISTANCE: int
    GENTLECAM_CHANNEL_OFFSET_X: int
    GENTLECAM_CHANNEL_OFFSET_Y: int
    GENTLECAM_CHANNEL_OFFSET_Z: int
    GENTLECAM_CHANNEL_LENS: int
    GENTLECAM_AXIS_X: int
    GENTLECAM_AXIS_Y: int
    GENTLECAM_AXIS_Z: int
    GENTLECAM_REASONS_CUT: int
    GENTLECAM_REASONS_WALL: int
    GENTLECAM_REASONS_POP: int
    GENTLECAM_REASONS_PUSH: int
    GENTLECAM_REASONS_BLOCK: int
    GENTLECAM_REASONS_LOCK: int
    GENTLECAM_REASONS_GAME: int
    GENTLECAM_REASONS_ABRUPT: int
    GENTLECAM_REASONS_BOUNDS: int
    GENTLECAM_REASONS_HAND: int
    GENTLECAM_REASONS_BLEND: int
    GENTLECAM_REASONS_ACTION: int
    GENTLECAM_REASONS_RAIL: int
    GENTLECAM_REASONS_TARGET: int
    GENTLECAM_REASONS_SHAKE: int
    GENTLECAM_HAS_VELOCITY: int
    GENTLECAM_HAS_ANCHOR: int
    GENTLECAM_HAS_FACING: int
    GENTLECAM_HAS_TANGENT: int
    GENTLECAM_HAS_REAL_DT: int
    GENTLECAM_HAS_UP: int
    GENTLECAM_HAS_CARRIER: int
    GENTLECAM_HAS_GOAL_VELOCITY: int
    GENTLECAM_HAS_CURSOR: int
    GENTLECAM_MOTION_GROUND: int
    GENTLECAM_MOTION_WALL: int
    GENTLECAM_MOTION_ZIPLINE: int
    GENTLECAM_MOTION_HANG: int
    GENTLECAM_MOTION_AIR: int
    GENTLECAM_MOTION_JUMP: int
    GENTLECAM_MOTION_WALL_JUMP: int
    GENTLECAM_EVENT_KIND_ENTER: int
    GENTLECAM_EVENT_KIND_EXIT: int
    GENTLECAM_EVENT_KIND_HIT: int
    GENTLECAM_EVENT_KIND_MARKER: int
    GENTLECAM_EVENT_KIND_CUE_FINISHED: int
    GENTLECAM_EVENT_KIND_BLEND_FINISHED: int
    GENTLECAM_EVENT_KIND_OVERFLOW: int
    GENTLECAM_EVENT_KIND_ROOM: int
    GENTLECAM_EVENT_KIND_ROOM_SHOWN: int
    GENTLECAM_STAGE_STEADY: int
    GENTLECAM_STAGE_EFFECTS: int
    GENTLECAM_TWEEN_KIND_SCALAR: int
    GENTLECAM_TWEEN_KIND_VEC2: int
    GENTLECAM_TWEEN_KIND_VEC3: int
    GENTLECAM_TWEEN_KIND_ANGLE: int
    GENTLECAM_TWEEN_KIND_ROTATION: int
    def gentlecam_axis_tracker_size(self, /) -> int: ...
    def gentlecam_axis_tracker_init(self, tracker: Any, size: int, position: float, error: Any, /) -> int: ...
    def gentlecam_axis_tracker_step(self, tracker: Any, settings: Any, state: int, goal: float, goal_velocity: float, dt: float, position: Any, error: Any, /) -> int: ...
    def gentlecam_axis_tracker_read(self, tracker: Any, reading: Any, error: Any, /) -> int: ...
    def gentlecam_scene_streamed_size(self, capacity: int, /) -> int: ...
    def gentlecam_scene_init_streamed(self, scene: Any, size: int, whole: Any, capacity: int, from_: Any, error: Any, /) -> int: ...
    def gentlecam_director_size(self, /) -> int: ...
    def gentlecam_director_init(self, director: Any, size: int, convention: int, error: Any, /) -> int: ...
    def gentlecam_director_world_to_screen(self, director: Any, point: Any, screen: Any, is_in_front: Any, error: Any, /) -> int: ...
    def gentlecam_director_view_rectangle(self, director: Any, low: Any, high: Any, error: Any, /) -> int: ...
    def gentlecam_director_overlay(self, director: Any, overlay: Any, error: Any, /) -> int: ...
    def gentlecam_director_set_comfort_scale(self, director: Any, comfort_scale: float, error: Any, /) -> int: ...
    def gentlecam_director_cut(self, director: Any, error: Any, /) -> int: ...
    def gentlecam_director_shift_origin(self, director: Any, offset: Any, error: Any, /) -> int: ...
    def gentlecam_director_activate_camera(self, director: Any, scene: Any, camera: int, error: Any, /) -> int: ...
    def gentlecam_director_deactivate_camera(self, director: Any, error: Any, /) -> int: ...
    def gentlecam_director_switch_scene(self, director: Any, old_scene: Any, new_scene: Any, error: Any, /) -> int: ...
    def gentlecam_director_add_trauma(self, director: Any, amount: float, error: Any, /) -> int: ...
    def gentlecam_director_trauma(self, director: Any, trauma: Any, error: Any, /) -> int: ...
    def gentlecam_director_kick(self, director: Any, offset: Any, source: Any, range: float, error: Any, /) -> int: ...
    def gentlecam_director_start_cue(self, director: Any, scene: Any, cue: int, handle: Any, error: Any, /) -> int: ...
    def gentlecam_director_stop_cue(self, director: Any, handle: int, error: Any, /) -> int: ...
    def gentlecam_director_set_strength(self, director: Any, handle: int, strength: float, error: Any, /) -> int: ...
    def gentlecam_director_set_point(self, director: Any, handle: int, point: Any, error: Any, /) -> int: ...
    def gentlecam_director_is_playing(self, director: Any, handle: int, is_playing: Any, error: Any, /) -> int: ...
    def gentlecam_director_live_action_count(self, director: Any, scene: Any, count: Any, error: Any, /) -> int: ...
    def gentlecam_director_live_action(self, director: Any, scene: Any, index: int, action: Any, error: Any, /) -> int: ...
    def gentlecam_director_block_offset(self, director: Any, scene: Any, block: int, offset: Any, error: Any, /) -> int: ...
    def gentlecam_director_recording_size(self, ring: int, /) -> int: ...
    def gentlecam_director_start_recording(self, director: Any, size: int, error: Any, /) -> int: ...
    def gentlecam_director_save_recording(self, director: Any, scene: Any, buffer: Any, size: int, length: Any, error: Any, /) -> int: ...
    def gentlecam_director_rig_kind(self, director: Any, scene: Any, kind: Any, error: Any, /) -> int: ...
    def gentlecam_orbit_set_goal(self, director: Any, scene: Any, channel: int, goal: float, error: Any, /) -> int: ...
    def gentlecam_orbit_move_goal(self, director: Any, scene: Any, channel: int, amount: float, error: Any, /) -> int: ...
    def gentlecam_orbit_seed(self, director: Any, scene: Any, pose: Any, error: Any, /) -> int: ...
    def gentlecam_orbit_reset_goal(self, director: Any, scene: Any, channel: int, error: Any, /) -> int: ...
    def gentlecam_orbit_value(self, director: Any, channel: int, value: Any, error: Any, /) -> int: ...
    def gentlecam_orbit_goal(self, director: Any, channel: int, goal: Any, error: Any, /) -> int: ...
    def gentlecam_runner_lock(self, director: Any, scene: Any, axis: int, error: Any, /) -> int: ...
    def gentlecam_runner_lock_at(self, director: Any, scene: Any, axis: int, value: float, error: Any, /) -> int: ...
    def gentlecam_runner_unlock(self, director: Any, scene: Any, axis: int, error: Any, /) -> int: ...
    def gentlecam_runner_take_over(self, director: Any, scene: Any, pose: Any, error: Any, /) -> int: ...
    def gentlecam_runner_hand_back(self, director: Any, scene: Any, velocity: Any, error: Any, /) -> int: ...
    def gentlecam_director_guards(self, director: Any, scene: Any, guards: Any, error: Any, /) -> int: ...
    def gentlecam_director_save(self, director: Any, buffer: Any, size: int, length: Any, error: Any, /) -> int: ...
    def gentlecam_director_load(self, director: Any, bytes: Any, length: int, error: Any, /) -> int: ...
    def gentlecam_director_blend_progress(self, director: Any, progress: Any, is_blending: Any, error: Any, /) -> int: ...
    def gentlecam_director_screen_ray(self, director: Any, screen: Any, start: Any, direction: Any, error: Any, /) -> int: ...
    def gentlecam_director_mix(self, directors: Any, weights: Any, count: int, shot: Any, error: Any, /) -> int: ...
    def gentlecam_director_split(self, first: Any, second: Any, reach: float, first_shot: Any, second_shot: Any, normal: Any, parting: Any, error: Any, /) -> int: ...
    def gentlecam_director_step(self, director: Any, scene: Any, input: Any, host: Any, shot: Any, error: Any, /) -> int: ...
    def gentlecam_director_add_chunk(self, director: Any, scene: Any, number: int, chunk: Any, x: float, y: float, z: float, host: Any, error: Any, /) -> int: ...
    def gentlecam_director_drop_chunk(self, director: Any, scene: Any, number: int, host: Any, error: Any, /) -> int: ...
    def gentlecam_host_list_events(self, host: Any, list: Any, error: Any, /) -> int: ...
    def gentlecam_scene_parse(self, scene: Any, size: int, toml: Any, length: int, file_name: Any, needed: Any, error: Any, /) -> int: ...
    def gentlecam_scene_settings_parse(self, settings: Any, size: int, toml: Any, length: int, file_name: Any, needed: Any, error: Any, /) -> int: ...
    def gentlecam_align(self, /) -> int: ...
    def gentlecam_scene_size(self, settings: Any, size: Any, error: Any, /) -> int: ...
    def gentlecam_scene_init(self, scene: Any, size: int, settings: Any, error: Any, /) -> int: ...
    def gentlecam_scene_count(self, scene: Any, kind: int, count: Any, error: Any, /) -> int: ...
    def gentlecam_scene_find(self, scene: Any, kind: int, name: Any, id: Any, error: Any, /) -> int: ...
    def gentlecam_scene_name(self, scene: Any, kind: int, id: int, name: Any, length: Any, error: Any, /) -> int: ...
    def gentlecam_scene_settings_init(self, settings: Any, size: int, error: Any, /) -> int: ...
    def gentlecam_scene_settings_copy(self, settings: Any, size: int, source: Any, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_number(self, settings: Any, key: Any, value: float, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_bool(self, settings: Any, key: Any, value: int, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_text(self, settings: Any, key: Any, value: Any, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_numbers(self, settings: Any, key: Any, values: Any, count: int, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_rows(self, settings: Any, key: Any, values: Any, count: int, width: int, error: Any, /) -> int: ...
    def gentlecam_scene_settings_set_table(self, settings: Any, key: Any, error: Any, /) -> int: ...
    def gentlecam_scene_settings_remove(self, settings: Any, key: Any, error: Any, /) -> int: ...
    def gentlecam_spring_init(self, spring: Any, stiffness: float, damping: float, error: Any, /) -> int: ...
    def gentlecam_spring_from_frequency(self, spring: Any, hertz: float, damping_ratio: float, error: Any, /) -> int: ...
    def gentlecam_spring_from_half_life(self, spring: Any, seconds: float, error: Any, /) -> int: ...
    def gentlecam_spring_from_deadline(self, spring: Any, seconds: float, tolerance: float, error: float, velocity: float, refusal: Any, /) -> int: ...
    def gentlecam_spring_step_all(self, spring: Any, offsets: Any, velocities: Any, count: int, dt: float, error: Any, /) -> int: ...
    def gentlecam_version(self, /) -> int: ...
    def gentlecam_tween_size(self, /) -> int: ...
    def gentlecam_tween_init(self, tween: Any, size: int, kind: int, value: Any, error: Any, /) -> int: ...
    def gentlecam_tween_set_goal(self, tween: Any, goal: Any, error: Any, /) -> int: ...
    def gentlecam_tween_add_velocity(self, tween: Any, velocity: Any, error: Any, /) -> int: ...
    def gentlecam_tween_step(self, tween: Any, spring: Any, dt: float, value: Any, error: Any, /) -> int: ...
    def gentlecam_tween_follow(self, tween: Any, spring: Any, goal: Any, goal_velocity: Any, dt: float, value: Any, error: Any, /) -> int: ...
    def gentlecam_tween_read(self, tween: Any, reading: Any, error: Any, /) -> int: ...
