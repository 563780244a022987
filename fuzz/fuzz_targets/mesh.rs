//! Any bytes as a Wavefront OBJ mesh. What reads must answer a cast with a distance along it.

#![no_main]

use gentlecam::{Convention, Vec3};
use gentlecam_world::World;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let world = match World::parse(bytes, "walls.obj", Convention::default()) {
        Ok(world) => world,
        Err(error) => return assert!(error.to_string().starts_with("walls.obj"), "{error}"),
    };
    assert!(world.corners().flatten().all(|number| number.abs() <= 1e9));
    let (from, to) = (Vec3::new(0.3, 0.4, 5.0), Vec3::new(0.3, 0.4, -5.0));
    for radius in [0.0, 0.3] {
        assert!(world.cast(from, to, radius).is_none_or(|distance| (0.0..=10.0).contains(&distance)));
    }
});
