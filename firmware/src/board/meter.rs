//! The instructions and stack that one call takes.

use core::arch::asm;
use core::hint::black_box;

use super::system::chip;

const PAINT: u32 = 0xc0de_face;
const PAINTED_WORDS: usize = 1792;

/// What one call took.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    /// Instructions executed, those of the call itself included.
    pub instructions: u32,
    /// Bytes down to the deepest word written.
    pub stack: usize,
}

/// Runs `work` once.
#[inline(never)]
pub fn cost(work: &mut dyn FnMut()) -> Cost {
    let work = black_box(work);
    let floor = chip::stack_pointer().wrapping_sub(PAINTED_WORDS);
    // Plain loops, because a call here would write to the stack that is being measured.
    let mut word = 0;
    while word < PAINTED_WORDS {
        // SAFETY: the stack below its pointer is free, and no interrupt is enabled.
        unsafe { floor.add(word).write_volatile(PAINT) };
        word += 1;
    }
    let before = chip::clock();
    work();
    let after = chip::clock();
    word = 0;
    // SAFETY: as above.
    while word < PAINTED_WORDS && unsafe { floor.add(word).read_volatile() } == PAINT {
        word += 1;
    }
    assert!(word > 0, "the stack went below the paint");
    Cost { instructions: chip::instructions_between(before, after), stack: 4 * (PAINTED_WORDS - word) }
}

/// Fails unless the meter reads known loads rightly.
pub fn calibrate() {
    // SAFETY: these do nothing.
    let short = cost(&mut || unsafe { asm!(".rept 10", "nop", ".endr") });
    let long = cost(&mut || unsafe { asm!(".rept 510", "nop", ".endr") });
    assert_eq!(long.instructions - short.instructions, 500, "run this through the `qemu` script");
    let deep = cost(&mut || _ = black_box(&mut [0_u8; 1000]));
    assert!((1000..1100).contains(&deep.stack), "1000 bytes of stack read as {}", deep.stack);
}
