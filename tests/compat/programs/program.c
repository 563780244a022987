// A program written against the first release. Every later one has to run it unedited.

#include <gentlecam.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static GentlecamError error;

#define CHECK(holds) ((holds) ? (void)0 : (printf("program.c:%d: %s (%s)\n", __LINE__, #holds, error.message), exit(1)))
#define OK(call) CHECK((call) == GENTLECAM_STATUS_OK)
#define NEAR(actual, expected) CHECK((actual) - (expected) < 1e-3 && (expected) - (actual) < 1e-3)

static const double DEGREE = 3.14159265358979 / 180;
static const char TOML[] =
    "camera = [{ name = 'side', runner = { distance = 12, screen = [0.25, 0.5] } },\n"
    "          { name = 'round', orbit = { distance = 4, elevation = 30 } }]\n"
    "zone = [{ name = 'canyon', x = [5, 50], fov = 40, overlay = { patch = 7, size = 0.5 } }]\n"
    "cue = [{ name = 'zoom', fov = 20, blend = 0.1, duration = 0.2 }]\n";

static GentlecamScene *build(const GentlecamSceneSettings *settings) {
    size_t size;
    OK(gentlecam_scene_size(settings, &size, &error));
    GentlecamScene *scene = malloc(size);
    OK(gentlecam_scene_init(scene, size, settings, &error));
    return scene;
}

static void remember(void *last, const GentlecamCameraEvent *event) { *(GentlecamCameraEvent *)last = *event; }

static void play_a_level(void) {
    size_t size;
    GentlecamSceneSettings *settings = malloc(8192);
    OK(gentlecam_scene_settings_parse(settings, 8192, TOML, strlen(TOML), "level.toml", &size, &error));
    GentlecamScene *scene = build(settings);
    GentlecamDirector *director = malloc(gentlecam_director_size());
    OK(gentlecam_director_init(director, gentlecam_director_size(), GENTLECAM_CONVENTION_Y_UP, &error));

    GentlecamCameraEvent last = {0};
    const GentlecamHost host = {.size = sizeof host, .user = &last, .event = remember};
    const GentlecamMember members[] = {{.position = {10, 0, 0}, .weight = 1}, {.position = {11, 0, 0}, .weight = 1}};
    GentlecamInput input = {.size = sizeof input, .position = {10, 0, 0}, .dt = 0.1f, .members = members, .member_count = 2};
    GentlecamShot shot = {.size = sizeof shot};
    OK(gentlecam_director_step(director, scene, &input, &host, &shot, &error));
    CHECK(last.kind == GENTLECAM_EVENT_KIND_ENTER && last.item_kind == GENTLECAM_ITEM_KIND_ZONE && last.id == 0);
    NEAR(shot.fov, 40 * DEGREE);
    NEAR(shot.pose.position.z, 12);
    const GentlecamQuat rotation = shot.pose.rotation;
    NEAR(rotation.w, 1);

    GentlecamVec2 screen;
    GentlecamBool is_in_front;
    OK(gentlecam_director_world_to_screen(director, &input.position, &screen, &is_in_front, &error));
    NEAR(screen.x, 0.25);
    GentlecamOverlay overlay = {.size = sizeof overlay};
    OK(gentlecam_director_overlay(director, &overlay, &error));
    CHECK(shot.has_overlay && overlay.patch == 7 && overlay.diameter == 0.5f);

    uint32_t id, handle;
    OK(gentlecam_scene_find(scene, GENTLECAM_ITEM_KIND_CUE, "zoom", &id, &error));
    OK(gentlecam_director_start_cue(director, scene, id, &handle, &error));
    for (int frame = 0; frame < 10; frame++) OK(gentlecam_director_step(director, scene, &input, &host, &shot, &error));
    CHECK(last.kind == GENTLECAM_EVENT_KIND_CUE_FINISHED && last.id == id && last.handle == handle);
    CHECK(gentlecam_director_stop_cue(director, handle, &error) == GENTLECAM_STATUS_STALE_HANDLE);

    // With no comfort to spare, the zone leaves the lens at its default.
    GentlecamRigKind kind;
    OK(gentlecam_director_set_comfort_scale(director, 0, &error));
    OK(gentlecam_director_activate_camera(director, scene, 1, &error));
    OK(gentlecam_director_rig_kind(director, scene, &kind, &error));
    CHECK(kind == GENTLECAM_RIG_KIND_ORBIT);
    OK(gentlecam_orbit_set_goal(director, scene, GENTLECAM_CHANNEL_DISTANCE, 6, &error));
    for (int frame = 0; frame < 100; frame++) OK(gentlecam_director_step(director, scene, &input, NULL, &shot, &error));
    NEAR(shot.fov, 60 * DEGREE);
    NEAR(shot.pose.position.y, 3);  // 6 sin 30°

    input.dt = -1;
    CHECK(gentlecam_director_step(director, scene, &input, NULL, &shot, &error) == GENTLECAM_STATUS_INPUT);
    CHECK(strcmp(error.field, "dt") == 0);
    free(settings), free(scene), free(director);
}

static void use_the_layers(void) {
    // Critically damped at 10/s: after 0.1 s, 2/e of the way is left.
    GentlecamSpring spring = {.size = sizeof spring};
    GentlecamTween *tween = malloc(gentlecam_tween_size());
    GentlecamVec4 value = {.x = 0};
    OK(gentlecam_spring_init(&spring, 100, 20, &error));
    OK(gentlecam_tween_init(tween, gentlecam_tween_size(), GENTLECAM_TWEEN_KIND_SCALAR, &value, &error));
    OK(gentlecam_tween_set_goal(tween, &(GentlecamVec4){.x = 1}, &error));
    OK(gentlecam_tween_step(tween, &spring, 0.1f, &value, &error));
    NEAR(value.x, 1 - 2 / 2.718281828);

    // Following lags by the speed over the rate.
    const GentlecamAxisSettings settings = {.size = sizeof settings, .law = GENTLECAM_LAW_SPRING, .rate = 5, .bind_rate = 20};
    GentlecamAxisTracker *tracker = malloc(gentlecam_axis_tracker_size());
    float position;
    OK(gentlecam_axis_tracker_init(tracker, gentlecam_axis_tracker_size(), 0, &error));
    for (int second = 1; second <= 10; second++) {
        OK(gentlecam_axis_tracker_step(tracker, &settings, GENTLECAM_AXIS_STATE_FOLLOW, 10.0f * second, 10, 1, &position, &error));
    }
    NEAR(position, 98);
    free(tween), free(tracker);
}

int main(void) {
    play_a_level();
    use_the_layers();
    puts("The first release's C program passes");
    return 0;
}
