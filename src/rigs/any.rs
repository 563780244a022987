//! A rig of any kind, spelt out from the list.

use glam::{Vec2, Vec3};

use super::each_rig;
use super::rig::{Nature, Placement, Rig, Stepped};
use crate::axis::Law;
use crate::codec::{Codec, Persist};
use crate::error::Checked;
use crate::estimator::SubjectFilter;
use crate::lens::Lens;
use crate::orbit::{Orbit, OrbitSettings};
use crate::pipeline::{Context, Fit, Target, View};
use crate::playback::LinkedLevel;
use crate::state::{Edit, State};

/// What every camera of one kind needs. It is reached through a pointer, so that a scene links only the
/// kinds that it has.
pub(crate) struct RigCode {
    pub step: fn(&mut AnyRig<'_>, &mut Target<'_>, &Context<'_>) -> Stepped,
    pub rest: RigState,
}

macro_rules! any_rig {
    ($($(#[$doc:meta])* $tag:literal $name:ident: $kind:ident($settings:ty),)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum RigSettings {
            $($kind($settings),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        #[repr(u8)]
        pub(crate) enum RigState {
            None,
            $($kind(<$settings as Rig>::State),)*
        }

        /// Evaluates an expression on whichever kind the settings, the state or both are of.
        macro_rules! on_kind {
            (settings $any:expr, $own:ident => $body:expr) => {
                match $any { $(RigSettings::$kind($own) => $body,)* }
            };
            (state $any:expr, $own:ident => $body:expr) => {
                match $any { RigState::None => {} $(RigState::$kind($own) => $body,)* }
            };
            ($any:expr, $any_state:expr, $rig:ident, $state:ident => $body:expr, else $otherwise:expr) => {
                match ($any, $any_state) {
                    $((RigSettings::$kind($rig), RigState::$kind($state)) => $body,)*
                    _ => $otherwise,
                }
            };
        }

        impl RigSettings {
            pub const fn nature(&self) -> Nature {
                match self { $(Self::$kind(_) => <$settings>::NATURE,)* }
            }

            pub const fn key(&self) -> &'static str {
                match self { $(Self::$kind(_) => stringify!($name),)* }
            }

            const fn usual_code(&self) -> &'static RigCode {
                match self {$(
                    Self::$kind(_) => &RigCode {
                        step: |rig, target, context| match (rig.settings, &mut *rig.state) {
                            (RigSettings::$kind(settings), RigState::$kind(state)) => Rig::step(settings, state, target, context),
                            _ => Stepped::NOTHING,
                        },
                        rest: RigState::$kind(State::REST),
                    },
                )*}
            }
        }

        impl RigState {
            pub fn allow(&self, offset: Vec3, context: &Context<'_>) -> Vec3 {
                match self { Self::None => offset, $(Self::$kind(state) => <$settings>::allow(state, offset, context),)* }
            }

            /// How far the edges of a view that blocks hold have moved from its centre in the last step.
            pub fn growth(&self) -> f32 {
                if let Self::Runner(state) = self { state.blocks.grown.abs().element_sum() } else { 0.0 }
            }
        }

        /// A section with the tag of its kind.
        impl Persist for RigState {
            fn visit(&mut self, codec: &mut Codec<'_>) {
                $(if codec.find_section($tag).is_some() {
                    *self = Self::$kind(State::REST);
                })*
                match self { Self::None => {} $(Self::$kind(state) => codec.section($tag, state),)* }
            }
        }
    };
}
each_rig!(any_rig);

/// The glide law shares little with a runner's others, so a scene links only the one that it has.
const fn runner_code<const GLIDES: bool, const ONE_WAY: bool>() -> RigCode {
    RigCode {
        step: |rig, target, context| match (rig.settings, &mut *rig.state) {
            (RigSettings::Runner(settings), RigState::Runner(state)) if ONE_WAY => {
                settings.direct_one_way::<GLIDES>(state, target, context)
            }
            (RigSettings::Runner(settings), RigState::Runner(state)) => {
                settings.direct::<GLIDES>(state, target, context)
            }
            _ => Stepped::NOTHING,
        },
        rest: RigState::Runner(State::REST),
    }
}

impl RigSettings {
    /// Its code under a director, which takes the place of any that it has for use alone.
    pub const fn take_code(&mut self) -> &'static RigCode {
        let Self::Runner(settings) = self else { return self.usual_code() };
        settings.detour.0 = None;
        match (settings.law, settings.one_way) {
            (Law::Glide, None) => const { &runner_code::<true, false>() },
            (Law::Glide, Some(_)) => const { &runner_code::<true, true>() },
            (_, Some(_)) => const { &runner_code::<false, true>() },
            _ => self.usual_code(),
        }
    }

    pub const fn scale(&mut self, factor: f32) {
        on_kind!(settings self, rig => *rig = rig.scaled(factor));
        // Scaling has given it its code for use alone again.
        self.take_code();
    }

    pub const fn check(&self) -> Checked {
        on_kind!(settings self, rig => rig.check())
    }

    pub const fn real_time(&self) -> bool {
        on_kind!(settings self, rig => rig.real_time)
    }

    pub fn judges_jumps(&self) -> bool {
        on_kind!(settings self, rig => rig.judges_jumps())
    }

    pub fn stand(&self, subject: Vec3, level: &LinkedLevel<'_>) -> [Vec3; 2] {
        on_kind!(settings self, rig => rig.stand(subject, level))
    }

    pub fn lag(&self) -> f32 {
        on_kind!(settings self, rig => rig.lag())
    }

    pub fn room(&self, view_size: Vec2) -> Vec2 {
        on_kind!(settings self, rig => rig.room(view_size))
    }

    pub fn filter(&self) -> &SubjectFilter {
        on_kind!(settings self, rig => &rig.filter)
    }

    /// Its own lens, on the screen of this step.
    pub fn lens(&self, context: &Context<'_>) -> Lens {
        let lens = on_kind!(settings self, rig => rig.lens);
        context.frame.aspect.map_or(lens, |aspect| lens.with_aspect(aspect))
    }
}

impl RigState {
    #[inline(always)]
    pub fn suits(&self, settings: &RigSettings) -> bool {
        on_kind!(settings, self, _settings, _state => true, else false)
    }
}

impl State for RigState {
    const REST: Self = Self::None;

    fn cut(&mut self) {
        on_kind!(state self, state => state.cut());
    }

    fn translate(&mut self, offset: Vec3) {
        on_kind!(state self, state => state.translate(offset));
    }

    fn rebind(&mut self, edit: &Edit<'_>) {
        on_kind!(state self, state => state.rebind(edit));
    }
}

/// A rig's settings with its state. See [`Rig`] for the methods.
pub(crate) struct AnyRig<'s> {
    pub settings: &'s RigSettings,
    pub state: &'s mut RigState,
}

impl AnyRig<'_> {
    pub fn placement(&self, tracked: Vec3, target: &Target<'_>, context: &Context<'_>) -> Option<Placement> {
        on_kind!(self.settings, &*self.state, rig, state => Some(rig.placement(state, tracked, target, context)), else None)
    }

    pub fn fit(&mut self, fit: Fit) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.fit(state, fit), else ());
    }

    pub fn unfit(&mut self, by_distance: bool) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.unfit(state, by_distance), else ());
    }

    pub fn velocity(&self) -> Vec3 {
        on_kind!(self.settings, &*self.state, rig, state => rig.velocity(state), else Vec3::ZERO)
    }

    pub fn hasten(&mut self, gain: Vec3) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.hasten(state, gain), else ());
    }

    /// A bit for each axis along which it is free to ride a carrier.
    pub fn free_axes(&self) -> u8 {
        on_kind!(self.settings, &*self.state, rig, state => rig.free_axes(state), else 0)
    }

    pub fn carry(&mut self, offset: Vec3, gain: Vec3) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.carry(state, offset, gain), else ());
    }

    pub fn is_taken_over(&self) -> bool {
        on_kind!(self.settings, &*self.state, rig, state => rig.is_taken_over(state), else false)
    }

    pub fn follow_track(&mut self, target: &mut Target<'_>) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.follow_track(state, target), else ());
    }

    pub fn swing(&self, view: &mut View, target: &Target<'_>, context: &Context<'_>) {
        on_kind!(self.settings, &*self.state, rig, state => rig.swing(state, view, target, context), else ());
    }

    pub fn push(&mut self, view: &mut View, push: Vec3, watched: Vec3, context: &Context<'_>) {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.push(state, view, push, watched, context), else ());
    }

    pub fn orbit(&mut self) -> Option<(&OrbitSettings, &mut Orbit)> {
        on_kind!(self.settings, &mut *self.state, rig, state => rig.orbit(state), else None)
    }
}
