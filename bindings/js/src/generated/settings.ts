// Generated from the scene's schema by bindings/generate.py; do not edit.

/** A constant, or keys of seconds, a value, and perhaps a slope or an easing. */
export type Curve = number | readonly CurveKey[];
export type CurveKey = readonly [number, number] | readonly [number, number, number | "linear" | "eased"];

export interface Action {
  /** Among actions of one kind the higher wins; on a tie, the later started. Default: `0`. */
  priority?: number;
  /** In and out. Unless given 0.5, but `shake` and `time_scale` start at once. Unit: seconds. */
  blend?: number;
  /** Overrules `blend` on the way in. Unit: seconds. */
  blend_in?: number;
  /** Overrules `blend` on the way out. Unit: seconds. */
  blend_out?: number;
  /** Plays this long, even if its zone is left, and then fades. Unit: seconds. */
  duration?: number;
  /** Starts this late, and takes no slot until then. Unit: seconds. Default: `0`. */
  delay?: number;
  /** Moves a runner's base position. Unit: screens. */
  screen?: readonly [Curve, Curve] | ScreenAxes;
  /** Changes a runner's base distance. Unit: world units. */
  distance?: Curve;
  /** Changes a runner's rates. Unit: per second. */
  rate?: readonly [Curve, Curve, Curve] | RateAxes;
  /** Changes a runner's height guards. Unit: screens. */
  guard_y?: readonly [Curve, Curve];
  /** Changes a runner's depth guards. Unit: world units. */
  guard_z?: readonly [Curve, Curve];
  /** Freezes these axes where they are. */
  lock?: readonly ("x" | "y" | "z")[];
  /** Holds the focus at these coordinates. Unit: world units. */
  lock_at?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** Follows a point in place of the subject. */
  point_of_interest?: PointOfInterest;
  /** Sets a perspective lens's field of view. Unit: degrees. */
  fov?: Curve;
  /** Sets an orthographic lens's height. Unit: world units. */
  ortho_height?: Curve;
  /** Swings the camera about its focus. */
  rotate?: Rotate;
  /** Turns the camera about Y with a curved track. */
  follow_track?: FollowTrack;
  /** Shakes the camera. */
  shake?: Shake;
  /** Bullet time: the speed at which the game should run. */
  time_scale?: Curve;
  /** Asks the game to draw a distortion patch. */
  overlay?: Overlay;
  /** Puts the camera on a rail. */
  rail?: string;
  /** Moves a block. */
  move_block?: MoveBlock;
  /** Reports a weight to the game. */
  custom?: Custom;
  /** Makes a camera the live one. */
  camera?: string;
  /** Switches the rooms of this name on, so that they outrank any other. */
  room?: string;
}

export interface Aim {
  /** Where the camera stands. Unit: world units. */
  position?: readonly [number, number, number];
  /** In place of `position`: the rail that it rides. */
  rail?: string;
  /** The spring with which the point that it looks at follows the subject. */
  spring?: Spring;
  /** From the subject to the point that it looks at. Unit: world units. Default: `[0, 0, 0]`. */
  offset?: readonly [number, number, number];
  /** How the subject's positions are cleaned up. */
  filter?: Filter;
  /** Moves on the real clock, and so also while the game is paused or slowed. Default: `false`. */
  real_time?: boolean;
}

export interface Blend {
  /** The camera that is left. Unless given, any. */
  from?: string;
  /** The one that becomes live. Unless given, any. */
  to?: string;
  /** How long the blend takes. Unit: seconds. Default: `1`. */
  seconds?: number;
  /** The shape of that blend. Default: `"smooth"`. */
  easing?: "smooth" | "smoother" | "linear" | "in" | "out";
  /** It zooms out, pans and zooms in. Default: `false`. */
  flight?: boolean;
}

export interface Block {
  /** What events, actions and code call it. */
  name: string;
  /** The box's extent along X. Unit: world units. Default: `[-inf, inf]`. */
  x?: readonly [number, number];
  /** Its extent along Y. Unit: world units. Default: `[-inf, inf]`. */
  y?: readonly [number, number];
  /** Its extent along Z. Unit: world units. Default: `[-inf, inf]`. */
  z?: readonly [number, number];
  /** The movement that it stops. */
  stops: "left" | "right" | "down" | "up" | "in" | "out";
  /** Draws back a view that is already behind its face: elastically, or at once on a cut. Default: `false`. */
  pull_back?: boolean;
  /** How far behind the face it pulls from. Unless given, any distance. Unit: world units. */
  reach?: number;
  /** Reports a hit when the subject touches it, under any rig. Default: `false`. */
  lethal?: boolean;
  /** The map and the object that `gentlecam import` made it from. */
  source?: string;
}

export interface Bounds {
  /** The plane that the rooms are drawn in: XY for a side-on camera, XZ for one that looks down. Default: `"xy"`. */
  plane?: "xy" | "xz";
  /** How far from a wall the view starts to brake. Unit: world units. Default: `1`. */
  softness?: number;
  /** The angular frequency of the glide to another room. Round a polygon it is half this. Unit: per second. Default: `8`. */
  rate?: number;
  /** In place of that glide: the view passes to another room in this time, on the real clock, and so also in a frozen game. Unit: seconds. */
  slide?: number;
  /** How far past a room's edge the subject has to go to leave it. Unit: world units. Default: `0`. */
  threshold?: number;
  /** Its own rooms, besides the level's. They may overlap. */
  room: readonly Room[];
}

export interface ByPitch {
  /** The distance, as a multiple, when looking up from below and down from above. Default: `[0.6, 1.2]`. */
  distance?: readonly [number, number];
  /** Likewise the lens's size. The comfort setting scales the change. Default: `[1.1, 1]`. */
  lens_size?: readonly [number, number];
}

export interface Camera {
  /** What actions and code call it. */
  name: string;
  /** The highest is live; on a tie, the first. Default: `0`. */
  priority?: number;
  /** How long the view takes to pass to this camera. Unit: seconds. Default: `1`. */
  blend?: number;
  /** The shape of that blend. Default: `"smooth"`. */
  easing?: "smooth" | "smoother" | "linear" | "in" | "out";
  /** It zooms out, pans and zooms in. Default: `false`. */
  flight?: boolean;
  /** A whole tuned camera. Any key beside it overrides just that key. */
  preset?: "platformer" | "top_down" | "third_person" | "vehicle" | "first_person" | "strategy";
  /** For `top_down`: the plane of the ground, which is XY in a flat world. Default: `"xz"`. */
  plane?: "xy" | "xz";
  /** How much the camera sees. */
  lens?: Lens;
  /** A rig that circles the subject. */
  orbit?: Orbit;
  /** A side-on rig. */
  runner?: Runner;
  /** A rig that stays put, or rides a rail, and only turns. */
  aim?: Aim;
  /** A rig that the player pans, zooms and turns over the ground. */
  map?: Map;
  /** The number of the target that it films in place of the subject, whenever that is given. */
  follow?: number;
  /** Keeps several subjects in view. */
  group?: Group;
  /** Starts to move early, given the subject's future. */
  foresight?: Foresight;
  /** Lets an orbit ignore hops, and keeps its subject in view. */
  tracking?: Tracking;
  /** On becoming live, an orbit takes over the heading and pitch of the view that it replaces. */
  inherit?: boolean;
  /** Gives the player's stick a dead zone, a response curve and an acceleration. */
  stick?: Stick;
  /** Changes an orbit's distance and lens with its pitch. */
  by_pitch?: ByPitch;
  /** Stands behind the subject and frames a target too, while that is given. */
  lock_on?: LockOn;
  /** Drifts an orbit round behind a subject that is moving. */
  recentring?: Recentring;
  /** Lets the player turn and zoom an orbit. */
  control?: Control;
  /** Turns an orbit with a vehicle, and widens its lens with speed. */
  chase?: Chase;
  /** Holds an orbit rigidly to the subject, but for steps in height and a head bob. */
  eyes?: Eyes;
  /** Dead and soft zones, and look-ahead. */
  framing?: Framing;
  /** Keeps an orbit's or a runner's view inside rooms. */
  bounds?: Bounds;
  /** The number of the target that it turns to look at, from where its rig has put it. 0 is the subject. */
  look_at?: number;
  /** Keeps the camera out of walls. */
  occlusion?: Occlusion;
  /** Foresees walls, and eases in, slides round or ducks under them. It takes the place of `occlusion`. */
  walls?: Walls;
  /** Snaps the final position, without trembling, to a grid of pixels this wide. Unit: world units. */
  pixel_size?: number;
}

export interface Chase {
  /** How fast it closes on the subject's heading. In a steady turn it trails by the turning speed over this. Unit: per second. Default: `4`. */
  rate?: number;
  /** The fastest that it turns. Unit: degrees/s. Default: `140`. */
  turn_speed?: number;
  /** The subject's speed at which the lens is widest. Unit: world units/s. Default: `40`. */
  full_speed?: number;
  /** The lens's size at that speed, as a multiple. The comfort setting scales the change. Default: `1.25`. */
  lens_size?: number;
}

export interface Choice {
  /** The cameras to choose among. */
  cameras: readonly string[];
  /** The least that a shot lasts. Unit: seconds. Default: `1`. */
  hold?: number;
  /** The share by which another camera has to be better. Default: `0.15`. */
  margin?: number;
  /** The best distance from the subject. Twice as far is half as good, and so is twice as near. Unit: world units. Default: `5`. */
  distance?: number;
  /** How long the subject may be hidden, as by a post, before any camera that sees it is better. Unit: seconds. Default: `0.15`. */
  patience?: number;
  /** The subject's size: what a cast meets as near to it as this does not hide it. Unit: world units. Default: `0.5`. */
  radius?: number;
}

export interface Control {
  /** The turn for each pixel dragged, across and up. Negative inverts. Unit: degrees/pixel. Default: `[0.1, 0.1]`. */
  drag_speed?: readonly [number, number];
  /** The turn in each second at full tilt, across and up. Negative inverts. Unit: degrees/s. Default: `[180, 120]`. */
  stick_speed?: readonly [number, number];
  /** Each unit of zoom divides the distance, or an orthographic lens's height, by `exp` of this. Default: `0.1`. */
  zoom_speed?: number;
  /** The lowest and highest azimuth, less than a turn apart, or no limit. The camera never passes through the rest of the circle, even for a goal that the game sets. Unit: degrees. Default: `[-inf, inf]`. */
  azimuth_range?: readonly [number, number];
  /** Likewise the elevation. With no limit the player can go over the poles. Unit: degrees. Default: `[-70, 70]`. */
  elevation_range?: readonly [number, number];
  /** The nearest and farthest zoom, as multiples of the orbit's own distance or orthographic height. Default: `[0.25, 4]`. */
  zoom_range?: readonly [number, number];
  /** The idle time after which it returns to the orbit's own angles, or to behind a subject that has a facing. Unless given, never. Unit: seconds. */
  recentre_after?: number;
  /** How fast it recentres. Unit: per second. Default: `2`. */
  recentre_rate?: number;
  /** Moves the camera to its own right and up. A change glides. Unit: world units. Default: `[0, 0]`. */
  shoulder?: readonly [number, number];
}

export interface Cue {
  /** What events, actions and code call it. */
  name: string;
  /** Among actions of one kind the higher wins; on a tie, the later started. Default: `0`. */
  priority?: number;
  /** In and out. Unless given 0.5, but `shake` and `time_scale` start at once. Unit: seconds. */
  blend?: number;
  /** Overrules `blend` on the way in. Unit: seconds. */
  blend_in?: number;
  /** Overrules `blend` on the way out. Unit: seconds. */
  blend_out?: number;
  /** Plays this long, even if its zone is left, and then fades. Unit: seconds. */
  duration?: number;
  /** Starts this late, and takes no slot until then. Unit: seconds. Default: `0`. */
  delay?: number;
  /** Moves a runner's base position. Unit: screens. */
  screen?: readonly [Curve, Curve] | ScreenAxes;
  /** Changes a runner's base distance. Unit: world units. */
  distance?: Curve;
  /** Changes a runner's rates. Unit: per second. */
  rate?: readonly [Curve, Curve, Curve] | RateAxes;
  /** Changes a runner's height guards. Unit: screens. */
  guard_y?: readonly [Curve, Curve];
  /** Changes a runner's depth guards. Unit: world units. */
  guard_z?: readonly [Curve, Curve];
  /** Freezes these axes where they are. */
  lock?: readonly ("x" | "y" | "z")[];
  /** Holds the focus at these coordinates. Unit: world units. */
  lock_at?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** Follows a point in place of the subject. */
  point_of_interest?: PointOfInterest;
  /** Sets a perspective lens's field of view. Unit: degrees. */
  fov?: Curve;
  /** Sets an orthographic lens's height. Unit: world units. */
  ortho_height?: Curve;
  /** Swings the camera about its focus. */
  rotate?: Rotate;
  /** Turns the camera about Y with a curved track. */
  follow_track?: FollowTrack;
  /** Shakes the camera. */
  shake?: Shake;
  /** Bullet time: the speed at which the game should run. */
  time_scale?: Curve;
  /** Asks the game to draw a distortion patch. */
  overlay?: Overlay;
  /** Puts the camera on a rail. */
  rail?: string;
  /** Moves a block. */
  move_block?: MoveBlock;
  /** Reports a weight to the game. */
  custom?: Custom;
  /** Makes a camera the live one. */
  camera?: string;
  /** Switches the rooms of this name on, so that they outrank any other. */
  room?: string;
  /** More actions, with a priority, blend or duration of their own. */
  action?: readonly Action[];
}

export interface Custom {
  /** The game's number for the effect. */
  tag: number;
  /** Reaches the game times the blend. Default: `1`. */
  weight?: Curve;
}

export interface Eyes {
  /** The most by which the height ever trails. Unit: world units. Default: `0.38`. */
  step_height?: number;
  /** The angular frequency with which it catches up. Unit: per second. Default: `20`. */
  step_rate?: number;
  /** How far the head sways to each side and dips with each pace. The comfort setting scales it. Unit: world units. Default: `[0, 0]`. */
  bob?: readonly [number, number];
  /** The length of a pace. Unit: world units. Default: `1.4`. */
  stride?: number;
}

export interface Filter {
  /** The time constant of each of the velocity estimate's two stages. More is steadier and later. Unit: seconds. Default: `0.025`. */
  smoothing?: number;
  /** A move that misses every prediction by more than this is a pop: the camera glides after it, and does not take it for speed. Unit: world units. Default: `0.5`. */
  pop_distance?: number;
}

export interface FollowTrack {
  /** The track; unless given, the subject's own tangent. */
  rail?: string;
}

export interface Foresight {
  /** How far ahead to look. A trace is read this far ahead. Unit: seconds. Default: `1`. */
  seconds?: number;
  /** The angular frequency above which the subject's moves are smoothed away. Less is gentler, and lets the subject stray further. Unit: per second. Default: `2`. */
  rate?: number;
}

export interface Framing {
  /** Left, right, down and up of the subject's place: how far it strays without moving the camera. Straight towards or away from the camera it is always followed. Unit: screens. Default: `[0, 0, 0, 0]`. */
  dead_zone?: readonly [number, number, number, number];
  /** Likewise, how far it can ever stray. Between the two zones the rig's own damping brings it back. It must hold the dead zone. Unit: screens. */
  soft_zone?: readonly [number, number, number, number];
  /** Looks to where the subject will be after this time, along the world's X, Y and Z. Unit: seconds. Default: `[0, 0, 0]`. */
  look_ahead?: readonly [number, number, number];
  /** Looks this far along X, Y and Z in the way that the subject faces. Unit: world units. Default: `[0, 0, 0]`. */
  look_facing?: readonly [number, number, number];
  /** The farthest that it looks ahead. Unit: world units. Default: `5`. */
  look_limit?: number;
  /** The angular frequency of the look-ahead's spring. Less is steadier, and slower to swing over when the subject turns round. Unit: per second. Default: `3`. */
  look_rate?: number;
  /** How far the player's full look moves the view, right and up, from wherever it is held. Unit: world units. */
  look_reach?: readonly [number, number];
  /** The angular frequency of that move's spring. Unit: per second. Default: `6`. */
  look_reach_rate?: number;
}

export interface Group {
  /** What changes to make room. Orthographic and aiming cameras always use the lens. Default: `"distance"`. */
  fit?: "distance" | "lens";
  /** The border that is left clear at each edge. Unit: screens. Default: `0.1`. */
  padding?: number;
  /** The least and the most that the view's height may be, as multiples of the camera's own. It outranks the members. Default: `[1, 10]`. */
  zoom_range?: readonly [number, number];
}

export interface Impacts {
  /** The largest offset at full trauma. Unit: world units. Default: `0.3`. */
  radius?: number;
  /** The largest turn at full trauma. Unit: degrees. Default: `0`. */
  rotation?: number;
  /** Swings there and back in each second. Unit: hertz. Default: `15`. */
  frequency?: number;
  /** The trauma that is lost in each second. Unit: per second. Default: `1`. */
  decay?: number;
  /** How long a kick takes to reach its peak. Unit: seconds. Default: `0.06`. */
  kick_time?: number;
  /** Picks another pattern of shake. Default: `0`. */
  seed?: number;
  /** Lets shakes and kicks show what is past a block or outside the bounds. Default: `false`. */
  past_blocks?: boolean;
  /** Keeps their size on screen at any zoom: the radius and each kick are as given in a view of this height. Unit: world units. */
  at_height?: number;
}

export interface Lens {
  /** The vertical field of view. Unit: degrees. Default: `60`. */
  fov?: number;
  /** In place of `fov`: the height of an orthographic view. Unit: world units. */
  ortho_height?: number;
  /** The screen's width over its height. Default: `1.7777778`. */
  aspect?: number;
}

export interface LevelRoom {
  /** A rectangle's extent along X. Unit: world units. */
  x?: readonly [number, number];
  /** Its extent along Y, in the plane `xy`. Unit: world units. */
  y?: readonly [number, number];
  /** Its extent along Z, in the plane `xz`. Unit: world units. */
  z?: readonly [number, number];
  /** In place of those: 3 to 256 corners, whose sides do not cross. Unit: world units. */
  polygon?: readonly (readonly [number, number])[];
  /** What events and actions call it. Without one it reports nothing. */
  name?: string;
  /** Of the rooms that hold the subject the highest confines the view, so an arena can lie inside a hall. Default: `0`. */
  priority?: number;
  /** It counts only while an action switches it on. Default: `false`. */
  dormant?: boolean;
  /** The map and the object that `gentlecam import` made it from. */
  source?: string;
}

export interface LockOn {
  /** The target's number. Default: `1`. */
  target?: number;
  /** Where the point that the orbit looks at is to show, from the bottom left. Unit: screens. Default: `[0.46, 0.42]`. */
  subject_screen?: readonly [number, number];
  /** Likewise the target. Unit: screens. Default: `[0.53, 0.58]`. */
  target_screen?: readonly [number, number];
  /** How fast it closes on those places. Unit: per second. Default: `4`. */
  rate?: number;
  /** The fastest that it turns. Unit: degrees/s. Default: `200`. */
  turn_speed?: number;
  /** The lowest and highest elevation that it takes. Unit: degrees. Default: `[-10, 60]`. */
  elevation_range?: readonly [number, number];
}

export interface Map {
  /** From the ground to the camera, before any zoom. Unit: world units. Default: `30`. */
  distance?: number;
  /** Where it stands before any turn. At a quarter of a turn it looks along −Z. Unit: degrees. Default: `90`. */
  azimuth?: number;
  /** How steeply it looks down. Unit: degrees. Default: `55`. */
  elevation?: number;
  /** The least and the most that zooming makes of the view's size. Default: `[0.2, 4]`. */
  zoom_range?: readonly [number, number];
  /** The share by which a notch of the wheel changes that size. Default: `0.15`. */
  zoom_step?: number;
  /** The angular frequency of the spring for zooming and turning. Unit: per second. Default: `12`. */
  rate?: number;
  /** The top speed of a pan, in heights of the view each second. Default: `1`. */
  pan_speed?: number;
  /** The time constant with which a pan starts and stops. Unit: seconds. Default: `0.12`. */
  pan_ease?: number;
  /** That with which it slows down once the ground has been thrown. Unit: seconds. Default: `0.3`. */
  inertia?: number;
  /** How near a side of the screen the cursor starts to pan it. 0 turns that off. Unit: screens. Default: `0.02`. */
  edge?: number;
  /** How fast a full stick turns it. Unit: degrees/s. Default: `120`. */
  turn_speed?: number;
  /** How far each pixel of a drag turns it. Unit: degrees. Default: `0.25`. */
  turn_step?: number;
  /** A subject that moves draws the view after it, until the player pans. So the game can send it to a place. Default: `false`. */
  follows_subject?: boolean;
  /** How the subject's positions are cleaned up. */
  filter?: Filter;
  /** Moves on the real clock, and so also while the game is paused or slowed. Default: `false`. */
  real_time?: boolean;
}

export interface Marker {
  /** How far along the rail it is. Unit: world units. */
  at: number;
  /** Among actions of one kind the higher wins; on a tie, the later started. Default: `0`. */
  priority?: number;
  /** In and out. Unless given 0.5, but `shake` and `time_scale` start at once. Unit: seconds. */
  blend?: number;
  /** Overrules `blend` on the way in. Unit: seconds. */
  blend_in?: number;
  /** Overrules `blend` on the way out. Unit: seconds. */
  blend_out?: number;
  /** Plays this long, even if its zone is left, and then fades. Unit: seconds. */
  duration?: number;
  /** Starts this late, and takes no slot until then. Unit: seconds. Default: `0`. */
  delay?: number;
  /** Moves a runner's base position. Unit: screens. */
  screen?: readonly [Curve, Curve] | ScreenAxes;
  /** Changes a runner's base distance. Unit: world units. */
  distance?: Curve;
  /** Changes a runner's rates. Unit: per second. */
  rate?: readonly [Curve, Curve, Curve] | RateAxes;
  /** Changes a runner's height guards. Unit: screens. */
  guard_y?: readonly [Curve, Curve];
  /** Changes a runner's depth guards. Unit: world units. */
  guard_z?: readonly [Curve, Curve];
  /** Freezes these axes where they are. */
  lock?: readonly ("x" | "y" | "z")[];
  /** Holds the focus at these coordinates. Unit: world units. */
  lock_at?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** Follows a point in place of the subject. */
  point_of_interest?: PointOfInterest;
  /** Sets a perspective lens's field of view. Unit: degrees. */
  fov?: Curve;
  /** Sets an orthographic lens's height. Unit: world units. */
  ortho_height?: Curve;
  /** Swings the camera about its focus. */
  rotate?: Rotate;
  /** Turns the camera about Y with a curved track. */
  follow_track?: FollowTrack;
  /** Shakes the camera. */
  shake?: Shake;
  /** Bullet time: the speed at which the game should run. */
  time_scale?: Curve;
  /** Asks the game to draw a distortion patch. */
  overlay?: Overlay;
  /** Puts the camera on a rail. */
  rail?: string;
  /** Moves a block. */
  move_block?: MoveBlock;
  /** Reports a weight to the game. */
  custom?: Custom;
  /** Makes a camera the live one. */
  camera?: string;
  /** Switches the rooms of this name on, so that they outrank any other. */
  room?: string;
  /** More actions, with a priority, blend or duration of their own. */
  action?: readonly Action[];
}

export interface MoveBlock {
  /** The block that moves. */
  block: string;
  /** How far it moves; an axis left out is 0. Unit: world units. */
  offset?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** In place of `offset`: it moves as far as a ride on this rail. */
  rail?: string;
}

export interface Occlusion {
  /** The radius of the ball around the camera that stays clear. Make it cover the corners of the near plane. Unit: world units. Default: `0.2`. */
  radius?: number;
  /** Where the cast starts, relative to the subject: its head, if its position is at its feet. It must itself be clear. Unit: world units. Default: `[0, 0, 0]`. */
  pivot?: readonly [number, number, number];
  /** How long the way must stay clear before the camera eases out. Make it longer than the time between two posts of a fence. Unit: seconds. Default: `0.4`. */
  hold?: number;
  /** The angular frequency of the spring that eases it out. Unit: per second. Default: `5`. */
  rate?: number;
}

export interface Orbit {
  /** The angle around the focus, from +X towards +Z. Unit: degrees. Default: `0`. */
  azimuth?: number;
  /** The angle above the focus. It may pass the poles. Unit: degrees. Default: `20`. */
  elevation?: number;
  /** The turn about the line of sight, clockwise as seen from behind the camera. Unit: degrees. Default: `0`. */
  roll?: number;
  /** The distance from the focus. Unit: world units. Default: `5`. */
  distance?: number;
  /** Moves the camera and the point that it looks at, in the world's axes. Unit: world units. Default: `[0, 0, 0]`. */
  offset?: readonly [number, number, number];
  /** How the picture turns over a pole. Default: `"roll"`. */
  pole?: "roll" | "smooth" | "tumble";
  /** Where that turn starts: 0 is the pole, where the picture then flips, and 1 the horizon. Default: `0.2`. */
  pole_threshold?: number;
  /** The spring of the focus and of every channel that has none of its own. */
  spring?: Spring;
  /** The focus's own spring. */
  focus_spring?: Spring;
  /** How the subject's positions are cleaned up. */
  filter?: Filter;
  /** Moves on the real clock, and so also while the game is paused or slowed. Default: `false`. */
  real_time?: boolean;
  /** The azimuth's own spring. */
  azimuth_spring?: Spring;
  /** The elevation's own spring. */
  elevation_spring?: Spring;
  /** The roll's own spring. */
  roll_spring?: Spring;
  /** The distance's own spring. */
  distance_spring?: Spring;
  /** The offset's own spring along X. */
  offset_x_spring?: Spring;
  /** The offset's own spring along Y. */
  offset_y_spring?: Spring;
  /** The offset's own spring along Z. */
  offset_z_spring?: Spring;
  /** The lens's own spring. */
  lens_spring?: Spring;
}

export interface Overlay {
  /** The game's number for the patch. Default: `0`. */
  patch?: number;
  /** Its place, from the bottom left. Unit: screens. Default: `[0.5, 0.5]`. */
  centre?: readonly [Curve, Curve];
  /** How far across it is. Unit: screen heights. Default: `1`. */
  size?: Curve;
  /** Reaches the game times the blend. Default: `1`. */
  strength?: Curve;
}

export interface PointOfInterest {
  /** Where it is; an axis left out is 0. Unit: world units. */
  position?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** In place of `position`: the rail that it rides. */
  rail?: string;
}

export interface Rail {
  /** What events, actions and code call it. */
  name: string;
  /** 3n + 1 Bézier control points, at most 3001. Unit: world units. */
  points: readonly (readonly [number, number, number])[];
  /** From its start, or to the point nearest the subject. Default: `"speed"`. */
  pace?: "speed" | "nearest";
  /** Needed at the pace `speed`. Unit: world units/s. */
  speed?: Curve;
  /** Needed at the pace `nearest`. Unit: world units/s. */
  speed_limit?: number;
  /** What a camera on it looks at. Default: `"subject"`. */
  look?: "subject" | "ahead";
  /** In place of `look`: a point. Unit: world units. */
  look_at?: readonly [number, number, number];
  /** What the ride does at the end. Default: `"hold"`. */
  ending?: "hold" | "loop" | "end";
  /** Places that start actions, in rising order. */
  marker?: readonly Marker[];
  /** The map and the object that `gentlecam import` made it from. */
  source?: string;
}

export interface RateAxes {
  /** Along X. Unit: per second. */
  x?: Curve;
  /** Along Y. Unit: per second. */
  y?: Curve;
  /** Along Z. Unit: per second. */
  z?: Curve;
}

export interface Recentring {
  /** How long it waits after the player has turned the camera. Unit: seconds. Default: `1.5`. */
  after?: number;
  /** How fast it turns while the subject runs across the view. Unit: degrees/s. Default: `50`. */
  turn_speed?: number;
  /** The subject's speed at which it has that strength. At less it has less. Unit: world units/s. Default: `5`. */
  full_speed?: number;
}

export interface Region {
  /** The box's extent along X. Unit: world units. Default: `[-inf, inf]`. */
  x?: readonly [number, number];
  /** Its extent along Y. Unit: world units. Default: `[-inf, inf]`. */
  y?: readonly [number, number];
  /** Its extent along Z. Unit: world units. Default: `[-inf, inf]`. */
  z?: readonly [number, number];
}

export interface Room {
  /** A rectangle's extent along X. Unit: world units. */
  x?: readonly [number, number];
  /** Its extent along Y, in the plane `xy`. Unit: world units. */
  y?: readonly [number, number];
  /** Its extent along Z, in the plane `xz`. Unit: world units. */
  z?: readonly [number, number];
  /** In place of those: 3 to 256 corners, whose sides do not cross. Unit: world units. */
  polygon?: readonly (readonly [number, number])[];
  /** What events and actions call it. Without one it reports nothing. */
  name?: string;
  /** Of the rooms that hold the subject the highest confines the view, so an arena can lie inside a hall. Default: `0`. */
  priority?: number;
  /** It counts only while an action switches it on. Default: `false`. */
  dormant?: boolean;
}

export interface Rotate {
  /** To the right of the subject. Unit: degrees. Default: `0`. */
  yaw?: Curve;
  /** Above the subject. Unit: degrees. Default: `0`. */
  pitch?: Curve;
  /** Clockwise. Unit: degrees. Default: `0`. */
  roll?: Curve;
}

export interface Runner {
  /** The equation of motion. The rigid one has no damping, and the glide law is the gentlest. Default: `"spring"`. */
  law?: "spring" | "direct" | "rigid" | "glide";
  /** Films a world in this plane from above, with both its axes alike. It needs the glide law. In XY nothing is a jump, and in XZ the camera looks straight down, with −Z up the screen. */
  overhead?: "xy" | "xz";
  /** The base position on screen, from the bottom left. Unit: screens. Default: `[0.3, 0.35]`. */
  screen?: readonly [number, number];
  /** The base distance from the camera to the focus. Unit: world units. Default: `10`. */
  distance?: number;
  /** How tightly X, Y and Z follow: each trails by the subject's speed over its rate. X's does nothing while it is in Bind, as it is on the ground; `bind_rate` holds it then. Under the glide law it is the pace of the whole law: 10 is twice as brisk. Unit: per second. Default: `[5, 5, 5]`. */
  rate?: readonly [number, number, number];
  /** The heights on screen, bottom and top, past which the camera chases the subject. Unit: screens. Default: `[0.15, 0.85]`. */
  guard_y?: readonly [number, number];
  /** The distances, nearest and farthest, past which the camera chases the subject. Unless given, 0.7 and 1.4 times the base distance. Unit: world units. */
  guard_z?: readonly [number, number];
  /** The width and height around the subject's position that stay in view. Unit: world units. Default: `[0, 0]`. */
  subject_size?: readonly [number, number];
  /** The border at each edge that the subject never enters. Unit: screens. Default: `0.03`. */
  margin?: number;
  /** How near an axis must be to its goal to have arrived. Unit: world units. Default: `0.05`. */
  arrival?: number;
  /** The angular frequency of the spring with which a bound axis holds its goal. Unit: per second. Default: `20`. */
  bind_rate?: number;
  /** The angular frequency of the spring that reaches a new base position or lens. Unit: per second. Default: `8`. */
  reframe_rate?: number;
  /** Along the axis of each of these, the view moves only that way. That outranks the subject; a block or a blend can take it back. */
  one_way?: readonly ("left" | "right" | "down" | "up" | "in" | "out")[];
  /** How the subject's positions are cleaned up. */
  filter?: Filter;
  /** Moves on the real clock, and so also while the game is paused or slowed. Default: `false`. */
  real_time?: boolean;
}

export interface Scene {
  /** The version of the scene format. Default: `1`. */
  format?: number;
  /** Multiplies the default of every length. Values that are given stay as they are. Default: `1`. */
  units_per_metre?: number;
  /** The share that is left of every shake, kick, roll and change of field of view. Default: `1`. */
  comfort_scale?: number;
  /** The axes that its places are written in, as are its traces and the command's output. Default: `"y_up"`. */
  axes?: "y_up" | "y_down" | "unity" | "unreal" | "z_up";
  /** It is a part of a streamed level: it needs no camera, and may name the scene's. Default: `false`. */
  chunk?: boolean;
  /** A whole tuned camera. Any key beside it overrides just that key. */
  preset?: "platformer" | "top_down" | "third_person" | "vehicle" | "first_person" | "strategy";
  /** For `top_down`: the plane of the ground, which is XY in a flat world. Default: `"xz"`. */
  plane?: "xy" | "xz";
  /** How much the camera sees. */
  lens?: Lens;
  /** A rig that circles the subject. */
  orbit?: Orbit;
  /** A side-on rig. */
  runner?: Runner;
  /** A rig that stays put, or rides a rail, and only turns. */
  aim?: Aim;
  /** A rig that the player pans, zooms and turns over the ground. */
  map?: Map;
  /** The number of the target that it films in place of the subject, whenever that is given. */
  follow?: number;
  /** Keeps several subjects in view. */
  group?: Group;
  /** Starts to move early, given the subject's future. */
  foresight?: Foresight;
  /** Lets an orbit ignore hops, and keeps its subject in view. */
  tracking?: Tracking;
  /** On becoming live, an orbit takes over the heading and pitch of the view that it replaces. */
  inherit?: boolean;
  /** Gives the player's stick a dead zone, a response curve and an acceleration. */
  stick?: Stick;
  /** Changes an orbit's distance and lens with its pitch. */
  by_pitch?: ByPitch;
  /** Stands behind the subject and frames a target too, while that is given. */
  lock_on?: LockOn;
  /** Drifts an orbit round behind a subject that is moving. */
  recentring?: Recentring;
  /** Lets the player turn and zoom an orbit. */
  control?: Control;
  /** Turns an orbit with a vehicle, and widens its lens with speed. */
  chase?: Chase;
  /** Holds an orbit rigidly to the subject, but for steps in height and a head bob. */
  eyes?: Eyes;
  /** Dead and soft zones, and look-ahead. */
  framing?: Framing;
  /** Keeps an orbit's or a runner's view inside rooms. */
  bounds?: Bounds;
  /** The number of the target that it turns to look at, from where its rig has put it. 0 is the subject. */
  look_at?: number;
  /** Keeps the camera out of walls. */
  occlusion?: Occlusion;
  /** Foresees walls, and eases in, slides round or ducks under them. It takes the place of `occlusion`. */
  walls?: Walls;
  /** Snaps the final position, without trembling, to a grid of pixels this wide. Unit: world units. */
  pixel_size?: number;
  /** How the camera answers trauma and kicks. */
  impacts?: Impacts;
  /** Named cameras, in place of a rig at the top level. */
  camera?: readonly Camera[];
  /** Blends from one camera to another, in place of the second's own. */
  blend?: readonly Blend[];
  /** Makes live whichever of some cameras has the best view. */
  choice?: Choice;
  /** Boxes that run actions. */
  zone?: readonly Zone[];
  /** Boxes that stop a runner's camera. */
  block?: readonly Block[];
  /** Paths for cameras, points of interest and blocks. */
  rail?: readonly Rail[];
  /** Rooms that serve every camera that has `bounds`. */
  room?: readonly LevelRoom[];
  /** Actions that the game starts. */
  cue?: readonly Cue[];
}

export interface ScreenAxes {
  /** From the left. Unit: screens. */
  x?: Curve;
  /** From the bottom. Unit: screens. */
  y?: Curve;
}

export interface Shake {
  /** The largest offset. Unit: world units. Default: `0`. */
  radius?: Curve;
  /** Swings there and back in each second. Unit: hertz. Default: `15`. */
  frequency?: Curve;
  /** The largest turn. Blocks do not limit it. Unit: degrees. Default: `0`. */
  rotation?: Curve;
  /** Picks another pattern. Default: `0`. */
  seed?: number;
  /** Lets it show what is past a block or outside the bounds. Default: `false`. */
  past_blocks?: boolean;
  /** Keeps its size on screen at any zoom: the radius is as given in a view of this height. Unit: world units. */
  at_height?: number;
}

export interface Spring {
  /** The pull towards the goal. Unit: per second². Default: `32`. */
  stiffness?: number;
  /** The pull towards the goal's velocity. Unit: per second. Default: `16`. */
  damping?: number;
  /** In place of those two: the natural frequency. Unit: hertz. */
  frequency?: number;
  /** With `frequency`: below 1 it bounces. Default: `1`. */
  damping_ratio?: number;
  /** In place of all those: the time to get half way, with no bounce. Unit: seconds. */
  half_life?: number;
  /** The share of the goal's velocity that is fed in. Default: `1`. */
  feed?: number;
}

export interface Stick {
  /** The tilt, in any direction, that does nothing. The rest is stretched, so that the speed starts from zero. Default: `0.15`. */
  dead_zone?: number;
  /** From 0, where the speed is in proportion to the tilt, to 1, where it is to its cube, for fine aim. Default: `0.5`. */
  curve?: number;
  /** The time constant with which the speed builds up. It drops at once, so the view stops with the thumb. Unit: seconds. Default: `0.1`. */
  acceleration?: number;
  /** The angle before a limit of the elevation over which the stick slows down. Unit: degrees. Default: `12`. */
  limit_ease?: number;
}

export interface Tracking {
  /** The height of a jump that is ignored, or a quarter of the view if that is less. Unit: world units. Default: `1.5`. */
  hop_height?: number;
  /** The border at each edge that the point never enters. Unit: screens. Default: `0.06`. */
  margin?: number;
}

export interface Walls {
  /** The radius of the ball around the camera that stays clear. Make it cover the corners of the near plane. The head needs 1.75 times as much room. Unit: world units. Default: `0.15`. */
  radius?: number;
  /** The height of the head above the subject. Unless given, that of the orbit's offset. Unit: world units. */
  head_height?: number;
  /** Backed against a wall, it rises so as to stay this far from the head. Unit: world units. Default: `0.8`. */
  nearest?: number;
  /** The fastest that it closes in. Unit: world units/s. Default: `14`. */
  speed?: number;
  /** The longest that the head is ever hidden. Unit: seconds. Default: `0.4`. */
  patience?: number;
  /** The most that it lowers itself, to pass under something. Unit: degrees. Default: `25`. */
  duck_angle?: number;
  /** How far to each side it looks for a way to keep its distance. 0 keeps it from sliding round. Unit: degrees. Default: `30`. */
  slide_angle?: number;
}

export interface WorldAxes {
  /** Along X. Unit: world units. */
  x?: Curve;
  /** Along Y. Unit: world units. */
  y?: Curve;
  /** Along Z. Unit: world units. */
  z?: Curve;
}

export interface Zone {
  /** What events, actions and code call it. */
  name: string;
  /** The box's extent along X. Unit: world units. Default: `[-inf, inf]`. */
  x?: readonly [number, number];
  /** Its extent along Y. Unit: world units. Default: `[-inf, inf]`. */
  y?: readonly [number, number];
  /** Its extent along Z. Unit: world units. Default: `[-inf, inf]`. */
  z?: readonly [number, number];
  /** Makes it a trigger pair: on until this box is entered. */
  until?: Region;
  /** Among actions of one kind the higher wins; on a tie, the later started. Default: `0`. */
  priority?: number;
  /** In and out. Unless given 0.5, but `shake` and `time_scale` start at once. Unit: seconds. */
  blend?: number;
  /** Overrules `blend` on the way in. Unit: seconds. */
  blend_in?: number;
  /** Overrules `blend` on the way out. Unit: seconds. */
  blend_out?: number;
  /** Plays this long, even if its zone is left, and then fades. Unit: seconds. */
  duration?: number;
  /** Starts this late, and takes no slot until then. Unit: seconds. Default: `0`. */
  delay?: number;
  /** Moves a runner's base position. Unit: screens. */
  screen?: readonly [Curve, Curve] | ScreenAxes;
  /** Changes a runner's base distance. Unit: world units. */
  distance?: Curve;
  /** Changes a runner's rates. Unit: per second. */
  rate?: readonly [Curve, Curve, Curve] | RateAxes;
  /** Changes a runner's height guards. Unit: screens. */
  guard_y?: readonly [Curve, Curve];
  /** Changes a runner's depth guards. Unit: world units. */
  guard_z?: readonly [Curve, Curve];
  /** Freezes these axes where they are. */
  lock?: readonly ("x" | "y" | "z")[];
  /** Holds the focus at these coordinates. Unit: world units. */
  lock_at?: readonly [Curve, Curve, Curve] | WorldAxes;
  /** Follows a point in place of the subject. */
  point_of_interest?: PointOfInterest;
  /** Sets a perspective lens's field of view. Unit: degrees. */
  fov?: Curve;
  /** Sets an orthographic lens's height. Unit: world units. */
  ortho_height?: Curve;
  /** Swings the camera about its focus. */
  rotate?: Rotate;
  /** Turns the camera about Y with a curved track. */
  follow_track?: FollowTrack;
  /** Shakes the camera. */
  shake?: Shake;
  /** Bullet time: the speed at which the game should run. */
  time_scale?: Curve;
  /** Asks the game to draw a distortion patch. */
  overlay?: Overlay;
  /** Puts the camera on a rail. */
  rail?: string;
  /** Moves a block. */
  move_block?: MoveBlock;
  /** Reports a weight to the game. */
  custom?: Custom;
  /** Makes a camera the live one. */
  camera?: string;
  /** Switches the rooms of this name on, so that they outrank any other. */
  room?: string;
  /** More actions, with a priority, blend or duration of their own. */
  action?: readonly Action[];
  /** The map and the object that `gentlecam import` made it from. */
  source?: string;
}
