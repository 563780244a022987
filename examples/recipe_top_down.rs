//! A top-down dungeon: the view follows the hero, stays in an L-shaped hall and glides to a vault.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid};

const RIG: RunnerSettings = RunnerSettings::top_down(Plane::Xz).with_lens(Lens::orthographic(9.0));
const HALL: Room =
    Room::polygon(&[[0.0, 0.0], [44.0, 0.0], [44.0, 24.0], [24.0, 24.0], [24.0, 11.0], [0.0, 11.0]]);
const VAULT: Room = Room::rectangle([44.0, 15.0], [60.0, 24.0]);
const BOUNDS: Bounds = Bounds::new(&[HALL, VAULT]).with_plane(Plane::Xz);
static SCENE: Scene = Scene::new(&[CameraSettings::runner("main", RIG).with_bounds(BOUNDS)]);

const fn wall([left, back]: [f32; 2], [right, front]: [f32; 2]) -> Solid {
    [[left, -0.5, back], [right, 1.0, front]]
}

static WALLS: [Solid; 12] = [
    wall([0.0, 0.0], [44.0, 1.0]),
    wall([0.0, 0.0], [1.0, 11.0]),
    wall([0.0, 10.0], [25.0, 11.0]),
    wall([24.0, 10.0], [25.0, 24.0]),
    wall([24.0, 23.0], [60.0, 24.0]),
    wall([43.0, 0.0], [44.0, 18.0]),
    wall([43.0, 21.0], [44.0, 24.0]),
    wall([44.0, 15.0], [60.0, 16.0]),
    wall([59.0, 15.0], [60.0, 24.0]),
    wall([20.0, 2.5], [21.5, 4.0]),
    wall([36.0, 11.0], [38.0, 13.0]),
    wall([54.0, 18.5], [56.0, 20.5]),
];

fn main() -> Outcome {
    let course = Course::new([3.0, 0.0, 3.0], 5.0)
        .run([14.0, 0.0, 7.0])
        .run([28.0, 0.0, 5.0])
        .run([32.0, 0.0, 9.0])
        .run([32.0, 0.0, 19.5])
        .run([49.0, 0.0, 19.5])
        .wait(1.0);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Ground, &WALLS));
    for hero in course {
        let shot = director.step(&SCENE, hero, DT, &mut ())?;
        picture.record(shot, [hero.position()]);
    }
    picture.save(
        "recipe_top_down",
        [
            (0.0, "Held in a corner"),
            (4.6, "Following the hero"),
            (7.7, "Round the bend"),
            (12.8, "A room of one screen"),
        ],
    )
}

#[test]
fn it_passes_an_audit() {
    // A polygon's outside may show round a corner that the hero is near.
    recipes::audit(&SCENE, &[gentlecam_audit::FindingKind::OutsideShown]);
}
