//! Chunks, their rooms and looking about reach the camera.

use bevy::math::DVec3;
use bevy::prelude::*;
use gentlecam::{Bounds, CameraEvent, Framing, Lens};
use gentlecam_bevy::SceneFile;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

const CAVE: &str = "format = 1\nchunk = true\nroom = [{ name = 'cave', x = [0, 40], y = [0, 20] }]\n\
                    zone = [{ name = 'door', x = [0, 5] }]";

#[test]
fn a_chunk_confines_the_view_until_it_is_dropped() {
    let camera = CameraSettings::runner("main", RIGID.with_lens(Lens::orthographic(9.0).with_aspect(2.0)));
    let camera =
        camera.with_bounds(Bounds::of_level()).with_framing(Framing::new().with_look_reach([0.0, 2.0]));
    let mut game = Game::new(CameraRigs::new([camera]));
    game.move_hero(Vec3::new(120.0, 0.5, 0.0));
    game.run(1);
    let cave = || SceneFile::parse(CAVE.as_bytes(), "cave.toml").unwrap();
    for number in 0..40 {
        game.director().add_chunk(number, cave(), DVec3::new(100.0 * f64::from(number), 0.0, 0.0)).unwrap();
    }
    assert!(game.director().add_chunk(1, cave(), DVec3::ZERO).unwrap_err().to_string().contains("already"));
    game.run(200);
    assert_near(game.eye(), Vec3::new(120.0, 4.5, 10.0));

    let entity = game.camera;
    game.world().get_mut::<CameraInput>(entity).unwrap().look = Vec2::Y;
    game.move_hero(Vec3::new(101.0, 0.5, 0.0));
    game.run(300);
    assert_near(game.eye().with_x(0.0), Vec3::new(0.0, 6.5, 10.0));
    game.director().drop_chunk(1).unwrap();
    game.run(300);
    assert_near(game.eye(), Vec3::new(101.0, 2.5, 10.0));
    let heard: Vec<_> = game.messages.iter().map(|message| &*message.name).collect();
    assert_eq!(heard, ["cave", "cave", "door", "door"]);
    assert!(matches!(game.messages[3].event, CameraEvent::Exit(_)) && game.faults.is_empty());
}
