//! All that decides one step: the input, and what the host answered.

use core::ops::Deref;

use glam::{Vec2, Vec3};

use super::coder::{Coder, OF_LISTS, Words, stored_as};
use crate::digest::Fingerprint;
use crate::director::{Director, Input, Scene};
use crate::error::Error;
use crate::frame::Frame;
use crate::pipeline::{Future, MapInput, Member, StepInput};
use crate::playback::{CameraEvent, Host, Stage};
use crate::pose::Pose;
use crate::shot::Shot;
use crate::subject::{Motion, Subject};

/// Stands for a cast that met nothing. It is one of the NaNs.
const CLEAR: u32 = u32::MAX;

/// Up to `N` items.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<T, const N: usize> {
    items: [T; N],
    count: u32,
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.items.get(..self.count as usize).unwrap_or(&[])
    }
}

impl<T: Words, const N: usize> Words for List<T, N> {
    const BLANK: Self = Self { items: [T::BLANK; N], count: 0 };
    const PLACES: usize = 1;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        self.count.pass(coder);
        coder.is_sound &= self.count as usize <= N;
        self.items.iter_mut().take(self.count as usize).for_each(|item| item.pass(coder));
    }
}

/// Says whether they fit.
fn extend<T: Copy, const N: usize>(list: &mut List<T, N>, items: &[T]) -> bool {
    let free = list.items.get_mut(list.count as usize..).and_then(|free| free.get_mut(..items.len()));
    let Some(free) = free else { return false };
    free.iter_mut().zip(items).for_each(|(place, item)| *place = *item);
    list.count = list.count.wrapping_add(items.len() as u32);
    true
}

stored_as! {
    Member = Member { position: Vec3::ZERO, radius: 0.0, weight: 0.0 }, (Vec3, [f32; 2]):
        |member| (member.position, [member.radius, member.weight]),
        |(position, [radius, weight])| Member { position, radius, weight };
}

impl Words for Motion {
    const BLANK: Self = Self::Ground;
    const PLACES: usize = 1;

    fn pass(&mut self, coder: &mut Coder<'_>) {
        use Motion::*;
        let (Ground | Wall | Zipline | Hang | Air | Jump | WallJump) = self;
        coder.variant(self, &[Ground, Wall, Zipline, Hang, Air, Jump, WallJump]);
    }
}

/// Declares a step's fields in the order in which they are stored. Those after the `;` share the places for lists.
macro_rules! recorded_step {
    ($($field:ident: $type:ty),*; $($list:ident: $list_type:ty),*) => {
        /// One step of a recording. Its fields are named after the methods that give them.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(missing_docs)]
        pub struct RecordedStep {
            $(pub $field: $type,)*
            $(pub $list: $list_type,)*
            /// A hash of the shot that it gave.
            pub(super) check: u8,
        }

        impl RecordedStep {
            pub(super) const BLANK: Self = Self { $($field: Words::BLANK,)* $($list: Words::BLANK,)* check: 0 };

            pub(super) fn pass(&mut self, coder: &mut Coder<'_>) {
                $(self.$field.pass(coder);)*
                coder.turn_to(OF_LISTS, 0);
                $(self.$list.pass(coder);)*
                self.check = coder.raw(self.check.into(), 8) as u8;
            }
        }
    };
}

recorded_step! {
    dt: f32, real_dt: Option<f32>, aspect: Option<f32>, comfort_scale: f32,
    position: Vec3, velocity: Option<Vec3>, motion: Motion, anchor: Option<Vec3>, facing: Option<Vec3>,
    tangent: Option<Vec3>, drag: Vec2, stick: Vec2, zoom: f32, look: Option<Vec2>,
    pan_and_pinch: Option<(Vec2, f32)>, cursor: Option<(Vec2, bool)>, up: Option<Vec3>, carrier: Option<[Vec3; 2]>,
    goal_velocity: Option<Vec3>, future_spacing: Option<f32>, casts: List<u32, 32>;
    targets: List<(u32, Vec3), 64>, members: List<Member, 64>, future: List<Vec3, 128>, adjusted: [Option<Pose>; 2]
}

pub(super) fn check_of(shot: &Shot) -> u8 {
    Fingerprint::of(&(shot.pose.position, shot.pose.rotation.to_array(), shot.lens.size)).0 as u8
}

impl RecordedStep {
    /// Takes in what a step is given, and says whether it all fits.
    pub(super) fn fill(&mut self, scene: &Scene<'_>, input: &Input<'_>, frame: &Frame) -> bool {
        let StepInput { subject, members, targets, hand, look, map, future, support, goal_velocity } =
            input.given;
        Subject {
            position: self.position,
            velocity: self.velocity,
            motion: self.motion,
            anchor: self.anchor,
            facing: self.facing,
            tangent: self.tangent,
        } = subject;
        self.real_dt = Some(frame.real_dt).filter(|real_dt| real_dt.to_bits() != frame.dt.to_bits());
        (self.dt, self.aspect, self.comfort_scale) = (frame.dt, frame.aspect, scene.comfort_scale);
        (self.drag, self.stick, self.zoom, self.look) = (hand.drag, hand.stick, hand.zoom, look);
        self.pan_and_pinch = map.map(|MapInput { pan, pinch, .. }| (pan, pinch));
        self.cursor = map.and_then(|map| Some((map.cursor?, map.is_grabbing)));
        self.up = support.and_then(|support| support.up);
        self.carrier = support.map(|support| [support.velocity, support.spin]);
        (self.goal_velocity, self.future_spacing) = (goal_velocity, future.map(|future| future.spacing));
        extend(&mut self.members, members)
            && extend(&mut self.targets, targets)
            && extend(&mut self.future, future.unwrap_or(Future::NONE).positions)
    }

    fn input(&self) -> Input<'_> {
        let Self { position, velocity, motion, anchor, facing, tangent, .. } = *self;
        let mut input = Input::new(Subject { position, velocity, motion, anchor, facing, tangent })
            .with_members(&self.members)
            .with_targets(&self.targets)
            .with_drag(self.drag)
            .with_stick(self.stick)
            .with_zoom(self.zoom);
        input = self.look.map_or(input, |look| input.with_look(look));
        input = self.pan_and_pinch.map_or(input, |(pan, pinch)| input.with_pan(pan).with_pinch(pinch));
        input = self.cursor.map_or(input, |(cursor, is_grabbing)| input.with_cursor(cursor, is_grabbing));
        input = self.up.map_or(input, |up| input.with_up(up));
        input = self.carrier.map_or(input, |[velocity, spin]| input.with_carrier(velocity, spin));
        input = self.goal_velocity.map_or(input, |velocity| input.with_goal_velocity(velocity));
        self.future_spacing.map_or(input, |spacing| input.with_future(&self.future, spacing))
    }

    /// Whether any of its casts met something.
    pub fn has_hit(&self) -> bool {
        self.casts.iter().any(|&cast| cast != CLEAR)
    }

    /// Takes the step again, as a director with so many `slots`. `listener` gets only its events. With the shot comes
    /// whether it seems to be the one that the game got.
    ///
    /// # Errors
    /// As for a step.
    pub fn play<const N: usize>(
        &self,
        director: &mut Director<N>,
        scene: &Scene<'_>,
        listener: &mut dyn Host,
        slots: usize,
    ) -> Result<(Shot, bool), Error> {
        let frame = Frame { dt: self.dt, real_dt: self.real_dt.unwrap_or(self.dt), aspect: self.aspect };
        let host = &mut Echo { casts: self.casts.iter(), adjusted: &self.adjusted, listener };
        let scene = &scene.with_comfort_scale(self.comfort_scale);
        let shot = director.step_within(scene, self.input(), frame, host, slots)?;
        Ok((shot, check_of(&shot) == self.check))
    }
}

/// Passes everything on to the game's host, and keeps its answers.
pub(super) struct Witness<'w> {
    pub host: &'w mut dyn Host,
    pub step: &'w mut RecordedStep,
    pub has_room: bool,
}

impl Host for Witness<'_> {
    fn event(&mut self, event: CameraEvent) {
        self.host.event(event);
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let answer = self.host.sphere_cast(from, to, radius);
        let bits = answer.map_or(CLEAR, |distance| distance.to_bits().min(CLEAR - 1));
        self.has_room &= extend(&mut self.step.casts, &[bits]);
        answer
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.host.custom(tag, weight);
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        let adjusted = self.host.adjust(stage, pose);
        self.step.adjusted[stage as usize] = Some(adjusted).filter(|adjusted| !adjusted.has_bits_of(&pose));
        adjusted
    }
}

/// Gives those answers again.
struct Echo<'e> {
    casts: core::slice::Iter<'e, u32>,
    adjusted: &'e [Option<Pose>; 2],
    listener: &'e mut dyn Host,
}

impl Host for Echo<'_> {
    fn event(&mut self, event: CameraEvent) {
        self.listener.event(event);
    }

    fn sphere_cast(&mut self, _: Vec3, _: Vec3, _: f32) -> Option<f32> {
        self.casts.next().filter(|bits| **bits != CLEAR).map(|bits| f32::from_bits(*bits))
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        self.adjusted[stage as usize].unwrap_or(pose)
    }
}
