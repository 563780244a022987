//! Pixel art at 320 by 180: the camera keeps to whole pixels, and the hero does not tremble.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid, ledge};

/// Sixteen pixels to the metre.
const PIXEL: f32 = 1.0 / 16.0;
const RIG: RunnerSettings = RunnerSettings::platformer().with_lens(Lens::orthographic(180.0 * PIXEL));
static SCENE: Scene = Scene::new(&[CameraSettings::runner("main", RIG).with_pixel_size(PIXEL)]);

static GROUND: [Solid; 5] = [
    ledge(-7.0, 62.0, 0.0, 3.5),
    ledge(4.0, 8.0, 4.0, 1.0),
    ledge(17.0, 19.0, 3.0, 1.0),
    ledge(27.0, 33.0, 5.0, 1.0),
    ledge(44.0, 47.0, 4.0, 1.0),
];

/// The pixel that a sprite is drawn at.
fn pixel(x: f32) -> f32 {
    (x / PIXEL + 0.5).floor()
}

fn main() -> Outcome {
    let course = Course::new([0.02, 0.0, 0.0], 37.3 * PIXEL).run([46.0, 0.0, 0.0]);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Side, &GROUND));
    let (mut rounded, mut snapped) = (Vec::new(), Vec::new());
    for hero in course {
        let shot = director.step(&SCENE, hero, DT, &mut ())?;
        let column = |camera: Pose| 160.0 + pixel(hero.position().x) - pixel(camera.position().x);
        rounded.push(column(shot.steady_pose()));
        snapped.push(column(shot.pose()));
        picture.record(shot, [hero.position()]);
    }
    picture.graph("The hero's column over two seconds, with the camera simply rounded", &rounded[300..420]);
    picture.graph("The same with snapping", &snapped[300..420]);
    picture.save(
        "recipe_pixel_art",
        [(1.0, "After 1 s"), (7.0, "After 7 s"), (13.0, "After 13 s"), (19.0, "After 19 s")],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
