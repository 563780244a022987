//! Starting, steering and watching actions.

use core::ffi::c_char;

use gentlecam::{BlockId, CueHandle, CueId, DirectorCall};

use super::{Director, change};
use crate::opaque::get;
use crate::pointer::{Growable, Out, size_field};
use crate::scene::{ItemKind, Scene, export_item, marker_of, name_of, scene_at};
use crate::status::{Error, Fault, Status, call};
use crate::values::{Bool, Vec3};

/// An action that is playing, for a debugging display.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LiveAction {
    /// `sizeof(GentlecamLiveAction)`.
    pub size: u32,
    /// The kind of item that started it: a zone, a cue or a rail.
    pub item_kind: ItemKind,
    /// That item's id.
    pub id: u32,
    /// If the item is a rail, the marker's place among the rail's; else 0.
    pub marker: u32,
    /// Its blend times its strength, from 0 to 1.
    pub weight: f32,
    /// The seconds since it started.
    pub seconds: f32,
    /// What kind of action it is, such as `shake`, ending in a NUL.
    pub kind: [c_char; 32],
}

impl Growable for LiveAction {}

/// Starts all the actions of the cue with this id, or none if there is no room. `handle`, which is
/// never 0, names this playing; once that has ended, its use is refused as stale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_start_cue(
    director: *mut Director,
    scene: *const Scene,
    cue: u32,
    handle: *mut u32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let handle = Out::new(handle, "handle")?;
        get(director)?;
        let (scene, cue) = (&scene_at(scene)?, CueId(cue));
        handle.put(
            change(director, Some(scene), DirectorCall::StartCue(cue), |playing| {
                playing.start_cue(scene, cue)
            })?
            .to_bits(),
        )
    })
}

/// Blends a cue's actions out, also those with time left to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_stop_cue(
    director: *mut Director,
    handle: u32,
    error: *mut Error,
) -> Status {
    let handle = CueHandle::from_bits(handle);
    call(error, || change(director, None, DirectorCall::StopCue(handle), |playing| playing.stop_cue(handle)))
}

/// Scales the weight of a cue's actions, from 0 to 1, at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_set_strength(
    director: *mut Director,
    handle: u32,
    strength: f32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let handle = CueHandle::from_bits(handle);
        change(director, None, DirectorCall::SetStrength(handle, strength), |playing| {
            playing.set_strength(handle, strength)
        })
    })
}

/// Puts a cue's point of interest at `point`. Call it in each frame to follow something that moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_set_point(
    director: *mut Director,
    handle: u32,
    point: *const Vec3,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (handle, point) = (CueHandle::from_bits(handle), get(director)?.import(point, "point")?);
        change(director, None, DirectorCall::SetPoint(handle, point), |playing| {
            playing.set_point(handle, point)
        })
    })
}

/// Says whether any of a cue's actions is still playing or fading.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_is_playing(
    director: *const Director,
    handle: u32,
    is_playing: *mut Bool,
    error: *mut Error,
) -> Status {
    call(error, || {
        let answer = get(director)?.playing.is_playing(CueHandle::from_bits(handle));
        Out::new(is_playing, "is_playing")?.put(answer.into())
    })
}

/// Counts the actions that are playing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_live_action_count(
    director: *const Director,
    scene: *const Scene,
    count: *mut u32,
    error: *mut Error,
) -> Status {
    call(error, || {
        let playing = get(director)?.playing.live_actions(&scene_at(scene)?).count();
        Out::new(count, "count")?.put(playing as u32)
    })
}

/// Describes one of the actions that are playing. The one that wins comes last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_live_action(
    director: *const Director,
    scene: *const Scene,
    index: u32,
    action: *mut LiveAction,
    error: *mut Error,
) -> Status {
    call(error, || {
        let live = get(director)?.playing.live_actions(&scene_at(scene)?).nth(index as usize);
        let out = Out::growable(action, "action")?;
        let live = live.ok_or_else(|| Fault::new(Status::INPUT, "index", "must be below the count"))?;
        let ((item_kind, id), marker) =
            (export_item(live.source.item()).unwrap_or_default(), marker_of(live.source));
        let mut kind = [0; 32];
        for (place, byte) in kind.iter_mut().take(31).zip(live.action.kind().bytes()) {
            *place = byte as c_char;
        }
        let (size, weight, seconds) = (size_field::<LiveAction>(), live.weight, live.seconds);
        out.put(LiveAction { size, item_kind, id, marker, weight, seconds, kind })
    })
}

/// How far actions have moved the block with this id from where it rests, in world units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_director_block_offset(
    director: *const Director,
    scene: *const Scene,
    block: u32,
    offset: *mut Vec3,
    error: *mut Error,
) -> Status {
    call(error, || {
        let (director, scene) = (get(director)?, &scene_at(scene)?);
        name_of(*scene, ItemKind::BLOCK, block)?;
        let moved = director.playing.block_offset(scene, BlockId(block));
        Out::new(offset, "offset")?.put(director.engine.convention.export_vector(moved).into())
    })
}
