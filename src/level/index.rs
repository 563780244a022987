//! A tree of boxes in a flat slice, so that a step looks only at what is near.
//!
//! The middle entry of any subtree's slice is its root, and the halves on either side are its
//! children.

use super::{Region, Visit};
use crate::limits::MAX_LENGTH;
use crate::math::{clamp, max, min};
use crate::noise::scramble;

/// One entry of a level's index; see [`Level::build_index`](crate::Level::build_index).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IndexEntry {
    item: u32,
    bounds: Region,
}

impl IndexEntry {
    /// To fill a buffer with before it is built.
    pub const EMPTY: Self = Self::new(0, Region::EVERYWHERE);

    /// An entry as `gentlecam export` writes it, for an index kept in a `static`.
    pub const fn new(item: u32, bounds: Region) -> Self {
        Self { item, bounds }
    }

    /// The zone, block or room that it stands for.
    #[doc(hidden)]
    pub const fn item(&self) -> u32 {
        self.item
    }

    /// The box around that item and all those below it in the tree.
    #[doc(hidden)]
    pub const fn bounds(&self) -> Region {
        self.bounds
    }
}

const fn root(tree: &[IndexEntry]) -> Option<(&[IndexEntry], &IndexEntry, &[IndexEntry])> {
    match tree.split_at_checked(tree.len() / 2) {
        Some((left, [root, right @ ..])) => Some((left, root, right)),
        _ => None,
    }
}

/// Offers every item that may touch `region`.
pub(super) fn search(mut tree: &[IndexEntry], region: &Region, found: &mut (impl Visit<u32> + ?Sized)) {
    let touched = |tree: &[IndexEntry]| root(tree).is_some_and(|(_, root, _)| root.bounds.touches(region));
    if !touched(tree) {
        return;
    }
    while let Some((left, entry, right)) = root(tree) {
        found.visit(entry.item);
        tree = match (touched(left), touched(right)) {
            (true, true) => {
                search(left, region, found);
                right
            }
            (true, false) => left,
            (false, true) => right,
            (false, false) => return,
        };
    }
}

/// Arranges entries that each hold their own item's box, and returns the box around them all.
pub(super) fn build(tree: &mut [IndexEntry]) -> Option<Region> {
    let spread = |axis: usize| {
        let range = (MAX_LENGTH, -MAX_LENGTH);
        let (low, high) = tree
            .iter()
            .filter_map(|entry| place(entry, axis))
            .fold(range, |(low, high), at| (min(low, at), max(high, at)));
        high - low
    };
    let (x, y, z) = (spread(0), spread(1), spread(2));
    let axis = if x >= y && x >= z {
        0
    } else if y >= z {
        1
    } else {
        2
    };
    let middle = tree.len() / 2;
    select(tree, middle, |entry| place(entry, axis).unwrap_or(-MAX_LENGTH));
    let (left, [root, right @ ..]) = tree.split_at_mut_checked(middle)? else { return None };
    for child in [left, right] {
        if let Some(bounds) = build(child) {
            root.bounds = root.bounds.union(&bounds);
        }
    }
    Some(root.bounds)
}

/// Where a box is along an axis, unless it is unbounded both ways.
fn place(entry: &IndexEntry, axis: usize) -> Option<f32> {
    let (low, high) = (*entry.bounds.min.as_ref().get(axis)?, *entry.bounds.max.as_ref().get(axis)?);
    let at = match (low.is_finite(), high.is_finite()) {
        (true, true) => 0.5 * (low + high),
        (true, false) => low,
        (false, true) => high,
        (false, false) => return None,
    };
    Some(clamp(at, -MAX_LENGTH, MAX_LENGTH))
}

/// Quickselect: puts at `rank` the entry that sorting would, with none greater before it and none
/// less after it. The standard one can panic, and may order ties differently in each version.
fn select(mut entries: &mut [IndexEntry], mut rank: usize, key: impl Fn(&IndexEntry) -> f32) {
    while let Some(pivot) =
        entries.get(scramble(entries.len() as u32) as usize % entries.len().max(1)).map(&key)
    {
        let less = partition(entries, |entry| key(entry) < pivot);
        let Some((before, rest)) = entries.split_at_mut_checked(less) else { return };
        if rank < less {
            entries = before;
        } else {
            let equal = partition(rest, |entry| key(entry) <= pivot);
            let Some(later) = rest.get_mut(equal..).filter(|_| rank >= less + equal) else { return };
            (rank, entries) = (rank - less - equal, later);
        }
    }
}

/// Moves the entries that pass to the front, and counts them.
fn partition(entries: &mut [IndexEntry], passes: impl Fn(&IndexEntry) -> bool) -> usize {
    let mut count = 0;
    for index in 0..entries.len() {
        if entries.get(index).is_some_and(&passes) {
            if let Some([first, .., last]) = entries.get_mut(count..=index) {
                core::mem::swap(first, last);
            }
            count += 1;
        }
    }
    count
}

/// Whether each box holds its children's, and each item appears once.
pub(super) const fn is_sound(tree: &[IndexEntry]) -> bool {
    let (mut rest, mut count, mut balance) = (tree, 0_u32, 0_u32);
    while let [entry, later @ ..] = rest {
        balance = balance.wrapping_add(scramble(entry.item)).wrapping_sub(scramble(count));
        (count, rest) = (count.wrapping_add(1), later);
    }
    balance == 0 && fits(tree, &Region::EVERYWHERE)
}

const fn fits(tree: &[IndexEntry], bounds: &Region) -> bool {
    match root(tree) {
        Some((left, entry, right)) => {
            bounds.encloses(&entry.bounds) && fits(left, &entry.bounds) && fits(right, &entry.bounds)
        }
        None => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selecting_puts_each_rank_where_sorting_would() {
        let key = |entry: &IndexEntry| (entry.item * 7 % 20 / 2) as f32;
        for rank in 0..20 {
            let mut entries: [_; 20] =
                core::array::from_fn(|item| IndexEntry { item: item as u32, ..IndexEntry::EMPTY });
            select(&mut entries, rank, key);
            let wanted = (rank / 2) as f32;
            assert_eq!(key(&entries[rank]), wanted);
            assert!(entries[..rank].iter().all(|entry| key(entry) <= wanted));
            assert!(entries[rank..].iter().all(|entry| key(entry) >= wanted));
        }
    }
}
