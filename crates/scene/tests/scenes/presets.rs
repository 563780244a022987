//! A preset is the same camera by its name, by its keys and in Rust.

use gentlecam::{CameraSettings, Lens, Plane, RunnerSettings, Scene};
use gentlecam_scene::keys::schema::PRESETS;

use crate::read;

#[test]
fn each_preset_is_its_constructor_and_its_keys() {
    let named = [
        ("preset = 'platformer'", CameraSettings::platformer("main")),
        ("preset = 'top_down'", CameraSettings::top_down("main", Plane::Xz)),
        ("preset = 'top_down'\nplane = 'xy'", CameraSettings::top_down("main", Plane::Xy)),
        ("preset = 'third_person'", CameraSettings::third_person("main")),
        ("preset = 'vehicle'", CameraSettings::vehicle("main")),
        ("preset = 'first_person'", CameraSettings::first_person("main")),
        ("preset = 'strategy'", CameraSettings::strategy("main")),
    ];
    assert_eq!(named.len(), PRESETS.len());
    for ((text, camera), preset) in named.into_iter().zip(PRESETS) {
        assert_eq!(read(text).scene(), &Scene::new(&[camera]), "{text}");
        let keys = preset
            .features
            .iter()
            .fold(preset.keys.to_owned(), |keys, feature| format!("{keys}\n{feature} = {{}}"));
        assert_eq!(read(&keys).scene(), &Scene::new(&[camera]), "{text}");
    }
}

#[test]
fn a_key_beside_a_preset_overrides_just_that_key() {
    let file = read("preset = 'top_down'\nlens = { ortho_height = 12 }\nrunner = { distance = 40 }");
    let rig = RunnerSettings::top_down(Plane::Xz).with_distance(40.0).with_lens(Lens::orthographic(12.0));
    assert_eq!(file.scene(), &Scene::new(&[CameraSettings::runner("main", rig)]));
}

#[test]
fn an_expanded_scene_is_the_same_scene_without_presets() {
    for text in [
        "preset = 'platformer' # mine",
        "units_per_metre = 16\npreset = 'top_down'\nplane = 'xy'\n[runner]\nscreen = [0.4, 0.6]",
        "preset = 'top_down'\nbounds = { room = [{ x = [0, 90], z = [0, 60] }] }\nforesight = {}",
        "[[camera]]\nname = 'a'\npreset = 'platformer'\nrunner.law = 'spring'\n\
         [[camera]]\nname = 'b'\norbit = {}\n[[camera]]\nname = 'c'\npreset = 'top_down'",
        "units_per_metre = 100\npreset = 'third_person'\nwalls.nearest = 50\ncontrol.shoulder = [40, 0]",
        "preset = 'third_person'\norbit.spring.half_life = 0.1",
        "[[camera]]\nname = 'a'\npreset = 'vehicle'\n[camera.orbit.spring]\nfeed = 0.8\n\
         [[camera]]\nname = 'b'\npreset = 'first_person'\ninherit = true",
        "camera = [{ name = 'a', preset = 'top_down', plane = 'xy' }]",
    ] {
        let (file, expanded) = (read(text), read(text).expanded());
        assert!(!expanded.contains("preset"), "{expanded}");
        assert_eq!(read(&expanded).scene(), file.scene(), "{expanded}");
    }
}
