//! One frame.

use core::mem::MaybeUninit;

use super::Director;
use super::recording::Tail;
use crate::host::{Callbacks, Host, tell};
use crate::input::Input;
use crate::opaque::{get_mut, while_busy};
use crate::pointer::{GrownOut, grown};
use crate::scene::{Scene, header_at};
use crate::shot::Shot;
use crate::status::{Error, Outcome, Status, call};

/// Moves the camera through one frame and fills in `shot`. `host` may be NULL. A refused step calls
/// no callback, and leaves `shot` as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_step(
    director: *mut Director,
    scene: *const Scene,
    input: *const Input,
    host: *const Host,
    shot: *mut Shot,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (memory, director) = (director, get_mut(director)?);
        let room = &mut MaybeUninit::uninit();
        let (scene, input, out) =
            (header_at(scene)?, grown(input, "input", room)?, GrownOut::new(shot, "shot")?);
        let host = Host::at(host)?;
        let adapted;
        let scene = match (director.comfort_scale, &scene.chunks) {
            (None, None) => &scene.built,
            (share, _) => {
                adapted = share
                    .into_iter()
                    .fold(scene.played_by(&director.playing), gentlecam::Scene::with_comfort_scale);
                &adapted
            }
        };
        while_busy(
            memory,
            #[inline(always)]
            || {
                let tail = Tail::of(director, memory);
                if !(input.is_plain() && host.only_listens() && tail.is_none()) {
                    return step_in_full((director, tail), scene, input, *host, out);
                }
                // Most steps are plain, and the compiler then drops as much as it would for Rust.
                let (subject, Host { event: listener, user, .. }) =
                    (input.plain_subject(&director.engine.convention)?, *host);
                let stepped = director.playing.change(|playing| {
                    playing.step(scene, subject, input.frame(), &mut |event| tell(listener, user, event))
                });
                director.finish(&stepped, out)
            },
        )
    })
}

#[inline(never)]
unsafe fn step_in_full(
    (director, tail): (&mut Director, Option<&mut Tail>),
    scene: &gentlecam::Scene<'_>,
    input: &Input,
    host: Host,
    out: GrownOut<Shot>,
) -> Outcome {
    let convention = &director.engine.convention;
    let mut members = [MaybeUninit::<gentlecam::Member>::uninit(); Input::MAX_MEMBERS as usize];
    let members = imported(&mut members, input.members()?, |member| member.import(convention));
    let mut future = [MaybeUninit::<gentlecam::Vec3>::uninit(); Input::MAX_FUTURE as usize];
    let future = imported(&mut future, input.future()?, |&position| convention.import_vector(position));
    let mut targets = [MaybeUninit::<(u32, gentlecam::Vec3)>::uninit(); Input::MAX_TARGETS as usize];
    let targets = imported(&mut targets, input.targets()?, |target| {
        (target.number, convention.import_vector(target.position))
    });

    let frame = input.frame();
    let input = input
        .import(convention)?
        .with_members(members)
        .with_future(future, input.future_spacing)
        .with_targets(targets);
    let host = &mut Callbacks { host, convention };
    let stepped = director.playing.change(|playing| match tail {
        Some(tail) => tail.step(playing, scene, (input, frame), host),
        None => playing.step(scene, input, frame, host),
    });
    director.finish(&stepped, out)
}

fn imported<'r, S, T>(room: &'r mut [MaybeUninit<T>], given: &[S], import: impl Fn(&S) -> T) -> &'r [T] {
    let count = room.len().min(given.len());
    for (place, item) in room.iter_mut().zip(given) {
        place.write(import(item));
    }
    // SAFETY: so many have just been written.
    unsafe { core::slice::from_raw_parts(room.as_ptr().cast(), count) }
}

impl Director {
    /// Not inlined, so that the shot is copied as a block and not field by field.
    #[inline(never)]
    fn finish(
        &mut self,
        stepped: &Result<gentlecam::Shot, gentlecam::Error>,
        out: GrownOut<Shot>,
    ) -> Outcome {
        let shot = stepped.as_ref().map_err(|&error| error)?;
        self.shot = Some(*shot);
        let camera = self.playing.live_camera().map_or(0, |camera| camera.0);
        self.engine.specialised(
            #[inline(always)]
            |engine| out.put(Shot::export(shot, camera, engine)),
        )
    }
}
