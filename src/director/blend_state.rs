//! A blend between cameras, as it goes on, turns back or is redirected.

use glam::Vec3;

use super::blend::Blend;
use super::way::{QUICKEST_RETURN, Way};
use crate::codec::persist;
use crate::fixed::Fixed;
use crate::math::{max, min};
use crate::pipeline::{Context, View, ViewResidual};
use crate::spring::Residual;
use crate::state::{Edit, State};

/// [`View::fly`], which is linked with a scene that has a flight.
pub(super) type Fly = fn(&mut View, [&View; 2], f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Idle,
    /// It has no camera to leave, and only keeps the time.
    Waiting,
    /// From its first camera to its second, by its easing.
    Easing,
    /// It has turned round, and heads for the first.
    Back,
    /// It has turned round again.
    Onward,
}

persist! { enum Phase { Idle, Waiting, Easing, Back, Onward } }

/// What the next step has to do first, when it knows at what moment the camera was changed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    None,
    Start,
    Redirect,
    TurnRound,
}

persist! { enum Order { None, Start, Redirect, TurnRound } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BlendState {
    pub phase: Phase,
    pub blend: Blend,
    pub elapsed: Fixed,
    pub turn: Vec3,
    order: Order,
    /// The blend to the camera that has just become live.
    ordered: Blend,
    /// After turning round: the share of the way that is left.
    way: Way,
    /// What the first camera still shows of the blend that was redirected.
    carried: ViewResidual,
    /// From the live camera to the blended view, in case that happens.
    difference: ViewResidual,
    /// Two steps have given that its velocity.
    is_measured: bool,
}

persist! { BlendState { phase, blend, elapsed, turn, order, ordered, way, carried, difference, is_measured } }

impl State for BlendState {
    const REST: Self = Self {
        phase: Phase::Idle,
        blend: Blend::new(0.0),
        elapsed: Fixed::ZERO,
        turn: Vec3::ZERO,
        order: Order::None,
        ordered: Blend::new(0.0),
        way: Way::NONE,
        carried: ViewResidual::NONE,
        difference: ViewResidual::NONE,
        is_measured: false,
    };

    fn cut(&mut self) {
        self.phase = Phase::Idle;
    }

    fn translate(&mut self, _: Vec3) {}

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl BlendState {
    #[inline(always)]
    pub fn is_leaving_camera(&self) -> bool {
        !matches!(self.phase, Phase::Idle | Phase::Waiting)
    }

    /// The share of its time that has gone.
    pub fn progress(&self) -> Option<f32> {
        let is_under_way = self.phase != Phase::Idle && self.blend.seconds > 0.0;
        is_under_way.then(|| min(self.elapsed.value() / self.blend.seconds, 1.0))
    }

    pub fn has_order(&self) -> bool {
        self.order != Order::None
    }

    pub fn seconds_left(&self) -> f32 {
        max(self.blend.seconds - self.elapsed.value(), 0.0)
    }

    /// `is_back` says that the camera that is now live is the one that was live before. Returns whether
    /// the view goes on smoothly, which it cannot after changes in quick succession.
    pub fn begin(&mut self, blend: Blend, is_back: bool) -> bool {
        let was_blending = self.is_leaving_camera();
        self.order = match (was_blending, is_back, self.order) {
            (true, true, Order::None) => Order::TurnRound,
            (true, true, Order::TurnRound) => Order::None,
            (true, false, Order::None) if self.is_measured => Order::Redirect,
            _ => Order::Start,
        };
        self.ordered = blend;
        if self.order == Order::Start {
            (self.phase, self.blend, self.elapsed) = (Phase::Easing, blend, Fixed::ZERO);
        }
        !(was_blending && self.order == Order::Start)
    }

    pub fn wait(&mut self, seconds: f32) {
        (self.phase, self.blend, self.elapsed) = (Phase::Waiting, Blend::new(seconds), Fixed::ZERO);
    }

    /// Says whether it has finished.
    pub fn run_clock(&mut self, dt: f32) -> bool {
        self.elapsed.add(dt);
        if self.elapsed.value() >= self.blend.seconds {
            self.phase = Phase::Idle;
        }
        self.phase == Phase::Idle
    }

    /// The blended view and the live camera's weight in it, unless it has finished. What is carried is added to the first camera's view.
    pub fn step(
        &mut self,
        [outgoing, live]: &mut [View; 2],
        fly: Option<Fly>,
        context: &Context<'_>,
    ) -> Option<(View, f32)> {
        let (dt, delay) = (context.dt.unwrap_or(0.0), context.delay);
        let order = core::mem::replace(&mut self.order, Order::None);
        let own_dt = if order == Order::None { dt } else { max(dt - delay, 0.0) };
        self.obey(order, dt - own_dt);
        self.way.finish(self.seconds_left(), own_dt);
        if self.run_clock(own_dt) {
            return None;
        }
        let (is_back, orthographic) = (self.phase == Phase::Back, live.lens.orthographic);
        let (first, second) = if is_back { (live, outgoing) } else { (outgoing, live) };
        if self.carried.left > 0.0 {
            self.carried.fade(first, if order == Order::Redirect { own_dt } else { dt });
        }
        let left = self.way_left().offset;
        let weight = match self.phase {
            Phase::Easing => self.blend.easing.weight(self.elapsed.value() / self.blend.seconds),
            _ => {
                if is_back {
                    left
                } else {
                    1.0 - left
                }
            }
        };
        let mut view = first.blended(second, weight, &mut self.turn, context.upright());
        if let Some(fly) = fly.filter(|_| self.blend.flight) {
            fly(&mut view, [first, second], weight);
        }
        view.lens = view.lens.as_kind(orthographic, view.depth());
        Some((view, 1.0 - left))
    }

    /// Notes how the `view` that was shown differs from the live camera's, which `is_new` or not.
    pub fn measure(&mut self, live: &View, view: &View, is_new: bool, dt: f32) {
        if is_new {
            self.difference = ViewResidual::NONE;
        } else if dt > 1e-5 {
            self.difference.head_for(live, view, dt);
        }
        self.difference.set(live, view);
        self.is_measured = !is_new;
    }

    fn way_left(&self) -> Residual {
        let (Blend { seconds, easing, .. }, t) = (self.blend, self.elapsed.value() / self.blend.seconds);
        match self.phase {
            Phase::Easing => {
                Residual { offset: 1.0 - easing.weight(t), velocity: -easing.slope(t) / seconds }
            }
            _ => self.way.left(),
        }
    }

    fn obey(&mut self, order: Order, delay: f32) {
        let mut blend = self.ordered;
        match order {
            Order::None => return,
            Order::Start => (self.carried, self.turn) = (ViewResidual::NONE, Vec3::ZERO),
            Order::Redirect => {
                self.carried = self.difference;
                self.carried.coast(delay);
                self.carried.left = min(max(self.seconds_left() - delay, QUICKEST_RETURN), blend.seconds);
                blend.easing = blend.easing.with_gentle_start();
                (self.phase, self.turn) = (Phase::Easing, Vec3::ZERO);
            }
            Order::TurnRound => {
                let delay = min(delay, self.seconds_left());
                self.way.finish(self.seconds_left(), delay);
                self.elapsed.add(delay);
                let left = self.way_left();
                let back = Residual { offset: 1.0 - left.offset, velocity: -left.velocity };
                (self.way, blend.seconds) = Way::plan(back, blend.seconds);
                (blend.seconds, blend.flight) = (max(blend.seconds, self.carried.left), self.blend.flight);
                self.phase = if self.phase == Phase::Back { Phase::Onward } else { Phase::Back };
            }
        }
        (self.blend, self.elapsed) = (blend, Fixed::ZERO);
    }
}
