//! A third-person camera: on the stick, over the shoulder, and out of the walls.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid};

const RIG: OrbitSettings = OrbitSettings::third_person().with_azimuth(3.1).with_offset([0.0, 0.8, 0.0]);
const CONTROL: Control = Control::third_person().with_shoulder([0.6, 0.0]);
static SCENE: Scene =
    Scene::new(&[CameraSettings::third_person("main").with_orbit(RIG).with_control(CONTROL)]);

static WALLS: [Solid; 7] = [
    [[7.0, -0.5, 2.5], [21.0, 3.5, 3.3]],
    [[5.0, -0.5, -5.0], [6.0, 3.5, -4.0]],
    [[11.0, -0.5, -5.0], [12.0, 3.5, -4.0]],
    [[17.0, -0.5, -5.0], [18.0, 3.5, -4.0]],
    [[23.0, -0.5, -5.0], [24.0, 3.5, -4.0]],
    [[36.0, -0.5, -7.0], [38.0, 2.5, -4.0]],
    [[40.0, -0.5, 0.0], [42.0, 1.5, 3.0]],
];

/// A real game asks its physics engine.
struct Physics;

impl Host for Physics {
    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let way = (to - from).normalize();
        let hits = WALLS.iter().filter_map(|&[low, high]| {
            let (a, b) = ((Vec3::from(low) - radius - from) / way, (Vec3::from(high) + radius - from) / way);
            let (enters, leaves) = (a.min(b).max_element(), a.max(b).min_element());
            (0.0..leaves).contains(&enters).then_some(enters)
        });
        hits.reduce(f32::min)
    }
}

fn main() -> Outcome {
    let course = Course::new([0.0; 3], 4.0).run([32.0, 0.0, 0.0]).wait(1.5);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Plan, &WALLS));
    for (frame, hero) in course.into_iter().enumerate() {
        // The player looks to the left for a while, which swings the camera against the wall.
        let stick = if (150..220).contains(&frame) { [-0.65, 0.0] } else { [0.0; 2] };
        let shot = director.step(&SCENE, Input::new(hero).with_stick(stick), DT, &mut Physics)?;
        picture.record(shot, [hero.position()]);
    }
    picture.save(
        "recipe_third_person",
        [
            (0.5, "Over the shoulder"),
            (3.7, "Turned against a wall"),
            (6.3, "Easing out and recentring"),
            (9.4, "Drifting back behind him"),
        ],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
