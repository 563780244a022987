export { type AxisSettings, AxisTracker } from "./axis.js";
export { Director, type KickSource } from "./director.js";
export { GentlecamError } from "./error.js";
export { init } from "./init.js";
export { type ItemKind, Scene } from "./scene.js";
export { Spring } from "./spring.js";
export { Tween } from "./tween.js";

export type { Axis, AxisState, Channel, Convention, Law, Motion, Stage, Status } from "./generated/header.js";
export type * as Settings from "./generated/settings.js";
export type { CameraEvent, EventKind, Host, RoomEvent } from "./host.js";
export type { Carrier, Frame, Future, GoalVelocity, Input, Member, NumberedTarget, Subject } from "./input.js";
export type { Orbit, Runner } from "./rigs.js";
export type { AxisStates, Guards, LiveAction, Overlay, Shot, SplitScreen } from "./shot.js";
export type { Point, Pose, Quat, Vec2, Vec3 } from "./values.js";
