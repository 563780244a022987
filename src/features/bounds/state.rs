//! Holding one camera's view in its room, and gliding whenever what holds it changes.

use glam::{Vec2, Vec3};

use super::area::{Area, Slack};
use super::choice::{Chosen, Rooms};
use super::footprint::{Edge, Extremes, Footprint};
use super::polygon::{Wish, best_rectangle};
use super::room::Shape;
use crate::axis::Plane;
use crate::codec::persist;
use crate::math::{Lanes, capped, max, min, mix};
use crate::pipeline::{Target, peek};
use crate::reasons::Reasons;
use crate::spring::{Brake, Residual};
use crate::state::{Edit, State};

/// The seconds ahead for which a polygon's rectangle is chosen.
const FORESIGHT: f32 = 0.4;
/// How fast, in 1/s, a glide may close the gap between the subject and the view's edge.
const BRAKE_RATE: f32 = 8.0;
/// The share of the view that it aims to leave there.
const BORDER: f32 = 0.06;

/// A glide that has less than this share of the view to go has shown its room.
const ARRIVED: f32 = 0.002;

/// All that decides where a view belongs. While it stays the same, that place moves smoothly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hold {
    pub area: Area,
    softness: f32,
    pub extremes: Extremes,
    slack: [Slack; 2],
}

/// What a hold acts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sight {
    pub footprint: Footprint,
    pub subject: Vec2,
    /// How far looking about has moved the footprint.
    pub look: Vec2,
}

persist! { Hold { area, softness, extremes, slack } }
persist! { Sight { footprint, subject, look } }

impl Hold {
    const BLANK: Self = Self {
        area: Area { low: Vec2::ZERO, high: Vec2::ZERO },
        softness: 0.0,
        extremes: [0; 4],
        slack: [Slack::Ample; 2],
    };

    fn view(&self, sight: &Sight) -> Area {
        sight.footprint.area(self.extremes)
    }

    fn correction(&self, sight: &Sight) -> Vec2 {
        let view = self.view(sight).moved(-sight.look);
        let eased = self.area.correction(&view, self.softness, self.slack);
        // The softness gives way to a subject that is at the edge of the view.
        let subject = self.area.nearest(view.nearest(sight.subject));
        let held = Area::around(subject - view.centre(), view.half()).nearest(eased);
        if sight.look == Vec2::ZERO {
            return held;
        }
        let (below, above) = (view.low + held - self.area.low, self.area.high - view.high - held);
        let across = peek(sight.look.x, [below.x, above.x], self.softness);
        held + Vec2::new(across, peek(sight.look.y, [below.y, above.y], self.softness)) - sight.look
    }
}

/// All in the level's coordinates, which an origin shift leaves alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoundsState {
    pub room: Chosen,
    pub plane: Plane,
    pub hold: Hold,
    /// That of the last step. Without one, the next step only finds its hold.
    pub sight: Option<Sight>,
    pub glide: Residual<Vec2>,
    /// What is left of a slide to another room, and the real seconds that it has.
    pub slide: Residual<Vec2>,
    pub slide_left: f32,
    /// The glide is to another room, and not round a polygon.
    pub is_between_rooms: bool,
    /// The subject has yet to come into view, and is not kept there against the glide.
    pub awaits_subject: bool,
    /// In a polygon: how far the subject was inside each edge of the view.
    pub gaps: Option<[f32; 4]>,
}

persist! {
    BoundsState { room, plane, hold, sight = Sight::BLANK, glide, is_between_rooms, awaits_subject, gaps = [0.0; 4], slide, slide_left }
}

impl Sight {
    const BLANK: Self = Self { footprint: Footprint([Vec2::ZERO; 4]), subject: Vec2::ZERO, look: Vec2::ZERO };
}

impl State for BoundsState {
    const REST: Self = Self {
        room: Chosen::NONE,
        plane: Plane::Xy,
        hold: Hold::BLANK,
        sight: None,
        glide: Residual::NONE,
        slide: Residual::NONE,
        slide_left: 0.0,
        is_between_rooms: false,
        awaits_subject: false,
        gaps: None,
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, _: Vec3) {}

    /// A room is found again by its key.
    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl BoundsState {
    /// Returns how far to move the camera.
    pub(super) fn step(
        &mut self,
        rooms: &Rooms<'_>,
        now: Sight,
        edges: impl FnOnce() -> [Edge; 4],
        target: &Target<'_>,
    ) -> Vec2 {
        let (bounds, dt, real_dt) = (rooms.bounds, target.dt, rooms.context.frame.elapsed(true));
        self.take_up_leap(now.subject, target.leapt, dt);
        let (last, old_room) = (self.sight.replace(now), rooms.find(self.room));
        // A subject may start just outside its room, but is not drawn to one that it only passes.
        let reach = if last.is_none() { 2.0 * now.footprint.extent().half().max_element() } else { 0.0 };
        let room = rooms.holding(now.subject, old_room, reach);
        // A polygon's key is dear, and finding the old room has just checked it.
        let is_same = self.room.key != 0 && room.zip(old_room).is_some_and(|(new, old)| new.id == old.id);
        let chosen = room
            .filter(|_| is_same)
            .map_or_else(|| Chosen::of(room), |room| Chosen { id: room.id, ..self.room });
        let is_new_room = core::mem::replace(&mut self.room, chosen).key != chosen.key;
        let old = self.hold;
        let extremes = now.footprint.extremes(old.extremes);
        let view = now.footprint.area(extremes);
        // After a jump of the view itself, the last step says nothing of how it moves.
        let steady = last.filter(|last| {
            let (was, most) = (old.view(last), view.half().element_sum() * (0.02 + 12.0 * dt));
            dt > 0.0 && ((view.low - was.low).abs() + (view.high - was.high).abs()).element_sum() < 2.0 * most
        });
        let polygon = room.filter(|room| room.as_rectangle().is_none());
        let is_inside = polygon.is_some_and(|room| room.contains(now.subject));
        let area = match &polygon {
            None => room.and_then(|room| room.as_rectangle()).unwrap_or(Area::EVERYWHERE),
            Some(_) if !is_inside && !is_new_room && last.is_some() => old.area,
            Some(room) => {
                let travel = steady
                    .map_or(Vec2::ZERO, |last| (view.centre() - old.view(&last).centre()) * (FORESIGHT / dt));
                let last = last
                    .filter(|_| !is_new_room)
                    .map(|last| old.view(&last).centre() + old.correction(&last));
                best_rectangle(
                    room,
                    &Wish {
                        subject: if is_inside { now.subject } else { room.nearest(now.subject) },
                        view,
                        travel,
                        last,
                        softness: bounds.softness,
                    },
                )
            }
        };
        let growth = steady.map_or(Vec2::ZERO, |last| (view.half() - old.view(&last).half()) / dt);
        self.hold = Hold {
            area,
            softness: bounds.softness,
            extremes,
            slack: area.slack(&view, growth, bounds.softness),
        };

        let is_polygon = polygon.is_some();
        if last.is_some() && (is_new_room || area != old.area) {
            self.is_between_rooms = is_new_room;
            self.awaits_subject |= is_new_room;
        }
        let rate = if is_polygon && !self.is_between_rooms { 0.5 * bounds.rate } else { bounds.rate };
        let speed_before = self.glide.velocity;
        self.glide.settle(rate, dt);
        let gained = self.glide.velocity - speed_before;
        let difference = |sight: &Sight| old.correction(sight) - self.hold.correction(sight);
        // The change, as it was when this share of the step was still to go.
        let (mut change, share_left) = match steady {
            _ if self.hold == old || last.is_none() => (Residual::NONE, 0.0),
            Some(last) => {
                let door = old_room.zip(room).filter(|_| is_new_room);
                let share = door.map_or(0.5, |door| crossing(rooms, door, last.subject, now.subject));
                let (before, after) = (difference(&last), difference(&now));
                (Residual { offset: mix(before, after, share), velocity: (after - before) / dt }, 1.0 - share)
            }
            None if area != old.area => (Residual { offset: difference(&now), velocity: Vec2::ZERO }, 0.0),
            None => (Residual::NONE, 0.0),
        };
        self.slide_on(real_dt);
        if let Some(seconds) = bounds.slide.filter(|_| is_new_room && last.is_some()) {
            // It takes any glide over, so that all is shown on time.
            change.finish(seconds, share_left * real_dt);
            change.add(core::mem::replace(&mut self.glide, Residual::NONE));
            self.slide
                .add(Residual { velocity: change.velocity * (dt / max(real_dt, max(dt, 1e-9))), ..change });
            self.slide_left = seconds - share_left * real_dt;
            self.slide_on(0.0);
        } else {
            change.settle(rate, share_left * dt);
            self.glide.add(change);
        }
        let gaps_before = self.gaps.take().filter(|_| steady.is_some());
        if is_polygon && self.slide_left == 0.0 {
            rooms.context.note_if(self.keep_subject(&now, edges(), gaps_before, gained, dt), Reasons::PUSH);
        }
        self.hold.correction(&now) + self.glide.offset + self.slide.offset
    }

    fn slide_on(&mut self, real_dt: f32) {
        // Rounding must not cost a frame.
        self.slide_left = if self.slide_left > 1.001 * real_dt { self.slide_left } else { 0.0 };
        self.slide.finish(self.slide_left, real_dt);
        self.slide_left = max(self.slide_left - real_dt, 0.0);
    }

    /// How far a rig that has no subject to draw it back is to be moved, so that it does not wind up beyond a wall.
    /// The view stays where it is.
    pub(super) fn take_up_excess(&mut self, softness: f32) -> Vec2 {
        let Some(sight) = &mut self.sight else { return Vec2::ZERO };
        let excess = self.hold.correction(sight).map(|along| along - capped(along, 2.0 * softness));
        (sight.footprint.0, sight.subject) =
            (sight.footprint.0.map(|corner| corner + excess), sight.subject + excess);
        excess
    }

    /// Whether the view has got to its room.
    pub(crate) fn has_arrived(&self) -> bool {
        let is_near =
            |sight: &Sight| self.glide.offset.within(ARRIVED * self.hold.view(sight).half().element_sum());
        self.slide_left == 0.0 && (!self.is_between_rooms || self.sight.as_ref().is_some_and(is_near))
    }

    /// `offset` was added to the level's coordinates.
    pub(crate) fn rebase(&mut self, offset: Vec3) {
        let (Some(sight), (offset, _)) = (&mut self.sight, self.plane.split(offset)) else { return };
        (sight.footprint.0, sight.subject) =
            (sight.footprint.0.map(|corner| corner + offset), sight.subject + offset);
        self.hold.area = self.hold.area.moved(offset);
    }

    /// A subject that has leapt has no speed to brake for, and is waited for.
    fn take_up_leap(&mut self, subject: Vec2, has_leapt: bool, dt: f32) {
        let Some(last) = &mut self.sight else { return };
        if has_leapt
            || !(subject - last.subject)
                .within(self.hold.view(last).half().element_sum() * (0.02 + 12.0 * dt))
        {
            let before = self.hold.correction(last);
            last.subject = subject;
            self.glide.offset += before - self.hold.correction(last);
            (self.awaits_subject, self.gaps) = (true, None);
        }
    }

    /// The view as the bounds leave it.
    pub(super) fn shown(&self, sight: &Sight) -> Area {
        let view = self.hold.view(sight);
        Area::around(
            view.centre() + self.hold.correction(sight) + self.glide.offset + self.slide.offset,
            view.half(),
        )
    }

    /// Showing a corner of the outside is better than losing the subject, so a glide that holds the view
    /// back is hurried, and at the last undone. Says whether it came to that.
    fn keep_subject(
        &mut self,
        now: &Sight,
        edges: [Edge; 4],
        before: Option<[f32; 4]>,
        gained: Vec2,
        dt: f32,
    ) -> bool {
        let (shown, correction, mut gaps) = (self.shown(now), self.hold.correction(now), [0.0; 4]);
        let (mut is_inside, mut has_pushed) = (true, false);
        for ((side, Edge { inwards, gap }), noted) in edges.into_iter().enumerate().zip(&mut gaps) {
            let (by_hold, by_glide) = (correction.dot(inwards), self.glide.offset.dot(inwards));
            let (gap, reach) = (gap - by_hold - by_glide, shown.half().dot(inwards.abs()));
            // A floor that the subject stands on may be the view's edge, but not if the view is askew to it.
            let is_askew = (now.subject - shown.centre()).dot(inwards) + reach - gap > 2.0 * BORDER * reach;
            let held_back = by_glide + if is_askew { max(by_hold, 0.0) } else { 0.0 };
            (*noted, is_inside) = (gap, is_inside && gap > 2.0 * BORDER * reach);
            // Something else has let it out of view.
            self.awaits_subject |= held_back <= 0.0 && gap < -0.01 * reach;
            if held_back <= 0.0 || self.awaits_subject {
                continue;
            }
            let border = min(2.0 * BORDER * reach, 0.7 * max(gap + by_glide, 0.0));
            if let Some(before) = before {
                let gaps = [before[side % 4] - border, gap - border];
                self.glide.velocity -=
                    inwards * Brake::excess(gaps, gained.dot(inwards), (BRAKE_RATE, false), dt);
            }
            let push = min(max(-gap, 0.0), held_back);
            (self.glide.offset, *noted) = (self.glide.offset - inwards * push, gap + push);
            has_pushed |= push > 0.0;
        }
        self.gaps = Some(gaps);
        self.awaits_subject &= !is_inside;
        has_pushed
    }

    /// As much of a shake's `offset` as shows nothing more of the outside.
    pub(super) fn allow(&self, offset: Vec3) -> Vec3 {
        let Some(sight) = &self.sight else { return offset };
        let (shown, (wanted, _)) = (self.shown(sight), self.plane.split(offset));
        let centres = self.hold.area.centres(shown.half());
        offset
            + self
                .plane
                .lift(centres.nearest(shown.centre() + wanted) - centres.nearest(shown.centre()) - wanted)
    }
}

/// The share of the way from `from` to `to` at which the subject passed from one room to the other.
fn crossing(rooms: &Rooms<'_>, (left, entered): (Shape<'_>, Shape<'_>), from: Vec2, to: Vec2) -> f32 {
    let outranks = rooms.rank(entered.room) > rooms.rank(left.room);
    let (mut early, mut late) = (0.0, 1.0);
    for _ in 0..8 {
        let share = 0.5 * (early + late);
        let point = mix(from, to, share);
        let has_passed = entered.contains(point) && (outranks || !left.keeps(point, rooms.bounds.threshold));
        *(if has_passed { &mut late } else { &mut early }) = share;
    }
    late
}
