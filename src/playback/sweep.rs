//! Taking the crossings of a straight path in order, in constant memory.

use glam::Vec3;

use crate::level::Region;
use crate::math::{max, min, mix};

/// What happens first among crossings at the same place.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Edge {
    Leave,
    Enter,
    /// Leaving a box at the place where it was entered.
    Graze,
    /// Entering the box that ends a trigger pair.
    Until,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Crossing {
    /// The share of the path.
    pub at: f32,
    pub edge: Edge,
    pub item: u32,
}

const BATCH: usize = 6;

/// Each round gathers the next few crossings from a stretch of the path. The stretch adapts to how
/// dense they are, so a dash through thousands of zones costs little more than their number.
pub(super) struct Sweep {
    from: Vec3,
    to: Vec3,
    /// Everything up to this has been handed out.
    done: Crossing,
    stretch: f32,
    end: f32,
    batch: [Option<Crossing>; BATCH],
}

impl Sweep {
    pub fn new(from: Vec3, to: Vec3) -> Self {
        let done = Crossing { at: -1.0, edge: Edge::Leave, item: 0 };
        Self { from, to, done, stretch: 1.0, end: 0.0, batch: [None; BATCH] }
    }

    fn region(&self, shares: [f32; 2]) -> Region {
        if shares == [0.0, 1.0] {
            return Region::between(self.from, self.to);
        }
        let [start, end] = shares.map(|share| mix(self.from, self.to, share));
        Region::between(start, end).grown((self.from.abs() + self.to.abs()) * 1e-6)
    }

    /// Starts a round, and returns the box to offer crossings from. `None` once the path is done.
    pub fn next_region(&mut self) -> Option<Region> {
        if self.done.at >= 1.0 && self.done.item == u32::MAX {
            return None;
        }
        let start = max(self.done.at, 0.0);
        self.end = min(start + self.stretch, 1.0);
        Some(self.region([start, self.end]))
    }

    pub fn offer(&mut self, at: f32, edge: Edge, item: u32) {
        let mut carried = Crossing { at, edge, item };
        if carried <= self.done || at > self.end {
            return;
        }
        for place in &mut self.batch {
            match place {
                Some(kept) if *kept < carried => {}
                Some(kept) if *kept > carried => core::mem::swap(kept, &mut carried),
                _ => return *place = Some(carried),
            }
        }
    }

    /// Ends the round, and hands out its crossings in order.
    pub fn take(&mut self) -> impl Iterator<Item = Crossing> + use<> {
        let batch = core::mem::replace(&mut self.batch, [None; BATCH]);
        if let [.., Some(last)] = batch {
            self.stretch = max(2.0 * (last.at - max(self.done.at, 0.0)), 1e-6);
            self.done = last;
        } else {
            self.stretch *= 2.0;
            self.done = Crossing { at: self.end, edge: Edge::Until, item: u32::MAX };
        }
        batch.into_iter().map_while(|crossing| crossing)
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::vec::Vec;

    use super::*;

    /// Offers each round the crossings whose points lie in its box, as an index would. The path runs
    /// along X from 0 to 1000. Returns what was handed out, and how many were offered.
    fn swept(crossings: &[Crossing]) -> (Vec<Crossing>, usize) {
        let (mut sweep, mut taken, mut offers) = (Sweep::new(Vec3::ZERO, Vec3::X * 1000.0), Vec::new(), 0);
        while let Some(region) = sweep.next_region() {
            for crossing in crossings.iter().filter(|it| region.contains(Vec3::X * (1000.0 * it.at))) {
                sweep.offer(crossing.at, crossing.edge, crossing.item);
                offers += 1;
            }
            taken.extend(sweep.take());
        }
        (taken, offers)
    }

    fn sorted(mut crossings: Vec<Crossing>) -> Vec<Crossing> {
        crossings.sort_by(|a, b| a.partial_cmp(b).unwrap());
        crossings
    }

    fn scattered(count: u32) -> Vec<Crossing> {
        let place = |item: u32| (item * 7919 % count) as f32 / (count - 1) as f32;
        (0..count).map(|item| Crossing { at: place(item), edge: Edge::Enter, item }).collect()
    }

    #[test]
    fn every_crossing_comes_once_and_in_order() {
        for count in [2, 6, 7, 100] {
            assert_eq!(swept(&scattered(count)).0, sorted(scattered(count)));
        }
    }

    #[test]
    fn at_one_place_leaving_comes_first_and_then_the_lower_item() {
        let edges = [Edge::Until, Edge::Graze, Edge::Enter, Edge::Leave];
        for at in [0.0, 0.5, 1.0] {
            let crowd: Vec<_> =
                (0..20).map(|item| Crossing { at, edge: edges[item as usize % 4], item }).collect();
            let items: Vec<_> = swept(&crowd).0.iter().map(|crossing| crossing.item).collect();
            assert_eq!(items, [3, 7, 11, 15, 19, 2, 6, 10, 14, 18, 1, 5, 9, 13, 17, 0, 4, 8, 12, 16]);
        }
    }

    #[test]
    fn a_crossing_that_is_offered_twice_counts_once() {
        let twice = [scattered(9), scattered(9)].concat();
        assert_eq!(swept(&twice).0, sorted(scattered(9)));
    }

    #[test]
    fn the_work_grows_with_the_crossings_and_not_with_their_square() {
        assert!(swept(&scattered(3000)).1 < 5 * 3000);
    }
}
