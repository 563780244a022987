// A game that links the archive beside another Rust library, and has its own maths.

#ifndef WITH_NEIGHBOUR
#include <dlfcn.h>
#endif
#include <gentlecam.h>
#include <math.h>

size_t neighbour_digits(uint32_t number);

int main(int count, char **arguments) {
    (void)arguments;
    size_t size = 0;
    if (gentlecam_scene_parse(NULL, 0, "[orbit]", 7, "a.toml", &size, NULL) || size == 0) return 1;
#ifdef WITH_NEIGHBOUR
    return neighbour_digits((uint32_t)count * 100) != 3;
#else
    // The neighbour would bring its own.
    double (*of_the_system)(double);
    *(void **)&of_the_system = dlsym(dlopen("libm.so.6", RTLD_NOW), "cbrt");
    for (double x = count; x < 1000; x += 0.37) {
        if (cbrt(x) != of_the_system(x)) return 2;
    }
    return 0;
#endif
}
