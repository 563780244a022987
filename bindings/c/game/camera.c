#include "camera.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

static GentlecamError error;

/* A refused call leaves the camera as it was, so the game can say why and play on. */
static bool ok(GentlecamStatus status) {
    if (status != GENTLECAM_STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    return status == GENTLECAM_STATUS_OK;
}

static GentlecamScene *read_scene(const char *path) {
    size_t length, size;
    void *text = SDL_LoadFile(path, &length);
    if (!text) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return NULL;
    }
    GentlecamScene *scene = NULL;
    if (ok(gentlecam_scene_parse(NULL, 0, text, length, path, &size, &error))) {
        scene = malloc(size);
        if (!ok(gentlecam_scene_parse(scene, size, text, length, path, &size, &error))) {
            free(scene);
            scene = NULL;
        }
    }
    SDL_free(text);
    return scene;
}

static bool find(const GentlecamScene *scene, GentlecamItemKind kind, const char *name, uint32_t *id) {
    const bool is_found = gentlecam_scene_find(scene, kind, name, id, NULL) == GENTLECAM_STATUS_OK;
    if (!is_found) {
        fprintf(stderr, "the scene needs a %s named \"%s\"\n", kind == GENTLECAM_ITEM_KIND_CUE ? "cue" : "camera", name);
    }
    return is_found;
}

bool camera_load(Camera *camera, const char *path) {
    const size_t size = gentlecam_director_size();
    Camera loaded = {.scene = read_scene(path), .director = malloc(size)};
    if (!loaded.scene || !find(loaded.scene, GENTLECAM_ITEM_KIND_CAMERA, "gentle", &loaded.gentle) ||
        !find(loaded.scene, GENTLECAM_ITEM_KIND_CAMERA, "rigid", &loaded.rigid) ||
        !find(loaded.scene, GENTLECAM_ITEM_KIND_CUE, "death", &loaded.death) ||
        !ok(gentlecam_director_init(loaded.director, size, GENTLECAM_CONVENTION_Y_UP, &error))) {
        camera_free(&loaded);
        return false;
    }
    camera_set_rigid(&loaded, camera->is_rigid);
    camera_free(camera);
    *camera = loaded;
    return true;
}

void camera_free(Camera *camera) {
    free(camera->scene);
    free(camera->director);
}

static void on_event(void *user, const GentlecamCameraEvent *event) {
    Camera *camera = user;
    camera->hero_was_hit |= event->kind == GENTLECAM_EVENT_KIND_HIT;
}

void camera_step(Camera *camera, const Hero *hero, float dt, float real_dt) {
    static const GentlecamMotion MOTIONS[] = {
        [STANDING] = GENTLECAM_MOTION_GROUND, [JUMPING] = GENTLECAM_MOTION_JUMP,
        [FALLING] = GENTLECAM_MOTION_AIR,     [WALL_JUMPING] = GENTLECAM_MOTION_WALL_JUMP,
        [SLIDING] = GENTLECAM_MOTION_WALL,    [HANGING] = GENTLECAM_MOTION_HANG,
    };
    const Vec rest = rope_end(0);
    const GentlecamInput input = {
        .size = sizeof input,
        .has = GENTLECAM_HAS_VELOCITY | GENTLECAM_HAS_ANCHOR | GENTLECAM_HAS_REAL_DT,
        .motion = MOTIONS[hero->stance],
        .position = {hero->feet.x, hero->feet.y + HERO_HEIGHT / 2, 0},
        .velocity = {hero->velocity.x, hero->velocity.y, 0},
        .anchor = {rest.x, rest.y - HERO_HEIGHT / 2, 0},
        .dt = dt,
        .real_dt = real_dt,
    };
    const GentlecamHost host = {.size = sizeof host, .user = camera, .event = on_event};
    camera->hero_was_hit = false;
    camera->shot.size = sizeof camera->shot;
    ok(gentlecam_director_step(camera->director, camera->scene, &input, &host, &camera->shot, &error));
}

Vec camera_project(const Camera *camera, float x, float y, float z) {
    GentlecamVec2 screen = {0, 0};
    GentlecamBool is_in_front;
    ok(gentlecam_director_world_to_screen(camera->director, &(GentlecamVec3){x, y, z}, &screen, &is_in_front, &error));
    return (Vec){screen.x, screen.y};
}

void camera_set_rigid(Camera *camera, bool is_rigid) {
    camera->is_rigid = is_rigid;
    ok(gentlecam_director_activate_camera(camera->director, camera->scene, is_rigid ? camera->rigid : camera->gentle, &error));
}

void camera_cut(Camera *camera) {
    ok(gentlecam_director_cut(camera->director, &error));
}

void camera_on_hard_landing(Camera *camera) {
    ok(gentlecam_director_add_trauma(camera->director, 0.8f, &error));
    ok(gentlecam_director_kick(camera->director, &(GentlecamVec3){0, -0.3f, 0}, NULL, 0, &error));
}

void camera_on_death(Camera *camera) {
    uint32_t handle;
    ok(gentlecam_director_start_cue(camera->director, camera->scene, camera->death, &handle, &error));
}
