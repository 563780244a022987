//! How blocks confine a runner's view.

use glam::{Vec3, Vec3A};

use super::level_now::{LevelNow, Placed};
use crate::codec::persist;
use crate::direction::Direction;
use crate::level::{BlockId, Region};
use crate::math::{Decay, Lanes, max, min};
use crate::runner::{Barriers, Confine, Range, SideView};
use crate::spring::Brake;
use crate::state::{Edit, State};

const DIRECTIONS: [Direction; 6] =
    [Direction::Left, Direction::Right, Direction::Down, Direction::Up, Direction::In, Direction::Out];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BlockState {
    /// The view at the end of the last step; none after a cut.
    pub view: Option<SideView>,
    /// A bit for each direction in which a block held the goal.
    pub held: u8,
    /// The block that last did so on each axis.
    pub holders: [BlockId; 3],
    /// How far the camera had moved and its view had grown in the last step, and in how long.
    pub moved: Vec3,
    pub grown: Vec3,
    pub dt: f32,
    /// A bit for each axis along which the view has outgrown its room.
    pub outgrown: u8,
}

persist! {
    BlockState { view = SideView { camera: Vec3::ZERO, half: Vec3::ZERO, focus_z: 0.0 }, held, holders, moved, grown, dt, outgrown }
}

impl State for BlockState {
    const REST: Self = Self {
        view: None,
        held: 0,
        holders: [BlockId(0); 3],
        moved: Vec3::ZERO,
        grown: Vec3::ZERO,
        dt: 0.0,
        outgrown: 0,
    };

    fn cut(&mut self) {
        *self = Self::REST;
    }

    fn translate(&mut self, offset: Vec3) {
        if let Some(view) = &mut self.view {
            view.camera += offset;
            view.focus_z += offset.z;
        }
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

fn seen(view: &SideView) -> Region {
    let focus = Region::around(view.camera.with_z(view.focus_z), view.half);
    Region::around(view.camera, view.half).union(&focus)
}

/// Rounding must not put a view that rests on a face behind it.
fn tolerance(view: &SideView, direction: Direction) -> f32 {
    1e-5 * (view.half.x + view.half.y) + 5e-7 * direction.of(view.camera).abs()
}

/// How far the view may move in a direction before it meets a face.
fn gap(view: &SideView, direction: Direction, face: f32) -> f32 {
    face - direction.of(view.camera) - direction.of(view.half).abs()
}

/// How far a face has given way in this step. One that is only being put back shoves nothing, or it
/// would fling the camera across the level, away from a subject who has long passed it.
fn retreat(placed: &Placed<'_>) -> f32 {
    let motion = placed.block.stops.of(placed.motion);
    if placed.is_returning { max(motion, 0.0) } else { motion }
}

/// Whether the view, anywhere between two places, is level with a block on its other axes. Along Z
/// that goes by the focus.
fn is_level_with(placed: &Placed<'_>, first: &SideView, second: &SideView) -> bool {
    let [a, b] = [first, second].map(|view| {
        let inset = [Direction::Right, Direction::Up, Direction::Out]
            .map(|direction| min(tolerance(view, direction), direction.of(view.half)));
        Region::around(view.camera.with_z(view.focus_z), view.half - Vec3::from(inset))
    });
    is_beside(placed, a.union(&b))
}

/// Whether a box touches a block on its other axes.
fn is_beside(placed: &Placed<'_>, mut region: Region) -> bool {
    let everywhere = Region::EVERYWHERE;
    match placed.block.stops.axis() {
        0 => (region.min.x, region.max.x) = (everywhere.min.x, everywhere.max.x),
        1 => (region.min.y, region.max.y) = (everywhere.min.y, everywhere.max.y),
        _ => (region.min.z, region.max.z) = (everywhere.min.z, everywhere.max.z),
    }
    region.touches(&placed.region)
}

/// For each direction, the farthest that the camera may go along it.
fn range([left, right, down, up, inwards, outwards]: [f32; 6]) -> Range {
    Range { low: -Vec3::new(left, down, inwards), high: Vec3::new(right, up, outwards) }
}

pub(crate) struct Blocks<'s> {
    level: LevelNow<'s>,
    subject: Vec3,
    room: Option<&'s Region>,
    before: BlockState,
    state: &'s mut BlockState,
    /// In a room narrower than the view, how far the camera must be let past each face.
    squeeze: [f32; 6],
    /// The camera's velocity is to be continuous.
    is_sprung: bool,
}

impl<'s> Blocks<'s> {
    pub fn new(
        level: LevelNow<'s>,
        (subject, room): (Vec3, Option<&'s Region>),
        is_sprung: bool,
        state: &'s mut BlockState,
    ) -> Self {
        Self { level, subject, room, is_sprung, before: *state, state, squeeze: [f32::NEG_INFINITY; 6] }
    }

    /// As much of a move from where the last step ended as passes no face.
    pub fn open_part(&self, wanted: Vec3) -> Vec3 {
        let Some(view) = &self.before.view else { return wanted };
        let mut gaps = [f32::INFINITY; 6];
        self.level.blocks_near(&seen(view).grown(wanted.abs()), &mut |placed: &Placed<'_>| {
            let direction = placed.block.stops;
            let gap = gap(view, direction, direction.face(&placed.region));
            if gap >= -tolerance(view, direction) && self.can_meet(placed, [view, view]) {
                gaps[direction as usize] = min(gaps[direction as usize], max(gap, 0.0));
            }
        });
        let [left, right, down, up, inwards, outwards] = gaps;
        wanted.max(-Vec3::new(left, down, inwards)).min(Vec3::new(right, up, outwards))
    }

    /// A room hides what the runner's own view would see of a block in the next one.
    fn can_meet(&self, placed: &Placed<'_>, views: [&SideView; 2]) -> bool {
        is_level_with(placed, views[0], views[1]) && self.room.is_none_or(|room| is_beside(placed, *room))
    }

    /// The gap at the end of the last step, unless the view was behind the face.
    fn gap_before(&self, placed: &Placed<'_>, view: &SideView) -> Option<f32> {
        let direction = placed.block.stops;
        let (view, moved) = self.before.view.as_ref().map_or((view, 0.0), |view| (view, retreat(placed)));
        let gap = gap(view, direction, direction.face(&placed.region) - moved);
        (gap >= -tolerance(view, direction)).then_some(gap)
    }

    /// Whether a block draws back a view that is behind its face.
    fn draws_back(&self, placed: &Placed<'_>, view: &SideView) -> bool {
        let direction = placed.block.stops;
        let face = direction.face(&placed.region);
        let hands_over = self.before.held & direction.bit() != 0
            && !placed.is_returning
            && (direction.of(self.subject) <= face || self.before.holders[direction.axis()] == placed.id);
        hands_over || (placed.block.pull_back && -gap(view, direction, face) <= placed.block.pull())
    }
}

impl Confine for Blocks<'_> {
    fn goals(&mut self, view: &SideView, wanted: Vec3) -> Option<Range> {
        let region = seen(view)
            .union(&Region::around(wanted, view.half))
            .union(&Region::around(self.subject, Vec3::ZERO));
        let region = self.before.view.map_or(region, |before| region.union(&seen(&before)));
        let mut limits = [(f32::INFINITY, BlockId(0)); 6];
        self.level.blocks_near(&region, &mut |placed: &Placed<'_>| {
            if self.can_meet(placed, [view, view])
                && (self.gap_before(placed, view).is_some() || self.draws_back(placed, view))
            {
                let direction = placed.block.stops;
                let limit = (direction.face(&placed.region) - direction.of(view.half).abs(), placed.id);
                if limit < limits[direction as usize] {
                    limits[direction as usize] = limit;
                }
            }
        });

        let mut reach = limits.map(|(limit, _)| limit);
        self.state.held = 0;
        for direction in DIRECTIONS {
            let ((limit, id), (opposite, _)) = (limits[direction as usize], limits[direction as usize ^ 1]);
            let is_narrow = limit + opposite < 0.0;
            if is_narrow {
                reach[direction as usize] = 0.5 * (limit - opposite);
                self.squeeze[direction as usize] = reach[direction as usize];
            }
            if is_narrow || direction.of(wanted) >= limit - tolerance(view, direction) {
                self.state.held |= direction.bit();
                self.state.holders[direction.axis()] = id;
            }
        }
        Some(range(reach))
    }

    fn barriers(&mut self, view: &SideView, rates: [f32; 3], dt: f32) -> Option<Barriers> {
        let before = self.before.view?;
        self.state.dt = dt;
        let means = Vec3::from(Decay::over_each(Vec3A::from(rates) * 2.0 * dt).mean);
        // A face any farther off than this cannot slow the step.
        let moved =
            (view.camera - before.camera).abs() + (view.half - before.half).abs() + self.level.commotion();
        let braking = moved / (means * Vec3::from(rates) * (2.0 * dt));
        let (mut faces, mut brakes) = ([f32::INFINITY; 6], [(f32::INFINITY, f32::INFINITY); 6]);
        self.level.blocks_near(&seen(view).union(&seen(&before)).grown(braking), &mut |placed: &Placed<
            '_,
        >| {
            let Some(gap) = self.gap_before(placed, view).filter(|_| self.can_meet(placed, [&before, view]))
            else {
                return;
            };
            let direction = placed.block.stops;
            let face = direction.face(&placed.region) - direction.of(view.half).abs();
            let (side, motion, rate) = (direction as usize, retreat(placed), 2.0 * rates[direction.axis()]);
            // The last step's mean speed, as it would be at the end had it been braking.
            let BlockState { moved, grown, dt: last_dt, .. } = self.before;
            let closing = if self.is_sprung && last_dt > 0.0 {
                let decay = Decay::over(rate * last_dt);
                ((direction.of(moved) + direction.of(grown).abs().copysign(grown.x)) / last_dt - motion / dt)
                    * decay.left
                    / decay.mean
            } else {
                0.0
            };
            let allowed = Brake::easing(gap, closing, rate, dt);
            // Far from the origin, a share of a small gap would round to no movement at all.
            let brake =
                (face - max(allowed.gap - f32::EPSILON * face.abs(), 0.0), allowed.closing + motion / dt);
            faces[side] = min(faces[side], face);
            if brake < brakes[side] {
                brakes[side] = brake;
            }
        });
        // A view that has just outgrown its room is behind both faces, and both must go on holding it.
        self.state.outgrown = 0;
        for direction in DIRECTIONS {
            if faces[direction as usize] + faces[direction as usize ^ 1] < 0.0 {
                self.state.held |= direction.bit();
            }
        }
        // Where there is no room to brake for both of two opposite blocks, they share what there is.
        let limits: [f32; 6] = core::array::from_fn(|side| {
            let (face, opposite) = (faces[side], faces[side ^ 1]);
            let (own, other) = (brakes[side].0, brakes[side ^ 1].0);
            let limit = match own + other {
                _ if face + opposite < 0.0 => 0.5 * (face - opposite),
                short @ ..0.0 => own - short * ((face - own) / max((face - own) + (opposite - other), 1e-20)),
                _ => own,
            };
            let centre = self.squeeze[side];
            if face + opposite < 0.0 || centre != f32::NEG_INFINITY {
                self.state.outgrown |= 1 << (side / 2);
            }
            if centre == f32::NEG_INFINITY {
                return limit;
            }
            // In a narrow room a zoom would carry the camera off the centre ahead of its spring.
            max(min(limit, DIRECTIONS[side].of(before.camera)), centre)
        });
        (limits != [f32::INFINITY; 6])
            .then(|| Barriers { position: range(limits), velocity: range(brakes.map(|(_, speed)| speed)) })
    }

    fn finish(&mut self, view: &SideView) {
        let before = self.before.view.unwrap_or(*view);
        (self.state.moved, self.state.grown) = (view.camera - before.camera, view.half - before.half);
        self.state.view = Some(*view);
    }
}

impl BlockState {
    /// Whether the last step followed on from the one before, and no block leapt and shoved the view.
    pub fn moves_steadily(&self) -> bool {
        self.dt > 0.0
            && self
                .view
                .is_some_and(|view| self.moved.within((view.half.y + view.half.z) * (0.02 + 24.0 * self.dt)))
    }

    /// As much of a shake's `offset` as shows nothing past a block.
    pub fn allow(&self, level: &LevelNow<'_>, offset: Vec3) -> Vec3 {
        let Some(view) = self.view else { return offset };
        let shaken = SideView { camera: view.camera + offset, ..view };
        let mut room = [f32::INFINITY; 6];
        level.blocks_near(&seen(&view).union(&seen(&shaken)), &mut |placed: &Placed<'_>| {
            let direction = placed.block.stops;
            let gap = gap(&view, direction, direction.face(&placed.region));
            let acts = gap >= -tolerance(&view, direction) || self.held & direction.bit() != 0;
            if acts && is_level_with(placed, &view, &shaken) {
                room[direction as usize] = min(room[direction as usize], max(gap, 0.0));
            }
        });
        let Range { low, high } = range(room);
        let within = |axis: usize| max(min(offset[axis], high[axis]), low[axis]);
        Vec3::new(within(0), within(1), within(2))
    }
}
