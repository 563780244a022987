// Linked into another test, this has it run with floating-point traps on, as an engine's debug build does.

#define _GNU_SOURCE
#include <fenv.h>
#include <stdlib.h>
#include <xmmintrin.h>

__attribute__((constructor)) static void switch_on(void) { feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW); }

__attribute__((destructor)) static void require_them_still_on(void) {
    if (_MM_GET_EXCEPTION_MASK() & (_MM_MASK_INVALID | _MM_MASK_DIV_ZERO | _MM_MASK_OVERFLOW)) abort();
}
