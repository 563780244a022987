//! An image with a runner under the glide law, to be weighed.

#![no_std]
#![no_main]

use gentlecam::{Runner, RunnerSettings};
use gentlecam_firmware::frames;

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    frames::link(Runner::new(), &const { RunnerSettings::platformer() }, frames::runner);
    0
}
