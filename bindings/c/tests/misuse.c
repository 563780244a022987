// Spoils each argument of each function in turn. Every such call has to be refused with the right
// status and a message, and has to leave all state as it was.

#include <gentlecam.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define S(name) GENTLECAM_STATUS_##name
enum { ROOM = 16384 };

static const char TOML[] = "[[camera]]\nname = 'side'\nrunner = {}\n[[camera]]\nname = 'round'\norbit = {}\n"
                           "[[cue]]\nname = 'boss'\npoint_of_interest = { position = [1, 2, 3] }\n"
                           "[[zone]]\nname = 'cave'\nx = [5, 9]\nfov = 40\n"
                           "[[block]]\nname = 'pit'\ny = [-9, -8]\nstops = 'down'\n";

// All that the calls can change, so that it can be put back with one assignment.
static struct World {
    _Alignas(16) char settings[1024], scene[ROOM], runner[ROOM], orbit[ROOM], tween[128], tracker[128], spare[ROOM],
        streamed[ROOM], chunk[ROOM];
} world, before;

static GentlecamSceneSettings *const settings = (GentlecamSceneSettings *)world.settings;
static GentlecamScene *const scene = (GentlecamScene *)world.scene;
static GentlecamDirector *const director = (GentlecamDirector *)world.runner;
static GentlecamDirector *const orbit = (GentlecamDirector *)world.orbit;
static GentlecamTween *const tween = (GentlecamTween *)world.tween;
static GentlecamAxisTracker *const tracker = (GentlecamAxisTracker *)world.tracker;
static GentlecamScene *const streamed = (GentlecamScene *)world.streamed, *const chunk = (GentlecamScene *)world.chunk;
static void *const spare = world.spare;
static GentlecamError error;
static int refusals;

#define CHECK(holds) \
    ((holds) ? (void)0 : (printf("misuse.c:%d: %s (last message: %s)\n", __LINE__, #holds, error.message), exit(1)))

// The state as the interface shows it, since its memory has padding.
typedef struct {
    unsigned char saved[2][4096];
    GentlecamTweenReading tween;
    GentlecamAxisTrackerReading tracker;
    char settings[sizeof world.settings - 32];
    uint32_t zones;
} Snapshot;

static void take(Snapshot *snapshot) {
    size_t length;
    memset(snapshot, 0, sizeof *snapshot);
    snapshot->tween.size = sizeof snapshot->tween, snapshot->tracker.size = sizeof snapshot->tracker;
    CHECK(!gentlecam_director_save(director, snapshot->saved[0], 4096, &length, NULL));
    CHECK(!gentlecam_director_save(orbit, snapshot->saved[1], 4096, &length, NULL));
    CHECK(!gentlecam_tween_read(tween, &snapshot->tween, NULL));
    CHECK(!gentlecam_axis_tracker_read(tracker, &snapshot->tracker, NULL));
    CHECK(!gentlecam_scene_count(scene, GENTLECAM_ITEM_KIND_ZONE, &snapshot->zones, NULL));
    memcpy(snapshot->settings, world.settings + 32, sizeof snapshot->settings);
}

static Snapshot untouched;

// Each wrapped argument offers some ways to be spoiled; the one numbered `chosen` is taken.
static int chosen, offered;
static GentlecamStatus expected, also_allowed;

static int spoil(GentlecamStatus status) {
    if (offered++ != chosen) return 0;
    expected = also_allowed = status;
    return 1;
}

static void *bytes(const void *pointer) { return spoil(S(POINTER)) ? NULL : (void *)pointer; }
static void *optional(const void *pointer) { return spoil(S(POINTER)) ? (char *)pointer + 1 : (void *)pointer; }
static void *pointer(const void *good) { return bytes(optional(good)); }
static uint32_t number(uint32_t good, GentlecamStatus status) { return spoil(status) ? 0x7fffffff : good; }
static uint32_t choice(uint32_t good) { return number(good, S(INPUT)); }
static size_t room(size_t good) { return spoil(S(CAPACITY)) ? 8 : good; }

static float real(float good) {
    const int is_nan = spoil(S(INPUT)), is_infinite = spoil(S(INPUT));
    if (is_nan || is_infinite) also_allowed = S(SETTING);
    return is_nan ? NAN : is_infinite ? INFINITY : good;
}

static void *state(void *good) {
    static _Alignas(16) char zeros[16], noise[16] = "0123456789abcde";
    const int is_zeroed = spoil(S(UNINITIALISED)), is_noise = spoil(S(UNINITIALISED));
    if (spoil(S(UNINITIALISED))) good = good == tween ? (void *)tracker : (void *)tween;
    return pointer(is_zeroed ? zeros : is_noise ? noise : good);
}

// A wrong size lies in four bytes of the heap, so that valgrind sees any access beyond it.
static uint32_t *wrong_size;

static void *sized_or_short_by(uint32_t lack, const void *good) {
    const uint32_t size = *(const uint32_t *)good, wrong[] = {0, size - lack, size + 4};
    for (int index = 0; index < 3; index++) {
        if (spoil(S(STRUCT_SIZE))) *wrong_size = wrong[index], good = wrong_size;
    }
    return pointer(good);
}

static void *sized(const void *good) { return sized_or_short_by(4, good); }

static int judge(GentlecamStatus status, int line) {
    const int is_spoiled = chosen < offered;
    Snapshot now;
    if (is_spoiled) take(&now);
    const char *fault = !is_spoiled                                     ? (status ? "a sound call was refused" : NULL)
                        : status != expected && status != also_allowed ? "the wrong status"
                        : strlen(error.message) < 10                   ? "no message"
                        : memcmp(&now, &untouched, sizeof now)         ? "the state changed"
                                                                       : NULL;
    if (fault) printf("misuse.c:%d: way %d: %s: %u %s\n", line, chosen, fault, status, error.message), exit(1);
    world = before, error.message[0] = 0, offered = 0, refusals += is_spoiled;
    chosen = is_spoiled ? chosen + 1 : 0;
    return is_spoiled;
}

#define EACH(function, ...) \
    while (judge(function(__VA_ARGS__, &error), __LINE__)) {}

#define VEC3 pointer(&(GentlecamVec3){real(1), real(2), real(3)})
#define VEC4 pointer(&(GentlecamVec4){real(0), real(0), real(0), real(1)})
#define VELOCITY pointer(&(GentlecamVec4){real(0), real(1), real(0), 0})
#define SPRING sized(&(GentlecamSpring){sizeof(GentlecamSpring), real(32), real(16), real(1), real(0.1f)})
#define NEW_SPRING sized(&(GentlecamSpring){.size = sizeof(GentlecamSpring)})
#define OUT(Type) pointer((Type[1]){0})
#define OUT_SIZED(Type) sized(&(Type){.size = sizeof(Type)})
#define OUT_VECTOR(Type) pointer(&(Type){.x = 0})
#define PLAYING state(director), state(scene)
#define ORBITING state(orbit), state(scene)

static const GentlecamInput STILL = {.size = sizeof STILL, .dt = 0.01f};
static GentlecamShot shot = {.size = sizeof shot};
static uint32_t handle;

static void set_up(void) {
    size_t needed;
    CHECK(gentlecam_align() == 16 && gentlecam_version() >= 1000);
    CHECK(!gentlecam_scene_settings_parse(settings, sizeof world.settings, TOML, strlen(TOML), "a.toml", &needed, &error));
    CHECK(!gentlecam_scene_init(scene, ROOM, settings, &error));
    CHECK(!gentlecam_director_init(director, gentlecam_director_size(), GENTLECAM_CONVENTION_UNITY, &error));
    CHECK(!gentlecam_director_init(orbit, ROOM, GENTLECAM_CONVENTION_Z_UP, &error));
    CHECK(!gentlecam_director_activate_camera(orbit, scene, 1, &error));
    CHECK(!gentlecam_director_start_cue(director, scene, 0, &handle, &error));
    CHECK(!gentlecam_director_step(director, scene, &STILL, NULL, &shot, &error));
    CHECK(!gentlecam_director_step(orbit, scene, &STILL, NULL, &shot, &error));
    CHECK(!gentlecam_tween_init(tween, gentlecam_tween_size(), GENTLECAM_TWEEN_KIND_ROTATION, &(GentlecamVec4){.w = 1}, &error));
    CHECK(!gentlecam_axis_tracker_init(tracker, gentlecam_axis_tracker_size(), 1, &error));
    static const char cave[] = "chunk = true\naxes = 'y_down'\nroom = [{ name = 'cave', x = [0, 400], y = [0, 200] }]\n"
                               "zone = [{ name = 'door', x = [0, 50] }]";
    CHECK(!gentlecam_scene_parse(chunk, ROOM, cave, strlen(cave), "cave.toml", &needed, &error));
    CHECK(!gentlecam_scene_init_streamed(streamed, gentlecam_scene_streamed_size(2), scene, 2, NULL, &error));
    CHECK(!gentlecam_director_add_chunk(director, streamed, 7, chunk, 900, 0, 0, NULL, &error));
    before = world;
    take(&untouched);
}

static void spoil_scenes(void) {
    static const float rows[] = {0, 40, 1, 50};
    EACH(gentlecam_scene_settings_init, pointer(spare), room(64));
    EACH(gentlecam_scene_settings_copy, pointer(spare), room(ROOM), state(settings));
    EACH(gentlecam_scene_settings_parse, pointer(spare), room(ROOM), bytes(TOML), strlen(TOML), bytes("a"), OUT(size_t));
    EACH(gentlecam_scene_settings_set_number, state(settings), bytes("zone.0.fov"), spoil(S(SETTING)) ? NAN : 50);
    EACH(gentlecam_scene_settings_set_bool, state(settings), bytes("block.0.lethal"), 1);
    EACH(gentlecam_scene_settings_set_text, state(settings), bytes("zone.0.name"), spoil(S(INPUT)) ? "\xff" : "a");
    EACH(gentlecam_scene_settings_set_text, settings, spoil(S(SETTING)) ? "zone.0.nmae" : "zone.0.name", bytes("a"));
    EACH(gentlecam_scene_settings_set_numbers, state(settings), bytes("zone.0.x"), pointer(rows), spoil(S(INPUT)) ? SIZE_MAX : 2);
    EACH(gentlecam_scene_settings_set_rows, state(settings), bytes("zone.0.fov"), pointer(rows), 4, spoil(S(INPUT)) ? 0 : choice(2));
    EACH(gentlecam_scene_settings_set_table, state(settings), bytes("impacts"));
    EACH(gentlecam_scene_settings_remove, state(settings), bytes("zone.0"));
    EACH(gentlecam_scene_size, state(settings), OUT(size_t));
    EACH(gentlecam_scene_init, pointer(scene), room(ROOM), state(settings));
    EACH(gentlecam_scene_parse, pointer(scene), room(ROOM), bytes(TOML), strlen(TOML) - 2 * spoil(S(SETTING)), bytes("a"), OUT(size_t));
    EACH(gentlecam_scene_count, state(scene), choice(GENTLECAM_ITEM_KIND_CUE), OUT(uint32_t));
    EACH(gentlecam_scene_find, state(scene), choice(GENTLECAM_ITEM_KIND_CUE), bytes(spoil(S(INPUT)) ? "bos" : "boss"), OUT(uint32_t));
    EACH(gentlecam_scene_name, state(scene), choice(GENTLECAM_ITEM_KIND_CUE), choice(0), OUT(const char *), OUT(size_t));
}

#define REALS {real(1), real(2), real(3)}
#define MEMBERS pointer((GentlecamMember[]){{REALS, real(1), real(1)}})
#define INPUT                                                                                             \
    sized(&(GentlecamInput){sizeof(GentlecamInput), choice(31), MEMBERS, number(1, S(CAPACITY)),          \
                            number(sizeof(GentlecamMember), S(STRUCT_SIZE)), choice(0), REALS, REALS,     \
                            REALS, REALS, REALS, real(0.1f), real(0.1f), real(1), {real(0), real(0)},     \
                            {real(0), real(0)}, real(0), pointer((GentlecamVec3[]){REALS}),               \
                            number(1, S(CAPACITY)), real(0.1f), .targets = NULL})
#define HANDLE number(handle, S(STALE_HANDLE))

static void spoil_directors(void) {
    GentlecamHost host = {.size = sizeof host};
    EACH(gentlecam_director_init, pointer(director), room(ROOM), choice(0));
    EACH(gentlecam_director_step, PLAYING, INPUT, NULL, OUT_SIZED(GentlecamShot));
    EACH(gentlecam_director_step, director, scene, &STILL, optional(&host), &shot);
    EACH(gentlecam_director_step, director, scene, &STILL,
         &(GentlecamHost){.size = number(sizeof host, S(STRUCT_SIZE)), .reserved = choice(0)}, &shot);
    EACH(gentlecam_director_world_to_screen, state(director), OUT_VECTOR(GentlecamVec3), OUT_VECTOR(GentlecamVec2), OUT(GentlecamBool));
    EACH(gentlecam_director_overlay, state(director), OUT_SIZED(GentlecamOverlay));
    EACH(gentlecam_director_set_comfort_scale, state(director), real(0.5f));
    EACH(gentlecam_director_rig_kind, PLAYING, OUT(GentlecamRigKind));
    EACH(gentlecam_director_cut, state(director));
    EACH(gentlecam_director_shift_origin, state(director), VEC3);
    EACH(gentlecam_director_activate_camera, PLAYING, choice(1));
    EACH(gentlecam_director_deactivate_camera, state(director));
    EACH(gentlecam_director_switch_scene, PLAYING, state(scene));
    EACH(gentlecam_director_add_trauma, state(director), real(0.5f));
    EACH(gentlecam_director_trauma, state(director), OUT(float));
    EACH(gentlecam_director_kick, state(director), VEC3, optional(&(GentlecamVec3)REALS), real(9));
    EACH(gentlecam_director_start_cue, PLAYING, choice(0), OUT(uint32_t));
    EACH(gentlecam_director_stop_cue, state(director), HANDLE);
    EACH(gentlecam_director_set_strength, state(director), HANDLE, real(0.5f));
    EACH(gentlecam_director_set_point, state(director), HANDLE, VEC3);
    EACH(gentlecam_director_is_playing, state(director), handle, OUT(GentlecamBool));
    EACH(gentlecam_director_live_action_count, PLAYING, OUT(uint32_t));
    EACH(gentlecam_director_live_action, PLAYING, choice(0), OUT_SIZED(GentlecamLiveAction));
    EACH(gentlecam_director_block_offset, PLAYING, choice(0), OUT_VECTOR(GentlecamVec3));
    EACH(gentlecam_director_save, state(director), bytes(spare), room(ROOM), OUT(size_t));
    EACH(gentlecam_director_load, state(director), bytes(untouched.saved[1]), spoil(S(SAVED_STATE)) ? 99 : 4096);
    EACH(gentlecam_orbit_set_goal, ORBITING, choice(0), real(1));
    EACH(gentlecam_orbit_move_goal, ORBITING, choice(0), real(1));
    EACH(gentlecam_orbit_reset_goal, ORBITING, choice(0));
    EACH(gentlecam_orbit_reset_goal, spoil(S(WRONG_CAMERA)) ? director : orbit, scene, 0);
    EACH(gentlecam_orbit_seed, ORBITING, pointer(&(GentlecamPose){REALS, {real(0), 0, 0, real(1)}}));
    EACH(gentlecam_orbit_value, state(orbit), choice(0), OUT(float));
    EACH(gentlecam_orbit_value, spoil(S(WRONG_CAMERA)) ? director : orbit, 0, OUT(float));
    EACH(gentlecam_orbit_goal, state(orbit), choice(0), OUT(float));
    EACH(gentlecam_director_guards, PLAYING, OUT_SIZED(GentlecamGuards));
    EACH(gentlecam_director_guards, spoil(S(WRONG_CAMERA)) ? orbit : director, scene, OUT_SIZED(GentlecamGuards));
    EACH(gentlecam_runner_lock, PLAYING, choice(0));
    EACH(gentlecam_runner_lock, spoil(S(WRONG_CAMERA)) ? orbit : director, scene, 0);
    EACH(gentlecam_runner_lock_at, PLAYING, choice(0), real(1));
    EACH(gentlecam_runner_unlock, PLAYING, choice(0));
    EACH(gentlecam_runner_take_over, PLAYING, pointer(&(GentlecamPose){REALS, {real(0), 0, 0, real(1)}}));
    EACH(gentlecam_runner_hand_back, PLAYING, VEC3);
}

static void spoil_chunks(void) {
    GentlecamHost host = {.size = sizeof host};
    EACH(gentlecam_scene_init_streamed, pointer(spare), room(ROOM), state(scene), 2, optional(streamed));
    EACH(gentlecam_director_add_chunk, state(director), state(streamed), spoil(S(INPUT)) ? 7 : choice(8), state(chunk),
         spoil(S(INPUT)) ? NAN : 1, spoil(S(INPUT)) ? 1e13 : 2, 3, optional(&host));
    EACH(gentlecam_director_drop_chunk, state(director), state(streamed), spoil(S(INPUT)) ? 8 : choice(7), optional(&host));
    EACH(gentlecam_director_view_rectangle, state(director), OUT_VECTOR(GentlecamVec3), OUT_VECTOR(GentlecamVec3));
}

static void spoil_shots(void) {
    EACH(gentlecam_director_blend_progress, state(director), OUT(float), OUT(GentlecamBool));
    EACH(gentlecam_director_screen_ray, state(director), pointer(&(GentlecamVec2){real(1), real(0)}), OUT_VECTOR(GentlecamVec3),
         OUT_VECTOR(GentlecamVec3));
    EACH(gentlecam_director_mix, pointer((const GentlecamDirector *[]){state(director), state(orbit)}),
         pointer((float[]){real(1), real(2)}), spoil(S(CAPACITY)) ? 0 : number(2, S(CAPACITY)), OUT_SIZED(GentlecamShot));
    EACH(gentlecam_director_split, state(director), state(orbit), real(0.25f), OUT_SIZED(GentlecamShot),
         OUT_SIZED(GentlecamShot), OUT_VECTOR(GentlecamVec2), OUT(float));
}

static void spoil_springs(void) {
    float values[4] = {0};
    EACH(gentlecam_spring_init, NEW_SPRING, real(32), real(16));
    EACH(gentlecam_spring_from_frequency, NEW_SPRING, real(2), real(1));
    EACH(gentlecam_spring_from_half_life, NEW_SPRING, real(0.1f));
    EACH(gentlecam_spring_from_deadline, NEW_SPRING, real(1), real(0.1f), real(1), real(0));
    EACH(gentlecam_spring_step_all, SPRING, pointer(&(float){real(1)}), pointer(&(float){real(1)}), 1, real(0.1f));
    EACH(gentlecam_spring_step_all, SPRING, values, values + 2 - spoil(S(INPUT)), 2, 0.1f);
    EACH(gentlecam_tween_init, pointer(tween), room(128), choice(GENTLECAM_TWEEN_KIND_ROTATION), VEC4);
    EACH(gentlecam_tween_set_goal, state(tween), VEC4);
    EACH(gentlecam_tween_add_velocity, state(tween), VELOCITY);
    EACH(gentlecam_tween_step, state(tween), SPRING, real(0.1f), OUT_VECTOR(GentlecamVec4));
    EACH(gentlecam_tween_follow, state(tween), SPRING, VEC4, VELOCITY, real(0.1f), OUT_VECTOR(GentlecamVec4));
    EACH(gentlecam_tween_read, state(tween), OUT_SIZED(GentlecamTweenReading));
    EACH(gentlecam_axis_tracker_init, pointer(tracker), room(128), real(1));
    EACH(gentlecam_axis_tracker_step, state(tracker),
         // Four bytes short is its first size, which is accepted.
         sized_or_short_by(8, &(GentlecamAxisSettings){sizeof(GentlecamAxisSettings), choice(0), real(5), real(20), real(9)}),
         choice(1), real(2), real(0), real(0.1f), OUT(float));
    EACH(gentlecam_axis_tracker_read, state(tracker), OUT_SIZED(GentlecamAxisTrackerReading));
}

static void cut_during_the_step(void *status, const GentlecamCameraEvent *event) {
    (void)event;
    *(GentlecamStatus *)status = gentlecam_director_cut(director, &error);
}

static void a_callback_cannot_call_its_own_director(void) {
    GentlecamStatus inner = S(OK);
    GentlecamHost host = {.size = sizeof host, .user = &inner, .event = cut_during_the_step};
    GentlecamInput in_cave = {.size = sizeof in_cave, .position.x = 6, .dt = 0.1f};
    CHECK(!gentlecam_director_step(director, scene, &in_cave, &host, &shot, &error));
    CHECK(inner == S(BUSY) && strstr(error.message, "callback"));
    CHECK(!gentlecam_director_cut(director, &error));
}

static void events_are_listed_and_those_without_room_counted(void) {
    GentlecamCameraEvent *one = malloc(sizeof *one);
    GentlecamHost host = {.size = sizeof host};
    EACH(gentlecam_host_list_events, sized(&host),
         sized(&(GentlecamEventList){.size = sizeof(GentlecamEventList), .event_size = number(sizeof *one, S(STRUCT_SIZE)),
                                     .events = pointer(one), .capacity = 1, .reserved = choice(0)}));

    GentlecamEventList list = {.size = sizeof list, .event_size = sizeof *one, .events = one, .capacity = 1};
    const GentlecamInput in_cave = {.size = sizeof in_cave, .position.x = 6, .dt = 0.1f};
    CHECK(!gentlecam_host_list_events(&host, &list, &error));
    CHECK(!gentlecam_director_step(director, scene, &in_cave, &host, &shot, &error));
    CHECK(list.count == 1 && list.dropped == 0);
    CHECK(!gentlecam_director_cut(director, &error) && !gentlecam_director_step(director, scene, &STILL, &host, &shot, &error));
    CHECK(list.count == 1 && list.dropped == 1 && one->kind == GENTLECAM_EVENT_KIND_ENTER);
    CHECK(!gentlecam_host_list_events(&host, &list, &error) && list.count == 0 && list.dropped == 0);
    free(one);
    world = before;
}

static void a_scene_that_moved_or_failed_is_refused(void) {
    memcpy(spare, scene, ROOM);
    CHECK(gentlecam_director_step(director, spare, &STILL, NULL, &shot, &error) == S(UNINITIALISED));
    CHECK(!gentlecam_scene_settings_set_number(settings, "zone.0.fov", 200, &error));
    CHECK(gentlecam_scene_init(scene, ROOM, settings, &error) == S(SETTING));
    CHECK(strstr(error.message, "zone.0.fov") && strstr(error.message, "cave"));
    CHECK(gentlecam_director_step(director, scene, &STILL, NULL, &shot, NULL) == S(UNINITIALISED));
    world = before;
}

static void a_refusal_names_its_field_and_line(void) {
    static const char bad[] = "[runner]\ndistance = -1\n";
    size_t needed;
    CHECK(gentlecam_scene_parse(NULL, 0, bad, strlen(bad), "a", &needed, &error) == S(SETTING));
    CHECK(!strcmp(error.field, "runner.distance") && error.line == 2);
    CHECK(gentlecam_scene_parse(NULL, 0, "[", 1, "a", &needed, &error) == S(SETTING));
    CHECK(!strcmp(error.field, "") && error.line == 1);
    CHECK(gentlecam_scene_settings_set_number(settings, "zone.0.fvo", 1, &error) == S(SETTING));
    CHECK(!strcmp(error.field, "zone.0.fvo") && error.line == 0);
    CHECK(gentlecam_director_set_comfort_scale(director, 2, &error) == S(INPUT));
    CHECK(!strcmp(error.field, "comfort_scale"));
}

static void only_steering_that_succeeds_makes_a_camera_live(void) {
    GentlecamRigKind kind;
    float goal;
    CHECK(!gentlecam_director_activate_camera(director, scene, 1, &error));
    CHECK(!gentlecam_director_rig_kind(director, scene, &kind, &error) && kind == GENTLECAM_RIG_KIND_ORBIT);
    CHECK(gentlecam_runner_lock(director, scene, GENTLECAM_AXIS_X, &error) == S(WRONG_CAMERA));
    CHECK(gentlecam_orbit_set_goal(director, scene, GENTLECAM_CHANNEL_DISTANCE, NAN, &error) == S(INPUT));
    CHECK(gentlecam_orbit_goal(director, GENTLECAM_CHANNEL_DISTANCE, &goal, &error) == S(WRONG_CAMERA));
    CHECK(!gentlecam_orbit_set_goal(director, scene, GENTLECAM_CHANNEL_DISTANCE, 3, &error));
    CHECK(!gentlecam_orbit_goal(director, GENTLECAM_CHANNEL_DISTANCE, &goal, &error) && goal == 3);
    world = before;
}

static void one_byte_short_is_refused(void) {
    size_t size;
    CHECK(!gentlecam_scene_size(settings, &size, &error));
    CHECK(gentlecam_scene_init(spare, size - 1, settings, &error) == S(CAPACITY));
    CHECK(gentlecam_director_init(spare, gentlecam_director_size() - 1, 0, &error) == S(CAPACITY));
    CHECK(!gentlecam_director_save(director, NULL, 0, &size, &error));
    CHECK(gentlecam_director_save(director, spare, size - 1, &size, &error) == S(CAPACITY));
    CHECK(!gentlecam_scene_settings_parse(NULL, 0, TOML, strlen(TOML), "a", &size, &error));
    CHECK(gentlecam_scene_settings_copy(spare, size - 1, settings, &error) == S(CAPACITY));
    CHECK(!gentlecam_scene_settings_copy(spare, size, settings, &error));
    CHECK(gentlecam_scene_settings_set_table(spare, "impacts", &error) == S(CAPACITY));
}

static void a_long_message_is_cut_between_characters(void) {
    char name[2001] = "";
    size_t needed;
    for (int count = 0; count < 1000; count++) strcat(name, "é");
    GentlecamError *alone = malloc(sizeof *alone);
    CHECK(gentlecam_scene_parse(NULL, 0, "[", 1, name, &needed, alone) == S(SETTING));
    CHECK(strlen(alone->message) == sizeof alone->message - 2);
    free(alone);
}

// Each is in a block of just its size, so that valgrind sees any access beyond it.
static void structs_from_an_earlier_header_are_read(void) {
    const GentlecamInput input = {.size = offsetof(GentlecamInput, future), .position.x = 3, .dt = 0.1f};
    const GentlecamAxisSettings axis = {.size = offsetof(GentlecamAxisSettings, view), GENTLECAM_LAW_RIGID, 5, 20};
    void *short_input = memcpy(malloc(input.size), &input, input.size);
    void *short_axis = memcpy(malloc(axis.size), &axis, axis.size);
    float position;
    CHECK(!gentlecam_director_cut(orbit, &error));
    CHECK(!gentlecam_director_step(orbit, scene, short_input, NULL, &shot, &error) && shot.focus.x == 3);
    CHECK(!gentlecam_axis_tracker_step(tracker, short_axis, GENTLECAM_AXIS_STATE_FOLLOW, 7, 0, 0.1f, &position, &error));
    CHECK(position == 7);
    free(short_input), free(short_axis);
    world = before;
}

static void a_shot_from_an_earlier_header_is_written_no_further(void) {
    const GentlecamInput input = {.size = sizeof input, .position.x = 5, .dt = 0.1f};
    GentlecamShot earlier = {.size = offsetof(GentlecamShot, reasons), .reasons = 77};
    CHECK(!gentlecam_director_cut(orbit, &error));
    CHECK(!gentlecam_director_step(orbit, scene, &input, NULL, &earlier, &error));
    CHECK(earlier.size == offsetof(GentlecamShot, reasons) && earlier.focus.x == 5 && earlier.reasons == 77);
    world = before;
}

static GentlecamBool wall_two_metres_off(void *user, const GentlecamVec3 *from, const GentlecamVec3 *to, float radius, float *distance) {
    (void)user, (void)from, (void)to, (void)radius;
    *distance = 2;
    return 1;
}

// In Unity's axes, where the preset starts by looking along +Z.
static void the_third_person_preset_takes_its_inputs(void) {
    static const char toml[] = "preset = 'third_person'\nlock_on = { target = 3 }";
    const GentlecamNumberedTarget boss = {3, {20, 1.5f, 0}};
    const GentlecamHost walls = {.size = sizeof walls, .sphere_cast = wall_two_metres_off};
    const GentlecamPose looking_back = {.rotation.y = 1};
    GentlecamInput input = {.size = sizeof input, .dt = 0.02f, .has = GENTLECAM_HAS_CARRIER, .carrier_spin.y = 1};
    size_t needed;
    CHECK(!gentlecam_scene_parse(scene, ROOM, toml, strlen(toml), "a", &needed, &error));
    CHECK(!gentlecam_director_init(director, ROOM, GENTLECAM_CONVENTION_UNITY, &error));
    // A positive spin there turns +Z towards +X, and so the camera behind the hero towards -X.
    for (int frame = 0; frame < 40; frame++) CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    CHECK(shot.pose.position.x < -3 && shot.reasons == 0);

    input.has = GENTLECAM_HAS_UP, input.up.y = -1;
    CHECK(!gentlecam_director_cut(director, &error) && !gentlecam_director_step(director, scene, &input, &walls, &shot, &error));
    CHECK(shot.pose.position.y < -1.5f && shot.reasons == (GENTLECAM_REASONS_CUT | GENTLECAM_REASONS_WALL) && shot.closeness > 0.59f);

    input.has = 0;
    CHECK(!gentlecam_director_cut(director, &error) && !gentlecam_orbit_seed(director, scene, &looking_back, &error));
    CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error) && shot.pose.position.z > 2);

    input.targets = &boss, input.target_count = 1;
    for (int frame = 0; frame < 100; frame++) CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    CHECK(shot.pose.position.x < -3);
    input.target_count = GENTLECAM_INPUT_MAX_TARGETS + 1;
    CHECK(gentlecam_director_step(director, scene, &input, NULL, &shot, &error) == S(CAPACITY));
    world = before;
}

static void a_preset_with_foresight_sets_off_before_its_subject(void) {
    static const char toml[] = "preset = 'platformer'\nforesight = {}";
    const GentlecamVec3 future[] = {{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {6, 0, 0}};
    const GentlecamInput input = {.size = sizeof input, .dt = 0.02f, .future = future, .future_count = 4, .future_spacing = 0.25f};
    size_t needed;
    CHECK(!gentlecam_scene_parse(scene, ROOM, toml, strlen(toml), "a", &needed, &error));
    CHECK(!gentlecam_director_init(director, ROOM, GENTLECAM_CONVENTION_UNITY, &error));
    for (int frame = 0; frame < 20; frame++) CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    CHECK(shot.focus.x > 0.1f);
    world = before;
}

static void note_event(void *text, const GentlecamCameraEvent *event) {
    const char *name;
    size_t length;
    CHECK(!gentlecam_scene_name(streamed, event->item_kind, event->id, &name, &length, &error));
    strcat(strncat(text, name, length), event->kind == GENTLECAM_EVENT_KIND_EXIT ? "- " : "+ ");
}

static void a_chunk_is_filmed_in_a_y_down_world(void) {
    static const char toml[] = "axes = 'y_down'\nrunner = { law = 'rigid', screen = [0.5, 0.5] }\nbounds = {}\n"
                               "lens = { ortho_height = 90, aspect = 2 }\nframing = { look_reach = [0, 20] }";
    char heard[99] = "";
    const GentlecamHost host = {.size = sizeof host, .user = heard, .event = note_event};
    GentlecamInput input = {.size = sizeof input, .position = {1010, 195, 0}, .dt = 0.1f};
    GentlecamVec3 low, high;
    size_t needed;
    CHECK(!gentlecam_scene_parse(scene, ROOM, toml, strlen(toml), "a", &needed, &error));
    CHECK(!gentlecam_scene_init_streamed(streamed, ROOM, scene, 1, NULL, &error));
    CHECK(!gentlecam_director_init(director, ROOM, GENTLECAM_CONVENTION_Y_DOWN_2D, &error));
    CHECK(gentlecam_director_add_chunk(director, scene, 3, chunk, 0, 0, 0, NULL, &error) && strstr(error.message, "streamed"));
    CHECK(!gentlecam_director_add_chunk(director, streamed, 3, chunk, 1000, 0, 0, &host, &error));
    CHECK(gentlecam_director_add_chunk(director, streamed, 4, chunk, 0, 0, 0, &host, &error) == S(CAPACITY));
    CHECK(!gentlecam_director_step(director, streamed, &input, &host, &shot, &error));
    CHECK(!gentlecam_director_view_rectangle(director, &low, &high, &error));
    CHECK(fabsf(low.x - 1000) + fabsf(low.y - 110) + fabsf(high.x - 1180) + fabsf(high.y - 200) < 0.01f);
    input.look.y = 1;
    for (int frame = 0; frame < 50; frame++) CHECK(!gentlecam_director_step(director, streamed, &input, &host, &shot, &error));
    CHECK(fabsf(shot.pose.position.y - 135) < 0.01f);
    CHECK(!gentlecam_director_drop_chunk(director, streamed, 3, &host, &error));
    CHECK(!strcmp(heard, "door+ cave+ cave+ door- "));
    world = before;
}

// With Z up, the ground is XY and the view looks along +Y.
static void a_map_is_pinched_and_grabbed_and_two_views_are_mixed_and_split(void) {
    static const char toml[] = "preset = 'strategy'\nmap = { elevation = 90 }\nlens = { ortho_height = 10, aspect = 2 }";
    GentlecamInput input = {.size = sizeof input, .dt = 0.1f, .has = GENTLECAM_HAS_CURSOR, .cursor = {0.75f, 0.5f}, .is_grabbing = 1};
    GentlecamShot other = shot;
    GentlecamVec3 start, way;
    GentlecamVec2 normal;
    float parting;
    size_t needed;
    CHECK(!gentlecam_scene_parse(scene, ROOM, toml, strlen(toml), "a", &needed, &error));
    CHECK(!gentlecam_director_init(director, ROOM, GENTLECAM_CONVENTION_Z_UP, &error));
    CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    memcpy(orbit, director, ROOM);
    input.cursor = (GentlecamVec2){0.5f, 0}, input.pinch = 0.25f;
    CHECK(!gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    CHECK(!gentlecam_director_screen_ray(director, &input.cursor, &start, &way, &error));
    CHECK(fabsf(start.x - 5) + fabsf(start.y) + fabsf(way.z + 1) + fabsf(shot.focus.y - 20) < 1e-3f);
    CHECK(!gentlecam_director_mix((const GentlecamDirector *[]){director, orbit}, (float[]){1, 4}, 2, &shot, &error));
    CHECK(fabsf(shot.focus.y - 4) + fabsf(shot.ortho_height - 16) < 1e-3f);
    CHECK(!gentlecam_director_split(orbit, director, 0.25f, &shot, &other, &normal, &parting, &error));
    CHECK(parting == 1 && normal.y > 0.9f && shot.focus.y < other.focus.y);
    world = before;
}

// Only the first bytes are the director's own, and a copy of those records nothing.
static void a_recording_follows_every_call_and_starts_again_at_a_rollback(void) {
    const size_t own = gentlecam_director_size(), whole = gentlecam_director_recording_size(8192);
    GentlecamDirector *const live = malloc(whole), *const copy = malloc(own);
    const GentlecamVec3 point = {1, 2, 3};
    const GentlecamPose pose = {point, {0, 0, 0, 1}};
    size_t length, last = 0;
    uint32_t handle;
    CHECK(!gentlecam_director_init(live, whole, GENTLECAM_CONVENTION_UNREAL, &error));
    CHECK(gentlecam_director_save_recording(live, scene, NULL, 0, &length, &error) == S(INPUT));
    CHECK(gentlecam_director_start_recording(live, own, &error) == S(CAPACITY));
    CHECK(gentlecam_director_start_recording(NULL, whole, &error) == S(POINTER));
    CHECK(!gentlecam_director_start_recording(live, whole, &error));
#define KEPT(function, ...) \
    CHECK(!function(live, __VA_ARGS__) && !gentlecam_director_step(live, scene, &STILL, NULL, &shot, &error)); \
    CHECK(!gentlecam_director_save_recording(live, scene, NULL, 0, &length, &error) && length > last && length < 900); \
    last = length
    KEPT(gentlecam_director_shift_origin, &point, &error);
    KEPT(gentlecam_director_start_cue, scene, 0, &handle, &error);
    KEPT(gentlecam_director_set_strength, handle, 0.5f, &error);
    KEPT(gentlecam_director_set_point, handle, &point, &error);
    KEPT(gentlecam_director_stop_cue, handle, &error);
    KEPT(gentlecam_director_add_trauma, 0.5f, &error);
    KEPT(gentlecam_director_kick, &point, &point, 9, &error);
    KEPT(gentlecam_director_set_comfort_scale, 0.5f, &error);
    KEPT(gentlecam_runner_lock, scene, GENTLECAM_AXIS_X, &error);
    KEPT(gentlecam_runner_lock_at, scene, GENTLECAM_AXIS_Y, 2, &error);
    KEPT(gentlecam_runner_unlock, scene, GENTLECAM_AXIS_X, &error);
    KEPT(gentlecam_runner_take_over, scene, &pose, &error);
    KEPT(gentlecam_runner_hand_back, scene, &point, &error);
    KEPT(gentlecam_director_activate_camera, scene, 1, &error);
    KEPT(gentlecam_orbit_set_goal, scene, GENTLECAM_CHANNEL_OFFSET_Y, 1, &error);
    KEPT(gentlecam_orbit_move_goal, scene, GENTLECAM_CHANNEL_OFFSET_X, 1, &error);
    KEPT(gentlecam_orbit_reset_goal, scene, GENTLECAM_CHANNEL_OFFSET_X, &error);
    KEPT(gentlecam_orbit_seed, scene, &pose, &error);
    KEPT(gentlecam_director_deactivate_camera, &error);
    KEPT(gentlecam_director_cut, &error);
    EACH(gentlecam_director_save_recording, state(live), state(scene), bytes(spare), room(ROOM), OUT(size_t));
    CHECK(!gentlecam_director_save_recording(live, scene, spare, ROOM, &length, &error) && !memcmp(spare, "GCAR", 4));

    // The header says how long the first state is, which for a new director is next to nothing.
    const uint8_t *const state_length = (const uint8_t *)spare + 22;
    CHECK(state_length[0] < 99 && state_length[1] == 0);
    memcpy(copy, live, own);
    CHECK(!gentlecam_director_step(copy, scene, &STILL, NULL, &shot, &error));
    CHECK(gentlecam_director_save_recording(copy, scene, NULL, 0, &length, &error) == S(INPUT));
    memcpy(live, copy, own);
    CHECK(!gentlecam_director_step(live, scene, &STILL, NULL, &shot, &error));
    CHECK(!gentlecam_director_save_recording(live, scene, spare, ROOM, &length, &error) && state_length[1] > 0);
    free(live), free(copy);
    world = before;
}

int main(void) {
    wrong_size = malloc(sizeof *wrong_size);
    set_up();
    spoil_scenes();
    spoil_directors();
    spoil_chunks();
    spoil_shots();
    spoil_springs();
    events_are_listed_and_those_without_room_counted();
    a_callback_cannot_call_its_own_director();
    a_scene_that_moved_or_failed_is_refused();
    a_refusal_names_its_field_and_line();
    only_steering_that_succeeds_makes_a_camera_live();
    one_byte_short_is_refused();
    a_long_message_is_cut_between_characters();
    structs_from_an_earlier_header_are_read();
    a_shot_from_an_earlier_header_is_written_no_further();
    the_third_person_preset_takes_its_inputs();
    a_preset_with_foresight_sets_off_before_its_subject();
    a_chunk_is_filmed_in_a_y_down_world();
    a_map_is_pinched_and_grabbed_and_two_views_are_mixed_and_split();
    a_recording_follows_every_call_and_starts_again_at_a_rollback();
    free(wrong_size);
    printf("%d spoiled calls were refused\n", refusals);
    return 0;
}
