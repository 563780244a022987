//! A runner's settings.

use glam::{Vec2, Vec3};

use super::{Advance, Runner};
use crate::axis::{AxisSettings, Law, Plane};
use crate::derived::Derived;
use crate::direction::Directions;
use crate::error::{Checked, Error, require};
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::math::{max, min};
use crate::settings::rig_settings;

rig_settings! {
    /// Where a [`Runner`](crate::Runner) keeps its subject, and how it moves.
    ///
    /// The builder methods never fail. A value out of range is reported by [`check`](Self::check) and
    /// by every step. Any setting may change between two steps, and the camera glides to suit.
    pub struct RunnerSettings as "Runner" {
        /// The depth guards as shares of the base distance, which they scale with.
        pub(crate) depth_shares: [f32; 2] = [0.0; 2],
        /// Reached through a pointer, so that a runner with neither the glide law nor one way links no code for them.
        pub(crate) detour: Derived<Option<Advance>> = Derived(None),
        validity: Checked = Ok(()),
    }
    keys {
        /// The equation of motion. The rigid one has no damping, and the glide law is the gentlest.
        with_law(law: Law) = Spring, Choice;
        /// Films a world in this plane from above, with both its axes alike. It needs the glide law. In XY
        /// nothing is a jump, and in XZ the camera looks straight down, with −Z up the screen.
        with_overhead(overhead: Plane), Choice;
        /// The base position on screen, from the bottom left.
        with_screen(screen: [f32; 2]) = [0.3, 0.35], Numbers(SCREEN);
        /// The base distance from the camera to the focus.
        with_distance(distance: f32) = 10, Number(SIZE);
        /// How tightly X, Y and Z follow: each trails by the subject's speed over its rate. X's does nothing
        /// while it is in Bind, as it is on the ground; `bind_rate` holds it then. Under the glide law it
        /// is the pace of the whole law: 10 is twice as brisk.
        with_rate(rate: [f32; 3]) = [5, 5, 5], Numbers(RATE);
        /// The heights on screen, bottom and top, past which the camera chases the subject.
        with_guard_y(guard_y: [f32; 2]) = [0.15, 0.85], Span(SCREEN);
        /// The distances, nearest and farthest, past which the camera chases the subject. Unless
        /// given, 0.7 and 1.4 times the base distance.
        with_guard_z(guard_z: [f32; 2]), Span(SIZE);
        /// The width and height around the subject's position that stay in view.
        with_subject_size(subject_size: [f32; 2]) = [0, 0], Numbers(LENGTH);
        /// The border at each edge that the subject never enters.
        with_margin(margin: f32) = 0.03, Number(EDGE);
        /// How near an axis must be to its goal to have arrived.
        with_arrival(arrival: f32) = 0.05, Number(SIZE);
        /// The angular frequency of the spring with which a bound axis holds its goal.
        with_bind_rate(bind_rate: f32) = 20, Number(RATE);
        /// The angular frequency of the spring that reaches a new base position or lens.
        with_reframe_rate(reframe_rate: f32) = 8, Number(RATE);
        /// Along the axis of each of these, the view moves only that way. That outranks the subject; a block or a blend can take it back.
        with_one_way(one_way: Directions), Choices;
    }
    revised by revise;
    checked by check_guards;
    /// Ten metres away, with the subject low on the left of the screen.
    new();
}

impl RunnerSettings {
    /// The preset for a side-on hero who turns, jumps and stops: the glide law, with the hero mid-screen.
    pub const fn platformer() -> Self {
        Self::new().with_law(Law::Glide).with_screen([0.5, 0.45])
    }

    /// The preset for a world that is seen from above: the glide law, alike along both axes of `plane`.
    pub const fn top_down(plane: Plane) -> Self {
        Self::new().with_law(Law::Glide).with_overhead(plane).with_screen([0.5, 0.5]).with_distance(15.0)
    }

    /// Whether a step would accept these settings.
    ///
    /// # Errors
    /// Names the first setting that is out of range, or the guards that the base position is not
    /// between.
    #[inline]
    pub const fn check(&self) -> Result<(), Error> {
        self.validity
    }

    /// How far from the middle of a view of this size the subject may be.
    #[inline(always)]
    pub(crate) fn room_in(&self, view_size: Vec2) -> Vec2 {
        view_size * (0.5 - self.margin) - Vec2::from(self.subject_size) * 0.5
    }

    /// How far a subject may jump from its base position along `up` before the camera has to follow.
    pub(crate) fn headroom(&self, up: Vec3, aspect: Option<f32>) -> f32 {
        let up = if self.overhead == Some(Plane::Xz) { Vec3::new(up.x, -up.z, up.y) } else { up };
        let size = aspect.map_or(self.lens, |aspect| self.lens.with_aspect(aspect)).view_size(self.distance);
        let along = |up: f32, base: f32, size: f32| {
            max(self.guard_y[1] - if up > 0.0 { base } else { 1.0 - base }, 0.0) * size / max(up.abs(), 1e-6)
        };
        let in_depth = (1.0 - self.depth_shares[0]) * self.distance / max(up.z.abs(), 1e-6);
        min(min(along(up.x, self.screen[0], size.x), along(up.y, self.screen[1], size.y)), in_depth)
    }

    #[inline]
    pub(crate) fn axis(&self, axis: usize) -> AxisSettings {
        AxisSettings { law: self.law, rate: self.rate[axis % 3], bind_rate: self.bind_rate, view: 1.0 }
    }

    const fn revise(mut self) -> Self {
        self.depth_shares = match self.guard_z {
            Some([near, far]) => [near / self.distance, far / self.distance],
            None => [0.7, 1.4],
        };
        self.detour = Derived(match (self.law, self.one_way) {
            (Law::Glide, None) => Some(Runner::take_detour::<true, false>),
            (Law::Glide, Some(_)) => Some(Runner::take_detour::<true, true>),
            (_, Some(_)) => Some(Runner::take_detour::<false, true>),
            (_, None) => None,
        });
        self.validity = self.validate();
        self
    }

    const fn check_guards(&self) -> Checked {
        require!(
            self.overhead.is_none() || matches!(self.law, Law::Glide),
            "overhead",
            "must go with the glide law"
        );
        let ([_, y], [bottom, top]) = (self.screen, self.guard_y);
        require!(bottom < y && y < top, "guard_y", "must lie below and above the base position");
        if let Some([near, far]) = self.guard_z {
            require!(
                near < self.distance && self.distance < far,
                "guard_z",
                "must lie nearer and farther than the base distance"
            );
        }
        Ok(())
    }
}
