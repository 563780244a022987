//! What an inspector or a saved Bevy scene sees.

use bevy::prelude::*;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID};

#[test]
fn components_are_found_and_edited_by_name() {
    let mut game = Game::new(CameraRigs::runner(RIGID));
    let registry = game.world().resource::<AppTypeRegistry>().clone();
    let registry = registry.read();
    let component = |name| registry.get_with_short_type_path(name)?.data::<ReflectComponent>();
    for name in
        ["CameraSubject", "CameraFuture", "CameraMember", "CameraTarget", "NumberedTarget", "CameraSceneFile"]
    {
        assert!(component(name).is_some(), "{name}");
    }
    let camera = game.app.world_mut().entity_mut(game.camera);
    *component("CameraInput").unwrap().reflect_mut(camera).unwrap().path_mut::<f32>("stick.x").unwrap() = 0.5;
    assert_eq!(game.get::<CameraInput>().stick, Vec2::new(0.5, 0.0));
}
