//! The projection follows the lens, and the shot follows the screen's shape.

use bevy::camera::{RenderTargetInfo, ScalingMode};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use gentlecam::Lens;
use gentlecam_bevy::prelude::*;

use crate::game::{Game, RIGID, assert_near};

fn measured(width: u32, height: u32) -> Camera {
    let mut camera = Camera::default();
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: UVec2::new(width, height), scale_factor: 2.0 });
    camera
}

#[test]
fn bevy_shows_the_subject_at_the_base_position() {
    for lens in [Lens::perspective(0.9), Lens::orthographic(12.0)] {
        for (width, height) in [(1920, 1080), (600, 1000)] {
            let rigs = CameraRigs::runner(RunnerSettings::new().with_lens(lens).with_screen([0.3, 0.35]));
            let mut game = Game::new((rigs, measured(width, height)));
            let hero = Vec3::new(7.0, 2.0, -1.0);
            game.move_hero(hero);
            game.run(1);
            // What the renderer does with a projection that has changed.
            let mut projection = game.get::<Projection>().clone();
            projection.update(width as f32, height as f32);
            let mut camera = measured(width, height);
            camera.computed.clip_from_view = projection.get_clip_from_view();
            let seen = camera.world_to_ndc(game.get(), hero).unwrap();
            assert_near(seen.with_z(0.0), Vec3::new(-0.4, -0.3, 0.0));
            assert!((0.0..=1.0).contains(&seen.z), "it is between the clipping planes");
        }
    }
}

#[test]
fn the_aspect_comes_from_the_best_source_there_is() {
    fn aspect(camera: impl Bundle, window: Option<(u32, u32)>) -> f32 {
        let mut game =
            Game::new((CameraRigs::runner(RIGID.with_lens(Lens::DEFAULT.with_aspect(3.0))), camera));
        if let Some(size) = window {
            game.world().spawn((Window { resolution: size.into(), ..default() }, PrimaryWindow));
        }
        game.run(1);
        assert_eq!(game.faults, []);
        game.shot().lens().aspect()
    }
    let wide = Projection::from(PerspectiveProjection { aspect_ratio: 2.5, ..default() });
    let area = Rect::new(-4.0, -1.0, 4.0, 1.0);
    assert_eq!(aspect(measured(500, 500), Some((800, 400))), 1.0);
    assert_eq!(aspect(wide, Some((800, 400))), 2.5);
    assert_eq!(
        aspect(
            Projection::from(OrthographicProjection { area, ..OrthographicProjection::default_3d() }),
            None
        ),
        4.0
    );
    assert_eq!(aspect((), Some((800, 400))), 2.0);
    assert_eq!(aspect((), None), 3.0);
    assert_eq!(aspect(measured(0, 0), None), 3.0);
    assert_eq!(aspect(measured(2000, 1), None), 100.0);
}

#[test]
fn clipping_planes_survive_a_change_of_lens() {
    let own = PerspectiveProjection { near: 0.5, far: 77.0, ..default() };
    let mut game =
        Game::new((CameraRigs::runner(RIGID.with_lens(Lens::orthographic(8.0))), Projection::from(own)));
    game.run(1);
    assert!(matches!(game.get(), Projection::Orthographic(lens) if lens.far == 77.0));
    game.insert(CameraRigs::runner(RIGID));
    game.run(1);
    assert!(matches!(game.get(), Projection::Perspective(lens) if (lens.near, lens.far) == (0.5, 77.0)));
}

#[test]
fn a_2d_camera_keeps_its_z() {
    let mut game = Game::new(());
    let settings = RIGID.scaled(100.0).with_lens(Lens::orthographic(720.0));
    game.camera =
        game.world().spawn((Camera2d, CameraRigs::runner(settings), Transform::from_xyz(0.0, 0.0, 5.0))).id();
    game.move_hero(Vec3::new(300.0, 40.0, 2.0));
    game.run(1);
    assert_near(game.eye(), Vec3::new(300.0, 40.0, 5.0));
    let Projection::Orthographic(lens) = game.get() else { panic!("it is no longer orthographic") };
    assert!(matches!(lens.scaling_mode, ScalingMode::FixedVertical { viewport_height: 720.0 }));
    assert_eq!(lens.near, -1000.0);
}

#[test]
fn a_custom_projection_is_left_alone() {
    let custom = Projection::custom(PerspectiveProjection { fov: 0.3, ..default() });
    let mut game = Game::new((CameraRigs::runner(RIGID.with_lens(Lens::orthographic(8.0))), custom));
    game.run(1);
    assert!(
        matches!(game.get(), Projection::Custom(lens) if lens.get::<PerspectiveProjection>().unwrap().fov == 0.3)
    );
    assert_near(game.eye(), 10.0 * Vec3::Z);
}

#[test]
fn a_camera_at_rest_does_not_trip_change_detection() {
    for lens in [Lens::DEFAULT, Lens::orthographic(8.0)] {
        let mut game = Game::new((CameraRigs::runner(RIGID.with_lens(lens)), measured(1280, 720)));
        let ticks = |game: &Game| {
            let camera = game.app.world().entity(game.camera);
            (
                camera.get_ref::<Transform>().unwrap().last_changed(),
                camera.get_ref::<Projection>().unwrap().last_changed(),
            )
        };
        game.run(2);
        let at_rest = ticks(&game);
        game.run(5);
        assert_eq!(ticks(&game), at_rest);

        let zoomed = lens.fov().map_or(Lens::orthographic(4.0), |_| Lens::perspective(0.5));
        game.insert(CameraRigs::runner(RIGID.with_lens(zoomed)));
        game.run(1);
        assert_ne!(ticks(&game).1, at_rest.1);
    }
}
