//! A runner under a director.

use glam::{Vec2, Vec3, Vec3A};

use super::rig::{Nature, Placement, Rig, Stepped};
use crate::axis::{Law, Plane};
use crate::math::{axis_mask, length, max, quat, rarely, sin_cos};
use crate::pipeline::{Context, Fit, SEAM_SECONDS, Target, View};
use crate::playback::{BlockState, Blocks, LinkedLevel, Track, Unrolled, in_world};
use crate::reasons::Reasons;
use crate::runner::{Confine, Driver, Range, Runner, RunnerSettings, SideView, Trackers};
use crate::state::{Edit, State, state_of_parts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RunnerState {
    pub runner: Runner,
    pub blocks: BlockState,
}

state_of_parts! { RunnerState { 1 runner, 2 blocks } }

/// Locks and a takeover outlive a cut.
impl State for Runner {
    const REST: Self = Self::new();

    fn cut(&mut self) {
        self.cut();
    }

    fn translate(&mut self, offset: Vec3) {
        self.translate(offset);
    }

    fn rebind(&mut self, _: &Edit<'_>) {}
}

impl RunnerSettings {
    /// Its velocity is to be continuous.
    fn is_smooth(&self) -> bool {
        matches!(self.law, Law::Spring | Law::Glide)
    }

    #[inline(always)]
    pub(super) fn direct<const GLIDES: bool>(
        &self,
        state: &mut RunnerState,
        target: &mut Target<'_>,
        context: &Context<'_>,
    ) -> Stepped {
        let (mut settings, staged) = (self, &mut None);
        if rarely(target.fit.is_some() || target.leapt || target.restage.is_some()) {
            target.assume_velocity(&state.runner.subject);
            settings = staged.insert(self.staged(target, context));
        }
        let (track, outgrown, mut blocks) = (target.track.as_ref(), state.blocks.outgrown, None);
        let mut confine = match context.level.block_code() {
            Some(code) => {
                let in_world = Blocks::new(
                    context.now(),
                    (context.subject_position(), target.room.as_ref()),
                    self.is_smooth(),
                    &mut state.blocks,
                );
                Confinement::Among((code.confine)(blocks.insert(Unrolled::new(in_world, track))))
            }
            None => Confinement::Free(&mut state.blocks, track),
        };
        let (watched, steering) = (track.map_or(target.watched, |track| track.watched), &target.steering);
        let (runner, tracked) = (&mut state.runner, target.tracked());
        let looks_down = GLIDES && self.overhead == Some(Plane::Xz);
        if rarely(core::mem::replace(&mut runner.looked_down, looks_down) != looks_down) && runner.started {
            context.hide_break(2.0 * SEAM_SECONDS);
        }
        let shot = runner.advance::<GLIDES>(
            settings,
            tracked,
            watched.into(),
            context.frame,
            steering,
            &mut confine,
        );
        if rarely(state.blocks.outgrown != outgrown) && self.is_smooth() && state.blocks.moves_steadily() {
            context.hide_break(SEAM_SECONDS);
        }
        context.note(shot.reasons() | state.runner.lasting_reasons(self));
        Stepped { view: View::of(&shot), states: shot.states }
    }

    pub(super) fn direct_one_way<const GLIDES: bool>(
        &self,
        state: &mut RunnerState,
        target: &mut Target<'_>,
        context: &Context<'_>,
    ) -> Stepped {
        let carried = target.carried.unwrap_or_default();
        let before = state.runner.own_focus().map(|focus| focus - carried * target.dt);
        let mut stepped = self.direct::<GLIDES>(state, target, context);
        // A block that moves, or that a growing view meets, pushes it the wrong way too.
        let surroundings = (context.subject_position(), target.room.as_ref());
        let blocks = Blocks::new(context.now(), surroundings, false, &mut state.blocks);
        let before = before.zip(state.runner.own_focus()).map(|(before, now)| {
            let (wanted, open) = (before - now, blocks.open_part(before - now));
            if target.track.is_some() { before } else { before + (open - wanted) }
        });
        let back = state.runner.keep_one_way(self, before, carried);
        stepped.view.translate(back);
        context.note_if(back != Vec3::ZERO, Reasons::BLOCK);
        // The blocks have noted where the step would have ended, in the world's axes.
        let back = target.track.map_or(back, |track| track.turned(back));
        state.blocks.translate(back);
        state.blocks.moved += back;
        stepped
    }

    /// As the target leaves them for one step.
    #[inline(never)]
    fn staged(&self, target: &Target<'_>, context: &Context<'_>) -> Self {
        let mut settings = *self;
        match target.fit {
            Some(Fit::Distance(distance)) => settings.distance = distance,
            Some(Fit::Lens(size)) => settings.lens.size = size,
            None => {}
        }
        if target.leapt {
            settings.filter = Target::alert(settings.filter);
        }
        if let Some(restage) = target.restage {
            restage(&context.now(), &mut settings);
        }
        settings
    }
}

impl Rig for RunnerSettings {
    type State = RunnerState;
    const NATURE: Nature = Nature::SideOn;

    #[inline(always)]
    fn step(&self, state: &mut RunnerState, target: &mut Target<'_>, context: &Context<'_>) -> Stepped {
        self.direct::<false>(state, target, context)
    }

    fn placement(&self, _: &RunnerState, focus: Vec3, _: &Target<'_>, _: &Context<'_>) -> Placement {
        Placement { focus, distance: self.distance, screen: self.screen.into() }
    }

    fn stand(&self, subject: Vec3, _: &LinkedLevel<'_>) -> [Vec3; 2] {
        [subject + if self.overhead == Some(Plane::Xz) { Vec3::Y } else { Vec3::Z } * self.distance, subject]
    }

    fn judges_jumps(&self) -> bool {
        self.has_jumps()
    }

    fn room(&self, view_size: Vec2) -> Vec2 {
        self.room_in(view_size)
    }

    fn velocity(&self, state: &RunnerState) -> Vec3 {
        state.runner.axes.velocity.into()
    }

    fn hasten(&self, RunnerState { runner, .. }: &mut RunnerState, gain: Vec3) {
        if self.is_smooth() && runner.driver == Driver::Runner {
            runner.axes.velocity +=
                Vec3A::select(axis_mask(runner.promised & !runner.restrained), gain.into(), Vec3A::ZERO);
        }
    }

    fn free_axes(&self, state: &RunnerState) -> u8 {
        state.runner.free_axes()
    }

    fn carry(&self, state: &mut RunnerState, offset: Vec3, gain: Vec3) {
        state.runner.carry(offset, gain);
    }

    fn is_taken_over(&self, state: &RunnerState) -> bool {
        state.runner.driver != Driver::Runner
    }

    /// The runner sees the track unrolled about the point that it follows.
    fn follow_track(&self, RunnerState { runner, .. }: &mut RunnerState, target: &mut Target<'_>) {
        target.assume_velocity(&runner.subject);
        let (pivot, back) =
            (target.tracked().position, quat::from_yaw_pitch_roll(Vec3::new(-target.heading, 0.0, 0.0)));
        let (tracked, unroll) = (target.tracked_mut(), |vector: Vec3| quat::rotate(back, vector));
        tracked.velocity = tracked.velocity.map(unroll);
        tracked.anchor = tracked.anchor.map(|anchor| pivot + unroll(anchor - pivot));
        if let Some(last) = runner.last_free_position().filter(|_| target.dt > 0.0) {
            runner.translate((pivot - last) - unroll(pivot - last));
        }
        let (sine, cosine) = sin_cos(target.heading);
        target.track = Some(Track {
            pivot,
            sine,
            cosine,
            watched: pivot + unroll(target.watched - pivot),
            to_world: in_world,
        });
    }

    fn allow(state: &RunnerState, offset: Vec3, context: &Context<'_>) -> Vec3 {
        context.level.block_code().map_or(offset, |code| (code.allow)(&state.blocks, &context.now(), offset))
    }

    fn swing(&self, state: &RunnerState, view: &mut View, target: &Target<'_>, context: &Context<'_>) {
        if state.runner.driver != Driver::Runner {
            return;
        }
        if target.swing != Vec3::ZERO {
            let watched = target.track.map_or(target.watched, |track| track.watched);
            let has_pushed = swing_in_view(view, target.swing, watched, &self.staged(target, context));
            context.note_if(has_pushed, Reasons::PUSH);
        }
        if let Some(track) = &target.track {
            view.swing(track.pivot, Vec3::new(target.heading, 0.0, 0.0));
        }
    }
}

/// The swing may cost the subject no more of the view than the runner had let it lose. Says whether that took a push.
fn swing_in_view(view: &mut View, angles: Vec3, watched: Vec3, settings: &RunnerSettings) -> bool {
    let room = Vec2::splat(0.5 - settings.margin);
    let nearest = 0.5 * settings.depth_shares[0] * view.depth();
    let too_near = |view: &View| max(nearest + view.pose.local(watched).z, 0.0);
    let (was_too_near, was_outside) = (too_near(view), length(view.shortfall(watched, -room, room)));
    view.swing(view.focus, angles);
    let back = max(too_near(view) - was_too_near, 0.0);
    view.translate(view.pose.outward(Vec3::Z) * back);
    let shortfall = view.shortfall(watched, -room, room);
    let aside = shortfall * max(1.0 - was_outside / max(length(shortfall), 1e-12), 0.0);
    view.translate(aside);
    back > 0.0 || aside != Vec3::ZERO
}

enum Confinement<'s> {
    /// It still keeps the record that blocks will need, should the game switch to a level.
    Free(&'s mut BlockState, Option<&'s Track>),
    Among(&'s mut dyn Confine),
}

impl Confine for Confinement<'_> {
    #[inline(always)]
    fn goals(&mut self, view: &SideView, wanted: Vec3) -> Option<Range> {
        match self {
            Self::Free(state, _) => {
                state.held = 0;
                None
            }
            Self::Among(blocks) => blocks.goals(&{ *view }, wanted),
        }
    }

    #[inline(always)]
    fn stop(
        &mut self,
        view: &SideView,
        axes: &mut Trackers,
        rates: [f32; 3],
        dt: f32,
        is_reframing: bool,
    ) -> u8 {
        let Self::Among(blocks) = self else { return 0 };
        blocks.stop(&{ *view }, axes, rates, dt, is_reframing)
    }

    #[inline(always)]
    fn finish(&mut self, view: &SideView) {
        match self {
            Self::Free(state, None) => state.view = Some(*view),
            Self::Free(state, Some(track)) => state.view = Some((track.to_world)(track, &{ *view })),
            Self::Among(blocks) => blocks.finish(&{ *view }),
        }
    }
}
