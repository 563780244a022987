//! A level whose chunks come and go, with rooms that slide, a one-way axis, looking about and a split screen.

use gentlecam::{
    Action, Bounds, CameraSettings, ChunkId, ChunkSlot, Chunks, Curve, Direction, Directions, Director,
    Framing, Input, Lens, Level, Region, Room, RunnerSettings, Scene, SplitScreen, Vec3, Zone,
};

use super::{STEPS, Session};

const WIDTH: f32 = 60.0;

const CLIMBER: RunnerSettings = RunnerSettings::platformer()
    .with_lens(Lens::orthographic(9.0))
    .with_one_way(Directions::of(&[Direction::Up]));

static SCENE: Scene = Scene::new(&[CameraSettings::runner("side", CLIMBER)
    .with_bounds(Bounds::of_level().with_slide(0.4).with_threshold(0.5))
    .with_framing(Framing::new().with_look_reach([3.0, 2.0]))]);

static CHUNK: Level = Level::new()
    .with_rooms(&[
        Room::rectangle([0.0, -30.0], [25.0, 30.0]).with_name("hall"),
        Room::polygon(&[[25.0, -30.0], [WIDTH, -20.0], [WIDTH, 40.0], [25.0, 30.0]]).with_name("slope"),
        Room::rectangle([5.0, -9.0], [24.0, 9.0]).with_name("arena").with_dormant(true),
    ])
    .with_zones(&[Zone::new(
        "boss",
        Region::EVERYWHERE.with_x([9.0, 15.0]),
        &[Action::room("arena"), Action::ortho_height(Curve::constant(7.0)).with_delay(0.2)],
    )]);

pub(super) fn chunks(session: &mut Session) {
    let (mut director, mut chunks, mut shift) =
        (Director::new(), Chunks::new([ChunkSlot::EMPTY; 3]), Vec3::ZERO);
    let (mut newest, mut earlier) = (0, None);
    for step in 0..STEPS {
        let (subject, frame) = (session.subject(), session.frame());
        while f32::from(newest) * WIDTH < subject.position().x - shift.x + WIDTH {
            if let Some(behind) = u16::checked_sub(newest, 3) {
                director.drop_chunk(&SCENE, &mut chunks, ChunkId(behind), session).expect("it is there");
            }
            let origin = [(f32::from(newest) * WIDTH).into(), 0.0, 0.0];
            director
                .add_chunk(&SCENE, &mut chunks, ChunkId(newest), &CHUNK, origin, session)
                .expect("it has a slot");
            newest += 1;
        }
        let input = Input::new(subject).with_look([0.3, (step / 80 % 3) as f32 - 1.0]);
        let shot = director.step(&director.scene_with(&SCENE, &chunks), input, frame, session);
        session.filmed(&shot);
        if let Some((shot, earlier)) = shot.ok().zip(earlier).filter(|_| step % 16 == 0) {
            session.filmed(&SplitScreen::of([&shot, &earlier], 0.25).map(|split| split.shots[0]));
        }
        earlier = if step % 200 == 0 { shot.ok() } else { earlier };
        if session.random.one_in(400) {
            let offset = session.random.vector(500.0);
            session.course.teleport(offset);
            shift += offset;
            session.hash.add(director.shift_origin(offset));
        }
    }
    assert!(newest > 5, "hardly a chunk was dropped");
}
