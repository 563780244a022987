//! A platformer that goes both ways: the preset, a flat lens and a room.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid, ledge};

const RIG: RunnerSettings = RunnerSettings::platformer().with_lens(Lens::orthographic(9.0));
const ROOM: Room = Room::rectangle([0.0, -2.0], [56.0, 17.0]);
static SCENE: Scene = Scene::new(&[CameraSettings::runner("main", RIG).with_bounds(Bounds::new(&[ROOM]))]);

static GROUND: [Solid; 9] = [
    ledge(0.0, 56.0, 0.0, 1.5),
    ledge(0.0, 1.0, 17.5, 19.0),
    ledge(55.0, 56.0, 17.5, 19.0),
    ledge(0.0, 56.0, 17.5, 1.0),
    ledge(21.0, 29.0, 1.0, 1.0),
    ledge(44.0, 48.0, 2.5, 0.6),
    ledge(50.0, 55.0, 5.0, 0.6),
    ledge(44.0, 48.0, 7.5, 0.6),
    ledge(12.0, 42.0, 10.0, 0.6),
];

fn main() -> Outcome {
    let course = Course::new([3.0, 0.0, 0.0], 7.0)
        .wait(0.5)
        .run([18.0, 0.0, 0.0])
        .jump([22.5, 1.0, 0.0])
        .run([28.0, 1.0, 0.0])
        .jump([32.5, 0.0, 0.0])
        .run([40.5, 0.0, 0.0])
        .jump([45.5, 2.5, 0.0])
        .run([47.0, 2.5, 0.0])
        .jump([52.0, 5.0, 0.0])
        .wait(0.8)
        .jump([47.0, 7.5, 0.0])
        .run([45.5, 7.5, 0.0])
        .jump([40.5, 10.0, 0.0])
        .run([20.0, 10.0, 0.0])
        .wait(1.0);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Side, &GROUND));
    for hero in course {
        let shot = director.step(&SCENE, hero, DT, &mut ())?;
        picture.record(shot, [hero.position()]);
    }
    picture.save(
        "recipe_platformer",
        [
            (0.2, "The room holds the view"),
            (3.0, "A hop is ignored"),
            (8.1, "A climb is followed"),
            (15.0, "It settles at rest"),
        ],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
