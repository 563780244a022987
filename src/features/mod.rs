//! Optional camera work, and the one list of it. Each module holds one whole feature.

pub(crate) mod bounds;
pub(crate) mod by_pitch;
pub(crate) mod carrying;
pub(crate) mod chase;
pub(crate) mod control;
pub(crate) mod eyes;
mod feature;
pub(crate) mod follow;
pub(crate) mod foresight;
pub(crate) mod framing;
pub(crate) mod group;
pub(crate) mod impacts;
pub(crate) mod inherit;
pub(crate) mod interest;
pub(crate) mod lock_on;
pub(crate) mod look_at;
pub(crate) mod occlusion;
pub(crate) mod pixel_size;
pub(crate) mod recentring;
pub(crate) mod restaging;
pub(crate) mod rides;
pub(crate) mod shakes;
pub(crate) mod signals;
pub(crate) mod steering;
pub(crate) mod stick;
pub(crate) mod swings;
pub(crate) mod tracking;
pub(crate) mod walls;

pub(crate) use feature::{
    Approach, Blended, CameraPhase, CameraStep, Feature, FinalPose, Notes, Phase, SteadyPose, Tremor,
    only_on_an_orbit,
};

/// Hands the list to another macro, in the order in which features run within a phase.
///
/// Each has its tag in a saved state, which is its own for good, its module and its type. Then comes
/// what switches it on: a setting of the `camera`, a setting of the `scene` while it is not idle, something
/// that the `level` uses, or an `input`.
macro_rules! each_feature {
    ($then:ident) => {
        $then! {
            26 follow: Follow, camera {
                /// The number of the target that it films in place of the subject, whenever that is given.
                with_follow(u32), Unsigned
            };
            3 group: Group, camera {
                /// Keeps several subjects in view.
                with_group(Group), Table
            };
            15 foresight: Foresight, camera {
                /// Starts to move early, given the subject's future.
                with_foresight(Foresight), Table
            };
            16 tracking: Tracking, camera {
                /// Lets an orbit ignore hops, and keeps its subject in view.
                with_tracking(Tracking), Table
            };
            17 inherit: Inherit, camera {
                /// On becoming live, an orbit takes over the heading and pitch of the view that it replaces.
                with_inherit(bool), Bool
            };
            18 stick: Stick, camera {
                /// Gives the player's stick a dead zone, a response curve and an acceleration.
                with_stick(Stick), Table
            };
            21 by_pitch: ByPitch, camera {
                /// Changes an orbit's distance and lens with its pitch.
                with_by_pitch(ByPitch), Table
            };
            19 lock_on: LockOn, camera {
                /// Stands behind the subject and frames a target too, while that is given.
                with_lock_on(LockOn), Table
            };
            20 recentring: Recentring, camera {
                /// Drifts an orbit round behind a subject that is moving.
                with_recentring(Recentring), Table
            };
            1 control: Control, camera {
                /// Lets the player turn and zoom an orbit.
                with_control(Control), Table
            };
            6 steering: Steering, level { LOCKS, ZOOMS };
            2 swings: Swings, level { SWINGS, TRACKS };
            22 chase: Chase, camera {
                /// Turns an orbit with a vehicle, and widens its lens with speed.
                with_chase(Chase), Table
            };
            23 carrying: Carrying, input {};
            24 eyes: Eyes, camera {
                /// Holds an orbit rigidly to the subject, but for steps in height and a head bob.
                with_eyes(Eyes), Table
            };
            4 framing: Framing, camera {
                /// Dead and soft zones, and look-ahead.
                with_framing(Framing), Table
            };
            5 interest: Interest, level { INTEREST };
            7 restaging: Restaging, level { RESTAGING };
            8 bounds: Bounds<'a>, camera {
                /// Keeps an orbit's or a runner's view inside rooms.
                with_bounds(Bounds<'a>), Table
            };
            27 look_at: LookAt, camera {
                /// The number of the target that it turns to look at, from where its rig has put it. 0 is the subject.
                with_look_at(u32), Unsigned
            };
            9 rides: Rides, level { RIDES };
            10 signals: Signals, level { SIGNALS };
            11 occlusion: Occlusion, camera {
                /// Keeps the camera out of walls.
                with_occlusion(Occlusion), Table
            };
            25 walls: Walls, camera {
                /// Foresees walls, and eases in, slides round or ducks under them. It takes the place of `occlusion`.
                with_walls(Walls), Table
            };
            12 impacts: Impacts, scene { impacts };
            13 shakes: Shakes, level { SHAKES };
            14 pixel_size: PixelGrid, camera {
                /// Snaps the final position, without trembling, to a grid of pixels this wide.
                with_pixel_size(f32), Number(SIZE)
            };
        }
    };
}
pub(crate) use each_feature;

/// The types that the list names.
pub(crate) mod listed {
    macro_rules! import {
        ($($tag:literal $name:ident: $type:ident $(<$life:lifetime>)?, $switch:ident $details:tt;)*) => {
            $(pub(crate) use super::$name::$type;)*
        };
    }
    each_feature!(import);
}
