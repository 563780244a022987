//! Boxes that stop the camera.

use super::Region;
use crate::direction::Direction;
use crate::error::{Checked, attempt, require};
use crate::settings::keys;

impl Direction {
    /// How far along it the first side of a box is.
    pub(crate) const fn face(self, region: &Region) -> f32 {
        self.of(if self.is_positive() { region.min } else { region.max })
    }
}

keys! {
    /// A box that stops a runner's camera in one direction, so that the player never sees past the
    /// set. Along X and Y it stops the edge of the view, at the depth of the focus; along Z, the camera.
    ///
    /// It acts while the view overlaps it on the other axes. The camera brakes ahead of it and never
    /// passes it. For other rigs, see [`Bounds`](crate::Bounds).
    pub struct Block<'a> {
        pub(crate) name: &'a str = "",
        pub(crate) region: Region = Region::EVERYWHERE,
        pub(crate) stops: Direction = Direction::Left,
    }
    keys {
        /// Draws back a view that is already behind its face: elastically, or at once on a cut.
        with_pull_back(pull_back: bool) = false, Bool;
        /// How far behind the face it pulls from. Unless given, any distance.
        with_reach(reach: f32), Number(LENGTH);
        /// Reports a hit when the subject touches it, under any rig.
        with_lethal(lethal: bool) = false, Bool;
    }
    checked by check_face;
}

impl<'a> Block<'a> {
    /// Its face is the side that a movement in the direction `stops` meets first.
    pub const fn new(name: &'a str, region: Region, stops: Direction) -> Self {
        Self { name, region, stops, ..Self::DEFAULT }
    }

    const fn check_face(&self) -> Checked {
        attempt!(self.region.check());
        require!(
            self.stops.face(&self.region).is_finite(),
            "stops",
            "must meet a face: the box is unbounded on that side"
        );
        Ok(())
    }

    /// How far behind the face it pulls from.
    pub(crate) const fn pull(&self) -> f32 {
        match (self.pull_back, self.reach) {
            (false, _) => 0.0,
            (true, Some(reach)) => reach,
            (true, None) => f32::INFINITY,
        }
    }

    #[inline]
    pub(crate) fn may_affect(&self, view: &Region) -> bool {
        if self.pull_back { self.influence().touches(view) } else { self.region.touches(view) }
    }

    /// The box that a view must touch to be affected.
    pub(crate) const fn influence(&self) -> Region {
        let (mut min, mut max) = (self.region.min.to_array(), self.region.max.to_array());
        let axis = self.stops.axis();
        if self.stops.is_positive() {
            max[axis] = crate::math::max(max[axis], min[axis] + self.pull());
        } else {
            min[axis] = crate::math::min(min[axis], max[axis] - self.pull());
        }
        Region::new(min, max)
    }
}
