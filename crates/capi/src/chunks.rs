//! Scenes whose level is streamed.

use core::mem::MaybeUninit;
use core::ptr::NonNull;

use gentlecam::ChunkSlot;

use crate::opaque;
use crate::pointer::span_mut;
use crate::scene::{Scene, header_at, whole_at};
use crate::status::{Error, Fault, Outcome, Status, call};

/// cbindgen:ignore
type Slot = ChunkSlot<&'static gentlecam::Scene<'static>>;

/// cbindgen:ignore
pub(crate) type Chunks = gentlecam::Chunks<&'static gentlecam::Scene<'static>, Slots>;

/// Those after a scene's header. They are borrowed only for each use, so that a callback can look a name up.
/// cbindgen:ignore
#[derive(Clone, Copy)]
pub(crate) struct Slots(NonNull<[Slot]>);

// SAFETY: it stands for a slice of slots, which are `Sync`.
unsafe impl Sync for Slots {}

impl AsRef<[Slot]> for Slots {
    fn as_ref(&self) -> &[Slot] {
        // SAFETY: they were initialised with their scene, which the caller keeps.
        unsafe { self.0.as_ref() }
    }
}

impl AsMut<[Slot]> for Slots {
    fn as_mut(&mut self) -> &mut [Slot] {
        // SAFETY: likewise, and no callback runs while they are being changed.
        unsafe { self.0.as_mut() }
    }
}

/// The bytes that a streamed scene with room for `capacity` chunks needs.
#[unsafe(no_mangle)]
pub extern "C" fn gentlecam_scene_streamed_size(capacity: u32) -> usize {
    opaque::size::<Scene>().saturating_add(size_of::<Slot>().saturating_mul(capacity as usize))
}

/// Sets up, in `size` bytes of memory, a scene that is `whole` with room for `capacity` chunks of level. Use it in the
/// place of `whole`, which has to outlive it. It starts with the chunks of the streamed scene `from`, or with none if
/// that is NULL. Unlike another scene it changes, and so serves one director.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gentlecam_scene_init_streamed(
    scene: *mut Scene,
    size: usize,
    whole: *const Scene,
    capacity: u32,
    from: *const Scene,
    error: *mut Error,
) -> Status {
    call(error, || {
        opaque::check_memory(scene, size)?;
        if [whole, from].contains(&scene.cast_const()) {
            return Err(Fault::new(Status::INPUT, "scene", "must be other memory than `whole` and `from`"));
        }
        let (built, from) =
            (*whole_at(whole, "whole")?, (!from.is_null()).then(|| chunks_at(from, "from")).transpose()?);
        if size < gentlecam_scene_streamed_size(capacity) {
            return Err(Fault::new(Status::CAPACITY, "size", "must be at least what the scene needs"));
        }
        if from.is_some_and(|from| from.iter().count() > capacity as usize) {
            return Err(Fault::new(Status::CAPACITY, "capacity", "must hold the chunks of `from`"));
        }
        let memory = span_mut(opaque::tail(scene).cast::<MaybeUninit<Slot>>(), capacity as usize, "scene")?;
        memory.fill(MaybeUninit::new(ChunkSlot::EMPTY));
        let mut chunks = Chunks::new(Slots(NonNull::slice_from_raw_parts(
            NonNull::from(memory).cast(),
            capacity as usize,
        )));
        for (id, chunk, origin) in from.iter().flat_map(Chunks::iter) {
            chunks.insert(id, *chunk, origin).map_err(gentlecam::Error::from)?;
        }
        opaque::init(scene, size, Scene { address: scene.addr(), built, chunks: Some(chunks) })
    })
}

pub(crate) unsafe fn chunks_at(memory: *const Scene, name: &'static str) -> Outcome<Chunks> {
    let unstreamed = || Fault::new(Status::INPUT, name, "must be set up by gentlecam_scene_init_streamed");
    header_at(memory)?.chunks.ok_or_else(unstreamed)
}
