// Plays the course (see crates/capi/examples/course). It is both C and C++.
// Usage: course SCENE.toml < course.txt

#include <gentlecam.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIZED(Type, name)          \
    Type name;                     \
    memset(&name, 0, sizeof name); \
    name.size = sizeof name

#define TRY(call)                         \
    do {                                  \
        GentlecamStatus tried = (call);   \
        if (tried) return tried;          \
    } while (0)

static GentlecamError error;
static GentlecamSceneSettings *settings;
static GentlecamScene *scene;
static GentlecamDirector *director, *kept;
static GentlecamTween *tween;
static GentlecamAxisTracker *tracker;
static GentlecamSpring spring;
static uint32_t handle;
static unsigned char saved[8192];
static size_t saved_length;

// The line being played.
static const char *command, *name;
static float numbers[64];
static size_t count;

static int is(const char *word) { return strcmp(command, word) == 0; }
static uint32_t whole(size_t at) { return (uint32_t)numbers[at]; }

static GentlecamVec3 vec3(size_t at) {
    GentlecamVec3 vector = {numbers[at], numbers[at + 1], numbers[at + 2]};
    return vector;
}

static GentlecamVec4 vec4(size_t at) {
    GentlecamVec4 vector = {numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]};
    return vector;
}

static void print_floats(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t bits;
        memcpy(&bits, (const char *)floats + at, sizeof bits);
        printf(" %08x", bits);
    }
}

#define PRINT(floats) print_floats(&(floats), sizeof(floats))

static GentlecamStatus print_name(GentlecamItemKind kind, uint32_t id) {
    const char *text;
    size_t length;
    TRY(gentlecam_scene_name(scene, kind, id, &text, &length, &error));
    printf(" %.*s", (int)length, text);
    return GENTLECAM_STATUS_OK;
}

typedef struct {
    GentlecamCameraEvent events[16];
    size_t event_count;
    float lift;
} Game;

static void on_event(void *user, const GentlecamCameraEvent *event) {
    Game *game = (Game *)user;
    if (game->event_count < 16) game->events[game->event_count++] = *event;
}

static GentlecamBool sphere_cast(void *user, const GentlecamVec3 *from, const GentlecamVec3 *to, float radius,
                                 float *distance) {
    (void)user;
    printf(" cast");
    PRINT(*from), PRINT(*to);
    *distance = 8 * radius;
    return to->x > from->x;
}

static void custom(void *user, uint32_t tag, float weight) {
    printf(" custom %u", tag);
    PRINT(weight);
    ((Game *)user)->lift = weight;
}

static void adjust(void *user, GentlecamStage stage, GentlecamPose *pose) {
    *(stage == GENTLECAM_STAGE_STEADY ? &pose->position.x : &pose->position.y) += ((Game *)user)->lift;
}

static GentlecamStatus step(void) {
    GentlecamMember members[8];
    SIZED(GentlecamInput, input);
    input.has = whole(0), input.motion = whole(1), input.position = vec3(2), input.velocity = vec3(5);
    input.anchor = vec3(8), input.facing = vec3(11), input.tangent = vec3(14);
    input.dt = numbers[17], input.real_dt = numbers[18], input.aspect = numbers[19];
    input.drag.x = numbers[20], input.drag.y = numbers[21];
    input.stick.x = numbers[22], input.stick.y = numbers[23], input.zoom = numbers[24];
    input.members = members, input.member_size = count % 2 ? 0 : sizeof *members;
    for (size_t at = 25; at < count; at += 5) {
        GentlecamMember member = {vec3(at), numbers[at + 3], numbers[at + 4]};
        members[input.member_count++] = member;
    }
    Game game;
    game.event_count = 0, game.lift = 0;
    GentlecamHost host = {sizeof host, 0, &game, on_event, sphere_cast, custom, adjust};
    if (!strcmp(name, "events_only")) host.sphere_cast = NULL, host.custom = NULL, host.adjust = NULL;
    SIZED(GentlecamShot, shot);
    TRY(gentlecam_director_step(director, scene, &input, &host, &shot, &error));

    PRINT(shot.pose), PRINT(shot.steady_pose), PRINT(shot.focus), PRINT(shot.fov), PRINT(shot.ortho_height);
    PRINT(shot.aspect), PRINT(shot.time_scale), PRINT(shot.pixel_remainder);
    TRY(print_name(GENTLECAM_ITEM_KIND_CAMERA, shot.camera));
    if (shot.has_axis_states) printf(" %u %u %u", shot.axis_states[0], shot.axis_states[1], shot.axis_states[2]);
    if (shot.has_overlay) {
        SIZED(GentlecamOverlay, overlay);
        TRY(gentlecam_director_overlay(director, &overlay, &error));
        printf(" overlay %u", overlay.patch);
        PRINT(overlay.centre), PRINT(overlay.diameter), PRINT(overlay.strength);
    }
    for (const GentlecamCameraEvent *event = game.events; event < game.events + game.event_count; event++) {
        printf(" event %u %u", event->kind, event->item_kind);
        TRY(print_name(event->item_kind, event->id));
        printf(" %u %u", event->marker, event->handle);
    }
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus list_actions(void) {
    uint32_t live;
    TRY(gentlecam_director_live_action_count(director, scene, &live, &error));
    for (uint32_t index = 0; index < live; index++) {
        SIZED(GentlecamLiveAction, action);
        TRY(gentlecam_director_live_action(director, scene, index, &action, &error));
        printf(" action %s %u", action.kind, action.item_kind);
        TRY(print_name(action.item_kind, action.id));
        printf(" %u", action.marker);
        PRINT(action.weight), PRINT(action.seconds);
    }
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus edit(void) {
    size_t size;
    TRY(gentlecam_scene_settings_set_number(settings, name, numbers[0], &error));
    TRY(gentlecam_scene_size(settings, &size, &error));
    GentlecamScene *edited = (GentlecamScene *)malloc(size);
    TRY(gentlecam_scene_init(edited, size, settings, &error));
    TRY(gentlecam_director_switch_scene(director, scene, edited, &error));
    free(scene);
    scene = edited;
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus make_spring(void) {
    const float *n = numbers;
    spring.size = sizeof spring;
    if (!strcmp(name, "weights")) {
        TRY(gentlecam_spring_init(&spring, n[0], n[1], &error));
        spring.feed = 0.5f;
    }
    if (!strcmp(name, "frequency")) TRY(gentlecam_spring_from_frequency(&spring, n[0], n[1], &error));
    if (!strcmp(name, "half_life")) TRY(gentlecam_spring_from_half_life(&spring, n[0], &error));
    if (!strcmp(name, "deadline")) TRY(gentlecam_spring_from_deadline(&spring, n[0], n[1], n[2], n[3], &error));
    PRINT(spring.stiffness), PRINT(spring.damping);
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus move_tween(void) {
    GentlecamVec4 first = vec4(0), second = vec4(4), value;
    if (is("move_to")) TRY(gentlecam_tween_set_goal(tween, &first, &error));
    if (is("push")) TRY(gentlecam_tween_add_velocity(tween, &first, &error));
    if (is("settle")) TRY(gentlecam_tween_step(tween, &spring, numbers[0], &value, &error));
    if (is("follow")) TRY(gentlecam_tween_follow(tween, &spring, &first, &second, numbers[8], &value, &error));
    if (is("settle") || is("follow")) PRINT(value);
    SIZED(GentlecamTweenReading, reading);
    TRY(gentlecam_tween_read(tween, &reading, &error));
    PRINT(reading.value), PRINT(reading.goal), PRINT(reading.velocity);
    if (reading.just_arrived) printf(" arrived");
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus track(void) {
    GentlecamAxisSettings how = {sizeof how, whole(0), numbers[1], numbers[2], 0};
    SIZED(GentlecamAxisTrackerReading, reading);
    float position;
    TRY(gentlecam_axis_tracker_step(tracker, &how, whole(3), numbers[4], numbers[5], numbers[6], &position, &error));
    TRY(gentlecam_axis_tracker_read(tracker, &reading, &error));
    PRINT(position), PRINT(reading.position), PRINT(reading.velocity);
    printf(" %u", reading.state);
    return GENTLECAM_STATUS_OK;
}

// The commands that answer with something.
static GentlecamStatus ask(void) {
    GentlecamVec3 vector = vec3(0);
    GentlecamVec2 screen;
    GentlecamBool yes;
    uint32_t id;
    float value, goal;
    if (is("screen")) {
        TRY(gentlecam_director_world_to_screen(director, &vector, &screen, &yes, &error));
        if (yes) PRINT(screen);
        else printf(" behind");
    } else if (is("start")) {
        TRY(gentlecam_scene_find(scene, GENTLECAM_ITEM_KIND_CUE, name, &id, &error));
        TRY(gentlecam_director_start_cue(director, scene, id, &handle, &error));
        printf(" %u", handle);
    } else if (is("alive")) {
        TRY(gentlecam_director_is_playing(director, handle, &yes, &error));
        printf(" %u", yes);
    } else if (is("block")) {
        TRY(gentlecam_scene_find(scene, GENTLECAM_ITEM_KIND_BLOCK, name, &id, &error));
        TRY(gentlecam_director_block_offset(director, scene, id, &vector, &error));
        PRINT(vector);
    } else if (is("trauma")) {
        TRY(gentlecam_director_add_trauma(director, numbers[0], &error));
        TRY(gentlecam_director_trauma(director, &value, &error));
        PRINT(value);
    } else if (is("channel")) {
        TRY(gentlecam_orbit_value(director, whole(0), &value, &error));
        TRY(gentlecam_orbit_goal(director, whole(0), &goal, &error));
        PRINT(value), PRINT(goal);
    } else if (is("rig")) {
        GentlecamRigKind kind;
        TRY(gentlecam_director_rig_kind(director, scene, &kind, &error));
        printf(kind == GENTLECAM_RIG_KIND_ORBIT ? " orbit" : kind == GENTLECAM_RIG_KIND_RUNNER ? " runner" : " other");
    } else if (is("guards")) {
        SIZED(GentlecamGuards, guards);
        TRY(gentlecam_director_guards(director, scene, &guards, &error));
        PRINT(guards.bottom), PRINT(guards.top), PRINT(guards.nearest), PRINT(guards.farthest);
    } else if (is("save")) {
        TRY(gentlecam_director_save(director, saved, sizeof saved, &saved_length, &error));
        for (size_t at = 0; at < saved_length; at++) printf(" %u", saved[at]);
    } else if (is("batch")) {
        TRY(gentlecam_spring_step_all(&spring, numbers + 1, numbers + 1 + count / 2, count / 2, numbers[0], &error));
        print_floats(numbers + 1, (count - 1) * sizeof(float));
    } else if (is("keep")) {
        memcpy(kept, director, gentlecam_director_size());
    } else if (is("roll_back")) {
        memcpy(director, kept, gentlecam_director_size());
    } else {
        return is("step") ? step() : is("actions") ? list_actions() : is("track") ? track() : move_tween();
    }
    return GENTLECAM_STATUS_OK;
}

static GentlecamStatus obey(void) {
    const GentlecamVec3 first = vec3(0), second = vec3(3);
    const GentlecamVec4 start = vec4(1);
    const GentlecamPose pose = {first, {numbers[3], numbers[4], numbers[5], numbers[6]}};
    uint32_t id;
    if (is("director")) return gentlecam_director_init(director, gentlecam_director_size(), whole(0), &error);
    if (is("stop")) return gentlecam_director_stop_cue(director, handle, &error);
    if (is("strength")) return gentlecam_director_set_strength(director, handle, numbers[0], &error);
    if (is("point")) return gentlecam_director_set_point(director, handle, &first, &error);
    if (is("activate") && !strcmp(name, "-")) return gentlecam_director_deactivate_camera(director, &error);
    if (is("activate")) {
        TRY(gentlecam_scene_find(scene, GENTLECAM_ITEM_KIND_CAMERA, name, &id, &error));
        return gentlecam_director_activate_camera(director, scene, id, &error);
    }
    if (is("cut")) return gentlecam_director_cut(director, &error);
    if (is("shift")) return gentlecam_director_shift_origin(director, &first, &error);
    if (is("kick")) return gentlecam_director_kick(director, &first, count > 3 ? &second : NULL, numbers[6], &error);
    if (is("comfort")) return gentlecam_director_set_comfort_scale(director, numbers[0], &error);
    if (is("edit")) return edit();
    if (is("load")) return gentlecam_director_load(director, saved, saved_length, &error);
    if (is("set_goal")) return gentlecam_orbit_set_goal(director, scene, whole(0), numbers[1], &error);
    if (is("move_goal")) return gentlecam_orbit_move_goal(director, scene, whole(0), numbers[1], &error);
    if (is("reset_goal")) return gentlecam_orbit_reset_goal(director, scene, whole(0), &error);
    if (is("lock")) return gentlecam_runner_lock(director, scene, whole(0), &error);
    if (is("lock_at")) return gentlecam_runner_lock_at(director, scene, whole(0), numbers[1], &error);
    if (is("unlock")) return gentlecam_runner_unlock(director, scene, whole(0), &error);
    if (is("take_over")) return gentlecam_runner_take_over(director, scene, &pose, &error);
    if (is("hand_back")) return gentlecam_runner_hand_back(director, scene, &first, &error);
    if (is("spring")) return make_spring();
    if (is("tween")) return gentlecam_tween_init(tween, gentlecam_tween_size(), whole(0), &start, &error);
    if (is("tracker")) return gentlecam_axis_tracker_init(tracker, gentlecam_axis_tracker_size(), numbers[0], &error);
    return ask();
}

// Every block is exactly as large as asked for, so that valgrind sees any overrun.
static GentlecamStatus read_scene(const char *path) {
    static char toml[16384];
    FILE *file = fopen(path, "rb");
    if (!file) perror(path), exit(1);
    size_t length = fread(toml, 1, sizeof toml, file), size;
    fclose(file);
    TRY(gentlecam_scene_parse(NULL, 0, toml, length, path, &size, &error));
    scene = (GentlecamScene *)malloc(size);
    TRY(gentlecam_scene_parse(scene, size, toml, length, path, &size, &error));
    TRY(gentlecam_scene_settings_parse(NULL, 0, toml, length, path, &size, &error));
    GentlecamSceneSettings *tight = (GentlecamSceneSettings *)malloc(size);
    TRY(gentlecam_scene_settings_parse(tight, size, toml, length, path, &size, &error));
    settings = (GentlecamSceneSettings *)malloc(size + 16);
    TRY(gentlecam_scene_settings_copy(settings, size + 16, tight, &error));
    free(tight);
    return GENTLECAM_STATUS_OK;
}

int main(int argc, char **argv) {
    if (argc != 2) return fputs("usage: course SCENE.toml < course.txt\n", stderr), 2;
    if (read_scene(argv[1])) return fprintf(stderr, "%s\n", error.message), 1;
    director = (GentlecamDirector *)malloc(gentlecam_director_size());
    kept = (GentlecamDirector *)malloc(gentlecam_director_size());
    tween = (GentlecamTween *)malloc(gentlecam_tween_size());
    tracker = (GentlecamAxisTracker *)malloc(gentlecam_axis_tracker_size());

    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        command = strtok(line, " \n");
        name = strtok(NULL, " \n");
        count = 0;
        for (char *word; count < 64 && (word = strtok(NULL, " \n"));) numbers[count++] = strtof(word, NULL);
        printf("%s", command);
        GentlecamStatus status = obey();
        if (status == GENTLECAM_STATUS_STALE_HANDLE) printf(" ended");
        else if (status == GENTLECAM_STATUS_WRONG_CAMERA) printf(" none");
        else if (status) printf(" refused %u %s: %s", status, error.field, error.message);
        printf("\n");
    }
    free(settings), free(scene), free(director), free(kept), free(tween), free(tracker);
    return 0;
}
