//! Hiding a jump or a kink of the view as a whole.

use glam::Vec3;

use super::difference::{Difference, ViewResidual};
use super::view::View;
use crate::codec::persist;
use crate::math::{max, min, quat, rarely};
use crate::state::{Edit, State};

/// The seconds in which a seam closes, unless it is given longer.
pub(crate) const SEAM_SECONDS: f32 = 0.5;
/// Breaks in more steps than this in a row are let through, or the view would coast for ever.
const MOST_COASTS: u8 = 3;

/// The views that were shown, and what is left of the last break in them.
///
/// In the step of a break the view coasts on, which gives the difference in position. The next step
/// gives that in velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seam {
    pub last: View,
    pub previous: View,
    /// The seconds between those two; 0 after a cut.
    pub dt: f32,
    pub residual: ViewResidual,
    /// The next view does not follow from the last.
    pub is_broken: bool,
    /// The steps in a row that it has coasted.
    pub coasts: u8,
}

persist! { Seam { last, previous, dt, residual, is_broken, coasts } }

impl Seam {
    /// Hides whatever the next view jumps by, over at least `seconds`.
    pub fn open(&mut self, seconds: f32) {
        (self.is_broken, self.residual.left) = (true, max(self.residual.left, seconds));
    }

    /// Goes on moving the camera as something after the seam did in the last two steps, and fades that.
    pub fn take_over(&mut self, [earlier, later]: [Vec3; 2], seconds: f32) {
        let [from, to] = [(&self.previous, earlier), (&self.last, later)]
            .map(|(view, moved)| quat::rotate(quat::inverse(view.pose.rotation), -moved));
        self.residual.add_to_arm(to, if self.dt > 1e-5 { (to - from) / self.dt } else { Vec3::ZERO });
        self.residual.left = max(self.residual.left, seconds);
        self.previous.pose.position += earlier;
        self.last.pose.position += later;
    }

    /// Whether a break has yet to be measured.
    pub fn is_coasting(&self) -> bool {
        self.is_broken || self.coasts > 0
    }

    pub fn close(&mut self) {
        (self.residual, self.is_broken, self.coasts) = (ViewResidual::NONE, false, 0);
    }

    /// Makes `view` the last one shown, once `mend` has hidden any break in it. `dt` is `None` on a cut.
    #[inline(always)]
    pub fn show(&mut self, view: &mut View, dt: Option<f32>, mend: impl FnOnce(&mut Self, &mut View)) {
        if rarely(dt == Some(0.0)) {
            return;
        }
        if rarely(self.is_broken || self.residual.left.to_bits() != 0) {
            mend(self, view);
        }
        self.previous = self.last.copied();
        self.last = view.copied();
        self.dt = dt.unwrap_or(0.0);
    }

    pub fn hide(&mut self, view: &mut View, dt: f32) {
        if view.lens.orthographic != self.last.lens.orthographic {
            self.residual.change_lens_kind(view);
        }
        let is_broken = core::mem::take(&mut self.is_broken) && self.coasts < MOST_COASTS;
        if is_broken || self.coasts > 0 {
            let mut coasted = self.last;
            // A hitch is not coasted through, and a very short step says little of the velocity.
            if self.dt > 1e-5 {
                let previous = self.previous.as_kind(self.last.lens.orthographic);
                let moved = Difference::between(&previous, &self.last, &Difference::NONE);
                moved.times(min(dt, 0.1) / self.dt).apply(&mut coasted);
            }
            if is_broken {
                self.residual.set(view, &coasted);
                self.coasts += 1;
                return self.residual.offset().apply(view);
            }
            self.residual.head_for(view, &coasted, max(dt, 1e-5));
            self.coasts = 0;
        }
        self.residual.fade(view, dt);
    }
}

impl State for Seam {
    const REST: Self = Self {
        last: View::BLANK,
        previous: View::BLANK,
        dt: 0.0,
        residual: ViewResidual::NONE,
        is_broken: false,
        coasts: 0,
    };

    fn cut(&mut self) {
        self.close();
    }

    fn translate(&mut self, offset: Vec3) {
        self.last.translate(offset);
        self.previous.translate(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}
