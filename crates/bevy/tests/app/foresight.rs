//! The subject's future reaches the camera.

use bevy::prelude::*;
use gentlecam::Foresight;
use gentlecam_bevy::prelude::*;

use crate::game::Game;

#[test]
fn a_preset_with_foresight_sets_off_before_its_subject() {
    let camera = CameraSettings::platformer("main").with_foresight(Foresight::new());
    let mut game = Game::new(CameraRigs::new([camera]));
    game.run(20);
    assert_eq!(game.eye().x, 0.0);

    let hero = game.hero;
    game.world().entity_mut(hero).insert(CameraFuture::new([0.0, 3.0, 6.0].map(|x| x * Vec3::X), 0.3));
    game.run(64);
    assert!(game.eye().x > 0.1, "{}", game.eye());
    assert_eq!(game.fault_texts(), [""; 0]);
}
