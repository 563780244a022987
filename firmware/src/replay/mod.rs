//! Seeded sessions through the whole library, each boiled down to a hash that every target must
//! reproduce.

mod director;
mod rigs;
mod springs;
mod streamed;

use gentlecam::{Error, Frame, Motion, Shot, Subject, Vec3};

use crate::course::Course;
use crate::hash::Hash;
use crate::random::Random;

const STEPS: u32 = 10_000;

type Script = fn(&mut Session);

const SCRIPTS: &[(&str, Script)] = &[
    ("tweens", springs::tweens),
    ("batch", springs::batch),
    ("tracker", springs::tracker),
    ("orbit", rigs::orbit),
    ("runner", rigs::runner),
    ("no-level", director::no_level),
    ("level", director::level),
    ("features", director::features),
    ("chunks", streamed::chunks),
];

/// Plays each session, and gives its name and hash.
pub fn hashes() -> impl Iterator<Item = (&'static str, u64)> {
    SCRIPTS.iter().zip(1_u32..).map(|(&(name, script), seed)| {
        let mut session = Session {
            random: Random::new(seed.wrapping_mul(0x9e37_79b9)),
            course: Course::new(seed.wrapping_mul(0x85eb_ca6b)),
            hash: Hash::new(),
            refused: 0,
        };
        script(&mut session);
        // Equal hashes of nothing but errors would prove nothing.
        assert!(session.refused < STEPS / 50, "{name}: {} steps were refused", session.refused);
        (name, session.hash.0)
    })
}

struct Session {
    random: Random,
    course: Course,
    hash: Hash,
    refused: u32,
}

impl Session {
    /// Mostly an ordinary step, and at times a pause, a hitch, a tiny one or a wrong one.
    fn dt(&mut self) -> f32 {
        match self.random.below(300) {
            0..3 => 0.0,
            3..9 => self.random.between(0.03, 0.3),
            9 => self.random.between(0.3, 5.0),
            10 => self.random.between(0.0, 1e-6),
            11 => -1.0,
            _ => self.random.between(0.004, 0.025),
        }
    }

    fn frame(&mut self) -> Frame {
        let mut frame = Frame::new(self.dt());
        if self.random.one_in(10) {
            frame = frame.with_real_dt(self.random.between(0.01, 0.02));
        }
        if self.random.one_in(200) { frame.with_aspect(self.random.between(0.5, 2.5)) } else { frame }
    }

    /// The course, with jitter, pops, lost samples and every kind of motion.
    fn subject(&mut self) -> Subject {
        let Self { random, course, .. } = self;
        if random.one_in(150) {
            course.teleport(random.vector(3.0));
        }
        let input = course.frame();
        let position = if random.one_in(500) { Vec3::NAN } else { input.position + random.vector(0.01) };
        let mut subject = Subject::at(position).with_motion(input.motion);
        subject = subject.with_facing(course.velocity()).with_tangent(course.velocity().with_y(0.0));
        match (input.position.x * 0.1) as i32 % 8 {
            2 | 3 => subject.with_velocity(course.velocity()),
            5 => subject.with_motion(Motion::Hang).with_anchor(input.position + Vec3::Y),
            7 if random.one_in(5) => subject.with_motion(random.pick(&[
                Motion::Wall,
                Motion::WallJump,
                Motion::Zipline,
                Motion::Air,
            ])),
            _ => subject,
        }
    }

    /// Notes the result of a step.
    fn stepped<T: crate::hash::Bits>(&mut self, result: Result<T, Error>) {
        self.refused += u32::from(result.is_err());
        self.hash.add(result);
    }

    fn filmed(&mut self, shot: &Result<Shot, Error>) {
        self.stepped(shot.as_ref().map_err(|error| *error));
    }
}
