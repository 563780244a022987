//! The orbit and the runner, with settings that change under them.

use gentlecam::{
    Axis, Channel, Convention, Lens, Orbit, OrbitSettings, Plane, PoleMode, Pose, Runner, RunnerSettings,
    SubjectFilter,
};

use super::springs::{LAWS, spring};
use super::{STEPS, Session};
use crate::random::Random;

const ANGLES: [Channel; 3] = [Channel::Azimuth, Channel::Elevation, Channel::Roll];
const LENGTHS: [Channel; 5] =
    [Channel::Distance, Channel::OffsetX, Channel::OffsetY, Channel::OffsetZ, Channel::Lens];
const AXES: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];

fn lens(random: &mut Random) -> Lens {
    if random.one_in(4) {
        Lens::orthographic(random.between(5.0, 20.0))
    } else {
        Lens::perspective(random.between(0.5, 1.6))
    }
}

fn filter(random: &mut Random) -> SubjectFilter {
    SubjectFilter::new().with_smoothing(random.between(0.01, 0.1)).with_pop_distance(random.between(0.2, 1.0))
}

fn orbit_settings(random: &mut Random) -> OrbitSettings {
    let settings = OrbitSettings::new()
        .with_azimuth(random.within(7.0))
        .with_elevation(random.within(2.0))
        .with_roll(random.within(0.5))
        .with_distance(random.between(1.0, 20.0))
        .with_offset(random.vector(2.0).into())
        .with_lens(lens(random))
        .with_pole(random.pick(&[PoleMode::Roll, PoleMode::Smooth, PoleMode::Tumble]))
        .with_pole_threshold(random.between(0.0, 1.0))
        .with_spring(spring(random))
        .with_filter(filter(random))
        .with_real_time(random.one_in(4));
    match random.below(4) {
        0 => settings.with_focus_spring(spring(random)),
        1 => settings.with_channel_spring(random.pick(&ANGLES), spring(random)),
        _ => settings,
    }
}

pub(super) fn orbit(session: &mut Session) {
    const CONVENTIONS: [Convention; 4] =
        [Convention::UNITY, Convention::UNREAL, Convention::Z_UP, Convention::Y_DOWN_2D];
    let (mut orbit, mut settings) = (Orbit::new(), OrbitSettings::new());
    for _ in 0..STEPS {
        let Session { random, course, hash, .. } = session;
        match random.below(300) {
            0 | 1 => settings = orbit_settings(random),
            2 => orbit.cut(),
            3 => {
                let offset = random.vector(500.0);
                course.teleport(offset);
                hash.add(orbit.shift_origin(offset));
            }
            4..14 => hash.add(orbit.set_goal(random.pick(&ANGLES), random.within(10.0))),
            14..17 => hash.add(orbit.move_goal(random.pick(&ANGLES), random.within(15.0))),
            17 => hash.add(orbit.set_goal(random.pick(&LENGTHS), random.between(0.3, 2.5))),
            18..21 => orbit.reset_goal(random.pick(&ANGLES)),
            21 => orbit.reset_goal(random.pick(&LENGTHS)),
            23 => {
                let mut buffer = [0; 256];
                hash.add(orbit.save(&mut buffer).map(|length| &buffer[..length]));
                orbit = Orbit::load(&buffer).expect("it has just been saved");
            }
            22 => hash.add(settings.pose(random.vector(100.0))),
            _ => {}
        }
        let engine = random.pick(&CONVENTIONS);
        let shot = orbit.step(&settings, &session.subject(), session.frame());
        session.filmed(&shot);
        session.hash.add(shot.map(|shot| {
            (engine.import_pose(engine.export_pose(shot.pose())), engine.export_fov(shot.lens()))
        }));
    }
}

fn runner_settings(random: &mut Random) -> RunnerSettings {
    let overhead = [Plane::Xy, Plane::Xz].map(RunnerSettings::top_down);
    let side_on = RunnerSettings::new().with_law(random.pick(&LAWS));
    random
        .pick(&[side_on, side_on, side_on, side_on, overhead[0], overhead[1]])
        .with_screen([random.between(0.2, 0.8), random.between(0.3, 0.7)])
        .with_distance(random.between(3.0, 15.0))
        .with_rate((random.vector(4.0) + 5.0).into())
        .with_guard_y([random.between(0.05, 0.29), random.between(0.71, 0.95)])
        .with_subject_size([random.between(0.0, 1.0), random.between(0.0, 2.0)])
        .with_lens(lens(random))
        .with_filter(filter(random))
        .with_real_time(random.one_in(4))
}

pub(super) fn runner(session: &mut Session) {
    let (mut runner, mut settings) = (Runner::new(), RunnerSettings::new());
    for _ in 0..STEPS {
        let (subject, frame) = (session.subject(), session.frame());
        session.filmed(&runner.step(&settings, &subject, frame));
        let Session { random, course, hash, .. } = session;
        let (axis, near) = (random.pick(&AXES), subject.position() + random.vector(5.0));
        match random.below(600) {
            0..3 => settings = runner_settings(random),
            3 => runner.cut(),
            4 => {
                let offset = random.vector(500.0);
                course.teleport(offset);
                hash.add(runner.shift_origin(offset));
            }
            5 => runner.lock(axis),
            6 => hash.add(runner.lock_at(axis, near[axis as usize])),
            7..22 => runner.unlock(axis),
            22 => hash.add(runner.take_over(Pose::new(near, random.rotation()))),
            23..40 => hash.add(runner.hand_back(random.vector(5.0))),
            40..43 => {
                let mut buffer = [0; 256];
                hash.add(runner.save(&mut buffer).map(|length| &buffer[..length]));
                runner = Runner::load(&buffer).expect("it has just been saved");
            }
            _ => {}
        }
    }
}
