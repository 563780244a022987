//! Confining the view to rooms.

mod area;
mod choice;
mod footprint;
mod outside;
mod polygon;
mod room;
mod state;

pub(crate) use choice::Chosen;

use glam::{Vec2, Vec3};

use super::{Blended, CameraStep, Feature, Phase};
use crate::axis::Plane;
use crate::codec::persist;
use crate::error::{Checked, Error, attempt, error, require};
use crate::level::{CameraId, Room, RoomId};
use crate::math::{Lanes, max, min, mix};
use crate::pipeline::{Context, SEAM_SECONDS, View};
use crate::playback::{CameraEvent, Host};
use crate::pose::Pose;
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature, Placement};
use crate::settings::{Kind, key, settings};
use crate::state::{Edit, State};
use area::easing;
use choice::Rooms;
use footprint::{Edge, Footprint};
use state::{BoundsState, Sight};

settings! {
    /// Keeps what the camera sees, in the plane through its focus, inside the room that the subject is
    /// in, at any aspect and zoom.
    ///
    /// Where a room is smaller than the view, the view is centred on it. What is outside shows only
    /// while the view glides: to another room, or in a polygon near a corner, a passage or a slope.
    pub struct Bounds<'a> as "Bounds" {
        pub(crate) rooms: &'a [Room<'a>] = &[],
        /// The highest priority among them.
        top: i32 = i32::MIN,
        is_of_level: bool = false,
    }
    keys {
        /// The plane that the rooms are drawn in: XY for a side-on camera, XZ for one that looks down.
        with_plane(plane: Plane) = Xy, Choice;
        /// How far from a wall the view starts to brake.
        with_softness(softness: f32) = 1, Number(LENGTH);
        /// The angular frequency of the glide to another room. Round a polygon it is half this.
        with_rate(rate: f32) = 8, Number(RATE);
        /// In place of that glide: the view passes to another room in this time, on the real clock, and so also in a
        /// frozen game.
        with_slide(slide: f32), Number(SECONDS);
        /// How far past a room's edge the subject has to go to leave it.
        with_threshold(threshold: f32) = 0, Number(LENGTH);
    }
    last &[key("room", Kind::Tables(Room::TABLE), "Its own rooms, besides the level's. They may overlap")];
    checked by check_rooms;
}

impl Feature for Bounds<'_> {
    type State = BoundsState;
    type Shared = BoundsShared;

    const PHASES: &'static [Phase] =
        &[Phase::Aim, Phase::Confine, Phase::ConfineBlend, Phase::Report, Phase::Limit];
    const REFUSES: &'static [(Nature, Error)] = &[(
        Nature::Standing,
        error!(Setting, "bounds", "must be on an orbit or a runner: an aiming camera stays in its place"),
    )];

    /// Tells a runner which blocks are in its room, and a group how far it may zoom out.
    fn aim(
        &self,
        state: &mut BoundsState,
        CameraStep { rig, target, .. }: &mut CameraStep<'_>,
        context: &Context<'_>,
    ) {
        let rooms = Rooms { bounds: self, context };
        if state.room.key != 0 && state.room.id.own().is_none() {
            target.room = rooms.at(state.room.id).map(|room| room.inside(self.plane).moved(context.shift));
        }
        if !target.is_group {
            return;
        }
        let (subject, _) = self.plane.split(target.watched - context.shift);
        let Some(room) = rooms.holding(subject, rooms.find(state.room), 0.0) else { return };
        let own = rig.settings.lens(context);
        let lens = own.resized(target.steering.zoom.apply(own.size));
        let pose = Pose { position: Vec3::ZERO, rotation: target.last_rotation };
        // How much of the plane a tilted orthographic lens sees depends on how far off that is.
        let Some(Placement { distance, .. }) = rig.placement(target.watched, target, context) else { return };
        let view = View { pose, focus: pose.outward(Vec3::NEG_Z) * distance, lens };
        let times = room.extent().half() / Footprint::of(&view, self.plane, Vec3::ZERO).extent().half();
        target.tallest = Some(lens.view_size(view.depth()).y * min(times.x, times.y));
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
        let rooms = &Rooms { bounds: self, context };
        let is_in_rectangle = || rooms.find(state.room).is_some_and(|room| room.as_rectangle().is_some());
        let is_new = state.sight.is_none() && target.started && !is_in_rectangle();
        let (subject, _) = self.plane.split(target.watched - context.shift);
        let (look, _) = self.plane.split(target.look.unwrap_or_default());
        let sight = Sight { footprint: Footprint::of(view, self.plane, context.shift), subject, look };
        let edges = || Edge::all(view, self.plane, target.watched);
        let correction = state.step(rooms, sight, edges, target);
        if is_new && correction != Vec2::ZERO {
            context.hide_break(SEAM_SECONDS);
        }
        context.note_if(
            !correction.within(1e-5 * (sight.footprint.0[2] - sight.footprint.0[0]).abs().element_sum()),
            Reasons::BOUNDS,
        );
        view.translate(self.plane.lift(correction));
        if camera.rig.settings.nature() == Nature::Roaming {
            camera.rig.carry(self.plane.lift(state.take_up_excess(self.softness)), Vec3::ZERO);
        }
    }

    /// Between two cameras in one room, the view keeps about the share of each one's gaps to its walls.
    fn confine_blend(
        &self,
        BoundsShared { hold, .. }: &mut BoundsShared,
        cameras: [(&BoundsState, &View); 2],
        blended: &mut Blended<'_>,
        context: &Context<'_>,
    ) {
        let [(left, _), (live, _)] = cameras;
        let room = Rooms { bounds: self, context }
            .find(live.room)
            .filter(|_| left.room.key == live.room.key && left.plane == live.plane);
        let mut now = BlendHold::REST;
        if let Some(room) = room {
            let (walls, footprint) = (room.extent(), |view| Footprint::of(view, self.plane, context.shift));
            let gaps = |view: area::Area| [view.low - walls.low, walls.high - view.high];
            let [from, to] = cameras.map(|(state, view)| gaps(footprint(view).area(state.hold.extremes)));
            let seen = footprint(blended.view);
            now.extremes = seen.extremes(hold.extremes);
            let [below, above] = gaps(seen.area(now.extremes));
            let [low, high] = [mix(from[0], to[0], blended.weight), mix(from[1], to[1], blended.weight)];
            let rounding = 1e-4 * seen.area(now.extremes).half().element_sum();
            let (x, x_case) = keep_gaps([below.x, above.x], [low.x, high.x], rounding);
            let (y, y_case) = keep_gaps([below.y, above.y], [low.y, high.y], rounding);
            let shift = Vec2::new(x, y);
            now.case = x_case | y_case << 3;
            (now.room, now.is_acting) = (
                live.room.key,
                shift.abs().element_sum() > 1e-5 * seen.area(now.extremes).half().element_sum(),
            );
            context.note_if(now.is_acting, Reasons::BOUNDS);
            blended.view.translate(self.plane.lift(shift));
        }
        let is_smooth = (now.room, now.case, now.extremes) == (hold.room, hold.case, hold.extremes);
        if !is_smooth && (now.is_acting || (hold.is_acting && !blended.is_new)) {
            // Briefly, because the outside shows meanwhile.
            context.hide_break(0.3 * SEAM_SECONDS);
        }
        *hold = now;
    }

    fn report(
        &self,
        BoundsShared { reported, is_shown, .. }: &mut BoundsShared,
        (camera, state): (CameraId, &BoundsState),
        host: &mut dyn Host,
        context: &Context<'_>,
    ) {
        let is_new = state.sight.is_some() && core::mem::replace(reported, state.room.key) != state.room.key;
        *is_shown &= !is_new;
        if *is_shown || state.sight.is_none() {
            return;
        }
        *is_shown = state.has_arrived();
        let room = Rooms { bounds: self, context }.find(state.room);
        let Some(room) = room.filter(|room| !room.room.name.is_empty()) else { return };
        let id = room.id.own().map_or(room.id, |(_, place)| RoomId::of_camera(camera, place as u16));
        for (event, has_happened) in
            [(CameraEvent::Room(id), is_new), (CameraEvent::RoomShown(id), *is_shown)]
        {
            if has_happened {
                host.event(event);
            }
        }
    }

    fn limit(&self, state: &BoundsState, offset: Vec3, _: &Context<'_>) -> Vec3 {
        state.allow(offset)
    }

    fn forget(state: &mut BoundsState, _: &mut AnyRig<'_>) -> bool {
        let BoundsState { room, glide, slide, .. } = core::mem::replace(state, BoundsState::REST);
        room != Chosen::NONE || !(glide.is_none() && slide.is_none())
    }
}

/// How far to move a view along one axis, given its gaps to two walls and the shares that it is to keep. The
/// result is smooth while the three bits that come with it stay the same.
fn keep_gaps([below, above]: [f32; 2], [low, high]: [f32; 2], rounding: f32) -> (f32, u8) {
    let (below, above) = (below - min(low, 0.0), above - min(high, 0.0));
    let is_outgrown = below + above < 0.0;
    let push = |gap: f32, share: f32| easing(gap, 0.5 * max(share, 0.0));
    let shift = if is_outgrown { 0.5 * (above - below) } else { push(below, low) - push(above, high) };
    (shift, u8::from(is_outgrown) | u8::from(low < -rounding) << 1 | u8::from(high < -rounding) << 2)
}

/// How a blend was held in the last step. A change of it is a kink.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BlendHold {
    room: u32,
    case: u8,
    extremes: footprint::Extremes,
    is_acting: bool,
}

persist! { BlendHold { room, case, extremes, is_acting } }

impl BlendHold {
    const REST: Self = Self { room: 0, case: 0, extremes: [0; 4], is_acting: false };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoundsShared {
    hold: BlendHold,
    /// The key of the room that was last reported, whichever camera was live, and whether it has been shown.
    reported: u32,
    is_shown: bool,
}

persist! { BoundsShared { hold, reported, is_shown } }

impl State for BoundsShared {
    const REST: Self = Self { hold: BlendHold::REST, reported: 0, is_shown: false };

    fn cut(&mut self) {
        self.hold = BlendHold::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl<'a> Bounds<'a> {
    /// With one or more rooms of its own, besides the level's. They may overlap. A room is kept until the subject
    /// leaves it, or enters one of a higher priority.
    pub const fn new(rooms: &'a [Room<'a>]) -> Self {
        let (mut rest, mut top) = (rooms, i32::MIN);
        while let [room, later @ ..] = rest {
            (rest, top) = (later, if room.priority > top { room.priority } else { top });
        }
        Self { rooms, top, ..Self::DEFAULT }
    }

    /// With the [level's rooms](crate::Level::with_rooms) alone. Until the subject is in one, the view is free.
    pub const fn of_level() -> Self {
        Self { is_of_level: true, ..Self::DEFAULT }
    }

    const fn check_rooms(&self) -> Checked {
        let count = self.rooms.len();
        require!(
            (count >= 1 || self.is_of_level) && count <= u16::MAX as usize,
            "rooms",
            "must number from 1 to 65535"
        );
        let mut rooms = self.rooms;
        while let [room, rest @ ..] = rooms {
            attempt!(room.check());
            rooms = rest;
        }
        Ok(())
    }
}
