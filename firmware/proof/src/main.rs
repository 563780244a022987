//! A program that is linked and never run.
//!
//! It calls every public function on arguments and state that the compiler knows nothing about.
//! Its panic handler calls a function that does not exist, so it links only if the optimiser has
//! removed every path to a panic. It has no allocator, so it builds only if nothing needs one.

#![no_std]
#![no_main]

use core::fmt::Display;
use core::hint::black_box;
use core::ops::BitOr;

use gentlecam::__tools::*;
use gentlecam::*;

#[cfg(feature = "alloc-canary")]
extern crate alloc;

/// `.ci/targets` writes this file with `calls.py`.
static CALLS: &[fn()] = include!(env!("GENTLECAM_CALLS"));

#[inline(always)]
fn any<T>() -> T {
    // SAFETY: this is never run.
    unsafe { black_box(core::ptr::dangling::<T>()).read() }
}

fn keep<T>(value: T) {
    black_box(&value);
}

struct AnyHost;

impl Host for AnyHost {
    fn event(&mut self, event: CameraEvent) {
        keep(event);
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        keep((from, to, radius));
        any()
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        keep((tag, weight));
    }

    fn adjust(&mut self, stage: Stage, pose: Pose) -> Pose {
        keep((stage, pose));
        any()
    }
}

// The C library has `memcpy` and its kin.
#[cfg_attr(target_os = "linux", link(name = "c"))]
unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    a_panic_is_reachable()
}

#[cfg_attr(target_os = "none", unsafe(export_name = "_start"))]
#[cfg_attr(not(target_os = "none"), unsafe(export_name = "main"))]
extern "C" fn start() {
    keep(CALLS);
    #[cfg(feature = "panic-canary")]
    keep(any::<f32>().clamp(any(), any()));
    #[cfg(feature = "alloc-canary")]
    keep(alloc::boxed::Box::new(0));
}
