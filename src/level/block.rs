//! Boxes that stop the camera.

use glam::Vec3;

use super::Region;
use crate::error::{Checked, attempt, require, setters};
use crate::limits::{LENGTH, is_length};

/// A direction in which a runner's camera moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along −X.
    Left,
    /// Along +X.
    Right,
    /// Along −Y.
    Down,
    /// Along +Y.
    Up,
    /// Along −Z, into the scene.
    In,
    /// Along +Z, away from the scene.
    Out,
}

impl Direction {
    pub(crate) const fn axis(self) -> usize {
        self as usize / 2
    }

    pub(crate) const fn is_positive(self) -> bool {
        self as usize % 2 == 1
    }

    pub(crate) const fn sign(self) -> f32 {
        if self.is_positive() { 1.0 } else { -1.0 }
    }

    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// A vector's component along it.
    pub(crate) const fn of(self, vector: Vec3) -> f32 {
        self.sign() * vector.to_array()[self.axis()]
    }

    /// How far along it the first side of a box is.
    pub(crate) const fn face(self, region: &Region) -> f32 {
        self.of(if self.is_positive() { region.min } else { region.max })
    }
}

/// A box that stops a runner's camera in one direction, so that the player never sees past the
/// set. Along X and Y it stops the edge of the view, at the depth of the focus; along Z, the camera.
///
/// It acts while the view overlaps it on the other axes. The camera brakes ahead of it and never
/// passes it. For other rigs, see [`Bounds`](crate::Bounds).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block<'a> {
    pub(crate) name: &'a str,
    pub(crate) region: Region,
    pub(crate) stops: Direction,
    pub(crate) pull_back: bool,
    pub(crate) reach: Option<f32>,
    pub(crate) lethal: bool,
}

impl<'a> Block<'a> {
    /// Its face is the side that a movement in the direction `stops` meets first.
    pub const fn new(name: &'a str, region: Region, stops: Direction) -> Self {
        Self { name, region, stops, pull_back: false, reach: None, lethal: false }
    }

    setters! {
        /// Draws back a view that is already behind the face: elastically, or at once on a cut.
        with_pull_back(pull_back: bool);
        /// How far behind the face it pulls back from, in world units. Unlimited unless set.
        with_reach(reach: f32) => Some(reach);
        /// Reports [`CameraEvent::Hit`](crate::CameraEvent::Hit) when the subject touches it, under any rig.
        with_lethal(lethal: bool);
    }

    const fn revised(self) -> Self {
        self
    }

    pub(crate) const fn check(&self) -> Checked {
        attempt!(self.region.check());
        require!(
            self.stops.face(&self.region).is_finite(),
            "stops",
            "must meet a face: the box is unbounded on that side"
        );
        if let Some(reach) = self.reach {
            require!(is_length(reach), "reach", LENGTH);
        }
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
