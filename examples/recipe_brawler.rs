//! A two-player brawler: both stay in view, a third drops in, and blows shake the picture.

mod recipes;

use gentlecam::*;
use recipes::{Course, DT, Map, Outcome, Picture, RADIUS, Solid, ledge};

const RIG: RunnerSettings = RunnerSettings::platformer().with_distance(6.0);
const GROUP: Group = Group::new().with_padding(0.12).with_zoom_range([1.0, 4.0]);
static SCENE: Scene = Scene::new(&[CameraSettings::runner("main", RIG).with_group(GROUP)])
    .with_impacts(Impacts::new().with_radius(0.25).with_rotation(0.08).with_decay(1.5));

static STAGE: [Solid; 3] =
    [ledge(-24.0, 30.0, 0.0, 5.6), ledge(-4.0, 2.0, 3.0, 0.4), ledge(20.0, 28.0, 3.0, 0.4)];

fn main() -> Outcome {
    let first =
        Course::new([-20.0, 0.0, 0.0], 6.0).run([-11.0, 0.0, 0.0]).wait(3.0).run([10.0, 0.0, 0.0]).wait(3.0);
    let second = Course::new([-0.8, 0.0, 0.0], 6.0)
        .run([-9.8, 0.0, 0.0])
        .wait(1.8)
        .jump([-5.0, 0.0, 0.0])
        .run([14.0, 0.0, 0.0])
        .wait(4.0);
    let (mut director, mut picture) = (Director::new(), Picture::new(Map::Side, &STAGE));
    for (frame, (first, second)) in first.into_iter().zip(second).enumerate() {
        if frame == 195 {
            director.add_trauma(0.9)?;
            director.kick(Kick::new([0.4, 0.0, 0.0]).with_source(second.position(), 20.0))?;
        }
        let mut fighters = vec![first.position(), second.position()];
        fighters.extend((frame > 510).then_some(Vec3::new(26.0, 3.0, 0.0)));
        let members: Vec<_> = fighters.iter().map(|&at| Member::at(at).with_radius(RADIUS)).collect();
        let shot = director.step(&SCENE, Input::new(first).with_members(&members), DT, &mut ())?;
        picture.record(shot, fighters);
    }
    picture.save(
        "recipe_brawler",
        [
            (0.0, "Apart: it backs away"),
            (3.32, "A blow, close up"),
            (6.0, "A chase"),
            (10.9, "A third has joined"),
        ],
    )
}

#[test]
fn it_passes_an_audit() {
    recipes::audit(&SCENE, &[]);
}
