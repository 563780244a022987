//! More actions at once than a default director has slots for.

use gentlecam::Vec3;
use gentlecam_keys::{Node, actions};

use super::{Found, Owner};
use crate::model::Zone;

const SLOTS: usize = 8;
const REMEDY: &str = "over the 8 slots of a default director; use fewer, or a director with more slots";
/// The search gives up after comparing this many boxes, so that no level makes it slow.
const BUDGET: usize = 100_000_000;

/// The most that a zone, a cue or a marker takes at once. One keeps the time for those that have a delay.
fn slots(owner: Node<'_>) -> usize {
    let span = |(_, table): (_, Node<'_>)| {
        let [delay, duration] =
            ["delay", "duration"].map(|key| table.get(key).or(owner.get(key)).and_then(Node::number));
        [delay.unwrap_or(0.0), delay.unwrap_or(0.0) + duration.unwrap_or(f32::INFINITY)]
    };
    let spans: Vec<_> = actions(owner).map(span).collect();
    let alive = |now: f32| spans.iter().filter(|[start, end]| (*start..=*end).contains(&now)).count();
    match spans.iter().any(|[start, _]| *start > 0.0) {
        true => 1 + spans.iter().map(|[start, _]| alive(*start)).max().unwrap_or(0),
        false => spans.len(),
    }
}

pub(super) fn check_owner(owner: &Owner<'_>, found: &mut Found) {
    let count = slots(owner.table);
    if count > SLOTS {
        found.push((owner.path.clone(), format!("{} has {count} actions, {REMEDY}", owner.title)));
    }
}

/// Where a zone's actions are alive.
#[derive(Clone, Copy)]
struct Reach {
    id: usize,
    actions: usize,
    min: Vec3,
    max: Vec3,
}

impl Reach {
    fn of(id: usize, zone: &Zone, table: Node<'_>) -> Self {
        let end = zone.until.unwrap_or(zone.region);
        let (min, max) = (zone.region.min(), zone.region.max());
        // A pair is alive on the straight way to its end.
        let (min, max) = (min.min(end.max()), max.max(end.min()));
        Self { id, actions: slots(table), min, max }
    }

    fn touches(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && self.max.cmpge(other.min).all()
    }
}

/// Sweeps along the axis that parts the zones best, and looks for a crowd where each one starts.
pub(super) fn check_zones(root: Node<'_>, zones: &[Zone], found: &mut Found) {
    let reaches =
        zones.iter().zip(root.list("zone")).enumerate().map(|(id, (zone, table))| Reach::of(id, zone, table));
    let mut reaches: Vec<_> = reaches.filter(|reach| (1..=SLOTS).contains(&reach.actions)).collect();
    let axis = (0..3).min_by_key(|&axis| overlaps(&reaches, axis)).unwrap_or(0);
    reaches.sort_by(|a, b| a.min[axis].total_cmp(&b.min[axis]));
    let (mut open, mut budget) = (Vec::<Reach>::new(), BUDGET);
    for reach in reaches {
        open.retain(|other| other.max[axis] >= reach.min[axis]);
        open.push(reach);
        let Some(left) = budget.checked_sub(open.len()) else { return };
        budget = left;
        let near: Vec<_> = open.iter().copied().filter(|other| other.touches(&reach)).collect();
        let Some(crowd) = crowd(near, &[(axis + 1) % 3, (axis + 2) % 3], &mut budget) else { continue };
        let names: Vec<_> = crowd.iter().map(|reach| format!("\"{}\"", zones[reach.id].name)).collect();
        let count: usize = crowd.iter().map(|reach| reach.actions).sum();
        let message = format!("zones {} have {count} actions alive at one place, {REMEDY}", names.join(", "));
        found.push((format!("zone.{}.name", reach.id), message));
        // Leaving it out keeps one crowd from being reported again for each zone near it.
        open.pop();
    }
}

/// How many boxes start before another has ended, along an axis.
fn overlaps(reaches: &[Reach], axis: usize) -> u64 {
    let mut starts: Vec<_> = reaches.iter().map(|reach| reach.min[axis]).collect();
    starts.sort_by(f32::total_cmp);
    reaches.iter().map(|reach| starts.partition_point(|&start| start <= reach.max[axis]) as u64).sum()
}

/// Boxes that share a point along `axes` and have too many actions. If any do, they share one where
/// one of them starts.
fn crowd(boxes: Vec<Reach>, axes: &[usize], budget: &mut usize) -> Option<Vec<Reach>> {
    if boxes.iter().map(|reach| reach.actions).sum::<usize>() <= SLOTS {
        return None;
    }
    let Some((&axis, later)) = axes.split_first() else { return Some(boxes) };
    boxes.iter().find_map(|start| {
        *budget = budget.checked_sub(boxes.len())?;
        let holds = |reach: &Reach| (reach.min[axis]..=reach.max[axis]).contains(&start.min[axis]);
        crowd(boxes.iter().copied().filter(holds).collect(), later, budget)
    })
}
