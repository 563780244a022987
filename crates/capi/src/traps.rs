//! An engine's debug build may trap on floating-point exceptions. Rust code cannot run so: its compiler takes
//! them to be masked, and divides in idle lanes and ahead of branches. So each entry point masks them.

/// Masks the traps until it is dropped.
pub(crate) struct Masked(register::Bits);

impl Masked {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        let found = register::read();
        if register::masked(found) != found {
            register::write(register::masked(found));
        }
        Self(found)
    }
}

impl Drop for Masked {
    #[inline(always)]
    fn drop(&mut self) {
        if register::masked(self.0) != self.0 {
            register::write(self.0);
        }
    }
}

// SAFETY, of each `asm!`: it reads the control register, or writes a value that was read with only the masks changed.
// None is `nomem`, so the loads and stores of a call's arithmetic stay between them.

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse"))]
mod register {
    use core::arch::asm;
    use core::mem::MaybeUninit;

    pub(super) type Bits = u32;

    pub(super) const fn masked(mxcsr: Bits) -> Bits {
        mxcsr | 0x1f80
    }

    #[inline(always)]
    pub(super) fn read() -> Bits {
        let mut mxcsr = MaybeUninit::uninit();
        unsafe {
            asm!("stmxcsr [{}]", in(reg) mxcsr.as_mut_ptr(), options(nostack, preserves_flags));
            mxcsr.assume_init()
        }
    }

    #[cold]
    pub(super) fn write(mxcsr: Bits) {
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const mxcsr, options(nostack)) };
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod register {
    use core::arch::asm;

    pub(super) type Bits = u64;

    pub(super) const fn masked(fpcr: Bits) -> Bits {
        fpcr & !0x9f00
    }

    #[inline(always)]
    pub(super) fn read() -> Bits {
        let fpcr;
        unsafe { asm!("mrs {}, fpcr", out(reg) fpcr, options(nostack, preserves_flags)) };
        fpcr
    }

    #[cold]
    pub(super) fn write(fpcr: Bits) {
        unsafe { asm!("msr fpcr, {}", in(reg) fpcr, options(nostack)) };
    }
}

/// WebAssembly, RISC-V and Cortex-M have no such traps.
#[cfg(not(any(
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse"),
    all(target_arch = "aarch64", target_feature = "neon")
)))]
mod register {
    pub(super) type Bits = u8;

    pub(super) const fn masked(bits: Bits) -> Bits {
        bits
    }

    pub(super) const fn read() -> Bits {
        0
    }

    pub(super) const fn write(_: Bits) {}
}
