//! Confining the view to rooms.

mod fit;
mod room;

pub use room::Room;

use glam::{Vec2, Vec3};

use super::{CameraPhase, CameraStep, Feature};
use crate::codec::persist;
use crate::error::{Checked, Error, attempt, error, require};
use crate::math::{clamp, max, min, sqrt};
use crate::pipeline::{Context, View};
use crate::rigs::Nature;
use crate::settings::{Kind, choices, key, settings};
use crate::spring::Response;
use crate::state::{Edit, State};

/// The plane that rooms are drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// X and Y, for a side-on camera.
    #[default]
    Xy,
    /// X and Z, for a camera that looks down.
    Xz,
}

persist! { enum Plane { Xy, Xz } }
choices! { Plane { Xy = "xy", Xz = "xz" } }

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
    /// while the view glides: to another room, or round a corner that the subject cuts too closely.
    pub struct Bounds<'a> as "Bounds" {
        rooms: &'a [Room<'a>] = &[],
    }
    keys {
        /// The plane that the rooms are drawn in: XY for a side-on camera, XZ for one that looks down.
        with_plane(plane: Plane) = Xy, Choice;
        /// How far from a wall the view starts to brake.
        with_softness(softness: f32) = 1, Number(LENGTH);
        /// The angular frequency of the glide to another room, or round a corner.
        with_rate(rate: f32) = 8, Number(RATE);
    }
    last &[key("room", Kind::Tables(&room::TABLE), "The rooms, which may overlap").required()];
    checked by check_rooms;
}

impl Feature for Bounds<'_> {
    type State = BoundsState;
    type Shared = ();

    const REFUSES: &'static [(Nature, Error)] = &[(
        Nature::Standing,
        error!(Setting, "bounds", "must be on an orbit or a runner: an aiming camera stays in its place"),
    )];

    fn confine(
        &self,
        state: &mut BoundsState,
        CameraStep { target, .. }: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        view.translate(state.step(self, view, target.watched, context.shift, target.since_last()));
    }

    fn limit(&self, state: &BoundsState, offset: Vec3, _: &Context<'_>) -> Vec3 {
        state.allow(self, offset)
    }

    fn is_idle(state: &BoundsState, (): &()) -> bool {
        state.is_idle()
    }

    fn let_go(state: &mut BoundsState, phase: &mut CameraPhase<'_>, camera: &mut CameraStep<'_>) {
        if let (CameraPhase::Confine(view), false) = (phase, state.is_idle()) {
            view.translate(state.let_go(camera.target.since_last()));
        }
    }
}

impl<'a> Bounds<'a> {
    /// One or more rooms, which may overlap. A room is kept until the subject leaves it.
    pub const fn new(rooms: &'a [Room<'a>]) -> Self {
        Self { rooms, ..Self::DEFAULT }
    }

    const fn check_rooms(&self) -> Checked {
        let count = self.rooms.len();
        require!(count >= 1 && count <= NO_ROOM as usize, "rooms", "must number from 1 to 65535");
        let mut rooms = self.rooms;
        while let [room, rest @ ..] = rooms {
            attempt!(room.check());
            rooms = rest;
        }
        Ok(())
    }

    /// The centre and half size of the box around what is seen of the plane.
    fn footprint(&self, view: &View) -> (Vec2, Vec2) {
        let depth = view.depth();
        let half = view.lens.view_size(depth) * 0.5;
        let (ahead, (eye, _)) =
            (view.pose.outward(Vec3::NEG_Z) * depth, self.plane.split(view.pose.position));
        let (_, height) = self.plane.split(view.focus - view.pose.position);
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for corner in [half, -half, Vec2::new(half.x, -half.y), Vec2::new(-half.x, half.y)] {
            let aside = view.pose.outward(corner.extend(0.0));
            let (start, ray) =
                if view.lens.orthographic { (aside, ahead) } else { (Vec3::ZERO, ahead + aside) };
            let ((start, start_height), (ray, ray_height)) = (self.plane.split(start), self.plane.split(ray));
            // A ray that heads for the horizon, or over it, is cut short. Parallel rays never pass
            // the horizon, but may start beyond the plane, and are then followed back.
            let reach = (height - start_height) / ray_height;
            let reach = match reach {
                0.0.. => min(reach, 4.0),
                ..0.0 if view.lens.orthographic => max(reach, -2.0),
                _ => 4.0,
            };
            let seen = start + ray * reach;
            (low, high) = (
                Vec2::new(min(low.x, seen.x), min(low.y, seen.y)),
                Vec2::new(max(high.x, seen.x), max(high.y, seen.y)),
            );
        }
        (eye + (low + high) * 0.5, (high - low) * 0.5)
    }

    /// Where the view's centre belongs. It is fitted with a margin, which it then eases into.
    fn place(&self, room: u16, pivot: Vec2, centre: Vec2, half: Vec2, softness: f32) -> Vec2 {
        let Some(room) = self.room(room) else { return centre };
        let pivot = held_within(pivot, centre, half);
        let (fitted, fitted_half) = fit::fit(room, pivot, centre, half, softness);
        let margin = Vec2::new(max(fitted_half.x - half.x, 0.0), max(fitted_half.y - half.y, 0.0));
        let ease = |way: f32, margin: f32| {
            if way.abs() < 2.0 * margin {
                way - way * way.abs() / (4.0 * margin)
            } else {
                margin.copysign(way)
            }
        };
        let eased =
            fitted + Vec2::new(ease(centre.x - fitted.x, margin.x), ease(centre.y - fitted.y, margin.y));
        held_within(held_within(eased, pivot, half), fitted, margin)
    }

    fn room(&self, index: u16) -> Option<&Room<'a>> {
        self.rooms.get(usize::from(index))
    }

    /// A subject that is in no room keeps the `present` one, or else takes the nearest.
    fn room_at(&self, point: Vec2, present: u16) -> u16 {
        if self.room(present).is_some_and(|room| room.contains(point)) {
            return present;
        }
        let rooms = || (0..NO_ROOM).zip(self.rooms);
        let holding = rooms().find(|(_, room)| room.contains(point)).map(|(index, _)| index);
        holding.or(self.room(present).map(|_| present)).unwrap_or_else(|| {
            let distances = rooms().map(|(index, room)| (index, room.nearest_side(point).1.length_squared()));
            distances.fold((0, f32::INFINITY), |best, next| if next.1 < best.1 { next } else { best }).0
        })
    }

    /// Where a glide from `from` to `to` has to go instead, on its way to `goal`, to get round a
    /// corner. `None` if nothing is in the way, or sliding along the wall would not help.
    fn detour(&self, room: u16, half: Vec2, [from, to, goal]: [Vec2; 3]) -> Option<Vec2> {
        let (outline, slop) = (self.room(room)?, 4.0 * fit::tolerance(from, half));
        if fit::holds(outline, to, half, slop) || !fit::holds(outline, from, half, 2.0 * slop) {
            return None;
        }
        let confined = |at: Vec2| self.place(room, at, at, half, 0.0);
        let (stride, along_wall) = (magnitude(to - from), confined(to) - from);
        let direction = along_wall / magnitude(along_wall);
        let ahead = (goal - from).dot(direction);
        let is_progress = ahead > slop && magnitude(along_wall) > 0.0;
        let place = is_progress.then(|| confined(from + direction * min(stride, ahead)))?;
        (magnitude(place - from) <= 2.0 * stride).then_some(place)
    }
}

/// The nearest point of the box with this centre and half size.
fn held_within(point: Vec2, centre: Vec2, half: Vec2) -> Vec2 {
    let (low, high) = (centre - half, centre + half);
    Vec2::new(clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y))
}

fn magnitude(vector: Vec2) -> f32 {
    sqrt(vector.length_squared())
}

const NO_ROOM: u16 = u16::MAX;

/// All in the level's coordinates, which an origin shift leaves alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoundsState {
    pub room: u16,
    pub plane: Plane,
    pub centre: Vec2,
    pub half: Vec2,
    pub correction: Vec2,
    /// What is left of the correction's jumps.
    pub glide: Vec2,
    pub velocity: Vec2,
}

persist! { BoundsState { room, plane, centre, half, correction, glide, velocity } }

impl State for BoundsState {
    const REST: Self = Self {
        room: NO_ROOM,
        plane: Plane::Xy,
        centre: Vec2::ZERO,
        half: Vec2::ZERO,
        correction: Vec2::ZERO,
        glide: Vec2::ZERO,
        velocity: Vec2::ZERO,
    };

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl BoundsState {
    fn is_idle(&self) -> bool {
        self.room == NO_ROOM && self.glide == Vec2::ZERO
    }

    /// How far to move the camera. `dt` is `None` on a cut.
    fn step(
        &mut self,
        bounds: &Bounds<'_>,
        view: &View,
        subject: Vec3,
        shift: Vec3,
        dt: Option<f32>,
    ) -> Vec3 {
        let plane = bounds.plane;
        let (centre, half) = bounds.footprint(view);
        let (centre, (pivot, _)) = (centre - plane.split(shift).0, plane.split(subject - shift));
        let present = if dt.is_some() { self.room } else { NO_ROOM };
        let room = if bounds.rooms.is_empty() { NO_ROOM } else { bounds.room_at(pivot, present) };
        let goal = bounds.place(room, pivot, centre, half, bounds.softness);
        let (mut glide, mut velocity) = (Vec2::ZERO, Vec2::ZERO);
        if let Some(dt) = dt {
            // Sliding along a wall moves the view about as far as its cause; more is a jump.
            let size = |vector: Vec2| vector.x.abs() + vector.y.abs();
            let last_goal = self.centre + self.correction;
            let explained = 3.0 * (size(centre - self.centre) + size(half - self.half)) + 1e-3 * size(half);
            glide = self.glide;
            if room != self.room && bounds.room(self.room).is_none() {
                glide -= (goal - centre) - self.correction;
            } else if room != self.room {
                glide -= goal - bounds.place(self.room, pivot, centre, half, bounds.softness);
            } else if size(goal - last_goal) > explained {
                glide -= goal - last_goal;
            }
            (glide, velocity) = Response::critical(bounds.rate, dt).settle(glide, self.velocity);
            let path = [last_goal + self.glide, goal + glide, goal];
            let detour = (glide != Vec2::ZERO && room == self.room).then(|| bounds.detour(room, half, path));
            // Showing a corner of the outside is better than losing the subject.
            let shown = held_within(pivot, goal, half);
            if let Some(place) = detour.flatten().filter(|&place| held_within(shown, place, half) == shown) {
                glide = place - goal;
                velocity = glide * -(magnitude(velocity) / max(magnitude(glide), 1e-6));
            }
        }
        *self = Self { room, plane, centre, half, correction: goal - centre, glide, velocity };
        plane.lift(self.correction + glide)
    }

    /// The same for bounds that have been taken away, which let go gradually.
    fn let_go(&mut self, dt: Option<f32>) -> Vec3 {
        let (glide, velocity) = dt.map_or((Vec2::ZERO, Vec2::ZERO), |dt| {
            Response::critical(Bounds::DEFAULT.rate, dt).settle(self.glide + self.correction, self.velocity)
        });
        *self = Self { plane: self.plane, glide, velocity, ..Self::REST };
        self.plane.lift(glide)
    }

    /// As much of a shake's `offset` as shows nothing more of the outside.
    fn allow(&self, bounds: &Bounds<'_>, offset: Vec3) -> Vec3 {
        let (centre, (wanted, _)) = (self.centre + self.correction + self.glide, bounds.plane.split(offset));
        let confined = |at: Vec2| bounds.place(self.room, centre, at, self.half, 0.0);
        let allowed = confined(centre + wanted) - confined(centre);
        let most = 1.01 * magnitude(wanted) + 2.0 * fit::tolerance(centre, self.half);
        offset + bounds.plane.lift(if magnitude(allowed) <= most { allowed - wanted } else { -wanted })
    }
}
