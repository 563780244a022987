//! A course through the plugin gives the library's own shots, bit for bit.

use std::time::Duration;

use bevy::prelude::*;
use gentlecam::{
    Action, Block, CameraId, Control, Cue, Curve, Direction, Director, Frame, Framing, Group, Input, Kick,
    Lens, Level, Member, Pace, Rail, RailId, Region, Scene, Shake, Subject, Zone,
};
use gentlecam_bevy::SceneFile;
use gentlecam_bevy::prelude::*;

use crate::game::Game;

const fn between(left: f32, right: f32) -> Region {
    Region::EVERYWHERE.with_x([left, right])
}

static CAMERAS: [CameraSettings; 4] = [
    CameraSettings::runner("side", RunnerSettings::new())
        .with_framing(Framing::new().with_look_ahead([0.2, 0.0, 0.0]).with_look_facing([1.0, 0.0, 0.0])),
    CameraSettings::orbit("orbit", OrbitSettings::new()).with_control(Control::new()),
    CameraSettings::orbit("duel", OrbitSettings::new()).with_group(Group::new()),
    CameraSettings::runner("flat", RunnerSettings::new().with_lens(Lens::orthographic(9.0))),
];

static LEVEL: Level = Level::new()
    .with_rails(&[Rail::new(
        "flyby",
        &[[150.0, 4.0, 9.0], [155.0, 8.0, 6.0], [165.0, 2.0, 6.0], [170.0, 4.0, 9.0]],
        Pace::Speed(Curve::constant(8.0)),
    )])
    .with_zones(&[
        Zone::new("canyon", between(10.0, 25.0), &[Action::fov(Curve::constant(0.7))]),
        Zone::new("slow", between(30.0, 34.0), &[Action::time_scale(Curve::constant(0.3))]),
        Zone::new("orbit", between(60.0, 80.0), &[Action::camera(CameraId(1))]),
        Zone::new("duel", between(80.0, 100.0), &[Action::camera(CameraId(2))]),
        Zone::new("flat", between(110.0, 130.0), &[Action::camera(CameraId(3))]),
        Zone::new("bend", between(135.0, 145.0), &[Action::follow_track(None)]),
        Zone::new("flyby", between(150.0, 170.0), &[Action::rail(RailId(0))]),
    ])
    .with_blocks(&[Block::new("end", between(185.0, 200.0), Direction::Right).with_lethal(true)])
    .with_cues(&[Cue::new("quake", &[Action::shake(Shake::new(Curve::constant(0.3))).with_duration(0.5)])]);

/// The hero at a time of the game's clock, as the library and as the plugin are told of it.
fn hero_at(t: f32) -> (Subject, CameraSubject) {
    let phase = t % 1.5;
    let position = [8.0 * t, (12.0 * phase * (0.8 - phase)).max(0.0), (0.7 * t).sin()];
    let (facing, tangent) = ([1.0, 0.0, 0.1], [1.0, 0.0, -0.4]);
    let motion = if phase < 0.8 { Motion::Jump } else { Motion::Ground };
    let mut told =
        CameraSubject::new().with_motion(motion).with_facing(facing.into()).with_tangent(tangent.into());
    let mut subject = Subject::at(position).with_motion(motion).with_facing(facing).with_tangent(tangent);
    if (5.0..6.0).contains(&t) {
        told = told.with_motion(Motion::Hang).with_anchor(Vec3::new(44.0, 1.0, 0.0));
        subject = subject.with_motion(Motion::Hang).with_anchor([44.0, 1.0, 0.0]);
    }
    if t > 7.0 {
        told = told.with_velocity(Vec3::new(8.0, 0.0, 0.0));
        subject = subject.with_velocity([8.0, 0.0, 0.0]);
    }
    (subject, told)
}

/// Plays both side by side, starting `cue` on the way and then activating each rig of `tour`.
fn play(camera: impl Bundle, scene: Scene<'_>, cue: &str, tour: &[&str]) -> Game {
    let (mut library, mut events) = (Director::<32>::with_slots(), Vec::<CameraEvent>::new());
    let mut game =
        Game::new((camera, Projection::from(PerspectiveProjection { aspect_ratio: 1.6, ..default() })));
    let (hero, entity) = (game.hero, game.camera);
    game.world().entity_mut(hero).insert(CameraMember::new(0.5));
    let rival = game.world().spawn(CameraMember::new(1.0).with_weight(0.8)).id();
    game.world().get_mut::<Camera>(entity).unwrap().computed.target_info =
        Some(bevy::camera::RenderTargetInfo { physical_size: UVec2::new(1280, 800), scale_factor: 1.0 });

    let (mut t, mut time_scale) = (0.0, 1.0);
    for frame in 0..1500_u64 {
        let real = Duration::from_micros(if frame == 0 { 0 } else { 8_000 + frame * 7_919 % 20_000 });
        let dt = if time_scale == 1.0 { real } else { real.mul_f64(f64::from(time_scale)) }.as_secs_f32();
        t += dt;
        let (subject, told) = hero_at(t);
        let there = subject.position() + gentlecam::Vec3::new(6.0 * t.cos(), 1.0, -3.0);
        game.move_hero(subject.position().to_bevy());
        game.world().entity_mut(hero).insert(told);
        game.world().entity_mut(rival).insert(Transform::from_translation(there.to_bevy()));
        let mut input = game.world().get_mut::<CameraInput>(entity).unwrap();
        (input.mouse_delta, input.stick, input.zoom) = (Vec2::new(3.0, 1.0), Vec2::new(-0.1, 0.2), 0.02);
        match frame {
            100 => assert_eq!(
                game.director().start_cue(cue).unwrap(),
                library.start_cue(&scene, scene.cue(cue).unwrap()).unwrap()
            ),
            200 => {
                let kick = Kick::new([0.0, -0.4, 0.0]);
                game.director().add_trauma(0.8).unwrap();
                game.director().kick(kick).unwrap();
                library.add_trauma(0.8).unwrap();
                library.kick(kick).unwrap();
                assert_eq!(game.director().trauma(), library.trauma());
            }
            400 => {
                game.director().cut();
                library.cut();
            }
            500.. if frame % 100 == 0 => {
                if let Some(name) = tour.get(frame as usize / 100 - 5) {
                    game.director().activate_camera(name).unwrap();
                    library.activate_camera(&scene, scene.camera(name).unwrap()).unwrap();
                } else {
                    game.director().deactivate_camera();
                    library.deactivate_camera();
                }
            }
            _ => {}
        }
        game.frame(real);

        let members = [
            Member::at(subject.position()).with_radius(0.5),
            Member::at(there).with_radius(1.0).with_weight(0.8),
        ];
        let input = Input::new(subject)
            .with_members(&members)
            .with_drag([3.0, -1.0])
            .with_stick([-0.1, 0.2])
            .with_zoom(0.02);
        let step = Frame::new(dt).with_real_dt(real.as_secs_f32()).with_aspect(1.6);
        let shot = library.step(&scene, input, step, &mut |event| events.push(event)).unwrap();
        time_scale = shot.time_scale();

        let transform = game.get::<Transform>();
        let size = match game.get() {
            Projection::Orthographic(OrthographicProjection {
                scaling_mode: bevy::camera::ScalingMode::FixedVertical { viewport_height },
                ..
            }) => (None, Some(*viewport_height)),
            _ => (Some(game.fov()), None),
        };
        assert_eq!(game.shot(), shot, "frame {frame}");
        assert_eq!(
            transform.translation.to_array().map(f32::to_bits),
            shot.position().to_array().map(f32::to_bits)
        );
        assert_eq!(
            transform.rotation.to_array().map(f32::to_bits),
            shot.rotation().to_array().map(f32::to_bits)
        );
        assert_eq!(size, (shot.lens().fov(), shot.lens().ortho_height()));
    }

    assert_eq!(game.faults, []);
    assert_eq!(game.messages.iter().map(|message| message.event).collect::<Vec<_>>(), events);
    assert!(game.messages.iter().all(|message| message.entity == entity));
    game
}

fn names(game: &Game, is_wanted: fn(CameraEvent) -> bool) -> Vec<&str> {
    game.messages.iter().filter(|message| is_wanted(message.event)).map(|message| &*message.name).collect()
}

fn play_the_level(camera: impl Bundle) {
    let game = play(camera, Scene::new(&CAMERAS).with_level(LEVEL), "quake", &[]);
    let entered = names(&game, |event| matches!(event, CameraEvent::Enter(_)));
    assert_eq!(entered, ["canyon", "slow", "orbit", "duel", "flat", "bend", "flyby"]);
    let reached = names(&game, |event| matches!(event, CameraEvent::BlendFinished(_)));
    assert_eq!(reached, ["orbit", "duel", "side", "flat", "side"]);
    assert_eq!(names(&game, |event| matches!(event, CameraEvent::Hit(_))), ["end"]);
}

#[test]
fn rigs_and_a_level_give_the_librarys_shots() {
    play_the_level((CameraRigs::new(CAMERAS), CameraLevel::from(LEVEL)));
}

#[test]
fn a_whole_scene_gives_the_librarys_shots() {
    play_the_level(CameraScene::from(Scene::new(&CAMERAS).with_level(LEVEL)));
}

#[test]
fn the_other_bindings_scene_file_gives_the_librarys_shots() {
    let file = SceneFile::parse(include_bytes!("../../../../bindings/course.toml"), "course.toml").unwrap();
    let tour = ["shoulder", "brawl", "pixels", "tower", "side"];
    let game = play(CameraScene::from(file.clone()), *file.scene(), "boss", &tour);
    assert_eq!(names(&game, |event| matches!(event, CameraEvent::BlendFinished(_))), tour);
    assert_eq!(names(&game, |event| matches!(event, CameraEvent::Marker(..))), ["flyby", "flyby"]);
}
