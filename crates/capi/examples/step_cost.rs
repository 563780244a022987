//! A director's step through the C interface, beside the same step called from Rust.
//!
//! `cargo run -p gentlecam-capi --profile capi --example step_cost` prints the least time of many
//! interleaved rounds. It is not a `bench`, which Cargo would build unlike the library that ships.
//! With the arguments `--once CASE rust|c` it plays one round, for counting instructions.

use std::ffi::c_void;
use std::hint::black_box;
use std::mem::{MaybeUninit, zeroed};
use std::ptr::{null, null_mut};
use std::time::Instant;

use gentlecam::{Convention, Director, Motion, Scene, Subject};
use gentlecam_c as c;
use gentlecam_scene::SceneFile;

const STEPS: usize = 4000;
const ROUNDS: usize = 300;
const LEVEL: &str = include_str!("../../../bindings/course.toml");
/// A name, a scene, and whether it is played as Unity would.
const CASES: [(&str, &str, bool); 6] = [
    ("orbit", "[orbit]", false),
    ("runner", "[runner]", false),
    ("level", LEVEL, false),
    ("orbit-unity", "[orbit]", true),
    ("runner-unity", "[runner]", true),
    ("level-unity", LEVEL, true),
];

/// The hero's position, whether it is jumping, and the frame's uneven length.
type Sample = ([f32; 3], bool, f32);

fn samples() -> Vec<Sample> {
    let sample = |step: usize| {
        let hop = (step % 50) as f32;
        let height = (hop * (30.0 - hop) / 64.0).max(0.0);
        ([step as f32 / 100.0, height, 0.0], hop < 30.0, 0.014 + 0.001 * (step % 5) as f32)
    };
    (0..STEPS).map(sample).collect()
}

/// With `AS_UNITY` it converts both ways and counts the events.
#[inline(never)]
fn play_in_rust<const AS_UNITY: bool>(scene: &Scene<'_>, samples: &[Sample]) -> f32 {
    let (mut director, mut events, mut depth) = (Director::<32>::with_slots(), 0, 0.0);
    for &(position, is_jumping, dt) in samples {
        let subject =
            Subject::at(position).with_motion(if is_jumping { Motion::Jump } else { Motion::Ground });
        let scene = black_box(scene);
        depth = if AS_UNITY {
            let (unity, mut count) = (Convention::UNITY, |_| events += 1);
            let shot = director.step(scene, unity.import_subject(&subject), dt, &mut count).unwrap();
            let converted = (unity.export_pose(shot.pose()), unity.export_fov(shot.lens()));
            black_box(&shot);
            black_box(&converted).0.position().z
        } else {
            black_box(&director.step(scene, subject, dt, &mut ()).unwrap()).position().z
        };
    }
    depth + events as f32
}

#[repr(align(16))]
struct Memory(#[expect(dead_code, reason = "only C reads it")] MaybeUninit<[u8; 1 << 15]>);

unsafe extern "C" fn count(events: *mut c_void, _: *const c::CameraEvent) {
    // SAFETY: `user` is the counter.
    unsafe { *events.cast::<u32>() += 1 };
}

#[inline(never)]
fn play_through_c(scene: *const c::Scene, samples: &[Sample], as_unity: bool) -> f32 {
    // Through a pointer that the optimiser cannot see behind, as a C compiler could not.
    let step = black_box(c::gentlecam_director_step as unsafe extern "C" fn(_, _, _, _, _, _) -> _);
    let (mut memory, mut events) = (Memory(MaybeUninit::uninit()), 0u32);
    let (director, user) = ((&raw mut memory).cast(), (&raw mut events).cast());
    // SAFETY: the structs may be zero, and every pointer leads to what its type says.
    unsafe {
        let mut input = c::Input { size: size_of::<c::Input>() as u32, ..zeroed() };
        let mut shot = c::Shot { size: size_of::<c::Shot>() as u32, ..zeroed() };
        let host = c::Host { size: size_of::<c::Host>() as u32, user, event: Some(count), ..zeroed() };
        let (convention, host) =
            if as_unity { (c::Convention::UNITY, &raw const host) } else { (c::Convention::Y_UP, null()) };
        c::gentlecam_director_init(director, size_of::<Memory>(), convention, null_mut());
        for &([x, y, z], is_jumping, dt) in samples {
            (input.position, input.dt) = (c::Vec3 { x, y, z }, dt);
            input.motion = if is_jumping { c::Motion::JUMP } else { c::Motion::GROUND };
            assert!(
                step(director, scene, &raw const input, host, &raw mut shot, null_mut()) == c::Status::OK
            );
        }
        shot.pose.position.z + events as f32
    }
}

fn nanoseconds_a_step(play: &dyn Fn() -> f32) -> f64 {
    let start = Instant::now();
    black_box(play());
    start.elapsed().as_secs_f64() * 1e9 / STEPS as f64
}

fn main() {
    let (arguments, samples): (Vec<String>, _) = (std::env::args().skip(1).collect(), samples());
    for (name, toml, as_unity) in CASES {
        let file = SceneFile::parse(toml.as_bytes(), name).unwrap();
        let mut memory = Memory(MaybeUninit::uninit());
        let (scene, size, text) = ((&raw mut memory).cast(), size_of::<Memory>(), toml.as_ptr().cast());
        // SAFETY: each pointer has the length given with it.
        let status = unsafe {
            c::gentlecam_scene_parse(scene, size, text, toml.len(), c"".as_ptr(), &mut 0, null_mut())
        };
        assert_eq!(status, c::Status::OK);
        let play = if as_unity { play_in_rust::<true> } else { play_in_rust::<false> };
        let (in_rust, through_c) =
            (|| play(file.scene(), &samples), || play_through_c(scene, &samples, as_unity));

        if let [once, case, way, ..] = &arguments[..]
            && once == "--once"
        {
            if case == name {
                black_box(if way == "c" { through_c() } else { in_rust() });
            }
            continue;
        }
        assert_eq!(in_rust().to_bits(), through_c().to_bits());
        let (mut rust, mut c) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            rust = rust.min(nanoseconds_a_step(&in_rust));
            c = c.min(nanoseconds_a_step(&through_c));
        }
        println!("{name}: Rust {rust:.1} ns, C {c:.1} ns, {:.2}x", c / rust);
    }
}
