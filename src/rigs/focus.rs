//! A focus on a spring, with locks: what the rigs that are built on an orbit share.

use glam::{Vec3, Vec3A};

use crate::codec::persist;
use crate::math::{lane, rarely, set_lane, sin_cos, sqrt};
use crate::orbit::{Channel, Orbit, OrbitSettings};
use crate::pipeline::{Context, Fit, Target, View};
use crate::reasons::Reasons;
use crate::runner::Hold;
use crate::spring::Spring;
use crate::state::{Edit, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Locks {
    /// A bit for each axis that is locked.
    pub axes: u8,
    pub points: Vec3,
}

persist! { Locks { axes, points } }

impl Locks {
    /// An orbit is locked by showing it a subject that stands still along those axes.
    #[cold]
    fn hold(&mut self, orbit: &Orbit, settings: &OrbitSettings, target: &mut Target<'_>, delay: f32) {
        let holds = target.steering.locks;
        let (tracked, were_locked) = (target.tracked_mut(), core::mem::take(&mut self.axes));
        for (axis, hold) in holds.into_iter().enumerate() {
            let point = match hold {
                Hold::Free => continue,
                Hold::At(value) => value,
                Hold::InPlace if were_locked & 1 << axis != 0 => lane(&self.points, axis),
                Hold::InPlace if !orbit.started => lane(&tracked.position, axis),
                Hold::InPlace => {
                    let omega = sqrt(settings.focus_weights.stiffness);
                    lane(&(orbit.subject.position + orbit.lag + orbit.velocity * (1.0 / omega + delay)), axis)
                }
            };
            self.axes |= 1 << axis;
            set_lane(&mut self.points, axis, point);
            set_lane(&mut tracked.position, axis, point);
            if let Some(velocity) = &mut tracked.velocity {
                set_lane(velocity, axis, 0.0);
            }
        }
    }
}

impl State for Locks {
    const REST: Self = Self { axes: 0, points: Vec3::ZERO };

    fn cut(&mut self) {
        self.axes = 0;
    }

    fn translate(&mut self, offset: Vec3) {
        self.points += offset;
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// Goals that the game or the player has set outlive a cut.
impl State for Orbit {
    const REST: Self = Self::new();

    fn cut(&mut self) {
        self.cut();
    }

    fn translate(&mut self, offset: Vec3) {
        self.subject.position += Vec3A::from(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

/// Steps the orbit after its target, and returns its view before any zoom.
#[inline]
pub(super) fn track(
    orbit: &mut Orbit,
    locks: &mut Locks,
    own: &OrbitSettings,
    target: &mut Target<'_>,
    context: &Context<'_>,
) -> View {
    if rarely(locks.axes != 0 || target.steering.has_locks()) {
        locks.hold(orbit, own, target, context.delay);
        context.note_if(locks.axes != 0, Reasons::LOCK);
    }
    let mut alert;
    let settings = if rarely(target.leapt) {
        target.assume_velocity(&orbit.subject);
        alert = *own;
        alert.filter = Target::alert(own.filter);
        &alert
    } else {
        own
    };
    context.note(orbit.advance(settings, target.tracked(), context.frame, target.ramp));
    View::of(&orbit.shot(settings, context.frame, context.comfort))
}

/// Applies the target's zoom and widening to the view.
#[inline(always)]
pub(super) fn zoom(view: &mut View, target: &Target<'_>) {
    view.lens = view.lens.resized(target.steering.zoom.apply(view.lens.size));
    if let Some(widening) = target.steering.widening {
        view.widen(widening.0);
    }
}

/// From an orbit's focus towards its camera.
pub(super) fn outwards(azimuth: f32, elevation: f32) -> Vec3 {
    let [(sine, cosine), (rise, run)] = [azimuth, elevation].map(sin_cos);
    Vec3::new(cosine * run, rise, sine * run)
}

pub(super) fn lag(spring: &Spring) -> f32 {
    (1.0 - spring.feed) * spring.damping / spring.stiffness
}

/// A fit takes the goal of the distance or the lens, as the game might.
pub(super) fn fit(orbit: &mut Orbit, fit: Fit) {
    match fit {
        Fit::Distance(distance) => orbit.override_goal(Channel::Distance, distance),
        Fit::Lens(size) => orbit.override_goal(Channel::Lens, size),
    }
}

pub(super) fn unfit(orbit: &mut Orbit, by_distance: bool) {
    orbit.reset_goal(if by_distance { Channel::Distance } else { Channel::Lens });
}
