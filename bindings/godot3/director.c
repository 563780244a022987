// A Gentlecam director as a GDNative class, for Godot 3. The manual's page is docs/adapters.md.

#include <gdnative_api_struct.gen.h>
#include <gentlecam.h>
#include <stddef.h>
#include <string.h>

static const godot_gdnative_core_api_struct *api;
static const godot_gdnative_ext_nativescript_api_struct *scripts;

typedef struct {
    void *memory;
    GentlecamDirector *director;
    GentlecamScene *scene;
    GentlecamError error;
} Instance;

// Returns whether it has succeeded. `result` starts as null.
typedef bool Body(Instance *self, godot_variant **arguments, godot_variant *result);

typedef struct {
    const char *name;
    int argument_count;
    Body *body;
} Method;

static GentlecamVec3 vector_of(const godot_variant *variant) {
    if (api->godot_variant_get_type(variant) == GODOT_VARIANT_TYPE_VECTOR2) {
        const godot_vector2 flat = api->godot_variant_as_vector2(variant);
        return (GentlecamVec3){api->godot_vector2_get_x(&flat), api->godot_vector2_get_y(&flat), 0};
    }
    const godot_vector3 given = api->godot_variant_as_vector3(variant);
    return (GentlecamVec3){api->godot_vector3_get_axis(&given, GODOT_VECTOR3_AXIS_X),
                           api->godot_vector3_get_axis(&given, GODOT_VECTOR3_AXIS_Y),
                           api->godot_vector3_get_axis(&given, GODOT_VECTOR3_AXIS_Z)};
}

static godot_char_string text_of(const godot_variant *variant) {
    godot_string string = api->godot_variant_as_string(variant);
    const godot_char_string text = api->godot_string_utf8(&string);
    api->godot_string_destroy(&string);
    return text;
}

static void append(godot_array *array, godot_variant value) {
    api->godot_array_append(array, &value);
    api->godot_variant_destroy(&value);
}

static godot_variant real(double number) {
    godot_variant variant;
    api->godot_variant_new_real(&variant, number);
    return variant;
}

static godot_variant vector(GentlecamVec3 point) {
    godot_vector3 own;
    godot_variant variant;
    api->godot_vector3_new(&own, point.x, point.y, point.z);
    api->godot_variant_new_vector3(&variant, &own);
    return variant;
}

static godot_variant text(const char *start, size_t length) {
    godot_variant variant;
    godot_string string = api->godot_string_chars_to_utf8_with_len(start, (godot_int)length);
    api->godot_variant_new_string(&variant, &string);
    api->godot_string_destroy(&string);
    return variant;
}

static godot_variant transform(GentlecamPose pose) {
    godot_quat turn;
    godot_basis basis;
    godot_vector3 origin;
    godot_transform whole;
    godot_variant variant;
    api->godot_quat_new(&turn, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    api->godot_basis_new_with_euler_quat(&basis, &turn);
    api->godot_vector3_new(&origin, pose.position.x, pose.position.y, pose.position.z);
    api->godot_transform_new(&whole, &basis, &origin);
    api->godot_variant_new_transform(&variant, &whole);
    return variant;
}

// open(toml, file_name, convention) -> true. A scene that is refused leaves the old one playing.
static bool open_scene(Instance *self, godot_variant **arguments, godot_variant *result) {
    godot_char_string toml = text_of(arguments[0]), file = text_of(arguments[1]);
    const char *bytes = api->godot_char_string_get_data(&toml), *name = api->godot_char_string_get_data(&file);
    const size_t length = (size_t)api->godot_char_string_length(&toml), align = gentlecam_align();
    const size_t director_size = (gentlecam_director_size() + align - 1) / align * align;
    size_t size;
    bool is_open = !gentlecam_scene_parse(NULL, 0, bytes, length, name, &size, &self->error);
    if (is_open) {
        char *memory = api->godot_alloc((int)(align + director_size + size));
        char *start = memory + -(uintptr_t)memory % align;
        const Instance next = {.memory = memory, .director = (void *)start, .scene = (void *)(start + director_size)};
        const GentlecamConvention convention = (GentlecamConvention)api->godot_variant_as_int(arguments[2]);
        is_open = !gentlecam_scene_parse(next.scene, size, bytes, length, name, &size, &self->error) &&
                  !gentlecam_director_init(next.director, director_size, convention, &self->error);
        void *unused = is_open ? self->memory : memory;
        if (unused) api->godot_free(unused);
        if (is_open) *self = next, api->godot_variant_new_bool(result, true);
    }
    api->godot_char_string_destroy(&toml);
    api->godot_char_string_destroy(&file);
    return is_open;
}

// The fields of the input that are one, two or three floats.
#define FIELD(name, flag) {#name, offsetof(GentlecamInput, name), sizeof((GentlecamInput){0}).name, flag}
static const struct {
    const char *name;
    size_t offset, size;
    GentlecamHas flag;
} FIELDS[] = {
    FIELD(position, 0), FIELD(dt, 0), FIELD(aspect, 0), FIELD(drag, 0), FIELD(stick, 0), FIELD(zoom, 0),
    FIELD(look, 0), FIELD(pan, 0), FIELD(pinch, 0), FIELD(future_spacing, 0),
    FIELD(real_dt, GENTLECAM_HAS_REAL_DT), FIELD(velocity, GENTLECAM_HAS_VELOCITY), FIELD(up, GENTLECAM_HAS_UP),
    FIELD(anchor, GENTLECAM_HAS_ANCHOR), FIELD(facing, GENTLECAM_HAS_FACING), FIELD(tangent, GENTLECAM_HAS_TANGENT),
    FIELD(carrier_velocity, GENTLECAM_HAS_CARRIER), FIELD(carrier_spin, GENTLECAM_HAS_CARRIER),
    FIELD(goal_velocity, GENTLECAM_HAS_GOAL_VELOCITY), FIELD(cursor, GENTLECAM_HAS_CURSOR),
};

// Null if it is not there. It lives as long as the dictionary.
static const godot_variant *entry(godot_dictionary *given, const char *name) {
    godot_variant key = text(name, strlen(name));
    const godot_variant *value = api->godot_dictionary_has(given, &key) ? api->godot_dictionary_operator_index(given, &key) : NULL;
    api->godot_variant_destroy(&key);
    return value;
}

static uint32_t integer_of(const godot_variant *variant) { return variant ? (uint32_t)api->godot_variant_as_int(variant) : 0; }

// Returns how many there are, which the library refuses if that is more than `most`.
static uint32_t points_of(const godot_variant *variant, GentlecamVec3 *points, size_t stride, uint32_t most) {
    if (!variant) return 0;
    godot_array array = api->godot_variant_as_array(variant);
    const uint32_t count = (uint32_t)api->godot_array_size(&array);
    for (uint32_t index = 0; index < count && index < most; index++) {
        *(GentlecamVec3 *)((char *)points + index * stride) = vector_of(api->godot_array_operator_index(&array, (godot_int)index));
    }
    api->godot_array_destroy(&array);
    return count;
}

typedef struct {
    GentlecamInput input;
    GentlecamMember members[GENTLECAM_INPUT_MAX_MEMBERS];
    GentlecamVec3 future[GENTLECAM_INPUT_MAX_FUTURE];
    GentlecamNumberedTarget targets[GENTLECAM_INPUT_MAX_TARGETS];
} Request;

static void read_request(const godot_variant *variant, Request *out) {
    godot_dictionary given = api->godot_variant_as_dictionary(variant);
    GentlecamInput *input = &out->input;
    *input = (GentlecamInput){.size = sizeof *input, .member_size = sizeof *out->members, .members = out->members,
                              .future = out->future, .targets = out->targets};
    for (size_t index = 0; index < sizeof FIELDS / sizeof *FIELDS; index++) {
        const godot_variant *value = entry(&given, FIELDS[index].name);
        if (!value) continue;
        GentlecamVec3 numbers = vector_of(value);
        if (FIELDS[index].size == sizeof(float)) numbers.x = (float)api->godot_variant_as_real(value);
        memcpy((char *)input + FIELDS[index].offset, &numbers, FIELDS[index].size);
        input->has |= FIELDS[index].flag;
    }
    input->motion = integer_of(entry(&given, "motion"));
    input->is_grabbing = integer_of(entry(&given, "is_grabbing"));
    for (uint32_t index = 0; index < GENTLECAM_INPUT_MAX_MEMBERS; index++) out->members[index] = (GentlecamMember){.weight = 1};
    for (uint32_t index = 0; index < GENTLECAM_INPUT_MAX_TARGETS; index++) out->targets[index].number = index + 1;
    input->member_count = points_of(entry(&given, "members"), &out->members->position, sizeof *out->members, GENTLECAM_INPUT_MAX_MEMBERS);
    input->future_count = points_of(entry(&given, "future"), out->future, sizeof *out->future, GENTLECAM_INPUT_MAX_FUTURE);
    input->target_count = points_of(entry(&given, "targets"), &out->targets->position, sizeof *out->targets, GENTLECAM_INPUT_MAX_TARGETS);
    api->godot_dictionary_destroy(&given);
}

// A host has one `user`, so events are listed here and not by the library.
typedef struct {
    godot_variant *caster;
    const GentlecamScene *scene;
    godot_array events;
} Listener;

static void hear(void *user, const GentlecamCameraEvent *event) {
    Listener *listener = user;
    const char *name = "";
    size_t length = 0;
    gentlecam_scene_name(listener->scene, event->item_kind, event->id, &name, &length, NULL);
    append(&listener->events, real(event->kind));
    append(&listener->events, text(name, length));
}

static GentlecamBool cast(void *user, const GentlecamVec3 *from, const GentlecamVec3 *to, float radius, float *distance) {
    const godot_variant given[] = {vector(*from), vector(*to), real(radius)}, *arguments[] = {given, given + 1, given + 2};
    godot_string method = api->godot_string_chars_to_utf8("sphere_cast");
    godot_variant_call_error failure;
    godot_variant hit = api->godot_variant_call(((Listener *)user)->caster, &method, arguments, 3, &failure);
    const bool has_hit = api->godot_variant_get_type(&hit) != GODOT_VARIANT_TYPE_NIL;
    *distance = (float)api->godot_variant_as_real(&hit);
    api->godot_variant_destroy(&hit);
    api->godot_string_destroy(&method);
    return has_hit;
}

// step(input, caster) -> [transform, fov, ortho_height, time_scale, kind, name, ...]
static bool step(Instance *self, godot_variant **arguments, godot_variant *result) {
    Request request;
    read_request(arguments[0], &request);
    Listener listener = {.caster = arguments[1], .scene = self->scene};
    api->godot_array_new(&listener.events);
    const GentlecamHost host = {.size = sizeof host, .user = &listener, .event = hear, .sphere_cast = cast};
    GentlecamShot shot = {.size = sizeof shot};
    const bool has_stepped = !gentlecam_director_step(self->director, self->scene, &request.input, &host, &shot, &self->error);
    if (has_stepped) {
        godot_variant head[] = {transform(shot.pose), real(shot.fov), real(shot.ortho_height), real(shot.time_scale)};
        for (godot_int index = 0; index < 4; index++) {
            api->godot_array_insert(&listener.events, index, head + index);
            api->godot_variant_destroy(head + index);
        }
        api->godot_variant_new_array(result, &listener.events);
    }
    api->godot_array_destroy(&listener.events);
    return has_stepped;
}

// start_cue(name) -> handle
static bool start_cue(Instance *self, godot_variant **arguments, godot_variant *result) {
    godot_char_string name = text_of(arguments[0]);
    uint32_t cue, handle;
    const bool has_started =
        !gentlecam_scene_find(self->scene, GENTLECAM_ITEM_KIND_CUE, api->godot_char_string_get_data(&name), &cue, &self->error) &&
        !gentlecam_director_start_cue(self->director, self->scene, cue, &handle, &self->error);
    api->godot_char_string_destroy(&name);
    if (has_started) api->godot_variant_new_int(result, handle);
    return has_started;
}

// stop_cue(handle)
static bool stop_cue(Instance *self, godot_variant **arguments, godot_variant *result) {
    (void)result;
    const uint32_t handle = (uint32_t)api->godot_variant_as_int(arguments[0]);
    const GentlecamStatus status = gentlecam_director_stop_cue(self->director, handle, &self->error);
    return status == GENTLECAM_STATUS_OK || status == GENTLECAM_STATUS_STALE_HANDLE;
}

// add_trauma(amount)
static bool add_trauma(Instance *self, godot_variant **arguments, godot_variant *result) {
    (void)result;
    return !gentlecam_director_add_trauma(self->director, (float)api->godot_variant_as_real(arguments[0]), &self->error);
}

// cut()
static bool cut(Instance *self, godot_variant **arguments, godot_variant *result) {
    (void)arguments, (void)result;
    return !gentlecam_director_cut(self->director, &self->error);
}

// world_to_screen(point) -> Vector2 from the bottom left, or null for a point behind the camera
static bool world_to_screen(Instance *self, godot_variant **arguments, godot_variant *result) {
    const GentlecamVec3 point = vector_of(arguments[0]);
    GentlecamVec2 screen;
    GentlecamBool is_in_front;
    if (gentlecam_director_world_to_screen(self->director, &point, &screen, &is_in_front, &self->error)) return false;
    if (is_in_front) {
        godot_vector2 place;
        api->godot_vector2_new(&place, screen.x, screen.y);
        api->godot_variant_new_vector2(result, &place);
    }
    return true;
}

static Method methods[] = {
    {"open", 3, open_scene},       {"step", 2, step}, {"start_cue", 1, start_cue},
    {"stop_cue", 1, stop_cue},     {"cut", 0, cut},   {"world_to_screen", 1, world_to_screen},
    {"add_trauma", 1, add_trauma},
};

// A call that is refused logs why, and returns null.
static godot_variant dispatch(godot_object *owner, void *method_data, void *instance, int count, godot_variant **arguments) {
    (void)owner;
    const Method *method = method_data;
    Instance *self = instance;
    godot_variant result;
    api->godot_variant_new_nil(&result);
    if (count != method->argument_count) {
        api->godot_print_error("wrong number of arguments", method->name, __FILE__, __LINE__);
    } else if (!method->body(self, arguments, &result)) {
        api->godot_print_error(self->error.message, method->name, __FILE__, __LINE__);
    }
    return result;
}

static void *create(godot_object *owner, void *method_data) {
    (void)owner, (void)method_data;
    return memset(api->godot_alloc(sizeof(Instance)), 0, sizeof(Instance));
}

static void destroy(godot_object *owner, void *method_data, void *instance) {
    (void)owner, (void)method_data;
    Instance *self = instance;
    if (self->memory) api->godot_free(self->memory);
    api->godot_free(self);
}

void GDN_EXPORT godot_gdnative_init(godot_gdnative_init_options *options) {
    api = options->api_struct;
    for (unsigned index = 0; index < api->num_extensions; index++) {
        if (api->extensions[index]->type == GDNATIVE_EXT_NATIVESCRIPT) scripts = (const void *)api->extensions[index];
    }
}

void GDN_EXPORT godot_gdnative_terminate(godot_gdnative_terminate_options *options) { (void)options; }

void GDN_EXPORT godot_nativescript_init(void *handle) {
    scripts->godot_nativescript_register_class(handle, "Director", "Reference",
        (godot_instance_create_func){.create_func = create}, (godot_instance_destroy_func){.destroy_func = destroy});
    for (Method *method = methods; method < methods + sizeof methods / sizeof *methods; method++) {
        scripts->godot_nativescript_register_method(handle, "Director", method->name,
            (godot_method_attributes){GODOT_METHOD_RPC_MODE_DISABLED}, (godot_instance_method){dispatch, method, NULL});
    }
}
