//! Axes along which the view never moves back.

use glam::{Vec3, Vec3A};

use super::{Driver, Runner, RunnerSettings};
use crate::math::axis_mask;

impl Runner {
    /// Where its focus is, unless it has yet to step or the game has had the say.
    #[inline]
    pub(crate) fn own_focus(&self) -> Option<Vec3> {
        (self.started && self.driver == Driver::Runner).then(|| self.axes.position().into())
    }

    /// Undoes whatever a step from `before` has moved it the wrong way, and returns that move. It needs no brake,
    /// since a camera has to come to rest before it can turn round. Its velocity in the world is its own plus `carried`.
    pub(crate) fn keep_one_way(
        &mut self,
        settings: &RunnerSettings,
        before: Option<Vec3>,
        carried: Vec3,
    ) -> Vec3 {
        let (Some(ways), Some(before), Some(now)) = (settings.one_way, before, self.own_focus()) else {
            return Vec3::ZERO;
        };
        let stopped = ways.opposed_by(now - before);
        let turned = axis_mask(ways.opposed_by(Vec3::from(self.axes.velocity) + carried));
        self.axes.error =
            Vec3A::select(axis_mask(stopped), Vec3A::from(before) - self.axes.goal, self.axes.error);
        self.axes.velocity = Vec3A::select(turned, (Vec3::ZERO - carried).into(), self.axes.velocity);
        self.promised &= !stopped;
        Vec3::from(self.axes.position()) - now
    }
}
