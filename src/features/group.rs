//! Keeping several subjects in view.

use glam::{Quat, Vec2, Vec3};

use super::{CameraPhase, CameraStep, Feature};
use crate::codec::persist;
use crate::lens::Lens;
use crate::limits::{MAX_LENGTH, MIN_SIZE};
use crate::math::{Decay, atan2, clamp, max, min, quat, sqrt, tan};
use crate::pipeline::{self, Context, Member, View};
use crate::rigs::{Nature, Placement};
use crate::settings::{choices, settings};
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

    /// The members are measured in the camera's axes.
    const NEEDS_ROTATION: bool = true;

    /// Tracks the members' centre in place of the subject, from where all of them show.
    fn aim(&self, state: &mut GroupState, camera: &mut CameraStep<'_>, context: &Context<'_>) {
        let members = Members::of(context.input.members);
        if let Some(members) = members {
            let centre = members.centre(camera.target.last_rotation);
            let Some(own) = Outlook::own(camera, centre, context) else { return };
            let can_move = camera.rig.settings.nature() != Nature::Standing && !own.lens.orthographic;
            let by_distance = can_move && (self.fit == Fit::Distance || context.comfort < 1.0);
            let target = &mut camera.target;
            target.track_point(centre);
            target.watched = centre;
            target.fit = Some(members.fit(self, &own, by_distance));
        }
        state.recount(members.map_or(0, |members| members.count), camera);
    }

    fn confine(
        &self,
        state: &mut GroupState,
        camera: &mut CameraStep<'_>,
        view: &mut View,
        context: &Context<'_>,
    ) {
        let (members, target) = (Members::of(context.input.members), &camera.target);
        let mut need = None;
        if let Some((members, own)) = members.zip(Outlook::own(camera, view.focus, context)) {
            state.by_distance = matches!(target.fit, Some(pipeline::Fit::Distance(_)));
            let [_, widest] = self.range(&own, state.by_distance);
            // Blocks outrank a group, so among them it is left to the runner's own spring.
            let among_blocks =
                camera.rig.settings.nature() == Nature::SideOn && !context.level.blocks.is_empty();
            if !(among_blocks || target.is_diverted || target.steering.has_locks()) {
                need = Some(min(members.need_from(view, state.by_distance), widest));
            }
        }
        state.widen(need, members.map_or(0, |members| members.count), view, target.since_last());
    }

    fn is_idle(state: &GroupState, (): &()) -> bool {
        state.is_idle()
    }

    fn let_go(state: &mut GroupState, phase: &mut CameraPhase<'_>, camera: &mut CameraStep<'_>) {
        match phase {
            CameraPhase::Aim => state.recount(0, camera),
            CameraPhase::Confine(view) => state.widen(None, 0, view, camera.target.since_last()),
            _ => {}
        }
    }
}

impl Group {
    /// The distances, or else half-heights, allowed to a camera whose settings give `own`.
    fn range(&self, own: &Outlook, by_distance: bool) -> [f32; 2] {
        let size = if by_distance { own.distance } else { half_height(own.lens) };
        self.zoom_range.map(|zoom| zoom * size)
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
        let (mut low, mut high) = (Vec3::ZERO, Vec3::ZERO);
        for (at, radius) in self.balls(self.mean, rotation) {
            for axis in 0..3 {
                (low[axis], high[axis]) =
                    (min(low[axis], at[axis] - radius), max(high[axis], at[axis] + radius));
            }
        }
        self.mean + quat::rotate(rotation, (low + high) * 0.5)
    }

    /// The least distance, or else half-height (at unit depth, for a perspective lens), that shows
    /// them all.
    fn need(&self, outlook: &Outlook, padding: f32, by_distance: bool) -> f32 {
        let Outlook { distance, lens, screen, .. } = *outlook;
        let (clear, slope) = (1.0 - 2.0 * padding, half_height(lens));
        let mut need = 0.0;
        for (at, radius) in self.balls(outlook.focus, outlook.rotation) {
            for (across, shape, screen) in [(at.x, lens.aspect, screen.x), (at.y, 1.0, screen.y)] {
                for side in [-1.0, 1.0] {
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
                    need = max(needed, need);
                }
            }
        }
        need
    }

    /// The distance or half-height at which a view's own line of sight would show them all.
    fn need_from(&self, view: &View, by_distance: bool) -> f32 {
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

    /// What shows them all, within the group's range around the camera's own outlook.
    fn fit(&self, group: &Group, outlook: &Outlook, by_distance: bool) -> pipeline::Fit {
        let [least, most] = group.range(outlook, by_distance);
        let need = clamp(self.need(outlook, group.padding, by_distance), least, most);
        if by_distance {
            pipeline::Fit::Distance(clamp(need, MIN_SIZE, MAX_LENGTH))
        } else {
            pipeline::Fit::Lens(with_half_height(outlook.lens, need).size)
        }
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

/// How fast a widening that is no longer needed fades, in 1/s.
const NARROWING_RATE: f32 = 4.0;
/// A view that would have to grow by more than this many times its size in a second has met a
/// member that jumped.
const FASTEST_GROWTH: f32 = 6.0;

/// Makes room at once when the rig's spring is too slow, except for members that have only just
/// joined or jumped: those are waited for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GroupState {
    pub count: u32,
    /// The view that showed them all in the last step.
    pub need: f32,
    /// The factor by which the view was widened in the last step.
    pub widening: f32,
    pub all_in_view: bool,
    /// It is the distance that makes room, not the lens.
    pub by_distance: bool,
}

persist! { GroupState { count, need, widening, all_in_view, by_distance } }

impl State for GroupState {
    const REST: Self = Self { count: 0, need: 0.0, widening: 1.0, all_in_view: false, by_distance: false };

    fn cut(&mut self) {}

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl GroupState {
    fn is_idle(&self) -> bool {
        self.count == 0 && self.widening == 1.0
    }

    /// When members come or go, what is tracked leaps.
    fn recount(&self, count: u32, CameraStep { rig, target }: &mut CameraStep<'_>) {
        target.leapt = count != self.count && target.started;
        target.steering.exempt |= target.leapt;
        let before = if self.by_distance { pipeline::Fit::Distance(0.0) } else { pipeline::Fit::Lens(0.0) };
        rig.refit((self.count > 0).then_some(before), target);
    }

    /// `need` is the distance or half-height that shows the members, if they must be in view. `dt`
    /// is `None` on a cut.
    fn widen(&mut self, need: Option<f32>, members: u32, view: &mut View, dt: Option<f32>) {
        if members == 0 && self.is_idle() {
            return;
        }
        let depth = view.depth();
        let present = if self.by_distance { depth } else { half_height(view.lens) };
        let (need, count) = need.map_or((0.0, 0), |need| (need, members));
        let wanted = max(need / present, 1.0);
        self.widening = match dt {
            None => {
                self.all_in_view = true;
                wanted
            }
            Some(dt) => {
                let jumped = count != self.count || need > self.need + present * FASTEST_GROWTH * dt;
                self.all_in_view = wanted <= self.widening || (self.all_in_view && !jumped);
                // What is no longer needed fades, so that a member leaving does not snap the view in.
                let faded = 1.0 + (self.widening - 1.0) * Decay::over(NARROWING_RATE * dt).left;
                max(faded, if self.all_in_view { wanted } else { self.widening })
            }
        };
        (self.need, self.count) = (need, members);
        if self.widening < 1.000_1 && wanted < 1.000_01 {
            self.widening = 1.0;
        } else if self.by_distance {
            view.pose.position += view.pose.outward(Vec3::Z) * min(depth * (self.widening - 1.0), MAX_LENGTH);
        } else {
            view.lens = with_half_height(view.lens, present * self.widening);
        }
    }
}
