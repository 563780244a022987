//! Reading version 1, which is these fields in this order, with no sections. It is frozen.

use glam::Vec3;

use crate::axis::AxisState;
use crate::codec::{Codec, Flaw, Persist};
use crate::director::Director;
use crate::director::camera::{Camera, LastStep};
use crate::director::state::Core;
use crate::features::pixel_size::PixelAxis;
use crate::orbit::Orbit;
use crate::playback::{ActiveAction, PlaybackState};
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
    let Core { live, other, activated, blend, residual, comfort, last, shared, .. } = &mut director.core;
    let PlaybackState { progress, slots, pairs } = &mut director.playback;
    camera(codec, live);
    camera(codec, other);
    activated.visit(codec);
    read!(codec, *blend; origin, blend, elapsed, turn, coasting, coasting_velocity);
    last.view.visit(codec);
    blend.velocity.visit(codec);
    residual.left.visit(codec);
    progress.shift.visit(codec);
    codec.option(&mut progress.last_subject, Vec3::ZERO);
    read!(codec, shared.framing; estimator, is_known);
    read!(codec, shared.occlusion; pull, velocity, floor, hold, next_floor, last_hit, pivot);
    read!(codec, shared.impacts; trauma, phase, offset, impulse);
    codec.option(&mut shared.pixel_size.axes, [PixelAxis::ZERO; 2]);
    comfort.0.visit(codec);
    progress.last_serial.visit(codec);
    read!(codec, *last; pose, steady, pixel_remainder);
    codec.option(&mut last.states, [AxisState::Stay; 3]);
    last.started.visit(codec);

    let [playing, used] = next(codec, [0_u32; 2]).map(|count| count as usize);
    let (mut spare_slot, mut spare_pair) = (ActiveAction::FREE, 0_u32);
    // What there is no room for is read all the same, so that damage is told from a lack of room.
    for index in 0..playing {
        let slot = slots.get_mut(index).unwrap_or(&mut spare_slot);
        read!(codec, *slot; source, action, serial, clock, progress, strength, ride, memory, point, stopping, fresh);
        codec.require(slot.serial != 0, Flaw::Damaged);
        if codec.flaw.is_some() {
            return;
        }
    }
    for index in 0..used {
        pairs.get_mut(index).map_or(&mut spare_pair, |pair| &mut pair.0).visit(codec);
        if codec.flaw.is_some() {
            return;
        }
    }
    codec.require(playing <= N && used <= N, Flaw::TooMany);
}

fn camera(codec: &mut Codec<'_>, Camera { id, last, rig, features }: &mut Camera) {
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
            read!(codec, state.dolly; ride, clock);
            *rig = RigState::Aim(state);
        } else {
            read!(codec, features.control; idle, shoulder);
            state.own_fov.0.visit(codec);
            *rig = RigState::Orbit(state);
        }
    }
    read!(codec, features.framing; last_point, slack, look);
    read!(codec, features.group; count, need, widening, all_in_view, by_distance);
    read!(codec, features.bounds; room, plane, centre, half, correction, glide, velocity);
    let rotation = next(codec, last.rotation);
    read!(codec, features.framing; view_size, is_held);
    *last = LastStep { rotation, started: next(codec, false) };
}
