//! A director in a level, with the game calling on it, and saved and loaded on the way.

use gentlecam::{
    CameraEvent, CameraId, CueHandle, CueId, Director, Host, Input, Kick, Member, Pose, Scene, Stage, Vec3,
};

use super::{STEPS, Session};
use crate::scenes::{BARE, DIRECTED, EVERYTHING, LAP};

impl Host for Session {
    fn event(&mut self, event: CameraEvent) {
        self.hash.add(match event {
            CameraEvent::Enter(zone) => (0_u32, zone.0),
            CameraEvent::Exit(zone) => (1, zone.0),
            CameraEvent::Hit(block) => (2, block.0),
            CameraEvent::Marker(_, marker) => (3, marker.into()),
            CameraEvent::CueFinished(_, handle) => (4, handle.to_bits()),
            CameraEvent::BlendFinished(camera) => (5, camera.0),
            CameraEvent::Room(room) => (6, room.0),
            CameraEvent::RoomShown(room) => (7, room.0),
            _ => (8, 0),
        });
    }

    fn sphere_cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        self.hash.add(((from, to), radius));
        (from.x as i32 % 16 < 5).then(|| self.random.between(1.0, 3.0))
    }

    fn custom(&mut self, tag: u32, weight: f32) {
        self.hash.add((tag, weight));
    }

    fn adjust(&mut self, _: Stage, pose: Pose) -> Pose {
        if self.random.one_in(100) {
            Pose::new(pose.position() + self.random.vector(0.1), pose.rotation())
        } else {
            pose
        }
    }
}

pub(super) fn no_level(session: &mut Session) {
    play(session, &BARE, 0);
}

pub(super) fn level(session: &mut Session) {
    let played = play(session, &DIRECTED, 2);
    assert_eq!(played, (1 << ACTIONS.len()) - 1, "an action was never live");
}

pub(super) fn features(session: &mut Session) {
    play(session, &EVERYTHING, 14);
}

const ACTIONS: [&str; 17] = [
    "base_position",
    "rate",
    "guard_y",
    "guard_z",
    "lock",
    "point_of_interest",
    "fov",
    "ortho_height",
    "rotate",
    "follow_track",
    "shake",
    "time_scale",
    "overlay",
    "rail",
    "move_block",
    "custom",
    "camera",
];

/// Returns a bit for each of the [`ACTIONS`] that played.
fn play(session: &mut Session, scene: &Scene, cameras: u32) -> u32 {
    let (mut director, mut handle) = (Director::new(), CueHandle::from_bits(0));
    let (mut origin, mut played) = (Vec3::ZERO, 0);
    for step in 0..STEPS {
        let (subject, frame) = (session.subject(), session.frame());
        let Session { random, course, .. } = session;
        let members = [0.0, 2.0, -5.0].map(|ahead| Member::at(subject.position() + ahead).with_radius(0.5));
        let mut input = Input::new(subject).with_members(&members[..step as usize / 70 % 4]);
        let future =
            [1.0, 2.0, 3.0, 4.0].map(|count| subject.position() + course.velocity() * (0.25 * count));
        input = input.with_future(&future[..(step as usize / 90 % 8).min(4)], 0.25);
        if step / 100 % 2 == 0 {
            input = input
                .with_drag(random.vector(20.0).truncate())
                .with_stick([0.4, -0.1])
                .with_zoom(random.within(0.3))
                .with_pan([0.2, 0.7])
                .with_cursor([random.between(0.4, 0.5), 0.3], step % 50 < 20);
        }
        let targets = [(1, subject.position() + Vec3::new(4.0, 1.0, -6.0))];
        if step / 170 % 3 == 1 && cameras > 2 {
            let up = Vec3::new(0.0, 1.0 - (step % 170) as f32 / 60.0, 0.5);
            input = input
                .with_targets(&targets)
                .with_up(up)
                .with_carrier(course.velocity() * 0.5, [0.0, 0.4, 0.1]);
            input = input.with_goal_velocity([0.3, 0.0, 0.0]);
        }
        let shot = director.step(scene, input, frame, session);
        session.filmed(&shot);
        for live in director.live_actions(scene) {
            played |=
                ACTIONS.iter().position(|kind| *kind == live.action.kind()).map_or(0, |place| 1 << place);
        }

        let Session { random, course, hash, .. } = session;
        let in_level = subject.position() - origin;
        if in_level.x > LAP {
            course.teleport(-in_level);
            director.cut();
        }
        match random.below(600) {
            0..3 => {
                hash.add(director.start_cue(scene, CueId(random.below(2))).map(|started| handle = started))
            }
            3..6 => hash.add(director.stop_cue(handle)),
            6..9 => hash.add(director.set_strength(handle, random.between(0.0, 1.0))),
            9..12 => hash.add(director.set_point(handle, subject.position() + 3.0)),
            12 => hash.add(director.add_trauma(random.between(0.0, 1.0))),
            13 => {
                hash.add(director.kick(Kick::new(random.vector(0.5)).with_source(subject.position(), 20.0)))
            }
            14 => {
                let offset = random.vector(500.0);
                course.teleport(offset);
                origin += offset;
                hash.add(director.shift_origin(offset));
            }
            15..21 if cameras > 0 => {
                hash.add(director.activate_camera(scene, CameraId(random.below(cameras))))
            }
            21..24 => reload(&mut director, session),
            24 => hash.add(director.switch_scene(scene, scene)),
            25..28 => director.deactivate_camera(),
            _ => {}
        }
    }
    played
}

/// The saved bytes are hashed too, so one target's save is another's.
#[inline(never)]
fn reload(director: &mut Director, session: &mut Session) {
    let mut buffer = [0; 6144];
    let length = director.save(&mut buffer).expect("the buffer is long enough");
    session.hash.add(&buffer[..length]);
    *director = Director::load(&buffer).expect("it has just been saved");
}
