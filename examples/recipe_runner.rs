//! An endless runner: jumps leave the camera still, and a zone backs it away before a gorge.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid, ledge};

const RIG: RunnerSettings = RunnerSettings::new().with_screen([0.25, 0.35]).with_distance(8.0);
const GORGE: Zone = Zone::new(
    "gorge",
    Region::EVERYWHERE.with_x([40.0, 60.0]),
    &[Action::base_position(None, None, Some(Curve::constant(13.0))).with_blend(0.8)],
);
static SCENE: Scene =
    Scene::new(&[CameraSettings::runner("main", RIG)]).with_level(Level::new().with_zones(&[GORGE]));

static GROUND: [Solid; 5] = [
    ledge(-5.0, 9.0, 0.0, 6.0),
    ledge(13.0, 24.0, 0.0, 6.0),
    ledge(27.0, 49.0, 2.0, 8.0),
    ledge(57.0, 66.0, 0.0, 6.0),
    ledge(69.0, 98.0, -2.0, 4.0),
];

fn main() -> Outcome {
    let course = Course::new([0.0; 3], 10.0)
        .run([7.5, 0.0, 0.0])
        .jump([14.5, 0.0, 0.0])
        .run([22.0, 0.0, 0.0])
        .jump([29.0, 2.0, 0.0])
        .run([48.5, 2.0, 0.0])
        .jump([58.0, 0.0, 0.0])
        .run([65.0, 0.0, 0.0])
        .jump([72.0, -2.0, 0.0])
        .run([84.0, -2.0, 0.0]);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Side, &GROUND));
    for hero in course {
        let shot = director.step(&SCENE, hero, DT, &mut ())?;
        picture.record(shot, [hero.position()]);
    }
    picture.save(
        "recipe_runner",
        [
            (1.05, "A jump is ignored"),
            (3.3, "A landing is followed"),
            (5.4, "The zone backs away"),
            (8.3, "And returns"),
        ],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
