//! A small game written against the first release. Later releases must run it unedited.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use gentlecam_bevy::gentlecam::{Action, Cue, Curve, Kick, Level, Occlusion, Region, Zone};
use gentlecam_bevy::prelude::*;

static LEVEL: Level = Level::new()
    .with_zones(&[Zone::new("arena", Region::EVERYWHERE.with_x([4.0, 1000.0]), &[])])
    .with_cues(&[Cue::new("roar", &[Action::fov(Curve::constant(0.5)).with_duration(0.5)])]);

#[derive(Resource, Default)]
struct Story(Vec<String>);

#[derive(Resource)]
struct Reach(f32);

#[derive(SystemParam)]
struct Walls<'w> {
    reach: Res<'w, Reach>,
}

impl CameraHooks for Walls<'_> {
    fn sphere_cast(&mut self, _entity: Entity, from: Vec3, to: Vec3, _radius: f32) -> Option<f32> {
        (from.distance(to) > self.reach.0).then_some(self.reach.0)
    }
}

fn spawn(mut commands: Commands) {
    let hero = commands.spawn((CameraSubject::new().with_facing(Vec3::X), CameraMember::new(0.5))).id();
    let rigs = CameraRigs::new([
        CameraSettings::runner("side", RunnerSettings::new()),
        CameraSettings::orbit("boss", OrbitSettings::new()).with_occlusion(Occlusion::new()),
    ]);
    commands.spawn((Camera3d::default(), rigs, CameraLevel::from(LEVEL), CameraTarget(hero)));
}

fn walk(hero: Single<(&mut Transform, &mut CameraSubject)>, time: Res<Time>) {
    let (mut transform, mut subject) = hero.into_inner();
    transform.translation.x = (8.0 * time.elapsed_secs()).min(6.0);
    subject.motion = Motion::Ground;
}

fn direct(
    mut messages: MessageReader<CameraMessage>,
    mut cameras: Query<&mut GentleCamera>,
    mut story: ResMut<Story>,
) -> Result {
    for message in messages.read() {
        let mut camera = cameras.get_mut(message.entity)?;
        match message.event {
            CameraEvent::Enter(_) => {
                camera.start_cue("roar")?;
                camera.add_trauma(0.5)?;
                camera.kick(Kick::new(Vec3::NEG_Y.to_gentlecam()))?;
            }
            CameraEvent::CueFinished(..) => camera.activate_camera("boss")?,
            CameraEvent::BlendFinished(_) => {}
            _ => continue,
        }
        story.0.push(message.name.clone());
    }
    Ok(())
}

#[test]
fn a_hero_walks_into_a_boss_fight() -> Result {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, GentlecamPlugin::new().with_hooks::<Walls>()))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)))
        .insert_resource(ComfortScale(0.5))
        .insert_resource(Reach(2.0))
        .init_resource::<Story>()
        .add_systems(Startup, spawn)
        .add_systems(Update, (walk, direct));
    (0..500).for_each(|_| app.update());

    let world = app.world_mut();
    assert_eq!(world.resource::<Story>().0, ["arena", "roar", "boss"]);
    let (mut camera, transform) = world.query::<(&mut GentleCamera, &Transform)>().single_mut(world)?;
    assert!((transform.translation.distance(6.0 * Vec3::X) - 2.0).abs() < 1e-2);
    assert_eq!(camera.shot().map(|shot| shot.position().to_bevy()), Some(transform.translation));

    let saved_game = camera.save();
    camera.add_trauma(1.0)?;
    camera.load(&saved_game)?;
    assert_eq!((camera.live_camera(), camera.trauma()), (Some("boss"), 0.0));
    Ok(())
}
