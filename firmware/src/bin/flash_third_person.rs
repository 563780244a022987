//! An image with the third-person preset, to be weighed.

#![no_std]
#![no_main]

use gentlecam::Director;
use gentlecam_firmware::{frames, scenes};

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    frames::link(Director::new(), &scenes::THIRD_PERSON, frames::among_walls);
    0
}
