//! Keeping several subjects in view.

use glam::{Quat, Vec2, Vec3};

use super::{CameraStep, Feature, Phase};
use crate::codec::persist;
use crate::lens::{Lens, Widening};
use crate::limits::{MAX_LENGTH, MIN_SIZE};
use crate::math::{Lanes, atan2, clamp, max, min, quat, sqrt, tan};
use crate::pipeline::{self, Context, Member, SEAM_SECONDS, Target, View};
use crate::reasons::Reasons;
use crate::rigs::{AnyRig, Nature, Placement};
use crate::settings::{choices, settings};
use crate::spring::{Brake, Residual};
use crate::state::{Edit, State};

/// What a [`Group`] changes to make room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fit {
    /// The camera's distance. An orthographic or an aiming camera changes its lens instead.
    #[default]
    Distance,
    /// The field of view, or an orthographic lens's height. Under a
    /// [comfort scale](crate::Scene::with_comfort_scale) below 1, a camera that can change its
    /// distance does that instead.
    Lens,
}

choices! { Fit { Distance = "distance", Lens = "lens" } }

settings! {
    /// Films the step's [members](crate::Input::with_members) in place of the subject. With none, or
    /// none of any weight, the camera films the subject as if it had no group.
    pub struct Group as "Group" {}
    keys {
        /// What changes to make room. Orthographic and aiming cameras always use the lens.
        with_fit(fit: Fit) = Distance, Choice;
        /// The border that is left clear at each edge.
        with_padding(padding: f32) = 0.1, Number(EDGE);
        /// The least and the most that the view's height may be, as multiples of the camera's own. It
        /// outranks the members.
        with_zoom_range(zoom_range: [f32; 2]) = [1, 10], Span(MULTIPLE);
    }
    /// Backs away as far as ten times the camera's own distance.
    new();
}

impl Feature for Group {
    type State = GroupState;
    type Shared = ();

    const PHASES: &'static [Phase] = &[Phase::Aim, Phase::Steer, Phase::Confine];
    /// The members are measured in the camera's axes.
    const NEEDS_ROTATION: bool = true;

    /// Tracks the members' centre in place of the subject, from where all of them show.
    fn aim(&self, state: &mut GroupState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        let members = Members::of(context.input.members);
        state.note(members.as_ref(), camera);
        if let Some(members) = members {
            let centre = members.centre(camera.target.last_rotation);
            camera.target.track_point(centre);
            (camera.target.watched, camera.target.is_group) = (centre, true);
        }
    }

    fn steer(&self, state: &mut GroupState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        let members = Members::of(context.input.members);
        let centre = members.map(|members| members.centre(camera.target.last_rotation));
        if let Some((members, own)) =
            members.zip(centre.and_then(|centre| Outlook::own(camera, centre, context)))
        {
            let can_move = camera.rig.settings.nature() != Nature::Standing && !own.lens.orthographic;
            let by_distance = can_move && (self.fit == Fit::Distance || context.comfort < 1.0);
            if by_distance != core::mem::replace(&mut state.by_distance, by_distance)
                && !state.widening.is_none()
            {
                (state.widening, state.gaps) = (Residual::NONE, None);
                context.hide_break(SEAM_SECONDS);
            }
            let [least, most] = self.range(&own, by_distance, &camera.target);
            let need = members.need(&own, self.padding, by_distance).into_iter().fold(0.0, max);
            let size = own.size_for(clamp(need, least, most), by_distance);
            let fit = if by_distance { pipeline::Fit::Distance(size) } else { pipeline::Fit::Lens(size) };
            camera.target.fit = Some(fit);
            camera.rig.fit(fit);
        }
        let speed = state.widening.velocity;
        state.widening.settle(NARROWING_RATE, camera.target.dt);
        state.gained = speed - state.widening.velocity;
        camera.target.steering.widening =
            (!state.widening.is_none()).then(|| state.as_widening(state.widening.offset).into());
    }

    fn confine(
        &self,
        state: &mut GroupState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let target = &camera.target;
        let is_free =
            !(target.steering.is_diverted || target.steering.has_locks() || camera.rig.is_taken_over());
        let members = Members::of(context.input.members).filter(|_| is_free);
        let Some((members, own)) = members.zip(Outlook::own(camera, view.focus, context)) else {
            (state.gaps, state.held) = (None, 0);
            return;
        };
        let [_, most] = self.range(&own, state.by_distance, target);
        let most = own.size_for(most, state.by_distance);
        let needs = members
            .need_from(view, state.by_distance)
            .map(|need| min(own.size_for(need, state.by_distance), most));
        let size = if state.by_distance { view.depth() } else { view.lens.size };
        let border = size * min(self.padding, BORDER);
        let short = state.brake(needs.map(|need| size - need), most - size, border, size, target);
        if short > 0.0 {
            // The last resort. Blocks outrank it.
            let mut widened = *view;
            widened.widen(state.as_widening(short));
            let grown = (widened.lens.view_size(widened.depth()) - view.lens.view_size(view.depth())) * 0.5;
            let back = widened.depth() - view.depth();
            let reaches = [[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]]
                .map(|corner| view.pose.outward((grown * Vec2::from(corner)).extend(back)));
            let is_open = |reach: Vec3| camera.rig.state.allow(reach, context) == reach;
            let look = camera.target.look;
            if reaches.iter().all(|&reach| is_open(reach) && look.is_none_or(|look| is_open(reach + look))) {
                context.note(Reasons::PUSH);
                *view = widened;
                state.widening.offset += short;
                state.gaps = state.gaps.map(|gaps| gaps.map(|gap| gap + short));
                state.headroom -= short;
            }
        }
    }

    fn forget(state: &mut GroupState, rig: &mut AnyRig<'_>) -> bool {
        let had_members = state.count > 0;
        if had_members {
            rig.unfit(state.by_distance);
        }
        *state = GroupState::REST;
        had_members
    }
}

impl Group {
    /// The distances, or else half-heights, allowed to a camera whose settings give `own`. A room stops
    /// the zoom too.
    fn range(&self, own: &Outlook, by_distance: bool, target: &Target<'_>) -> [f32; 2] {
        let size = if by_distance { own.distance } else { half_height(own.lens) };
        let [least, most] = self.zoom_range.map(|zoom| zoom * size);
        let Some(tallest) = target.tallest else { return [least, most] };
        let zoomed = own.lens.resized(target.steering.zoom.apply(own.lens.size));
        let height = if by_distance { zoomed } else { own.lens }.view_size(own.distance).y;
        [least, clamp(size * tallest / height, least, most)]
    }
}

/// The members that count, each drawn towards their mean by its weight.
#[derive(Clone, Copy)]
struct Members<'a> {
    members: &'a [Member],
    mean: Vec3,
    count: u32,
}

/// A camera's placement, with the way that it looks.
#[derive(Clone, Copy)]
struct Outlook {
    focus: Vec3,
    rotation: Quat,
    distance: f32,
    lens: Lens,
    screen: Vec2,
}

impl Outlook {
    /// A distance as it is, or else the lens's size for a half-height.
    fn size_for(&self, need: f32, by_distance: bool) -> f32 {
        if by_distance { clamp(need, MIN_SIZE, MAX_LENGTH) } else { with_half_height(self.lens, need).size }
    }

    /// As the rig's settings alone would have it.
    fn own(camera: &CameraStep<'_>, tracked: Vec3, context: &Context<'_>) -> Option<Self> {
        let Placement { focus, distance, screen } = camera.rig.placement(tracked, &camera.target, context)?;
        Some(Self {
            focus,
            rotation: camera.target.last_rotation,
            distance,
            lens: camera.rig.settings.lens(context),
            screen,
        })
    }
}

impl<'a> Members<'a> {
    fn of(members: &'a [Member]) -> Option<Self> {
        let origin = members.first()?.position;
        let (mut sum, mut weight, mut count) = (Vec3::ZERO, 0.0, 0_u32);
        for member in members.iter().filter(|member| member.weight > 0.0) {
            sum += (member.position - origin) * member.weight;
            (weight, count) = (weight + member.weight, count.wrapping_add(1));
        }
        (weight > 1e-9).then(|| Self { members, mean: origin + sum / weight, count })
    }

    /// Each ball, in the camera's axes about `centre`.
    fn balls(&self, centre: Vec3, rotation: Quat) -> impl Iterator<Item = (Vec3, f32)> {
        let (mean, to_camera) = (self.mean, quat::inverse(rotation));
        self.members.iter().filter(|member| member.weight > 0.0).map(move |member| {
            let offset = (mean - centre) + (member.position - mean) * member.weight;
            (quat::rotate(to_camera, offset), member.radius * member.weight)
        })
    }

    /// The middle of the box around them, in the camera's axes.
    fn centre(&self, rotation: Quat) -> Vec3 {
        let [low, high] = self.corners(rotation);
        self.mean + quat::rotate(rotation, (low + high) * 0.5)
    }

    /// The lowest and highest corners of that box, about their mean.
    fn corners(&self, rotation: Quat) -> [Vec3; 2] {
        let (mut low, mut high) = (Vec3::ZERO, Vec3::ZERO);
        for (at, radius) in self.balls(self.mean, rotation) {
            for axis in 0..3 {
                (low[axis], high[axis]) =
                    (min(low[axis], at[axis] - radius), max(high[axis], at[axis] + radius));
            }
        }
        [low, high]
    }

    /// The least distance, or else half-height (at unit depth, for a perspective lens), that shows
    /// them all, for each of the four sides.
    fn need(&self, outlook: &Outlook, padding: f32, by_distance: bool) -> [f32; 4] {
        let Outlook { distance, lens, screen, .. } = *outlook;
        let (clear, slope) = (1.0 - 2.0 * padding, half_height(lens));
        let mut needs = [[0.0; 2]; 2];
        for (at, radius) in self.balls(outlook.focus, outlook.rotation) {
            for ((across, shape, screen), needs) in
                [(at.x, lens.aspect, screen.x), (at.y, 1.0, screen.y)].into_iter().zip(&mut needs)
            {
                for (side, need) in [-1.0, 1.0].into_iter().zip(needs) {
                    // The base position gives one side more room than the other.
                    let bias = max(side * (1.0 - 2.0 * screen), 0.05 - clear);
                    let reach = side * across;
                    let needed = if lens.orthographic {
                        (reach + radius) / (shape * (bias + clear))
                    } else if by_distance {
                        let edge = slope * shape * clear;
                        (reach + radius * sqrt(1.0 + edge * edge) + at.z * edge)
                            / (slope * shape * (bias + clear))
                    } else {
                        let room = max(bias * distance + clear * (distance - at.z), MIN_SIZE);
                        slope_past_ball(reach, room / clear, radius) / (shape * clear)
                    };
                    *need = max(needed, *need);
                }
            }
        }
        let [[left, right], [down, up]] = needs;
        [left, right, down, up]
    }

    /// The distance or half-height at which a view's own line of sight would show them all.
    fn need_from(&self, view: &View, by_distance: bool) -> [f32; 4] {
        let depth = view.depth();
        let outlook = Outlook {
            focus: view.pose.position - view.pose.outward(Vec3::Z) * depth,
            rotation: view.pose.rotation,
            distance: depth,
            lens: view.lens,
            screen: Vec2::splat(0.5),
        };
        self.need(&outlook, 0.0, by_distance)
    }
}

/// The slope of the line from the origin that grazes a ball at `across` and `depth`.
fn slope_past_ball(across: f32, depth: f32, radius: f32) -> f32 {
    let spare = depth * depth - radius * radius;
    if spare <= 0.0 { 1e6 } else { (across * depth + radius * sqrt(across * across + spare)) / spare }
}

fn half_height(lens: Lens) -> f32 {
    if lens.orthographic { 0.5 * lens.size } else { tan(0.5 * lens.size) }
}

fn with_half_height(lens: Lens, half: f32) -> Lens {
    lens.resized(2.0 * if lens.orthographic { half } else { atan2(half, 1.0) })
}

/// The angular frequency with which a widening that is no longer needed fades, in 1/s.
const NARROWING_RATE: f32 = 6.0;
/// How fast, in 1/s, a member may close the gap to the view's edge.
const BRAKE_RATE: f32 = 12.0;
/// The share of the view that the brake aims to leave there, unless the padding is less.
const BORDER: f32 = 0.04;
/// A member that changes its speed by more than this many pop distances a second has been teleported.
const FASTEST_LAUNCH: f32 = 120.0;

/// Makes room when the rig's spring is too slow, except for members that have only just joined or
/// been teleported: those are waited for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GroupState {
    pub count: u32,
    /// It is the distance that makes room, not the lens.
    pub by_distance: bool,
    /// What is added to that, and the speed that fading has taken off it in this step.
    pub widening: Residual,
    pub gained: f32,
    /// By how much it could shrink before a member leaves by each side, and grow before its limit.
    gaps: Option<[f32; 4]>,
    headroom: f32,
    /// A bit for each side on which the members are being kept in view.
    pub held: u8,
    /// The corners of the box around them in the last step, with their velocities.
    corners: Option<[Residual<Vec3>; 2]>,
}

persist! {
    GroupState { count, by_distance, widening, gained, gaps = [0.0; 4], headroom, held, corners = [Residual::NONE; 2] }
}

impl State for GroupState {
    const REST: Self = Self {
        count: 0,
        by_distance: false,
        widening: Residual::NONE,
        gained: 0.0,
        gaps: None,
        headroom: 0.0,
        held: 0,
        corners: None,
    };

    /// The rig still has the last fit to give back.
    fn cut(&mut self) {
        *self = Self { count: self.count, by_distance: self.by_distance, ..Self::REST };
    }

    fn translate(&mut self, offset: Vec3) {
        self.corners.iter_mut().flatten().for_each(|corner| corner.offset += offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl GroupState {
    fn as_widening(&self, amount: f32) -> Widening {
        let (distance, lens) = if self.by_distance { (amount, 0.0) } else { (0.0, amount) };
        Widening { distance, lens }
    }

    /// When members come, go or are teleported, what is tracked leaps.
    #[inline(always)]
    fn note(&mut self, members: Option<&Members<'_>>, CameraStep { rig, target, .. }: &mut CameraStep<'_>) {
        let count = members.map_or(0, |members| members.count);
        let has_jumped = members
            .is_some_and(|members| self.has_jumped(members, rig.settings.filter().pop_distance, target.dt));
        target.leapt = target.started && (count != self.count || has_jumped);
        target.steering.exempt |= target.leapt;
        if core::mem::replace(&mut self.count, count) > 0 {
            rig.unfit(self.by_distance);
        }
        if count == 0 {
            self.corners = None;
        }
    }

    fn has_jumped(&mut self, members: &Members<'_>, pop_distance: f32, dt: f32) -> bool {
        let now = members
            .corners(Quat::IDENTITY)
            .map(|corner| Residual { offset: members.mean + corner, velocity: Vec3::ZERO });
        let (Some(before), Some(corners)) = (self.corners.replace(now), &mut self.corners) else {
            return false;
        };
        let (limit, mut has_jumped) = (pop_distance * (1.0 + FASTEST_LAUNCH * dt), false);
        for (corner, before) in corners.iter_mut().zip(before) {
            let moved = corner.offset - before.offset;
            has_jumped |= !moved.within(limit) && !(moved - before.velocity * dt).within(limit);
            corner.velocity = if dt > 0.0 { moved / dt } else { before.velocity };
        }
        has_jumped
    }

    /// Hurries the widening as members near the view's edges, and slows it near its own limit. Returns
    /// by how much the view is too small for those that are held.
    fn brake(&mut self, gaps: [f32; 4], headroom: f32, border: f32, size: f32, target: &Target<'_>) -> f32 {
        let before = (self.gaps.replace(gaps), core::mem::replace(&mut self.headroom, headroom));
        let (dt, mut gain, mut short) = (target.dt, 0.0, 0.0);
        // An instant change of the lens, or of the limit, is no speed.
        let is_steady = |before: f32, now: f32| before - now < size * (0.002 + 20.0 * dt) && dt > 1e-5;
        for (side, gap) in gaps.into_iter().enumerate() {
            let was_held = !target.started || (self.held & 1 << side != 0 && !target.leapt);
            let before = before.0.map(|gaps| gaps[side % 4]);
            let before = before.filter(|&before| is_steady(before, gap) && !target.leapt);
            let excess = before.filter(|_| was_held || gap >= 0.0).map(|before| {
                let border = clamp(gap + headroom, 0.0, border);
                Brake::excess([before - border, gap - border], self.gained, (BRAKE_RATE, was_held), dt)
            });
            // Members that are on their way out when a lock ends are hurried after, and not yet held.
            let is_held = was_held || (gap >= 0.0 && excess == Some(0.0));
            self.held = self.held & !(1 << side) | u8::from(is_held) << side;
            gain = max(gain, excess.unwrap_or(0.0));
            short = max(short, if is_held { -gap } else { 0.0 });
        }
        self.widening.velocity += gain;
        if before.0.is_some() && self.widening.offset > 0.0 && is_steady(before.1, headroom) {
            let excess = Brake::excess([before.1, headroom - gain * dt], 0.0, (BRAKE_RATE, true), dt);
            self.widening.velocity -= excess;
        }
        if short > 1e-5 * size { short } else { 0.0 }
    }
}
