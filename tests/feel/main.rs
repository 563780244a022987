//! The glide law, the presets that use it, and foresight.

mod foresight;
mod glide;
mod measure;
mod overhead;
mod play;
#[path = "../support/mod.rs"]
mod support;

use gentlecam::*;
use measure::{FORESEEING, Feel, PLATFORMER, damped, film, tuned};
use play::{STYLES, play};

#[test]
fn the_preset_is_gentler_than_a_runner_on_every_kind_of_play_and_than_a_damped_camera_over_all() {
    let mut sums = Vec2::ZERO;
    for (style, seed) in STYLES.into_iter().flat_map(|style| [(style, 7), (style, 8)]) {
        let play = play(style, seed, 60.0);
        let glide = Feel::of(&play, &film(PLATFORMER, &play));
        let runner = Feel::of(&play, &film(CameraSettings::runner("main", RunnerSettings::new()), &play));
        assert_eq!(glide.lost, 0, "{}", style.name);
        assert!(
            glide.rms < runner.rms && glide.travel.cmplt(runner.travel).all(),
            "{}: {glide:?} {runner:?}",
            style.name
        );
        sums += Vec2::new(
            glide.rms,
            Feel::of(&play, &tuned(glide.off_base, &play, |rate| damped(rate, &play))).rms,
        );
    }
    assert!(sums.x < sums.y, "{sums}");
}

#[test]
fn foresight_is_gentler_still_and_keeps_closer() {
    for style in STYLES {
        let play = play(style, 9, 60.0);
        let [blind, seeing] = [PLATFORMER, FORESEEING].map(|camera| Feel::of(&play, &film(camera, &play)));
        assert_eq!(seeing.lost, 0, "{}", style.name);
        let is_better =
            seeing.rms < blind.rms && seeing.peak < blind.peak && seeing.off_base < blind.off_base;
        assert!(is_better, "{}: {seeing:?} {blind:?}", style.name);
    }
}
