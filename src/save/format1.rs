//! Reading version 1, which is these fields in this order, with no sections. It is frozen.

use glam::{Vec2, Vec3};

use crate::axis::AxisState;
use crate::codec::{Codec, Flaw, Persist, persist};
use crate::director::Director;
use crate::director::blend_state::Phase;
use crate::director::camera::{Camera, LastStep};
use crate::director::state::Core;
use crate::features::bounds::Chosen;
use crate::features::pixel_size::PixelAxis;
use crate::level::Ride;
use crate::math::{max, quat};
use crate::orbit::Orbit;
use crate::pipeline::{SEAM_SECONDS, View};
use crate::playback::{ActiveAction, MaybeZone, PlaybackState};
use crate::rigs::RigState;
use crate::rigs::aim::AimState;
use crate::rigs::orbit::OrbitState;
use crate::rigs::runner::RunnerState;
use crate::runner::{Runner, SideView};
use crate::state::State;

/// Reads these fields of a value.
macro_rules! read {
    ($codec:ident, $value:expr; $($field:ident),*) => {{
        let value = &mut $value;
        $(value.$field.visit($codec);)*
    }};
}

fn next<T: Persist>(codec: &mut Codec<'_>, mut blank: T) -> T {
    blank.visit(codec);
    blank
}

/// What a blend led away from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Nothing,
    Camera,
    Coasting,
}

persist! { enum Origin { Nothing, Camera, Coasting } }

/// A change of a view, or its velocity.
#[derive(Clone, Copy, PartialEq)]
struct Delta {
    position: Vec3,
    turn: Vec3,
    size: f32,
}

persist! { Delta { position, turn, size } }

/// The seconds of the step that is made up to give the seam a velocity.
const MOMENT: f32 = 1.0 / 60.0;

impl Delta {
    const NONE: Self = Self { position: Vec3::ZERO, turn: Vec3::ZERO, size: 0.0 };

    fn before(&self, mut view: View) -> View {
        view.translate(self.position * -MOMENT);
        view.pose.rotation = quat::turned(view.pose.rotation, self.turn * -MOMENT);
        view.lens = view.lens.resized(view.lens.size - self.size * MOMENT);
        view
    }
}

pub(super) fn orbit(codec: &mut Codec<'_>, orbit: &mut Orbit) {
    read!(codec, *orbit; subject, lag, velocity, banks, pole_threshold, pole_mode, orthographic, overridden);
    read!(codec, *orbit; relative, has_goals, negated, started);
}

pub(super) fn runner(codec: &mut Codec<'_>, runner: &mut Runner) {
    read!(codec, *runner; subject, axes, base, tilt, tilt_left, lock_points, held_height, states, motion);
    read!(codec, *runner; driver, asked, pinned, locked, unlocked, restrained, promised, came_through_top);
    read!(codec, *runner; anchored, orthographic, started);
}

pub(super) fn director<const N: usize>(codec: &mut Codec<'_>, director: &mut Director<N>) {
    let Core { live, other, activated, blend, seam, comfort, last, shared, .. } = &mut director.core;
    let PlaybackState { progress, slots, pairs, .. } = &mut director.playback;
    let focus_velocity = camera(codec, live);
    camera(codec, other);
    activated.visit(codec);
    let origin = next(codec, Origin::Nothing);
    read!(codec, blend.blend; seconds, easing);
    read!(codec, *blend; elapsed, turn);
    // A redirected blend no longer coasts, and an edit's jump no longer decays: the seam does both.
    let _coasting = (next(codec, View::BLANK), next(codec, Delta::NONE));
    seam.last.visit(codec);
    let (velocity, jump) = (next(codec, Delta::NONE), next(codec, Delta::NONE));
    let velocity =
        if origin == Origin::Nothing { Delta { position: focus_velocity, ..Delta::NONE } } else { velocity };
    (seam.previous, seam.dt) = (velocity.before(seam.last), MOMENT);
    match origin {
        Origin::Nothing => {}
        Origin::Camera => blend.phase = Phase::Easing,
        Origin::Coasting => {
            blend.phase = Phase::Waiting;
            seam.open(max(blend.seconds_left(), MOMENT));
        }
    }
    if jump != Delta::NONE {
        seam.open(SEAM_SECONDS);
    }
    progress.shift.visit(codec);
    codec.option(&mut progress.last_subject, Vec3::ZERO);
    shared.framing.estimator.visit(codec);
    if !next(codec, false) {
        shared.framing.cut();
    }
    read!(codec, shared.occlusion; pull, velocity, floor, hold, next_floor, last_hit, pivot);
    read!(codec, shared.impacts; trauma, phase, offset, impulse);
    codec.option(&mut shared.pixel_size.axes, [PixelAxis::ZERO; 2]);
    comfort.goal.visit(codec);
    progress.last_serial.visit(codec);
    read!(codec, *last; pose, steady, pixel_remainder);
    codec.option(&mut last.states, [AxisState::Stay; 3]);
    last.started.visit(codec);
    if last.started {
        shared.occlusion.resume(last.steady.position - seam.last.pose.position);
    }

    let [playing, used] = next(codec, [0_u32; 2]).map(|count| count as usize);
    let (mut spare_slot, mut spare_pair) = (ActiveAction::FREE, MaybeZone::NONE);
    // What there is no room for is read all the same, so that damage is told from a lack of room.
    for index in 0..playing {
        let slot = slots.get_mut(index).unwrap_or(&mut spare_slot);
        read!(codec, *slot; source, action, serial, clock, progress, strength);
        ride(codec, &mut slot.ride);
        read!(codec, *slot; memory, point, stopping, fresh);
        slot.was_fading = slot.stopping;
        codec.require(slot.serial != 0, Flaw::Damaged);
        if codec.flaw.is_some() {
            return;
        }
    }
    for index in 0..used {
        pairs.get_mut(index).unwrap_or(&mut spare_pair).visit(codec);
        if codec.flaw.is_some() {
            return;
        }
    }
    codec.require(playing <= N && used <= N, Flaw::TooMany);
}

fn ride(codec: &mut Codec<'_>, ride: &mut Ride) {
    read!(codec, *ride; distance, segment, segment_start);
    ride.chase.goal = ride.distance.value();
}

/// Returns the velocity at which it moves with its focus.
fn camera(codec: &mut Codec<'_>, Camera { id, last, rig, features, .. }: &mut Camera) -> Vec3 {
    id.visit(codec);
    if next(codec, false) {
        let mut state = RunnerState::REST;
        runner(codec, &mut state.runner);
        codec.option(&mut state.blocks.view, SideView { camera: Vec3::ZERO, half: Vec3::ZERO, focus_z: 0.0 });
        read!(codec, state.blocks; held, holders);
        *rig = RigState::Runner(state);
    } else {
        let mut state = OrbitState::REST;
        orbit(codec, &mut state.orbit);
        read!(codec, state.locks; axes, points);
        if next(codec, false) {
            let mut state = AimState { orbit: state.orbit, locks: state.locks, ..AimState::REST };
            ride(codec, &mut state.dolly.ride);
            state.dolly.clock.visit(codec);
            *rig = RigState::Aim(state);
        } else {
            read!(codec, features.control; idle, shoulder);
            state.own_fov.0.visit(codec);
            *rig = RigState::Orbit(state);
        }
    }
    read!(codec, features.framing; last_point, slack, look);
    features.group.count.visit(codec);
    // The first step finds again how far a group has to be widened.
    let _need_and_widening = next(codec, [0.0_f32; 2]);
    features.group.held = if next(codec, false) { 0b1111 } else { 0 };
    features.group.by_distance.visit(codec);
    features.bounds.room = match next(codec, 0_u16) {
        u16::MAX => Chosen::NONE,
        place => Chosen::own(place),
    };
    features.bounds.plane.visit(codec);
    let _centre_half_and_correction = next(codec, [Vec2::ZERO; 3]);
    features.bounds.glide.visit(codec);
    let rotation = next(codec, last.rotation);
    read!(codec, features.framing; view_size, is_held);
    *last = LastStep { rotation, started: next(codec, false), inherits: false, is_seeded: false };
    match rig {
        RigState::Runner(state) => state.runner.axes.velocity.into(),
        RigState::Orbit(state) => state.orbit.velocity.into(),
        _ => Vec3::ZERO,
    }
}
