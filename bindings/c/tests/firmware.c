// Builds a level by key and plays it in static memory, with no C library, and prints a hash of the
// shots. It runs on a Cortex-M and on the host, which have to agree.

#include <gentlecam.h>

static _Alignas(16) char settings_memory[512], scene_memory[3072], director_memory[7680];
static GentlecamError error;

static void count_event(void *count, const GentlecamCameraEvent *event) { *(uint32_t *)count += 1 + event->kind; }

static GentlecamStatus build(GentlecamScene *scene) {
    static const float extent[] = {10, 20}, radius[] = {0, 0.3f, 0.4f, 0};
    GentlecamSceneSettings *settings = (GentlecamSceneSettings *)settings_memory;
    return gentlecam_scene_settings_init(settings, sizeof settings_memory, &error) ||
           gentlecam_scene_settings_set_table(settings, "runner", &error) ||
           gentlecam_scene_settings_set_number(settings, "runner.distance", 12.5, &error) ||
           gentlecam_scene_settings_set_text(settings, "zone.0.name", "canyon", &error) ||
           gentlecam_scene_settings_set_numbers(settings, "zone.0.x", extent, 2, &error) ||
           gentlecam_scene_settings_set_number(settings, "zone.0.fov", 40, &error) ||
           gentlecam_scene_settings_set_rows(settings, "zone.0.shake.radius", radius, 4, 2, &error) ||
           gentlecam_scene_init(scene, sizeof scene_memory, settings, &error);
}

// The hash as text, or null after a refusal.
static const char *play(void) {
    static GentlecamInput input = {.size = sizeof input, .dt = 1 / 64.0f};
    static GentlecamShot shot = {.size = sizeof shot};
    static uint32_t events;
    static const GentlecamHost host = {.size = sizeof host, .user = &events, .event = count_event};
    static char text[] = "00000000\n";
    GentlecamScene *scene = (GentlecamScene *)scene_memory;
    GentlecamDirector *director = (GentlecamDirector *)director_memory;
    if (build(scene) || gentlecam_director_init(director, sizeof director_memory, GENTLECAM_CONVENTION_Y_UP, &error)) {
        return NULL;
    }
    uint32_t hash = 2166136261u;
    for (int frame = 0; frame < 400; frame++) {
        const int hop = frame % 50;
        input.position.x = (float)frame / 8;
        input.position.y = hop < 30 ? (float)(hop * (30 - hop)) / 64 : 0;
        input.motion = hop < 30 ? GENTLECAM_MOTION_JUMP : GENTLECAM_MOTION_GROUND;
        if (gentlecam_director_step(director, scene, &input, &host, &shot, &error)) return NULL;
        for (size_t at = 0; at < sizeof shot; at++) hash = (hash ^ ((unsigned char *)&shot)[at]) * 16777619u;
    }
    for (int digit = 0; digit < 8; digit++) text[digit] = "0123456789abcdef"[hash >> (28 - 4 * digit) & 15];
    // One entry and one exit.
    return events == 3 ? text : NULL;
}

#if __STDC_HOSTED__
#include <stdio.h>

int main(void) {
    const char *hash = play();
    fputs(hash ? hash : error.message, stdout);
    return !hash;
}
#else
enum { PRINT = 0x04, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };

static void semihost(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

static void fault(void) { semihost(EXIT, FAILURE); }

__attribute__((noinline)) static void run(void) {
    const char *hash = play();
    semihost(PRINT, (uintptr_t)(hash ? hash : error.message));
    semihost(EXIT, hash ? SUCCESS : FAILURE);
}

void reset(void) {
    *(volatile uint32_t *)0xe000ed88 = 0x00f00000;  // CPACR: switch the FPU on.
    __asm__ volatile("dsb\nisb");
    run();
}

extern char stack_top[];
__attribute__((section(".vectors"), used)) static const uintptr_t vectors[] = {
    (uintptr_t)stack_top, (uintptr_t)reset, (uintptr_t)fault, (uintptr_t)fault};
#endif
