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

/// The directions that have these bits, and their opposites.
fn both_ways(bits: u8) -> impl Iterator<Item = Direction> {
    let mut left = bits | (bits & 0b01_0101) << 1 | (bits & 0b10_1010) >> 1;
    core::iter::from_fn(move || {
        let direction = *DIRECTIONS.get(left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(direction)
    })
}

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

pub(super) fn seen(view: &SideView) -> Region {
    let focus = Region::around(view.camera.with_z(view.focus_z), view.half);
    Region::around(view.camera, view.half).union(&focus)
}

/// Rounding must not put a view that rests on a face behind it.
fn tolerance(view: &SideView, direction: Direction) -> f32 {
    1e-5 * (view.half.x + view.half.y) + 5e-7 * direction.of(view.camera).abs()
}

/// How far the view may move in a direction before it meets a face.
pub(super) fn gap(view: &SideView, direction: Direction, face: f32) -> f32 {
    face - direction.of(view.camera) - direction.of(view.half).abs()
}

pub(super) fn is_in_front(view: &SideView, direction: Direction, face: f32) -> bool {
    gap_in_front(view, direction, face).is_some()
}

/// The gap, unless the view is behind the face.
fn gap_in_front(view: &SideView, direction: Direction, face: f32) -> Option<f32> {
    Some(gap(view, direction, face)).filter(|&gap| gap >= -tolerance(view, direction))
}

/// How far a face has given way in this step. One that is only being put back shoves nothing, or it
/// would fling the camera across the level, away from a subject who has long passed it.
pub(super) fn retreat(placed: &Placed<'_>) -> f32 {
    let motion = placed.block.stops.of(placed.motion);
    if placed.is_returning { max(motion, 0.0) } else { motion }
}

/// What must touch a block on its other axes, for the view to be level with it. Along Z that goes by the focus.
pub(super) fn sight(view: &SideView) -> Region {
    let inset = |direction: Direction| min(tolerance(view, direction), direction.of(view.half));
    let inset = Vec3::new(inset(Direction::Right), inset(Direction::Up), inset(Direction::Out));
    Region::around(view.camera.with_z(view.focus_z), view.half - inset)
}

/// Whether a box touches a block on its other axes.
#[inline]
pub(super) fn is_beside(placed: &Placed<'_>, region: &Region) -> bool {
    let (own, axis) = (&placed.region, placed.block.stops.axis());
    (axis == 0 || (region.min.x <= own.max.x && region.max.x >= own.min.x))
        && (axis == 1 || (region.min.y <= own.max.y && region.max.y >= own.min.y))
        && (axis == 2 || (region.min.z <= own.max.z && region.max.z >= own.min.z))
}

/// For each direction, the farthest that the camera may go along it.
pub(super) fn range([left, right, down, up, inwards, outwards]: [f32; 6]) -> Range {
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
    /// A bit for each direction for which that is so.
    squeezed: u8,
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
        Self { level, subject, room, is_sprung, before: *state, state, squeeze: [0.0; 6], squeezed: 0 }
    }

    /// As much of a move from where the last step ended as passes no face.
    pub fn open_part(&self, wanted: Vec3) -> Vec3 {
        let Some(view) = &self.before.view else { return wanted };
        let mut gaps = [f32::INFINITY; 6];
        self.level.blocks_near(&seen(view).grown(wanted.abs()), &mut |placed: &Placed<'_>| {
            let direction = placed.block.stops;
            let gap = gap_in_front(view, direction, direction.face(&placed.region));
            if let Some(gap) = gap.filter(|_| self.can_meet(placed, &sight(view))) {
                gaps[direction as usize] = min(gaps[direction as usize], max(gap, 0.0));
            }
        });
        let [left, right, down, up, inwards, outwards] = gaps;
        wanted.max(-Vec3::new(left, down, inwards)).min(Vec3::new(right, up, outwards))
    }

    /// A room hides what the runner's own view would see of a block in the next one.
    fn can_meet(&self, placed: &Placed<'_>, sight: &Region) -> bool {
        is_beside(placed, sight) && self.room.is_none_or(|room| is_beside(placed, room))
    }

    /// The gap at the end of the last step, unless the view was behind the face.
    fn gap_before(&self, placed: &Placed<'_>, view: &SideView) -> Option<f32> {
        let direction = placed.block.stops;
        let (view, moved) = self.before.view.as_ref().map_or((view, 0.0), |view| (view, retreat(placed)));
        gap_in_front(view, direction, direction.face(&placed.region) - moved)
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
        let (mut limits, mut met, mut seen) = ([(f32::INFINITY, BlockId(0)); 6], 0, None);
        self.level.blocks_near(&region, &mut |placed: &Placed<'_>| {
            if self.can_meet(placed, seen.get_or_insert_with(|| sight(view)))
                && (self.gap_before(placed, view).is_some() || self.draws_back(placed, view))
            {
                let direction = placed.block.stops;
                let limit = (direction.face(&placed.region) - direction.of(view.half).abs(), placed.id);
                if limit < limits[direction as usize] {
                    (limits[direction as usize], met) = (limit, met | direction.bit());
                }
            }
        });

        let mut reach = [f32::INFINITY; 6];
        self.state.held = 0;
        for direction in both_ways(met) {
            let ((limit, id), (opposite, _)) = (limits[direction as usize], limits[direction as usize ^ 1]);
            let is_narrow = limit + opposite < 0.0;
            reach[direction as usize] = limit;
            if is_narrow {
                reach[direction as usize] = 0.5 * (limit - opposite);
                self.squeeze[direction as usize] = reach[direction as usize];
                self.squeezed |= direction.bit();
            }
            if is_narrow || direction.of(wanted) >= limit - tolerance(view, direction) {
                self.state.held |= direction.bit();
                self.state.holders[direction.axis()] = id;
            }
        }
        (met != 0).then(|| range(reach))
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
        let (near, mut met, mut swept) =
            (seen(view).union(&seen(&before)).grown(braking), self.squeezed, None);
        self.level.blocks_near(&near, &mut |placed: &Placed<'_>| {
            let swept = swept.get_or_insert_with(|| sight(&before).union(&sight(view)));
            let Some(gap) = self.can_meet(placed, swept).then(|| self.gap_before(placed, view)).flatten()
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
            (faces[side], met) = (min(faces[side], face), met | direction.bit());
            if brake < brakes[side] {
                brakes[side] = brake;
            }
        });
        self.state.outgrown = 0;
        let (mut limits, mut speeds) = ([f32::INFINITY; 6], [f32::INFINITY; 6]);
        for direction in both_ways(met) {
            let (side, is_squeezed) = (direction as usize, self.squeezed & direction.bit() != 0);
            let (face, opposite) = (faces[side], faces[direction as usize ^ 1]);
            let ((own, speed), (other, _)) = (brakes[side], brakes[direction as usize ^ 1]);
            let has_outgrown = face + opposite < 0.0;
            let limit = match own + other {
                _ if has_outgrown => 0.5 * (face - opposite),
                // Where there is no room to brake for both of two opposite blocks, they share what there is.
                short @ ..0.0 => own - short * ((face - own) / max((face - own) + (opposite - other), 1e-20)),
                _ => own,
            };
            // A view that has just outgrown its room is behind both faces, and both must go on holding it.
            self.state.held |= if has_outgrown { direction.bit() } else { 0 };
            self.state.outgrown |= u8::from(has_outgrown || is_squeezed) << direction.axis();
            // In a narrow room a zoom would carry the camera off the centre ahead of its spring.
            limits[side] = if is_squeezed {
                max(min(limit, direction.of(before.camera)), self.squeeze[side])
            } else {
                limit
            };
            speeds[side] = speed;
        }
        (met != 0).then(|| Barriers { position: range(limits), velocity: range(speeds) })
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
        let (mut room, mut swept) = ([f32::INFINITY; 6], None);
        level.blocks_near(&seen(&view).union(&seen(&shaken)), &mut |placed: &Placed<'_>| {
            let direction = placed.block.stops;
            let face = direction.face(&placed.region);
            let acts = is_in_front(&view, direction, face) || self.held & direction.bit() != 0;
            if acts && is_beside(placed, swept.get_or_insert_with(|| sight(&view).union(&sight(&shaken)))) {
                room[direction as usize] =
                    min(room[direction as usize], max(gap(&view, direction, face), 0.0));
            }
        });
        let Range { low, high } = range(room);
        let within = |axis: usize| max(min(offset[axis], high[axis]), low[axis]);
        Vec3::new(within(0), within(1), within(2))
    }
}
