//! Confining the view to rooms.

mod area;
mod footprint;
mod polygon;
mod room;
mod state;

pub use room::Room;

use glam::{Vec2, Vec3};

use super::{Blended, CameraStep, Feature, Phase};
use crate::axis::Plane;
use crate::codec::persist;
use crate::error::{Checked, Error, attempt, error, require};
use crate::math::{max, min, mix};
use crate::pipeline::{Context, SEAM_SECONDS, View};
use crate::pose::Pose;
use crate::rigs::{AnyRig, Nature};
use crate::settings::{Kind, key, settings};
use crate::state::{Edit, State};
use area::easing;
use footprint::{Edge, Footprint};
use room::RoomId;
use state::{BoundsState, Sight};

impl Plane {
    /// The two coordinates in it, then the one across it.
    fn split(self, vector: Vec3) -> (Vec2, f32) {
        match self {
            Self::Xy => (Vec2::new(vector.x, vector.y), vector.z),
            Self::Xz => (Vec2::new(vector.x, vector.z), vector.y),
        }
    }

    fn lift(self, Vec2 { x, y }: Vec2) -> Vec3 {
        match self {
            Self::Xy => Vec3::new(x, y, 0.0),
            Self::Xz => Vec3::new(x, 0.0, y),
        }
    }
}

settings! {
    /// Keeps what the camera sees, in the plane through its focus, inside the room that the subject is
    /// in, at any aspect and zoom.
    ///
    /// Where a room is smaller than the view, the view is centred on it. What is outside shows only
    /// while the view glides: to another room, or in a polygon near a corner, a passage or a slope.
    pub struct Bounds<'a> as "Bounds" {
        rooms: &'a [Room<'a>] = &[],
    }
    keys {
        /// The plane that the rooms are drawn in: XY for a side-on camera, XZ for one that looks down.
        with_plane(plane: Plane) = Xy, Choice;
        /// How far from a wall the view starts to brake.
        with_softness(softness: f32) = 1, Number(LENGTH);
        /// The angular frequency of the glide to another room. Round a polygon it is half this.
        with_rate(rate: f32) = 8, Number(RATE);
    }
    last &[key("room", Kind::Tables(&room::TABLE), "The rooms, which may overlap").required()];
    checked by check_rooms;
}

impl Feature for Bounds<'_> {
    type State = BoundsState;
    type Shared = BlendHold;

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Confine, Phase::ConfineBlend, Phase::Limit];
    const REFUSES: &'static [(Nature, Error)] = &[(
        Nature::Standing,
        error!(Setting, "bounds", "must be on an orbit or a runner: an aiming camera stays in its place"),
    )];

    /// Tells a group how far it may zoom out.
    fn aim(
        &self,
        state: &mut BoundsState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        if !target.is_group {
            return;
        }
        let (subject, _) = self.plane.split(target.watched - context.shift);
        let Some((_, room)) = RoomId::holding(self.rooms, subject, state.room.find(self.rooms)) else {
            return;
        };
        let own = rig.settings.lens(context);
        let lens = own.resized(target.steering.zoom.apply(own.size));
        let pose = Pose { position: Vec3::ZERO, rotation: target.last_rotation };
        let seen =
            Footprint::of(&View { pose, focus: pose.outward(Vec3::NEG_Z), lens }, self.plane, Vec3::ZERO)
                .extent();
        let times = room.extent().half() / seen.half();
        target.tallest = Some(lens.view_size(1.0).y * min(times.x, times.y));
    }

    fn confine(
        &self,
        state: &mut BoundsState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        if camera.rig.is_taken_over() {
            return state.cut();
        }
        let target = &camera.target;
        if core::mem::replace(&mut state.plane, self.plane) != self.plane {
            *state = BoundsState { plane: self.plane, ..BoundsState::REST };
        }
        // A state of version 1 has a room but no hold, which a rectangle can do without.
        let is_in_rectangle =
            || state.room.find(self.rooms).is_some_and(|(_, room)| room.as_rectangle().is_some());
        let is_new = state.sight.is_none() && target.started && !is_in_rectangle();
        let (subject, _) = self.plane.split(target.watched - context.shift);
        let sight = Sight { footprint: Footprint::of(view, self.plane, context.shift), subject };
        let edges = || Edge::all(view, self.plane, target.watched);
        let correction = state.step(self, sight, edges, target);
        if is_new && correction != Vec2::ZERO {
            context.hide_break(SEAM_SECONDS);
        }
        view.translate(self.plane.lift(correction));
    }

    /// Between two cameras in one room, the view keeps about the share of each one's gaps to its walls.
    fn confine_blend(
        &self,
        hold: &mut BlendHold,
        cameras: [(&BoundsState, &View); 2],
        blended: &mut Blended<'_>,
        context: &Context<'_>,
    ) {
        let [(left, _), (live, _)] = cameras;
        let room =
            live.room.find(self.rooms).filter(|_| left.room.key == live.room.key && left.plane == live.plane);
        let mut now = BlendHold::REST;
        if let Some((id, room)) = room {
            let (walls, footprint) = (room.extent(), |view| Footprint::of(view, self.plane, context.shift));
            let gaps = |view: area::Area| [view.low - walls.low, walls.high - view.high];
            let [from, to] = cameras.map(|(state, view)| gaps(footprint(view).area(state.hold.extremes)));
            let seen = footprint(blended.view);
            now.extremes = seen.extremes(hold.extremes);
            let [below, above] = gaps(seen.area(now.extremes));
            let [low, high] = [mix(from[0], to[0], blended.weight), mix(from[1], to[1], blended.weight)];
            let (x, x_case) = keep_gaps([below.x, above.x], [low.x, high.x]);
            let (y, y_case) = keep_gaps([below.y, above.y], [low.y, high.y]);
            let shift = Vec2::new(x, y);
            now.case = x_case | y_case << 3;
            (now.room, now.is_acting) =
                (id.key, shift.abs().element_sum() > 1e-5 * seen.area(now.extremes).half().element_sum());
            blended.view.translate(self.plane.lift(shift));
        }
        let is_smooth = (now.room, now.case, now.extremes) == (hold.room, hold.case, hold.extremes);
        if !is_smooth && (now.is_acting || (hold.is_acting && !blended.is_new)) {
            // Briefly, because the outside shows meanwhile.
            context.hide_break(0.3 * SEAM_SECONDS);
        }
        *hold = now;
    }

    fn limit(&self, state: &BoundsState, offset: Vec3, _: &Context<'_>) -> Vec3 {
        state.allow(offset)
    }

    fn forget(state: &mut BoundsState, _: &mut AnyRig<'_>) -> bool {
        core::mem::replace(state, BoundsState::REST).room != RoomId::NONE
    }
}

/// How far to move a view along one axis, given its gaps to two walls and the shares that it is to keep. The
/// result is smooth while the three bits that come with it stay the same.
fn keep_gaps([below, above]: [f32; 2], [low, high]: [f32; 2]) -> (f32, u8) {
    let (below, above) = (below - min(low, 0.0), above - min(high, 0.0));
    let is_outgrown = below + above < 0.0;
    let push = |gap: f32, share: f32| easing(gap, 0.5 * max(share, 0.0));
    let shift = if is_outgrown { 0.5 * (above - below) } else { push(below, low) - push(above, high) };
    (shift, u8::from(is_outgrown) | u8::from(low < -1e-3) << 1 | u8::from(high < -1e-3) << 2)
}

/// How a blend was held in the last step. A change of it is a kink.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BlendHold {
    room: u32,
    case: u8,
    extremes: footprint::Extremes,
    is_acting: bool,
}

persist! { BlendHold { room, case, extremes, is_acting } }

impl State for BlendHold {
    const REST: Self = Self { room: 0, case: 0, extremes: [0; 4], is_acting: false };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl<'a> Bounds<'a> {
    /// One or more rooms, which may overlap. A room is kept until the subject leaves it.
    pub const fn new(rooms: &'a [Room<'a>]) -> Self {
        Self { rooms, ..Self::DEFAULT }
    }

    const fn check_rooms(&self) -> Checked {
        let count = self.rooms.len();
        require!(count >= 1 && count <= u16::MAX as usize, "rooms", "must number from 1 to 65535");
        let mut rooms = self.rooms;
        while let [room, rest @ ..] = rooms {
            attempt!(room.check());
            rooms = rest;
        }
        Ok(())
    }
}
