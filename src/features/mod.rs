//! Optional camera work, and the one list of it. Each module holds one whole feature.

pub(crate) mod bounds;
pub(crate) mod control;
mod feature;
pub(crate) mod foresight;
pub(crate) mod framing;
pub(crate) mod group;
pub(crate) mod impacts;
pub(crate) mod interest;
pub(crate) mod occlusion;
pub(crate) mod pixel_size;
pub(crate) mod restaging;
pub(crate) mod rides;
pub(crate) mod shakes;
pub(crate) mod signals;
pub(crate) mod steering;
pub(crate) mod swings;

pub(crate) use feature::{
    Approach, Blended, CameraPhase, CameraStep, Feature, FinalPose, Notes, Phase, SteadyPose, Tremor,
};

/// Hands the list to another macro, in the order in which features run within a phase.
///
/// Each has its tag in a saved state, which is its own for good, its module and its type. Then comes
/// what switches it on: a setting of the `camera`, a setting of the `scene` while it is not idle, or
/// something that the `level` uses.
macro_rules! each_feature {
    ($then:ident) => {
        $then! {
            3 group: Group, camera {
                /// Keeps several subjects in view.
                with_group(Group), Table
            };
            15 foresight: Foresight, camera {
                /// Starts to move early, given the subject's future.
                with_foresight(Foresight), Table
            };
            1 control: Control, camera {
                /// Lets the player turn and zoom an orbit.
                with_control(Control), Table
            };
            6 steering: Steering, level { LOCKS, ZOOMS };
            2 swings: Swings, level { SWINGS, TRACKS };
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
            9 rides: Rides, level { RIDES };
            10 signals: Signals, level { SIGNALS };
            11 occlusion: Occlusion, camera {
                /// Keeps the camera out of walls.
                with_occlusion(Occlusion), Table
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
