//! Springs and trackers used alone.

use gentlecam::{Angle, AxisSettings, AxisState, AxisTracker, Law, Spring, Tween, Tweenable};

use super::{STEPS, Session};
use crate::hash::Bits;
use crate::random::Random;

pub(super) const LAWS: [Law; 6] = [Law::Spring, Law::Spring, Law::Direct, Law::Rigid, Law::Glide, Law::Glide];

pub(super) fn spring(random: &mut Random) -> Spring {
    let spring = match random.below(4) {
        0 => Spring::new(random.between(1.0, 400.0), random.between(0.0, 40.0)),
        1 => Spring::from_frequency(random.between(0.2, 5.0), random.between(0.1, 2.0)),
        2 => Spring::from_half_life(random.between(0.02, 1.0)),
        _ => Spring::from_deadline(random.between(0.2, 2.0), 0.01, random.within(5.0), random.within(5.0))
            .expect("the deadline can be met"),
    };
    spring.with_feed(random.between(0.0, 1.0))
}

pub(super) fn tweens(session: &mut Session) {
    tween(session, |random| random.within(100.0), |random| random.within(9.0));
    tween(session, |random| Angle(random.within(20.0)), |random| random.within(9.0));
    tween(session, |random| random.vector(100.0).truncate(), |random| random.vector(9.0).truncate());
    tween(session, |random| random.vector(1e5), |random| random.vector(9.0));
    tween(session, Random::rotation, |random| random.vector(3.0));
}

fn tween<T: Tweenable<Velocity: Bits> + Bits>(
    session: &mut Session,
    value: fn(&mut Random) -> T,
    velocity: fn(&mut Random) -> T::Velocity,
) {
    let mut tween = Tween::new(value(&mut session.random)).expect("the value is in range");
    let mut weights = Spring::DEFAULT;
    for _ in 0..STEPS / 5 {
        let dt = session.dt();
        let Session { random, hash, .. } = session;
        match random.below(200) {
            0 => weights = spring(random),
            1 | 2 => hash.add(tween.set_goal(value(random))),
            3 => hash.add(tween.add_velocity(velocity(random))),
            4 => hash.add(tween.follow(&weights, value(random), velocity(random), dt)),
            _ => {}
        }
        session.stepped(tween.step(&weights, dt));
        session.hash.add((tween.velocity(), tween.just_arrived()));
    }
}

pub(super) fn batch(session: &mut Session) {
    // An odd length reaches both a vectorised loop and its remainder.
    let (mut offsets, mut velocities, mut weights) = ([0.0; 43], [0.0; 43], Spring::DEFAULT);
    for step in 0..STEPS as usize / 10 {
        offsets[step % offsets.len()] += session.random.within(50.0);
        if session.random.one_in(100) {
            weights = spring(&mut session.random);
        }
        let dt = session.dt();
        session.stepped(weights.step_all(&mut offsets, &mut velocities, dt));
        offsets.iter().chain(&velocities).for_each(|value| session.hash.add(*value));
    }
}

pub(super) fn tracker(session: &mut Session) {
    const STATES: [AxisState; 4] =
        [AxisState::Stay, AxisState::Bind, AxisState::Follow, AxisState::SpeedFollow];
    let mut tracker = AxisTracker::new(0.0).expect("zero is in range");
    let (mut settings, mut state) = (AxisSettings::new(), AxisState::Follow);
    for _ in 0..STEPS {
        let dt = session.dt();
        let Session { random, course, .. } = session;
        match random.below(100) {
            0 => settings = settings.with_law(random.pick(&LAWS)).with_rate(random.between(1.0, 20.0)),
            1 | 2 => state = random.pick(&STATES),
            _ => {}
        }
        let result = tracker.step(&settings, state, course.frame().position.y, course.velocity().y, dt);
        session.stepped(result.map(|position| (position, tracker.velocity())));
    }
}
