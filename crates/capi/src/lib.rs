//! Gentlecam's C interface, from which `gentlecam.h` is generated. C# and JavaScript sit on it.
//!
//! The header is the released interface; the Rust paths in this crate are internal.
//!
//! # Safety
//! Every function checks what can be checked: null and misaligned pointers, sizes, enum values, and
//! the tag that marks memory as initialised. The caller promises the rest: a pointer that passes
//! leads to as many bytes as its type or its count says, text ends in a NUL, buffers do not overlap
//! the state, initialised state is changed only through these functions, and a callback neither
//! unwinds nor frees, rebuilds or overwrites the director or the scene of its step, or that scene's chunks.

#![cfg_attr(not(feature = "std"), no_std)]
#![warn(missing_docs)]
#![expect(clippy::missing_safety_doc, reason = "one contract, stated above, holds for every function")]
#![allow(clippy::result_large_err, reason = "a key's error owns its text, as there may be no heap")]
#![expect(unsafe_op_in_unsafe_fn, reason = "nearly every line of an entry point relies on that contract")]

mod axis;
mod chunks;
mod convention;
mod director;
mod event_list;
mod files;
mod host;
mod input;
mod opaque;
mod pointer;
mod scene;
mod settings;
mod shot;
mod spring;
mod status;
/// cbindgen:ignore
mod traps;
mod tween;
mod values;
/// cbindgen:ignore
#[cfg(all(target_arch = "wasm32", feature = "std"))]
mod wasm;

pub use axis::*;
pub use chunks::{gentlecam_scene_init_streamed, gentlecam_scene_streamed_size};
pub use convention::*;
pub use director::*;
pub use event_list::*;
pub use files::*;
pub use host::*;
pub use input::*;
pub use opaque::gentlecam_align;
pub use scene::*;
pub use settings::*;
pub use shot::*;
pub use spring::*;
pub use status::{Error, Status, gentlecam_version};
pub use tween::*;
pub use values::*;

/// A static library has to name one. The firmware test shows that nothing calls it.
#[cfg(not(any(feature = "std", test)))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
