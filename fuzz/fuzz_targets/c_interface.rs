//! Any sequence of calls on the C interface, with bad pointers, sizes, enums and floats among the
//! good. A refusal must have a message and leave the director alone, and every shot must be sound.

#![no_main]
#![expect(unsafe_op_in_unsafe_fn, reason = "every line is a call from C")]

use std::ffi::{CStr, CString, c_void};
use std::mem::zeroed;
use std::ptr::null_mut;
use std::slice::Iter;

use gentlecam_c::*;
use gentlecam_keys::schema::{Kind, SCENE};

const ROOM: usize = 1 << 15;
const COURSE: &str = include_str!("../../bindings/course.toml");
const WORDS: [&CStr; 10] =
    [c"side", c"boss", c"pit", c"flyby", c"new", c"y", c"down", c"direct", c"", c"\xff"];

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Block(#[expect(dead_code, reason = "only C reads it")] [u8; ROOM]);

const SETTINGS: usize = 0;
const DIRECTOR: usize = 1;
const TWEEN: usize = 2;
const TRACKER: usize = 3;
/// This block and the next take turns at holding the scene.
const SCENES: usize = 4;

/// Makes arguments from the fuzzer's bytes. Most are sound, so that calls get past the checks.
struct Caller<'a> {
    bytes: Iter<'a, u8>,
    arguments: &'a bumpalo::Bump,
    blocks: *mut Block,
    scene: usize,
}

impl Caller<'_> {
    fn byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or(0)
    }

    fn rarely(&mut self) -> bool {
        self.byte() == 0xfd
    }

    fn below(&mut self, count: u32) -> u32 {
        if self.rarely() { u32::MAX - u32::from(self.byte()) } else { u32::from(self.byte()) % count }
    }

    fn float(&mut self) -> f32 {
        match self.byte() {
            0xf0.. => f32::from_le_bytes([(); 4].map(|()| self.byte())),
            0xe0.. => f32::from(self.byte() as i8),
            small => f32::from(small) / 224.0,
        }
    }

    fn vec2(&mut self) -> Vec2 {
        Vec2 { x: self.float(), y: self.float() }
    }

    fn vec3(&mut self) -> Vec3 {
        Vec3 { x: self.float(), y: self.float(), z: self.float() }
    }

    fn vec4(&mut self) -> Vec4 {
        Vec4 { x: self.float(), y: self.float(), z: self.float(), w: 1.0 - self.float() }
    }

    fn quat(&mut self) -> Quat {
        let Vec4 { x, y, z, w } = self.vec4();
        Quat { x, y, z, w }
    }

    fn size<T>(&mut self) -> u32 {
        if self.rarely() { self.byte().into() } else { size_of::<T>() as u32 }
    }

    fn room(&mut self) -> usize {
        if self.rarely() { 16 * usize::from(self.byte()) } else { ROOM }
    }

    fn spoil<T>(&mut self, pointer: *mut T) -> *mut T {
        match self.byte() {
            0xfd => null_mut(),
            0xfc if align_of::<T>() > 1 => pointer.wrapping_byte_add(1),
            _ => pointer,
        }
    }

    fn pass<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> *mut T {
        let value = make(self);
        self.spoil(self.arguments.alloc(value))
    }

    unsafe fn out<T>(&mut self) -> *mut T {
        self.pass(|_| zeroed())
    }

    unsafe fn sized<T>(&mut self) -> *mut T {
        let place: *mut T = self.arguments.alloc(zeroed());
        place.cast::<u32>().write(self.size::<T>());
        self.spoil(place)
    }

    fn fresh<T>(&mut self, block: usize) -> *mut T {
        self.spoil(self.blocks.wrapping_add(block)).cast()
    }

    /// Now and then it is an object of another kind, or memory that was never set up.
    fn object<T>(&mut self, block: usize) -> *mut T {
        let block = if self.rarely() { usize::from(self.byte()) % (SCENES + 2) } else { block };
        self.fresh(block)
    }

    fn word(&mut self) -> *const std::ffi::c_char {
        let word = WORDS[usize::from(self.byte()) % WORDS.len()];
        self.spoil(word.as_ptr().cast_mut())
    }

    /// A walk down the schema.
    fn key(&mut self) -> CString {
        let (mut kind, mut steps) = (Kind::Table(&SCENE), Vec::new());
        while let choice @ 1.. = usize::from(self.byte()) {
            if let Some(table) = kind.table() {
                let field = table.fields().cycle().nth(choice).unwrap();
                kind = field.kind;
                steps.push(field.name.to_string());
            } else if let Some(item) = kind.item() {
                kind = item;
                steps.push((choice % 6).to_string());
            } else {
                break;
            }
        }
        CString::new(steps.join(".")).unwrap()
    }

    fn spring(&mut self) -> *mut Spring {
        self.pass(|c| Spring {
            size: c.size::<Spring>(),
            stiffness: 1.0 + c.float(),
            damping: c.float(),
            feed: c.float(),
            tolerance: c.float(),
        })
    }

    fn input(&mut self) -> Input {
        let members = self
            .pass(|c| [(); 3].map(|()| Member { position: c.vec3(), radius: c.float(), weight: c.float() }));
        let future = self.pass(|c| [(); 3].map(|()| c.vec3()));
        let targets =
            self.pass(|c| [(); 3].map(|()| NumberedTarget { number: c.below(3), position: c.vec3() }));
        Input {
            size: self.size::<Input>(),
            has: Has(self.below(512)),
            members: members.cast(),
            member_count: self.below(4),
            member_size: self.size::<Member>(),
            motion: Motion(self.below(7)),
            position: self.vec3(),
            velocity: self.vec3(),
            anchor: self.vec3(),
            facing: self.vec3(),
            tangent: self.vec3(),
            dt: self.float(),
            real_dt: self.float(),
            aspect: self.float(),
            drag: self.vec2(),
            stick: self.vec2(),
            zoom: self.float(),
            future: future.cast(),
            future_count: self.below(4),
            future_spacing: self.float(),
            targets: targets.cast(),
            target_count: self.below(4),
            up: self.vec3(),
            carrier_velocity: self.vec3(),
            carrier_spin: self.vec3(),
            goal_velocity: self.vec3(),
            look: self.vec2(),
            pan: self.vec2(),
            cursor: self.vec2(),
            is_grabbing: self.below(2),
            pinch: self.float(),
            reserved: self.below(64) / 63,
        }
    }
}

/// What the callbacks answer, and the director that they try to call.
struct Answers {
    director: *mut Director,
    distance: f32,
    pose: Option<Pose>,
}

unsafe extern "C" fn event(answers: *mut c_void, _: *const CameraEvent) {
    assert_eq!(gentlecam_director_cut((*answers.cast::<Answers>()).director, null_mut()), Status::BUSY);
}

unsafe extern "C" fn cast(
    answers: *mut c_void,
    _: *const Vec3,
    _: *const Vec3,
    _: f32,
    distance: *mut f32,
) -> Bool {
    *distance = (*answers.cast::<Answers>()).distance;
    (*distance != 0.0).into()
}

unsafe extern "C" fn adjust(answers: *mut c_void, _: Stage, pose: *mut Pose) {
    *pose = (*answers.cast::<Answers>()).pose.unwrap_or(*pose);
}

unsafe fn step(c: &mut Caller<'_>, director: *mut Director, scene: *mut Scene, error: *mut Error) -> Status {
    let pose = (c.byte() > 200).then(|| Pose { position: c.vec3(), rotation: c.quat() });
    let mut answers = Answers { director, distance: c.float(), pose };
    let host = c.pass(|c| Host {
        size: c.size::<Host>(),
        reserved: c.below(1),
        user: (&raw mut answers).cast(),
        event: Some(event),
        sphere_cast: Some(cast),
        custom: None,
        adjust: Some(adjust),
    });
    let shot = c.sized::<Shot>();
    let status = gentlecam_director_step(director, scene, c.pass(Caller::input), host, shot, error);
    if status == Status::OK {
        let (position, rotation) = ((*shot).pose.position, gentlecam::Quat::from((*shot).pose.rotation));
        assert!(gentlecam::Vec3::from(position).is_finite() && rotation.is_normalized(), "{:?}", *shot);
    }
    status
}

unsafe fn saved(director: *mut Director) -> Vec<u8> {
    let (mut bytes, mut length) = (vec![0; 8192], 0);
    let status =
        gentlecam_director_save(director, bytes.as_mut_ptr().cast(), bytes.len(), &mut length, null_mut());
    assert_eq!(status, Status::OK);
    bytes.truncate(length);
    bytes
}

unsafe fn call_director(c: &mut Caller<'_>, kept: &[u8], e: *mut Error) -> Status {
    let (d, s) = (c.object(DIRECTOR), c.object(c.scene));
    let (id, float, point) = (c.below(9), c.float(), c.pass(Caller::vec3));
    match c.byte() % 32 {
        1 => gentlecam_director_init(c.fresh(DIRECTOR), c.room(), Convention(id), e),
        2 => gentlecam_director_world_to_screen(d, point, c.out(), c.out(), e),
        3 => gentlecam_director_cut(d, e),
        4 => gentlecam_director_shift_origin(d, point, e),
        5 => gentlecam_director_activate_camera(d, s, id, e),
        6 => gentlecam_director_deactivate_camera(d, e),
        7 => gentlecam_director_add_trauma(d, float, e),
        8 => gentlecam_director_trauma(d, c.out(), e),
        9 => gentlecam_director_kick(d, point, c.pass(Caller::vec3), float, e),
        10 => gentlecam_director_start_cue(d, s, id, c.out(), e),
        11 => gentlecam_director_stop_cue(d, id, e),
        12 => gentlecam_director_set_strength(d, id, float, e),
        13 => gentlecam_director_set_point(d, id, point, e),
        14 => gentlecam_director_is_playing(d, id, c.out(), e),
        15 => gentlecam_director_live_action_count(d, s, c.out(), e),
        16 => gentlecam_director_live_action(d, s, id, c.sized(), e),
        17 => gentlecam_director_block_offset(d, s, id, c.out(), e),
        18 => {
            gentlecam_director_save(d, c.out::<[u8; 4096]>().cast(), 16 * usize::from(c.byte()), c.out(), e)
        }
        19 => {
            gentlecam_director_load(d, c.spoil(kept.as_ptr().cast_mut()).cast(), kept.len().min(c.room()), e)
        }
        20 => gentlecam_director_set_comfort_scale(d, float, e),
        21 => gentlecam_director_overlay(d, c.sized(), e),
        _ => step(c, d, s, e),
    }
}

unsafe fn call_rig(c: &mut Caller<'_>, e: *mut Error) -> Status {
    let (d, s, id, float) = (c.object(DIRECTOR), c.object(c.scene), c.below(9), c.float());
    match c.byte() % 12 {
        0 => gentlecam_orbit_set_goal(d, s, Channel(id), float, e),
        1 => gentlecam_orbit_move_goal(d, s, Channel(id), float, e),
        2 => gentlecam_orbit_reset_goal(d, s, Channel(id), e),
        3 => gentlecam_orbit_value(d, Channel(id), c.out(), e),
        4 => gentlecam_runner_lock(d, s, Axis(id), e),
        5 => gentlecam_runner_lock_at(d, s, Axis(id), float, e),
        6 => gentlecam_runner_unlock(d, s, Axis(id), e),
        7 if c.below(2) == 0 => {
            gentlecam_orbit_seed(d, s, c.pass(|c| Pose { position: c.vec3(), rotation: c.quat() }), e)
        }
        7 => gentlecam_runner_take_over(d, s, c.pass(|c| Pose { position: c.vec3(), rotation: c.quat() }), e),
        8 => gentlecam_runner_hand_back(d, s, c.pass(Caller::vec3), e),
        9 => gentlecam_orbit_goal(d, Channel(id), c.out(), e),
        10 => gentlecam_director_rig_kind(d, s, c.out(), e),
        _ => gentlecam_director_guards(d, s, c.sized(), e),
    }
}

unsafe fn call_scene(c: &mut Caller<'_>, e: *mut Error) -> Status {
    let (settings, scene, path) = (c.object(SETTINGS), c.object(c.scene), c.key());
    let key = c.spoil(path.as_ptr().cast_mut());
    let numbers = |c: &mut Caller<'_>| c.pass(|c| [(); 12].map(|()| c.float())).cast::<f32>();
    match c.byte() % 15 {
        0 => gentlecam_scene_settings_set_number(settings, key, c.float().into(), e),
        1 => gentlecam_scene_settings_set_bool(settings, key, c.below(2), e),
        2 => gentlecam_scene_settings_set_text(settings, key, c.word(), e),
        3 => gentlecam_scene_settings_set_numbers(settings, key, numbers(c), usize::from(c.byte() % 13), e),
        4 => gentlecam_scene_settings_set_rows(
            settings,
            key,
            numbers(c),
            usize::from(c.byte() % 13),
            c.below(4) as usize,
            e,
        ),
        5 => gentlecam_scene_settings_set_table(settings, key, e),
        6 => gentlecam_scene_settings_remove(settings, key, e),
        7 => gentlecam_scene_settings_init(c.fresh(SETTINGS), c.room(), e),
        8 => gentlecam_scene_settings_copy(c.fresh(c.scene ^ 1), c.room(), settings, e),
        9 => gentlecam_scene_size(settings, c.out(), e),
        10 => gentlecam_scene_count(scene, ItemKind(c.below(5)), c.out(), e),
        11 => gentlecam_scene_find(scene, ItemKind(c.below(5)), c.word(), c.out(), e),
        12 => gentlecam_scene_name(scene, ItemKind(c.below(5)), c.below(6), c.out(), c.out(), e),
        way => {
            let edited = c.fresh(c.scene ^ 1);
            let status = gentlecam_scene_init(edited, c.room(), settings, e);
            c.scene ^= usize::from(status == Status::OK);
            // The other way plays on in the new scene without telling the director.
            let is_switch = status == Status::OK && way == 13;
            if is_switch {
                gentlecam_director_switch_scene(c.object(DIRECTOR), scene, edited, e)
            } else {
                status
            }
        }
    }
}

unsafe fn call_spring(c: &mut Caller<'_>, e: *mut Error) -> Status {
    let (tween, tracker, value) = (c.object(TWEEN), c.object(TRACKER), c.pass(Caller::vec4));
    let [x, y, z] = [(); 3].map(|()| c.float());
    match c.byte() % 14 {
        0 => gentlecam_spring_init(c.sized(), x, y, e),
        1 => gentlecam_spring_from_frequency(c.sized(), x, y, e),
        2 => gentlecam_spring_from_half_life(c.sized(), x, e),
        3 => gentlecam_spring_from_deadline(c.sized(), x, y, z, c.float(), e),
        4 => {
            let offsets = c.pass(|c| [(); 8].map(|()| c.float())).cast::<f32>();
            let velocities = offsets.wrapping_add(usize::from(c.byte() % 5));
            gentlecam_spring_step_all(c.spring(), offsets, velocities, usize::from(c.byte() % 5), x, e)
        }
        5 => gentlecam_tween_init(c.fresh(TWEEN), c.room(), TweenKind(c.below(5)), value, e),
        6 => gentlecam_tween_set_goal(tween, value, e),
        7 => gentlecam_tween_add_velocity(tween, value, e),
        8 => gentlecam_tween_step(tween, c.spring(), x, value, e),
        9 => gentlecam_tween_follow(tween, c.spring(), value, c.pass(Caller::vec4), x, c.out(), e),
        10 => gentlecam_tween_read(tween, c.sized(), e),
        11 => gentlecam_axis_tracker_init(c.fresh(TRACKER), c.room(), x, e),
        12 => gentlecam_axis_tracker_read(tracker, c.sized(), e),
        _ => {
            let (size, law) = (c.size::<AxisSettings>(), Law(c.below(4)));
            let settings = c.pass(|c| AxisSettings {
                size,
                law,
                rate: 1.0 + c.float(),
                bind_rate: 1.0 + c.float(),
                view: c.float(),
            });
            gentlecam_axis_tracker_step(tracker, settings, AxisState(c.below(4)), x, y, z, c.out(), e)
        }
    }
}

unsafe fn play(bytes: &[u8]) {
    let (mut memory, arguments) = (vec![Block([0; ROOM]); SCENES + 2], bumpalo::Bump::new());
    let blocks = memory.as_mut_ptr();
    let c = &mut Caller { bytes: bytes.iter(), arguments: &arguments, blocks, scene: SCENES };
    let (settings, director) = (blocks.add(SETTINGS).cast(), blocks.add(DIRECTOR).cast());
    let toml = [COURSE, "[runner]", "[orbit]"][usize::from(c.byte() % 3)];
    let set_up = [
        gentlecam_scene_settings_parse(
            settings,
            ROOM,
            toml.as_ptr().cast(),
            toml.len(),
            c"".as_ptr(),
            &mut 0,
            null_mut(),
        ),
        gentlecam_scene_init(blocks.add(SCENES).cast(), ROOM, settings, null_mut()),
        gentlecam_director_init(director, ROOM, Convention::Y_UP, null_mut()),
    ];
    assert_eq!(set_up, [Status::OK; 3]);

    let mut kept = saved(director);
    while c.bytes.len() > 0 {
        let (mut error, before) = (zeroed::<Error>(), saved(director));
        let status = match c.byte() % 8 {
            0 => call_spring(c, &mut error),
            1 | 2 => call_scene(c, &mut error),
            3 => call_rig(c, &mut error),
            _ => call_director(c, &kept, &mut error),
        };
        let message = CStr::from_ptr(error.message.as_ptr()).to_str().unwrap();
        assert_eq!(message.is_empty(), status == Status::OK, "{status:?}: {message}");
        assert!(status == Status::OK || saved(director) == before, "the director changed: {message}");
        if c.byte() % 16 == 1 {
            kept = before;
        }
    }
}

// SAFETY: a pointer is null, misaligned, or leads to as much memory as the call is told.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| unsafe { play(bytes) });
