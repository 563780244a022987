//! A cutscene: a zone passes the view to a camera on a rail, and the game cuts in a close-up.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, Solid};

const FOLLOW: CameraSettings = CameraSettings::orbit("follow", OrbitSettings::new().with_azimuth(3.1));
const CRANE: CameraSettings = CameraSettings::aim("crane", AimSettings::on_rail(RailId(0)));
const CLOSE_UP: CameraSettings =
    CameraSettings::aim("close-up", AimSettings::at([27.0, 1.0, -4.0]).with_lens(Lens::perspective(0.5)))
        .with_blend(Blend::new(1.5).with_easing(Easing::Smoother));
const TRACK: Rail = Rail::new(
    "track",
    &[[7.0, 2.0, 3.0], [11.0, 4.0, 9.0], [21.0, 6.0, 10.0], [27.0, 4.0, 5.0]],
    Pace::Speed(Curve::constant(6.0)),
);
const SHRINE: Zone = Zone::new(
    "shrine",
    Region::EVERYWHERE.with_x([9.0, 24.0]),
    &[Action::camera(CameraId(1)).with_duration(4.0)],
);
static SCENE: Scene = Scene::new(&[FOLLOW, CRANE, CLOSE_UP])
    .with_level(Level::new().with_rails(&[TRACK]).with_zones(&[SHRINE]));

static SET: [Solid; 5] = [
    [[14.0, -0.5, -5.0], [15.0, 3.0, -4.0]],
    [[16.0, -0.5, -11.0], [21.0, 5.0, -9.0]],
    [[14.0, -0.5, 2.0], [15.0, 0.3, 3.0]],
    [[38.0, -0.5, -5.0], [40.0, 4.0, -2.0]],
    [[38.0, -0.5, 2.0], [40.0, 4.0, 5.0]],
];

fn main() -> Outcome {
    let course = Course::new([0.0; 3], 4.0).run([20.0, 0.0, 0.0]).wait(4.0).run([34.0, 0.0, 0.0]).wait(1.0);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Plan, &SET));
    for (frame, hero) in course.into_iter().enumerate() {
        // The script. The zone's action outranks the close-up until its four seconds are over.
        match frame {
            300 => director.activate_camera(&SCENE, CameraId(2))?,
            540 => director.deactivate_camera(),
            _ => {}
        }
        let mut on_event = |event| {
            if let CameraEvent::BlendFinished(camera) = event {
                let name = SCENE.name(Item::Camera(camera)).unwrap_or_default();
                println!("{:5.2} s: the view has reached \"{name}\"", frame as f32 * DT);
            }
        };
        let shot = director.step(&SCENE, hero, DT, &mut on_event)?;
        picture.record(shot, [hero.position()]);
    }
    picture.save(
        "recipe_cutscene",
        [(1.0, "Following"), (4.6, "On the crane"), (8.5, "The close-up"), (13.4, "Back to the game")],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
