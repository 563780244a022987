//! Items by name, and the names of what events happen to.

use gentlecam::*;

use crate::play::{DT, RUNNER, along, fixed};

const LINE: &[[f32; 3]] = &[[0.0; 3], [1.0; 3], [2.0; 3], [3.0; 3]];
const ZOOM: Action = Action::fov(fixed(0.5)).with_blend(0.0).with_duration(0.1);
static SCENE: Scene = Scene::new(&[RUNNER]).with_level(
    Level::new()
        .with_zones(&[
            Zone::new("far", along(90.0, 99.0), &[]),
            Zone::new("gate", along(1.0, 2.0), &[ZOOM; 9]),
        ])
        .with_blocks(&[Block::new("lava", along(3.0, 4.0), Direction::Right).with_lethal(true)])
        .with_rails(&[
            Rail::new("crane", LINE, Pace::Speed(fixed(9.0))).with_markers(&[Marker::new(1.0, &[])])
        ])
        .with_cues(&[Cue::new("ride", &[Action::rail(RailId(0))]), Cue::new("zoom", &[ZOOM])]),
);

#[test]
fn each_kind_of_item_is_found_among_its_own() {
    assert_eq!((SCENE.zone("gate"), SCENE.zone("lava")), (Some(ZoneId(1)), None));
    assert_eq!((SCENE.block("lava"), SCENE.block("gate")), (Some(BlockId(0)), None));
    assert_eq!((SCENE.rail("crane"), SCENE.rail("ride")), (Some(RailId(0)), None));
    assert_eq!((SCENE.cue("zoom"), SCENE.cue("crane")), (Some(CueId(1)), None));
}

#[test]
fn every_event_names_its_item() {
    let (mut director, mut names) = (Director::new(), Vec::new());
    let mut note = |event: CameraEvent| names.push(SCENE.name(event.item()).unwrap());
    director.step(&SCENE, Subject::at(Vec3::ZERO), DT, &mut note).unwrap();
    director.step(&SCENE, Subject::at(Vec3::X * 5.0), DT, &mut note).unwrap();
    for cue in [CueId(0), CueId(1)] {
        director.start_cue(&SCENE, cue).unwrap();
    }
    director.step(&SCENE, Subject::at(Vec3::X * 5.0), 0.5, &mut note).unwrap();
    // The gate is entered, overflows and is left.
    assert_eq!(names, ["gate", "gate", "gate", "lava", "crane", "zoom"]);
}
