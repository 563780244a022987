// Generated from gentlecam.h by bindings/generate.py; do not edit.
typedef struct GentlecamAxisTracker GentlecamAxisTracker;
typedef struct GentlecamDirector GentlecamDirector;
typedef struct GentlecamScene GentlecamScene;
typedef struct GentlecamSceneSettings GentlecamSceneSettings;
typedef struct GentlecamTween GentlecamTween;
typedef uint32_t GentlecamStatus;
enum { GENTLECAM_STATUS_OK = 0 };
enum { GENTLECAM_STATUS_SETTING = 1 };
enum { GENTLECAM_STATUS_INPUT = 2 };
enum { GENTLECAM_STATUS_CAPACITY = 3 };
enum { GENTLECAM_STATUS_STALE_HANDLE = 4 };
enum { GENTLECAM_STATUS_SAVED_STATE = 5 };
enum { GENTLECAM_STATUS_POINTER = 6 };
enum { GENTLECAM_STATUS_STRUCT_SIZE = 7 };
enum { GENTLECAM_STATUS_UNINITIALISED = 8 };
enum { GENTLECAM_STATUS_BUSY = 9 };
enum { GENTLECAM_STATUS_WRONG_CAMERA = 10 };
enum { GENTLECAM_STATUS_UNSUPPORTED = 11 };
typedef struct {
    char message[1024];
    char field[128];
    uint32_t line;
} GentlecamError;
typedef uint32_t GentlecamLaw;
enum { GENTLECAM_LAW_SPRING = 0 };
enum { GENTLECAM_LAW_DIRECT = 1 };
enum { GENTLECAM_LAW_RIGID = 2 };
enum { GENTLECAM_LAW_GLIDE = 3 };
typedef struct {
    uint32_t size;
    GentlecamLaw law;
    float rate;
    float bind_rate;
    float view;
} GentlecamAxisSettings;
typedef uint32_t GentlecamAxisState;
enum { GENTLECAM_AXIS_STATE_STAY = 0 };
enum { GENTLECAM_AXIS_STATE_BIND = 1 };
enum { GENTLECAM_AXIS_STATE_FOLLOW = 2 };
enum { GENTLECAM_AXIS_STATE_SPEED_FOLLOW = 3 };
typedef struct {
    uint32_t size;
    GentlecamAxisState state;
    float position;
    float velocity;
} GentlecamAxisTrackerReading;
typedef uint32_t GentlecamConvention;
enum { GENTLECAM_CONVENTION_Y_UP = 0 };
enum { GENTLECAM_CONVENTION_UNITY = 1 };
enum { GENTLECAM_CONVENTION_UNREAL = 2 };
enum { GENTLECAM_CONVENTION_Z_UP = 3 };
enum { GENTLECAM_CONVENTION_Y_UP_2D = 4 };
enum { GENTLECAM_CONVENTION_Y_DOWN_2D = 5 };
typedef struct {
    float x;
    float y;
    float z;
} GentlecamVec3;
typedef struct {
    float x;
    float y;
} GentlecamVec2;
typedef uint32_t GentlecamBool;
typedef struct {
    uint32_t size;
    uint32_t patch;
    GentlecamVec2 centre;
    float diameter;
    float strength;
} GentlecamOverlay;
typedef uint32_t GentlecamItemKind;
enum { GENTLECAM_ITEM_KIND_ZONE = 0 };
enum { GENTLECAM_ITEM_KIND_BLOCK = 1 };
enum { GENTLECAM_ITEM_KIND_RAIL = 2 };
enum { GENTLECAM_ITEM_KIND_CUE = 3 };
enum { GENTLECAM_ITEM_KIND_CAMERA = 4 };
enum { GENTLECAM_ITEM_KIND_ROOM = 5 };
typedef struct {
    uint32_t size;
    GentlecamItemKind item_kind;
    uint32_t id;
    uint32_t marker;
    float weight;
    float seconds;
    char kind[32];
} GentlecamLiveAction;
typedef uint32_t GentlecamRigKind;
enum { GENTLECAM_RIG_KIND_ORBIT = 0 };
enum { GENTLECAM_RIG_KIND_RUNNER = 1 };
enum { GENTLECAM_RIG_KIND_AIM = 2 };
typedef uint32_t GentlecamChannel;
enum { GENTLECAM_CHANNEL_AZIMUTH = 0 };
enum { GENTLECAM_CHANNEL_ELEVATION = 1 };
enum { GENTLECAM_CHANNEL_ROLL = 2 };
enum { GENTLECAM_CHANNEL_DISTANCE = 3 };
enum { GENTLECAM_CHANNEL_OFFSET_X = 4 };
enum { GENTLECAM_CHANNEL_OFFSET_Y = 5 };
enum { GENTLECAM_CHANNEL_OFFSET_Z = 6 };
enum { GENTLECAM_CHANNEL_LENS = 7 };
typedef struct {
    float x;
    float y;
    float z;
    float w;
} GentlecamQuat;
typedef struct {
    GentlecamVec3 position;
    GentlecamQuat rotation;
} GentlecamPose;
typedef uint32_t GentlecamAxis;
enum { GENTLECAM_AXIS_X = 0 };
enum { GENTLECAM_AXIS_Y = 1 };
enum { GENTLECAM_AXIS_Z = 2 };
typedef struct {
    uint32_t size;
    float bottom;
    float top;
    float nearest;
    float farthest;
} GentlecamGuards;
typedef uint32_t GentlecamReasons;
enum { GENTLECAM_REASONS_CUT = 1 };
enum { GENTLECAM_REASONS_WALL = 2 };
enum { GENTLECAM_REASONS_POP = 4 };
enum { GENTLECAM_REASONS_PUSH = 8 };
enum { GENTLECAM_REASONS_BLOCK = 16 };
enum { GENTLECAM_REASONS_LOCK = 32 };
enum { GENTLECAM_REASONS_GAME = 64 };
enum { GENTLECAM_REASONS_ABRUPT = 128 };
enum { GENTLECAM_REASONS_BOUNDS = 256 };
enum { GENTLECAM_REASONS_HAND = 512 };
enum { GENTLECAM_REASONS_BLEND = 1024 };
enum { GENTLECAM_REASONS_ACTION = 2048 };
enum { GENTLECAM_REASONS_RAIL = 4096 };
enum { GENTLECAM_REASONS_TARGET = 8192 };
enum { GENTLECAM_REASONS_SHAKE = 16384 };
typedef struct {
    uint32_t size;
    GentlecamPose pose;
    GentlecamPose steady_pose;
    GentlecamVec3 focus;
    float fov;
    float ortho_height;
    float aspect;
    float time_scale;
    GentlecamVec2 pixel_remainder;
    uint32_t camera;
    GentlecamBool has_axis_states;
    GentlecamAxisState axis_states[3];
    GentlecamBool has_overlay;
    GentlecamReasons reasons;
    float closeness;
} GentlecamShot;
typedef uint32_t GentlecamHas;
enum { GENTLECAM_HAS_VELOCITY = 1 };
enum { GENTLECAM_HAS_ANCHOR = 2 };
enum { GENTLECAM_HAS_FACING = 4 };
enum { GENTLECAM_HAS_TANGENT = 8 };
enum { GENTLECAM_HAS_REAL_DT = 16 };
enum { GENTLECAM_HAS_UP = 32 };
enum { GENTLECAM_HAS_CARRIER = 64 };
enum { GENTLECAM_HAS_GOAL_VELOCITY = 128 };
enum { GENTLECAM_HAS_CURSOR = 256 };
typedef struct {
    GentlecamVec3 position;
    float radius;
    float weight;
} GentlecamMember;
typedef uint32_t GentlecamMotion;
enum { GENTLECAM_MOTION_GROUND = 0 };
enum { GENTLECAM_MOTION_WALL = 1 };
enum { GENTLECAM_MOTION_ZIPLINE = 2 };
enum { GENTLECAM_MOTION_HANG = 3 };
enum { GENTLECAM_MOTION_AIR = 4 };
enum { GENTLECAM_MOTION_JUMP = 5 };
enum { GENTLECAM_MOTION_WALL_JUMP = 6 };
typedef struct {
    uint32_t number;
    GentlecamVec3 position;
} GentlecamNumberedTarget;
typedef struct {
    uint32_t size;
    GentlecamHas has;
    const GentlecamMember *members;
    uint32_t member_count;
    uint32_t member_size;
    GentlecamMotion motion;
    GentlecamVec3 position;
    GentlecamVec3 velocity;
    GentlecamVec3 anchor;
    GentlecamVec3 facing;
    GentlecamVec3 tangent;
    float dt;
    float real_dt;
    float aspect;
    GentlecamVec2 drag;
    GentlecamVec2 stick;
    float zoom;
    const GentlecamVec3 *future;
    uint32_t future_count;
    float future_spacing;
    const GentlecamNumberedTarget *targets;
    uint32_t target_count;
    GentlecamVec3 up;
    GentlecamVec3 carrier_velocity;
    GentlecamVec3 carrier_spin;
    GentlecamVec3 goal_velocity;
    GentlecamVec2 look;
    GentlecamVec2 pan;
    GentlecamVec2 cursor;
    GentlecamBool is_grabbing;
    float pinch;
    uint32_t reserved;
} GentlecamInput;
enum { GENTLECAM_INPUT_MAX_MEMBERS = 64 };
enum { GENTLECAM_INPUT_MAX_FUTURE = 128 };
enum { GENTLECAM_INPUT_MAX_TARGETS = 64 };
typedef uint32_t GentlecamEventKind;
enum { GENTLECAM_EVENT_KIND_ENTER = 0 };
enum { GENTLECAM_EVENT_KIND_EXIT = 1 };
enum { GENTLECAM_EVENT_KIND_HIT = 2 };
enum { GENTLECAM_EVENT_KIND_MARKER = 3 };
enum { GENTLECAM_EVENT_KIND_CUE_FINISHED = 4 };
enum { GENTLECAM_EVENT_KIND_BLEND_FINISHED = 5 };
enum { GENTLECAM_EVENT_KIND_OVERFLOW = 6 };
enum { GENTLECAM_EVENT_KIND_ROOM = 7 };
enum { GENTLECAM_EVENT_KIND_ROOM_SHOWN = 8 };
typedef struct {
    uint32_t size;
    GentlecamEventKind kind;
    GentlecamItemKind item_kind;
    uint32_t id;
    uint32_t marker;
    uint32_t handle;
} GentlecamCameraEvent;
typedef uint32_t GentlecamStage;
enum { GENTLECAM_STAGE_STEADY = 0 };
enum { GENTLECAM_STAGE_EFFECTS = 1 };
typedef struct {
    uint32_t size;
    uint32_t reserved;
    void *user;
    void (*event)(void *user, const GentlecamCameraEvent *event);
    GentlecamBool (*sphere_cast)(void *user,
                                 const GentlecamVec3 *from,
                                 const GentlecamVec3 *to,
                                 float radius,
                                 float *distance);
    void (*custom)(void *user, uint32_t tag, float weight);
    void (*adjust)(void *user, GentlecamStage stage, GentlecamPose *pose);
} GentlecamHost;
typedef struct {
    uint32_t size;
    uint32_t event_size;
    GentlecamCameraEvent *events;
    uint32_t capacity;
    uint32_t count;
    uint32_t dropped;
    uint32_t reserved;
} GentlecamEventList;
typedef struct {
    uint32_t size;
    float stiffness;
    float damping;
    float feed;
    float tolerance;
} GentlecamSpring;
typedef uint32_t GentlecamTweenKind;
enum { GENTLECAM_TWEEN_KIND_SCALAR = 0 };
enum { GENTLECAM_TWEEN_KIND_VEC2 = 1 };
enum { GENTLECAM_TWEEN_KIND_VEC3 = 2 };
enum { GENTLECAM_TWEEN_KIND_ANGLE = 3 };
enum { GENTLECAM_TWEEN_KIND_ROTATION = 4 };
typedef struct {
    float x;
    float y;
    float z;
    float w;
} GentlecamVec4;
typedef struct {
    uint32_t size;
    GentlecamBool just_arrived;
    GentlecamVec4 value;
    GentlecamVec4 goal;
    GentlecamVec4 velocity;
} GentlecamTweenReading;
size_t gentlecam_axis_tracker_size(void);
GentlecamStatus gentlecam_axis_tracker_init(GentlecamAxisTracker *tracker,
                                            size_t size,
                                            float position,
                                            GentlecamError *error);
GentlecamStatus gentlecam_axis_tracker_step(GentlecamAxisTracker *tracker,
                                            const GentlecamAxisSettings *settings,
                                            GentlecamAxisState state,
                                            float goal,
                                            float goal_velocity,
                                            float dt,
                                            float *position,
                                            GentlecamError *error);
GentlecamStatus gentlecam_axis_tracker_read(const GentlecamAxisTracker *tracker,
                                            GentlecamAxisTrackerReading *reading,
                                            GentlecamError *error);
size_t gentlecam_scene_streamed_size(uint32_t capacity);
GentlecamStatus gentlecam_scene_init_streamed(GentlecamScene *scene,
                                              size_t size,
                                              const GentlecamScene *whole,
                                              uint32_t capacity,
                                              const GentlecamScene *from,
                                              GentlecamError *error);
size_t gentlecam_director_size(void);
GentlecamStatus gentlecam_director_init(GentlecamDirector *director,
                                        size_t size,
                                        GentlecamConvention convention,
                                        GentlecamError *error);
GentlecamStatus gentlecam_director_world_to_screen(const GentlecamDirector *director,
                                                   const GentlecamVec3 *point,
                                                   GentlecamVec2 *screen,
                                                   GentlecamBool *is_in_front,
                                                   GentlecamError *error);
GentlecamStatus gentlecam_director_view_rectangle(const GentlecamDirector *director,
                                                  GentlecamVec3 *low,
                                                  GentlecamVec3 *high,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_director_overlay(const GentlecamDirector *director,
                                           GentlecamOverlay *overlay,
                                           GentlecamError *error);
GentlecamStatus gentlecam_director_set_comfort_scale(GentlecamDirector *director,
                                                     float comfort_scale,
                                                     GentlecamError *error);
GentlecamStatus gentlecam_director_cut(GentlecamDirector *director, GentlecamError *error);
GentlecamStatus gentlecam_director_shift_origin(GentlecamDirector *director,
                                                const GentlecamVec3 *offset,
                                                GentlecamError *error);
GentlecamStatus gentlecam_director_activate_camera(GentlecamDirector *director,
                                                   const GentlecamScene *scene,
                                                   uint32_t camera,
                                                   GentlecamError *error);
GentlecamStatus gentlecam_director_deactivate_camera(GentlecamDirector *director, GentlecamError *error);
GentlecamStatus gentlecam_director_switch_scene(GentlecamDirector *director,
                                                const GentlecamScene *old_scene,
                                                const GentlecamScene *new_scene,
                                                GentlecamError *error);
GentlecamStatus gentlecam_director_add_trauma(GentlecamDirector *director,
                                              float amount,
                                              GentlecamError *error);
GentlecamStatus gentlecam_director_trauma(const GentlecamDirector *director,
                                          float *trauma,
                                          GentlecamError *error);
GentlecamStatus gentlecam_director_kick(GentlecamDirector *director,
                                        const GentlecamVec3 *offset,
                                        const GentlecamVec3 *source,
                                        float range,
                                        GentlecamError *error);
GentlecamStatus gentlecam_director_start_cue(GentlecamDirector *director,
                                             const GentlecamScene *scene,
                                             uint32_t cue,
                                             uint32_t *handle,
                                             GentlecamError *error);
GentlecamStatus gentlecam_director_stop_cue(GentlecamDirector *director,
                                            uint32_t handle,
                                            GentlecamError *error);
GentlecamStatus gentlecam_director_set_strength(GentlecamDirector *director,
                                                uint32_t handle,
                                                float strength,
                                                GentlecamError *error);
GentlecamStatus gentlecam_director_set_point(GentlecamDirector *director,
                                             uint32_t handle,
                                             const GentlecamVec3 *point,
                                             GentlecamError *error);
GentlecamStatus gentlecam_director_is_playing(const GentlecamDirector *director,
                                              uint32_t handle,
                                              GentlecamBool *is_playing,
                                              GentlecamError *error);
GentlecamStatus gentlecam_director_live_action_count(const GentlecamDirector *director,
                                                     const GentlecamScene *scene,
                                                     uint32_t *count,
                                                     GentlecamError *error);
GentlecamStatus gentlecam_director_live_action(const GentlecamDirector *director,
                                               const GentlecamScene *scene,
                                               uint32_t index,
                                               GentlecamLiveAction *action,
                                               GentlecamError *error);
GentlecamStatus gentlecam_director_block_offset(const GentlecamDirector *director,
                                                const GentlecamScene *scene,
                                                uint32_t block,
                                                GentlecamVec3 *offset,
                                                GentlecamError *error);
size_t gentlecam_director_recording_size(size_t ring);
GentlecamStatus gentlecam_director_start_recording(GentlecamDirector *director,
                                                   size_t size,
                                                   GentlecamError *error);
GentlecamStatus gentlecam_director_save_recording(const GentlecamDirector *director,
                                                  const GentlecamScene *scene,
                                                  void *buffer,
                                                  size_t size,
                                                  size_t *length,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_director_rig_kind(const GentlecamDirector *director,
                                            const GentlecamScene *scene,
                                            GentlecamRigKind *kind,
                                            GentlecamError *error);
GentlecamStatus gentlecam_orbit_set_goal(GentlecamDirector *director,
                                         const GentlecamScene *scene,
                                         GentlecamChannel channel,
                                         float goal,
                                         GentlecamError *error);
GentlecamStatus gentlecam_orbit_move_goal(GentlecamDirector *director,
                                          const GentlecamScene *scene,
                                          GentlecamChannel channel,
                                          float amount,
                                          GentlecamError *error);
GentlecamStatus gentlecam_orbit_seed(GentlecamDirector *director,
                                     const GentlecamScene *scene,
                                     const GentlecamPose *pose,
                                     GentlecamError *error);
GentlecamStatus gentlecam_orbit_reset_goal(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           GentlecamChannel channel,
                                           GentlecamError *error);
GentlecamStatus gentlecam_orbit_value(const GentlecamDirector *director,
                                      GentlecamChannel channel,
                                      float *value,
                                      GentlecamError *error);
GentlecamStatus gentlecam_orbit_goal(const GentlecamDirector *director,
                                     GentlecamChannel channel,
                                     float *goal,
                                     GentlecamError *error);
GentlecamStatus gentlecam_runner_lock(GentlecamDirector *director,
                                      const GentlecamScene *scene,
                                      GentlecamAxis axis,
                                      GentlecamError *error);
GentlecamStatus gentlecam_runner_lock_at(GentlecamDirector *director,
                                         const GentlecamScene *scene,
                                         GentlecamAxis axis,
                                         float value,
                                         GentlecamError *error);
GentlecamStatus gentlecam_runner_unlock(GentlecamDirector *director,
                                        const GentlecamScene *scene,
                                        GentlecamAxis axis,
                                        GentlecamError *error);
GentlecamStatus gentlecam_runner_take_over(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           const GentlecamPose *pose,
                                           GentlecamError *error);
GentlecamStatus gentlecam_runner_hand_back(GentlecamDirector *director,
                                           const GentlecamScene *scene,
                                           const GentlecamVec3 *velocity,
                                           GentlecamError *error);
GentlecamStatus gentlecam_director_guards(const GentlecamDirector *director,
                                          const GentlecamScene *scene,
                                          GentlecamGuards *guards,
                                          GentlecamError *error);
GentlecamStatus gentlecam_director_save(const GentlecamDirector *director,
                                        void *buffer,
                                        size_t size,
                                        size_t *length,
                                        GentlecamError *error);
GentlecamStatus gentlecam_director_load(GentlecamDirector *director,
                                        const void *bytes,
                                        size_t length,
                                        GentlecamError *error);
GentlecamStatus gentlecam_director_blend_progress(const GentlecamDirector *director,
                                                  float *progress,
                                                  GentlecamBool *is_blending,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_director_screen_ray(const GentlecamDirector *director,
                                              const GentlecamVec2 *screen,
                                              GentlecamVec3 *start,
                                              GentlecamVec3 *direction,
                                              GentlecamError *error);
GentlecamStatus gentlecam_director_mix(const GentlecamDirector *const *directors,
                                       const float *weights,
                                       uint32_t count,
                                       GentlecamShot *shot,
                                       GentlecamError *error);
GentlecamStatus gentlecam_director_split(const GentlecamDirector *first,
                                         const GentlecamDirector *second,
                                         float reach,
                                         GentlecamShot *first_shot,
                                         GentlecamShot *second_shot,
                                         GentlecamVec2 *normal,
                                         float *parting,
                                         GentlecamError *error);
GentlecamStatus gentlecam_director_step(GentlecamDirector *director,
                                        const GentlecamScene *scene,
                                        const GentlecamInput *input,
                                        const GentlecamHost *host,
                                        GentlecamShot *shot,
                                        GentlecamError *error);
GentlecamStatus gentlecam_director_add_chunk(GentlecamDirector *director,
                                             GentlecamScene *scene,
                                             uint32_t number,
                                             const GentlecamScene *chunk,
                                             double x,
                                             double y,
                                             double z,
                                             const GentlecamHost *host,
                                             GentlecamError *error);
GentlecamStatus gentlecam_director_drop_chunk(GentlecamDirector *director,
                                              GentlecamScene *scene,
                                              uint32_t number,
                                              const GentlecamHost *host,
                                              GentlecamError *error);
GentlecamStatus gentlecam_host_list_events(GentlecamHost *host,
                                           GentlecamEventList *list,
                                           GentlecamError *error);
GentlecamStatus gentlecam_scene_parse(GentlecamScene *scene,
                                      size_t size,
                                      const void *toml,
                                      size_t length,
                                      const char *file_name,
                                      size_t *needed,
                                      GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_parse(GentlecamSceneSettings *settings,
                                               size_t size,
                                               const void *toml,
                                               size_t length,
                                               const char *file_name,
                                               size_t *needed,
                                               GentlecamError *error);
size_t gentlecam_align(void);
GentlecamStatus gentlecam_scene_size(const GentlecamSceneSettings *settings,
                                     size_t *size,
                                     GentlecamError *error);
GentlecamStatus gentlecam_scene_init(GentlecamScene *scene,
                                     size_t size,
                                     const GentlecamSceneSettings *settings,
                                     GentlecamError *error);
GentlecamStatus gentlecam_scene_count(const GentlecamScene *scene,
                                      GentlecamItemKind kind,
                                      uint32_t *count,
                                      GentlecamError *error);
GentlecamStatus gentlecam_scene_find(const GentlecamScene *scene,
                                     GentlecamItemKind kind,
                                     const char *name,
                                     uint32_t *id,
                                     GentlecamError *error);
GentlecamStatus gentlecam_scene_name(const GentlecamScene *scene,
                                     GentlecamItemKind kind,
                                     uint32_t id,
                                     const char **name,
                                     size_t *length,
                                     GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_init(GentlecamSceneSettings *settings,
                                              size_t size,
                                              GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_copy(GentlecamSceneSettings *settings,
                                              size_t size,
                                              const GentlecamSceneSettings *source,
                                              GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_number(GentlecamSceneSettings *settings,
                                                    const char *key,
                                                    double value,
                                                    GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_bool(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  GentlecamBool value,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_text(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  const char *value,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_numbers(GentlecamSceneSettings *settings,
                                                     const char *key,
                                                     const float *values,
                                                     size_t count,
                                                     GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_rows(GentlecamSceneSettings *settings,
                                                  const char *key,
                                                  const float *values,
                                                  size_t count,
                                                  size_t width,
                                                  GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_set_table(GentlecamSceneSettings *settings,
                                                   const char *key,
                                                   GentlecamError *error);
GentlecamStatus gentlecam_scene_settings_remove(GentlecamSceneSettings *settings,
                                                const char *key,
                                                GentlecamError *error);
GentlecamStatus gentlecam_spring_init(GentlecamSpring *spring,
                                      float stiffness,
                                      float damping,
                                      GentlecamError *error);
GentlecamStatus gentlecam_spring_from_frequency(GentlecamSpring *spring,
                                                float hertz,
                                                float damping_ratio,
                                                GentlecamError *error);
GentlecamStatus gentlecam_spring_from_half_life(GentlecamSpring *spring,
                                                float seconds,
                                                GentlecamError *error);
GentlecamStatus gentlecam_spring_from_deadline(GentlecamSpring *spring,
                                               float seconds,
                                               float tolerance,
                                               float error,
                                               float velocity,
                                               GentlecamError *refusal);
GentlecamStatus gentlecam_spring_step_all(const GentlecamSpring *spring,
                                          float *offsets,
                                          float *velocities,
                                          size_t count,
                                          float dt,
                                          GentlecamError *error);
uint32_t gentlecam_version(void);
size_t gentlecam_tween_size(void);
GentlecamStatus gentlecam_tween_init(GentlecamTween *tween,
                                     size_t size,
                                     GentlecamTweenKind kind,
                                     const GentlecamVec4 *value,
                                     GentlecamError *error);
GentlecamStatus gentlecam_tween_set_goal(GentlecamTween *tween,
                                         const GentlecamVec4 *goal,
                                         GentlecamError *error);
GentlecamStatus gentlecam_tween_add_velocity(GentlecamTween *tween,
                                             const GentlecamVec4 *velocity,
                                             GentlecamError *error);
GentlecamStatus gentlecam_tween_step(GentlecamTween *tween,
                                     const GentlecamSpring *spring,
                                     float dt,
                                     GentlecamVec4 *value,
                                     GentlecamError *error);
GentlecamStatus gentlecam_tween_follow(GentlecamTween *tween,
                                       const GentlecamSpring *spring,
                                       const GentlecamVec4 *goal,
                                       const GentlecamVec4 *goal_velocity,
                                       float dt,
                                       GentlecamVec4 *value,
                                       GentlecamError *error);
GentlecamStatus gentlecam_tween_read(const GentlecamTween *tween,
                                     GentlecamTweenReading *reading,
                                     GentlecamError *error);
